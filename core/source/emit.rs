//! Writing YAML that reads back the same, here and in any other parser.
//!
//! serde_yaml's writer would not do: it leaves unquoted what the leniencies read otherwise, and unescaped what the
//! decoding of a file changes.

use serde::Serialize;
use serde_json::Value as Json;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::is_nfc;

use super::yaml::is_read_as_text;

/// A value in YAML's block style, with the quotes that it needs.
pub fn to_yaml(value: &impl Serialize) -> String {
    let value = serde_json::to_value(value).unwrap_or_default();
    block(&value, "").unwrap_or_else(|| inline(&value, "  ") + "\n")
}

/// The lines of a map or a list. `None` for a value that fits after a colon or a dash.
fn block(value: &Json, indent: &str) -> Option<String> {
    let deeper = format!("{indent}  ");
    let lines: String = match value {
        Json::Object(map) => {
            let entry = |(key, value): (&String, &Json)| {
                let below = block(value, if value.is_array() { indent } else { &deeper });
                let value = below
                    .map_or_else(|| format!(" {}\n", inline(value, &deeper)), |lines| format!("\n{lines}"));
                format!("{indent}{}:{value}", one_line(key))
            };
            map.iter().map(entry).collect()
        }
        Json::Array(items) => {
            let item = |item| match block(item, &deeper) {
                Some(lines) => format!("{indent}- {}", lines.trim_start()),
                None => format!("{indent}- {}\n", inline(item, &deeper)),
            };
            items.iter().map(item).collect()
        }
        _ => return None,
    };
    (!lines.is_empty()).then_some(lines)
}

fn inline(value: &Json, indent: &str) -> String {
    let Json::String(text) = value else { return value.to_string() };
    let (sign, body) = text.strip_suffix('\n').map_or(("|-", text.as_str()), |body| ("|", body));
    let fits_a_block = text.contains('\n')
        && body.starts_with(|c: char| !c.is_whitespace())
        && !body.ends_with('\n')
        && body.split('\n').all(|line| line == line.trim_end() && is_safe(&line.replace('\t', " ")));
    if fits_a_block { format!("{sign}\n{}", textwrap::indent(body, indent)) } else { one_line(text) }
}

/// A text on one line, with the quotes and the escapes that it needs.
fn one_line(text: &str) -> String {
    if !is_safe(text) {
        let is_composed = is_nfc(text);
        let escape = |c: char| match c {
            '"' | '\\' => format!("\\{c}"),
            '\n' => "\\n".to_owned(),
            _ if !is_unsafe(c) && !is_combining_mark(c) && (is_composed || c.is_ascii()) => c.to_string(),
            '\0'..='\u{ffff}' => format!("\\u{:04X}", u32::from(c)),
            _ => format!("\\U{:08X}", u32::from(c)),
        };
        return format!("\"{}\"", text.chars().map(escape).collect::<String>());
    }
    let is_plain = text.starts_with(char::is_alphanumeric)
        && !text.ends_with(' ')
        && !text.contains(|c: char| ":：#".contains(c) || (c.is_whitespace() && c != ' '))
        && is_read_as_text(text);
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', "''")) }
}

/// Whether a text comes back from a file as it was written there.
fn is_safe(text: &str) -> bool {
    is_nfc(text) && !text.contains(is_unsafe)
}

/// Control codes, what some parsers take for a line end, and what `decode` removes.
fn is_unsafe(c: char) -> bool {
    c.is_control() || ['\u{2028}', '\u{2029}', '\u{feff}', '\u{200b}', '\u{fffe}', '\u{ffff}'].contains(&c)
}
