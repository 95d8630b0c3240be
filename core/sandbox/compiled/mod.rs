//! Hooks compiled to bytecode that reads borrowed positions, which is about a hundred times quicker than Rhai.
//!
//! The compiler takes Rhai's syntax tree, and knows its common part: whole numbers, booleans, strings, arrays, `if`,
//! loops, functions, and the calls that read a board or sow on it. A hook that uses anything else is left to Rhai.
//!
//! A compiled hook gives either the answer that Rhai would give, or none. Whenever Rhai might report an error or reach
//! one of its limits, the compiled code *gives up* and the caller runs the hook again on Rhai (compilers call this
//! deoptimisation). So each error is found and worded in one place.
//!
//! | file | job |
//! |---|---|
//! | `value.rs` | values that fit in a machine word |
//! | `routine.rs` | the bytecode, and its assembler |
//! | `statements.rs`, `expressions.rs`, `conditions.rs` | the compiler |
//! | `machine.rs`, `frame.rs` | the loop that runs the bytecode, and the state of one run |
//! | `operators.rs`, `reading.rs` | Rhai's built-in functions, and ours |

mod conditions;
mod expressions;
mod frame;
mod machine;
mod operators;
mod reading;
mod routine;
mod statements;
#[cfg(test)]
mod tests;
mod value;

use frame::Frame;
use rhai::{AST, Position};
use routine::Routine;
use statements::Compiler;
use value::{Type, Value};

use super::hooks::MAX_BONUS;
use crate::games::sowing::{Hand, Pit, Pits, Way};
use crate::games::{Attempt, BoardRef, Finish, Kind, Outcome, Side};

/// Where a hook first uses something that is not compiled.
#[derive(Clone, Copy, Debug)]
pub struct Uncompiled(pub Position);

/// A compiled hook. Each method that runs it gives `None` when it gives up.
pub struct Program {
    kind: Kind,
    main: Routine,
    functions: Vec<Routine>,
    /// The strings of the code that name nothing on a board.
    words: Vec<String>,
    /// The items of its constant arrays.
    constants: Vec<Value>,
}

impl Program {
    /// The methods below give the `variables` their values, in this order.
    pub fn compile(ast: &AST, variables: &[&str], kind: Kind) -> Result<Program, Uncompiled> {
        Compiler::compile(ast, variables, kind)
    }

    #[inline]
    pub fn forbid(&self, attempt: &Attempt) -> Option<bool> {
        match self.on_attempt(attempt)? {
            Value::UNIT => Some(false),
            reason => (reason.is_string() || reason.is(Type::Bilingual)).then_some(true),
        }
    }

    #[inline]
    pub fn again(&self, attempt: &Attempt) -> Option<Option<bool>> {
        self.on_attempt(attempt)?.unless_unit(Value::as_bool)
    }

    #[inline(always)]
    fn on_attempt(&self, attempt: &Attempt) -> Option<Value> {
        let Attempt { before, mv, after, captured } = attempt;
        Frame::new(self, [before, after.as_ref().unwrap_or(before)], None).run([
            Value::FIRST_GAME,
            mv.into(),
            before.turn().into(),
            Value::SECOND_GAME,
            Value::int(captured.unwrap_or(0)),
        ])
    }

    #[inline]
    pub fn capture(&self, game: &BoardRef, pit: Pit) -> Option<Option<Pits>> {
        let mut frame = Frame::new(self, [game; 2], None);
        let answer = frame.run([Value::FIRST_GAME, game.turn().into(), pit.into()])?;
        answer.unless_unit(|answer| match frame.items(answer) {
            Some(names) => names.iter().map(|&name| frame.pit(*game, name)).collect(),
            None => frame.pit(*game, answer).map(Pits::only),
        })
    }

    pub fn bonus(&self, game: BoardRef, side: Side) -> Option<i32> {
        let answer = Frame::new(self, [&game; 2], None).run([Value::FIRST_GAME, side.into()])?;
        let points = answer.unless_unit(Value::as_int)?.unwrap_or(0);
        (-MAX_BONUS..=MAX_BONUS).contains(&points).then_some(points as i32)
    }

    pub fn finish(&self, game: BoardRef) -> Option<Option<Finish>> {
        let mut frame = Frame::new(self, [&game; 2], None);
        frame.run([Value::FIRST_GAME])?.unless_unit(|answer| match answer.as_side() {
            Some(side) => Some(Finish::Outright(Outcome::Win(side))),
            None => Finish::read(&frame.text(answer)?, game),
        })
    }

    /// When it gives up, the hand is left in the middle of the sowing.
    #[inline]
    pub fn sow(&self, before: &BoardRef, hand: &mut Hand) -> Option<()> {
        let (pit, mv) = (hand.played_pit(), hand.played());
        let mut frame = Frame::new(self, [before; 2], Some(&mut *hand));
        let answer = frame.run([
            Value::HAND,
            before.turn().into(),
            pit.into(),
            mv.into(),
            (mv.way() == Way::Reversed).into(),
        ])?;
        let landing = answer.unless_unit(|name| frame.place(*before, name));
        drop(frame);
        hand.finish(if hand.has_acted() { landing? } else { None }).ok()
    }
}
