//! Rule keys. A family declares each key once with [`keys!`]; YAML, `--set`, JSON, differences,
//! completion, records, the schema, the rule card and the menu all go through that declaration.

use std::fmt;

use serde::Serialize;

use super::{Hook, Section};
use crate::text::vocabulary::{FALSE, NONE, TRUE};
use crate::text::{Arg, Message, excerpt, fold, msg};

/// The largest number that a key without an upper bound takes.
pub const UNBOUNDED: u32 = 1_000_000;

/// A key's value, as YAML and JSON write it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Number(i64),
    Word(String),
    List(Vec<Value>),
}

impl Value {
    pub fn word(word: &str) -> Value {
        Value::Word(word.to_owned())
    }

    /// The number, even if it was quoted.
    pub fn number(&self) -> Option<i64> {
        match self {
            Value::Number(number) => Some(*number),
            Value::Word(word) => word.trim().parse().ok(),
            _ => None,
        }
    }

    /// Yes or no, in either language.
    pub fn flag(&self) -> Option<bool> {
        let word = fold(&self.to_string());
        (TRUE.has_folded(&word) || FALSE.has_folded(&word)).then(|| TRUE.has_folded(&word))
    }
}

/// In YAML's flow style.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Flag(flag) => flag.fmt(f),
            Value::Number(number) => number.fmt(f),
            Value::Word(word) => word.fmt(f),
            Value::List(items) => {
                write!(f, "[{}]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// What a key takes besides its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Word,
    Flag,
    Number,
    Numbers,
    Grid,
}

/// A key's declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub words: &'static [&'static str],
    /// The least and greatest number, for the shapes that take numbers.
    pub range: (u32, u32),
    /// Where the rule card and the menu put it.
    pub section: Section,
    /// Its rank, from 1, among the rules whose effect a child can foresee.
    pub ease: Option<u8>,
    /// Whether the rule card leaves it out, because the sentence of another key says it.
    pub is_implied: bool,
}

impl Key {
    /// The values that the key takes, for an error or a list of rules.
    pub fn allowed(&self) -> Arg {
        let (min, max) = self.range;
        let shape = match self.shape {
            Shape::Word => None,
            Shape::Flag => Some(msg!("takes-flag")),
            Shape::Number if max == UNBOUNDED => Some(msg!("takes-number-from", min)),
            Shape::Number => Some(msg!("takes-number", min, max)),
            Shape::Numbers => Some(msg!("takes-numbers", min, max)),
            Shape::Grid => Some(msg!("takes-grid")),
        };
        let words = self.words.iter().map(|word| Arg::from(format!("`{word}`")));
        Arg::any(words.chain(shape.map(Arg::from)))
    }

    /// Every value that it takes, if they can be listed.
    pub fn choices(&self) -> Option<Vec<Value>> {
        let flags = match self.shape {
            Shape::Flag => vec![Value::Flag(true), Value::Flag(false)],
            Shape::Word => Vec::new(),
            Shape::Number | Shape::Numbers | Shape::Grid => return None,
        };
        Some(flags.into_iter().chain(self.words.iter().map(|word| Value::word(word))).collect())
    }

    pub fn refuse(&self, value: &Value) -> Message {
        let value = excerpt(&value.to_string());
        msg!("key-bad-value", key = self.name, blank = value.is_empty(), value, allowed = self.allowed())
    }

    pub(super) fn number(&self, value: &Value) -> Result<u32, Message> {
        let number = value.number().and_then(|number| u32::try_from(number).ok());
        number
            .filter(|number| (self.range.0..=self.range.1).contains(number))
            .ok_or_else(|| self.refuse(value))
    }

    /// The one of the key's words that `value` spells, if any. `none` is also spelt as a refusal.
    pub fn word(&self, value: &Value) -> Option<&'static str> {
        let typed = fold(&value.to_string());
        let nothing = value.flag() == Some(false) || NONE.has_folded(&typed);
        self.words.iter().copied().find(|&word| word == typed || (word == "none" && nothing))
    }
}

/// The Rust type of a key.
pub trait Setting: Sized {
    const SHAPE: Shape;
    const WORDS: &'static [&'static str] = &[];

    fn read(key: &Key, value: &Value) -> Result<Self, Message>;

    fn value(&self) -> Value;
}

impl Setting for bool {
    const SHAPE: Shape = Shape::Flag;

    fn read(key: &Key, value: &Value) -> Result<bool, Message> {
        value.flag().ok_or_else(|| key.refuse(value))
    }

    fn value(&self) -> Value {
        Value::Flag(*self)
    }
}

macro_rules! number_setting {
    ($($number:ty),+) => {$(
        impl Setting for $number {
            const SHAPE: Shape = Shape::Number;

            fn read(key: &Key, value: &Value) -> Result<Self, Message> {
                Self::try_from(key.number(value)?).map_err(|_| key.refuse(value))
            }

            fn value(&self) -> Value {
                Value::Number(i64::from(*self))
            }
        }
    )+};
}
number_setting!(u8, u32);

/// A number, or `none`.
impl Setting for Option<u32> {
    const SHAPE: Shape = Shape::Number;
    const WORDS: &'static [&'static str] = &["none"];

    fn read(key: &Key, value: &Value) -> Result<Self, Message> {
        if key.word(value).is_some() { Ok(None) } else { key.number(value).map(Some) }
    }

    fn value(&self) -> Value {
        self.map_or_else(|| Value::word("none"), |number| number.value())
    }
}

/// Keys whose values are each valid but that do not go together, or probably not as meant.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    /// The keys at fault, the likeliest first.
    pub keys: Vec<&'static str>,
    pub message: Message,
}

impl Conflict {
    pub(super) fn new(keys: &[&Key], message: Message) -> Conflict {
        Conflict { keys: keys.iter().map(|key| key.name).collect(), message }
    }
}

/// What a variant has besides its keys, and that bears on which of them have an effect.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The seeds or samurai of its starting position; `None` stands for those that the keys give.
    pub stock: Option<u32>,
    pub hooks: Vec<Hook>,
}

impl Setup {
    pub fn has(&self, hook: Hook) -> bool {
        self.hooks.contains(&hook)
    }
}

/// A key that changes nothing in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idle {
    pub key: &'static Key,
    /// The key that makes it so.
    pub because: &'static Key,
    /// Whether its other values would change nothing either.
    pub at_any_value: bool,
    /// The value that describes how the game is really played.
    pub plays_as: Value,
}

/// A family's rules, by key name. Implemented by [`keys!`].
pub trait Keyed {
    fn keys(&self) -> &'static [Key];

    fn get(&self, name: &str) -> Option<Value>;

    fn set(&mut self, key: &Key, value: &Value) -> Result<(), Message>;

    /// The keys that change nothing, in the order of declaration.
    fn idle_keys(&self, setup: &Setup) -> Vec<Idle>;
}

/// Declares a family's `Rules`, which has a field for each key, and `KEYS`, which has each key's [`Key`] under the
/// same name. Keys are grouped by [`Section`], and each is written `name: Type = default`, or
/// `name in min..=max: Type = default`. These clauses may follow, in this order:
///
/// | clause | meaning |
/// |---|---|
/// | `easy RANK` | it is offered first to a child who invents a game, lower ranks before higher ones |
/// | `implied true` | the rule card leaves it out, because the sentence of another key says it |
/// | `needs KEY => CONDITION` | unless the condition holds, no value of it has an effect, because of `KEY` |
/// | `value_needs KEY => CONDITION` | unless the condition holds, its present value has none, because of `KEY` |
/// | `plays_as VALUE` | the value that describes the game when it has no effect, if that is not its default |
///
/// Conditions see the rules and the [`Setup`], under the two names given after `where`.
macro_rules! keys {
    (pub struct $rules:ident where |$this:ident, $setup:ident| {$(
        $section:ident {$(
            $name:ident $(in $min:literal..=$max:tt)?: $type:ty = $default:expr
            $(, easy $ease:literal)?
            $(, implied $implied:literal)?
            $(, needs $needed:ident => $holds:expr)*
            $(, value_needs $value_needed:ident => $value_holds:expr)*
            $(, plays_as $plays_as:expr)?;
        )+}
    )+}) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $rules {
            $($(pub $name: $type,)+)+
        }

        impl Default for $rules {
            fn default() -> Self {
                Self { $($($name: $default,)+)+ }
            }
        }

        /// The declaration of each key.
        pub struct Keys {
            $($(pub $name: &'static $crate::games::keys::Key,)+)+
        }

        pub const KEYS: Keys = Keys {
            $($($name: &$crate::games::keys::Key {
                name: stringify!($name),
                shape: <$type as $crate::games::keys::Setting>::SHAPE,
                words: <$type as $crate::games::keys::Setting>::WORDS,
                range: [$(($min, $max),)? (0, 0)][0],
                section: $crate::games::Section::$section,
                ease: [$(Some($ease),)? None][0],
                is_implied: [$($implied,)? false][0],
            },)+)+
        };

        const _: () = {
            use $crate::games::keys::{Idle, Key, Keyed, Setting, Setup, Value};
            use $crate::text::{Message, msg};

            impl Keyed for $rules {
                fn keys(&self) -> &'static [Key] {
                    const ALL: &[Key] = &[$($(*KEYS.$name,)+)+];
                    ALL
                }

                fn get(&self, name: &str) -> Option<Value> {
                    match name {
                        $($(stringify!($name) => Some(self.$name.value()),)+)+
                        _ => None,
                    }
                }

                fn set(&mut self, key: &Key, value: &Value) -> Result<(), Message> {
                    match key.name {
                        $($(stringify!($name) => self.$name = Setting::read(key, value)?,)+)+
                        key => return Err(msg!("key-unknown", key)),
                    }
                    Ok(())
                }

                fn idle_keys(&self, $setup: &Setup) -> Vec<Idle> {
                    let ($this, mut idle) = (self, Vec::new());
                    $($(
                        let conditions: &[(&'static Key, bool, bool)] = &[
                            $((KEYS.$needed, true, $holds),)*
                            $((KEYS.$value_needed, false, $value_holds),)*
                        ];
                        if let Some(&(because, at_any_value, _)) = conditions.iter().find(|(.., holds)| !holds) {
                            let values: &[$type] = &[$($plays_as,)? $default];
                            idle.push(Idle { key: KEYS.$name, because, at_any_value, plays_as: values[0].value() });
                        }
                    )+)+
                    idle
                }
            }
        };
    };
}
pub(crate) use keys;

/// Declares an enum whose values are words in files, JSON and scripts. It can be the type of a key.
macro_rules! words {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$doc])* $variant,)+
        }

        impl $name {
            pub const ALL: &'static [$name] = &[$($name::$variant,)+];

            pub fn name(self) -> &'static str {
                <$name as $crate::games::keys::Setting>::WORDS[self as usize]
            }

            /// The value that `word` spells, in any letter case.
            pub fn named(word: &str) -> Option<$name> {
                let word = $crate::text::fold(word);
                $name::ALL.iter().copied().find(|value| value.name() == word)
            }
        }

        const _: () = {
            use $crate::games::keys::{Key, Setting, Shape, Value};

            impl Setting for $name {
                const SHAPE: Shape = Shape::Word;
                const WORDS: &'static [&'static str] = &[$($word,)+];

                fn read(key: &Key, value: &Value) -> Result<Self, $crate::text::Message> {
                    key.word(value).and_then($name::named).ok_or_else(|| key.refuse(value))
                }

                fn value(&self) -> Value {
                    Value::word(self.name())
                }
            }
        };
    };
}
pub(crate) use words;
