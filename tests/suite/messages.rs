//! The French and English messages match each other and the code.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{files, read};

/// Ids that the code builds from a key, a value, a command or a kind of file. Unit tests word each of them.
const BUILT: [&str; 5] = ["page-how-", "rule-", "value-", "command-", "schema-"];

/// Each message's text, attributes included.
fn messages(lang: &str) -> BTreeMap<String, String> {
    let (mut messages, mut id) = (BTreeMap::<String, String>::new(), String::new());
    for line in files(&format!("core/text/{lang}"), "ftl").iter().map(read).collect::<String>().lines() {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap().to_owned();
            assert!(!messages.contains_key(&id), "{id} is defined twice in {lang}");
        }
        if !line.starts_with('#') {
            messages
                .entry(id.clone())
                .or_default()
                .push_str(&format!("\n{}", line.strip_prefix(&id).unwrap_or(line)));
        }
    }
    messages.remove("");
    messages
}

fn words_after<'a>(text: &'a str, mark: &str) -> BTreeSet<&'a str> {
    text.split(mark)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').next())
        .collect()
}

/// The names of the arguments in what follows the id of a `msg!` call.
fn argument_names(call: &str) -> Vec<&str> {
    let (mut names, mut depth) = (Vec::new(), 0);
    for (at, c) in call.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => names.extend(call[at + 1..].trim_start().split([' ', ',', ')']).next()),
            _ => {}
        }
    }
    names
}

#[test]
fn both_languages_have_the_same_messages_attributes_and_arguments() {
    let (french, english) = (messages("fr"), messages("en"));
    assert_eq!(french.keys().collect::<Vec<_>>(), english.keys().collect::<Vec<_>>());
    for (id, text) in &french {
        for mark in ["\n    .", "$"] {
            assert_eq!(words_after(text, mark), words_after(&english[id], mark), "{id}");
        }
    }
}

#[test]
fn every_message_is_used_and_every_use_has_its_message_and_arguments() {
    let french = messages("fr");
    let code: String =
        [files("core", "rs"), files("core", "html"), files("core", "js")].concat().iter().map(read).collect();
    let all_texts: String = french.values().cloned().collect();
    for id in french.keys().filter(|id| !BUILT.iter().any(|prefix| id.starts_with(prefix))) {
        let is_used = ['"', '\''].iter().any(|quote| code.contains(&format!("{quote}{id}{quote}")))
            || all_texts.contains(&format!("{{ {id} }}"));
        assert!(is_used, "{id} is never used");
    }
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    for call in code
        .match_indices("msg!(")
        .filter_map(|(at, start)| code[at + start.len()..].trim_start().strip_prefix('"'))
    {
        let (id, rest) = call.split_once('"').unwrap();
        let text = french.get(id).unwrap_or_else(|| panic!("{id} has no message"));
        let referenced = words_after(text, "{ ").into_iter().filter_map(|other| french.get(other));
        for variable in referenced.chain([text]).flat_map(|text| words_after(text, "$")) {
            assert!(argument_names(rest).contains(&variable), "{id} is not given ${variable}");
        }
    }
}
