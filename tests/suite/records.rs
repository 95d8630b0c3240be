//! Saving and loading games.

use serde_json::json;

use crate::support::{Desk, files, flat, stem};

#[test]
fn a_game_of_every_shipped_variant_is_saved_and_loaded_whole() {
    let desk = Desk::new();
    for name in files("rules", "yaml").iter().map(|path| stem(path)) {
        let play = "for n in 0..25 { if !g.over { g.play(g.best(\"random\")) } }";
        let same = "assert(g == saved && g.history == saved.history); print(`same ${1 + 1}`)";
        desk.prompt(&format!(
            "open {name}\n{play}\nlet saved = g;\nsave {name}\nopen kalah\nload {name}\n{same}"
        ))
        .quietly()
        .says(&["same 2"]);
    }
}

#[test]
fn a_record_replays_when_its_variant_is_gone() {
    let desk = Desk::new();
    let hook = "// \"Quoted\", \\ and ]\n    if move == \"c\" { \"No \\\"c\\\".\\n\" }";
    desk.write("mine.yaml", format!("extends: kalah-mini\nname: Le \"mien\"\nstart: 1,2,3,4/1,2,3,4 0-0 N\nhooks:\n  forbid: |\n    {hook}\n"));
    desk.prompt("open mine\nset capture none\na\nsave game").quietly();
    let expected = desk.run("replay mine --set capture=none a --json").objects();
    std::fs::remove_file(desk.path("mine.yaml")).unwrap();
    assert_eq!(desk.run("replay game.ogn --json").objects(), expected);
    desk.prompt("load game\nundo\nwhy c\nprint(g.rule(\"capture\"))").quietly().says(&[
        "Le \"mien\"",
        "No \"c\".",
        "none",
    ]);
}

#[test]
fn saving_never_replaces_a_file_unasked_and_leaves_nothing_behind() {
    let desk = Desk::new();
    desk.write("game.ogn", "precious")
        .prompt("open kalah\nsave game\nC\nsave other")
        .complains(&["already exists"])
        .says(&["South sows"]);
    assert_eq!(desk.read("game.ogn"), "precious");
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
    desk.prompt("open kalah\nsave game --force").quietly();
    assert!(desk.read("game.ogn").contains("[Variant \"kalah\"]"));
}

#[test]
fn ogn_files_open_as_abapa() {
    let desk = Desk::new();
    let expected = desk.run("replay awale-abapa F a E c --json").objects();
    let texts = [
        "1. F a 2. E c",
        "[Variant \"Oware Abapa\"]\n[South \"A \\\"B\\\" ] \\\\\"]\n\n1.F a! {un (mot} 2. E+3 (2. A b (2... c {)})) 2... c $1 25-23",
        "; a remark\n1. F a\n2. E c *\n",
    ];
    for text in texts {
        assert_eq!(
            desk.write("g.ogn", text).run("replay g.ogn --json").quietly().objects(),
            expected,
            "{text}"
        );
    }
    desk.write("g.txt", "[FEN \"1-0-0-0-0-3-1-2-1-0-4-0-17-19-S\"]\n1. F+7 {Bravo}");
    assert_eq!(desk.run("replay g.txt --json").json()["score"], json!([24, 19]));
    desk.run("replay g.txt").says(&["7 seeds in all", "Bravo"]);
}

#[test]
fn a_record_written_by_hand_is_never_silently_misread() {
    let desk = Desk::new();
    let expected = desk.run("replay kalah --set seeds=3 A a B --json").objects();
    assert_eq!(
        desk.write("g.ogn", "[Variante \"Kalah\"]\n[Rules \"seeds=3\"]\n1 A a 2 . B")
            .run("replay g.ogn --json")
            .objects(),
        expected
    );
    desk.write("g.ogn", "[Variant \"kalah\"]\n[HookBonus \"1\"]\n1. A")
        .run("replay g.ogn")
        .exits(2)
        .complains(&["`Family`", "g.ogn:2"]);
}

#[test]
fn text_among_the_tags_is_blamed_where_it_stands() {
    let desk = Desk::new();
    for (stray, place) in [(" Zoé", "g.ogn:1:18"), ("\nA", "g.ogn:2:1")] {
        desk.write("g.ogn", format!("[Variant \"mine\"]{stray}\n[Family \"sowing\"]\n1. A"))
            .run("replay g.ogn")
            .exits(2)
            .complains(&["among the tags", place]);
    }
    for first in ["1. F a", "F a *", "[Event \"one\"] F a"] {
        desk.write("g.ogn", format!("{first}\n[Event \"two\"]\n1. A"))
            .run("replay g.ogn")
            .exits(0)
            .complains(&["Another game starts here"]);
    }
}

#[test]
fn review_finds_the_move_that_lost_a_won_game() {
    let desk = Desk::new();
    desk.prompt("open kalah-mini\nA\nwhile !g.over { g.play(g.solve().line[0]) }\nsave game");
    let first = desk.run("review game --json").exits(0).objects().remove(0);
    assert_eq!(
        [&first["move"], &first["better"], &first["proved"], &first["turning_point"]],
        [&json!("A"), &json!("B"), &json!(true), &json!(true)]
    );
    desk.run("review game").says(&[
        "Move 1: South played A",
        "There was better: South plays B",
        "This verdict is proved.",
    ]);
}

#[test]
fn tags_comments_marks_and_variations_survive_load_and_save() {
    let desk = Desk::new();
    let record = "[Variant \"Oware Abapa\"]\n[South \"Zoé \\\"Z\\\"\"]\n[Result \"0-1\"]\n{Finale.} 1. F!? a $14 ; vite\n\
                  2. E (2. A {calme} b (2... c)) (2. Z z) c 0-1";
    desk.write("in.ogn", record).prompt("load in\nsave out").complains(&["cannot be played", "in.ogn:5"]);
    let saved = desk.read("out.ogn");
    assert!(
        saved.starts_with("[Variant \"awale-abapa\"]")
            && saved.contains("[South \"Zoé \\\"Z\\\"\"]\n[Result \"0-1\"]")
    );
    assert!(
        flat(&saved)
            .ends_with("{Finale.} 1. F!? a $14 {vite} 2. E {(2. Z z)} (2. A {calme} b (2... c)) 2... c 0-1"),
        "{saved}"
    );
    desk.prompt("load out\nsave again\nB\nsave longer").quietly();
    assert_eq!(desk.read("again.ogn"), saved);
    assert!(desk.read("longer.ogn").contains("[Result \"*\"]"));
}

#[test]
fn a_mark_that_follows_no_move_is_kept_as_a_comment() {
    for (moves, saved) in
        [("!1. A *", "{!} 1. A *"), ("$14 {Début.} (?) 1. A *", "{$14} {Début.} {?} 1. A *")]
    {
        let desk = Desk::new();
        desk.write("in.ogn", format!("[Variant \"kalah-mini\"]\n{moves}"))
            .prompt("load in\nsave out")
            .quietly();
        assert!(flat(&desk.read("out.ogn")).ends_with(saved), "{}", desk.read("out.ogn"));
    }
}

#[test]
fn a_record_that_goes_on_after_the_end_opens_up_to_it() {
    let desk = Desk::new();
    desk.write("g.ogn", "[FEN \"1-0-0-0-0-1-1-3-0-0-0-0-23-19-S\"] 1. F+2 b 2. A *");
    assert_eq!(desk.run("replay g.ogn --json").complains(&["over after 1 move"]).json()["winner"], "south");
    desk.prompt("load g\nsave out");
    assert!(desk.read("out.ogn").contains("[FEN \"1-0-0-0-0-1-1-3-0-0-0-0-23-19-S\"]"));
    assert!(desk.read("out.ogn").contains("F+2 {b A}"));
}

#[test]
fn a_rule_is_changed_before_a_records_moves_are_played() {
    let desk = Desk::new();
    let expected = desk.run("replay kalah --set seeds=6 C a --json").objects();
    desk.write("g.ogn", "[Variant \"kalah\"] 1. C a *").run("replay g.ogn").exits(1);
    assert_eq!(desk.run("replay g.ogn --set seeds=6 --json").exits(0).objects(), expected);
}

#[test]
fn one_of_a_files_games_can_be_chosen() {
    let desk = Desk::new();
    for first in ["[Event \"1\"] *\n", "[Event \"1\"]\n", "[Round \"1\"]\n\n[Site \"x\"]\n[Round \"2\"]\n"] {
        desk.write("g.ogn", format!("{first}[Event \"2\"] 1. F a *\n[Event \"3\"] 1. A *"));
        assert_eq!(desk.run("replay g.ogn --json").complains(&["holds 3", "--game 2"]).objects().len(), 1);
        assert_eq!(desk.run("replay g.ogn --game 2 --json").quietly().objects().len(), 3);
        desk.run("replay g.ogn --game 4").exits(2).complains(&["no game 4"]);
    }
}

#[test]
fn a_file_named_for_something_else_is_written_with_a_warning() {
    let desk = Desk::new();
    desk.prompt("open kalah\nsave x.yaml\nprint rules -o x.pdf").complains(&["save variant", "Save as PDF"]);
    assert!(desk.read("x.yaml").contains("[Variant") && desk.read("x.pdf").contains("<html"));
    desk.run("rules sungka").exits(2).complains(&["nearest shipped game is `congklak`"]);
}

#[test]
fn a_result_ends_a_game_and_a_tag_said_twice_does_not() {
    let desk = Desk::new();
    desk.write("g.ogn", "1. A a 1-0\n\n1. B 0-1");
    assert_eq!(desk.run("replay g.ogn --json").complains(&["holds 2"]).objects().len(), 3);
    assert_eq!(desk.run("replay g.ogn --game 2 --json").objects().len(), 2);
    desk.write("g.ogn", "[Event \"a\"]\n[Event \"a\"]\n\n1. A a *");
    assert_eq!(desk.run("replay g.ogn --json").quietly().objects().len(), 3);
}

#[test]
fn another_programs_title_and_result_are_kept() {
    let desk = Desk::new();
    desk.write("g.ogn", "[Title \"Finale\"]\n[Result \"1-0\"]\n1. A a 1-0")
        .prompt("load g\nundo\nsave out")
        .quietly();
    let saved = desk.read("out.ogn");
    assert!(
        saved.contains("[OriginalTitle \"Finale\"]") && saved.contains("1. A (1. A a {1-0}) *"),
        "{saved}"
    );
}

#[test]
fn among_many_equal_mistakes_review_tells_the_last() {
    let record = r#"[Variant "dojo"]
[Family "samourai"]
[Rules "board=.X.X./SDSDS/..A../DSDSD/.X.X.; opening_max=1; jump=true; anzen_uses=2; shiro_guard=1"]
[HookFinish "if \"C3\" in game.samurai(\"red\") { \"red\" } else if \"C3\" in game.samurai(\"black\") { \"black\" }"]
1. D5-C4 D1-D3 2. C4-B3 B1-C2 3. B3-B4 D3-D4 4. B5-B3 C2-D1 5. B4-A5 D4-E3
6. A5-A4 D1-D2 7. B3-D5 D2-D4 8. D5-D3 D4-D1 9. A4-C2 E3-E1 10. C2-C4 E1-C3"#;
    let run = Desk::new().write("game.ogn", record).run("review game").says(&[
        "Move 19: Red played C2-C4",
        "`goto 18`",
        "the 5 main turning points",
    ]);
    assert!(!run.out.contains("again"), "{}", run.out);
}

#[test]
fn review_numbers_moves_as_history_and_the_printed_game_do() {
    let desk = Desk::new();
    desk.write("game.ogn", "[Variant \"kalah-mini\"]\n\n1. A a 2. B b 3. C c 4. D *\n");
    let remarks = desk.run("review game --json").exits(0).objects();
    let point = remarks.iter().rfind(|remark| remark["turning_point"] == true).unwrap();
    let (number, mv) = (point["number"].as_u64().unwrap(), point["move"].as_str().unwrap());
    let side = if point["side"] == "south" { "South" } else { "North" };
    assert!(number > 1);
    let heading = format!("Move {number}: {side} played {mv}");
    desk.run("review game").says(&[&heading]);
    desk.run("review game -o -").says(&[&heading]);
    desk.run("review game --csv").says(&[&format!("{number},{side},{mv},")]);
    desk.prompt("load game\nhistory").says(&[&format!("│ {number} │ {side} │ {mv} ")]);
    desk.run("print game game.ogn -o -").says(&[&format!("<b>{number}.</b> {side} plays {mv}")]);
}
