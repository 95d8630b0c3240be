//! `replay`: a variant's moves or a record, narrated or as a state after each move.

use std::path::Path;

use crate::console::Console;
use crate::games::Written;
use crate::play::Match;
use crate::record::Record;
use crate::source::{Access, FileKind};
use crate::tasks::{self, Options};
use crate::text::{Result, msg};
use crate::variant::change_rules;
use crate::view::{self, Ink};

pub fn replay(name: &str, moves: &[String], options: &Options, console: &Console) -> Result<()> {
    let (mut game, mut list, comments) = if is_record(name) {
        let Record { game, comments, .. } = tasks::load_record(name, console)?;
        let start = change_rules(&game.rewound(0), &options.changes()?, &console.host.chance)?.0;
        let start = options.from.as_ref().map_or(Ok(start.clone()), |position| start.at(position))?;
        (start, game.history().iter().copied().map(Written::Exact).collect(), comments)
    } else {
        (tasks::open(name, options, console)?, Vec::new(), Vec::new())
    };
    list.extend(game.read_moves(&moves.join(" "))?);

    let style = console.style();
    let mut comments = comments.into_iter().peekable();
    let mut reached = |game: &Match| {
        if options.json {
            return game.state().map(|state| console.json(&state));
        }
        while let Some((_, comment)) = comments.next_if(|(before, _)| *before == game.history().len()) {
            console.print(&style.paint(
                Ink::Faint,
                &style.wrap(&style.words(msg!("replay-comment", comment)), "     ", "     "),
            ));
        }
        Ok(())
    };
    reached(&game)?;
    let played = list.into_iter().try_for_each(|written| {
        let (mv, number) = (game.resolve(written), game.history().len() + 1);
        let turn = game.play(mv).map_err(|problem| problem.note(msg!("replay-move-number", number)))?;
        for (index, sentence) in view::narrate(&turn).into_iter().enumerate().filter(|_| !options.json) {
            let margin = if index == 0 { format!("{number:>3}. ") } else { " ".repeat(5) };
            console.print(&style.wrap(&style.words(sentence), &margin, "     "));
        }
        reached(&game)
    });
    if !options.json {
        console.print(&tasks::show(&game, style)?);
    }
    played
}

/// A variant has a shipped name or is YAML; any other file that starts like a record is one.
fn is_record(name: &str) -> bool {
    let path = Path::new(name);
    if FileKind::Variant.find_shipped(name).is_some() || FileKind::Variant.has_extension(path) {
        return false;
    }
    FileKind::Record.has_extension(path)
        || FileKind::Record.find(name, &Access::default()).is_ok_and(|source| Record::is_likely(&source))
}
