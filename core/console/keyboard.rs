//! Ignoring the keyboard while the screen is redrawn in place.

#[cfg(unix)]
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

/// Runs `work`. Keys pressed meanwhile are not shown, which would move the cursor, nor kept for the next prompt.
/// Ctrl-C still works.
#[cfg(unix)]
pub fn ignoring_keys(work: impl FnOnce()) {
    let keyboard = std::io::stdin();
    let Ok(usual) = tcgetattr(&keyboard) else { return work() };
    let mut silent = usual.clone();
    silent.local_modes.remove(LocalModes::ECHO | LocalModes::ECHONL);
    // A terminal that refuses is only less tidy.
    let _ = tcsetattr(&keyboard, OptionalActions::Now, &silent);
    work();
    let _ = tcsetattr(&keyboard, OptionalActions::Flush, &usual);
}

/// The Windows console shows keys only when a line is being read.
#[cfg(not(unix))]
pub fn ignoring_keys(work: impl FnOnce()) {
    work();
}
