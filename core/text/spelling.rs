//! Comparing and showing words as people type them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Arg, Lang, Message, Problem, Result, msg};

/// The form in which typed words are compared: lower case, no accents, `_` for spaces and hyphens.
pub fn fold(text: &str) -> String {
    let letters = text.trim().nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    letters
        .map(|c| match c {
            '’' => '\'',
            c if c == '-' || c.is_whitespace() => '_',
            c => c,
        })
        .collect()
}

/// What something is called in any language, folded.
pub fn spellings<I: IntoIterator<Item = String>>(names: impl Fn(Lang) -> I) -> impl Iterator<Item = String> {
    Lang::ALL.into_iter().flat_map(names).map(|name| fold(&name))
}

/// Whether `typed` is one of the `names` of something in either language, whatever its letter case and accents.
pub fn is_called<I: IntoIterator<Item = String>>(typed: &str, names: impl Fn(Lang) -> I) -> bool {
    let typed = fold(typed);
    spellings(names).any(|name| name == typed)
}

/// The known word that `typed` most likely stands for, if any is near enough.
pub fn closest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    const LONGEST_WORD: usize = 64;
    let typed = fold(typed);
    if typed.is_empty() || typed.len() > LONGEST_WORD {
        return None;
    }
    let tolerance = (typed.chars().count() / 3).clamp(1, 3);
    let distance = |word: &str| {
        let word = fold(word);
        let edits = strsim::osa_distance(&typed, &word);
        if typed.len() >= 4 && word.starts_with(&typed) { edits.min(tolerance) } else { edits }
    };
    let scored = known.into_iter().map(|word| (distance(word.as_ref()), word));
    scored.filter(|(edits, _)| *edits <= tolerance).min_by_key(|(edits, _)| *edits).map(|(_, word)| word)
}

/// The one of `choices` whose `name` was typed, in either language.
pub fn choose_by_name<T: Copy>(typed: &str, choices: &[T], name: impl Fn(T) -> Message) -> Result<T> {
    let names = || choices.iter().map(|&choice| Arg::from(name(choice)));
    names().position(|name| name.is_spelt(typed)).map(|index| choices[index]).ok_or_else(|| {
        let known = names().flat_map(|name| Lang::ALL.map(|lang| name.words(lang)));
        Problem::from(msg!("node-bad-word", word = excerpt(typed), known = Arg::any(names())))
            .suggest(typed, known)
    })
}

/// `text` with nothing left in it that a terminal would obey: only line feeds stay.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\n' => Some(c),
        '\t' => Some(' '),
        '\r' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        c if c.is_control() => Some('\u{fffd}'),
        c => Some(c),
    };
    text.chars().filter_map(shown).collect()
}

/// The beginning of `text`, short enough to be quoted in a sentence.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let text = text.trim();
    let head: String = text.chars().take_while(|&c| c != '\n').take(LONGEST).collect();
    if head.len() < text.len() { head + "…" } else { head }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_forgets_case_accents_and_joints() {
        assert_eq!(fold(" Awalé-Mini "), "awale_mini");
        assert_eq!(fold("SAMOURAI\u{308}"), "samourai");
    }

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(closest("seed", ["pits", "seeds"]), Some("seeds"));
        assert_eq!(closest("banana", ["pits", "seeds"]), None);
    }

    #[test]
    fn control_codes_are_defused() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}b\r\n"), "a\u{fffd}[2J\u{fffd}b\n");
    }
}
