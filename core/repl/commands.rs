//! Each command of the prompt, from its words to what does it.

use std::time::Duration;

use super::{Dialogue, PageRequest};
use crate::app::{self, GameRequest, Question, RuleRequest};
use crate::commands::{self, Command, Options, Venue, board_text};
use crate::play::Match;
use crate::source::{Access, FileKind};
use crate::text::vocabulary::{EACH, GAME};
use crate::text::{Lang, Result, excerpt, msg};
use crate::view::answers::read_level;
use crate::view::{self, Card, Style};

/// The options of a whole run that also make sense for one command.
const GENERAL: [&str; 3] = ["json", "timeout", "help"];

impl Dialogue<'_> {
    pub(super) fn obey(&mut self, command: Command, rest: &str) -> Result<()> {
        // These take their text as it is: it may hold hyphens, quotes and brackets of its own.
        match command {
            Command::Set => return self.set(rest),
            Command::Position => return self.position(rest),
            Command::Why => return self.why(rest),
            Command::Slow => return self.slow(rest),
            Command::Pave => return self.pave(rest),
            Command::Comment => return self.comment(rest),
            _ => {}
        }
        let options = Options::read(split(rest))?;
        if options.help {
            return commands::help(Some(command.name()), Venue::Prompt, self.screen);
        }
        options.check_for(command, &GENERAL)?;
        self.within(options.timeout, |this| this.obey_words(command, &options))
    }

    /// Does some work with a command's own `--timeout`, if it has one, in place of the whole run's.
    pub(super) fn within<T>(&mut self, timeout: Option<Duration>, work: impl FnOnce(&mut Self) -> T) -> T {
        let usual = self.screen.host.timeout;
        self.screen.host.timeout = timeout.or(usual);
        let outcome = work(self);
        self.screen.host.timeout = usual;
        outcome
    }

    fn obey_words(&mut self, command: Command, options: &Options) -> Result<()> {
        let (style, host, words) = (*self.screen.style(), &self.screen.host.clone(), &options.words[..]);
        // A file's name may have spaces, and few people think of quoting it.
        let phrase = words.join(" ");
        let argument = Some(phrase.as_str()).filter(|phrase| !phrase.is_empty());
        let shown = |text: Result<String>| text.map(|text| self.screen.print(&text));
        match (command, words) {
            (Command::Help, _) => commands::help(argument, Venue::Prompt, self.screen),
            (Command::Menu, []) => self.menu(),
            (Command::List, _) => commands::list(argument, options.json, self.screen),
            (Command::Play, [_, ..]) if self.game().is_ok_and(|game| game.read_moves(&phrase).is_ok()) => {
                self.play(&phrase)
            }
            (Command::Open | Command::Play, [_, ..]) => {
                let level = options.opponent(host)?;
                self.send(GameRequest::begin(options.open(&phrase, host)?, level))
            }
            (Command::Open | Command::Play, []) if self.screen.is_interactive => self.choose_and_play(),
            (Command::Rules, _) => {
                let game = self.subject(argument, options)?;
                app::doubt_file(&game, host);
                shown(Ok(Card::of(&game, style.lang).draw(&style)))
            }
            (Command::Board, []) => shown(board_text(self.game()?, &style)),
            (Command::Moves, []) => shown(view::moves_table(self.game()?, &style)),
            (Command::Score, []) => shown(view::score_sheet(self.game()?, &style)),
            (Command::History, []) => shown(view::history_table(&self.app.table()?.tree, &style)),
            (Command::Lines | Command::Line, []) => {
                shown(Ok(view::lines_table(&self.app.table()?.tree, &style)))
            }
            (Command::Line, _) => self.line(words),
            (Command::Goto, [word]) => self.goto(word),
            (Command::Undo, [] | [_]) => self.send(GameRequest::Undo(argument.map(count).transpose()?)),
            (Command::Redo, [] | [_]) => self.send(GameRequest::Redo(argument.map_or(Ok(1), count)?)),
            (Command::Setup, []) => self.setup(),
            (Command::Vs, [] | [_] | [_, _]) => self.versus(words, options),
            (Command::Hint, []) => self.send(GameRequest::Hint),
            (Command::Analyse, [] | [_]) => {
                let level =
                    argument.map_or_else(|| options.level(host), |word| options.player(word, host))?;
                self.study(self.subject(None, options)?, Question::Analyse(level), options)
            }
            (Command::Solve, _) => {
                let says_each = EACH.has(&phrase);
                let game = self.subject(argument.filter(|_| !says_each), options)?;
                self.study(game, Question::Solve { each: options.each || says_each }, options)
            }
            (Command::Stats, _) => self.stats(argument, options),
            (Command::Compare, [] | [_] | [_, _]) => self.compare(words, options),
            (Command::Review, []) => self.review(self.app.table()?.tree.clone(), options),
            (Command::Review, _) => self.review(app::load_record(&phrase, options.game, host)?, options),
            (Command::Sweep, _) => self.sweep_words(options),
            (Command::League, [first, others @ ..]) => {
                let is_player = is_player(first, &host.access);
                let (name, players) = if is_player { (None, words) } else { (Some(first.as_str()), others) };
                self.league(self.subject(name, options)?.rewound(0), players, options)
            }
            (Command::Lesson, []) if self.screen.is_interactive => self.choose_and_learn(),
            (Command::Lesson, []) => commands::list(Some("lesson"), false, self.screen),
            (Command::Lesson, _) => self.learn(app::load_lesson(&phrase, host)?, options.step.unwrap_or(1)),
            (Command::Puzzles, _) if options.output.is_some() => {
                self.write_exercises(self.subject(argument, options)?, options)
            }
            (Command::Puzzles, _) => {
                self.learn(options.exercises(self.subject(argument, options)?)?.lesson(host)?, 1)
            }
            (Command::Print, _) => self.print(words, options),
            (Command::Save, [_, ..]) => self.save(words, options.force),
            (Command::Load, [_, ..]) => {
                self.send(GameRequest::Load(app::load_record(&phrase, options.game, host)?))
            }
            (Command::Web, _) => {
                match argument {
                    Some(name) => self.send(GameRequest::begin(options.open(name, host)?, None))?,
                    None => options.check_without_variant()?,
                }
                self.ask_for_page(options)
            }
            (Command::Resume, []) => self.resume(),
            (Command::Rematch, []) => self.send(GameRequest::Restart),
            (Command::New, _) if phrase.is_empty() || GAME.has(&phrase) => self.send(GameRequest::Restart),
            (Command::New, [kind, name @ ..]) if !name.is_empty() => {
                self.new_file(kind, &name.join(" "), options.force)
            }
            // With no path: the open game's variant, or else all that is shipped.
            (Command::Check, []) => self.check(
                &Vec::from_iter(self.game().ok().and_then(|game| game.label().origin.clone())),
                options,
            ),
            (Command::Check, _) => self.check(words, options),
            (Command::Reload, []) => self.send(RuleRequest::Reload),
            (Command::Run, [script, arguments @ ..]) => {
                self.run_script(FileKind::Script.find(script, &host.access)?, arguments, options)
            }
            (Command::Lang, [] | [_]) => self.switch_language(argument),
            (Command::Quit, []) => self.quit(),
            _ => Err(command.misused(Venue::Prompt, style.lang)),
        }
    }

    /// The variant that a command names, or else the open game; either with `--set` and `--from`.
    pub(super) fn subject(&self, name: Option<&str>, options: &Options) -> Result<Match> {
        match name {
            Some(name) => options.open(name, &self.screen.host),
            None => options.adjustments()?.apply(self.game()?.clone(), &self.screen.host),
        }
    }

    pub fn ask_for_page(&mut self, options: &Options) -> Result<()> {
        self.prompt.page_request = Some(PageRequest { port: options.port, is_unopened: options.no_open });
        Ok(())
    }

    /// `stats VARIANT`, or `stats` on the open game with or without a number of games.
    fn stats(&mut self, argument: Option<&str>, options: &Options) -> Result<()> {
        let games = argument.and_then(|word| word.parse().ok()).filter(|&games| games > 0);
        let (game, mut plan) =
            (self.subject(argument.filter(|_| games.is_none()), options)?, options.plan(&self.screen.host)?);
        plan.games = games.or(plan.games);
        if !game.history().is_empty() {
            self.screen.say(msg!("stats-from-start"));
        }
        self.study(game.rewound(0), Question::Stats(plan), options)
    }

    /// Two variants; the open game and one; or the open game and what it was before its rules were changed.
    fn compare(&mut self, names: &[String], options: &Options) -> Result<()> {
        let host = &self.screen.host;
        let subject = |name: Option<&String>, host: &app::Host| match name {
            Some(name) => options.open(name, host),
            None => options.adjustments()?.apply(self.game()?.restarted()?, host),
        };
        let (first, second) = match names {
            [] => return self.compare_with_parent(subject(None, host)?, options),
            [other] => (None, other),
            [first, second, ..] => (Some(first), second),
        };
        let [first, second] =
            app::open_pair(host, |host| subject(first, host), |host| subject(Some(second), host))?;
        self.study(first, Question::Compare(second, options.plan(host)?), options)
    }

    fn switch_language(&mut self, word: Option<&str>) -> Result<()> {
        let other = if self.screen.lang() == Lang::Fr { Lang::En } else { Lang::Fr };
        let lang = word.map_or(Ok(other), |word| {
            Lang::read(word).ok_or_else(|| msg!("lang-unknown", word = excerpt(word)))
        })?;
        self.screen.set_style(Style { lang, ..*self.screen.style() });
        self.screen.say(msg!("lang-switched"));
        Ok(())
    }
}

/// Whether the first word after `league` is one of its players, and not the variant that they play.
fn is_player(word: &str, access: &Access) -> bool {
    let name = word.split(',').next().unwrap_or_default();
    read_level(name).is_ok()
        || FileKind::Script.has_extension(name.as_ref())
        || (FileKind::Variant.find(name, access).is_err() && FileKind::Script.find(name, access).is_ok())
}

fn count(word: &str) -> Result<usize> {
    word.parse()
        .ok()
        .filter(|&count| count > 0)
        .ok_or_else(|| msg!("count-not-number", word = excerpt(word)).into())
}

/// At the first space that is not in a list, as that of `--vary capture_counts=[2, 3]` is.
fn split_outside_brackets(text: &str) -> Option<(&str, &str)> {
    let is_in_list = |at: usize| {
        let (before, after) = text.split_at(at);
        before.contains('=') && before.rfind('[') > before.rfind(']') && after.contains(']')
    };
    text.match_indices(char::is_whitespace).find(|&(at, _)| !is_in_list(at)).map(|(at, _)| text.split_at(at))
}

/// Words, of which a quoted one may hold spaces. A backslash is a Windows path's, and an apostrophe inside a word is French.
fn split(text: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let quoted = [('"', '"'), ('\'', '\''), ('«', '»'), ('“', '”')]
            .into_iter()
            .find_map(|(open, close)| rest.strip_prefix(open)?.split_once(close));
        let (word, after) = quoted.or(split_outside_brackets(rest)).unwrap_or((rest, ""));
        words.push(word.trim().to_owned());
        rest = after.trim_start();
    }
    words
}
