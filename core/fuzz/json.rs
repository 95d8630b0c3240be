//! Damages JSON and leaves it JSON. Changing bytes at random seldom gets past serde, so it tests nothing written here.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value as Json, json};

use crate::games::Seed;

/// Changes one value of these documents, or their order. `scramble` changes the bytes of a string.
/// `None` if they are not JSON.
pub fn mutate(bytes: &[u8], seed: u64, scramble: impl FnOnce(&str) -> String) -> Option<Vec<u8>> {
    let documents = serde_json::Deserializer::from_slice(bytes).into_iter().collect::<Result<_, _>>().ok()?;
    let (mut all, mut places, mut dice) = (Json::Array(documents), Vec::new(), Seed(seed).dice());
    list(&all, String::new(), &mut places);
    let place = if dice.random_ratio(1, 8) { "" } else { places.choose(&mut dice)? };
    let key = |place: &str| place.rsplit('/').next().map(str::to_owned);
    let namesakes: Vec<_> = places.iter().filter(|other| key(other) == key(place)).collect();
    let namesake = all.pointer(namesakes.choose(&mut dice)?)?.clone();
    let value = all.pointer_mut(place)?;
    match value {
        Json::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| dice.random_range(0..items.len()));
            match dice.random_range(0..3) {
                0 => drop(items.remove(one)),
                1 => items.insert(one, items[other].clone()),
                _ => items.swap(one, other),
            }
        }
        _ if namesake != *value && dice.random() => *value = namesake,
        Json::Object(fields) if !fields.is_empty() => {
            let name = fields.keys().nth(dice.random_range(0..fields.len()))?.clone();
            fields.shift_remove(&name);
        }
        Json::Bool(flag) => *flag = !*flag,
        Json::String(text) => *text = scramble(text),
        _ if dice.random() => *value = json!(dice.random_range(0..14)),
        _ => {
            let limits =
                [0_i128, 255, 65535, i32::MAX.into(), u32::MAX.into(), u64::MAX.into(), -1, i32::MIN.into()];
            *value = json!(limits.choose(&mut dice));
        }
    }
    Some(all.as_array()?.iter().flat_map(|document| format!("{document}\n").into_bytes()).collect())
}

/// The JSON pointer of each value.
fn list(value: &Json, place: String, places: &mut Vec<String>) {
    match value {
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| list(item, format!("{place}/{index}"), places));
        }
        Json::Object(fields) => {
            fields.iter().for_each(|(name, field)| list(field, format!("{place}/{name}"), places));
        }
        _ => {}
    }
    places.push(place);
}
