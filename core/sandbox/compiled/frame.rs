//! The state of one run of a compiled hook. Nothing here allocates on the way to a usual answer.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use super::Program;
use super::value::{Type, Value};
use crate::games::BoardRef;
use crate::games::sowing::Hand;
use crate::sandbox::function::MAX_OPERATIONS;

/// Past this many items in its arrays the code gives up, far below Rhai's own limit.
const MAX_ITEMS: usize = 400;

pub struct Frame<'a, 'game> {
    pub program: &'a Program,
    games: [&'a BoardRef<'a>; 2],
    /// The length of a row; 0 in the other families.
    pub pits: u8,
    pub hand: Option<&'a mut Hand<'game>>,
    /// The items of every array made so far. They never change, so copies of an array share them.
    items: ArrayVec<Value, MAX_ITEMS>,
    /// How many of the hook's own functions are running.
    pub calls: u32,
    /// At least as many operations as Rhai would have counted by now.
    operations: u32,
}

impl<'a, 'game> Frame<'a, 'game> {
    #[inline(always)]
    pub fn new(
        program: &'a Program,
        games: [&'a BoardRef<'a>; 2],
        hand: Option<&'a mut Hand<'game>>,
    ) -> Self {
        let pits = if let BoardRef::Sowing(game, _) = games[0] { game.rules().pits } else { 0 };
        Frame { program, games, pits, hand, items: ArrayVec::new(), calls: 0, operations: 0 }
    }

    #[inline(always)]
    pub fn count(&mut self, operations: u32) -> Option<()> {
        self.operations = self.operations.saturating_add(operations);
        (u64::from(self.operations) < MAX_OPERATIONS).then_some(())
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
