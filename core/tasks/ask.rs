//! Questions to the engine.

use super::{Options, SEARCH_TIME};
use crate::console::Console;
use crate::games::Seed;
use crate::play::Match;
use crate::search::{Level, Limits};
use crate::text::{Message, Result, msg};
use crate::view::answers::{self, Analysed, Counted, Measured, Reviewed, SearchResult, Solved};

pub(super) fn limits(options: &Options, console: &Console) -> Limits {
    options
        .timeout
        .map_or_else(|| console.host.timed(SEARCH_TIME), |allowed| console.host.limits.within(allowed))
}

/// For work whose size the user chose, or that is bounded already. The line's `--timeout` comes before the run's.
fn patient_limits(options: &Options, console: &Console) -> Limits {
    options.timeout.map_or_else(|| console.host.patient(), |allowed| console.host.limits.within(allowed))
}

/// Shows what is known, then fails if a limit kept it from being all.
fn tell(answer: &impl SearchResult, options: &Options, console: &Console) -> Result<()> {
    match options.json.then(|| answer.json(console.lang())).transpose()? {
        Some(serde_json::Value::Array(objects)) => objects.iter().for_each(|object| console.json(object)),
        Some(object) => console.json(&object),
        None => console.print(&answer.draw(console.style())?),
    }
    answer.stop().map_or(Ok(()), |stop| Err(stop.into()))
}

pub fn analyse(game: &Match, level: Level, options: &Options, console: &Console) -> Result<()> {
    let analysis = game.ask().analyse(level, console.host.chance.deal(), &limits(options, console))?;
    tell(&Analysed { game: game.clone(), level, analysis }, options, console)
}

/// A good move and its reason. It is the same each time that it is asked for.
pub fn hint(game: &Match, console: &Console) -> Result<Vec<Message>> {
    let analysis = game.ask().analyse(Level::Expert, Seed::default(), &console.host.patient())?;
    analysis.stop.map_or_else(|| answers::hint(game, &analysis), |stop| Err(stop.into()))
}

pub fn solve(game: &Match, each: bool, options: &Options, console: &Console) -> Result<()> {
    tell(
        &Solved { kind: game.kind(), each, solution: game.ask().solve(each, &limits(options, console))? },
        options,
        console,
    )
}

pub fn perft(game: &Match, depth: &str, options: &Options, console: &Console) -> Result<()> {
    let depth = depth
        .parse()
        .ok()
        .filter(|&depth| depth <= Counted::MAX_DEPTH)
        .ok_or_else(|| msg!("perft-depth", depth, max = Counted::MAX_DEPTH))?;
    tell(&Counted(game.ask().perft(depth, &limits(options, console))?), options, console)
}

pub fn stats(game: &Match, options: &Options, console: &Console) -> Result<()> {
    let report =
        game.statistics(options.plan()?, console.host.chance.deal(), &patient_limits(options, console))?;
    tell(&Measured { kind: game.kind(), report }, options, console)
}

pub fn compare(first: &Match, second: &Match, options: &Options, console: &Console) -> Result<()> {
    tell(
        &first.contrast(second, options.plan()?, console.host.chance.deal(), &limits(options, console))?,
        options,
        console,
    )
}

pub fn review(game: &Match, options: &Options, console: &Console) -> Result<()> {
    tell(
        &Reviewed { game: game.clone(), review: game.ask().review(&patient_limits(options, console))? },
        options,
        console,
    )
}
