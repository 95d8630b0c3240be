//! Reading a text file, in whatever encoding it was saved.

use std::io;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::{Entry, Files};
use crate::text::{Location, Message, Result, msg};

/// The largest variant, lesson, script or record.
pub const MAX_BYTES: usize = 1 << 20;

/// How deep `extends` and `import` may go.
const MAX_CHAIN: usize = 16;

/// The text of a file, with `\n` line ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The file's name in messages.
    pub name: String,
    /// `None` for what is shipped or typed.
    pub path: Option<PathBuf>,
    pub text: String,
    /// The path with its links followed, by which two names for one file are recognised.
    real_path: Option<PathBuf>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Source {
        Source { name: name.to_owned(), path: None, text: text.to_owned(), real_path: None }
    }

    /// A text that is being edited, as if it were saved at `path`.
    pub fn typed(path: &Path, text: &str, files: &dyn Files) -> Source {
        let (name, text) = (path.display().to_string(), decode(text.as_bytes()));
        Source { name, path: Some(path.to_owned()), text, real_path: files.real_path(path) }
    }

    pub fn read(path: &Path, files: &dyn Files) -> Result<Source> {
        let name = path.display().to_string();
        let unreadable = |error| msg!("file-unreadable", file = &name, reason = io_reason(&error));
        // Opening a pipe or a device could wait for ever.
        if !matches!(files.entry(path).map_err(unreadable)?, Entry::File { .. }) {
            return Err(msg!("file-not-a-file", file = name).into());
        }
        let bytes = files.read(path, MAX_BYTES + 1).map_err(unreadable)?;
        let real_path = files.real_path(path);
        Ok(Source { path: Some(path.to_owned()), real_path, ..Source::of_bytes(&name, &bytes)? })
    }

    /// The content of a file that was read elsewhere.
    pub fn of_bytes(name: &str, bytes: &[u8]) -> Result<Source> {
        if bytes.len() > MAX_BYTES {
            return Err(msg!("file-too-large", file = name).into());
        }
        let text = decode(bytes);
        if text.contains('\0') || text.starts_with("{\\rtf") {
            return Err(msg!("file-not-text", file = name).into());
        }
        Ok(Source::new(name, &text))
    }

    /// The file's name without its folder and extension.
    pub fn stem(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether both were read from one file, by whatever paths.
    fn is_same_file(&self, other: &Source) -> bool {
        let real = |source: &Source| source.real_path.clone().or_else(|| source.path.clone());
        real(self) == real(other) && (self.path.is_some() || self.name == other.name)
    }

    /// Refuses to go on to this file from a `chain` of files, each of which names the next with `word`, if that
    /// would go round in a circle or too deep.
    pub fn check_follows(&self, chain: &[Source], word: &str) -> Result<()> {
        if chain.iter().any(|file| file.is_same_file(self)) {
            let names: Vec<&str> = chain.iter().chain([self]).map(|file| file.name.as_str()).collect();
            return Err(msg!("chain-cycle", chain = names.join(" → ")).into());
        }
        if chain.len() > MAX_CHAIN {
            return Err(msg!("chain-too-deep", word, limit = MAX_CHAIN).into());
        }
        Ok(())
    }

    pub fn location(&self, line: usize, column: usize) -> Location {
        Location::new(&self.name, &self.text, line, column)
    }
}

/// Text from UTF-8, UTF-16 or Windows-1252 bytes, with composed accents and plain line ends.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    // Old DOS editors end a file with Ctrl-Z; pasting brings stray byte-order marks and zero-width spaces.
    text.trim_end_matches('\u{1a}').nfc().filter(|c| !['\u{feff}', '\u{200b}'].contains(c)).collect()
}

/// `text` with the line ends and the byte-order mark of the file at `path`. Reading drops both, and without them every line
/// of a file from Windows would change.
pub fn as_saved_before(text: &str, path: &Path, files: &dyn Files) -> String {
    let bytes =
        if files.is_file(path) { files.read(path, MAX_BYTES).unwrap_or_default() } else { Vec::new() };
    let text = if bytes.contains(&b'\r') { text.replace('\n', "\r\n") } else { text.to_owned() };
    if Encoding::for_bom(&bytes).is_some() { format!("\u{feff}{text}") } else { text }
}

/// A byte-order mark, if there is one, overrides this guess.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mostly_zero =
        |parity| 4 * bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

pub fn io_reason(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => msg!("io-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        io::ErrorKind::StorageFull => msg!("io-full"),
        io::ErrorKind::IsADirectory => msg!("io-folder"),
        _ => Message::verbatim(error.to_string()),
    }
}
