//! The screens on which something is chosen or looked up: the games, a game's settings, the course, the rules.

use serde_json::{Value as Json, json};

use super::{game_address, lesson_address, rematch_name, title, variant_name};
use crate::app::{App, Host, Phase, catalogue};
use crate::games::{Chance, Side};
use crate::lesson::Header;
use crate::play::Match;
use crate::print::is_shipped_note;
use crate::search::Level;
use crate::stage;
use crate::text::{Lang, Result, msg};
use crate::variant::Variant;
use crate::view::{self, Card};
use crate::web::desk;

/// A variant that cannot even be set up has no picture; opening it says why.
pub fn icon(variant: &Variant, lang: Lang) -> Option<String> {
    Some(stage::icon(&variant.open(&[], None, &Chance::default()).ok()?.board(), lang))
}

fn name_of(variant: &Variant) -> &str {
    variant.label.reference()
}

pub fn home(app: &mut App, host: &Host) -> Result<Json> {
    let mut view = shelves(&catalogue::games()?, host);
    view["seat"] = json!(desk::seat(app, host));
    view["unfinished"] = json!(unfinished(app, host));
    view["unreadable"] = json!(catalogue::unreadable_note(&host.access).map(|note| host.style.words(note)));
    Ok(view)
}

/// The cards of the games in front, of those from around the world, and of the user's own variants.
pub fn shelves(games: &[Vec<Variant>], host: &Host) -> Json {
    let lang = host.style.lang;
    let card = |variant: &Variant| {
        let (title, home) = (variant.label.title(), variant.label.home.as_ref().map(|home| home.get(lang)));
        json!({"name": name_of(variant), "title": title.get(lang), "home": home, "icon": icon(variant, lang)})
    };
    let (world, front): (Vec<_>, _) =
        games.iter().map(|kin| &kin[0]).partition(|game| catalogue::is_of_the_world(game));
    json!({
        "games": front.into_iter().map(card).collect::<Json>(),
        "world": world.into_iter().map(card).collect::<Json>(),
        "own": catalogue::own_variants(&host.access).iter().map(card).collect::<Json>(),
    })
}

/// What is under way in this session, with its address; or else what an earlier one left, with none.
fn unfinished(app: &mut App, host: &Host) -> Option<Json> {
    let lesson = app.lesson().filter(|tutor| tutor.phase != Phase::Finished && app.is_lesson_theirs());
    let game = app.table().ok().filter(|table| table.is_under_way()).map(|table| &table.tree);
    let (what, address) = match (lesson, game) {
        (Some(tutor), game) if app.is_learning() || game.is_none() => {
            let (lesson, number) = (&tutor.progress.lesson, tutor.progress.number());
            (msg!("resume-lesson", title = &lesson.header.heading(), number), Some(lesson_address(lesson)))
        }
        (_, Some(tree)) => (
            msg!("resume-game", title = &tree.game().label().title(), moves = tree.depth()),
            Some(game_address(tree.game())),
        ),
        // It may be another child's. Those who have given their names are offered their own.
        _ if !app.seated().is_empty() => return None,
        _ => (app.unfinished(host)?, None),
    };
    Some(json!({"text": msg!("menu-resume", what).words(host.style.lang), "address": address}))
}

pub fn setup(game: &Match, host: &Host) -> Result<Json> {
    let (lang, label) = (host.style.lang, game.label());
    let is_this = |variant: &Variant| name_of(variant) == variant_name(game);
    let kin = catalogue::games()?.into_iter().find(|kin| kin.iter().any(is_this)).unwrap_or_default();
    let version = |variant: &Variant| json!({"name": name_of(variant), "title": catalogue::title_with_home(variant).words(lang)});
    let level = |&level: &Level| json!({"name": level.name(), "label": msg!("web-level", level = level.name()).words(lang)});
    Ok(json!({
        "name": rematch_name(game),
        "title": title(game, lang),
        "about": label.about.as_ref().map(|about| about.get(lang)),
        "icon": stage::icon(&game.board(), lang),
        "family": game.kind().name(),
        "sides": Side::BOTH.map(|side| view::side(game.kind(), side).words(lang)),
        "levels": Level::ALL.iter().map(level).collect::<Json>(),
        "players": catalogue::own_players(&host.access),
        "versions": kin.iter().map(version).collect::<Json>(),
        "chapter": kin.first().map(name_of),
    }))
}

pub fn course(app: &mut App, host: &Host) -> Result<Json> {
    let lang = host.style.lang;
    let entry = |header: &Header, name: &str| {
        let length = header
            .age
            .zip(header.minutes)
            .map(|(age, minutes)| msg!("web-lesson-length", age, minutes).words(lang));
        json!({"name": name, "title": header.heading().get(lang), "length": length})
    };
    let shipped = catalogue::chapters()?.into_iter().map(|chapter| {
        json!({
            "title": chapter.title.words(lang),
            "isOfTheWorld": chapter.is_of_the_world(),
            "game": chapter.game.as_ref().map(name_of),
            "icon": chapter.game.as_ref().and_then(|game| icon(game, lang)),
            "lessons": chapter.lessons.iter().map(|header| entry(header, &header.name)).collect::<Json>(),
        })
    });
    let own: Vec<Json> = catalogue::own_lessons(&host.access)
        .iter()
        .filter_map(|lesson| Some(entry(&lesson.header, &lesson.origin()?)))
        .collect();
    let own = (!own.is_empty())
        .then(|| json!({"title": msg!("page-own").words(lang), "game": null, "icon": null, "lessons": own}));
    Ok(json!({"chapters": shipped.chain(own).collect::<Json>(), "seat": desk::seat(app, host)}))
}

pub fn rules(game: &Match, lang: Lang) -> Json {
    let mut card = Card::of(game, lang);
    // The shipped notes are about sources and keys. An author's own are for the players.
    card.notes.retain(|note| !is_shipped_note(note, lang));
    let mut sentences = card.sections.iter_mut().flat_map(|section| &mut section.sentences);
    if let Some((_, words)) = sentences.find(|(subject, _)| *subject == view::Subject::Start) {
        *words = view::start_sentence(game).words(lang);
    }
    let section = |section: &view::Section| json!({"heading": section.heading, "sentences": section.sentences.iter().map(|(_, words)| words.as_str()).collect::<Json>()});
    let notes = (!card.notes.is_empty())
        .then(|| json!({"heading": msg!("card-notes").words(lang), "sentences": card.notes}));
    json!({"title": card.title, "about": card.about, "sections": card.sections.iter().map(section).chain(notes).collect::<Json>()})
}
