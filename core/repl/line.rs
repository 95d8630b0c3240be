//! What a line is. The first match wins: the rest of unfinished Rhai, a command, moves, Rhai.

use super::{Session, orders};
use crate::script::{GAME, is_unfinished, leading_name};
use crate::source::MAX_BYTES;
use crate::tasks::{Command, Venue};
use crate::text::{Problem, Result, fold, msg};

impl Session<'_> {
    pub fn answer(&mut self, line: &str) -> Result<()> {
        if line.len() + self.unfinished.len() > MAX_BYTES {
            self.unfinished.clear();
            return Err(msg!("line-too-long").into());
        }
        if !self.unfinished.is_empty() {
            return self.continue_rhai(line);
        }
        let line = line.trim();
        if line.is_empty() || line.starts_with("# ") {
            let wants_menu = line.is_empty() && self.game.is_none() && self.console.is_interactive();
            return if wants_menu { self.menu() } else { Ok(()) };
        }
        let (word, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()));
        if self.is_exploring && ["back", "retour"].contains(&fold(line).as_str()) {
            self.is_done = true;
            return Ok(());
        }
        if let Some(command) = self.command(word, rest) {
            return self.obey(command, rest);
        }
        let sentence = line.trim_end_matches(['.', '!', ' ', '\u{a0}']);
        if let Some(moves) = orders::announced_move(sentence) {
            return self.play(moves);
        }
        let not_moves = match self.game.as_ref().map(|game| game.read_moves(sentence)) {
            Some(Ok(moves)) if !moves.is_empty() => return self.play(sentence),
            read => read.and_then(Result::err),
        };
        // A lone small number is a pit that the board lacks, not a calculation.
        if let Some(problem) =
            not_moves.clone().filter(|_| line.len() <= 2 && line.bytes().all(|byte| byte.is_ascii_digit()))
        {
            return Err(problem);
        }
        let is_plain_words =
            sentence.chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || "-,'’?".contains(c));
        let is_rhai_word = ["let", "const", "if", "for", "while", "loop", "fn", "throw", "switch", "import"]
            .contains(&word)
            || self.is_defined(word);
        if is_plain_words && !is_rhai_word && orders::gives_up(line) {
            self.console.say(msg!("how-to-give-up"));
            return Ok(());
        }
        if let Some(name) = self.stray_name(line).filter(|_| is_unfinished(line)) {
            return Err(self.misunderstood(name, not_moves));
        }
        self.continue_rhai(line).map_err(|problem| {
            if is_plain_words && !is_rhai_word { self.misunderstood(word, not_moves) } else { problem }
        })
    }

    fn command(&self, word: &str, rest: &str) -> Option<Command> {
        let command = Command::find(word, Venue::Prompt).filter(|_| !rest.starts_with(['(', '{']))?;
        // `position =` starts an assignment, but `score` is too handy a name to be taken from scripts.
        let is_variable = rest.starts_with('=')
            || (matches!(command, Command::Score | Command::Play) && self.is_defined(word));
        (!is_variable).then_some(command)
    }

    fn is_defined(&self, name: &str) -> bool {
        self.interpreter.names().iter().any(|known| known == name)
    }

    /// The name that a line starts with, if Rhai could do nothing with it whatever came on the next line.
    fn stray_name<'a>(&self, line: &'a str) -> Option<&'a str> {
        let (name, rest) = leading_name(line)?;
        let is_usable = if name == GAME && self.game.is_some() {
            rest.starts_with(['.', '='])
        } else {
            self.is_defined(name)
                || rest.starts_with("::")
                || (rest.starts_with('(') && !looks_like_a_move(name))
        };
        (!is_usable).then_some(name)
    }

    /// The error for plain words that are not Rhai: they were meant as a command, a game's name or a move.
    fn misunderstood(&self, word: &str, not_moves: Option<Problem>) -> Problem {
        if let Some(problem) = not_moves.filter(|_| looks_like_a_move(word)) {
            return problem;
        }
        if self.game.is_none() && looks_like_a_move(word) {
            return msg!("no-game").into();
        }
        Command::unknown(word, Venue::Prompt, self.console.lang(), self.interpreter.names())
    }

    /// Adds a line to the Rhai being typed, and runs it once it is whole.
    fn continue_rhai(&mut self, line: &str) -> Result<()> {
        let code = format!("{}{line}", self.unfinished);
        if is_unfinished(&code) {
            self.unfinished = code + "\n";
            return Ok(());
        }
        self.evaluate(line)
    }

    /// Runs the unfinished Rhai, if any, with its last line.
    pub(super) fn evaluate(&mut self, last_line: &str) -> Result<()> {
        let code = std::mem::take(&mut self.unfinished) + last_line;
        if code.is_empty() {
            return Ok(());
        }
        let value = self.scripted(|interpreter, game, host| interpreter.eval(&code, game, host))?;
        value.iter().for_each(|value| self.console.print(value));
        Ok(())
    }
}

fn looks_like_a_move(word: &str) -> bool {
    word.chars().count() == 1 || word.contains(|c: char| c.is_ascii_digit())
}
