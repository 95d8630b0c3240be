//! A step as it is met: on the position that the steps before it left.

use std::sync::Arc;

use super::{Ask, Expected, Lesson, Question, Step, fixed_chance};
use crate::games::Place;
use crate::games::keys::words;
use crate::play::{Match, Turn};
use crate::search::Limits;
use crate::text::{Result, Severity};
use crate::variant::change_rules;
use crate::view::Picture;

words! {
    /// What a step shows besides its text.
    pub enum Show {
        /// The board, even though nothing has changed.
        Board = "board",
        /// The moves of `play`, seed by seed.
        Slow = "slow",
        Moves = "moves",
        Score = "score",
        Rules = "rules",
    }
}

pub struct Scene {
    pub step: Arc<Step>,
    /// The moves of `play`.
    pub turns: Vec<Turn>,
    /// After them.
    pub game: Match,
    pub marks: Vec<Place>,
    pub question: Option<Question>,
}

impl Step {
    /// Whether the step sets the board up anew, whatever came before.
    pub fn resets(&self) -> bool {
        self.variant.is_some() || self.position.is_some()
    }

    /// Whether it asks something that has a right answer, which a game has not.
    pub fn has_answer(&self) -> bool {
        !matches!(self.ask, None | Some(Ask::Game(_)))
    }

    /// The game with the step's own variant, rules and position.
    pub(super) fn setting(&self, game: &Match) -> Result<Match> {
        let mut game = self.variant.as_ref().unwrap_or(game).clone();
        if !self.rules.is_empty() {
            game = change_rules(&game, &self.rules, &fixed_chance())?.0;
        }
        if let Some(position) = &self.position {
            game = position.parse(|text| game.at_or_start(text))?;
        }
        Ok(game)
    }

    /// The same after the step's `play`, with those moves.
    pub(super) fn played(&self, game: &Match) -> Result<(Match, Vec<Turn>)> {
        let mut game = self.setting(game)?;
        let turns = match &self.play {
            Some(node) => game.play_all(&node.joined()?).map_err(|problem| node.blame(problem))?,
            None => Vec::new(),
        };
        Ok((game, turns))
    }

    pub fn scene(self: &Arc<Step>, game: &Match, limits: &Limits) -> Result<Scene> {
        let (game, turns) = self.played(game)?;
        let mut marks = Vec::new();
        for node in self.mark.iter().flat_map(|marks| marks.list()) {
            marks.extend(node.parse(|text| read_places(&game, text))?);
        }
        let question = self.ask.as_ref().map(|ask| Question::pose(ask, &game, limits)).transpose();
        let question = question.map_err(|problem| {
            let asked = self.node.peek("goal").or(self.node.peek("ask")).unwrap_or(&self.node);
            if problem.severity() == Severity::Limit { problem } else { asked.blame(problem) }
        })?;
        Ok(Scene { step: self.clone(), turns, game, marks, question })
    }
}

/// One place, such as `store north`, or several, such as `A B c`.
fn read_places(game: &Match, text: &str) -> Result<Vec<Place>> {
    let board = game.board();
    let each =
        text.split([' ', ',']).filter(|word| !word.is_empty()).map(|word| board.read_place(word)).collect();
    Ok(match each {
        Ok(places) => places,
        Err(cause) => vec![board.read_place(text).map_err(|_| cause)?],
    })
}

impl Scene {
    /// The board, with nothing on it that gives the answer away.
    pub fn picture(&self) -> Result<Picture> {
        let mut picture = Picture { marks: self.marks.clone(), ..Picture::of(&self.game)? };
        let Some(question) = &self.question else { return Ok(picture) };
        if question.is_about_legality() {
            picture.legal.clear();
        }
        if let Some(pit) = question.turn.as_ref().and_then(|turn| turn.mv.pit()) {
            picture.marks.push(Place::Pit(pit));
        }
        Ok(picture)
    }

    /// Whether the board is worth drawing again.
    pub fn shows_board(&self) -> bool {
        let step = &self.step;
        let needed = self
            .question
            .as_ref()
            .is_some_and(|question| !matches!(question.expected, Expected::Choice { .. }));
        let changed = step.resets() || !step.rules.is_empty() || !self.turns.is_empty();
        needed || changed || !self.marks.is_empty() || step.show == Some(Show::Board)
    }

    /// The game that the next step starts from when nobody answers: after the model answer, if that is a move.
    pub fn sequel(&self) -> Result<Match> {
        let mut game = self.game.clone();
        if let Some(mv) = self.model_move() {
            game.play(mv)?;
        }
        Ok(game)
    }

    /// The author's answer to `ask: move` if it is right, and otherwise the first that is.
    pub fn model_move(&self) -> Option<crate::games::Move> {
        let right = self.question.as_ref()?.right_moves();
        let written = self
            .step
            .answer
            .as_ref()
            .and_then(|answer| self.game.read_move(answer.list().first()?.scalar()?).ok());
        written.filter(|mv| right.contains(mv)).or(right.first().copied())
    }
}

impl Lesson {
    /// Every step, along the model answers.
    pub fn scenes(&self, limits: &Limits) -> Result<Vec<Scene>> {
        let mut game = self.start.clone();
        let scene = |step| {
            let scene = Step::scene(step, &game, limits)?;
            game = scene.sequel()?;
            Ok(scene)
        };
        self.steps.iter().map(scene).collect()
    }
}
