//! `menu`: everything that an activity leader needs, by numbers.

use super::Dialogue;
use super::questions::Then;
use crate::app::{Exercises, GameRequest, catalogue};
use crate::commands::Options;
use crate::lesson::{Header, Lesson};
use crate::play::Match;
use crate::search::Level;
use crate::text::{Arg, Message, Result, msg};
use crate::variant::Variant;
use crate::view::Card;

#[derive(Clone, Copy)]
pub(super) enum Menu {
    Main,
    /// What to do with a game whose rules have just been changed.
    Invented,
}

/// An entry's words, and what it does.
pub(super) type Entry = (Message, fn(&mut Dialogue) -> Result<()>);

/// Where a chosen game comes from.
enum GameChoice {
    /// A game's shipped variants, to choose among.
    Shipped(Vec<Variant>),
    Own(Box<Variant>),
    Open,
}

enum LessonChoice {
    Shipped(Vec<Header>),
    Own(Box<Lesson>),
}

impl Dialogue<'_> {
    pub fn menu(&mut self) -> Result<()> {
        self.screen.speak_plainly();
        self.prompt.menus = vec![Menu::Main];
        Ok(())
    }

    pub(super) fn offer(&mut self, menu: Menu) -> Result<()> {
        let (title, entries) = match menu {
            Menu::Main => (msg!("menu-title"), self.main_entries()),
            Menu::Invented => (msg!("menu-invented"), super::invent::entries()),
        };
        let choices = entries.into_iter().map(|(words, action)| (words.into(), action));
        self.choose_or_not(
            title,
            choices,
            |_| None,
            |this, action| match action {
                Some(action) => action(this),
                None => {
                    this.prompt.menus.pop();
                    Ok(())
                }
            },
        )
    }

    fn main_entries(&mut self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = vec![
            (msg!("menu-play"), |this| this.choose_and_play()),
            (msg!("menu-lesson"), |this| this.choose_and_learn()),
            (msg!("menu-exercises"), |this| {
                this.choose_game(|this, game| this.learn(Exercises::on(game).lesson(&this.screen.host)?, 1))
            }),
            (msg!("menu-print"), |this| this.choose_and_print()),
            (msg!("menu-invent"), |this| this.invent()),
            (msg!("menu-dispute"), |this| {
                this.choose_game(|this, game| {
                    this.send(GameRequest::Prepare(game))?;
                    this.prompt.menus.clear();
                    this.setup()
                })
            }),
            (msg!("menu-rules"), |this| {
                this.choose_game(|this, game| {
                    this.screen.print(&Card::of(&game, this.screen.lang()).draw(this.screen.style()));
                    Ok(())
                })
            }),
            (msg!("menu-web"), |this| {
                this.prompt.menus.clear();
                this.ask_for_page(&Options::default())
            }),
        ];
        if let Some(what) = self.app.unfinished(&self.screen.host) {
            entries.push((msg!("menu-resume", what), |this| this.resume()));
        }
        entries
    }

    /// A game, then one of its variants; or the open game, or a variant saved in this folder.
    pub(super) fn choose_game(&mut self, then: impl Then<Match>) -> Result<()> {
        let title = |variant: &Variant| Arg::from(&variant.label.title());
        let shipped = catalogue::games()?.into_iter().map(|kin| (title(&kin[0]), GameChoice::Shipped(kin)));
        let own = catalogue::own_variants(&self.screen.host.access).into_iter().map(|variant| {
            (msg!("menu-own-variant", title = title(&variant)).into(), GameChoice::Own(Box::new(variant)))
        });
        let open = self.game().ok().map(Match::label).map(|label| {
            (msg!("menu-open-game", title = &label.title(), changed = label.changed).into(), GameChoice::Open)
        });
        let start = |this: &Dialogue, variant: &Variant| variant.open(&[], None, &this.screen.host.chance);
        self.choose(msg!("menu-which-game"), shipped.chain(own).chain(open), move |this, choice| match choice
        {
            GameChoice::Shipped(kin) => {
                let choices = kin.into_iter().map(|variant| (title(&variant), variant));
                this.choose(msg!("menu-which-variant"), choices, move |this, variant| {
                    then(this, start(this, &variant)?)
                })
            }
            GameChoice::Own(variant) => then(this, start(this, &variant)?),
            GameChoice::Open => then(this, this.game()?.restarted()?),
        })
    }

    /// A shipped lesson, by game; or a lesson file in this folder.
    pub(super) fn choose_lesson(&mut self, then: impl Then<Lesson>) -> Result<()> {
        let shipped = catalogue::chapters()?
            .into_iter()
            .map(|chapter| (chapter.title, LessonChoice::Shipped(chapter.lessons)));
        let own = catalogue::own_lessons(&self.screen.host.access).into_iter().map(|lesson| {
            (
                msg!("menu-own-variant", title = &lesson.header.title).into(),
                LessonChoice::Own(Box::new(lesson)),
            )
        });
        let entry = |Header { name, title, age, minutes, .. }| {
            (
                msg!(
                    "menu-lesson-entry",
                    title = &title,
                    age = age.unwrap_or(0),
                    minutes = minutes.unwrap_or(0)
                )
                .into(),
                name,
            )
        };
        self.choose(msg!("menu-which-course"), shipped.chain(own), move |this, choice| match choice {
            LessonChoice::Own(lesson) => then(this, *lesson),
            LessonChoice::Shipped(lessons) => {
                this.choose(msg!("menu-which-lesson"), lessons.into_iter().map(entry), |this, name| {
                    then(this, Lesson::load(&name, &this.screen.host.access)?)
                })
            }
        })
    }

    pub(super) fn choose_and_play(&mut self) -> Result<()> {
        self.choose_game(|this, game| this.choose_opponent(game))
    }

    /// Then leaves the menus for the game.
    pub(super) fn choose_opponent(&mut self, game: Match) -> Result<()> {
        let levels = [None, Some(Level::Beginner), Some(Level::Club), Some(Level::Expert)];
        let choices = levels
            .map(|level| (msg!("menu-opponent", level = level.map_or("none", Level::name)).into(), level));
        self.choose(msg!("menu-which-opponent"), choices, |this, level| {
            this.send(GameRequest::begin(game, level)).map(|()| this.prompt.menus.clear())
        })
    }

    pub(super) fn choose_and_learn(&mut self) -> Result<()> {
        self.choose_lesson(|this, lesson| this.learn(lesson, 1))
    }
}
