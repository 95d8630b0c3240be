//! A key and the values that a sweep gives it, and the combinations of several.

use crate::games::Rules;
use crate::games::keys::{Key, Value};
use crate::text::{Problem, Result, excerpt, msg};
use crate::variant::Change;
use crate::variant::change::find_key;

const MOST_COMBINATIONS: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    key: String,
    /// One at least.
    values: Vec<Value>,
}

fn too_many() -> Problem {
    msg!("sweep-too-many", most = MOST_COMBINATIONS).into()
}

impl Variation {
    /// `values` may be a range of any length: it is not run through.
    pub fn new(key: &str, values: impl IntoIterator<Item = Value>) -> Result<Variation> {
        let values: Vec<Value> = values.into_iter().take(MOST_COMBINATIONS + 1).collect();
        match values.len() {
            0 => Err(msg!("sweep-no-value", key = excerpt(key)).into()),
            1..=MOST_COMBINATIONS => Ok(Variation { key: key.trim().to_owned(), values }),
            _ => Err(too_many()),
        }
    }

    /// Reads `KEY=V1,V2…`. A value is YAML or a range, `1..5`, and a comma inside brackets belongs to it.
    pub fn parse(text: &str) -> Result<Variation> {
        let malformed = || Problem::from(msg!("sweep-malformed", text = excerpt(text)));
        let (key, list) = text.split_once('=').ok_or_else(malformed)?;
        let mut depth = 0;
        let splits = |c: char| {
            depth += i32::from(c == '[') - i32::from(c == ']');
            c == ',' && depth == 0
        };
        let items: Vec<&str> = list.split(splits).map(str::trim).filter(|item| !item.is_empty()).collect();
        if depth != 0 {
            return Err(malformed());
        }
        let values_of = |item: &str| -> Result<Box<dyn Iterator<Item = Value>>> {
            // A paving has dots too, but never starts with a digit.
            let is_range = item.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
            let Some((first, last)) = item.split_once("..").filter(|_| is_range && !item.contains('/'))
            else {
                return Ok(Box::new([Change::parse_value(item)].into_iter()));
            };
            match [first, last.trim_start_matches('=')].map(|end| end.trim().parse::<i64>()) {
                [Ok(first), Ok(last)] if first <= last => Ok(Box::new((first..=last).map(Value::Number))),
                _ => Err(msg!("sweep-bad-range", range = excerpt(item)).into()),
            }
        };
        let values = items.into_iter().map(values_of).collect::<Result<Vec<_>>>()?;
        Variation::new(key, values.into_iter().flatten())
    }
}

/// Each variation's key among `rules`, and its values as the key writes them, each once. A value that the key refuses
/// stays, to be reported in its rows.
pub(super) fn axes(variations: &[Variation], rules: &Rules) -> Result<Vec<(&'static Key, Vec<Value>)>> {
    if variations.is_empty() {
        return Err(msg!("sweep-nothing").into());
    }
    let count = variations.iter().fold(1, |count: usize, it| count.saturating_mul(it.values.len()));
    if count > MOST_COMBINATIONS {
        return Err(too_many());
    }
    let mut axes: Vec<(&'static Key, Vec<Value>)> = Vec::new();
    for variation in variations {
        let key = find_key(rules, &variation.key)?;
        if axes.iter().any(|(earlier, _)| earlier.name == key.name) {
            return Err(msg!("sweep-twice", key = key.name).into());
        }
        let written = |value: &Value| {
            let mut rules = rules.clone();
            let accepted = rules.set(key, value).ok().and_then(|()| rules.get(key.name));
            accepted.or(value.number().map(Value::Number)).unwrap_or_else(|| value.clone())
        };
        let mut seen = std::collections::HashSet::new();
        let values = variation.values.iter().map(written).filter(|value| seen.insert(value.to_string()));
        axes.push((key, values.collect()));
    }
    Ok(axes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_holds_ranges_and_lists() {
        let values = |text| Variation::parse(text).map(|it| Value::List(it.values).to_string());
        assert_eq!(values("seeds=1..3, 6,-1..=0").unwrap(), "[1, 2, 3, 6, -1, 0]");
        assert_eq!(values("capture_counts=[2],[2, 3],4").unwrap(), "[[2], [2, 3], 4]");
        assert_eq!(values("layout=aa../aa..").unwrap(), "[aa../aa..]");
        for wrong in
            ["seeds", "seeds=", "seeds=5..1", "seeds=1..", "seeds=1..x", "a=[2,3", "a=0..9223372036854775807"]
        {
            assert!(values(wrong).is_err(), "{wrong}");
        }
    }
}
