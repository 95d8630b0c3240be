//! Exercises mined from played games.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::context::Context;
use super::evaluation::{Evaluator, Searchable};
use super::goal::{Figure, Finding, Goal, judge};
use super::level::Level;
use super::limits::{Limits, Progress, Stop};
use super::playout::Playout;
use super::work::{Halt, MILLISECOND, Work};
use crate::games::keys::words;
use crate::games::{Board, Dice, Event, Family, Kind, Move, MoveOf, PositionOf, Rule, RuleSet, Seed, sowing};
use crate::text::Result;

/// The work allowed for each puzzle asked for, and for judging one position.
const PUZZLE_WORK: Work = 120 * MILLISECOND;
const POSITION_WORK: Work = 3 * MILLISECOND;

/// Mining goes on until there are this many times the puzzles needed, to have easy and hard ones to choose from.
const CHOICE: usize = 4;

/// The games of a round, which are played in parallel.
const ROUND: u64 = 8;

words! {
    pub enum Theme {
        /// Where does the last seed fall?
        Landing = "landing",
        /// Which move captures the most, or in Kulami scores the most?
        Harvest = "harvest",
        /// Which move gives the least away?
        Safest = "safest",
        /// Which moves are legal when the other row is empty?
        Feeding = "feeding",
        /// Where does an nda end, or what does it capture?
        Nda = "nda",
        ExtraTurn = "extra_turn",
        /// Which holes are legal, when some in line are on closed tiles?
        ClosedTiles = "closed_tiles",
        /// Which moves are legal in Samouraï, after a move that ended on a symbol?
        FirstSquare = "first_square",
        /// Which move wins in one, two or three?
        Win = "win",
    }
}

/// A lesson's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Landing(Move),
    Harvest(Move),
    Legal,
    /// Exactly one move meets the goal.
    Move(Goal),
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub theme: Theme,
    /// An unfinished position from a played game. The question was judged on it without history.
    pub board: Board,
    pub question: Question,
    /// 1, 2 or 3: easy, middling or hard, among the puzzles found for its theme.
    pub difficulty: u8,
}

#[derive(Clone, Debug)]
pub struct Puzzles {
    /// Easy to hard, each on its own position. Fewer than asked if the games held too few.
    pub puzzles: Vec<Puzzle>,
    pub stop: Option<Stop>,
}

/// The themes that a game's rules allow. It plays nothing.
pub fn themes<G: Searchable>(game: &G) -> Vec<Theme> {
    let (family, rules) = (game.family(), game.rules_in_force());
    let kind = family.board(&family.start()).kind();
    let allowed = |theme: &Theme| match theme {
        Theme::Landing => kind == Kind::Sowing,
        // In misère, a capture is no aim and no threat.
        Theme::Harvest | Theme::Safest if family.is_misere() => false,
        Theme::Harvest => kind == Kind::Kulami || rules.has(Rule::Capture),
        Theme::Safest => kind != Kind::Sowing || rules.has(Rule::Capture) || rules.has(Rule::ExtraTurn),
        Theme::Feeding => rules.has(Rule::Feeding),
        Theme::Nda => rules.has(Rule::Nda),
        Theme::ExtraTurn => rules.has(Rule::ExtraTurn) || rules.has(Rule::AgainHook),
        Theme::ClosedTiles => rules.has(Rule::BlockedTiles),
        Theme::FirstSquare => kind == Kind::Samourai,
        Theme::Win => true,
    };
    Theme::ALL.iter().copied().filter(allowed).collect()
}

/// Mines games from the last of `past` for `count` puzzles, shared among the `wanted` [`themes`].
pub fn puzzles<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    wanted: &[Theme],
    count: usize,
    seed: Seed,
    limits: &Limits,
) -> Result<Puzzles> {
    let quiet = limits.quiet();
    let mut pools: Vec<Pool<G>> =
        wanted.iter().map(|&theme| Pool { theme, candidates: Vec::new() }).collect();
    let (enough, budget) =
        (CHOICE * count.div_ceil(wanted.len().max(1)), PUZZLE_WORK.saturating_mul(count.max(8) as Work));
    let (mut seen, mut spent, mut stop, mut games) = (HashSet::new(), 0, None, 0);
    while stop.is_none() && spent < budget {
        let short: Vec<Theme> =
            pools.iter().filter(|pool| pool.candidates.len() < enough).map(|pool| pool.theme).collect();
        if short.is_empty() {
            break;
        }
        let mine = |number| mine(Playout::new(game, past, &quiet), &short, &mut seed.branch(number).dice());
        for mined in (games..games + ROUND).into_par_iter().map(mine).collect::<Vec<_>>() {
            match mined {
                Ok((candidates, work)) => {
                    spent += work;
                    for (theme, candidate) in
                        candidates.into_iter().filter(|(_, candidate)| seen.insert(candidate.position))
                    {
                        pools
                            .iter_mut()
                            .filter(|pool| pool.theme == theme)
                            .take(1)
                            .for_each(|pool| pool.candidates.push(candidate));
                    }
                }
                Err(halt) => stop = halt.into_stop()?,
            }
        }
        games += ROUND;
        limits.report(Progress::Positions(spent / game.cost()));
    }
    Ok(Puzzles { puzzles: select(game, pools, count), stop })
}

/// A position that makes a puzzle.
#[derive(Clone, Copy)]
struct Candidate<P> {
    position: P,
    question: Question,
    /// Ranks the candidates of one theme.
    hardness: u32,
}

/// The candidates of one theme.
struct Pool<G: Searchable> {
    theme: Theme,
    candidates: Vec<Candidate<PositionOf<G>>>,
}

/// Takes from each theme in turn, evenly over its range of hardness.
fn select<G: Searchable>(game: &G, mut pools: Vec<Pool<G>>, count: usize) -> Vec<Puzzle> {
    let deepest = pools.iter().map(|pool| pool.candidates.len()).max().unwrap_or(0);
    let mut shares = vec![0; pools.len()];
    let turns = (0..deepest).flat_map(|taken| (0..pools.len()).map(move |pool| (taken, pool)));
    turns
        .filter(|&(taken, pool)| taken < pools[pool].candidates.len())
        .take(count)
        .for_each(|(_, pool)| shares[pool] += 1);

    let mut chosen = Vec::new();
    for (pool, share) in pools.iter_mut().zip(shares) {
        pool.candidates.sort_by_key(|candidate| candidate.hardness);
        for rank in 0..share {
            // The middle of the `rank`th of `share` equal parts, on a scale of `whole`.
            let along = |whole: usize| (2 * rank + 1) * whole / (2 * share);
            let Candidate { position, question, .. } = pool.candidates[along(pool.candidates.len())];
            let (board, difficulty) = (game.family().board(&position), 1 + along(3) as u8);
            chosen.push((along(1000), Puzzle { theme: pool.theme, board, question, difficulty }));
        }
    }
    chosen.sort_by_key(|&(place, _)| place);
    chosen.into_iter().map(|(_, puzzle)| puzzle).collect()
}

type Mined<P> = (Vec<(Theme, Candidate<P>)>, Work);

/// Plays a game between beginners, and takes from it one candidate at most for each theme.
fn mine<G: Searchable>(
    mut playout: Playout<G>,
    themes: &[Theme],
    dice: &mut Dice,
) -> Result<Mined<PositionOf<G>>, Halt> {
    /// A game is cut here, so that an endless one costs little.
    const LONGEST: usize = 300;
    /// A win in three of the mover's moves lies among this many of both sides.
    const LAST_MOVES: usize = 6;
    playout.limits.check()?;
    while playout.goes_on() && playout.moves.len() < LONGEST {
        playout.step(Level::Beginner, dice)?;
    }
    let played = &playout.path[playout.path.len() - 1 - playout.moves.len()..playout.path.len() - 1];
    let (mut candidates, mut spent) = (Vec::new(), playout.spent + MILLISECOND / 50);
    for &theme in themes {
        let near_end = theme == Theme::Win
            || (theme == Theme::Safest && playout.game.family().score(playout.position()).is_none());
        let positions = &played[if near_end { played.len().saturating_sub(LAST_MOVES) } else { 0 }..];
        let (before, after) = positions.split_at(dice.random_range(0..=positions.len()));
        let until = spent + 4 * POSITION_WORK;
        for &position in after.iter().chain(before) {
            let mut context = Context::new(playout.game, &[position], POSITION_WORK, playout.limits);
            let found = examine(&mut context, theme, dice);
            spent += context.spent + playout.game.cost();
            match found {
                Ok(Some((question, hardness))) => {
                    candidates.push((theme, Candidate { position, question, hardness }));
                    break;
                }
                Ok(None) | Err(Halt::Spent) if spent < until => {}
                Ok(None) | Err(Halt::Spent) => break,
                Err(halt) => return Err(halt),
            }
        }
    }
    Ok((candidates, spent))
}

/// A question, with its hardness.
type Asked = Option<(Question, u32)>;

/// The question that the search's position gives on a theme.
fn examine<G: Searchable>(context: &mut Context<G>, theme: Theme, dice: &mut Dice) -> Result<Asked, Halt> {
    /// More moves than this are tedious to list.
    const LONGEST_LIST: usize = 8;
    let (game, position, legal) = (context.game, *context.position(), context.moves()?);
    let listing =
        |holds: bool| (holds && legal.len() <= LONGEST_LIST).then_some((Question::Legal, legal.len() as u32));
    let restricted =
        |rule| Ok::<_, Halt>(game.restrictions(&position, &legal).map_err(Halt::failed)?.has(rule));
    Ok(match theme {
        Theme::Landing => match legal.choose(dice) {
            Some(&mv) => Some(SowingSummary::of(context, mv)?)
                .filter(SowingSummary::is_plain)
                .map(|sown| sown.landing(mv)),
            None => None,
        },
        Theme::Nda => {
            let sown = legal
                .iter()
                .map(|&mv| Ok((mv, SowingSummary::of(context, mv)?)))
                .collect::<Result<Vec<_>, Halt>>()?;
            sown.into_iter().find(|(_, sown)| sown.rules.has(Rule::Nda)).map(|(mv, sown)| {
                match sown.landing(mv) {
                    (_, seeds) if sown.rules.has(Rule::Capture) => (Question::Harvest(mv.into()), 2 * seeds),
                    landing => landing,
                }
            })
        }
        Theme::Feeding => {
            listing(restricted(Rule::Feeding)? && game.family().offered(&position).len() > legal.len())
        }
        Theme::ClosedTiles => listing(restricted(Rule::BlockedTiles)?),
        Theme::FirstSquare => listing(match game.family().board(&position) {
            Board::Samourai(_, position) => position.last.is_some_and(|last| last.symbol.is_some()),
            _ => false,
        }),
        Theme::Harvest => single_answer(context, Goal::MostCaptured)?,
        Theme::Safest => single_answer(context, Goal::Safest)?,
        Theme::ExtraTurn => single_answer(context, Goal::ExtraTurn)?,
        Theme::Win => {
            for moves in 1..=3 {
                let findings = judge(context, Goal::WinIn(moves))?;
                if findings.iter().any(|finding| finding.meets) {
                    return Ok(
                        hardness(&findings).map(|hardness| (Question::Move(Goal::WinIn(moves)), hardness))
                    );
                }
            }
            None
        }
    })
}

fn single_answer<G: Searchable>(context: &mut Context<G>, goal: Goal) -> Result<Asked, Halt> {
    Ok(hardness(&judge(context, goal)?).map(|hardness| (Question::Move(goal), hardness)))
}

/// How hard the right move is to find, if there is just one and it stands out.
fn hardness(findings: &[Finding]) -> Option<u32> {
    let (right, wrong): (Vec<_>, Vec<_>) = findings.iter().partition(|finding| finding.meets);
    let [right] = right[..] else { return None };
    let amount = |finding: &Finding| match finding.figure {
        Figure::Captured(amount) | Figure::Conceded(amount) => amount,
        _ => 0,
    };
    let distractors = wrong.iter().filter(|finding| amount(finding) > 0).count();
    let depth = match right.figure {
        Figure::Captured(..2) => return None,
        Figure::Captured(_) => 3 * distractors,
        Figure::Conceded(least) => {
            3 * least.max(0) as usize + wrong.iter().map(|finding| finding.reply.len()).max()?
        }
        Figure::WinsIn(moves) => 100 * moves? as usize,
        Figure::PlaysAgain(_) | Figure::Value(_) => 0,
    };
    (wrong.len() >= 2).then_some((depth + wrong.len()) as u32)
}

/// What a sowing does.
struct SowingSummary {
    /// The seeds dropped, one by one.
    drops: u32,
    rules: RuleSet,
}

impl SowingSummary {
    fn of<G: Searchable>(context: &Context<G>, mv: MoveOf<G>) -> Result<SowingSummary, Halt> {
        let mut sown = SowingSummary { drops: 0, rules: RuleSet::NONE };
        let observe = &mut |event| {
            sown.drops +=
                u32::from(matches!(event, Event::Sowing(sowing::Event::Drop(_) | sowing::Event::Toll(_))));
            sown.rules |= RuleSet::of_event(event);
        };
        context.game.play(context.position(), mv, &[], observe).map_err(Halt::failed)?;
        Ok(sown)
    }

    /// Worth counting out, and within a child's patience.
    fn is_plain(&self) -> bool {
        (2..=25).contains(&self.drops) && !self.rules.has(Rule::Nda)
    }

    fn landing(&self, mv: impl Into<Move>) -> (Question, u32) {
        (Question::Landing(mv.into()), self.drops)
    }
}
