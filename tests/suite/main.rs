//! Tests that use the built program as its users do.

mod architecture;
mod broken_files;
mod command_line;
mod course;
mod docs;
mod frozen;
mod hooks;
mod lessons;
mod limits;
mod lines;
mod messages;
mod messy_files;
mod print;
mod prompt;
mod records;
mod screens;
mod scripts;
mod study;
mod support;
#[cfg(unix)]
mod terminal;
mod web;
mod world;
