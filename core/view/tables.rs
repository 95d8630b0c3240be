//! Tables of moves.

use super::{Style, side, summary};
use crate::play::{Match, Turn};
use crate::text::{Arg, Result, msg};

/// What each legal move would do.
pub fn moves_table(game: &Match, style: &Style) -> Result<String> {
    let options = game.options()?;
    if options.is_empty() {
        return Ok(style.say(msg!("moves-none")));
    }
    Ok(style.table(header(game)?, options.iter().map(row)))
}

/// What each move played so far did.
pub fn history_table(game: &Match, style: &Style) -> Result<String> {
    let turns = game.rewound(0).turns(game.history())?;
    if turns.is_empty() {
        return Ok(style.say(msg!("history-none")));
    }
    let numbered = |(index, turn): (usize, &Turn)| {
        [vec![(index + 1).into(), side(game.kind(), turn.mover()).into()], row(turn)].concat()
    };
    let header = [vec![msg!("column-number").into(), msg!("column-side").into()], header(game)?].concat();
    Ok(style.table(header, turns.iter().enumerate().map(numbered)))
}

fn header(game: &Match) -> Result<Vec<Arg>> {
    let score = game.score()?.map(|_| msg!("column-score"));
    Ok([msg!("column-move"), msg!("column-effect")].into_iter().chain(score).map(Arg::from).collect())
}

fn row(turn: &Turn) -> Vec<Arg> {
    let score = turn.score.map(|[first, second]| format!("{first}–{second}").into());
    [turn.mv.into(), summary(turn).into()].into_iter().chain(score).collect()
}
