//! Works out whole blocks of endgames at once, without a sowing or a branch for each position.
//!
//! Margins are bytes as the table stores them: 0 is less than any, and a negation turns one round.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::movers::{Kind, Link, Movers};
use super::numbering::Numbering;
use crate::games::sowing::packed::{Packed, Rows};

/// The opposing rows that are taken at a time.
const LANES: usize = 32;

type Lanes = [u8; LANES];

/// Works on two blocks that mirror each other. Both are laid out in lines, one for each row of the poorer side.
pub(super) struct Sweep<'a> {
    packed: &'a Packed,
    numbering: &'a Numbering,
    table: &'a [AtomicU8],
    /// The margins when the side with fewer seeds is to move, and when the other is.
    poor_to_move: Vec<u8>,
    rich_to_move: Vec<u8>,
    /// For each of a side's rows, its margins against a few others.
    strip: Vec<Lanes>,
}

impl<'a> Sweep<'a> {
    pub fn new(packed: &'a Packed, numbering: &'a Numbering, table: &'a [AtomicU8]) -> Self {
        Sweep {
            packed,
            numbering,
            table,
            poor_to_move: Vec::new(),
            rich_to_move: Vec::new(),
            strip: Vec::new(),
        }
    }

    /// Fills both blocks. Neither row is empty, and every position of fewer seeds is known.
    pub fn fill(&mut self, poor: &Movers, rich: &Movers) {
        self.weigh_banking_moves(poor, rich);
        self.weigh_quiet_moves(poor, rich);
        self.store(poor, rich);
    }

    fn weigh_banking_moves(&mut self, poor: &Movers, rich: &Movers) {
        let (width, size) = (rich.rows.len(), poor.rows.len() * rich.rows.len());
        self.poor_to_move.resize(size, 0);
        self.rich_to_move.resize(size, 0);
        for (start, others) in (0..).step_by(LANES).zip(rich.rows.chunks(LANES)) {
            self.fill_strip(poor, others);
            for (line, best) in self.poor_to_move.chunks_mut(width).zip(&self.strip) {
                match line[start..].first_chunk_mut() {
                    Some(lanes) => *lanes = *best,
                    None => line[start..].copy_from_slice(&best[..others.len()]),
                }
            }
        }
        for (start, others) in (0..).step_by(LANES * width).zip(poor.rows.chunks(LANES)) {
            self.fill_strip(rich, others);
            for (lane, line) in (0..LANES).zip(self.rich_to_move[start..].chunks_mut(width)) {
                line.iter_mut().zip(&self.strip).for_each(|(margin, best)| *margin = best[lane]);
            }
        }
    }

    /// Finds each mover's best margin by a move that banks, against each of `others`.
    fn fill_strip(&mut self, movers: &Movers, others: &[u64]) {
        self.strip.clear();
        self.strip.resize(movers.rows.len(), [0; LANES]);
        // Margins are fetched for several moves before any is used, or the processor would wait on each.
        let mut fetched = [[0; LANES]; 16];
        for kind in movers.kinds.iter().filter(|kind| !kind.banking.is_empty()) {
            let effect = self.effect(kind, others);
            for links in kind.banking.chunks(fetched.len()) {
                for (link, later) in links.iter().zip(&mut fetched) {
                    effect.fetch(self.table, link.to as usize, later);
                }
                for (link, later) in links.iter().zip(&fetched) {
                    raise(&mut self.strip[link.from as usize], effect.margins(later).iter().copied());
                }
            }
        }
    }

    fn effect(&self, kind: &Kind, others: &[u64]) -> Effect {
        let (numbering, mut effect) = (self.numbering, Effect::default());
        for (lane, &other) in others.iter().enumerate() {
            let sown = kind.against(self.packed, other);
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

    /// The quiet moves of the poor side lead to earlier lines, and those of the rich side stay in their line.
    fn weigh_quiet_moves(&mut self, poor: &Movers, rich: &Movers) {
        let (packed, width) = (self.packed, rich.rows.len());
        let is_quiet = |kind: &Kind, other| kind.against(packed, other).banked == 0;
        let mut poor_kinds: Vec<_> = poor
            .quiet_kinds()
            .map(|kind| {
                let applies: Vec<_> =
                    rich.rows.iter().map(|&row| u8::MAX * u8::from(is_quiet(kind, row))).collect();
                (kind.quiet.iter().peekable(), applies)
            })
            .collect();
        for (place, (line, &row)) in self.poor_to_move.chunks_mut(width).zip(&poor.rows).enumerate() {
            for (links, applies) in &mut poor_kinds {
                while let Some(link) = links.next_if(|link| link.from as usize == place) {
                    let later = self.rich_to_move[link.to as usize * width..].iter().zip(&*applies);
                    raise(line, later.map(|(later, applies)| later.wrapping_neg() & applies));
                }
            }
            let best = &mut self.rich_to_move[place * width..][..width];
            for kind in rich.quiet_kinds().filter(|kind| is_quiet(kind, row)) {
                for &Link { from, to } in &kind.quiet {
                    best[from as usize] = best[from as usize].max(line[to as usize].wrapping_neg());
                }
            }
        }
    }

    fn store(&self, poor: &Movers, rich: &Movers) {
        let block = |own: &Movers, other: &Movers| {
            &self.table[self.numbering.block(own.seeds, other.seeds) as usize..]
        };
        let store = |(slot, &margin): (&AtomicU8, _)| slot.store(margin, Relaxed);
        let (height, width, mirror) = (poor.rows.len(), rich.rows.len(), block(rich, poor));
        block(poor, rich).iter().zip(&self.poor_to_move).for_each(store);
        for (start, lines) in (0..).step_by(LANES).zip(self.rich_to_move.chunks(LANES * width)) {
            for place in 0..width {
                mirror[place * height + start..]
                    .iter()
                    .zip(lines[place..].iter().step_by(width))
                    .for_each(store);
            }
        }
    }
}

/// What the moves of one kind bank against each of a few rows, and where they lead.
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
        // With all ones, this negates.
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
