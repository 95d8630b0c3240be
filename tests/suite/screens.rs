//! Snapshots of what players read, in both languages. After a change, look at the `.snap.new` files, and accept
//! them with `INSTA_UPDATE=always cargo test`.

use insta::assert_snapshot;

use crate::support::{Desk, files, finish, run, stem};

const SOWING: &str = "open songo\nE g\nwhy G\nmoves\nposition 0,0,16,0,0,0,0/4,0,1,0,0,0,5 22-22 S\nC
position 5,0,0,0,0,2,0/1,0,0,0,0,0,5 28-29 S\nwhy F\nposition 0,0,0,6,3,5,1/0,0,0,0,0,0,0 28-27 S\nwhy A\nwhy E\nwhy G
open kalah\nC\nposition 1,0,2,0,0,0/0,0,0,0,5,0 18-22 S\nA\nhistory\nopen congklak\nwhy G
open awale-mini\nposition 1,0,0,2/1,2,0,0 9-9 S\nslow D\nwhy d";

const KULAMI: &str = "open kulami\nF6 H6\nwhy E6\nwhy J6\nwhy G7\nwhy A1\nwhy F6\nopen kulami-mini\nset area_bonus true\nset chain_bonus true
set chain_length 3\nposition aabbc/aaddc/eeddc/fggg./fggg. rrr../br.../b..b./...../..... B last=A3,C1\nscore";

const SAMOURAI: &str = "open samourai\nC11-C7\nwhy E1-H4\nwhy E1-C3\nwhy C1-D3\nwhy pass
position B10,E11,G11,I11/C1,E1,G1,I1 R last=4\nB10-F6\nwhy pass\nposition C7,E7,G11,I11/C1,E1,F6,G1 B last=10S";

/// Only what the engine words: the shipped variants' own texts can change without touching a snapshot.
fn screen(options: &str, lines: &str) -> String {
    let desk = Desk::new();
    let mut lines = lines.to_owned();
    for name in ["songo", "kalah", "congklak", "awale-mini", "kulami", "kulami-mini", "samourai"] {
        desk.write(&format!("my-{name}.yaml"), format!("extends: {name}"));
        lines = lines.replace(&format!("open {name}\n"), &format!("open my-{name}\n"));
    }
    desk.pipe(options, &lines).exits(0).quietly().out
}

#[test]
fn boards_and_narration() {
    for (family, lines) in [("sowing", SOWING), ("kulami", KULAMI), ("samourai", SAMOURAI)] {
        for lang in ["fr", "en"] {
            assert_snapshot!(format!("{family}_{lang}"), screen(&format!("--lang {lang}"), lines));
        }
    }
}

#[test]
fn rule_cards() {
    for lang in ["fr", "en"] {
        let cards = ["sowing", "kulami", "samourai"].map(|family| {
            Desk::new()
                .write("plain.yaml", format!("family: {family}"))
                .run(&format!("rules plain --lang {lang}"))
                .out
        });
        assert_snapshot!(format!("rules_{lang}"), cards.join("\n"));
    }
}

#[test]
fn a_rule_card_draws_its_grid_and_the_parents_when_that_is_another() {
    let card = run("rules kulami-full").says(&["the paving shown", "┌", "What differs"]).out;
    assert!(!card.contains("The original game"));
    assert!(!run("rules kulami-random --seed 1").out.contains("The original game"));
    run("rules samourai --set board=X.S/DAD/S.X").says(&[
        "What differs",
        "The board's squares are not the same.",
        "The original game: This variant:",
        "2 │ d A d │",
    ]);
}

#[test]
fn ascii_screens_are_ascii() {
    let screens = [SOWING, KULAMI, SAMOURAI].map(|lines| screen("--ascii", lines)).concat();
    assert_eq!(screens.chars().find(|c| !c.is_ascii()), None);
}

#[test]
fn boards_fit_the_terminal() {
    for (columns, lines) in [
        (80, "open kalah\nset pits 12\nset seeds 10\nA"),
        (40, "open songo\nE\nmoves\nrules\nopen kulami\nF6\nopen samourai\nhelp"),
    ] {
        let desk = Desk::new();
        let out = finish(desk.command().env("COLUMNS", columns.to_string()).args(["--lang", "fr"]), lines)
            .quietly()
            .out;
        assert_eq!(out.lines().find(|line| line.chars().count() > columns), None);
    }
}

#[test]
fn colour_adds_nothing_that_the_characters_do_not_say() {
    let desk = Desk::new();
    let coloured =
        finish(desk.command().env("CLICOLOR_FORCE", "1").args(["replay", "kulami", "F6", "H6"]), "").out;
    assert!(coloured.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), run("replay kulami F6 H6").out);
}

/// One whole game for each shipped variant, by a fixed choice among the legal moves.
#[test]
fn playthroughs() {
    let script = "let g = game(args[0]); let n = 0;
        while !g.over && n < 300 { let moves = g.moves; n += 1; g.play(moves[(n * n + 3 * moves.len()) / 2 % moves.len()]); }
        print(g.history.reduce(|all, m| `${all} ${m}`, args[0] + \":\")); print([g.position, g.score, g.winner, g.end]);";
    let desk = Desk::new();
    desk.write("play.rhai", script);
    let games: String = files("rules", "yaml")
        .iter()
        .map(|path| desk.run(&format!("run play {} --seed 1", stem(path))).exits(0).out)
        .collect();
    assert_snapshot!(games);
}
