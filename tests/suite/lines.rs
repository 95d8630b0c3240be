//! Side lines and comments at the prompt, and getting a replaced game back.

use crate::support::{Desk, flat};

fn moves_saved(lines: &str) -> String {
    let desk = Desk::new();
    desk.prompt(&format!("open awale\n{lines}\nsave game")).quietly();
    flat(desk.read("game.ogn").split_once("\n\n").unwrap().1)
}

#[test]
fn another_move_after_undo_starts_a_side_line() {
    assert_eq!(moves_saved("A a B\nundo 2\nb"), "1. A b (1... a 2. B) *");
    assert_eq!(moves_saved("A a B\nundo 2\nb\nundo\nline 1"), "1. A a (1... b) (1... a 2. B) *");
    assert_eq!(moves_saved("A a B\nundo 2\nb\nundo\nline delete 2\ngoto end"), "1. A a 2. B *");
    assert_eq!(moves_saved("A a\ngoto 0"), "(1. A a) *");
    Desk::new().prompt("open awale\nA a B\ngoto 1\nb\ngoto 1\nlines\nhistory").quietly().says(&[
        "1 │ a B",
        "2 │ b │ open line",
        "(2) │ North │ b",
        "other line: a",
        "You are after move 1",
    ]);
}

#[test]
fn a_line_that_does_not_exist_changes_nothing() {
    Desk::new()
        .prompt("open awale\nA\ngoto 2\ngoto -1\nline 1\nundo\nline delete 0\nline x\nredo\nposition")
        .complains(&["only one move", "not a number", "No move has been", "only one line", "line NUMBER"])
        .says(&["0,5,5,5,5,4/4,4,4,4,4,4 0-0 N"]);
}

#[test]
fn moves_take_marks_and_comments() {
    assert_eq!(
        moves_saved("comment Été\nA!? {un piège} a\ncomment ?\ncomment a } b --x"),
        "{Été} 1. A!? {un piège} a? {a &#125; b --x} *"
    );
    assert_eq!(moves_saved("A! {x}\ncomment delete"), "1. A *");
}

#[test]
fn side_lines_outlast_scripts_and_rules() {
    assert_eq!(moves_saved("A a\ng.undo(); g.play(\"b\")"), "1. A b (1... a) *");
    assert_eq!(moves_saved("A {x} a\nundo\nb\nset capture_counts [2]"), "1. A {x} b (1... a) *");
    Desk::new().prompt("open awale\ng.play(\"A\")").says(&["South sows", "North to move"]);
}

#[test]
fn a_variable_outranks_a_command_that_the_first_release_lacked() {
    let lines = "let line = 40; let lines = [7]; let comment = 3; let resume = 5;\nline + 2\nlines\ncomment * 5\nresume";
    Desk::new().prompt(lines).quietly().says(&["42", "[7]", "15", "5"]);
}

#[test]
fn undo_brings_back_what_open_or_load_replaced() {
    let desk = Desk::new();
    let after_c = "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S";
    desk.prompt("open kalah\nC\nopen songo\nundo\nposition").quietly().says(&[after_c]);
    desk.write("g.ogn", "1. F a");
    desk.prompt("open kalah\nC\nload g\nundo\nposition\nredo\nundo\nposition")
        .quietly()
        .says(&[after_c, "4,4,4,4,4,0/5,5,5,5,4,4 0-0 N"]);
    // Nothing is at stake when the earlier game is in a file: `undo` takes moves back first.
    desk.prompt("open kalah\nC\nsave k\nload g\nundo\nundo\nundo\nposition").says(&[
        "taken back",
        "taken back",
        after_c,
    ]);
}

#[test]
fn rhai_goes_on_over_a_line_that_starts_with_else_or_a_dot() {
    let lines =
        "open awale\nif true {\n g.play(\"A\")\n}\nelse {\n g.play(\"B\")\n}\ng.history\n  .map(|m| m + m)";
    Desk::new().prompt(lines).quietly().says(&["[\"AA\"]"]);
    Desk::new()
        .prompt("open awale\nelse {\nA\n}\nprint(g.history.len + 70)")
        .complains(&["was not run"])
        .says(&["70"]);
}

#[test]
fn the_menu_always_has_a_way_back_and_speaks_plainly() {
    let run =
        Desk::new().pipe("", "menu\n5\n1\n1\n2\n99\n1\n2\nx\n0\nmenu\n1\n1\n1\n2\nA\nrematch\nposition");
    assert!(!run.err.contains("--seed") && !run.err.contains("`seeds`"), "{}", run.err);
    run.complains(&["1188 seeds", "does not work for this rule"]).says(&[
        "What would you like to do?",
        "North sows",
        "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S",
    ]);
}

#[test]
fn a_line_that_a_new_rule_refuses_is_kept_whole_and_can_be_had_back() {
    let tree = "open kalah\nC A!? {precious} b {more}\nundo\nc {sub}\ngoto 0";
    let before = moves_saved(tree);
    assert_eq!(
        moves_saved(&format!("{tree}\nset extra_turn false")),
        "(1. C {( A!? [precious] c [sub] ( b [more] ) )}) *"
    );
    for rule in ["extra_turn false", "seeds 5"] {
        assert_eq!(moves_saved(&format!("{tree}\nset {rule}\nundo")), before);
    }
}
