//! The files that the workbench edits: which there are, and how a new one starts.

use std::path::Path;

use serde::Deserialize;

use crate::app::documents::starter;
use crate::app::saving::free_name;
use crate::app::{Host, catalogue};
use crate::source::{Access, FileKind, to_yaml};
use crate::text::{Lang, Result, excerpt, msg};

/// What a new file starts as.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Template {
    /// A variant with a rule, a hook and a test, all explained.
    Variant,
    /// A variant that extends this one, and changes nothing yet.
    Child(String),
    /// A copy of a shipped variant.
    VariantCopy(String),
    Script,
    /// A script that defines `choose`.
    Player,
    ScriptCopy(String),
}

impl Template {
    /// A name that is neither a file's nor `taken`, and the text.
    pub fn draft(&self, taken: &[String], host: &Host) -> Result<(String, String)> {
        let lang = host.style.lang;
        let (kind, stem) = match self {
            Template::Variant | Template::Child(_) => (FileKind::Variant, msg!("bench-stem-variant")),
            Template::VariantCopy(name) => (FileKind::Variant, msg!("bench-stem-copy", name)),
            Template::Script => (FileKind::Script, msg!("bench-stem-script")),
            Template::Player => (FileKind::Script, msg!("bench-stem-player")),
            Template::ScriptCopy(name) => (FileKind::Script, msg!("bench-stem-copy", name)),
        };
        let file = free_name(&stem.words(lang), kind.extensions()[0], taken, host.access.files());
        let title = msg!("bench-new-title").words(lang);
        let text = match self {
            Template::Variant | Template::Script => starter(kind, &title, lang),
            Template::Child(parent) => {
                let head = serde_json::json!({"format": 1, "extends": parent, "name": title});
                format!("{}\n# {}\nrules:\n  ", to_yaml(&head), msg!("bench-new-rules").words(lang))
            }
            Template::Player if lang == Lang::Fr => include_str!("../starters/player.fr.rhai").to_owned(),
            Template::Player => include_str!("../starters/player.en.rhai").to_owned(),
            Template::VariantCopy(name) | Template::ScriptCopy(name) => kind.find(name, &host.access)?.text,
        };
        Ok((file, text))
    }
}

/// What a file is edited as, by its extension.
pub fn editable_kind(file: &str) -> Result<FileKind> {
    let mut kinds = [FileKind::Variant, FileKind::Script].into_iter();
    let kind = kinds.find(|kind| kind.has_extension(Path::new(file)));
    kind.ok_or_else(|| msg!("bench-not-editable", file = excerpt(file)).into())
}

/// All the folder's files of that kind, even those that do not read. Lessons, which are YAML too, are left out.
pub fn editable_files(kind: FileKind, access: &Access) -> Vec<String> {
    let lessons = if kind == FileKind::Variant { catalogue::own_lessons(access) } else { Vec::new() };
    let mut files = catalogue::own_files(kind, access);
    files.retain(|name| lessons.iter().all(|lesson| lesson.source().name != *name));
    files
}
