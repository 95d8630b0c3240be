//! An educational rules explorer for Kalah, Awalé, Congklak, Songo, Kulami and Samouraï.
//!
//! semoir is first a program. As a library it plays any of its variants, and explains them in French or English:
//!
//! ```
//! use semoir::{Game, Lang};
//!
//! let mut game = Game::open("songo")?;
//! game.play("A g")?;
//! assert_eq!(game.state()?.turn, Some("south"));
//! assert_eq!(game.refusal("G")?, Some("last_pit_min"));
//! assert!(game.explain("G", Lang::En)?.contains("needs 8"));
//!
//! game.set("last_pit_min", "1")?;
//! assert_eq!(game.refusal("G")?, None);
//! # Ok::<(), semoir::Problem>(())
//! ```

#![warn(missing_docs)]
// What only the terminal and the server use is left to the linker to drop.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
#[cfg(not(target_family = "wasm"))]
mod autosave;
mod class;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod commands;
#[cfg(not(target_family = "wasm"))]
mod console;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod games;
mod lesson;
mod library;
mod platform;
mod play;
mod print;
mod record;
mod repl;
mod sandbox;
mod script;
mod search;
#[cfg(not(target_family = "wasm"))]
mod server;
mod source;
mod stage;
#[cfg(any(test, target_family = "wasm"))]
mod tablet;
mod text;
mod variant;
mod view;
mod web;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use library::Game;
pub use play::State;
pub use text::{Lang, Problem};
