//! Each shipped lesson, through the real runner, with a wrong answer and then a right one at each question.

use serde_yaml::Value;

use crate::support::{Desk, files, flat, read, stem};

/// An answer that can be read but is not `right`.
fn wrong(ask: &str, right: &str, step: &Value) -> String {
    let first = right.split([' ', ',']).next().unwrap();
    match ask {
        "landing" => if right.eq_ignore_ascii_case("B") { "C" } else { "B" }.to_owned(),
        "choice" => if first == "1" { "2" } else { "1" }.to_owned(),
        "harvest" | "board" | "score" => format!("9{right}"),
        _ if first == "swap" => "A".to_owned(),
        _ if first.contains('-') || first == "pass" => "A1-B3".to_owned(),
        _ if first.len() > 1 => "J10".to_owned(),
        "legal" => if right.eq_ignore_ascii_case("A") { "B" } else { "A" }.to_owned(),
        _ => {
            let is_wrong =
                |pit: &char| !right.split([' ', ',']).any(|word| word.eq_ignore_ascii_case(&pit.to_string()));
            ('A'..='L').find(is_wrong).unwrap_or_else(|| panic!("{step:?}")).to_string()
        }
    }
}

#[test]
fn every_lesson_can_be_followed() {
    let desk = Desk::new();
    let lessons = files("lessons", "yaml");
    assert!(lessons.len() >= 22);
    for path in &lessons {
        let lesson: Value = serde_yaml::from_str(&read(path)).unwrap();
        let steps = lesson["steps"].as_sequence().unwrap();
        assert!((8..=15).contains(&steps.len()), "{path:?}");
        let questions: Vec<(&str, &Value)> =
            steps.iter().filter_map(|step| Some((step["ask"].as_str()?, step))).collect();
        let follow = |lang, input: &str| {
            desk.pipe(&format!("lesson {} --seed 1 --lang {lang}", stem(path)), input).exits(0).quietly().out
        };

        let revealing: String =
            questions.iter().map(|(ask, _)| if *ask == "game" { "next\n" } else { "answer\n" }).collect();
        let revealed = follow("en", &revealing);
        let mut answers = revealed.lines().filter_map(|line| line.strip_prefix("The answer: "));

        let (mut input, mut asked) = (String::new(), 0);
        for (ask, step) in questions {
            if ask == "game" {
                input.push_str("hint\nnext\n");
                continue;
            }
            let all = answers.next().unwrap();
            let model = step["answer"]
                .as_str()
                .or(step["answer"][0].as_str())
                .filter(|_| ask == "move")
                .unwrap_or(all);
            let right =
                if ["move", "choice"].contains(&ask) { model.split([' ', ',']).next().unwrap() } else { all };
            input.push_str(&format!("hint\n{}\n{right}\n", wrong(ask, all, step)));
            asked += 1;
        }
        let screens = flat(&follow("fr", &input));
        for phrase in ["Essaie encore.", "Bravo, c’est juste !"] {
            assert_eq!(screens.matches(phrase).count(), asked, "{path:?}: {phrase}\n{input}");
        }
        assert!(screens.contains("Fin de la leçon"), "{path:?}");
    }
}

#[test]
fn no_step_says_more_than_a_screen_holds() {
    const MOST_LINES: usize = 16;
    for path in files("lessons", "yaml") {
        let lesson: Value = serde_yaml::from_str(&read(&path)).unwrap();
        for (number, step) in (1..).zip(lesson["steps"].as_sequence().unwrap()) {
            for text in ["fr", "en"].into_iter().filter_map(|lang| step["say"][lang].as_str()) {
                assert!(textwrap::wrap(text, 80).len() <= MOST_LINES, "{path:?}, step {number}");
            }
        }
    }
}

#[test]
fn the_course_is_listed_in_its_order() {
    let listed = Desk::new().run("list lessons --json").exits(0).objects();
    for pair in listed.windows(2) {
        let lesson: Value =
            serde_yaml::from_str(&read(format!("lessons/{}.yaml", pair[0]["name"].as_str().unwrap())))
                .unwrap();
        assert_eq!(lesson["next"].as_str(), pair[1]["name"].as_str());
    }
}
