//! Giving a draft a file.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::app::Work;
use crate::source::Overwrite;
use crate::text::{Result, msg};

/// Well under what any disk allows, even at four bytes a letter.
const LONGEST_STEM: usize = 50;

/// What Windows takes for a device, whatever the extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Clone, Deserialize)]
pub struct Saving {
    pub title: String,
    /// Whether the user has agreed to replace the file of that name.
    pub replaces: bool,
}

/// A file's name for a title: its letters and digits, in small letters, with a dash between words.
pub fn file_for(title: &str) -> Result<PathBuf> {
    let title: String = title.to_lowercase().nfc().take(LONGEST_STEM).collect();
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = words.join("-");
    if stem.is_empty() {
        return Err(msg!("draft-no-name").into());
    }
    let is_device = DEVICES.contains(&stem.trim_end_matches(|c: char| c.is_numeric()));
    Ok(PathBuf::from(format!("{stem}{}.yaml", if is_device { "-1" } else { "" })))
}

impl Work<'_> {
    /// Writes a draft, and says whether it did. A file that is in the way becomes the [clash](super::Drafts::clash).
    pub(super) fn save_draft(&mut self, path: &Path, text: &str, may_replace: bool) -> Result<bool> {
        let files = self.host.access.files();
        if !may_replace && files.entry(path).is_ok() {
            self.drafts().clash = Some(path.to_owned());
            return Ok(false);
        }
        files.write(path, text, if may_replace { Overwrite::Agreed } else { Overwrite::Never })?;
        Ok(true)
    }
}
