//! The words that people type, in French and in English, wherever semoir must understand rather than say them.
//!
//! The names of commands, levels and rules are not here: they are also shown, so they live in the Fluent files.

use super::{Lang, fold};

/// Words that all mean one thing, [folded](fold).
#[derive(Clone, Copy, Debug)]
pub struct Words(pub &'static [&'static str]);

impl Words {
    /// Whether `typed` is one of them, whatever its letter case and accents.
    pub fn has(self, typed: &str) -> bool {
        self.has_folded(&fold(typed))
    }

    pub fn has_folded(self, folded: &str) -> bool {
        self.0.contains(&folded)
    }
}

/// The words of a sentence, folded and without their punctuation.
pub fn words_of(sentence: &str) -> Vec<String> {
    sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(fold).collect()
}

// Values, in files and at the prompt.

pub const TRUE: Words = Words(&["true", "yes", "on", "oui", "vrai"]);
pub const FALSE: Words = Words(&["false", "no", "off", "non", "faux"]);
pub const NONE: Words = Words(&["none", "null", "aucun", "aucune"]);
pub const START: Words = Words(&["start", "debut", "depart"]);

// The board.

pub const SOUTH: Words = Words(&["south", "sud", "s"]);
pub const NORTH: Words = Words(&["north", "nord", "n"]);
pub const RED: Words = Words(&["red", "rouge", "r"]);
pub const BLACK: Words = Words(&["black", "noir", "b", "n"]);
pub const DRAW: Words = Words(&["draw", "nul", "nulle", "egalite"]);
pub const STORE: Words = Words(&["store", "reserve", "magasin"]);
pub const SWAP: Words = Words(&["swap", "echanger", "echange"]);
pub const PASS: Words = Words(&["pass", "passe", "passer"]);
/// Around the two squares of a samurai's move.
pub const FROM_TO: Words = Words(&["de", "a", "en", "vers", "from", "to"]);
/// Beside a pit's letter, these tell its case.
pub const UPPER_CASE: Words = Words(&["grand", "majuscule", "big", "capital", "uppercase"]);
pub const LOWER_CASE: Words = Words(&["petit", "minuscule", "small", "little", "lowercase"]);

// Answers to a question.

const SPOKEN_YES: Words =
    Words(&["o", "y", "ouais", "ouai", "oue", "wi", "ok", "d'accord", "si", "yeah", "yep", "sure"]);
const SPOKEN_NO: Words = Words(&["n", "nan", "nope", "pas_du_tout", "nah"]);
pub const CANCEL: Words = Words(&["annuler", "cancel", "quitter", "quit", "retour", "back"]);
pub const MENU: Words = Words(&["menu"]);
pub const NOBODY: Words = Words(&["none", "aucun", "personne", "nobody", "neither", "tie", "stop"]);
/// What children put around a place or a move. None can be read as a list of pits.
pub const FILLERS: Words = Words(&[
    "elle", "tombe", "en", "dans", "la", "sa", "ma", "case", "cases", "trou", "et", "je", "joue", "in",
    "the", "pit", "pits", "hole", "and", "play",
]);
/// What comes before an option's number or its words: « c'est la 2 », "the answer is 2".
pub const LEAD_INS: Words = Words(&[
    "c", "est", "la", "le", "les", "l", "numero", "nº", "reponse", "choix", "option", "it", "is", "the",
    "number", "answer",
]);
/// The names of each number from zero.
pub const NUMBERS: [Words; 13] = [
    Words(&["zero", "aucune", "aucun", "rien", "none", "nothing"]),
    Words(&["un", "une", "one"]),
    Words(&["deux", "two"]),
    Words(&["trois", "three"]),
    Words(&["quatre", "four"]),
    Words(&["cinq", "five"]),
    Words(&["six"]),
    Words(&["sept", "seven"]),
    Words(&["huit", "eight"]),
    Words(&["neuf", "nine"]),
    Words(&["dix", "ten"]),
    Words(&["onze", "eleven"]),
    Words(&["douze", "twelve"]),
];
/// Beside one of these, « cinq » is no longer five.
pub const NUMBER_PARTS: Words = Words(&[
    "moins",
    "minus",
    "treize",
    "quatorze",
    "quinze",
    "seize",
    "vingt",
    "vingts",
    "trente",
    "quarante",
    "cinquante",
    "soixante",
    "cent",
    "cents",
    "mille",
    "twenty",
    "thirty",
    "forty",
    "fifty",
    "sixty",
    "seventy",
    "eighty",
    "ninety",
    "hundred",
    "thousand",
]);

/// Yes or no as it is said aloud: « ouais », "nope".
pub fn yes_or_no(typed: &str) -> Option<bool> {
    let word = fold(typed.trim_end_matches(['.', '!', ' ', '\u{a0}']));
    let is = |lists: [Words; 2]| lists.iter().any(|words| words.has_folded(&word));
    is([TRUE, SPOKEN_YES]).then_some(true).or_else(|| is([FALSE, SPOKEN_NO]).then_some(false))
}

// Words that follow a command.

pub const AT_RANDOM: Words = Words(&["random", "hasard", "au_hasard"]);
pub const BY_HAND: Words =
    Words(&["hand", "by_hand", "manual", "tiles", "main", "a_la_main", "manuel", "pieces"]);
pub const UNDO: Words = Words(&["undo", "annuler"]);
pub const BACK: Words = Words(&["back", "retour"]);
pub const DELETE: Words = Words(&["delete", "remove", "supprimer", "effacer"]);
pub const END: Words = Words(&["end", "fin"]);
pub const EACH: Words = Words(&["each", "tout", "chaque"]);
pub const GAME: Words = Words(&["partie", "game"]);
pub const NOT: Words = Words(&["pas", "not"]);
pub const SCRIPTING: Words = Words(&["rhai", "script", "scripts", "api"]);
/// What comes before the last name of a list.
pub const AND: Words = Words(&["et", "and", "&"]);

// What a learner can type at any time.

/// The names of something in French, then in English. They keep their accents, because they are also suggested.
#[derive(Clone, Copy, Debug)]
pub struct Names(&'static [&'static str], &'static [&'static str]);

impl Names {
    /// The usual one first.
    pub fn of(self, lang: Lang) -> &'static [&'static str] {
        if lang == Lang::Fr { self.0 } else { self.1 }
    }

    pub fn all(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().chain(self.1).copied()
    }
}

pub const LESSON_HINT: Names = Names(&["indice"], &["hint"]);
pub const LESSON_ANSWER: Names = Names(&["réponse", "solution"], &["answer", "solution"]);
pub const LESSON_NEXT: Names = Names(&["suite", "suivant"], &["next", "skip"]);
pub const LESSON_BACK: Names = Names(&["retour", "précédent"], &["back"]);
pub const LESSON_EXPLORE: Names = Names(&["explorer"], &["explore"]);
pub const LESSON_BOARD: Names = Names(&["plateau"], &["board"]);
pub const LESSON_HELP: Names = Names(&["aide"], &["help"]);
pub const LESSON_QUIT: Names = Names(&["quitter", "stop", "menu"], &["quit", "exit", "stop", "menu"]);

// Whole sentences.

/// « Je sais pas », "no idea".
pub fn is_at_a_loss(sentence: &str) -> bool {
    const ENDINGS: [&str; 14] = [
        "sais pas",
        "sait pas",
        "sais plus",
        "sais rien",
        "chais pas",
        "comprends pas",
        "comprend pas",
        "aucune idee",
        "jsp",
        "t know",
        "dont know",
        "not know",
        "no idea",
        "dunno",
    ];
    let words = words_of(sentence).join(" ");
    ENDINGS.iter().any(|ending| words.ends_with(ending))
}

/// « J'abandonne », "I give up".
pub fn gives_up(sentence: &str) -> bool {
    let words = words_of(sentence);
    words.iter().any(|word| word.starts_with("abandon") || word == "resign")
        || words.join(" ").ends_with("give up")
}

/// The move in « je joue B » or "I play B".
pub fn announced_move(sentence: &str) -> Option<&str> {
    let (subject, rest) = sentence.trim().split_once(char::is_whitespace)?;
    let (verb, mv) = rest.trim_start().split_once(char::is_whitespace)?;
    matches!((fold(subject).as_str(), fold(verb).as_str()), ("je", "joue") | ("i", "play"))
        .then_some(mv.trim())
}
