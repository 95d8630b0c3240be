//! The rules of `docs/architecture.md` that the compiler does not hold.

use crate::support::{files, read, root};

/// A module uses only those before it.
const LAYERS: [&str; 18] = [
    "text", "games", "search", "source", "play", "view", "sandbox", "variant", "record", "script", "lesson",
    "print", "library", "console", "tasks", "repl", "cli", "fuzz",
];

/// Each source file of a layer, with that layer's rank and its code.
fn sources() -> Vec<(String, usize, String)> {
    let layered = |path: std::path::PathBuf| {
        let name = path.strip_prefix(root().join("core")).unwrap().to_string_lossy().replace('\\', "/");
        let module = name.split(['/', '.']).next().unwrap();
        if ["lib", "main", "build"].contains(&module) {
            return None;
        }
        let rank = LAYERS
            .iter()
            .position(|layer| *layer == module)
            .unwrap_or_else(|| panic!("{module} is in no layer"));
        let code = read(&path)
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect::<Vec<_>>()
            .join("\n");
        Some((name, rank, code))
    };
    files("core", "rs").into_iter().filter_map(layered).collect()
}

#[test]
fn modules_depend_one_way() {
    for (name, rank, code) in sources() {
        for path in code.split("crate::").skip(1) {
            let names = if path.starts_with('{') {
                path.split('}').next()
            } else {
                path.split(|c: char| !c.is_alphanumeric()).next()
            };
            for used in names.unwrap().split(|c: char| !c.is_alphanumeric()) {
                assert!(!LAYERS[rank + 1..].contains(&used), "{name} uses {used}");
            }
        }
    }
}

#[test]
fn each_dependency_stays_behind_its_module() {
    let homes: [(&str, &[&str]); 7] = [
        ("serde_yaml::", &["source/yaml.rs"]),
        ("rhai::", &["sandbox/", "script/"]),
        ("rustyline::", &["console/"]),
        ("fluent_bundle::", &["text/"]),
        ("println!", &["search/tests/"]),
        ("stdout()", &["console/"]),
        ("stderr()", &["console/"]),
    ];
    for (name, _, code) in sources() {
        for (mention, allowed) in homes {
            assert!(
                !code.contains(mention) || allowed.iter().any(|home| name.starts_with(home)),
                "{name} mentions {mention}"
            );
        }
    }
}
