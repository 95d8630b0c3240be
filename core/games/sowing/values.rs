//! The values that the keys of the sowing games take.

use crate::games::keys::{Key, Setting, Shape, Value, words};
use crate::games::notation::items;
use crate::text::{Arg, Message, msg};

words! { pub enum Direction { Counterclockwise = "counterclockwise", Clockwise = "clockwise", } }
words! { pub enum Nda { None = "none", Single = "single", EachLap = "each_lap", } }
words! { pub enum InPassing { None = "none", Owner = "owner", Sower = "sower", } }
words! { pub enum Singles { Allowed = "allowed", LastResort = "last_resort", Never = "never", } }
words! { pub enum CaptureSide { Opponent = "opponent", Any = "any", } }
words! { pub enum ProtectedPit { None = "none", First = "first", Last = "last", } }
words! { pub enum Feeding { None = "none", Any = "any", Fullest = "fullest", Most = "most", } }
words! { pub enum LoneSeed { Sown = "sown", Unplayable = "unplayable", Banked = "banked", } }
words! {
    pub enum Capture {
        None = "none",
        Opposite = "opposite",
        Count = "count",
        Beyond = "beyond",
        CountOrOpposite = "count_or_opposite",
    }
}
words! {
    pub enum Leftovers {
        Owner = "owner",
        Opponent = "opponent",
        Uncounted = "uncounted",
        Starter = "starter",
    }
}
words! {
    pub enum GrandSlam {
        Allowed = "allowed",
        NoCapture = "no_capture",
        Forbidden = "forbidden",
        LastResort = "last_resort",
        FeedAgain = "feed_again",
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

impl Capture {
    #[inline]
    pub fn by_count(self) -> bool {
        matches!(self, Capture::Count | Capture::CountOrOpposite)
    }

    #[inline]
    pub fn by_opposite(self) -> bool {
        matches!(self, Capture::Opposite | Capture::CountOrOpposite)
    }
}

/// Which pit gives the next handful. It is written `false`, `true` or `next`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relay {
    None,
    LastPit,
    NextPit,
}

impl Setting for Relay {
    const SHAPE: Shape = Shape::Flag;
    const WORDS: &'static [&'static str] = &["next"];

    fn read(key: &Key, value: &Value) -> Result<Relay, Message> {
        match key.word(value) {
            Some(_) => Ok(Relay::NextPit),
            None => bool::read(key, value).map(|flag| if flag { Relay::LastPit } else { Relay::None }),
        }
    }

    fn value(&self) -> Value {
        if *self == Relay::NextPit { Value::word("next") } else { Value::Flag(*self == Relay::LastPit) }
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
    /// 2, 4, 6 and so on.
    pub const EVEN: Counts = {
        let every_other = u64::MAX / 3;
        Counts([every_other - 1, every_other, every_other, every_other])
    };

    /// "2 or 3", for a sentence.
    pub fn words(self) -> Arg {
        if self == Counts::EVEN { msg!("counts-even").into() } else { Arg::any(self.iter()) }
    }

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
    const WORDS: &'static [&'static str] = &["even"];

    /// Takes a list, one number, or numbers typed without their brackets.
    fn read(key: &Key, value: &Value) -> Result<Counts, Message> {
        if key.word(value).is_some() {
            return Ok(Counts::EVEN);
        }
        let text = value.to_string().replace(['[', ']', ';'], " ");
        let counts: Option<Vec<u8>> =
            items(&text).map(|item| u8::read(key, &Value::word(item)).ok()).collect();
        counts.filter(|counts| !counts.is_empty()).map(Counts::from_iter).ok_or_else(|| key.refuse(value))
    }

    fn value(&self) -> Value {
        if *self == Counts::EVEN {
            return Value::word("even");
        }
        Value::List(self.iter().map(|count| count.value()).collect())
    }
}
