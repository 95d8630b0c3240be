//! Lesson goals and mined puzzles.

use std::collections::HashSet;

use super::{AWALE, KALAH, board, sowing, with_game};
use crate::games::{Kind, NoHooks, Seed};
use crate::search::*;

/// The right moves, then each move's figure.
fn judged(keys: &str, position: &str, goal: Goal) -> (String, Vec<Figure>) {
    let (game, past) = sowing(&[keys], Some(position));
    let found = judge_moves(&game, &past, goal, &Limits::default()).unwrap();
    let right =
        found.moves.iter().filter(|answer| answer.meets).map(|answer| answer.mv.to_string()).collect();
    (right, found.moves.iter().map(|answer| answer.figure).collect())
}

#[test]
fn goals_give_the_right_moves_and_their_figures() {
    use Figure::*;
    let harvest = "1,0,0,0,0,3/1,2,1,0,4,0 17-19 S";
    assert_eq!(judged(AWALE, harvest, Goal::MostCaptured), ("F".into(), vec![Captured(0), Captured(7)]));
    assert_eq!(
        judged(AWALE, "1,0,0,0,0,3/1,2,1,0,4,0 18-18 S", Goal::WinIn(1)).1,
        [WinsIn(None), WinsIn(Some(1))]
    );
    assert_eq!(judged(AWALE, "1,0,0,0,0,5/0,0,0,0,0,1 20-21 S", Goal::Safest).1, [Conceded(0), Conceded(0)]);
    assert_eq!(judged(AWALE, "1,0,0,5,0,0/0,0,0,0,0,1 20-21 S", Goal::Safest).1, [Conceded(0), Conceded(2)]);
    assert_eq!(judged(KALAH, "4,0,0,3,1,1/4,4,4,4,4,4 7-7 S", Goal::ExtraTurn).0, "DF");
    assert_eq!(judged(KALAH, "0,0,1,3,1,0/1,0,0,1,0,2 8-7 N", Goal::Best).0, "a");
}

#[test]
fn the_safest_move_allows_for_a_whole_turn() {
    let (game, past) = sowing(&[KALAH], Some("2,0,0,0,0,0/1,0,0,0,2,1 0-0 S"));
    let answer = judge_moves(&game, &past, Goal::Safest, &Limits::default()).unwrap().moves.remove(0);
    let reply: String = answer.reply.iter().map(ToString::to_string).collect();
    assert_eq!((answer.figure, reply.as_str()), (Figure::Conceded(3), "fefa"));
}

#[test]
fn puzzles_are_distinct_graded_and_have_one_answer() {
    let limits = &Limits::default();
    let starts = [(Kind::Sowing, KALAH), (Kind::Sowing, AWALE), (Kind::Kulami, ""), (Kind::Samourai, "")];
    for (kind, keys) in starts {
        let start = board(kind, keys);
        let found =
            with_game!(start, NoHooks, |game, past| puzzles(game, &past, &themes(game), 6, Seed(1), limits));
        let found = found.unwrap().puzzles;
        assert_eq!(found.iter().map(|puzzle| puzzle.board.to_string()).collect::<HashSet<_>>().len(), 6);
        assert!(found.is_sorted_by_key(|puzzle| puzzle.difficulty));
        for Puzzle { board, question, .. } in found {
            let Question::Move(goal) = question else { continue };
            let judged =
                with_game!(board.clone(), NoHooks, |game, past| judge_moves(game, &past, goal, limits));
            assert_eq!(
                judged.unwrap().moves.iter().filter(|answer| answer.meets).count(),
                1,
                "{goal:?} in {board}"
            );
        }
    }
}

#[test]
fn a_theme_needs_its_rule() {
    let (kalah, _) = sowing(&[KALAH], None);
    assert_eq!(themes(&kalah), [Theme::Landing, Theme::Harvest, Theme::Safest, Theme::ExtraTurn, Theme::Win]);
}
