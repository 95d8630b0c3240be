//! Words: the two languages, messages as data, and the forgiving comparison of what people type.

mod bilingual;
mod catalog;
mod language;
mod message;
mod numbers;
mod problem;
mod spelling;
pub mod vocabulary;

pub use bilingual::Text;
pub use catalog::ids_with_prefix;
pub use language::Lang;
pub(crate) use message::msg;
pub use message::{Arg, Message};
pub use numbers::integers;
pub use problem::{Location, Problem, Result, Severity};
pub use spelling::{choose_by_name, closest, excerpt, fold, is_called, printable, spellings};
