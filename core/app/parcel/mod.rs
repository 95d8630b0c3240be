//! What goes between the leader's folder and a tablet: a kit on the way out, and the children's work on the way back.
//!
//! Both are a [`Parcel`] of ordinary files. Receiving one never destroys a file, and receiving it again does nothing.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saving::numbered_names;
use super::{App, Host, Work};
use crate::class::{self, Class, Id, Merged};
use crate::lesson::Lesson;
use crate::source::{Access, FileKind, Files, MAX_BYTES, Memory, Overwrite, Source, decode};
use crate::text::{Message, Result, excerpt, msg};
use crate::variant::Variant;

const FORMAT: u32 = 1;

/// The hidden file of the [`Kits`].
const KITS: &str = ".semoir-kits.json";

#[derive(Serialize, Deserialize)]
struct Parcel {
    /// The number of its format.
    semoir_parcel: u32,
    /// A kit has one. Its files take their names, whereas those that come back give way to the leader's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kit: Option<Id>,
    /// Texts by their names. The class is one of them.
    #[serde(default)]
    files: BTreeMap<String, String>,
}

/// What a folder remembers of kits.
#[derive(Default, Serialize, Deserialize)]
struct Kits {
    /// Those that were made or unpacked here.
    known: BTreeSet<Id>,
    /// The files as the last kit brought them. Until one is changed, it is not sent back, and the next kit may replace it.
    brought: BTreeMap<String, String>,
}

impl Kits {
    /// If that file is lost, the worst is a second copy of some variant.
    fn read(files: &dyn Files) -> Kits {
        let bytes = files.is_file(Path::new(KITS)).then(|| files.read(Path::new(KITS), 64 * MAX_BYTES).ok());
        bytes.flatten().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    fn write(&self, files: &dyn Files) -> Result<()> {
        files.write(Path::new(KITS), &serde_json::to_string(self).unwrap_or_default(), Overwrite::Agreed)
    }
}

/// A parcel's text, and what to say of it.
pub struct ParcelFile {
    pub text: String,
    pub sentences: Vec<Message>,
}

/// Whether a parcel may hold a file of that name. It is written in the folder as it is, on any system.
fn may_travel(name: &str) -> bool {
    let kinds = [FileKind::Variant, FileKind::Script, FileKind::Record];
    (kinds.iter().any(|kind| kind.has_extension(Path::new(name))) || name.ends_with(".csv"))
        && !name.starts_with('.')
        && !name.contains(|c: char| c.is_control() || "/\\:".contains(c))
}

fn text_of(name: &str, files: &dyn Files) -> Option<String> {
    Source::read(Path::new(name), files).ok().map(|source| source.text)
}

fn names_in(files: &dyn Files) -> impl Iterator<Item = String> {
    let names =
        files.list(Path::new("")).into_iter().filter_map(|name| name.into_os_string().into_string().ok());
    names.filter(|name| !name.starts_with('.') && name != class::FILE_NAME)
}

impl App {
    /// The folder's variants, lessons and scripts, and the class.
    pub fn pack_kit(&mut self, host: &Host) -> Result<ParcelFile> {
        let opens = |name: &str, access: &Access| {
            FileKind::Script.has_extension(Path::new(name))
                || (FileKind::Variant.has_extension(Path::new(name))
                    && (Variant::load(name, access).is_ok() || Lesson::load(name, access).is_ok()))
        };
        let (folder, copy, id) = (host.access.files(), Arc::new(Memory::default()), Id::fresh());
        let (names, mut left_out): (Vec<_>, Vec<_>) = names_in(folder)
            .filter(|name| {
                [FileKind::Variant, FileKind::Script].iter().any(|it| it.has_extension(Path::new(name)))
            })
            .partition(|name| may_travel(name) && opens(name, &host.access));
        names.iter().for_each(|name| copy.set(name, text_of(name, folder).as_deref()));
        // One may need a file of another folder.
        let (names, astray): (Vec<_>, Vec<_>) =
            names.into_iter().partition(|name| opens(name, &Access::to(copy.clone())));
        left_out.extend(astray);
        let files = names.into_iter().filter_map(|name| copy.get(&name).map(|text| (name, text))).collect();
        let mut kits = Kits::read(folder);
        kits.known.insert(id);
        // A folder that cannot be written can still give a kit.
        let _ = kits.write(folder);
        let mut packed = self.pack(Some(id), files, host)?;
        packed.sentences.extend(left_out.into_iter().map(|file| msg!("parcel-not-in-kit", file)));
        Ok(packed)
    }

    /// The class, and every file that is not as a kit brought it.
    pub fn pack_work(&mut self, host: &Host) -> Result<ParcelFile> {
        let (folder, mut files, mut left_out) = (host.access.files(), BTreeMap::new(), Vec::new());
        let brought = Kits::read(folder).brought;
        for name in names_in(folder) {
            match text_of(&name, folder).filter(|_| may_travel(&name)) {
                Some(text) if brought.get(&name) == Some(&text) => {}
                Some(text) => drop(files.insert(name, text)),
                None => left_out.push(msg!("parcel-not-in-work", file = name)),
            }
        }
        let mut packed = self.pack(None, files, host)?;
        packed.sentences.extend(left_out);
        Ok(packed)
    }

    fn pack(
        &mut self,
        kit: Option<Id>,
        mut files: BTreeMap<String, String>,
        host: &Host,
    ) -> Result<ParcelFile> {
        let class = self.class(host)?;
        let sentences = vec![msg!("parcel-packed", children = class.children.len(), files = files.len())];
        files.insert(class::FILE_NAME.to_owned(), class.text());
        let text = serde_json::to_string_pretty(&Parcel { semoir_parcel: FORMAT, kit, files });
        Ok(ParcelFile { text: text.unwrap_or_default(), sentences })
    }
}

impl Parcel {
    /// A parcel; or else a class's file or an ordinary one, as a parcel of one.
    fn read(name: &str, bytes: &[u8]) -> Result<Parcel> {
        let single = |name: &str, text| Parcel {
            semoir_parcel: FORMAT,
            kit: None,
            files: BTreeMap::from([(name.to_owned(), text)]),
        };
        let parcel = match serde_json::from_slice::<Parcel>(bytes) {
            Ok(parcel) => parcel,
            Err(_) if may_travel(name) => single(name, Source::of_bytes(name, bytes)?.text),
            Err(_) => {
                let text = decode(bytes);
                serde_json::from_str(&text).unwrap_or_else(|_| single(class::FILE_NAME, text))
            }
        };
        if parcel.semoir_parcel > FORMAT {
            return Err(msg!("parcel-too-new", file = name).into());
        }
        Ok(parcel)
    }
}

impl Work<'_> {
    pub(super) fn receive(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let (Parcel { kit, mut files, .. }, folder) = (Parcel::read(name, bytes)?, self.host.access.files());
        let mut kits = Kits::read(folder);
        if kit.is_some_and(|id| kits.known.contains(&id)) {
            self.emit(msg!("parcel-nothing-new", file = name));
            return Ok(());
        }
        // All is checked before anything is written.
        let class = files.remove(class::FILE_NAME).map(|text| Class::of_text(name, &text)).transpose()?;
        for (inner, text) in &mut files {
            if !may_travel(inner) {
                return Err(msg!("parcel-bad-name", file = name, inner = excerpt(inner)).into());
            }
            *text = Source::of_bytes(inner, text.as_bytes())?.text;
        }
        let merged = class.map(|other| self.change_class(|class| Ok(class.merge(other)))).transpose()?;
        if let Some(Merged { children, runs, games, tournaments }) =
            merged.filter(|it| *it != Merged::default())
        {
            self.emit(msg!("parcel-merged", file = name, children, runs, games, tournaments));
        }
        for (inner, text) in &files {
            let said = match kit {
                Some(_) => install(inner, text, kits.brought.get(inner), folder)?,
                None => add(inner, text, folder)?,
            };
            self.say_all(said);
        }
        if let Some(id) = kit {
            kits.known.insert(id);
            kits.brought.extend(files);
            kits.write(folder)?;
        }
        if self.outputs.is_empty() {
            self.emit(msg!("parcel-nothing-new", file = name));
        }
        Ok(())
    }
}

/// `game.yaml`, `game-2.yaml`, `game-3.yaml`…
fn numbered(name: &str) -> impl Iterator<Item = String> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
    numbered_names(stem, extension)
}

/// The first of `names` that is free; `None` if one of those before it holds `text` already.
fn place_for(mut names: impl Iterator<Item = String>, text: &str, files: &dyn Files) -> Option<String> {
    let is_free = |name: &str| files.entry(Path::new(name)).is_err();
    names
        .find(|name| is_free(name) || text_of(name, files).as_deref() == Some(text))
        .filter(|name| is_free(name))
}

/// Writes a file beside any other of that name.
fn add(name: &str, text: &str, files: &dyn Files) -> Result<Option<Message>> {
    let Some(place) = place_for(numbered(name), text, files) else { return Ok(None) };
    files.write(Path::new(&place), text, Overwrite::Never)?;
    Ok(Some(if place == name {
        msg!("parcel-added", file = name)
    } else {
        msg!("parcel-renamed", file = name, place)
    }))
}

/// Writes a kit's file under its name. What is there moves aside, unless it is as the last kit `brought` it.
fn install(name: &str, text: &str, brought: Option<&String>, files: &dyn Files) -> Result<Option<Message>> {
    let Some(old) = text_of(name, files).filter(|old| old != text) else { return add(name, text, files) };
    // Only this device has changed it.
    if brought.is_some_and(|brought| brought == text) {
        return Ok(None);
    }
    let place = place_for(numbered(name).skip(1), &old, files).filter(|_| brought != Some(&old));
    place.as_ref().map(|place| files.write(Path::new(place), &old, Overwrite::Never)).transpose()?;
    files.write(Path::new(name), text, Overwrite::Agreed)?;
    Ok(Some(match place {
        Some(place) => msg!("parcel-moved", file = name, place),
        None => msg!("parcel-added", file = name),
    }))
}
