//! Questions to the engine. They change no game; the session only remembers the last result of each [`Tool`].

use std::sync::Arc;
use std::time::Duration;

use super::{App, Host, Output, Work, read_player};
use crate::games::Seed;
use crate::play::{League, Match, Plan, Player};
use crate::search::Limits;
use crate::text::Result;
use crate::variant::Sweep;
use crate::view::answers::{
    Analysed, Counted, Measured, Ranked, Reviewed, SearchResult, Solved, Studied, read_level,
};

/// How long a search may take unless the user says otherwise.
pub const SEARCH_TIME: Duration = Duration::from_secs(60);

/// The seed of the games on which a variant is judged. It is fixed, so that the same rules always get the same verdict.
pub(super) const JUDGING_SEED: Seed = Seed(0);

pub struct Study {
    pub game: Match,
    pub question: Question,
    /// The time allowed for this study. If there is none, the host's `--timeout` applies.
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
    /// A comparison on the very games that [`RuleRequest::Judge`](super::RuleRequest::Judge) plays, so that its figures
    /// agree with the verdict's.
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

/// The limits of a search that might never end: it stops after [`SEARCH_TIME`] unless the user gave a timeout.
pub(super) fn search_limits(timeout: Option<Duration>, host: &Host) -> Limits {
    timeout.map_or_else(|| host.timed(SEARCH_TIME), |allowed| host.limits.within(allowed))
}

/// Reads a league's players. A `timeout` is for the whole league, so one move of a player's file may take only a share
/// of it: even if every file is withdrawn for running out of time, a share is left for the other players' games.
pub fn league_players(
    names: &[&str],
    timeout: Option<Duration>,
    host: &Host,
) -> Result<Vec<Player<'static>>> {
    let shares = names.iter().filter(|name| read_level(name).is_err()).count() as u32 + 1;
    let host = Host { timeout: timeout.or(host.timeout).map(|whole| whole / shares), ..host.clone() };
    names.iter().map(|name| read_player(name, &host)).collect()
}

impl Work<'_> {
    /// Emits the result, even a partial one. If a limit or a player's fault cut it short, the request then fails.
    pub(super) fn study(&mut self, Study { game, question, timeout }: Study) -> Result<()> {
        let (host, kind) = (self.host, game.kind());
        let timed = &search_limits(timeout, host);
        // Work that is sure to end, such as a given number of games, has no deadline unless the user gave a timeout.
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
                // The request fails with the last player's fault, so only the earlier ones need a warning.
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
