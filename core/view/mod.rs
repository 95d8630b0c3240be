//! What players see: boards, narration, verdicts, rule cards and tables. It words what the engine
//! reports and decides nothing. Each family has its folder, and `family.rs` alone chooses between them.

pub mod answers;
mod card;
mod diagnostic;
mod events;
mod family;
mod kulami;
mod picture;
pub mod report;
mod samourai;
mod sowing;
mod story;
mod style;
mod tables;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;

pub use card::{
    Card, Section, Subject, key_label, key_names, rule_in_effect, rule_sentence, start_sentence, value_words,
    with_rules,
};
pub use events::event_json;
pub use family::{hindrance, narrate_slowly, score_details, score_sheet, score_story};
pub use kulami::draw_paving;
pub use picture::{Picture, draw};
pub use samourai::announcement;
pub use sowing::{Step as SowingStep, claim_sign, steps as sowing_steps};
pub use verdict::{judge, judge_after, refusals};

pub use crate::play::side_words as side;
pub use story::{narrate, outcome, score, status, summary};
pub use style::{Ink, Style};
pub use tables::moves_table;
pub use tree::{comment_words, history_table, lines_table};
