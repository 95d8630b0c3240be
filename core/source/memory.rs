//! Files that are kept in memory, for tests.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::{Entry, Files, Overwrite};
use crate::text::{Result, msg};

/// One folder, with no others inside it.
#[derive(Default)]
pub struct Memory(Mutex<BTreeMap<PathBuf, String>>);

impl Files for Memory {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.read(path, usize::MAX).map(|bytes| Entry::File { bytes: bytes.len() as u64, modified: None })
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let files = self.0.lock().unwrap();
        Ok(files.get(path).ok_or(io::ErrorKind::NotFound)?.bytes().take(most).collect())
    }

    fn write(&self, path: &Path, text: &str, overwrite: Overwrite) -> Result<()> {
        if overwrite == Overwrite::Never && self.is_file(path) {
            return Err(msg!("file-exists", file = path.display().to_string()).into());
        }
        self.0.lock().unwrap().insert(path.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut files = self.0.lock().unwrap();
        let text = files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        files.insert(to.to_owned(), text);
        Ok(())
    }

    fn list(&self, _: &Path) -> Vec<PathBuf> {
        self.0.lock().unwrap().keys().cloned().collect()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.is_file(path).then(|| path.to_owned())
    }
}
