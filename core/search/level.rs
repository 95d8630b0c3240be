//! The computer's levels, and what each makes of a position.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::alphabeta::{Candidate, Sight, rate_moves};
use super::insight::{POINT, Searchable};
use super::value::{Value, sign};
use super::walk::{Halt, MILLISECOND, Walk, Work};
use super::{Limits, Stop};
use crate::games::keys::words;
use crate::games::{Dice, Family, Move, MoveOf, Position, PositionOf, Seed};
use crate::text::Result;

words! {
    /// How well the computer plays. Each is bounded by work, never by the clock.
    pub enum Level {
        Random = "random",
        /// Looks one move ahead, and often plays without looking.
        Beginner = "beginner",
        /// Looks two to five moves ahead, and misjudges a little. It varies so that statistics show the game, and
        /// not the habits of one search.
        Club = "club",
        /// Thinks for about a second.
        Expert = "expert",
    }
}

/// How often a beginner plays without looking, unless it can win at once.
const CARELESSNESS: f64 = 0.3;

/// Once a turn has gained this much, the gentle levels hand it on. In Congklak one long turn can otherwise win
/// before the opponent has played, which is no way to start a child's game.
const POLITE_TURN: i32 = 16;

impl Level {
    fn sight(self, rates_all: bool, dice: &mut Dice) -> Sight {
        let (depth, blur) = match self {
            Level::Random => (1, 0),
            Level::Beginner => (1, POINT / 2),
            Level::Club => (dice.random_range(2..=5), 3 * POINT / 2),
            Level::Expert => (100, 0),
        };
        Sight { depth, blur, salt: dice.random(), rates_all }
    }

    fn walk<'a, G: Searchable>(
        self,
        game: &'a G,
        past: &[PositionOf<G>],
        budget: Work,
        limits: &'a Limits,
    ) -> Walk<'a, G> {
        let walk = Walk::new(game, past, budget, limits);
        if self == Level::Expert { walk.keen() } else { walk }
    }

    /// Rating the best move alone takes about a third of the work of rating them all, at the same depth.
    fn budget(self, rates_all: bool) -> Work {
        let for_the_best = if self == Level::Expert { 230 * MILLISECOND } else { 5 * MILLISECOND };
        if rates_all { 3 * for_the_best } else { for_the_best }
    }
}

/// A legal move, as a search sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rated {
    pub mv: Move,
    pub value: Value,
    /// The play expected from here, this move first.
    pub line: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The level's move; `None` only when the game is over. Below `expert` it may not be the best rated.
    pub chosen: Option<Move>,
    /// Every legal move, the best first.
    pub moves: Vec<Rated>,
    /// When stopped, the rest is that of a shallower search.
    pub stop: Option<Stop>,
}

/// A level's move from the last of `past`, and the value that it gives each legal move.
pub fn analyse<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    level: Level,
    seed: Seed,
    limits: &Limits,
) -> Result<Analysis> {
    analyse_within(game, past, level, level.budget(true), seed, limits)
}

pub(super) fn analyse_within<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    level: Level,
    budget: Work,
    seed: Seed,
    limits: &Limits,
) -> Result<Analysis> {
    let dice = &mut seed.dice();
    let mut walk = level.walk(game, past, less_recall(game, past, budget), limits);
    let mut moves = game.moves(walk.position()).map_err(Into::into)?;
    moves.shuffle(dice);
    let (candidates, stop) = rate_moves(&mut walk, &moves, level.sight(true, dice))?;
    let rated = |candidate: &Candidate<G>| Rated {
        mv: candidate.line[0].into(),
        value: candidate.value(sign(walk.position().turn()), game.has_margin()),
        line: candidate.line.iter().map(|&mv| mv.into()).collect(),
    };
    let chosen = pick(game, past, level, &candidates, dice).map(Into::into);
    Ok(Analysis { chosen, moves: candidates.iter().map(rated).collect(), stop })
}

/// What is left of a budget for the search itself. Each position is compared with all those since the score last
/// changed, in case it is a repetition; after hundreds of such moves, that is most of its cost.
fn less_recall<G: Searchable>(game: &G, past: &[PositionOf<G>], budget: Work) -> Work {
    const COMPARISON: Work = 4;
    // So many are part of a position's usual cost.
    const USUAL: usize = 100;
    let score = |position| game.family().score(position);
    let now = past.last().and_then(score);
    let recalled = past.iter().rev().take_while(|&earlier| score(earlier) == now).count();
    match recalled.saturating_sub(USUAL) as Work {
        0 => budget,
        more => budget / (game.cost() + COMPARISON * more) * game.cost(),
    }
}

/// A level's move among the `legal` ones, of which there is one at least, and the work of finding it.
/// It is quicker than [`analyse`], since it only rates the best move.
pub(super) fn choose<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    legal: &mut [MoveOf<G>],
    level: Level,
    dice: &mut Dice,
    limits: &Limits,
) -> Result<(MoveOf<G>, Work), Halt> {
    let mut walk = level.walk(game, past, level.budget(false), limits);
    legal.shuffle(dice);
    let (candidates, stop) = rate_moves(&mut walk, legal, level.sight(false, dice)).map_err(Halt::Failed)?;
    stop.map_or(Ok(()), Err)?;
    let work = walk.spent + legal.len() as Work * game.cost();
    Ok((pick(game, past, level, &candidates, dice).unwrap_or(legal[0]), work))
}

/// `candidates` come best first.
fn pick<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    level: Level,
    candidates: &[Candidate<G>],
    dice: &mut Dice,
) -> Option<MoveOf<G>> {
    let mover = past.last()?.turn();
    let points = |position| game.family().score(position).map_or(0, |score| score[mover]);
    let turn_start = past.iter().rev().take_while(|position| position.turn() == mover).last()?;
    let outstays = matches!(level, Level::Beginner | Level::Club)
        && points(past.last()?) - points(turn_start) >= POLITE_TURN;
    let handing_on = candidates.iter().find(|candidate| outstays && candidate.position.turn() != mover);
    let careless = match level {
        Level::Random => true,
        Level::Beginner => !candidates.first()?.wins() && dice.random_bool(CARELESSNESS),
        Level::Club | Level::Expert => false,
    };
    let usual = if careless { candidates.choose(dice) } else { candidates.first() };
    handing_on.or(usual).map(|candidate| candidate.line[0])
}
