//! Each action of the page, as requests to the application.

use super::console::Console;
use super::protocol::{Action, Call, Given, NewGame, Paving, Report, ScreenName, Tapped, Tone};
use super::views::{Shot, address_of, lesson_address, variant_name};
use crate::app::{
    self, App, Exercises, GameRequest, HeadStart, Host, LayRequest, LessonEvent, LessonRequest, Opponent,
    Output, Phase, Request, Response,
};
use crate::games::sowing::Pit;
use crate::games::{Board, Move, Place, Side, Written, kulami, samourai};
use crate::lesson::{Answer, Expected, Mistake, Scene, read_theme};
use crate::play::Match;
use crate::stage;
use crate::text::{Message, Result, msg};
use crate::view;

pub struct Actor<'a> {
    pub app: &'a mut App,
    pub host: &'a Host,
    pub report: &'a mut Report,
    pub console: &'a mut Console,
}

impl Actor<'_> {
    pub fn act(&mut self, call: &Call) -> Result<()> {
        let is_learning = call.screen == ScreenName::Lesson;
        match &call.action {
            Action::Look => Ok(()),
            Action::Console { text, columns } => {
                let before = address_of(self.app);
                self.report.has_acted = !text.is_empty();
                let (transcript, lang) = self.console.hear(self.app, self.host, text, *columns, is_learning);
                (self.report.console, self.report.lang) = (Some(transcript), Some(lang));
                self.report.address = address_of(self.app).filter(|after| Some(after) != before.as_ref());
                Ok(())
            }
            Action::Resume => {
                self.send(Request::Resume)?;
                self.report.address = address_of(self.app);
                Ok(())
            }
            Action::Class { request } => self.class(request.clone()),
            Action::Print { order } => self.print(order),
            Action::Transfer { request } => self.transfer(request),
            Action::Begin(settings) => self.begin(settings),
            Action::Study(action) => self.study(action, call),
            _ if call.screen.shows_draft() => self.draft(call),
            action if is_learning => self.learn(action),
            action => self.play(action),
        }
    }

    /// Makes a request, and keeps for the reply what the view will not show by itself.
    pub(super) fn send(&mut self, request: impl Into<Request>) -> Result<()> {
        let Response { outputs, outcome } = self.app.handle(request, self.host);
        for output in &outputs {
            match output {
                Output::Warning(warning) => (self.host.warn)(warning),
                Output::Hint(mv, sentences) => {
                    self.tell(Tone::Hint, sentences.clone());
                    self.report.feedback().pointed = mv.map(stage::taps).unwrap_or_default();
                }
                _ => {}
            }
        }
        self.report.has_acted |= outputs.iter().any(|output| !matches!(output, Output::Hint(..)));
        self.report.outputs.extend(outputs);
        outcome
    }

    pub(super) fn tell(&mut self, tone: Tone, sentences: impl IntoIterator<Item = Message>) {
        let (lang, feedback) = (self.host.style.lang, self.report.feedback());
        feedback.tone = tone;
        feedback.sentences.extend(sentences.into_iter().map(|sentence| sentence.words(lang)));
    }

    fn begin(&mut self, settings: &NewGame) -> Result<()> {
        let side = |index: u8| Side::BOTH[usize::from(index.min(1))];
        let computer = settings.computer.as_ref().map(|(level, index)| {
            Ok::<_, crate::text::Problem>(Opponent {
                player: app::read_player(level, self.host)?,
                side: side(*index),
            })
        });
        let head_start = settings.head_start.map(|(seeds, index)| HeadStart { seeds, side: side(index) });
        let game = self.subject(&settings.variant)?;
        self.send(GameRequest::Begin { game, opponent: computer.transpose()?, head_start })?;
        self.report.address = address_of(self.app);
        match settings.paving {
            Paving::Ready => {}
            Paving::Random => self.send(LayRequest::Random)?,
            Paving::ByHand => {
                self.send(LayRequest::Begin)?;
                self.report.address = Some(format!("/pave/{}", variant_name(self.app.game()?)));
            }
        }
        Ok(())
    }

    pub(super) fn subject(&self, variant: &str) -> Result<Match> {
        super::views::subject(self.app, variant, self.host)
    }

    fn open(&mut self, variant: &str, is_return: bool) -> Result<()> {
        self.leave_analysis(is_return)?;
        let is_open = |app: &App, name: &str| app.game().is_ok_and(|game| variant_name(game) == name);
        if is_open(self.app, variant) {
            return Ok(());
        }
        let earlier = self.app.replaced().position(|table| variant_name(table.tree.game()) == variant);
        if let Some(index) = earlier.filter(|_| is_return) {
            return self.send(GameRequest::Recall(index));
        }
        // The same variant has several spellings, which only reading it brings together.
        let game = app::open(variant, self.host)?;
        if is_open(self.app, variant_name(&game)) {
            Ok(())
        } else {
            self.send(GameRequest::begin(game, None))
        }
    }

    fn play(&mut self, action: &Action) -> Result<()> {
        match action {
            Action::Open { variant, is_return } => self.open(variant, *is_return),
            Action::Move { tapped } => {
                let table = self.app.table()?;
                if table.is_computers_turn() {
                    return Ok(());
                }
                let Some(mv) = self.legal_move(&table.tree.game().clone(), tapped)? else { return Ok(()) };
                self.send(GameRequest::play([Written::Exact(mv)]))
            }
            Action::Reply => self.send(GameRequest::Reply),
            // The game that this one replaced is reached by Back, not by taking moves back.
            Action::Undo if self.app.table()?.has_own_move() => self.send(GameRequest::Undo(Some(1))),
            Action::Hint => self.send(GameRequest::Hint),
            Action::Rematch => self.send(GameRequest::Restart),
            Action::Again => self.show_again(&self.app.game()?.clone()),
            Action::BeginLaying { variant } => {
                self.open(variant, true)?;
                if self.app.laying().is_some() { Ok(()) } else { self.send(LayRequest::Begin) }
            }
            Action::Lay { corners: [one, other] } => self.lay(
                LayRequest::Tile(kulami::GRID.read(one)?, kulami::GRID.read(other)?),
                std::slice::from_ref(other),
            ),
            Action::TakeBackTile => self.lay(LayRequest::TakeBack, &[]),
            Action::CompletePaving => self.lay(LayRequest::Complete, &[]),
            _ => Ok(()),
        }
    }

    /// A tile that does not fit is a refusal like another, shown on `tapped`.
    fn lay(&mut self, request: LayRequest, tapped: &[String]) -> Result<()> {
        if self.app.laying().is_some()
            && let Err(problem) = self.send(request)
        {
            self.tell(Tone::Refused, [problem.cause().clone()]);
            self.report.feedback().refused = tapped.to_vec();
        }
        self.report.address = address_of(self.app).filter(|_| self.app.laying().is_none());
        Ok(())
    }

    pub(super) fn show_again(&mut self, game: &Match) -> Result<()> {
        let lang = self.host.style.lang;
        self.report.feedback().shots.extend(game.last_turn()?.map(|turn| Shot::of(&turn, lang)));
        Ok(())
    }

    /// The move that was tapped. If the taps name none, the reply says why.
    pub(super) fn tapped_move(&mut self, game: &Match, tapped: &Tapped) -> Result<Option<Move>> {
        let (board, names) = match tapped {
            Tapped::Text(text) => return game.read_exact_move(text).map(Some),
            Tapped::Places(names) => (game.board(), names),
        };
        let places = names.iter().map(|name| board.read_place(name)).collect::<Result<Vec<_>, _>>()?;
        let why = match (&board, &places[..]) {
            // The name of a pit that is sown the other way round has its `-`.
            (_, &[Place::Pit(_)]) => return game.read_exact_move(&names[0]).map(Some),
            (Board::Kulami(..), &[Place::Square(hole)]) => return Ok(Some(hole.into())),
            (_, &[Place::Square(from), Place::Square(to)]) => {
                return Ok(Some(samourai::Move::Go { from, to }.into()));
            }
            (_, &[Place::Square(square)]) => view::hindrance(&board, square).unwrap_or_else(|| {
                msg!("web-tap-own-samurai", side = view::side(board.kind(), board.turn()))
            }),
            _ => msg!("web-tap-a-pit"),
        };
        self.tell(Tone::Refused, [why]);
        self.report.feedback().refused = names.clone();
        Ok(None)
    }

    /// The same, if the rules allow it.
    pub(super) fn legal_move(&mut self, game: &Match, tapped: &Tapped) -> Result<Option<Move>> {
        let Some(mv) = self.tapped_move(game, tapped)? else { return Ok(None) };
        let Some(refusal) = game.refusal(mv)? else { return Ok(Some(mv)) };
        // The board shows the legal moves, so the sentence that lists them is left out.
        self.tell(Tone::Refused, game.explain(mv, &refusal)?.into_iter().take(1));
        self.report.feedback().refused = stage::refusal(&game.board(), mv, &refusal);
        Ok(None)
    }

    fn learn(&mut self, action: &Action) -> Result<()> {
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
