//! Players written in Rhai: a file that defines `fn choose(g)`, or a function of the running script.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rhai::{AST, ASTFlags, Dynamic, Engine, Expr, FnAccess, FnPtr, Module, NativeCallContext, Scope, Stmt};

use super::import::Importer;
use super::{GAME, Host, Shared, engine};
use crate::games::{Chance, Seed};
use crate::platform::Instant;
use crate::play::{Match, Player, Strategy};
use crate::sandbox::{self, Code, Meter, Thrown, moves_text};
use crate::search::Limits;
use crate::source::{Access, FileKind, Source};
use crate::text::{Location, Problem, Result, excerpt, msg};
use crate::view::answers::read_level;

const CHOOSE: &str = "choose";

/// How long a player's file may think over one move, unless `--timeout` is given.
const MOVE_TIME: Duration = Duration::from_secs(5);

/// Reads a level's name, in either language, or else the name of a player's file.
pub fn read_player(word: &str, host: &Host) -> Result<Player<'static>> {
    find(word, host, &host.access, &[])
}

/// Whether a script defines `choose`, going by its text alone.
pub fn is_player(script: &Source) -> bool {
    definition(script).is_some()
}

/// `chain` holds the players' files that are being run, each of which asked for the next.
fn find(word: &str, host: &Host, access: &Access, chain: &[Source]) -> Result<Player<'static>> {
    let not_a_level = match read_level(word) {
        Ok(level) => return Ok(level.into()),
        Err(problem) => problem,
    };
    let is_path = word.contains(['.', '/', '\\']);
    let source = FileKind::Script
        .find(word.trim(), access)
        .map_err(|problem| if is_path { problem } else { not_a_level.note(msg!("player-or-file")) })?;
    source.check_follows(chain, CHOOSE)?;
    Ok(Player::Own(Arc::new(PlayerFile::load(source, host, chain)?)))
}

impl Shared {
    /// What a script gives as a player: a level's name, a file's, or a function.
    pub(super) fn player<'a>(&self, value: &Dynamic, context: &'a NativeCallContext) -> Result<Player<'a>> {
        if let Some(function) = value.clone().try_cast::<FnPtr>() {
            let name = if function.is_anonymous() { "closure" } else { function.fn_name() }.to_owned();
            return Ok(Player::Own(Arc::new(Function { name, function, context })));
        }
        let (host, access, chain) = {
            let run = self.lock();
            (Host { limits: run.limits.clone(), ..run.host.clone() }, run.access.clone(), run.players.clone())
        };
        find(&value.to_string(), &host, &access, &chain)
    }
}

fn move_text(answer: Dynamic) -> Result<String> {
    let answer = answer.flatten();
    if answer.is_string() || answer.is_char() || answer.is_int() || answer.is_array() {
        return Ok(moves_text(&answer));
    }
    let value = if answer.is_unit() { "()".to_owned() } else { excerpt(&answer.to_string()) };
    Err(msg!("player-no-move", value).into())
}

/// It runs within the time of its script, which also places its errors.
struct Function<'a> {
    name: String,
    function: FnPtr,
    context: &'a NativeCallContext<'a>,
}

impl Strategy for Function<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn location(&self) -> Option<Location> {
        None
    }

    fn choose(&self, game: &Match, _: Seed, _: &Limits) -> Result<String> {
        let answer = self.function.call_within_context(self.context, (game.clone(),));
        move_text(answer.map_err(|error| sandbox::explain(&error).0)?)
    }
}

struct PlayerFile {
    source: Source,
    code: Code,
    engine: Engine,
    importer: Importer,
    shared: Shared,
    /// `player::choose(g)`.
    call: AST,
    move_time: Duration,
}

impl PlayerFile {
    fn load(source: Source, host: &Host, chain: &[Source]) -> Result<PlayerFile> {
        let access = host.access.fenced(source.path.as_deref().and_then(Path::parent), &[]);
        let move_time = host.timeout.unwrap_or(MOVE_TIME);
        let shared = Shared::new(host, host.limits.within(move_time), access, &[]);
        shared.lock().players = chain.iter().chain([&source]).cloned().collect();
        let (importer, code) = (Importer::new(&source, shared.clone(), None), Code::of_file(source.clone()));
        let engine = engine(&shared, importer.clone());
        let whole = code.compile(&engine, &[])?;
        let mut functions = whole.iter_functions();
        if !functions.any(|it| it.name == CHOOSE && it.params.len() == 1 && it.access == FnAccess::Public) {
            let problem = Problem::from(msg!("player-no-choose", file = &source.name));
            return Err(definition(&source).into_iter().fold(problem, Problem::at));
        }
        drop(functions);
        let mut declarations =
            AST::new(whole.statements().iter().filter_map(declaration), whole.shared_lib().clone());
        declarations.set_source(source.name.as_str());
        let call =
            Code::of_file(Source::new("", &format!("player::{CHOOSE}({GAME})"))).compile(&engine, &[])?;
        let mut player = PlayerFile { source, code, engine, importer, shared, call, move_time };

        let mut scope = Scope::new();
        scope.push("args", rhai::Array::new());
        let module = Module::eval_ast_as_new(scope, &declarations, &player.engine);
        let module = module.map_err(|error| player.explain(&error, true))?;
        player.engine.register_static_module("player", module.into());
        Ok(player)
    }

    /// Outside any function, an error is in the player's file only while that is being loaded.
    fn explain(&self, error: &Thrown, is_loading: bool) -> Problem {
        let (problem, position, file) = sandbox::explain(error);
        match file.as_ref().map(|file| self.importer.code(file)) {
            Some(Some(imported)) => imported.place(problem, position),
            None if !is_loading => problem,
            _ => self.code.place(problem, position),
        }
    }
}

/// What is run of a statement outside the functions: only constants and imports, so that one file can be both a player
/// and the script that tries it. A variable keeps its place, since Rhai finds the later ones by counting.
fn declaration(statement: &Stmt) -> Option<Stmt> {
    match statement {
        Stmt::Var(variable, flags, position) if !flags.contains(ASTFlags::CONSTANT) => Some(Stmt::Var(
            Box::new((variable.0.clone(), Expr::Unit(*position), variable.2)),
            *flags,
            *position,
        )),
        Stmt::Var(..) | Stmt::Import(..) => Some(statement.clone()),
        _ => None,
    }
}

/// The line that defines `choose`.
fn definition(source: &Source) -> Option<Location> {
    source.text.lines().zip(1..).find_map(|(text, line)| {
        let code = text.split("//").next()?;
        let defines = |&(at, _): &(usize, _)| {
            code[..at].trim_end().ends_with("fn") && code[at + CHOOSE.len()..].trim_start().starts_with('(')
        };
        let (at, _) = code.match_indices(CHOOSE).find(defines)?;
        Some(source.location(line, code[..at].chars().count() + 1))
    })
}

impl Strategy for PlayerFile {
    fn name(&self) -> &str {
        let name = &self.source.name;
        // A shipped script is found by its name without the extension.
        if self.source.path.is_some() { name } else { name.trim_end_matches(".rhai") }
    }

    fn location(&self) -> Option<Location> {
        definition(&self.source)
    }

    fn choose(&self, game: &Match, seed: Seed, limits: &Limits) -> Result<String> {
        let limits = limits.within(self.move_time);
        let _enforced = limits.enforce();
        {
            let mut run = self.shared.lock();
            (run.meter, run.limits) = (Meter::new(limits.memory, Instant::now()), limits.clone());
            run.host.chance = Chance::new(seed);
        }
        let mut scope = Scope::new();
        scope.push(GAME, game.clone());
        let answer = self.engine.eval_ast_with_scope(&mut scope, &self.call);
        move_text(answer.map_err(|error| self.explain(&error, false))?)
    }
}
