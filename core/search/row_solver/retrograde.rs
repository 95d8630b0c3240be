//! Retrograde analysis of the endgames, a block at a time, without a sowing or a branch for each position.
//!
//! A move that banks seeds leads to a position of fewer seeds, which is already known. A quiet move, which banks none,
//! only moves seeds forwards in the mover's row, and so leads to a row that comes earlier in the numbering. One pass in
//! that order therefore finds every margin. It takes 32 opposing rows at a time, in loops that compile to vector code.
//!
//! A margin is stored as a byte, with 128 added. Two things follow. The byte 0 is below every real margin, so it serves
//! as "no move yet" when the maximum is taken. And the wrapping negation of the byte, 256 − (m + 128) = −m + 128, is
//! the stored form of the margin as the other side sees it.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::move_groups::{Link, MoveGroup, MoveGroups};
use super::numbering::Numbering;
use crate::games::sowing::packed::{Packed, Rows};

/// The opposing rows that are taken at a time.
const LANES: usize = 32;

type Lanes = [u8; LANES];

/// Works on two blocks that mirror each other. Both are laid out in lines, one for each row of the side
/// that has the smaller number of seeds.
pub(super) struct Retrograde<'a> {
    packed: &'a Packed,
    numbering: &'a Numbering,
    table: &'a [AtomicU8],
    /// The margins when the side with fewer seeds is to move, and when the other is.
    smaller_to_move: Vec<u8>,
    larger_to_move: Vec<u8>,
    /// For each of a side's rows, its margins against a few others.
    strip: Vec<Lanes>,
}

impl<'a> Retrograde<'a> {
    pub fn new(packed: &'a Packed, numbering: &'a Numbering, table: &'a [AtomicU8]) -> Self {
        Retrograde {
            packed,
            numbering,
            table,
            smaller_to_move: Vec::new(),
            larger_to_move: Vec::new(),
            strip: Vec::new(),
        }
    }

    /// Fills both blocks. Neither row is empty, and every position of fewer seeds is known.
    pub fn fill(&mut self, smaller: &MoveGroups, larger: &MoveGroups) {
        self.try_banking_moves(smaller, larger);
        self.try_quiet_moves(smaller, larger);
        self.store(smaller, larger);
    }

    fn try_banking_moves(&mut self, smaller: &MoveGroups, larger: &MoveGroups) {
        let (width, size) = (larger.rows.len(), smaller.rows.len() * larger.rows.len());
        self.smaller_to_move.resize(size, 0);
        self.larger_to_move.resize(size, 0);
        for (start, others) in (0..).step_by(LANES).zip(larger.rows.chunks(LANES)) {
            self.fill_strip(smaller, others);
            for (line, best) in self.smaller_to_move.chunks_mut(width).zip(&self.strip) {
                match line[start..].first_chunk_mut() {
                    Some(lanes) => *lanes = *best,
                    None => line[start..].copy_from_slice(&best[..others.len()]),
                }
            }
        }
        for (start, others) in (0..).step_by(LANES * width).zip(smaller.rows.chunks(LANES)) {
            self.fill_strip(larger, others);
            for (lane, line) in (0..LANES).zip(self.larger_to_move[start..].chunks_mut(width)) {
                line.iter_mut().zip(&self.strip).for_each(|(margin, best)| *margin = best[lane]);
            }
        }
    }

    /// Finds each mover's best margin by a move that banks, against each of `others`.
    fn fill_strip(&mut self, side: &MoveGroups, others: &[u64]) {
        self.strip.clear();
        self.strip.resize(side.rows.len(), [0; LANES]);
        // Margins are fetched for several moves before any is used, or the processor would wait on each.
        let mut fetched = [[0; LANES]; 16];
        for group in side.groups.iter().filter(|group| !group.banking.is_empty()) {
            let effect = self.effect(group, others);
            for links in group.banking.chunks(fetched.len()) {
                for (link, later) in links.iter().zip(&mut fetched) {
                    effect.fetch(self.table, link.to as usize, later);
                }
                for (link, later) in links.iter().zip(&fetched) {
                    raise(&mut self.strip[link.from as usize], effect.margins(later).iter().copied());
                }
            }
        }
    }

    fn effect(&self, group: &MoveGroup, others: &[u64]) -> Effect {
        let (numbering, mut effect) = (self.numbering, Effect::default());
        for (lane, &other) in others.iter().enumerate() {
            let sown = group.against(self.packed, other);
            if sown.banked > 0 {
                let stride = if sown.again { numbering.ways(Rows::total(sown.rows.other) as u8) } else { 1 };
                let origin = numbering.of(sown.next_rows()) - stride * numbering.place(sown.rows.own);
                (effect.origins[lane], effect.stride) = (origin as usize, stride as usize);
                (effect.again, effect.banked[lane], effect.applies[lane]) =
                    (sown.again, sown.banked as u8, u8::MAX);
            }
        }
        effect
    }

    /// The quiet moves of the smaller side lead to earlier lines, and those of the larger side stay in their line.
    fn try_quiet_moves(&mut self, smaller: &MoveGroups, larger: &MoveGroups) {
        let (packed, width) = (self.packed, larger.rows.len());
        let is_quiet = |group: &MoveGroup, other| group.against(packed, other).banked == 0;
        let mut smaller_groups: Vec<_> = smaller
            .quiet_groups()
            .map(|group| {
                let applies: Vec<_> =
                    larger.rows.iter().map(|&row| u8::MAX * u8::from(is_quiet(group, row))).collect();
                (group.quiet.iter().peekable(), applies)
            })
            .collect();
        for (place, (line, &row)) in self.smaller_to_move.chunks_mut(width).zip(&smaller.rows).enumerate() {
            for (links, applies) in &mut smaller_groups {
                while let Some(link) = links.next_if(|link| link.from as usize == place) {
                    let later = self.larger_to_move[link.to as usize * width..].iter().zip(&*applies);
                    raise(line, later.map(|(later, applies)| later.wrapping_neg() & applies));
                }
            }
            let best = &mut self.larger_to_move[place * width..][..width];
            for group in larger.quiet_groups().filter(|group| is_quiet(group, row)) {
                for &Link { from, to } in &group.quiet {
                    best[from as usize] = best[from as usize].max(line[to as usize].wrapping_neg());
                }
            }
        }
    }

    fn store(&self, smaller: &MoveGroups, larger: &MoveGroups) {
        let block = |own: &MoveGroups, other: &MoveGroups| {
            &self.table[self.numbering.block(own.seeds, other.seeds) as usize..]
        };
        let store = |(slot, &margin): (&AtomicU8, _)| slot.store(margin, Relaxed);
        let (height, width, mirror) = (smaller.rows.len(), larger.rows.len(), block(larger, smaller));
        block(smaller, larger).iter().zip(&self.smaller_to_move).for_each(store);
        for (start, lines) in (0..).step_by(LANES).zip(self.larger_to_move.chunks(LANES * width)) {
            for place in 0..width {
                mirror[place * height + start..]
                    .iter()
                    .zip(lines[place..].iter().step_by(width))
                    .for_each(store);
            }
        }
    }
}

/// What the moves of one group bank against each of a few rows, and where they lead.
#[derive(Default)]
struct Effect {
    again: bool,
    banked: Lanes,
    /// All ones where something is banked.
    applies: Lanes,
    /// The number of the rows that follow is the origin, plus the stride times the place of the mover's row.
    origins: [usize; LANES],
    stride: usize,
}

impl Effect {
    /// The margins of the side whose turn comes, when the mover's row goes to `place`.
    #[inline(always)]
    fn fetch(&self, table: &[AtomicU8], place: usize, later: &mut Lanes) {
        let table = &table[place * self.stride..];
        later.iter_mut().zip(&self.origins).for_each(|(later, &origin)| *later = table[origin].load(Relaxed));
    }

    /// The mover's margins, given those.
    #[inline(always)]
    fn margins(&self, later: &Lanes) -> Lanes {
        // `(x ^ turn) - turn` is `x` when `turn` is 0, and its two's complement negation when `turn` is all ones.
        let (turn, mut margins) = (u8::from(self.again).wrapping_sub(1), *later);
        for (lane, margin) in margins.iter_mut().enumerate() {
            *margin =
                (*margin ^ turn).wrapping_sub(turn).wrapping_add(self.banked[lane]) & self.applies[lane];
        }
        margins
    }
}

#[inline(always)]
fn raise(best: &mut [u8], margins: impl Iterator<Item = u8>) {
    best.iter_mut().zip(margins).for_each(|(best, margin)| *best = margin.max(*best));
}
