//! Text in and text out, for the prompt and the command line: the commands' names, their options and their help,
//! and how the application's outputs read. The terminal itself is behind [`Device`].

mod command;
mod help;
mod list;
mod options;
mod printout;
mod screen;
mod show;

pub use command::Command;
pub use help::{Venue, help};
pub use list::list;
pub use options::Options;
pub use screen::{Device, Screen};
pub use show::board_text;
