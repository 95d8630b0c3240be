//! The page's console: the same prompt as the terminal's, whose text is gathered for the reply.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::app::{App, Host};
use crate::commands::{Device, Screen};
use crate::repl::{Dialogue, Input, Prompt};
use crate::source::decode;
use crate::text::{Lang, msg};
use crate::view::Style;

/// A script can print without end, and a page cannot show it all.
const MOST_BYTES: usize = 200_000;

pub struct Console {
    prompt: Prompt,
    open: fn(&Path) -> bool,
}

#[derive(Serialize)]
struct Block {
    text: String,
    kind: BlockKind,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
enum BlockKind {
    Typed,
    Said,
    Problem,
}

struct Transcript {
    /// The blocks, and how many bytes were given for them.
    kept: Mutex<(Vec<Block>, usize)>,
    open: fn(&Path) -> bool,
}

impl Transcript {
    fn add(&self, kind: BlockKind, text: &str) {
        let (blocks, bytes) = &mut *self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        // An error is what matters most after a flood, and it is short.
        let room = if matches!(kind, BlockKind::Problem) { 2 * MOST_BYTES } else { MOST_BYTES }
            .saturating_sub(*bytes);
        blocks.extend(
            (room > 0).then(|| Block { text: text[..text.floor_char_boundary(room)].to_owned(), kind }),
        );
        *bytes += text.len().min(room) + usize::from(room > 0);
    }
}

impl Device for Transcript {
    fn print(&self, text: &str) {
        self.add(BlockKind::Said, text);
    }

    fn print_aside(&self, text: &str) {
        self.add(BlockKind::Problem, text);
    }

    fn open(&self, path: &Path) -> bool {
        (self.open)(path)
    }
}

impl Console {
    pub fn new(open: fn(&Path) -> bool) -> Console {
        Console { prompt: Prompt::default(), open }
    }

    /// Answers the lines of `text`; with none, only says what stands before the cursor. `is_learning` when the page
    /// shows a lesson, which the lines are then about. Returns what to show, and the language that it ended in.
    pub fn hear(
        &mut self,
        app: &mut App,
        host: &Host,
        text: &str,
        columns: usize,
        is_learning: bool,
    ) -> (Json, Lang) {
        let transcript = Arc::new(Transcript { kept: Mutex::default(), open: self.open });
        let style = Style { width: columns.clamp(30, 100), ..Style::plain(host.style.lang) };
        let Host { chance, access, limits, timeout, .. } = host.clone();
        let screen = &mut Screen::new(transcript.clone(), style, chance, access, limits, timeout);
        screen.is_interactive = true;
        let mut dialogue = Dialogue { prompt: &mut self.prompt, app, screen };
        dialogue.take_commands();
        dialogue.follow_lesson(is_learning);
        let text = decode(text.as_bytes());
        let mut lines = text.lines().peekable();
        while let Some(text) = lines.next().filter(|_| !host.limits.interrupt.is_raised()) {
            transcript.add(BlockKind::Typed, &format!("{}{}", dialogue.invitation(), style.words(text)));
            let outcome = dialogue.feed(Input::Line { text, next: lines.peek().copied() });
            outcome.unwrap_or_else(|problem| dialogue.screen.report(&problem));
            if dialogue.prompt.take_page_request().is_some() {
                dialogue.screen.say(msg!("web-already-here"));
            }
        }
        let (invitation, lang) = (dialogue.invitation(), dialogue.screen.lang());
        let (mut blocks, bytes) =
            std::mem::take(&mut *transcript.kept.lock().unwrap_or_else(PoisonError::into_inner));
        blocks.extend(
            (bytes >= MOST_BYTES)
                .then(|| Block { text: msg!("web-too-much").words(lang), kind: BlockKind::Problem }),
        );
        (json!({"blocks": blocks, "invitation": invitation, "hasQuit": self.prompt.is_finished()}), lang)
    }
}
