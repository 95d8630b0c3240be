//! The computer's levels, and what each makes of a position.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::alphabeta::{Candidate, Sight, rate_moves};
use super::insight::{POINT, Searchable};
use super::value::{Value, sign};
use super::walk::{Halt, MILLISECOND, Walk, Work};
use super::{Stop, Watch};
use crate::games::keys::words;
use crate::games::{Dice, Family, Move, MoveOf, Position, PositionOf, Seed};
use crate::text::Result;

words! {
    /// How well the computer plays. Each is bounded by work, never by the clock.
    pub enum Level {
        Random = "random",
        /// Looks one move ahead, and often plays without looking.
        Beginner = "beginner",
        /// Looks four moves ahead, and misjudges a little.
        Club = "club",
        /// Thinks for about a second.
        Expert = "expert",
    }
}

/// How often a beginner plays without looking.
const CARELESSNESS: f64 = 0.35;

/// The moves that the gentle levels make in the game's first turn before they seek to hand it on.
const POLITE_TURN: usize = 3;

impl Level {
    fn sight(self, rates_all: bool, dice: &mut Dice) -> Sight {
        let (depth, blur) = match self {
            Level::Random => (1, 0),
            Level::Beginner => (1, POINT / 2),
            Level::Club => (4, POINT / 2),
            Level::Expert => (100, 0),
        };
        Sight { depth, blur, salt: dice.random(), rates_all }
    }

    pub(super) fn budget(self) -> Work {
        if self == Level::Expert { 1000 * MILLISECOND } else { 30 * MILLISECOND }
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
    watch: &Watch,
) -> Result<Analysis> {
    analyse_within(game, past, level, level.budget(), seed, watch)
}

pub(super) fn analyse_within<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    level: Level,
    budget: Work,
    seed: Seed,
    watch: &Watch,
) -> Result<Analysis> {
    let dice = &mut seed.dice();
    let mut walk = Walk::new(game, past, budget, watch);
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

/// A level's move among the `legal` ones, of which there is one at least, and the work of finding it.
/// It is quicker than [`analyse`], since it only rates the best move.
pub(super) fn choose<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    legal: &mut [MoveOf<G>],
    level: Level,
    dice: &mut Dice,
    watch: &Watch,
) -> Result<(MoveOf<G>, Work), Halt> {
    let mut walk = Walk::new(game, past, level.budget(), watch);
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
    // In Congklak one long first turn wins before the opponent has played: no way to start a child's game.
    let outstays = matches!(level, Level::Beginner | Level::Club)
        && past.len() > POLITE_TURN
        && past.iter().all(|position| position.turn() == mover)
        && game.family().score(&past[0]) == Some([0, 0]);
    let handing_on = candidates.iter().find(|candidate| outstays && candidate.position.turn() != mover);
    let careless = level == Level::Random || (level == Level::Beginner && dice.random_bool(CARELESSNESS));
    let usual = if careless { candidates.choose(dice) } else { candidates.first() };
    handing_on.or(usual).map(|candidate| candidate.line[0])
}
