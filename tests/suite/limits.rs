//! Each limit is named when it is met, and a stranger's file can do no harm.

use std::process::Command;

use crate::support::{Desk, Run, finish};

/// Runs the program with 4 GB of address space where that can be set, so that a limit that fails harms no one.
fn capped(desk: &Desk, line: &str, input: &str) -> Run {
    if !cfg!(target_os = "linux") {
        return desk.pipe(line, input);
    }
    let (usual, mut shell) = (desk.command(), Command::new("sh"));
    for (name, value) in usual.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell.current_dir(desk.path("")).arg("-c").arg(format!("ulimit -v 4000000; exec \"$0\" {line}"));
    finish(shell.arg(usual.get_program()), input)
}

/// Opens something at the prompt: the complaint names the limit, and the open game is still there.
#[track_caller]
fn refuses(desk: &Desk, line: &str, complaint: &str) {
    let run = capped(desk, "", &format!("open kalah\nC\n{line}\nposition")).exits(0);
    run.complains(&[complaint]).says(&["4,4,0,5,5,5/4,4,4,4,4,4 1-0 S"]);
}

#[test]
fn files_are_bounded() {
    let desk = Desk::new();
    for (name, command) in
        [("big.yaml", "open"), ("big.yml", "lesson"), ("big.rhai", "run"), ("big.ogn", "load")]
    {
        refuses(desk.write(name, " ".repeat((1 << 20) + 1)), &format!("{command} {name}"), "1 MiB");
    }
    let nested = |depth: usize| format!("extends: kalah\ntests: {}{}", "[".repeat(depth), "]".repeat(depth));
    let mut aliases = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n".to_owned();
    aliases.extend((1..9).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(10))));
    let wide = format!("a: &a {}\nb: [{}]", "x".repeat(500_000), "*a, ".repeat(50_000));
    let dashes = format!("tests:\n{}x", "- ".repeat(100_000));
    let quoted = format!("tests: {}", "[\"]\", ".repeat(100_000));
    for (text, limit) in [
        (nested(40), "32"),
        (nested(400_000), "32"),
        (dashes, "32"),
        (quoted, "32"),
        (aliases, "100000"),
        (wide, "100000"),
    ] {
        refuses(desk.write("v.yaml", text), "open v.yaml", &format!("limit of {limit}"));
    }
    refuses(
        desk.write("v.yaml", b"PK\x03\x04\0\0\x08\0\xff\xfe\0\0"),
        "open v.yaml",
        "not a plain text file",
    );
}

#[test]
fn chains_are_bounded_and_cycles_named() {
    let desk = Desk::new();
    for n in 0..20 {
        desk.write(&format!("v{n}.yaml"), format!("extends: v{}.yaml", n + 1));
        desk.write(&format!("s{n}.rhai"), format!("import \"s{}\" as next;", n + 1));
    }
    desk.write("v20.yaml", "family: sowing").write("s20.rhai", "");
    desk.run("rules v4.yaml").exits(0);
    desk.run("run s4").exits(0);
    refuses(&desk, "open v3", "limit of 16");
    refuses(&desk, "run s3", "limit of 16");
    refuses(desk.write("v20.yaml", "extends: ./v19.yaml"), "open v19", "v19.yaml → v20.yaml → ./v19.yaml");
    refuses(desk.write("s20.rhai", "import \"s19\" as back;"), "run s19", "s19.rhai → s20.rhai → s19.rhai");
}

#[test]
fn scripts_are_bounded() {
    let desk = Desk::new();
    let cases = [
        ("let s = \"x\"; loop { s += s }", "1 MiB"),
        ("let s = \"x\"; s.pad(5000, \"x\"); s.replace(\"x\", s)", "1 MiB"),
        ("let s = \"x\"; s.pad(1 << 40, \"ab\")", "1 MiB"),
        ("let a = [0]; loop { a += a }", "100000"),
        ("let a = []; a.pad(1 << 40, 0)", "100000"),
        ("let m = #{}; for i in 0..200000 { m[`${i}`] = i }", "100000"),
        ("fn f(n) { f(n + 1) } f(0)", "limit of 64"),
        ("let a = []; a.pad(90000, 0); let b = []; b.pad(90000, Fn(\"x\").curry(a))", "64 MiB"),
        ("let s = \"\"; s.pad(900000, \"a\"); let m = #{}; m[s] = 0; [].pad(9000, m)", "64 MiB"),
        ("let a = []; for i in 0..300 { let s = \"\"; s.pad(5000, \"a\"); a.push(s) }", "all the strings"),
        ("let s = \"\"; s.pad(1000000, \"a\"); table([\"t\"], [[s]])", "1 MiB"),
        ("let s = \"\"; s.pad(9000, \"a\"); let r = []; r.pad(100, s); table([], [r])", "This table"),
        ("let m = #{}; m.f = || m; m.to_json()", "holds itself"),
        ("let m = #{}; m.f = || m; let n = m; n.to_json()", "holds itself"),
        ("sleep(100)", "`sleep` is not allowed"),
        ("eval(\"1\")", "`eval`"),
    ];
    for (code, complaint) in cases {
        refuses(&desk, code, complaint);
    }
    let endless = [
        "loop {}",
        "loop { try { loop {} } catch {} }",
        "[1, 2].sort(|a, b| { loop {} })",
        "[1].map(|x| { loop {} })",
        "game(\"songo\").solve()",
    ];
    for code in endless {
        desk.write("s.rhai", code)
            .run("run s.rhai --timeout 0.2")
            .exits(3)
            .complains(&["time limit (0.2 s)"]);
    }
    desk.prompt("let s = \"a\"; s.pad(5, \"\"); s + 1").says(&["a1"]);
    let hoard = "let f = || 0; loop { let a = []; a.pad(50000, 1); let g = f; f = || [a, g]; }";
    desk.write("s.rhai", hoard).run("run s.rhai --memory 32").exits(3).complains(&["memory limit (32 MiB)"]);
    let doubling = "let f = Fn(\"x\"); loop { f = Fn(\"x\").curry(f, f, f, f, f, f, f, f) }";
    let run = capped(desk.write("s.rhai", doubling), "run s.rhai --memory 2000", "")
        .exits(3)
        .complains(&["256 MiB"]);
    assert!(!run.err.contains("--memory"), "{}", run.err);
    let constants: String = (0..45).map(|n| format!("const a{} = [a{n}, a{n}];", n + 1)).collect();
    refuses(&desk, &format!("const a0 = 1; {constants}"), "100000");
    desk.prompt("let n = 2; #{a: [1, \"b\"], f: Fn(\"f\").curry(n)}.to_json()")
        .says(&[r#"{"a":[1,"b"],"f":["f",2]}"#]);
    desk.run("stats awale --games 99999999999999").exits(2).complains(&["from 1 to 1000000000000"]);
}

#[test]
fn hooks_and_goals_are_bounded() {
    let desk = Desk::new();
    for code in [
        "loop {}",
        "[1, 2].dedup(|a, b| { loop {} });",
        "let a = []; a.pad(400, 0); a.map(|x| [0].map(|y| { for i in 0..400 { y += i } }).len); ()",
    ] {
        desk.write("v.yaml", format!("extends: kalah\nhooks:\n  forbid: |\n    {code}\n"));
        refuses(&desk, "open v.yaml", "100000 operations");
        desk.run("solve v.yaml").exits(3).complains(&["v.yaml:4"]);
    }
    desk.write("l.yaml", "variant: kalah\nsteps:\n  - ask: move\n    goal:\n      script: loop {}\n");
    refuses(&desk, "lesson l.yaml", "100000 operations");
}

/// One position takes this hook several seconds, and the search would not look at the clock for hundreds of them.
#[test]
fn a_slow_hook_is_stopped_and_not_blamed() {
    let desk = Desk::new();
    desk.write("v.yaml", "extends: samourai\nhooks:\n  forbid: let n = 0; for i in 0..15000 { n += 1 }\n");
    desk.write("s.rhai", "game(\"v.yaml\").best()");
    for command in ["stats v.yaml", "solve v.yaml", "check v.yaml", "run s.rhai"] {
        let run = desk.run(&format!("{command} --timeout 0.1"));
        let said = run.out + run.err.as_str();
        assert!(said.contains("time limit (0.1 s)") && !said.contains("It happen"), "{command}: {said}");
    }
}

#[test]
fn more_threads_than_fit_are_done_without() {
    let run = capped(&Desk::new(), "stats kalah --players random --games 3000 --json --threads 200", "");
    assert_eq!(run.json()["games"], 3000);
}

#[test]
fn an_endless_game_is_reported_as_unfinished() {
    let desk = Desk::new();
    desk.write("v.yaml", "family: sowing\nrules:\n  pits: 2\n  repetition: none\n  empty_row: passes\n");
    assert_eq!(desk.run("stats v --players random --games 3 --json").json()["unfinished"], 3);
    desk.run("check v.yaml").exits(1).complains(&["limit of 10000 moves", "can be endless"]);
}

#[test]
fn a_script_reads_its_own_folder_and_its_arguments_only() {
    let desk = Desk::new();
    desk.write("secret.yaml", "extends: kalah")
        .write("secret.rhai", "")
        .write("secret.ogn", "1. A")
        .write("in/own.yaml", "extends: kalah");
    desk.write("in/heir.yaml", "extends: ../secret.yaml");
    let absolute = format!("game({:?})", desk.path("secret.yaml"));
    for code in [
        "game(\"../secret.yaml\")",
        "import \"../secret\" as s;",
        "load(\"../secret.ogn\")",
        "game(\"heir.yaml\")",
        "game(\"../none\")",
        &absolute,
    ] {
        desk.write("in/s.rhai", code).run("run in/s.rhai").exits(2).complains(&["may not read"]);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("secret.yaml"), desk.path("in/link.yaml")).unwrap();
        desk.write("in/s.rhai", "game(\"link.yaml\")")
            .run("run in/s.rhai")
            .exits(2)
            .complains(&["may not read"]);
    }
    desk.write("in/s.rhai", "game(\"own\"); game(args[0]); load(args[1]);")
        .run("run in/s.rhai secret.yaml secret.ogn")
        .exits(0);
    let quoted = desk
        .write("notes.txt", "password: hunter2")
        .write("v.yaml", "extends: notes.txt")
        .run("rules v.yaml")
        .exits(2);
    assert!(!quoted.err.contains("hunter2") && !quoted.err.contains("password"));
}

#[test]
fn no_control_code_reaches_the_terminal() {
    let desk = Desk::new();
    desk.write("v.yaml", "extends: kalah\nname: \"\\e[2Jx\"\nabout: \"\\a\\x9b\"\nhooks:\n  forbid: if move == \"A\" { \"\\x1b]0;x\\x07\" }\n");
    desk.write("l.yaml", "variant: v.yaml\ntitle: \"\\e[1m\"\nsteps:\n  - say: \"\\e[H\\r\"\n");
    desk.write("s.rhai", "print(\"\\x1b[2J\"); debug(\"\\x9b\"); print(table([\"\\x1b[m\"], [])); throw \"\\x1b[31m\"; // \x1b[5m");
    desk.write("r.ogn", "[Family \"sowing\"]\n[Variant \"\x1b[7m\"]\n{\x1b[2J} 1. A");
    for command in
        ["rules v", "why v A", "lesson l", "run s", "replay r.ogn", "check .", "rules \x1b[2J", "play v"]
    {
        // With colours off, the output stream would strip escape sequences by itself.
        let mut process = desk.command();
        let run =
            finish(process.env("CLICOLOR_FORCE", "1").args(command.split(' ')), "load r.ogn\n\"\\x1b[2J\"");
        let mut text = run.out + run.err.as_str();
        for colour in ["0", "1", "2", "31", "32", "33", "91", "94"] {
            text = text.replace(&format!("\x1b[{colour}m"), "");
        }
        assert_eq!(text.chars().find(|&c| c.is_control() && c != '\n'), None, "{command}: {text:?}");
    }
}
