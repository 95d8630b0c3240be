use super::*;
use crate::app::saving::{ContentHash, consent};
use crate::app::tests::{ask, host};
use crate::games::Seed;

const FILE: &str = "mine.yaml";

fn task(app: &mut App, task: Task, host: &Host) -> Vec<Output> {
    ask(app, BenchRequest { file: FILE.to_owned(), task }, host)
}

/// Reads a text, and runs its tests.
fn type_in<'a>(app: &'a mut App, text: &str, host: &Host) -> &'a Bench {
    task(app, Task::Read(text.to_owned()), host);
    task(app, Task::Check, host);
    app.bench(FILE).unwrap()
}

fn play(app: &mut App, text: &str, host: &Host) {
    let mv = app.bench(FILE).unwrap().board().unwrap().read_exact_move(text).unwrap();
    task(app, Task::Play(mv), host);
}

fn add_test(app: &mut App, host: &Host) -> String {
    let Some(Output::Text(text)) = task(app, Task::AddTest, host).pop() else { panic!() };
    type_in(app, &text, host);
    text
}

fn lines(bench: &Bench) -> Vec<usize> {
    bench.problems().iter().map(|problem| problem.location().unwrap().line).collect()
}

#[test]
fn the_board_outlasts_an_error_and_follows_the_rules() {
    let (mut app, host) = (App::default(), &host());
    type_in(&mut app, "extends: awale", host);
    play(&mut app, "F", host);
    let bench = type_in(&mut app, "extends: awale\nrules:\n  seeds: many", host);
    assert!(!bench.is_current && lines(bench) == [3]);
    let position = |app: &mut App, text| type_in(app, text, host).board().unwrap().board().to_string();
    assert_eq!(position(&mut app, "extends: awale\nrules: {seeds: 1}"), "1,1,1,1,1,0/0,1,1,1,1,1 2-0 N");
    assert_eq!(position(&mut app, "extends: awale\nrules: {pits: 2}"), "4,4/4,4 0-0 S");
}

#[test]
fn any_move_of_any_shipped_variant_becomes_a_test_that_passes() {
    use rand::seq::IndexedRandom;
    let (host, mut dice) = (&host(), Seed(1).dice());
    for name in FileKind::Variant.shipped() {
        let mut app = App::default();
        let text = FileKind::Variant.find_shipped(&name).unwrap().text;
        let count = type_in(&mut app, &text, host).tests.len();
        add_test(&mut app, host);
        for _ in 0..3 {
            let moves = app.bench(FILE).unwrap().board().unwrap().moves().unwrap();
            moves.choose(&mut dice).into_iter().for_each(|&mv| drop(task(&mut app, Task::Play(mv), host)));
        }
        add_test(&mut app, host);
        let bench = app.bench(FILE).unwrap();
        assert_eq!((bench.tests.len(), lines(bench)), (count + 2, vec![]), "{name}");
    }
}

#[test]
fn a_test_made_on_the_board_fails_when_its_rule_changes() {
    let (mut app, host) = (App::default(), &host());
    type_in(&mut app, "extends: awale\nrules: {capture_counts: [5]}\n", host);
    play(&mut app, "F", host);
    add_test(&mut app, host);
    play(&mut app, "F", host);
    let text = add_test(&mut app, host);
    assert!(text.contains("refused:\n    F: wrong_side"), "{text}");
    let bench = type_in(&mut app, &text.replace("[5]", "[2]"), host);
    assert_eq!(Vec::from_iter(bench.tests.iter().map(|test| test.problems.len())), [2, 0]);
}

#[test]
fn an_ending_by_repetition_is_tested_with_all_its_moves() {
    let (mut app, host) = (App::default(), &host());
    type_in(
        &mut app,
        "extends: awale-abapa\nrules: {pits: 3, feeding: none}\nstart: 1,0,0/1,0,0 11-11 S",
        host,
    );
    while let Some(&mv) = app.bench(FILE).unwrap().board().unwrap().moves().unwrap().last() {
        task(&mut app, Task::Play(mv), host);
    }
    let text = add_test(&mut app, host);
    assert!(text.contains("play: A a B b") && text.contains("end: repetition"), "{text}");
}

#[test]
fn a_runaway_hook_is_a_fault_at_its_line() {
    let (mut app, host) = (App::default(), &host());
    let bench = type_in(&mut app, "extends: kalah\nhooks:\n  again: |\n    let n = 0;\n    loop {}", host);
    assert!(lines(bench).is_empty());
    play(&mut app, "A", host);
    assert_eq!(lines(app.bench(FILE).unwrap()), [5]);
}

#[test]
fn a_file_is_replaced_only_as_it_was_agreed_to_and_keeps_its_line_ends() {
    let (mut app, host) = (App::default(), &host());
    let (path, files) = (Path::new(FILE), host.access.files());
    assert_eq!(consent(path, None, files), Ok(Overwrite::Never));
    files.write(path, "extends: awale\r\n", Overwrite::Never).unwrap();
    let seen = consent(path, None, files).unwrap_err();
    assert_eq!(consent(path, Some(&seen), files), Ok(Overwrite::Agreed));
    type_in(&mut app, "extends: kalah\n", host);
    task(&mut app, Task::Save(path.to_owned(), Overwrite::Agreed), host);
    assert_eq!(files.read(path, 99).unwrap(), b"extends: kalah\r\n");
    assert_eq!(consent(path, Some(&seen), files).err(), ContentHash::of(path, files));
}

#[test]
fn each_template_is_free_of_faults_in_both_languages() {
    for lang in crate::text::Lang::ALL {
        let (mut app, mut host) = (App::default(), host());
        host.style.lang = lang;
        let copies = [Template::VariantCopy("songo".into()), Template::ScriptCopy("tour".into())];
        let fresh = [Template::Variant, Template::Child("kulami".into()), Template::Script, Template::Player];
        let mut taken = Vec::new();
        for template in fresh.into_iter().chain(copies) {
            let (file, text) = template.draft(&taken, &host).unwrap();
            for task in [Task::Read(text), Task::Check] {
                ask(&mut app, BenchRequest { file: file.clone(), task }, &host);
            }
            assert!(!taken.contains(&file) && app.bench(&file).unwrap().problems().is_empty(), "{file}");
            taken.push(file);
        }
    }
}
