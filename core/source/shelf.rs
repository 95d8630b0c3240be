//! Finding a variant, a lesson, a script or a record from its name or its path.

use std::path::{Path, PathBuf};

use rust_embed::Embed;

use super::Source;
use crate::text::{Problem, Result, choose_by_name, excerpt, fold, msg};

#[derive(Embed)]
#[folder = "rules"]
struct Variants;

#[derive(Embed)]
#[folder = "lessons"]
struct Lessons;

#[derive(Embed)]
#[folder = "scripts"]
struct Scripts;

/// Other spellings of the games' names.
const ALIASES: [(&str, &str); 5] = [
    ("oware", "awale"),
    ("awele", "awale"),
    ("samurai", "samourai"),
    ("congkak", "congklak"),
    ("kalaha", "kalah"),
];

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Variant,
    Lesson,
    Script,
    Record,
}

/// Where paths start from, and which files they may lead to.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    folder: PathBuf,
    fence: Option<Fence>,
}

/// A script reads from its own folder and its arguments only.
#[derive(Clone, Debug)]
struct Fence {
    /// `None` for a shipped script.
    root: Option<PathBuf>,
    arguments: Vec<String>,
}

impl Reach {
    /// What a script may read. `folder` is its own, if it has one.
    pub fn fenced(folder: Option<&Path>, arguments: &[String]) -> Reach {
        let root = folder.and_then(|folder| Path::new(".").join(folder).canonicalize().ok());
        let fence = Fence { root, arguments: arguments.to_vec() };
        Reach { folder: folder.map(Path::to_owned).unwrap_or_default(), fence: Some(fence) }
    }

    /// What the paths written in `source`, itself found through this reach, may lead to.
    pub fn beside(&self, source: &Source) -> Reach {
        let Some(path) = &source.path else { return self.clone() };
        let given = |fence: &Fence| fence.arguments.iter().any(|argument| Path::new(argument) == path);
        Reach { fence: self.fence.clone().filter(|fence| !given(fence)), ..self.within_folder_of(source) }
    }

    /// The same files, with paths that start from the folder of `source`.
    pub fn within_folder_of(&self, source: &Source) -> Reach {
        let folder = source.path.as_deref().and_then(Path::parent).unwrap_or(&self.folder);
        Reach { folder: folder.to_owned(), fence: self.fence.clone() }
    }

    fn is_argument(&self, name: &str) -> bool {
        self.fence.as_ref().is_some_and(|fence| fence.arguments.iter().any(|argument| argument == name))
    }

    fn allows(&self, path: &Path) -> bool {
        let Some(fence) = &self.fence else { return true };
        fence.root.as_ref().zip(path.canonicalize().ok()).is_some_and(|(root, real)| real.starts_with(root))
    }
}

impl Shelf {
    /// Those that have shipped files.
    pub const SHIPPED: [Shelf; 3] = [Shelf::Variant, Shelf::Lesson, Shelf::Script];

    /// Reads "variant", "lesson" or "script", in either language, singular or plural.
    pub fn read(word: &str) -> Result<Shelf> {
        choose_by_name(word.trim_end_matches(['s', 'S']), &Shelf::SHIPPED, |shelf| {
            msg!("shelf", shelf = shelf.name())
        })
    }

    /// The path for a file that the user calls `name`, with an extension that it will be recognised by.
    pub fn file_named(self, name: &str) -> Result<PathBuf> {
        let path = Path::new(name.trim());
        if path.file_name().is_none() || name.ends_with(['/', '\\']) {
            return Err(msg!("file-no-name").into());
        }
        let is_complete = self.has_extension(path) || (self == Shelf::Record && path.extension().is_some());
        Ok(if is_complete { path.to_owned() } else { path.with_added_extension(self.extensions()[0]) })
    }

    pub fn name(self) -> &'static str {
        match self {
            Shelf::Variant => "variant",
            Shelf::Lesson => "lesson",
            Shelf::Script => "script",
            Shelf::Record => "record",
        }
    }

    /// The usual extension first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Shelf::Variant | Shelf::Lesson => &["yaml", "yml"],
            Shelf::Script => &["rhai"],
            Shelf::Record => &["ogn", "pgn", "txt"],
        }
    }

    pub fn has_extension(self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|found| self.extensions().iter().any(|known| found.eq_ignore_ascii_case(known)))
    }

    /// The names of what is shipped, in order.
    pub fn shipped(self) -> Vec<String> {
        let files: Vec<_> = match self {
            Shelf::Variant => Variants::iter().collect(),
            Shelf::Lesson => Lessons::iter().collect(),
            Shelf::Script => Scripts::iter().collect(),
            Shelf::Record => Vec::new(),
        };
        let suffix = format!(".{}", self.extensions()[0]);
        let mut names: Vec<String> =
            files.iter().filter_map(|file| file.strip_suffix(&suffix)).map(str::to_owned).collect();
        names.sort();
        names
    }

    /// A shipped file, by its name in any letter case, with or without accents.
    pub fn find_shipped(self, name: &str) -> Option<Source> {
        let wanted = ALIASES.iter().fold(fold(name), |name, (alias, game)| name.replace(alias, game));
        let name = self.shipped().into_iter().find(|name| fold(name) == wanted)?;
        let file = format!("{name}.{}", self.extensions()[0]);
        let data = match self {
            Shelf::Variant => Variants::get(&file),
            Shelf::Lesson => Lessons::get(&file),
            Shelf::Script => Scripts::get(&file),
            Shelf::Record => None,
        };
        Some(Source::new(&file, &String::from_utf8_lossy(&data?.data)))
    }

    /// A shipped name, or else a path, with or without its extension.
    pub fn find(self, name: &str, reach: &Reach) -> Result<Source> {
        if let Some(shipped) = self.find_shipped(name) {
            return Ok(shipped);
        }
        let is_argument = reach.is_argument(name);
        let path = if is_argument { PathBuf::from(name) } else { reach.folder.join(name.replace('\\', "/")) };
        let extended = self.extensions().iter().map(|extension| path.with_added_extension(extension));
        let found = [path.clone()].into_iter().chain(extended).find(|path| path.is_file());
        let escapes = Path::new(name).has_root() || name.contains("..");
        match found {
            Some(path) if is_argument || reach.allows(&path) => Source::read(&path),
            // The same answer whether or not the file exists: a script learns nothing of what lies outside.
            found if !is_argument && reach.fence.is_some() && (found.is_some() || escapes) => {
                Err(msg!("file-out-of-reach", file = excerpt(name)).into())
            }
            _ if !name.is_empty() && path.exists() => Source::read(&path),
            _ => {
                let unknown = Problem::from(msg!("shelf-unknown", shelf = self.name(), name = excerpt(name)));
                Err(unknown.suggest(name, self.shipped()))
            }
        }
    }
}
