//! Fresh exercises on a game, as a lesson.

use super::Host;
use super::study::SEARCH_TIME;
use crate::games::Kind;
use crate::lesson::{Lesson, puzzle_lesson};
use crate::play::Match;
use crate::search::Theme;
use crate::source::Source;
use crate::text::{Result, msg};

pub struct Exercises {
    pub game: Match,
    /// If there is none, they are on every theme that the rules allow.
    pub themes: Vec<Theme>,
    pub count: Option<usize>,
}

impl Exercises {
    pub fn on(game: Match) -> Exercises {
        Exercises { game, themes: Vec::new(), count: None }
    }

    /// Adapts them to a worksheet on which the child draws the seeds. There are fewer, and unless a theme was chosen, they
    /// ask where the last seed falls.
    pub fn for_drawing(self) -> Exercises {
        const USUAL_COUNT: usize = 6;
        if self.game.kind() != Kind::Sowing {
            return self;
        }
        let themes = if self.themes.is_empty() { vec![Theme::Landing] } else { self.themes };
        Exercises { themes, count: self.count.or(Some(USUAL_COUNT)), ..self }
    }

    /// As the text of a lesson file.
    pub(super) fn text(&self, host: &Host) -> Result<String> {
        const USUAL_COUNT: usize = 12;
        let (count, limits) = (self.count.unwrap_or(USUAL_COUNT), host.timed(SEARCH_TIME));
        let (text, warning) =
            puzzle_lesson(&self.game, &self.themes, count, host.chance.deal(), host.style.lang, &limits)?;
        warning.iter().for_each(|warning| (host.warn)(warning));
        Ok(text)
    }

    /// As a lesson that is in no file.
    pub fn lesson(&self, host: &Host) -> Result<Lesson> {
        let name = host.style.words(msg!("exercises-name", name = &self.game.label().name));
        let mut lesson = Lesson::read(Source::new(&format!("{name}.yaml"), &self.text(host)?), &host.access)?;
        lesson.exercised = Some(self.game.label().reference().to_owned());
        Ok(lesson)
    }
}
