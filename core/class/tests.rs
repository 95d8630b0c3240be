//! The class and its file, in a folder that is kept in memory.

use std::cell::RefCell;
use std::path::Path;

use super::file::NAME;
use super::*;
use crate::source::{Files, Memory, Overwrite};

const FROZEN: &str = include_str!("../../tests/frozen/2/semoir-classe.json");

fn folder_with(text: &str) -> Memory {
    let files = Memory::default();
    files.write(Path::new(NAME), text, Overwrite::Never).unwrap();
    files
}

fn text_of(files: &Memory, name: &str) -> String {
    String::from_utf8(files.read(Path::new(name), usize::MAX).unwrap()).unwrap()
}

fn frozen() -> Class {
    ClassFile::default().read(&folder_with(FROZEN), &|problem| panic!("{problem}")).unwrap().clone()
}

fn names(class: &Class) -> Vec<String> {
    class.roll().sorted().into_iter().map(|(_, name)| name.replace('\u{a0}', " ")).collect()
}

fn named(class: &Class, name: &str) -> Id {
    *class.children.iter().find(|(_, child)| child.name == name).unwrap().0
}

#[test]
fn the_frozen_class_keeps_opening_and_loses_nothing_when_written() {
    let class = frozen();
    assert_eq!(names(&class), ["<b>Zoé</b>", "Léa (1)", "Léa (2)", "N'Golo", "Tom"]);
    let tom = named(&class, "Tom");
    let report = &class.reports([tom])[&tom];
    assert_eq!((report.stars(), report.exercises, report.games.len()), (2, [2, 1], 1));
    assert_eq!(
        report.unfinished().map(|it| (it.lesson.name.as_str(), it.latest.1.step)),
        Some(("kalah-1-reserve", 4))
    );
    assert!(class.placings(false)[&tom][0].words(Lang::En).contains("place 1 of 5 so far, with 4 points"));
    assert_eq!(serde_json::from_str::<Class>(&file::write(&class)).unwrap(), class);
}

#[test]
fn a_damaged_file_is_set_aside_as_it_is() {
    let cut = &FROZEN[..FROZEN.find("\"runs\"").unwrap()];
    let broken = [
        cut,
        "",
        "[]",
        "{}",
        &FROZEN.replace("\"boards\":2", "\"boards\":0"),
        &FROZEN.replace("first_try", "?"),
    ];
    let (files, mut file, warnings) = (Memory::default(), ClassFile::default(), RefCell::new(Vec::new()));
    for (number, text) in (1..).zip(broken) {
        files.write(Path::new(NAME), text, Overwrite::Agreed).unwrap();
        file.change(&files, &|problem| warnings.borrow_mut().push(problem.to_string()), |class| {
            class.enrol("Lou")
        })
        .unwrap();
        let aside = format!("semoir-classe.{number}.bak");
        assert_eq!(text_of(&files, &aside), text);
        assert!(matches!(&warnings.take()[..], [warning] if warning.contains(&aside)));
        assert_eq!(names(file.read(&files, &|problem| panic!("{problem}")).unwrap()), ["Lou"]);
    }
    assert_eq!(set_aside_files(&files).len(), broken.len());
}

#[test]
fn a_later_format_is_left_alone_and_an_editor_does_no_harm() {
    let later = FROZEN.replace("\"format\": 1", "\"format\": 2");
    let files = folder_with(&later);
    let refusal = ClassFile::default().change(&files, &|_| {}, |class| class.enrol("Lou")).err().unwrap();
    assert!(refusal.to_string().contains("later semoir"));
    assert_eq!((text_of(&files, NAME), files.list(Path::new("")).len()), (later, 1));

    let resaved = folder_with(&format!("\u{feff}{}", FROZEN.replace('\n', "\r\n")));
    assert_eq!(ClassFile::default().read(&resaved, &|problem| panic!("{problem}")).unwrap(), &frozen());
}

#[test]
fn two_programs_in_one_folder_keep_each_others_changes_and_a_failed_change_leaves_nothing() {
    let (files, mut programs) = (Memory::default(), [ClassFile::default(), ClassFile::default()]);
    for (turn, name) in ["Ali", "Bea", "Cal"].into_iter().enumerate() {
        programs[turn % 2].change(&files, &|_| {}, |class| class.enrol(name)).unwrap();
    }
    let half_done = |class: &mut Class| class.enrol("Dan").and_then(|_| class.enrol(""));
    assert!(programs[1].change(&files, &|_| {}, half_done).is_err());
    assert_eq!(names(programs[1].read(&files, &|_| {}).unwrap()), ["Ali", "Bea", "Cal"]);
}

#[test]
fn a_list_pasted_again_adds_only_its_new_names_and_a_namesake_is_numbered() {
    let mut class = Class::default();
    class.enrol("Léa\nTom\nZoé").unwrap();
    assert_eq!(class.enrol("lea\nTom\nZoé\nNoé").unwrap().known, 3);
    class.enrol("Léa").unwrap();
    class.enrol("Tom\nUgo").unwrap();
    assert_eq!(names(&class), ["Léa (1)", "Léa (2)", "Noé", "Tom (1)", "Tom (2)", "Ugo", "Zoé"]);
}

#[test]
fn of_a_removed_child_only_an_id_is_left() {
    let mut class = frozen();
    let (tom, partner) = (named(&class, "Tom"), named(&class, "N'Golo"));
    let points = |class: &Class| {
        let tables = class.tournaments.values().next().unwrap().tables(&class.roll());
        tables[0]
            .1
            .iter()
            .filter(|line| line.child != tom)
            .map(|line| (line.child, line.points))
            .collect::<Vec<_>>()
    };
    let before = points(&class);
    class.remove_child(tom);
    assert!(!file::write(&class).contains("Tom") && class.removed.contains(&tom));
    assert!(
        class
            .runs
            .values()
            .flat_map(|run| &run.by)
            .chain(class.games.values().flat_map(|it| &it.by))
            .all(|&id| id != tom)
    );
    assert_eq!(class.reports([partner])[&partner].stars(), 2);
    assert!(
        before
            .iter()
            .all(|(child, had)| points(&class).iter().any(|(other, has)| other == child && has >= had))
    );
    class.children.clone().into_keys().for_each(|child| class.remove_child(child));
    assert!(class.runs.is_empty() && class.games.is_empty() && class.tournaments.is_empty());
}
