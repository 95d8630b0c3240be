//! `replay`: a variant's moves or a record, narrated or as a state after each move.

use std::path::Path;

use crate::commands::{Options, Screen, board_text};
use crate::games::Written;
use crate::play::{Match, Tree};
use crate::record::Record;
use crate::source::{Access, FileKind};
use crate::text::{Result, msg};
use crate::view::{self, Ink};

pub fn replay(name: &str, moves: &[String], options: &Options, screen: &Screen) -> Result<()> {
    let (host, style) = (&screen.host, screen.style());
    let (tree, refusal) = if is_record(name, &host.access) {
        let (source, adjustments) = (FileKind::Record.find(name, &host.access)?, options.adjustments()?);
        let (record, refusal) =
            Record::read_under(&source, options.game, |game| adjustments.apply(game, host))?;
        record.warnings.iter().for_each(|warning| screen.report(warning));
        // Under other rules, how far the moves go is the answer. Under its own, a record with a refusal is unusable.
        match refusal {
            Some(refusal) if options.set.is_empty() && options.from.is_none() => return Err(refusal),
            refusal => (record.tree, refusal),
        }
    } else {
        (Tree::of(options.open(name, host)?), None)
    };
    let mut game = tree.game().rewound(0);
    let mut list: Vec<Written> = tree.game().history().iter().copied().map(Written::Exact).collect();
    list.extend(game.read_moves(&moves.join(" "))?.into_iter().filter(|_| refusal.is_none()));

    let line = tree.line_from(Tree::ROOT).take(tree.depth()).map(|branch| branch.node);
    let mut nodes = [Tree::ROOT].into_iter().chain(line);
    let mut reached = |game: &Match| {
        if options.json {
            return game.state().map(|state| screen.json(&state));
        }
        for comment in
            nodes.next().into_iter().flat_map(|node| view::comment_words(&tree.node(node).annotation))
        {
            screen.print(&style.paint(Ink::Faint, &style.wrap(&style.words(comment), "     ", "     ")));
        }
        Ok(())
    };
    reached(&game)?;
    let played = list.into_iter().try_for_each(|written| {
        let (mv, number) = (game.resolve(written), game.history().len() + 1);
        let turn = game.play(mv).map_err(|problem| problem.note(msg!("replay-move-number", number)))?;
        for (index, sentence) in view::narrate(&turn).into_iter().enumerate().filter(|_| !options.json) {
            let margin = if index == 0 { format!("{number:>3}. ") } else { " ".repeat(5) };
            screen.print(&style.wrap(&style.words(sentence), &margin, "     "));
        }
        reached(&game)
    });
    if !options.json {
        screen.print(&board_text(&game, style)?);
    }
    played.and(refusal.map_or(Ok(()), Err))
}

/// A variant has a shipped name or is YAML; any other file that starts like a record is one.
fn is_record(name: &str, access: &Access) -> bool {
    let path = Path::new(name);
    if FileKind::Variant.find_reserved(name).is_some() || FileKind::Variant.has_extension(path) {
        return false;
    }
    FileKind::Record.has_extension(path)
        || FileKind::Record.find(name, access).is_ok_and(|source| Record::is_likely(&source))
}
