//! Tables of moves.

use super::{Style, summary};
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

pub(super) fn header(game: &Match) -> Result<Vec<Arg>> {
    let score = game.score()?.map(|_| msg!("column-score"));
    Ok([msg!("column-move"), msg!("column-effect")].into_iter().chain(score).map(Arg::from).collect())
}

pub(super) fn row(turn: &Turn) -> Vec<Arg> {
    let score = turn.score.map(|[first, second]| format!("{first}–{second}").into());
    [turn.mv.into(), summary(turn).into()].into_iter().chain(score).collect()
}
