//! Scripts: the shipped ones, and how failures are told.

use crate::support::{Desk, files, run, stem};

#[test]
fn every_shipped_script_runs_in_both_languages() {
    for path in files("scripts", "rhai") {
        let [french, english] = ["fr", "en"].map(|lang| {
            run(&format!("run {} --seed 1 --timeout 300 --lang {lang}", stem(&path))).exits(0).quietly().out
        });
        assert_ne!(french, english, "{path:?}");
    }
}

#[test]
fn a_failure_has_its_status_and_its_line() {
    let desk = Desk::new();
    desk.write("lib.rhai", "fn fail() {\n  [][3]\n}").write("bad.yaml", "extends: kalah\nrules:\n  pits: 0");
    let cases = [
        ("\nassert_eq([1], [2])", 1, &["left: [1]", "right: [2]", "s.rhai:2"][..]),
        ("let g = game(\"kalah\");\ng.play(\"C C\")", 1, &["Pit C is empty", "s.rhai:2"]),
        ("game(\"kalah\").play(\"Z\")", 2, &["`Z` is not a pit", "s.rhai:1"]),
        ("game(\"bad\")", 2, &["`pits`", "bad.yaml:3"]),
        ("import \"lib\" as lib;\nlib::fail()", 2, &["no item number 3", "lib.rhai:2"]),
        ("fn f() {\n  nothing\n}\nf()", 2, &["no variable `nothing`", "s.rhai:2"]),
        ("const g = game(\"kalah\"); g.play(\"A\")", 2, &["constant"]),
        ("game(\"kulami\").seeds(\"A\")", 2, &["no meaning in Kulami"]),
        (
            "fn cheat(g) { \"A\" } duel(\"kalah\", Fn(\"cheat\"), \"random\", 2)",
            1,
            &["is empty", "player `cheat`"],
        ),
    ];
    for (code, status, complaints) in cases {
        desk.write("s.rhai", code).run("run s.rhai --seed 1").exits(status).complains(complaints);
    }
}

#[test]
fn a_script_plays_in_the_open_game_but_does_not_replace_it() {
    let desk = Desk::new();
    desk.write("plays.rhai", "g.play(\"C\")").write("own.rhai", "let g = game(\"songo\");");
    desk.write("typed.rhai", "let g = game(“songo”);").write("number.rhai", "let g = 3;");
    desk.prompt("open kalah\nrun plays\nrun own\nrun typed\nrun number\nprint(g.position)")
        .quietly()
        .says(&["4,4,0,5,5,5/4,4,4,4,4,4 1-0 S"]);
}

#[test]
fn the_prompt_can_follow_a_script() {
    let desk = Desk::new();
    desk.write("sub/lib.rhai", "fn three() { 3 }")
        .write("sub/s.rhai", "import \"lib\" as lib; let g = game(\"songo\"); fn four() { 4 }");
    desk.pipe("run sub/s.rhai -i", "E\nlib::three() * four() * 100")
        .exits(0)
        .quietly()
        .says(&["South sows", "1200"]);
}

#[test]
fn a_module_runs_once_and_lasts_at_the_prompt() {
    let desk = Desk::new();
    desk.write(
        "tools.rhai",
        "print(\"loaded\");\nexport const TEN = 10;\nfn twice(n) { 2 * n }\nfn fail() { 1 / 0 }",
    );
    desk.write("other.rhai", "fn twice(n) { \"other\" }");
    let lines = [
        "let n = \"tools\"; import n as m; n = \"zzz\";",
        "fn quad(n) { m::twice(m::twice(n)) }",
        "quad(m::TEN) + 2",
        "{ import \"other\" as m; } import \"missing\" as m;",
        "m::twice(500)",
        "m::fail()",
        "import \"other\" as m;",
        "m::twice(1)",
    ];
    let run = desk.prompt(&lines.join("\n")).says(&["loaded", "42", "1000", "other"]);
    assert_eq!(run.out.matches("loaded").count(), 1);
    run.complains(&["`missing`", "Division by zero", "tools.rhai:4"]);
}

#[test]
fn a_script_reviews_a_game_as_the_command_does_unless_it_has_its_own_review() {
    let desk = Desk::new();
    desk.prompt("open kalah-mini\nA a\nsave game.ogn");
    let remarks = desk.run("review game.ogn --level club --json").exits(0).objects();
    let mut fields: Vec<&str> = remarks[0].as_object().unwrap().keys().map(String::as_str).collect();
    fields.sort_unstable();
    let script = r#"let g = load("game.ogn"); let r = g.review("club");
        print(r.len()); print(r[0].keys()); print(r[0].move); print(review(g).len());"#;
    let count = remarks.len().to_string();
    desk.write("s.rhai", script).run("run s.rhai").exits(0).says(&[
        &count,
        &format!("{fields:?}"),
        "A",
        &count,
    ]);

    let own = r#"fn review(g) { "mine" } fn review() { "my method" } let g = game("kalah"); print(review(g)); print(g.review());"#;
    desk.write("s.rhai", own).run("run s.rhai").exits(0).says(&["mine", "my method"]);
    desk.prompt("open kalah-mini\nA\nreview(g)[0].move + \"!\"").says(&["A!"]);
}
