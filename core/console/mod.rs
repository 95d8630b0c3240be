//! The terminal: the only module that writes to it or reads from it. `tasks`, `repl` and `cli` go through it.

mod input;
mod keyboard;
mod progress;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use input::Input;
pub use input::{Line, Vocabulary};
use progress::Spinner;

use crate::games::keys::Value;
use crate::games::{Chance, Seed};
use crate::script::Host;
use crate::search::Limits;
use crate::source::{Overwrite, save};
use crate::text::{Arg, Lang, Message, Problem, Result, fold, msg};
use crate::view::{Ink, Style};

/// The widest that text is set, however wide the terminal.
const MAX_WIDTH: usize = 100;

/// What the command line says about the whole run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub lang: Lang,
    pub ascii: bool,
    pub seed: Option<Seed>,
    pub timeout: Option<Duration>,
    pub memory: Option<usize>,
}

pub struct Console {
    pub host: Host,
    /// Whether commands are being typed at semoir's prompt rather than in a shell.
    pub is_at_prompt: bool,
    input: Input,
    spinner: Arc<Spinner>,
}

impl Console {
    pub fn new(settings: Settings) -> Console {
        let color = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let style = Style { lang: settings.lang, ascii: settings.ascii, color, width: width() };
        let spinner = Arc::new(Spinner::new(style));
        let (announcing, reporting, printing, warning) =
            (spinner.clone(), spinner.clone(), spinner.clone(), spinner.clone());
        let announce =
            move |Seed(seed)| write_error(&announcing, &announcing.style().say(msg!("seed", seed)));
        let limits = Limits::default();
        let host = Host {
            style,
            access: crate::source::Access::default(),
            chance: settings.seed.map_or_else(|| Chance::unforeseen(announce), Chance::new),
            limits: Limits {
                memory: settings.memory.unwrap_or(limits.memory),
                on_progress: io::stderr()
                    .is_terminal()
                    .then(|| Arc::new(move |progress| reporting.show(progress)) as _),
                ..limits
            },
            timeout: settings.timeout,
            print: Arc::new(move |text| write(&printing, text)),
            warn: Arc::new(move |problem| write_error(&warning, &warning.style().problem(problem))),
        };
        Console { host, is_at_prompt: false, input: Input::default(), spinner }
    }

    /// From now on, Ctrl-C stops the work in hand rather than the program. A second one stops the program.
    pub fn catch_interrupts(&self) {
        let interrupt = self.host.limits.interrupt.clone();
        // Without the handler, Ctrl-C keeps its usual meaning.
        let _ = ctrlc::set_handler(move || {
            if interrupt.is_raised() { std::process::exit(130) } else { interrupt.raise() }
        });
    }

    pub fn style(&self) -> &Style {
        &self.host.style
    }

    pub fn lang(&self) -> Lang {
        self.host.style.lang
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.host.style.lang = lang;
        self.spinner.restart(self.host.style);
    }

    /// Whether somebody is typing and watching, rather than a pipe.
    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn print(&self, text: &str) {
        write(&self.spinner, text);
    }

    pub fn say(&self, what: impl Into<Arg>) {
        self.print(&self.style().say(what));
    }

    /// Advice that can be skipped.
    pub fn aside(&self, what: Message) {
        self.print(&self.style().paint(Ink::Faint, &self.style().say(what)));
    }

    pub fn say_all(&self, messages: impl IntoIterator<Item = Message>) {
        messages.into_iter().for_each(|message| self.say(message));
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

    /// An error or a warning, on standard error.
    pub fn report(&self, problem: &Problem) {
        self.print_aside(&self.style().problem(problem));
    }

    pub fn print_aside(&self, text: &str) {
        write_error(&self.spinner, text);
    }

    /// Reads a line. The prompt shows only on a terminal.
    pub fn read_line(&mut self, prompt: &str, vocabulary: Vocabulary) -> Line {
        self.spinner.clear();
        let line = self.input.read(&self.style().glyphs(prompt), vocabulary, self.is_interactive());
        self.host.limits.interrupt.lower();
        self.host.style.width = width();
        self.spinner.restart(self.host.style);
        line
    }

    /// Asks until `read` accepts the answer. `None` when the user gives up: Ctrl-C, "cancel", or no more input.
    pub fn ask<T>(&mut self, question: impl Into<Arg>, read: impl Fn(&str) -> Result<T>) -> Option<T> {
        self.say(question);
        loop {
            let Line::Text(line) = self.read_line("> ", Vocabulary::default()) else { return None };
            if ["annuler", "cancel", "quitter", "quit", "retour", "back"].contains(&fold(&line).as_str()) {
                return None;
            }
            match read(line.trim()) {
                Ok(answer) => return Some(answer),
                Err(problem) => self.report(&problem),
            }
        }
    }

    /// Asks for yes or no. Anything but a yes is a no.
    pub fn confirm(&mut self, question: Message) -> bool {
        let read = |line: &str| match fold(line).as_str() {
            "o" | "y" => Ok(true),
            "n" | "" => Ok(false),
            _ => Value::word(line).flag().ok_or_else(|| msg!("answer-yes-or-no").into()),
        };
        self.ask(msg!("ask-yes-or-no", question), read).unwrap_or(false)
    }

    /// Offers numbered choices, and returns the index of the one taken. 0 or an empty line takes none.
    pub fn choose(&mut self, title: impl Into<Arg>, choices: &[Arg]) -> Option<usize> {
        self.choose_or_name(title, choices, |line| choices.iter().position(|choice| choice.is_spelt(line)))
    }

    /// The same, where `named` finds the choice that a line other than a number stands for.
    pub fn choose_or_name(
        &mut self,
        title: impl Into<Arg>,
        choices: &[Arg],
        named: impl Fn(&str) -> Option<usize>,
    ) -> Option<usize> {
        let style = *self.style();
        self.print(&format!("\n{}", style.heading(title)));
        for (number, choice) in (1..).zip(choices).chain([(0, &msg!("menu-back").into())]) {
            self.print(&style.wrap(&style.words(choice.clone()), &format!("{number:>3}. "), "     "));
        }
        let read = |line: &str| {
            let named = named(line).map(|index| index + 1);
            let number =
                if line.is_empty() { Some(0) } else { line.trim_end_matches('.').parse().ok().or(named) };
            number
                .filter(|&number| number <= choices.len())
                .ok_or_else(|| msg!("menu-not-a-choice", count = choices.len()).into())
        };
        self.ask(msg!("menu-ask"), read)?.checked_sub(1)
    }

    /// Saves a file. One that exists is replaced only with `force`, or if somebody at a terminal agrees.
    pub fn save(&mut self, path: &Path, text: &str, force: bool) -> Result<()> {
        let asks = !force && path.is_file() && self.is_interactive();
        let agreed = force || (asks && self.confirm(msg!("ask-replace", file = path.display().to_string())));
        save(path, text, if agreed { Overwrite::Agreed } else { Overwrite::Never })
    }

    /// Shows screens one after the other in the same place; all of them in a row when nobody watches.
    pub fn animate(&self, frames: &[String]) {
        const PAUSE: Duration = Duration::from_millis(900);
        const LONGEST_SHOW: Duration = Duration::from_secs(40);
        let Some((last, earlier)) = frames.split_last().filter(|_| self.is_interactive()) else {
            return frames.iter().for_each(|frame| self.print(frame));
        };
        let pause = PAUSE.min(LONGEST_SHOW / frames.len() as u32);
        keyboard::ignoring_keys(|| {
            for frame in earlier {
                self.print(frame);
                if !self.host.limits.interrupt.is_raised() {
                    std::thread::sleep(pause);
                }
                // Straight to the terminal: the stream that strips colours would strip this too.
                if self.style().color {
                    let _ = write!(io::stdout(), "\x1b[{}A\x1b[J", frame.lines().count());
                }
            }
        });
        self.print(last);
        self.host.limits.interrupt.lower();
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.spinner.clear();
    }
}

fn width() -> usize {
    let terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    let asked = || std::env::var("COLUMNS").ok()?.parse().ok();
    terminal.or_else(asked).map_or(80, |width| width.clamp(20, MAX_WIDTH))
}

fn write(spinner: &Spinner, text: &str) {
    spinner.clear();
    if let Err(error) = writeln!(anstream::stdout(), "{text}") {
        // Whoever was reading has gone, as `head` does: there is nobody left to work for.
        std::process::exit(if error.kind() == io::ErrorKind::BrokenPipe { 0 } else { 2 });
    }
}

fn write_error(spinner: &Spinner, text: &str) {
    spinner.clear();
    let _ = writeln!(anstream::stderr(), "{text}");
}
