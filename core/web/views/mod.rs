//! What each screen shows, in words and drawings, from the session as it stands. A view never depends on the action
//! that led to it, so a reload, a second tab and a line typed at the prompt all come to the same thing.

mod board;
mod catalogue;
mod drafts;
mod game;
mod lesson;

use serde_json::Value as Json;

pub use board::{Aids, BoardView, Shot};
pub use game::standing;

use super::protocol::{Call, ScreenName};
use crate::app::{self, App, Host};
use crate::games::keys::Shape;
use crate::lesson::Lesson;
use crate::play::Match;
use crate::text::{Lang, Message, Result, msg};

pub fn view(app: &mut App, host: &Host, screen: ScreenName, call: &Call) -> Result<Json> {
    let variant = call.variant.as_deref().unwrap_or_default();
    match screen {
        ScreenName::None => Ok(Json::Null),
        ScreenName::Home => catalogue::home(app, host),
        ScreenName::Setup => catalogue::setup(&subject(app, variant, host)?, host),
        ScreenName::Course => catalogue::course(app, host),
        ScreenName::Rules => Ok(catalogue::rules(&shown_game(app, variant, host)?, call.lang())),
        ScreenName::Play => {
            let mut view = game::play(app.table()?, call)?;
            view["fixture"] = super::desk::fixture(app, host).into();
            Ok(view)
        }
        ScreenName::Pave => Ok(game::pave(app, call.lang())),
        ScreenName::Dispute => drafts::dispute(app, host, variant, call),
        ScreenName::Write => drafts::write(app, host, variant),
        ScreenName::Invent => drafts::invent(app, host, variant, call),
        ScreenName::Lesson => lesson::lesson(app, host, call),
        ScreenName::Desk => {
            call.desk.as_ref().map_or(Ok(Json::Null), |place| super::desk::view(app, host, place))
        }
        ScreenName::Study(screen) => super::study::view(app, host, screen, call),
    }
}

/// What stands for a game's variant in an address.
pub fn variant_name(game: &Match) -> &str {
    game.label().reference()
}

/// Ends the name of the open game's variant, to mean "with the rules that it has now", as at the prompt.
const CHANGED: char = '*';

/// Whether rules have been changed since the variant was read. A new paving is no new rule.
fn has_own_rules(game: &Match) -> bool {
    let before = game.label().parent.as_ref().filter(|_| game.label().changed);
    before.is_some_and(|before| {
        game.rules().differences(&before.rules).iter().any(|(key, _)| key.shape != Shape::Grid)
    })
}

/// The name that gives another game like this one.
pub fn rematch_name(game: &Match) -> String {
    variant_name(game).chars().chain(has_own_rules(game).then_some(CHANGED)).collect()
}

pub fn title(game: &Match, lang: Lang) -> String {
    msg!("web-title", title = &game.label().title(), changed = has_own_rules(game)).words(lang)
}

fn open_game<'a>(app: &'a App, variant: &str) -> Option<&'a Match> {
    app.game().ok().filter(|game| variant_name(game) == variant.trim_end_matches(CHANGED))
}

/// A new game of a variant. The open game stands for its own when no file would give the same rules.
pub fn subject(app: &App, variant: &str, host: &Host) -> Result<Match> {
    match open_game(app, variant) {
        Some(game) if variant.ends_with(CHANGED) => game.restarted(),
        open => app::open(variant.trim_end_matches(CHANGED), host)
            .or_else(|problem| open.ok_or(problem)?.restarted()),
    }
}

/// The game whose rules are asked for: the lesson's if none is named.
fn shown_game(app: &App, variant: &str, host: &Host) -> Result<Match> {
    let lesson = app.lesson().filter(|_| variant.is_empty()).map(|tutor| &tutor.game);
    let open = open_game(app, variant).filter(|game| rematch_name(game) == variant);
    lesson.or(open).cloned().map_or_else(|| subject(app, variant, host), Ok)
}

/// The address of what the user last did, after the `#`.
pub fn address_of(app: &App) -> Option<String> {
    match app.lesson().filter(|_| app.is_learning()) {
        Some(tutor) => Some(lesson_address(&tutor.progress.lesson)),
        None if app.is_analysing() => Some(super::study::ANALYSIS_ADDRESS.to_owned()),
        None => app.game().ok().map(game_address),
    }
}

fn game_address(game: &Match) -> String {
    format!("/play/{}", variant_name(game))
}

pub fn lesson_address(lesson: &Lesson) -> String {
    lesson.origin().map_or_else(
        || format!("/exercises/{}", lesson.exercised.as_deref().unwrap_or_default()),
        |name| format!("/lesson/{name}"),
    )
}

pub fn words(messages: impl IntoIterator<Item = Message>, lang: Lang) -> Vec<String> {
    messages.into_iter().map(|message| message.words(lang)).collect()
}
