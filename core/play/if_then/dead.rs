//! If-then rules whose condition can never be met under a game's other rules.
//!
//! A rule is called dead only when that is certain. One that is not may still never come up.

use super::{Condition, Effect, IfThen};
use crate::games::keys::{Key, Setup};
use crate::games::sowing::{self, KEYS, LoneSeed, Nda, Relay};
use crate::games::{Hook, Rules};
use crate::play::Match;
use crate::text::{Message, msg};

pub struct DeadRule {
    pub rule: IfThen,
    /// The key that keeps it from applying.
    pub key: &'static Key,
}

impl DeadRule {
    pub fn reason(&self) -> Message {
        msg!("if-then-obstacle", key = self.key.name)
    }

    pub fn sentence(&self) -> Message {
        msg!("if-then-dead", rule = self.rule.sentence(), reason = self.reason())
    }
}

impl Condition {
    /// The key that keeps it from ever being met in a game of `stock` seeds, if one does. `hooks_capture` tells whether
    /// a hook may have captured by the time that it is tested.
    fn obstacle(self, rules: &sowing::Rules, stock: u32, hooks_capture: bool) -> Option<&'static Key> {
        let captures = rules.captures() || hooks_capture;
        let reaches_store =
            rules.sow_own_store || rules.lone_seed == LoneSeed::Banked || rules.nda != Nda::None;
        // A relay goes on from every pit in which the last seed is not alone.
        let ends_alone =
            rules.relay == Relay::LastPit && !rules.capture_stops_relay && !rules.captures_while_sowing();
        match self {
            Condition::Pit(pit) if pit.rank() >= rules.pits => Some(KEYS.pits),
            Condition::OwnPit(rank) | Condition::OpposingPit(rank) if rank >= rules.pits => Some(KEYS.pits),
            Condition::Store if !reaches_store => Some(KEYS.sow_own_store),
            Condition::Captures(_) if !captures => Some(KEYS.capture),
            Condition::Makes(_) if ends_alone => Some(KEYS.relay),
            Condition::Makes(seeds) | Condition::Captures(seeds) if u32::from(seeds) > stock => {
                Some(KEYS.seeds)
            }
            _ => None,
        }
    }
}

impl Match {
    pub fn dead_if_then(&self) -> Vec<DeadRule> {
        self.dead_if_then_under(&self.rules(), &self.setup())
    }

    /// Those of its if-then rules that would be dead under other keys.
    pub fn dead_if_then_under(&self, rules: &Rules, setup: &Setup) -> Vec<DeadRule> {
        let Rules::Sowing(rules) = rules else { return Vec::new() };
        let stock = setup.stock.unwrap_or_else(|| rules.total());
        let [forbid, sow, again] = IfThen::HOOKS.map(|hook| self.if_then_of(hook));
        let mut hooks_capture = setup.has(Hook::Capture) || (setup.has(Hook::Sow) && sow.is_empty());
        let mut dead = Vec::new();
        // A rule of `sow` sees the captures of those before it, and the other hooks see the whole move's.
        for rule in [sow, forbid, again].concat() {
            match rule.condition.obstacle(rules, stock, hooks_capture) {
                Some(key) => dead.push(DeadRule { rule, key }),
                None => hooks_capture |= rule.effect == Effect::Capture,
            }
        }
        dead
    }
}
