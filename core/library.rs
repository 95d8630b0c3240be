//! What Rust programs see of semoir. It is kept small, because all of it must keep working.

use crate::games::{Chance, Reason};
use crate::play::{Match, State, Tree};
use crate::record::{self, Record};
use crate::search::Limits;
use crate::source::{Access, Source, decode};
use crate::text::{Lang, Problem};
use crate::variant::{Change, Variant, change_rules};
use crate::view::answers::read_level;
use crate::view::{self, Card, Style};

/// A game of any variant, with its history. Moves and positions are text, in the notation of the docs.
///
/// A method that fails leaves the game as it was.
#[derive(Clone)]
pub struct Game {
    inner: Match,
}

impl Game {
    /// Starts a shipped variant, by its name, or the variant in a YAML file.
    pub fn open(variant: &str) -> Result<Game, Problem> {
        Variant::load(variant, &Access::default())?
            .open(&[], None, &Chance::default())
            .map(|inner| Game { inner })
    }

    /// Replays the text of a record or of an OGN file.
    pub fn from_record(record: &str) -> Result<Game, Problem> {
        Record::read(&Source::new("record", &decode(record.as_bytes())))
            .map(|record| Game { inner: record.game() })
    }

    /// The game as a record, which holds all that it needs to be replayed.
    pub fn to_record(&self) -> Result<String, Problem> {
        record::write(&Tree::of(self.inner.clone()))
    }

    /// The same variant in another position, with no history.
    pub fn at(&self, position: &str) -> Result<Game, Problem> {
        self.inner.at(position).map(|inner| Game { inner })
    }

    /// Changes a rule, and keeps the position unless the board itself changes. `value` is written as in YAML.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Problem> {
        self.inner =
            change_rules(&self.inner, &[Change::new(key, Change::parse_value(value))], &Chance::default())?.0;
        Ok(())
    }

    /// Where the game stands.
    pub fn state(&self) -> Result<State, Problem> {
        self.inner.state()
    }

    /// Plays one move or several. A refused move is an error that says why.
    pub fn play(&mut self, moves: &str) -> Result<(), Problem> {
        self.inner.play_all(moves).map(drop)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<String> {
        self.inner.undo().map(|mv| mv.to_string())
    }

    /// The name of the rule that refuses a move; `None` if it is legal.
    pub fn refusal(&self, mv: &str) -> Result<Option<&'static str>, Problem> {
        Ok(view::judge(&self.inner, self.inner.read_move(mv)?)?.reason.map(Reason::name))
    }

    /// Why a move is refused, or what it would do.
    pub fn explain(&self, mv: &str, lang: Lang) -> Result<String, Problem> {
        Ok(view::judge(&self.inner, self.inner.read_move(mv)?)?.text(lang))
    }

    /// The move of `random`, `beginner`, `club` or `expert`; `None` when the game is over. Ties follow `seed`.
    pub fn best(&self, level: &str, seed: u64) -> Result<Option<String>, Problem> {
        Ok(self
            .inner
            .best(read_level(level)?, crate::games::Seed(seed), &Limits::default())?
            .map(|mv| mv.to_string()))
    }

    /// The board, in 80 columns.
    pub fn board(&self, lang: Lang) -> Result<String, Problem> {
        view::draw(&self.inner, &Style::plain(lang))
    }

    /// The variant's rules, in plain sentences.
    pub fn rules(&self, lang: Lang) -> String {
        Card::of(&self.inner, lang).draw(&Style::plain(lang))
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Game({}, {})", self.inner.label().name, self.inner.board())
    }
}
