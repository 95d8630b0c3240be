//! One plain verdict on an invented game: whether it ends, how long it lasts, whether it is fair, and what would help.
//!
//! A remedy is judged exactly as the game would be once it has it, so adopting one never changes what was promised.

use crate::app::HeadStart;
use crate::app::study::JUDGING_SEED;
use crate::games::keys::{Key, Value};
use crate::games::{Kind, Outcome, Rules, Side, kulami, samourai, sowing};
use crate::play::{Match, Plan};
use crate::search::{self, BalanceReport, Limits, Proved};
use crate::text::{Message, Result, msg};
use crate::variant::Blueprint;
use crate::view::answers::Measured;
use crate::view::{self, rule_sentence};

/// Each takes a second or more to judge.
const MOST_HEAD_STARTS: usize = 3;

/// The first head start to try, where no proof gives the margin.
const FIRST_HEAD_START: u8 = 4;

#[derive(Clone)]
pub struct Verdict {
    pub game: Match,
    /// Whether it ends, how long it lasts, and whether it is fair.
    pub sentences: Vec<Message>,
    pub flaw: Flaw,
    /// Whether it rests on a few games only, with a surer one to follow.
    pub is_glance: bool,
    /// Those that were tried, the best first.
    pub remedies: Vec<Remedy>,
    /// The side that wins more often, and by how many seeds under perfect play if that is proved.
    favoured: Option<(Side, Option<u8>)>,
    fairness: Message,
}

/// From the least to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    None,
    /// Too few games to tell, or most of them drawn.
    Doubtful,
    SlightlyUnfair,
    Unfair,
    Endless,
}

#[derive(Clone)]
pub struct Remedy {
    pub change: Adjustment,
    /// What it is, and what the game is with it.
    pub sentences: [Message; 2],
    pub verdict: Verdict,
}

#[derive(Clone)]
pub enum Adjustment {
    Rule(&'static Key, Value),
    HeadStart(HeadStart),
}

impl Adjustment {
    pub(super) fn apply(&self, blueprint: &mut Blueprint) -> Result<Vec<Message>> {
        match self {
            Adjustment::Rule(key, value) => blueprint.set_rule(key, value),
            Adjustment::HeadStart(head_start) => {
                let start = head_start.give(&blueprint.game)?;
                blueprint.set_start(Some(&start)).map(|()| Vec::new())
            }
        }
    }

    /// `None` if the game cannot have it, or has it already.
    fn tried_on(self, blueprint: &Blueprint, limits: &Limits) -> Result<Option<Remedy>> {
        let mut changed = blueprint.clone();
        if self.apply(&mut changed).is_err() || changed.game.is_same_as(&blueprint.game) {
            return Ok(None);
        }
        let what = match &self {
            Adjustment::Rule(key, _) => rule_sentence(&changed.game.rules(), key),
            Adjustment::HeadStart(HeadStart { side, seeds }) => {
                let [side, other] = [*side, !*side].map(|side| view::side(Kind::Sowing, side));
                match blueprint.game.rules() {
                    Rules::Sowing(rules) if rules.misere => {
                        msg!("verdict-head-start-misere", side, other, seeds = *seeds)
                    }
                    _ => msg!("verdict-head-start", side, seeds = *seeds),
                }
            }
        };
        let verdict = Verdict::measure(&changed.game, limits)?;
        Ok(Some(Remedy { change: self, sentences: [what, verdict.fairness.clone()], verdict }))
    }
}

impl Verdict {
    pub fn at_a_glance(game: &Match, limits: &Limits) -> Result<Verdict> {
        Ok(Verdict {
            is_glance: true,
            ..Verdict::from_report(game, game.ask().glance(JUDGING_SEED, limits)?)?
        })
    }

    pub fn of(blueprint: &Blueprint, limits: &Limits) -> Result<Verdict> {
        let mut verdict = Verdict::measure(&blueprint.game, limits)?;
        for (key, value) in rules_to_try(&verdict) {
            verdict.remedies.extend(Adjustment::Rule(key, value).tried_on(blueprint, limits)?);
        }
        if let Some((side, margin)) = verdict.favoured.filter(|_| blueprint.game.kind() == Kind::Sowing) {
            verdict.remedies.extend(best_head_start(blueprint, side, margin, limits)?);
        }
        verdict.remedies.sort_by_key(|remedy| remedy.verdict.flaw);
        Ok(verdict)
    }

    fn measure(game: &Match, limits: &Limits) -> Result<Verdict> {
        Verdict::from_report(game, game.statistics(&Plan::default(), JUDGING_SEED, limits)?)
    }

    fn from_report(game: &Match, report: BalanceReport) -> Result<Verdict> {
        report.stop.map_or(Ok(()), Err)?;
        let (flaw, favoured) = match report.verdict {
            search::Verdict::Solved(Proved { outcome: Outcome::Win(side), margin }) => {
                (Flaw::Unfair, Some((side, margin.and_then(|margin| u8::try_from(margin.abs()).ok()))))
            }
            search::Verdict::Solved(_) | search::Verdict::Balanced => (Flaw::None, None),
            search::Verdict::Unclear | search::Verdict::Drawish => (Flaw::Doubtful, None),
            search::Verdict::SlightAdvantage(side) => (Flaw::SlightlyUnfair, Some((side, None))),
            search::Verdict::ClearAdvantage(side) => (Flaw::Unfair, Some((side, None))),
            search::Verdict::Endless => (Flaw::Endless, None),
        };
        let total = |count: fn(&search::Stats) -> u64| report.samples.iter().map(count).sum::<u64>();
        let (games, unfinished) = (total(|it| it.results.games()), total(|it| it.results.unfinished));
        let ends = (flaw != Flaw::Endless).then(|| msg!("verdict-ends", games, unfinished));
        let mut plain = Measured { kind: game.kind(), report }.plain_verdict();
        let fairness = plain.remove(0);
        let sentences = ends.into_iter().chain(plain).chain([fairness.clone()]).collect();
        Ok(Verdict {
            game: game.clone(),
            sentences,
            flaw,
            is_glance: false,
            remedies: Vec::new(),
            favoured,
            fairness,
        })
    }
}

/// The changes of rules that often mend such a flaw.
fn rules_to_try(Verdict { game, flaw, favoured, .. }: &Verdict) -> Vec<(&'static Key, Value)> {
    let number = |number: u32| Value::Number(number.into());
    match (flaw, game.kind()) {
        (Flaw::None | Flaw::Doubtful, _) | (Flaw::Endless, Kind::Kulami) => Vec::new(),
        (Flaw::Endless, Kind::Sowing) => {
            let few = game.board().stock().unwrap_or_default() / 4;
            vec![(sowing::KEYS.repetition, number(3)), (sowing::KEYS.tally_below, number(few.max(2)))]
        }
        (Flaw::Endless, Kind::Samourai) => {
            vec![(samourai::KEYS.repetition, number(3)), (samourai::KEYS.shiro_guard, Value::word("none"))]
        }
        // The pie rule only ever helps the second player.
        (_, Kind::Sowing) if matches!(favoured, Some((Side::Second, _))) => Vec::new(),
        (_, Kind::Sowing) => vec![(sowing::KEYS.pie, Value::Flag(true))],
        (_, Kind::Kulami) => {
            vec![(kulami::KEYS.blocked_tiles, number(2)), (kulami::KEYS.area_bonus, Value::Flag(true))]
        }
        (_, Kind::Samourai) => vec![(samourai::KEYS.opening_max, number(2))],
    }
}

/// Doubles the head start while the same side is favoured, and then bisects.
fn best_head_start(
    blueprint: &Blueprint,
    favoured: Side,
    margin: Option<u8>,
    limits: &Limits,
) -> Result<Option<Remedy>> {
    let side = !favoured;
    let (mut seeds, mut too_few, mut too_many) = (margin.unwrap_or(FIRST_HEAD_START).max(1), 0, None);
    let mut tried: Vec<Remedy> = Vec::new();
    while tried.len() < MOST_HEAD_STARTS && seeds > too_few {
        let Some(remedy) = Adjustment::HeadStart(HeadStart { side, seeds }).tried_on(blueprint, limits)?
        else {
            break;
        };
        let now_favoured = remedy.verdict.favoured;
        tried.push(remedy);
        match now_favoured {
            Some((side, _)) if side == favoured => too_few = seeds,
            Some(_) => too_many = Some(seeds),
            None => break,
        }
        seeds = too_many.map_or(seeds.saturating_mul(2), |too_many| too_few.midpoint(too_many));
    }
    // Of equals, the last is the nearest to the balance.
    Ok(tried.into_iter().rev().min_by_key(|remedy| remedy.verdict.flaw))
}
