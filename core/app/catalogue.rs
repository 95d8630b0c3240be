//! What there is to choose from: the shipped games and lessons, and the files of the user's folder.

use std::path::Path;

use crate::lesson::{Header, Lesson, course};
use crate::script::is_player;
use crate::source::{Access, FileKind, Source};
use crate::text::{Arg, Message, Result, Text, msg};
use crate::variant::Variant;

/// The shipped variants, by family and then by name.
pub fn variants() -> Result<Vec<Variant>> {
    let sources =
        FileKind::Variant.shipped().into_iter().filter_map(|name| FileKind::Variant.find_shipped(&name));
    let mut variants =
        sources.map(|source| Variant::read(source, &Access::default())).collect::<Result<Vec<_>>>()?;
    variants.sort_by_key(|variant| variant.rules().kind());
    Ok(variants)
}

/// For each game, in the order of the lessons: its usual variant, then the others.
pub fn games() -> Result<Vec<Vec<Variant>>> {
    let (mut variants, course) = (variants()?, course()?);
    let rank = |variant: &Variant| {
        course.iter().take_while(|lesson| game_of(&lesson.name) != game_of(&variant.label.name)).count()
    };
    variants.sort_by_cached_key(|variant| (rank(variant), variant.label.name.clone()));
    let same_game = |one: &Variant, other: &Variant| game_of(&one.label.name) == game_of(&other.label.name);
    Ok(variants.chunk_by(same_game).map(<[Variant]>::to_vec).collect())
}

/// Whether a game, given by its usual variant, stands under "Around the world" rather than in front.
pub fn is_of_the_world(game: &Variant) -> bool {
    game.label.home.is_some()
}

/// A variant's title, with where it comes from.
pub fn title_with_home(variant: &Variant) -> Arg {
    let title = &variant.label.title();
    variant
        .label
        .home
        .as_ref()
        .map_or_else(|| title.into(), |home| msg!("menu-with-home", title, home).into())
}

/// The shipped lessons on one game, or the workshops.
pub struct Chapter {
    pub title: Arg,
    pub game: Option<Variant>,
    pub lessons: Vec<Header>,
}

impl Chapter {
    pub fn is_of_the_world(&self) -> bool {
        self.game.as_ref().is_some_and(is_of_the_world)
    }
}

pub fn chapters() -> Result<Vec<Chapter>> {
    let (names, mut course) = (FileKind::Variant.shipped(), course()?);
    let firsts: Vec<String> = course.iter().map(|lesson| game_of(&lesson.name).to_owned()).collect();
    course.sort_by_key(|lesson| firsts.iter().position(|game| game == game_of(&lesson.name)));
    let chapter = |lessons: &[Header]| {
        let usual = names.iter().filter(|name| game_of(name) == game_of(&lessons[0].name)).min();
        let source = usual.and_then(|name| FileKind::Variant.find_shipped(name));
        let game = source.map(|source| Variant::read(source, &Access::default())).transpose()?;
        let title = game.as_ref().map_or_else(|| msg!("menu-workshops").into(), title_with_home);
        Ok(Chapter { title, game, lessons: lessons.to_vec() })
    };
    course.chunk_by(|one, other| game_of(&one.name) == game_of(&other.name)).map(chapter).collect()
}

/// A shipped variant or lesson has the name of its game as its first word.
fn game_of(name: &str) -> &str {
    name.split('-').next().unwrap_or_default()
}

/// What each shipped script does: its first two lines are comments that say it, in French then in English.
pub fn scripts() -> Vec<(String, Text)> {
    let described = |name: String| {
        let text = FileKind::Script.find_shipped(&name)?.text;
        let mut lines = text.lines().map(|line| line.trim_start_matches('/'));
        let about = Text::both(lines.next()?, lines.next()?);
        Some((name, about))
    };
    FileKind::Script.shipped().into_iter().filter_map(described).collect()
}

/// The variants of the user's folder that can be read.
pub fn own_variants(access: &Access) -> Vec<Variant> {
    own_files(FileKind::Variant, access).iter().filter_map(|path| Variant::load(path, access).ok()).collect()
}

pub fn own_lessons(access: &Access) -> Vec<Lesson> {
    own_files(FileKind::Lesson, access).iter().filter_map(|path| Lesson::load(path, access).ok()).collect()
}

/// Names the folder's YAML files that are neither among its variants nor among its lessons, if there are any.
pub fn unreadable_note(access: &Access) -> Option<Message> {
    let mut files = own_files(FileKind::Variant, access);
    files.retain(|file| Variant::load(file, access).is_err() && Lesson::load(file, access).is_err());
    (!files.is_empty()).then(|| msg!("folder-unreadable", count = files.len(), files = Arg::commas(&files)))
}

/// The scripts of the user's folder that define `choose`.
pub fn own_players(access: &Access) -> Vec<String> {
    let plays = |name: &String| Source::read(Path::new(name), access.files()).is_ok_and(|it| is_player(&it));
    own_files(FileKind::Script, access).into_iter().filter(plays).collect()
}

/// The files of that kind in the user's folder, in order.
pub fn own_files(kind: FileKind, access: &Access) -> Vec<String> {
    let names = access.files().list(Path::new("")).into_iter().filter(|name| kind.has_extension(name));
    names.filter_map(|name| name.into_os_string().into_string().ok()).collect()
}
