//! `menu`: everything that an activity leader needs, by numbers.

use super::Dialogue;
use super::questions::Then;
use crate::app::catalogue::{Chapter, is_of_the_world, title_with_home};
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
    /// The games of "Around the world", each with its variants.
    World(Vec<Vec<Variant>>),
    Own(Box<Variant>),
    Open,
}

enum LessonChoice {
    Shipped(Vec<Header>),
    World(Vec<Chapter>),
    Own(Box<Lesson>),
}

fn game_choices(games: Vec<Vec<Variant>>) -> impl Iterator<Item = (Arg, GameChoice)> {
    games.into_iter().map(|kin| (title_with_home(&kin[0]), GameChoice::Shipped(kin)))
}

fn lesson_choices(chapters: Vec<Chapter>) -> impl Iterator<Item = (Arg, LessonChoice)> {
    chapters.into_iter().map(|chapter| (chapter.title, LessonChoice::Shipped(chapter.lessons)))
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
        let (world, front): (Vec<_>, _) =
            catalogue::games()?.into_iter().partition(|kin| is_of_the_world(&kin[0]));
        let own = catalogue::own_variants(&self.screen.host.access).into_iter().map(|variant| {
            (
                msg!("menu-own-variant", title = &variant.label.title()).into(),
                GameChoice::Own(Box::new(variant)),
            )
        });
        let open = self.game().ok().map(Match::label).map(|label| {
            (msg!("menu-open-game", title = &label.title(), changed = label.changed).into(), GameChoice::Open)
        });
        let world = (msg!("menu-world").into(), GameChoice::World(world));
        let choices = game_choices(front).chain(own).chain(open).chain([world]);
        self.screen.say_all(catalogue::unreadable_note(&self.screen.host.access));
        self.choose(msg!("menu-which-game"), choices, |this, choice| this.follow_game_choice(choice, then))
    }

    fn follow_game_choice(&mut self, choice: GameChoice, then: impl Then<Match>) -> Result<()> {
        let start = |this: &Dialogue, variant: &Variant| variant.open(&[], None, &this.screen.host.chance);
        match choice {
            GameChoice::Shipped(kin) if kin.len() == 1 => then(self, start(self, &kin[0])?),
            GameChoice::Shipped(kin) => {
                let choices = kin.into_iter().map(|variant| (title_with_home(&variant), variant));
                self.choose(msg!("menu-which-variant"), choices, move |this, variant| {
                    then(this, start(this, &variant)?)
                })
            }
            GameChoice::World(games) => {
                self.choose(msg!("menu-world"), game_choices(games), |this, choice| {
                    this.follow_game_choice(choice, then)
                })
            }
            GameChoice::Own(variant) => then(self, start(self, &variant)?),
            GameChoice::Open => then(self, self.game()?.restarted()?),
        }
    }

    /// A shipped lesson, by game; or a lesson file in this folder.
    pub(super) fn choose_lesson(&mut self, then: impl Then<Lesson>) -> Result<()> {
        let (world, front): (Vec<_>, _) =
            catalogue::chapters()?.into_iter().partition(Chapter::is_of_the_world);
        let own = catalogue::own_lessons(&self.screen.host.access).into_iter().map(|lesson| {
            (
                msg!("menu-own-variant", title = &lesson.header.title).into(),
                LessonChoice::Own(Box::new(lesson)),
            )
        });
        let world = (msg!("menu-world").into(), LessonChoice::World(world));
        let choices = lesson_choices(front).chain(own).chain([world]);
        self.screen.say_all(catalogue::unreadable_note(&self.screen.host.access));
        self.choose(msg!("menu-which-course"), choices, |this, choice| {
            this.follow_lesson_choice(choice, then)
        })
    }

    fn follow_lesson_choice(&mut self, choice: LessonChoice, then: impl Then<Lesson>) -> Result<()> {
        let entry = |Header { name, title, age, minutes, .. }| {
            let (age, minutes) = (age.unwrap_or(0), minutes.unwrap_or(0));
            (msg!("menu-lesson-entry", title = &title, age, minutes).into(), name)
        };
        match choice {
            LessonChoice::Own(lesson) => then(self, *lesson),
            LessonChoice::World(chapters) => {
                self.choose(msg!("menu-world"), lesson_choices(chapters), |this, choice| {
                    this.follow_lesson_choice(choice, then)
                })
            }
            LessonChoice::Shipped(lessons) => {
                self.choose(msg!("menu-which-lesson"), lessons.into_iter().map(entry), |this, name| {
                    then(this, Lesson::load(&name, &this.screen.host.access)?)
                })
            }
        }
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
            this.send(GameRequest::begin(game, level.map(Into::into))).map(|()| this.prompt.menus.clear())
        })
    }

    pub(super) fn choose_and_learn(&mut self) -> Result<()> {
        self.choose_lesson(|this, lesson| this.learn(lesson, 1))
    }
}
