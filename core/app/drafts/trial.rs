//! Moves that are tried on a draft's board.

use serde::{Deserialize, Serialize};

use crate::play::Match;
use crate::text::Result;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum TrialRequest {
    Play(String),
    Undo,
    Restart,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Trial(Vec<String>);

impl Trial {
    /// The game after these moves, as far as they can be played.
    pub fn on(&self, mut game: Match) -> Match {
        for text in &self.0 {
            if game.read_exact_move(text).and_then(|mv| game.play(mv)).is_err() {
                break;
            }
        }
        game
    }

    pub fn handle(&mut self, request: &TrialRequest, start: Match) -> Result<()> {
        let mut game = self.on(start);
        match request {
            TrialRequest::Play(text) => drop(game.play(game.read_exact_move(text)?)?),
            TrialRequest::Undo => drop(game.undo()),
            TrialRequest::Restart => game.rewind(0),
        }
        self.0 = game.history().iter().map(ToString::to_string).collect();
        Ok(())
    }
}
