//! What scripts have beyond the read-only view: opening and playing games, chance and assertions.

use rand::RngExt;
use rhai::{Array, Dynamic, Engine, FuncRegistration, INT, Map, Module, NativeCallContext};

use super::Shared;
use crate::games::Chance;
use crate::play::Match;
use crate::record::Record;
use crate::sandbox::{from_dynamic, moves_text, thrower};
use crate::text::{Lang, Message, Problem, Result, Severity, excerpt, msg};
use crate::variant::{Change, Variant, rule_warnings};

pub fn register(engine: &mut Engine, shared: &Shared) {
    let style = shared.lock().host.style;
    let throw = thrower(style.lang);
    let fail = move |cause: Message| Err(throw(Problem::new(Severity::Refused, cause)));

    let run = shared.clone();
    engine.register_fn("game", move |name: &str| run.open(name, &Map::new()).map_err(throw));
    let run = shared.clone();
    engine.register_fn("game", move |name: &str, rules: Map| run.open(name, &rules).map_err(throw));
    let run = shared.clone();
    engine.register_fn("load", move |path: &str| run.load(path).map_err(throw));
    // This one takes the place of the sandbox's, which has no chance to deal from.
    let run = shared.clone();
    engine.register_fn("at", move |game: &mut Match, position: &str| {
        let chance = run.lock().host.chance.clone();
        game.starting_from(position, &chance).map_err(throw)
    });
    let run = shared.clone();
    engine.register_fn("args", move || {
        run.lock().arguments.iter().cloned().map(Dynamic::from).collect::<Array>()
    });
    let run = shared.clone();
    engine.register_fn("random", move |count: INT| match count {
        1.. => Ok(run.lock().host.chance.deal().dice().random_range(0..count)),
        _ => Err(throw(msg!("script-random", count).into())),
    });

    engine
        .register_fn("tr", move |fr: &str, en: &str| if style.lang == Lang::Fr { fr } else { en }.to_owned());
    let mut constants = Module::new();
    constants.set_var("lang", style.lang.code());
    engine.register_global_module(constants.into());

    FuncRegistration::new("play")
        .with_purity(false)
        .register_into_engine(engine, move |game: &mut Match, moves: Dynamic| {
            game.play_all(&moves_text(&moves)).map(drop).map_err(throw)
        });
    FuncRegistration::new("undo").with_purity(false).register_into_engine(engine, move |game: &mut Match| {
        game.undo().map(drop).ok_or_else(|| throw(msg!("undo-nothing").into()))
    });

    engine.register_fn("assert", move |holds: bool| if holds { Ok(()) } else { fail(msg!("script-assert")) });
    engine.register_fn(
        "assert",
        move |holds: bool, text: &str| if holds { Ok(()) } else { fail(msg!("script-assert-text", text)) },
    );
    engine.register_fn("assert_eq", move |context: NativeCallContext, left: Dynamic, right: Dynamic| {
        // Values of different types have no `==`: they just differ.
        if context.call_fn("==", (left.clone(), right.clone())).unwrap_or(false) {
            return Ok(());
        }
        let [left, right] = [left, right].map(|value| context.call_fn::<String>("to_debug", (value,)));
        fail(msg!("script-assert-eq", left = shortened(&left?), right = shortened(&right?)))
    });
}

/// A position fits; a whole array may not.
fn shortened(text: &str) -> String {
    if text.len() <= 400 { text.to_owned() } else { excerpt(text) }
}

impl Shared {
    pub(super) fn open(&self, name: &str, rules: &Map) -> Result<Match> {
        let chance = self.lock().host.chance.clone();
        self.open_with(name, rules, &chance)
    }

    /// The same, with a random paving drawn from `chance`.
    pub(super) fn open_with(&self, name: &str, rules: &Map, chance: &Chance) -> Result<Match> {
        let run = self.lock();
        let variant = Variant::load(name, &run.access)?;
        variant.warnings.iter().for_each(&*run.host.warn);
        let changes: Vec<Change> =
            rules.iter().map(|(key, value)| Change::new(key, from_dynamic(value))).collect();
        let game = variant.open(&changes, None, chance)?;
        rule_warnings(&game).iter().for_each(&*run.host.warn);
        Ok(game)
    }

    fn load(&self, path: &str) -> Result<Match> {
        let run = self.lock();
        let record = Record::load(path, None, &run.access)?;
        record.warnings.iter().for_each(&*run.host.warn);
        Ok(record.game())
    }
}
