//! What search finds, for people and as JSON.

mod analysis;
mod comparison;
mod hint;
mod league;
mod review;
mod solution;
mod statistics;
mod studied;
mod sweep;
#[cfg(test)]
mod tests;
mod valuation;
mod verdict;

pub use analysis::Analysed;
pub use hint::hint;
pub use league::Ranked;
pub use review::{Reviewed, remark_sentences, review_summary};
use serde_json::Value as Json;
pub use solution::{Counted, Solved};
pub use statistics::{Measured, duel_json, results_so_far};
pub use studied::Studied;
pub use sweep::{Combination, Status, SweepResult, Swept};
pub use valuation::{Valuation, move_is_worth, position_is_worth};

use super::{Style, outcome, side, summary};
use crate::games::{Kind, Move, Outcome, Side};
use crate::play::Match;
use crate::search::{Level, POINT, PlayerName, Proved, Stop, Value};
use crate::text::{Arg, Lang, Message, Problem, Result, choose_by_name, msg};

/// An estimated lead under this is called even.
const EVEN: i32 = POINT / 4;

/// The result of a question, which may be partial.
pub trait SearchResult {
    fn draw(&self, style: &Style) -> Result<String>;

    /// The same in any language, but for `text`. An array stands for one object a line.
    fn json(&self, lang: Lang) -> Result<Json>;

    /// What stopped the work, if it is not complete.
    fn stop(&self) -> Option<Stop>;

    /// What went wrong in the middle of the work, such as a player's fault, without spoiling what was found before.
    fn fault(&self) -> Option<Problem> {
        None
    }

    /// Why the result is not all that was asked for.
    fn failure(&self) -> Option<Problem> {
        self.fault().or_else(|| self.stop().map(Problem::from))
    }
}

pub fn level_name(level: Level) -> Message {
    msg!("level", level = level.name())
}

pub fn player_words(player: &PlayerName) -> Arg {
    match player {
        PlayerName::Level(level) => level_name(*level).into(),
        PlayerName::Custom(name) => name.into(),
    }
}

/// Reads a level's name, in either language.
pub fn read_level(word: &str) -> Result<Level> {
    choose_by_name(word, Level::ALL, level_name)
}

fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

/// "South wins by 8".
fn proved_words(kind: Kind, proved: Proved) -> Message {
    match (proved.outcome, proved.margin) {
        (Outcome::Win(winner), Some(margin)) => {
            msg!("proved-margin", side = side(kind, winner), margin = margin.abs())
        }
        (result, _) => outcome(kind, result),
    }
}

fn value_words(kind: Kind, value: Value) -> Message {
    match value {
        Value::Proved(proved) => msg!("value-proved", result = proved_words(kind, proved)),
        Value::Estimate(lead) if lead.abs() < EVEN => msg!("value-level"),
        Value::Estimate(lead) => {
            let leader = if lead > 0 { Side::First } else { Side::Second };
            msg!("value-estimate", side = side(kind, leader), lead = points(lead))
        }
    }
}

/// The same from the point of view of `mover`, for a column that names that side: "wins by 8", "+0.6".
fn own_value_words(mover: Side, value: Value) -> Message {
    match value {
        Value::Proved(Proved { outcome, margin }) => {
            let result = match outcome {
                Outcome::Win(winner) if winner == mover => "win",
                Outcome::Win(_) => "loss",
                Outcome::Draw => "draw",
            };
            msg!("value-own-proved", result, margin = margin.map_or(0, i32::abs))
        }
        Value::Estimate(lead) if lead.abs() < EVEN => msg!("value-level"),
        Value::Estimate(lead) => {
            msg!("value-own-estimate", ahead = (lead > 0) == (mover == Side::First), lead = points(lead))
        }
    }
}

/// The size of an estimated lead, in seeds or points.
fn points(lead: i32) -> Arg {
    Arg::tenths(f64::from(lead.abs()) / f64::from(POINT))
}

fn value_json(kind: Kind, value: Value) -> Json {
    match value {
        Value::Proved(Proved { outcome, margin }) => {
            serde_json::json!({"proved": true, "winner": kind.outcome_name(outcome), "value": margin})
        }
        Value::Estimate(lead) => {
            serde_json::json!({"proved": false, "winner": null, "value": f64::from(lead) / f64::from(POINT)})
        }
    }
}

/// The moves of a line from here, each with who plays it and what it does.
pub fn line_words(game: &Match, line: &[Move]) -> Result<Arg> {
    let words = |turn: &crate::play::Turn| {
        msg!("line-move", side = side(game.kind(), turn.mover()), mv = turn.mv, effect = summary(turn))
    };
    Ok(Arg::sequence(game.turns(line)?.iter().map(words)))
}
