//! Search from scripts. It runs under the script's own time limit.

use rhai::{Array, Dynamic, Engine, INT, Map, NativeCallContext};

use super::Shared;
use super::options::variations;
use crate::games::{Seed, Side};
use crate::play::{League, Match};
use crate::sandbox::{thrower, to_dynamic};
use crate::search::{Limits, Terms};
use crate::text::{Message, Problem, Result, msg};
use crate::variant::{Method, Sweep};
use crate::view::answers::{
    Analysed, Counted, Measured, Ranked, Reviewed, SearchResult, Solved, duel_json, results_so_far,
};

/// Registers `$method` of [`Shared`] under `$name`; after `;` come the values of the arguments left out. With `context`,
/// it first gets the call's context, through which it can call the script's functions.
macro_rules! function {
    ($engine:ident, $shared:ident, $name:literal => $($context:ident.)? [$method:ident]($($arg:ident: $type:ty),* $(; $default:expr)?)) => {{
        let (run, throw) = ($shared.clone(), thrower($shared.lock().host.style.lang));
        $engine.register_fn($name, move |$($context: NativeCallContext,)? $($arg: $type),*| {
            run.$method($(&$context,)? $($arg),* $(, $default)?).map_err(throw)
        });
    }};
}

/// The same with a last argument that may be left out.
macro_rules! with_optional {
    ($engine:ident, $shared:ident, $name:literal => $method:ident($($arg:ident: $type:ty),*; $default:expr)) => {
        function!($engine, $shared, $name => context.[$method]($($arg: $type),*; $default));
        function!($engine, $shared, $name => context.[$method]($($arg: $type,)* last: Dynamic));
    };
}

pub fn register(engine: &mut Engine, shared: &Shared) {
    function!(engine, shared, "solve" => [solve](game: &mut Match; false));
    function!(engine, shared, "solve" => [solve](game: &mut Match, each: bool));
    function!(engine, shared, "perft" => [perft](game: &mut Match, depth: INT));
    with_optional!(engine, shared, "best" => best(game: &mut Match; "expert".into()));
    with_optional!(engine, shared, "analyse" => analyse(game: &mut Match; "expert".into()));
    with_optional!(engine, shared, "review" => review(game: &mut Match; "expert".into()));
    with_optional!(engine, shared, "stats" => stats(game: Dynamic; Dynamic::UNIT));
    with_optional!(engine, shared, "compare" => compare(first: Dynamic, second: Dynamic; Dynamic::UNIT));
    with_optional!(engine, shared, "duel" => duel(game: Dynamic, first: Dynamic, second: Dynamic; Dynamic::UNIT));
    with_optional!(engine, shared, "sweep" => sweep(game: Dynamic, vary: Dynamic; Dynamic::UNIT));
    with_optional!(engine, shared, "league" => league(game: Dynamic, players: Array; Dynamic::UNIT));
}

impl Shared {
    fn seed(&self) -> Seed {
        self.lock().host.chance.deal()
    }

    fn limits(&self) -> Limits {
        self.lock().limits.clone()
    }

    /// A game, or a new game of the variant of that name.
    fn game(&self, value: Dynamic) -> Result<Match> {
        value.clone().try_cast().map_or_else(|| self.open(&value.to_string(), &Map::new()), Ok)
    }

    /// A partial answer is of no use to a script whose time is up.
    fn complete(&self, answer: &impl SearchResult) -> Result<Dynamic> {
        let lang = self.lock().host.style.lang;
        answer.failure().map_or_else(|| Ok(to_dynamic(&answer.json(lang)?)), Err)
    }

    /// The same, but its error tells what had been found.
    fn complete_or(
        &self,
        answer: &impl SearchResult,
        so_far: impl IntoIterator<Item = Message>,
    ) -> Result<Dynamic> {
        self.complete(answer).map_err(|problem| so_far.into_iter().fold(problem, Problem::note))
    }

    fn best(&self, context: &NativeCallContext, game: &Match, player: Dynamic) -> Result<Dynamic> {
        let mv = self.player(&player, context)?.choose(game, self.seed(), &self.limits())?;
        Ok(to_dynamic(&mv.map(|mv| mv.to_string())))
    }

    fn analyse(&self, context: &NativeCallContext, game: &Match, player: Dynamic) -> Result<Dynamic> {
        let player = self.player(&player, context)?;
        let analysis = player.analyse(game, self.seed(), &self.limits())?;
        self.complete(&Analysed { game: game.clone(), player: player.name(), analysis })
    }

    fn review(&self, context: &NativeCallContext, game: &Match, player: Dynamic) -> Result<Dynamic> {
        let player = self.player(&player, context)?;
        self.complete(&Reviewed::of(game.clone(), &player, || self.seed(), &self.limits())?)
    }

    fn solve(&self, game: &Match, each: bool) -> Result<Dynamic> {
        self.complete(&Solved { kind: game.kind(), each, solution: game.ask().solve(each, &self.limits())? })
    }

    fn perft(&self, game: &Match, depth: INT) -> Result<Dynamic> {
        let depth = usize::try_from(depth).ok().filter(|&depth| depth <= Counted::MAX_DEPTH);
        let depth = depth.ok_or_else(|| msg!("node-not-number", min = 0, max = Counted::MAX_DEPTH))?;
        self.complete(&Counted(game.ask().perft(depth, &self.limits())?))
    }

    fn stats(&self, context: &NativeCallContext, game: Dynamic, options: Dynamic) -> Result<Dynamic> {
        let (game, plan) = (self.game(game)?, self.options(options, &["games", "players"], context)?.plan);
        let (kind, report) = (game.kind(), game.statistics(&plan, self.seed(), &self.limits())?);
        let sides = Side::BOTH.map(|side| crate::view::side(kind, side));
        let so_far = report.samples.last().map(|stats| results_so_far(&stats.results, sides));
        self.complete_or(&Measured { kind, report }, so_far)
    }

    fn compare(
        &self,
        context: &NativeCallContext,
        first: Dynamic,
        second: Dynamic,
        options: Dynamic,
    ) -> Result<Dynamic> {
        let plan = self.options(options, &["games", "players"], context)?.plan;
        // Two variants that are named draw the same paving.
        let same_chance = self.lock().host.chance.fork();
        let first = self.game(first)?;
        let named = || self.open_with(&second.to_string(), &Map::new(), &same_chance);
        let second = second.clone().try_cast::<Match>().map_or_else(named, Ok)?;
        self.complete(&first.contrast(&second, &plan, self.seed(), &self.limits())?)
    }

    fn duel(
        &self,
        context: &NativeCallContext,
        game: Dynamic,
        first: Dynamic,
        second: Dynamic,
        options: Dynamic,
    ) -> Result<Dynamic> {
        const USUAL_GAMES: u64 = 100;
        let (start, options) = (self.game(game)?, self.options(options, &["games", "opening"], context)?);
        let players = [&self.player(&first, context)?, &self.player(&second, context)?];
        let terms =
            Terms { games: options.plan.games.unwrap_or(USUAL_GAMES), opening: options.opening.unwrap_or(0) };
        let duel = start.duel(players, terms, self.seed(), &self.limits())?;
        let so_far = results_so_far(&duel.results, [1, 2].map(|number| msg!("stats-duellist", number)));
        let failure = duel.fault.map(|(_, problem)| problem).or(duel.stop.map(Problem::from));
        failure.map_or_else(|| Ok(to_dynamic(&duel_json(&duel.results))), |problem| Err(problem.note(so_far)))
    }

    fn sweep(
        &self,
        context: &NativeCallContext,
        game: Dynamic,
        vary: Dynamic,
        options: Dynamic,
    ) -> Result<Dynamic> {
        let (game, options) =
            (self.game(game)?, self.options(options, &["games", "players", "solve"], context)?);
        let method = Method::new(options.plan, options.solves)?;
        let from = Some(game.board().to_string()).filter(|position| *position != game.opening().to_string());
        let sweep = Sweep { variations: variations(vary)?, changes: Vec::new(), from, method };
        let host = self.lock().host.clone();
        let swept = sweep.run(&game, &host.chance, &self.limits())?;
        swept.warnings().iter().for_each(&*host.warn);
        self.complete(&swept)
    }

    fn league(
        &self,
        context: &NativeCallContext,
        game: Dynamic,
        players: Array,
        options: Dynamic,
    ) -> Result<Dynamic> {
        let (game, options) = (self.game(game)?, self.options(options, &["games", "opening"], context)?);
        let players = players.iter().map(|player| self.player(player, context)).collect::<Result<_>>()?;
        let league = League { players, games: options.plan.games, opening: options.opening };
        let ranked = Ranked { standings: game.league(&league, self.seed(), &self.limits())?, game };
        self.complete_or(&ranked, ranked.results_so_far())
    }
}
