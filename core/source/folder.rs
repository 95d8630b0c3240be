//! The files of one folder, and no others.

use std::io;
use std::path::{Path, PathBuf};

use super::files::{Disk, is_written_inside};
use super::{Entry, Files, Overwrite};
use crate::text::{Result, msg};

/// The current folder and those under it. Neither `..` nor a link leads out of it.
pub struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn current() -> io::Result<Folder> {
        Ok(Folder { root: Path::new(".").canonicalize()? })
    }

    fn holds(&self, path: &Path) -> bool {
        // Of a file that is yet to be written, it is the nearest folder that exists that is judged.
        let nearest = || path.ancestors().find(|path| Disk.entry(&Path::new(".").join(path)).is_ok());
        let written = std::env::current_dir().unwrap_or_default();
        (is_written_inside(path, &self.root) || is_written_inside(path, &written))
            && nearest()
                .and_then(|path| Disk.real_path(path))
                .is_some_and(|real| real.starts_with(&self.root))
    }

    fn admit<'a>(&self, path: &'a Path) -> io::Result<&'a Path> {
        if self.holds(path) { Ok(path) } else { Err(io::ErrorKind::PermissionDenied.into()) }
    }
}

impl Files for Folder {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Disk.entry(self.admit(path)?)
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        Disk.read(self.admit(path)?, most)
    }

    fn write(&self, path: &Path, text: &str, overwrite: Overwrite) -> Result<()> {
        let outside = |_| msg!("file-outside-folder", file = path.display().to_string());
        Disk.write(self.admit(path).map_err(outside)?, text, overwrite)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        Disk.rename(self.admit(from)?, self.admit(to)?)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.admit(folder).map(|folder| Disk.list(folder)).unwrap_or_default()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Disk.real_path(self.admit(path).ok()?)
    }
}
