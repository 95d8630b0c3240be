//! The keys and the notation that the world's sowing games add, and the `sow` hook.

use serde_json::json;

use crate::support::{Desk, read, root, run};

#[test]
fn a_position_that_breaks_the_notation_is_told_why() {
    for (variant, position, cause) in [
        ("kalah", "4,4,4,4,4,0/4,4,4,4,4,4 0-0 S claimed=F", "does not have the rule `claim_count`"),
        ("kalah", "0,4,4,4,4,4/4,4,4,4,4,4 0-0 S closed=A", "does not have the rule `rounds`"),
        ("kalah --set rounds=2", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S round=3", "from 1 to 2"),
        ("kalah --set rounds=2", "4,0,4,4,4,4/4,4,4,4,4,4 0-0 S round=2 closed=B", "an earlier pit is open"),
        (
            "kalah --set rounds=2",
            "0,0,0,0,0,0/4,4,4,4,4,4 0-0 S round=2 closed=ABCDEF",
            "the last of its row",
        ),
        (
            "kalah --set rounds=2",
            "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S round=2 closed=a",
            "closed pit is always empty",
        ),
        (
            "kalah --set claim_count=3",
            "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S claimed=c",
            "claimed pit is always empty",
        ),
        ("kalah --set claim_count=3", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S claimed=z", "not a pit"),
    ] {
        run(&format!("replay {variant} --from '{position}'")).exits(2).complains(&[cause]);
    }
}

#[test]
fn the_frozen_positions_and_records_read_back() {
    let folder = root().join("tests/frozen/2");
    for line in read(folder.join("world-positions.txt")).lines() {
        let (variant, position) = line.split_once(' ').unwrap();
        assert_eq!(run(&format!("replay {variant} --from '{position}' --json")).json()["position"], position);
    }
    let desk = Desk::new();
    desk.write("game.ogn", read(folder.join("world.ogn")));
    assert_eq!(desk.run("replay game.ogn --json").json()["position"], "6,1,5,4,5,5/5,5,0,0,6,6 0-0 S");
}

#[test]
fn without_their_keys_the_new_moves_are_unusable_and_stay_rhai() {
    run("replay awale C-").exits(2).complains(&["other way round", "choose_direction"]);
    run("replay kalah A swap").exits(2).complains(&["pie rule"]);
    Desk::new().prompt("play awale\nlet swap = 41;\nswap + 1\n3-\n1\ng.history").says(&["42", "2", "[]"]);
}

#[test]
fn a_variable_outranks_the_swap_which_has_a_french_name() {
    let desk = Desk::new();
    desk.prompt("play kalah-pie\nA\nlet swap = 7;\nswap\ng.history").says(&["7", r#"["A"]"#]);
    desk.prompt("play kalah-pie\nA\nÉchanger\ng.history").says(&["North swaps", r#"["A", "swap"]"#]);
}

#[test]
fn a_record_keeps_ways_swaps_and_rounds() {
    let desk = Desk::new();
    desk.write(
        "v.yaml",
        "extends: kalah-mini\nrules: {choose_direction: true, pie: true, rounds: 3, repetition: 3}\n",
    );
    let play = "while !g.over { g.play(g.moves[-1]) }";
    desk.prompt(&format!("play v.yaml\n{play}\nsave game.ogn\nassert(g.round > 1)")).quietly();
    assert!(desk.read("game.ogn").contains("D- ") && desk.read("game.ogn").contains("swap"));
    assert!(desk.run("replay game.ogn --json").json()["winner"].is_string());
    desk.write("numbers.ogn", "[Variant \"awale-both-ways\"]\n\n3- 4 1-\n");
    assert_eq!(
        desk.run("replay numbers.ogn --json").json(),
        desk.run("replay awale-both-ways C- d A- --json").json()
    );
}

#[test]
fn an_endless_relay_is_refused_and_a_long_one_is_told_briefly() {
    let from =
        "--set relay=true --set pits=2 --set capture=none --set skip_origin=false --from '2,1/0,1 0-0 S'";
    assert_eq!(run(&format!("why awale {from} A --json")).json()["rule"], json!(null));
    let from = from.replace("2,1/0,1", "3,3/2,1");
    run(&format!("why awale {from} A")).says(&["1000 handfuls"]);
    let story = run("why ba-awa C c --json").json()["text"].as_str().unwrap().to_owned();
    assert!(story.contains("more relays follow") && story.matches("Relay:").count() == 2, "{story}");
}

#[test]
fn a_users_file_outranks_a_name_that_was_shipped_later() {
    let desk = Desk::new();
    desk.write("bestemshe.yaml", "extends: bestemshe\nrules: {seeds: 2}\n")
        .write("kalah.yaml", "extends: awale\n");
    assert_eq!(desk.run("replay bestemshe --json").json()["position"], "2,2,2,2,2/2,2,2,2,2 0-0 S");
    assert_eq!(desk.run("replay kalah C --json").json()["score"], json!([1, 0]));
    desk.write("bestemshe.yaml", "extends: kalah\n");
    assert_eq!(desk.run("replay toguz-kumalak I --json").json()["score"], json!([10, 0]));
}

fn sowing(parent: &str, code: &str) -> Desk {
    let desk = Desk::new();
    desk.write("v.yaml", format!("extends: {parent}\nhooks:\n  sow: |\n    {code}\n"));
    desk
}

#[test]
fn the_keys_go_on_from_where_the_sow_hook_ends() {
    let position = |desk: Desk, arguments: &str| {
        desk.run(&format!("replay v.yaml {arguments} --json")).json()["position"].clone()
    };
    let to = |place: &str, answer: &str| {
        sowing("kalah", &format!("board.lift(pit, 1); board.drop({place}); {answer}"))
    };
    let from = "--from '2,0,0,0,0,1/1,0,0,0,5,0 0-0 S' A";
    assert_eq!(position(to(r#""B""#, r#""B""#), from), "1,0,0,0,0,1/1,0,0,0,0,0 6-0 N");
    assert_eq!(position(to(r#""B""#, ""), from), "1,1,0,0,0,1/1,0,0,0,5,0 0-0 N");
    assert_eq!(position(to("board.store(side)", "board.store(side)"), from), "1,0,0,0,0,1/1,0,0,0,5,0 1-0 S");
    assert_eq!(
        position(to(r#"board.store("north")"#, r#"board.store("north")"#), from),
        "1,0,0,0,0,1/1,0,0,0,5,0 0-1 N"
    );
    assert_eq!(position(sowing("kalah", "board.seeds(pit)"), "C"), "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S");
    let helper = "fn give(b, p) { b.capture(p, \"north\") } give(board, pit); ()";
    assert_eq!(position(sowing("kalah", helper), "C"), "4,4,0,4,4,4/4,4,4,4,4,4 0-4 N");
}

#[test]
fn a_scripted_sowing_is_narrated_and_reports_its_events() {
    let from = "1,0,0,0,0,2/0,0,0,0,0,2 0-5 S";
    run(&format!("why kalah-thief --from '{from}' F")).says(&[
        "store, a",
        "2 seeds from North's store",
        "puts 2 seeds",
    ]);
    let script = format!("game(\"kalah-thief\").at(\"{from}\").events(\"F\").map(|e| e.kind)");
    Desk::new().prompt(&script).says(&[r#"["lift", "drop", "drop", "lift", "drop", "drop", "no_capture"]"#]);
}

#[test]
fn a_faulty_sow_hook_gets_its_line_cause_and_remedy() {
    let closed = "--set rounds=2 --from '0,4,4,4,4,4/4,4,4,4,4,4 0-0 S round=2 closed=A'";
    for (code, options, cause) in [
        ("board.lift(pit); pit", "", "still holds 4 seeds"),
        ("board.drop(pit)", "", "the hand is empty"),
        ("board.lift(pit, -1)", "", "cannot pick up -1"),
        ("board.capture(board.store(side), side)", "", "not a store"),
        ("board.sow(pit); 3", "", "where the sowing ends"),
        ("board.lift(pit, 1); board.drop(\"A\")", closed, "Pit A is closed"),
        ("loop { board.lift(pit, 1); board.drop(pit) }", "", "over the limit"),
    ] {
        sowing("kalah", code)
            .run(&format!("replay v.yaml {options} B"))
            .exits(if cause.contains("limit") { 3 } else { 2 })
            .complains(&[cause])
            .complains(&["v.yaml:"]);
    }
    sowing("kulami", "pit").run("replay v.yaml").exits(2).complains(&["`sow`"]);
}

#[test]
fn a_position_that_a_sow_hook_brings_back_is_counted() {
    let desk = sowing("kalah", "board.lift(pit, 1); board.drop(pit);");
    assert_eq!(desk.run("replay v.yaml --set repetition=2 A a --json").json()["end"], "repetition");
}

#[test]
fn the_menu_keeps_the_other_games_under_one_heading() {
    let menu = Desk::new().prompt("menu\n1\n7\n");
    menu.says(&["6. Samouraï", "7. Around the world", "Mangala (Turkey)"]);
}

/// These are the shipped games in which looking one move ahead helps least.
#[test]
fn a_beginner_clearly_beats_chance_even_where_captures_are_forced_or_come_last() {
    for variant in ["awale-forced", "mangala", "ba-awa", "kalah-misere"] {
        // A lead of 40 games in 200 is 60% of the points.
        let script = format!(
            r#"let wins = duel("{variant}", "beginner", "random", #{{games: 200}}).wins; wins[0] - wins[1] >= 40"#
        );
        Desk::new().prompt(&script).says(&["true"]);
    }
}
