//! A study's result or a script's, as the page shows it and saves it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{Destination, Screen};
use crate::app::saving::free_name;
use crate::app::{Document, FileRequest, Host, Output, Tool};
use crate::print::chart;
use crate::source::Overwrite;
use crate::text::{Arg, Lang, Result, msg};
use crate::view::report::{Block, Report};
use crate::web::actions::Actor;
use crate::web::protocol::Call;

/// A longer table would make the page slow. A saved file has all its rows.
const MOST_ROWS: usize = 500;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    ReportText { format: Format },
    SaveReport { format: Format, to: Destination },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    Page,
    Csv,
    /// What a script printed, as it printed it.
    Text,
}

impl Format {
    /// The usual one first.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Format::Page => &["html", "htm"],
            Format::Csv => &["csv"],
            Format::Text => &["txt", "csv"],
        }
    }

    fn file_named(self, name: &str) -> Result<PathBuf> {
        let (path, known) = (Path::new(name.trim()), self.extensions());
        path.file_name().ok_or_else(|| msg!("file-no-name"))?;
        let is_complete =
            path.extension().is_some_and(|it| known.iter().any(|one| it.eq_ignore_ascii_case(one)));
        Ok(if is_complete { path.to_owned() } else { path.with_added_extension(known[0]) })
    }
}

impl Actor<'_> {
    pub(super) fn export(&mut self, action: &Action, screen: Screen, file: &str) -> Result<()> {
        let (Action::ReportText { format } | Action::SaveReport { format, .. }) = action;
        let (lang, nothing) = (self.host.style.lang, || msg!("study-nothing-to-save"));
        let document = match screen {
            Screen::Measure(tool) => {
                let studied = self.app.last_study(tool).ok_or_else(nothing)?;
                match format {
                    Format::Page => Document::Report(studied.report(lang)?),
                    Format::Csv | Format::Text => Document::Sheet(studied.sheet(lang)),
                }
            }
            _ => {
                let run = self.app.bench(file)?.run.as_ref().ok_or_else(nothing)?;
                match format {
                    Format::Page => Document::Report(run.report.clone()),
                    Format::Csv | Format::Text => Document::Text(run.printed.clone()),
                }
            }
        };
        let write = |this: &mut Self, path, overwrite| {
            let response = this.app.handle(FileRequest { document, path, overwrite }, this.host);
            response.outcome.map(|()| response.outputs)
        };
        let Action::SaveReport { to, .. } = action else {
            let Some(Output::Text(text)) = write(self, None, Overwrite::Never)?.into_iter().next() else {
                return Ok(());
            };
            self.report.feedback().result = Some(json!({"text": format!("{}\n", text.trim_end())}));
            return Ok(());
        };
        self.save(format.file_named(&to.name)?, to, |this, path, overwrite| {
            write(this, Some(path), overwrite).map(drop)
        })
    }
}

/// What the files of a tool's results are called.
pub fn stem(tool: Tool, lang: Lang) -> String {
    match tool {
        Tool::Stats => msg!("study-stem-stats"),
        Tool::Compare => msg!("study-stem-compare"),
        Tool::Sweep => msg!("study-stem-sweep"),
        Tool::League => msg!("study-stem-league"),
    }
    .words(lang)
}

pub fn json(report: &Report, stem: &str, formats: &[Format], host: &Host, call: &Call) -> Json {
    let lang = call.lang();
    let cells = |cells: &Vec<Arg>| cells.iter().map(|cell| cell.words(lang)).collect::<Json>();
    let said = |kind: &str, words: &Arg| json!({"kind": kind, "text": words.words(lang)});
    let block = |block: &Block| match block {
        Block::Heading(words) => vec![said("heading", words)],
        Block::Sentence(words) => vec![said("sentence", words)],
        Block::Note(words) => vec![said("note", words)],
        Block::Verbatim(text) => vec![json!({"kind": "verbatim", "text": text})],
        Block::Chart(drawn) => {
            let svg = chart::svg(drawn, lang, call.width.unwrap_or(chart::PAPER_WIDTH));
            vec![json!({"kind": "chart", "text": drawn.title.words(lang), "svg": svg})]
        }
        Block::Table(table) => {
            let rows: Json = table.rows.iter().take(MOST_ROWS).map(cells).collect();
            let cut = msg!("study-more-rows", shown = MOST_ROWS, count = table.rows.len());
            let cut = (table.rows.len() > MOST_ROWS).then(|| said("note", &cut.into()));
            [json!({"kind": "table", "header": cells(&table.header), "rows": rows})]
                .into_iter()
                .chain(cut)
                .collect()
        }
    };
    let name = |&format: &Format| (format, free_name(stem, format.extensions()[0], &[], host.access.files()));
    json!({
        "title": report.title.words(lang),
        "blocks": report.blocks.iter().flat_map(block).collect::<Json>(),
        "names": formats.iter().map(name).collect::<std::collections::BTreeMap<_, _>>(),
    })
}
