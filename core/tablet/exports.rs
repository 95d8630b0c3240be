//! The functions that the page calls. Text goes both ways as UTF-8, through one buffer.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use super::Tablet;
use crate::search::{Interrupt, Limits, Progress};
use crate::web::Call;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The share of the work that is done; NaN if that is not known.
    safe fn progress(done: f64);
}

static INTERRUPT: LazyLock<Interrupt> = LazyLock::new(Interrupt::default);

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static TABLET: RefCell<Tablet> = RefCell::new(Tablet::new(Limits {
        interrupt: INTERRUPT.clone(),
        on_progress: Some(Arc::new(|done: Progress| progress(done.share().unwrap_or(f64::NAN)))),
        ..Limits::default()
    }));
}

/// Gives the buffer that length, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the order in the buffer by its answer, and returns that answer's length.
#[unsafe(no_mangle)]
extern "C" fn obey() -> usize {
    let answer = TABLET.with_borrow_mut(|tablet| tablet.obey(&BUFFER.take())).to_string();
    let length = answer.len();
    BUFFER.set(answer.into_bytes());
    length
}

/// Stops the work in hand. It is called in the middle of that work, from the `listen` that the page lends.
#[unsafe(no_mangle)]
extern "C" fn stop() {
    INTERRUPT.raise();
}

/// Whether the call in the buffer cuts short one that gives way. Since the Worker is then busy, the page asks this and
/// the next of an instance of its own.
#[unsafe(no_mangle)]
extern "C" fn is_urgent() -> bool {
    buffered_call().is_some_and(|call| call.is_urgent())
}

#[unsafe(no_mangle)]
extern "C" fn is_interruptible() -> bool {
    buffered_call().is_some_and(|call| call.is_interruptible())
}

fn buffered_call() -> Option<Call> {
    serde_json::from_slice(&BUFFER.take()).ok()
}
