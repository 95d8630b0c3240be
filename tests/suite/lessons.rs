//! The lesson runner, and fresh exercises.

use crate::support::{Desk, Run, flat, read, run};

fn lesson(input: &str) -> Run {
    Desk::new()
        .write("l.yaml", read("tests/frozen/1/lesson.yaml"))
        .pipe("lesson l.yaml --seed 1", input)
        .exits(0)
        .quietly()
}

/// Answers one question, asked in a position of a variant.
fn ask(variant: &str, step: &str, input: &str) -> Run {
    Desk::new()
        .write("l.yaml", format!("variant: {variant}\nsteps:\n  - {{{step}}}"))
        .pipe("lesson l.yaml --seed 1", input)
        .exits(0)
        .quietly()
}

const HARVEST: &str = "position: '1,0,0,0,0,3/1,2,1,0,4,0 17-19 S'";

#[test]
fn a_wrong_answer_meets_what_the_engine_sees() {
    ask("awale", "ask: landing, move: F, wrong: {D: Look again}", "c\nD\n").says(&[
        "1 in a, 2 in b, 3 in c",
        "Try again",
        "D is one of South's pits",
    ]);
    ask("awale", &format!("{HARVEST}, ask: harvest, move: F"), "2")
        .says(&["pit c holds 2 seeds, pit b holds 3 seeds and pit a holds 2 seeds."]);
    ask("awale", "ask: board, move: F", "5 5 5 5 4 4\n4 4 4 4 4 0\n4 4 5 5 5 4 4 4 4 4 4 0")
        .says(&["backwards", "Count again pit a"]);
    ask("awale", &format!("{HARVEST}, ask: legal"), "A B").says(&["Pit B is empty", "missing 1 legal move"]);
    ask("kulami", "play: F6 H6 A6, ask: score", "3 9\n8 3")
        .says(&["wrong way round", "2 tiles, of 3 and 6 holes"]);
    ask("kulami", "play: F6, ask: move", "E6").says(&["same tile as F6"]);
    let threat = "position: '1,0,1,0,0,1/4,0,0,0,0,1 20-20 S', ask: move, goal: safest";
    ask("awale", threat, "F").says(&[
        "The move F ends in a",
        "North plays f, which ends in A and captures 2 seeds",
        "safer",
    ]);
}

#[test]
fn answers_are_read_generously() {
    let cases = [
        (
            "kalah",
            "ask: landing, move: C".to_owned(),
            &["Réserve", "dans ma reserve.", "store", "réserve de Sud"][..],
        ),
        ("awale", "ask: landing, move: F".to_owned(), &[" d ", "en d", "la case d !"]),
        ("awale", format!("{HARVEST}, ask: harvest, move: F"), &["7", "7 graines", "Sept"]),
        ("awale", format!("{HARVEST}, ask: legal"), &["F A", "af", "A, F", "A et F", "6 1"]),
        ("awale", format!("{HARVEST}, ask: score"), &["17 19", "17-19", "17 à 19", "Nord 19, Sud 17"]),
        ("awale", format!("{HARVEST}, ask: move, goal: most_captured"), &["f", "6", "je joue F"]),
        ("samourai", "ask: move".to_owned(), &["c11c7", "C11 - C7", "C11 C7"]),
        ("awale", "ask: choice, options: [Été, Hiver], answer: 1".to_owned(), &["1", "1.", "ete"]),
    ];
    for (variant, step, answers) in cases {
        for answer in answers {
            ask(variant, &step, answer).says(&["1 right answer out of 1"]);
        }
    }
}

#[test]
fn a_mistyped_line_is_not_a_wrong_answer() {
    ask("awale", "ask: landing, move: F", "\nzz\nhnit\nd")
        .says(&["does not count as a mistake", "1 right answer out of 1"]);
}

#[test]
fn the_right_letter_in_the_wrong_case_is_asked_again() {
    for input in ["f\nF", "f\noui", "f\nno\nF"] {
        ask("awale", "ask: landing, move: B", input)
            .says(&["Do you mean F, on South's side?", "1 right answer out of 1"]);
    }
    assert!(!ask("awale", "ask: landing, move: B", "f\nno\nyes").out.contains("Well done"));
}

#[test]
fn a_learner_at_a_loss_is_helped() {
    let step = format!("{HARVEST}, ask: harvest, move: F, hints: [Count]");
    for (line, help) in [
        ("je sais pas", "Hint: Count"),
        ("Aucune idée !", "Hint: Count"),
        ("I don't know", "Hint: Count"),
        ("indise", "`hint`?"),
        ("reponce", "`answer`?"),
        ("j'abandonne", "`next` to skip"),
        ("passer", "`next` to skip"),
        ("zzz", "hint, answer, next"),
    ] {
        ask("awale", &step, &format!("{line}\n7")).says(&["How many", help, "1 right answer out of 1"]);
    }
    ask("awale", "ask: game", "indise\nje joue B").says(&["`hint`?", "South sows the 4 seeds of B"]);
}

#[test]
fn an_option_is_chosen_by_the_number_that_it_states() {
    let step = "ask: choice, options: [6 trous, 5 trous, 4 trous], answer: 3";
    for answer in ["4", "quatre", "Quatre trous", "4 trous", "3"] {
        ask("kulami", step, answer).says(&["1 right answer out of 1"]);
    }
    ask("kulami", step, "4 billes\n7\n6").says(&["did not understand", "did not understand", "not it"]);
}

#[test]
fn an_author_is_told_that_a_choice_goes_by_rank() {
    let check = |step| {
        let lesson = format!("variant: awale\nsteps:\n  - {{ask: choice, {step}}}");
        Desk::new().write("l.yaml", lesson).run("check l.yaml")
    };
    check("options: [24, 48, 36], answer: 48").exits(2).complains(&["the rank", "`answer: 2`?"]);
    check("options: [2 seeds, 5 seeds], answer: 1").exits(0).complains(&["types 2 to mean “2 seeds”"]);
}

#[test]
fn a_number_is_never_read_in_part() {
    let cases = [
        (
            format!("{HARVEST}, ask: harvest, move: F"),
            &["-7", "−7 graines", "moins sept", "vingt-sept", "99999999999 7"][..],
        ),
        (format!("{HARVEST}, ask: score"), &["-17-19", "17 −19"]),
        ("ask: board, move: F".to_owned(), &["-4 4 5 5 5 5 4 4 4 4 4 0"]),
        ("ask: choice, options: [Oui, Non], answer: 1".to_owned(), &["-1"]),
    ];
    for (step, answers) in cases {
        for answer in answers {
            assert!(!ask("awale", &step, answer).out.contains("Well done"), "{answer}");
        }
    }
}

#[test]
fn the_learners_commands_always_work() {
    let run = lesson("hint\nhint\nhint\nanswer\nback\nexplore\nA\nback\nc\nnext\nquit\n");
    run.says(&[
        "Step 2 of",
        "Hint 1 of 2",
        "Hint 2 of 2",
        "Hint 2 of 2",
        "The answer: c",
        "Step 3 of",
        "Step 2 of",
        "Try whatever",
        "South sows the seed of A",
        "Where does the last seed fall?",
        "Well done",
        "Step 4 of",
        "Lesson stopped at step 4",
        "0 right answers out of 2",
        "--step 4",
    ]);
}

#[test]
fn a_lesson_starts_at_any_step() {
    let desk = Desk::new();
    desk.write("l.yaml", read("tests/frozen/1/lesson.yaml"));
    desk.run("lesson l.yaml --step 6").exits(0).says(&["Step 6 of", "North sows the 4 seeds of e"]);
    desk.run("lesson l.yaml --step 99").exits(2).complains(&["no step 99"]);
}

#[test]
fn exercises_pass_check_and_follow_the_seed() {
    for variant in
        ["awale", "kalah --set pits=5", "congklak", "songo --theme nda", "kulami-random", "samourai"]
    {
        let desk = Desk::new();
        desk.run(&format!("puzzles {variant} --count 4 --seed 3 -o p.yaml")).exits(0).quietly();
        desk.run("check p.yaml").exits(0).quietly().says(&["4 questions"]);
        assert_eq!(desk.run(&format!("puzzles {variant} --count 4 --seed 3")).out, desk.read("p.yaml"));
    }
    run("puzzles kalah --theme nda --seed 1")
        .exits(2)
        .complains(&["cannot give an exercise on the theme `nda`"]);
}

#[test]
fn what_children_really_type_is_understood() {
    let choice = |options: &str| format!("ask: choice, options: [{options}], answer: 2");
    let cases = [
        (choice("Sud gagne, Nord gagne"), &["nord", "c'est Nord", "la 2", "réponse 2"][..]),
        (choice("Sud gagne, C’est une égalité"), &["personne", "match nul"]),
        (choice("'Non, jamais', 'Oui, toujours'"), &["ouais", "oui !"]),
        (choice("1 graine, 4 graines"), &["quatr", "quatre"]),
        (choice("B, b"), &["petit b", "b"]),
        (choice("Lune, Soleil"), &["le soleil", "solei", "les soleils"]),
        ("ask: landing, move: D".to_owned(), &["petit b", "B minuscule"]),
        ("ask: board, move: A".to_owned(), &["un un zéro zéro un un\n4 4 4 4 4 4\n0 5 5 5 5 4"]),
        (format!("{HARVEST}, ask: score"), &["nord\n17 19"]),
    ];
    for (step, answers) in cases {
        for answer in answers {
            let said = ask("awale", &step, answer).out;
            assert!(said.contains("Well done") && !said.contains("did not understand"), "{answer}: {said}");
        }
    }
    for answer in ["nord", "pas sud", "gagne"] {
        assert!(
            !ask("awale", &choice("Personne, 'Sud, car Nord a faim'"), answer).out.contains("Well done"),
            "{answer}"
        );
    }
}

#[test]
fn check_warns_of_an_answer_that_is_shown_before_it_is_asked_for() {
    const HERE: &str = "position: '1,0,0,0,0,3/1,2,1,0,4,0 17-19 S'";
    let check = |steps: &[&str]| {
        let steps: String = steps.iter().map(|step| format!("  - {{{HERE}, {step}}}\n")).collect();
        Desk::new().write("l.yaml", format!("variant: awale\nsteps:\n{steps}")).run("check l.yaml").exits(0)
    };
    let most = "ask: move, goal: most_captured";
    let choice = "ask: choice, options: [North wins, South wins], answer: 2";
    for (steps, culprit) in [
        (&["play: F", "ask: harvest, move: F"][..], "`play` of step 1"),
        (&["say: Look., mark: A", "play: F", most], "`play` of step 2"),
        (&["show: moves", "ask: legal"], "`show` of step 1"),
        (&["show: score", "ask: score"], "`show` of step 1"),
        (&[&format!("show: moves, {most}")], "`show` of this step"),
        (&["ask: landing, move: F, mark: [F, c]"], "`mark` of this step"),
        (&[&format!("mark: F, {most}")], "`mark` of this step"),
        (&[&format!("say: F takes a lot., {most}")], "`say` of this step"),
        (&[&format!("say: Here south wins. Who does?, {choice}")], "`say` of this step"),
    ] {
        check(steps).complains(&["already given", culprit]);
    }
    for steps in [
        &["play: A", "ask: harvest, move: F"][..],
        &["ask: harvest, move: F", "play: F"],
        &["ask: landing, move: F, mark: [b, c]"],
        &[&format!("mark: [A, F], {most}")],
        &[&format!("say: North wins or South wins?, {choice}")],
    ] {
        check(steps).quietly();
    }
}

#[test]
fn check_warns_when_a_miscount_would_pick_the_right_option() {
    let check = |options: &str, answer: u32| {
        let lesson =
            format!("variant: kulami\nsteps:\n  - {{ask: choice, options: [{options}], answer: {answer}}}");
        Desk::new().write("l.yaml", lesson).run("check l.yaml").exits(0)
    };
    check("6 holes, 5 holes, 4 holes", 3).complains(&["miscounts and types 3"]);
    check("1 point, 6 points, 3 points", 2).complains(&["miscounts and types 2"]);
    check("6 holes, 2 holes, 3 holes, 4 holes", 4).quietly();
    check("25 seeds, 36 seeds, 37 seeds", 3).quietly();
    let said = Desk::new().pipe("lesson kulami-1-pavage --step 2", "3").exits(0).out;
    assert!(said.contains("3 holes") && !said.contains("Well done"), "{said}");
}

#[test]
fn exploring_a_lesson_leaves_the_users_variables_alone() {
    let lines = "let x = 40;\nlesson awale-1-semer\nexplore\nlet x = 1;\nback\nexplore\nx + 60\nback\nquit\nx + 2\nboard";
    Desk::new().prompt(lines).says(&["61", "42"]).complains(&["No game is open"]);
}

#[test]
fn help_after_a_wrong_answer_allows_for_the_seed_that_stays_and_for_a_bonus() {
    let desk = Desk::new();
    desk.write("one.yaml", "variant: awale\nrules: {leave_one: true}\nsteps:\n  - {ask: landing, move: A}");
    desk.pipe("lesson one.yaml", "E\nD").says(&["Pit A holds 4 seeds: one stays, and you sow 3 seeds."]);

    desk.write("gift.yaml", "extends: kalah-mini\nhooks:\n  bonus: if side == \"north\" { 5 }");
    desk.write("score.yaml", "variant: gift.yaml\nsteps:\n  - ask: score");
    desk.pipe("lesson score.yaml", "0 0\n0 5").says(&["in the store, with a bonus of 5."]);
    desk.run("rules gift.yaml").says(&["the larger score wins, store and bonus together"]);
}

#[test]
fn check_shows_the_board_on_which_a_goal_cannot_be_met() {
    let lesson = "variant: kalah-mini\nsteps:\n  - {play: B A, ask: move, goal: {win_in: 1}}";
    let run = Desk::new().write("far.yaml", lesson).run("check far.yaml").exits(1);
    assert!(flat(&[run.out, run.err].concat()).contains("North to move"));
}
