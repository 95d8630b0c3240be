//! Writing a file whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::file::io_reason;
use crate::text::{Result, msg};

/// Whether the user has agreed to replace an existing file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Never,
    Agreed,
}

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes a draft beside the file, then renames it, so that a failure leaves no half file and harms no old one.
///
/// Only the content of an existing file changes: links to it still lead to it, and it keeps its permissions.
/// What is not a plain file, such as a pipe or a device, is refused.
pub fn save(path: &Path, text: &str, overwrite: Overwrite) -> Result<()> {
    let file = path.display().to_string();
    let written = match path.metadata() {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Err(msg!("file-not-a-file", file).into()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ if overwrite == Overwrite::Never => create(path, text),
        old => replace(&follow_links(path), text, old.ok().as_ref()),
    };
    written.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => msg!("file-exists", file).into(),
        _ => msg!("file-unwritable", file, reason = io_reason(&error)).into(),
    })
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    draft(path, text, None)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

fn replace(path: &Path, text: &str, old: Option<&Metadata>) -> io::Result<()> {
    let draft = draft(path, text, old)?;
    // A rename would part the file from its other names. The draft has at least shown that the disk has room.
    #[cfg(unix)]
    if old.is_some_and(|old| std::os::unix::fs::MetadataExt::nlink(old) > 1) {
        drop(draft);
        return fs::write(path, text);
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// A temporary file beside `path`, with the permissions of the `old` file, or else the user's usual ones.
fn draft(path: &Path, text: &str, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        // Only an administrator may give a file away, and some disks have no permissions: neither stops a save.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(draft.as_file(), Some(old.uid()), Some(old.gid()));
        }
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Where a chain of symbolic links ends, whether or not a file is there.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS + 1).last().unwrap_or_default()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    use super::*;

    #[test]
    fn links_are_followed_and_modes_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::create_dir(path("in")).unwrap();
        symlink("../real", path("in/near")).unwrap();
        symlink("in/near", path("far")).unwrap();
        assert!(save(&path("far"), "unasked", Overwrite::Never).is_err());
        save(&path("far"), "first", Overwrite::Agreed).unwrap();
        for mode in [0o444, 0o755, 0o600] {
            fs::set_permissions(path("real"), fs::Permissions::from_mode(mode)).unwrap();
            save(&path("far"), &mode.to_string(), Overwrite::Agreed).unwrap();
            assert_eq!(fs::read_to_string(path("real")).unwrap(), mode.to_string());
            assert_eq!(path("real").metadata().unwrap().permissions().mode() & 0o777, mode);
            assert!(path("far").is_symlink() && path("in/near").is_symlink());
        }
        fs::hard_link(path("real"), path("twin")).unwrap();
        save(&path("twin"), "both", Overwrite::Agreed).unwrap();
        assert_eq!(fs::read_to_string(path("real")).unwrap(), "both");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    }

    #[test]
    fn what_is_not_a_plain_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        assert!(std::process::Command::new("mkfifo").arg(path("pipe")).status().unwrap().success());
        symlink("pipe", path("link")).unwrap();
        symlink("circle", path("circle")).unwrap();
        fs::create_dir(path("folder")).unwrap();
        let cases = [
            ("pipe", "not an ordinary file"),
            ("link", "not an ordinary file"),
            ("folder", "it is a folder"),
            ("circle", "Cannot write"),
        ];
        for (name, complaint) in cases {
            for overwrite in [Overwrite::Never, Overwrite::Agreed] {
                let problem = save(&path(name), "text", overwrite).unwrap_err().to_string();
                assert!(problem.contains(complaint), "{name}: {problem}");
            }
        }
        assert!(path("link").metadata().unwrap().file_type().is_fifo() && path("circle").is_symlink());
    }
}
