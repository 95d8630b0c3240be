//! What an answer key can say of the moves that were not chosen.

use super::{Criterion, Question};
use crate::search::{Figure, Goal};
use crate::text::{Message, Result, msg};
use crate::view::answers::line_words;

/// A grid game has dozens of moves.
const MOST_LISTED: usize = 7;

impl Question {
    /// For "the safest move": the reply to each move that gives something away, the right ones first.
    pub fn concessions(&self) -> Result<Vec<Message>> {
        if !matches!(self.goal, Some(Criterion::Searched(Goal::Safest))) {
            return Ok(Vec::new());
        }
        let (right, wrong): (Vec<_>, Vec<_>) = self.findings.iter().partition(|finding| finding.meets);
        let costly = right.iter().take(1).filter(|finding| finding.figure != Figure::Conceded(0));
        let mut sentences = Vec::new();
        for finding in
            costly.chain(wrong.iter().take(MOST_LISTED)).filter(|finding| !finding.reply.is_empty())
        {
            let mut after = self.game.clone();
            after.play(finding.mv)?;
            let line = line_words(&after, &finding.reply)?;
            sentences.push(msg!("print-concession", mv = finding.mv, right = finding.meets, line));
        }
        let count = wrong.len().saturating_sub(MOST_LISTED);
        sentences.extend((count > 0).then(|| msg!("print-more-concessions", count)));
        Ok(sentences)
    }
}
