//! Saving from the page, where a file is replaced only as the user last saw it or agreed to it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::source::{Files, MAX_BYTES, Overwrite};

/// Stands for a file's content, so that a change made by another program is noticed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContentHash(String);

impl ContentHash {
    /// `None` if no file is there.
    pub fn of(path: &Path, files: &dyn Files) -> Option<ContentHash> {
        let mut hasher = DefaultHasher::new();
        files.is_file(path).then(|| files.read(path, MAX_BYTES).unwrap_or_default())?.hash(&mut hasher);
        Some(ContentHash(format!("{:x}", hasher.finish())))
    }
}

/// Whether to write at `path`, if the user has agreed to replace the content that `agreed` stands for. The error is
/// the content to ask about.
pub fn consent(
    path: &Path,
    agreed: Option<&ContentHash>,
    files: &dyn Files,
) -> Result<Overwrite, ContentHash> {
    match ContentHash::of(path, files) {
        None => Ok(Overwrite::Never),
        Some(found) if Some(&found) == agreed => Ok(Overwrite::Agreed),
        Some(found) => Err(found),
    }
}

/// `stem.extension`, `stem-2.extension`, `stem-3.extension`…
pub(super) fn numbered_names(stem: &str, extension: &str) -> impl Iterator<Item = String> {
    let numbered = (2..=u16::MAX).map(move |number| format!("{stem}-{number}.{extension}"));
    std::iter::once(format!("{stem}.{extension}")).chain(numbered)
}

/// The first of the [`numbered_names`] that is neither a file nor `taken`.
pub fn free_name(stem: &str, extension: &str, taken: &[String], files: &dyn Files) -> String {
    let is_free = |name: &String| !taken.contains(name) && files.entry(Path::new(name)).is_err();
    numbered_names(stem, extension).find(is_free).unwrap_or_default()
}
