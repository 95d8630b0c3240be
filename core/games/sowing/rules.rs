//! The keys of the sowing games. `docs/sowing.md` gives their meaning.

use super::Position;
use crate::games::keys::{Conflict, Key, Setting, Shape, UNBOUNDED, Value, keys, words};
use crate::games::notation::items;
use crate::text::{Message, msg};

/// The most seeds that a game or a position may have.
pub const MAX_SEEDS: u32 = 255;

keys! {
    pub struct Rules where |rules, setup| {
        Board {
            pits in 1..=12: u8 = 6, easy 1;
            seeds in 1..=127: u8 = 4, easy 2;
        }
        Sowing {
            direction: Direction = Direction::Counterclockwise, easy 3;
            sow_own_store: bool = false;
            extra_turn: bool = false, easy 5;
            extra_turn_on_capture: bool = false, easy 7,
                needs capture => rules.captures_seeds(setup);
            // An nda takes over from the first handful that would come back to its pit, and skips that pit.
            skip_origin: bool = false,
                needs nda => rules.nda == Nda::None,
                needs seeds => rules.stock(setup) >= rules.lap(),
                plays_as rules.nda != Nda::None;
            relay: bool = false, easy 6;
            nda: Nda = Nda::None,
                needs seeds => rules.stock(setup) >= 2 * u32::from(rules.pits);
        }
        Capturing {
            // A relay goes on from any pit that the last seed does not find empty, so the only count left is 1.
            capture: Capture = Capture::None,
                value_needs relay => rules.capture != Capture::Count || !rules.relay || rules.capture_counts.has(1),
                value_needs capture_counts => rules.capture != Capture::Count || rules.captures_by_count(setup),
                value_needs pits => rules.capture != Capture::Opposite || rules.captures_opposite();
            capture_empty_opposite: bool = false,
                needs capture => rules.captures_opposite(),
                needs capture_after_lap => !rules.capture_after_lap || rules.relay,
                needs pits => rules.pits > 1 || rules.relay;
            capture_after_lap: bool = false,
                needs capture => rules.captures_opposite(),
                needs pits => rules.pits > 1;
            capture_counts in 1..=255: Counts = Counts::from_iter([2, 3]), easy 4, implied true,
                needs capture => rules.capture == Capture::Count,
                value_needs relay => !rules.relay || rules.capture_counts.has(1),
                value_needs seeds => rules.captures_by_count(setup);
            capture_chain: bool = true,
                needs capture => rules.captures_by_count(setup),
                needs pits => rules.pits > 1 || rules.capture_side == CaptureSide::Any,
                needs capture_counts => rules.stock(setup) >= 2 * rules.least_count();
            capture_side: CaptureSide = CaptureSide::Opponent, implied true,
                needs capture => rules.captures_by_count(setup);
            protected_pit: ProtectedPit = ProtectedPit::None,
                needs capture => rules.captures_pits(setup),
                value_needs capture_after_lap => rules.can_capture_protected_pit(setup);
            protect_full_row: bool = false,
                needs capture => rules.captures_pits(setup),
                needs protected_pit => rules.pits > 1 || rules.protected_pit == ProtectedPit::None,
                needs capture_chain => rules.capture != Capture::Count || rules.takes_several_pits(setup),
                needs capture => rules.can_capture_full_row(setup);
            grand_slam: GrandSlam = GrandSlam::Allowed,
                needs capture => rules.captures_pits(setup),
                needs pits => rules.pits > 1 || !rules.guards_a_lone_pit(),
                needs capture_after_lap => rules.capture != Capture::Opposite || rules.can_capture_every_seed(setup),
                needs capture_chain => rules.can_capture_every_seed(setup),
                value_needs pits => rules.pits > 1 || rules.grand_slam != GrandSlam::LastResort;
        }
        LegalMoves {
            feeding: Feeding = Feeding::None,
                needs empty_row => rules.empty_row != EmptyRow::EndsGame,
                needs pits => rules.can_fail_to_feed();
            last_pit_min in 1..=UNBOUNDED: u32 = 1,
                needs pits => rules.pits > 1,
                value_needs lone_seed => rules.last_pit_min != 2 || rules.lone_seed != LoneSeed::Unplayable;
            last_pit_if_capture: bool = false,
                needs last_pit_min => rules.refuses_short_last_pit(),
                needs capture => rules.captures_seeds(setup),
                needs last_pit_min => rules.short_last_pit_can_capture(setup);
            last_pit_first_move: bool = false,
                needs last_pit_min => rules.refuses_short_last_pit();
            lone_seed: LoneSeed = LoneSeed::Sown;
        }
        Ending {
            empty_row: EmptyRow = EmptyRow::EndsOnTurn;
            leftovers: Leftovers = Leftovers::Owner,
                needs empty_row => rules.counts_with_seeds_left(setup);
            target in 1..=UNBOUNDED: Target = Target::None,
                needs capture => rules.fills_stores(setup),
                value_needs seeds => rules.target_seeds().is_none_or(|target| target <= rules.stock(setup));
            draw_above in 0..=UNBOUNDED: Option<u32> = None,
                needs empty_row => rules.is_ever_counted(setup),
                needs target => rules.count_can_be_won(setup),
                value_needs seeds => rules.draw_above.is_none_or(|limit| 2 * (limit + 1) < rules.stock(setup)),
                value_needs capture => rules.draw_above.is_none_or(|limit| rules.both_can_exceed(limit, setup));
            tally_below in 0..=UNBOUNDED: Option<u32> = None,
                value_needs empty_row => !rules.ends_before_tally(),
                value_needs capture => rules.tally_below.is_none() || rules.runs_low(setup);
            repetition in 2..=UNBOUNDED: Option<u32> = Some(3),
                needs sow_own_store => rules.positions_can_repeat(),
                plays_as None;
            repetition_waits_for_feeding: bool = false,
                needs sow_own_store => rules.positions_can_repeat(),
                needs repetition => rules.repetition.is_some(),
                needs empty_row => rules.empty_row != EmptyRow::EndsGame;
        }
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

    /// Whether a position can occur twice in a game. A sown store rules that out: seeds only move forwards along a
    /// row, and a handful cannot leave the row without dropping a seed in the store for good.
    #[inline]
    pub fn positions_can_repeat(&self) -> bool {
        !self.sow_own_store
    }

    /// The occurrences of a position that end the game, in a game in which that can happen.
    #[inline]
    pub fn repetition_limit(&self) -> Option<u32> {
        self.repetition.filter(|_| self.positions_can_repeat())
    }

    /// Whether a seed that is in a store stays there. If so, no position can come back once a store has changed, and
    /// a side's final score is at least its store.
    #[inline]
    pub fn stores_only_grow(&self) -> bool {
        true
    }

    /// Whether the stores let play that has reached `now` come back to `earlier`.
    #[inline]
    pub fn may_return_to(&self, earlier: &Position, now: &Position) -> bool {
        earlier.stores == now.stores || !self.stores_only_grow()
    }

    pub(super) fn check(&self) -> Result<(), Conflict> {
        if self.total() > MAX_SEEDS {
            let message =
                msg!("rules-too-many-seeds", pits = self.pits, seeds = self.seeds, total = self.total());
            return Err(Conflict::new(&[KEYS.seeds, KEYS.pits], message));
        }
        for (key, used) in [(KEYS.extra_turn, self.extra_turn), (KEYS.relay, self.relay)] {
            if used && !self.sow_own_store {
                return Err(Conflict::new(
                    &[key, KEYS.sow_own_store],
                    msg!("rules-needs-store", key = key.name),
                ));
            }
        }
        if self.nda != Nda::None && self.sow_own_store {
            return Err(Conflict::new(&[KEYS.nda, KEYS.sow_own_store], msg!("rules-nda-with-store")));
        }
        Ok(())
    }
}
