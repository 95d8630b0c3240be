//! Finding a variant, a lesson, a script or a record from its name or its path.

use std::path::{Path, PathBuf};

use rust_embed::Embed;

use super::{Access, Source};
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

/// The shipped names that always mean the shipped file. Any name that came later gives way to a user's file, so that
/// shipping a game never changes what a command does. Nothing is to be added here.
const RESERVED: &str = include_str!("reserved-names.txt");

/// Other spellings of the games' names.
const ALIASES: [(&str, &str); 5] = [
    ("oware", "awale"),
    ("awele", "awale"),
    ("samurai", "samourai"),
    ("congkak", "congklak"),
    ("kalaha", "kalah"),
];

/// Games that are not shipped, and the shipped game that is nearest to each.
const KIN: [(&str, &str); 7] = [
    ("mancala", "kalah"),
    ("mankala", "kalah"),
    ("awari", "awale"),
    ("wari", "awale"),
    ("ayo", "awale"),
    ("sungka", "congklak"),
    ("dakon", "congklak"),
];

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Variant,
    Lesson,
    Script,
    Record,
}

impl FileKind {
    /// Those that have shipped files.
    pub const SHIPPED: [FileKind; 3] = [FileKind::Variant, FileKind::Lesson, FileKind::Script];

    /// Reads "variant", "lesson" or "script", in either language, singular or plural.
    pub fn read(word: &str) -> Result<FileKind> {
        choose_by_name(word.trim_end_matches(['s', 'S']), &FileKind::SHIPPED, |file_kind| {
            msg!("file-kind", file_kind = file_kind.name())
        })
    }

    /// The path for a file that the user calls `name`, with an extension that it will be recognised by.
    pub fn file_named(self, name: &str) -> Result<PathBuf> {
        let path = Path::new(name.trim());
        if path.file_name().is_none() || name.ends_with(['/', '\\']) {
            return Err(msg!("file-no-name").into());
        }
        let is_complete =
            self.has_extension(path) || (self == FileKind::Record && path.extension().is_some());
        Ok(if is_complete { path.to_owned() } else { path.with_added_extension(self.extensions()[0]) })
    }

    pub fn name(self) -> &'static str {
        match self {
            FileKind::Variant => "variant",
            FileKind::Lesson => "lesson",
            FileKind::Script => "script",
            FileKind::Record => "record",
        }
    }

    /// The usual extension first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            FileKind::Variant | FileKind::Lesson => &["yaml", "yml"],
            FileKind::Script => &["rhai"],
            FileKind::Record => &["ogn", "pgn", "txt"],
        }
    }

    pub fn has_extension(self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|found| self.extensions().iter().any(|known| found.eq_ignore_ascii_case(known)))
    }

    /// The names of what is shipped, in order.
    pub fn shipped(self) -> Vec<String> {
        let files: Vec<_> = match self {
            FileKind::Variant => Variants::iter().collect(),
            FileKind::Lesson => Lessons::iter().collect(),
            FileKind::Script => Scripts::iter().collect(),
            FileKind::Record => Vec::new(),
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
            FileKind::Variant => Variants::get(&file),
            FileKind::Lesson => Lessons::get(&file),
            FileKind::Script => Scripts::get(&file),
            FileKind::Record => None,
        };
        Some(Source::new(&file, &String::from_utf8_lossy(&data?.data)))
    }

    /// The same, if no user's file can take its name.
    pub fn find_reserved(self, name: &str) -> Option<Source> {
        self.find_shipped(name).filter(|source| RESERVED.split_whitespace().any(|name| name == source.stem()))
    }

    /// The shipped game that a word names, or that is nearest to the game that it names.
    pub fn nearest_game(word: &str) -> Option<String> {
        let kin = || KIN.iter().find(|(other, _)| *other == fold(word)).map(|(_, game)| (*game).to_owned());
        FileKind::Variant.find_shipped(word).map(|source| source.stem()).or_else(kin)
    }

    /// A reserved name; or else a path, with or without its extension; or else another shipped name.
    pub fn find(self, name: &str, access: &Access) -> Result<Source> {
        let shipped = self.find_shipped(name);
        if let Some(shipped) =
            shipped.clone().filter(|_| access.prefers_shipped).or_else(|| self.find_reserved(name))
        {
            return Ok(shipped);
        }
        let is_argument = access.is_argument(name);
        let path =
            if is_argument { PathBuf::from(name) } else { access.folder.join(name.replace('\\', "/")) };
        // The same answer whether or not the file exists: a script learns nothing of what lies outside.
        let out_of_reach = || Err(msg!("file-out-of-reach", file = excerpt(name)).into());
        if !is_argument && !access.may_look_at(&path) {
            return shipped.map_or_else(out_of_reach, Ok);
        }
        let files = access.files();
        let extended = self.extensions().iter().map(|extension| path.with_added_extension(extension));
        let found = [path.clone()].into_iter().chain(extended).find(|path| files.is_file(path));
        match found {
            Some(path) if is_argument || access.allows(&path) => Source::read(&path, files),
            _ if let Some(shipped) = shipped => Ok(shipped),
            Some(_) => out_of_reach(),
            _ if !name.is_empty() && files.entry(&path).is_ok() => Source::read(&path, files),
            _ => {
                let unknown =
                    Problem::from(msg!("file-kind-unknown", file_kind = self.name(), name = excerpt(name)));
                Err(match FileKind::nearest_game(name).filter(|_| self == FileKind::Variant) {
                    Some(game) => unknown.note(msg!("variant-nearest", game)),
                    None => unknown.suggest(name, self.shipped()),
                })
            }
        }
    }
}
