//! A value as the analysis board shows it: short enough to stand on a pit, and in words.

use super::{own_value_words, points, value_words};
use crate::games::{Kind, Outcome, Side};
use crate::search::{Proved, Rated, Value};
use crate::text::{Message, msg};

/// A move's value for the side that plays it.
pub struct Valuation {
    /// `✓+8` is proved, and `≈+0.6` is an estimate.
    pub tag: Message,
    pub words: Message,
}

impl Valuation {
    pub fn of(mover: Side, value: Value) -> Valuation {
        let (outcome, lead) = value.rank(mover);
        let tag = match value {
            Value::Proved(Proved { outcome: Outcome::Draw, .. }) => msg!("tag-draw"),
            Value::Proved(Proved { margin: Some(margin), .. }) if margin != 0 => {
                msg!("tag-margin", ahead = outcome > 0, margin = margin.abs())
            }
            Value::Proved(_) => msg!("tag-result", ahead = outcome > 0),
            Value::Estimate(_) if points(lead) == points(0) => msg!("tag-even"),
            Value::Estimate(_) => msg!("tag-estimate", ahead = lead > 0, lead = points(lead)),
        };
        Valuation { tag, words: own_value_words(mover, value) }
    }
}

pub fn move_is_worth(kind: Kind, rated: &Rated) -> Message {
    msg!("analysis-worth", mv = rated.mv, value = value_words(kind, rated.value))
}

/// The value of the position after that many moves.
pub fn position_is_worth(kind: Kind, moves: usize, value: Value) -> Message {
    msg!("analysis-position-worth", moves, value = value_words(kind, value))
}
