//! Values between Rust and Rhai.

use rhai::{Array, Dynamic};
use serde::Serialize;

use crate::games::keys::Value;

/// The same fields as in JSON, with `()` for null and Rhai's own integers.
pub fn to_dynamic(value: &impl Serialize) -> Dynamic {
    fn convert(json: serde_json::Value) -> Dynamic {
        use serde_json::Value as Json;
        match json {
            Json::Null => Dynamic::UNIT,
            Json::Bool(flag) => flag.into(),
            Json::Number(number) => {
                number.as_i64().map_or_else(|| number.as_f64().unwrap_or_default().into(), Dynamic::from)
            }
            Json::String(text) => text.into(),
            Json::Array(items) => Dynamic::from_array(items.into_iter().map(convert).collect()),
            Json::Object(fields) => Dynamic::from_map(
                fields.into_iter().map(|(key, value)| (key.into(), convert(value))).collect(),
            ),
        }
    }
    serde_json::to_value(value).map_or(Dynamic::UNIT, convert)
}

/// A script's value for a rule key.
pub fn from_dynamic(value: &Dynamic) -> Value {
    match value.read_lock::<Array>() {
        Some(items) => Value::List(items.iter().map(|item| Value::Word(item.to_string())).collect()),
        None if value.is_unit() => Value::word("none"),
        None => Value::Word(value.to_string()),
    }
}

pub(super) fn strings<T: ToString>(items: impl IntoIterator<Item = T>) -> Array {
    items.into_iter().map(|item| item.to_string().into()).collect()
}
