use proptest::prelude::*;
use serde_json::json;

use super::Bench;
use crate::app::drafts::{Flaw, Verdict};
use crate::app::open;
use crate::games::arbitrary::config;
use crate::games::keys::Shape;
use crate::games::sowing::{Event, Pit, Position};
use crate::games::{Board, Chance, Move, Place, Rules};
use crate::play::if_then::{Condition, Effect, IfThen};
use crate::play::{Match, Turn};
use crate::source::{Overwrite, Source};
use crate::text::{Lang, Message};
use crate::variant::{self, Blueprint, Variant};
use crate::view::{self, Card};

impl Bench {
    fn blueprint(&mut self) -> Blueprint {
        self.app.drafts(&self.host).invention(&self.name).blueprint(&self.host).unwrap()
    }

    fn add_rule(&mut self, condition: &str, effect: &str) -> Result<String, String> {
        self.attempt(json!({"ifThen": [99, [condition, effect]]}))
    }

    fn save_as(&mut self, name: &str) -> Variant {
        self.ask(json!({"name": name}));
        self.ask(json!({"save": false}));
        Variant::load(&format!("{name}.yaml"), &self.host.access).unwrap()
    }

    fn judge(&mut self) -> Verdict {
        self.ask(json!("judge"));
        let game = self.blueprint().game;
        self.app.drafts(&self.host).verdict(&game).unwrap().clone()
    }
}

fn with_rules(variant: &str, rules: &[(&str, &str)]) -> Match {
    let mut bench = Bench::new("invent", variant);
    rules.iter().for_each(|(condition, effect)| drop(bench.add_rule(condition, effect).unwrap()));
    bench.blueprint().game
}

fn position(board: &Board) -> Position {
    let Board::Sowing(_, position) = board else { panic!() };
    *position
}

fn told(turn: &Turn) -> String {
    view::narrate(turn).iter().map(|sentence| sentence.words(Lang::En)).collect::<Vec<_>>().join(" ")
}

/// In Kalah without extra turns: a condition, a board, a move that meets it, what that leaves by the usual rules, and the
/// pit that `capture` then takes. The move `A` meets none of them.
#[test]
fn each_rule_does_what_its_sentence_says() {
    for (condition, start, mv, usual, pit) in [
        ("makes 4", "1,1,5,0,3,1/3,2,6,1,2,1", "E", "1,1,5,0,0,2/4,2,6,1,2,1 6-6", "a"),
        ("empty_pit", "1,1,5,0,3,1/0,2,6,1,2,1", "E", "1,1,5,0,0,2/1,2,6,1,2,1 6-6", "a"),
        ("pit a", "1,1,5,0,3,1/3,2,6,1,2,1", "E", "1,1,5,0,0,2/4,2,6,1,2,1 6-6", "a"),
        ("own_pit 3", "1,1,5,0,3,1/3,2,6,1,2,1", "B", "1,0,6,0,3,1/3,2,6,1,2,1 5-6", "C"),
        ("opposing_pit 1", "1,1,5,0,3,1/3,2,6,1,2,1", "E", "1,1,5,0,0,2/4,2,6,1,2,1 6-6", "a"),
        ("store", "1,1,5,0,3,1/3,2,6,1,2,1", "F", "1,1,5,0,3,0/3,2,6,1,2,1 6-6", "a"),
        ("captures 7", "1,2,5,0,3,1/3,2,6,1,2,1", "B", "1,0,6,0,3,1/3,2,0,1,2,1 12-6", "e"),
    ] {
        for &effect in Effect::ALL {
            let mut bench = Bench::new("invent", "kalah");
            bench.ask(json!({"set": ["extra_turn", "false"]}));
            let plain = bench.blueprint().game.at(&format!("{start} 5-6 S")).unwrap();
            assert_eq!(plain.clone().play_all(mv).unwrap()[0].after.to_string(), format!("{usual} N"));
            bench.add_rule(condition, effect.name()).unwrap();
            let game = bench.blueprint().game.at(&format!("{start} 5-6 S")).unwrap();
            let sentence = game.if_then()[0].sentence().words(Lang::En);

            let other = game.clone().play_all("A").unwrap().remove(0);
            assert_eq!(other.after.to_string(), plain.clone().play_all("A").unwrap()[0].after.to_string());
            assert!(!told(&other).contains(&sentence));

            let played = game.clone().play_all(mv);
            let mut expected = position(&game.board().read(&format!("{usual} N")).unwrap());
            let Ok(Place::Pit(pit)) = game.board().read_place(pit) else { panic!() };
            match effect {
                Effect::Forbid => {
                    assert!(played.unwrap_err().to_string().contains(&sentence), "{sentence}");
                    continue;
                }
                Effect::Again => expected.turn = game.board().turn(),
                Effect::Capture => expected.stores[0] += std::mem::take(&mut expected[pit]),
                // C is the fullest pit in every case.
                Effect::Bank => {
                    (expected.rows[0][2], expected.stores[0]) =
                        (expected.rows[0][2] - 1, expected.stores[0] + 1)
                }
                Effect::Steal => expected.stores = [expected.stores[0] + 1, expected.stores[1] - 1],
            }
            let turn = played.unwrap().remove(0);
            assert_eq!(position(&turn.after), expected, "{sentence}");
            assert!(told(&turn).contains(&sentence), "{sentence}");
        }
    }
}

#[test]
fn rules_that_share_a_hook_apply_in_order_and_only_those_that_act_are_told() {
    let (capture, steal, bank) = (("makes 4", "capture"), ("captures 4", "steal"), ("empty_pit", "bank"));
    for (rules, stores, count) in [([capture, steal, bank], [5, 2], 2), ([steal, bank, capture], [4, 3], 1)] {
        let turn = with_rules("awale", &rules)
            .at("5,0,0,0,0,1/3,5,0,0,0,0 0-3 S")
            .unwrap()
            .play_all("F")
            .unwrap()
            .remove(0);
        assert_eq!(
            (position(&turn.after).stores, told(&turn).matches("That is the rule").count()),
            (stores, count)
        );
    }
    // There is nothing to steal.
    let turn = with_rules("awale", &[("makes 5", "steal")]).play_all("A").unwrap().remove(0);
    assert_eq!((position(&turn.after).stores, turn.if_then), ([0, 0], vec![]));
}

#[test]
fn a_game_is_invented_across_a_restart_then_saved_and_opened_again() {
    let mut bench = Bench::new("invent", "awale");
    bench.ask(json!({"set": ["seeds", "3"]}));
    assert!(bench.add_rule("store", "again").unwrap().contains("another rule changes"));
    bench.add_rule("own_pit 6", "forbid").unwrap();
    bench.restart();
    assert!(bench.attempt(json!({"set": ["pits", "5"]})).unwrap_err().contains("rows are too short"));
    assert!(bench.add_rule("store", "again").is_err());
    bench.ask(json!({"unchecked": [0, "On chante :\n<la> #1"]}));
    bench.ask(json!("setBoard"));
    bench.touch(json!([{"seeds": ["store north", 4]}]));
    bench.ask(json!("keepBoard"));
    let variant = bench.save_as("zoé");
    assert!(variant::check(&variant, &bench.host.limits).unwrap().failures.is_empty());

    let game = open("zoé.yaml", &bench.host).unwrap();
    assert_eq!(game.board().to_string(), "3,3,3,3,3,3/3,3,3,3,3,3 0-4 S");
    assert_eq!(game.rules().get("target").unwrap().number(), Some(21));
    for (lang, sentence, mark) in [
        (Lang::Fr, "Quand ma dernière graine tombe dans ma réserve, alors je rejoue.", "ne vérifie pas"),
        (Lang::En, "When my last seed falls in my store, then I play again.", "does not check"),
    ] {
        let card = Card::of(&game, lang);
        let sentences = card.sections.iter().flat_map(|section| &section.sentences).map(|(_, words)| words);
        assert_eq!(sentences.chain(&card.notes).filter(|words| words.contains(sentence)).count(), 1);
        assert!(card.notes.iter().any(|note| note.starts_with("On chante : <la> #1") && note.contains(mark)));
        assert!(game.label().notes.iter().any(|(hook, note)| *hook == "again" && note.get(lang) == sentence));
    }

    bench.name = "zoé.yaml".to_owned();
    for request in [
        json!({"ifThen": [0, null]}),
        json!({"ifThen": [0, null]}),
        json!("usualStart"),
        json!({"unchecked": [0, ""]}),
    ] {
        bench.ask(request);
    }
    bench.ask(json!({"set": ["seeds", "4"]}));
    let before = bench.read("zoé.yaml");
    bench.ask(json!({"save": false}));
    assert_eq!(bench.read("zoé.yaml"), before);
    bench.ask(json!({"save": true}));
    assert_eq!(
        bench.read("zoé.yaml"),
        "format: 1\nextends: awale\nname: zoé\nrules:\n  sow_own_store: true\n"
    );
}

#[test]
fn a_file_written_by_hand_keeps_its_comments_its_tests_and_its_hooks() {
    let mut bench = Bench::new("invent", "kalah");
    bench.add_rule("makes 4", "again").unwrap();
    bench.save_as("mine");
    let text = format!(
        "# Ours\n{}tests:\n  - play: A # quick\n",
        bench.read("mine.yaml").replace("seeds == 4", "seeds == 5")
    );
    bench.host.access.files().write("mine.yaml".as_ref(), &text, Overwrite::Agreed).unwrap();
    bench.name = "mine.yaml".to_owned();
    // The code no longer does what its comment says, so it is not taken for that rule.
    assert_eq!(bench.blueprint().game.if_then(), []);
    assert!(bench.add_rule("store", "steal").unwrap_err().contains("written by hand"));
    bench.ask(json!({"set": ["capture_counts", "[2, 4]"]}));
    assert_eq!(bench.blueprint().source.text.replace("rules:\n  capture_counts:\n  - 2\n  - 4\n", ""), text);
}

#[test]
fn an_unfair_game_is_offered_a_remedy_that_keeps_its_promise() {
    let mut bench = Bench::new("invent", "kalah");
    bench.ask(json!({"set": ["pits", "3"]}));
    bench.ask(json!({"set": ["seeds", "2"]}));
    let verdict = bench.judge();
    assert_eq!(
        (verdict.flaw, verdict.remedies.len(), verdict.remedies[0].verdict.flaw),
        (Flaw::Unfair, 2, Flaw::None)
    );
    bench.ask(json!({"remedy": 0}));
    assert_eq!(bench.judge().sentences, verdict.remedies[0].verdict.sentences);
}

#[test]
fn a_rule_that_can_never_apply_is_refused_and_warned_of() {
    for (condition, key, value, reason) in [
        ("store", "sow_own_store", "false", "no seed falls in the store"),
        ("captures 2", "capture", "none", "no move captures"),
        ("makes 4", "relay", "true", "alone in its pit"),
        ("makes 20", "seeds", "1", "too few seeds"),
        ("pit F", "pits", "5", "too short"),
    ] {
        let mut bench = Bench::new("invent", "kalah");
        bench.add_rule(condition, "steal").unwrap();
        assert!(bench.attempt(json!({"set": [key, value]})).unwrap_err().contains(reason), "{condition}");

        let text =
            format!("{}rules:\n  extra_turn: false\n  {key}: {value}\n", bench.blueprint().source.text);
        let variant = Variant::read(Source::new("ours.yaml", &text), &bench.host.access).unwrap();
        let warnings = variant.all_warnings(&variant.open(&[], None, &Chance::default()).unwrap());
        assert!(warnings.iter().any(|it| it.cause().words(Lang::En).contains(reason)), "{condition}");
    }

    // Another rule can be what captures.
    let mut bench = Bench::new("invent", "kalah");
    bench.ask(json!({"set": ["capture", "none"]}));
    assert!(bench.add_rule("captures 2", "again").unwrap_err().contains("can never apply"));
    bench.add_rule("makes 4", "capture").unwrap();
    bench.add_rule("captures 2", "again").unwrap();
    assert!(bench.attempt(json!({"ifThen": [0, null]})).unwrap_err().contains("would never apply"));

    // A file that only inherits the key is told at its hook.
    let mut bench = Bench::new("invent", "kalah");
    bench.add_rule("store", "steal").unwrap();
    let text = bench.blueprint().source.text.replace("extends: kalah", "extends: awale");
    let variant = Variant::read(Source::new("ours.yaml", &text), &bench.host.access).unwrap();
    assert_eq!(variant.doubts(&variant.open(&[], None, &Chance::default()).unwrap()).len(), 1);
}

#[test]
fn in_misere_a_head_start_burdens_the_side_that_wins() {
    let mut bench = Bench::new("invent", "kalah");
    for change in [["pits", "3"], ["seeds", "3"], ["misere", "true"]] {
        bench.ask(json!({"set": change}));
    }
    let verdict = bench.judge();
    let is_head_start = |sentence: &Message| sentence.words(Lang::En).starts_with("To help");
    let index = verdict.remedies.iter().position(|remedy| is_head_start(&remedy.sentences[0])).unwrap();
    assert_eq!((verdict.flaw, verdict.remedies[index].verdict.flaw), (Flaw::Unfair, Flaw::None));
    bench.ask(json!({"remedy": index}));
    let game = bench.blueprint().game;
    let burdened = if position(&game.board()).stores[0] > 0 { "South" } else { "North" };
    assert!(verdict.remedies[index].sentences[0].words(Lang::En).contains(&format!("in {burdened}")));
    assert!(
        view::start_sentence(&game).words(Lang::En).contains(&format!("{burdened} starts with a handicap"))
    );
}

/// Whether a move of a game without if-then rules meets a condition, from its events alone.
fn meets(condition: Condition, turn: &Turn) -> bool {
    let (events, mover, mut now) = (turn.sowing_events(), turn.mover(), position(&turn.before));
    let Some(last) = Event::landing(&events, mover) else { return false };
    let drops = events.iter().rposition(|event| event.drop_place().is_some()).map_or(0, |at| at + 1);
    events[..drops].iter().for_each(|event| event.apply(&mut now, mover));
    match (condition, last) {
        (Condition::Captures(seeds), _) => turn.captured() >= seeds.into(),
        (Condition::Store, _) => last == Place::Store(mover),
        (Condition::Makes(seeds), Place::Pit(pit)) => now[pit] == seeds,
        (Condition::EmptyPit, Place::Pit(pit)) => now[pit] == 1,
        (Condition::Pit(wanted), Place::Pit(pit)) => pit == wanted,
        (Condition::OwnPit(rank), Place::Pit(pit)) => pit == Pit::new(mover, rank),
        (Condition::OpposingPit(rank), Place::Pit(pit)) => pit == Pit::new(!mover, rank),
        _ => false,
    }
}

/// A kind of condition, one of the first of that kind, and an effect.
fn any_rule() -> impl Strategy<Value = (usize, usize, Effect)> {
    (0..7_usize, 0..12_usize, prop::sample::select(Effect::ALL))
}

fn rule_on(game: &Match, (kind, rank, effect): (usize, usize, Effect)) -> IfThen {
    let Rules::Sowing(rules) = game.rules() else { panic!() };
    let offered = &Condition::offered(rules.pits)[kind];
    IfThen { condition: offered[rank % offered.len()], effect }
}

const BASES: &[&str] = &[
    "awale",
    "kalah",
    "congklak",
    "songo",
    "awale-both-ways",
    "kalah-pie",
    "toguz-kumalak",
    "ba-awa",
    "pallanguzhi",
    "ouril",
    "mangala",
    "congklak-rounds",
];

#[test]
fn every_rule_that_is_offered_is_read_back_from_its_hook() {
    for condition in Condition::offered(12).into_iter().flatten() {
        for &effect in Effect::ALL {
            let (rules, hook) = ([IfThen { condition, effect }], effect.hook());
            let source = crate::play::if_then::hook_source(hook, &rules, Lang::Fr);
            assert_eq!(crate::play::if_then::rules_in(hook, &source), rules);
        }
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn every_rule_that_the_builder_can_make_passes_check(
        base in prop::sample::select(BASES),
        rules in prop::collection::vec(any_rule(), 1..5),
        changes in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 0..4),
        lang in prop::sample::select(&Lang::ALL[..]),
    ) {
        let mut bench = Bench::new("invent", base);
        bench.host.style.lang = lang;
        bench.ask(json!({"set": ["pits", "3"]}));
        for [key, value] in changes {
            let key = key.get(bench.blueprint().game.rules().keys());
            let values = [key.words, if key.shape == Shape::Flag { &["true", "false"] } else { &["2", "3"] }].concat();
            // A change that is refused must leave a game that passes too.
            let _ = bench.attempt(json!({"set": [key.name, value.get(&values)]}));
        }
        let mut added = Vec::new();
        for rule in rules {
            let rule = rule_on(&bench.blueprint().game, rule);
            let outcome = bench.add_rule(&rule.condition.to_string(), rule.effect.name());
            let (is_taken, is_dead) = (outcome.is_ok(), outcome.is_err_and(|cause| cause.contains("never apply")));
            prop_assert_eq!(is_taken, !added.contains(&rule) && !is_dead);
            added.extend(is_taken.then_some(rule));
        }
        let report = variant::check(&bench.save_as("ours"), &bench.host.limits)?;
        prop_assert_eq!(Vec::from_iter(report.failures.iter().map(|it| it.problem.to_string())), [""; 0]);
        added.sort_by_key(|rule| IfThen::HOOKS.iter().position(|&hook| hook == rule.effect.hook()));
        prop_assert_eq!(open("ours.yaml", &bench.host)?.if_then(), added);
    }
}

proptest! {
    #![proptest_config(config(40))]

    /// Along a game of any shipped kind, a rule acts when its condition is met, and on no other move.
    #[test]
    fn a_rule_acts_on_the_moves_that_meet_its_condition(
        base in prop::sample::select(BASES),
        rule in any_rule(),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 25),
    ) {
        let mut bench = Bench::new("invent", base);
        let rule = rule_on(&bench.blueprint().game, rule);
        let is_dead = bench.add_rule(&rule.condition.to_string(), rule.effect.name()).is_err();
        let mut game = bench.blueprint().game;
        for choice in choices {
            let by_keys = Match::bare(game.board()).options()?;
            let moves: Vec<Move> = game.moves()?;
            if moves.is_empty() {
                break;
            }
            prop_assert!(!(is_dead && by_keys.iter().any(|turn| meets(rule.condition, turn))));
            if rule.effect == Effect::Forbid {
                let allowed: Vec<Move> = by_keys.iter().filter(|it| !meets(rule.condition, it)).map(|it| it.mv).collect();
                prop_assert!(moves == allowed || (allowed.is_empty() && moves.len() == by_keys.len()));
            }
            let turn = game.play(*choice.get(&moves))?;
            let Some(usual) = by_keys.iter().find(|usual| usual.mv == turn.mv) else { continue };
            let (mover, [was, is]) = (turn.mover(), [&usual.after, &turn.after].map(position));
            if [was, is].iter().any(|after| after.ending.is_some() || after.round != position(&turn.before).round) {
                continue;
            }
            prop_assert!(was == is || turn.if_then == [rule]);
            prop_assert!(meets(rule.condition, usual) || turn.if_then.is_empty());
            let gain = is.stores[mover] - was.stores[mover];
            match rule.effect {
                _ if !meets(rule.condition, usual) => prop_assert_eq!(was, is),
                Effect::Again => prop_assert!(is.turn == mover || is.row_is_empty(mover)),
                Effect::Bank => prop_assert_eq!(gain, was.row_total(mover).min(1)),
                Effect::Steal => prop_assert_eq!(gain, was.stores[!mover].min(1)),
                Effect::Capture => prop_assert_eq!(gain, was.in_play() - is.in_play()),
                Effect::Forbid => {}
            }
        }
    }
}
