//! Values of any family, for the code that does not care which game is played.

use std::fmt;

use super::grid::Square;
use super::keys::{Conflict, Key, Keyed, Value, words};
use super::kulami::{self, Kulami};
use super::samourai::{self, Samourai};
use super::sowing::{self, Pit, Sowing};
use super::{Ending, Family, Outcome, Position, Score, Seed, Side, Written};
use crate::text::{Arg, Message, Problem, Text, excerpt, fold, msg};

words! {
    /// A family of games.
    pub enum Kind {
        Sowing = "sowing",
        Kulami = "kulami",
        Samourai = "samourai",
    }
}

impl Kind {
    /// A side's name in files, JSON and scripts.
    pub fn side_name(self, side: Side) -> &'static str {
        match self {
            Kind::Sowing => ["south", "north"][side],
            Kind::Kulami | Kind::Samourai => ["red", "black"][side],
        }
    }

    pub fn outcome_name(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Win(side) => self.side_name(side),
            Outcome::Draw => "draw",
        }
    }

    /// Reads a side's name or its initial, in either language.
    pub fn read_side(self, word: &str) -> Result<Side, Message> {
        let names: [&[&str]; 2] = match self {
            Kind::Sowing => [&["south", "sud", "s"], &["north", "nord", "n"]],
            Kind::Kulami | Kind::Samourai => [&["red", "rouge", "r"], &["black", "noir", "b", "n"]],
        };
        let [first, second] = Side::BOTH.map(|side| self.side_name(side));
        let folded = fold(word);
        let side = Side::BOTH.into_iter().find(|&side| names[side].contains(&folded.as_str()));
        side.ok_or_else(|| msg!("side-unknown", word = excerpt(word), first, second))
    }

    /// Reads a side's name or `draw`.
    pub fn read_outcome(self, word: &str) -> Result<Outcome, Message> {
        match fold(word).as_str() {
            "draw" | "nul" | "nulle" | "egalite" => Ok(Outcome::Draw),
            _ => self.read_side(word).map(Outcome::Win),
        }
    }
}

/// A value for each key of a family. The keys may still [conflict](Rules::start).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rules {
    Sowing(sowing::Rules),
    Kulami(kulami::Rules),
    Samourai(samourai::Rules),
}

impl Rules {
    pub fn default_of(kind: Kind) -> Rules {
        match kind {
            Kind::Sowing => Rules::Sowing(sowing::Rules::default()),
            Kind::Kulami => Rules::Kulami(kulami::Rules::default()),
            Kind::Samourai => Rules::Samourai(samourai::Rules::default()),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Rules::Sowing(_) => Kind::Sowing,
            Rules::Kulami(_) => Kind::Kulami,
            Rules::Samourai(_) => Kind::Samourai,
        }
    }

    fn keyed(&self) -> &dyn Keyed {
        match self {
            Rules::Sowing(rules) => rules,
            Rules::Kulami(rules) => rules,
            Rules::Samourai(rules) => rules,
        }
    }

    pub fn keys(&self) -> &'static [Key] {
        self.keyed().keys()
    }

    /// The key that `name` spells, in any letter case.
    pub fn key(&self, name: &str) -> Result<&'static Key, Problem> {
        let folded = fold(name);
        self.keys().iter().find(|key| key.name == folded).ok_or_else(|| {
            let names = || self.keys().iter().map(|key| key.name);
            Problem::from(msg!("key-unknown", key = excerpt(name)))
                .suggest(name, names())
                .note(msg!("keys-known", keys = Arg::commas(names())))
        })
    }

    pub fn get(&self, name: &str) -> Option<Value> {
        self.keyed().get(name)
    }

    pub fn set(&mut self, key: &Key, value: &Value) -> Result<(), Problem> {
        let set = match self {
            Rules::Sowing(rules) => rules.set(key, value),
            Rules::Kulami(rules) => rules.set(key, value),
            Rules::Samourai(rules) => rules.set(key, value),
        };
        set.map_err(|cause| Problem::from(cause).suggest(&value.to_string(), key.words))
    }

    /// Every key with its value, in the order of declaration.
    pub fn values(&self) -> impl Iterator<Item = (&'static Key, Value)> {
        self.keys().iter().filter_map(|key| Some((key, self.get(key.name)?)))
    }

    /// The keys whose value here is not the one in `other`, with the value here.
    pub fn differences(&self, other: &Rules) -> Vec<(&'static Key, Value)> {
        self.values().filter(|(key, value)| other.get(key.name).as_ref() != Some(value)).collect()
    }

    /// Checks that the keys go together, and sets up the game. `seed` is asked for only if chance is needed.
    pub fn start(&self, seed: &dyn Fn() -> Seed) -> Result<Board, Conflict> {
        match self {
            Rules::Sowing(rules) => Sowing::new(rules.clone()).map(|game| opening(&game)),
            Rules::Kulami(rules) => Kulami::new(rules.clone(), seed).map(|game| opening(&game)),
            Rules::Samourai(rules) => Ok(opening(&Samourai::new(rules.clone()))),
        }
    }

    /// Numbers that follow from the keys, for the sentences that word them.
    pub fn figures(&self) -> Vec<(&'static str, u32)> {
        match self {
            Rules::Sowing(rules) => rules.figures(),
            Rules::Kulami(_) => Vec::new(),
            Rules::Samourai(rules) => rules.figures(),
        }
    }

    /// The keys that change nothing under the others, each with a key that makes it so.
    pub fn idle_keys(&self) -> Vec<(&'static str, &'static str)> {
        match self {
            Rules::Sowing(rules) => rules.idle_keys(),
            Rules::Kulami(rules) => rules.idle_keys(),
            Rules::Samourai(rules) => rules.idle_keys(),
        }
    }

    /// Whether no sequence of moves could tell this key's value from another.
    pub fn is_untestable(&self, key: &str) -> bool {
        match self {
            Rules::Sowing(rules) => rules.is_untestable(key),
            Rules::Kulami(rules) => key == "layout" && rules.layout == kulami::Layout::Random,
            Rules::Samourai(_) => false,
        }
    }

    /// What is valid but probably not meant, idle keys aside.
    pub fn doubts(&self) -> Vec<Conflict> {
        match self {
            Rules::Sowing(rules) => rules.doubts(),
            Rules::Kulami(_) => Vec::new(),
            Rules::Samourai(rules) => rules.doubts(),
        }
    }
}

/// A position with the keys that it is played by: no hooks and no history.
#[derive(Clone, Debug)]
pub enum Board {
    Sowing(Sowing, sowing::Position),
    Kulami(Kulami, kulami::Position),
    Samourai(Samourai, samourai::Position),
}

impl Board {
    pub fn kind(&self) -> Kind {
        match self {
            Board::Sowing(..) => Kind::Sowing,
            Board::Kulami(..) => Kind::Kulami,
            Board::Samourai(..) => Kind::Samourai,
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Board::Sowing(game, _) => Rules::Sowing(game.rules().clone()),
            Board::Kulami(game, _) => Rules::Kulami(game.rules().clone()),
            Board::Samourai(game, _) => Rules::Samourai(game.rules().clone()),
        }
    }

    /// The side to move; in a finished game, the side that would have moved.
    pub fn turn(&self) -> Side {
        match self {
            Board::Sowing(_, position) => position.turn(),
            Board::Kulami(_, position) => position.turn(),
            Board::Samourai(_, position) => position.turn(),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self {
            Board::Sowing(_, position) => position.ending(),
            Board::Kulami(_, position) => position.ending(),
            Board::Samourai(_, position) => position.ending(),
        }
    }

    /// The score by the keys alone; `None` in a family that has none.
    pub fn score(&self) -> Option<Score> {
        match self {
            Board::Sowing(game, position) => game.score(position),
            Board::Kulami(game, position) => game.score(position),
            Board::Samourai(game, position) => game.score(position),
        }
    }

    /// The same board as its keys set it up.
    pub fn reset(&self) -> Board {
        match self {
            Board::Sowing(game, _) => opening(game),
            Board::Kulami(game, _) => opening(game),
            Board::Samourai(game, _) => opening(game),
        }
    }

    /// How many seeds or samurai there are, which no move changes; `None` in Kulami.
    pub fn stock(&self) -> Option<u32> {
        match self {
            Board::Sowing(_, position) => Some(position.total().into()),
            Board::Kulami(..) => None,
            Board::Samourai(_, position) => Some(position.occupied().len()),
        }
    }

    /// Reads another position of the same game.
    pub fn read(&self, text: &str) -> Result<Board, Message> {
        fn read(family: &impl Family, text: &str) -> Result<Board, Message> {
            family.read(text).map(|(family, position)| family.board(&position))
        }
        match self {
            Board::Sowing(game, _) => read(game, text),
            Board::Kulami(game, _) => read(game, text),
            Board::Samourai(game, _) => read(game, text),
        }
    }

    /// Reads a list of moves, each pit's letter case taken as it is; see [`Written::loosen`].
    pub fn read_moves(&self, text: &str) -> Result<Vec<Written>, Message> {
        match self {
            Board::Sowing(game, _) => game.read_moves(text),
            Board::Kulami(..) => kulami::read_moves(text),
            Board::Samourai(game, _) => game.read_moves(text),
        }
    }

    /// Reads a place that is named rather than played. A bare `store` is that of the side to move.
    pub fn read_place(&self, text: &str) -> Result<Place, Message> {
        match self {
            Board::Sowing(game, position) => game.read_place(text.trim(), position.turn()),
            Board::Kulami(..) => kulami::GRID.read(text.trim()).map(Place::Square),
            Board::Samourai(game, _) => game.ground().size().read(text.trim()).map(Place::Square),
        }
    }
}

fn opening(family: &impl Family) -> Board {
    family.board(&family.start())
}

/// The position, in its family's notation.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Board::Sowing(game, position) => game.write(position),
            Board::Kulami(game, position) => game.write(position),
            Board::Samourai(game, position) => game.write(position),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Pit(Pit),
    Hole(Square),
    Samourai(samourai::Move),
}

macro_rules! family_moves {
    ($($variant:ident($type:ty)),+) => {
        $(impl From<$type> for Move {
            fn from(mv: $type) -> Move {
                Move::$variant(mv)
            }
        }

        impl TryFrom<Move> for $type {
            type Error = Move;

            fn try_from(mv: Move) -> Result<$type, Move> {
                if let Move::$variant(mv) = mv { Ok(mv) } else { Err(mv) }
            }
        }

        impl From<$type> for Arg {
            fn from(mv: $type) -> Arg {
                Move::from(mv).into()
            }
        })+

        impl fmt::Display for Move {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $(Move::$variant(mv) => mv.fmt(f),)+
                }
            }
        }
    };
}
family_moves!(Pit(Pit), Hole(Square), Samourai(samourai::Move));

impl From<Move> for Arg {
    fn from(mv: Move) -> Arg {
        if mv == Move::Samourai(samourai::Move::Pass) {
            msg!("move-pass").into()
        } else {
            Arg::Word(mv.to_string())
        }
    }
}

/// Somewhere on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Pit(Pit),
    Store(Side),
    Square(Square),
}

/// In files, JSON and scripts.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Pit(pit) => pit.fmt(f),
            Place::Store(_) => f.write_str("store"),
            Place::Square(square) => square.fmt(f),
        }
    }
}

/// Something that happened during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Sowing(sowing::Event),
    Kulami(kulami::Event),
    Samourai(samourai::Event),
    Ended(Ending),
}

impl Event {
    pub fn sowing(&self) -> Option<sowing::Event> {
        if let Event::Sowing(event) = self { Some(*event) } else { None }
    }

    /// The seeds that this event takes: stores sown and the final count are no capture.
    #[inline]
    pub fn captured(&self) -> u32 {
        match self {
            Event::Sowing(sowing::Event::Capture { seeds, .. }) => u32::from(*seeds),
            Event::Sowing(sowing::Event::NdaBanked) => 1,
            _ => 0,
        }
    }
}

/// Why a move is not legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// The `forbid` hook, with its reason.
    Forbid(Text),
    Sowing(sowing::Refusal),
    Kulami(kulami::Refusal),
    Samourai(samourai::Refusal),
}

impl Refusal {
    pub fn reason(&self) -> Reason {
        match self {
            Refusal::GameOver => Reason::GameOver,
            Refusal::Forbid(_) => Reason::Forbid,
            Refusal::Sowing(refusal) => refusal.reason(),
            Refusal::Kulami(refusal) => refusal.reason(),
            Refusal::Samourai(refusal) => refusal.reason(),
        }
    }
}

words! {
    /// The name of the rule behind a refusal.
    pub enum Reason {
        GameOver = "game_over",
        Forbid = "forbid",
        WrongSide = "wrong_side",
        EmptyPit = "empty_pit",
        Feeding = "feeding",
        LoneSeed = "lone_seed",
        GrandSlam = "grand_slam",
        LastPitMin = "last_pit_min",
        NoHole = "no_hole",
        Occupied = "occupied",
        Line = "line",
        BlockedTiles = "blocked_tiles",
        NoReplay = "no_replay",
        NoSamurai = "no_samurai",
        OpeningMax = "opening_max",
        Distance = "distance",
        FirstSquare = "first_square",
        EnemyShiro = "enemy_shiro",
        AnzenUses = "anzen_uses",
        ShiroGuard = "shiro_guard",
    }
}
