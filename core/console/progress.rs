//! A line on standard error that shows how far long work has come.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::search::Progress;
use crate::text::msg;
use crate::view::Style;

/// Shorter work shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);
const PERIOD: Duration = Duration::from_millis(100);

pub struct Spinner(Mutex<State>);

struct State {
    style: Style,
    due: Instant,
    bar: Option<ProgressBar>,
}

impl Spinner {
    pub fn new(style: Style) -> Spinner {
        Spinner(Mutex::new(State { style, due: Instant::now() + PATIENCE, bar: None }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The style in force, for what is written from other threads.
    pub fn style(&self) -> Style {
        self.state().style
    }

    /// New work begins now.
    pub fn restart(&self, style: Style) {
        let mut state = self.state();
        (state.style, state.due) = (style, Instant::now() + PATIENCE);
    }

    pub fn show(&self, progress: Progress) {
        let Ok(mut state) = self.0.try_lock() else { return };
        if Instant::now() < state.due {
            return;
        }
        state.due = Instant::now() + PERIOD;
        let words = state.style.words(match progress {
            Progress::Games { done, total } => msg!("progress-games", done, total),
            Progress::Moves { done, total } => msg!("progress-moves", done, total),
            Progress::Combinations { done, total } => msg!("progress-combinations", done, total),
            Progress::Positions(count) => {
                msg!("progress-positions", count)
            }
        });
        let look = || {
            ProgressStyle::with_template("{spinner} {wide_msg}")
                .unwrap_or_else(|_| ProgressStyle::default_spinner())
        };
        let bar = state
            .bar
            .get_or_insert_with(|| ProgressBar::new_spinner().with_style(look().tick_chars("-\\|/ ")));
        bar.set_message(words);
        bar.tick();
    }

    pub fn clear(&self) {
        if let Some(bar) = self.state().bar.take() {
            bar.finish_and_clear();
        }
    }
}
