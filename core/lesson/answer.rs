//! Reading a learner's answer, and holding it against the engine's.

use std::collections::BTreeSet;

use super::{Expected, Question, choice};
use crate::games::sowing::Pit;
use crate::games::{Move, Place, Score, Side};
use crate::text::vocabulary::{FILLERS, LOWER_CASE, NUMBER_PARTS, NUMBERS, UPPER_CASE, words_of};
use crate::text::{Result, integers, msg};
use crate::variant::read_score;

/// A whole answer, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Place(Place),
    Number(u32),
    /// North's row then South's, each from left to right.
    Rows([Vec<u32>; 2]),
    /// In order, and each once: see [`Answer::moves`].
    Moves(Vec<Move>),
    Score(Score),
    Move(Move),
    /// An option's index, from 0.
    Choice(usize),
}

impl Answer {
    /// A set of moves, given in any order.
    pub fn moves(moves: impl IntoIterator<Item = Move>) -> Answer {
        Answer::Moves(BTreeSet::from_iter(moves).into_iter().collect())
    }
}

impl Question {
    /// Reads an answer generously. An error means a mistyped line, not a wrong answer.
    pub(super) fn read(&self, text: &str) -> Result<Answer> {
        let (board, text) = (self.game.board(), &spell_cases(text.trim_matches(is_punctuation)));
        let meaningful: Vec<&str> = text
            .split([' ', ',', ';', '\u{a0}'])
            .filter(|word| !word.is_empty() && !FILLERS.has(word))
            .collect();
        let bare = meaningful.join(" ");
        Ok(match &self.expected {
            Expected::Landing(_) => Answer::Place(board.read_place(&bare)?),
            Expected::Harvest(_) => match numbers(text)[..] {
                [seeds] => Answer::Number(seeds),
                _ => return Err(msg!("answer-number").into()),
            },
            Expected::Board([north, _]) => match numbers(text) {
                all if all.len() == 2 * north.len() => {
                    Answer::Rows([all[..north.len()].to_vec(), all[north.len()..].to_vec()])
                }
                _ => return Err(msg!("answer-rows", pits = north.len()).into()),
            },
            Expected::Legal(_) => match self.game.read_moves(&bare)? {
                none if none.is_empty() => return Err(msg!("answer-moves").into()),
                list => Answer::moves(list.into_iter().map(|written| self.game.resolve(written))),
            },
            Expected::Score(_) => {
                let mut score = read_score(text).ok_or_else(|| msg!("answer-score"))?;
                if text.split(|c: char| !c.is_alphabetic()).find_map(|word| board.kind().read_side(word).ok())
                    == Some(Side::Second)
                {
                    score.reverse();
                }
                Answer::Score(score)
            }
            Expected::Move(_) | Expected::Game(_) => Answer::Move(self.game.read_move(&bare)?),
            Expected::Choice { options, .. } => {
                let index = choice::meant(options, text);
                Answer::Choice(index.ok_or_else(|| msg!("answer-option", count = options.len()))?)
            }
        })
    }

    /// The right pit, when the answer is its letter in the other case.
    pub(super) fn miscased(&self, given: &Answer) -> Option<Pit> {
        match (&self.expected, given) {
            (&Expected::Landing(Place::Pit(right)), &Answer::Place(Place::Pit(pit))) => {
                (pit != right && pit.rank() == right.rank()).then_some(right)
            }
            _ => None,
        }
    }

    /// Whether the answer is of the kind and of the size that is asked for.
    pub(super) fn takes(&self, given: &Answer) -> bool {
        match (&self.expected, given) {
            (Expected::Board(rows), Answer::Rows(given)) => {
                given.iter().all(|row| row.len() == rows[0].len())
            }
            (Expected::Choice { options, .. }, Answer::Choice(index)) => *index < options.len(),
            (Expected::Legal(_), Answer::Moves(moves)) => !moves.is_empty(),
            (Expected::Landing(_), Answer::Place(_))
            | (Expected::Harvest(_), Answer::Number(_))
            | (Expected::Score(_), Answer::Score(_))
            | (Expected::Move(_), Answer::Move(_)) => true,
            _ => false,
        }
    }

    pub(super) fn is_right(&self, given: &Answer) -> bool {
        match (&self.expected, given) {
            (Expected::Landing(place), Answer::Place(given)) => place == given,
            (Expected::Harvest(seeds), Answer::Number(given)) => seeds == given,
            (Expected::Board(rows), Answer::Rows(given)) => rows == given,
            (Expected::Legal(moves), Answer::Moves(given)) => moves == given,
            (Expected::Score(score), Answer::Score(given)) => score == given,
            (Expected::Move(moves), Answer::Move(given)) => moves.contains(given),
            (Expected::Choice { right, .. }, Answer::Choice(given)) => right == given,
            _ => false,
        }
    }
}

pub(super) fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || ".!?«»\"“”".contains(c)
}

/// Writes « petit B » as `b`, and « b majuscule » as `B`.
fn spell_cases(text: &str) -> String {
    let case = |word: &str| (UPPER_CASE.has(word) || LOWER_CASE.has(word)).then(|| UPPER_CASE.has(word));
    let is_letter = |word: &str| word.len() == 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    let mut words: Vec<String> = Vec::new();
    for word in text.split(' ') {
        let cased = words.last().and_then(|last| match (case(last), case(word)) {
            (Some(is_upper), _) if is_letter(word) => Some((word.to_owned(), is_upper)),
            (_, Some(is_upper)) if is_letter(last) => Some((last.clone(), is_upper)),
            _ => None,
        });
        match cased {
            Some((letter, is_upper)) => {
                words.pop();
                words.push(if is_upper { letter.to_uppercase() } else { letter.to_lowercase() });
            }
            None => words.push(word.to_owned()),
        }
    }
    words.join(" ")
}

/// The counts in a line, in digits or, up to twelve, in words. None at all if one of them would be misread.
pub(super) fn numbers(text: &str) -> Vec<u32> {
    let words = words_of(text);
    let counts = integers(text)
        .and_then(|all| all.into_iter().map(|number| number.try_into().ok()).collect::<Option<Vec<u32>>>());
    match (counts, &words[..]) {
        _ if words.iter().any(|word| NUMBER_PARTS.has_folded(word)) => Vec::new(),
        (Some(counts), [word]) if counts.is_empty() => {
            spelt(word).or_else(|| misspelt(word)).into_iter().collect()
        }
        (Some(counts), _) if counts.is_empty() => words.iter().filter_map(|word| spelt(word)).collect(),
        (counts, _) => counts.unwrap_or_default(),
    }
}

fn spelt(word: &str) -> Option<u32> {
    (0..).zip(NUMBERS).find(|(_, names)| names.has_folded(word)).map(|(number, _)| number)
}

/// The one number whose name is a letter away: « quatr », « sinq ». Shorter words are too near to others.
fn misspelt(word: &str) -> Option<u32> {
    const SHORTEST: usize = 4;
    let is_near =
        |name: &&str| name.len().min(word.len()) >= SHORTEST && strsim::osa_distance(name, word) == 1;
    let mut near = (0..).zip(NUMBERS).skip(1).filter(|(_, names)| names.0.iter().any(is_near));
    near.next().filter(|_| near.next().is_none()).map(|(number, _)| number)
}
