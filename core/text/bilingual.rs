//! A text written by an author, in one language or both.

use super::{Lang, printable};

/// A text from a file. It never holds a control code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    fr: String,
    en: String,
    translated: bool,
}

impl Text {
    /// The same words for every reader.
    pub fn plain(text: &str) -> Text {
        Text { translated: false, ..Text::both(text, text) }
    }

    pub fn both(fr: &str, en: &str) -> Text {
        Text { fr: printable(fr.trim()), en: printable(en.trim()), translated: true }
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::Fr => &self.fr,
            Lang::En => &self.en,
        }
    }

    /// Whether the author wrote both languages.
    pub fn is_translated(&self) -> bool {
        self.translated
    }
}
