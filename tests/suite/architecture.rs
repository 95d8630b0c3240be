//! The rules of `docs/architecture.md` that the compiler does not hold.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{files, read, root};

/// A module uses only those before it.
const LAYERS: &[&str] = &[
    "platform", "text", "games", "search", "source", "play", "view", "sandbox", "variant", "record",
    "script", "lesson", "class", "print", "stage", "library", "app", "autosave", "commands", "repl", "web",
    "tablet", "server", "console", "cli", "fuzz",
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

/// These compile for WebAssembly, and fail when they run there.
#[test]
fn what_a_browser_lacks_comes_from_platform() {
    let is_native = |name: &str| {
        ["platform/", "autosave", "server/", "console/", "cli/", "tablet/pack/"]
            .iter()
            .any(|it| name.starts_with(it))
    };
    for (name, _, code) in sources().iter().filter(|(name, ..)| !is_native(name) && !name.contains("tests")) {
        for line in code.split("mod tests {").next().unwrap().lines() {
            let is_clock = line.contains("time::") && line.contains("Instant");
            let lacks =
                ["SystemTime::now", "thread::sleep", "thread::spawn", "thread::scope", "path::absolute"];
            assert!(
                !is_clock && !lacks.iter().any(|it| line.contains(it)),
                "{name} should use `platform`: {line}"
            );
        }
    }
}

#[test]
fn each_dependency_stays_behind_its_module() {
    let homes: [(&str, &[&str]); 10] = [
        ("serde_yaml::", &["source/yaml.rs"]),
        ("rhai::", &["sandbox/", "script/"]),
        ("hyper::", &["server/"]),
        ("tokio::", &["server/"]),
        ("rustyline::", &["console/"]),
        ("fluent_bundle::", &["text/"]),
        ("stdin()", &["console/"]),
        ("println!", &["tablet/pack/", "search/tests/"]),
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

/// The module paths that `text` starts with, such as `super::a::{b, c::d}`, and the length of that text.
fn paths(text: &str) -> (Vec<Vec<&str>>, usize) {
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        loop {
            rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            if let Some(after) = rest.strip_prefix('}') {
                return (all, text.len() - after.len());
            }
            let (inner, length) = paths(rest);
            all.extend(inner);
            rest = rest[length..].trim_start_matches(|c| c != ',' && c != '}');
        }
    }
    let name = text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    let Some(rest) = text[name.len()..].strip_prefix("::") else { return (vec![vec![name]], name.len()) };
    let (tails, length) = paths(rest);
    (tails.into_iter().map(|tail| [vec![name], tail].concat()).collect(), name.len() + 2 + length)
}

/// For each file of `search/` but its tests, the others that it imports from. An item that a `mod.rs` exports counts as
/// an import from that file.
fn search_imports() -> BTreeMap<String, BTreeSet<String>> {
    let in_search = |(name, _, code): (String, usize, String)| {
        let module = name.strip_suffix(".rs")?.trim_end_matches("/mod").to_owned();
        let code = code.split("mod tests {").next()?.to_owned();
        (module.starts_with("search") && !module.starts_with("search/tests")).then_some((module, code))
    };
    let modules: BTreeMap<String, String> = sources().into_iter().filter_map(in_search).collect();
    let imports = |(module, code): (&String, &String)| {
        let starts = ["super::", "crate::", "use "].iter().flat_map(|start| code.match_indices(start));
        let starts = starts.filter(|&(at, _)| !code[..at].ends_with("::"));
        let resolve = |path: Vec<&str>| {
            let mut full: Vec<&str> = module.split('/').collect();
            for name in path {
                match name {
                    "crate" => full.clear(),
                    "super" => drop(full.pop()),
                    _ => full.push(name),
                }
            }
            (1..=full.len())
                .rev()
                .map(|length| full[..length].join("/"))
                .find(|file| modules.contains_key(file))
        };
        let used =
            starts.flat_map(|(at, _)| paths(code[at..].trim_start_matches("use ")).0).filter_map(resolve);
        (module.clone(), used.filter(|file| file != module).collect())
    };
    modules.iter().map(imports).collect()
}

#[test]
fn no_files_of_search_import_each_other_in_a_circle() {
    let mut imports = search_imports();
    assert!(
        imports["search/solve/proof"].contains("search/context")
            && imports["search"].contains("search/solve")
    );
    // Files that import nothing that is left can be taken away, until only circles and what leads to them remain.
    while let Some(leaf) = imports.iter().find(|(_, used)| used.is_empty()).map(|(file, _)| file.clone()) {
        imports.remove(&leaf);
        imports.values_mut().for_each(|used| _ = used.remove(&leaf));
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
