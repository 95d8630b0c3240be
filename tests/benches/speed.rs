//! Times the built program on random games, move counts and solving, in every family.
//!
//! `cargo bench` runs every case, and `cargo bench -- WORD` those whose name holds that word. If `SEMOIR_PEER` is the
//! path of another build, such as the first release, each case is run on it too.

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

/// A command line, and how to tell its speed from its answer and its seconds.
struct Case {
    name: String,
    arguments: Vec<String>,
    report: fn(&Value, f64) -> String,
    /// Whether its moves are timed against those of Awalé, which is then run just before it.
    is_beside_awale: bool,
}

impl Case {
    fn new(name: String, arguments: &[&[&str]], report: fn(&Value, f64) -> String) -> Case {
        let arguments = arguments.concat().into_iter().map(String::from).collect();
        Case { name, arguments, report, is_beside_awale: false }
    }

    /// The answer and its seconds, or what the program complained of.
    fn run(&self, program: &str) -> Result<(Value, f64), String> {
        let mut command = Command::new(program);
        command.current_dir(env!("CARGO_MANIFEST_DIR")).args(&self.arguments).args(["--json", "--seed", "1"]);
        let began = Instant::now();
        let output = command.output().expect("the program runs");
        let seconds = began.elapsed().as_secs_f64();
        // `review` prints one value for each move.
        let last = serde_json::Deserializer::from_slice(&output.stdout).into_iter().last();
        let answer = last.and_then(Result::ok).filter(|_| output.status.success());
        answer
            .map(|answer| (answer, seconds))
            .ok_or_else(|| String::from_utf8_lossy(&output.stderr).into_owned())
    }
}

fn playouts(variant: &str, games: &str, threads: &str) -> Case {
    let game: Vec<&str> = variant.split(' ').collect();
    let options = ["--players", "random,random", "--games", games, "--threads", threads];
    Case::new(
        format!("playouts {variant}, {threads} thread(s)"),
        &[&["stats"], &game, &options],
        |stats, seconds| {
            let games = number(&stats["games"]) / seconds;
            format!("{games:.0} games/s, {:.2} M moves/s", moves_a_second(stats, seconds) / 1e6)
        },
    )
}

fn beside_awale(variant: &str, games: &str) -> Case {
    Case { is_beside_awale: true, ..playouts(variant, games, "1") }
}

fn moves_a_second(stats: &Value, seconds: f64) -> f64 {
    number(&stats["games"]) * number(&stats["mean_moves"]) / seconds
}

fn perft(variant: &str, depth: &str) -> Case {
    Case::new(format!("perft {variant} {depth}"), &[&["perft", variant, depth]], |perft, seconds| {
        let sequences = perft["counts"].as_array().and_then(|counts| counts.last()).map_or(0.0, number);
        format!("{:.0} M sequences/s", sequences / seconds / 1e6)
    })
}

fn solve(name: &str, game: &[&str]) -> Case {
    Case::new(format!("solve {name}"), &[&["solve", "--threads", "1"], game], |solution, _| {
        format!("winner {}, margin {}", solution["winner"], solution["margin"])
    })
}

/// A command with its default effort.
fn answer(command: &str) -> Case {
    let words: Vec<&str> = command.split(' ').collect();
    Case::new(format!("answer {command}"), &[&words, &["--threads", "1"]], |_, _| String::new())
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("the field is a number")
}

fn cases() -> Vec<Case> {
    vec![
        playouts("kalah", "1000000", "1"),
        playouts("kalah", "1000000", "2"),
        playouts("awale", "400000", "1"),
        playouts("songo", "300000", "1"),
        playouts("congklak", "500000", "1"),
        playouts("tests/benches/mix.yaml", "1000000", "1"),
        beside_awale("tests/benches/forbid.yaml", "30000"),
        beside_awale("tests/benches/forbid-reading.yaml", "30000"),
        beside_awale("tests/benches/again.yaml", "30000"),
        beside_awale("tests/benches/capture.yaml", "30000"),
        beside_awale("tests/benches/sow.yaml", "30000"),
        beside_awale("awale --set pits=9", "50000"),
        beside_awale("awale --set pits=12", "50000"),
        beside_awale("toguz-kumalak", "50000"),
        beside_awale("mangala", "100000"),
        beside_awale("ba-awa", "20000"),
        beside_awale("pallanguzhi", "5000"),
        playouts("kulami", "100000", "1"),
        playouts("samourai", "10000", "1"),
        answer("stats awale"),
        answer("stats songo"),
        answer("compare songo songo-no-nda"),
        answer("review tests/benches/fifty-moves.ogn"),
        perft("kalah", "11"),
        perft("awale", "11"),
        perft("songo", "10"),
        perft("kulami", "7"),
        perft("samourai", "5"),
        solve("kalah-empty-capture", &["kalah-empty-capture"]),
        solve("kalah", &["kalah"]),
        solve("awale, 3 pits of 3", &["awale", "--set", "pits=3", "--set", "seeds=3"]),
        solve("kulami-mini", &["kulami-mini"]),
        solve("samourai, 5 by 5", &["samourai", "--set", "board=X..../...../..A../...../....X"]),
    ]
}

fn main() {
    let (flags, words): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    for case in cases().iter().filter(|case| words.iter().all(|word| case.name.contains(word))) {
        let run = |case: &Case| {
            case.run(env!("CARGO_BIN_EXE_semoir")).unwrap_or_else(|error| panic!("{}: {error}", case.name))
        };
        let awale = case.is_beside_awale.then(|| run(&playouts("awale", "400000", "1")));
        let (answer, seconds) = run(case);
        let share = awale.map_or(String::new(), |(awale, its_seconds)| {
            let times = moves_a_second(&awale, its_seconds) / moves_a_second(&answer, seconds);
            format!(", {times:.1} × Awalé's time a move")
        });
        let peer = std::env::var("SEMOIR_PEER").ok().and_then(|peer| case.run(&peer).ok());
        let ratio = peer.map_or(String::new(), |(_, peers)| format!("{:.2} × the peer", peers / seconds));
        println!("{:<56}{seconds:>7.2} s  {ratio:<18}{}{share}", case.name, (case.report)(&answer, seconds));
    }
}
