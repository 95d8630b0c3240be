//! The table of laps and parts of laps.

use crate::games::sowing::packed::{Rows, Word};
use crate::games::sowing::sow::Sown;
use crate::games::sowing::{CaptureSide, InPassing, Position, Relay, Rules, Sowing, Way};
use crate::games::{Place, Side};

/// Above any pit's index in [`Rows`], and any lap's length.
const SPAN: usize = 32;

/// What a lap or less does, from one pit.
#[derive(Clone, Copy, Default)]
pub struct Stretch<W> {
    /// A one in each pit that gets a seed.
    pub seeds: Rows<W>,
    /// All the bits of those pits, where `capture_side` allows a capture.
    pub exposed: Rows<W>,
    pub banked: u8,
    pub fed: u8,
    /// The pit of the last seed, unless that falls in the store.
    pub last: Option<u8>,
    /// The pit that a relay would lift.
    pub source: u8,
}

/// The way round the board, for one direction and one set of closed pits.
pub struct Circuit<W> {
    pub lap: u8,
    /// By pit, then by seeds.
    stretches: Box<[[Stretch<W>; SPAN]]>,
    /// By pit: the open pit before it, and the one after it.
    neighbours: [[u8; 2]; SPAN],
}

impl<W: Word> Circuit<W> {
    /// As the plain engine sows it, for the first side.
    #[cold]
    pub fn new(rules: &Rules, closed: [u8; 2], way: Way) -> Circuit<W> {
        let sower = Sowing::under(Rules { capture_in_passing: InPassing::None, ..rules.clone() });
        let empty = Position { closed, ..Position::empty(Side::First) };
        let open = (sower.row(Side::First) | sower.row(Side::Second)) - empty.closed_pits();
        let lap = open.len() + u8::from(rules.sow_own_store) - u8::from(rules.skip_origin);
        let index = |pit| Rows::<W>::index(pit, Side::First);
        let mut neighbours = [[0; 2]; SPAN];
        for pit in open.iter() {
            neighbours[usize::from(index(pit))] =
                [way.back(), way].map(|way| index(sower.following(&empty, pit, way)));
        }
        let mut stretches = vec![[Stretch::default(); SPAN]; SPAN];
        for (pit, hand) in open.iter().flat_map(|pit| (1..=lap).map(move |hand| (pit, hand))) {
            let mut sown = Sown::new(empty, way);
            let last = match sower.sow_handful(&mut sown, pit, hand, &mut |_| {}) {
                Some(Place::Pit(last)) => Some(last),
                _ => None,
            };
            let source = match last.unwrap_or(pit) {
                last if rules.relay == Relay::NextPit => sower.following(&empty, last, way),
                last => last,
            };
            let seeds = Rows::<W>::of(&sown.position);
            let own = if rules.capture_side == CaptureSide::Any { seeds.own } else { W::EMPTY };
            stretches[usize::from(index(pit))][usize::from(hand)] = Stretch {
                seeds,
                exposed: Rows { own, ..seeds }.holding(W::repeated(1)),
                banked: sown.position.stores[Side::First],
                fed: sown.fed as u8,
                last: last.map(index),
                source: index(source),
            };
        }
        Circuit { lap, stretches: stretches.into(), neighbours }
    }

    #[inline]
    pub fn before(&self, pit: u8) -> u8 {
        self.neighbours[usize::from(pit) % SPAN][0]
    }

    #[inline]
    pub fn after(&self, pit: u8) -> u8 {
        self.neighbours[usize::from(pit) % SPAN][1]
    }

    #[inline]
    pub fn stretch(&self, pit: u8, hand: u8) -> &Stretch<W> {
        &self.stretches[usize::from(pit)][usize::from(hand) % SPAN]
    }
}
