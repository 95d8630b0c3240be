//! What a learner can type at any time, and what to say to a near miss.

use crate::text::vocabulary::{self, PASS, gives_up, is_at_a_loss, words_of};
use crate::text::{Lang, Message, closest, fold, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LessonCommand {
    Hint,
    Answer,
    Next,
    Back,
    Explore,
    Board,
    Help,
    Quit,
}

const NAMES: [(LessonCommand, vocabulary::Names); 8] = [
    (LessonCommand::Hint, vocabulary::LESSON_HINT),
    (LessonCommand::Answer, vocabulary::LESSON_ANSWER),
    (LessonCommand::Next, vocabulary::LESSON_NEXT),
    (LessonCommand::Back, vocabulary::LESSON_BACK),
    (LessonCommand::Explore, vocabulary::LESSON_EXPLORE),
    (LessonCommand::Board, vocabulary::LESSON_BOARD),
    (LessonCommand::Help, vocabulary::LESSON_HELP),
    (LessonCommand::Quit, vocabulary::LESSON_QUIT),
];

impl LessonCommand {
    pub(super) fn read(line: &str) -> Option<LessonCommand> {
        let typed = words_of(line).join(" ");
        match NAMES.iter().find(|(_, names)| names.all().any(|name| fold(name) == typed)) {
            Some(&(command, _)) => Some(command),
            None if line.trim() == "?" => Some(LessonCommand::Help),
            None => is_at_a_loss(line).then_some(LessonCommand::Hint),
        }
    }
}

/// What to say to a line that is no answer, if it looks like an attempt at a command.
pub(super) fn advice(line: &str, lang: Lang) -> Option<Message> {
    // These are not commands, because they are a move in Samouraï.
    if words_of(line).last().is_some_and(|word| PASS.has(word)) || gives_up(line) {
        return Some(msg!("lesson-give-up"));
    }
    let near = closest(line, NAMES.iter().flat_map(|(_, names)| names.all()))?;
    let (_, names) = NAMES.iter().find(|(_, names)| names.all().any(|name| name == near))?;
    let own = names.of(lang);
    Some(msg!("did-you-mean", word = if own.contains(&near) { near } else { own[0] }))
}
