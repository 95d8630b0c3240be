//! Questions to the engine. They change nothing in the session.

use std::time::Duration;

use super::{Host, Output, Work};
use crate::games::Seed;
use crate::lesson::{Lesson, puzzle_lesson};
use crate::play::{Match, Plan};
use crate::search::{Level, Limits, Theme};
use crate::source::Source;
use crate::text::{Result, msg};
use crate::view::answers::{Analysed, Counted, Measured, Reviewed, SearchResult, Solved};

/// How long a search may take unless the user says otherwise.
pub const SEARCH_TIME: Duration = Duration::from_secs(60);

/// The same rules get the same verdict each time.
pub(super) const JUDGING_SEED: Seed = Seed(0);

pub struct Study {
    pub game: Match,
    pub question: Question,
    /// It comes before the host's.
    pub timeout: Option<Duration>,
}

pub enum Question {
    Analyse(Level),
    Solve {
        each: bool,
    },
    Perft {
        depth: usize,
    },
    Stats(Plan),
    Compare(Match, Plan),
    /// The same on the games that [`RuleRequest::Judge`](super::RuleRequest::Judge) plays, so that both agree.
    CompareAsJudged(Match),
    Review,
}

/// For work that could go on for ever.
pub(super) fn search_limits(timeout: Option<Duration>, host: &Host) -> Limits {
    timeout.map_or_else(|| host.timed(SEARCH_TIME), |allowed| host.limits.within(allowed))
}

impl Work<'_> {
    /// Gives what is known, then fails if a limit kept it from being all.
    pub(super) fn study(&mut self, Study { game, question, timeout }: Study) -> Result<()> {
        let (host, kind) = (self.host, game.kind());
        let timed = &search_limits(timeout, host);
        // For work whose size the user chose, or that is bounded already.
        let patient = &timeout.map_or_else(|| host.patient(), |allowed| host.limits.within(allowed));
        let finding: Box<dyn SearchResult> = match question {
            Question::Analyse(level) => Box::new(Analysed {
                analysis: game.ask().analyse(level, host.chance.deal(), timed)?,
                game,
                level,
            }),
            Question::Solve { each } => {
                Box::new(Solved { kind, each, solution: game.ask().solve(each, timed)? })
            }
            Question::Perft { depth } => Box::new(Counted(game.ask().perft(depth, timed)?)),
            Question::Stats(plan) => {
                Box::new(Measured { kind, report: game.statistics(plan, host.chance.deal(), patient)? })
            }
            Question::Compare(other, plan) => {
                Box::new(game.contrast(&other, plan, host.chance.deal(), timed)?)
            }
            Question::CompareAsJudged(other) => {
                Box::new(game.contrast(&other, Plan::default(), JUDGING_SEED, timed)?)
            }
            Question::Review => Box::new(Reviewed { review: game.ask().review(patient)?, game }),
        };
        let stop = finding.stop();
        self.emit(Output::Finding(finding));
        stop.map_or(Ok(()), |stop| Err(stop.into()))
    }
}

/// Fresh exercises on a game.
pub struct Exercises {
    pub game: Match,
    pub theme: Option<Theme>,
    pub count: Option<usize>,
}

impl Exercises {
    pub fn on(game: Match) -> Exercises {
        Exercises { game, theme: None, count: None }
    }

    /// As the text of a lesson file.
    pub(super) fn text(&self, host: &Host) -> Result<String> {
        const USUAL_COUNT: usize = 12;
        let (count, limits) = (self.count.unwrap_or(USUAL_COUNT), host.timed(SEARCH_TIME));
        let (text, warning) =
            puzzle_lesson(&self.game, self.theme, count, host.chance.deal(), host.style.lang, &limits)?;
        warning.iter().for_each(|warning| (host.warn)(warning));
        Ok(text)
    }

    /// As a lesson that is in no file.
    pub fn lesson(&self, host: &Host) -> Result<Lesson> {
        let name = host.style.words(msg!("exercises-name", name = &self.game.label().name));
        Lesson::read(Source::new(&format!("{name}.yaml"), &self.text(host)?), &host.access)
    }
}
