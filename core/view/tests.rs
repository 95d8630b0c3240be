//! All that can be said of a game can be said in both languages. A missing message or argument panics in tests.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::games::arbitrary::{Scale, candidates, config, start};
use crate::games::keys::{Shape, Value};
use crate::games::{Kind, Rules};
use crate::play::tests::{plain, wander};
use crate::text::Lang;

#[test]
fn every_value_of_every_key_has_its_own_sentence_and_name() {
    for (mut rules, lang) in
        Kind::ALL.iter().flat_map(|&kind| Lang::ALL.map(|lang| (Rules::default_of(kind), lang)))
    {
        for key in rules.keys() {
            let others = match key.shape {
                Shape::Flag => vec![Value::Flag(true), Value::Flag(false)],
                Shape::Number | Shape::Numbers => {
                    vec![Value::Number(key.range.0.into()), Value::Number((key.range.0 + 2).into())]
                }
                Shape::Grid => Vec::from_iter(rules.get(key.name)),
                Shape::Word => Vec::new(),
            };
            let (mut sentences, mut names) = (HashSet::new(), HashSet::new());
            for value in key.words.iter().map(|word| Value::word(word)).chain(others) {
                rules.set(key, &value).unwrap();
                assert!(sentences.insert(rule_sentence(&rules, key).words(lang)), "{}: {value}", key.name);
                assert!(names.insert(value_words(key, &value).words(lang)), "{}: {value}", key.name);
            }
            assert!(rule_sentence(&rules, key).attribute("label", lang).is_some(), "{}", key.name);
        }
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn random_games_are_drawn_and_told(board in start(Scale::Full), seed: u64, french: bool, width in 40..=80_usize) {
        let style = Style { width, ..Style::plain(if french { Lang::Fr } else { Lang::En }) };
        let mut game = plain(board);
        prop_assert!(Card::of(&game, style.lang).draw(&style).lines().count() > 10);
        let turns = wander(&mut game, 80, seed);
        for turn in &turns {
            prop_assert!(!style.say_all(narrate(turn)).is_empty() && !style.words(summary(turn)).is_empty());
        }
        for (sentence, picture) in turns.last().map(narrate_slowly).unwrap_or_default().iter().take(30) {
            prop_assert!(!style.say(sentence.clone()).is_empty() && !picture.draw(&style).is_empty());
        }
        for game in [game.rewound(turns.len() / 2), game.rewound(turns.len().saturating_sub(1)), game] {
            let drawn = format!("{}\n{}", draw(&game, &style).unwrap(), score_sheet(&game, &style).unwrap());
            prop_assert!(drawn.lines().all(|line| line.chars().count() <= width.max(52)), "{}", drawn);
            let candidates = candidates(&game.board());
            for &mv in candidates.iter().step_by(1 + candidates.len() / 30) {
                prop_assert!(judge(&game, mv).unwrap().text(style.lang).len() > 10);
            }
        }
    }
}
