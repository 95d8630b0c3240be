//! What holds of a game's history, under random rules.

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::{Label, Match, Setting, Turn};
use crate::games::arbitrary::{Scale, config, start};
use crate::games::{Board, Seed};

pub fn plain(opening: Board) -> Match {
    Match::new(Setting { label: Label::default(), hooks: None, opening }).unwrap()
}

/// Plays at most `length` random moves.
pub fn wander(game: &mut Match, length: usize, seed: u64) -> Vec<Turn> {
    let mut dice = Seed(seed).dice();
    let turn = || game.moves().unwrap().choose(&mut dice).map(|&mv| game.try_play(mv).unwrap().unwrap());
    std::iter::from_fn(turn).take(length).collect()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn undo_restores_each_state_and_the_same_moves_lead_to_the_same_end(board in start(Scale::Full), seed: u64) {
        let mut game = plain(board);
        let mut states = vec![game.state().unwrap()];
        for ply in 0..60 {
            if !wander(&mut game, 1, seed ^ ply).is_empty() {
                states.push(game.state().unwrap());
            }
        }
        let (moves, end) = (game.history().to_vec(), game.state().unwrap());
        while let Some(state) = states.pop() {
            prop_assert_eq!(game.state().unwrap(), state);
            prop_assert_eq!(game.undo().is_some(), !states.is_empty());
        }
        for mv in moves {
            game.try_play(mv).unwrap().unwrap();
        }
        prop_assert_eq!(game.state().unwrap(), end);
    }
}
