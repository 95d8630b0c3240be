//! Which files a name may lead to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{Disk, is_written_inside};
use super::{Files, Source};

/// Where files are kept, where paths start from, and which files they may lead to.
#[derive(Clone)]
pub struct Access {
    files: Arc<dyn Files>,
    pub(super) folder: PathBuf,
    fence: Option<Fence>,
    /// Whether every shipped name means the shipped file, as it does within another shipped file.
    pub(super) prefers_shipped: bool,
}

/// A script reads from its own folder and its arguments only.
#[derive(Clone, Debug)]
struct Fence {
    /// The folder as it was written, then with its links followed. `None` for a shipped script.
    root: Option<(PathBuf, PathBuf)>,
    arguments: Vec<String>,
}

/// Any file of this computer.
impl Default for Access {
    fn default() -> Access {
        Access::to(Arc::new(Disk))
    }
}

impl Access {
    pub fn to(files: Arc<dyn Files>) -> Access {
        Access { files, folder: PathBuf::new(), fence: None, prefers_shipped: false }
    }

    pub fn files(&self) -> &dyn Files {
        &*self.files
    }

    /// What a script may read. `folder` is its own, if it has one.
    pub fn fenced(&self, folder: Option<&Path>, arguments: &[String]) -> Access {
        let root = folder.and_then(|folder| Some((folder.to_owned(), self.files.real_path(folder)?)));
        Access {
            files: self.files.clone(),
            folder: folder.map(Path::to_owned).unwrap_or_default(),
            fence: Some(Fence { root, arguments: arguments.to_vec() }),
            prefers_shipped: false,
        }
    }

    /// What the paths written in `source`, itself found through this access, may lead to.
    pub fn beside(&self, source: &Source) -> Access {
        let Some(path) = &source.path else { return Access { prefers_shipped: true, ..self.clone() } };
        let given = |fence: &Fence| fence.arguments.iter().any(|argument| Path::new(argument) == path);
        Access { fence: self.fence.clone().filter(|fence| !given(fence)), ..self.within_folder_of(source) }
    }

    /// The same files, with paths that start from the folder of `source`.
    pub fn within_folder_of(&self, source: &Source) -> Access {
        let folder = source.path.as_deref().and_then(Path::parent).unwrap_or(&self.folder);
        Access { folder: folder.to_owned(), ..self.clone() }
    }

    pub(super) fn is_argument(&self, name: &str) -> bool {
        self.fence.as_ref().is_some_and(|fence| fence.arguments.iter().any(|argument| argument == name))
    }

    /// Whether a path may be looked at. It is judged by its letters, without touching any file.
    pub(super) fn may_look_at(&self, path: &Path) -> bool {
        let Some(Fence { root, .. }) = &self.fence else { return true };
        let stays_near = path.is_relative() && !path.to_string_lossy().contains("..");
        let is_inside = |(written, real): &(PathBuf, PathBuf)| {
            is_written_inside(
                path.strip_prefix(written).map_or(path.into(), |rest| real.join(rest)).as_ref(),
                real,
            )
        };
        root.as_ref().map_or(stays_near, is_inside)
    }

    /// Whether a file that exists may be read, once its links are followed.
    pub(super) fn allows(&self, path: &Path) -> bool {
        let Some(Fence { root, .. }) = &self.fence else { return true };
        root.as_ref().zip(self.files.real_path(path)).is_some_and(|((_, root), real)| real.starts_with(root))
    }
}
