//! What children type besides answers and moves: a lesson's commands, near misses, and whole sentences.

use crate::text::{Message, closest, fold, msg};

/// What a learner can type at any time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Hint,
    Answer,
    Next,
    Back,
    Explore,
    Board,
    Help,
    Quit,
}

const NAMES: [(Order, &[&str]); 8] = [
    (Order::Hint, &["indice", "hint"]),
    (Order::Answer, &["réponse", "solution", "answer"]),
    (Order::Next, &["suite", "suivant", "next", "skip"]),
    (Order::Back, &["retour", "précédent", "back"]),
    (Order::Explore, &["explorer", "explore"]),
    (Order::Board, &["plateau", "board"]),
    (Order::Help, &["aide", "help"]),
    (Order::Quit, &["quitter", "quit", "exit", "stop", "menu"]),
];

impl Order {
    pub(super) fn read(line: &str) -> Option<Order> {
        let typed = words(line).join(" ");
        let named = NAMES.iter().find(|(_, names)| names.iter().any(|name| fold(name) == typed));
        match named {
            Some(&(order, _)) => Some(order),
            None if line.trim() == "?" => Some(Order::Help),
            None => is_at_a_loss(&typed).then_some(Order::Hint),
        }
    }
}

/// Folded, without their punctuation.
fn words(line: &str) -> Vec<String> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(fold).collect()
}

fn is_at_a_loss(words: &str) -> bool {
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
    ENDINGS.iter().any(|ending| words.ends_with(ending))
}

pub(super) fn gives_up(line: &str) -> bool {
    let words = words(line);
    words.iter().any(|word| word.starts_with("abandon") || word == "resign")
        || words.join(" ").ends_with("give up")
}

/// What to say to a line that is no answer, if it looks like an attempt at a command.
pub(super) fn advice(line: &str) -> Option<Message> {
    // These are not commands, because they are a move in Samouraï.
    let passes = words(line).last().is_some_and(|word| ["passer", "passe", "pass"].contains(&word.as_str()));
    if passes || gives_up(line) {
        return Some(msg!("lesson-give-up"));
    }
    let names = NAMES.iter().flat_map(|(_, names)| names.iter().copied());
    closest(line, names).map(|word| msg!("did-you-mean", word))
}

/// The move in « je joue B » or "I play B".
pub(super) fn announced_move(line: &str) -> Option<&str> {
    let (subject, rest) = line.trim().split_once(char::is_whitespace)?;
    let (verb, mv) = rest.trim_start().split_once(char::is_whitespace)?;
    matches!((fold(subject).as_str(), fold(verb).as_str()), ("je", "joue") | ("i", "play"))
        .then_some(mv.trim())
}
