//! Files that are kept in memory: those of `semoir.html`, which its page copies to the browser's storage, and of tests.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Entry, Files, Overwrite, io_reason};
use crate::text::{Result, msg};

/// Files' texts by their names. `None` stands for a file that was removed.
#[cfg(any(test, target_family = "wasm"))]
pub type Changes = BTreeMap<String, Option<String>>;

/// One folder, with no others inside it.
#[derive(Default)]
pub struct Memory(Mutex<Content>);

#[derive(Default)]
struct Content {
    files: BTreeMap<String, String>,
    changed: BTreeSet<String>,
}

/// The file that a path names; empty for the folder itself.
fn name_of(path: &Path) -> io::Result<&str> {
    let mut parts = path.components().filter(|part| *part != Component::CurDir);
    match (parts.next(), parts.next()) {
        (None, _) => Some(""),
        (Some(Component::Normal(name)), None) => name.to_str(),
        _ => None,
    }
    .ok_or_else(|| io::ErrorKind::NotFound.into())
}

impl Memory {
    fn lock(&self) -> MutexGuard<'_, Content> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.lock().files.get(name).cloned()
    }

    /// Writes a file, or removes it.
    pub fn set(&self, name: &str, text: Option<&str>) {
        let Content { files, changed } = &mut *self.lock();
        if files.get(name).map(String::as_str) == text {
            return;
        }
        changed.insert(name.to_owned());
        match text {
            Some(text) => files.insert(name.to_owned(), text.to_owned()),
            None => files.remove(name),
        };
    }

    /// What has changed since this was last asked.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn take_changes(&self) -> Changes {
        let Content { files, changed } = &mut *self.lock();
        std::mem::take(changed).into_iter().map(|name| (name.clone(), files.get(&name).cloned())).collect()
    }
}

impl Files for Memory {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        let name = name_of(path)?;
        match self.lock().files.get(name) {
            Some(text) => Ok(Entry::File { bytes: text.len() as u64, modified: None }),
            None if name.is_empty() => Ok(Entry::Folder),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let content = self.lock();
        let bytes = content.files.get(name_of(path)?).ok_or(io::ErrorKind::NotFound)?.as_bytes();
        Ok(bytes[..most.min(bytes.len())].to_vec())
    }

    fn write(&self, path: &Path, text: &str, overwrite: Overwrite) -> Result<()> {
        let file = path.display().to_string();
        let unwritable = |error| msg!("file-unwritable", file = &file, reason = io_reason(&error));
        match name_of(path).map_err(unwritable)? {
            "" => Err(unwritable(io::ErrorKind::IsADirectory.into()).into()),
            _ if overwrite == Overwrite::Never && self.is_file(path) => Err(msg!("file-exists", file).into()),
            name => {
                self.set(name, Some(text));
                Ok(())
            }
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (from, to) = (name_of(from)?, name_of(to)?);
        self.set(to, Some(&self.get(from).ok_or(io::ErrorKind::NotFound)?));
        self.set(from, None);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let is_root = name_of(folder).is_ok_and(str::is_empty);
        self.lock().files.keys().filter(|_| is_root).map(PathBuf::from).collect()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.entry(path).and(name_of(path)).ok().map(PathBuf::from)
    }
}
