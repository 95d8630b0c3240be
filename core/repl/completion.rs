//! What Tab offers at the prompt.

use super::Dialogue;
use crate::commands::{Command, Venue};
use crate::games::Rules;
use crate::games::keys::Shape;
use crate::sandbox::API;
use crate::search::Level;
use crate::source::FileKind;
use crate::text::{Lang, msg};
use crate::view::answers::level_name;

/// Given what comes before the word being typed: the words that can follow, and whether a file can.
pub type Completer = Box<dyn Fn(&str) -> (Vec<String>, bool)>;

impl Dialogue<'_> {
    /// `None` when the next line is an answer, which is neither completed nor kept in the history.
    pub fn completer(&self) -> Option<Completer> {
        let (lang, game, names) = (self.screen.lang(), self.game().ok().cloned(), self.app.script_names());
        let after = move |before: &str| {
            let moves = || {
                game.iter()
                    .flat_map(|game| game.moves().unwrap_or_default())
                    .map(|mv| mv.to_string())
                    .collect::<Vec<_>>()
            };
            let before = before.trim_start();
            let words: Vec<&str> = before.split([' ', '=']).filter(|word| !word.is_empty()).collect();
            let Some((first, arguments)) = words.split_first() else {
                return ([Command::all_names(Venue::Prompt, lang), moves(), names.clone()].concat(), false);
            };
            let is_word_ended = before.strip_prefix(first).is_some_and(|rest| rest.starts_with(' '));
            match Command::find(first, Venue::Prompt).filter(|_| is_word_ended) {
                // Part of a path has been typed.
                Some(_) if !before.ends_with([' ', '=']) => (Vec::new(), true),
                Some(Command::Why | Command::Slow) => (moves(), false),
                Some(Command::Sweep) if arguments.last() == Some(&"--vary") => {
                    (game.as_ref().map(|game| rule_words(&game.rules(), &[])).unwrap_or_default(), false)
                }
                Some(Command::Set) => (
                    game.as_ref().map(|game| rule_words(&game.rules(), arguments)).unwrap_or_default(),
                    false,
                ),
                Some(command) => argument_words(command, lang),
                None => (API.iter().map(|name| name.to_string()).chain(names.clone()).collect(), false),
            }
        };
        self.prompt.is_idle().then(|| Box::new(after) as Completer)
    }
}

fn rule_words(rules: &Rules, typed: &[&str]) -> Vec<String> {
    let words: Vec<&str> = match typed.first().and_then(|name| rules.key(name).ok()) {
        Some(key) if key.shape == Shape::Flag => [&["true", "false"], key.words].concat(),
        Some(key) => key.words.to_vec(),
        None => rules.keys().iter().map(|key| key.name).collect(),
    };
    words.into_iter().map(str::to_owned).collect()
}

fn argument_words(command: Command, lang: Lang) -> (Vec<String>, bool) {
    let words = match command {
        Command::Help => return (Command::all_names(Venue::Prompt, lang), false),
        Command::Lang => return (Lang::ALL.map(|lang| lang.code().to_owned()).to_vec(), false),
        Command::Vs | Command::Analyse => {
            return (Level::ALL.iter().map(|&level| level_name(level).words(lang)).collect(), true);
        }
        Command::League => Level::ALL
            .iter()
            .map(|&level| level_name(level).words(lang))
            .chain(FileKind::Variant.shipped())
            .collect(),
        Command::List | Command::New => FileKind::SHIPPED
            .map(|file_kind| msg!("file-kind", file_kind = file_kind.name()).words(lang))
            .to_vec(),
        Command::Lesson => FileKind::Lesson.shipped(),
        Command::Run => FileKind::Script.shipped(),
        _ if command.options().contains(&"set") => FileKind::Variant.shipped(),
        _ => Vec::new(),
    };
    (words, true)
}
