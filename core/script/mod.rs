//! Scripts, from a file or typed at the prompt: the whole API, within the limits.

mod api;
mod figures;
mod import;
mod options;
mod player;
mod questions;
mod table;
mod unfinished;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use figures::Transcript;
use import::{Importer, Imports};
pub use player::{is_player, read_player};
use rhai::{AST, Dynamic, Engine, EvalAltResult, Position, Scope, Stmt};
pub use unfinished::{is_unfinished, leading_name};

use crate::games::Chance;
use crate::platform::Instant;
use crate::play::Match;
use crate::sandbox::{self, Code, Meter, Thrown, catch_panic};
use crate::search::Limits;
use crate::source::{Access, Source};
use crate::text::{Problem, Result, msg, printable};
use crate::view::Style;
use crate::view::report::Report;

/// How long a script, or a line at the prompt, may run unless told otherwise.
const DEFAULT_TIME: Duration = Duration::from_secs(30);

/// The variable that holds the open game at the prompt.
pub const GAME: &str = "g";

/// What the front end lends to the work that it starts.
#[derive(Clone)]
pub struct Host {
    pub style: Style,
    pub chance: Chance,
    /// The user's files.
    pub access: Access,
    /// Without a deadline: each piece of work sets its own.
    pub limits: Limits,
    /// `--timeout`.
    pub timeout: Option<Duration>,
    pub print: Arc<dyn Fn(&str) + Send + Sync>,
    pub warn: Arc<dyn Fn(&Problem) + Send + Sync>,
}

impl Host {
    /// Limits that start now, for work that is allowed `usual` unless the user said otherwise.
    pub fn timed(&self, usual: Duration) -> Limits {
        self.limits.within(self.timeout.unwrap_or(usual))
    }

    /// Limits for work that is bounded already, and must give the same result on a slow machine: only `--timeout`
    /// and Ctrl-C stop it.
    pub fn patient(&self) -> Limits {
        self.timeout.map_or_else(|| self.limits.clone(), |allowed| self.limits.within(allowed))
    }
}

/// What the functions of the API share with the interpreter.
struct Run {
    host: Host,
    /// Those of the host, with this run's deadline.
    limits: Limits,
    meter: Meter,
    access: Access,
    arguments: Vec<String>,
    /// When a report is wanted.
    transcript: Option<Transcript>,
    /// In a player's file: that file, after the players that asked for it.
    players: Vec<Source>,
}

impl Run {
    /// Returns the number of operations after which to check again.
    fn check_limits(&mut self) -> Result<u64> {
        self.limits.check()?;
        self.meter.check(Instant::now())
    }
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Run>>);

impl Shared {
    fn new(host: &Host, limits: Limits, access: Access, arguments: &[String]) -> Shared {
        Shared(Arc::new(Mutex::new(Run {
            host: host.clone(),
            meter: Meter::new(limits.memory, Instant::now()),
            limits,
            access,
            arguments: arguments.to_vec(),
            transcript: None,
            players: Vec::new(),
        })))
    }

    fn lock(&self) -> MutexGuard<'_, Run> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    File,
    Prompt,
}

/// Variables, functions and imports that last from one piece of code to the next.
#[derive(Default)]
pub struct Interpreter {
    scope: Scope<'static>,
    /// The functions defined so far, and no statement.
    functions: AST,
    imports: Imports,
    /// The folder of the last script, from which its functions may still import.
    script_access: Option<Access>,
    /// While a script is run for its report.
    transcript: Option<Transcript>,
}

impl Interpreter {
    /// Runs a script file. It finds the open `game` in `g`, and can play in it; a `g` of its own
    /// becomes the open game only if there was none.
    pub fn run(
        &mut self,
        script: Source,
        arguments: &[String],
        game: &mut Option<Match>,
        host: &Host,
    ) -> Result<()> {
        let access = host.access.fenced(script.path.as_deref().and_then(Path::parent), arguments);
        self.script_access = Some(access.clone());
        self.scope.set_or_push("args", arguments.iter().cloned().map(Dynamic::from).collect::<rhai::Array>());
        catch_panic(|| self.evaluate(script, Origin::File, access, arguments, game, host)).map(drop)
    }

    /// The same, and gives all that the script printed, even if it then failed.
    pub fn report(
        &mut self,
        script: Source,
        arguments: &[String],
        game: &mut Option<Match>,
        host: &Host,
    ) -> (Report, Result<()>) {
        let (title, transcript) =
            (script.stem().into(), self.transcript.insert(Transcript::default()).clone());
        let outcome = self.run(script, arguments, game, host);
        self.transcript = None;
        (Report { title, blocks: transcript.blocks() }, outcome)
    }

    /// Runs code typed at the prompt, and returns its value in words, if it has one.
    pub fn eval(&mut self, code: &str, game: &mut Option<Match>, host: &Host) -> Result<Option<String>> {
        let access = host.access.fenced(Some(Path::new("")), &[]);
        catch_panic(|| self.evaluate(Source::new("rhai", code), Origin::Prompt, access, &[], game, host))
    }

    /// The names of the variables and functions defined so far.
    pub fn names(&self) -> Vec<String> {
        let functions =
            self.functions.iter_functions().map(|function| function.name).filter(|name| !name.contains('$'));
        self.scope.iter_raw().map(|(name, ..)| name).chain(functions).map(str::to_owned).collect()
    }

    fn evaluate(
        &mut self,
        source: Source,
        origin: Origin,
        access: Access,
        arguments: &[String],
        game: &mut Option<Match>,
        host: &Host,
    ) -> Result<Option<String>> {
        let limits = host.timed(DEFAULT_TIME);
        let _enforced = limits.enforce();
        let shared = Shared::new(host, limits, access, arguments);
        shared.lock().transcript.clone_from(&self.transcript);
        let importer = Importer::new(&source, shared.clone(), self.script_access.clone());
        let mut engine = engine(&shared, importer.clone());
        self.imports.register(&mut engine);
        let code = Code::of_file(source);
        let own = code.compile(&engine, &[])?;
        let program = self.functions.merge(&own);

        if let Some(game) = game {
            self.scope.set_or_push(GAME, game.clone());
        }
        let outcome = engine
            .eval_ast_with_scope::<Dynamic>(&mut self.scope, &program)
            .and_then(|value| describe(&engine, value));
        self.imports.keep(&own, &importer);
        self.functions = program.clone_functions_only();
        self.forget_shadowed();

        let value = outcome.map_err(|error| {
            let (problem, position, module) = sandbox::explain(&error);
            let defines = |ast: &AST, name: &str| ast.iter_functions().any(|function| function.name == name);
            // A function from an earlier line has its positions in that line, which is gone.
            let is_earlier = |name: &str| defines(&program, name) && !defines(&own, name);
            match module.and_then(|name| self.imports.code(&name)) {
                Some(module) => module.place(problem, position),
                None => code.place(problem, first_call(&error, &is_earlier).unwrap_or(position)),
            }
        })?;
        // A callback's error can be swallowed on its way out, a limit's included.
        shared.lock().limits.check()?;
        let has_its_own = origin == Origin::File && declares_game(&own);
        match self.scope.get_value::<Match>(GAME) {
            left if game.is_none() => *game = left,
            _ if has_its_own => {}
            left => *game = Some(left.ok_or_else(|| msg!("script-game-taken"))?),
        }
        Ok(value)
    }

    /// Each `let` of a name adds a variable; only the last can be seen.
    fn forget_shadowed(&mut self) {
        self.scope = self.scope.clone_visible();
    }
}

fn declares_game(script: &AST) -> bool {
    let declares = |statement: &Stmt| matches!(statement, Stmt::Var(variable, ..) if variable.0.name == GAME);
    script.statements().iter().any(declares)
}

/// Among the calls that led to an error, where the outermost one to a `wanted` function was made.
fn first_call(error: &EvalAltResult, wanted: &impl Fn(&str) -> bool) -> Option<Position> {
    let EvalAltResult::ErrorInFunctionCall(name, _, inner, position) = error else { return None };
    if wanted(name) {
        Some(*position)
    } else {
        first_call(inner, wanted).map(|deeper| deeper.or_else(*position))
    }
}

/// Checks that a script's syntax is right, without running it.
pub fn compile(script: Source, style: Style) -> Result<()> {
    catch_panic(|| Code::of_file(script).compile(&sandbox::engine(style), &[]).map(drop))
}

fn engine(shared: &Shared, importer: Importer) -> Engine {
    let host = shared.lock().host.clone();
    let (mut engine, transcript) = (sandbox::engine(host.style), shared.lock().transcript.clone());
    let (print, debug) = (host.print.clone(), host.print.clone());
    let (metered, until_check) = (shared.clone(), AtomicU64::new(0));
    engine
        .set_module_resolver(importer)
        .on_print(move |text| {
            transcript.iter().for_each(|transcript| transcript.print(text));
            print(&printable(text));
        })
        .on_debug(move |text, _, _: Position| debug(&printable(text)))
        .on_progress(move |_| {
            let left = match until_check.load(Relaxed) {
                0 | 1 => metered.lock().check_limits(),
                left => Ok(left - 1),
            };
            left.map(|left| until_check.store(left, Relaxed)).err().map(sandbox::stopped)
        });
    sandbox::bound_maps(&mut engine);
    api::register(&mut engine, shared);
    figures::register(&mut engine, shared);
    questions::register(&mut engine, shared);
    engine
}

/// A value as the prompt shows it: as `print` would.
fn describe(engine: &Engine, value: Dynamic) -> Result<Option<String>, Thrown> {
    if value.is_unit() {
        return Ok(None);
    }
    let mut scope = Scope::new();
    scope.push_dynamic("value", value);
    engine.eval_with_scope::<String>(&mut scope, "`${value}`").map(|text| Some(printable(&text)))
}
