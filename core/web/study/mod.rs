//! The screens under `#/study`: the analysis board, the workbench, and measuring a game.

mod analysis;
mod analysis_view;
mod measure;
mod report;
mod workbench;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::actions::Actor;
use super::protocol::{Call, ScreenName, Tone};
use super::views::{rematch_name, title};
use crate::app::saving::{ContentHash, consent};
use crate::app::workbench::editable_files;
use crate::app::{App, Host, Tool, catalogue};
use crate::source::{FileKind, Overwrite};
use crate::text::{Result, msg};
use crate::variant::Variant;

pub const ANALYSIS_ADDRESS: &str = "/study/analysis";

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    /// What there is to analyse or to edit.
    Shelf,
    Analysis,
    Workbench,
    #[serde(untagged)]
    Measure(Tool),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Action {
    Analysis(analysis::Action),
    Workbench(workbench::Action),
    Measure(measure::Action),
    Report(report::Action),
}

impl Action {
    pub fn is_interruptible(&self) -> bool {
        match self {
            Action::Analysis(action) => action.is_interruptible(),
            Action::Workbench(action) => action.is_interruptible(),
            Action::Measure(_) | Action::Report(_) => false,
        }
    }

    pub fn depends_on_view(&self) -> bool {
        matches!(self, Action::Analysis(action) if action.depends_on_view())
    }

    pub fn opens(&self) -> bool {
        matches!(
            self,
            Action::Analysis(analysis::Action::Analyse { .. })
                | Action::Workbench(workbench::Action::OpenFile { .. })
        )
    }
}

/// Where the user asks for something to be saved.
#[derive(Deserialize)]
pub struct Destination {
    name: String,
    /// The content that they have agreed to replace.
    replaces: Option<ContentHash>,
}

impl Actor<'_> {
    pub(super) fn study(&mut self, action: &Action, call: &Call) -> Result<()> {
        let file = call.variant.as_deref().unwrap_or_default();
        match (action, call.screen) {
            (Action::Analysis(action), _) => self.analyse(action),
            (Action::Workbench(action), _) => self.work(action, file),
            (Action::Measure(measure::Action::Measure(form)), ScreenName::Study(Screen::Measure(tool))) => {
                self.measure(tool, form)
            }
            (Action::Report(action), ScreenName::Study(screen)) => self.export(action, screen, file),
            (Action::Measure(_) | Action::Report(_), _) => Ok(()),
        }
    }

    /// Has `write` save at `path`, unless a file is there that the user must first be asked about.
    fn save(
        &mut self,
        path: PathBuf,
        destination: &Destination,
        write: impl FnOnce(&mut Self, PathBuf, Overwrite) -> Result<()>,
    ) -> Result<()> {
        let (host, file) = (self.host, path.display().to_string());
        let (files, lang) = (host.access.files(), host.style.lang);
        let result = match consent(&path, destination.replaces.as_ref(), files) {
            Err(stamp) => {
                let question = msg!("study-replace", file = &file, again = destination.replaces.is_some());
                json!({"file": file, "stamp": stamp, "question": question.words(lang)})
            }
            Ok(overwrite) => {
                write(self, path.clone(), overwrite)?;
                self.tell(Tone::Right, [msg!("study-saved", file = &file)]);
                json!({"file": file, "stamp": ContentHash::of(&path, files), "question": null})
            }
        };
        self.report.feedback().result = Some(result);
        Ok(())
    }
}

pub fn view(app: &mut App, host: &Host, screen: Screen, call: &Call) -> Result<Json> {
    match screen {
        Screen::Shelf => shelf(app, host),
        Screen::Analysis => analysis_view::view(app, host, call),
        Screen::Workbench => workbench::view(app, host, call),
        Screen::Measure(tool) => measure::view(app, host, tool, call),
    }
}

fn shelf(app: &App, host: &Host) -> Result<Json> {
    let (lang, access) = (host.style.lang, &host.access);
    let game = |table: &crate::app::Table| {
        let (title, moves) = (title(table.tree.game(), lang), table.tree.main_line().count());
        msg!("resume-game", title, moves).words(lang)
    };
    let earlier = app.replaced().enumerate().filter(|(_, table)| !table.tree.is_blank());
    let script =
        |(name, about): (String, crate::text::Text)| json!({"name": name, "title": about.get(lang).trim()});
    Ok(json!({
        "variants": variant_groups(app, host)?,
        "open": app.table().ok().map(game),
        "earlier": earlier.map(|(index, table)| json!({"index": index, "title": game(table)})).collect::<Json>(),
        "records": catalogue::own_files(FileKind::Record, access),
        "ownVariants": editable_files(FileKind::Variant, access),
        "ownScripts": editable_files(FileKind::Script, access),
        "ownPlayers": catalogue::own_players(access),
        "scripts": catalogue::scripts().into_iter().map(script).collect::<Json>(),
    }))
}

#[derive(Serialize)]
struct VariantGroup {
    origin: &'static str,
    title: String,
    variants: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    name: String,
    title: String,
}

/// Every variant that can be chosen: the open game's with the rules that it has now, the folder's, then those of each
/// shipped game.
fn variant_groups(app: &App, host: &Host) -> Result<Vec<VariantGroup>> {
    let lang = host.style.lang;
    let entry = |variant: &Variant| Choice {
        name: variant.label.reference().to_owned(),
        title: variant.label.title().get(lang).to_owned(),
    };
    let own_entry = |variant: &Variant| {
        let (file, title) = (variant.label.reference(), &variant.label.title());
        Choice { name: file.to_owned(), title: msg!("study-own-variant", file, title).words(lang) }
    };
    let group = |origin, title: String, variants: Vec<Choice>| {
        (!variants.is_empty()).then_some(VariantGroup { origin, title, variants })
    };
    let open = app.game().ok().map(|game| Choice {
        name: format!("{}*", rematch_name(game).trim_end_matches('*')),
        title: title(game, lang),
    });
    let own = catalogue::own_variants(&host.access).iter().map(own_entry).collect();
    let shipped = catalogue::games()?.into_iter().map(|kin| {
        group("shipped", kin[0].label.title().get(lang).to_owned(), kin.iter().map(entry).collect())
    });
    let first = [
        group("open", msg!("study-open-game").words(lang), Vec::from_iter(open)),
        group("own", msg!("page-own").words(lang), own),
    ];
    Ok(first.into_iter().chain(shipped).flatten().collect())
}
