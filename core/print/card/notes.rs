//! Which of a variant's notes are for the players.
//!
//! An author's own notes are house rules, and go on the card. Those of the shipped variants weigh sources and name
//! keys, for an adult: the page shows them on the screen, and does not print them.

use std::sync::LazyLock;

use crate::source::{Document, FileKind};
use crate::text::{Lang, Text};

pub fn is_shipped(note: &str, lang: Lang) -> bool {
    static NOTES: LazyLock<Vec<Text>> = LazyLock::new(|| {
        FileKind::Variant.shipped().iter().filter_map(|name| notes_of(name)).flatten().collect()
    });
    NOTES.iter().any(|shipped| shipped.get(lang) == note)
}

fn notes_of(variant: &str) -> Option<Vec<Text>> {
    let root = Document::parse(FileKind::Variant.find_shipped(variant)?).ok()?.root;
    root.peek("notes")?.entries().ok()?.iter().map(|(_, note)| note.text().ok()).collect()
}
