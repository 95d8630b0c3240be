//! Playing at the prompt: moves, taking them back, asking why, and the computer's replies.

use super::Session;
use crate::console::Console;
use crate::games::keys::Value;
use crate::games::{Move, Side, Written};
use crate::play::{Match, Turn};
use crate::search::{LONGEST_GAME, Level};
use crate::tasks::{Command, Venue};
use crate::text::{Result, fold, msg};
use crate::view::answers::{level_name, read_level};
use crate::view::{self, narrate};

/// Plays the computer's moves for as long as it is `side`'s turn, and tells them.
pub(super) fn reply(game: &mut Match, (level, side): (Level, Side), console: &Console) -> Result<bool> {
    let before = game.history().len();
    while game.board().turn() == side && game.history().len() < before + LONGEST_GAME {
        let Some(mv) = game.best(level, console.host.chance.deal(), &console.host.patient())? else {
            break;
        };
        console.say_all(narrate(&game.play(mv)?));
    }
    Ok(game.history().len() > before)
}

/// Shows a move seed by seed.
pub(super) fn show_slowly(turn: &Turn, console: &Console) {
    let style = console.style();
    let frame = |(sentence, picture): (_, view::Picture)| {
        format!("{}\n{}", picture.draw_board(style), style.say(sentence))
    };
    console.animate(&view::narrate_slowly(turn).into_iter().map(frame).collect::<Vec<_>>());
    console.say_all(narrate(turn));
}

impl Session<'_> {
    pub(super) fn play(&mut self, moves: &str) -> Result<()> {
        self.play_with(moves, |turn, console| console.say_all(narrate(turn)))
    }

    /// Plays a move seed by seed, or shows the last one again.
    pub(super) fn slow(&mut self, moves: &str) -> Result<()> {
        if !moves.is_empty() {
            return self.play_with(moves, show_slowly);
        }
        let turn =
            self.last_turn()?.ok_or_else(|| Command::Slow.misused(Venue::Prompt, self.console.lang()))?;
        show_slowly(&turn, self.console);
        Ok(())
    }

    fn play_with(&mut self, moves: &str, tell: impl Fn(&Turn, &Console)) -> Result<()> {
        let mut game = self.game()?.clone();
        game.play_all(moves)?.iter().for_each(|turn| tell(turn, self.console));
        self.game = Some(game);
        self.undone.clear();
        self.show()?;
        self.let_computer_play()
    }

    fn last_turn(&self) -> Result<Option<Turn>> {
        let mut game = self.game()?.clone();
        game.undo().map(|mv| game.play(mv)).transpose()
    }

    pub(super) fn let_computer_play(&mut self) -> Result<()> {
        let (Some(game), Some(opponent)) = (&mut self.game, self.opponent) else { return Ok(()) };
        let replied =
            reply(game, opponent, self.console).map_err(|problem| problem.note(msg!("vs-resume")))?;
        if replied { self.show() } else { Ok(()) }
    }

    /// Judges the last of some moves; with none, tells the last move again.
    pub(super) fn why(&self, moves: &str) -> Result<()> {
        let moves = moves.trim_end_matches(['?', ' ', '\u{a0}']);
        let moves = ["pas ", "not "].iter().find_map(|word| moves.strip_prefix(word)).unwrap_or(moves);
        let game = self.game()?;
        let mut list = game.read_moves(moves)?;
        let Some(judged) = list.pop() else {
            let turn =
                self.last_turn()?.ok_or_else(|| Command::Why.misused(Venue::Prompt, self.console.lang()))?;
            self.console.say_all(narrate(&turn));
            return Ok(());
        };
        let verdict = view::judge_after(game, list, judged)?;
        // A letter stands for the mover's pit, as it does in a move; but it may have been meant as typed.
        if let (Some(Written::Exact(Move::Pit(typed))), Move::Pit(pit)) =
            (game.board().read_moves(moves)?.pop(), verdict.mv)
            && typed != pit
        {
            let [other, side] = [typed, pit].map(|pit| view::side(game.kind(), pit.side()));
            self.console.say(msg!("why-other-pit", typed, other, pit, side));
        }
        self.console.say_all(verdict.sentences);
        Ok(())
    }

    /// Takes back `count` moves; against the computer, that many of the player's own.
    pub(super) fn undo(&mut self, count: usize) -> Result<()> {
        let mut game = self.game()?.clone();
        if game.history().is_empty() {
            self.game = Some(self.replaced.pop().ok_or_else(|| msg!("undo-nothing"))?);
            self.undone.clear();
            self.console.say(msg!("undo-replaced"));
            return self.show();
        }
        let (before, mut left) = (self.undone.len(), count);
        while left > 0
            && let Some(mv) = game.undo()
        {
            self.undone.push(mv);
            left -= usize::from(self.opponent.is_none_or(|(_, side)| game.board().turn() != side));
        }
        self.console.say(msg!("undo-done", count = self.undone.len() - before));
        self.game = Some(game);
        self.show()?;
        self.let_computer_play()
    }

    pub(super) fn redo(&mut self, count: usize) -> Result<()> {
        let (mut game, mut left) = (self.game()?.clone(), count);
        if self.undone.is_empty() {
            return Err(msg!("redo-nothing").into());
        }
        while left > 0
            && let Some(mv) = self.undone.pop()
        {
            self.console.say_all(narrate(&game.play(mv)?));
            left -= usize::from(self.opponent.is_none_or(|(_, side)| game.board().turn() != side));
        }
        self.game = Some(game);
        self.show()
    }

    /// Prints the position, or sets another up.
    pub(super) fn position(&mut self, text: &str) -> Result<()> {
        let game = self.game()?;
        if text.is_empty() {
            self.console.print(&game.board().to_string());
            return Ok(());
        }
        self.replace(game.at_or_start(text.trim_matches(['"', '\'']))?)
    }

    /// `vs [LEVEL [SIDE]]`: the computer takes that side, or else the one that is not to move.
    pub(super) fn versus(&mut self, words: &[String]) -> Result<()> {
        let game = self.game()?;
        if words.first().is_some_and(|word| {
            Value::word(word).flag() == Some(false)
                || ["none", "aucun", "personne", "stop"].contains(&fold(word).as_str())
        }) {
            self.opponent = None;
            self.console.say(msg!("vs-off"));
            return Ok(());
        }
        let level = words.first().map(|word| read_level(word)).transpose()?;
        let side = words.get(1).map(|word| game.kind().read_side(word)).transpose()?;
        let (usual_level, usual_side) = self.opponent.unwrap_or((Level::Beginner, !game.board().turn()));
        let (level, side) = (level.unwrap_or(usual_level), side.unwrap_or(usual_side));
        self.console.say(msg!("vs-on", level = level_name(level), side = view::side(game.kind(), side)));
        self.opponent = Some((level, side));
        self.let_computer_play()
    }
}
