//! The JSON Schema of variant files, for completion in editors, from the declarations that the parser uses.

use serde_json::{Map, Value as Json, json};

use super::{read, test_cases};
use crate::games::keys::{Key, Setting as _, Shape};
use crate::games::{End, Hook, Kind, Reason, Rules};
use crate::play::State;
use crate::source::FileKind;
use crate::text::{Lang, Message};
use crate::view::key_label;

pub fn schema(lang: Lang) -> Json {
    let expect = object(&State::FIELDS, |field| match field {
        "moves" => json!({"type": ["array", "string"]}),
        "score" => json!({"type": ["array", "null"], "items": {"type": "integer"}}),
        "end" => json!({"enum": nullable(End::WORDS)}),
        _ => json!({"type": ["string", "null"]}),
    });
    let test = object(&test_cases::KEYS, |key| match key {
        "name" => text_schema(),
        "play" => json!({"type": ["string", "array", "integer"]}),
        "expect" => expect.clone(),
        "refused" => json!({"type": "object", "additionalProperties": {"enum": nullable(Reason::WORDS)}}),
        _ => json!({"type": "string"}),
    });
    let mut schema = described("variant", &read::KEYS, lang, |key| match key {
        "format" => json!({"const": 1}),
        "extends" => json!({"anyOf": [{"enum": FileKind::Variant.shipped()}, {"type": "string"}]}),
        "family" => json!({"enum": Kind::WORDS}),
        "name" | "home" | "about" => text_schema(),
        "notes" => json!({"type": "object", "additionalProperties": text_schema()}),
        "rules" => rules_schema(lang),
        "hooks" => object(Hook::WORDS, |_| json!({"type": "string"})),
        "tests" => json!({"type": "array", "items": test}),
        _ => json!({"type": "string"}),
    });
    schema["anyOf"] = json!([{"required": ["extends"]}, {"required": ["family"]}]);
    schema
}

/// The schema of a kind of file, each of whose keys is described by the message `schema-KIND-KEY`.
pub fn described(
    kind: &str,
    keys: &[&'static str],
    lang: Lang,
    property: impl Fn(&'static str) -> Json,
) -> Json {
    let mut schema = object(keys, |key| {
        let mut property = property(key);
        property["description"] = json!(Message::new(format!("schema-{kind}")).with("key", key).words(lang));
        property
    });
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!(format!("semoir {kind}"));
    schema
}

/// The keys of all the families: which family a file is of may be written in another file.
pub fn rules_schema(lang: Lang) -> Json {
    let mut properties = Map::new();
    for rules in Kind::ALL.iter().map(|&kind| Rules::default_of(kind)) {
        for (key, default) in rules.values() {
            let mut property = key_schema(key);
            property["description"] = json!(key_label(key, lang));
            property["default"] = json!(default);
            properties.insert(key.name.to_owned(), property);
        }
    }
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

fn key_schema(key: &Key) -> Json {
    let number = json!({"type": "integer", "minimum": key.range.0, "maximum": key.range.1});
    let shape = match key.shape {
        Shape::Word => return json!({"enum": key.words}),
        Shape::Flag => json!({"type": "boolean"}),
        Shape::Number => number,
        Shape::Numbers => json!({"type": "array", "items": number, "minItems": 1}),
        Shape::Grid => json!({"type": ["string", "array"]}),
    };
    if key.words.is_empty() { shape } else { json!({"anyOf": [{"enum": key.words}, shape]}) }
}

pub fn text_schema() -> Json {
    json!({"anyOf": [{"type": ["string", "number"]}, object(&Lang::ALL.map(Lang::code), |_| json!({"type": ["string", "number"]}))]})
}

pub fn object(keys: &[&'static str], property: impl Fn(&'static str) -> Json) -> Json {
    let properties: Map<String, Json> = keys.iter().map(|&key| (key.to_owned(), property(key))).collect();
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

fn nullable(words: &[&str]) -> Vec<Json> {
    words.iter().map(|word| json!(word)).chain([Json::Null]).collect()
}
