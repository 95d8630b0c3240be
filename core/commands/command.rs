//! The commands. Each has a Fluent message, `command-NAME`, whose value is its names in that language and
//! whose attributes are its help.

use super::Venue;
use crate::games::keys::words;
use crate::source::FileKind;
use crate::text::{Lang, Message, Problem, Result, closest, excerpt, is_called, msg};

words! {
    /// In the order of the help.
    pub enum Command {
        Menu = "menu",
        Web = "web",
        List = "list",
        Open = "open",
        Play = "play",
        Rules = "rules",
        Set = "set",
        Board = "board",
        Moves = "moves",
        Replay = "replay",
        Why = "why",
        Slow = "slow",
        Score = "score",
        Undo = "undo",
        Redo = "redo",
        History = "history",
        Goto = "goto",
        Lines = "lines",
        Line = "line",
        Comment = "comment",
        Position = "position",
        Setup = "setup",
        Pave = "pave",
        Vs = "vs",
        Rematch = "rematch",
        Hint = "hint",
        Analyse = "analyse",
        Best = "best",
        Solve = "solve",
        Perft = "perft",
        Review = "review",
        Stats = "stats",
        Compare = "compare",
        Sweep = "sweep",
        League = "league",
        Lesson = "lesson",
        Puzzles = "puzzles",
        Print = "print",
        Save = "save",
        Load = "load",
        Resume = "resume",
        New = "new",
        Check = "check",
        Reload = "reload",
        Run = "run",
        Schema = "schema",
        Completions = "completions",
        Lang = "lang",
        Help = "help",
        Quit = "quit",
    }
}

impl Command {
    pub fn message(self) -> Message {
        Message::new(format!("command-{}", self.name()))
    }

    /// The usual name first.
    pub fn names(self, lang: Lang) -> Vec<String> {
        self.message().words(lang).split(',').map(|name| name.trim().to_owned()).collect()
    }

    /// Its arguments, if it can be used there.
    pub fn usage(self, venue: Venue, lang: Lang) -> Option<String> {
        self.message().attribute(venue.name(), lang)
    }

    /// Whether the first release lacked it. A variable of that name, in a script written then, must keep working.
    pub fn yields_to_variables(self) -> bool {
        use Command::*;
        matches!(self, Goto | Lines | Line | Comment | Rematch | Resume | Web | Sweep | League)
    }

    fn works_in(self, venue: Venue) -> bool {
        self.usage(venue, Lang::Fr).is_some()
    }

    pub fn all(venue: Venue) -> impl Iterator<Item = Command> {
        Command::ALL.iter().copied().filter(move |command| command.works_in(venue))
    }

    /// The command of that name in either language, with or without accents.
    pub fn find(word: &str, venue: Venue) -> Option<Command> {
        Command::named(word)
            .filter(|command| command.works_in(venue))
            .or_else(|| Command::all(venue).find(|command| is_called(word, |lang| command.names(lang))))
    }

    /// Every name that works there, those of `lang` first.
    pub fn all_names(venue: Venue, lang: Lang) -> Vec<String> {
        [lang]
            .into_iter()
            .chain(Lang::ALL)
            .flat_map(|lang| Command::all(venue).flat_map(move |command| command.names(lang)))
            .collect()
    }

    pub fn read(word: &str, venue: Venue, lang: Lang) -> Result<Command> {
        Command::find(word, venue).ok_or_else(|| Command::unknown(word, venue, lang, Vec::new()))
    }

    /// The error for a word that is no command there. `others` are other words that could have been meant.
    pub fn unknown(word: &str, venue: Venue, lang: Lang, others: Vec<String>) -> Problem {
        let elsewhere = if venue == Venue::Shell { Venue::Prompt } else { Venue::Shell };
        if let Some(command) = Command::find(word, elsewhere) {
            return msg!(
                "command-elsewhere",
                word,
                venue = venue.name(),
                usage = command.synopsis(elsewhere, lang)
            )
            .into();
        }
        let problem = Problem::from(msg!("command-unknown", word = excerpt(word), venue = venue.name()));
        let game = FileKind::nearest_game(word).or_else(|| closest(word, FileKind::Variant.shipped()));
        match game {
            Some(name) => {
                let opener = if venue == Venue::Shell { Command::Play } else { Command::Open };
                problem.note(msg!("did-you-mean", word = format!("{} {name}", opener.names(lang)[0])))
            }
            None => match closest(word, [Command::all_names(venue, lang), others].concat()) {
                Some(near) => {
                    problem.note(msg!("did-you-mean", word = Command::translated(near, venue, lang)))
                }
                None => problem,
            },
        }
    }

    /// At the prompt, a command is suggested by its name in the user's language.
    fn translated(word: String, venue: Venue, lang: Lang) -> String {
        let names =
            Command::find(&word, venue).filter(|_| venue == Venue::Prompt).map(|command| command.names(lang));
        names.filter(|names| !names.contains(&word)).map_or(word, |mut names| names.swap_remove(0))
    }

    /// The options that it takes, besides those that hold for a whole run.
    pub fn options(self) -> &'static [&'static str] {
        match self {
            Command::Open | Command::Rules | Command::Why | Command::Perft => &["set", "from"],
            Command::Replay => &["set", "from", "game"],
            Command::Load => &["game"],
            Command::Review => &["game", "level", "csv", "output", "force"],
            Command::Play => &["set", "from", "vs"],
            Command::Best | Command::Analyse => &["set", "from", "level"],
            Command::Solve => &["set", "from", "each"],
            Command::Stats | Command::Compare => {
                &["set", "from", "games", "players", "csv", "output", "force"]
            }
            Command::Sweep => &["set", "from", "vary", "solve", "games", "players", "csv", "output", "force"],
            Command::League => &["set", "from", "games", "opening", "csv", "output", "force"],
            Command::Puzzles => &["set", "from", "count", "theme", "output", "force"],
            Command::Print => &["set", "from", "simple", "draw", "hole", "boards", "game", "output", "force"],
            Command::Web => &["set", "from", "port", "no-open"],
            Command::Lesson => &["step"],
            Command::Check => &["watch"],
            Command::Run => &["interactive", "output", "force"],
            Command::New | Command::Save => &["force"],
            _ => &[],
        }
    }

    /// The error for arguments that do not fit.
    pub fn misused(self, venue: Venue, lang: Lang) -> Problem {
        msg!("command-misused", usage = self.synopsis(venue, lang)).into()
    }

    /// The name and the arguments, as they are typed there.
    pub fn synopsis(self, venue: Venue, lang: Lang) -> String {
        let name = if venue == Venue::Shell {
            format!("semoir {}", self.name())
        } else {
            self.names(lang).swap_remove(0)
        };
        format!("{name} {}", self.usage(venue, lang).unwrap_or_default()).trim_end().to_owned()
    }
}
