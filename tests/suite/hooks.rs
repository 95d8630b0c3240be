//! The semantics of each hook.

use serde_json::{Value, json};

use crate::support::Desk;

fn desk(parent: &str, hook: &str, code: &str) -> Desk {
    let desk = Desk::new();
    desk.write("v.yaml", format!("extends: {parent}\nhooks:\n  {hook}: |\n    {code}\n"));
    desk
}

fn state(desk: &Desk, arguments: &str) -> Value {
    desk.run(&format!("replay v.yaml {arguments} --json")).json()
}

#[test]
fn capture_replaces_the_usual_one_and_can_still_be_void() {
    let desk = desk(
        "awale",
        "capture",
        r#"if pit == "a" { [pit, game.opposite(pit), "A"] } else if pit == "b" { [] }"#,
    );
    assert_eq!(
        state(&desk, "--from '2,0,0,0,0,1/4,0,0,0,0,1 0-0 S' F")["position"],
        "0,0,0,0,0,0/0,0,0,0,0,1 7-0 N"
    );
    assert_eq!(state(&desk, "--from '2,0,0,0,0,2/1,1,0,0,0,1 0-0 S' F")["score"], json!([0, 0]));
    assert_eq!(state(&desk, "--from '2,0,0,0,0,3/1,1,1,0,0,1 0-0 S' F")["score"], json!([6, 0]));
    desk.run("why v --from '2,0,0,0,0,1/4,0,0,0,0,0 0-0 S' F").says(&["grand slam", "void"]);
}

#[test]
fn forbid_gives_its_reason_and_is_waived_when_it_refuses_all() {
    let desk = desk("awale", "forbid", r#"if before.seeds(move) > 1 { #{fr: "Trop.", en: "Too many."} }"#);
    assert_eq!(state(&desk, "")["moves"].as_array().unwrap().len(), 6);
    let from = "--from '1,4,0,0,0,0/4,4,4,4,4,4 0-0 S'";
    assert_eq!(state(&desk, from)["moves"], json!(["A"]));
    assert_eq!(desk.run(&format!("why v {from} B --json")).json()["rule"], "forbid");
    desk.run(&format!("why v {from} B --lang fr")).says(&["Trop."]);
}

#[test]
fn forbids_reason_has_a_line_of_its_own() {
    let verdict = desk("awale", "forbid", r#"if move == "A" { "no" }"#).run("why v A --json").json();
    assert_eq!(verdict["text"].as_str().unwrap().lines().nth(1), Some("no"));
}

#[test]
fn forbid_counts_as_captured_neither_stores_nor_the_count() {
    let desk = desk(
        "kalah",
        "forbid",
        r#"if move != "B" { `${side} ${captured} ${after.score} ${after.history}` }"#,
    );
    desk.run("why v --from '1,0,0,0,0,0/0,0,0,0,5,0 0-0 S' A").says(&["A is legal"]);
    desk.run("why v --from '0,1,0,0,0,2/1,0,0,0,0,0 0-0 S' F").says(&["south 0 [1, 0] []"]);
    desk.run("why v --from '0,9,0,1,0,0/0,3,0,0,0,0 0-0 S' D").says(&["south 4 [13, 0] []"]);
}

#[test]
fn again_gives_and_takes_extra_turns() {
    let desk = desk("kalah", "again", r#"if move == "A" { true } else if move == "C" { false }"#);
    let turns = ["A", "B", "C", "A B"].map(|moves| state(&desk, moves)["turn"].clone());
    assert_eq!(turns, ["south", "north", "north", "south"]);
}

#[test]
fn bonus_decides_a_count_but_not_the_target() {
    let desk = desk("awale", "bonus", r#"if side == "north" { 30 }"#);
    assert_eq!((&state(&desk, "")["score"], &state(&desk, "")["end"]), (&json!([0, 30]), &json!(null)));
    assert_eq!(state(&desk, "--from '1,0,0,0,0,0/0,0,0,0,0,0 24-3 S'")["winner"], "north");
    assert_eq!(state(&desk, "--from '1,0,0,0,0,1/1,0,0,0,0,1 23-3 S' F")["winner"], "south");
}

#[test]
fn finish_ends_a_game_that_no_key_ended() {
    let desk = desk(
        "kalah",
        "finish",
        r#"switch game.row("south").index_of(0) { 0 => "north", 1 => "draw", 5 => "count" }"#,
    );
    for (mv, winner, score) in [("A", "north", [0, 0]), ("B", "draw", [0, 0]), ("F", "north", [21, 27])] {
        let state = state(&desk, mv);
        assert_eq!(
            [&state["end"], &state["winner"], &state["score"]],
            [&json!("finish"), &json!(winner), &json!(score)]
        );
    }
    assert_eq!(state(&desk, "--from '0,0,0,0,0,1/1,0,0,0,0,0 9-0 S' F")["end"], "empty_row");
}

#[test]
fn a_hook_changes_nothing_and_sees_the_keys_alone() {
    for code in ["before.play(move)", "before.undo()", "before.solve()", "random(2)", "timestamp()"] {
        desk("kalah", "forbid", code).run("replay v").exits(2).complains(&[
            "A hook cannot call",
            "v.yaml:4",
            "4,4,4,4,4,4/",
        ]);
    }
    let desk = desk("kalah", "forbid", r#"print("noise"); if move == "A" { `${before.moves.len()} moves` }"#);
    assert!(!desk.run("why v A").says(&["6 moves"]).out.contains("noise"));
}

#[test]
fn a_child_inherits_hooks_and_can_drop_them() {
    let desk = desk("kalah", "bonus", "5");
    desk.write("heir.yaml", "extends: v.yaml").write("rebel.yaml", "extends: v.yaml\nhooks:\n  bonus: none");
    assert_eq!(desk.run("replay heir.yaml --json").json()["score"], json!([5, 5]));
    assert_eq!(desk.run("replay rebel.yaml --json").json()["score"], json!([0, 0]));
}

#[test]
fn a_note_on_a_hook_lasts_as_long_as_that_hook() {
    let desk = desk("kalah\nnotes:\n  bonus: From our club.", "bonus", "5");
    desk.write("heir.yaml", "extends: v.yaml\nhooks:\n  again: false")
        .write("other.yaml", "extends: v.yaml\nhooks:\n  bonus: 6")
        .write("rebel.yaml", "extends: v.yaml\nhooks:\n  bonus: none")
        .write("stray.yaml", "extends: kalah\nnotes:\n  bonus: From our club.");
    for (variant, is_noted) in [("v", true), ("heir --set seeds=5", true), ("other", false), ("rebel", false)]
    {
        assert_eq!(
            desk.run(&format!("rules {variant}")).exits(0).out.contains("our club"),
            is_noted,
            "{variant}"
        );
    }
    desk.run("rules stray").exits(2).complains(&["hook `bonus`", "stray.yaml:3"]);
}

#[test]
fn every_question_works_with_a_hook() {
    let desk = desk("kalah\nrules: {pits: 3, seeds: 2}", "forbid", r#"if move == "B" { "Not B." }"#);
    assert!(desk.run("solve v --each --json").json()["moves"].get("B").is_none());
    assert_ne!(desk.run("best v --json").json()["move"], "B");
    assert_eq!(desk.run("stats v --players random --games 10 --json").json()["rules"]["forbid_hook"], 10);
    assert_eq!(desk.run("compare v --players random --games 10 --json").json()["witness"], json!([]));
    desk.run("puzzles v --count 3 -o sub.yaml").exits(0);
    std::fs::remove_file(desk.path("v.yaml")).unwrap();
    desk.run("check sub.yaml").exits(0);
}

#[test]
fn check_tells_where_a_hook_is_not_compiled_and_no_shipped_one_is_such() {
    let desk = Desk::new();
    let code = "let row = after.row(side);\n    if row.some(|seeds| seeds > 9) { \"No.\" }";
    desk.write("v.yaml", format!("extends: kalah-mini\nhooks:\n  forbid: |\n    {code}\n"));
    let run = desk.run("check v.yaml").exits(0);
    let told = [run.out, run.err].concat();
    assert!(told.contains("not compiled") && told.contains("v.yaml:5"), "{told}");
    let shipped = desk.run("check").exits(0);
    assert!(![shipped.out, shipped.err].concat().contains("not compiled"));
}

#[test]
fn a_single_equals_sign_and_a_french_key_get_their_own_remedies() {
    let desk = Desk::new();
    desk.write("sign.yaml", "extends: kalah\nhooks:\n  again: if captured = 2 { true }");
    desk.run("rules sign.yaml").complains(&["write `==`"]);
    desk.write("key.yaml", "extends: kalah\nnom: Le jeu de Léa : version 2");
    desk.run("rules key.yaml").complains(&["`nom`", "`name`"]);
}
