//! Snapshots of the messages for broken files.

use insta::assert_snapshot;

use crate::support::Desk;

/// Each file's name, its text, and the exit status of `check`.
const BROKEN: &[(&str, &str, i32)] = &[
    ("no-parent.yaml", "name: Mine\n", 2),
    ("unknown-parent.yaml", "extends: awole\n", 2),
    ("unknown-key.yaml", "extends: awale\nrules:\n  seed: 5\n", 2),
    ("french-rule.yaml", "extends: awale\nrules:\n  graines: 3\n", 2),
    ("french-label.yaml", "extends: awale\nrules:\n  graines par case : 3\n", 2),
    ("french-variant.yaml", "nom: Le mien\njeu: awalé\n", 2),
    ("french-lesson.yaml", "titre: Ma leçon\njeu: awalé\nétapes:\n  - dire: Bonjour\n", 2),
    ("needs-store.yaml", "extends: awale\nrules:\n  extra_turn: oui\n", 2),
    ("rule-outside.yaml", "extends: awale\nseeds: 5\n", 2),
    ("bad-word.yaml", "extends: songo\nrules:\n  feeding: fulest\n", 2),
    ("bad-number.yaml", "extends: songo\nrules:\n\tpits: 13\n", 2),
    ("conflict.yaml", "extends: store.yaml\nrules:\n  nda: single\n", 2),
    ("bad-ancestor.yaml", "extends: unknown-key.yaml\n", 2),
    ("cycle.yaml", "extends: cycle.yaml\n", 2),
    ("duplicate.yaml", "extends: awale\nrules:\n  seeds: 5\n  Seeds: 6\n", 2),
    ("duplicate-top.yaml", "extends: awale\nname: Un\nname: Deux\n", 2),
    ("cut.yaml", "extends: awale\nabout: Le coup #3 gagne\n", 2),
    ("comment.yaml", "extends: awale-mini\nabout: Le coup # 3 gagne\n", 0),
    ("comma.yaml", "extends: awale\nname: {fr: Bonjour, toi, en: Hello}\n", 2),
    ("indentation.yaml", "extends: awale\nrules:\n  seeds: 5\n    pits: 4\n", 2),
    ("open-bracket.yaml", "extends: awale\nrules:\n  capture_counts: [2, 3\n  pits: 4\n", 2),
    ("later.yaml", "format: 2\nsomething: new\n", 2),
    ("bad-start.yaml", "extends: awale\nstart: 4,4,4/4,4,4 0-0 S\n", 2),
    ("bent-tile.yaml", "extends: kulami-mini\nrules:\n  layout: |\n    aab\n    acb\n", 2),
    ("wrong-set.yaml", "extends: kulami\nrules:\n  layout: aabb/aabb\n", 2),
    ("two-anzen.yaml", "extends: samourai\nrules:\n  board: .X./AAS/.X.\n", 2),
    ("doubts.yaml", "extends: awale-mini\nrules:\n  capture_after_lap: true\n  target: 5\n", 0),
    (
        "hook-syntax.yaml",
        "extends: awale\nhooks:\n  forbid: |\n    let most = 9;\n    if capturd > most { \"Trop\" }\n",
        2,
    ),
    ("hook-quotes.yaml", "extends: awale\nhooks:\n  finish: \"south\"\n", 2),
    ("hook-french.yaml", "extends: awale-mini\nhooks:\n  bonus: if side == \"sud\" { 1 }\n", 0),
    (
        "split-options.yaml",
        "variant: awale\nsteps:\n  - ask: choice\n    options: [Oui, toujours, Non]\n    answer: 1\n",
        0,
    ),
    ("hook-family.yaml", "extends: kulami\nhooks:\n  again: \"true\"\n", 2),
    (
        "hook-fails.yaml",
        "extends: kalah-mini\nhooks:\n  forbid: |\n    // Divides by zero.\n    if 1 / (captured - 2) > 5 { \"No\" }\n",
        1,
    ),
    ("hook-result.yaml", "extends: kalah-mini\nhooks:\n  bonus: side\n", 1),
    (
        "failed-test.yaml",
        "extends: kalah-mini\ntests:\n  - name: first\n    play: B\n    expect:\n      turn: north\n    refused:\n      A: empty_pit\n",
        1,
    ),
    ("illegal-play.yaml", "variant: kalah-mini\nsteps:\n  - play: B\n  - play: B\n", 1),
    ("no-goal.yaml", "variant: awale-mini\nsteps:\n  - ask: move\n    goal: extra_turn\n", 1),
    ("disputed.yaml", "variant: awale-mini\nsteps:\n  - ask: landing\n    move: A\n    answer: C\n", 1),
    (
        "wrong-note.yaml",
        "variant: kalah-mini\nsteps:\n  - ask: move\n    goal: extra_turn\n    wrong:\n      B: Non.\n",
        1,
    ),
    ("one-branch.yaml", "variant: kalah-mini\nsteps:\n  - ask: move\n  - ask: landing\n    move: B\n", 1),
    (
        "trivial.yaml",
        "variant: awale-mini\nsteps:\n  - ask: move\n    goal:\n      script: captured == 0\n",
        0,
    ),
    ("stray.yaml", "variant: awale\nsteps:\n  - say: Joue.\n    move: F\n", 2),
    ("syntax.rhai", "let g = game(\"kalah\");\nprint(g.turn == 'south');\n", 2),
    ("bad-move.ogn", "[Variant \"Oware Abapa\"]\n\n1. F a\n2. F b\n", 1),
    ("open-comment.ogn", "1. F {bien joué\n", 2),
];

#[test]
fn each_broken_file_is_told_its_place_cause_and_remedy() {
    let desk = Desk::new();
    desk.write("store.yaml", "family: sowing\nrules:\n  sow_own_store: true\n");
    for (name, text, _) in BROKEN {
        desk.write(name, text);
    }
    for lang in ["fr", "en"] {
        let report = |(name, _, status): &(&str, &str, i32)| {
            format!("# {name}\n{}\n", desk.run(&format!("check {name} --lang {lang}")).exits(*status).err)
        };
        assert_snapshot!(lang, BROKEN.iter().map(report).collect::<String>());
    }
}
