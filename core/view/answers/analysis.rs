//! A player's move, and the value of each.

use serde_json::{Map, Value as Json, json};

use super::{SearchResult, level_name, names, own_value_words, value_json};
use crate::play::Match;
use crate::search::{Analysis, PlayerName, Rated, Stop};
use crate::text::{Arg, Lang, Result, msg};
use crate::view::{Style, side};

pub struct Analysed {
    pub game: Match,
    pub player: PlayerName,
    pub analysis: Analysis,
}

impl SearchResult for Analysed {
    fn draw(&self, style: &Style) -> Result<String> {
        const SHOWN_MOVES: usize = 16;
        const SHOWN_LINE: usize = 6;
        let Some(mv) = self.analysis.chosen else { return Ok(style.say(msg!("moves-none"))) };
        let mover = self.game.board().turn();
        let row = |rated: &Rated| {
            let line = names(&rated.line).into_iter().skip(1).take(SHOWN_LINE).collect::<Vec<_>>().join(" ");
            vec![rated.mv.into(), own_value_words(mover, rated.value).into(), line.into()]
        };
        let header = [
            msg!("column-move"),
            msg!("column-value-for", side = side(self.game.kind(), mover)),
            msg!("column-line"),
        ]
        .map(Arg::from);
        let hidden = self.analysis.moves.len().checked_sub(SHOWN_MOVES).filter(|&count| count > 0);
        let sentences = hidden.map(|count| msg!("analysis-more", count)).into_iter();
        let sentences = sentences.chain([match &self.player {
            PlayerName::Level(level) => msg!("analysis-choice", level = level_name(*level), mv),
            PlayerName::Custom(name) => msg!("analysis-own-choice", name, mv),
        }]);
        Ok(format!(
            "{}\n{}",
            style.table(header, self.analysis.moves.iter().take(SHOWN_MOVES).map(row)),
            style.say_all(sentences)
        ))
    }

    fn json(&self, _: Lang) -> Result<Json> {
        let entry = |rated: &Rated| {
            let mut value = value_json(self.game.kind(), rated.value);
            value["line"] = json!(names(&rated.line));
            (rated.mv.to_string(), value)
        };
        let moves: Map<String, Json> = self.analysis.moves.iter().map(entry).collect();
        Ok(
            json!({"move": self.analysis.chosen.map(|mv| mv.to_string()), "level": self.player.as_str(), "moves": moves}),
        )
    }

    fn stop(&self) -> Option<Stop> {
        self.analysis.stop
    }
}
