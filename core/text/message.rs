//! Messages: an id and its arguments, put into words only when a language is known.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Lang, Text, catalog, is_called, printable};

/// Builds a [`Message`]: `msg!("pit-empty", pit = pit.to_string(), seeds)`.
macro_rules! msg {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new($id)$(.with(stringify!($name), $crate::text::msg!(@ $name $($value)?)))*
    };
    (@ $name:ident $value:expr) => { $value };
    (@ $name:ident) => { $name };
}
pub(crate) use msg;

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

/// A value inside a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i64),
    /// A number with one decimal, in tenths.
    Tenths(i64),
    /// Shown as it is, but for control codes.
    Word(String),
    Text(Text),
    Message(Message),
    /// Items, and the id of the message that joins the last two, if not a comma.
    List(Vec<Arg>, Option<&'static str>),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Message {
        Message { id: id.into(), args: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Message {
        self.args.push((name, value.into()));
        self
    }

    /// A message that says `text` and nothing else.
    pub fn verbatim(text: impl Into<Arg>) -> Message {
        msg!("verbatim", text)
    }

    pub fn is(&self, id: &str) -> bool {
        self.id == id
    }

    pub fn words(&self, lang: Lang) -> String {
        catalog::format(lang, &self.id, None, &self.fluent_args(lang)).unwrap_or_else(|| {
            debug_assert!(false, "no message `{}` in {lang:?}", self.id);
            self.id.to_string()
        })
    }

    /// One of the message's Fluent attributes, such as an error's `remedy`.
    pub fn attribute(&self, name: &str, lang: Lang) -> Option<String> {
        catalog::format(lang, &self.id, Some(name), &self.fluent_args(lang))
    }

    fn fluent_args(&self, lang: Lang) -> FluentArgs<'static> {
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(*number),
            other => FluentValue::from(other.words(lang)),
        };
        self.args.iter().map(|(name, arg)| (*name, value(arg))).collect()
    }
}

impl Arg {
    /// "A, B and C".
    pub fn all<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
        Arg::list(items, Some("list-and"))
    }

    /// "A, B or C".
    pub fn any<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
        Arg::list(items, Some("list-or"))
    }

    /// "A, B, C".
    pub fn commas<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
        Arg::list(items, None)
    }

    /// "A, then B, then C".
    pub fn sequence<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
        let items = items.into_iter().map(Into::into);
        items.reduce(|most, last| msg!("list-then", most, last).into()).unwrap_or_else(|| "".into())
    }

    /// A positive number, rounded to one decimal.
    pub fn tenths(number: f64) -> Arg {
        Arg::Tenths((number * 10.0).round() as i64)
    }

    fn list<T: Into<Arg>>(items: impl IntoIterator<Item = T>, joint: Option<&'static str>) -> Arg {
        Arg::List(items.into_iter().map(Into::into).collect(), joint)
    }

    /// Whether this is what was typed, in either language, whatever its letter case and accents.
    pub fn is_spelt(&self, typed: &str) -> bool {
        is_called(typed, |lang| [self.words(lang)])
    }

    pub fn words(&self, lang: Lang) -> String {
        match self {
            Arg::Number(number) => number.to_string(),
            Arg::Tenths(tenths) => msg!("decimal", units = tenths / 10, tenth = tenths % 10).words(lang),
            Arg::Word(word) => printable(word),
            Arg::Text(text) => text.get(lang).to_owned(),
            Arg::Message(message) => message.words(lang),
            Arg::List(items, joint) => {
                let words: Vec<String> = items.iter().map(|item| item.words(lang)).collect();
                match (joint, words.as_slice()) {
                    (Some(joint), [most @ .., last]) if !most.is_empty() => {
                        msg!(*joint, most = most.join(", "), last).words(lang)
                    }
                    _ => words.join(", "),
                }
            }
        }
    }
}

macro_rules! arg_from {
    ($($($source:ty),+ => $convert:expr;)+) => {
        $($(impl From<$source> for Arg {
            fn from(value: $source) -> Arg {
                let convert: fn($source) -> Arg = $convert;
                convert(value)
            }
        })+)+
    };
}

arg_from! {
    u8, u16, u32, i32 => |number| Arg::Number(i64::from(number));
    i64 => Arg::Number;
    u64, usize => |number| Arg::Number(i64::try_from(number).unwrap_or(i64::MAX));
    &str, &String, char => |word| Arg::Word(word.to_string());
    bool => |flag| Arg::Word(if flag { "yes" } else { "no" }.to_owned());
    String => Arg::Word;
    &Text => |text| Arg::Text(text.clone());
    Message => Arg::Message;
}
