//! Turning a panic into an error, so that the session and its game outlive it.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::text::{Result, excerpt, msg};

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and reports a panic in it as an error. rayon carries the panic of a worker thread to its caller, so
/// that is caught too. The caller must not rely on what `work` was changing.
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CATCHING.get() || std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0") {
                usual(panic);
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    outcome.unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
        Err(msg!("internal-error", text = excerpt(text.unwrap_or_default())).into())
    })
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::catch_panic;

    #[test]
    fn a_panic_on_a_worker_thread_becomes_an_error() {
        let sum = |bad| {
            let checked = |n: u32| if n == bad { panic!("bad number {n}") } else { n };
            catch_panic(|| Ok((0..100).into_par_iter().map(checked).sum::<u32>()))
        };
        assert!(sum(70).unwrap_err().to_string().contains("bad number 70"));
        assert_eq!(sum(100), Ok(4950));
    }
}
