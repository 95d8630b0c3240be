//! The commands that write or watch files, at the prompt and on the command line.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Dialogue;
use super::questions::Then;
use crate::app::{Document, FileRequest, Output, Request, files_under};
use crate::commands::{Options, Screen};
use crate::play::Match;
use crate::source::{Entry, FileKind, Overwrite};
use crate::text::{Result, msg};

/// `-` stands for standard output.
pub(super) fn is_shown(path: &Path) -> bool {
    path == Path::new("-")
}

impl Dialogue<'_> {
    /// Settles whether a file may be written, before the work that fills it. One that exists is replaced only with
    /// `force`, or if somebody who is there agrees.
    pub(super) fn before_writing(
        &mut self,
        path: Option<PathBuf>,
        force: bool,
        then: impl Then<Overwrite>,
    ) -> Result<()> {
        let existing = path.filter(|path| !is_shown(path) && self.screen.host.access.files().is_file(path));
        match existing.map(|path| path.display().to_string()) {
            _ if force => then(self, Overwrite::Agreed),
            None => then(self, Overwrite::Never),
            Some(file) if !self.screen.is_interactive => Err(msg!("file-exists", file).into()),
            Some(file) => self.confirm(msg!("ask-replace", file = &file), |this, agreed| {
                if agreed { then(this, Overwrite::Agreed) } else { Err(msg!("file-exists", file).into()) }
            }),
        }
    }

    pub(super) fn write(
        &mut self,
        document: Document,
        path: Option<PathBuf>,
        force: bool,
        then: impl Then<()>,
    ) -> Result<()> {
        self.before_writing(path.clone(), force, move |this, overwrite| {
            this.send(FileRequest { document, path, overwrite })?;
            then(this, ())
        })
    }

    fn write_as(&mut self, document: Document, kind: FileKind, name: &str, force: bool) -> Result<()> {
        self.write(document, Some(kind.file_named(name)?), force, |_, ()| Ok(()))
    }

    /// `save FILE` or `save variant NAME`.
    pub(super) fn save(&mut self, words: &[String], force: bool) -> Result<()> {
        self.game()?;
        match words {
            [kind, name @ ..] if FileKind::read(kind) == Ok(FileKind::Variant) => {
                self.save_variant(&name.join(" "), force)
            }
            _ => self.write_as(Document::Record, FileKind::Record, &words.join(" "), force),
        }
    }

    pub(super) fn save_variant(&mut self, name: &str, force: bool) -> Result<()> {
        self.write_as(Document::Variant, FileKind::Variant, name, force)
    }

    /// `new KIND NAME`.
    pub fn new_file(&mut self, kind: &str, name: &str, force: bool) -> Result<()> {
        let kind = FileKind::read(kind)?;
        self.write_as(Document::Starter(kind), kind, name, force)
    }

    /// Writes exercises to the file of `--output`, or else shows their text.
    pub fn write_exercises(&mut self, game: Match, options: &Options) -> Result<()> {
        self.write(
            Document::Exercises(options.exercises(game)?),
            options.output.clone(),
            options.force,
            |_, ()| Ok(()),
        )
    }

    /// Checks once or, with `--watch`, each time that a file is saved, until Ctrl-C.
    pub fn check(&mut self, paths: &[String], options: &Options) -> Result<()> {
        const POLL: Duration = Duration::from_millis(200);
        // A file that no longer parses does not say what it extends, so those of earlier rounds stay watched.
        let mut read = std::collections::BTreeSet::new();
        loop {
            let outcome = self.send_with(Request::Check(paths.to_vec()), |screen, output| {
                if let Output::Checked(checked) = output {
                    read.extend(checked.files.iter().cloned());
                }
                if options.json { screen.show_json(output) } else { screen.show(output) }
            });
            if !options.watch {
                return outcome;
            }
            outcome.unwrap_or_else(|problem| self.screen.report(&problem));
            let seen = stamps(paths, &read, self.screen);
            self.screen.say(msg!("check-watching"));
            while stamps(paths, &read, self.screen) == seen {
                if self.screen.host.limits.interrupt.is_raised() {
                    return Ok(());
                }
                crate::platform::sleep(POLL);
            }
            // An editor may still be writing.
            crate::platform::sleep(POLL);
        }
    }
}

/// When each watched file was saved, and its size. `read` are those that the checked ones led to.
fn stamps<'a>(
    paths: &[String],
    read: impl IntoIterator<Item = &'a PathBuf>,
    screen: &Screen,
) -> Vec<(Option<Entry>, PathBuf)> {
    let files = screen.host.access.files();
    let watched =
        paths.iter().flat_map(|path| files_under(Path::new(path), files)).chain(read.into_iter().cloned());
    watched.map(|path| (files.entry(&path).ok(), path)).collect()
}
