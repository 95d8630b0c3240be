//! A variant's hooks and a lesson's goals: code that returns a value and does nothing else.
//!
//! A hook is first run as [compiled](super::compiled) code. Rhai runs it when that gives no answer.

use std::sync::Arc;

use rhai::{Dynamic, INT, Map, Position};

use super::Code;
use super::compiled::Uncompiled;
use super::function::Function;
use super::hand::SharedHand;
use crate::games::keys::Value;
use crate::games::sowing::{Hand, Pit, Pits, Way};
use crate::games::{Attempt, BoardRef, Finish, Foresight, Hook, Hooks, Kind, Side, Transition};
use crate::play::{Match, Scripted, SharedHooks};
use crate::text::{Problem, Result, Severity, Text, msg};

pub(super) const MAX_BONUS: INT = 10_000;

const TRANSITION_VARIABLES: &[&str] = &["before", "move", "side", "after", "captured"];

/// The hooks of one variant.
#[derive(Clone, Debug, Default)]
pub struct RhaiHooks([Option<Arc<Function>>; Hook::ALL.len()]);

impl RhaiHooks {
    /// Compiles a hook for a game of that family, in place of the one that it had.
    pub fn set(&mut self, hook: Hook, code: Code, kind: Kind) -> Result<()> {
        let applies = match hook {
            Hook::Capture | Hook::Again | Hook::Sow => kind == Kind::Sowing,
            Hook::Bonus => kind != Kind::Samourai,
            Hook::Forbid | Hook::Finish => true,
        };
        if !applies {
            return Err(msg!("hook-other-family", hook = hook.name(), family = kind.name()).into());
        }
        self.0[hook as usize] =
            Some(Arc::new(Function::new(hook.name(), code, variables(hook), Some(kind))?));
        Ok(())
    }

    /// The same hooks, always run by Rhai.
    #[cfg(any(test, fuzzing))]
    pub fn uncompiled(&self) -> RhaiHooks {
        let again =
            |hook: Hook| Function::new(hook.name(), self.get(hook)?.code.clone(), variables(hook), None).ok();
        RhaiHooks(std::array::from_fn(|index| again(Hook::ALL[index]).map(Arc::new)))
    }

    /// The warnings about those hooks.
    pub fn doubts(&self, hooks: &[Hook]) -> Vec<Problem> {
        let functions = hooks.iter().filter_map(|&hook| self.get(hook));
        functions.flat_map(|function| [french_side(function), slowness(function)]).flatten().collect()
    }

    pub fn remove(&mut self, hook: Hook) {
        self.0[hook as usize] = None;
    }

    /// `None` when there is no hook, so that the game pays nothing for them.
    pub fn shared(&self) -> Option<SharedHooks> {
        self.0.iter().any(Option::is_some).then(|| SharedHooks::new(Arc::new(self.clone())))
    }

    #[inline]
    pub(super) fn get(&self, hook: Hook) -> Option<&Function> {
        self.0[hook as usize].as_deref()
    }
}

/// In the order in which the compiled code is given them.
fn variables(hook: Hook) -> &'static [&'static str] {
    match hook {
        Hook::Capture => &["game", "side", "pit"],
        Hook::Forbid | Hook::Again => TRANSITION_VARIABLES,
        Hook::Bonus => &["game", "side"],
        Hook::Finish => &["game"],
        Hook::Sow => &["board", "side", "pit", "move", "reversed"],
    }
}

/// Warns of a comparison with a side's French name: functions accept those, but never return them.
fn french_side(function: &Function) -> Option<Problem> {
    let code: String = function.code.text().to_lowercase().split_whitespace().collect();
    let word =
        ["sud", "nord", "rouge", "noir"].into_iter().find(|word| code.contains(&format!("=\"{word}\"")))?;
    let problem = Problem::new(Severity::Warning, msg!("hook-french-side", hook = function.name, word));
    Some(function.code.place(problem, Position::NONE))
}

fn slowness(function: &Function) -> Option<Problem> {
    let Some(Err(Uncompiled(at))) = function.program else { return None };
    Some(
        function
            .code
            .place(Problem::new(Severity::Warning, msg!("hook-not-compiled", hook = function.name)), at),
    )
}

impl Scripted for RhaiHooks {
    fn source(&self, hook: Hook) -> Option<&str> {
        self.get(hook).map(|function| function.code.text().trim())
    }
}

impl Hooks for RhaiHooks {
    type Error = Problem;

    fn has(&self, hook: Hook) -> bool {
        self.get(hook).is_some()
    }

    fn is_compiled(&self, hook: Hook) -> bool {
        self.get(hook).is_some_and(|function| matches!(function.program, Some(Ok(_))))
    }

    fn foresight(&self, hook: Hook) -> Foresight {
        match self.get(hook) {
            Some(function) if function.uses("after") => Foresight::After,
            Some(function) if function.uses("captured") => Foresight::Captured,
            _ => Foresight::Nothing,
        }
    }

    fn sow(&self, before: BoardRef, hand: &mut Hand) -> Result<()> {
        let Some(function) = self.get(Hook::Sow) else { return Ok(()) };
        function.quickly(|program| program.sow(&before, hand)).map_or_else(|| function.sow(before, hand), Ok)
    }

    fn capture(&self, game: BoardRef, pit: Pit) -> Result<Option<Pits>> {
        let Some(function) = self.get(Hook::Capture) else { return Ok(None) };
        function
            .quickly(|program| program.capture(&game, pit))
            .map_or_else(|| function.capture(game, pit), Ok)
    }

    fn forbid(&self, attempt: &Attempt) -> Result<Option<Text>> {
        self.get(Hook::Forbid).map_or(Ok(None), |function| function.on_attempt(attempt, text))
    }

    fn forbids(&self, attempt: &Attempt) -> Result<bool> {
        let answer =
            self.get(Hook::Forbid).and_then(|function| function.quickly(|program| program.forbid(attempt)));
        answer.map_or_else(|| Ok(self.forbid(attempt)?.is_some()), Ok)
    }

    fn again(&self, attempt: &Attempt) -> Result<Option<bool>> {
        let Some(function) = self.get(Hook::Again) else { return Ok(None) };
        function
            .quickly(|program| program.again(attempt))
            .map_or_else(|| function.on_attempt(attempt, flag), Ok)
    }

    fn bonus(&self, game: BoardRef, side: Side) -> Result<i32> {
        let Some(function) = self.get(Hook::Bonus) else { return Ok(0) };
        function.quickly(|program| program.bonus(game, side)).map_or_else(|| function.bonus(game, side), Ok)
    }

    fn finish(&self, game: BoardRef) -> Result<Option<Finish>> {
        let Some(function) = self.get(Hook::Finish) else { return Ok(None) };
        function.quickly(|program| program.finish(game)).map_or_else(|| function.finish(game), Ok)
    }
}

/// Each hook on Rhai.
impl Function {
    #[inline(never)]
    fn sow(&self, before: BoardRef, hand: &mut Hand) -> Result<()> {
        let (pit, mv, shared) = (hand.played_pit(), hand.played(), SharedHand::new(hand.restarted()));
        let value = |name: &str| match name {
            "board" => Dynamic::from(shared.clone()),
            "side" => side(before),
            "pit" => pit.to_string().into(),
            "move" => mv.to_string().into(),
            _ => (mv.way() == Way::Reversed).into(),
        };
        // What a hook gives back does not matter if it has left the move to the keys.
        let has_acted = || shared.hand().has_acted();
        let read = |result: &Dynamic| match has_acted() {
            true => result.is_string().then(|| shared.place(&result.to_string()).map(Some)),
            false => Some(Ok(None)),
        };
        let landing = self.call(before, value, read)?.flatten();
        *hand = shared.hand().clone();
        hand.finish(landing).map_err(|cause| self.blame(cause.into(), Position::NONE, before))
    }

    #[inline(never)]
    fn capture(&self, game: BoardRef, pit: Pit) -> Result<Option<Pits>> {
        let BoardRef::Sowing(sowing, _) = game else { return Ok(None) };
        let value = |name: &str| match name {
            "game" => view(game),
            "side" => side(game),
            _ => pit.to_string().into(),
        };
        let read_pit = |name: &Value| Ok(sowing.read_pit(&name.to_string())?);
        let read = |result: &Dynamic| match super::from_dynamic(result) {
            Value::List(names) => Some(names.iter().map(read_pit).collect()),
            name => result.is_string().then(|| read_pit(&name).map(Pits::only)),
        };
        self.call(game, value, read)
    }

    #[inline(never)]
    fn on_attempt<T>(&self, attempt: &Attempt, read: fn(&Dynamic) -> Option<Result<T>>) -> Result<Option<T>> {
        let value = |name: &str| match name {
            "before" => view(attempt.before),
            "after" => attempt.after.map_or(Dynamic::UNIT, view),
            "move" => attempt.mv.to_string().into(),
            "side" => side(attempt.before),
            _ => attempt.captured.map_or(Dynamic::UNIT, |seeds| INT::from(seeds).into()),
        };
        self.call(attempt.before, value, read)
    }

    #[inline(never)]
    fn bonus(&self, game: BoardRef, side: Side) -> Result<i32> {
        let value = |name: &str| if name == "game" { view(game) } else { game.kind().side_name(side).into() };
        let read = |result: &Dynamic| {
            let points = result.as_int().ok().filter(|points| (-MAX_BONUS..=MAX_BONUS).contains(points));
            points.map(|points| Ok(points as i32))
        };
        Ok(self.call(game, value, read)?.unwrap_or(0))
    }

    #[inline(never)]
    fn finish(&self, game: BoardRef) -> Result<Option<Finish>> {
        self.call(game, |_| view(game), |result| Finish::read(&result.to_string(), game).map(Ok))
    }
}

fn view(board: BoardRef) -> Dynamic {
    Dynamic::from(Match::bare(board.to_board()))
}

fn side(board: BoardRef) -> Dynamic {
    board.kind().side_name(board.turn()).into()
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

/// A lesson's scripted goal: it sees what `forbid` sees, and says whether the move meets it.
#[derive(Clone, Debug)]
pub struct GoalScript(Arc<Function>);

impl GoalScript {
    pub fn compile(code: Code) -> Result<GoalScript> {
        Ok(GoalScript(Arc::new(Function::new("script", code, TRANSITION_VARIABLES, None)?)))
    }

    pub fn is_met(&self, transition: &Transition) -> Result<bool> {
        Ok(self.0.on_attempt(&transition.attempt(), flag)?.unwrap_or(false))
    }
}
