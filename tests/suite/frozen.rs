//! The promises of a release: its files keep opening, and its scripts, JSON and library keep working.
//! Nothing under `tests/frozen/` may be edited to make these pass; a new format gets a new folder.

use semoir::{Game, Lang};
use serde_json::{Value, json};

use crate::support::{Desk, finish, read, root};
use crate::web::serve;

fn run(line: &str) -> crate::support::Run {
    run_in("1", line)
}

fn run_in(folder: &str, line: &str) -> crate::support::Run {
    let folder = root().join("tests/frozen").join(folder);
    finish(Desk::new().command().current_dir(folder).args(shlex::split(line).unwrap()), "")
}

/// A copy of the second folder, to write in.
fn copy() -> Desk {
    let desk = Desk::new();
    for file in std::fs::read_dir(root().join("tests/frozen/2")).unwrap().map(Result::unwrap) {
        desk.write(file.file_name().to_str().unwrap(), read(file.path()));
    }
    desk
}

/// Whether `now` has all that `then` had. Fields may be added, and `"<type>"` stands for any value of that type.
fn keeps(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(fields) => {
            fields.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps(now, then)))
        }
        Value::Array(items) => now.as_array().is_some_and(|now| {
            now.len() == items.len() && now.iter().zip(items).all(|(now, then)| keeps(now, then))
        }),
        Value::String(kind) if kind == "<string>" => now.is_string(),
        Value::String(kind) if kind == "<number>" => now.is_number(),
        Value::String(kind) if kind == "<array>" => now.is_array(),
        _ => now == then,
    }
}

#[test]
fn each_command_keeps_its_json() {
    for (folder, file) in [("1", "commands"), ("2", "study"), ("2", "commands"), ("2", "keys")] {
        for case in read(format!("tests/frozen/{folder}/{file}.jsonl")).lines() {
            let case: Value = serde_json::from_str(case).unwrap();
            let line = format!("{} --json --seed 1", case["run"].as_str().unwrap());
            let objects = run_in(folder, &line).exits(0).objects();
            assert!(objects.iter().any(|object| keeps(object, &case["gives"])), "{case}\n{objects:?}");
        }
    }
}

#[test]
fn variants_and_lessons_keep_opening() {
    run("check .").exits(0);
    run_in("2", "check .").exits(0);
    run_in("2", "rules sow.yaml").says(&["Shake hands at the end.", "Each pit has its own way."]);
}

#[test]
fn each_spreadsheet_keeps_its_columns() {
    for case in read("tests/frozen/2/csv.jsonl").lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let sheet = run_in("2", &format!("{} --csv --seed 1", case["run"].as_str().unwrap())).exits(0).out;
        assert!(sheet.starts_with(case["starts"].as_str().unwrap()), "{case}\n{sheet}");
    }
}

#[test]
fn each_command_keeps_writing_its_file() {
    for line in read("tests/frozen/2/writing.txt").lines() {
        let (desk, file) = (copy(), line.rsplit(' ').next().unwrap());
        desk.run(&format!("{line} --seed 1")).exits(0);
        let sign = match file {
            "out.html" => "</html>",
            "out.csv" => "\u{feff}",
            _ => "[Variant \"kalah\"]",
        };
        assert!(desk.read(file).contains(sign), "{line}");
    }
}

#[test]
fn the_prompt_keeps_its_commands() {
    let desk = copy();
    desk.prompt(&desk.read("prompt.txt")).quietly().says(&["all is well"]);
    desk.prompt("load tree.ogn\nsave again");
    let moves = |file| crate::support::flat(desk.read(file).split_once("\n\n").unwrap().1);
    assert_eq!(moves("lines.ogn"), "1. A a! {Un coup calme.} (1... b!? {Worth a try.}) (1... a 2. B) *");
    assert_eq!(moves("again.ogn"), moves("tree.ogn"));
}

#[test]
fn each_rule_keeps_its_number_and_its_short_name() {
    let cases = read("tests/frozen/2/rule-names.txt");
    for variant in ["awale", "kulami", "samourai"] {
        let cases: Vec<_> =
            cases.lines().filter_map(|line| line.strip_prefix(variant)?.trim().split_once(' ')).collect();
        let typed: String = cases.iter().map(|(_, name)| format!("set {name} zzz9\n")).collect();
        let errors = Desk::new().prompt(&format!("open {variant}\n{typed}")).err;
        let errors: Vec<_> = errors.split("Error").skip(1).collect();
        assert!(!cases.is_empty() && errors.len() == cases.len(), "{errors:?}");
        for ((key, name), error) in cases.into_iter().zip(errors) {
            assert!(error.contains(&format!("`{key}`")), "`set {name}` is not about {key}{error}");
        }
    }
}

#[test]
fn a_variable_outranks_a_move_with_a_mark() {
    let lines = "open awale\nlet a = #{b: 41};\nlet c = 42;\na?.b\na ?. b\nc??d\nc?? d\nc ?? d\ng.history\n";
    assert!(Desk::new().prompt(lines).quietly().out.ends_with("41\n41\n42\n42\n42\n[]\n"));
    Desk::new()
        .prompt("open awale\nlet c = 42;\nc?? {Why?. No}\na?\nb?? d\ng.history")
        .says(&[r#"["C", "a", "B", "d"]"#]);
}

#[test]
fn if_then_rules_and_drafts_go_back_to_their_editors() {
    let desk = Desk::new();
    desk.write("room/if-then.yaml", read("tests/frozen/2/if-then.yaml"));
    let mut session: Value = serde_json::from_str(&read("tests/frozen/2/session-drafts.json")).unwrap();
    session["drafts"]["folder"] = json!(desk.path("room").canonicalize().unwrap());
    desk.write(".local/state/semoir/sessions/left.json", session.to_string());
    let (_server, page) = serve(&desk, &[]);
    let look = |screen, variant| page.call_on(variant, screen, json!({"kind": "look"}))["view"].take();
    let view = look("invent", "if-then.yaml");
    assert_eq!(view["ifThen"]["rules"].as_array().map(Vec::len), Some(7), "{view}");
    assert!(view.to_string().contains("Sing while you sow."));
    // A record has no notes, so these words come from the hook.
    run_in("2", "replay if-then.ogn").says(&["When my last seed falls in my store"]);
    // Elsewhere, the state folder is not under `.local`.
    if cfg!(target_os = "linux") {
        for (screen, kept) in
            [("invent", "0,3,3,2,2,2/2,2,2,2,2,2"), ("write", "Sowing at home"), ("dispute", "9,0,0,0,0,0/")]
        {
            assert!(look(screen, "awale").to_string().contains(kept), "{screen}");
        }
        desk.pipe("resume", "assert_eq(g.history, [\"A\", \"b\"]);").exits(0).quietly();
    }
}

#[test]
fn the_script_api_keeps_working() {
    run("run api.rhai one --seed 1 --timeout 600").exits(0).says(&["all is well"]);
    run_in("2", "run api.rhai --seed 1").exits(0).says(&["all is well"]);
    for lang in ["fr", "en"] {
        run_in("2", &format!("run study.rhai --seed 1 --lang {lang}")).exits(0).says(&["all is well"]);
    }
}

#[test]
fn positions_keep_their_notation() {
    for line in read("tests/frozen/1/positions.txt").lines() {
        let (variant, position) = line.split_once(' ').unwrap();
        assert_eq!(Game::open(variant).unwrap().at(position).unwrap().state().unwrap().position, position);
    }
}

#[test]
fn the_library_keeps_working() -> Result<(), semoir::Problem> {
    let mut game = Game::from_record(&read("tests/frozen/1/abapa.ogn"))?;
    assert_eq!(Game::from_record(&game.to_record()?)?.state()?, game.clone().state()?);
    assert_eq!(game.undo().as_deref(), Some("b"));
    let refused = game.at("0,1,0,0,0,1/1,0,0,0,0,0 0-0 S")?.play("A").unwrap_err();
    assert!(refused.words(Lang::Fr).contains("vide") && refused.to_string().contains("empty"));
    game.set("capture_counts", "[2]")?;
    assert_eq!(game.refusal("b")?, None);
    assert!(game.explain("b", Lang::En)?.contains("North sows"));
    assert!(
        game.board(Lang::En)?.contains("North to move") && game.rules(Lang::En).contains("a capture is 2,")
    );
    let state = game.state()?;
    assert!(state.moves.contains(&game.best("club", 1)?.unwrap()));
    assert_eq!(
        (state.turn, state.winner, state.end, state.score.is_some()),
        (Some("north"), None, None, true)
    );
    let _: fn(Vec<std::ffi::OsString>) -> std::process::ExitCode = semoir::run;
    Ok(())
}
