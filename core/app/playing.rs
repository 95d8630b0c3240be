//! Playing: moves, side lines and comments, taking back, and the computer's replies.

use super::{App, HeadStart, Host, Opponent, Output, Table, Work};
use crate::games::keys::Value;
use crate::games::{Move, Seed, Written};
use crate::play::{Annotation, Match, Player, Tree};
use crate::search::Level;
use crate::text::{Result, msg};
use crate::variant::{Change, change_rules};
use crate::view;
use crate::view::answers::{self, level_name};

/// How many replaced games `undo` can bring back.
const MOST_KEPT: usize = 100;

pub enum GameRequest {
    Begin {
        game: Match,
        opponent: Option<Opponent>,
        head_start: Option<HeadStart>,
    },
    /// Opens a game that was saved.
    Load(Tree),
    /// Opens a game without showing it, to change its rules or to copy a board into it.
    Prepare(Match),
    /// Brings back one of [`App::replaced`], by its index.
    Recall(usize),
    /// Another position of the open game.
    SetUp(Match),
    /// A new game of the open variant, between the same players.
    Restart,
    /// All of these moves, or none.
    Play(Vec<(Written, Annotation)>),
    /// Against the computer, only the player's own moves count. `None` is one, or the game that was just replaced.
    Undo(Option<usize>),
    Redo(usize),
    /// To the position after that many moves of the open line.
    Goto(usize),
    /// Plays the first move of the line of that number, from 1.
    FollowLine(usize),
    DeleteLine(usize),
    /// Adds to what is said of the last move.
    Annotate(Annotation),
    EraseAnnotation,
    /// Seats the computer, or sends it away.
    Versus(Option<Opponent>),
    /// The computer plays one move, if it is its turn.
    Reply,
    Hint,
}

impl GameRequest {
    /// Opens a game, against the computer if a player is given.
    pub fn begin(game: Match, player: Option<Player<'static>>) -> GameRequest {
        GameRequest::Begin {
            opponent: player.map(|player| Opponent::facing(&game, player)),
            game,
            head_start: None,
        }
    }

    pub fn play(moves: impl IntoIterator<Item = Written>) -> GameRequest {
        GameRequest::Play(moves.into_iter().map(|written| (written, Annotation::default())).collect())
    }
}

impl App {
    /// The games that the open one replaced, the latest first.
    pub fn replaced(&self) -> impl Iterator<Item = &Table> {
        self.now.replaced.iter().rev()
    }
}

impl Work<'_> {
    pub(super) fn game_request(&mut self, request: GameRequest) -> Result<()> {
        self.app.now.is_learning = false;
        match request {
            GameRequest::Begin { game, opponent, head_start } => {
                let game = head_start.map_or(Ok(game.clone()), |head_start| head_start.give(&game))?;
                self.begin(Table { head_start, ..Table::new(Tree::of(game), opponent) })
            }
            GameRequest::Load(tree) => self.load(tree),
            GameRequest::Prepare(game) => {
                self.replace_table(Table::new(Tree::of(game), None));
                Ok(())
            }
            GameRequest::Recall(index) => {
                let replaced = &mut self.app.now.replaced;
                let index = replaced.len().checked_sub(index + 1);
                let table = replaced.remove(index.ok_or_else(|| msg!("undo-nothing"))?);
                self.begin(table)
            }
            GameRequest::SetUp(game) => self.replace(game),
            GameRequest::Restart => self.restart(),
            GameRequest::Play(moves) => {
                let turns = self.edit(|tree| tree.play_list(moves))?;
                turns.into_iter().for_each(|turn| self.emit(turn));
                self.go_on()
            }
            GameRequest::Undo(count) => self.undo(count),
            GameRequest::Redo(count) => self.redo(count),
            GameRequest::Goto(moves) => {
                self.table()?.tree.goto(moves)?;
                self.pause()
            }
            GameRequest::FollowLine(number) => {
                let tree = &mut self.table()?.tree;
                let turn = tree.play(tree.branch(number)?.mv)?;
                self.emit(turn);
                self.pause()
            }
            GameRequest::DeleteLine(number) => {
                let mv = self.edit(|tree| tree.delete(number))?;
                self.emit(msg!("line-deleted", mv));
                Ok(())
            }
            GameRequest::Annotate(annotation) => self.annotate(Some(annotation)),
            GameRequest::EraseAnnotation => self.annotate(None),
            GameRequest::Versus(opponent) => self.versus(opponent),
            GameRequest::Reply => self.reply(),
            GameRequest::Hint => {
                self.emit(hint(self.app.game()?, self.host)?);
                Ok(())
            }
        }
    }

    /// Changes the tree in a way that a file would have to be saved again for.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Tree) -> Result<T>) -> Result<T> {
        let table = self.table()?;
        change(&mut table.tree).inspect(|_| (table.is_unsaved, table.hides_unsaved) = (true, false))
    }

    /// Puts a game in the place of the open one, which `undo` can bring back.
    pub(super) fn replace_table(&mut self, table: Table) {
        self.app.analyst.forget();
        let now = &mut self.app.now;
        // Games that `undo` left may hold moves of their own: they go under the others rather than being dropped.
        let left = std::mem::take(&mut now.left).into_iter().filter(|table| table.is_unsaved);
        now.replaced.splice(..0, left);
        now.replaced.extend(now.table.replace(table));
        now.replaced.drain(..now.replaced.len().saturating_sub(MOST_KEPT));
        now.is_learning = false;
    }

    pub(super) fn begin(&mut self, mut table: Table) -> Result<()> {
        // A hook that fails at once must not take the place of a game that works.
        table.tree.game().state()?;
        self.emit(Output::Opened(table.tree.game().clone()));
        table.let_computer_play();
        self.replace_table(table);
        Ok(())
    }

    fn load(&mut self, tree: Tree) -> Result<()> {
        let hides_unsaved = self.app.table().is_ok_and(|table| table.is_unsaved);
        let has_moves = tree.depth() > 0;
        self.begin(Table { hides_unsaved, ..Table::new(tree, None) })?;
        self.say_all((hides_unsaved && has_moves).then(|| msg!("load-replaced")));
        Ok(())
    }

    /// Puts another game between the same players.
    pub(super) fn replace(&mut self, game: Match) -> Result<()> {
        game.state()?;
        self.replace_table(Table::new(Tree::of(game), self.app.table()?.opponent.clone()));
        self.go_on()
    }

    /// Where pavings are drawn at random, the new game has a new one.
    fn restart(&mut self) -> Result<()> {
        let (game, head_start) = (self.app.game()?, self.app.table()?.head_start);
        let is_drawn = |(_, value): &(_, Value)| *value == Value::word("random");
        let redraws: Vec<Change> =
            game.rules().values().filter(is_drawn).map(|(key, value)| Change::new(key.name, value)).collect();
        let (fresh, _) = change_rules(&game.restarted()?, &redraws, &self.host.chance)?;
        self.replace(head_start.map_or(Ok(fresh.clone()), |head_start| head_start.give(&fresh))?)?;
        self.table()?.head_start = head_start;
        Ok(())
    }

    /// Shows the game, and lets the computer play if it is its turn.
    pub(super) fn go_on(&mut self) -> Result<()> {
        let table = self.table()?;
        table.let_computer_play();
        let game = table.tree.game().clone();
        self.emit(Output::Board(game));
        Ok(())
    }

    /// Shows a position that is being looked at rather than played: the computer waits.
    fn pause(&mut self) -> Result<()> {
        let table = self.table()?;
        (table.replies_left, table.hides_unsaved) = (0, false);
        let (tree, waits) = (table.tree.clone(), table.is_computers_turn());
        self.say_all(view::comment_words(&tree.node(tree.here()).annotation));
        self.emit(Output::Board(tree.game().clone()));
        self.say_all(waits.then(|| msg!("vs-resume")));
        Ok(())
    }

    fn reply(&mut self) -> Result<()> {
        let (host, table) = (self.host, self.table()?);
        let Some(opponent) = table.opponent.clone().filter(|_| table.is_computers_turn()) else {
            return Ok(());
        };
        // If it fails or is stopped, it is not asked again until the player wants it.
        let replies_left = std::mem::take(&mut table.replies_left);
        let turn = computer_move(table.tree.game(), &opponent.player, host)
            .and_then(|mv| self.edit(|tree| tree.play(mv)))
            .map_err(|problem| problem.note(msg!("vs-resume")))?;
        self.emit(turn);
        let table = self.table()?;
        table.replies_left = replies_left.saturating_sub(1);
        if !table.owes_move() {
            self.emit(Output::Board(self.app.game()?.clone()));
        }
        Ok(())
    }

    fn undo(&mut self, count: Option<usize>) -> Result<()> {
        let has_replaced = !self.app.now.replaced.is_empty();
        let table = self.table()?;
        let before = table.tree.depth();
        if before == 0
            || (has_replaced && (!table.has_own_move() || (table.hides_unsaved && count.is_none())))
        {
            table.hides_unsaved = false;
            let now = &mut self.app.now;
            let earlier = now.replaced.pop().ok_or_else(|| msg!("undo-nothing"))?;
            now.left.extend(now.table.replace(earlier));
            self.emit(msg!("undo-replaced"));
            return self.pause();
        }
        let mut left = count.unwrap_or(1);
        while left > 0 && table.tree.back().is_some() {
            left -= usize::from(!table.is_computers_turn());
        }
        table.hides_unsaved = false;
        let count = before - table.tree.depth();
        self.emit(msg!("undo-done", count));
        self.go_on()
    }

    fn redo(&mut self, count: usize) -> Result<()> {
        let tree = &self.app.table()?.tree;
        if tree.node(tree.here()).followed().is_none() {
            let now = &mut self.app.now;
            let later = now.left.pop().ok_or_else(|| msg!("redo-nothing"))?;
            now.replaced.extend(now.table.replace(later));
            self.emit(msg!("redo-left"));
            return self.pause();
        }
        let mut left = count;
        while left > 0
            && let Some(turn) = self.table()?.tree.forward()?
        {
            self.emit(turn);
            left -= usize::from(!self.app.table()?.is_computers_turn());
        }
        self.pause()
    }

    /// `None` erases what is there.
    fn annotate(&mut self, added: Option<Annotation>) -> Result<()> {
        let last = self.app.game()?.history().last().copied();
        if last.is_none() && added.as_ref().is_some_and(|added| !added.suffix().is_empty()) {
            return Err(msg!("comment-no-move").into());
        }
        let said = match (&added, last) {
            (None, _) => msg!("comment-erased"),
            (Some(_), Some(mv)) => msg!("comment-added", mv),
            (Some(_), None) => msg!("comment-added-to-game"),
        };
        self.edit(|tree| {
            match added {
                Some(added) => tree.annotation().add(added),
                None => *tree.annotation() = Annotation::default(),
            }
            Ok(())
        })?;
        self.emit(said);
        Ok(())
    }

    fn versus(&mut self, opponent: Option<Opponent>) -> Result<()> {
        let table = self.table()?;
        table.opponent.clone_from(&opponent);
        table.let_computer_play();
        let kind = table.tree.game().kind();
        self.emit(match opponent {
            Some(Opponent { player: Player::Level(level), side }) => {
                msg!("vs-on", level = level_name(level), side = view::side(kind, side))
            }
            Some(Opponent { player: Player::Own(strategy), side }) => {
                msg!("vs-own", name = strategy.name(), side = view::side(kind, side))
            }
            None => msg!("vs-off"),
        });
        Ok(())
    }
}

pub(super) fn computer_move(game: &Match, player: &Player, host: &Host) -> Result<Move> {
    player.choose(game, host.chance.deal(), &host.patient())?.ok_or_else(|| msg!("moves-none").into())
}

/// A good move and its reason. It is the same each time that it is asked for.
pub(super) fn hint(game: &Match, host: &Host) -> Result<Output> {
    let analysis = game.ask().analyse(Level::Expert, Seed::default(), &host.patient())?;
    analysis.stop.map_or(Ok(()), Err)?;
    Ok(Output::Hint(analysis.chosen, answers::hint(game, &analysis)?))
}
