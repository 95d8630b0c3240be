//! A draft that is the text of a file. Its changes are made in that text, so a file written by hand loses nothing.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::saving::file_for;
use crate::app::{Output, SavedFile, Work};
use crate::source::{Document, FileKind, Source};
use crate::text::{Lang, Result, msg};

/// How many changes can be taken back.
const MOST_EARLIER: usize = 50;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DraftText {
    /// `None` while the text is that of the file or the game that it started from.
    changed: Option<String>,
    /// The user's file that it was opened from.
    file: Option<PathBuf>,
    /// What `changed` has been, the latest last.
    #[serde(skip)]
    earlier: Vec<Option<String>>,
}

/// The key under which a file of that kind has its title.
fn title_key(kind: FileKind) -> &'static str {
    if kind == FileKind::Lesson { "title" } else { "name" }
}

fn title_in(source: Source, kind: FileKind, lang: Lang) -> Option<String> {
    let root = Document::parse(source).ok()?.root;
    Some(root.peek(title_key(kind))?.text().ok()?.get(lang).to_owned())
}

impl DraftText {
    /// The text as it stands. `original` is only read while there is no change.
    pub fn source(&self, original: impl FnOnce() -> Result<Source>) -> Result<Source> {
        let Some(text) = &self.changed else { return original() };
        let name = self.file.as_deref().unwrap_or(Path::new("semoir.yaml")).display().to_string();
        let mut source = Source::new(&name, text);
        source.path.clone_from(&self.file);
        Ok(source)
    }

    pub fn is_changed(&self) -> bool {
        self.changed.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The name and the title of each of these that has changes.
    pub fn unsaved<'a>(
        named: impl Iterator<Item = (&'a String, &'a DraftText)>,
        kind: FileKind,
        lang: Lang,
    ) -> Vec<(&'a str, String)> {
        let titled = |(name, draft_text): (&'a String, &DraftText)| {
            let title = title_in(Source::new("", draft_text.changed.as_ref()?), kind, lang);
            let origin =
                || FileKind::Variant.find_shipped(name).and_then(|source| title_in(source, kind, lang));
            let untitled =
                || origin().map_or_else(|| name.clone(), |game| msg!("invent-after", game).words(lang));
            Some((name.as_str(), title.unwrap_or_else(untitled)))
        };
        named.filter_map(titled).collect()
    }

    /// Goes from the `old` text to a new one.
    pub fn write(&mut self, old: &Source, text: &str) {
        if old.text != text {
            self.file.clone_from(&old.path);
            self.replace(Some(text.to_owned()));
        }
    }

    /// Goes back to what it started from. That too can be taken back.
    pub fn discard(&mut self) {
        self.replace(None);
    }

    fn replace(&mut self, text: Option<String>) {
        self.earlier.push(std::mem::replace(&mut self.changed, text));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.changed = earlier;
        }
    }
}

impl Work<'_> {
    /// Saves a draft in its own file, or beside it if it has been given another title, and returns that file's
    /// name. `None` if the user must first agree to replace it. `needed` are the other files that it reads.
    pub(super) fn save_draft_text(
        &mut self,
        kind: FileKind,
        source: &Source,
        needed: &[PathBuf],
        replaces: bool,
    ) -> Result<Option<String>> {
        let (files, lang) = (self.host.access.files(), self.host.style.lang);
        let title = title_in(source.clone(), kind, lang);
        let has_same_title =
            |own: &&PathBuf| Source::read(own, files).is_ok_and(|old| title_in(old, kind, lang) == title);
        let path = match source.path.as_ref().filter(has_same_title) {
            Some(own) => own.clone(),
            None => {
                let file = file_for(title.as_deref().unwrap_or_default())?;
                source.path.as_ref().map_or(file.clone(), |own| own.with_file_name(file))
            }
        };
        let is_this = |other: &PathBuf| {
            files.real_path(other).is_some_and(|other| Some(other) == files.real_path(&path))
        };
        if needed.iter().filter(|&file| Some(file) != source.path.as_ref()).any(is_this) {
            return Err(msg!("draft-name-needed").into());
        }
        let text = crate::source::as_saved_before(&source.text, &path, files);
        if !self.save_draft(&path, &text, replaces)? {
            return Ok(None);
        }
        let name = path.display().to_string();
        self.emit(Output::Saved(SavedFile::Draft(kind, path)));
        Ok(Some(name))
    }
}
