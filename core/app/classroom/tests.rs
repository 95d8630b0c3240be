//! Children at the screen, through requests alone.

use std::path::Path;

use crate::app::tests::{ask, first_move, host};
use crate::app::*;
use crate::class::tournament::{Format, Verdict};
use crate::class::{Id, Idea};
use crate::lesson::{Answer, Expected};
use crate::search::Theme;
use crate::source::Overwrite;

const LESSON: &str = "awale-1-semer";

fn enrolled(host: &Host) -> (App, [Id; 2]) {
    let mut app = App::default();
    ask(&mut app, ClassRequest::Enrol { list: "Léa, Tom".into() }, host);
    let ids: Vec<Id> = app.class(host).unwrap().roll().sorted().into_iter().map(|(id, _)| id).collect();
    (app, [ids[0], ids[1]])
}

/// Gives the step at which the lesson opens.
fn sit_and_learn(app: &mut App, children: &[Id], host: &Host) -> usize {
    ask(app, ClassRequest::Seat { children: children.to_vec() }, host);
    ask(app, Request::TakeUp(Box::new(load_lesson(LESSON, host).unwrap())), host);
    app.tutor().unwrap().progress.number()
}

/// Goes on by that many steps. A question is answered at first try, or else given up.
fn go_on(app: &mut App, steps: usize, is_found: bool, host: &Host) {
    for _ in 0..steps {
        let scene = app.tutor().unwrap().scene.clone();
        let answer = scene.question.as_ref().filter(|_| is_found).map(|question| match &question.expected {
            Expected::Landing(place) => Answer::Place(*place),
            Expected::Legal(moves) => Answer::moves(moves.clone()),
            Expected::Board(rows) => Answer::Rows(rows.clone()),
            _ => Answer::Move(question.right_moves()[0]),
        });
        answer.into_iter().for_each(|answer| drop(ask(app, LessonRequest::Answer(answer), host)));
        ask(app, LessonRequest::Next, host);
    }
}

fn troubles(app: &mut App, child: Id, host: &Host) -> Vec<(Idea, usize, usize)> {
    let reports = app.class(host).unwrap().reports([child]);
    reports[&child].troubles.iter().map(|it| (it.idea, it.missed, it.asked)).collect()
}

#[test]
fn each_child_takes_a_lesson_up_where_they_left_it_even_in_another_run() {
    let host = &host();
    let (mut app, [lea, tom]) = enrolled(host);
    assert_eq!(sit_and_learn(&mut app, &[lea, tom], host), 1);
    go_on(&mut app, 3, true, host);
    assert_eq!(sit_and_learn(&mut app, &[tom], host), 4);
    go_on(&mut app, 3, false, host);

    let mut app = App::default();
    assert_eq!(sit_and_learn(&mut app, &[tom], host), 7);
    assert_eq!(sit_and_learn(&mut app, &[lea], host), 4);
    go_on(&mut app, 8, true, host);
    let reports = app.class(host).unwrap().reports([lea, tom]);
    assert_eq!([reports[&lea].stars(), reports[&tom].stars()], [3, 0]);
    // The answer that they found together counts once for Tom, though it is in two runs.
    assert_eq!(troubles(&mut app, tom, host), [(Idea::Landing, 2, 3)]);
    assert_eq!((troubles(&mut app, lea, host), sit_and_learn(&mut app, &[lea, tom], host)), (vec![], 1));
}

#[test]
fn exercises_on_an_idea_clear_it() {
    let host = &host();
    let (mut app, [lea, _]) = enrolled(host);
    sit_and_learn(&mut app, &[lea], host);
    go_on(&mut app, 6, false, host);
    assert_eq!(troubles(&mut app, lea, host), [(Idea::Landing, 3, 3)]);
    let exercises =
        Exercises { game: open("awale", host).unwrap(), themes: vec![Theme::Landing], count: Some(4) };
    ask(&mut app, LessonRequest::Start(Box::new(exercises.lesson(host).unwrap()), 1), host);
    go_on(&mut app, 4, true, host);
    assert_eq!(troubles(&mut app, lea, host), []);
    assert_eq!(app.class(host).unwrap().reports([lea])[&lea].exercises, [4, 4]);
}

#[test]
fn an_exercise_is_about_the_idea_that_it_was_asked_for() {
    let host = &host();
    let cases = [
        ("awale-mini", Theme::Feeding),
        ("awale-mini", Theme::Harvest),
        ("kalah-mini", Theme::ExtraTurn),
        ("kulami-mini", Theme::ClosedTiles),
    ];
    for (variant, theme) in cases {
        let exercises = Exercises { game: open(variant, host).unwrap(), themes: vec![theme], count: Some(1) };
        let scene = exercises.lesson(host).unwrap().scenes(&host.limits).unwrap().remove(0);
        assert_eq!(Idea::of(&scene.question.unwrap()).and_then(Idea::theme), Some(theme));
    }
}

#[test]
fn a_game_counts_once_however_often_its_end_is_played() {
    let host = &host();
    let (mut app, [lea, _]) = enrolled(host);
    ask(&mut app, ClassRequest::Seat { children: vec![lea] }, host);
    ask(&mut app, GameRequest::begin(open("kalah-mini", host).unwrap(), None), host);
    for (sequel, games) in
        [(GameRequest::Undo(Some(1)), 1), (GameRequest::Restart, 1), (GameRequest::Restart, 2)]
    {
        while !app.game().unwrap().is_over() {
            let request = first_move(app.game().unwrap());
            ask(&mut app, request, host);
        }
        assert_eq!(app.class(host).unwrap().games.len(), games);
        ask(&mut app, sequel, host);
    }
}

#[test]
fn a_tournaments_game_on_the_screen_gives_its_result_and_a_rematch_does_not() {
    let host = &host();
    let (mut app, children) = enrolled(host);
    let setup = serde_json::json!({"game": "kalah-mini", "children": children, "boards": 1, "minutes": 60, "ageGroups": 1});
    let setup = serde_json::from_value(setup).unwrap();
    ask(&mut app, ClassRequest::StartTournament { setup, format: Format::RoundRobin }, host);
    let id = *app.class(host).unwrap().tournaments.keys().next().unwrap();
    let only_game = |app: &mut App| app.class(host).unwrap().tournaments[&id].rounds[0].games[0].clone();
    let finish = |app: &mut App| {
        while !app.game().unwrap().is_over() {
            let request = first_move(app.game().unwrap());
            ask(app, request, host);
        }
        Verdict::from(app.game().unwrap().board().ending().unwrap().outcome)
    };
    let players = only_game(&mut app).players;
    ask(&mut app, ClassRequest::Tournament { id, request: TournamentRequest::Play { players } }, host);
    assert_eq!(Some(finish(&mut app)), only_game(&mut app).verdict);

    let request = TournamentRequest::Record { players, verdict: None };
    ask(&mut app, ClassRequest::Tournament { id, request }, host);
    ask(&mut app, GameRequest::Restart, host);
    finish(&mut app);
    assert_eq!(only_game(&mut app).verdict, None);
}

#[test]
fn nothing_is_written_without_a_name_and_a_class_that_cannot_be_written_stops_no_lesson() {
    let host = &host();
    let mut app = App::default();
    sit_and_learn(&mut app, &[], host);
    go_on(&mut app, 4, true, host);
    assert!(host.access.files().list(Path::new("")).is_empty());

    let (mut app, [lea, _]) = enrolled(host);
    sit_and_learn(&mut app, &[lea], host);
    host.access.files().write(Path::new("semoir-classe.json"), "{\"format\": 9}", Overwrite::Agreed).unwrap();
    let outputs: Vec<Output> = (0..3).flat_map(|_| ask(&mut app, LessonRequest::Next, host)).collect();
    let told = outputs.iter().filter(|output| matches!(output, Output::Warning(_))).count();
    assert_eq!((told, app.tutor().unwrap().progress.number()), (1, 4));
}

#[test]
fn every_question_of_the_first_lessons_has_a_picture_and_places_to_point_at() {
    let host = &host();
    for name in [LESSON, "kalah-1-reserve"] {
        let lesson = load_lesson(name, host).unwrap();
        assert!(lesson.is_pictured());
        for scene in lesson.scenes(&host.limits).unwrap().iter().filter(|scene| scene.question.is_some()) {
            assert!(scene.task().is_some() && !scene.clue().is_empty(), "{name}: {}", scene.game.board());
            assert_eq!(scene.answer_places().is_empty(), !scene.step.has_answer());
        }
    }
}

#[test]
fn exercises_on_a_users_variant_are_filed_under_its_file() {
    let host = &host();
    let text = "format: 1\nextends: kalah-mini";
    host.access.files().write("our game.yaml".as_ref(), text, crate::source::Overwrite::Never).unwrap();
    let (mut app, [lea, _]) = enrolled(host);
    ask(&mut app, ClassRequest::Seat { children: vec![lea] }, host);
    let game = open("our game.yaml", host).unwrap();
    let exercises = Exercises { game, themes: vec![Theme::Landing], count: Some(1) };
    ask(&mut app, LessonRequest::Start(Box::new(exercises.lesson(host).unwrap()), 1), host);
    go_on(&mut app, 1, true, host);
    let runs = &app.class(host).unwrap().runs;
    assert_eq!(Vec::from_iter(runs.values().map(|run| run.game.name.as_str())), ["our game.yaml"]);
}
