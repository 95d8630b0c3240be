//! Whole activities through requests alone, with no terminal and no disk.

use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::games::arbitrary::config;
use crate::games::keys::Value;
use crate::games::{Chance, Seed, Side, Written};
use crate::lesson::{Answer, Expected, Grade, course};
use crate::search::{Level, Limits};
use crate::source::{Access, Memory, Overwrite};
use crate::text::{Lang, Severity};
use crate::view::Style;

pub(super) fn host() -> Host {
    Host {
        style: Style::plain(Lang::En),
        chance: Chance::new(Seed(7)),
        access: Access::to(Arc::new(Memory::default())),
        limits: Limits::default(),
        timeout: None,
        print: Arc::new(|_| {}),
        warn: Arc::new(|problem| panic!("{problem}")),
    }
}

/// Makes a request that must succeed, then lets the computer play.
pub(super) fn ask(app: &mut App, request: impl Into<Request>, host: &Host) -> Vec<Output> {
    let Response { mut outputs, outcome } = app.handle(request, host);
    outcome.unwrap();
    if let Some(reply) = app.owed_move() {
        outputs.extend(ask(app, reply, host));
    }
    outputs
}

pub(super) fn first_move(game: &Match) -> GameRequest {
    GameRequest::play([Written::Exact(game.moves().unwrap()[0])])
}

fn start(app: &mut App, name: &str, step: usize, host: &Host) {
    ask(app, LessonRequest::Start(Box::new(load_lesson(name, host).unwrap()), step), host);
}

#[test]
fn a_game_is_played_against_the_computer() {
    let (mut app, host) = (App::default(), &host());
    let opponent = Some(Opponent { player: Level::Beginner.into(), side: Side::First });
    let head_start = Some(HeadStart { side: Side::Second, seeds: 3 });
    let mut outputs =
        ask(&mut app, GameRequest::Begin { game: open("kalah", host).unwrap(), opponent, head_start }, host);
    while !app.game().unwrap().is_over() {
        assert_eq!(app.game().unwrap().board().turn(), Side::Second);
        let request = first_move(app.game().unwrap());
        outputs.extend(ask(&mut app, request, host));
    }
    let told = outputs
        .iter()
        .filter_map(|output| if let Output::Turn(turn) = output { Some(turn.mv) } else { None });
    let game = app.game().unwrap().clone();
    assert_eq!(told.collect::<Vec<_>>(), game.history());
    assert_eq!(game.score().unwrap().unwrap().iter().sum::<i32>(), 48 + 3);

    ask(&mut app, GameRequest::Undo(None), host);
    assert_eq!(app.game().unwrap().state().unwrap().turn, Some("north"));
    ask(&mut app, GameRequest::Restart, host);
    assert_eq!(app.game().unwrap().board_after(0).score(), Some([0, 3]));
}

#[test]
fn long_work_reports_its_progress_and_can_be_cancelled() {
    let (mut app, mut host) = (App::default(), host());
    let interrupt = host.limits.interrupt.clone();
    host.limits.on_progress = Some(Arc::new(move |_| interrupt.raise()));
    let study = Study {
        game: open("songo", &host).unwrap(),
        question: Question::Solve { each: false },
        timeout: None,
    };
    let Response { outputs, outcome } = app.handle(study, &host);
    assert!(matches!(outputs[..], [Output::Finding(_)]));
    assert!(
        outcome.is_err_and(|problem| problem.severity() == Severity::Limit)
            && host.limits.interrupt.is_raised()
    );
}

#[test]
fn every_shipped_lesson_is_taken_with_structured_answers() {
    let host = &host();
    for header in course().unwrap() {
        let mut app = App::default();
        start(&mut app, &header.name, 1, host);
        while let Some(tutor) = app.tutor().filter(|tutor| tutor.phase != Phase::Finished) {
            let question = tutor.scene.question.as_ref().filter(|_| tutor.phase != Phase::Reading);
            let answer = question.map(|question| match &question.expected {
                Expected::Landing(place) => Answer::Place(*place),
                Expected::Harvest(seeds) => Answer::Number(*seeds),
                Expected::Board(rows) => Answer::Rows(rows.clone()),
                Expected::Legal(moves) => Answer::moves(moves.iter().rev().copied()),
                Expected::Score(score) => Answer::Score(*score),
                Expected::Move(moves) => Answer::Move(moves[0]),
                Expected::Choice { right, .. } => Answer::Choice(*right),
                Expected::Game(_) => Answer::Move(tutor.game.moves().unwrap()[0]),
            });
            let was_asking = tutor.phase == Phase::Asking;
            ask(&mut app, answer.map_or(LessonRequest::Next, LessonRequest::Answer), host);
            assert!(!was_asking || app.tutor().unwrap().phase == Phase::Reading, "{}", header.name);
        }
        let grades: Vec<Grade> = app.tutor().unwrap().progress.grades.iter().flatten().copied().collect();
        assert!(
            !grades.is_empty() && grades.iter().all(|&grade| grade == Grade::FirstTry),
            "{}",
            header.name
        );
    }
}

#[test]
fn a_game_is_invented_judged_saved_and_played() {
    let (mut app, host) = (App::default(), &host());
    ask(&mut app, GameRequest::Prepare(open("kalah-mini", host).unwrap()), host);
    let key = app.game().unwrap().rules().key("sow_own_store").unwrap();
    let needed = app.concessions(key, &Value::Flag(false)).unwrap();
    assert_eq!(Vec::from_iter(needed.iter().map(|(key, _)| key.name)), ["extra_turn"]);
    ask(&mut app, RuleRequest::Insist(key, Value::Flag(false)), host);
    assert!(matches!(ask(&mut app, RuleRequest::Judge, host)[0], Output::Heading(_)));

    let save = || FileRequest {
        document: Document::Variant,
        path: Some("mine.yaml".into()),
        overwrite: Overwrite::Never,
    };
    ask(&mut app, save(), host);
    assert!(host.access.files().is_file(Path::new("mine.yaml")) && app.handle(save(), host).outcome.is_err());
    let saved = catalogue::own_variants(&host.access).remove(0);
    assert_eq!(saved.rules().get("extra_turn"), Some(Value::Flag(false)));
    ask(&mut app, GameRequest::begin(open("mine", host).unwrap(), Some(Level::Random.into())), host);
    let request = first_move(app.game().unwrap());
    ask(&mut app, request, host);
    assert_eq!(app.game().unwrap().history().len(), 2);
}

/// Lines that children type, right for some question or for none.
const STRAY: &str = "(oui|non|nord|un un zéro zéro un un|petit b|[a-gA-G]|[0-9]|[A-E][1-5]|[0-5]( [0-5]){5}|[0-9]+ [0-9]+|.{0,6})";

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn a_right_answer_is_accepted_after_any_lines(
        name in prop::sample::select(&["awale-1-semer", "kalah-1-reserve", "kulami-2-ligne", "samourai-1-distance"][..]),
        step in any::<prop::sample::Index>(),
        lines in prop::collection::vec(STRAY, 0..6),
        by_rows: bool,
    ) {
        let (mut app, host) = (App::default(), &host());
        start(&mut app, name, 1 + step.index(load_lesson(name, host).unwrap().steps.len()), host);
        let scene = app.tutor().unwrap().scene.clone();
        let Some(question) = &scene.question else { return Ok(()) };
        let right = scene.model_move().map_or_else(|| question.solution().words(Lang::Fr), |mv| mv.to_string());
        let right: Vec<&str> = if by_rows { right.split(" / ").collect() } else { vec![&right] };
        for line in lines.iter().map(String::as_str).chain(right) {
            if app.tutor().unwrap().phase == Phase::Asking {
                ask(&mut app, LessonRequest::Typed(line.to_owned()), host);
            }
        }
        prop_assert_ne!(app.tutor().unwrap().phase, Phase::Asking);
    }
}
