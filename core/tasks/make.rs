//! The commands that write a file for the user to keep: `new` and `puzzles`.

use std::path::Path;

use super::{Command, Options, SEARCH_TIME};
use crate::console::Console;
use crate::lesson::{puzzle_lesson, read_theme};
use crate::play::Match;
use crate::source::{FileKind, to_yaml};
use crate::text::{Lang, Result, msg};

/// What stands for the file's name in a starter.
const NAME: &str = "{name}";

pub fn new(kind: &str, name: &str, force: bool, console: &mut Console) -> Result<()> {
    let file_kind = FileKind::read(kind)?;
    let starter = match (file_kind, console.lang()) {
        (FileKind::Variant, Lang::Fr) => include_str!("starters/variant.fr.yaml"),
        (FileKind::Variant, Lang::En) => include_str!("starters/variant.en.yaml"),
        (FileKind::Lesson, Lang::Fr) => include_str!("starters/lesson.fr.yaml"),
        (FileKind::Lesson, Lang::En) => include_str!("starters/lesson.en.yaml"),
        (_, Lang::Fr) => include_str!("starters/script.fr.rhai"),
        (_, Lang::En) => include_str!("starters/script.en.rhai"),
    };
    let path = file_kind.file_named(name)?;
    let title = path.file_stem().unwrap_or_default().to_string_lossy().replace(char::is_control, " ");
    console.save(&path, &starter.replace(NAME, to_yaml(&title).trim_end()), force)?;
    announce(&path, file_kind, console);
    Ok(())
}

fn announce(path: &Path, file_kind: FileKind, console: &Console) {
    let command = match file_kind {
        FileKind::Variant => Command::Play,
        FileKind::Lesson => Command::Lesson,
        FileKind::Script | FileKind::Record => Command::Run,
    };
    let file = path.display().to_string();
    console.say(msg!("new-written", file = &file));
    console.suggest(&command.names(console.lang())[0], &file, "");
}

/// Fresh exercises, as the text of a lesson file.
pub fn exercises(game: &Match, options: &Options, console: &Console) -> Result<String> {
    const USUAL_COUNT: u16 = 12;
    let (host, theme) = (&console.host, options.theme.as_deref().map(read_theme).transpose()?);
    let count = options.count.unwrap_or(USUAL_COUNT).into();
    let (text, warning) =
        puzzle_lesson(game, theme, count, host.chance.deal(), console.lang(), &host.timed(SEARCH_TIME))?;
    warning.iter().for_each(|warning| console.report(warning));
    Ok(text)
}

/// Writes exercises to the file of `--output`, or else to standard output.
pub fn puzzles(game: &Match, options: &Options, console: &mut Console) -> Result<()> {
    let text = exercises(game, options, console)?;
    let Some(path) = &options.output else {
        console.print(text.trim_end());
        return Ok(());
    };
    console.save(path, &text, options.force)?;
    announce(path, FileKind::Lesson, console);
    Ok(())
}
