//! A game as a record.

use crate::games::{Kind, Outcome, Rules, Side};
use crate::play::Match;
use crate::text::{Lang, Result};

pub fn write(game: &Match) -> Result<String> {
    let (rules, label) = (game.rules(), game.label());
    let mut tags = vec![("Format".to_owned(), "1".to_owned()), ("Variant".to_owned(), label.name.clone())];
    let mut tag = |name: &str, value: &str| tags.push((name.to_owned(), value.to_owned()));
    let hooks = game.hook_sources();
    for (name, text) in
        [("Title", label.title.as_ref()), ("About", label.about.as_ref().filter(|_| !hooks.is_empty()))]
    {
        let Some(text) = text else { continue };
        tag(name, text.get(Lang::Fr));
        if text.is_translated() {
            tag(&format!("{name}En"), text.get(Lang::En));
        }
    }
    tag("Family", rules.kind().name());
    let changes = rules.differences(&Rules::default_of(rules.kind()));
    tag(
        "Rules",
        &changes.iter().map(|(key, value)| format!("{}={value}", key.name)).collect::<Vec<_>>().join("; "),
    );
    for (hook, source) in hooks {
        let (initial, rest) = hook.name().split_at(1);
        tag(&format!("Hook{}{rest}", initial.to_uppercase()), source);
    }
    let (opening, first) = (game.opening().to_string(), game.board_after(0).to_string());
    // Kulami's paving may have been drawn at random, or have come with a position.
    if rules.kind() == Kind::Kulami || game.has_own_start() {
        tag("Start", &opening);
    }
    if first != opening {
        tag("Position", &first);
    }
    let result = match game.board().ending().map(|ending| ending.outcome) {
        None => "*",
        Some(Outcome::Win(Side::First)) => "1-0",
        Some(Outcome::Win(Side::Second)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
    };
    tag("Result", result);

    let escape = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let head: String = tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value))).collect();
    let options = textwrap::Options::new(80).word_splitter(textwrap::WordSplitter::NoHyphenation);
    Ok(format!("{head}\n{}\n", textwrap::fill(&(moves(game)? + result), options)))
}

/// The moves, numbered each time the first side's turn comes round, with their captures.
fn moves(game: &Match) -> Result<String> {
    let (mut text, mut number, mut previous) = (String::new(), 0, None);
    for turn in game.rewound(0).turns(game.history())? {
        let mover = turn.mover();
        if previous.is_none() || (mover == Side::First && previous != Some(mover)) {
            number += 1;
            text += &format!("{number}{} ", [".", "..."][mover]);
        }
        text += &match turn.captured() {
            0 => format!("{} ", turn.mv),
            seeds => format!("{}+{seeds} ", turn.mv),
        };
        previous = Some(mover);
    }
    Ok(text)
}
