//! The JSON Schema of lesson files, from the lists of keys that the parser uses.

use serde_json::{Value as Json, json};

use super::Show;
use super::read::{ASKS, GOALS, KEYS, MAX_WIN_IN, STEP_KEYS};
use crate::games::keys::Setting as _;
use crate::search::Level;
use crate::source::FileKind;
use crate::text::Lang;
use crate::variant::schema::{described, object, rules_schema, text_schema};

pub fn schema(lang: Lang) -> Json {
    let variant = json!({"anyOf": [{"enum": FileKind::Variant.shipped()}, {"type": ["string", "object"]}]});
    let rules = json!({"$ref": "#/definitions/rules"});
    let texts = json!({"type": "array", "items": text_schema()});
    let detailed_goal = object(&["win_in", "script"], |key| match key {
        "win_in" => json!({"type": "integer", "minimum": 1, "maximum": MAX_WIN_IN}),
        _ => json!({"type": "string"}),
    });
    let step = object(&STEP_KEYS, |key| match key {
        "variant" => variant.clone(),
        "rules" => rules.clone(),
        "say" | "then" => text_schema(),
        "show" => json!({"enum": Show::WORDS}),
        "ask" => json!({"enum": ASKS}),
        "goal" => json!({"anyOf": [{"enum": GOALS}, detailed_goal]}),
        "options" | "hints" => texts.clone(),
        "level" => json!({"enum": Level::WORDS}),
        "wrong" => json!({"type": "object", "additionalProperties": text_schema()}),
        "position" => json!({"type": "string"}),
        _ => json!({"type": ["string", "integer", "array"]}),
    });
    let mut schema = described("lesson", &KEYS, lang, |key| match key {
        "format" => json!({"const": 1}),
        "title" | "about" => text_schema(),
        "variant" => variant.clone(),
        "rules" => json!({"allOf": [rules]}),
        "age" | "minutes" => json!({"type": "integer", "minimum": 1}),
        "steps" => json!({"type": "array", "items": step, "minItems": 1}),
        _ => json!({"type": "string"}),
    });
    schema["required"] = json!(["steps"]);
    schema["definitions"] = json!({"rules": rules_schema(lang)});
    schema
}
