//! The values of compiled code.

use std::ops::Range;

use crate::games::grid::{SIDE, Size, Square};
use crate::games::sowing::{self, MAX_PITS, Pit, Way};
use crate::games::{Kind, Move, Place, Side, samourai};

/// A type in the low byte, and a number in the 56 other bits. Code that needs a larger number gives up.
///
/// Hooks name pits, sides and squares by strings. Each such string has a type of its own here, and only one way to be
/// written, so that strings are compared as numbers and never parsed while a hook runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value(i64);

#[derive(Clone, Copy)]
pub enum Type {
    Int,
    Unit,
    Bool,

    /// `A`, `f`.
    Pit,
    /// `A-`.
    ReversedPit,
    /// `south_store`.
    Store,
    /// `store`, that of the side to move.
    MoversStore,
    Side,
    /// `F6`.
    Square,
    /// `A1-A3`.
    Journey,
    /// `pass`.
    Pass,
    /// Any other string that the code holds, by its index in the program's words.
    Word,
    /// A string that is none of those. Its letters are not kept.
    OtherWord,
    /// A string made of pieces, which may be any string. Only a bound on its length is kept.
    Joined,

    /// A map that has a string for each language.
    Bilingual,
    Range,
    /// An array whose items are in the frame, or in the program.
    Array,
    ConstantArray,
    /// One of the frame's two games, or the `sow` hook's board.
    Game,
}

/// The longest of the names that have a type: `south_store`.
pub const LONGEST_NAME: usize = 11;

/// Each end of a span has this many bits, its sign included.
const END_BITS: u32 = 28;

impl Value {
    pub const UNIT: Value = Value::new(Type::Unit, 0);
    pub const MOVERS_STORE: Value = Value::new(Type::MoversStore, 0);
    pub const FIRST_GAME: Value = Value::new(Type::Game, 0);
    pub const SECOND_GAME: Value = Value::new(Type::Game, 1);
    pub const HAND: Value = Value::new(Type::Game, 2);

    pub const fn new(ty: Type, bits: i64) -> Value {
        Value(bits << 8 | ty as i64)
    }

    /// A number of 32 bits at most.
    #[inline]
    pub fn int(number: impl Into<i64>) -> Value {
        Value::new(Type::Int, number.into())
    }

    /// Any number, if it fits.
    #[inline]
    pub fn number(number: i64) -> Option<Value> {
        Some(Value::new(Type::Int, number)).filter(|value| value.bits() == number)
    }

    /// A range, or where the items of an array lie.
    #[inline]
    pub fn span(ty: Type, Range { start, end }: Range<i32>) -> Value {
        Value::new(ty, i64::from(start) << END_BITS | i64::from(end) & ((1 << END_BITS) - 1))
    }

    pub fn range(start: i64, end: i64) -> Option<Value> {
        let range = start.try_into().ok()?..end.try_into().ok()?;
        Some(Value::span(Type::Range, range.clone()))
            .filter(|value| value.as_span(Type::Range) == Some(range))
    }

    /// The name that is spelt exactly so in that family, if there is one.
    pub fn name(text: &str, kind: Kind) -> Option<Value> {
        let square = |text| Size { columns: SIDE, rows: SIDE }.read(text).ok();
        let mut names = Side::BOTH.map(Value::from).to_vec();
        if kind == Kind::Sowing {
            for side in Side::BOTH {
                let pits = (0..MAX_PITS).map(|rank| Pit::new(side, rank));
                let moves =
                    pits.flat_map(|pit| [Way::Usual, Way::Reversed].map(|way| sowing::Move::new(pit, way)));
                names.extend(moves.map(Value::from));
                names.extend([Place::Store(side).into(), Value::MOVERS_STORE]);
            }
        } else {
            let journey = text.split_once('-').and_then(|(from, to)| square(from).zip(square(to)));
            let moves = journey
                .map(|(from, to)| samourai::Move::Go { from, to })
                .into_iter()
                .chain([samourai::Move::Pass]);
            names.extend(
                moves.map(|mv| Value::from(&Move::Samourai(mv))).chain(square(text).map(Value::from)),
            );
        }
        names.into_iter().find(|name| name.spelling(kind).is_some_and(|spelling| spelling == text))
    }

    /// The letters of a name; `None` for any other value.
    pub fn spelling(self, kind: Kind) -> Option<String> {
        let bits = self.bits();
        Some(match self {
            _ if self.as_move().is_some() => self.as_move()?.to_string(),
            _ if self.is(Type::Store) => Place::Store(side(bits)).full_name(),
            Value::MOVERS_STORE => Place::Store(Side::First).to_string(),
            _ if self.is(Type::Side) => kind.side_name(side(bits)).to_owned(),
            _ if self.is(Type::Square) => square(bits).to_string(),
            _ if self.is(Type::Journey) => {
                samourai::Move::Go { from: square(bits >> 16), to: square(bits) }.to_string()
            }
            _ if self.is(Type::Pass) => samourai::Move::Pass.to_string(),
            _ => return None,
        })
    }

    #[inline]
    fn bits(self) -> i64 {
        self.0 >> 8
    }

    #[inline]
    pub fn is(self, ty: Type) -> bool {
        self.0 as u8 == ty as u8
    }

    #[inline]
    pub fn is_string(self) -> bool {
        (Type::Pit as u8..=Type::Joined as u8).contains(&(self.0 as u8))
    }

    /// Whether its type and its number are all that it is, so that Rhai's `==` is ours.
    #[inline]
    pub fn is_exact(self) -> bool {
        self.0 as u8 <= Type::Word as u8
    }

    /// Its number, if it is of that type.
    #[inline]
    pub fn bits_of(self, ty: Type) -> Option<i64> {
        self.is(ty).then_some(self.bits())
    }

    #[inline]
    pub fn as_int(self) -> Option<i64> {
        self.bits_of(Type::Int)
    }

    #[inline]
    pub fn as_bool(self) -> Option<bool> {
        self.bits_of(Type::Bool).map(|bits| bits != 0)
    }

    #[inline]
    pub fn as_span(self, ty: Type) -> Option<Range<i32>> {
        self.bits_of(ty)
            .map(|bits| (bits >> END_BITS) as i32..(bits << (64 - END_BITS) >> (64 - END_BITS)) as i32)
    }

    #[inline]
    pub fn as_side(self) -> Option<Side> {
        self.bits_of(Type::Side).map(side)
    }

    #[inline]
    pub fn as_store(self) -> Option<Side> {
        self.bits_of(Type::Store).map(side)
    }

    #[inline]
    pub fn as_square(self) -> Option<Square> {
        self.bits_of(Type::Square).map(square)
    }

    #[inline]
    pub fn as_pit(self) -> Option<Pit> {
        self.bits_of(Type::Pit).map(pit)
    }

    #[inline]
    pub fn as_move(self) -> Option<sowing::Move> {
        let way = if self.is(Type::ReversedPit) { Way::Reversed } else { Way::Usual };
        (self.is(Type::Pit) || way == Way::Reversed).then(|| sowing::Move::new(pit(self.bits()), way))
    }

    /// `Some(None)` for `()`, and otherwise what `read` makes of it.
    #[inline]
    pub fn unless_unit<T>(self, read: impl FnOnce(Value) -> Option<T>) -> Option<Option<T>> {
        if self.is(Type::Unit) { Some(None) } else { read(self).map(Some) }
    }
}

#[inline]
fn side(bits: i64) -> Side {
    if bits == 0 { Side::First } else { Side::Second }
}

#[inline]
fn pit(bits: i64) -> Pit {
    Pit::from_bits(bits as u8)
}

#[inline]
fn square(bits: i64) -> Square {
    Square::new((bits >> 8) as u8, bits as u8)
}

impl From<bool> for Value {
    #[inline]
    fn from(flag: bool) -> Value {
        Value::new(Type::Bool, flag.into())
    }
}

impl From<Side> for Value {
    #[inline]
    fn from(side: Side) -> Value {
        Value::new(Type::Side, side as i64)
    }
}

impl From<Pit> for Value {
    #[inline]
    fn from(pit: Pit) -> Value {
        Value::new(Type::Pit, pit.to_bits().into())
    }
}

impl From<Square> for Value {
    #[inline]
    fn from(square: Square) -> Value {
        Value::new(Type::Square, i64::from(square.column()) << 8 | i64::from(square.row()))
    }
}

impl From<Place> for Value {
    #[inline]
    fn from(place: Place) -> Value {
        match place {
            Place::Pit(pit) => pit.into(),
            Place::Store(side) => Value::new(Type::Store, side as i64),
            Place::Square(square) => square.into(),
        }
    }
}

impl From<sowing::Move> for Value {
    #[inline]
    fn from(mv: sowing::Move) -> Value {
        match (mv.pit(), mv.way()) {
            (Some(pit), Way::Usual) => pit.into(),
            (Some(pit), Way::Reversed) => Value::new(Type::ReversedPit, pit.to_bits().into()),
            // `swap` has no type of its own, so the code may hold it as a word.
            (None, _) => Value::new(Type::Joined, LONGEST_NAME as i64),
        }
    }
}

impl From<&Move> for Value {
    #[inline]
    fn from(mv: &Move) -> Value {
        match *mv {
            Move::Sowing(mv) => mv.into(),
            Move::Hole(hole) => hole.into(),
            Move::Samourai(samourai::Move::Go { from, to }) => {
                Value::new(Type::Journey, Value::from(from).bits() << 16 | Value::from(to).bits())
            }
            Move::Samourai(samourai::Move::Pass) => Value::new(Type::Pass, 0),
        }
    }
}

/// `()` stands for nothing.
impl<T: Into<Value>> From<Option<T>> for Value {
    #[inline]
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::UNIT, Into::into)
    }
}
