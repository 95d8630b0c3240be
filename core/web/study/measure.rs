//! Measuring a game in the page: the forms of `stats`, `compare`, `sweep` and `league`, as the prompt's own requests.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{report, variant_groups};
use crate::app::{
    self, Adjustments, App, Host, Output, Question, Response, Study, Tool, catalogue, read_player,
};
use crate::games::keys::{Key, Shape, Value};
use crate::play::{League, Match, Plan};
use crate::search::Level;
use crate::text::{Lang, Result, msg};
use crate::variant::{Change, Method, Sweep, Variation};
use crate::view::key_label;
use crate::web::actions::Actor;
use crate::web::protocol::Call;
use crate::web::views::subject;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    Measure(Form),
}

/// One form serves the four tools. Each takes what it has a use for.
#[derive(Deserialize)]
pub struct Form {
    variant: String,
    /// Keys, each with a value as `--set` takes it.
    changes: Vec<(String, String)>,
    from: String,
    /// What the variant is compared with. Empty for its parent.
    other: String,
    /// Keys, each with its values as `--vary` takes them.
    varied: Vec<(String, String)>,
    solves: bool,
    games: Option<std::num::NonZeroU64>,
    players: Vec<String>,
}

impl Actor<'_> {
    pub(super) fn measure(&mut self, tool: Tool, form: &Form) -> Result<()> {
        let (host, games) = (self.host, form.games.map(u64::from));
        let names: Vec<&str> = form.players.iter().map(String::as_str).collect();
        let players = match tool {
            Tool::League => app::league_players(&names, None, host)?,
            _ => names.iter().map(|name| read_player(name, host)).collect::<Result<_>>()?,
        };
        let plan = Plan { players: players.clone().try_into().ok(), games };
        let change = |(key, value): &(String, String)| Change::new(key, Change::parse_value(value));
        let from = Some(form.from.trim().to_owned()).filter(|from| !from.is_empty());
        let adjustments = Adjustments { changes: form.changes.iter().map(change).collect(), from };
        let variant = self.subject(&form.variant)?;
        app::doubt_file(&variant, host);
        let adjusted = || adjustments.apply(variant.clone(), host);
        let (game, question) = match tool {
            Tool::Stats => (adjusted()?, Question::Stats(plan)),
            Tool::League => (adjusted()?, Question::League(League { players, games, opening: None })),
            Tool::Compare => {
                let [game, other] = if form.other.is_empty() {
                    let game = adjusted()?;
                    [game.clone(), app::parent(&game, host)?]
                } else {
                    app::open_pair(
                        host,
                        |host| adjustments.apply(subject(self.app, &form.variant, host)?, host),
                        |host| subject(self.app, &form.other, host),
                    )?
                };
                let other =
                    if adjustments.from.is_some() { other.at(&game.board().to_string())? } else { other };
                (other, Question::Compare(game, plan))
            }
            Tool::Sweep => {
                let varied =
                    form.varied.iter().map(|(key, values)| Variation::parse(&format!("{key}={values}")));
                let (variations, method) = (varied.collect::<Result<_>>()?, Method::new(plan, form.solves)?);
                let Adjustments { changes, from } = adjustments;
                (variant, Question::Sweep(Sweep { variations, changes, from, method }))
            }
        };
        // The view shows the result, and a sweep's warnings with it. A terminal that follows the page is told nothing.
        let Response { outputs, outcome } = self.app.handle(Study { game, question, timeout: None }, host);
        for output in outputs.iter().filter(|_| tool != Tool::Sweep) {
            if let Output::Warning(warning) = output {
                (host.warn)(warning);
            }
        }
        outcome
    }
}

pub fn view(app: &App, host: &Host, tool: Tool, call: &Call) -> Result<Json> {
    let (lang, variants) = (call.lang(), variant_groups(app, host)?);
    // The page may remember a variant of another folder, or an open game that is no longer there.
    let listed = variants.iter().flat_map(|group| &group.variants).map(|entry| entry.name.as_str());
    let wanted = listed.clone().filter(|name| Some(*name) == call.variant.as_deref());
    let mut games = wanted.chain(listed).filter_map(|name| Some((name, subject(app, name, host).ok()?)));
    let (variant, game) = games.next().ok_or_else(|| msg!("no-game"))?;
    let found = app.last_study(tool).map(|studied| studied.report(lang)).transpose()?;
    let formats = [report::Format::Page, report::Format::Csv];
    Ok(json!({
        "variant": variant,
        "variants": variants,
        "keys": keys(&game, lang),
        "players": players(host),
        "report": found.map(|found| report::json(&found, &report::stem(tool, lang), &formats, host, call)),
    }))
}

/// The computer's levels, then the user's own players.
fn players(host: &Host) -> Json {
    let level =
        |level: &Level| (level.name().to_owned(), host.style.words(msg!("web-level", level = level.name())));
    let own = catalogue::own_players(&host.access).into_iter().map(|file| (file.clone(), file));
    Level::ALL
        .iter()
        .map(level)
        .chain(own)
        .map(|(name, label)| json!({"name": name, "label": label}))
        .collect()
}

fn keys(game: &Match, lang: Lang) -> Json {
    let entry = |(key, value): (&Key, Value)| {
        json!({
            "name": key.name,
            "label": key_label(key, lang),
            "allowed": key.allowed().words(lang),
            "values": values_to_try(key, &value),
            "value": value.to_string(),
        })
    };
    game.rules().values().map(entry).collect()
}

/// A first list for a sweep: a number and its neighbours, or all of a key's words.
fn values_to_try(key: &Key, value: &Value) -> String {
    let (least, most) = (i64::from(key.range.0), i64::from(key.range.1));
    match (key.shape, value) {
        (Shape::Flag, _) => "true, false".to_owned(),
        (Shape::Number, &Value::Number(number)) => {
            format!("{}..{}", (number - 1).max(least), (number + 1).min(most))
        }
        (Shape::Numbers, Value::List(_)) => value.to_string(),
        _ if key.words.is_empty() => value.to_string(),
        _ => key.words.join(", "),
    }
}
