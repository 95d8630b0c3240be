//! A guess at the margin to come, learnt by self-play under the very rules being solved.
//!
//! It only orders moves, so it cannot make a value wrong. It is a sum of weights, one for the contents of each
//! three pits in a row and of each two that face each other, trained by temporal differences down to the endgames.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::endgames::Endgames;
use super::order::Order;
use super::tree::{Step, moves};
use crate::games::Dice;
use crate::games::sowing::packed::{Packed, Ranks, Rows};
use crate::search::playout::below;

/// Weights and guesses count a seed as this.
pub(super) const SEED: i32 = 1 << 12;

/// More than any guess.
pub(super) const BEYOND: i32 = 256 * SEED;

const TRIPLES: usize = 2 * (Rows::LONGEST as usize).div_ceil(3);
const PAIRS: usize = Rows::LONGEST as usize;

pub(super) struct Hunch {
    pits: usize,
    /// The weights of the triples, then those of the pairs. A pit takes four bits of an index.
    weights: Box<[i32; (TRIPLES << 12) + (PAIRS << 8)]>,
}

/// A position of a game played to learn from.
struct Lesson {
    rows: Rows,
    /// What the best move was thought to bring.
    guess: i32,
    /// That move, if the game went on by it.
    followed: Option<Step>,
}

impl Hunch {
    pub fn new(pits: u8) -> Hunch {
        Hunch { pits: pits.into(), weights: Box::new([0; _]) }
    }

    /// What is added to a move's guess to order it, in favour of those that leave little to search.
    #[inline(always)]
    pub fn haste(step: &Step) -> i32 {
        let rows = std::hint::select_unpredictable(step.sign > 0, step.rows, step.rows.turned());
        let choices = |row| i32::from(Ranks::filled(row).len());
        // In hundredths of a seed, as they came out of trials on small boards.
        let haste = 100 * (step.banked + step.sign) + 50 * (i32::from(step.rank) - choices(rows.other))
            - 25 * choices(rows.own);
        haste * (SEED / 100)
    }

    /// The mover's likely margin after a move that does not end the game.
    #[inline(always)]
    pub fn after(&self, step: &Step) -> i32 {
        SEED * step.banked + step.sign * self.of(step.rows)
    }

    /// The same from a search of that many more moves, or `floor` if it is no more than that.
    pub fn looking_ahead(&self, packed: &Packed, step: &Step, depth: i32, floor: i32) -> i32 {
        if depth <= 0 { self.after(step) } else { self.search(packed, step, depth, floor, BEYOND) }.max(floor)
    }

    fn search(&self, packed: &Packed, step: &Step, depth: i32, alpha: i32, beta: i32) -> i32 {
        let banked = SEED * step.banked;
        let (mut alpha, beta) =
            if step.sign > 0 { (alpha - banked, beta - banked) } else { (banked - beta, banked - alpha) };
        let (mut steps, mut order) = ([Step::default(); PAIRS], Order::EMPTY);
        for rank in moves(packed, step.rows) {
            let next = Step::of(packed, step.rows, rank);
            match next.final_margin(packed) {
                Some(margin) => alpha = alpha.max(SEED * margin),
                None if depth == 1 => alpha = alpha.max(self.after(&next)),
                None => {
                    steps[usize::from(rank)] = next;
                    order.put(rank.into(), self.after(&next));
                }
            }
            if alpha >= beta {
                break;
            }
        }
        while alpha < beta
            && let Some(rank) = order.take()
        {
            alpha = alpha.max(self.search(packed, &steps[rank], depth - 1, alpha, beta));
        }
        banked + step.sign * alpha
    }

    /// Each move's likely margin, and the move unless that margin is sure.
    #[inline(always)]
    fn options(&self, endgames: &Endgames, rows: Rows) -> ArrayVec<(i32, Option<Step>), PAIRS> {
        let (packed, spare, mut options) =
            (endgames.packed, rows.seeds() as i32 - endgames.seeds, ArrayVec::new());
        for rank in moves(packed, rows) {
            let step = Step::of(packed, rows, rank);
            options.push(match step.final_margin(packed) {
                Some(margin) => (SEED * margin, None),
                None if step.banked >= spare => (SEED * endgames.after(step), None),
                None => (self.after(&step), Some(step)),
            });
        }
        options
    }

    #[inline(always)]
    fn of(&self, rows: Rows) -> i32 {
        let mut sum = 0;
        each_pattern(self.pits, rows, |index| sum += self.weights[index]);
        sum
    }

    /// Learns from that many games, ever more finely.
    pub fn train(&mut self, endgames: &Endgames, start: Rows, games: u32, dice: &mut Dice) {
        let mut lessons = Vec::new();
        for game in 0..games {
            self.play(endgames, start, dice, &mut lessons);
            // In 4096ths of the error, for each of some ten weights.
            let rate = 2 + (140 * u64::from(games - game) / u64::from(games)) as i32;
            let mut target = 0;
            for Lesson { rows, guess, followed } in lessons.drain(..).rev() {
                target = followed
                    .map_or(guess, |step| (3 * guess + 7 * (SEED * step.banked + step.sign * target)) / 10);
                let change = (target - self.of(rows)).clamp(-64 * SEED, 64 * SEED) * rate / 4096;
                each_pattern(self.pits, rows, |index| self.weights[index] += change);
            }
        }
    }

    /// A proof must answer bad moves too, so half the moves of these games are random.
    fn play(&self, endgames: &Endgames, mut rows: Rows, dice: &mut Dice, lessons: &mut Vec<Lesson>) {
        loop {
            let options = self.options(endgames, rows);
            let best = (0..options.len()).max_by_key(|&at| options[at].0).unwrap_or_default();
            let chosen = if dice.random() { below(options.len(), dice) } else { best };
            let (guess, step) = options[best];
            lessons.push(Lesson { rows, guess, followed: step.filter(|_| chosen == best) });
            let Some(step) = options[chosen].1 else { return };
            rows = step.rows;
        }
    }
}

/// Calls `visit` with the index of each weight that applies to the rows.
#[inline(always)]
fn each_pattern(pits: usize, rows: Rows, mut visit: impl FnMut(usize)) {
    let is_capped = (rows.own | rows.other) & !LOW == 0;
    let (own, other) =
        if is_capped { (rows.own, rows.other) } else { (capped(rows.own), capped(rows.other)) };
    let facing = own | other.swap_bytes() >> (64 - 8 * pits) << 4;
    // Loops of a fixed length unroll; past the end of short rows they only add a constant.
    let mut patterns = |triples: usize, pairs: usize| {
        (0..triples).for_each(|at| visit((at << 12) + triple([own, other][at % 2] >> (at / 2 * 24))));
        (0..pairs).for_each(|at| visit((TRIPLES << 12) + (at << 8) + (facing >> (8 * at) & 0xff) as usize));
    };
    if pits <= 6 { patterns(4, 6) } else { patterns(TRIPLES, PAIRS) }
}

/// The low four bits of each pit.
const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// A row with 15 in place of any greater count.
#[inline]
fn capped(row: u64) -> u64 {
    let over = ((row >> 4 & LOW) + LOW) & !LOW;
    (row | (over - (over >> 4))) & LOW
}

/// The first three pits of a capped row, squeezed from eight bits each to four.
#[inline(always)]
fn triple(row: u64) -> usize {
    ((row as u32 & 0x000f_0f0f).wrapping_mul(1 << 28 | 1 << 16 | 1 << 4) >> 20) as usize
}
