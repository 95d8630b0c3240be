//! Squares and sets of squares, for the games played on a grid.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::keys::Value;
use crate::text::{Message, excerpt, msg};

/// The side of the largest grid.
pub const SIDE: u8 = 11;

/// A square of an 11 × 11 grid. Squares sort by column, then by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    pub const COUNT: usize = (SIDE * SIDE) as usize;

    /// Both from 0, at the top left.
    pub const fn new(column: u8, row: u8) -> Square {
        debug_assert!(column < SIDE && row < SIDE);
        Square(column * SIDE + row)
    }

    pub const fn column(self) -> u8 {
        self.0 / SIDE
    }

    pub const fn row(self) -> u8 {
        self.0 % SIDE
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn offset(self, columns: i8, rows: i8) -> Option<Square> {
        match (self.column().checked_add_signed(columns), self.row().checked_add_signed(rows)) {
            (Some(column), Some(row)) if column < SIDE && row < SIDE => Some(Square::new(column, row)),
            _ => None,
        }
    }

    pub fn column_letter(column: u8) -> char {
        char::from(b'A' + column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", Square::column_letter(self.column()), self.row() + 1)
    }
}

/// A grid's width and height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: u8,
    pub rows: u8,
}

impl Size {
    /// Row by row, as a grid is written.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Square::new(column, row)))
    }

    /// Reads a square of this grid, such as `F6`, in either letter case.
    pub fn read(self, text: &str) -> Result<Square, Message> {
        let square = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let column = letter.bytes().next()?.to_ascii_uppercase().checked_sub(b'A')?;
            let row = digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'))?.checked_sub(1)?;
            (column < self.columns && row < self.rows).then(|| Square::new(column, row))
        };
        let last = Square::new(self.columns - 1, self.rows - 1);
        square().ok_or_else(|| msg!("square-unknown", word = excerpt(text), last))
    }

    /// Writes a character a square, with `/` between the rows.
    pub fn write(self, character: impl Fn(Square) -> char) -> String {
        let line = |row| (0..self.columns).map(|column| character(Square::new(column, row))).collect();
        (0..self.rows).map(line).collect::<Vec<String>>().join("/")
    }
}

/// `text` with each lone letter joined to the number after it: `F 6` is `F6`.
pub fn join_squares(text: &str) -> String {
    let mut joined = String::new();
    for word in text.split_whitespace() {
        let mut backwards = joined.chars().rev();
        let follows_column = backwards.next().is_some_and(|last| last.is_ascii_alphabetic())
            && !backwards.next().is_some_and(char::is_alphanumeric);
        if !(joined.is_empty() || follows_column && word.starts_with(|c: char| c.is_ascii_digit())) {
            joined.push(' ');
        }
        joined.push_str(word);
    }
    joined
}

/// The rows of a grid written on several lines or joined by `/`. Spaces between squares do not count.
pub fn rows(text: &str) -> Vec<Vec<char>> {
    // Word processors turn three dots into an ellipsis.
    let mut text = text.trim().replace('…', "...");
    // Without `|`, YAML joins a grid's lines with spaces.
    if !text.contains(['/', '\n']) && text.split(' ').any(|word| word.chars().count() > 1) {
        text = text.replace(' ', "/");
    }
    let rows =
        text.split(['/', '\n']).map(|row| row.chars().filter(|c| !c.is_whitespace()).collect::<Vec<_>>());
    rows.filter(|row| !row.is_empty()).collect()
}

/// The text of a key's grid, which may be a list of rows.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::List(rows) => rows.iter().map(Value::to_string).collect::<Vec<_>>().join("/"),
        other => other.to_string(),
    }
}

/// A set of squares, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub u128);

impl Squares {
    pub const NONE: Squares = Squares(0);

    #[inline]
    pub const fn only(square: Square) -> Squares {
        Squares(1 << square.0)
    }

    #[inline]
    pub fn has(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn first(self) -> Option<Square> {
        (!self.is_empty()).then(|| Square(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub fn last(self) -> Option<Square> {
        self.0.checked_ilog2().map(|index| Square(index as u8))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let square = self.first()?;
            self.0 &= self.0 - 1;
            Some(square)
        })
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        squares.into_iter().fold(Squares::NONE, |set, square| set | Squares::only(square))
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    #[inline]
    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    #[inline]
    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    #[inline]
    fn bitor_assign(&mut self, other: Squares) {
        self.0 |= other.0;
    }
}

impl Not for Squares {
    type Output = Squares;

    #[inline]
    fn not(self) -> Squares {
        Squares(!self.0)
    }
}
