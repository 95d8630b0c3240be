//! The words that go with a diagram.

use super::svg::{Diagram, Purpose};
use crate::games::{Board, Kind, Side};
use crate::play::{Match, Turn};
use crate::text::{Lang, Message, Result, msg};
use crate::view::{self, Picture};

pub fn paragraph(sentences: impl IntoIterator<Item = Message>, lang: Lang) -> String {
    let unbulleted = |sentence: Message| sentence.words(lang).trim_start_matches("• ").to_owned();
    sentences.into_iter().map(unbulleted).collect::<Vec<_>>().join(" ")
}

/// The variant's name, and whether its rules were changed.
pub fn title(game: &Match) -> Message {
    msg!("card-title", title = &game.label().title(), changed = game.label().changed)
}

/// What the drawing cannot show: whose turn it is, and what binds the move. Never the score.
pub fn situation(board: &Board) -> Vec<Message> {
    let kind = board.kind();
    if let Some(ending) = board.ending() {
        return vec![msg!("status-over", outcome = view::outcome(kind, ending.outcome))];
    }
    let mut sentences = vec![msg!("status-turn", side = view::side(kind, board.turn()))];
    if let Board::Kulami(_, position) = board {
        let recent = position.last.into_iter().flatten().zip(["print-last-marble", "print-marble-before"]);
        sentences.extend(recent.map(|(hole, id)| msg!(id, hole)));
    }
    if kind == Kind::Samourai {
        sentences.extend(Picture::bare(board.clone()).constraint());
    }
    sentences
}

/// Who plays what.
pub fn announcement(turn: &Turn) -> Message {
    msg!("print-plays", side = view::side(turn.before.kind(), turn.mover()), mv = turn.mv)
}

/// Who plays what, and to what effect.
pub fn gist(turn: &Turn) -> Message {
    msg!("print-gist", plays = announcement(turn), effect = view::summary(turn))
}

/// A move's narration, or its gist if that would take more than `most` characters.
pub fn story(turn: &Turn, most: usize, lang: Lang) -> String {
    let whole = paragraph(view::narrate(turn), lang);
    if whole.chars().count() <= most { whole } else { gist(turn).words(lang) }
}

/// The score, with the sum that gives it in Kulami, and the board shaded to match.
pub fn tally(game: &Match) -> Result<(Diagram, Vec<Message>)> {
    let board = game.board();
    let mut sentences = Vec::new();
    if let Board::Kulami(kulami, position) = &board {
        let name = |side| view::side(board.kind(), side);
        for side in Side::BOTH {
            let mut sizes: Vec<u32> =
                kulami.held_tiles(position, side).map(|tile| tile.holes.len()).collect();
            sizes.sort_by(|one, other| other.cmp(one));
            let sum = sizes.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ");
            let (dark, total) = (side == Side::Second, sizes.iter().sum::<u32>());
            sentences.push(msg!("print-tally", side = name(side), dark, count = sizes.len(), sum, total));
        }
        for (bonus, won) in [("area", kulami.area_bonus(position)), ("chain", kulami.chain_bonus(position))] {
            sentences.extend(won.map(|(side, points)| msg!("print-bonus", bonus, side = name(side), points)));
        }
    }
    sentences.extend(view::score(&board, game.score()?));
    Ok((Diagram::bare(board, Purpose::Tally), sentences))
}
