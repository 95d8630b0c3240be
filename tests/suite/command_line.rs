//! Commands, options and exit statuses.

use std::process::Stdio;

use serde_json::json;

use crate::support::{Desk, finish, flat, run};

#[test]
fn replay_gives_a_state_for_the_start_and_each_move() {
    let states = run("replay kalah C F --json").exits(0).quietly().objects();
    assert_eq!(states.len(), 3);
    let last = json!({
        "position": "4,4,0,5,5,0/5,5,5,5,4,4 2-0 N", "turn": "north", "moves": ["a", "b", "c", "d", "e", "f"],
        "score": [2, 0], "winner": null, "end": null,
    });
    assert_eq!(states[2], last);
}

#[test]
fn a_list_of_moves_is_read_in_every_form() {
    let expected = run("replay kalah C F a --json").json();
    for moves in ["CFA", "cfa", "CFa", "C,F,a", "3 6 1", "'C F' a"] {
        assert_eq!(run(&format!("replay kalah {moves} --json")).json(), expected, "{moves}");
    }
    run("replay kalah C f").exits(1).complains(&["f is one of North's pits"]);
    assert_eq!(run("replay samourai c11c7 --json").json(), run("replay samourai C11-C7 --json").json());
    assert_eq!(run("replay kulami f6,h6 --json").json(), run("replay kulami F6 H6 --json").json());
}

#[test]
fn each_exit_status_has_its_meaning() {
    assert_eq!(run("replay kalah C C --json").exits(1).complains(&["Pit C is empty"]).objects().len(), 2);
    for unusable in [
        "replay kalah G",
        "replay kulami K1",
        "replay samourai A1-L1",
        "replay chess",
        "rules kalah --set pits=13",
        "perft kalah",
        "fly",
    ] {
        assert_eq!(run(unusable).exits(2).out, "", "{unusable}");
    }
    let counts = run("perft kalah 40 --timeout 0.2 --json").exits(3).complains(&["0.2 s"]).objects();
    assert_eq!(counts[0]["counts"][2], 185);
}

#[test]
fn why_judges_the_last_move_with_its_letter_case() {
    assert_eq!(run("why kalah a --json").json()["rule"], "wrong_side");
    assert_eq!(run("why kalah C C --json").json()["rule"], "empty_pit");
    assert_eq!(run("why kalah C --json").json()["rule"], json!(null));
    run("why songo A g G").exits(0).says(&[
        "G is the last pit: it holds 5 seeds, and needs 8",
        "captures nothing",
        "Legal moves: A, B",
    ]);
}

#[test]
fn options_go_anywhere_until_two_hyphens() {
    let position = |line| run(line).json()["position"].clone();
    assert_eq!(position("--set pits=2 --json replay --set seeds=1 kalah"), "1,1/1,1 0-0 S");
    assert_eq!(
        position("replay awale --from 1-0-0-0-0-2-0-0-0-0-0-3-20-22-N --json"),
        "1,0,0,0,0,2/0,0,0,0,0,3 20-22 N"
    );
    Desk::new()
        .write("s.rhai", "print(args)")
        .run("run s.rhai one -- --json")
        .exits(0)
        .says(&[r#"["one", "--json"]"#]);
    run("rules kalah --sed 1").exits(2).complains(&["Did you mean `--seed`?"]);
    run("rules kalah --games 5").exits(2).complains(&["does not use the `--games` option"]);
    run("--lang fr stats kalah --games many").exits(2).complains(&["ne peut pas valoir `many`"]);
}

#[test]
fn the_language_is_the_option_then_the_variable_then_the_locale_then_french() {
    let desk = Desk::new();
    let speaks = |option: &[&str], variable, locale| {
        let mut command = desk.command();
        command
            .args(["why", "kalah", "C", "C"])
            .args(option)
            .env("SEMOIR_LANG", variable)
            .env("LC_ALL", locale);
        if finish(&mut command, "").out.contains("vide") { "fr" } else { "en" }
    };
    assert_eq!(speaks(&["--lang", "fr"], "en", "en_GB.UTF-8"), "fr");
    assert_eq!(speaks(&[], "fr", "en_GB.UTF-8"), "fr");
    assert_eq!(speaks(&[], "", "en_GB.UTF-8"), "en");
    assert_eq!(speaks(&[], "", "de_DE.UTF-8"), "fr");
    assert_eq!(speaks(&[], "", "C"), "fr");
}

#[test]
fn games_are_named_in_any_spelling() {
    for name in ["Awalé", "OWARE", "awale"] {
        assert_eq!(run(&format!("rules {name} --json")).json()["target"], "majority");
    }
    assert_eq!(run("rules Samouraï-4 --json").json()["opening_max"], 7);
    run("rules songa").exits(2).complains(&["Did you mean `songo`?"]);
}

#[test]
fn move_counts_match_other_implementations() {
    let counts = [
        ("kalah", json!([6, 35, 185, 942, 4690, 23233, 114430])),
        ("kalah-empty-capture", json!([6, 35, 185, 942, 4685, 23169, 113959])),
        ("awale", json!([6, 36, 190, 1014, 5219, 27332, 139157])),
        ("songo", json!([7, 49, 267, 1481, 7923, 43266])),
        ("songo-ewondo", json!([7, 49, 309, 1964, 11929, 73269])),
        ("congklak", json!([7, 36, 230, 1406])),
        ("samourai", json!([76, 1384, 28814])),
        ("samourai-4", json!([66, 1060, 17604])),
    ];
    for (variant, expected) in counts {
        let depth = expected.as_array().unwrap().len();
        assert_eq!(run(&format!("perft {variant} {depth} --json")).json()["counts"], expected, "{variant}");
    }
}

#[test]
fn solve_gives_the_value_and_a_game_that_reaches_it() {
    let solved = run("solve kalah-mini --each --json").json();
    assert_eq!((&solved["winner"], &solved["margin"]), (&json!("south"), &json!(6)));
    assert_eq!(
        solved["moves"].as_object().unwrap().values().filter_map(|margin| margin.as_i64()).max(),
        Some(6)
    );
    let line: Vec<&str> = solved["line"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
    assert_eq!(run(&format!("replay kalah-mini {} --json", line.join(" "))).json()["score"], json!([15, 9]));

    let stopped = run("solve songo --timeout 0.2 --json").exits(3).objects().remove(0);
    assert!(stopped["winner"].is_null() && stopped["bounds"].is_object(), "{stopped}");
}

#[test]
fn chance_follows_the_seed_on_any_number_of_threads() {
    let stats = |options| run(&format!("stats songo --players random,beginner --games 200 --json {options}"));
    assert_eq!(stats("--seed 5 --threads 1").json(), stats("--seed 5 --threads 3").quietly().json());
    assert_ne!(stats("--seed 5").json(), stats("--seed 6").json());
    let unseeded = stats("");
    assert_eq!(stats(unseeded.err.trim().trim_start_matches("Chance: ")).out, unseeded.out);
}

#[test]
fn compare_finds_a_game_on_which_the_variants_part() {
    let found = run("compare kalah kalah-empty-capture --games 20 --players random --seed 1 --json").json();
    assert_eq!(found["differences"], json!({"capture_empty_opposite": [false, true]}));
    let moves: Vec<&str> =
        found["witness"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
    let [one, other] = ["kalah", "kalah-empty-capture"]
        .map(|name| run(&format!("replay {name} {} --json", moves.join(" "))).objects());
    assert_eq!(one[..moves.len()], other[..moves.len()]);
    assert_ne!(one.last(), other.last());
}

#[test]
fn starters_pass_check_and_never_replace_a_file() {
    for lang in ["fr", "en"] {
        let desk = Desk::new();
        for kind in ["variant", "lesson", "script"] {
            desk.run(&format!("new {kind} \"l'idée : {kind}\" --lang {lang}")).exits(0);
        }
        desk.run("check .").exits(0).quietly().says(&["3 files checked"]);
        desk.run("run \"l'idée : script\" --seed 1").exits(0).quietly();
        desk.write("mine.yaml", "precious").run("new variant mine").exits(2).complains(&["already exists"]);
        assert_eq!(desk.read("mine.yaml"), "precious");
        desk.run("new variant mine --force").exits(0);
    }
}

#[test]
fn all_that_is_shipped_passes_check_without_a_warning() {
    let report = run("check").exits(0).quietly().out;
    assert!(!report.contains("no test checks"), "{report}");
}

#[test]
fn check_names_the_rules_that_no_test_exercises() {
    let variant = "extends: kalah\nrules: {seeds: 2, capture: none}\nhooks: {bonus: '1'}\ntests:\n  - {play: E, expect: {turn: south}}";
    let report = Desk::new().write("v.yaml", variant).run("check v.yaml --json").json();
    assert_eq!(report["untested"], json!(["capture", "hooks.bonus"]));
}

#[test]
fn the_published_schemas_are_the_parsers() {
    for kind in ["variant", "lesson"] {
        let published = crate::support::read(format!("docs/{kind}.schema.json"));
        assert!(
            run(&format!("schema {kind}")).out == published,
            "run: semoir schema {kind} --lang en > docs/{kind}.schema.json"
        );
    }
}

#[test]
fn every_command_has_help_in_both_languages() {
    let overview = run("--help").exits(0).out;
    let names = overview
        .lines()
        .filter_map(|line| line.strip_prefix("  "))
        .filter(|line| line.starts_with(char::is_lowercase));
    for name in names.filter_map(|line| line.split(' ').next()) {
        let [french, english] = ["fr", "en"].map(|lang| {
            run(&format!("{name} --help --lang {lang}")).exits(0).says(&[&format!("semoir {name}")]).out
        });
        assert_ne!(french, english);
    }
    run("--version").exits(0).says(&[env!("CARGO_PKG_VERSION")]);
    run("completions bash").exits(0).says(&["complete", "semoir"]);
    run("completions zsh").exits(0).says(&["(play)", "word:{compadd awale awale-5", "; _files}"]);
    run("completions fish").exits(0).says(&["subcommand lesson\" -a \"atelier-1-inventer "]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    desk.write("s.rhai", "loop { print(1) }");
    let mut child =
        desk.command().args(["run", "s.rhai"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_card_says_no_rule_that_cannot_apply_and_a_key_set_in_vain_is_warned_of() {
    assert!(!run("rules congklak --set capture=count").says(&["never applies here"]).out.contains("2 or 3"));
    assert!(!flat(&run("rules songo --set skip_origin=false").out).contains("sow the pit that it came from"));
    let desk = Desk::new();
    let warnings = |name: &str, file: &str| {
        let checked = desk.write(name, format!("format: 1\n{file}")).run(&format!("check {name}"));
        flat(&[checked.out, checked.err].concat())
    };
    for (name, file, warning) in [
        (
            "count.yaml",
            "extends: congklak\nrules: {capture: count}",
            "`capture: count` can never apply while `relay`",
        ),
        (
            "skip.yaml",
            "extends: songo\nrules: {skip_origin: false}",
            "`skip_origin` has no effect while `nda`",
        ),
        ("rich.yaml", "extends: awale\nstart: 5,5,5,6,6,6/5,5,5,6,6,6 0-0 S", "write `target: 34`"),
        ("nook.yaml", "extends: kulami\nrules: {tiles: any, layout: aab./.ccd/.ccd}", ""),
        (
            "trap.yaml",
            "extends: kulami\nrules: {tiles: any, layout: aa./.bb/.cc}",
            "a first move in A1 ends the game",
        ),
    ] {
        let said = warnings(name, file);
        assert!(said.contains(warning) && said.contains("Warning") != warning.is_empty(), "{said}");
    }
    assert!(!flat(&desk.run("rules rich.yaml").out).contains("more than half"));
    desk.write("sweep.rhai", "game(\"songo\", #{seeds: 6});");
    assert!(flat(&desk.run("run sweep.rhai").err).contains("is 40 seeds out of 84"));
}

#[test]
fn a_duel_that_times_out_tells_its_finished_games() {
    let desk = Desk::new();
    for player in ["\"random\"", "|g| g.moves[0]"] {
        desk.write("duel.rhai", format!("duel(\"kalah\", {player}, \"random\", 1000000000);"));
        let error = flat(&desk.run("run duel.rhai --timeout 0.3").err);
        assert!(error.contains("Games finished before the stop"), "{error}");
    }
}

#[test]
fn a_rule_set_on_the_line_is_doubted_as_in_a_file() {
    run("rules congklak --set capture=count").exits(0).complains(&["Warning", "`capture`"]);
    run("stats songo --set seeds=6 --games 10 --players random --seed 1").exits(0).complains(&["Warning"]);
    run("rules awale --set capture_chain=false").exits(0).quietly();
}

#[test]
fn the_rules_of_a_file_come_with_its_doubts() {
    let desk = Desk::new();
    desk.write("big.yaml", "extends: awale\nstart: 6,6,6,5,5,5/6,6,6,5,5,5 0-0 S");
    desk.run("rules big").exits(0).complains(&["Warning", "big.yaml:2"]);
}
