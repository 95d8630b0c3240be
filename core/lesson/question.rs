//! A question on a position: the engine's answer to it, and its wording.

use super::{Ask, Criterion};
use crate::games::sowing;
use crate::games::{Board, Kind, Move, Place, Score, Side};
use crate::play::{Match, Turn};
use crate::search::{self, Level, Limits};
use crate::source::Node;
use crate::text::{Arg, Message, Problem, Result, Severity, Text, msg};
use crate::view::{self, answers::level_name};

pub struct Question {
    pub game: Match,
    /// The move that `landing`, `harvest` and `board` are about.
    pub turn: Option<Turn>,
    pub expected: Expected,
    pub(super) goal: Option<Criterion>,
    /// What search found of each move, for a goal that needs it.
    pub(super) findings: Vec<search::Finding>,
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
    pub(super) fn pose(ask: &Ask, game: &Match, limits: &Limits) -> Result<Question> {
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
            let turn = node.parse(|text| game.clone().play(game.read_move(text)?))?;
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
            Ask::Move(goal) => Expected::Move(question.meet(goal, limits)?),
            Ask::Game(level) => Expected::Game(*level),
        };
        Ok(question)
    }

    /// The moves that meet a goal: one at least.
    fn meet(&mut self, goal: &Criterion, limits: &Limits) -> Result<Vec<Move>> {
        let game = &self.game;
        self.goal = Some(goal.clone());
        let right: Vec<Move> = match goal {
            Criterion::Legal => game.moves()?,
            Criterion::Script(script) => {
                let met = |mv| {
                    game.transition(mv)
                        .and_then(|transition| script.is_met(&transition))
                        .map(|met| met.then_some(mv))
                        .transpose()
                };
                game.moves()?.into_iter().filter_map(met).collect::<Result<_>>()?
            }
            Criterion::Searched(search::Goal::MostCaptured) if game.kind() == Kind::Samourai => {
                return Err(
                    msg!("lesson-other-family", ask = "most_captured", family = game.kind().name()).into()
                );
            }
            Criterion::Searched(goal) => {
                let answers = game.ask().judge_moves(*goal, limits)?;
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

    /// Whether it has a goal that every legal move meets.
    pub fn is_trivial(&self) -> bool {
        let has_goal = self.goal.as_ref().is_some_and(|goal| !matches!(goal, Criterion::Legal));
        has_goal && self.game.moves().is_ok_and(|moves| moves.len() == self.right_moves().len())
    }

    /// Those answers, played. A move on which a hook fails is left out.
    pub fn right_turns(&self) -> Vec<Turn> {
        self.right_moves().iter().filter_map(|&mv| self.game.clone().play(mv).ok()).collect()
    }

    /// The goal of `ask: move`, if it is one that search judges.
    pub fn searched_goal(&self) -> Option<search::Goal> {
        if let Some(Criterion::Searched(goal)) = self.goal { Some(goal) } else { None }
    }

    pub fn is_about_legality(&self) -> bool {
        matches!(self.expected, Expected::Legal(_) | Expected::Choice { .. })
            || matches!(self.goal, Some(Criterion::Legal))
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
                    Some(Criterion::Searched(search::Goal::WinIn(moves))) => ("win_in", moves),
                    Some(Criterion::Searched(goal)) => (super::goal_name(goal), 0),
                    Some(Criterion::Script(_)) => ("script", 0),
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

    /// The right answer for a reader who taps instead of typing: each number comes with what it counts.
    pub fn in_words(&self) -> Arg {
        let row = |seeds: &[u32]| Arg::commas(seeds.iter().copied());
        match &self.expected {
            Expected::Landing(Place::Store(_)) => msg!("solution-store").into(),
            Expected::Landing(place) => msg!("solution-pit", pit = place.to_string()).into(),
            Expected::Harvest(seeds) => msg!("n-seeds", seeds = *seeds).into(),
            Expected::Board([north, south]) => {
                msg!("solution-rows", north = row(north), south = row(south)).into()
            }
            Expected::Legal(moves) => Arg::all(moves.iter().copied()),
            Expected::Score(score) => Arg::all(Side::BOTH.map(|side| {
                msg!("solution-points", side = view::side(self.game.kind(), side), points = score[side])
            })),
            Expected::Choice { options, right } => (&options[*right]).into(),
            Expected::Move(_) | Expected::Game(_) => self.solution(),
        }
    }
}
