//! A tournament: its players, its rounds and their results. Each round is drawn from those who are there and the games
//! that they have played, so children can come and go. No two children ever meet twice.

mod field;
mod length;
mod matching;
mod merge;
mod proposal;
pub mod round_robin;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod words;

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use self::field::Field;
pub use self::field::Pairing;
pub use self::length::GameLength;
pub use self::proposal::{Constraints, Proposal};
pub use self::standings::{Standing, TieBreak};
use super::{Id, Stamp, Subject};
use crate::games::{Outcome, Side};
use crate::text::{Result, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    RoundRobin,
    /// Several round robins, then maybe one between their winners.
    Pools,
    Swiss,
}

/// Its `stamp` is that of its players and its draw. Each result has its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    /// From 1, in the order in which the class's tournaments began.
    pub number: usize,
    pub game: Subject,
    pub format: Format,
    pub boards: usize,
    /// As many as were foreseen. Only the Swiss system stops there.
    pub planned_rounds: usize,
    pub has_final: bool,
    /// From the youngest. Children of different groups never meet.
    pub groups: Vec<Group>,
    /// In an order that was drawn by lot, then the latecomers.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// Whether the leader has ended it before its last round.
    pub is_closed: bool,
    stamp: Stamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// The youngest and the oldest, where children are grouped by age.
    pub ages: Option<[u8; 2]>,
    pub pools: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub child: Id,
    pub group: usize,
    pub pool: usize,
    pub is_present: bool,
    /// Whether they came late, or were away for a while.
    pub has_missed: bool,
    pub is_finalist: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub games: Vec<Game>,
    /// In the Swiss system, those who have no opponent. It counts as a win.
    pub byes: Vec<Id>,
}

/// Its players identify it, since they meet only once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// The first one moves first.
    pub players: [Id; 2],
    /// From 0. Past the last board, it goes round them again, for the games that wait for one to be free.
    pub slot: usize,
    pub verdict: Option<Verdict>,
    /// When its result was last given or taken back; the earliest of all until then.
    stamp: Stamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    First,
    Draw,
    Second,
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Win(Side::First) => Verdict::First,
            Outcome::Draw => Verdict::Draw,
            Outcome::Win(Side::Second) => Verdict::Second,
        }
    }
}

impl Verdict {
    const WIN: usize = 2;

    pub fn points(self) -> [usize; 2] {
        match self {
            Verdict::First => [Verdict::WIN, 0],
            Verdict::Draw => [Verdict::WIN / 2; 2],
            Verdict::Second => [0, Verdict::WIN],
        }
    }
}

/// A part of the tournament that has standings of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section {
    pub group: usize,
    /// `None` for the group's final.
    pub pool: Option<usize>,
}

impl Round {
    pub fn is_complete(&self) -> bool {
        self.games.iter().all(|game| game.verdict.is_some())
    }

    fn seats(&self, child: Id) -> bool {
        self.games.iter().any(|game| game.players.contains(&child))
    }
}

impl Tournament {
    /// Whether what a file gave can be worked with.
    pub(super) fn is_sound(&self) -> bool {
        let children: BTreeSet<Id> = self.entrants.iter().map(|entrant| entrant.child).collect();
        let is_placed = |entrant: &Entrant| {
            self.groups.get(entrant.group).is_some_and(|group| entrant.pool < group.pools)
        };
        let is_between_entrants = |Game { players, .. }: &Game| {
            players[0] != players[1] && players.iter().all(|child| children.contains(child))
        };
        self.boards > 0
            && !self.rounds.is_empty()
            && children.len() == self.entrants.len()
            && self.groups.iter().all(|group| (1..=children.len()).contains(&group.pools))
            && self.entrants.iter().all(is_placed)
            && self.rounds.iter().flat_map(|round| &round.games).all(is_between_entrants)
    }

    /// Each group's final if it has begun, then its pools.
    fn fields(&self) -> Vec<Field<'_>> {
        let field = |section: Section| {
            let is_member = |entrant: &&Entrant| {
                entrant.group == section.group
                    && section.pool.map_or(entrant.is_finalist, |pool| entrant.pool == pool)
            };
            let members: Vec<&Entrant> = self.entrants.iter().filter(is_member).collect();
            (!members.is_empty()).then(|| Field::new(section, self.format, members, &self.rounds))
        };
        let sections = self.groups.iter().enumerate().flat_map(|(group, &Group { pools, .. })| {
            [None].into_iter().chain((0..pools).map(Some)).map(move |pool| Section { group, pool })
        });
        sections.filter_map(field).collect()
    }

    /// The finals once they have begun, and the pools until then.
    fn open_fields(&self) -> Vec<Field<'_>> {
        let is_in_final = self.is_in_final();
        self.fields().into_iter().filter(|field| field.section.pool.is_none() == is_in_final).collect()
    }

    pub fn is_in_final(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.is_finalist)
    }

    /// The standings of each section, among the children who are `listed`.
    pub fn standings(&self, listed: impl Fn(Id) -> bool) -> Vec<(Section, Vec<Standing>)> {
        self.fields().iter().map(|field| (field.section, field.standings(&listed))).collect()
    }

    /// The best player left in each pool, in the groups where that makes two at least.
    fn qualifiers(&self) -> Vec<Id> {
        if !self.has_final || self.is_in_final() {
            return Vec::new();
        }
        let best = |(section, table): (Section, Vec<Standing>)| {
            Some((section.group, table.into_iter().find(|standing| standing.is_present)?.child))
        };
        let winners: Vec<(usize, Id)> = self.standings(|_| true).into_iter().filter_map(best).collect();
        let finals = winners.chunk_by(|one, other| one.0 == other.0).filter(|group| group.len() > 1);
        finals.flatten().map(|&(_, child)| child).collect()
    }

    /// Whether any game could still be played, planned or not.
    pub fn has_games_left(&self) -> bool {
        self.open_fields().iter().any(Field::has_games_left) || !self.qualifiers().is_empty()
    }

    pub fn is_round_complete(&self) -> bool {
        self.rounds.last().is_none_or(Round::is_complete)
    }

    pub fn is_over(&self) -> bool {
        let is_as_long_as_planned = self.format == Format::Swiss && self.rounds.len() >= self.planned_rounds;
        self.is_closed || (self.is_round_complete() && (is_as_long_as_planned || !self.has_games_left()))
    }

    /// Those who are there and have no game in a round. For an earlier round, only those with a bye are known.
    pub fn resting(&self, index: usize) -> Vec<Id> {
        let Some(round) = self.rounds.get(index) else { return Vec::new() };
        let is_resting = |entrant: &&Entrant| {
            entrant.is_present
                && entrant.is_finalist == self.is_in_final()
                && !round.seats(entrant.child)
                && !round.byes.contains(&entrant.child)
        };
        let entrants = if index + 1 == self.rounds.len() { &self.entrants[..] } else { &[] };
        entrants.iter().filter(is_resting).map(|entrant| entrant.child).collect()
    }

    pub fn draw_round(&mut self, stamp: Stamp) -> Result<()> {
        if !self.is_round_complete() {
            return Err(msg!("tournament-results-missing").into());
        }
        if !self.open_fields().iter().any(Field::has_games_left) {
            let qualifiers = self.qualifiers();
            if qualifiers.is_empty() {
                return Err(msg!("tournament-all-met").into());
            }
            self.entrants
                .iter_mut()
                .for_each(|entrant| entrant.is_finalist = qualifiers.contains(&entrant.child));
        }
        self.rounds.push(Round::default());
        self.seat_idle_players();
        self.give_byes(&self.resting(self.rounds.len() - 1));
        (self.is_closed, self.stamp) = (false, stamp);
        Ok(())
    }

    fn give_byes(&mut self, children: &[Id]) {
        if let Some(round) = self.rounds.last_mut().filter(|_| self.format == Format::Swiss) {
            round.byes.extend(children.iter().filter(|&&child| !round.seats(child)).collect::<Vec<_>>());
        }
    }

    /// Adds to the last round the games that those without one can play. When boards are short, a round robin gives each
    /// to the pool that has the most rounds to go, and in the Swiss system games wait for one.
    fn seat_idle_players(&mut self) {
        let Some(round) = self.rounds.last() else { return };
        let busy: BTreeSet<Id> = round.games.iter().flat_map(|game| game.players).collect();
        let queue = |field: &Field| {
            let idle: Vec<bool> =
                field.players.iter().map(|player| !busy.contains(&player.entrant.child)).collect();
            let (games, left) = match self.format {
                Format::Swiss => (swiss::next_games(field, &idle), 0),
                _ => (round_robin::next_games(field, &idle), round_robin::waiting(field).len()),
            };
            let children =
                games.into_iter().map(|game| game.map(|player| field.players[player].entrant.child));
            Queue { games: children.collect(), left, at_once: (field.len() / 2).max(1) }
        };
        let mut queues: Vec<Queue> = self.open_fields().iter().map(queue).collect();
        let room = if self.format == Format::Swiss {
            usize::MAX
        } else {
            self.boards.saturating_sub(round.games.len())
        };
        let mut chosen: Vec<(usize, [Id; 2])> =
            std::iter::from_fn(|| Queue::most_pressing(&mut queues)).take(room).collect();
        // A pool's games are on neighbouring boards.
        chosen.sort_by_key(|&(queue, _)| queue);

        let Some(round) = self.rounds.last_mut() else { return };
        let taken: BTreeSet<usize> = round.games.iter().map(|game| game.slot).collect();
        for ((_, players), slot) in chosen.into_iter().zip((0..).filter(|slot| !taken.contains(slot))) {
            round.byes.retain(|child| !players.contains(child));
            round.games.push(Game { players, slot, verdict: None, stamp: Stamp::default() });
        }
        round.games.sort_by_key(|game| game.slot);
    }

    /// Gives or corrects a result, in any round; the rounds that were drawn since stay. Only in the last round can a
    /// result be taken back altogether.
    pub fn record(&mut self, players: [Id; 2], verdict: Option<Verdict>, stamp: Stamp) -> Result<()> {
        let first = if verdict.is_some() { 0 } else { self.rounds.len().saturating_sub(1) };
        let mut games = self.rounds[first..].iter_mut().flat_map(|round| &mut round.games);
        let game = games.find(|game| game.players == players).ok_or_else(|| msg!("tournament-no-game"))?;
        (game.verdict, game.stamp) = (verdict, stamp);
        Ok(())
    }

    /// Whether the last round can be taken back: it is not the first, and has no result.
    pub fn can_take_back(&self) -> bool {
        matches!(&self.rounds[..], [_, .., last] if last.games.iter().all(|game| game.verdict.is_none()))
    }

    pub fn take_back_round(&mut self, stamp: Stamp) {
        if !self.can_take_back() {
            return;
        }
        self.rounds.pop();
        let is_unplayed = |field: &Field| field.players.iter().all(|player| player.games.is_empty());
        if self.is_in_final() && self.open_fields().iter().all(is_unplayed) {
            self.entrants.iter_mut().for_each(|entrant| entrant.is_finalist = false);
        }
        self.stamp = stamp;
    }

    /// Ends it where it stands, or lets it go on.
    pub fn close(&mut self, is_closed: bool, stamp: Stamp) {
        (self.is_closed, self.stamp) = (is_closed, stamp);
    }

    /// A latecomer joins the smallest pool of their age. They, or a child who comes back, play at once if somebody is free.
    pub fn arrive(&mut self, child: Id, age: Option<u8>, stamp: Stamp) -> Result<()> {
        let is_in_final = self.is_in_final();
        match self.entrants.iter_mut().find(|entrant| entrant.child == child) {
            Some(entrant) if entrant.is_present => return Ok(()),
            Some(entrant) if entrant.is_finalist == is_in_final => entrant.is_present = true,
            None if !is_in_final => {
                let (group, pool) = proposal::place_for(age, &self.groups, &self.entrants);
                self.entrants.push(Entrant {
                    child,
                    group,
                    pool,
                    is_present: true,
                    has_missed: true,
                    is_finalist: false,
                });
            }
            _ => return Err(msg!("tournament-too-late").into()),
        }
        if !self.is_closed
            && self.rounds.last().is_some_and(|round| round.games.is_empty() || !round.is_complete())
        {
            self.seat_idle_players();
        }
        self.stamp = stamp;
        Ok(())
    }

    /// Their results stand. A game of theirs that has none is dropped, and their opponent gets another if somebody is free.
    pub fn leave(&mut self, child: Id, stamp: Stamp) {
        let Some(entrant) = self.entrants.iter_mut().find(|entrant| entrant.child == child) else { return };
        (entrant.is_present, entrant.has_missed, self.stamp) = (false, true, stamp);
        let Some(round) = self.rounds.last_mut().filter(|round| !round.is_complete()) else { return };
        round.byes.retain(|&other| other != child);
        let is_dropped = |game: &mut Game| game.verdict.is_none() && game.players.contains(&child);
        let dropped: Vec<Id> = round.games.extract_if(.., is_dropped).flat_map(|game| game.players).collect();
        if !self.is_closed && !dropped.is_empty() {
            self.seat_idle_players();
            let resting = self.resting(self.rounds.len() - 1);
            self.give_byes(
                &dropped.into_iter().filter(|opponent| resting.contains(opponent)).collect::<Vec<_>>(),
            );
        }
    }
}

/// The games that one field could start now.
struct Queue {
    games: VecDeque<[Id; 2]>,
    /// How many games it has yet to play, and how many it can play at once.
    left: usize,
    at_once: usize,
}

impl Queue {
    /// The next game of the field that needs the most rounds, and that field's index.
    fn most_pressing(queues: &mut [Queue]) -> Option<(usize, [Id; 2])> {
        let ready = queues.iter_mut().enumerate().filter(|(_, queue)| !queue.games.is_empty());
        let (index, queue) = ready
            .rev()
            .max_by(|(_, one), (_, other)| (one.left * other.at_once).cmp(&(other.left * one.at_once)))?;
        queue.left = queue.left.saturating_sub(1);
        Some((index, queue.games.pop_front()?))
    }
}
