//! A game's turning points.

use serde_json::{Value as Json, json};

use super::{SearchResult, line_words, names, value_json, value_words};
use crate::play::Match;
use crate::search::{Rated, Remark, Review, Stop};
use crate::text::{Lang, Message, Result, msg};
use crate::view::{Picture, Style, side};

pub struct Reviewed {
    pub game: Match,
    pub review: Review,
}

/// What was played from `before`, what was better, and whether that is proved. Nothing for a best move.
pub fn remark_sentences(before: &Match, remark: &Remark) -> Result<Vec<Message>> {
    const SHOWN: usize = 3;
    let Some(better) = &remark.better else { return Ok(Vec::new()) };
    let sentence = |id, rated: &Rated| {
        let line = line_words(before, &rated.line[..rated.line.len().min(SHOWN)])?;
        Ok(msg!(id, line, proved = remark.is_proved, value = value_words(before.kind(), rated.value)))
    };
    [
        sentence("review-played", &remark.played),
        sentence("review-better", better),
        Ok(msg!("review-certainty", proved = remark.is_proved)),
    ]
    .into_iter()
    .collect()
}

impl SearchResult for Reviewed {
    fn draw(&self, style: &Style) -> Result<String> {
        let mut parts = Vec::new();
        for (index, remark) in
            self.review.remarks.iter().enumerate().filter(|(_, remark)| remark.turning_point)
        {
            let before = self.game.rewound(index);
            let heading = msg!(
                "review-heading",
                number = self.game.move_number(index),
                side = side(before.kind(), remark.side),
                mv = remark.played.mv
            );
            let board = Picture::of(&before)?.draw_board(style);
            parts.push(format!(
                "{}\n{board}\n{}",
                style.heading(heading),
                style.say_all(remark_sentences(&before, remark)?)
            ));
        }
        parts.push(style.say(msg!(
            "review-summary",
            moves = self.review.remarks.len(),
            points = parts.len()
        )));
        Ok(parts.join("\n\n"))
    }

    fn json(&self, _: Lang) -> Result<Json> {
        let kind = self.game.kind();
        let object = |(index, remark): (usize, &Remark)| {
            let better = remark.better.as_ref();
            json!({
                "number": index + 1,
                "side": kind.side_name(remark.side),
                "move": remark.played.mv.to_string(),
                "value": value_json(kind, remark.played.value),
                "better": better.map(|rated| rated.mv.to_string()),
                "better_value": better.map(|rated| value_json(kind, rated.value)),
                "line": better.map(|rated| names(&rated.line)),
                "proved": remark.is_proved,
                "turning_point": remark.turning_point,
            })
        };
        Ok(self.review.remarks.iter().enumerate().map(object).collect())
    }

    fn stop(&self) -> Option<Stop> {
        self.review.stop
    }
}
