//! Undoing what word processors do to Rhai code, outside its strings and comments.

use super::decode;

/// Curly quotes around a string become straight, and no-break spaces plain. Lines and columns do not move.
///
/// Code from a YAML escape is also decoded as if it were a file, so that it comes back the same from a record.
pub fn tidy_code(code: &str) -> String {
    // Removing an invisible character can bring a letter and its accent together, hence twice.
    let code = decode(decode(code.replace('\0', "\u{fffd}").as_bytes()).as_bytes());
    let mut tidy = String::with_capacity(code.len());
    let mut rest = code.as_str();
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let (length, curly) = match first {
            '/' if after.starts_with('/') => (rest.find('\n').unwrap_or(rest.len()), false),
            '/' if after.starts_with('*') => (rest.find("*/").map_or(rest.len(), |end| end + 2), false),
            '"' | '`' | '\'' => (1 + string_length(after, &[first]), false),
            '“' | '”' => (first.len_utf8() + string_length(after, &['”', '“', '"']), true),
            '«' => (first.len_utf8() + string_length(after, &['»']), true),
            _ => (first.len_utf8(), false),
        };
        let (piece, remainder) = rest.split_at(length);
        match piece {
            _ if curly => tidy.push_str(&piece.replace(['“', '”', '«', '»'], "\"")),
            "\u{a0}" | "\u{202f}" => tidy.push(' '),
            _ => tidy.push_str(piece),
        }
        rest = remainder;
    }
    tidy
}

/// The bytes up to and including the string's closing mark.
fn string_length(text: &str, closers: &[char]) -> usize {
    let mut escaped = false;
    for (at, c) in text.char_indices() {
        if !escaped && closers.contains(&c) {
            return at + c.len_utf8();
        }
        escaped = !escaped && c == '\\' && closers != ['`'];
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::tidy_code;

    #[test]
    fn only_code_is_tidied() {
        assert_eq!(tidy_code("\u{a0}print(“l’awalé\u{a0}!”)"), " print(\"l’awalé\u{a0}!\")");
        let untouched = "// l'an “2000”\nprint(\"il dit \\\"“oui”\\\"\u{a0}!\"); print(`“${'x'}”`)";
        assert_eq!(tidy_code(untouched), untouched);
    }
}
