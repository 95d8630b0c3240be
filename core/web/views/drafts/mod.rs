//! The screens on which a draft is made. Without the name of one, each shows what there is to start from.

mod invent;
mod sketch;
mod write;

use serde_json::{Value as Json, json};

pub use invent::invent;
pub use write::write;

use super::board::{Aids, BoardView};
use super::catalogue::shelves;
use super::game::standing;
use crate::app::drafts::Drafts;
use crate::app::{App, Host, catalogue};
use crate::play::Match;
use crate::text::{Lang, Result, msg};
use crate::variant::Variant;
use crate::view::Picture;
use crate::web::protocol::Call;

pub fn dispute(app: &mut App, host: &Host, name: &str, call: &Call) -> Result<Json> {
    if name.is_empty() {
        return games(host);
    }
    let (lang, drafts) = (call.lang(), app.drafts(host));
    let dispute = drafts.dispute(name);
    let (sketch, game) = (dispute.sketch(host)?, dispute.game(host)?);
    let label = sketch.game.label();
    Ok(json!({
        "title": label.title().get(lang),
        "sketch": game.is_none().then(|| sketch::sketch(&sketch, lang)),
        "trial": game.map(|game| trial(&game, call)).transpose()?,
        "isRedrawn": label.changed,
        "clash": clash(drafts, lang),
    }))
}

/// The shipped games, each with its other versions, and the variants of the user's folder.
fn games(host: &Host) -> Result<Json> {
    let lang = host.style.lang;
    let entry = |variant: &Variant| json!({"name": variant.label.reference(), "title": variant.label.title().get(lang)});
    let games = catalogue::games()?;
    let mut view = shelves(&games, host);
    view["versions"] = games.iter().flat_map(|kin| &kin[1..]).map(entry).collect();
    Ok(view)
}

fn unsaved(drafts: Vec<(&str, String)>) -> Json {
    drafts.into_iter().map(|(name, title)| json!({"name": name, "title": title})).collect()
}

/// A board on which moves are tried.
fn trial(game: &Match, call: &Call) -> Result<Json> {
    let aids = Aids { previews: true, tally: call.tally || game.is_over() };
    let picture = Picture::of_or_bare(game);
    Ok(json!({
        "board": BoardView::of(game, &picture, aids, call)?,
        "standing": standing(game, None, false, call.lang())?,
    }))
}

/// The question to ask before a file is replaced.
fn clash(drafts: &Drafts, lang: Lang) -> Option<String> {
    let name = drafts.clash.as_ref()?.file_stem()?.to_string_lossy().into_owned();
    Some(msg!("draft-clash", name).words(lang))
}
