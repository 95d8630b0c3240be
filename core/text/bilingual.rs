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

    /// The same with no-break spaces, so that no line of a title starts with a number or a punctuation mark.
    pub fn unbroken(&self) -> Text {
        let bind = |text: &str| {
            let clings = |c: char| c.is_ascii_digit() || ":;!?»".contains(c);
            let bound = |(at, c)| if c == ' ' && text[at + 1..].starts_with(clings) { '\u{a0}' } else { c };
            text.char_indices().map(bound).collect()
        };
        Text { fr: bind(&self.fr), en: bind(&self.en), translated: self.translated }
    }

    /// Whether the author wrote both languages.
    pub fn is_translated(&self) -> bool {
        self.translated
    }
}
