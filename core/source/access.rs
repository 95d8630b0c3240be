//! Which files a name may lead to.

use std::path::{Path, PathBuf};

use super::Source;

/// Where paths start from, and which files they may lead to.
#[derive(Clone, Debug, Default)]
pub struct Access {
    pub(super) folder: PathBuf,
    fence: Option<Fence>,
}

/// A script reads from its own folder and its arguments only.
#[derive(Clone, Debug)]
struct Fence {
    /// `None` for a shipped script.
    root: Option<PathBuf>,
    arguments: Vec<String>,
}

impl Access {
    /// What a script may read. `folder` is its own, if it has one.
    pub fn fenced(folder: Option<&Path>, arguments: &[String]) -> Access {
        let root = folder.and_then(|folder| Path::new(".").join(folder).canonicalize().ok());
        let fence = Fence { root, arguments: arguments.to_vec() };
        Access { folder: folder.map(Path::to_owned).unwrap_or_default(), fence: Some(fence) }
    }

    /// What the paths written in `source`, itself found through this access, may lead to.
    pub fn beside(&self, source: &Source) -> Access {
        let Some(path) = &source.path else { return self.clone() };
        let given = |fence: &Fence| fence.arguments.iter().any(|argument| Path::new(argument) == path);
        Access { fence: self.fence.clone().filter(|fence| !given(fence)), ..self.within_folder_of(source) }
    }

    /// The same files, with paths that start from the folder of `source`.
    pub fn within_folder_of(&self, source: &Source) -> Access {
        let folder = source.path.as_deref().and_then(Path::parent).unwrap_or(&self.folder);
        Access { folder: folder.to_owned(), fence: self.fence.clone() }
    }

    pub(super) fn is_fenced(&self) -> bool {
        self.fence.is_some()
    }

    pub(super) fn is_argument(&self, name: &str) -> bool {
        self.fence.as_ref().is_some_and(|fence| fence.arguments.iter().any(|argument| argument == name))
    }

    pub(super) fn allows(&self, path: &Path) -> bool {
        let Some(fence) = &self.fence else { return true };
        fence.root.as_ref().zip(path.canonicalize().ok()).is_some_and(|(root, real)| real.starts_with(root))
    }
}
