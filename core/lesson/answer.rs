//! Reading a learner's answer, and holding it against the engine's.

use super::{Expected, Question, choice};
use crate::games::sowing::Pit;
use crate::games::{Move, Place, Score, Side};
use crate::text::{Result, fold, integers, msg};
use crate::variant::read_score;

/// An answer that could be read, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Given {
    Place(Place),
    Number(u32),
    Rows([Vec<u32>; 2]),
    Moves(Vec<Move>),
    Score(Score),
    Move(Move),
}

impl Question {
    /// Reads an answer generously. An error means a mistyped line, not a wrong answer.
    pub(super) fn read(&self, text: &str) -> Result<Given> {
        let (board, text) = (self.game.board(), text.trim_matches(is_punctuation));
        let meaningful: Vec<&str> = text
            .split([' ', ',', ';', '\u{a0}'])
            .filter(|word| !word.is_empty() && !is_filler(word))
            .collect();
        let bare = meaningful.join(" ");
        Ok(match &self.expected {
            Expected::Landing(_) => Given::Place(board.read_place(&bare)?),
            Expected::Harvest(_) => match numbers(text)[..] {
                [seeds] => Given::Number(seeds),
                _ => return Err(msg!("answer-number").into()),
            },
            Expected::Board([north, _]) => match numbers(text) {
                all if all.len() == 2 * north.len() => {
                    Given::Rows([all[..north.len()].to_vec(), all[north.len()..].to_vec()])
                }
                _ => return Err(msg!("answer-rows", pits = north.len()).into()),
            },
            Expected::Legal(_) => {
                let mut moves: Vec<Move> = self
                    .game
                    .read_moves(&bare)?
                    .into_iter()
                    .map(|written| self.game.resolve(written))
                    .collect();
                moves.sort();
                moves.dedup();
                Given::Moves(if moves.is_empty() { return Err(msg!("answer-moves").into()) } else { moves })
            }
            Expected::Score(_) => {
                let mut score = read_score(text).ok_or_else(|| msg!("answer-score"))?;
                if text.split(|c: char| !c.is_alphabetic()).find_map(|word| board.kind().read_side(word).ok())
                    == Some(Side::Second)
                {
                    score.reverse();
                }
                Given::Score(score)
            }
            Expected::Move(_) | Expected::Game(_) => Given::Move(self.game.read_move(&bare)?),
            Expected::Choice { options, .. } => {
                let index = choice::meant(options, text);
                Given::Number(index.ok_or_else(|| msg!("answer-option", count = options.len()))? as u32 + 1)
            }
        })
    }

    /// The right pit, when the answer is its letter in the other case.
    pub(super) fn miscased(&self, given: &Given) -> Option<Pit> {
        match (&self.expected, given) {
            (&Expected::Landing(Place::Pit(right)), &Given::Place(Place::Pit(pit))) => {
                (pit != right && pit.rank() == right.rank()).then_some(right)
            }
            _ => None,
        }
    }

    pub(super) fn is_right(&self, given: &Given) -> bool {
        match (&self.expected, given) {
            (Expected::Landing(place), Given::Place(given)) => place == given,
            (Expected::Harvest(seeds), Given::Number(given)) => seeds == given,
            (Expected::Board(rows), Given::Rows(given)) => rows == given,
            (Expected::Legal(moves), Given::Moves(given)) => moves == given,
            (Expected::Score(score), Given::Score(given)) => score == given,
            (Expected::Move(moves), Given::Move(given)) => moves.contains(given),
            (Expected::Choice { right, .. }, Given::Number(given)) => *right + 1 == *given as usize,
            _ => false,
        }
    }
}

pub(super) fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || ".!?«»\"“”".contains(c)
}

/// Words that children put around an answer. None can be read as a list of pits.
fn is_filler(word: &str) -> bool {
    [
        "elle", "tombe", "en", "dans", "la", "sa", "ma", "case", "cases", "trou", "et", "je", "joue", "in",
        "the", "pit", "pits", "hole", "and", "play",
    ]
    .contains(&fold(word).as_str())
}

/// The counts in a line, in digits or, up to twelve, in words. None at all if one of them would be misread.
pub(super) fn numbers(text: &str) -> Vec<u32> {
    const WORDS: [&str; 13] = [
        "zero aucune aucun rien none nothing",
        "un une one",
        "deux two",
        "trois three",
        "quatre four",
        "cinq five",
        "six",
        "sept seven",
        "huit eight",
        "neuf nine",
        "dix ten",
        "onze eleven",
        "douze twelve",
    ];
    // With one of these, "cinq" is no longer five.
    const BEYOND: &str = "moins minus vingt vingts trente quarante cinquante soixante cent cents mille \
                          twenty thirty forty fifty sixty seventy eighty ninety hundred thousand";
    let spelt = |word: &str| {
        WORDS.iter().position(|names| names.split(' ').any(|name| name == word)).map(|number| number as u32)
    };
    let folded = fold(text);
    let words = || folded.split(|c: char| !c.is_alphabetic());
    let counts = integers(text)
        .and_then(|all| all.into_iter().map(|number| number.try_into().ok()).collect::<Option<Vec<u32>>>());
    match counts {
        _ if words().any(|word| BEYOND.split(' ').any(|beyond| beyond == word)) => Vec::new(),
        Some(counts) if counts.is_empty() => words().filter_map(spelt).collect(),
        counts => counts.unwrap_or_default(),
    }
}
