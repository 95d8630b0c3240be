//! A level's opinion of each move, and a hint with its reason.

use serde_json::{Map, Value as Json, json};

use super::{SearchResult, level_name, names, value_json, value_words};
use crate::games::{Kind, Outcome, Side};
use crate::play::{Match, Turn};
use crate::search::{Analysis, Level, Rated, Stop};
use crate::text::{Arg, Lang, Message, Result, msg};
use crate::view::{Style, side, summary};

pub struct Analysed {
    pub game: Match,
    pub level: Level,
    pub analysis: Analysis,
}

impl SearchResult for Analysed {
    fn draw(&self, style: &Style) -> Result<String> {
        const SHOWN_MOVES: usize = 16;
        const SHOWN_LINE: usize = 6;
        let Some(mv) = self.analysis.chosen else { return Ok(style.say(msg!("moves-none"))) };
        let row = |rated: &Rated| {
            let line = names(&rated.line).into_iter().skip(1).take(SHOWN_LINE).collect::<Vec<_>>().join(" ");
            vec![rated.mv.into(), value_words(self.game.kind(), rated.value).into(), line.into()]
        };
        let header = [msg!("column-move"), msg!("column-value"), msg!("column-line")].map(Arg::from);
        let hidden = self.analysis.moves.len().checked_sub(SHOWN_MOVES).filter(|&count| count > 0);
        let sentences = hidden.map(|count| msg!("analysis-more", count)).into_iter();
        let sentences = sentences.chain([msg!("analysis-choice", level = level_name(self.level), mv)]);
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
            json!({"move": self.analysis.chosen.map(|mv| mv.to_string()), "level": self.level.name(), "moves": moves}),
        )
    }

    fn stop(&self) -> Option<Stop> {
        self.analysis.stop
    }
}

/// The best rated move and why, from the events of the lines that the search expects.
pub fn hint(game: &Match, analysis: &Analysis) -> Result<Vec<Message>> {
    /// How far a child can follow.
    const HORIZON: usize = 5;
    let (kind, mover) = (game.kind(), game.board().turn());
    let turns_of = |rated: &Rated| game.turns(&rated.line[..rated.line.len().min(HORIZON)]);
    let Some((best, others)) = analysis.moves.split_first() else { return Ok(vec![msg!("moves-none")]) };
    let turns = turns_of(best)?;
    let Some(first) = turns.first() else { return Ok(Vec::new()) };
    let mut sentences = vec![msg!("hint", mv = best.mv, effect = summary(first))];
    if others.is_empty() {
        sentences.push(msg!("hint-only-move"));
        return Ok(sentences);
    }
    let other = side(kind, !mover);

    if let Some(at) = (1..turns.len()).find(|&at| turns[at].mover() == mover && turns[at].captured() > 0) {
        let between = names(&best.line[1..at]).join(" ");
        sentences.push(msg!(
            "hint-prepares",
            count = at - 1,
            between,
            mv = turns[at].mv,
            seeds = turns[at].captured()
        ));
    }
    let mut threat = None;
    for rated in others.iter().rev().take(8) {
        let line = turns_of(rated)?;
        if let Some(reply) =
            first_reply(&line, mover).filter(|reply| harm(reply) > first_reply(&turns, mover).map_or(0, harm))
        {
            threat = Some(msg!(
                "hint-avoids",
                mv = rated.mv,
                other = other.clone(),
                reply = reply.mv,
                effect = summary(reply)
            ));
            break;
        }
    }
    sentences.extend(threat);
    if kind != Kind::Sowing && first.after.ending().is_none() && first.after.turn() != mover {
        sentences.push(msg!(
            "hint-replies",
            other = other.clone(),
            count = game.on(first.after.clone())?.moves()?.len()
        ));
    }
    match best.value.proved().map(|proved| proved.outcome) {
        _ if first.after.ending().is_some() => {}
        Some(Outcome::Win(winner)) if winner == mover => sentences.push(msg!("hint-wins")),
        Some(Outcome::Win(_)) => sentences.push(msg!("hint-lost", other)),
        Some(Outcome::Draw) => sentences.push(msg!("hint-draws")),
        None if sentences.len() == 1 => {
            sentences.push(msg!("hint-long-run", value = value_words(kind, best.value)))
        }
        None => {}
    }
    Ok(sentences)
}

fn first_reply(turns: &[Turn], mover: Side) -> Option<&Turn> {
    turns.iter().find(|turn| turn.mover() != mover)
}

/// What a move takes; a win counts for more than any capture.
fn harm(turn: &Turn) -> u32 {
    let wins = turn.after.ending().is_some_and(|ending| ending.outcome == Outcome::Win(turn.mover()));
    if wins { u32::MAX } else { turn.captured() }
}
