//! Questions to an engine, for any [`Game`](crate::games::Game). Nothing here knows of files or languages.

mod perft;
mod watch;

pub use perft::{Perft, perft};
pub use watch::{Interrupt, Progress, Stop, Watch};
