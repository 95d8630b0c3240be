//! The state of one run of a compiled hook. Nothing here allocates on the way to a usual answer.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use super::value::{Type, Value};
use super::{Body, Program};
use crate::games::BoardRef;
use crate::games::sowing::Hand;
use crate::sandbox::function::MAX_OPERATIONS;

// Past these, the code gives up. Each is far below Rhai's own limit.
const MAX_VARIABLES: usize = 96;
const MAX_ITEMS: usize = 400;
const MAX_CALLS: u32 = 16;

/// Compiled code. Most operands are constants and variables, and these cost no call.
pub enum Node {
    Constant(Value),
    /// By its rank among those of its function.
    Variable(usize),
    Computed(Box<Closure>),
}

type Closure = dyn Fn(&mut Frame) -> Option<Value> + Send + Sync;

impl Node {
    pub fn new(code: impl Fn(&mut Frame) -> Option<Value> + Send + Sync + 'static) -> Node {
        Node::Computed(Box::new(code))
    }

    /// `None` leaves the code, for the reason in [`Frame::exit`].
    #[inline(always)]
    pub fn run(&self, frame: &mut Frame) -> Option<Value> {
        match self {
            Node::Constant(value) => Some(*value),
            Node::Variable(rank) => frame.variable(*rank).copied(),
            Node::Computed(code) => code(frame),
        }
    }

    #[inline(always)]
    pub fn holds(&self, frame: &mut Frame) -> Option<bool> {
        self.run(frame)?.as_bool()
    }
}

/// Why some code has no value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    GiveUp,
    Continue,
    Break(Value),
    Return(Value),
}

pub struct Frame<'a, 'game> {
    pub program: &'a Program,
    games: [&'a BoardRef<'a>; 2],
    pub hand: Option<&'a mut Hand<'game>>,
    /// Whatever catches another exit sets this back to `GiveUp`.
    pub exit: Exit,
    /// A stack. Those of the running function start at `base`.
    pub variables: ArrayVec<Value, MAX_VARIABLES>,
    base: usize,
    /// The items of every array made so far. They never change, so copies of an array share them.
    items: ArrayVec<Value, MAX_ITEMS>,
    calls: u32,
    /// At least as many operations as Rhai would have counted by now.
    pub operations: u32,
}

impl<'a, 'game> Frame<'a, 'game> {
    #[inline(always)]
    pub fn new(
        program: &'a Program,
        games: [&'a BoardRef<'a>; 2],
        hand: Option<&'a mut Hand<'game>>,
    ) -> Self {
        let (variables, items) = (ArrayVec::new(), ArrayVec::new());
        Frame { program, games, hand, exit: Exit::GiveUp, variables, base: 0, items, calls: 0, operations: 0 }
    }

    /// Runs the hook, with these values for its variables.
    #[inline(always)]
    pub fn run<const N: usize>(&mut self, values: [Value; N]) -> Option<Value> {
        values.into_iter().try_for_each(|value| self.declare(value))?;
        self.until_return(&self.program.main)
    }

    /// Runs a function, whose arguments are the variables from `base` on.
    pub fn call(&mut self, function: usize, base: usize) -> Option<Value> {
        if self.calls == MAX_CALLS {
            return None;
        }
        self.calls += 1;
        let callers = std::mem::replace(&mut self.base, base);
        let value = self.until_return(&self.program.functions[function]);
        self.variables.truncate(base);
        (self.base, self.calls) = (callers, self.calls - 1);
        value
    }

    #[inline(always)]
    fn until_return(&mut self, body: &Body) -> Option<Value> {
        self.count(body.operations)?;
        body.node.run(self).or_else(|| match std::mem::replace(&mut self.exit, Exit::GiveUp) {
            Exit::Return(value) => Some(value),
            _ => None,
        })
    }

    #[inline(always)]
    pub fn count(&mut self, operations: u32) -> Option<()> {
        self.operations = self.operations.saturating_add(operations);
        (u64::from(self.operations) < MAX_OPERATIONS).then_some(())
    }

    #[inline(always)]
    pub fn declare(&mut self, value: Value) -> Option<()> {
        self.variables.try_push(value).ok()
    }

    #[inline(always)]
    pub fn variable(&mut self, rank: usize) -> Option<&mut Value> {
        self.variables.get_mut(self.base + rank)
    }

    #[inline(always)]
    pub fn game(&self, game: Value) -> Option<BoardRef<'_>> {
        match self.games.get(game.bits_of(Type::Game)? as usize) {
            Some(&&game) => Some(game),
            None => Some(self.hand.as_ref()?.board()),
        }
    }

    /// The items of an array.
    #[inline]
    pub fn items(&self, array: Value) -> Option<&[Value]> {
        let all = if array.is(Type::Array) { &self.items[..] } else { &self.program.constants };
        let span = array.as_span(Type::Array).or(array.as_span(Type::ConstantArray))?;
        all.get(span.start as usize..span.end as usize)
    }

    pub fn array(&mut self, items: impl IntoIterator<Item = impl Into<Value>>) -> Option<Value> {
        let start = self.items.len() as i32;
        items.into_iter().try_for_each(|item| self.items.try_push(item.into()).ok())?;
        Some(Value::span(Type::Array, start..self.items.len() as i32))
    }

    /// An array with one more item. An array of arrays could double at each step, and pass Rhai's limit unseen.
    pub fn pushed(&mut self, array: Value, item: Value) -> Option<Value> {
        if self.items(item).is_some() {
            return None;
        }
        let start = match array.as_span(Type::Array) {
            // The last array made grows in place: its copies keep their own length.
            Some(span) if span.end as usize == self.items.len() => span.start,
            _ => {
                let start = self.items.len() as i32;
                for index in 0..self.items(array)?.len() {
                    let item = self.items(array)?[index];
                    self.items.try_push(item).ok().filter(|()| self.items(item).is_none())?;
                }
                start
            }
        };
        self.items.try_push(item).ok()?;
        Some(Value::span(Type::Array, start..self.items.len() as i32))
    }

    /// The letters of a string, where they are known.
    #[cold]
    pub fn text(&self, string: Value) -> Option<Cow<'a, str>> {
        match string.bits_of(Type::Word) {
            Some(index) => Some(Cow::Borrowed(&self.program.words[index as usize])),
            None => string.spelling(self.program.kind).map(Cow::Owned),
        }
    }

    /// The string that has these letters.
    #[cold]
    pub fn string(&self, text: &str) -> Value {
        match self.program.words.iter().position(|word| word == text) {
            Some(index) => Value::new(Type::Word, index as i64),
            None => {
                Value::name(text, self.program.kind).unwrap_or(Value::new(Type::OtherWord, text.len() as i64))
            }
        }
    }
}
