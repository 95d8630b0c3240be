//! Whole games played by the computer, alone or by the thousand.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::RngExt;
use rayon::prelude::*;

use super::enforced::Enforced;
use super::evaluation::{Evaluator, Searchable};
use super::level::{Level, choose};
use super::limits::{Limits, Progress};
use super::mover::Mover;
use super::path::Path;
use super::random_game::{LONGEST_GAME, Pace, Played, RandomGames, below};
use super::work::{Halt, MILLISECOND, Work};
use crate::games::{Dice, Ending, Move, MoveOf, MovesOf, Position, PositionOf, RuleSet, Seed};
use crate::text::{Problem, msg};

/// Random games are so short that a thread takes this many at a time.
const RANDOM_BATCH: u64 = 1024;

/// A game in the playing, which can be taken back to its start.
pub(super) struct Playout<'a, G: Searchable> {
    pub game: &'a G,
    pub limits: &'a Limits,
    /// The positions given as the past, then those played.
    pub path: Path<G>,
    pub moves: Vec<MoveOf<G>>,
    /// The rules that the events of the moves have shown.
    rules: RuleSet,
    /// Of every game since this value was made.
    pub spent: Work,
    cost: Work,
    next_check: Work,
    tuned: Option<RandomGames<'a, PositionOf<G>>>,
    _enforced: Enforced,
}

impl<'a, G: Searchable> Playout<'a, G> {
    pub fn new(game: &'a G, past: &[PositionOf<G>], limits: &'a Limits) -> Self {
        let (path, moves, cost) = (Path::new(game, past), Vec::new(), game.cost());
        let pace = Pace { limits, moves: (game.check_period(MILLISECOND) / cost).max(1) as usize };
        let tuned = G::Family::tuned_games(game, past, pace);
        Playout {
            game,
            limits,
            path,
            moves,
            rules: RuleSet::NONE,
            spent: 0,
            cost,
            next_check: 0,
            tuned,
            _enforced: limits.enforce(),
        }
    }

    /// The same, without the tuned player of random games.
    #[cfg(test)]
    pub fn untuned(self) -> Self {
        Playout { tuned: None, ..self }
    }

    pub fn restart(&mut self) {
        self.path.truncate(self.path.len() - self.moves.len());
        self.moves.clear();
        self.rules = RuleSet::NONE;
    }

    #[inline]
    pub fn position(&self) -> &PositionOf<G> {
        &self.path[self.path.len() - 1]
    }

    pub fn ending(&self) -> Option<Ending> {
        self.position().ending()
    }

    /// Whether the game is neither over nor given up.
    #[inline]
    pub fn goes_on(&self) -> bool {
        self.ending().is_none() && self.moves.len() < LONGEST_GAME
    }

    #[inline]
    pub fn legal(&self) -> Result<MovesOf<G>, Halt> {
        self.game.legal(self.position()).map_err(Halt::failed)
    }

    /// A level's choice among the `legal` moves, of which there is one at least.
    #[inline]
    pub fn ask(&mut self, level: Level, legal: &mut [MoveOf<G>], dice: &mut Dice) -> Result<MoveOf<G>, Halt> {
        if level == Level::Random {
            return Ok(legal[below(legal.len(), dice)]);
        }
        // A game reports the games done, and not the positions of each search.
        let quiet = self.limits.quiet();
        let (mv, work) = choose(self.game, &mut self.path, legal, level, dice, &quiet)?;
        self.spent += work;
        Ok(mv)
    }

    /// The same for any player.
    #[inline]
    pub fn ask_mover(
        &mut self,
        mover: &mut Mover,
        legal: &mut [MoveOf<G>],
        dice: &mut Dice,
    ) -> Result<MoveOf<G>, Halt> {
        let choose = match mover {
            Mover::Level(level) => return self.ask(*level, legal, dice),
            Mover::Custom(_, choose) => choose,
        };
        self.limits.check()?;
        // A player that was only stopped in mid-thought has not failed.
        let fault = |problem| match self.limits.check() {
            Err(stop) if problem == Problem::from(stop) => Halt::Stopped(stop),
            _ => Halt::Fault(self.position().turn(), problem),
        };
        let moves: Vec<Move> = self.moves.iter().map(|&mv| mv.into()).collect();
        let mv = choose(&moves, Seed(dice.random())).map_err(fault)?;
        let typed = MoveOf::<G>::try_from(mv).ok().filter(|mv| legal.contains(mv));
        typed.ok_or_else(|| fault(msg!("player-illegal", mv).into()))
    }

    /// Counts the work of that many moves, and keeps to the limits.
    #[inline]
    fn charge(&mut self, moves: usize) -> Result<(), Halt> {
        self.spent += moves as Work * self.cost;
        if self.spent > self.next_check {
            self.next_check = self.spent + self.game.check_period(MILLISECOND);
            self.limits.check()?;
        }
        Ok(())
    }

    #[inline]
    pub fn play(&mut self, mv: MoveOf<G>) -> Result<(), Halt> {
        self.charge(1)?;
        let mut rules = self.rules;
        let after = self.path.play(
            self.game,
            #[inline(always)]
            |position, past| {
                rules = self.rules;
                self.game.play(position, mv, past, &mut |event| rules |= RuleSet::of_event(event))
            },
        );
        self.path.push(after.map_err(Halt::failed)?);
        self.moves.push(mv);
        self.rules = rules;
        Ok(())
    }

    /// Plays the move of a level.
    pub fn step(&mut self, level: Level, dice: &mut Dice) -> Result<(), Halt> {
        let mv = self.ask(level, &mut self.legal()?, dice)?;
        self.play(mv)
    }

    /// Plays a whole game from the start, between the players of the two sides.
    pub fn play_game(
        &mut self,
        players: &mut [Mover; 2],
        dice: &mut Dice,
    ) -> Result<Played<PositionOf<G>>, Halt> {
        if let Some(play) = self.tuned.as_mut().filter(|_| are_random(players)) {
            let played = play(dice)?;
            return self.charge(played.moves).map(|()| played);
        }
        self.charge(1)?;
        while self.goes_on() {
            let mut legal = self.legal()?;
            self.rules |= self.game.restrictions(self.position(), &legal).map_err(Halt::failed)?;
            let mv = self.ask_mover(&mut players[self.position().turn()], &mut legal, dice)?;
            self.play(mv)?;
        }
        Ok(Played { end: *self.position(), moves: self.moves.len(), rules: self.rules })
    }
}

/// What a series of games adds up to. The order in which they are added must not matter.
pub(super) trait Total: Default + Send {
    fn absorb(&mut self, other: Self);
}

pub(super) fn are_random(players: &[Mover; 2]) -> bool {
    matches!(players, [Mover::Level(Level::Random), Mover::Level(Level::Random)])
}

/// Games that all start from the last of `past`.
pub(super) struct Series<'a, G: Searchable> {
    pub game: &'a G,
    pub past: &'a [PositionOf<G>],
    pub limits: &'a Limits,
}

impl<G: Searchable> Series<'_, G> {
    /// Plays the games that have these `numbers`: on all threads between levels, and otherwise in order on this one.
    /// Of several halts it gives that of the earliest game, so that the threads do not change an error.
    pub fn play<T: Total>(
        &self,
        players: &mut [Mover; 2],
        numbers: Range<u64>,
        play: impl Fn(&mut Playout<G>, &mut [Mover; 2], u64, &mut T) -> Result<(), Halt> + Sync,
    ) -> (T, Option<Halt>) {
        let batch = if are_random(players) { RANDOM_BATCH } else { 1 };
        let (done, halted_at) = (AtomicU64::new(numbers.start), AtomicU64::new(u64::MAX));
        let play_batch = |players: &mut [Mover; 2], first: u64| {
            let (mut playout, mut total) = (Playout::new(self.game, self.past, self.limits), T::default());
            let games = first..numbers.end.min(first.saturating_add(batch));
            let count = games.end - games.start;
            for number in games {
                playout.restart();
                if let Err(halt) = play(&mut playout, players, number, &mut total) {
                    halted_at.fetch_min(number, Ordering::Relaxed);
                    return (total, Some((number, halt)));
                }
            }
            let done = done.fetch_add(count, Ordering::Relaxed) + count;
            self.limits.report(Progress::Games { done, total: numbers.end });
            (total, None)
        };
        let nothing = || (T::default(), None);
        let merge = |(mut total, halt): (T, Option<(u64, Halt)>), (other, other_halt)| {
            total.absorb(other);
            (total, halt.into_iter().chain(other_halt).min_by_key(|&(number, _)| number))
        };
        let firsts = std::iter::successors(Some(numbers.start), |first| first.checked_add(batch))
            .take_while(|&first| first < numbers.end.min(halted_at.load(Ordering::Relaxed)));
        let (total, halt) = match *players {
            [Mover::Level(one), Mover::Level(other)] => firsts
                .par_bridge()
                .map(|first| play_batch(&mut [one, other].map(Mover::Level), first))
                .reduce(nothing, merge),
            _ => firsts.map(|first| play_batch(players, first)).fold(nothing(), merge),
        };
        (total, halt.map(|(_, halt)| halt))
    }
}
