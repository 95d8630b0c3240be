//! A game in progress, of any family, with its history.

mod annotation;
mod deal;
pub mod if_then;
mod label;
mod league;
mod playable;
mod player;
mod questions;
mod refusal;
mod shared_hooks;
mod state;
#[cfg(test)]
pub mod tests;
mod tree;

use std::sync::{Arc, LazyLock};

pub use annotation::{Annotation, Mark};
pub use label::Label;
pub use league::{League, Standings};
use playable::Playable;
pub use player::{Player, Strategy};
pub use questions::{Contrast, Plan, Questions};
pub use refusal::{side_words, terrain_words};
pub use shared_hooks::{Scripted, SharedHooks};
pub use state::State;
pub use tree::{Branch, Cutting, NodeId, Tree};

use crate::games::keys::Setup;
use crate::games::{
    Board, Chance, Event, Hook, Kind, Move, Refusal, Rules, Score, Side, Transition, Written, sowing,
};
use crate::text::vocabulary::{AT_RANDOM, START};
use crate::text::{Arg, Message, Problem, Result, Severity, excerpt, msg};

/// What a variant adds to a board: all that stays the same from one game to the next.
#[derive(Clone)]
pub struct Setting {
    pub label: Label,
    pub hooks: Option<SharedHooks>,
    /// Where the variant's games start.
    pub opening: Board,
}

/// A move that was played.
#[derive(Clone, Debug)]
pub struct Turn {
    pub before: Board,
    pub mv: Move,
    pub events: Vec<Event>,
    pub after: Board,
    /// After the move, bonuses included.
    pub score: Option<Score>,
    /// The if-then rules that did something in it.
    pub if_then: Vec<if_then::IfThen>,
}

impl Turn {
    pub fn mover(&self) -> Side {
        self.before.turn()
    }

    /// The events of a sowing game's move, without its ending.
    pub fn sowing_events(&self) -> Vec<sowing::Event> {
        self.events.iter().filter_map(Event::sowing).collect()
    }

    pub fn captured(&self) -> u32 {
        self.events.iter().map(Event::captured).sum()
    }
}

/// A game: its rules, its hooks, and every position since it was set up.
pub struct Match {
    /// `None` in the bare view that a hook gets.
    setting: Option<Arc<Setting>>,
    typed: Box<dyn Playable>,
}

impl Clone for Match {
    fn clone(&self) -> Match {
        Match { setting: self.setting.clone(), typed: self.typed.duplicate() }
    }
}

impl Match {
    /// A game at its variant's opening.
    pub fn new(setting: Setting) -> Result<Match> {
        let (opening, setting) = (setting.opening.clone(), Arc::new(setting));
        Match::set_up(Some(setting), opening)
    }

    /// A board exactly as it stands, played by its keys alone: what a hook sees.
    pub fn bare(board: Board) -> Match {
        Match { setting: None, typed: playable::start(board, None) }
    }

    fn set_up(setting: Option<Arc<Setting>>, board: Board) -> Result<Match> {
        let mut typed = playable::start(board, setting.as_ref().and_then(|setting| setting.hooks.clone()));
        typed.open()?;
        Ok(Match { setting, typed })
    }

    /// The same variant on another board, with no history.
    pub fn on(&self, board: Board) -> Result<Match> {
        Match::set_up(self.setting.clone(), board)
    }

    /// The same variant at a written position.
    pub fn at(&self, position: &str) -> Result<Match> {
        self.on(self.board().read(position)?)
    }

    /// Like [`Match::at`], but `start` means a new game.
    pub fn at_or_start(&self, position: &str) -> Result<Match> {
        if START.has(position) { self.restarted() } else { self.at(position) }
    }

    /// Like [`Match::at_or_start`], but `random` deals a sowing game's seeds at random.
    pub fn starting_from(&self, position: &str, chance: &Chance) -> Result<Match> {
        if AT_RANDOM.has(position) { self.dealt_at_random(chance) } else { self.at_or_start(position) }
    }

    /// A new game of the same variant.
    pub fn restarted(&self) -> Result<Match> {
        self.on(self.opening())
    }

    pub fn setting(&self) -> Setting {
        Setting { label: self.label().clone(), hooks: self.hooks().cloned(), opening: self.opening() }
    }

    pub fn label(&self) -> &Label {
        static NAMELESS: LazyLock<Label> = LazyLock::new(Label::default);
        self.setting.as_ref().map_or(&NAMELESS, |setting| &setting.label)
    }

    fn hooks(&self) -> Option<&SharedHooks> {
        self.setting.as_ref()?.hooks.as_ref()
    }

    /// The variant's hooks, each with its source.
    pub fn hook_sources(&self) -> Vec<(Hook, &str)> {
        Hook::ALL.iter().filter_map(|&hook| Some((hook, self.hooks()?.source(hook)?))).collect()
    }

    pub fn opening(&self) -> Board {
        self.setting.as_ref().map_or_else(|| self.board_after(0), |setting| setting.opening.clone())
    }

    /// Whether the variant starts elsewhere than its keys would have it.
    pub fn has_own_start(&self) -> bool {
        self.opening().to_string() != self.opening().reset().to_string()
    }

    /// What the variant has besides its keys.
    pub fn setup(&self) -> Setup {
        let hooks = self.hook_sources().into_iter().map(|(hook, _)| hook).collect();
        Setup { stock: self.opening().stock(), hooks }
    }

    pub fn board(&self) -> Board {
        self.board_after(self.history().len())
    }

    /// The board after that many of the moves played.
    pub fn board_after(&self, moves: usize) -> Board {
        self.typed.board(moves)
    }

    pub fn kind(&self) -> Kind {
        self.board().kind()
    }

    pub fn rules(&self) -> Rules {
        self.board().rules()
    }

    pub fn history(&self) -> &[Move] {
        self.typed.history()
    }

    /// Whether both have the same rules, hooks and position, however they came to it.
    pub fn is_same_as(&self, other: &Match) -> bool {
        let essence = |game: &Match| (game.board().to_string(), game.rules());
        essence(self) == essence(other) && self.hook_sources() == other.hook_sources()
    }

    /// Whether both are one game, opened once and set up on one position, wherever each has got to.
    pub fn shares_start_with(&self, other: &Match) -> bool {
        self.setting.as_ref().map(Arc::as_ptr) == other.setting.as_ref().map(Arc::as_ptr)
            && self.board_after(0).to_string() == other.board_after(0).to_string()
    }

    pub fn is_over(&self) -> bool {
        self.board().ending().is_some()
    }

    pub fn moves(&self) -> Result<Vec<Move>> {
        self.typed.moves()
    }

    pub fn score(&self) -> Result<Option<Score>> {
        self.typed.score()
    }

    pub fn refusal(&self, mv: Move) -> Result<Option<Refusal>> {
        self.typed.refusal(mv)
    }

    /// Reads moves as they are typed for playing: pits all in one letter case are the mover's.
    pub fn read_moves(&self, text: &str) -> Result<Vec<Written>> {
        Ok(Written::loosen(self.board().read_moves(text)?))
    }

    /// Reads one move of the side to move, whatever its letter case.
    pub fn read_move(&self, text: &str) -> Result<Move> {
        self.only(text, &self.read_moves(text)?)
    }

    /// Reads one move. A pit's letter case tells its side, which may be the wrong one.
    pub fn read_exact_move(&self, text: &str) -> Result<Move> {
        self.only(text, &self.board().read_moves(text)?)
    }

    fn only(&self, text: &str, list: &[Written]) -> Result<Move> {
        match *list {
            [written] => Ok(self.resolve(written)),
            _ => Err(msg!("move-not-one", text = excerpt(text)).into()),
        }
    }

    pub fn resolve(&self, written: Written) -> Move {
        written.by(self.board().turn())
    }

    /// Plays a move. A refusal is an error of severity [`Severity::Refused`], which explains itself.
    pub fn play(&mut self, mv: Move) -> Result<Turn> {
        self.try_play(mv)?.or_else(|refusal| {
            let refused = Problem::new(Severity::Refused, refusal::explain(&self.board(), mv, &refusal));
            Err(self.alternatives()?.into_iter().fold(refused, Problem::note))
        })
    }

    /// Plays a typed list of moves: all of them, or none.
    pub fn play_all(&mut self, moves: &str) -> Result<Vec<Turn>> {
        self.play_list(&self.read_moves(moves)?)
    }

    /// Plays all the moves of a list, or none.
    pub fn play_list(&mut self, list: &[Written]) -> Result<Vec<Turn>> {
        let start = self.history().len();
        let turns: Result<Vec<Turn>> = list.iter().map(|&written| self.play(self.resolve(written))).collect();
        turns.map_err(|problem| {
            let number = self.history().len() - start + 1;
            self.rewind(start);
            if number > 1 { problem.note(msg!("refused-in-list", number)) } else { problem }
        })
    }

    /// Why a move is refused, then the legal moves if they are few.
    pub fn explain(&self, mv: Move, refusal: &Refusal) -> Result<Vec<Message>> {
        Ok([refusal::explain(&self.board(), mv, refusal)].into_iter().chain(self.alternatives()?).collect())
    }

    fn alternatives(&self) -> Result<Option<Message>> {
        const MOST_READABLE: usize = 14;
        let moves = self.moves()?;
        Ok((1..=MOST_READABLE)
            .contains(&moves.len())
            .then(|| msg!("legal-moves", count = moves.len(), moves = Arg::all(moves))))
    }

    /// Plays a move, or gives the rule that refuses it. The outer error is a hook's. A failure changes nothing.
    pub fn try_play(&mut self, mv: Move) -> Result<Result<Turn, Refusal>> {
        if let Some(refusal) = self.refusal(mv)? {
            return Ok(Err(refusal));
        }
        let before = self.board();
        let events = self.typed.play(mv)?;
        let score = self.score().inspect_err(|_| self.typed.undo())?;
        let turn = Turn { before, mv, events, after: self.board(), score, if_then: Vec::new() };
        Ok(Ok(Turn { if_then: self.if_then_in(&turn), ..turn }))
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.history().last()?;
        self.typed.undo();
        Some(last)
    }

    /// The game as it was after that many moves.
    pub fn rewound(&self, moves: usize) -> Match {
        let mut game = self.clone();
        game.rewind(moves);
        game
    }

    /// Takes back all but that many moves.
    pub fn rewind(&mut self, moves: usize) {
        while self.history().len() > moves {
            self.undo();
        }
    }

    /// What the last move did.
    pub fn last_turn(&self) -> Result<Option<Turn>> {
        let mut game = self.clone();
        game.undo().map(|mv| game.play(mv)).transpose()
    }

    /// What each of `moves` does when played in turn from here, up to the first that is refused.
    pub fn turns(&self, moves: &[Move]) -> Result<Vec<Turn>> {
        let mut game = self.clone();
        moves.iter().map_while(|&mv| game.try_play(mv).map(Result::ok).transpose()).collect()
    }

    /// What each legal move would do.
    pub fn options(&self) -> Result<Vec<Turn>> {
        Ok(self.moves()?.into_iter().map(|mv| self.turns(&[mv])).collect::<Result<Vec<_>>>()?.concat())
    }

    /// A legal move as a hook or a lesson's goal sees it.
    pub fn transition(&self, mv: Move) -> Result<Transition> {
        self.typed.transition(mv)
    }
}
