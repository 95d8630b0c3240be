//! The keys of any family, by name.

use super::board::opening;
use super::{Board, Kind};
use crate::games::keys::{Conflict, Idle, Key, Keyed, Setup, Value};
use crate::games::kulami::{self, Kulami};
use crate::games::samourai::{self, Samourai};
use crate::games::sowing::{self, Sowing};
use crate::games::{FixedRule, Section, Seed};
use crate::text::{Arg, Problem, excerpt, fold, msg};

/// A value for each key of a family. The keys may still [conflict](Rules::start).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rules {
    Sowing(sowing::Rules),
    Kulami(kulami::Rules),
    Samourai(samourai::Rules),
}

impl Rules {
    pub fn default_of(kind: Kind) -> Rules {
        match kind {
            Kind::Sowing => Rules::Sowing(sowing::Rules::default()),
            Kind::Kulami => Rules::Kulami(kulami::Rules::default()),
            Kind::Samourai => Rules::Samourai(samourai::Rules::default()),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Rules::Sowing(_) => Kind::Sowing,
            Rules::Kulami(_) => Kind::Kulami,
            Rules::Samourai(_) => Kind::Samourai,
        }
    }

    fn keyed(&self) -> &dyn Keyed {
        match self {
            Rules::Sowing(rules) => rules,
            Rules::Kulami(rules) => rules,
            Rules::Samourai(rules) => rules,
        }
    }

    pub fn keys(&self) -> &'static [Key] {
        self.keyed().keys()
    }

    /// The key that `name` spells, in any letter case.
    pub fn key(&self, name: &str) -> Result<&'static Key, Problem> {
        let folded = fold(name);
        self.keys().iter().find(|key| key.name == folded).ok_or_else(|| {
            let names = || self.keys().iter().map(|key| key.name);
            Problem::from(msg!("key-unknown", key = excerpt(name)))
                .suggest(name, names())
                .note(msg!("keys-known", keys = Arg::commas(names())))
        })
    }

    pub fn get(&self, name: &str) -> Option<Value> {
        self.keyed().get(name)
    }

    pub fn set(&mut self, key: &Key, value: &Value) -> Result<(), Problem> {
        let set = match self {
            Rules::Sowing(rules) => rules.set(key, value),
            Rules::Kulami(rules) => rules.set(key, value),
            Rules::Samourai(rules) => rules.set(key, value),
        };
        set.map_err(|cause| Problem::from(cause).suggest(&value.to_string(), key.words))
    }

    /// Every key with its value, in the order of declaration.
    pub fn values(&self) -> impl Iterator<Item = (&'static Key, Value)> {
        self.keys().iter().filter_map(|key| Some((key, self.get(key.name)?)))
    }

    /// The keys whose value here is not the one in `other`, with the value here.
    pub fn differences(&self, other: &Rules) -> Vec<(&'static Key, Value)> {
        self.values().filter(|(key, value)| other.get(key.name).as_ref() != Some(value)).collect()
    }

    /// Checks that the keys go together, and sets up the game. `seed` is asked for only if chance is needed.
    pub fn start(&self, seed: &dyn Fn() -> Seed) -> Result<Board, Conflict> {
        match self {
            Rules::Sowing(rules) => Sowing::new(rules.clone()).map(|game| opening(&game)),
            Rules::Kulami(rules) => Kulami::new(rules.clone(), seed).map(|game| opening(&game)),
            Rules::Samourai(rules) => Ok(opening(&Samourai::new(rules.clone()))),
        }
    }

    /// The other rules to switch on or off so that `kept` conflicts with none; `None` if no switch is enough.
    pub fn concessions_to(&self, kept: &Key) -> Option<Vec<(&'static Key, Value)>> {
        let (mut rules, mut settled) = (self.clone(), vec![kept.name]);
        while let Err(conflict) = rules.start(&Seed::default) {
            let is_free = |key: &Key| conflict.keys.contains(&key.name) && !settled.contains(&key.name);
            let (key, value) = rules.values().find(|(key, _)| is_free(key))?;
            let switched = match value {
                Value::Flag(flag) => Value::Flag(!flag),
                _ => Rules::default_of(self.kind()).get(key.name)?,
            };
            rules.set(key, &switched).ok()?;
            settled.push(key.name);
        }
        Some(rules.differences(self))
    }

    /// Numbers that follow from the keys, for the sentences that word them.
    pub fn figures(&self) -> Vec<(&'static str, Arg)> {
        match self {
            Rules::Sowing(rules) => rules.figures(),
            Rules::Kulami(_) => Vec::new(),
            Rules::Samourai(rules) => rules.figures(),
        }
    }

    /// The keys that change nothing under the others.
    pub fn idle_keys(&self, setup: &Setup) -> Vec<Idle> {
        self.keyed().idle_keys(setup)
    }

    /// The keys that are worth changing: some value of each has an effect.
    fn live_keys(&self, setup: &Setup) -> impl Iterator<Item = &'static Key> {
        let idle = self.idle_keys(setup);
        self.keys().iter().filter(move |&key| !idle.iter().any(|idle| idle.key == key && idle.at_any_value))
    }

    /// The keys to offer first to a child who invents a game, the plainest first.
    pub fn easy_keys(&self, setup: &Setup) -> Vec<&'static Key> {
        let mut easy: Vec<_> = self.live_keys(setup).filter(|key| key.ease.is_some()).collect();
        easy.sort_by_key(|key| key.ease);
        easy
    }

    /// The keys that are worth changing, by section, in the order of the rule card.
    pub fn sections(&self, setup: &Setup) -> Vec<(Section, Vec<&'static Key>)> {
        let keys: Vec<_> = self.live_keys(setup).collect();
        keys.chunk_by(|a, b| a.section == b.section).map(|keys| (keys[0].section, keys.to_vec())).collect()
    }

    /// The rules that no key sets and that can come into play.
    pub fn fixed_rules(&self, setup: &Setup) -> Vec<FixedRule> {
        use FixedRule::*;
        match self {
            Rules::Sowing(rules) => rules.fixed_rules(setup),
            Rules::Kulami(_) => vec![FirstMarble, InLine, LastMarble, TileScore, HigherScore],
            Rules::Samourai(_) => vec![StraightLine, Distance, FirstSquare, IkiZumari],
        }
    }

    /// Whether no sequence of moves could tell this key's value from another, though it is not idle.
    pub fn is_untestable(&self, key: &Key) -> bool {
        match self {
            Rules::Sowing(_) => sowing::Rules::is_untestable(key),
            Rules::Kulami(rules) => key == kulami::KEYS.layout && rules.layout == kulami::Layout::Random,
            Rules::Samourai(_) => false,
        }
    }

    /// What is valid but probably not meant, idle keys aside.
    pub fn doubts(&self, setup: &Setup) -> Vec<Conflict> {
        match self {
            Rules::Sowing(rules) => rules.doubts(setup),
            Rules::Kulami(rules) => rules.doubts(),
            Rules::Samourai(rules) => rules.doubts(),
        }
    }
}
