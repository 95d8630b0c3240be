//! The computer's levels, and what each makes of a position.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::alphabeta::{Candidate, Memory, Rates, Settings, rate_moves};
use super::context::Context;
use super::evaluation::{Evaluator, Searchable};
use super::limits::{Limits, Stop};
use super::path::Path;
use super::value::{POINT, Value, sign};
use super::work::{Halt, MILLISECOND, Work};
use crate::games::keys::words;
use crate::games::{Dice, Family, Hook, Move, MoveOf, Position, PositionOf, Seed};
use crate::text::Result;

words! {
    /// How well the computer plays. Each is bounded by work, never by the clock.
    pub enum Level {
        Random = "random",
        /// Looks one move ahead, or two where one would tell it nothing, and often plays without looking.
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

/// Once a turn has gained this much, the lower levels hand it on. In Congklak one long turn can otherwise win
/// before the opponent has played, which is no way to start a child's game.
const POLITE_TURN: i32 = 16;

/// The work that finds the expert's move, and the most that another level may need.
const EXPERT_WORK: Work = 230 * MILLISECOND;
const LOWER_LEVEL_WORK: Work = 5 * MILLISECOND;

/// Deeper than any budget reaches, but in an endgame with hardly any choice.
const EXPERT_DEPTH: u8 = 100;

impl Level {
    fn settings<G: Searchable>(
        self,
        context: &Context<G>,
        moves: &[MoveOf<G>],
        rates: Rates,
        dice: &mut Dice,
    ) -> Settings {
        let (depth, noise) = match self {
            Level::Random => (1, 0),
            Level::Beginner if context.game.family().turns_on_the_reply() => (2, POINT / 2),
            Level::Beginner if moves.iter().any(|&mv| compels(context, mv)) => (2, POINT / 2),
            Level::Beginner => (1, POINT / 2),
            Level::Club => (dice.random_range(2..=5), 3 * POINT / 2),
            Level::Expert => (EXPERT_DEPTH, 0),
        };
        Settings { depth, noise, salt: dice.random(), rates }
    }

    fn context<'a, G: Searchable>(
        self,
        game: &'a G,
        path: Path<G>,
        budget: Work,
        limits: &'a Limits,
    ) -> Context<'a, G> {
        let context = Context::on(game, path, budget, limits);
        if self == Level::Expert { context.with_full_evaluation() } else { context }
    }

    /// Rating the best move alone takes about a third of the work of rating them all, at the same depth.
    pub(super) fn budget(self, rates_all: bool) -> Work {
        let for_the_best = if self == Level::Expert { EXPERT_WORK } else { LOWER_LEVEL_WORK };
        if rates_all { 3 * for_the_best } else { for_the_best }
    }
}

/// Whether the `forbid` hook leaves half of the replies to a move, or fewer. Where captures are compulsory, say, any
/// player makes them, and all the skill is in seeing what a move forces.
fn compels<G: Searchable>(Context { game, path, .. }: &Context<G>, mv: MoveOf<G>) -> bool {
    let narrows = || {
        let after = path.after(game, mv).ok().filter(|after| after.ending().is_none())?;
        Some(2 * game.legal(&after).ok()?.len() <= game.family().moves(game.hooks(), &after).ok()?.len())
    };
    // The search reports a hook's error.
    game.has(Hook::Forbid) && narrows().unwrap_or(false)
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
    analyse_within(game, &mut Path::new(game, past), level, level.budget(true), seed, limits)
}

/// The same with another budget.
pub(super) fn analyse_within<G: Searchable>(
    game: &G,
    path: &mut Path<G>,
    level: Level,
    budget: Work,
    seed: Seed,
    limits: &Limits,
) -> Result<Analysis> {
    let effort = Effort { level, budget, rates: Rates::All };
    analyse_remembering(game, path, effort, &mut Memory::new(limits), seed, limits)
}

/// How hard an analysis looks, and at what.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub level: Level,
    pub budget: Work,
    pub rates: Rates,
}

/// `path` is given back as it was, unless a hook fails.
pub(super) fn analyse_remembering<G: Searchable>(
    game: &G,
    path: &mut Path<G>,
    Effort { level, budget, rates }: Effort,
    memory: &mut Memory,
    seed: Seed,
    limits: &Limits,
) -> Result<Analysis> {
    let dice = &mut seed.dice();
    let mut context = level.context(game, std::mem::take(path), budget, limits);
    let mut moves = game.moves(context.position()).map_err(Into::into)?;
    moves.shuffle(dice);
    let settings = level.settings(&context, &moves, rates, dice);
    let (candidates, stop) = rate_moves(&mut context, &moves, settings, memory)?;
    let mover = context.position().turn();
    *path = context.into_path();
    let rated = |candidate: &Candidate<G>| Rated {
        mv: candidate.line[0].into(),
        value: candidate.value(sign(mover), game.has_margin()),
        line: candidate.line.iter().map(|&mv| mv.into()).collect(),
    };
    let chosen = pick(game, path, level, &candidates, dice).map(Into::into);
    Ok(Analysis { chosen, moves: candidates.iter().map(rated).collect(), stop })
}

/// A level's move among the `legal` ones, of which there is one at least, and the work of finding it.
/// It is quicker than [`analyse`], since it only rates the best move.
pub(super) fn choose<G: Searchable>(
    game: &G,
    path: &mut Path<G>,
    legal: &mut [MoveOf<G>],
    level: Level,
    dice: &mut Dice,
    limits: &Limits,
) -> Result<(MoveOf<G>, Work), Halt> {
    let mut context = level.context(game, std::mem::take(path), level.budget(false), limits);
    legal.shuffle(dice);
    let settings = level.settings(&context, legal, Rates::Best, dice);
    let rated = rate_moves(&mut context, legal, settings, &mut Memory::new(limits)).map_err(Halt::failed);
    let work = context.spent + legal.len() as Work * game.cost();
    *path = context.into_path();
    let (candidates, stop) = rated?;
    stop.map_or(Ok(()), Err)?;
    Ok((pick(game, path, level, &candidates, dice).unwrap_or(legal[0]), work))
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
