//! Joins JavaScript modules into one script, since a page on `file://` can import none.
//!
//! Each module becomes a function that returns its exports. Only the forms that the page uses are known: named and
//! namespace imports, and `export` before a function, a class or a constant. Any other is an error, as is a circle.

use std::path::{Component, Path, PathBuf};

use crate::Result;

struct Bundle<'a> {
    /// A module, and the one that takes its place.
    swap: [&'a Path; 2],
    read: &'a dyn Fn(&Path) -> Result<String>,
    /// The modules that are in `code`. Each is known there by its index.
    done: Vec<PathBuf>,
    under_way: Vec<PathBuf>,
    code: String,
}

pub fn bundle(entry: &Path, swap: [&Path; 2], read: &dyn Fn(&Path) -> Result<String>) -> Result<String> {
    let mut bundle = Bundle { swap, read, done: Vec::new(), under_way: Vec::new(), code: String::new() };
    bundle.add(entry)?;
    Ok(format!("\"use strict\";\n(async () => {{\n{}}})();\n", bundle.code))
}

impl Bundle<'_> {
    /// Adds a module after those that it imports, and returns its index.
    fn add(&mut self, path: &Path) -> Result<usize> {
        let path = if path == self.swap[0] { self.swap[1] } else { path };
        if let Some(index) = self.done.iter().position(|done| done == path) {
            return Ok(index);
        }
        if self.under_way.iter().any(|open| open == path) {
            return Err(format!("these modules import each other in a circle: {:?}", self.under_way).into());
        }
        self.under_way.push(path.to_owned());
        let (text, mut body, mut exports) = ((self.read)(path)?, String::new(), Vec::new());
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            let unknown = || format!("{}: cannot bundle `{line}`", path.display());
            if let Some(start) = line.strip_prefix("import ") {
                let mut statement = start.to_owned();
                while !statement.ends_with(';') {
                    statement += lines.next().ok_or_else(unknown)?;
                }
                let (pattern, from) = read_import(&statement).ok_or_else(unknown)?;
                body += &format!("const {pattern} = module${};", self.add(&beside(path, from))?);
            } else if let Some(declaration) = line.strip_prefix("export ") {
                exports.push(declared_name(declaration).ok_or_else(unknown)?);
                body += declaration;
            } else {
                body += line;
            }
            body.push('\n');
        }
        let (index, exports) = (self.done.len(), exports.join(", "));
        self.code +=
            &format!("const module${index} = await (async () => {{\n{body}return {{ {exports} }};\n}})();\n");
        self.done.extend(self.under_way.pop());
        Ok(index)
    }
}

/// What an import binds, as a pattern, and where from.
fn read_import(statement: &str) -> Option<(String, &str)> {
    let (names, from) = statement.strip_suffix("\";")?.split_once(" from \"")?;
    let pattern = names.strip_prefix("* as ").or(names.starts_with('{').then_some(names))?;
    Some((pattern.replace(" as ", ": "), from))
}

fn declared_name(declaration: &str) -> Option<&str> {
    let keywords = ["function ", "async function ", "class ", "const "];
    let rest = keywords.into_iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().filter(|name| !name.is_empty())
}

fn beside(module: &Path, relative: &str) -> PathBuf {
    let mut path = module.parent().unwrap_or(module).to_owned();
    for part in Path::new(relative).components() {
        match part {
            Component::ParentDir => drop(path.pop()),
            Component::CurDir => {}
            _ => path.push(part),
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundled(main: &str) -> Result<String> {
        let read = |path: &Path| {
            Ok(if path == Path::new("in/main.js") { main } else { "export const a = 1;" }.to_owned())
        };
        bundle(Path::new("in/main.js"), [Path::new("old.js"), Path::new("new.js")], &read)
    }

    #[test]
    fn a_module_is_added_once_under_any_name() {
        let code =
            bundled("import {\n  a as b,\n} from \"../old.js\";\nimport * as all from \"./../new.js\";")
                .unwrap();
        assert_eq!(code.matches("const a = 1;\nreturn { a };").count(), 1);
        assert!(code.contains("const {  a: b,} = module$0;\nconst all = module$0;"), "{code}");
    }

    #[test]
    fn what_would_change_its_meaning_is_refused() {
        let circle = "import { a } from \"./main.js\";";
        for main in ["export let a;", "export default 1;", "import a from \"./a.js\";", "import {", circle] {
            assert!(bundled(main).is_err(), "{main}");
        }
    }
}
