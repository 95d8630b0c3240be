//! The moves of all the rows of so many seeds, grouped so that one can be tried against many rows at a time.
//!
//! Under [simple](Packed::is_simple) rules a move does the same to the mover's row whatever the other holds, unless
//! that decides whether it banks seeds at all. And moves fall into a few groups by what they do to the other row.

use std::collections::BTreeMap;

use super::numbering::Numbering;
use super::row_move::moves;
use crate::games::sowing::packed::{Packed, Rows, Sown};

/// A move from one row to another, both given by their places.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: u32,
    pub to: u32,
}

pub(super) struct MoveGroup {
    /// A move that stands for them all: its row, and its rank.
    example: (u64, u8),
    /// Its moves as they are when they bank seeds, and so lead to a block of fewer.
    pub banking: Vec<Link>,
    /// Likewise when they bank none. They then stay in their row, and lead to an earlier place.
    pub quiet: Vec<Link>,
}

impl MoveGroup {
    #[inline(always)]
    pub fn against(&self, packed: &Packed, other: u64) -> Sown {
        let (own, rank) = self.example;
        packed.sow(Rows { own, other }, rank)
    }
}

pub(super) struct MoveGroups {
    pub seeds: u8,
    /// By their places.
    pub rows: Vec<u64>,
    pub groups: Vec<MoveGroup>,
}

impl MoveGroups {
    pub fn new(packed: &Packed, numbering: &Numbering, seeds: u8) -> MoveGroups {
        let (rows, mut groups) = (numbering.rows(seeds), BTreeMap::new());
        let one_each = (0..packed.rules().pits).map(|rank| 1 << (8 * rank)).sum();
        for (from, &own) in (0..).zip(&rows) {
            for rank in moves(packed, Rows { own, other: one_each }) {
                let [most, least] = [one_each, 0].map(|other| packed.sow(Rows { own, other }, rank));
                let group = groups.entry((most.rows.other, most.banked, most.again)).or_insert_with(|| {
                    MoveGroup { example: (own, rank), banking: Vec::new(), quiet: Vec::new() }
                });
                let link = |sown: Sown| Link { from, to: numbering.place(sown.rows.own) as u32 };
                group.banking.extend((most.banked > 0).then(|| link(most)));
                group.quiet.extend((least.banked == 0).then(|| link(least)));
            }
        }
        MoveGroups { seeds, rows, groups: groups.into_values().collect() }
    }

    pub fn quiet_groups(&self) -> impl Iterator<Item = &MoveGroup> {
        self.groups.iter().filter(|group| !group.quiet.is_empty())
    }
}
