//! The screen on which a game is invented.

use serde_json::{Value as Json, json};

use super::{clash, games, sketch, trial, unsaved};
use crate::app::drafts::{Flaw, Verdict};
use crate::app::{App, Host};
use crate::games::keys::{Key, Shape, Value};
use crate::games::{Rules, sowing};
use crate::play::Match;
use crate::play::if_then::{Condition, Effect, IfThen};
use crate::text::{Lang, Result, msg};
use crate::variant::{Blueprint, insisting};
use crate::view::{key_label, rule_in_effect, rule_sentence, start_sentence, value_words};
use crate::web::protocol::Call;
use crate::web::views::words;

/// The counts that can be ticked, besides those that a file has.
const MOST_TICKED: i64 = 8;

/// How far under half of the seeds `draw_above` is first set. At half, both sides could never be above it; this is
/// enough for close games to be drawn, and no others.
const DRAW_MARGIN: i64 = 4;

pub fn invent(app: &mut App, host: &Host, name: &str, call: &Call) -> Result<Json> {
    let (lang, drafts) = (call.lang(), app.drafts(host));
    if name.is_empty() {
        let mut json = games(host)?;
        json["unsaved"] = unsaved(drafts.unsaved_inventions(lang));
        return Ok(json);
    }
    let invention = drafts.invention(name);
    let blueprint = invention.blueprint(host)?;
    let (game, draft_text, sketch) = (&blueprint.game, &invention.draft_text, invention.sketch(&blueprint));
    let (label, rules, setup) = (game.label(), game.rules(), game.setup());
    let own_name = (label.title.is_some() || blueprint.source.path.is_some()).then(|| label.title());
    let title = own_name.as_ref().map_or_else(
        || {
            msg!(
                "invent-after",
                game = &label.parent.as_ref().map_or_else(|| label.title(), |it| it.title.clone())
            )
            .words(lang)
        },
        |name| name.get(lang).to_owned(),
    );
    let easy = rules.easy_keys(&setup);
    let entries = |keys: Vec<&'static Key>| {
        keys.into_iter().filter_map(|key| rule(&blueprint, key, lang)).collect::<Json>()
    };
    let sections = rules.sections(&setup).into_iter().map(|(section, mut keys)| {
        keys.retain(|key| !easy.contains(key));
        json!({"heading": section.heading().words(lang), "rules": entries(keys)})
    });
    Ok(json!({
        "title": title,
        "name": own_name.as_ref().map_or("", |name| name.get(lang)),
        "easy": entries(easy.clone()),
        "sections": sections.collect::<Json>(),
        "ifThen": if_then(&blueprint, lang),
        "unchecked": label.unchecked(lang),
        "start": game.has_own_start().then(|| start_sentence(game).words(lang)),
        "verdict": drafts.verdict(game).map(|judged| verdict(judged, game, lang)),
        "trial": sketch.is_none().then(|| trial(&invention.game(&blueprint), call)).transpose()?,
        "sketch": sketch.map(|sketch| sketch::sketch(&sketch, lang)),
        "isSaved": blueprint.source.path.is_some() && !draft_text.is_changed(),
        "isChanged": draft_text.is_changed(),
        "canUndo": draft_text.can_undo(),
        "clash": clash(drafts, lang),
    }))
}

/// A rule as it stands, and the values that it can be given. A board is drawn instead, with the start.
fn rule(blueprint: &Blueprint, key: &'static Key, lang: Lang) -> Option<Json> {
    let (game, rules) = (&blueprint.game, blueprint.game.rules());
    let now = rules.get(key.name).filter(|_| key.shape != Shape::Grid)?;
    let flags = [true, false].map(Value::Flag).into_iter().filter(|_| key.shape == Shape::Flag);
    let named: Vec<Value> = flags.chain(key.words.iter().map(|word| Value::word(word))).collect();
    let choice = |value: &Value| {
        let changed = insisting(&rules, key, value).ok()?;
        let sentence = rule_sentence(&changed, key).words(lang);
        Some(json!({"value": value.to_string(), "sentence": sentence, "isChosen": changed == rules}))
    };
    let possible =
        |number: i64| insisting(&rules, key, &Value::Number(number)).is_ok().then(|| number.to_string());
    let steps = (key.shape == Shape::Number).then(|| match now.number() {
        Some(number) => [possible(number - 1), possible(number + 1)],
        None => [None, possible(first_number(game, key))],
    });
    Some(json!({
        "key": key.name,
        "label": key_label(key, lang),
        "value": value_words(key, &now).words(lang),
        "sentence": rule_in_effect(game, key, lang).words(lang),
        "isChanged": blueprint.inherited().get(key.name).as_ref() != Some(&now),
        "choices": named.iter().filter_map(choice).collect::<Json>(),
        "steps": steps,
        "ticks": (key.shape == Shape::Numbers).then(|| ticks(&now)),
    }))
}

/// Where a rule that has no number yet starts counting.
fn first_number(game: &Match, key: &Key) -> i64 {
    let half = i64::from(game.board().stock().unwrap_or_default() / 2);
    match key {
        _ if key == sowing::KEYS.target => half + 1,
        _ if key == sowing::KEYS.draw_above => (half - DRAW_MARGIN).max(0),
        _ => i64::from(key.range.0).max(3).min(key.range.1.into()),
    }
}

/// For each count, whether the list has it, and the list that a tap gives. The last count cannot be removed.
fn ticks(list: &Value) -> Json {
    let counts: Vec<i64> = match list {
        Value::List(items) => items.iter().filter_map(Value::number).collect(),
        _ => Vec::new(),
    };
    let tick = |count: i64| {
        let is_chosen = counts.contains(&count);
        let others = counts.iter().copied().filter(|&other| other != count);
        let toggled: Vec<Value> = others.chain((!is_chosen).then_some(count)).map(Value::Number).collect();
        let value = (!toggled.is_empty()).then(|| Value::List(toggled).to_string());
        json!({"count": count, "isChosen": is_chosen, "value": value})
    };
    (1..=MOST_TICKED).chain(counts.iter().copied().filter(|&count| count > MOST_TICKED)).map(tick).collect()
}

/// The game's if-then rules and their code, and the lists that one is built from.
fn if_then(blueprint: &Blueprint, lang: Lang) -> Json {
    let game = &blueprint.game;
    let code: Json =
        game.hook_sources().into_iter().map(|(hook, source)| json!([hook.name(), source])).collect();
    let (Rules::Sowing(rules), None) = (game.rules(), blueprint.bar_to_if_then()) else {
        return json!({"bar": blueprint.bar_to_if_then().map(|bar| bar.words(lang)), "code": code, "rules": [], "kinds": []});
    };
    let rule = |rule: IfThen| {
        let sentence = rule.sentence().words(lang);
        json!({"condition": rule.condition.to_string(), "effect": rule.effect.name(), "sentence": sentence})
    };
    let kind = |conditions: Vec<Condition>| {
        let first = conditions[0];
        let effect = |&effect: &Effect| json!({"name": effect.name(), "words": IfThen { condition: first, effect }.effect_words().words(lang)});
        let condition = |it: Condition| json!({"name": it.to_string(), "detail": it.detail(), "words": it.words().words(lang)});
        json!({
            "name": first.kind(),
            "label": msg!("if-then-kind", kind = first.kind()).words(lang),
            "conditions": conditions.into_iter().map(condition).collect::<Json>(),
            "effects": Effect::ALL.iter().map(effect).collect::<Json>(),
        })
    };
    json!({
        "bar": null,
        "code": code,
        "rules": game.if_then().into_iter().map(rule).collect::<Json>(),
        "kinds": Condition::offered(rules.pits).map(kind),
    })
}

fn verdict(verdict: &Verdict, game: &Match, lang: Lang) -> Json {
    let heading = match verdict.flaw {
        _ if verdict.is_glance => msg!("verdict-glance"),
        Flaw::None => msg!("verdict-good"),
        Flaw::Doubtful => msg!("verdict-doubtful"),
        Flaw::SlightlyUnfair => msg!("verdict-slightly-unfair"),
        Flaw::Unfair => msg!("verdict-unfair"),
        Flaw::Endless => msg!("verdict-endless"),
    };
    let caveat = (!game.label().unchecked(lang).is_empty()).then(|| msg!("verdict-unchecked"));
    let remedies = verdict.remedies.iter().map(
        |remedy| json!({"sentences": words(remedy.sentences.clone(), lang), "helps": remedy.verdict.flaw < verdict.flaw}),
    );
    json!({
        "heading": heading.words(lang),
        "isGood": verdict.flaw == Flaw::None && !verdict.is_glance,
        "isGlance": verdict.is_glance,
        "sentences": words(verdict.sentences.iter().cloned().chain(caveat), lang),
        "remedies": remedies.collect::<Json>(),
    })
}
