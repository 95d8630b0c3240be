//! Where text goes, and how it is set.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::app::Host;
use crate::games::Chance;
use crate::search::{Interrupt, Limits};
use crate::source::Access;
use crate::text::{Arg, Lang, Message, Problem};
use crate::view::{Ink, Style};

/// Something that shows lines of text: a terminal, or the page's console.
pub trait Device: Send + Sync {
    fn print(&self, text: &str);

    /// For errors and warnings.
    fn print_aside(&self, text: &str);

    /// Shows screens one after the other, in the same place if it can.
    fn animate(&self, frames: &[String], _style: &Style, _interrupt: &Interrupt) {
        frames.iter().for_each(|frame| self.print(frame));
    }

    /// Opens a file as a double click would. False if that fails.
    fn open(&self, path: &Path) -> bool;
}

pub struct Screen {
    pub host: Host,
    device: Arc<dyn Device>,
    /// Whether somebody is typing and watching, rather than a pipe.
    pub is_interactive: bool,
    /// Whether commands are being typed at semoir's prompt rather than in a shell.
    pub is_at_prompt: bool,
    /// Whether the user came by the menu, and is spared options and keys.
    is_plain: bool,
}

impl Screen {
    pub fn new(
        device: Arc<dyn Device>,
        style: Style,
        chance: Chance,
        access: Access,
        limits: Limits,
        timeout: Option<Duration>,
    ) -> Screen {
        let (printing, warn) = (device.clone(), warner(&device, style));
        let host = Host {
            style,
            chance,
            access,
            limits,
            timeout,
            print: Arc::new(move |text| printing.print(text)),
            warn,
        };
        Screen { host, device, is_interactive: false, is_at_prompt: false, is_plain: false }
    }

    /// A screen like this one, on another device.
    pub fn on(&self, device: Arc<dyn Device>) -> Screen {
        let Host { style, chance, access, limits, timeout, .. } = self.host.clone();
        Screen::new(device, style, chance, access, limits, timeout)
    }

    pub fn device(&self) -> &dyn Device {
        &*self.device
    }

    pub fn style(&self) -> &Style {
        &self.host.style
    }

    pub fn set_style(&mut self, style: Style) {
        (self.host.style, self.host.warn) = (style, warner(&self.device, style));
    }

    pub fn lang(&self) -> Lang {
        self.host.style.lang
    }

    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    pub fn speak_plainly(&mut self) {
        (self.is_plain, self.host.chance) = (true, self.host.chance.unannounced());
    }

    pub fn print(&self, text: &str) {
        self.device.print(text);
    }

    pub fn say(&self, what: impl Into<Arg>) {
        self.print(&self.style().say(what));
    }

    pub fn say_all(&self, messages: impl IntoIterator<Item = Message>) {
        messages.into_iter().for_each(|message| self.say(message));
    }

    pub fn say_in(&self, ink: Ink, what: impl Into<Arg>) {
        self.print(&self.style().paint(ink, &self.style().say(what)));
    }

    /// Advice that can be skipped.
    pub fn aside(&self, what: Message) {
        self.say_in(Ink::Faint, what);
    }

    /// Shows a command to type, on one line: as it is typed where the user is.
    pub fn suggest(&self, command: &str, name: &str, options: &str) {
        let program = if self.is_at_prompt { "" } else { "semoir " };
        let quote = if name.contains([' ', '\'']) { "\"" } else { "" };
        self.print(&self.style().words(format!("  {program}{command} {quote}{name}{quote}{options}")));
    }

    pub fn json(&self, value: &impl serde::Serialize) {
        self.print(&serde_json::to_string(value).unwrap_or_default());
    }

    /// An error or a warning.
    pub fn report(&self, problem: &Problem) {
        if !self.is_plain || problem.location().is_some() {
            return (self.host.warn)(problem);
        }
        let plain = |text: String| Message::verbatim(without_keys(&text));
        let cause = Problem::new(problem.severity(), plain(problem.cause().words(self.lang())));
        (self.host.warn)(&problem.advice(self.lang()).into_iter().map(plain).fold(cause, Problem::note));
    }
}

/// Messages about rules give each one's key in brackets after its name, for those who write files.
fn without_keys(text: &str) -> String {
    let mut pieces = text.split(" (`");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |kept, piece| match piece.split_once("`)") {
        Some((_, rest)) => kept + rest,
        None => kept + " (`" + piece,
    })
}

fn warner(device: &Arc<dyn Device>, style: Style) -> Arc<dyn Fn(&Problem) + Send + Sync> {
    let device = device.clone();
    Arc::new(move |problem| device.print_aside(&style.problem(problem)))
}
