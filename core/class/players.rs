//! The players of a printed tournament, from a list or from a spreadsheet's table.

use super::names;
use crate::text::vocabulary::AND;
use crate::text::{fold, msg};

/// What parts the names of a list that is on one line.
pub const NAME_SEPARATORS: [char; 4] = [',', ';', '\t', '\n'];

/// A table is read as the class's list is. In a plain list, names stay as they are typed: they may be teams.
pub fn read_players(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    match is_table(&lines).then(|| names::read(text)) {
        Some(Ok(entries)) => number_namesakes(entries.into_iter().map(|entry| entry.name).collect()),
        _ => plain_list(text, lines.len() > 1),
    }
}

/// A table has a line of headings near its top, or else a column of numbers.
fn is_table(lines: &[&str]) -> bool {
    const MOST_TOP_LINES: usize = 4;
    // Headings are the only words in which the class's reader finds no name.
    let is_headings = |line: &&str| {
        line.contains(char::is_alphabetic)
            && names::read(line).is_err_and(|problem| *problem.cause() == msg!("class-no-name"))
    };
    let has_number_cell = |line: &&&str| {
        let cells: Vec<&str> = line.split(NAME_SEPARATORS).map(str::trim).collect();
        cells.len() > 1 && cells.iter().any(|cell| cell.parse::<u32>().is_ok())
    };
    lines.len() > 1
        && (lines.iter().take(MOST_TOP_LINES).any(is_headings)
            || 2 * lines.iter().filter(has_number_cell).count() > lines.len())
}

/// Two rows of a table are two children, even if nothing that is kept of them tells them apart.
fn number_namesakes(names: Vec<String>) -> Vec<String> {
    let folded: Vec<String> = names.iter().map(|name| fold(name)).collect();
    let mut counts = std::collections::HashMap::<&str, usize>::new();
    let numbered = |(name, folded): (String, _)| match *counts
        .entry(folded)
        .and_modify(|count| *count += 1)
        .or_insert(1)
    {
        1 => name,
        number => format!("{name} ({number})"),
    };
    names.into_iter().zip(folded.iter().map(String::as_str)).map(numbered).collect()
}

/// With a name on each line, a comma is part of a name: "Martin, Léa".
fn plain_list(text: &str, is_one_a_line: bool) -> Vec<String> {
    let names = text.split(|c| if is_one_a_line { c == '\n' } else { NAME_SEPARATORS.contains(&c) });
    let bare = |name: &str| {
        name.trim_matches(|c: char| c.is_whitespace() || ",;\"•".contains(c))
            .trim_start_matches("- ")
            .replace([';', '\t'], " ")
    };
    let names = names.map(bare).filter(|name| !name.is_empty()).collect();
    if is_one_a_line { names } else { part_last_two(names) }
}

/// "Léa, Tom et Zoé" is three players, but "Léa et Noé, Tom et Zoé" is two teams.
fn part_last_two(mut names: Vec<String>) -> Vec<String> {
    let parted = |name: &String| {
        let words: Vec<&str> = name.split_whitespace().collect();
        let at = words.iter().position(|word| AND.has_folded(word))?;
        Some([words[..at].join(" "), words[at + 1..].join(" ")])
    };
    if let Some((last, others)) = names.split_last()
        && others.iter().all(|name| parted(name).is_none())
        && let Some(two) = parted(last)
    {
        names.pop();
        names.extend(two.into_iter().filter(|name| !name.is_empty()));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::read_players;

    #[test]
    fn a_table_gives_its_first_names_and_a_list_stays_as_it_is() {
        for (text, players) in [
            ("Nom;Prénom;Âge\r\nMartin;Léa;7\r\nDiallo;Léa;9\r\nPetit;Tom;8", "Léa M.|Léa D.|Tom"),
            ("Les castors\nPrénom\nLéa\nTom", "Léa|Tom"),
            ("Léa,7\nLéa,9\nTom,8", "Léa|Léa (2)|Tom"),
            ("Martin, Léa\nPetit, Tom", "Martin, Léa|Petit, Tom"),
            ("Martin;Léa\nPetit;Tom", "Martin Léa|Petit Tom"),
            ("- Léa et Noé\n2. Tom (6)\nÉquipe 3", "Léa et Noé|2. Tom (6)|Équipe 3"),
            ("1\n2\n3", "1|2|3"),
            ("Léa, Tom et Zoé", "Léa|Tom|Zoé"),
        ] {
            assert_eq!(read_players(text).join("|"), players, "{text:?}");
        }
    }
}
