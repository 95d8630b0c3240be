//! Questions to the engine. They change no game; the session only remembers the last result of each [`Tool`].

use std::sync::Arc;
use std::time::Duration;

use super::{App, Host, Output, Work};
use crate::games::{Kind, Seed};
use crate::lesson::{Lesson, puzzle_lesson};
use crate::play::{League, Match, Plan, Player};
use crate::search::{Limits, Theme};
use crate::source::Source;
use crate::text::{Result, msg};
use crate::variant::Sweep;
use crate::view::answers::{Analysed, Counted, Measured, Ranked, Reviewed, SearchResult, Solved, Studied};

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
    Analyse(Player<'static>),
    Solve {
        each: bool,
    },
    Perft {
        depth: usize,
    },
    Stats(Plan<'static>),
    Compare(Match, Plan<'static>),
    /// The same on the games that [`RuleRequest::Judge`](super::RuleRequest::Judge) plays, so that both agree.
    CompareAsJudged(Match),
    Review(Player<'static>),
    Sweep(Sweep<'static>),
    League(League<'static>),
}

/// The studies that measure a variant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Stats,
    Compare,
    Sweep,
    League,
}

impl Tool {
    fn of(studied: &Studied) -> Option<Tool> {
        match studied {
            Studied::Stats(..) => Some(Tool::Stats),
            Studied::Comparison(_) => Some(Tool::Compare),
            Studied::Sweep(_) => Some(Tool::Sweep),
            Studied::League(_) => Some(Tool::League),
            Studied::Review(_) => None,
        }
    }
}

impl App {
    /// What that tool last found, whichever front end asked.
    pub fn last_study(&self, tool: Tool) -> Option<&Studied> {
        self.studies.get(&tool).map(Arc::as_ref)
    }
}

/// For work that could go on for ever.
pub(super) fn search_limits(timeout: Option<Duration>, host: &Host) -> Limits {
    timeout.map_or_else(|| host.timed(SEARCH_TIME), |allowed| host.limits.within(allowed))
}

impl Work<'_> {
    /// Gives what is known, then fails if a limit or a player's fault kept it from being all.
    pub(super) fn study(&mut self, Study { game, question, timeout }: Study) -> Result<()> {
        let (host, kind) = (self.host, game.kind());
        let timed = &search_limits(timeout, host);
        // For work whose size the user chose, or that is bounded already.
        let patient = &timeout.map_or_else(|| host.patient(), |allowed| host.limits.within(allowed));
        let seed = || host.chance.deal();
        match question {
            Question::Analyse(player) => self.found(Analysed {
                analysis: player.analyse(&game, seed(), timed)?,
                game,
                player: player.name(),
            }),
            Question::Solve { each } => {
                self.found(Solved { kind, each, solution: game.ask().solve(each, timed)? })
            }
            Question::Perft { depth } => self.found(Counted(game.ask().perft(depth, timed)?)),
            Question::CompareAsJudged(other) => {
                self.found(game.contrast(&other, &Plan::default(), JUDGING_SEED, timed)?)
            }
            Question::Stats(plan) => {
                let report = game.statistics(&plan, seed(), patient)?;
                self.studied(Studied::Stats(game, Measured { kind, report }))
            }
            Question::Compare(other, plan) => {
                self.studied(Studied::Comparison(game.contrast(&other, &plan, seed(), timed)?))
            }
            Question::Review(player) => {
                self.studied(Studied::Review(Reviewed::of(game, &player, seed, patient)?))
            }
            Question::Sweep(sweep) => {
                let swept = sweep.run(&game, &host.chance, patient)?;
                self.outputs.extend(swept.warnings().into_iter().map(Output::Warning));
                self.studied(Studied::Sweep(swept))
            }
            Question::League(league) => {
                let standings = game.league(&league, seed(), patient)?;
                // The last fault is the request's own failure.
                let earlier =
                    Vec::from(standings.faults.split_last().map_or(&[][..], |(_, earlier)| earlier));
                let outcome = self.studied(Studied::League(Ranked { game, standings }));
                self.outputs.extend(earlier.into_iter().map(|(_, problem)| Output::Warning(problem)));
                outcome
            }
        }
    }

    fn found(&mut self, finding: impl SearchResult + 'static) -> Result<()> {
        let failure = finding.failure();
        self.emit(Output::Finding(Box::new(finding)));
        failure.map_or(Ok(()), Err)
    }

    fn studied(&mut self, studied: Studied) -> Result<()> {
        let (failure, studied) = (studied.result().failure(), Arc::new(studied));
        self.app.studies.extend(Tool::of(&studied).map(|tool| (tool, studied.clone())));
        self.emit(Output::Studied(studied));
        failure.map_or(Ok(()), Err)
    }
}

/// Fresh exercises on a game.
pub struct Exercises {
    pub game: Match,
    /// None stands for all that the rules allow.
    pub themes: Vec<Theme>,
    pub count: Option<usize>,
}

impl Exercises {
    pub fn on(game: Match) -> Exercises {
        Exercises { game, themes: Vec::new(), count: None }
    }

    /// The same for a worksheet on which the seeds are drawn: few, and unless a theme was chosen, on where they fall.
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
        Lesson::read(Source::new(&format!("{name}.yaml"), &self.text(host)?), &host.access)
    }
}
