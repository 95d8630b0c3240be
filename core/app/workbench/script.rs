//! Running a script at the workbench, as `semoir run` would: with no variable and no game from the session.

use std::sync::{Arc, Mutex, PoisonError};

use crate::script::{Host, Interpreter};
use crate::source::Source;
use crate::text::Problem;

/// A script can print without end, and a page cannot show it all.
const MOST_BYTES: usize = 200_000;
const MOST_WARNINGS: usize = 10;

/// What a script did.
#[derive(Default)]
pub struct Run {
    pub printed: String,
    /// Whether it printed more than that.
    pub is_cut: bool,
    /// Its warnings, then what ended it early.
    pub(super) problems: Vec<Problem>,
    pub was_stopped: bool,
    /// Whether the text is still the one that was run, and so has the same lines.
    pub(super) is_current: bool,
}

impl Run {
    pub(super) fn of(script: &Source, arguments: &[String], host: &Host) -> Run {
        let run = Arc::new(Mutex::new(Run { is_current: true, ..Run::default() }));
        let (printing, warning) = (run.clone(), run.clone());
        let host = Host {
            print: Arc::new(move |text| printing.lock().unwrap_or_else(PoisonError::into_inner).print(text)),
            warn: Arc::new(move |problem| {
                let problems = &mut warning.lock().unwrap_or_else(PoisonError::into_inner).problems;
                problems.extend((problems.len() < MOST_WARNINGS).then(|| problem.clone()));
            }),
            ..host.clone()
        };
        let failure = Interpreter::default().run(script.clone(), arguments, &mut None, &host).err();
        let mut run = std::mem::take(&mut *run.lock().unwrap_or_else(PoisonError::into_inner));
        run.was_stopped = failure.is_some() && host.limits.interrupt.is_raised();
        run.problems.extend(failure.filter(|_| !run.was_stopped));
        run
    }

    fn print(&mut self, text: &str) {
        if !self.is_cut {
            let room = MOST_BYTES.saturating_sub(self.printed.len());
            self.printed.extend([&text[..text.floor_char_boundary(room)], "\n"]);
            self.is_cut = text.len() > room || room == 0;
        }
    }
}
