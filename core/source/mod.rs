//! Users' files: finding, decoding and parsing them within limits, and saving without loss.
//!
//! Whatever editors and typists do to a file is undone here, once, for every format.

mod access;
mod code;
mod edit;
mod emit;
mod file;
mod file_kind;
mod files;
mod folder;
mod french;
mod memory;
mod node;
mod patch;
mod save;
mod tidy;
mod yaml;

pub use access::Access;
pub use code::tidy_code;
pub use edit::Edit;
pub use emit::to_yaml;
pub use file::{MAX_BYTES, Source, as_saved_before, decode, io_reason};
pub use file_kind::FileKind;
pub use files::{Entry, Files};
pub use folder::Folder;
#[cfg(any(test, target_family = "wasm"))]
pub use memory::Changes;
pub use memory::Memory;
pub use node::{Fields, Node, check_format};
pub use patch::{Entries, patch, reworded};
pub use save::{Overwrite, save};
pub use yaml::Document;
