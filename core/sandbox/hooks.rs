//! A variant's hooks and a lesson's goals: Rhai compiled once, that returns a value and does nothing else.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use rhai::{AST, Dynamic, Engine, INT, Map, Position, Scope};

use super::cache::HookCache;
use super::hand::SharedHand;
use super::{Code, Meter, catch_panic, explain, thrower};
use crate::games::keys::Value;
use crate::games::sowing::{self, Hand, Pit, Pits, Way};
use crate::games::{Board, Finish, Hook, Hooks, Kind, Side, Transition};
use crate::platform::Instant;
use crate::play::{Match, Scripted};
use crate::search::{Stop, check_enforced};
use crate::text::{Lang, Problem, Result, Severity, Text, excerpt, msg};
use crate::view::Style;

const MAX_OPERATIONS: u64 = 100_000;

/// Operations on huge values are slow enough for their count to bound nothing, so a long call is also timed.
const MAX_TIME: Duration = Duration::from_secs(1);

const MAX_BONUS: INT = 10_000;

const TRANSITION_VARIABLES: &[&str] = &["before", "move", "side", "after", "captured"];

thread_local! {
    /// Rhai's own count forgets the work done in callbacks.
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    /// The count at which the limits are next checked.
    static NEXT_CHECK: Cell<u64> = const { Cell::new(0) };
    /// Since the first check of this call: when that was, and the memory taken.
    static METER: RefCell<Option<(Instant, Meter)>> = const { RefCell::new(None) };
    /// Kept here rather than in Rhai's error, which some of its functions swallow.
    static ENDED_BY: RefCell<Option<Overrun>> = const { RefCell::new(None) };
}

/// Why a call was ended early.
enum Overrun {
    /// A timeout or Ctrl-C, which is no fault of the code.
    Stopped(Stop),
    /// One of the limits on a single call.
    Limit(Problem),
}

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = super::engine(Style::plain(Lang::default()));
    engine.set_strict_variables(true).on_progress(|_| (!count_operation()).then_some(Dynamic::UNIT));
    super::hand::register(&mut engine);
    let refuse = |name| Err::<(), _>(thrower(Lang::default())(msg!("hook-pure", name).into()));
    for name in ["play", "solve", "best", "analyse", "perft"] {
        engine.register_fn(name, move |_: &mut Match, _: Dynamic| refuse(name));
    }
    for name in ["undo", "solve", "best", "analyse"] {
        engine.register_fn(name, move |_: &mut Match| refuse(name));
    }
    engine
        .register_fn("random", move |_: INT| refuse("random"))
        .register_fn("timestamp", move || refuse("timestamp"));
    engine
});

/// Whether the code may go on.
#[inline]
fn count_operation() -> bool {
    let operations = OPERATIONS.get() + 1;
    OPERATIONS.set(operations);
    operations < NEXT_CHECK.get()
        || ENDED_BY.with_borrow_mut(|ended_by| {
            *ended_by = ended_by.take().or_else(|| check_limits(operations).err());
            ended_by.is_none()
        })
}

fn check_limits(operations: u64) -> Result<(), Overrun> {
    let now = Instant::now();
    check_enforced(now).map_err(Overrun::Stopped)?;
    METER.with_borrow_mut(|meter| {
        let (started, meter) = meter.get_or_insert_with(|| (now, Meter::new(usize::MAX, now)));
        if operations > MAX_OPERATIONS || now - *started > MAX_TIME {
            let cause = msg!("hook-too-long", limit = MAX_OPERATIONS);
            return Err(Overrun::Limit(Problem::new(Severity::Limit, cause)));
        }
        NEXT_CHECK.set(operations + meter.check(now).map_err(Overrun::Limit)?);
        Ok(())
    })
}

/// One piece of compiled code.
#[derive(Clone, Debug)]
struct Function {
    name: &'static str,
    code: Code,
    ast: AST,
    /// Those of its variables that the code mentions: making the others would be wasted.
    variables: Vec<&'static str>,
    cache: Option<Arc<HookCache>>,
}

impl Function {
    fn compile(name: &'static str, code: Code, variables: &[&'static str]) -> Result<Function> {
        let is_bare_text = code.text().chars().all(|c| c.is_alphabetic() || " .,'’!".contains(c));
        let advise =
            |problem: Problem| if is_bare_text { problem.note(msg!("hook-yaml-quotes")) } else { problem };
        let ast = catch_panic(|| code.compile(&ENGINE, variables)).map_err(advise)?;
        let cache = HookCache::for_code(code.text(), &ast)
            .filter(|_| variables == TRANSITION_VARIABLES)
            .map(Arc::new);
        let variables: Vec<_> =
            variables.iter().copied().filter(|variable| code.text().contains(variable)).collect();
        Ok(Function { name, code, ast, variables, cache })
    }

    /// Runs the code on `board`, and reads a result other than `()`; `read` gives `None` for a wrong type.
    fn call<T>(
        &self,
        board: &Board,
        value: impl Fn(&str) -> Dynamic,
        read: impl FnOnce(&Dynamic) -> Option<Result<T>>,
    ) -> Result<Option<T>> {
        let mut scope = Scope::with_capacity(self.variables.len());
        for &name in &self.variables {
            scope.push_dynamic(name, value(name));
        }
        OPERATIONS.set(0);
        NEXT_CHECK.set(Meter::PERIOD);
        METER.set(None);
        let result = catch_panic(|| Ok(ENGINE.eval_ast_with_scope::<Dynamic>(&mut scope, &self.ast)));
        let result = result.map_err(|problem| (problem, Position::NONE)).and_then(|result| {
            result.map_err(|error| explain(&error)).map_err(|(problem, position, _)| (problem, position))
        });
        let outcome = match (ENDED_BY.take(), result) {
            (Some(Overrun::Stopped(stop)), _) => return Err(stop.into()),
            (Some(Overrun::Limit(problem)), result) => {
                Err((problem, result.err().map_or(Position::NONE, |(_, position)| position)))
            }
            (None, Ok(result)) if result.is_unit() => return Ok(None),
            (None, Ok(result)) => {
                let wrong = || {
                    Err(msg!("hook-result", hook = self.name, result = excerpt(&format!("{result:?}")))
                        .into())
                };
                read(&result).unwrap_or_else(wrong).map_err(|problem| (problem, Position::NONE))
            }
            (None, Err(failure)) => Err(failure),
        };
        outcome.map(Some).map_err(|(problem, position)| self.blame(problem, position, board))
    }

    /// Whatever went wrong, it is the variant that cannot be used, not a move that is refused.
    fn blame(&self, problem: Problem, at: Position, board: &Board) -> Problem {
        let severity = problem.severity().max(Severity::Unusable);
        let note = msg!("hook-failed", hook = self.name, position = board.to_string());
        self.code.place(problem.with_severity(severity).note(note), at)
    }

    fn call_on_transition<T>(
        &self,
        transition: &Transition,
        read: impl FnOnce(&Dynamic) -> Option<Result<T>>,
    ) -> Result<Option<T>> {
        let value = |name: &str| match name {
            "before" => view(&transition.before),
            "after" => view(&transition.after),
            "move" => transition.mv.to_string().into(),
            "side" => transition.before.kind().side_name(transition.before.turn()).into(),
            _ => INT::from(transition.captured).into(),
        };
        let run = || self.call(&transition.before, value, read);
        match &self.cache {
            Some(cache) => cache.get_or_run(transition, run),
            None => run(),
        }
    }
}

fn view(board: &Board) -> Dynamic {
    Dynamic::from(Match::bare(board.clone()))
}

fn flag(result: &Dynamic) -> Option<Result<bool>> {
    result.as_bool().ok().map(Ok)
}

/// A string, or a map with `fr` and `en`.
fn text(result: &Dynamic) -> Option<Result<Text>> {
    let string = |value: &Dynamic| value.is_string().then(|| value.to_string());
    let Some(map) = result.read_lock::<Map>() else {
        return string(result).map(|text| Ok(Text::plain(&text)));
    };
    Some(Ok(Text::both(&string(map.get("fr")?)?, &string(map.get("en")?)?)))
}

/// The hooks of one variant.
#[derive(Clone, Debug, Default)]
pub struct RhaiHooks([Option<Function>; Hook::ALL.len()]);

impl RhaiHooks {
    /// Compiles a hook for a game of that family, in place of the one that it had.
    pub fn set(&mut self, hook: Hook, code: Code, kind: Kind) -> Result<()> {
        let (variables, applies): (&[_], _) = match hook {
            Hook::Capture => (&["game", "side", "pit"], kind == Kind::Sowing),
            Hook::Forbid => (TRANSITION_VARIABLES, true),
            Hook::Again => (TRANSITION_VARIABLES, kind == Kind::Sowing),
            Hook::Bonus => (&["game", "side"], kind != Kind::Samourai),
            Hook::Finish => (&["game"], true),
            Hook::Sow => (&["board", "side", "pit", "move", "reversed"], kind == Kind::Sowing),
        };
        if !applies {
            return Err(msg!("hook-other-family", hook = hook.name(), family = kind.name()).into());
        }
        self.0[hook as usize] = Some(Function::compile(hook.name(), code, variables)?);
        Ok(())
    }

    /// Warns of a comparison with a side's French name: functions accept those, but never return them.
    pub fn doubts(&self, hooks: &[Hook]) -> Vec<Problem> {
        let doubt = |function: &Function| {
            let code: String = function.code.text().to_lowercase().split_whitespace().collect();
            let word = ["sud", "nord", "rouge", "noir"]
                .into_iter()
                .find(|word| code.contains(&format!("=\"{word}\"")))?;
            let problem =
                Problem::new(Severity::Warning, msg!("hook-french-side", hook = function.name, word));
            Some(function.code.place(problem, Position::NONE))
        };
        hooks.iter().filter_map(|&hook| doubt(self.0[hook as usize].as_ref()?)).collect()
    }

    pub fn remove(&mut self, hook: Hook) {
        self.0[hook as usize] = None;
    }

    /// `None` when there is no hook, so that the game pays nothing for them.
    pub fn shared(&self) -> Option<Arc<dyn Scripted>> {
        self.0.iter().any(Option::is_some).then(|| Arc::new(self.clone()) as _)
    }

    fn call<T>(&self, hook: Hook, call: impl FnOnce(&Function) -> Result<Option<T>>) -> Result<Option<T>> {
        self.0[hook as usize].as_ref().map_or(Ok(None), call)
    }
}

impl Scripted for RhaiHooks {
    fn source(&self, hook: Hook) -> Option<&str> {
        self.0[hook as usize].as_ref().map(|function| function.code.text().trim())
    }
}

impl Hooks for RhaiHooks {
    type Error = Problem;

    fn has(&self, hook: Hook) -> bool {
        self.0[hook as usize].is_some()
    }

    fn sow(&self, hand: Hand) -> Result<Option<sowing::Scripted>> {
        let (game, mv, shared) = (hand.board(), hand.played(), SharedHand::new(hand));
        let value = |name: &str| match name {
            "board" => Dynamic::from(shared.clone()),
            "side" => Kind::Sowing.side_name(game.turn()).into(),
            "pit" => mv.pit().map_or(Dynamic::UNIT, |pit| pit.to_string().into()),
            "move" => mv.to_string().into(),
            _ => (mv.way() == Way::Reversed).into(),
        };
        // What a hook gives back does not matter if it has left the move to the keys.
        let has_acted = || shared.hand().has_acted();
        let read = |result: &Dynamic| match has_acted() {
            true => result.is_string().then(|| shared.place(&result.to_string()).map(Some)),
            false => Some(Ok(None)),
        };
        self.call(Hook::Sow, |function| {
            let landing = function.call(&game, value, read)?.flatten();
            shared.hand().finish(landing).map_err(|cause| function.blame(cause.into(), Position::NONE, &game))
        })
    }

    fn capture(&self, game: Board, pit: Pit) -> Result<Option<Pits>> {
        let Board::Sowing(sowing, position) = &game else { return Ok(None) };
        let value = |name: &str| match name {
            "game" => view(&game),
            "side" => Kind::Sowing.side_name(position.turn).into(),
            _ => pit.to_string().into(),
        };
        let read_pit = |name: &Value| Ok(sowing.read_pit(&name.to_string())?);
        let read = |result: &Dynamic| match super::from_dynamic(result) {
            Value::List(names) => Some(names.iter().map(read_pit).collect()),
            name => result.is_string().then(|| read_pit(&name).map(Pits::only)),
        };
        self.call(Hook::Capture, |function| function.call(&game, value, read))
    }

    fn forbid(&self, transition: Transition) -> Result<Option<Text>> {
        self.call(Hook::Forbid, |function| function.call_on_transition(&transition, text))
    }

    fn again(&self, transition: Transition) -> Result<Option<bool>> {
        self.call(Hook::Again, |function| function.call_on_transition(&transition, flag))
    }

    fn bonus(&self, game: Board, side: Side) -> Result<i32> {
        let value =
            |name: &str| if name == "game" { view(&game) } else { game.kind().side_name(side).into() };
        let read = |result: &Dynamic| {
            result
                .as_int()
                .ok()
                .filter(|points| (-MAX_BONUS..=MAX_BONUS).contains(points))
                .map(|points| Ok(points as i32))
        };
        Ok(self.call(Hook::Bonus, |function| function.call(&game, value, read))?.unwrap_or(0))
    }

    fn finish(&self, game: Board) -> Result<Option<Finish>> {
        let read = |result: &Dynamic| match result.to_string().as_str() {
            "count" => game.score().map(|_| Ok(Finish::Count)),
            word => game.kind().read_outcome(word).ok().map(|outcome| Ok(Finish::Outright(outcome))),
        };
        self.call(Hook::Finish, |function| function.call(&game, |_| view(&game), read))
    }
}

/// A lesson's scripted goal: it sees what `forbid` sees, and says whether the move meets it.
#[derive(Clone, Debug)]
pub struct GoalScript(Function);

impl GoalScript {
    pub fn compile(code: Code) -> Result<GoalScript> {
        Function::compile("script", code, TRANSITION_VARIABLES).map(GoalScript)
    }

    pub fn is_met(&self, transition: &Transition) -> Result<bool> {
        Ok(self.0.call_on_transition(transition, flag)?.unwrap_or(false))
    }
}
