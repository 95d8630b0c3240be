//! What search knows of Kulami.

use super::evaluator::{Evaluator, Recurrence};
use crate::games::grid::Square;
use crate::games::kulami::{Kulami, Position};
use crate::games::{Game, Rule, RuleSet, Score, Side};
use crate::search::kulami_game;
use crate::search::random_game::{Pace, RandomGames};
use crate::search::value::{Interval, POINT, sign};
use crate::search::work::Work;

/// Free holes on a tile beyond this many change little to who will hold it.
const MOST_FREE: usize = 6;

/// By free holes, then by the lead in marbles: the share of a tile that the leader can expect, in hundredths,
/// if each hole goes to either side 7 times in 16 and stays empty twice: 56 marbles fill the 64 holes of the box.
const SHARE: [[i32; MOST_FREE + 3]; MOST_FREE + 1] = {
    let mut share = [[POINT; MOST_FREE + 3]; MOST_FREE + 1];
    let mut free = 0;
    while free <= MOST_FREE {
        share[free][0] = 0;
        let mut lead = 1;
        while lead <= free {
            let then = share[free - 1];
            share[free][lead] = (7 * then[lead - 1] + 2 * then[lead] + 7 * then[lead + 1]) / 16;
            lead += 1;
        }
        free += 1;
    }
    share
};

/// A tile as it stands.
struct Contest {
    points: i32,
    /// Red's marbles minus Black's.
    lead: i32,
    /// The holes that may still be filled.
    free: i32,
}

#[inline]
fn contests(game: &Kulami, position: &Position) -> impl Iterator<Item = Contest> {
    let in_hand = |side: Side| i32::from(game.rules().marbles) - position.marbles[side].len() as i32;
    let moves_left = in_hand(Side::First).max(0) + in_hand(Side::Second).max(0);
    game.paving().tiles().iter().map(move |tile| {
        let points = tile.holes.len() as i32;
        let [red, black] = position.marbles_on(tile.holes).map(|marbles| marbles as i32);
        Contest { points, lead: red - black, free: (points - red - black).min(moves_left) }
    })
}

fn has_bonus(game: &Kulami) -> bool {
    game.rules().area_bonus || game.rules().chain_bonus
}

/// Red's bonuses minus Black's.
#[inline]
fn bonus_lead(game: &Kulami, position: &Position) -> i32 {
    let bonuses = [game.area_bonus(position), game.chain_bonus(position)];
    bonuses.into_iter().flatten().map(|(side, points)| sign(side) * points as i32).sum()
}

impl Evaluator for Kulami {
    const BRANCHING_FACTOR: Work = 9;
    const ALLOWS_ALL_OFFERED: bool = true;

    fn cost(&self) -> Work {
        if has_bonus(self) { 350 } else { 200 }
    }

    #[inline]
    fn estimate(&self, position: &Position) -> i32 {
        let expected = |Contest { points, lead, free }| {
            let shares = &SHARE[(free as usize).min(MOST_FREE)];
            points * lead.signum() * shares[(lead.unsigned_abs() as usize).min(MOST_FREE + 1)]
        };
        contests(self, position).map(expected).sum::<i32>() + POINT * bonus_lead(self, position)
    }

    fn has_margin(&self) -> bool {
        true
    }

    fn payoff_bounds(&self, position: &Position) -> Interval {
        if has_bonus(self) {
            return Interval::ANY_MARGIN;
        }
        contests(self, position).fold(Interval::default(), |interval, Contest { points, lead, free }| {
            Interval {
                least: interval.least + points * (lead - free).signum(),
                most: interval.most + points * (lead + free).signum(),
            }
        })
    }

    fn recurrence(&self, _position: &Position) -> Recurrence {
        Recurrence::Impossible
    }

    fn counts_repetitions(&self) -> bool {
        false
    }

    fn irreversible_progress(&self, position: &Position) -> u32 {
        position.occupied().len()
    }

    fn rules_in_force(&self) -> RuleSet {
        RuleSet::those([(Rule::BlockedTiles, self.rules().blocked_tiles > 0), (Rule::Bonus, has_bonus(self))])
    }

    #[inline]
    fn offered(&self, position: &Position) -> Self::Moves {
        self.playable(position).iter().collect()
    }

    #[inline]
    fn unrefused_restrictions(&self, position: &Position) -> RuleSet {
        let closed = self.closed(position) & !position.occupied();
        let in_line = |last| !(self.paving().cross(last) & closed).is_empty();
        Rule::BlockedTiles.when(position.last[0].is_some_and(in_line))
    }

    fn bare_score(&self, position: &Position) -> Option<Score> {
        let held = |side| {
            let tiles = contests(self, position).filter(|tile| tile.lead.signum() == sign(side));
            tiles.map(|tile| tile.points).sum()
        };
        Some(Side::BOTH.map(held))
    }

    #[inline(always)]
    fn tuned_play(&self, position: &Position, hole: Square, _past: &[Position]) -> Option<(Position, u32)> {
        Some((kulami_game::after(self, position, hole), 0))
    }

    fn tuned_games<'a, G: Game<Family = Kulami>>(
        game: &'a G,
        past: &[Position],
        _pace: Pace<'a>,
    ) -> Option<RandomGames<'a, Position>> {
        let start = *past.last().filter(|_| !game.has_hooks())?;
        Some(Box::new(move |dice| Ok(kulami_game::play(game.family(), start, dice))))
    }
}
