//! A guess at the margin to come, learnt by self-play under the very rules being solved.
//!
//! It only orders moves, so it cannot make a value wrong. It is a sum of weights, one for the contents of each
//! three pits in a row and of each two that face each other, trained by temporal differences.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::tree::{Step, moves};
use crate::games::Dice;
use crate::games::sowing::packed::{Packed, Ranks, Rows};
use crate::search::playout::below;

/// Weights and guesses count a seed as this.
pub(super) const SEED: i32 = 1 << 12;

const TRIPLES: usize = (2 * Rows::LONGEST as usize).div_ceil(3);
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

    /// The higher, the sooner a move is tried. Beside the best moves, it favours those that leave little to search.
    #[inline(always)]
    pub fn promise(&self, step: &Step, guess: i32) -> i32 {
        let rows = std::hint::select_unpredictable(step.sign > 0, step.rows, step.rows.turned());
        let choices = |row| i32::from(Ranks::filled(row).len());
        // In hundredths of a seed, as they came out of trials on small boards.
        let haste = 100 * (step.banked + step.sign) + 50 * (i32::from(step.rank) - choices(rows.other))
            - 25 * choices(rows.own);
        guess + haste * (SEED / 100)
    }

    /// The mover's likely margin after a move that does not end the game.
    #[inline(always)]
    pub fn after(&self, step: &Step) -> i32 {
        SEED * step.banked + step.sign * self.of(step.rows)
    }

    /// The same, from a search of that many more moves.
    #[inline(always)]
    pub fn looking_ahead(&self, packed: &Packed, step: &Step, depth: i32) -> i32 {
        if depth <= 0 { self.after(step) } else { self.search(packed, step, depth, -256 * SEED, 256 * SEED) }
    }

    fn search(&self, packed: &Packed, step: &Step, depth: i32, alpha: i32, beta: i32) -> i32 {
        let banked = SEED * step.banked;
        let (mut alpha, beta) =
            if step.sign > 0 { (alpha - banked, beta - banked) } else { (banked - beta, banked - alpha) };
        let mut options = self.options(packed, step.rows);
        options.sort_unstable_by_key(|&(guess, _)| -guess);
        for (guess, next) in options {
            let deeper = next.filter(|_| depth > 1);
            alpha =
                alpha.max(deeper.map_or(guess, |next| self.search(packed, &next, depth - 1, alpha, beta)));
            if alpha >= beta {
                break;
            }
        }
        banked + step.sign * alpha
    }

    /// Each move's likely margin, and the move unless it ends the game.
    #[inline(always)]
    fn options(&self, packed: &Packed, rows: Rows) -> ArrayVec<(i32, Option<Step>), PAIRS> {
        let mut options = ArrayVec::new();
        for rank in moves(packed, rows) {
            let step = Step::of(packed, rows, rank);
            options.push(match step.final_margin(packed) {
                Some(margin) => (SEED * margin, None),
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
    pub fn train(&mut self, packed: &Packed, start: Rows, games: u32, dice: &mut Dice) {
        let mut lessons = Vec::new();
        for game in 0..games {
            self.play(packed, start, dice, &mut lessons);
            // In 4096ths of the error, for each of some ten weights.
            let rate = 2 + (70 * u64::from(games - game) / u64::from(games)) as i32;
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
    fn play(&self, packed: &Packed, mut rows: Rows, dice: &mut Dice, lessons: &mut Vec<Lesson>) {
        loop {
            let options = self.options(packed, rows);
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
    let (own, other) = (capped(rows.own), capped(rows.other));
    let ring = nibbles(own) | nibbles(other) << (4 * pits);
    let facing = own | other.swap_bytes() >> (64 - 8 * pits) << 4;
    // Loops of a fixed length unroll; past the end of short rows they only add a constant.
    let mut patterns = |triples: usize, pairs: usize| {
        (0..triples).for_each(|at| visit((at << 12) + (ring >> (12 * at) & 0xfff) as usize));
        (0..pairs).for_each(|at| visit((TRIPLES << 12) + (at << 8) + (facing >> (8 * at) & 0xff) as usize));
    };
    if pits <= 6 { patterns(4, 6) } else { patterns(TRIPLES, PAIRS) }
}

/// A row with 15 in place of any greater count.
#[inline]
fn capped(row: u64) -> u64 {
    const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let over = ((row >> 4 & LOW) + LOW) & !LOW;
    (row | (over - (over >> 4))) & LOW
}

/// Squeezes a capped row from eight bits a pit to four.
#[inline]
fn nibbles(row: u64) -> u64 {
    let pairs = (row | row >> 4) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
    (fours | fours >> 16) & 0xffff_ffff
}
