//! The shipped variants, lessons and scripts.

use serde_json::json;

use crate::console::Console;
use crate::lesson::course;
use crate::source::{Access, FileKind};
use crate::text::{Arg, Result, Text, msg};
use crate::variant::{Variant, text_json};

/// The shipped variants, by family and then by name.
pub fn variants() -> Result<Vec<Variant>> {
    let load = |name: String| Variant::load(&name, &Access::default());
    let mut variants = FileKind::Variant.shipped().into_iter().map(load).collect::<Result<Vec<_>>>()?;
    variants.sort_by_key(|variant| variant.rules().kind());
    Ok(variants)
}

/// What each shipped script does: its first two lines are comments that say it, in French then in English.
fn scripts() -> Vec<(String, Text)> {
    let described = |name: String| {
        let text = FileKind::Script.find_shipped(&name)?.text;
        let mut lines = text.lines().map(|line| line.trim_start_matches('/'));
        let about = Text::both(lines.next()?, lines.next()?);
        Some((name, about))
    };
    FileKind::Script.shipped().into_iter().filter_map(described).collect()
}

/// Everything, or one kind of file.
pub fn list(only: Option<&str>, as_json: bool, console: &Console) -> Result<()> {
    let only = only.map(FileKind::read).transpose()?;
    let wanted = |file_kind| only.is_none_or(|only| only == file_kind);
    let show =
        |file_kind: FileKind, columns: &[&'static str], entries: Vec<(serde_json::Value, Vec<Arg>)>| {
            if as_json {
                return entries.iter().for_each(|(object, _)| console.json(object));
            }
            let style = console.style();
            console.print(&style.heading(msg!("list-heading", file_kind = file_kind.name())));
            console.print(&style.table(
                columns.iter().map(|&column| msg!(column).into()),
                entries.into_iter().map(|(_, row)| row),
            ));
        };
    if wanted(FileKind::Variant) {
        let entry = |variant: Variant| {
            let (label, title) = (&variant.label, variant.label.title());
            let object = json!({
                "kind": "variant", "name": label.name, "family": variant.rules().kind().name(),
                "extends": label.parent.as_ref().map(|parent| &parent.name), "title": text_json(&title), "about": label.about.as_ref().map(text_json),
            });
            (object, vec![(&label.name).into(), (&title).into()])
        };
        show(
            FileKind::Variant,
            &["column-name", "column-title"],
            variants()?.into_iter().map(entry).collect(),
        );
    }
    if wanted(FileKind::Lesson) {
        let entry = |header: crate::lesson::Header| {
            let object = json!({
                "kind": "lesson", "name": header.name, "variant": header.variant, "title": text_json(&header.title),
                "about": header.about.as_ref().map(text_json), "age": header.age, "minutes": header.minutes,
            });
            let figure = |figure: Option<u32>| figure.map_or("".into(), Arg::from);
            (
                object,
                vec![header.name.into(), (&header.title).into(), figure(header.age), figure(header.minutes)],
            )
        };
        show(
            FileKind::Lesson,
            &["column-name", "column-title", "column-age", "column-minutes"],
            course()?.into_iter().map(entry).collect(),
        );
    }
    if wanted(FileKind::Script) {
        let entry = |(name, about): (String, Text)| {
            (
                json!({"kind": "script", "name": name, "about": text_json(&about)}),
                vec![name.into(), (&about).into()],
            )
        };
        show(
            FileKind::Script,
            &["column-name", "column-question"],
            scripts().into_iter().map(entry).collect(),
        );
    }
    Ok(())
}
