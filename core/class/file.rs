//! The class's file, in the leader's folder: JSON with a format number, and one record on each line.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Class, Id};
use crate::source::{Entry, Files, Overwrite, decode, io_reason};
use crate::text::{Problem, Result, Severity, msg};

const STEM: &str = "semoir-classe";
pub const NAME: &str = "semoir-classe.json";

const FORMAT: u32 = 1;

/// Eight times what 300 children fill in a season.
const MOST_BYTES: usize = 64 << 20;

/// The one format number that this release reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u32")]
pub(super) struct Format;

impl TryFrom<u32> for Format {
    type Error = u32;

    fn try_from(number: u32) -> Result<Format, u32> {
        if number == FORMAT { Ok(Format) } else { Err(number) }
    }
}

/// The class as its file has it. The file is read at each use, since another copy of semoir may have changed it, and
/// parsed only if it differs.
#[derive(Default)]
pub struct ClassFile {
    class: Class,
    /// What `class` was read from or written as; `None` while there is no file.
    bytes: Option<Vec<u8>>,
}

impl ClassFile {
    /// A damaged file is set aside, with a warning, and the class starts afresh. One that cannot be read, or that a
    /// later release wrote, is an error, and is left as it is.
    pub fn read(&mut self, files: &dyn Files, warn: &dyn Fn(&Problem)) -> Result<&Class> {
        let unreadable = |error| msg!("file-unreadable", file = NAME, reason = io_reason(&error));
        let bytes = match files.entry(Path::new(NAME)) {
            Ok(Entry::File { .. }) => Some(files.read(Path::new(NAME), MOST_BYTES + 1).map_err(unreadable)?),
            Ok(_) => return Err(msg!("file-not-a-file", file = NAME).into()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(unreadable(error).into()),
        };
        if bytes != self.bytes {
            let class = bytes.as_deref().map(parse).transpose()?;
            if let Some(None) = class {
                let aside = set_aside(files)?.display().to_string();
                warn(&Problem::new(Severity::Warning, msg!("class-damaged", file = aside)));
            }
            *self = class.flatten().map(|class| ClassFile { class, bytes }).unwrap_or_default();
        }
        Ok(&self.class)
    }

    /// Makes a change and writes it. If either fails, the class stays as it was.
    pub fn change<T>(
        &mut self,
        files: &dyn Files,
        warn: &dyn Fn(&Problem),
        change: impl FnOnce(&mut Class) -> Result<T>,
    ) -> Result<T> {
        self.read(files, warn)?;
        // Unless it is put back, the next use reads the file again.
        let mut class = std::mem::take(self).class;
        let done = change(&mut class)?;
        let text = write(&class);
        if text.len() > MOST_BYTES {
            return Err(msg!("class-file-full", file = NAME).into());
        }
        files.write(Path::new(NAME), &text, Overwrite::Agreed)?;
        *self = ClassFile { class, bytes: Some(text.into_bytes()) };
        Ok(done)
    }
}

impl Class {
    /// A copy of the class from another device, which came in the file `name`.
    pub fn of_text(name: &str, text: &str) -> Result<Class> {
        let class = parse(text.as_bytes()).map_err(|_| msg!("parcel-too-new", file = name))?;
        class.ok_or_else(|| msg!("parcel-unknown", file = name).into())
    }

    pub fn text(&self) -> String {
        write(self)
    }
}

/// `None` if it is damaged.
pub(super) fn parse(bytes: &[u8]) -> Result<Option<Class>> {
    #[derive(Deserialize)]
    struct Head {
        format: u32,
    }
    if bytes.len() > MOST_BYTES {
        return Ok(None);
    }
    // The plain case is tried first, because decoding also normalises, which is slow.
    let class = serde_json::from_slice::<Class>(bytes).or_else(|_| serde_json::from_str(&decode(bytes)));
    match class {
        Ok(class) => Ok(class.tournaments.values().all(|tournament| tournament.is_sound()).then_some(class)),
        Err(_) if serde_json::from_str::<Head>(&decode(bytes)).is_ok_and(|head| head.format > FORMAT) => {
            Err(msg!("class-too-new", file = NAME).into())
        }
        Err(_) => Ok(None),
    }
}

pub(super) fn write(class: &Class) -> String {
    fn json(text: &mut Vec<u8>, value: &impl Serialize) {
        serde_json::to_writer(text, value).expect("every key in a class is a string");
    }
    fn lines(text: &mut Vec<u8>, name: &str, records: &BTreeMap<Id, impl Serialize>) {
        text.extend(format!(",\n\"{name}\": {{").bytes());
        for (index, (id, record)) in records.iter().enumerate() {
            text.extend(if index == 0 { &b"\n"[..] } else { b",\n" });
            json(text, id);
            text.extend(b": ");
            json(text, record);
        }
        text.extend(b"\n}");
    }
    let Class { _format, clock, children, runs, games, tournaments, removed } = class;
    let mut text = format!("{{\n\"format\": {FORMAT},\n\"clock\": {}", clock.0).into_bytes();
    lines(&mut text, "children", children);
    lines(&mut text, "runs", runs);
    lines(&mut text, "games", games);
    lines(&mut text, "tournaments", tournaments);
    text.extend(b",\n\"removed\": ");
    json(&mut text, removed);
    text.extend(b"\n}\n");
    String::from_utf8(text).expect("JSON is UTF-8")
}

fn set_aside(files: &dyn Files) -> Result<PathBuf> {
    let names = (1..=u16::MAX).map(|number| PathBuf::from(format!("{STEM}.{number}.bak")));
    let free = names.into_iter().find(|name| files.entry(name).is_err());
    let moved = free.ok_or_else(|| ErrorKind::AlreadyExists.into()).and_then(|name| {
        files.rename(Path::new(NAME), &name)?;
        Ok(name)
    });
    moved.map_err(|error| msg!("class-damaged-stuck", file = NAME, reason = io_reason(&error)).into())
}

/// The damaged files that the folder still holds.
pub fn set_aside_files(files: &dyn Files) -> Vec<String> {
    let names = files.list(Path::new("")).into_iter().map(|name| name.display().to_string());
    names.filter(|name| name.starts_with(STEM) && name.ends_with(".bak")).collect()
}
