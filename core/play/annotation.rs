//! What a reader writes beside a move: marks such as `!?`, and comments.

use std::fmt;

use crate::text::printable;

/// A verdict on a move, by its number among PGN's "numeric annotation glyphs".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub u8);

/// The glyphs 1 to 6. The others are written `$14`.
const SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Mark {
    pub fn read(text: &str) -> Option<Mark> {
        let signed = || (1..).zip(SIGNS).find(|&(_, sign)| sign == text).map(|(number, _)| number);
        text.strip_prefix('$').map_or_else(signed, |number| number.parse().ok()).map(Mark)
    }

    fn sign(self) -> Option<&'static str> {
        SIGNS.get(usize::from(self.0).checked_sub(1)?).copied()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.sign() {
            Some(sign) => f.write_str(sign),
            None => write!(f, "${}", self.0),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// One at most has a sign, and it comes first.
    marks: Vec<Mark>,
    comments: Vec<String>,
}

impl Annotation {
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty() && self.comments.is_empty()
    }

    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// A move cannot be both good and bad, so a sign takes the place of an earlier one.
    pub fn mark(&mut self, mark: Mark) {
        self.marks.retain(|&old| old != mark && (old.sign().is_none() || mark.sign().is_none()));
        self.marks.insert(if mark.sign().is_some() { 0 } else { self.marks.len() }, mark);
    }

    /// The mark that is written as a sign, if there is one.
    pub fn sign(&self) -> Option<&'static str> {
        self.marks.first()?.sign()
    }

    /// Puts this sign and this comment in the place of those that are there. Numbered marks stay.
    pub fn rewrite(&mut self, sign: Option<Mark>, comment: &str) {
        self.marks.retain(|mark| mark.sign().is_none());
        sign.into_iter().for_each(|sign| self.mark(sign));
        if self.comments.join("\n") != comment {
            self.comments.clear();
            self.comment(comment);
        }
    }

    pub fn comment(&mut self, text: &str) {
        let text = printable(text).trim().to_owned();
        if !text.is_empty() {
            self.comments.push(text);
        }
    }

    pub fn add(&mut self, other: Annotation) {
        other.marks.into_iter().for_each(|mark| self.mark(mark));
        self.comments.extend(other.comments);
    }

    /// Turns the marks into comments, where there is no move for them to follow.
    pub fn spell_out_marks(&mut self) {
        self.comments.extend(self.marks.drain(..).map(|mark| mark.to_string()));
    }

    /// The marks as they follow a move: `!?`, or ` $14`.
    pub fn suffix(&self) -> String {
        let spaced = |mark: &Mark| if mark.sign().is_some() { mark.to_string() } else { format!(" {mark}") };
        self.marks.iter().map(spaced).collect()
    }
}
