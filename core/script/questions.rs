//! Search from scripts. It runs under the script's own time limit.

use rhai::{Array, Dynamic, Engine, FnPtr, INT, Map, NativeCallContext};

use super::Shared;
use crate::games::{Move, Seed, Side};
use crate::play::{Match, Plan};
use crate::sandbox::{self, moves_text, thrower, to_dynamic};
use crate::search::{Level, Limits, Player, Terms};
use crate::text::{Arg, Problem, Result, excerpt, msg};
use crate::view::answers::{
    Analysed, Counted, Measured, SearchResult, Solved, duel_json, read_level, results_so_far,
};

/// The most games that one call may ask for.
const MAX_GAMES: INT = 1_000_000_000;

/// Registers `$method` of [`Shared`] under `$name`; after `;` come the values of the arguments left out.
macro_rules! function {
    ($engine:ident, $shared:ident, $name:literal => $method:ident($($arg:ident: $type:ty),* $(; $($default:expr),+)?)) => {{
        let (run, throw) = ($shared.clone(), thrower($shared.lock().host.style.lang));
        $engine.register_fn($name, move |$($arg: $type),*| run.$method($($arg),* $($(, $default)+)?).map_err(throw));
    }};
}

pub fn register(engine: &mut Engine, shared: &Shared) {
    function!(engine, shared, "best" => best(game: &mut Match; "expert"));
    function!(engine, shared, "best" => best(game: &mut Match, level: &str));
    function!(engine, shared, "analyse" => analyse(game: &mut Match; "expert"));
    function!(engine, shared, "analyse" => analyse(game: &mut Match, level: &str));
    function!(engine, shared, "solve" => solve(game: &mut Match; false));
    function!(engine, shared, "solve" => solve(game: &mut Match, each: bool));
    function!(engine, shared, "perft" => perft(game: &mut Match, depth: INT));
    function!(engine, shared, "stats" => stats(game: Dynamic; Dynamic::UNIT));
    function!(engine, shared, "stats" => stats(game: Dynamic, options: Dynamic));
    function!(engine, shared, "compare" => compare(first: Dynamic, second: Dynamic; Dynamic::UNIT));
    function!(engine, shared, "compare" => compare(first: Dynamic, second: Dynamic, options: Dynamic));
    let (run, throw) = (shared.clone(), thrower(shared.lock().host.style.lang));
    engine.register_fn(
        "duel",
        move |context: NativeCallContext,
              game: Dynamic,
              first: Dynamic,
              second: Dynamic,
              options: Dynamic| { run.duel(&context, game, [first, second], options).map_err(throw) },
    );
    let run = shared.clone();
    engine.register_fn(
        "duel",
        move |context: NativeCallContext, game: Dynamic, first: Dynamic, second: Dynamic| {
            run.duel(&context, game, [first, second], Dynamic::UNIT).map_err(throw)
        },
    );
}

/// The last argument of `stats`, `compare` and `duel`: a number of games, or a map.
#[derive(Default)]
struct Options {
    plan: Plan,
    opening: usize,
}

impl Options {
    fn read(options: Dynamic, known: [&'static str; 2]) -> Result<Options> {
        let map = match options.clone().try_cast::<Map>() {
            None if options.is_unit() => Map::new(),
            map => map.unwrap_or_else(|| Map::from([("games".into(), options)])),
        };
        let mut read = Options::default();
        for (name, value) in map {
            let wrong = || {
                Problem::from(msg!(
                    "script-option",
                    name = name.as_str(),
                    value = excerpt(&value.to_string()),
                    known = Arg::all(known)
                ))
            };
            let number = |range: std::ops::RangeInclusive<INT>| {
                value.as_int().ok().filter(|number| range.contains(number)).ok_or_else(wrong)
            };
            match known.into_iter().find(|known| name == *known).ok_or_else(wrong)? {
                "games" => read.plan.games = Some(number(1..=MAX_GAMES)? as u64),
                "opening" => read.opening = number(0..=1000)? as usize,
                _ => {
                    let names = value.clone().try_cast::<Array>().unwrap_or_else(|| vec![value.clone(); 2]);
                    let levels = names
                        .iter()
                        .map(|name| read_level(&name.to_string()))
                        .collect::<Result<Vec<Level>>>()?;
                    read.plan.players = Some(levels.try_into().map_err(|_| wrong())?);
                }
            }
        }
        Ok(read)
    }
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
        answer.stop().map_or_else(|| Ok(to_dynamic(&answer.json(lang)?)), |stop| Err(stop.into()))
    }

    fn best(&self, game: &Match, level: &str) -> Result<Dynamic> {
        Ok(to_dynamic(&game.best(read_level(level)?, self.seed(), &self.limits())?.map(|mv| mv.to_string())))
    }

    fn analyse(&self, game: &Match, level: &str) -> Result<Dynamic> {
        let level = read_level(level)?;
        self.complete(&Analysed {
            game: game.clone(),
            level,
            analysis: game.ask().analyse(level, self.seed(), &self.limits())?,
        })
    }

    fn solve(&self, game: &Match, each: bool) -> Result<Dynamic> {
        self.complete(&Solved { kind: game.kind(), each, solution: game.ask().solve(each, &self.limits())? })
    }

    fn perft(&self, game: &Match, depth: INT) -> Result<Dynamic> {
        let depth = usize::try_from(depth).ok().filter(|&depth| depth <= Counted::MAX_DEPTH);
        let depth = depth.ok_or_else(|| msg!("node-not-number", min = 0, max = Counted::MAX_DEPTH))?;
        self.complete(&Counted(game.ask().perft(depth, &self.limits())?))
    }

    fn stats(&self, game: Dynamic, options: Dynamic) -> Result<Dynamic> {
        let (game, plan) = (self.game(game)?, Options::read(options, ["games", "players"])?.plan);
        let (kind, report) = (game.kind(), game.statistics(plan, self.seed(), &self.limits())?);
        let sides = Side::BOTH.map(|side| crate::view::side(kind, side));
        let so_far = report.samples.last().map(|stats| results_so_far(&stats.results, sides));
        self.complete(&Measured { kind, report })
            .map_err(|problem| so_far.into_iter().fold(problem, Problem::note))
    }

    fn compare(&self, first: Dynamic, second: Dynamic, options: Dynamic) -> Result<Dynamic> {
        let plan = Options::read(options, ["games", "players"])?.plan;
        self.complete(&self.game(first)?.contrast(&self.game(second)?, plan, self.seed(), &self.limits())?)
    }

    fn duel(
        &self,
        context: &NativeCallContext,
        game: Dynamic,
        players: [Dynamic; 2],
        options: Dynamic,
    ) -> Result<Dynamic> {
        const USUAL_GAMES: u64 = 100;
        let (start, options) = (self.game(game)?, Options::read(options, ["games", "opening"])?);
        let [first, second] = players.map(|player| match player.clone().try_cast::<FnPtr>() {
            Some(function) => Ok(scripted(context, function, start.clone())),
            None => read_level(&player.to_string()).map(Player::Level),
        });
        let terms = Terms { games: options.plan.games.unwrap_or(USUAL_GAMES), opening: options.opening };
        let duel = start.ask().duel([first?, second?], terms, self.seed(), &self.limits())?;
        let so_far = results_so_far(&duel.results, [1, 2].map(|number| msg!("stats-duellist", number)));
        duel.stop.map_or_else(
            || Ok(to_dynamic(&duel_json(&duel.results))),
            |stop| Err(Problem::from(stop).note(so_far)),
        )
    }
}

/// A player written in Rhai. It keeps its own copy of the game in step with the duel's.
fn scripted<'a>(context: &'a NativeCallContext, function: FnPtr, mut game: Match) -> Player<'a> {
    let start = game.history().len();
    Player::Custom(Box::new(move |moves: &[Move], _| {
        while !moves.starts_with(&game.history()[start..]) {
            game.undo();
        }
        for &mv in &moves[game.history().len() - start..] {
            game.play(mv)?;
        }
        let choose = || {
            let answer: Dynamic = function
                .call_within_context(context, (game.clone(),))
                .map_err(|error| sandbox::explain(&error).0)?;
            let mv = game.read_move(&moves_text(&answer))?;
            match game.refusal(mv)? {
                None => Ok(mv),
                Some(_) => game.clone().play(mv).map(|turn| turn.mv),
            }
        };
        choose().map_err(|problem: Problem| {
            problem.note(msg!(
                "script-player",
                named = !function.is_anonymous(),
                name = function.fn_name(),
                position = game.board().to_string()
            ))
        })
    }))
}
