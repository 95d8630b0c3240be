//! The options of `ask: choice`, and which one an answer means: by its rank, its words, or the number that it states.

use super::answer::{is_punctuation, numbers};
use crate::text::vocabulary::{DRAW, LEAD_INS, NOBODY, words_of, yes_or_no};
use crate::text::{Lang, Text, closest, fold, is_called};

/// The index of the option that `typed` means. A rank in digits comes first, whatever the options say.
pub(super) fn meant(options: &[Text], typed: &str) -> Option<usize> {
    let ranked = |rank: u32| (rank as usize).checked_sub(1).filter(|&index| index < options.len());
    let in_digits = typed.trim_end_matches(')').parse().ok().and_then(ranked);
    let gist = gist(typed);
    // Only the lead-in is dropped: a sign or a decimal point stays, and keeps a number from being read in part.
    let is_lead_in = |word: &&str| {
        !word.contains(char::is_numeric) && self::gist(word).is_empty() && word.contains(char::is_alphabetic)
    };
    let short = typed.split_whitespace().skip_while(is_lead_in).collect::<Vec<_>>().join(" ");
    in_digits
        .or_else(|| named(options, typed))
        .or_else(|| ranked(count(typed)?))
        .or_else(|| named(options, &short))
        .or_else(|| ranked(count(&short)?))
        .or_else(|| paraphrased(options, typed, &gist))
}

/// The option with these words, or the only one that states this number: `4` and `four holes` are "4 holes".
pub(super) fn named(options: &[Text], typed: &str) -> Option<usize> {
    // Two options may differ by their letter case alone, as the pits `B` and `b` do.
    let is_exactly = |option: &Text| Lang::ALL.iter().any(|&lang| bare(option, lang) == typed);
    let says = |option: &Text| is_called(typed, |lang| [bare(option, lang).to_owned()]);
    options.iter().position(is_exactly).or_else(|| options.iter().position(says)).or_else(|| {
        let (number, unit) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        let number = count(number)?;
        only(options, |words| stated(words) == Some(number) && fold(words).ends_with(&fold(unit)))
    })
}

/// The only option that starts with what was typed, says the same in other words, or is a letter or two away from it.
fn paraphrased(options: &[Text], typed: &str, gist_typed: &[String]) -> Option<usize> {
    // One letter or a number more or less makes another answer.
    let is_word = |word: &String| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_tie = |words: &[String]| {
        words.iter().any(|word| DRAW.has_folded(word))
            || words.first().is_some_and(|word| NOBODY.has_folded(word))
    };
    let opens_with =
        |yes| only(options, |words| gist(words).first().and_then(|word| yes_or_no(word)) == Some(yes));
    let misspelt = || {
        only(
            options,
            |words| matches!(&gist(words)[..], [word] if closest(&gist_typed.concat(), [word]).is_some() && is_word(word)),
        )
    };
    yes_or_no(typed)
        .and_then(opens_with)
        .or_else(|| {
            only(options, |words| gist_typed.iter().any(is_word) && gist(words).starts_with(gist_typed))
        })
        .or_else(|| only(options, |words| is_tie(gist_typed) && is_tie(&gist(words))))
        .or_else(|| matches!(gist_typed, [word] if is_word(word) && word.len() > 3).then(misspelt)?)
}

/// The index of the one option whose words, in either language, are `wanted`.
fn only(options: &[Text], wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let mut found =
        (0..options.len()).filter(|&index| Lang::ALL.iter().any(|&lang| wanted(bare(&options[index], lang))));
    found.next().filter(|_| found.next().is_none())
}

/// The words of a sentence, without those that only lead in to it.
fn gist(sentence: &str) -> Vec<String> {
    words_of(sentence).into_iter().skip_while(|word| LEAD_INS.has_folded(word)).collect()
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
