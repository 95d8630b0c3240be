//! What holds in every game of every family, whatever its rules.

use std::collections::HashSet;

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::arbitrary::{Scale, candidates, config, for_each_start, start};
use super::*;

/// The seeds or pieces of the position that `events` lead to, as [`material`] writes them.
fn rebuild(mut board: Board, events: &[Event]) -> String {
    let mover = board.turn();
    for event in events {
        match (&mut board, *event) {
            (Board::Sowing(_, position), Event::Sowing(event)) => event.apply(position, mover),
            (Board::Kulami(_, position), Event::Kulami(kulami::Event::Place { hole, .. })) => {
                position.marbles[mover] |= grid::Squares::only(hole);
            }
            (Board::Samourai(_, position), Event::Samourai(samourai::Event::Go { from, to, .. })) => {
                position.samurai[mover] =
                    position.samurai[mover].iter().map(|at| if at == from { to } else { at }).collect();
            }
            _ => {}
        }
    }
    material(&board)
}

fn material(board: &Board) -> String {
    match board {
        Board::Sowing(_, position) => {
            let sowing::Position { rows, stores, claimed, closed, round, .. } = position;
            format!("{rows:?} {stores:?} {claimed:?} {closed:?} {round}")
        }
        Board::Kulami(_, position) => format!("{:?}", position.marbles),
        Board::Samourai(_, position) => format!("{:?}", position.samurai),
    }
}

/// What no move creates or destroys, `plies` moves into the game.
fn stock(board: &Board, plies: usize) -> usize {
    match board {
        Board::Sowing(_, position) => position.total().into(),
        Board::Kulami(_, position) => position.occupied().len() as usize - plies,
        Board::Samourai(_, position) => position.occupied().len() as usize,
    }
}

fn play_and_check<F: Family>(family: F, dice: &mut Dice) {
    const PLIES: usize = 120;
    let game = Engine { family, hooks: NoHooks };
    let Ok(first) = game.open(game.family.start());
    let mut past = vec![first];
    for plies in 0..PLIES {
        let position = past[plies];
        let board = game.family.board(&position);
        assert_eq!(stock(&board, plies), stock(&game.family.board(&first), 0), "{board}");

        let (family, read) = game.family.read(&board.to_string()).unwrap();
        assert_eq!(family.write(&read), board.to_string());
        assert!(position.ending().is_some() || game.open(read) == Ok(position), "{board}");

        let Ok(moves) = game.moves(&position);
        assert!(moves.is_sorted() && moves.is_empty() == position.ending().is_some(), "{board}");
        for written in candidates(&board) {
            assert_eq!(board.read_moves(&written.to_string()), Ok(vec![Written::Exact(written)]));
            let mv = F::Move::try_from(written).ok().unwrap();
            assert_eq!(game.refusal(&position, mv) == Ok(None), moves.contains(&mv), "{mv} in {board}");
        }

        let Some(&mv) = moves.choose(dice) else { break };
        let mut events = Vec::new();
        let Ok(after) = game.play(&position, mv, &past, &mut |event| events.push(event));
        assert_eq!(rebuild(board, &events), material(&game.family.board(&after)), "{events:?}");
        assert_eq!(
            after.ending().map(Event::Ended),
            events.last().copied().filter(|e| matches!(e, Event::Ended(_)))
        );
        past.push(after);
    }
}

proptest! {
    #![proptest_config(config(400))]

    /// Nothing is created or lost, positions and moves round-trip, a move is listed exactly when it is not
    /// refused, and the events of a move rebuild the next position.
    #[test]
    fn random_games_keep_the_invariants(board in start(Scale::Full), seed: u64) {
        let dice = &mut Seed(seed).dice();
        match board {
            Board::Sowing(family, _) => play_and_check(family, dice),
            Board::Kulami(family, _) => play_and_check(family, dice),
            Board::Samourai(family, _) => play_and_check(family, dice),
        }
    }

    #[test]
    fn every_value_reads_back(board in start(Scale::Full)) {
        let rules = board.rules();
        let mut copy = Rules::default_of(rules.kind());
        for (key, value) in rules.values() {
            copy.set(key, &value).unwrap();
        }
        prop_assert_eq!(copy, rules);
    }
}

/// Holds [`sowing::Rules::positions_can_repeat`] and [`sowing::Sowing::stores_only_grow`], which search relies on. The
/// games are played without their past, so that no repetition ends them.
#[test]
fn positions_repeat_and_stores_shrink_only_where_the_rules_say_so() {
    const PLIES: usize = 300;
    let (mut with_a_repetition, mut promised_none) = (0, 0);
    for_each_start(Kind::Sowing, Scale::Tiny, 2000, |board, dice| {
        let Board::Sowing(family, start) = board else { unreachable!() };
        let (rules, game) = (family.rules().clone(), Engine { family, hooks: NoHooks });
        let (Ok(mut position), mut seen) = (game.open(start), HashSet::new());
        promised_none += usize::from(!rules.positions_can_repeat());
        for _ in 0..PLIES {
            if !seen.insert(position) {
                assert!(rules.positions_can_repeat(), "{position:?} came back under {rules:?}");
                with_a_repetition += 1;
                break;
            }
            let Some(&pit) = game.moves(&position).unwrap().choose(dice) else { break };
            let Ok(after) = game.play(&position, pit, &[], &mut |_| {});
            let shrinks = Side::BOTH.into_iter().any(|side| after.stores[side] < position.stores[side]);
            assert!(
                !(shrinks && game.family.stores_only_grow(&position)),
                "{pit} in {position:?} under {rules:?}"
            );
            position = after;
        }
    });
    assert!(with_a_repetition > 30 && promised_none > 200, "{with_a_repetition} and {promised_none}");
}

#[test]
fn move_numbers_are_skipped_in_every_family() {
    let lists = [
        (Kind::Sowing, "1. D f 2.D 2... b 3… a", "D f D b a"),
        (Kind::Kulami, "1. F6 H6 2. A6", "F6 H6 A6"),
        (Kind::Samourai, "1. C11-C7 1... E1-H4", "C11-C7 E1-H4"),
    ];
    for (kind, numbered, bare) in lists {
        let board = Rules::default_of(kind).start(&Seed::default).unwrap();
        assert_eq!(board.read_moves(numbered).unwrap(), board.read_moves(bare).unwrap());
        assert!(["1.", "1.5", "1. 2."].iter().all(|number| board.read_moves(number).is_err()));
    }
}

#[test]
fn playstrategy_positions_and_moves_are_read() {
    let board = Rules::default_of(Kind::Sowing).start(&Seed::default).unwrap();
    for (theirs, ours) in [
        ("4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S"),
        ("12S,3,2S,1S/2,7S,3 20 6 N 31", "0,0,7,0,0,0/1,2,0,0,0,12 20-6 N"),
        ("6/1S,1S,4 26 22 S 60", "0,0,0,0,0,0/0,0,0,0,0,0 26-22 S"),
    ] {
        assert_eq!(board.read(theirs).unwrap().to_string(), ours);
    }
    assert!(board.read("4S,4S/4S,4S 0 0 S 1").is_err() && board.read_moves("c1g2").is_err());
    let pits = |text| {
        let moves = Written::loosen(board.read_moves(text).unwrap());
        moves.into_iter().map(|written| written.by(Side::First).to_string()).collect::<String>()
    };
    assert_eq!([pits("1. c1f2 f2a2"), pits("a2d1")], ["Ca", "f"]);
}
