//! The keys of the sowing games. `docs/sowing.md` gives their meaning.

use crate::games::keys::{Conflict, Key, Setting, Shape, UNBOUNDED, Value, keys, words};
use crate::games::notation::items;
use crate::text::{Message, msg};

/// The most seeds that a game or a position may have.
pub const MAX_SEEDS: u32 = 255;

keys! {
    pub struct Rules {
        pits in 1..=12: u8 = 6;
        seeds in 1..=127: u8 = 4;
        direction: Direction = Direction::Counterclockwise;
        sow_own_store: bool = false;
        extra_turn: bool = false;
        extra_turn_on_capture: bool = false;
        skip_origin: bool = false;
        relay: bool = false;
        nda: Nda = Nda::None;
        capture: Capture = Capture::None;
        capture_empty_opposite: bool = false;
        capture_after_lap: bool = false;
        capture_counts in 1..=255: Counts = Counts::from_iter([2, 3]);
        capture_chain: bool = true;
        capture_side: CaptureSide = CaptureSide::Opponent;
        protected_pit: ProtectedPit = ProtectedPit::None;
        protect_full_row: bool = false;
        grand_slam: GrandSlam = GrandSlam::Allowed;
        feeding: Feeding = Feeding::None;
        last_pit_min in 1..=UNBOUNDED: u32 = 1;
        last_pit_if_capture: bool = false;
        last_pit_first_move: bool = false;
        lone_seed: LoneSeed = LoneSeed::Sown;
        empty_row: EmptyRow = EmptyRow::EndsOnTurn;
        leftovers: Leftovers = Leftovers::Owner;
        target in 1..=UNBOUNDED: Target = Target::None;
        draw_above in 0..=UNBOUNDED: Option<u32> = None;
        tally_below in 0..=UNBOUNDED: Option<u32> = None;
        repetition in 2..=UNBOUNDED: Option<u32> = Some(3);
        repetition_waits_for_feeding: bool = false;
    }
}

words! { pub enum Direction { Counterclockwise = "counterclockwise", Clockwise = "clockwise", } }
words! { pub enum Nda { None = "none", Single = "single", EachLap = "each_lap", } }
words! { pub enum Capture { None = "none", Opposite = "opposite", Count = "count", } }
words! { pub enum CaptureSide { Opponent = "opponent", Any = "any", } }
words! { pub enum ProtectedPit { None = "none", First = "first", Last = "last", } }
words! { pub enum Feeding { None = "none", Any = "any", Fullest = "fullest", Most = "most", } }
words! { pub enum LoneSeed { Sown = "sown", Unplayable = "unplayable", Banked = "banked", } }
words! { pub enum Leftovers { Owner = "owner", Opponent = "opponent", Uncounted = "uncounted", } }
words! {
    pub enum GrandSlam {
        Allowed = "allowed",
        NoCapture = "no_capture",
        Forbidden = "forbidden",
        LastResort = "last_resort",
    }
}
words! {
    pub enum EmptyRow {
        EndsOnTurn = "ends_on_turn",
        EndsGame = "ends_game",
        Passes = "passes",
        Loses = "loses",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    None,
    Majority,
    Seeds(u32),
}

impl Setting for Target {
    const SHAPE: Shape = Shape::Number;
    const WORDS: &'static [&'static str] = &["none", "majority"];

    fn read(key: &Key, value: &Value) -> Result<Target, Message> {
        match key.word(value) {
            Some("none") => Ok(Target::None),
            Some(_) => Ok(Target::Majority),
            None => key.number(value).map(Target::Seeds),
        }
    }

    fn value(&self) -> Value {
        match self {
            Target::None => Value::word("none"),
            Target::Majority => Value::word("majority"),
            Target::Seeds(seeds) => seeds.value(),
        }
    }
}

/// A set of seed counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts([u64; 4]);

impl Counts {
    #[inline]
    pub fn has(&self, count: u8) -> bool {
        self.0[usize::from(count / 64)] >> (count % 64) & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (1..=u8::MAX).filter(move |&count| self.has(count))
    }
}

impl FromIterator<u8> for Counts {
    fn from_iter<I: IntoIterator<Item = u8>>(counts: I) -> Counts {
        let mut set = [0; 4];
        for count in counts {
            set[usize::from(count / 64)] |= 1 << (count % 64);
        }
        Counts(set)
    }
}

impl Setting for Counts {
    const SHAPE: Shape = Shape::Numbers;

    /// Takes a list, one number, or numbers typed without their brackets.
    fn read(key: &Key, value: &Value) -> Result<Counts, Message> {
        let text = value.to_string().replace(['[', ']', ';'], " ");
        let counts: Option<Vec<u8>> =
            items(&text).map(|item| u8::read(key, &Value::word(item)).ok()).collect();
        counts.filter(|counts| !counts.is_empty()).map(Counts::from_iter).ok_or_else(|| key.refuse(value))
    }

    fn value(&self) -> Value {
        Value::List(self.iter().map(|count| count.value()).collect())
    }
}

impl Rules {
    /// The seeds on the board at the start.
    pub fn total(&self) -> u32 {
        2 * u32::from(self.pits) * u32::from(self.seeds)
    }

    /// The store that wins at once.
    #[inline]
    pub fn target_seeds(&self) -> Option<u32> {
        match self.target {
            Target::None => None,
            Target::Majority => Some(self.total() / 2 + 1),
            Target::Seeds(seeds) => Some(seeds),
        }
    }

    pub(super) fn check(&self) -> Result<(), Conflict> {
        if self.total() > MAX_SEEDS {
            let message =
                msg!("rules-too-many-seeds", pits = self.pits, seeds = self.seeds, total = self.total());
            return Err(Conflict::new(&["seeds", "pits"], message));
        }
        for (key, used) in [("extra_turn", self.extra_turn), ("relay", self.relay)] {
            if used && !self.sow_own_store {
                return Err(Conflict::new(&[key, "sow_own_store"], msg!("rules-needs-store", key)));
            }
        }
        if self.nda != Nda::None && self.sow_own_store {
            return Err(Conflict::new(&["nda", "sow_own_store"], msg!("rules-nda-with-store")));
        }
        Ok(())
    }

    pub(in crate::games) fn figures(&self) -> Vec<(&'static str, u32)> {
        vec![
            ("total", self.total()),
            ("lap", 2 * u32::from(self.pits)),
            ("goal", self.target_seeds().unwrap_or(0)),
        ]
    }

    pub(in crate::games) fn idle_keys(&self) -> Vec<(&'static str, &'static str)> {
        let captures = self.capture != Capture::None;
        let opposite = self.capture == Capture::Opposite;
        let count = self.capture == Capture::Count;
        let any_capture = captures || self.nda != Nda::None;
        let needs = [
            ("extra_turn_on_capture", "capture", any_capture),
            ("capture_empty_opposite", "capture", opposite),
            ("capture_after_lap", "capture", opposite),
            ("capture_counts", "capture", count),
            ("capture_chain", "capture", count),
            ("capture_side", "capture", count),
            ("protected_pit", "capture", captures),
            ("protect_full_row", "capture", count || (opposite && self.pits == 1)),
            ("protect_full_row", "capture_chain", !count || self.capture_chain || self.pits == 1),
            ("grand_slam", "capture", captures),
            ("feeding", "empty_row", self.empty_row != EmptyRow::EndsGame),
            ("last_pit_if_capture", "last_pit_min", self.last_pit_min > 1),
            ("last_pit_if_capture", "capture", any_capture),
            ("last_pit_first_move", "last_pit_min", self.last_pit_min > 1),
            // Seeds that must pass a store cannot come round again.
            ("repetition", "sow_own_store", !self.sow_own_store || self.repetition.is_none()),
            ("repetition_waits_for_feeding", "sow_own_store", !self.sow_own_store),
            ("repetition_waits_for_feeding", "repetition", self.repetition.is_some()),
        ];
        needs.into_iter().filter(|&(_, _, met)| !met).map(|(key, because, _)| (key, because)).collect()
    }

    pub(in crate::games) fn is_untestable(&self, key: &str) -> bool {
        match key {
            "direction" => true,
            // An nda takes over from the first handful that would come back to its pit.
            "skip_origin" => self.nda != Nda::None,
            "repetition" => self.sow_own_store,
            _ => false,
        }
    }

    pub(in crate::games) fn doubts(&self) -> Vec<Conflict> {
        const TINY_ROW: u8 = 2;
        let mut doubts = Vec::new();
        let total = self.total();
        match self.target_seeds() {
            Some(target) if 2 * target <= total => {
                doubts.push(Conflict::new(
                    &["target", "seeds", "pits"],
                    msg!("doubt-low-target", target, total),
                ));
            }
            Some(target) if target > total => {
                doubts.push(Conflict::new(
                    &["target", "seeds", "pits"],
                    msg!("doubt-high-target", target, total),
                ));
            }
            _ => {}
        }
        if !self.sow_own_store && self.repetition.is_none() {
            doubts.push(Conflict::new(&["repetition", "sow_own_store"], msg!("doubt-endless")));
        } else if !self.sow_own_store && self.repetition_waits_for_feeding && self.pits <= TINY_ROW {
            doubts.push(Conflict::new(
                &["repetition_waits_for_feeding", "pits"],
                msg!("doubt-endless-feeding"),
            ));
        }
        doubts
    }
}
