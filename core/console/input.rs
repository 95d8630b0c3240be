//! Lines from a terminal, with editing, history and completion, or from a pipe.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor, Helper, Highlighter, Hinter, Validator};

use crate::source::{MAX_BYTES, decode};
use crate::text::fold;

pub enum Line {
    Text(String),
    /// Ctrl-C.
    Interrupted,
    /// Ctrl-D, or the end of a pipe.
    End,
}

/// What Tab offers.
#[derive(Default)]
pub struct Vocabulary {
    pub after: Option<Box<Followers>>,
}

/// Given what comes before the word being typed: the words that can follow, and whether a file can.
type Followers = dyn Fn(&str) -> (Vec<String>, bool);

#[derive(Default, Helper, Highlighter, Hinter, Validator)]
struct Completion {
    vocabulary: Vocabulary,
    files: FilenameCompleter,
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let Some(after) = &self.vocabulary.after else { return Ok((cursor, Vec::new())) };
        let is_in_word = |c: char| c.is_alphanumeric() || "_-".contains(c);
        let before = line[..cursor].trim_end_matches(is_in_word);
        let (mut words, takes_file) = after(before);
        let typed = fold(&line[before.len()..cursor]);
        words.retain(|word| fold(word).starts_with(&typed));
        if words.is_empty() && takes_file {
            let (start, files) = self.files.complete_path(line, cursor)?;
            return Ok((start, files.into_iter().map(|file| file.replacement).collect()));
        }
        words.sort();
        words.dedup();
        Ok((before.len(), words))
    }
}

#[derive(Default)]
pub struct Input {
    /// Made when the first line is wanted.
    editor: Option<Editor<Completion, FileHistory>>,
}

impl Input {
    pub fn read(&mut self, prompt: &str, vocabulary: Vocabulary, is_interactive: bool) -> Line {
        if is_interactive && self.editor.is_none() {
            self.editor = editor();
        }
        let Some(editor) = &mut self.editor else { return read_piped() };
        let is_worth_keeping = vocabulary.after.is_some();
        editor.set_helper(Some(Completion { vocabulary, files: FilenameCompleter::new() }));
        loop {
            return match editor.readline(prompt) {
                Ok(line) => {
                    // A history that cannot be written, as in a read-only home, is not worth a word.
                    if is_worth_keeping && editor.add_history_entry(&line).unwrap_or(false) {
                        let _ = history_file().map(|file| editor.append_history(&file));
                    }
                    Line::Text(decode(line.as_bytes()))
                }
                Err(ReadlineError::Interrupted) => Line::Interrupted,
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => continue,
                Err(_) => Line::End,
            };
        }
    }
}

fn editor() -> Option<Editor<Completion, FileHistory>> {
    let config = Config::builder().completion_type(CompletionType::List).max_history_size(1000).ok()?.build();
    let mut editor = Editor::with_config(config).ok()?;
    if let Some(file) = history_file() {
        let _ = file.parent().map(std::fs::create_dir_all);
        let _ = editor.load_history(&file);
    }
    Some(editor)
}

fn history_file() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("semoir").join("history"))
}

/// A line longer than a file may be is cut there, and the rest of it dropped.
fn read_piped() -> Line {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    if stdin.by_ref().take(MAX_BYTES as u64 + 2).read_until(b'\n', &mut bytes).unwrap_or(0) == 0 {
        return Line::End;
    }
    if bytes.len() > MAX_BYTES && !bytes.ends_with(b"\n") {
        let _ = stdin.skip_until(b'\n');
    }
    Line::Text(decode(&bytes).trim_end_matches('\n').to_owned())
}
