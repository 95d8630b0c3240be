//! The page's actions in a lesson, and the words that tell how each went.

use super::actions::Actor;
use super::protocol::{Action, Given, Tone};
use super::views::{Shot, lesson_address, variant_name};
use crate::app::{self, Exercises, LessonEvent, LessonRequest, Output, Phase, Request};
use crate::games::sowing::Pit;
use crate::games::{Board, Side};
use crate::lesson::{Answer, Expected, Mistake, Scene, read_theme};
use crate::play::Match;
use crate::text::{Message, Result, msg};
use crate::{stage, view};

impl Actor<'_> {
    pub(super) fn learn(&mut self, action: &Action) -> Result<()> {
        // A tap on the lesson ends an exploration that was started in the console.
        while self.app.explorations() > 0 {
            self.send(LessonRequest::Return)?;
        }
        let open = self
            .app
            .tutor()
            .filter(|_| self.app.is_lesson_theirs())
            .map(|tutor| (lesson_address(&tutor.progress.lesson), tutor.phase));
        let goes_on = |address: String, is_return: bool| {
            open.as_ref()
                .is_some_and(|(open, phase)| *open == address && (is_return || *phase != Phase::Finished))
        };
        let request = match action {
            Action::Lesson { name, step, is_return } => {
                let lesson = app::load_lesson(name, self.host)?;
                if goes_on(lesson_address(&lesson), *is_return) {
                    return Ok(());
                }
                if !self.app.seated().is_empty() {
                    return self.send(Request::TakeUp(Box::new(lesson)));
                }
                let step = if *step <= lesson.steps.len() { (*step).max(1) } else { 1 };
                LessonRequest::Start(Box::new(lesson), step)
            }
            Action::Exercises { variant, themes, is_return } => {
                let game = self.subject(variant)?;
                if themes.is_empty() && goes_on(format!("/exercises/{}", variant_name(&game)), *is_return) {
                    return Ok(());
                }
                let themes = themes.iter().map(|theme| read_theme(theme)).collect::<Result<_>>()?;
                LessonRequest::Start(
                    Box::new(Exercises { themes, ..Exercises::on(game) }.lesson(self.host)?),
                    1,
                )
            }
            Action::Reply => LessonRequest::Reply,
            Action::Hint => LessonRequest::Hint,
            Action::Reveal => LessonRequest::Reveal,
            Action::Next => LessonRequest::Next,
            Action::Back => LessonRequest::Back,
            _ => {
                let tutor = self.app.tutor().ok_or_else(|| msg!("no-lesson"))?;
                let (game, phase) = (tutor.game.clone(), tutor.phase);
                let answer = match (action, phase) {
                    (Action::Again, _) => return self.show_again(&game),
                    (Action::Move { tapped }, Phase::Playing(_)) => {
                        self.legal_move(&game, tapped)?.map(Answer::Move)
                    }
                    (Action::Move { tapped }, Phase::Asking) => {
                        self.tapped_move(&game, tapped)?.map(Answer::Move)
                    }
                    (Action::Answer { answer }, Phase::Asking) => self.read_answer(&game, answer)?,
                    _ => None,
                };
                let Some(answer) = answer else { return Ok(()) };
                LessonRequest::Answer(answer)
            }
        };
        self.teach(request)
    }

    fn read_answer(&mut self, game: &Match, given: &Given) -> Result<Option<Answer>> {
        let board = game.board();
        Ok(Some(match given {
            Given::Place(name) => Answer::Place(board.read_place(name)?),
            Given::Number(number) => Answer::Number(*number),
            Given::Score(score) => Answer::Score(*score),
            Given::Choice(index) => Answer::Choice(*index),
            Given::Counts(counts) => {
                let Board::Sowing(sowing, _) = &board else { return Ok(None) };
                let seeds = |pit: Pit| counts.get(&pit.to_string()).copied().unwrap_or(0);
                Answer::Rows(
                    [Side::Second, Side::First]
                        .map(|side| sowing.as_seen(side).into_iter().map(seeds).collect()),
                )
            }
            Given::Moves(list) => {
                let moves = list
                    .iter()
                    .map(|tapped| self.tapped_move(game, tapped))
                    .collect::<Result<Option<Vec<_>>>>()?;
                return Ok(moves.map(Answer::moves));
            }
        }))
    }

    /// Makes a request about the lesson, and words how it went. The view has the step's own texts and its moves.
    fn teach(&mut self, request: LessonRequest) -> Result<()> {
        let (lang, was_asking) =
            (self.host.style.lang, self.app.tutor().is_some_and(|tutor| tutor.phase == Phase::Asking));
        let first = self.report.outputs.len();
        let had_missed = self.app.tutor().is_some_and(|tutor| tutor.progress.has_missed());
        self.send(request)?;
        let outputs = self.report.outputs.split_off(first);
        let Some(tutor) = self.app.tutor().cloned() else { return Ok(()) };
        let then = tutor.scene.step.then.as_ref().map(Message::verbatim);
        for output in &outputs {
            match output {
                Output::Lesson(LessonEvent::Right) => self.head(Tone::Right, msg!("lesson-right")),
                Output::Lesson(LessonEvent::Wrong(mistake)) => self.correct(mistake, &tutor.game)?,
                Output::Lesson(LessonEvent::Revealed(scene)) => self.reveal(scene),
                Output::Heading(heading) => self.head(Tone::Plain, heading.clone()),
                Output::Say(sentence) if Some(sentence) != then.as_ref() => {
                    self.report.feedback().sentences.push(sentence.words(lang));
                }
                Output::Turn(turn) if was_asking => {
                    self.report
                        .feedback()
                        .sentences
                        .extend(view::narrate(turn).iter().map(|it| it.words(lang)));
                }
                _ => {}
            }
        }
        if tutor.progress.lesson.is_pictured() && was_asking {
            self.point_the_way(&tutor.scene, &outputs, had_missed);
        }
        // The move that the question was about is played, now that it gives nothing away.
        let asked_about = tutor.scene.question.as_ref().and_then(|question| question.turn.as_ref());
        let is_answered = was_asking && tutor.phase == Phase::Reading;
        if let Some(turn) = asked_about.filter(|_| is_answered) {
            self.report.feedback().shots.push(Shot::of(turn, lang));
        }
        self.report.outputs.extend(outputs);
        Ok(())
    }

    /// Says the answer, and points at it where it is on the board. A whole board is shown instead of being read out.
    fn reveal(&mut self, scene: &Scene) {
        let Some(question) = &scene.question else { return };
        let sentence = match question.expected {
            Expected::Board(_) => msg!("lesson-answer-on-board"),
            _ => msg!("lesson-answer", answer = question.in_words()),
        };
        self.tell(Tone::Plain, [sentence]);
        self.report.feedback().pointed = match &question.expected {
            Expected::Legal(moves) => moves.iter().filter_map(|&mv| stage::taps(mv).pop()).collect(),
            Expected::Landing(_) | Expected::Board(_) => {
                scene.answer_places().into_iter().map(stage::place_name).collect()
            }
            // A move is played out, and other answers have no place.
            _ => Vec::new(),
        };
    }

    /// For a child who cannot read, a hint is a finger on the board. After a second miss, the finger shows the answer.
    fn point_the_way(&mut self, scene: &Scene, outputs: &[Output], had_missed: bool) {
        let places = outputs.iter().find_map(|output| match output {
            Output::Hint(..) => Some(scene.clue()),
            Output::Lesson(LessonEvent::Wrong(_)) if had_missed => Some(scene.answer_places()),
            _ => None,
        });
        if let Some(places) = places {
            self.report.feedback().pointed = places.into_iter().map(stage::place_name).collect();
        }
    }

    fn head(&mut self, tone: Tone, heading: Message) {
        let (lang, feedback) = (self.host.style.lang, self.report.feedback());
        (feedback.tone, feedback.heading) = (tone, Some(heading.words(lang)));
    }

    fn correct(&mut self, mistake: &Mistake, game: &Match) -> Result<()> {
        let lang = self.host.style.lang;
        self.head(Tone::Wrong, msg!("lesson-wrong"));
        self.tell(Tone::Wrong, mistake.reasons.iter().cloned().chain([msg!("lesson-try-again")]));
        self.report.feedback().shots = mistake.consequence.iter().map(|turn| Shot::of(turn, lang)).collect();
        if let Some(&mv) = mistake.refused.first()
            && let Some(refusal) = game.refusal(mv)?
        {
            self.report.feedback().refused = stage::refusal(&game.board(), mv, &refusal);
        }
        Ok(())
    }
}
