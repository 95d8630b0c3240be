//! The examples in the README and the docs are true. Each page's run in one scratch folder, in order:
//!
//! - a `yaml` block that holds `format: 1` is saved, under the name in its first comment if any, and passes `check`;
//! - a `rhai` block is saved likewise, and runs;
//! - in a `console` block, each `$ semoir` line is run, the lines after a prompt are typed, and every other line
//!   but a lone `…` is in the output, in order.

use crate::support::{Desk, files, flat, read, root};

fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

fn saved<'a>(desk: &Desk, code: &'a str, comment: &str, usual: &'a str) -> &'a str {
    let extension = usual.split('.').next_back().unwrap();
    let name = code
        .lines()
        .next()
        .and_then(|line| line.strip_prefix(comment))
        .filter(|name| name.ends_with(extension))
        .unwrap_or(usual);
    desk.write(name, format!("{code}\n"));
    name
}

/// What is typed on a line that starts with a prompt.
fn typed(line: &str) -> Option<&str> {
    let (prompt, input) = line.split_once("> ").or(line.strip_suffix('>').map(|prompt| (prompt, "")))?;
    let words: Vec<&str> = prompt.split(", ").collect();
    (words.len() <= 2
        && words.iter().all(|word| word.chars().all(|c| c.is_alphanumeric() || "-*…".contains(c))))
    .then_some(input)
}

fn replay(desk: &Desk, transcript: &str) {
    for session in format!("\n{transcript}").split("\n$ ").skip(1) {
        let (command, screen) = session.split_once('\n').unwrap_or((session, ""));
        let input: String = screen.lines().filter_map(typed).map(|line| format!("{line}\n")).collect();
        let run = desk.pipe(
            command.strip_prefix("semoir").unwrap_or_else(|| panic!("not a semoir command: {command}")),
            &input,
        );
        let mut streams =
            [&run.out, &run.err].map(|stream| stream.lines().map(flat).collect::<Vec<_>>().into_iter());
        for line in screen
            .lines()
            .filter(|line| typed(line).is_none())
            .map(flat)
            .filter(|line| !["", "…"].contains(&line.as_str()))
        {
            let stream = streams.iter_mut().find(|stream| stream.as_slice().contains(&line));
            assert!(
                stream.is_some_and(|stream| stream.any(|found| found == line)),
                "{command}: no `{line}` in:\n{}{}",
                run.out,
                run.err
            );
        }
        assert!(run.status == 0 || !screen.trim().is_empty(), "{command}: {}", run.err);
    }
}

#[test]
fn examples_run_as_shown() {
    let mut examples = 0;
    for path in files("docs", "md").into_iter().chain([root().join("README.md")]) {
        let desk = Desk::new();
        for (language, code) in blocks(&read(&path)) {
            match language {
                "yaml" if code.contains("format: 1") => {
                    drop(desk.run(&format!("check {}", saved(&desk, code, "# ", "example.yaml"))).exits(0))
                }
                "rhai" => drop(
                    desk.run(&format!("run {} --timeout 300", saved(&desk, code, "// ", "example.rhai")))
                        .exits(0),
                ),
                "console" => replay(&desk, code),
                _ => continue,
            }
            examples += 1;
        }
    }
    assert!(examples >= 10);
}

#[test]
fn links_lead_somewhere() {
    for path in files("docs", "md").into_iter().chain([root().join("README.md")]) {
        for target in read(&path).split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                target.contains("://") || path.parent().unwrap().join(target).exists(),
                "{path:?} links to {target}"
            );
        }
    }
}

#[test]
fn every_key_is_in_its_familys_page() {
    for (variant, page) in [("kalah", "sowing"), ("kulami", "kulami"), ("samourai", "samourai")] {
        let page = read(format!("docs/{page}.md"));
        for key in Desk::new().run(&format!("rules {variant} --json")).json().as_object().unwrap().keys() {
            assert!(page.contains(&format!("| `{key}` |")), "{key}");
        }
    }
}
