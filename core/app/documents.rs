//! Writing the user's files: games, variants, starters, exercises and classroom pages.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::study::search_limits;
use super::{Exercises, Output, Work};
use crate::play::Tree;
use crate::print::{Page, render, report_page};
use crate::record;
use crate::source::{FileKind, Overwrite, to_yaml};
use crate::text::{Lang, Problem, Result, Severity, msg};
use crate::variant::{self, Kept, Variant};
use crate::view::report::{Report, Sheet};

/// What stands for the file's name in a starter.
const NAME: &str = "{name}";

pub struct FileRequest {
    pub document: Document,
    /// `None` gives the text back rather than writing it.
    pub path: Option<PathBuf>,
    pub overwrite: Overwrite,
}

pub enum Document {
    /// The open game.
    Record,
    /// The open game's rules. The game then goes on in that variant.
    Variant,
    /// A commented example to start from.
    Starter(FileKind),
    Exercises(Exercises),
    /// A study's page, with its charts.
    Report(Report),
    /// A study's figures, as CSV.
    Sheet(Sheet),
    /// What a script printed.
    Text(String),
    /// A game with its review.
    Annotated(Box<Tree>),
    /// With the time that its searches may take.
    Page(Box<Page>, Option<Duration>),
}

/// A file that was written.
pub enum SavedFile {
    Record(PathBuf),
    Variant(PathBuf),
    /// One to be tried, then edited.
    Draft(FileKind, PathBuf),
    Page(PathBuf),
    Sheet(PathBuf),
}

impl Work<'_> {
    pub(super) fn file_request(
        &mut self,
        FileRequest { document, path, overwrite }: FileRequest,
    ) -> Result<()> {
        let (host, lang) = (self.host, self.host.style.lang);
        let stem = path.as_deref().and_then(Path::file_stem).unwrap_or_default();
        let title = stem.to_string_lossy().replace(char::is_control, " ");
        let (text, stop) = match &document {
            Document::Record => (record::write(&self.app.table()?.tree)?, None),
            Document::Variant => {
                let file = path.as_deref().unwrap_or(Path::new(""));
                (variant::text_to_save(file, self.app.game()?, &title, lang, &host.access)?, None)
            }
            Document::Starter(kind) => (starter(*kind, &title, lang), None),
            Document::Report(report) => (report_page(report, lang), None),
            Document::Sheet(sheet) => (sheet.csv(lang) + "\n", None),
            Document::Text(text) => (text.clone(), None),
            Document::Annotated(tree) => (record::write(tree)?, None),
            Document::Exercises(exercises) => (exercises.text(host)?, None),
            Document::Page(page, timeout) => render(page, lang, &search_limits(*timeout, host))?,
        };
        match path {
            Some(path) => {
                host.access.files().write(&path, &text, overwrite)?;
                self.saved(&document, path)?;
            }
            None if matches!(document, Document::Page(..)) => self.emit(Output::Text(text)),
            None => self.emit(Output::Text(text.trim_end().to_owned())),
        }
        stop.map_or(Ok(()), |stop| Err(Problem::from(stop).note(msg!("print-incomplete"))))
    }

    fn saved(&mut self, document: &Document, path: PathBuf) -> Result<()> {
        let file = path.display().to_string();
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let (saved, doubt) = match document {
            Document::Record => {
                self.table()?.is_unsaved = false;
                let doubt =
                    FileKind::Variant.has_extension(&path).then(|| msg!("saved-game-as-variant", file));
                (SavedFile::Record(path), doubt)
            }
            Document::Variant => {
                let saved = Variant::load(&file, &self.host.access)?.open(&[], None, &self.host.chance)?;
                if let (game, Kept::Everything) = variant::transfer(self.app.game()?, saved)? {
                    let table = self.table()?;
                    table.tree = table.tree.under(game).0;
                }
                (SavedFile::Variant(path), None)
            }
            Document::Starter(kind) => (SavedFile::Draft(*kind, path), None),
            Document::Exercises(_) => (SavedFile::Draft(FileKind::Lesson, path), None),
            Document::Sheet(_) | Document::Text(_) => (SavedFile::Sheet(path), None),
            Document::Annotated(_) => (SavedFile::Record(path), None),
            Document::Page(..) | Document::Report(_) => {
                let is_html = ["html", "htm"].contains(&extension.as_str());
                let doubt = (!is_html).then(|| msg!("print-not-html", file, pdf = extension == "pdf"));
                (SavedFile::Page(path), doubt)
            }
        };
        self.emit(Output::Saved(saved));
        self.outputs.extend(doubt.map(|doubt| Output::Warning(Problem::new(Severity::Warning, doubt))));
        Ok(())
    }
}

pub(super) fn starter(kind: FileKind, title: &str, lang: Lang) -> String {
    let text = match (kind, lang) {
        (FileKind::Variant, Lang::Fr) => include_str!("starters/variant.fr.yaml"),
        (FileKind::Variant, Lang::En) => include_str!("starters/variant.en.yaml"),
        (FileKind::Lesson, Lang::Fr) => include_str!("starters/lesson.fr.yaml"),
        (FileKind::Lesson, Lang::En) => include_str!("starters/lesson.en.yaml"),
        (_, Lang::Fr) => include_str!("starters/script.fr.rhai"),
        (_, Lang::En) => include_str!("starters/script.en.rhai"),
    };
    text.replace(NAME, to_yaml(&title).trim_end())
}
