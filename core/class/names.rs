//! First names, from a list that was typed, or pasted from a spreadsheet.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::text::vocabulary::AND;
use crate::text::{Result, excerpt, fold, msg, printable};

pub const AGES: RangeInclusive<u8> = 3..=18;

/// In characters.
const LONGEST_NAME: usize = 60;

/// The headings of a table's columns, folded.
const FIRST_NAME: [&str; 6] = ["prenom", "prenoms", "prenom(s)", "first_name", "firstname", "given_name"];
const NAME: [&str; 8] = ["nom", "noms", "nom_de_famille", "name", "last_name", "surname", "eleve", "enfant"];
const AGE: [&str; 2] = ["age", "ages"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub age: Option<u8>,
}

/// A child's line in a table.
struct Row<'a> {
    name: &'a str,
    surname: Option<&'a str>,
    age: Option<u8>,
}

/// A name without stray spaces, if it can be one.
pub fn tidy(name: &str) -> Result<String> {
    let visible: String = printable(name).nfc().filter(|c| !"\u{feff}\u{200b}".contains(*c)).collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(msg!("class-no-name").into()),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(msg!("class-name-too-long", name = excerpt(&name), most = LONGEST_NAME).into()),
    }
}

/// Surnames are not kept, but for the initial that tells two namesakes apart.
pub fn read(text: &str) -> Result<Vec<Entry>> {
    let text = text.replace('\u{feff}', "");
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    // A comma or a semicolon that only a few lines have is part of a name.
    let is_separator = |mark: &char| {
        let count = lines.iter().filter(|line| line.contains(*mark)).count();
        2 * count > lines.len() || (*mark == '\t' && count > 0)
    };
    let separator = ['\t', ';', ','].into_iter().find(is_separator);
    let table: Vec<Vec<String>> = lines.iter().map(|line| cells(line, separator)).collect();
    let rows = headed_rows(&table).unwrap_or_else(|| plain_rows(&table, separator));
    let numbered: HashSet<String> = rows.iter().filter_map(Row::first_of_series).collect();
    let rows: Vec<Row> = rows.into_iter().map(|row| row.with_age_apart(&numbered)).collect();

    let mut counts: HashMap<String, usize> = HashMap::new();
    rows.iter().for_each(|row| *counts.entry(fold(row.name)).or_default() += 1);
    let entry = |row: &Row| {
        let initial = row.surname.and_then(|surname| surname.chars().next());
        let name = match initial.filter(|_| counts[&fold(row.name)] > 1) {
            Some(initial) => format!("{} {}.", row.name, initial.to_uppercase()),
            None => row.name.to_owned(),
        };
        Ok(Entry { name: tidy(&name)?, age: row.age })
    };
    if rows.is_empty() { Err(msg!("class-no-name").into()) } else { rows.iter().map(entry).collect() }
}

/// As in CSV, a cell that starts with a quote may hold the separator, and doubles its own quotes.
fn cells(line: &str, separator: Option<char>) -> Vec<String> {
    let (mut cells, mut rest) = (Vec::new(), line);
    loop {
        let quoted = rest.trim_start_matches(' ').strip_prefix('"').and_then(|inside| {
            let closes = |&(at, _): &(usize, &str)| {
                let after = inside[at + 1..].trim_start_matches(' ');
                inside[..at].matches('"').count() % 2 == 0
                    && after.chars().next().is_none_or(|c| Some(c) == separator)
            };
            let (end, _) = inside.match_indices('"').take(LONGEST_NAME).find(closes)?;
            Some((inside[..end].replace("\"\"", "\""), &inside[end + 1..]))
        });
        let unquoted = quoted.as_ref().map_or(rest, |(_, after)| after);
        let split = separator.and_then(|separator| unquoted.split_once(separator));
        let cell = quoted.map_or_else(|| split.map_or(rest, |(cell, _)| cell).to_owned(), |(cell, _)| cell);
        cells.push(without_bullet(cell.trim()).to_owned());
        let Some((_, after)) = split else { return cells };
        rest = after;
    }
}

/// "- Léa" and "3. Léa" are Léa.
fn without_bullet(cell: &str) -> &str {
    let is_bullet = |word: &str| {
        ["-", "–", "•", "*"].contains(&word)
            || word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok())
    };
    cell.split_once(' ').filter(|(first, _)| is_bullet(first)).map_or(cell, |(_, name)| name.trim_start())
}

/// "7", or "7 ans".
fn age(cell: &str) -> Option<u8> {
    let number = cell.trim_end_matches("ans").trim_end_matches("years").trim();
    number.parse().ok().filter(|age| AGES.contains(age))
}

/// The rows under a line of headings, which a title may come before.
fn headed_rows(table: &[Vec<String>]) -> Option<Vec<Row<'_>>> {
    const MOST_TITLE_LINES: usize = 3;
    let column =
        |line: &[String], headings: &[&str]| line.iter().position(|cell| headings.contains(&&*fold(cell)));
    let names = |line: &[String]| column(line, &FIRST_NAME).or_else(|| column(line, &NAME));
    let (at, name) = table
        .iter()
        .take(MOST_TITLE_LINES + 1)
        .enumerate()
        .find_map(|(at, line)| Some((at, names(line)?)))?;
    let (surname, years) =
        (column(&table[at], &NAME).filter(|&other| other != name), column(&table[at], &AGE));
    let rows = table[at + 1..].iter().filter_map(|line| {
        // A line that has a word where its age should be, and more after it, comes from another table.
        if years.is_some_and(|years| line.len() > table[at].len() && is_word(&&line[years])) {
            return plain_row(line);
        }
        let cell =
            |column: Option<usize>| line.get(column?).map(String::as_str).filter(|cell| !cell.is_empty());
        Some(Row { name: cell(Some(name))?, surname: cell(surname), age: cell(years).and_then(age) })
    });
    Some(rows.collect())
}

/// Without headings, a line is one child, unless it is the only one or lists several names between commas.
fn plain_rows(table: &[Vec<String>], separator: Option<char>) -> Vec<Row<'_>> {
    let has_several = |line: &Vec<String>| {
        line.iter().filter(has_letters).count() > 2
            || line.iter().filter(|cell| name_and_age(cell).is_some()).count() > 1
    };
    let lists_names = separator == Some(',')
        && table.iter().any(has_several)
        && table.iter().flatten().all(|cell| cell.is_empty() || has_letters(&cell));
    let mut rows = Vec::new();
    for line in table {
        let row = plain_row(line);
        if lists_names || (table.len() == 1 && row.as_ref().is_some_and(|row| row.age.is_none())) {
            let names = line.iter().filter(has_letters).flat_map(|cell| part_at_and(cell, line.len() > 1));
            rows.extend(names.map(|name| Row { name, surname: None, age: None }));
        } else {
            rows.extend(row);
        }
    }
    rows
}

fn has_letters(cell: &&String) -> bool {
    cell.chars().any(char::is_alphabetic) && age(cell).is_none()
}

/// Of several cells, one with a digit is a date, a class or an address.
fn is_word(cell: &&String) -> bool {
    has_letters(cell) && !cell.contains(|c: char| c.is_ascii_digit())
}

/// One child, from cells that no heading explains.
fn plain_row(line: &[String]) -> Option<Row<'_>> {
    let mut words: Vec<&str> = line.iter().filter(is_word).map(String::as_str).collect();
    // A number that comes before the name only counts the lines.
    let years = line.iter().skip_while(|cell| !has_letters(cell)).find_map(|cell| age(cell));
    // French lists put the surname first, in capitals.
    let is_in_capitals = |word: &str| !word.chars().any(char::is_lowercase);
    if words.len() > 1 && is_in_capitals(words[0]) && !is_in_capitals(words[1]) {
        words.swap(0, 1);
    }
    let name = words.first().copied().or_else(|| line.iter().find(has_letters).map(String::as_str))?;
    Some(Row { name, surname: words.get(1).copied(), age: years })
}

/// Parts "Inès, 10", "Inès 10", "Inès - 10 ans" or "Inès (10 ans)".
fn name_and_age(text: &str) -> Option<(&str, u8)> {
    text.match_indices([',', ';', ':', '(', ' ']).find_map(|(at, _)| {
        let name = text[..at].trim_end_matches([' ', '\u{a0}', '-', '–']);
        Some((name, age(text[at + 1..].trim_end_matches(')')).filter(|_| !name.is_empty())?))
    })
}

impl Row<'_> {
    /// The folded name in "Tom 1" or "Tom 2". Nobody is that young, so these numbers tell namesakes apart.
    fn first_of_series(&self) -> Option<String> {
        let (name, number) = self.name.rsplit_once(' ')?;
        (number.parse::<u8>().ok()? < *AGES.start()).then(|| fold(name))
    }

    /// Takes the age out of the name, unless it is a bare number after one of the `numbered` names.
    fn with_age_apart(self, numbered: &HashSet<String>) -> Self {
        let Some((name, age)) = name_and_age(self.name).filter(|_| self.age.is_none()) else { return self };
        let is_rank = numbered.contains(&fold(name)) && self.name == format!("{name} {age}");
        if is_rank { self } else { Row { name, age: Some(age), ..self } }
    }
}

/// In a list between commas, "Tom et Zoé" is two children.
fn part_at_and(cell: &str, is_in_list: bool) -> Vec<&str> {
    let and = cell.split(' ').find(|word| is_in_list && AND.has_folded(word));
    and.and_then(|and| cell.split_once(&format!(" {and} ")))
        .map_or(vec![cell], |(one, other)| vec![one, other])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_read_as_they_are_typed_or_pasted() {
        let cases = [
            ("Léa", "Léa"),
            ("Léa, Tom et Zoé", "Léa|Tom|Zoé"),
            ("Léa\tTom\tZoé\r\n", "Léa|Tom|Zoé"),
            ("Léa, Tom, Zoé\nNoé, Lou", "Léa|Tom|Zoé|Noé|Lou"),
            ("\u{feff}Le\u{301}a\r\n\r\n  Jean   Marc \r\nN'Golo\nLéa", "Léa|Jean Marc|N'Golo|Léa"),
            ("- Léa\n2. Tom\n• Zoé", "Léa|Tom|Zoé"),
            ("Léa, 7", "Léa=7"),
            (
                "Léa\nZoé\nLou\nInès, 10 ans\nTom (6)\nJean Marc 9 ans",
                "Léa|Zoé|Lou|Inès=10|Tom=6|Jean Marc=9",
            ),
            ("Prénom\tÂge\nLéa\t7\nDUPONT\tHugo\t8", "Léa=7|Hugo=8"),
            ("Léa,7\nTom,9 ans\nZoé,", "Léa=7|Tom=9|Zoé"),
            ("Nom\tPrénom\tÂge\nMartin\tLéa\t7\nDiallo\tLéa\t9\nPetit\tTom\t\n\t\t", "Léa M.=7|Léa D.=9|Tom"),
            ("Groupe des castors\nN°;Élève;Age\n1;Léa;7\n2;Tom;123", "Léa=7|Tom"),
            ("4\tMARTIN\tLéa\t12/03/2018\tCE1\n5\tLE GALL\tTom\t01/01/2017\tCE2", "Léa|Tom"),
            ("Léa\tMartin\t8\nTom\tPetit\t6", "Léa=8|Tom=6"),
            ("\"Jo \"\"la flèche\"\"; junior\";8\n\"Tom\";9", "Jo \"la flèche\"; junior=8|Tom=9"),
            (
                "<b>Zoé</b> &amp; co\n<img src=x onerror=f(1)>\nTom",
                "<b>Zoé</b> &amp; co|<img src=x onerror=f(1)>|Tom",
            ),
            ("Prénom\n李明\nإيمان\nTom 2", "李明|إيمان|Tom 2"),
            ("Tom 6\nLéa 7ans\nJean Marc - 9\nZoé : 10\nLou", "Tom=6|Léa=7|Jean Marc=9|Zoé=10|Lou"),
            ("Tom 6", "Tom=6"),
            ("Tom 6, Léa 7\nZoé 8, Lou 5", "Tom=6|Léa=7|Zoé=8|Lou=5"),
            ("Tom 1\nTom 2\nTom 3\nLéa 3\nTom 4 ans", "Tom 1|Tom 2|Tom 3|Léa=3|Tom=4"),
        ];
        for (list, expected) in cases {
            let shown = |Entry { name, age }| age.map_or(name.clone(), |age| format!("{name}={age}"));
            let names: Vec<String> = read(list).unwrap().into_iter().map(shown).collect();
            assert_eq!(names.join("|"), expected, "{list:?}");
        }
        for list in ["", " \n\t\n", "Prénom\tÂge", "12\n13", &"a".repeat(61)] {
            assert!(read(list).is_err(), "{list:?}");
        }
    }
}
