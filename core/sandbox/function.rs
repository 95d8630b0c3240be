//! The code of one hook or goal, and how Rhai runs it within the limits on a single call.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

use rhai::{AST, Dynamic, Engine, INT, Position, Scope};

use super::compiled::{Program, Uncompiled};
use super::{Code, Meter, catch_panic, explain, thrower};
use crate::games::{BoardRef, Kind};
use crate::platform::Instant;
use crate::play::Match;
use crate::search::{Stop, check_enforced};
use crate::text::{Lang, Problem, Result, Severity, excerpt, msg};
use crate::view::Style;

pub(super) const MAX_OPERATIONS: u64 = 100_000;

/// Operations on huge values are slow enough for their count to bound nothing, so a long call is also timed.
const MAX_TIME: Duration = Duration::from_secs(1);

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

pub(super) struct Function {
    pub name: &'static str,
    pub code: Code,
    ast: AST,
    /// Those of its variables that the code uses: making the others would be wasted.
    variables: Vec<&'static str>,
    /// `None` where it was not asked for.
    pub program: Option<Result<Program, Uncompiled>>,
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.code.text())
    }
}

impl Function {
    /// Parses the code, and compiles it too if it is for the games of one family.
    pub fn new(
        name: &'static str,
        code: Code,
        variables: &[&'static str],
        kind: Option<Kind>,
    ) -> Result<Function> {
        let is_bare_text = code.text().chars().all(|c| c.is_alphabetic() || " .,'’!".contains(c));
        let advise =
            |problem: Problem| if is_bare_text { problem.note(msg!("hook-yaml-quotes")) } else { problem };
        let ast = catch_panic(|| code.compile(&ENGINE, variables)).map_err(advise)?;
        let program = kind.map(|kind| Program::compile(&ast, variables, kind));
        // Rhai's parser refuses an unknown variable, and so tells which ones are used.
        let is_used = |variable: &&str| {
            let others: Vec<_> = variables.iter().copied().filter(|other| other != variable).collect();
            !code.parses(&ENGINE, &others)
        };
        Ok(Function {
            name,
            ast,
            variables: variables.iter().copied().filter(is_used).collect(),
            program,
            code,
        })
    }

    pub fn uses(&self, variable: &str) -> bool {
        self.variables.contains(&variable)
    }

    /// What the compiled code answers; `None` if there is none, or if it gives up.
    #[inline]
    pub fn quickly<T>(&self, run: impl FnOnce(&Program) -> Option<T>) -> Option<T> {
        run(self.program.as_ref()?.as_ref().ok()?)
    }

    /// Runs the code on Rhai, and reads a result other than `()`; `read` gives `None` for a wrong type.
    pub fn call<T>(
        &self,
        board: BoardRef,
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
    pub fn blame(&self, problem: Problem, at: Position, board: BoardRef) -> Problem {
        let severity = problem.severity().max(Severity::Unusable);
        let note = msg!("hook-failed", hook = self.name, position = board.to_board().to_string());
        self.code.place(problem.with_severity(severity).note(note), at)
    }
}
