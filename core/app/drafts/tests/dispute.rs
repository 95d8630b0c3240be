use proptest::prelude::*;
use serde_json::json;

use super::Bench;
use crate::app::open;
use crate::games::arbitrary::config;
use crate::games::{Board, Side};
use crate::play::Match;

impl Bench {
    fn copy(&mut self) -> Match {
        self.app.drafts(&self.host).dispute(&self.name).game(&self.host).unwrap().unwrap()
    }

    /// Taps in all that the players of a game can see or remember.
    fn tap_in(&mut self, game: &Match) {
        self.touch(json!(["clear"]));
        let board = game.board();
        for side in Side::BOTH {
            let index = side as u8;
            let touches: Vec<_> = match &board {
                Board::Sowing(sowing, position) => {
                    let store =
                        json!({"seeds": [(["store south", "store north"][side]), position.stores[side]]});
                    let pits =
                        sowing.row(side).iter().map(|pit| json!({"seeds": [pit.to_string(), position[pit]]}));
                    pits.chain([store]).collect()
                }
                Board::Kulami(_, position) => position.marbles[side]
                    .iter()
                    .map(|hole| json!({"piece": [hole.to_string(), index]}))
                    .collect(),
                Board::Samourai(_, position) => {
                    let pieces =
                        position.samurai[side].iter().map(|at| json!({"piece": [at.to_string(), index]}));
                    pieces.chain([json!({"anzenUses": [index, position.anzen[side]]})]).collect()
                }
            };
            self.touch(json!(touches));
        }
        if let Board::Kulami(..) = board {
            for (rank, hole) in game.history().iter().rev().take(2).enumerate() {
                self.touch(json!([{"lastMarble": [hole.to_string(), rank]}]));
            }
        }
        if let Some((from, to)) = game.history().iter().rev().find_map(|mv| mv.journey()) {
            self.touch(json!([{"journey": [from.to_string(), to.to_string()]}]));
        }
        self.touch(json!([{"turn": board.turn() as u8}]));
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn any_position_of_a_game_can_be_tapped_in(
        name in prop::sample::select(&["awale", "songo", "kulami", "samourai"][..]),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 0..14),
    ) {
        let mut bench = Bench::new("dispute", name);
        let mut game = open(name, &bench.host)?;
        for choice in choices {
            if game.play(*choice.get(&game.moves()?))?.after.ending().is_some() {
                game.undo();
            }
        }
        bench.tap_in(&game);
        prop_assert_eq!(bench.app.drafts(&bench.host).dispute(name).sketch(&bench.host)?.doubt(), None);
        bench.ask(json!("confirm"));
        prop_assert_eq!(bench.copy().board().to_string(), game.board().to_string());
    }
}

#[test]
fn a_stop_on_anzen_gives_a_replay_until_the_turn_is_handed_on() {
    let mut bench = Bench::new("dispute", "samourai");
    bench.touch(json!([{"piece": ["C11", 0]}, {"piece": ["F6", 0]}, {"journey": ["C9", "F6"]}]));
    bench.ask(json!("confirm"));
    assert_eq!(bench.copy().board().to_string(), "E11,F6,G11,I11/C1,E1,G1,I1 R last=3 anzen=R replay");
    bench.touch(json!([{"turn": 1}]));
    bench.ask(json!("confirm"));
    assert_eq!(bench.copy().board().to_string(), "E11,F6,G11,I11/C1,E1,G1,I1 B last=3 anzen=R");
}

#[test]
fn a_refused_touch_changes_nothing_and_a_copy_outlives_a_restart() {
    let mut bench = Bench::new("dispute", "awale");
    bench.touch(json!([{"seeds": ["F", 2]}, {"seeds": ["a", 1]}, {"seeds": ["b", 2]}, {"seeds": ["c", 9]}]));
    let refusal = bench.attempt(json!({"touch": {"seeds": ["A", 250]}}));
    assert_eq!(refusal.unwrap_err(), "There cannot be more than 255 seeds in all.");
    bench.restart();
    bench.touch(json!(["undo", {"addSeeds": ["c", 1]}, {"addSeeds": ["d", -1]}, {"seeds": ["A", 1]}]));
    bench.ask(json!("confirm"));
    bench.ask(json!({"try": {"play": "F"}}));
    bench.restart();
    assert_eq!(bench.copy().board().to_string(), "1,0,0,0,0,0/0,0,1,0,0,0 5-0 N");
    bench.ask(json!("goOn"));
    assert_eq!(bench.app.game().unwrap().history().len(), 1);
}

#[test]
fn a_drawn_board_is_saved_as_a_variant_and_replaces_no_file_unasked() {
    let mut bench = Bench::new("dispute", "samourai");
    bench.touch(json!(["redraw", "clear", {"resize": [3, 4]}, {"terrain": ["B1", "shiro"]}]));
    assert!(bench.attempt(json!({"touch": "keepDrawing"})).unwrap_err().contains("as many Shiro"));
    bench.touch(json!([{"terrain": ["A4", "shiro"]}, {"terrain": ["C2", "ibis"]}, "keepDrawing"]));
    let save = |replaces| json!({"saveBoard": {"title": "L'île / de <Zoé>", "replaces": replaces}});
    bench.ask(save(false));
    let game = open("l-île-de-zoé.yaml", &bench.host).unwrap();
    assert_eq!(game.label().title().get(crate::text::Lang::Fr), "L'île / de <Zoé>");
    assert_eq!(game.rules().get("board").unwrap().to_string(), ".X./..I/.../X..");

    let first = bench.read("l-île-de-zoé.yaml");
    bench.touch(json!(["redraw", {"terrain": ["C3", "anzen"]}, "keepDrawing"]));
    assert_eq!((bench.ask(save(false)).as_str(), bench.read("l-île-de-zoé.yaml")), ("", first));
    assert!(bench.app.drafts(&bench.host).clash.is_some());
    bench.ask(save(true));
    assert!(bench.read("l-île-de-zoé.yaml").contains("..A\n"));
}

#[test]
fn an_empty_board_is_not_confirmed() {
    let mut bench = Bench::new("dispute", "awale");
    assert!(bench.attempt(json!("confirm")).unwrap_err().starts_with("The board is empty."));
    // The count of a finished game may be disputed too.
    bench.touch(json!([{"seeds": ["store south", 24]}, {"seeds": ["store north", 24]}]));
    bench.ask(json!("confirm"));

    let mut bench = Bench::new("dispute", "samourai");
    bench.touch(json!(["clear"]));
    assert!(bench.attempt(json!("confirm")).is_err());
}

#[test]
fn claimed_pits_closed_pits_and_the_round_can_be_tapped_in() {
    let mut bench = Bench::new("dispute", "toguz-kumalak");
    bench.touch(json!(["reset", {"claim": "C"}, {"claim": "b"}, {"claim": "d"}, {"claim": "d"}, {"claim": "e"}, {"seeds": ["e", 1]}]));
    assert!(bench.attempt(json!({"touch": {"closed": [0, 1]}})).is_err());
    bench.ask(json!("confirm"));
    assert!(bench.copy().board().to_string().ends_with("/9,0,9,0,1,9,9,9,9 0-0 S claimed=Cb"));

    let mut bench = Bench::new("dispute", "congklak-rounds");
    bench.touch(json!(["reset", {"closed": [1, 2]}, {"round": 3}]));
    for refused in [json!({"seeds": ["a", 1]}), json!({"round": 0}), json!({"claim": "C"})] {
        assert!(bench.attempt(json!({"touch": refused})).is_err());
    }
    bench.ask(json!("confirm"));
    assert!(bench.copy().board().to_string().ends_with("round=3 closed=ab"));
    bench.touch(json!([{"round": 1}]));
    bench.ask(json!("confirm"));
    assert!(bench.copy().board().to_string().ends_with("0-0 S"));
}
