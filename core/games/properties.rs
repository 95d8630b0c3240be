//! What holds in every game of every family, whatever its rules.

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::arbitrary::{Scale, candidates, config, start};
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
        Board::Sowing(_, position) => format!("{:?} {:?}", position.rows, position.stores),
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
