//! Files as people save and type them give the same result as clean ones.

use crate::support::{Desk, read};

const VARIANT: &str = "format: 1
extends: awale
name: Awalé gourmand
about: \"Attention : ici, on récolte l’œuf.\"
rules:
  seeds: 5
  capture_chain: false
  capture_counts: [2, 3, 4]
  grand_slam: last_resort
hooks:
  forbid: |
    if move == \"A\" { \"Pas ça.\" }
";

const LESSON: &str = "title: Été
variant: awale
steps:
  - say: \"Attention : regarde F, la dernière case.\"
    mark: [F]
  - ask: landing
    move: F
    hints:
      - \"Compte : un, deux…\"
    wrong:
      a: \"Non : plus loin.\"
";

/// The same text as several editors would save it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    vec![
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "  \n\n").into(),
        text.replace('é', "e\u{301}").trim_end().into(),
        encoding_rs::WINDOWS_1252.encode(&crlf).0.into(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        utf16(u16::to_le_bytes, ""),
        crlf.clone().into(),
    ]
}

/// The same YAML as several people would type it.
fn typings(text: &str) -> Vec<Vec<u8>> {
    let each_line =
        |change: &dyn Fn(&str) -> String| text.lines().map(|line| change(line) + "\n").collect::<String>();
    let indented = |unit: &'static str| {
        each_line(&|line| unit.repeat((line.len() - line.trim_start().len()) / 2) + line.trim_start())
    };
    let is_prose = |line: &str| line.trim_start().starts_with("- \"") || line.contains("if move");
    let keys = |change: &dyn Fn(&str) -> String| {
        each_line(&|line| {
            line.split_once(':')
                .filter(|_| !is_prose(line))
                .map_or(line.to_owned(), |(key, rest)| change(key) + rest)
        })
    };
    let typings = [
        indented("\t"),
        indented("\u{a0}\u{a0}"),
        keys(&|key| format!("{key} :")),
        keys(&|key| format!("{key}\u{a0}:")),
        keys(&|key| format!("{key}\u{202f}:")),
        keys(&|key| {
            if key.trim().len() > 1 { format!("{}:", key.to_uppercase()) } else { format!("{key}:") }
        }),
        text.replace(": ", ":\u{a0}").replace("n :\u{a0}", "n : ").replace("e :\u{a0}", "e : "),
        each_line(&|line| if line.contains("if move") { line.to_owned() } else { line.replace('"', "") }),
        text.replace(" \"", " “").replace('"', "”"),
        text.replace("false", "Non")
            .replace(": 5", ": \"5\"")
            .replace("awale", "Awalé")
            .replace("last_resort", "Last resort"),
        text.replace("seeds: 5", "seeds:5")
            .replace("[2, 3, 4]", "2, 3, 4")
            .replace("[F]", "F")
            .replace("  - ask", "  – ask"),
        format!("---\n# Un commentaire\n{}", text.replace("awale", "awale  # la base")),
    ];
    typings.into_iter().map(String::into_bytes).collect()
}

fn assert_all_alike(name: &str, clean: &str, messy: Vec<Vec<u8>>, commands: &[&str], input: &str) {
    let desk = Desk::new();
    let results = || {
        commands.iter().map(|command| desk.pipe(command, input).exits(0).quietly().out).collect::<Vec<_>>()
    };
    desk.write(name, clean);
    let expected = results();
    for bytes in messy {
        desk.write(name, &bytes);
        assert_eq!(results(), expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn variants() {
    assert_all_alike(
        "v.yml",
        VARIANT,
        [encodings(VARIANT), typings(VARIANT)].concat(),
        &["rules v", "why v.yml A"],
        "",
    );
}

#[test]
fn lessons() {
    assert_all_alike(
        "l.yaml",
        LESSON,
        [encodings(LESSON), typings(LESSON)].concat(),
        &["lesson l.yaml"],
        "hint\na\nd\n",
    );
}

#[test]
fn scripts() {
    let script = "let g = game(\"awalé\");\n// L’été\nif true {\n  print(\"récolté : \" + g.score);\n}\n";
    let typed = script.replace("(\"", "(“").replace('"', "”").replace("  ", "\u{a0}\u{a0}");
    assert_all_alike("s.rhai", script, [encodings(script), vec![typed.into()]].concat(), &["run s.rhai"], "");
}

#[test]
fn records() {
    let record = read("tests/frozen/1/abapa.ogn");
    let typed = record
        .replace(" \"", " “")
        .replace("\"]", "”]")
        .replace(". ", ".\u{a0}")
        .replace("Variant", "VARIANT");
    assert_all_alike(
        "r.ogn",
        &record,
        [encodings(&record), vec![typed.into()]].concat(),
        &["replay r.ogn --json"],
        "",
    );
}

#[test]
fn a_grid_is_read_however_its_rows_are_set_apart() {
    let with = |grid| format!("extends: kulami-mini\nrules:\n  layout: {grid}\n");
    let grids = [
        "|\n    aabb\n    ccdd",
        "\n    aabb\n    ccdd",
        "|\n    a a b b\n    c c d d",
        "[aabb, ccdd]",
        "aabb / ccdd",
    ];
    assert_all_alike(
        "v.yaml",
        &with("aabb/ccdd"),
        grids.map(|grid| with(grid).into()).to_vec(),
        &["rules v --json"],
        "",
    );
}

#[test]
fn yaml_in_flow_style_is_left_as_it_is() {
    let json =
        "{\n  \"variant\": \"awale\",\n  \"steps\": [\n    {\"say\": \"Oui\", \"mark\": [\"A\"]}\n  ]\n}\n";
    let flow = "variant: awale\nsteps:\n  - {mark: [A],\n     say: Oui}\n";
    assert_all_alike(
        "l.yaml",
        "variant: awale\nsteps:\n- say: Oui\n  mark: A",
        vec![json.into(), flow.into()],
        &["lesson l"],
        "",
    );
}

#[test]
fn a_hook_keeps_its_lines_and_brackets_without_a_block_sign() {
    let with = |sign| {
        format!(
            "extends: awale\nhooks:\n  forbid: {sign}\n    // Pas de A.\n    if move == \"A\" {{\n      \"Non\\\\\" }}\n"
        )
    };
    let messy = [with(""), with(">"), with("// Ici."), format!("```yaml\n{}```\n", with("|"))];
    assert_all_alike("v.yaml", &with("|"), messy.map(String::into_bytes).to_vec(), &["why v A"], "");
    let desk = Desk::new();
    desk.write("v.yaml", "extends: awale\nhooks:\n  capture: [pit]\n");
    assert_eq!(desk.run("replay v A --json").json()["score"][0], 5);
}

#[test]
fn a_position_in_braces_needs_no_quotes() {
    let test = "{from: 1,0,0,0/1,0,0,1 0-0 S, play: A, expect: {position: 0,1,0,0/1,0,0,1 0-0 N}}";
    Desk::new()
        .write("v.yaml", format!("extends: awale-mini\ntests:\n  - {test}\n"))
        .run("check v.yaml")
        .exits(0)
        .says(&["1 test"]);
}

#[test]
fn a_sentence_is_read_whole_however_it_starts_or_goes_on() {
    let sentences = [
        ("say: [F] est pleine : joue-la", "[F] est pleine : joue-la"),
        ("say: \"Semer\" veut dire : poser", "\"Semer\" veut dire : poser"),
        ("say: 'L'awalé'", "L'awalé"),
        ("say: *Bravo* : tu as 100 %", "*Bravo* : tu as 100 %"),
        ("say: Regarde bien\n      la case F : elle est pleine", "Regarde bien la case F : elle est pleine"),
        ("say:\n      Attention : ici", "Attention : ici"),
        ("say:\n      fr: Un : deux\n      en: One: two", "One: two"),
        ("say: |\n      a: b #c", "a: b #c"),
        ("say: non", "non"),
        ("say: &co joue", "&co joue"),
        ("{say: &co joue}", "&co joue"),
        ("say: {fr: l'ami, en: &co}", "&co"),
        ("say: {fr: Oui,\n      en: &co plays }", "&co plays"),
        ("{say: \"Tom \\\", &co\"}", "Tom \", &co"),
        ("{say: 'Tom, &co'}", "Tom, &co"),
        ("say: *Bravo", "*Bravo"),
    ];
    for (typed, read) in sentences {
        let desk = Desk::new();
        desk.write("l.yaml", format!("variant: awale\nsteps:\n  - {typed}\n"));
        desk.run("lesson l.yaml").exits(0).quietly().says(&[&format!("1 of 1 ── {read} ←")]);
    }
}

#[test]
fn an_anchor_that_has_an_alias_is_one() {
    let with = |first, second| format!("variant: awale\nsteps:\n  - say: {first}\n  - say: {second}\n");
    let anchored = vec![with("&a-moi Regarde", "*a-moi").into()];
    assert_all_alike("l.yaml", &with("Regarde", "Regarde"), anchored, &["lesson l"], "");
}

#[test]
fn invisible_characters_come_back_from_exercises_and_records() {
    let desk = Desk::new();
    let hook = "\"if move == \\\"A\\\" { \\\"No\\uFEFF.\\\" }\"";
    desk.write("v.yaml", format!("extends: awale-mini\nname: a\u{2028}b\nhooks:\n  forbid: {hook}\n"));
    desk.run("puzzles v.yaml --count 1 --seed 1 -o p.yaml").exits(0);
    desk.run("print worksheet p.yaml -o -").exits(0).quietly();
    assert!(desk.read("p.yaml").contains("name: \"a\\u2028b\""));
    desk.prompt("open v.yaml\nB\nsave g.ogn\nload(\"g.ogn\") == g").says(&["true"]);
}

#[test]
fn saving_a_variant_over_its_own_file_changes_one_line() {
    let file = format!("\u{feff}# À nous\n{VARIANT}tests:\n  - play: B\n").replace('\n', "\r\n");
    let desk = Desk::new();
    desk.write("mine.yaml", &file).prompt("open mine\nset seeds 3\nsave variant ./mine --force").quietly();
    assert_eq!(desk.read("mine.yaml"), file.replace("seeds: 5", "seeds: 3"));

    let tied = "extends: awale\nrules:\n  seeds: &n 5\n  pits: *n\n";
    let run = desk.write("mine.yaml", tied).prompt("open mine\nset seeds 3\nsave variant mine --force");
    run.complains(&["left as it is", "another name"]);
    assert_eq!(desk.read("mine.yaml"), tied);
}
