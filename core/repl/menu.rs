//! `menu`: everything that an activity leader needs, by numbers.

use super::{Session, teach};
use crate::lesson::{Header, Lesson, course};
use crate::play::Match;
use crate::search::Level;
use crate::source::{Access, FileKind};
use crate::tasks::{self, Options};
use crate::text::{Arg, Message, Result, msg};
use crate::variant::Variant;

/// An entry's words, and what it does. True leaves the menu for the prompt.
pub(super) type Entry<'a> = (Message, fn(&mut Session<'a>) -> Result<bool>);

impl<'a> Session<'a> {
    pub fn menu(&mut self) -> Result<()> {
        let entries: [Entry<'a>; 7] = [
            (msg!("menu-play"), Session::choose_and_play),
            (msg!("menu-lesson"), |session| session.choose_and_learn().map(|()| false)),
            (msg!("menu-exercises"), Session::practise),
            (msg!("menu-print"), |session| session.choose_and_print().map(|()| false)),
            (msg!("menu-invent"), Session::invent),
            (msg!("menu-dispute"), Session::settle_dispute),
            (msg!("menu-rules"), Session::read_rules),
        ];
        self.offer(msg!("menu-title"), &entries);
        Ok(())
    }

    /// Offers entries until one leaves for the prompt (true) or the user goes back (false).
    pub(super) fn offer(&mut self, title: Message, entries: &[Entry<'a>]) -> bool {
        let choices: Vec<Arg> = entries.iter().map(|(words, _)| words.clone().into()).collect();
        while let Some(index) = self.console.choose(title.clone(), &choices) {
            match entries[index].1(self) {
                Ok(true) => return true,
                outcome => self.settle(outcome.map(drop)),
            }
        }
        false
    }

    /// A game, then one of its variants; or the open game, or a variant saved in this folder.
    pub(super) fn choose_game(&mut self) -> Result<Option<Match>> {
        let shipped = tasks::variants()?;
        let mut roots: Vec<&Variant> =
            shipped.iter().filter(|variant| !variant.label.name.contains('-')).collect();
        // A game has the same number here as in the list of lessons.
        let course = course()?;
        roots.sort_by_key(|root| course.iter().take_while(|lesson| group(lesson) != root.label.name).count());
        let own: Vec<Variant> = files(FileKind::Variant)
            .iter()
            .filter_map(|path| Variant::load(path, &Access::default()).ok())
            .collect();
        let title = |variant: &Variant| Arg::from(&variant.label.title());
        let mut choices: Vec<Arg> = roots.iter().map(|root| title(root)).collect();
        choices.extend(own.iter().map(|variant| msg!("menu-own-variant", title = title(variant)).into()));
        choices.extend(self.game.iter().map(|game| {
            msg!("menu-open-game", title = &game.label().title(), changed = game.label().changed).into()
        }));
        let Some(index) = self.console.choose(msg!("menu-which-game"), &choices) else { return Ok(None) };
        let variant = match roots.get(index) {
            Some(root) => {
                let kin: Vec<&Variant> = shipped
                    .iter()
                    .filter(|variant| variant.label.name.starts_with(&root.label.name))
                    .collect();
                let choices: Vec<Arg> = kin.iter().map(|variant| title(variant)).collect();
                let Some(index) = self.console.choose(msg!("menu-which-variant"), &choices) else {
                    return Ok(None);
                };
                kin[index]
            }
            None if index - roots.len() < own.len() => &own[index - roots.len()],
            None => return self.game()?.restarted().map(Some),
        };
        variant.open(&[], None, &self.console.host.chance).map(Some)
    }

    /// A shipped lesson, by game; or a lesson file in this folder.
    pub(super) fn choose_lesson(&mut self) -> Result<Option<Lesson>> {
        let course = course()?;
        let groups: Vec<_> = course.chunk_by(|one, other| group(one) == group(other)).collect();
        let mut own: Vec<Lesson> = files(FileKind::Lesson)
            .iter()
            .filter_map(|path| Lesson::load(path, &Access::default()).ok())
            .collect();
        let mut choices: Vec<Arg> = Vec::new();
        for lessons in &groups {
            let game = Variant::load(group(&lessons[0]), &Access::default())
                .ok()
                .filter(|variant| variant.files.is_empty());
            choices.push(
                game.map_or_else(|| msg!("menu-workshops").into(), |game| Arg::from(&game.label.title())),
            );
        }
        choices
            .extend(own.iter().map(|lesson| msg!("menu-own-variant", title = &lesson.header.title).into()));
        let Some(index) = self.console.choose(msg!("menu-which-course"), &choices) else { return Ok(None) };
        let Some(lessons) = groups.get(index) else { return Ok(Some(own.swap_remove(index - groups.len()))) };
        let entry = |header: &Header| {
            msg!(
                "menu-lesson-entry",
                title = &header.title,
                age = header.age.unwrap_or(0),
                minutes = header.minutes.unwrap_or(0)
            )
            .into()
        };
        let chosen =
            self.console.choose(msg!("menu-which-lesson"), &lessons.iter().map(entry).collect::<Vec<Arg>>());
        chosen.map(|index| Lesson::load(&lessons[index].name, &Access::default())).transpose()
    }

    pub(super) fn choose_and_play(&mut self) -> Result<bool> {
        let Some(game) = self.choose_game()? else { return Ok(false) };
        self.choose_opponent(game)
    }

    pub(super) fn choose_opponent(&mut self, game: Match) -> Result<bool> {
        let levels = [None, Some(Level::Beginner), Some(Level::Club), Some(Level::Expert)];
        let choices =
            levels.map(|level| msg!("menu-opponent", level = level.map_or("none", Level::name)).into());
        let Some(index) = self.console.choose(msg!("menu-which-opponent"), &choices) else {
            return Ok(false);
        };
        self.begin(game, levels[index]).map(|()| true)
    }

    pub(super) fn choose_and_learn(&mut self) -> Result<()> {
        self.choose_lesson()?.map_or(Ok(()), |lesson| teach(lesson, 1, self.console))
    }

    fn practise(&mut self) -> Result<bool> {
        if let Some(game) = self.choose_game()? {
            teach(self.exercises(&game, &Options::default())?, 1, self.console)?;
        }
        Ok(false)
    }

    fn read_rules(&mut self) -> Result<bool> {
        if let Some(game) = self.choose_game()? {
            self.console.print(&crate::view::Card::of(&game, self.console.lang()).draw(self.console.style()));
        }
        Ok(false)
    }

    fn settle_dispute(&mut self) -> Result<bool> {
        let Some(game) = self.choose_game()? else { return Ok(false) };
        self.replace_quietly(game);
        self.setup().map(|()| true)
    }
}

/// The game that a shipped lesson is about, or another word for the workshops.
fn group(lesson: &Header) -> &str {
    lesson.name.split('-').next().unwrap_or_default()
}

/// The files of that kind in the current folder, in order.
pub(super) fn files(file_kind: FileKind) -> Vec<String> {
    const MOST: usize = 40;
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter(|entry| file_kind.has_extension(&entry.path()))
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names.truncate(MOST);
    names
}
