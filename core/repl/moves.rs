//! Playing at the prompt: moves, side lines and comments, asking why, and seating the computer.

use super::Dialogue;
use crate::app::{GameRequest, Opponent, Output};
use crate::commands::{Command, Options, Venue};
use crate::games::Written;
use crate::play::{Annotation, Mark, Tree, Turn};
use crate::search::Level;
use crate::text::vocabulary::{DELETE, END, FALSE, NOBODY, NOT, START};
use crate::text::{Result, excerpt, msg};
use crate::view::{self, narrate};

impl Dialogue<'_> {
    pub(super) fn play(&mut self, moves: &str) -> Result<()> {
        self.play_annotated(GameRequest::play(self.game()?.read_moves(moves)?))
    }

    pub(super) fn play_annotated(&mut self, request: GameRequest) -> Result<()> {
        self.send(request)?;
        if self.screen.is_interactive && self.game()?.is_over() {
            self.screen.aside(msg!("how-to-go-on"));
        }
        Ok(())
    }

    /// Plays a move seed by seed, or shows the last one again.
    pub(super) fn slow(&mut self, moves: &str) -> Result<()> {
        if moves.is_empty() {
            self.screen.show_slowly(&self.last_turn(Command::Slow)?);
            return Ok(());
        }
        self.send_with(GameRequest::play(self.game()?.read_moves(moves)?), |screen, output| {
            let Output::Turn(turn) = output else { return screen.show(output) };
            screen.show_slowly(turn);
            Ok(())
        })?;
        self.let_computer_play()
    }

    fn last_turn(&self, command: Command) -> Result<Turn> {
        self.game()?.last_turn()?.ok_or_else(|| command.misused(Venue::Prompt, self.screen.lang()))
    }

    /// Judges the last of some moves; with none, tells the last move again.
    pub(super) fn why(&self, moves: &str) -> Result<()> {
        let moves = moves.trim_end_matches(['?', ' ', '\u{a0}']);
        let moves = moves.split_once(' ').filter(|(word, _)| NOT.has(word)).map_or(moves, |(_, rest)| rest);
        let game = self.game()?;
        let mut list = game.read_moves(moves)?;
        let Some(judged) = list.pop() else {
            self.screen.say_all(narrate(&self.last_turn(Command::Why)?));
            return Ok(());
        };
        let verdict = view::judge_after(game, list, judged)?;
        self.screen.say_all(verdict.sentences);
        // A letter stands for the mover's pit, as it does in a move; but it may have been meant as typed.
        if let Some(Written::Exact(typed)) = game.board().read_moves(moves)?.pop()
            && let (Some(typed), Some(pit)) = (typed.pit(), verdict.mv.pit())
            && typed != pit
        {
            let [other, side] = [typed, pit].map(|pit| view::side(game.kind(), pit.side()));
            self.screen.aside(msg!("why-other-pit", typed, other, pit, side));
        }
        Ok(())
    }

    /// Prints the position, or sets another up.
    pub(super) fn position(&mut self, text: &str) -> Result<()> {
        let game = self.game()?;
        if text.is_empty() {
            self.screen.print(&game.board().to_string());
            return Ok(());
        }
        self.send(GameRequest::SetUp(
            game.starting_from(text.trim_matches(['"', '\'']), &self.screen.host.chance)?,
        ))
    }

    /// `vs [PLAYER [SIDE]]`: the computer takes that side, or else the one that is not to move.
    pub(super) fn versus(&mut self, words: &[String], options: &Options) -> Result<()> {
        let game = self.game()?;
        if words.first().is_some_and(|word| FALSE.has(word) || NOBODY.has(word)) {
            return self.send(GameRequest::Versus(None));
        }
        let usual =
            self.app.table()?.opponent.clone().unwrap_or(Opponent::facing(game, Level::Beginner.into()));
        let player =
            words.first().map_or(Ok(usual.player), |word| options.player(word, &self.screen.host))?;
        let side = words.get(1).map_or(Ok(usual.side), |word| game.kind().read_side(word))?;
        self.send(GameRequest::Versus(Some(Opponent { player, side })))
    }

    /// `goto N`, `goto start` or `goto end`.
    pub(super) fn goto(&mut self, word: &str) -> Result<()> {
        let moves = match word {
            _ if START.has(word) => 0,
            _ if END.has(word) => self.app.table()?.tree.line_from(Tree::ROOT).count(),
            _ => word.parse().map_err(|_| msg!("goto-not-number", word = excerpt(word)))?,
        };
        self.send(GameRequest::Goto(moves))
    }

    /// `line K` or `line delete K`.
    pub(super) fn line(&mut self, words: &[String]) -> Result<()> {
        let misused = || Command::Line.misused(Venue::Prompt, self.screen.lang());
        let number = |word: &String| word.parse().map_err(|_| misused());
        let request = match words {
            [word] => GameRequest::FollowLine(number(word)?),
            [verb, word] | [word, verb] if DELETE.has(verb) => GameRequest::DeleteLine(number(word)?),
            _ => return Err(misused()),
        };
        self.send(request)
    }

    /// `comment TEXT`, `comment !?` or `comment delete`; alone, it shows what has been said of the last move.
    pub(super) fn comment(&mut self, text: &str) -> Result<()> {
        let tree = &self.app.table()?.tree;
        if text.is_empty() {
            let said = Vec::from_iter(view::comment_words(&tree.node(tree.here()).annotation));
            self.screen.say_all(if said.is_empty() { vec![msg!("comment-none")] } else { said });
            return Ok(());
        }
        if DELETE.has(text) {
            return self.send(GameRequest::EraseAnnotation);
        }
        let mut annotation = Annotation::default();
        match Mark::read(text) {
            Some(mark) => annotation.mark(mark),
            None => annotation
                .comment(text.strip_prefix('{').and_then(|text| text.strip_suffix('}')).unwrap_or(text)),
        }
        self.send(GameRequest::Annotate(annotation))
    }
}
