//! A question on a position: the engine's answer to it, and reading a learner's.

use super::{Ask, Goal};
use crate::games::sowing;
use crate::games::{Board, Kind, Move, Place, Score, Side};
use crate::play::{Match, Turn};
use crate::search::{self, Level, Watch};
use crate::source::Node;
use crate::text::{Arg, Message, Problem, Result, Severity, Text, fold, is_called, msg};
use crate::variant::read_score;
use crate::view::{self, answers::level_name};

pub struct Question {
    pub game: Match,
    /// The move that `landing`, `harvest` and `board` are about.
    pub turn: Option<Turn>,
    pub expected: Expected,
    pub(super) goal: Option<Goal>,
    /// What search found of each move, for a goal that needs it.
    pub(super) findings: Vec<search::Answer>,
}

pub enum Expected {
    Landing(Place),
    Harvest(u32),
    /// North's row then South's, each from left to right.
    Board([Vec<u32>; 2]),
    Legal(Vec<Move>),
    Score(Score),
    /// Any of these.
    Move(Vec<Move>),
    Choice {
        options: Vec<Text>,
        right: usize,
    },
    Game(Level),
}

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

fn failure(cause: Message) -> Problem {
    Problem::new(Severity::Refused, cause)
}

/// North's row then South's, each from left to right.
pub(super) fn rows_as_seen(board: &Board) -> [Vec<u32>; 2] {
    let Board::Sowing(game, position) = board else { return Default::default() };
    [Side::Second, Side::First]
        .map(|side| game.as_seen(side).into_iter().map(|pit| position[pit].into()).collect())
}

impl Question {
    pub(super) fn pose(ask: &Ask, game: &Match, watch: &Watch) -> Result<Question> {
        let mut question = Question {
            game: game.clone(),
            turn: None,
            expected: Expected::Harvest(0),
            goal: None,
            findings: Vec::new(),
        };
        let unfit = |ask: &str| Problem::from(msg!("lesson-other-family", ask, family = game.kind().name()));
        let mut about = |node: &Node, ask| {
            if game.kind() != Kind::Sowing {
                return Err(unfit(ask));
            }
            let turn = node.parse(|text| view::play(&mut game.clone(), game.read_move(text)?))?;
            Ok(question.turn.insert(turn).clone())
        };
        question.expected = match ask {
            Ask::Landing(node) => {
                let turn = about(node, "landing")?;
                Expected::Landing(
                    sowing::Event::landing(&turn.sowing_events(), turn.mover())
                        .ok_or_else(|| unfit("landing"))?,
                )
            }
            Ask::Harvest(node) => Expected::Harvest(about(node, "harvest")?.captured()),
            Ask::Board(node) => Expected::Board(rows_as_seen(&about(node, "board")?.after)),
            Ask::Score => Expected::Score(game.score()?.ok_or_else(|| unfit("score"))?),
            Ask::Choice(options, right) => Expected::Choice { options: options.clone(), right: *right },
            Ask::Legal | Ask::Move(_) | Ask::Game(_) if game.is_over() => {
                return Err(failure(msg!("lesson-game-over")));
            }
            Ask::Legal => Expected::Legal(game.moves()?),
            Ask::Move(goal) => Expected::Move(question.meet(goal, watch)?),
            Ask::Game(level) => Expected::Game(*level),
        };
        Ok(question)
    }

    /// The moves that meet a goal: one at least.
    fn meet(&mut self, goal: &Goal, watch: &Watch) -> Result<Vec<Move>> {
        let game = &self.game;
        self.goal = Some(goal.clone());
        let right: Vec<Move> = match goal {
            Goal::Legal => game.moves()?,
            Goal::Script(script) => {
                let met = |mv| {
                    game.step(mv)
                        .and_then(|step| script.is_met(&step))
                        .map(|met| met.then_some(mv))
                        .transpose()
                };
                game.moves()?.into_iter().filter_map(met).collect::<Result<_>>()?
            }
            Goal::Searched(search::Goal::MostCaptured) if game.kind() == Kind::Samourai => {
                return Err(
                    msg!("lesson-other-family", ask = "most_captured", family = game.kind().name()).into()
                );
            }
            Goal::Searched(goal) => {
                let answers = game.ask().answers(*goal, watch)?;
                answers.stop.map_or(Ok(()), Err)?;
                if answers.too_hard {
                    return Err(failure(msg!("lesson-too-hard")));
                }
                self.findings = answers.moves;
                self.findings.iter().filter(|finding| finding.meets).map(|finding| finding.mv).collect()
            }
        };
        if right.is_empty() {
            Err(failure(msg!("lesson-no-move", position = game.board().to_string())))
        } else {
            Ok(right)
        }
    }

    /// The right answers to `ask: move`.
    pub fn right_moves(&self) -> &[Move] {
        if let Expected::Move(moves) = &self.expected { moves } else { &[] }
    }

    pub(super) fn is_about_legality(&self) -> bool {
        matches!(self.expected, Expected::Legal(_) | Expected::Choice { .. })
            || matches!(self.goal, Some(Goal::Legal))
    }

    /// The question itself, which the engine words, so that a step needs no `say`.
    pub fn prompt(&self) -> Message {
        let (kind, mover) = (self.game.kind(), self.game.board().turn());
        let side = view::side(kind, mover);
        let mv = self.turn.as_ref().map_or_else(|| Arg::from(""), |turn| turn.mv.into());
        match &self.expected {
            Expected::Landing(_) => msg!("ask-landing", side, mv),
            Expected::Harvest(_) => msg!("ask-harvest", side, mv),
            Expected::Board(_) => msg!("ask-board", side, mv),
            Expected::Legal(_) => msg!("ask-legal", side),
            Expected::Score(_) => msg!(
                "ask-score",
                first = view::side(kind, Side::First),
                second = view::side(kind, Side::Second)
            ),
            Expected::Choice { .. } => msg!("ask-choice"),
            Expected::Game(level) => msg!("ask-game", side, level = level_name(*level)),
            Expected::Move(_) => {
                let (goal, moves) = match self.goal {
                    Some(Goal::Searched(search::Goal::WinIn(moves))) => ("win_in", moves),
                    Some(Goal::Searched(goal)) => (super::goal_name(goal), 0),
                    Some(Goal::Script(_)) => ("script", 0),
                    _ => ("legal", 0),
                };
                msg!("ask-move", side, other = view::side(kind, !mover), goal, moves, family = kind.name())
            }
        }
    }

    /// The right answer, as a learner could type it.
    pub fn solution(&self) -> Arg {
        let spaced = |row: &Vec<u32>| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        match &self.expected {
            Expected::Landing(Place::Store(_)) => msg!("store").into(),
            Expected::Landing(place) => place.to_string().into(),
            Expected::Harvest(seeds) => (*seeds).into(),
            Expected::Board([north, south]) => format!("{} / {}", spaced(north), spaced(south)).into(),
            Expected::Legal(moves) => Arg::commas(moves.iter().copied()),
            Expected::Score([first, second]) => format!("{first} {second}").into(),
            Expected::Move(moves) => Arg::any(moves.iter().copied()),
            Expected::Choice { right, .. } => (right + 1).into(),
            Expected::Game(_) => "".into(),
        }
    }

    /// The right answer, with the words of a choice.
    pub fn spelt_out(&self) -> Arg {
        match &self.expected {
            Expected::Choice { options, right } => {
                msg!("lesson-option", number = right + 1, option = &options[*right]).into()
            }
            _ => self.solution(),
        }
    }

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
                let says = |option: &Text| {
                    is_called(text, |lang| [option.get(lang).trim_matches(is_punctuation).to_owned()])
                };
                let numbered = text
                    .trim_end_matches(')')
                    .parse()
                    .ok()
                    .filter(|number| (1..=options.len()).contains(number));
                let number = numbered.or_else(|| options.iter().position(says).map(|index| index + 1));
                let spelt = numbers(text).pop().filter(|_| !text.contains(' ')).map(|number| number as usize);
                let number = number.or(spelt.filter(|number| (1..=options.len()).contains(number)));
                Given::Number(number.ok_or_else(|| msg!("answer-option", count = options.len()))? as u32)
            }
        })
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

fn is_punctuation(c: char) -> bool {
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

/// The numbers in a line, in digits or, up to twelve, in words.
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
    let spelt = |word: &str| {
        WORDS.iter().position(|names| names.split(' ').any(|name| name == word)).map(|number| number as u32)
    };
    let folded = fold(text);
    let digits: Vec<u32> =
        folded.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect();
    if digits.is_empty() {
        folded.split(|c: char| !c.is_alphabetic()).filter_map(spelt).collect()
    } else {
        digits
    }
}
