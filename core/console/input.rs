//! Lines from a terminal, with editing, history and completion, or from a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Stdin};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{
    CompletionType, Config, Context, Editor, ExternalPrinter, Helper, Highlighter, Hinter, Validator,
};

use crate::autosave::state_folder;
use crate::commands::Device;
use crate::repl;
use crate::source::{MAX_BYTES, decode};
use crate::text::fold;

pub enum Typed {
    Line(String),
    /// Ctrl-C.
    Interrupted,
    /// Ctrl-D, or the end of a pipe.
    End,
}

#[derive(Default, Helper, Highlighter, Hinter, Validator)]
struct Completion {
    words: Option<repl::Completer>,
    files: FilenameCompleter,
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let Some(after) = &self.words else { return Ok((cursor, Vec::new())) };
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

pub struct Keyboard {
    is_interactive: bool,
    /// Made when the first line is wanted.
    editor: Option<Editor<Completion, FileHistory>>,
    /// The lines of a paste that have not been answered yet.
    pasted: VecDeque<String>,
    pipe: BufReader<Stdin>,
}

impl Keyboard {
    pub fn new(is_interactive: bool) -> Keyboard {
        const PIPE_BYTES: usize = 64 << 10;
        let pipe = BufReader::with_capacity(PIPE_BYTES, io::stdin());
        Keyboard { is_interactive, editor: None, pasted: VecDeque::new(), pipe }
    }

    /// Waits for a line. The invitation shows only on a terminal. A line that can be completed is kept in the history.
    pub fn read(&mut self, invitation: &str, words: Option<repl::Completer>) -> Typed {
        if let Some(line) = self.pasted.pop_front() {
            return Typed::Line(line);
        }
        if self.is_interactive && self.editor.is_none() {
            self.editor = editor();
        }
        let Some(editor) = &mut self.editor else { return read_piped(&mut self.pipe) };
        let is_worth_keeping = words.is_some();
        editor.set_helper(Some(Completion { words, files: FilenameCompleter::new() }));
        loop {
            return match editor.readline(invitation) {
                Ok(text) => {
                    // A history that cannot be written, as in a read-only home, is not worth a word.
                    if is_worth_keeping && editor.add_history_entry(&text).unwrap_or(false) {
                        let _ = history_file().map(|file| editor.append_history(&file));
                    }
                    self.pasted = decode(text.as_bytes()).lines().map(str::to_owned).collect();
                    Typed::Line(self.pasted.pop_front().unwrap_or_default())
                }
                Err(ReadlineError::Interrupted) => Typed::Interrupted,
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => continue,
                Err(_) => Typed::End,
            };
        }
    }

    /// What shows text above the line being typed, from any thread. `None` when nobody is typing.
    pub fn interjector(&mut self) -> Option<Interjector> {
        if self.is_interactive && self.editor.is_none() {
            self.editor = editor();
        }
        Some(Interjector(Mutex::new(Box::new(self.editor.as_mut()?.create_external_printer().ok()?))))
    }

    /// The start of the next line, if it has come already. This never waits.
    pub fn peek(&self) -> Option<String> {
        const ENOUGH: usize = 200;
        let waiting = self.pipe.buffer().split(|&byte| byte == b'\n').next().filter(|line| !line.is_empty());
        self.pasted.front().cloned().or_else(|| waiting.map(|line| decode(&line[..line.len().min(ENOUGH)])))
    }
}

pub struct Interjector(Mutex<Box<dyn ExternalPrinter + Send>>);

impl Device for Interjector {
    fn print(&self, text: &str) {
        // A terminal that has gone has nobody to tell.
        let _ = self.0.lock().map(|mut printer| printer.print(format!("{text}\n")));
    }

    fn print_aside(&self, text: &str) {
        self.print(text);
    }

    fn open(&self, _: &Path) -> bool {
        false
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
    Some(state_folder()?.join("history"))
}

/// A line longer than a file may be is cut there, and the rest of it dropped.
fn read_piped(stdin: &mut impl BufRead) -> Typed {
    let mut bytes = Vec::new();
    if stdin.by_ref().take(MAX_BYTES as u64 + 2).read_until(b'\n', &mut bytes).unwrap_or(0) == 0 {
        return Typed::End;
    }
    if bytes.len() > MAX_BYTES && !bytes.ends_with(b"\n") {
        let _ = stdin.skip_until(b'\n');
    }
    Typed::Line(decode(&bytes).trim_end_matches('\n').to_owned())
}
