//! What differs between a program of its own and WebAssembly in a browser, which has no clock, no randomness and no
//! second thread unless the page lends them.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use native::*;
