//! Finding `semoir.html`, of which a kit for the tablets is a copy.

use std::path::PathBuf;

const NAME: &str = "semoir.html";

/// Empty unless `SEMOIR_HTML` named the file when the program was built.
const BUILT_IN: &str = include_str!(concat!(env!("OUT_DIR"), "/semoir.html"));

/// The one that is built in; or else that of the current folder, of the program's, or of the folder above that one,
/// which is where `cargo html` leaves it.
pub fn find() -> Option<String> {
    if !BUILT_IN.is_empty() {
        return Some(BUILT_IN.to_owned());
    }
    let program = std::env::current_exe().unwrap_or_default();
    let near = program.ancestors().skip(1).take(2).map(|folder| folder.join(NAME));
    let mut files = [PathBuf::from(NAME)].into_iter().chain(near).filter(|path| path.is_file());
    files.find_map(|path| std::fs::read_to_string(path).ok())
}
