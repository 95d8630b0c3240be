//! Where users' files are kept. All reading and writing of them goes through [`Files`].

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use super::{Overwrite, save};
use crate::text::Result;

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File {
        bytes: u64,
        modified: Option<SystemTime>,
    },
    Folder,
    /// A pipe, a device or a broken link.
    Other,
}

pub trait Files: Send + Sync {
    fn entry(&self, path: &Path) -> io::Result<Entry>;

    /// The first `most` bytes of a file.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;

    /// Writes a file whole or not at all.
    fn write(&self, path: &Path, text: &str, overwrite: Overwrite) -> Result<()>;

    /// Gives a file another name, which the caller has found free.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// The names of what a folder holds, in order.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// The one name of something that exists: absolute, and with its links followed.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    fn is_file(&self, path: &Path) -> bool {
        matches!(self.entry(path), Ok(Entry::File { .. }))
    }
}

/// The computer's files, from the current folder.
pub struct Disk;

impl Files for Disk {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Ok(match path.metadata() {
            Ok(found) if found.is_file() => {
                Entry::File { bytes: found.len(), modified: found.modified().ok() }
            }
            Ok(found) if found.is_dir() => Entry::Folder,
            Err(error) if path.symlink_metadata().is_err() => return Err(error),
            _ => Entry::Other,
        })
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, text: &str, overwrite: Overwrite) -> Result<()> {
        save(path, text, overwrite)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        std::fs::rename(from, to)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<PathBuf> = entries.map(|entry| entry.file_name().into()).collect();
        names.sort();
        names
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Path::new(".").join(path).canonicalize().ok()
    }
}

/// Whether a path stays inside `root` by its letters alone, so that it is safe to look at what it leads to.
/// On Windows, merely looking at `\\server\share` opens a connection.
pub(super) fn is_written_inside(path: &Path, root: &Path) -> bool {
    let Ok(absolute) = crate::platform::absolute(Path::new(".").join(path)) else { return false };
    let mut plain = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain.starts_with(root)
}
