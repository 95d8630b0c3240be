//! The prompt, with piped input.

use crate::support::Desk;

#[test]
fn a_line_is_a_command_then_a_move_then_rhai() {
    let lines = "open songo\nE\ng\nprint(g.history)\nlet moves = [7];\nmoves[0]\nmoves = [8]\nmoves[0]\nprint (1 + 8)\nposition";
    Desk::new().prompt(lines).quietly().says(&[
        "South sows",
        "North sows the 5 seeds of g",
        r#"["E", "g"]"#,
        "7 8 9 6,6,6,6,1,6,6/",
    ]);
}

#[test]
fn commands_work_in_both_languages_with_or_without_accents() {
    let lines = "OUVRIR Awalé\nF\nannuler\nrefaire\nRegles\nlangue fr\nwhy f\nquitter\nposition";
    let run = Desk::new().prompt(lines).quietly().says(&[
        "taken back",
        "South sows",
        "Sowing goes",
        "f est permis",
    ]);
    assert!(!run.out.contains("0-0 N"), "a line was read after `quitter`");
}

#[test]
fn rhai_goes_on_over_lines_and_its_functions_last() {
    let lines = "open kalah\nfn twice(x) {\n  2 * x\n}\nlet récolte = twice(\n21);\nrécolte\ng.play(\"C\")\nundo\nposition\ng = game(\"songo\")\nposition";
    Desk::new().prompt(lines).quietly().says(&["42", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S", "first=SN"]);
}

#[test]
fn a_mistyped_word_gets_a_suggestion() {
    let run = Desk::new()
        .prompt("songo\nopen kalah\nundoo\nH\n7\nset seed 5\ng.mvoes\ng.moves.map(|m| g.after(m))");
    run.complains(&[
        "`open songo`?",
        "`undo`?",
        "`H` is not a pit",
        "`7` is not a pit",
        "`seeds`?",
        "`moves`?",
        "let moves = g.moves;",
    ]);
}

#[test]
fn g_can_only_be_given_a_game() {
    let desk = Desk::new();
    desk.write("s.rhai", "g = 3");
    for line in ["g = 3", "let g = \"A\";", "const g = 3", "run s"] {
        desk.prompt(&format!("open kalah\nC\n{line}\ng.history"))
            .complains(&["`g` is the open game"])
            .says(&[r#"["C"]"#]);
    }
    desk.prompt("let g = 600\ng + 17").quietly().says(&["617"]);
}

#[test]
fn a_mistyped_move_does_not_wait_for_more_rhai() {
    let cases = [
        ("kalah", "A-"),
        ("kalah", "A +"),
        ("kalah", "undoo-"),
        ("songo", "g-"),
        ("kulami", "F("),
        ("samourai", "C11-"),
    ];
    for (variant, line) in cases {
        let run = Desk::new().prompt(&format!("open {variant}\n{line}\n600 + 17")).says(&["617"]);
        assert!(run.err.starts_with("Error") && !run.err.contains("rhai"), "{line}: {}", run.err);
    }
    let lines = "open kalah\nlet a = 700\na -\n83\nmax(\n618, 1)\ng =\ngame(\"songo\")\ng.moves.len() *\n100";
    Desk::new().prompt(lines).quietly().says(&["617 618 700"]);
}

#[test]
fn an_error_is_shown_in_the_line_just_typed() {
    let desk = Desk::new();
    let earlier = "fn bad(x) { 1 + 1 + 1 + 1 + 1 + 1 + 1 + x.nothing }";
    for (line, place) in [
        ("false || bad(1)", "rhai:1:10"),
        ("[1].map(|x| bad(x))", "rhai:1:13"),
        ("[1].map(|x| nothing)", "rhai:1:13"),
    ] {
        desk.prompt(&format!("{earlier}\n{line}")).complains(&[place]);
    }
}

#[test]
fn a_game_chosen_in_the_menu_has_no_move_to_redo() {
    Desk::new()
        .prompt("open kalah\nC\nundo\nmenu\n6\n1\n1\ncancel\nredo")
        .complains(&["No move has been taken back"]);
}

#[test]
fn the_game_survives_every_kind_of_bad_input() {
    let desk = Desk::new();
    desk.write("bad.yaml", "extends: kalah\nrules:\n  pits: 0")
        .write("bad.ogn", "1. A Z")
        .write("bad.rhai", "g.play(\"F\"); 1 / 0");
    let bad = [
        "C",
        "F a a",
        "open bad.yaml",
        "open nothing",
        "load bad.ogn",
        "run bad.rhai",
        "set nda single",
        "set pits 99",
        "position 1,2 S",
        "g.play(\"F\"); throw 1",
        "g = 3",
        "save /no/such/folder/game",
        "lesson nothing",
        "pave",
        "vs nobody",
        "redo",
        "undo many",
        "(((",
    ];
    for line in bad {
        desk.prompt(&format!("open kalah\nC\n{line}\n)\nposition\nprint(g.history)"))
            .says(&[r#"4,4,0,5,5,5/4,4,4,4,4,4 1-0 S ["C"]"#]);
    }
}

#[test]
fn set_keeps_the_position_and_the_moves_that_still_lead_to_it() {
    let desk = Desk::new();
    desk.prompt("open songo\nE\nset nda none\nprint([g.history, g.rule(\"nda\")])")
        .quietly()
        .says(&["there is no nda", r#"[["E"], "none"]"#]);
    desk.prompt("open kalah\nset seeds=5\nposition").says(&["5,5,5,5,5,5/5,5,5,5,5,5 0-0 S"]);
    desk.prompt("open kalah\nC\nset extra_turn: non\nposition\nprint(g.history)")
        .says(&["not the moves", "1-0 S []"]);
    desk.prompt("open kalah\nC\nset pits 3\nposition\nundo\nposition").says(&[
        "starts again",
        "4,4,4/4,4,4 0-0 S",
        "4,4,0,5,5,5/",
    ]);
    desk.prompt("open kalah\nset extra_turn=false sow_own_store=false\nprint(g.rule(\"sow_own_store\"))")
        .says(&["stores are not sown", "false"]);
    let paving = "g.position.split(' ')[0]";
    desk.prompt(&format!(
        "open kulami-random\nlet old = {paving};\nset area_bonus true\nassert_eq({paving}, old)\n1 + 1"
    ))
    .quietly()
    .says(&["Area bonus"]);
}

#[test]
fn children_set_a_rule_by_its_number_or_its_french_name() {
    let lines = "ouvrir awalé\nrégler 2 5\nrégler sens du semis horaire\nrégler grand chelem interdit\nchanger comptes 2, 3, 4\nrégler cases 5\n\
                 for key in [\"seeds\", \"direction\", \"grand_slam\", \"capture_counts\", \"pits\"] { print(g.rule(key)) }";
    Desk::new().prompt(lines).quietly().says(&["5 clockwise forbidden [2, 3, 4] 5"]);
}

#[test]
fn a_changed_game_is_saved_as_a_variant_and_reloaded() {
    let desk = Desk::new();
    desk.prompt("open songo-no-nda\nset seeds 6\nset target majority\nsave variant Le jeu d'Inès")
        .says(&["Le jeu d'Inès.yaml"]);
    let rules = desk.run("rules \"Le jeu d'Inès.yaml\" --json").json();
    assert_eq!(rules, desk.run("rules songo-no-nda --set seeds=6 --set target=majority --json").json());
    desk.run("check .").exits(0);
    desk.prompt("open Le jeu d'Inès\nE\nreload\nprint(g.history)")
        .quietly()
        .says(&["read again", r#"["E"]"#]);
}

#[test]
fn the_computer_replies_and_undo_goes_back_to_the_players_turn() {
    let run = Desk::new().prompt("open awale\nvs club\nA\nprint(g.history.len())\nundo\nprint(g.history.len())\nvs off\nA\nprint(g.turn)");
    run.quietly().says(&[
        "The computer plays North",
        "North sows",
        "move. 2",
        "last 2 moves",
        "move. 0",
        "north",
    ]);
}

#[test]
fn a_hint_gives_its_reason() {
    let run = Desk::new().prompt("open awale\nposition 1,0,0,0,0,3/1,2,1,0,4,0 18-18 S\nhint");
    run.says(&["Try F: that move ends in c, captures 7 seeds and wins the game for South."]);
}

#[test]
fn setup_asks_for_claimed_pits_the_round_and_closed_pits_where_the_rules_have_them() {
    let desk = Desk::new();
    let answers = "9 9 9 9 9 9 9 0 9\n9 9 0 9 9 9 9 9 9\n9 9\nA\nC, b\nS\nposition";
    desk.prompt(&format!("open toguz-kumalak\nsetup\n{answers}"))
        .complains(&["Pit A has seeds"])
        .says(&["9-9 S claimed=Cb"]);
    let answers = "7 7 7 7 7 7 7\n0 7 7 7 7 7 0\n4 10\n99\n2\nB\n\nN\nposition";
    desk.prompt(&format!("open congklak-rounds\nsetup\n{answers}"))
        .complains(&["from 1 to", "Pit B cannot be closed"])
        .says(&["4-10 N", "round=2"]);
    desk.prompt(&format!("open congklak-rounds\nsetup\n{}", answers.replace("B\n\n", "A\n")))
        .says(&["round=2 closed=A"]);
}

#[test]
fn setup_takes_the_rows_as_they_are_seen() {
    let desk = Desk::new();
    let answers = "1 2 3 4 5 6\n1 2 3\n0 -1 2 3 4 5\n0 1 2 3 4 5\n5 7\nnord\nposition";
    desk.prompt(&format!("open awale\nsetup\n{answers}"))
        .complains(&["3 numbers", "-1"])
        .says(&["0,1,2,3,4,5/6,5,4,3,2,1 5-7 N"]);
    let answers = "1 2 3 4 5 6 7\n0 1 2 3 4 5 6\n5 7\nS\nposition";
    desk.prompt(&format!("open songo\nsetup\n{answers}"))
        .complains(&["61 seeds in all", "70"])
        .says(&["6,5,4,3,2,1,0/1,2,3,4,5,6,7 5-7 S"]);
    desk.prompt("open kulami\nsetup\nF6\nh6\nH6\nF6\nwhy E6")
        .quietly()
        .says(&["E6 is on the same tile as F6"]);
    desk.prompt("open kulami\nsetup\nF6\nF6").complains(&["The hole F6"]);
    let answers = "C7 E11 G11 I11\nC1, E1, G1, I1\nC11 C7\n\nposition";
    desk.prompt(&format!("open samourai\nsetup\n{answers}"))
        .quietly()
        .says(&["C7,E11,G11,I11/C1,E1,G1,I1 B last=4S"]);
}

#[test]
fn tiles_are_laid_one_by_one_with_undo() {
    let lines = "open kulami\npave hand\nA1 C2\nB2 C3\nJ9 J10\nA3 E3\nA3 B3\nundo\nD1 D2\nrandom\nprint([g.tiles.len(), g.tile(\"B2\").len(), g.tile(\"D1\")])";
    let run =
        Desk::new().prompt(lines).complains(&["already a tile on B2", "would not touch", "no 1×5 tile"]);
    run.says(&["new paving", r#"[17, 6, ["D1", "D2"]]"#]);
    let pavings = |seed| Desk::new().pipe(&format!("--seed {seed}"), "open kulami\npave\nposition").out;
    assert!(pavings(1) == pavings(1) && pavings(1) != pavings(2));
}

#[test]
fn the_menu_leads_from_an_invented_rule_to_its_card_and_exercises() {
    let desk = Desk::new();
    // Invent, Kalah in its first version, three pits a row; then name it, print its card and its exercises.
    let run = desk.pipe("menu --seed 1", "5\n2\n1\n1\n3\n4\nTrois cases\n5\n6\n0\n0\n").exits(0);
    run.says(&[
        "Invent a rule",
        "row of 3 pits",
        "this is proved",
        "Trois cases.yaml",
        "rules-trois-cases.html",
        "worksheet-",
    ]);
    assert!(desk.read("rules-trois-cases.html").contains("Trois cases"));
}

#[test]
fn why_says_when_it_answers_for_the_movers_pit() {
    Desk::new().prompt("open awale\nwhy a").says(&["A is legal", "about A", "North's pit a"]);
    assert!(!Desk::new().prompt("open awale\nwhy A\nwhy 1\nwhy A b").out.contains("this is about"));
}

#[test]
fn moves_are_read_as_they_are_spoken() {
    for (variant, line, mv) in [
        ("awale", "Je joue B !", "B"),
        ("kulami", "F 6", "F6"),
        ("samourai", "c11 à c7", "C11-C7"),
        ("samourai", "je joue de C 11 vers C 7", "C11-C7"),
    ] {
        Desk::new()
            .prompt(&format!("open {variant}\n{line}\ng.history"))
            .quietly()
            .says(&[&format!("[\"{mv}\"]")]);
    }
    Desk::new().prompt("open awale\nje joue Z").complains(&["`Z` is not a pit"]);
    Desk::new().prompt("open awale\nabandonner\nj'abandonne !").quietly().says(&["`restart`", "`restart`"]);
}

#[test]
fn the_menu_offers_easy_rules_first_and_the_others_by_theme() {
    let run = Desk::new().pipe("menu", "5\n1\n1\n7\n3\n0\n0\n0").exits(0).quietly();
    let run = run.says(&["(now: 6)", "7. See all the rules", "What kind of rule?", "grand slam. "]);
    assert!(!run.out.contains("sow_own_store"));
}

#[test]
fn a_rule_that_does_not_change_is_not_judged() {
    for (answers, said) in
        [("2\n4", "nothing changes"), ("5\nnon", "nothing changes"), ("5\noui\nnon", "stay as they are")]
    {
        let run = Desk::new().pipe("menu", &format!("5\n1\n1\n{answers}")).quietly().says(&[said]);
        assert!(!run.out.contains("is fair"), "{}", run.out);
    }
}

#[test]
fn a_game_has_the_same_number_in_every_menu() {
    let games = ["1. Awalé 2. Kalah 3. Congklak 4. Songo 5. Kulami 6. Samouraï"];
    for entry in ["1", "2"] {
        Desk::new().pipe("menu", entry).says(&games);
    }
}

#[test]
fn a_tournaments_names_are_checked_then_shown_back() {
    Desk::new()
        .pipe(
            "menu",
            "4\n8\nLéa, Tom, Tom et Zoé\nLéa, Noé, Tom et Zoé\ncancel\n4\n8\nLéa et Noé, Tom et Zoé",
        )
        .complains(&["Tom", "twice"])
        .says(&["4 players: Léa, Noé, Tom, Zoé.", "2 players: Léa et Noé, Tom et Zoé."]);
}

#[test]
fn an_ending_says_that_it_cancels_an_extra_turn() {
    const CANCELLED: &str = "This move earned another, but the game ends at once.";
    let desk = Desk::new();
    for rule in ["target=1", "tally_below=48"] {
        desk.run(&format!("replay kalah C --set {rule}")).says(&[CANCELLED]);
    }
    for line in ["replay kalah D --set target=1", "replay kalah F --from '0,0,0,0,0,1/1,0,0,0,0,0 20-26 S'"] {
        let run = desk.run(line).says(&["Game over"]);
        assert!(!run.out.contains("earned another"), "{}", run.out);
    }
}

#[test]
fn a_timeout_holds_for_the_command_that_it_is_typed_with() {
    let desk = Desk::new();
    desk.write("endless.rhai", "loop {}").write("pause.rhai", "for i in 0..20000 {} print(\"done\")");
    for options in ["", "-o page.html"] {
        let input = format!("run endless.rhai --timeout 0.001 {options}\nrun pause.rhai");
        desk.prompt(&input).complains(&["0.001 s"]).says(&["done"]);
    }
}
