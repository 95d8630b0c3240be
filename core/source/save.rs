//! Writing a file whole or not at all.

use std::io::{self, Write};
use std::path::Path;

use super::file::io_reason;
use crate::text::{Result, msg};

/// Whether the user has agreed to replace an existing file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Never,
    Agreed,
}

/// Writes beside `path`, then renames, so that a failure leaves no half file and harms no old one.
pub fn save(path: &Path, text: &str, overwrite: Overwrite) -> Result<()> {
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // An ordinary file, with the user's usual permissions rather than a temporary file's.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        let kept =
            if overwrite == Overwrite::Agreed { draft.persist(path) } else { draft.persist_noclobber(path) };
        kept.map(drop).map_err(|failure| failure.error)
    };
    let file = path.display().to_string();
    write().map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => msg!("file-exists", file).into(),
        _ => msg!("file-unwritable", file, reason = io_reason(&error)).into(),
    })
}
