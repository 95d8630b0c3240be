//! The terminal: the only module that writes to it or reads from it.

mod input;
mod keyboard;
mod progress;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use input::{Keyboard, Typed};
use progress::Spinner;

use crate::commands::{Device, Screen};
use crate::games::{Chance, Seed};
use crate::search::{Interrupt, Limits};
use crate::source::Access;
use crate::text::{Lang, msg};
use crate::view::Style;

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

pub struct Terminal {
    spinner: Spinner,
}

impl Terminal {
    /// The terminal, and a screen that writes to it.
    pub fn open(settings: Settings) -> (Arc<Terminal>, Screen) {
        let color = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let style = Style { lang: settings.lang, ascii: settings.ascii, color, width: width() };
        let terminal = Arc::new(Terminal { spinner: Spinner::new(style) });
        let (announcing, reporting) = (terminal.clone(), terminal.clone());
        let announce =
            move |Seed(seed)| announcing.print_aside(&announcing.spinner.style().say(msg!("seed", seed)));
        let chance = settings.seed.map_or_else(|| Chance::unforeseen(announce), Chance::new);
        let mut limits = Limits::default();
        limits.memory = settings.memory.unwrap_or(limits.memory);
        if io::stderr().is_terminal() {
            limits.on_progress = Some(Arc::new(move |progress| reporting.spinner.show(progress)));
        }
        let mut screen =
            Screen::new(terminal.clone(), style, chance, Access::default(), limits, settings.timeout);
        screen.is_interactive = is_interactive();
        (terminal, screen)
    }

    /// Makes room for the user to type, or for the shell.
    pub fn clear_progress(&self) {
        self.spinner.clear();
    }

    /// A line has been read, and new work begins: the window may have been resized meanwhile.
    pub fn begin_work(&self, screen: &mut Screen) {
        screen.host.limits.interrupt.lower();
        screen.set_style(Style { width: width(), ..*screen.style() });
        self.spinner.restart(*screen.style());
    }
}

/// From now on, Ctrl-C stops the work in hand rather than the program. Only if that has not stopped after a while
/// does another Ctrl-C end the program: children press it twice.
pub fn catch_interrupts(interrupt: Interrupt) {
    const PATIENCE: Duration = Duration::from_secs(2);
    let mut raised_at = Instant::now();
    // Without the handler, Ctrl-C keeps its usual meaning.
    let _ = ctrlc::set_handler(move || {
        if !interrupt.is_raised() {
            raised_at = Instant::now();
            interrupt.raise();
        } else if raised_at.elapsed() > PATIENCE {
            std::process::exit(130);
        }
    });
}

impl Device for Terminal {
    fn print(&self, text: &str) {
        self.spinner.clear();
        if let Err(error) = writeln!(anstream::stdout(), "{text}") {
            // Whoever was reading has gone, as `head` does: there is nobody left to work for.
            std::process::exit(if error.kind() == io::ErrorKind::BrokenPipe { 0 } else { 2 });
        }
    }

    fn print_aside(&self, text: &str) {
        self.spinner.clear();
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    fn animate(&self, frames: &[String], style: &Style, interrupt: &Interrupt) {
        const PAUSE: Duration = Duration::from_millis(900);
        const LONGEST_SHOW: Duration = Duration::from_secs(40);
        let Some((last, earlier)) = frames.split_last().filter(|_| is_interactive()) else {
            return frames.iter().for_each(|frame| self.print(frame));
        };
        let pause = PAUSE.min(LONGEST_SHOW / frames.len() as u32);
        keyboard::ignoring_keys(|| {
            for frame in earlier {
                self.print(frame);
                if !interrupt.is_raised() {
                    std::thread::sleep(pause);
                }
                // Straight to the terminal: the stream that strips colours would strip this too.
                if style.color {
                    let _ = write!(io::stdout(), "\x1b[{}A\x1b[J", frame.lines().count());
                }
            }
        });
        self.print(last);
        interrupt.lower();
    }

    fn open(&self, path: &Path) -> bool {
        open_file(path)
    }
}

/// Opens a file as a double click would. False if that fails.
pub fn open_file(path: &Path) -> bool {
    std::path::absolute(path).and_then(open::that_detached).is_ok()
}

fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn width() -> usize {
    let terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    let asked = || std::env::var("COLUMNS").ok()?.parse().ok();
    terminal.or_else(asked).map_or(80, |width| width.clamp(20, MAX_WIDTH))
}
