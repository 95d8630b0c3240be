//! The options of `ask: choice`, and which one an answer means: by its rank, its words, or the number that it states.

use super::answer::{is_punctuation, numbers};
use crate::text::{Lang, Text, fold, is_called};

/// The index of the option that `typed` means. A rank in digits comes first, whatever the options say.
pub(super) fn meant(options: &[Text], typed: &str) -> Option<usize> {
    let ranked = |rank: u32| (rank as usize).checked_sub(1).filter(|&index| index < options.len());
    let in_digits = typed.trim_end_matches(')').parse().ok().and_then(ranked);
    in_digits.or_else(|| named(options, typed)).or_else(|| ranked(count(typed)?))
}

/// The option with these words, or the only one that states this number: `4` and `four holes` are "4 holes".
pub(super) fn named(options: &[Text], typed: &str) -> Option<usize> {
    let says = |option: &Text| is_called(typed, |lang| [bare(option, lang).to_owned()]);
    options.iter().position(says).or_else(|| {
        let (number, unit) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        let number = count(number)?;
        let states = |option: &Text| {
            Lang::ALL
                .into_iter()
                .map(|lang| bare(option, lang))
                .any(|words| stated(words) == Some(number) && fold(words).ends_with(&fold(unit)))
        };
        let mut found = (0..options.len()).filter(|&index| states(&options[index]));
        found.next().filter(|_| found.next().is_none())
    })
}

/// A rank that is also the number stated by another option, with that option: who types it may mean either.
pub(super) fn ambiguous_rank(options: &[Text]) -> Option<(usize, &Text)> {
    (1..=options.len()).find_map(|rank| {
        let index = named(options, &rank.to_string()).filter(|index| index + 1 != rank)?;
        Some((rank, &options[index]))
    })
}

fn bare(option: &Text, lang: Lang) -> &str {
    option.get(lang).trim_matches(is_punctuation)
}

/// The one number of an option. Among other words only digits count, since « un » is also an article.
fn stated(words: &str) -> Option<u32> {
    let mut found = words.split_whitespace().filter_map(|word| word.trim_end_matches(',').parse().ok());
    found.next().filter(|_| found.next().is_none()).or_else(|| count(words))
}

/// A word that is a number and nothing else.
fn count(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| word.chars().all(char::is_alphabetic).then(|| numbers(word).pop())?)
}
