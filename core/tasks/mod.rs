//! The work that the prompt and the command line share: the commands' names, their options, and the tasks
//! that are the same in both.

mod ask;
mod check;
mod command;
mod help;
mod list;
mod make;
mod options;
mod print;

use std::time::Duration;

pub use ask::{analyse, compare, hint, perft, review, solve, stats};
pub use check::check;
pub use command::Command;
pub use help::{Venue, help};
pub use list::{list, variants};
pub use make::{exercises, new, puzzles};
pub use options::Options;
pub use print::{Printout, players, print};

use crate::console::Console;
use crate::games::Chance;
use crate::lesson::Lesson;
use crate::play::{Label, Match, Setting};
use crate::record::Record;
use crate::source::{Access, FileKind};
use crate::text::{Problem, Result, msg};
use crate::variant::{Change, Variant, change_rules};
use crate::view::{self, Style};

/// How long a search may take unless `--timeout` says otherwise.
pub const SEARCH_TIME: Duration = Duration::from_secs(60);

/// Opens a variant with the `--set` and `--from` of `options`.
pub fn open(name: &str, options: &Options, console: &Console) -> Result<Match> {
    open_with(name, options, &console.host.chance, console)
}

pub fn open_with(name: &str, options: &Options, chance: &Chance, console: &Console) -> Result<Match> {
    let variant = Variant::load(name, &Access::default())?;
    warn(&variant.warnings, console);
    variant.open(&options.changes()?, options.from.as_deref(), chance)
}

/// The game that `game` is told apart from: its variant before a rule was changed, or the one that it extends.
pub fn parent(game: &Match, console: &Console) -> Result<Match> {
    let mut setting = game.setting();
    let parent =
        setting.label.parent.take().ok_or_else(|| msg!("compare-no-parent", name = &setting.label.name))?;
    if !setting.label.changed && FileKind::Variant.find_shipped(&parent.name).is_some() {
        return open(&parent.name, &Options::default(), console);
    }
    let changes: Vec<Change> = parent
        .rules
        .differences(&game.rules())
        .into_iter()
        .map(|(key, value)| Change::new(key.name, value))
        .collect();
    let restored = change_rules(&game.rewound(0), &changes, &console.host.chance)?.0;
    let label = Label { name: parent.name, title: Some(parent.title), ..Label::default() };
    Match::new(Setting { label, ..restored.setting() })?.on(restored.board())
}

pub fn load_record(path: &str, console: &Console) -> Result<Record> {
    Record::load(path, &Access::default()).inspect(|record| warn(&record.warnings, console))
}

pub fn load_lesson(name: &str, console: &Console) -> Result<Lesson> {
    Lesson::load(name, &Access::default()).inspect(|lesson| warn(&lesson.warnings, console))
}

fn warn(warnings: &[Problem], console: &Console) {
    warnings.iter().for_each(|warning| console.report(warning));
}

/// A game's board, and the score explained where the game is over and the board does not show it.
pub fn show(game: &Match, style: &Style) -> Result<String> {
    let sheet = if game.is_over() { view::score_details(game, style) } else { None };
    let Some(sheet) = sheet else { return view::draw(game, style) };
    Ok(format!("{}\n{sheet}\n{}", view::Picture::of(game)?.draw(style), style.say_all(view::status(game)?)))
}
