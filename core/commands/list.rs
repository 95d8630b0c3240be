//! The shipped variants, lessons and scripts.

use serde_json::json;

use super::Screen;
use crate::app::catalogue::{scripts, variants};
use crate::lesson::course;
use crate::source::FileKind;
use crate::text::{Arg, Result, Text, msg};
use crate::variant::{Variant, text_json};

/// Everything, or one kind of file.
pub fn list(only: Option<&str>, as_json: bool, screen: &Screen) -> Result<()> {
    let only = only.map(FileKind::read).transpose()?;
    let wanted = |file_kind| only.is_none_or(|only| only == file_kind);
    let show =
        |file_kind: FileKind, columns: &[&'static str], entries: Vec<(serde_json::Value, Vec<Arg>)>| {
            if as_json {
                return entries.iter().for_each(|(object, _)| screen.json(object));
            }
            let style = screen.style();
            screen.print(&style.heading(msg!("list-heading", file_kind = file_kind.name())));
            screen.print(&style.table(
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
