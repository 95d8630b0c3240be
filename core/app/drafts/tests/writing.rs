use proptest::prelude::*;
use serde_json::{Value as Json, json};

use super::Bench;
use crate::games::arbitrary::config;
use crate::lesson::editing::Task;
use crate::lesson::{self, Lesson, course};
use crate::source::{Document, FileKind, Overwrite, Source};

impl Bench {
    fn change(&mut self, change: Json) -> String {
        self.ask(json!({"change": change}))
    }

    fn lesson(&mut self) -> Lesson {
        self.app.drafts(&self.host).writing(&self.name).lesson(&self.host).unwrap()
    }

    fn assert_passes_check(&self, file: &str) {
        let report =
            lesson::check(&Lesson::load(file, &self.host.access).unwrap(), &self.host.limits).unwrap();
        assert_eq!(Vec::from_iter(report.failures.iter().map(|it| it.problem.to_string())), [""; 0]);
    }
}

#[test]
fn a_lesson_is_written_across_a_restart_and_the_engine_supplies_its_answers() {
    let mut bench = Bench::new("write", "awale");
    bench.ask(json!("setBoard"));
    bench.touch(json!([{"seeds": ["F", 2]}, {"seeds": ["a", 1]}, {"seeds": ["b", 2]}]));
    bench.ask(json!("keepBoard"));
    bench.change(json!({"ask": "harvest"}));
    bench.change(json!({"move": "F"}));
    bench.change(json!({"say": "Attention : c'est #1 <b>"}));
    bench.restart();
    bench.change(json!("add"));
    bench.change(json!({"ask": "win_in_one"}));
    assert!(
        bench
            .attempt(json!({"save": false}))
            .unwrap_err()
            .contains("because of step 2. On this board, no move")
    );
    bench.change(json!({"ask": "landing"}));
    bench.change(json!({"hint": [0, "Compte."]}));
    bench.change(json!({"title": "Deux et trois"}));
    bench.ask(json!({"save": false}));
    let position = "4,4,4,4,4,2/1,2,4,4,4,4 0-0 S";
    let expected = format!(
        "format: 1\ntitle: Deux et trois\nvariant: awale\nsteps:\n- position: {position}\n  say: 'Attention : c''est #1 <b>'\n  \
         ask: harvest\n  move: F\n  answer: 5\n- position: {position}\n  ask: landing\n  move: A\n  answer: E\n  hints:\n  - Compte.\n"
    );
    assert_eq!(bench.read("deux-et-trois.yaml"), expected);
    bench.assert_passes_check("deux-et-trois.yaml");
}

#[test]
fn a_lesson_written_by_hand_keeps_all_that_is_not_changed() {
    let text = "\u{feff}# Ma fiche\r\nTitle : Récolte\r\nvariant: awale\r\nsteps:\r\n\
        \x20 # D'abord\r\n  - position: 2,0,0,0,2,2/1,2,0,5,0,1 16-17 S  # piège\r\n    say:\r\n      fr: Vu ?\r\n      en: Seen?\r\n\
        \x20   ask: landing\r\n    move: E\r\n    answer: a # facile\r\n    wrong: {b: Trop loin, c: Bien trop}\r\n# Fin\r\n";
    let mut bench = Bench::new("write", "main.yaml");
    bench.host.access.files().write("main.yaml".as_ref(), text, Overwrite::Never).unwrap();
    bench.change(json!({"say": "Got it?"}));
    bench.ask(json!({"save": false}));
    assert_eq!(bench.read("main.yaml"), text);
    assert!(bench.change(json!({"move": "F"})).contains("were removed"));
    bench.ask(json!({"save": true}));
    let expected = text
        .replace("Seen?", "Got it?")
        .replace("move: E", "move: F")
        .replace("a # facile", "b # facile")
        .replace(" {b: Trop loin, c: Bien trop}", "\r\n      c: Bien trop");
    assert_eq!(bench.read("main.yaml"), expected);
}

#[test]
fn a_lesson_never_replaces_its_own_variant() {
    let mut bench = Bench::new("write", "mine.yaml");
    bench.host.access.files().write("mine.yaml".as_ref(), "extends: kalah", Overwrite::Never).unwrap();
    bench.change(json!({"title": "Mine"}));
    assert!(bench.attempt(json!({"save": true})).is_err());
    assert_eq!(bench.read("mine.yaml"), "extends: kalah");
}

#[test]
fn rewording_a_step_of_a_shipped_lesson_changes_only_those_lines() {
    for header in course().unwrap() {
        let mut bench = Bench::new("write", &header.name);
        let before = bench.lesson();
        let Some(step) = before.steps.iter().rposition(|step| step.say.is_some()) else { continue };
        bench.ask(json!({"step": step}));
        bench.change(json!({"say": "New words"}));
        let (old, new) = (&before.source().text, bench.lesson().source().text.clone());
        let (head, tail) = new.split_once("en: New words\n").unwrap();
        assert!(old.starts_with(head) && old.ends_with(tail), "{}", header.name);
    }
}

fn any_change() -> impl Strategy<Value = Json> {
    let text = || prop_oneof!["", "[a-z :#'\"\n{é-]{1,12}", "\\PC{1,8}"];
    let quick = Task::ALL.iter().filter(|task| !matches!(task, Task::Best | Task::WinInTwo));
    prop_oneof![
        3 => prop::sample::select(Vec::from_iter(quick)).prop_map(|task| json!({"change": {"ask": task.name()}})),
        2 => (0..6_usize).prop_map(|step| json!({"step": step})),
        2 => prop::sample::select(&["add", "remove", "postpone"][..]).prop_map(|change| json!({"change": change})),
        1 => prop::sample::select(&["C", "F", "a"][..]).prop_map(|mv| json!({"change": {"move": mv}})),
        1 => Just(json!({"change": {"position": "1,0,3,0,2,2/1,2,0,5,0,1 15-16 S"}})),
        1 => text().prop_map(|text| json!({"change": {"say": text}})),
        1 => (0..3_usize, text()).prop_map(|option| json!({"change": {"option": option}})),
    ]
}

proptest! {
    #![proptest_config(config(24))]

    /// A lesson is refused only for a question that its board cannot have, which the step itself shows.
    #[test]
    fn whatever_is_changed_the_lesson_passes_check_and_keeps_its_comments(
        name in prop::sample::select(&["awale", "kalah", "kulami-mini", "samourai", "commented.yaml"][..]),
        requests in prop::collection::vec(any_change(), 1..10),
    ) {
        let mut bench = Bench::new("write", name);
        let shipped = FileKind::Lesson.find_shipped("awale-2-recolter").unwrap().text;
        let numbered = |(number, line): (usize, &str)| match line.starts_with("  - ") || line.starts_with("    ask:") {
            true => format!("  # Note {number}.\n{line}\n"),
            false => format!("{line}\n"),
        };
        let commented: String = shipped.lines().enumerate().map(numbered).collect();
        bench.host.access.files().write("commented.yaml".as_ref(), &commented, Overwrite::Never)?;
        let before = bench.lesson().source().text.clone();
        for request in requests {
            let old = bench.lesson().source().text.clone();
            if bench.attempt(request).is_err() {
                prop_assert_eq!(bench.lesson().source().text.clone(), old);
            }
        }
        bench.change(json!({"title": "Result"}));
        let lesson = bench.lesson();
        if bench.attempt(json!({"save": false})).is_err() {
            let step = bench.app.drafts(&bench.host).writing(name).step(&lesson);
            prop_assert!(lesson.scene_of(step, &bench.host.limits).is_err(), "{}", lesson.source().text);
            return Ok(());
        }
        bench.assert_passes_check("result.yaml");
        let saved = bench.read("result.yaml");
        prop_assert!(Document::parse(Source::new("", &saved))?.warnings.is_empty());
        for comment in before.lines().map(str::trim).filter(|line| line.starts_with('#')) {
            prop_assert!(saved.contains(comment), "{comment} in {saved}");
        }
    }
}
