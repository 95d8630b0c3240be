//! What the answers say is no more than what search has found.

use std::time::Duration;

use rand::RngExt;

use super::*;
use crate::games::arbitrary::{Scale, for_each_start};
use crate::games::keys::Value as Setting;
use crate::games::{Rules, Seed, sowing};
use crate::play::Plan;
use crate::play::tests::{plain, wander};
use crate::search::Limits;
use crate::view::refusals;

const KALAH: &str = "sow_own_store=true extra_turn=true capture=opposite empty_row=ends_game";
const AWALE: &str = "skip_origin=true capture=count grand_slam=no_capture feeding=any target=majority";

fn game(keys: &str) -> Match {
    let mut rules = Rules::default_of(Kind::Sowing);
    for (key, value) in keys.split_whitespace().filter_map(|word| word.split_once('=')) {
        rules.set(rules.key(key).unwrap(), &Setting::word(value)).unwrap();
    }
    plain(rules.start(&Seed::default).unwrap())
}

fn english(sentences: Vec<Message>) -> String {
    sentences.iter().map(|sentence| sentence.words(Lang::En)).collect::<Vec<_>>().join(" ")
}

fn drawn(answer: &impl SearchResult) -> String {
    answer.draw(&Style { width: 200, ..Style::plain(Lang::En) }).unwrap()
}

/// The club level sees only a few moves ahead, so that its analyses mix proofs and estimates.
#[test]
fn a_hint_promises_only_what_the_solver_confirms_and_gives_no_figure() {
    let (limits, mut promises) = (&Limits::default(), 0);
    for_each_start(Kind::Sowing, Scale::Tiny, 1000, |board, dice| {
        // With a sown store, one way round and one round, a game is short and is solved at once.
        let Rules::Sowing(drawn) = board.rules() else { unreachable!() };
        let short = sowing::Rules {
            sow_own_store: true,
            nda: sowing::Nda::None,
            choose_direction: false,
            rounds: 1,
            ..drawn
        };
        let Ok(mut game) = Rules::Sowing(short).start(&Seed::default).map(plain) else { return };
        wander(&mut game, dice.random_range(0..8), dice.random());
        let analysis = game.ask().analyse(Level::Club, Seed(dice.random()), limits).unwrap();
        let (sentences, mover) = (hint(&game, &analysis).unwrap(), game.board().turn());
        let solution = game.ask().solve(true, limits).unwrap();
        let Some(best) = analysis.moves.first() else { return };
        let (_, bounds) = solution.moves.iter().find(|(mv, _)| *mv == best.mv).unwrap();
        let claims = [
            (msg!("hint-wins"), Outcome::Win(mover), bounds),
            (msg!("hint-draws"), Outcome::Draw, bounds),
            (msg!("hint-lost", other = side(Kind::Sowing, !mover)), Outcome::Win(!mover), &solution.value),
        ];
        for (_, outcome, truth) in claims.into_iter().filter(|(claim, ..)| sentences.contains(claim)) {
            assert_eq!(truth.exact().unwrap().outcome, outcome, "{} under {:?}", game.board(), game.rules());
            promises += 1;
        }
        assert!(!english(sentences).contains('+'));
    });
    assert!(promises >= 10, "{promises}");
}

#[test]
fn a_quiet_hint_still_gives_a_reason_on_the_board() {
    let game = game(AWALE);
    let analysis = game.ask().analyse(Level::Beginner, Seed(1), &Limits::default()).unwrap();
    assert!(english(hint(&game, &analysis).unwrap()).ends_with("North cannot capture anything at once."));
}

#[test]
fn a_review_does_not_call_proved_a_move_that_only_seems_better() {
    let mut game = game(KALAH);
    game.play_all("C A c b B C").unwrap();
    let review = game.ask().quick_review(&Limits::default()).unwrap();
    let words = english(remark_sentences(&game.rewound(5), &review.remarks[5]).unwrap());
    assert!(
        words.contains("North wins (proved)") && words.ends_with("This verdict is an estimate."),
        "{words}"
    );
}

#[test]
fn an_analysis_speaks_for_the_side_to_move() {
    let game = game(KALAH).at("0,0,0,0,0,1/0,0,0,0,0,1 20-26 N").unwrap();
    let analysis = game.ask().analyse(Level::Expert, Seed(1), &Limits::default()).unwrap();
    let table = drawn(&Analysed { game, player: crate::search::PlayerName::Level(Level::Expert), analysis });
    assert!(table.contains("For North") && table.contains("│ wins by 6 (proved)"), "{table}");
    let words = |side| own_value_words(side, Value::Estimate(60)).words(Lang::En);
    assert_eq!(Side::BOTH.map(words), ["about +0.6", "about -0.6"]);
}

#[test]
fn a_game_that_hardly_ever_ends_is_said_so_without_a_length() {
    let plan = Plan { players: Some([Level::Random; 2].map(Into::into)), games: Some(20) };
    let said = |keys: &str| {
        let report = game(keys).statistics(&plan, Seed(1), &Limits::default()).unwrap();
        english(Measured { kind: Kind::Sowing, report }.plain_verdict())
    };
    assert_eq!(
        said(&format!("{AWALE} capture=none")),
        "This game hardly ever ends: it goes on far too long."
    );
    assert!(said(KALAH).contains("A game lasts about 4"));
}

#[test]
fn a_comparison_says_what_exceeds_the_noise_and_what_was_skipped() {
    let (kalah, plan) =
        (game(KALAH), Plan { players: Some([Level::Random; 2].map(Into::into)), games: Some(500) });
    let contrast = |keys: &str, limits: &Limits| {
        kalah.contrast(&game(&format!("{KALAH} {keys}")), &plan, Seed(1), limits).unwrap()
    };
    let longer = contrast("seeds=6", &Limits::default());
    assert!(drawn(&longer).contains("Chance does not explain the difference in “Mean moves a game”"));
    assert!(!drawn(&longer).contains("not complete"));
    assert!(
        drawn(&contrast("", &Limits::default()))
            .contains("Every difference in this table may be due to chance.")
    );
    let stopped = contrast("capture_empty_opposite=true", &Limits::default().within(Duration::ZERO));
    assert_eq!(
        stopped.json(Lang::En).unwrap()["skipped"],
        serde_json::json!(["witness", "stats.0", "stats.1"])
    );
    assert!(drawn(&stopped).contains("no game was played"));
}

#[test]
fn moves_that_are_refused_alike_share_a_sentence() {
    let game = game(AWALE).at("1,1,1,1,0,1/0,0,0,0,0,0 20-23 S").unwrap();
    let pits: Vec<Move> = "ABCDEF".chars().map(|pit| game.read_move(&pit.to_string()).unwrap()).collect();
    let sentences = refusals(&game, &pits).unwrap();
    assert_eq!(sentences.len(), 2);
    assert!(english(sentences).contains("A, B, C and D have too few seeds"));
}

#[test]
fn the_last_seed_of_an_nda_is_said_to_go_where_it_goes() {
    for (nda, seeds, ends_in_store) in [("single", 12, true), ("single", 18, false), ("each_lap", 18, true)] {
        let position = format!("{seeds},0,0,0,0,1/1,1,1,1,1,1 0-0 S");
        let turn = game(&format!("nda={nda}")).at(&position).unwrap().play_all("A").unwrap().remove(0);
        let announcement = crate::view::narrate_slowly(&turn)[1].0.words(Lang::En);
        assert_eq!(announcement.contains("the store"), ends_in_store, "{announcement}");
    }
}
