//! The keys of Kulami. `docs/kulami.md` gives their meaning.

use std::sync::Arc;

use super::Paving;
use crate::games::grid;
use crate::games::keys::{Conflict, Key, Setting, Shape, Value, keys, words};
use crate::text::{Arg, Message, msg};

/// Laid so that the worked example `F6 H6 A6` plays on it.
const DEFAULT_LAYOUT: &str =
    "....aa..../bbccaad.../bbcceed.../fggghhdiii/fggghhjiii/kkkllljmmm/.nnllljoo./.nn..pqqq./.....pqqq.";

keys! {
    pub struct Rules where |rules, _setup| {
        Board {
            layout: Layout =
                Layout::Fixed(Arc::new(Paving::read(DEFAULT_LAYOUT).expect("the default layout is valid")));
            tiles: Tiles = Tiles::Standard;
            marbles in 1..=50: u8 = 28, easy 1;
        }
        Placing {
            blocked_tiles in 0..=2: u8 = 2, easy 2;
        }
        Scoring {
            area_bonus: bool = false, easy 3;
            chain_bonus: bool = false, easy 4,
                value_needs chain_length => !rules.chain_bonus || rules.chain_length <= rules.marbles;
            chain_length in 2..=10: u8 = 5,
                needs chain_bonus => rules.chain_bonus,
                value_needs marbles => rules.chain_length <= rules.marbles;
        }
    }
}

words! { pub enum Tiles { Standard = "standard", Any = "any", } }

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    Fixed(Arc<Paving>),
    /// A standard paving drawn from the run's seed.
    Random,
}

impl Setting for Layout {
    const SHAPE: Shape = Shape::Grid;
    const WORDS: &'static [&'static str] = &["random"];

    fn read(key: &Key, value: &Value) -> Result<Layout, Message> {
        match key.word(value) {
            Some(_) => Ok(Layout::Random),
            None => Ok(Layout::Fixed(Arc::new(Paving::read(&grid::text_of(value))?))),
        }
    }

    fn value(&self) -> Value {
        match self {
            Layout::Fixed(paving) => Value::Word(paving.to_string()),
            Layout::Random => Value::word("random"),
        }
    }
}

impl Rules {
    pub(in crate::games) fn doubts(&self) -> Vec<Conflict> {
        let Layout::Fixed(paving) = &self.layout else { return Vec::new() };
        let holes = paving.dead_ends(self.blocked_tiles > 0);
        let message = || msg!("doubt-dead-end", holes = Arg::any(holes.iter()));
        Vec::from_iter(
            (!holes.is_empty()).then(|| Conflict::new(&[KEYS.layout, KEYS.blocked_tiles], message())),
        )
    }
}
