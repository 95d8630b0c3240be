//! The board of Samouraï: what each square bears.

use std::fmt;

use super::rays::DIRECTIONS;
use crate::games::Side;
use crate::games::grid::{self, SIDE, Size, Square, Squares};
use crate::games::keys::words;
use crate::text::{Message, msg};

/// The most Shiro, and so samurai, that a side can have.
pub const MAX_SAMURAI: u32 = 6;

pub const MIN_SIDE: usize = 3;

words! {
    pub enum Symbol {
        Soleil = "soleil",
        Dragon = "dragon",
        Ibis = "ibis",
        Sabre = "sabre",
    }
}

impl Symbol {
    pub fn letter(self) -> char {
        ['S', 'D', 'I', 'K'][self as usize]
    }

    pub(super) fn lettered(letter: char) -> Option<Symbol> {
        Symbol::ALL.iter().copied().find(|symbol| symbol.letter().eq_ignore_ascii_case(&letter))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Mekura,
    Shiro,
    Anzen,
    Symbol(Symbol),
}

impl Terrain {
    #[inline]
    pub fn symbol(self) -> Option<Symbol> {
        if let Terrain::Symbol(symbol) = self { Some(symbol) } else { None }
    }

    pub fn name(self) -> &'static str {
        match self {
            Terrain::Mekura => "mekura",
            Terrain::Shiro => "shiro",
            Terrain::Anzen => "anzen",
            Terrain::Symbol(symbol) => symbol.name(),
        }
    }

    pub fn letter(self) -> char {
        match self {
            Terrain::Mekura => '.',
            Terrain::Shiro => 'X',
            Terrain::Anzen => 'A',
            Terrain::Symbol(symbol) => symbol.letter(),
        }
    }

    fn lettered(letter: char) -> Option<Terrain> {
        let plain = [Terrain::Mekura, Terrain::Shiro, Terrain::Anzen];
        let plain = plain.into_iter().find(|terrain| terrain.letter().eq_ignore_ascii_case(&letter));
        plain.or(Symbol::lettered(letter).map(Terrain::Symbol))
    }
}

/// Whose a Shiro on that square is: Red's in the lower half of the board, and nobody's in a middle row.
pub fn shiro_owner(square: Square, size: Size) -> Option<Side> {
    match (2 * square.row() + 1).cmp(&size.rows) {
        std::cmp::Ordering::Greater => Some(Side::First),
        std::cmp::Ordering::Less => Some(Side::Second),
        std::cmp::Ordering::Equal => None,
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Ground {
    size: Size,
    terrain: [Terrain; Square::COUNT],
    squares: Squares,
    shiro: [Squares; 2],
    anzen: Squares,
    /// By square and symbol: a bit for each direction whose first square bears that symbol.
    exits: [[u8; 4]; Square::COUNT],
}

impl Ground {
    pub fn read(text: &str) -> Result<Ground, Message> {
        let rows = grid::rows(text);
        let columns = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != columns) {
            return Err(msg!("ground-ragged", row = row + 1, found = rows[row].len(), columns));
        }
        if ![columns, rows.len()].iter().all(|side| (MIN_SIDE..=SIDE.into()).contains(side)) {
            return Err(msg!("ground-size", columns, rows = rows.len()));
        }
        let size = Size { columns: columns as u8, rows: rows.len() as u8 };
        let mut terrain = [Terrain::Mekura; Square::COUNT];
        for (square, &letter) in size.squares().zip(rows.iter().flatten()) {
            terrain[square.index()] =
                Terrain::lettered(letter).ok_or_else(|| msg!("ground-letter", letter, square))?;
        }
        let bearing = |wanted| size.squares().filter(move |square| terrain[square.index()] == wanted);

        let anzen: Squares = bearing(Terrain::Anzen).collect();
        if anzen.len() > 1 {
            return Err(msg!("ground-anzen", found = anzen.len()));
        }
        let mut shiro = [Squares::NONE; 2];
        for square in bearing(Terrain::Shiro) {
            let owner = shiro_owner(square, size).ok_or_else(|| msg!("ground-middle-shiro", square))?;
            shiro[owner] |= Squares::only(square);
        }
        let [red, black] = shiro.map(Squares::len);
        if red != black || !(1..=MAX_SAMURAI).contains(&red) {
            return Err(msg!("ground-shiro-count", red, black));
        }

        let mut exits = [[0; 4]; Square::COUNT];
        for square in size.squares() {
            for (direction, (columns, rows)) in DIRECTIONS.into_iter().enumerate() {
                if let Some(symbol) =
                    square.offset(columns, rows).and_then(|next| terrain[next.index()].symbol())
                {
                    exits[square.index()][symbol as usize] |= 1 << direction;
                }
            }
        }
        Ok(Ground { size, terrain, squares: size.squares().collect(), shiro, anzen, exits })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn at(&self, square: Square) -> Terrain {
        self.terrain[square.index()]
    }

    #[inline]
    pub fn squares(&self) -> Squares {
        self.squares
    }

    #[inline]
    pub fn shiro(&self, side: Side) -> Squares {
        self.shiro[side]
    }

    #[inline]
    pub fn anzen(&self) -> Squares {
        self.anzen
    }

    /// The symbols that the board uses.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        Symbol::ALL.iter().copied().filter(|&symbol| self.terrain.contains(&Terrain::Symbol(symbol)))
    }

    /// The directions, a bit each, in which a move from `square` enters `symbol` first; all of them for `None`.
    #[inline]
    pub(super) fn exits(&self, square: Square, symbol: Option<Symbol>) -> u8 {
        symbol.map_or(u8::MAX, |symbol| self.exits[square.index()][symbol as usize])
    }
}

/// The grid, with `/` between its rows.
impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.size.write(|square| self.at(square).letter()))
    }
}

impl fmt::Debug for Ground {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
