use std::path::Path;

use super::*;
use crate::app::tests::{ask, host};
use crate::app::{Host, open};

/// A board small enough for every value to be proved.
const SMALL: &str = "[Variant \"kalah\"]\n[Rules \"pits=3; seeds=2\"]\n";

fn read(text: &str, host: &Host) -> App {
    let mut app = App::default();
    ask(&mut app, AnalysisRequest::Read(Source::new("game", text), 1), host);
    app
}

fn play(app: &mut App, text: &str, host: &Host) {
    let mv = app.game().unwrap().read_move(text).unwrap();
    ask(app, AnalysisRequest::Play(mv), host);
}

fn moves_of(app: &App) -> String {
    app.analysed_record().unwrap().split_once("\n\n").unwrap().1.trim().to_owned()
}

fn think(app: &mut App, host: &Host) {
    while let Some(job) = app.analysis().map(|(table, analyst)| analyst.next_job(&table.tree)).unwrap() {
        ask(app, AnalysisRequest::Run(job), host);
    }
}

#[test]
fn a_side_line_stays_one_until_it_is_promoted_and_can_be_cut_and_put_back() {
    let host = &host();
    let mut app = read("1. A a 2. B b", host);
    let after_a = app.table().unwrap().tree.path()[1];
    ask(&mut app, AnalysisRequest::Visit(after_a), host);
    play(&mut app, "c", host);
    let node = app.table().unwrap().tree.here();
    let annotate = || AnalysisRequest::Annotate { node, sign: Mark::read("!?"), comment: "New.".to_owned() };
    ask(&mut app, annotate(), host);
    ask(&mut app, AnalysisRequest::Begin, host);
    assert_eq!(moves_of(&app), "1. A a (1... c!? {New.}) 2. B b *");

    ask(&mut app, AnalysisRequest::Promote, host);
    let promoted = "1. A c!? {New.} (1... a 2. B b) *";
    assert_eq!(moves_of(&app), promoted);
    ask(&mut app, AnalysisRequest::Cut, host);
    assert_eq!(moves_of(&app), "1. A a 2. B b *");
    assert!(app.handle(annotate(), host).outcome.is_err());
    ask(&mut app, AnalysisRequest::Graft, host);
    assert_eq!(moves_of(&app), promoted);

    ask(&mut app, AnalysisRequest::Visit(Tree::ROOT), host);
    ask(&mut app, AnalysisRequest::Save("g.ogn".into(), Overwrite::Never), host);
    let saved = Source::read(Path::new("g.ogn"), host.access.files()).unwrap();
    assert_eq!(moves_of(&read(&saved.text, host)), promoted);
}

#[test]
fn the_main_line_of_a_game_with_moves_taken_back_is_the_one_that_was_played_out() {
    let (mut app, host) = (App::default(), &host());
    let game = open("awale", host).unwrap();
    let moves = |text| GameRequest::play(game.read_moves(text).unwrap());
    for request in [GameRequest::begin(game.clone(), None), moves("A"), GameRequest::Undo(None), moves("B b")]
    {
        ask(&mut app, request, host);
    }
    ask(&mut app, AnalysisRequest::Begin, host);
    assert_eq!(moves_of(&app), "1. B (1. A) 1... b *");
    ask(&mut app, AnalysisRequest::Visit(Tree::ROOT), host);
    ask(&mut app, AnalysisRequest::End { is_at_end: true }, host);
    assert!(!app.is_analysing() && app.game().unwrap().history().len() == 2);
}

#[test]
fn an_exercise_accepts_exactly_the_moves_that_keep_the_result() {
    let host = &host();
    let record = format!("{SMALL}1. A a");
    let started = || {
        let mut app = read(&record, host);
        think(&mut app, host);
        ask(&mut app, AnalysisRequest::Exercise, host);
        app
    };
    let game = started().game().unwrap().clone();
    let result = |game: &Match| game.ask().solve(false, &host.limits).unwrap().value.exact().unwrap().outcome;
    let mut verdicts = Vec::new();
    for mv in game.moves().unwrap() {
        let (mut app, mut after) = (started(), game.clone());
        after.play(mv).unwrap();
        ask(&mut app, AnalysisRequest::Play(mv), host);
        let (table, analyst) = app.analysis().unwrap();
        let is_found = matches!(analyst.exercise(&table.tree).unwrap().solving, Solving::Found(_));
        assert_eq!(is_found, result(&after) == result(&game), "{mv}");
        assert_eq!(table.tree.depth(), game.history().len() + usize::from(is_found));
        verdicts.push(is_found);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn values_are_never_those_of_another_game_or_of_a_search_that_was_stopped() {
    let host = &host();
    let mut app = read(&format!("{SMALL}1. A a"), host);
    let stopped = super::super::tests::host();
    stopped.limits.interrupt.raise();
    assert!(app.handle(AnalysisRequest::Run(AnalysisJob::QuickReview), &stopped).outcome.is_err());
    let known = |app: &mut App| {
        let (table, analyst) = app.analysis().unwrap();
        [analyst.rating(&table.tree).is_some(), analyst.review(&table.tree).is_some()]
    };
    assert_eq!(known(&mut app), [false, false]);
    think(&mut app, host);
    assert_eq!(known(&mut app), [true, true]);
    let change = crate::variant::Change::parse("extra_turn=false").unwrap();
    ask(&mut app, crate::app::RuleRequest::Change(vec![change]), host);
    assert_eq!(known(&mut app), [false, false]);
}
