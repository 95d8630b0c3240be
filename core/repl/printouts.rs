//! Printouts from the prompt, the menu and the command line.

use super::Dialogue;
use super::files::is_shown;
use crate::app::{self, Document, Exercises, PageSubject, Printout, catalogue, fresh_name, players};
use crate::commands::Options;
use crate::games::Kind;
use crate::play::Match;
use crate::print::{Page, entrants};
use crate::source::FileKind;
use crate::text::{Arg, Result, msg};

impl Dialogue<'_> {
    /// `print WHAT …`. Without a subject, the page is of the open game.
    pub(super) fn print(&mut self, words: &[String], options: &Options) -> Result<()> {
        let host = &self.screen.host;
        let Some((what, words)) = words.split_first() else {
            options.check_for_printing(&[], host)?;
            return self.choose_and_print();
        };
        let printout = Printout::read(what).map_err(|problem| problem.note(msg!("print-not-rhai")))?;
        let subject = if words.is_empty() && printout != Printout::Tournament {
            PageSubject::Game(&self.app.table()?.tree)
        } else {
            PageSubject::Words(words)
        };
        let page = options.page(printout, subject, host)?;
        self.publish(page, options)
    }

    /// Writes a page to the file of `--output` (`-` shows it) or else to a new one. At the prompt, offers to open it.
    pub fn publish(&mut self, page: Page, options: &Options) -> Result<()> {
        let path = options.output.clone().unwrap_or_else(|| fresh_name(&page, &self.screen.host));
        let path = Some(path).filter(|path| !is_shown(path));
        let offered = path.clone().filter(|_| self.screen.is_interactive && self.screen.is_at_prompt);
        self.write(Document::Page(Box::new(page), options.timeout), path, options.force, |this, ()| {
            let Some(path) = offered else { return Ok(()) };
            this.confirm(msg!("print-open"), move |this, agreed| {
                if !agreed || this.screen.device().open(&path) {
                    Ok(())
                } else {
                    Err(msg!("print-cannot-open").into())
                }
            })
        })
    }

    fn publish_plainly(&mut self, page: Page) -> Result<()> {
        self.publish(page, &Options::default())
    }

    pub(super) fn print_exercises(&mut self, game: Match) -> Result<()> {
        self.publish_plainly(Page::Worksheet {
            lesson: Exercises::on(game).lesson(&self.screen.host)?,
            draws: false,
        })
    }

    pub(super) fn choose_and_print(&mut self) -> Result<()> {
        // `None` is a worksheet of fresh exercises.
        let mut printouts: Vec<Option<Printout>> = Printout::ALL.iter().copied().map(Some).collect();
        printouts.insert(Printout::Worksheet as usize + 1, None);
        let entry = |printout: Option<Printout>| {
            (msg!("menu-printout", printout = printout.map_or("puzzles", Printout::name)).into(), printout)
        };
        self.choose(msg!("menu-which-printout"), printouts.into_iter().map(entry), |this, printout| {
            match printout {
                None => this.choose_game(|this, game| this.print_exercises(game)),
                Some(Printout::Rules) => {
                    this.choose_game(|this, game| this.publish_plainly(Page::Rules(game)))
                }
                Some(Printout::Board) => {
                    this.choose_game(|this, game| this.publish_plainly(Page::Board(game)))
                }
                Some(Printout::Tiles) => {
                    let open = this.game().ok().filter(|game| game.kind() == Kind::Kulami).cloned();
                    let game = open.map_or_else(|| app::open(Kind::Kulami.name(), &this.screen.host), Ok)?;
                    this.publish_plainly(Page::Tiles { game, hole_mm: None })
                }
                Some(Printout::Worksheet) => this.choose_lesson(|this, lesson| {
                    this.publish_plainly(Page::Worksheet { lesson, draws: false })
                }),
                Some(Printout::Slides) => {
                    this.choose_lesson(|this, lesson| this.publish_plainly(Page::Slides(lesson)))
                }
                Some(Printout::Game) => this.print_record(),
                Some(Printout::Tournament) => this.print_tournament(),
            }
        })
    }

    /// One saved in this folder, or the game being played.
    fn print_record(&mut self) -> Result<()> {
        let saved = catalogue::own_files(FileKind::Record, &self.screen.host.access).into_iter();
        let mut choices: Vec<(Arg, _)> =
            saved.filter(|name| !name.ends_with(".txt")).map(|name| (Arg::from(&name), Some(name))).collect();
        if self.game().is_ok_and(|game| !game.history().is_empty()) {
            choices.push((msg!("menu-played-game").into(), None));
        }
        if choices.is_empty() {
            return Err(msg!("menu-no-game-played").into());
        }
        self.choose(msg!("menu-which-record"), choices, |this, path| {
            let tree = match path {
                Some(path) => app::load_record(&path, None, &this.screen.host)?,
                None => this.app.table()?.tree.clone(),
            };
            this.publish_plainly(Page::Game(tree))
        })
    }

    fn print_tournament(&mut self) -> Result<()> {
        let access = self.screen.host.access.clone();
        let read_names = move |line: &str| {
            let words: Vec<String> = line.trim_matches('"').split_whitespace().map(str::to_owned).collect();
            entrants(&players(&words, access.files())?)
        };
        let read_boards = |line: &str| match line.parse() {
            Ok(boards @ 1..) => Ok(Some(boards)),
            _ if line.is_empty() => Ok(None),
            _ => Err(msg!("answer-number").into()),
        };
        self.ask(msg!("menu-ask-players"), read_names, move |this, names: Vec<String>| {
            let question = msg!("menu-ask-boards", players = names.len(), names = Arg::commas(&names));
            this.ask(question, read_boards, |this, boards| {
                this.publish_plainly(Page::Tournament { names, boards })
            })
        })
    }
}
