//! An n-tuple network that guesses the margin to come, trained by self-play under the very rules being solved.
//!
//! The guess is a sum of weights: one for the contents of each three pits in a row, and one for each two that face each
//! other. They are learnt by temporal differences, TD(λ), from games that stop at the endgame database, whose values
//! are exact. The network only orders moves, so it cannot make a value wrong.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::endgames::Endgames;
use super::move_queue::MoveQueue;
use super::row_move::{RowMove, moves};
use crate::games::Dice;
use crate::games::sowing::packed::{Packed, Rows, Word};
use crate::search::limits::{Limits, Stop};
use crate::search::random_game::below;

/// Weights and guesses count a seed as this.
pub(super) const SEED: i32 = 1 << 12;

/// More than any guess.
pub(super) const INFINITY: i32 = 256 * SEED;

/// λ, in tenths: how much of a position's target comes from the rest of the game, and not from the next guess.
const LAMBDA: i32 = 7;

/// The learning rate, in parts of `RATE_UNIT`, falls in a straight line by `RATE_FALL`, down to `LAST_RATE`. Some ten
/// weights each get that part of the error, so the first games correct about a third of it.
const LAST_RATE: i32 = 2;
const RATE_FALL: u64 = 140;
const RATE_UNIT: i32 = 4096;

/// Larger errors are cut to this, so that their product with the rate does not overflow.
const LARGEST_ERROR: i32 = 64 * SEED;

/// The training games between two readings of the clock: a few milliseconds.
const GAMES_PER_CHECK: u32 = 1024;

/// In hundredths of a seed, what orders a move earlier because it leaves less to search: each seed banked, keeping the
/// turn, each rank nearer the store, and each choice less for the opponent and for the mover.
const BANKED: i32 = 100;
const KEEPS_TURN: i32 = 100;
const RANK: i32 = 50;
const OPPOSING_CHOICE: i32 = 50;
const OWN_CHOICE: i32 = 25;

const TRIPLES: usize = 2 * (Rows::LONGEST as usize).div_ceil(3);
const PAIRS: usize = Rows::LONGEST as usize;

pub(super) struct Network {
    pits: usize,
    /// The weights of the triples, then those of the pairs. A pit takes four bits of an index.
    weights: Box<[i32; (TRIPLES << 12) + (PAIRS << 8)]>,
}

/// A position of a game played to learn from.
struct Sample {
    rows: Rows,
    /// What the best move was thought to bring.
    guess: i32,
    /// That move, if the game went on by it.
    followed: Option<RowMove>,
}

impl Network {
    pub fn new(pits: u8) -> Network {
        Network { pits: pits.into(), weights: Box::new([0; _]) }
    }

    /// What is added to a move's guess to order it, in favour of those that leave little to search.
    #[inline(always)]
    pub fn ordering_bonus(mv: &RowMove) -> i32 {
        let rows = std::hint::select_unpredictable(mv.sign > 0, mv.rows, mv.rows.turned());
        let choices = |row: u64| i32::from(row.filled().len());
        let bonus = BANKED * mv.banked + KEEPS_TURN * mv.sign + RANK * i32::from(mv.rank)
            - OPPOSING_CHOICE * choices(rows.other)
            - OWN_CHOICE * choices(rows.own);
        bonus * (SEED / 100)
    }

    /// The mover's likely margin after a move that does not end the game.
    #[inline(always)]
    pub fn after(&self, mv: &RowMove) -> i32 {
        SEED * mv.banked + mv.sign * self.of(mv.rows)
    }

    /// The same from a search of that many more moves, or `floor` if it is no more than that.
    pub fn look_ahead(&self, packed: &Packed, mv: &RowMove, depth: i32, floor: i32) -> i32 {
        if depth <= 0 { self.after(mv) } else { self.search(packed, mv, depth, floor, INFINITY) }.max(floor)
    }

    fn search(&self, packed: &Packed, mv: &RowMove, depth: i32, alpha: i32, beta: i32) -> i32 {
        let banked = SEED * mv.banked;
        let (mut alpha, beta) =
            if mv.sign > 0 { (alpha - banked, beta - banked) } else { (banked - beta, banked - alpha) };
        let (mut children, mut order) = ([RowMove::default(); PAIRS], MoveQueue::EMPTY);
        for rank in moves(packed, mv.rows) {
            let next = RowMove::of(packed, mv.rows, rank);
            match next.final_margin(packed) {
                Some(margin) => alpha = alpha.max(SEED * margin),
                None if depth == 1 => alpha = alpha.max(self.after(&next)),
                None => {
                    children[usize::from(rank)] = next;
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
            alpha = alpha.max(self.search(packed, &children[rank], depth - 1, alpha, beta));
        }
        banked + mv.sign * alpha
    }

    /// Each move's likely margin, and the move unless that margin is sure.
    #[inline(always)]
    fn options(&self, endgames: &Endgames, rows: Rows) -> ArrayVec<(i32, Option<RowMove>), PAIRS> {
        let (packed, spare, mut options) =
            (endgames.packed, rows.seeds() as i32 - endgames.seeds, ArrayVec::new());
        for rank in moves(packed, rows) {
            let mv = RowMove::of(packed, rows, rank);
            options.push(match mv.final_margin(packed) {
                Some(margin) => (SEED * margin, None),
                None if mv.banked >= spare => (SEED * endgames.after(mv), None),
                None => (self.after(&mv), Some(mv)),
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

    /// Learns from that many games, each read from its end to its start.
    pub fn train(
        &mut self,
        endgames: &Endgames,
        start: Rows,
        games: u32,
        dice: &mut Dice,
        limits: &Limits,
    ) -> Result<(), Stop> {
        let mut samples = Vec::new();
        for game in 0..games {
            if game.is_multiple_of(GAMES_PER_CHECK) {
                limits.check()?;
            }
            self.play(endgames, start, dice, &mut samples);
            let rate = LAST_RATE + (RATE_FALL * u64::from(games - game) / u64::from(games)) as i32;
            let mut target = 0;
            for Sample { rows, guess, followed } in samples.drain(..).rev() {
                target = followed.map_or(guess, |mv| {
                    ((10 - LAMBDA) * guess + LAMBDA * (SEED * mv.banked + mv.sign * target)) / 10
                });
                let change = (target - self.of(rows)).clamp(-LARGEST_ERROR, LARGEST_ERROR) * rate / RATE_UNIT;
                each_pattern(self.pits, rows, |index| self.weights[index] += change);
            }
        }
        Ok(())
    }

    /// A proof must answer bad moves too, so half the moves of these games are random.
    fn play(&self, endgames: &Endgames, mut rows: Rows, dice: &mut Dice, samples: &mut Vec<Sample>) {
        loop {
            let options = self.options(endgames, rows);
            let best = (0..options.len()).max_by_key(|&at| options[at].0).unwrap_or_default();
            let chosen = if dice.random() { below(options.len(), dice) } else { best };
            let (guess, mv) = options[best];
            samples.push(Sample { rows, guess, followed: mv.filter(|_| chosen == best) });
            let Some(mv) = options[chosen].1 else { return };
            rows = mv.rows;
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

/// The first three pits of a capped row as a 12-bit index. The multiplication shifts their three nibbles side by side.
#[inline(always)]
fn triple(row: u64) -> usize {
    ((row as u32 & 0x000f_0f0f).wrapping_mul(1 << 28 | 1 << 16 | 1 << 4) >> 20) as usize
}
