//! What the engine sees in a wrong answer: the count along the pits, the rule that refuses, the reply that punishes.

use super::answer::Answer;
use super::question::rows_as_seen;
use super::{Criterion, Expected, Question};
use crate::games::sowing::{Event, Miss, Taken, Way};
use crate::games::{Board, Move, Place, Score, Side};
use crate::play::Turn;
use crate::search::{self, Figure};
use crate::text::{Arg, Message, Result, msg};
use crate::view::answers::line_words;
use crate::view::{self, narrate, summary};

impl Question {
    pub(super) fn feedback(&self, given: &Answer) -> Result<Vec<Message>> {
        Ok(match (&self.expected, given, &self.turn) {
            (Expected::Landing(_), _, Some(turn)) => count_along(turn),
            (Expected::Harvest(_), _, Some(turn)) => after_sowing(turn),
            (Expected::Board(right), Answer::Rows(given), Some(turn)) => misplaced_seeds(turn, right, given),
            (Expected::Legal(right), Answer::Moves(given), _) => self.miscounted_moves(right, given)?,
            (Expected::Score(right), Answer::Score(given), _) => vec![self.miscounted_score(*right, *given)],
            (Expected::Move(_), Answer::Move(mv), _) => self.shortfall(*mv)?,
            _ => Vec::new(),
        })
    }

    /// The moves that show why an answer is wrong: the one asked about, or the one given and its reply.
    pub(super) fn consequence(&self, given: &Answer) -> Result<Vec<Turn>> {
        let Answer::Move(mv) = *given else { return Ok(Vec::from_iter(self.turn.clone())) };
        self.game.turns(&[&[mv], self.reply(mv)].concat())
    }

    pub(super) fn refused(&self, given: &Answer) -> Result<Vec<Move>> {
        let moves = match given {
            Answer::Move(mv) => std::slice::from_ref(mv),
            Answer::Moves(moves) => moves,
            _ => &[],
        };
        let legal = self.game.moves()?;
        Ok(moves.iter().copied().filter(|mv| !legal.contains(mv)).collect())
    }

    /// The first moves of the line that punishes a move, where search found one that matters.
    fn reply(&self, mv: Move) -> &[Move] {
        const SHOWN_REPLIES: usize = 3;
        let is_immediate = matches!(self.goal, Some(Criterion::Searched(search::Goal::WinIn(1))));
        let finding = self.findings.iter().find(|finding| finding.mv == mv && !is_immediate);
        finding.map_or(&[], |finding| &finding.reply[..finding.reply.len().min(SHOWN_REPLIES)])
    }

    /// What bears the right answer out.
    pub fn confirmation(&self) -> Result<Vec<Message>> {
        let (Expected::Legal(_), Board::Sowing(game, position)) = (&self.expected, self.game.board()) else {
            return Ok(self.turn.as_ref().map(narrate).unwrap_or_default());
        };
        view::refusals(
            &self.game,
            &game
                .moves_of(position.filled(game.row(position.turn)))
                .iter()
                .map(Move::from)
                .collect::<Vec<_>>(),
        )
    }

    fn refusal(&self, mv: Move) -> Result<Option<Message>> {
        let verdict = view::judge(&self.game, mv)?;
        // The refusal alone: the list of legal moves that follows it would be the answer.
        Ok(verdict.reason.and(verdict.sentences.into_iter().next()))
    }

    fn miscounted_moves(&self, right: &[Move], given: &[Move]) -> Result<Vec<Message>> {
        const MOST_EXPLAINED: usize = 3;
        let refused: Vec<Move> = given.iter().copied().filter(|mv| !right.contains(mv)).collect();
        let mut sentences = view::refusals(&self.game, &refused)?;
        sentences.truncate(MOST_EXPLAINED);
        let count = right.iter().filter(|mv| !given.contains(mv)).count();
        sentences.extend((count > 0).then(|| msg!("wrong-missing-moves", count)));
        Ok(sentences)
    }

    fn miscounted_score(&self, right: Score, given: Score) -> Message {
        let kind = self.game.kind();
        if [given[1], given[0]] == right {
            return msg!("wrong-score-order", first = view::side(kind, Side::First));
        }
        let who = if given[0] == right[0] { Side::Second } else { Side::First };
        let side = view::side(kind, who);
        let board = self.game.board();
        let Board::Kulami(game, position) = board else {
            return msg!("wrong-score-store", side, bonus = right[who] - board.score().unwrap_or(right)[who]);
        };
        let sizes: Vec<u32> = game.held_tiles(&position, who).map(|tile| tile.holes.len()).collect();
        let bonus = right[who] - sizes.iter().sum::<u32>() as i32;
        msg!("wrong-score-tiles", side, count = sizes.len(), sizes = Arg::all(sizes), bonus)
    }

    /// Why a move does not meet the goal.
    fn shortfall(&self, mv: Move) -> Result<Vec<Message>> {
        if let Some(refusal) = self.refusal(mv)? {
            return Ok(vec![refusal]);
        }
        let mut after = self.game.clone();
        let turn = after.play(mv)?;
        let mut sentences = vec![msg!("wrong-move", mv, effect = summary(&turn))];
        let moves_to_win = if let Some(Criterion::Searched(search::Goal::WinIn(moves))) = self.goal {
            Some(moves)
        } else {
            None
        };
        let finding = self.findings.iter().find(|finding| finding.mv == mv);
        if let reply @ [_, ..] = self.reply(mv) {
            sentences.push(msg!("wrong-reply", line = line_words(&after, reply)?));
        }
        sentences.push(match finding.map(|finding| finding.figure) {
            Some(Figure::Captured(gain)) => {
                msg!("wrong-captures-less", gain, family = self.game.kind().name())
            }
            Some(Figure::PlaysAgain(_)) => msg!("wrong-no-extra-turn"),
            Some(Figure::Conceded(_)) => msg!("wrong-gives-more"),
            Some(Figure::Value(_)) => msg!("wrong-not-best"),
            Some(Figure::WinsIn(_)) => msg!("wrong-no-win", moves = moves_to_win.unwrap_or(1)),
            None => msg!("wrong-goal"),
        });
        Ok(sentences)
    }
}

/// Counts the last handful aloud, and leaves its last seed to the learner.
fn count_along(turn: &Turn) -> Vec<Message> {
    let events = turn.sowing_events();
    if events.contains(&Event::Scripted) {
        return vec![msg!("wrong-scripted")];
    }
    let lifted = events.iter().enumerate().filter_map(|(at, event)| match *event {
        Event::Lift { pit, seeds } | Event::Relay { pit, seeds } => Some((at, pit, seeds)),
        _ => None,
    });
    let lifted: Vec<_> = lifted.collect();
    let Some(&(at, pit, seeds)) = lifted.last() else { return Vec::new() };
    let mut sentences = Vec::from_iter((lifted.len() > 1).then(|| {
        msg!("wrong-relays", count = lifted.len() - 1, pits = Arg::all(lifted[1..].iter().map(|lift| lift.1)))
    }));
    let dropped = events[at..].iter().filter_map(|event| event.drop_place());
    let counted = dropped.take(usize::from(seeds) - 1).zip(1_u32..).map(|(place, number)| match place {
        Place::Pit(pit) => msg!("count-pit", number, pit),
        _ => msg!("count-store", number),
    });
    let held = match &turn.before {
        Board::Sowing(_, position) if lifted.len() == 1 => position[pit],
        _ => seeds,
    };
    sentences.push(msg!(
        "wrong-count-along",
        pit,
        seeds,
        held,
        one_stays = held > seeds,
        counted = Arg::commas(counted)
    ));
    sentences.extend(events[at..].iter().find_map(|event| match *event {
        Event::Skip(pit) => Some(msg!("sow-skip", pit)),
        Event::Nda { rest } => Some(msg!("slow-nda", rest, banks = events[at..].contains(&Event::NdaBanked))),
        _ => None,
    }));
    let banks = events.iter().any(|event| matches!(event, Event::NdaBanked | Event::LoneSeedBanked));
    sentences.push(msg!("wrong-last-seed", banks));
    sentences
}

/// The pits that matter to the capture, as they stand once the seeds are sown.
fn after_sowing(turn: &Turn) -> Vec<Message> {
    let (Board::Sowing(game, mut position), events) = (turn.before.clone(), turn.sowing_events()) else {
        return Vec::new();
    };
    // Counting the last pits cannot show what was captured on the way, or why a capture is void.
    let needs_the_story = |event: &Event| {
        matches!(
            event,
            Event::Capture { taken: Taken::InPassing | Taken::Hand, .. }
                | Event::Yield { .. }
                | Event::Void { .. }
        )
    };
    if events.iter().any(needs_the_story) {
        return narrate(turn);
    }
    let way = if let Move::Sowing(mv) = turn.mv { mv.way() } else { Way::Usual };
    let is_capture = |event: &&Event| matches!(event, Event::Capture { .. });
    let sowing = events.iter().take_while(|event| {
        !is_capture(event) && !matches!(event, Event::Leftovers { .. } | Event::RoundOver { .. })
    });
    sowing.for_each(|event| event.apply(&mut position, turn.mover()));
    let Some(Place::Pit(last)) = Event::landing(&events, turn.mover()) else { return count_along(turn) };
    let mut pits = vec![last];
    for event in &events {
        match *event {
            Event::Capture { pit, taken: Taken::Count, .. } => {
                // In a chain, the pit that stops it matters as much as those that it takes.
                let before = Some(game.following(&position, pit, way.back()))
                    .filter(|before| game.rules().capture_chain && before.side() == pit.side());
                pits.extend([pit].into_iter().chain(before));
            }
            Event::Capture { pit, .. } => pits.push(pit),
            Event::Miss { miss: Miss::EmptyOpposite, .. } => pits.push(game.opposite(last)),
            Event::Miss { miss: Miss::EmptyBeyond | Miss::OwnBeyond, .. } => {
                let gap = game.following(&position, last, way);
                pits.extend([gap, game.following(&position, gap, way)]);
            }
            _ => {}
        }
    }
    pits.dedup();
    let pits = pits.into_iter().map(|pit| msg!("count-holds", pit, seeds = position[pit]));
    vec![msg!("wrong-harvest", pit = last, pits = Arg::all(pits))]
}

fn misplaced_seeds(turn: &Turn, right: &[Vec<u32>; 2], given: &[Vec<u32>; 2]) -> Vec<Message> {
    let Board::Sowing(game, _) = &turn.before else { return Vec::new() };
    let backwards = |row: usize| given[row] != right[row] && given[row].iter().rev().eq(&right[row]);
    if backwards(0) || backwards(1) {
        return vec![msg!("wrong-row-backwards")];
    }
    let pits = [Side::Second, Side::First].map(|side| game.as_seen(side)).concat();
    let (before, right, given) = (rows_as_seen(&turn.before).concat(), right.concat(), given.concat());
    let wrong: Vec<usize> = (0..pits.len()).filter(|&at| right[at] != given[at]).collect();
    let listed = Arg::all(wrong.iter().map(|&at| msg!("count-had", pit = pits[at], seeds = before[at])));
    narrate(turn)
        .into_iter()
        .take(1)
        .chain([msg!("wrong-pits", count = wrong.len(), pits = listed)])
        .collect()
}
