//! The promises of a release: its files keep opening, and its scripts, JSON and library keep working.
//! Nothing under `tests/frozen/` may be edited to make these pass; a new format gets a new folder.

use semoir::{Game, Lang};
use serde_json::Value;

use crate::support::{Desk, finish, read, root};

fn run(line: &str) -> crate::support::Run {
    run_in("1", line)
}

fn run_in(folder: &str, line: &str) -> crate::support::Run {
    let folder = root().join("tests/frozen").join(folder);
    finish(Desk::new().command().current_dir(folder).args(shlex::split(line).unwrap()), "")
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
    for (folder, file) in [("1", "commands.jsonl"), ("2", "study.jsonl")] {
        for case in read(format!("tests/frozen/{folder}/{file}")).lines() {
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
}

#[test]
fn the_script_api_keeps_working() {
    run("run api.rhai one --seed 1 --timeout 600").exits(0).says(&["all is well"]);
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
