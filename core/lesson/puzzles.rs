//! Fresh exercises for any variant, written as an ordinary lesson file.

use serde_json::{Value as Json, json};

use crate::games::Seed;
use crate::play::Match;
use crate::search::{Goal, Limits, Puzzle, Question, Theme};
use crate::source::{FileKind, to_yaml};
use crate::text::{Arg, Lang, Message, Problem, Result, Severity, choose_by_name, msg};
use crate::variant;

fn theme_name(theme: Theme) -> Message {
    msg!("theme", theme = theme.name())
}

/// Reads a theme's name, in either language.
pub fn read_theme(word: &str) -> Result<Theme> {
    Theme::named(word).map_or_else(|| choose_by_name(word, Theme::ALL, theme_name), Ok)
}

/// A lesson of `count` exercises on those `themes`, or else on all that the rules allow; and a warning if the games held fewer.
pub fn puzzle_lesson(
    game: &Match,
    themes: &[Theme],
    count: usize,
    seed: Seed,
    lang: Lang,
    limits: &Limits,
) -> Result<(String, Option<Problem>)> {
    let game = game.rewound(0);
    let possible = game.ask().themes();
    if let Some(theme) = themes.iter().find(|theme| !possible.contains(theme)) {
        return Err(msg!(
            "puzzles-theme",
            theme = theme.name(),
            possible = Arg::any(possible.iter().map(|theme| theme.name()))
        )
        .into());
    }
    let found =
        game.ask().puzzles(if themes.is_empty() { &possible } else { themes }, count, seed, limits)?;
    found.stop.map_or(Ok(()), Err)?;
    if found.puzzles.is_empty() {
        return Err(Problem::new(Severity::Refused, msg!("puzzles-few", found = 0, count)));
    }

    let label = game.label();
    let title = label.title();
    let head = json!({"format": 1, "title": both(&msg!("puzzles-title", title = &title)), "minutes": 2 * found.puzzles.len()});
    // Any other variant is spelt out, so that the file can go anywhere alone.
    let is_shipped = !label.changed
        && label
            .origin
            .as_ref()
            .is_some_and(|origin| *origin == label.name && FileKind::Variant.find_reserved(origin).is_some());
    let variant = match is_shipped {
        true => to_yaml(&json!({"variant": label.name})),
        false => {
            format!("variant:\n{}", textwrap::indent(&variant::write(&game, title.get(lang), lang), "  "))
        }
    };
    let steps = to_yaml(&json!({"steps": found.puzzles.iter().map(step).collect::<Json>()}));
    let short = (found.puzzles.len() < count)
        .then(|| Problem::new(Severity::Warning, msg!("puzzles-few", found = found.puzzles.len(), count)));
    Ok(([to_yaml(&head), variant, steps].concat(), short))
}

fn both(message: &Message) -> Json {
    Lang::ALL.into_iter().map(|lang| (lang.code(), message.words(lang))).collect()
}

fn step(puzzle: &Puzzle) -> Json {
    let theme = puzzle.theme.name();
    let mut step = json!({
        "position": puzzle.board.to_string(),
        "say": both(&msg!("puzzle-say", theme = theme_name(puzzle.theme), difficulty = puzzle.difficulty)),
    });
    let (ask, detail) = match puzzle.question {
        Question::Landing(mv) => ("landing", Some(("move", json!(mv.to_string())))),
        Question::Harvest(mv) => ("harvest", Some(("move", json!(mv.to_string())))),
        Question::Legal => ("legal", None),
        Question::Move(goal) => ("move", Some(("goal", goal_json(goal)))),
    };
    step["ask"] = json!(ask);
    if let Some((key, value)) = detail {
        step[key] = value;
    }
    step["hints"] = json!([both(&msg!("puzzle-hint", theme, family = puzzle.board.kind().name()))]);
    step
}

pub(super) fn goal_json(goal: Goal) -> Json {
    match goal {
        Goal::WinIn(moves) => json!({"win_in": moves}),
        named => json!(super::goal_name(named)),
    }
}
