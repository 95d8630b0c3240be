//! Numbers as people type them.

/// The whole numbers written in digits in a line, whatever lies between them; `None` if one is too large.
/// A dash is a minus sign when it touches the number after it, and nothing before it: `17-19` is two positive numbers.
pub fn integers(text: &str) -> Option<Vec<i32>> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let before = &text[..text.len() - rest.len() + start];
        let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let size: i32 = rest[start..rest.len() - after.len()].parse().ok()?;
        let is_negative = before
            .strip_suffix(['-', '−', '–'])
            .is_some_and(|before| !before.ends_with(char::is_alphanumeric));
        found.push(if is_negative { -size } else { size });
        rest = after;
    }
    Some(found)
}

#[cfg(test)]
mod tests {
    use super::integers;

    #[test]
    fn a_dash_is_a_sign_or_a_separator() {
        for text in ["17-19", "17 - 19", "17–19", "Sud 17, Nord 19"] {
            assert_eq!(integers(text), Some(vec![17, 19]), "{text}");
        }
        assert_eq!(integers("-17-19 −2--3"), Some(vec![-17, 19, -2, -3]));
        assert_eq!(integers("99999999999 5"), None);
    }
}
