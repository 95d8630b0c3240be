//! Each command of the prompt, from its words to what does it.

use super::Session;
use crate::games::keys::Value;
use crate::play::Match;
use crate::tasks::{self, Command, Options, Venue};
use crate::text::{Lang, Result, excerpt, fold, msg};
use crate::variant::{Change, change_rules};
use crate::view::answers::read_level;
use crate::view::{self, Card};

/// The options of a whole run that also make sense for one command.
const GENERAL: [&str; 3] = ["json", "timeout", "help"];

impl Session<'_> {
    pub(super) fn obey(&mut self, command: Command, rest: &str) -> Result<()> {
        // These take their text as it is: it may hold hyphens, quotes and brackets of its own.
        match command {
            Command::Set => return self.set(rest),
            Command::Position => return self.position(rest),
            Command::Why => return self.why(rest),
            Command::Slow => return self.slow(rest),
            Command::Pave => return self.pave(rest),
            _ => {}
        }
        let options = Options::read(split(rest))?;
        if options.help {
            return tasks::help(Some(command.name()), Venue::Prompt, self.console);
        }
        options.check_for(command, &GENERAL)?;
        self.obey_words(command, &options)
    }

    fn obey_words(&mut self, command: Command, options: &Options) -> Result<()> {
        let (style, words) = (*self.console.style(), &options.words[..]);
        // A file's name may have spaces, and few people think of quoting it.
        let phrase = words.join(" ");
        let argument = Some(phrase.as_str()).filter(|phrase| !phrase.is_empty());
        match (command, words) {
            (Command::Help, _) => tasks::help(argument, Venue::Prompt, self.console)?,
            (Command::Menu, []) => self.menu()?,
            (Command::List, _) => tasks::list(argument, options.json, self.console)?,
            (Command::Play, [_, ..]) if self.game().is_ok_and(|game| game.read_moves(&phrase).is_ok()) => {
                self.play(&phrase)?
            }
            (Command::Open | Command::Play, [_, ..]) => {
                let level = options.vs.as_deref().map(read_level).transpose()?;
                self.begin(tasks::open(&phrase, options, self.console)?, level)?;
            }
            (Command::Open | Command::Play, []) if self.console.is_interactive() => {
                self.choose_and_play().map(drop)?
            }
            (Command::Rules, _) => {
                self.console.print(&Card::of(&self.subject(argument, options)?, style.lang).draw(&style))
            }
            (Command::Board, []) => self.show()?,
            (Command::Moves, []) => self.console.print(&view::moves_table(self.game()?, &style)?),
            (Command::Score, []) => self.console.print(&view::score_sheet(self.game()?, &style)?),
            (Command::History, []) => self.console.print(&view::history_table(self.game()?, &style)?),
            (Command::Undo, [] | [_]) => self.undo(count(argument)?)?,
            (Command::Redo, [] | [_]) => self.redo(count(argument)?)?,
            (Command::Setup, []) => self.setup()?,
            (Command::Vs, [] | [_] | [_, _]) => self.versus(words)?,
            (Command::Hint, []) => self.console.say_all(tasks::hint(self.game()?, self.console)?),
            (Command::Analyse, [] | [_]) => {
                let level = argument.map_or_else(|| options.level(), read_level)?;
                tasks::analyse(&self.subject(None, options)?, level, options, self.console)?;
            }
            (Command::Solve, _) => {
                let says_each = ["each", "tout", "chaque"].contains(&fold(&phrase).as_str());
                let game = self.subject(argument.filter(|_| !says_each), options)?;
                tasks::solve(&game, options.each || says_each, options, self.console)?;
            }
            (Command::Stats, _) => {
                let games = phrase.parse().ok().filter(|&games| games > 0);
                let game = self.subject(argument.filter(|_| games.is_none()), options)?;
                let mut options = options.clone();
                options.games = games.or(options.games);
                if !game.history().is_empty() {
                    self.console.say(msg!("stats-from-start"));
                }
                tasks::stats(&game.rewound(0), &options, self.console)?;
            }
            (Command::Compare, [] | [_] | [_, _]) => self.compare(words, options)?,
            (Command::Review, []) => tasks::review(self.game()?, options, self.console)?,
            (Command::Review, _) => {
                tasks::review(&tasks::load_record(&phrase, self.console)?.game, options, self.console)?
            }
            (Command::Lesson, []) if self.console.is_interactive() => self.choose_and_learn()?,
            (Command::Lesson, []) => tasks::list(Some("lesson"), false, self.console)?,
            (Command::Lesson, _) => super::teach(
                tasks::load_lesson(&phrase, self.console)?,
                options.step.unwrap_or(1),
                self.console,
            )?,
            (Command::Puzzles, _) if options.output.is_some() => {
                tasks::puzzles(&self.subject(argument, options)?, options, self.console)?
            }
            (Command::Puzzles, _) => {
                super::teach(self.exercises(&self.subject(argument, options)?, options)?, 1, self.console)?
            }
            (Command::Print, _) => self.print(words, options)?,
            (Command::Save, [_, ..]) => self.save(words, options.force)?,
            (Command::Load, [_, ..]) => self.begin(tasks::load_record(&phrase, self.console)?.game, None)?,
            (Command::New, _) if ["", "partie", "game"].contains(&fold(&phrase).as_str()) => {
                self.replace(self.new_game()?)?
            }
            (Command::New, [kind, name @ ..]) if !name.is_empty() => {
                tasks::new(kind, &name.join(" "), options.force, self.console)?
            }
            (Command::Check, _) => self.check(words, options)?,
            (Command::Reload, []) => self.reload()?,
            (Command::Run, [script, arguments @ ..]) => self.run_named(script, arguments)?,
            (Command::Lang, [] | [_]) => self.switch_language(argument)?,
            (Command::Quit, []) => self.is_done = true,
            _ => return Err(command.misused(Venue::Prompt, style.lang)),
        }
        Ok(())
    }

    /// The variant that a command names, or else the open game; either with `--set` and `--from`.
    pub(super) fn subject(&self, name: Option<&str>, options: &Options) -> Result<Match> {
        let Some(name) = name else {
            let game = match &options.changes()?[..] {
                [] => self.game()?.clone(),
                changes => change_rules(self.game()?, changes, &self.console.host.chance)?.0,
            };
            return options.from.as_ref().map_or(Ok(game.clone()), |position| game.at(position));
        };
        tasks::open(name, options, self.console)
    }

    /// A new game of the open variant, on a new paving if its pavings are drawn at random.
    fn new_game(&self) -> Result<Match> {
        let game = self.game()?;
        let is_drawn = |(_, value): &(_, Value)| *value == Value::word("random");
        let redraws: Vec<Change> =
            game.rules().values().filter(is_drawn).map(|(key, value)| Change::new(key.name, value)).collect();
        change_rules(&game.restarted()?, &redraws, &self.console.host.chance).map(|(game, _)| game)
    }

    /// Two variants; the open game and one; or the open game and what it was before its rules were changed.
    fn compare(&self, names: &[String], options: &Options) -> Result<()> {
        let subject = |index: usize| self.subject(names.get(index).map(String::as_str), options)?.restarted();
        let (first, second) = match names.len() {
            0 => (tasks::parent(&subject(0)?, self.console)?, subject(0)?),
            1 => (subject(1)?, subject(0)?),
            _ => (subject(0)?, subject(1)?),
        };
        tasks::compare(&first, &second, options, self.console)
    }

    fn switch_language(&mut self, word: Option<&str>) -> Result<()> {
        let other = if self.console.lang() == Lang::Fr { Lang::En } else { Lang::Fr };
        let lang = word.map_or(Ok(other), |word| {
            Lang::read(word).ok_or_else(|| msg!("lang-unknown", word = excerpt(word)))
        })?;
        self.console.set_lang(lang);
        self.console.say(msg!("lang-switched"));
        Ok(())
    }
}

fn count(word: Option<&str>) -> Result<usize> {
    let read = |word: &str| {
        word.parse()
            .ok()
            .filter(|&count| count > 0)
            .ok_or_else(|| msg!("count-not-number", word = excerpt(word)).into())
    };
    word.map_or(Ok(1), read)
}

/// Words, of which a quoted one may hold spaces. A backslash is a Windows path's, and an apostrophe inside a word is French.
fn split(text: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let quoted = [('"', '"'), ('\'', '\''), ('«', '»'), ('“', '”')]
            .into_iter()
            .find_map(|(open, close)| rest.strip_prefix(open)?.split_once(close));
        let (word, after) = quoted.or(rest.split_once(char::is_whitespace)).unwrap_or((rest, ""));
        words.push(word.trim().to_owned());
        rest = after.trim_start();
    }
    words
}
