//! What a line is. The first match wins: the rest of unfinished Rhai, a command, moves, Rhai.

use super::Dialogue;
use crate::app::{GameRequest, ScriptRequest};
use crate::commands::{Command, Venue};
use crate::record::read_annotated;
use crate::script::{GAME, is_unfinished, leading_name};
use crate::source::MAX_BYTES;
use crate::text::vocabulary::{BACK, SWAP, announced_move, gives_up};
use crate::text::{Lang, Problem, Result, msg};

const RHAI_WORDS: [&str; 10] =
    ["let", "const", "if", "for", "while", "loop", "fn", "throw", "switch", "import"];

/// Stands before an `else` or a `catch` that came too late, so that all its lines are gathered but none is run.
const ORPHAN: &str = "/* orphan */ ";

impl Dialogue<'_> {
    /// `next` is the line after this one, if it has come already.
    pub(super) fn answer(&mut self, line: &str, next: Option<&str>) -> Result<()> {
        if line.len() + self.prompt.unfinished.len() > MAX_BYTES {
            self.prompt.unfinished.clear();
            return Err(msg!("line-too-long").into());
        }
        if !self.prompt.unfinished.is_empty() {
            return self.continue_rhai(line, next);
        }
        let line = line.trim();
        if line.is_empty() || line.starts_with("# ") {
            let wants_menu = line.is_empty() && self.game().is_err() && self.screen.is_interactive;
            return if wants_menu { self.menu() } else { Ok(()) };
        }
        let (word, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()));
        if !self.prompt.paused_menus.is_empty() && BACK.has(line) {
            return self.return_to_lesson();
        }
        if let Some(command) = self.command(word, rest) {
            return self.obey(command, rest);
        }
        if let Some(start) = missing_start(line) {
            self.prompt.unfinished = format!("{ORPHAN}{start}");
            return self.continue_rhai(line, next);
        }
        if let Some(moves) = self.annotated_moves(line) {
            return self.play_annotated(moves);
        }
        let sentence = line.trim_end_matches(['.', '!', ' ', '\u{a0}']);
        if let Some(moves) = announced_move(sentence) {
            return self.play(moves);
        }
        let not_moves = match self.game().ok().map(|game| game.read_moves(sentence)) {
            Some(Ok(moves)) if !moves.is_empty() && !self.names_a_variable(sentence) => {
                return self.play(sentence);
            }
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
        let is_rhai_word = RHAI_WORDS.contains(&word) || self.is_defined(word);
        if is_plain_words && !is_rhai_word && gives_up(line) {
            self.screen.say(msg!("how-to-give-up"));
            return Ok(());
        }
        if let Some(name) = self.stray_name(line).filter(|_| is_unfinished(line)) {
            return Err(self.misunderstood(name, not_moves));
        }
        self.continue_rhai(line, next).map_err(|problem| {
            if is_plain_words && !is_rhai_word { self.misunderstood(word, not_moves) } else { problem }
        })
    }

    fn command(&self, word: &str, rest: &str) -> Option<Command> {
        let command = Command::find(word, Venue::Prompt)?;
        let is_code = rest.starts_with(['(', '{']) && command != Command::Comment;
        // `position =` starts an assignment, but `score` is too handy a name to be taken from scripts.
        let yields = command.yields_to_variables() || matches!(command, Command::Score | Command::Play);
        let is_variable = rest.starts_with('=') || (yields && self.is_defined(word));
        // « comment on joue ? » is a question in French.
        let is_question =
            word.eq_ignore_ascii_case("comment") && self.screen.lang() == Lang::Fr && rest.ends_with(" ?");
        (!is_code && !is_variable && !is_question).then_some(command)
    }

    /// Moves with marks or comments: `C!?`, `C {A trap.}`.
    fn annotated_moves(&self, line: &str) -> Option<GameRequest> {
        let outside_comments: String = line.split(['{', '}']).step_by(2).collect();
        let is_notation =
            outside_comments.chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || "-,.!?".contains(c));
        let first = line.split(|c: char| !c.is_alphanumeric()).next()?;
        // `a ?? b` and `a?.b` are Rhai if `a` is a variable. `a??` and `a?.` lack their second half, so they are moves.
        let is_operand = |rest: &str| rest.contains(char::is_alphanumeric);
        let has_operator = line.contains(" ??")
            || ["??", "?."]
                .iter()
                .any(|sign| outside_comments.split_once(sign).is_some_and(|it| is_operand(it.1)));
        let is_code = RHAI_WORDS.contains(&first) || (has_operator && self.is_defined(first));
        if !line.contains(['!', '?', '{']) || !is_notation || is_code || self.names_a_variable(first) {
            return None;
        }
        read_annotated(self.game().ok()?, line).filter(|moves| !moves.is_empty()).map(GameRequest::Play)
    }

    /// A variable outranks the move `swap`.
    fn names_a_variable(&self, moves: &str) -> bool {
        moves.split([' ', ',']).any(|word| SWAP.has(word) && self.is_defined(word))
    }

    fn is_defined(&self, name: &str) -> bool {
        self.app.script_names().iter().any(|known| known == name)
    }

    /// The name that a line starts with, if Rhai could do nothing with it whatever came on the next line.
    fn stray_name<'a>(&self, line: &'a str) -> Option<&'a str> {
        let (name, rest) = leading_name(line)?;
        let is_usable = if name == GAME && self.game().is_ok() {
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
        if self.game().is_err() && looks_like_a_move(word) {
            return msg!("no-game").into();
        }
        Command::unknown(word, Venue::Prompt, self.screen.lang(), self.app.script_names())
    }

    /// Adds a line to the Rhai being typed, and runs it once it is whole.
    fn continue_rhai(&mut self, line: &str, next: Option<&str>) -> Result<()> {
        let code = format!("{}{line}", self.prompt.unfinished);
        if is_unfinished(&code) || next.and_then(missing_start).is_some() {
            self.prompt.unfinished = code + "\n";
            return Ok(());
        }
        self.evaluate(line)
    }

    /// Runs the unfinished Rhai, if any, with its last line.
    pub(super) fn evaluate(&mut self, last_line: &str) -> Result<()> {
        match std::mem::take(&mut self.prompt.unfinished) + last_line {
            code if code.is_empty() => Ok(()),
            code if code.starts_with(ORPHAN) => Err(msg!("line-orphan").into()),
            code => self.send(ScriptRequest::Evaluate(code)),
        }
    }
}

/// For a line that can only be the rest of earlier Rhai: some code that it could be the rest of.
fn missing_start(line: &str) -> Option<&'static str> {
    let line = line.trim_start();
    match line.split(|c: char| !c.is_alphanumeric() && c != '_').next()? {
        "else" => Some("if true {} "),
        "catch" => Some("try {} "),
        _ => line.strip_prefix('.').filter(|rest| rest.starts_with(char::is_alphabetic)).map(|_| "x"),
    }
}

fn looks_like_a_move(word: &str) -> bool {
    word.chars().count() == 1 || word.contains(|c: char| c.is_ascii_digit())
}
