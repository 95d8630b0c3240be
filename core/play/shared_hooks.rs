//! A variant's hooks, as the games that play by them hold them.

use std::sync::Arc;

use crate::games::sowing::{Hand, Pit, Pits};
use crate::games::{Attempt, BoardRef, Finish, Foresight, Hook, Hooks, Side};
use crate::text::{Problem, Result, Text};

/// Hooks that can give their source back, for records and saved variants.
pub trait Scripted: Hooks<Error = Problem> {
    fn source(&self, hook: Hook) -> Option<&str>;
}

/// What the engine asks several times a move is answered here, without a dynamic call.
#[derive(Clone)]
pub struct SharedHooks {
    present: [bool; Hook::ALL.len()],
    foresight: [Foresight; Hook::ALL.len()],
    hooks: Arc<dyn Scripted>,
}

impl SharedHooks {
    pub fn new(hooks: Arc<dyn Scripted>) -> SharedHooks {
        let present = std::array::from_fn(|index| hooks.has(Hook::ALL[index]));
        SharedHooks {
            present,
            foresight: std::array::from_fn(|index| hooks.foresight(Hook::ALL[index])),
            hooks,
        }
    }

    pub fn source(&self, hook: Hook) -> Option<&str> {
        self.hooks.source(hook)
    }
}

impl Hooks for SharedHooks {
    type Error = Problem;

    #[inline]
    fn has(&self, hook: Hook) -> bool {
        self.present[hook as usize]
    }

    fn is_compiled(&self, hook: Hook) -> bool {
        self.hooks.is_compiled(hook)
    }

    #[inline]
    fn foresight(&self, hook: Hook) -> Foresight {
        self.foresight[hook as usize]
    }

    #[inline]
    fn sow(&self, before: BoardRef, hand: &mut Hand) -> Result<()> {
        self.hooks.sow(before, hand)
    }

    #[inline]
    fn capture(&self, game: BoardRef, pit: Pit) -> Result<Option<Pits>> {
        self.hooks.capture(game, pit)
    }

    fn forbid(&self, attempt: &Attempt) -> Result<Option<Text>> {
        self.hooks.forbid(attempt)
    }

    #[inline]
    fn forbids(&self, attempt: &Attempt) -> Result<bool> {
        self.hooks.forbids(attempt)
    }

    #[inline]
    fn again(&self, attempt: &Attempt) -> Result<Option<bool>> {
        self.hooks.again(attempt)
    }

    fn bonus(&self, game: BoardRef, side: Side) -> Result<i32> {
        self.hooks.bonus(game, side)
    }

    fn finish(&self, game: BoardRef) -> Result<Option<Finish>> {
        self.hooks.finish(game)
    }
}
