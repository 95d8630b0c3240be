//! An open game, with who plays it.

use crate::class::Id;
use crate::games::{Board, Family, Side};
use crate::play::{Match, Player, Tree};
use crate::search::LONGEST_GAME;
use crate::text::{Result, msg};

/// The computer, as a player. In a lesson it is always a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent<P = Player<'static>> {
    pub player: P,
    pub side: Side,
}

impl<P> Opponent<P> {
    /// It takes the side that is not to move.
    pub fn facing(game: &Match, player: P) -> Opponent<P> {
        Opponent { player, side: !game.board().turn() }
    }

    pub fn is_to_move(&self, game: &Match) -> bool {
        !game.is_over() && game.board().turn() == self.side
    }
}

/// Seeds that help a side, on top of the game's own. They start in its store or, in misère, in the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadStart {
    pub side: Side,
    pub seeds: u8,
}

impl HeadStart {
    pub(super) fn give(self, game: &Match) -> Result<Match> {
        let Board::Sowing(sowing, position) = game.board() else {
            return Err(msg!("head-start-family").into());
        };
        let mut stores = position.stores.map(u32::from);
        stores[if sowing.rules().misere { !self.side } else { self.side }] += u32::from(self.seeds);
        game.on(sowing.board(&sowing.with_stores(&position, stores)?))
    }
}

#[derive(Clone)]
pub struct Table {
    pub tree: Tree,
    pub opponent: Option<Opponent>,
    /// It is given again in a rematch.
    pub head_start: Option<HeadStart>,
    /// The tournament that it is a game of, and its two players there.
    pub(super) fixture: Option<(Id, [Id; 2])>,
    /// How many more moves the computer may play in a row. A variant may give it the turn for ever.
    pub(super) replies_left: usize,
    /// Whether it has moves or comments that are in no file.
    pub(super) is_unsaved: bool,
    /// Whether it has just taken the place of an unsaved game, which `undo` then brings back at once.
    pub(super) hides_unsaved: bool,
}

impl Table {
    pub(super) fn new(tree: Tree, opponent: Option<Opponent>) -> Table {
        Table {
            tree,
            opponent,
            head_start: None,
            fixture: None,
            replies_left: 0,
            is_unsaved: false,
            hides_unsaved: false,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.opponent.as_ref().is_some_and(|opponent| opponent.is_to_move(self.tree.game()))
    }

    pub fn owes_move(&self) -> bool {
        self.replies_left > 0 && self.is_computers_turn()
    }

    pub(super) fn let_computer_play(&mut self) {
        self.replies_left = LONGEST_GAME;
    }

    /// Whether a person has played one of the moves that lead here.
    pub fn has_own_move(&self) -> bool {
        let game = self.tree.game();
        let is_own = |moves| {
            self.opponent.as_ref().is_none_or(|opponent| game.board_after(moves).turn() != opponent.side)
        };
        (0..game.history().len()).any(is_own)
    }

    /// Whether somebody has put work into it, and it is not over.
    pub fn is_under_way(&self) -> bool {
        let game = self.tree.game();
        let is_set_up = game.label().changed || game.board().to_string() != game.opening().to_string();
        !game.is_over() && (is_set_up || !self.tree.is_blank())
    }
}
