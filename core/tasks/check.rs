//! `check`: variants, lessons and scripts, from files, folders or the shipped content.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rayon::prelude::*;

use super::Options;
use crate::console::Console;
use crate::lesson::{self, Lesson};
use crate::record::Record;
use crate::script;
use crate::search::Limits;
use crate::source::{Access, Document, FileKind, Source};
use crate::text::{Arg, Problem, Result, Severity, msg};
use crate::variant::{self, Report, Variant};
use crate::view::{self, Ink, Style};

/// Checks once or, with `--watch`, each time that a file is saved, until Ctrl-C.
pub fn check(paths: &[String], options: &Options, console: &Console) -> Result<()> {
    const POLL: Duration = Duration::from_millis(200);
    let mut files = Vec::new();
    loop {
        let (outcome, read) = check_once(paths, options, console);
        if !options.watch {
            return outcome;
        }
        outcome.unwrap_or_else(|problem| console.report(&problem));
        // A file that no longer parses does not say what it extends, so those of earlier rounds stay watched.
        files.extend(read);
        files.sort();
        files.dedup();
        let seen = stamps(paths, &files);
        console.say(msg!("check-watching"));
        while stamps(paths, &files) == seen {
            if console.host.limits.interrupt.is_raised() {
                return Ok(());
            }
            std::thread::sleep(POLL);
        }
        // An editor may still be writing.
        std::thread::sleep(POLL);
    }
}

/// When each watched file was saved, and its size. `read` are those that the checked ones led to.
fn stamps(paths: &[String], read: &[PathBuf]) -> Vec<(PathBuf, Option<(SystemTime, u64)>)> {
    let stamp = |path: PathBuf| {
        let stamp = path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok();
        (path, stamp)
    };
    paths
        .iter()
        .flat_map(|path| files_under(Path::new(path)))
        .chain(read.iter().cloned())
        .map(stamp)
        .collect()
}

/// A file, or the YAML and Rhai files in a folder and the folders under it, hidden ones aside.
fn files_under(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(visible).flatten();
    entries
        .map(walkdir::DirEntry::into_path)
        .filter(|path| {
            FileKind::SHIPPED.iter().any(|file_kind| file_kind.has_extension(path)) && !path.is_dir()
        })
        .collect()
}

/// What to check, each with the name to report it by.
fn sources(paths: &[String]) -> Vec<(String, Result<Source>)> {
    let shipped = |file_kind: FileKind, name: &str| {
        file_kind.find_shipped(name).map(|source| (source.stem(), Ok(source)))
    };
    if paths.is_empty() {
        return FileKind::SHIPPED
            .into_iter()
            .flat_map(|file_kind| {
                file_kind.shipped().into_iter().filter_map(move |name| shipped(file_kind, &name))
            })
            .collect();
    }
    let expand = |name: &String| {
        if !Path::new(name).exists() {
            let found = FileKind::SHIPPED
                .into_iter()
                .find_map(|file_kind| file_kind.find(name, &Access::default()).ok());
            return vec![(
                name.clone(),
                found.map_or_else(|| FileKind::Variant.find(name, &Access::default()), Ok),
            )];
        }
        let files: Vec<_> = files_under(Path::new(name))
            .iter()
            .map(|path| (path.display().to_string(), Source::read(path, Access::default().files())))
            .collect();
        if files.is_empty() {
            vec![(name.clone(), Err(msg!("check-empty-folder", folder = name).into()))]
        } else {
            files
        }
    };
    paths.iter().flat_map(expand).collect()
}

/// Checks a file as what it is, and returns the user's files that it was read from.
fn check_file(source: Source, style: Style, limits: &Limits) -> Result<(Report, Vec<PathBuf>)> {
    let path = PathBuf::from(&source.name);
    let passed = |summary| Ok((Report { summary: Some(summary), ..Report::default() }, Vec::new()));
    if FileKind::Script.has_extension(&path) {
        script::compile(source, style)?;
        return passed(msg!("check-script"));
    }
    if !FileKind::Variant.has_extension(&path) && Record::is_likely(&source) {
        return passed(msg!("check-record", moves = Record::read(&source)?.game.history().len()));
    }
    let document = Document::parse(source)?;
    let has = |key| document.root.peek(key).is_some();
    // A lesson whose keys are in French must fail as a lesson, to be told the right ones.
    if ["steps", "title", "variant", "etapes", "etape"].into_iter().any(has) && !has("extends") {
        let lesson = Lesson::of_document(document, &Access::default())?;
        return Ok((lesson::check(&lesson, limits)?, lesson.files));
    }
    let variant = Variant::of_document(document, &Access::default())?;
    Ok((variant::check(&variant, limits)?, variant.files))
}

fn check_once(paths: &[String], options: &Options, console: &Console) -> (Result<()>, Vec<PathBuf>) {
    let (host, style) = (&console.host, *console.style());
    let check = |(name, source): (String, Result<Source>)| {
        (name, source.and_then(|source| check_file(source, style, &host.timed(super::SEARCH_TIME))))
    };
    let results: Vec<_> = sources(paths).into_par_iter().map(check).collect();

    let (count, mut files, mut failed) = (results.len(), Vec::new(), Vec::new());
    for (name, result) in results {
        let (report, read) = result.unwrap_or_else(|problem| {
            (
                Report { failures: vec![variant::Failure { problem, game: None }], ..Report::default() },
                Vec::new(),
            )
        });
        files.extend(read);
        failed.extend(report.failures.iter().map(|failure| failure.problem.severity()).max());
        tell(&name, &report, options.json, console);
    }
    let summary = msg!("check-summary", count, failed = failed.len());
    let outcome = match failed.into_iter().max() {
        Some(severity) => Err(Problem::new(severity.max(Severity::Refused), summary)),
        None if options.json => Ok(()),
        None => {
            console.say(summary);
            Ok(())
        }
    };
    (outcome, files)
}

fn tell(name: &str, report: &Report, as_json: bool, console: &Console) {
    let (style, passed) = (console.style(), report.failures.is_empty());
    if as_json {
        let place = |problem: &Problem| {
            let at = problem.location();
            serde_json::json!({"file": at.map(|at| &at.file), "line": at.map(|at| at.line), "text": problem.words(style.lang)})
        };
        let failures: Vec<_> = report.failures.iter().map(|failure| place(&failure.problem)).collect();
        console.json(&serde_json::json!({"name": name, "ok": passed, "failures": failures, "untested": report.untested, "warnings": report.warnings.iter().map(place).collect::<Vec<_>>()}));
    } else {
        let verdict = style.paint(
            if passed { Ink::Good } else { Ink::Bad },
            &format!("{:6}", style.words(msg!("check-verdict", passed))),
        );
        let line = report
            .summary
            .clone()
            .map_or_else(|| name.into(), |summary| Arg::from(msg!("check-line", name, summary)));
        console.print(&format!("{verdict} {}", style.words(line)));
        if !report.untested.is_empty() {
            let keys = Arg::all(report.untested.iter().map(|name| format!("`{name}`")));
            console.print(&style.wrap(
                &style.words(msg!("check-untested", count = report.untested.len(), keys)),
                "       ",
                "       ",
            ));
        }
    }
    for failure in &report.failures {
        console.report(&failure.problem);
        // A hook that failed may well fail again in listing the moves.
        let board =
            |game| view::draw(game, style).unwrap_or_else(|_| view::Picture::bare(game.board()).draw(style));
        failure.game.iter().for_each(|game| console.print_aside(&format!("{}\n", board(game))));
    }
    report.warnings.iter().for_each(|warning| console.report(warning));
}
