//! Running a script at the workbench, as `semoir run` would: with no variable and no game from the session.

use std::sync::{Arc, Mutex, PoisonError};

use crate::script::{Host, Interpreter};
use crate::source::Source;
use crate::text::{Problem, msg};
use crate::view::report::Report;

/// A script can print without end, and it cannot all be kept.
const MOST_BYTES: usize = 4 << 20;
const MOST_WARNINGS: usize = 10;

/// What a script did.
pub struct Run {
    /// What it printed, with its tables and charts as such.
    pub report: Report,
    /// The same as plain text.
    pub printed: String,
    /// Its warnings, then what ended it early.
    pub(super) problems: Vec<Problem>,
    pub was_stopped: bool,
    /// Whether the text is still the one that was run, and so has the same lines.
    pub(super) is_current: bool,
}

/// What reaches the host while the script runs.
#[derive(Default)]
struct Heard {
    printed: String,
    is_cut: bool,
    warnings: Vec<Problem>,
}

impl Heard {
    fn print(&mut self, text: &str) {
        self.is_cut |= self.printed.len() + text.len() > MOST_BYTES;
        if !self.is_cut {
            self.printed.extend([text, "\n"]);
        }
    }
}

impl Run {
    pub(super) fn of(script: &Source, arguments: &[String], host: &Host) -> Run {
        let heard = Arc::new(Mutex::new(Heard::default()));
        let (printing, warning) = (heard.clone(), heard.clone());
        let host = Host {
            print: Arc::new(move |text| printing.lock().unwrap_or_else(PoisonError::into_inner).print(text)),
            warn: Arc::new(move |problem| {
                let warnings = &mut warning.lock().unwrap_or_else(PoisonError::into_inner).warnings;
                warnings.extend((warnings.len() < MOST_WARNINGS).then(|| problem.clone()));
            }),
            ..host.clone()
        };
        let (report, outcome) = Interpreter::default().report(script.clone(), arguments, &mut None, &host);
        let Heard { mut printed, is_cut, warnings: mut problems } =
            std::mem::take(&mut *heard.lock().unwrap_or_else(PoisonError::into_inner));
        printed.extend(is_cut.then(|| host.style.words(msg!("web-too-much"))));
        let was_stopped = outcome.is_err() && host.limits.interrupt.is_raised();
        problems.extend(outcome.err().filter(|_| !was_stopped));
        Run { report, printed, problems, was_stopped, is_current: true }
    }
}
