//! The arguments of a script's searches.

use std::ops::{Range, RangeInclusive};

use rhai::{Array, Dynamic, INT, Map, NativeCallContext};

use super::Shared;
use crate::games::keys::Value;
use crate::play::Plan;
use crate::sandbox::from_dynamic;
use crate::text::{Arg, Problem, Result, excerpt, msg};
use crate::variant::Variation;

/// The most games that one call may ask for.
const MAX_GAMES: INT = 1_000_000_000;

/// The last argument of a search that plays games: a number of games, or a map.
#[derive(Default)]
pub struct Options<'a> {
    pub plan: Plan<'a>,
    pub opening: Option<usize>,
    pub solves: bool,
}

impl Shared {
    pub(super) fn options<'a>(
        &self,
        options: Dynamic,
        known: &[&'static str],
        context: &'a NativeCallContext,
    ) -> Result<Options<'a>> {
        let map = match options.clone().try_cast::<Map>() {
            None if options.is_unit() => Map::new(),
            map => map.unwrap_or_else(|| Map::from([("games".into(), options)])),
        };
        let mut read = Options::default();
        for (name, value) in map {
            let wrong = || {
                let (value, known) = (excerpt(&value.to_string()), Arg::all(known.iter().copied()));
                Problem::from(msg!("script-option", name = name.as_str(), value, known))
            };
            let number = |range: RangeInclusive<INT>| {
                value.as_int().ok().filter(|number| range.contains(number)).ok_or_else(wrong)
            };
            match *known.iter().find(|known| name == **known).ok_or_else(wrong)? {
                "games" => read.plan.games = Some(number(1..=MAX_GAMES)? as u64),
                "opening" => read.opening = Some(number(0..=1000)? as usize),
                "solve" => read.solves = value.as_bool().map_err(|_| wrong())?,
                _ => {
                    let both = value.clone().try_cast::<Array>().unwrap_or_else(|| vec![value.clone(); 2]);
                    let [first, second]: [Dynamic; 2] = both.try_into().map_err(|_| wrong())?;
                    read.plan.players = Some([self.player(&first, context)?, self.player(&second, context)?]);
                }
            }
        }
        Ok(read)
    }
}

/// A map from keys to an array or a range each; or what `--vary` takes, alone or in an array.
pub fn variations(vary: Dynamic) -> Result<Vec<Variation>> {
    let Some(map) = vary.clone().try_cast::<Map>() else {
        let texts = vary.clone().try_cast::<Array>().unwrap_or_else(|| vec![vary]);
        return texts.iter().map(|text| Variation::parse(&text.to_string())).collect();
    };
    let variation = |(key, values): (&str, &Dynamic)| {
        if let Some(range) = values.clone().try_cast::<Range<INT>>() {
            Variation::new(key, range.map(Value::Number))
        } else if let Some(range) = values.clone().try_cast::<RangeInclusive<INT>>() {
            Variation::new(key, range.map(Value::Number))
        } else {
            let values = values.clone().try_cast::<Array>().unwrap_or_else(|| vec![values.clone()]);
            Variation::new(key, values.iter().map(from_dynamic))
        }
    };
    map.iter().map(|(key, values)| variation((key, values))).collect()
}
