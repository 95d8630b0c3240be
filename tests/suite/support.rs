//! A scratch folder in which to run the program.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files under a folder of the project that have this extension, in order.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = walkdir::WalkDir::new(root().join(folder))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let found: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!found.is_empty(), "no .{extension} file in {folder}");
    found
}

pub fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Desk {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program, in English, with a home of its own.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_semoir"));
        command.current_dir(self.0.path()).env("SEMOIR_LANG", "en").env("HOME", self.0.path());
        for variable in ["COLUMNS", "CLICOLOR_FORCE", "NO_COLOR", "XDG_STATE_HOME"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs a command line, split as a shell would, with `input` piped in.
    pub fn pipe(&self, line: &str, input: &str) -> Run {
        finish(self.command().args(shlex::split(line).unwrap()), input)
    }

    pub fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    /// Types lines at the prompt.
    pub fn prompt(&self, input: &str) -> Run {
        self.pipe("--seed 1", input).exits(0)
    }
}

pub fn finish(command: &mut Command, input: &str) -> Run {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    let typist = std::thread::spawn(move || drop(stdin.write_all(input.as_bytes())));
    let output = child.wait_with_output().unwrap();
    typist.join().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Run { status: output.status.code().expect("killed by a signal"), out, err }
}

/// Runs a command line that needs no file.
pub fn run(line: &str) -> Run {
    Desk::new().run(line)
}

/// Text on one line, with plain spaces, so that a phrase is found wherever it was wrapped.
pub fn flat(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Run {
        assert_eq!(self.status, status, "\n{}{}", self.out, self.err);
        self
    }

    /// Standard output holds these phrases, in this order.
    #[track_caller]
    pub fn says(self, phrases: &[&str]) -> Run {
        holds(&self.out, phrases);
        self
    }

    /// Standard error holds these phrases, in this order.
    #[track_caller]
    pub fn complains(self, phrases: &[&str]) -> Run {
        holds(&self.err, phrases);
        self
    }

    #[track_caller]
    pub fn quietly(self) -> Run {
        assert_eq!(self.err, "");
        self
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}")))
            .collect()
    }

    /// The last object of a run that went well.
    #[track_caller]
    pub fn json(self) -> Value {
        self.exits(0).objects().pop().unwrap()
    }
}

#[track_caller]
fn holds(text: &str, phrases: &[&str]) {
    let whole = flat(text);
    let mut rest = whole.as_str();
    for phrase in phrases {
        let Some((_, after)) = rest.split_once(&flat(phrase)) else {
            panic!("`{phrase}` is missing from:\n{text}")
        };
        rest = after;
    }
}
