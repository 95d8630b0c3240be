//! The languages that semoir speaks.

use super::fold;

/// A language of the interface. French is the reference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// French.
    #[default]
    Fr,
    /// English.
    En,
}

impl Lang {
    pub(crate) const ALL: [Lang; 2] = [Lang::Fr, Lang::En];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Lang::Fr => "fr",
            Lang::En => "en",
        }
    }

    /// Reads a code, a locale such as `fr_FR.UTF-8`, or a language's name in either language.
    pub(crate) fn read(text: &str) -> Option<Lang> {
        match fold(text).split(['_', '.']).next()? {
            "fr" | "francais" | "french" => Some(Lang::Fr),
            "en" | "anglais" | "english" => Some(Lang::En),
            _ => None,
        }
    }
}
