//! `check`: variants, lessons, scripts and records, from files, folders or the shipped content.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::study::SEARCH_TIME;
use super::{Host, Output, Work};
use crate::lesson::{self, Lesson};
use crate::record::Record;
use crate::script;
use crate::source::{Access, Document, Entry, FileKind, Files, Source};
use crate::text::{Problem, Result, Severity, msg};
use crate::variant::{self, Failure, Report, Variant};

/// One file's check.
pub struct Checked {
    pub name: String,
    pub report: Report,
    /// The user's files that it was read from.
    pub files: Vec<PathBuf>,
}

impl Work<'_> {
    pub(super) fn check(&mut self, paths: &[String]) -> Result<()> {
        let host = self.host;
        let check = |(name, source): (String, Result<Source>)| {
            let failed =
                |problem| Report { failures: vec![Failure { problem, game: None }], ..Report::default() };
            let outcome = source.and_then(|source| check_file(source, host));
            let (report, files) = outcome.unwrap_or_else(|problem| (failed(problem), Vec::new()));
            Checked { name, report, files }
        };
        let results: Vec<Checked> = sources(paths, &host.access).into_par_iter().map(check).collect();
        let worst = |checked: &Checked| {
            checked.report.failures.iter().map(|failure| failure.problem.severity()).max()
        };
        let failed: Vec<Severity> = results.iter().filter_map(worst).collect();
        let summary = msg!("check-summary", count = results.len(), failed = failed.len());
        self.outputs.extend(results.into_iter().map(Output::Checked));
        match failed.into_iter().max() {
            Some(severity) => return Err(Problem::new(severity.max(Severity::Refused), summary)),
            None => self.emit(summary),
        }
        Ok(())
    }
}

/// A file, or the YAML and Rhai files in a folder and the folders under it, hidden ones aside.
pub fn files_under(path: &Path, files: &dyn Files) -> Vec<PathBuf> {
    let is_folder = |path: &Path| matches!(files.entry(path), Ok(Entry::Folder));
    if !is_folder(path) {
        return vec![path.to_owned()];
    }
    let mut found = Vec::new();
    for name in files.list(path).into_iter().filter(|name| !name.to_string_lossy().starts_with('.')) {
        let inner = path.join(&name);
        if !is_folder(&inner) {
            found.extend(FileKind::SHIPPED.iter().any(|kind| kind.has_extension(&inner)).then_some(inner));
        } else if files.real_path(&inner) == files.real_path(path).map(|real| real.join(name)) {
            // A link to a folder is not followed: it could lead round in a circle.
            found.extend(files_under(&inner, files));
        }
    }
    found
}

/// What to check, each with the name to report it by.
fn sources(paths: &[String], access: &Access) -> Vec<(String, Result<Source>)> {
    if paths.is_empty() {
        let shipped =
            |kind: FileKind| kind.shipped().into_iter().filter_map(move |name| kind.find_shipped(&name));
        return FileKind::SHIPPED
            .into_iter()
            .flat_map(shipped)
            .map(|source| (source.stem(), Ok(source)))
            .collect();
    }
    let expand = |name: &String| {
        if access.files().entry(Path::new(name)).is_err() {
            let found = FileKind::SHIPPED.into_iter().find_map(|kind| kind.find(name, access).ok());
            return vec![(name.clone(), found.map_or_else(|| FileKind::Variant.find(name, access), Ok))];
        }
        let read = |path: &PathBuf| (path.display().to_string(), Source::read(path, access.files()));
        match &files_under(Path::new(name), access.files())[..] {
            [] => vec![(name.clone(), Err(msg!("check-empty-folder", folder = name).into()))],
            paths => paths.iter().map(read).collect(),
        }
    };
    paths.iter().flat_map(expand).collect()
}

/// Checks a file as what it is, and returns the user's files that it was read from.
fn check_file(source: Source, host: &Host) -> Result<(Report, Vec<PathBuf>)> {
    let (path, limits) = (PathBuf::from(&source.name), host.timed(SEARCH_TIME));
    let passed = |summary, warnings| {
        Ok((Report { summary: Some(summary), warnings, ..Report::default() }, Vec::new()))
    };
    if FileKind::Script.has_extension(&path) {
        script::compile(source, host.style)?;
        return passed(msg!("check-script"), Vec::new());
    }
    if !FileKind::Variant.has_extension(&path) && Record::is_likely(&source) {
        let Record { tree, warnings } = Record::read(&source)?;
        return passed(msg!("check-record", moves = tree.depth()), warnings);
    }
    let document = Document::parse(source)?;
    let has = |key| document.root.peek(key).is_some();
    // A lesson whose keys are in French must fail as a lesson, to be told the right ones.
    if ["steps", "title", "variant", "etapes", "etape"].into_iter().any(has) && !has("extends") {
        let lesson = Lesson::of_document(document, &host.access)?;
        return Ok((lesson::check(&lesson, &limits)?, lesson.files));
    }
    let variant = Variant::of_document(document, &host.access)?;
    Ok((variant::check(&variant, &limits)?, variant.files))
}
