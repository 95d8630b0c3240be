//! Printouts from the prompt and the menu.

use super::Session;
use super::menu::files;
use crate::games::Kind;
use crate::play::Match;
use crate::print::{Page, entrants};
use crate::source::FileKind;
use crate::tasks::{self, Options, Printout};
use crate::text::{Arg, Result, msg};

impl Session<'_> {
    /// `print WHAT …`. Without a subject, the page is of the open game.
    pub(super) fn print(&mut self, words: &[String], options: &Options) -> Result<()> {
        let Some((what, subject)) = words.split_first() else { return self.choose_and_print() };
        let printout = Printout::read(what).map_err(|problem| problem.note(msg!("print-not-rhai")))?;
        let open = || self.subject(None, options);
        let page = match printout {
            _ if !subject.is_empty() => printout.page(subject, options, self.console)?,
            Printout::Rules => Page::Rules(open()?),
            Printout::Board => Page::Board(open()?),
            Printout::Tiles => Page::Tiles { game: open()?, hole_mm: options.hole },
            Printout::Worksheet => Page::Worksheet(self.exercises(&open()?, options)?),
            Printout::Slides => Page::Slides(self.exercises(&open()?, options)?),
            Printout::Game => Page::Game(open()?),
            Printout::Tournament => printout.page(subject, options, self.console)?,
        };
        self.publish(&page, options)
    }

    /// Saves a page, says where, and offers to open it.
    fn publish(&mut self, page: &Page, options: &Options) -> Result<()> {
        let Some(path) = tasks::print(page, options, self.console)? else { return Ok(()) };
        if self.console.is_interactive() && self.console.confirm(msg!("print-open")) {
            open::that_detached(path).map_err(|_| msg!("print-cannot-open"))?;
        }
        Ok(())
    }

    pub(super) fn print_card(&mut self, game: Match) -> Result<()> {
        self.publish(&Page::Rules(game), &Options::default())
    }

    pub(super) fn print_exercises(&mut self, game: &Match) -> Result<()> {
        let options = Options::default();
        self.publish(&Page::Worksheet(self.exercises(game, &options)?), &options)
    }

    pub(super) fn choose_and_print(&mut self) -> Result<()> {
        // `None` is a worksheet of fresh exercises.
        let mut printouts: Vec<Option<Printout>> = Printout::ALL.iter().copied().map(Some).collect();
        printouts.insert(Printout::Worksheet as usize + 1, None);
        let choices: Vec<Arg> = printouts
            .iter()
            .map(|printout| {
                msg!("menu-printout", printout = printout.map_or("puzzles", Printout::name)).into()
            })
            .collect();
        let Some(index) = self.console.choose(msg!("menu-which-printout"), &choices) else { return Ok(()) };
        let page = match printouts[index] {
            None => return self.choose_game()?.map_or(Ok(()), |game| self.print_exercises(&game)),
            Some(Printout::Rules) => self.choose_game()?.map(Page::Rules),
            Some(Printout::Board) => self.choose_game()?.map(Page::Board),
            Some(Printout::Tiles) => {
                let open = self.game.clone().filter(|game| game.kind() == Kind::Kulami);
                Some(Page::Tiles {
                    game: open.map_or_else(
                        || tasks::open(Kind::Kulami.name(), &Options::default(), self.console),
                        Ok,
                    )?,
                    hole_mm: None,
                })
            }
            Some(Printout::Worksheet) => self.choose_lesson()?.map(Page::Worksheet),
            Some(Printout::Slides) => self.choose_lesson()?.map(Page::Slides),
            Some(Printout::Game) => self.choose_record()?.map(Page::Game),
            Some(Printout::Tournament) => self.ask_tournament(),
        };
        page.map_or(Ok(()), |page| self.publish(&page, &Options::default()))
    }

    /// The game being played, or one saved in this folder.
    fn choose_record(&mut self) -> Result<Option<Match>> {
        let played = self.game.clone().filter(|game| !game.history().is_empty());
        let saved: Vec<String> =
            files(FileKind::Record).into_iter().filter(|name| !name.ends_with(".txt")).collect();
        let choices: Vec<Arg> = saved
            .iter()
            .map(Arg::from)
            .chain(played.iter().map(|_| msg!("menu-played-game").into()))
            .collect();
        if choices.is_empty() {
            return Err(msg!("menu-no-game-played").into());
        }
        match self.console.choose(msg!("menu-which-record"), &choices).map(|index| saved.get(index)) {
            Some(Some(path)) => Ok(Some(tasks::load_record(path, self.console)?.game)),
            chosen => Ok(chosen.and(played)),
        }
    }

    fn ask_tournament(&mut self) -> Option<Page> {
        let read_names = |line: &str| {
            let words: Vec<String> = line.trim_matches('"').split_whitespace().map(str::to_owned).collect();
            entrants(&tasks::players(&words)?)
        };
        let names = self.console.ask(msg!("menu-ask-players"), read_names)?;
        let read_boards = |line: &str| match line.parse() {
            Ok(boards @ 1..) => Ok(Some(boards)),
            _ if line.is_empty() => Ok(None),
            _ => Err(msg!("answer-number").into()),
        };
        Some(Page::Tournament {
            boards: self.console.ask(
                msg!("menu-ask-boards", players = names.len(), names = Arg::commas(&names)),
                read_boards,
            )?,
            names,
        })
    }
}
