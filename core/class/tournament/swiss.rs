//! The Swiss system: in each round, players meet somebody new who has about as many points.

use std::cmp::Reverse;

use super::field::{Field, Pairing};
use super::matching::Matching;

/// Nobody moves first this many more times than second, or the reverse, unless a player would otherwise sit out.
const WIDEST_LEAD: i32 = 2;

/// Up to this many rounds, new opponents can always be found for all: by Dirac's theorem, players can all be paired
/// as long as each has yet to meet half of them.
pub fn most_rounds(players: usize) -> usize {
    players / 2
}

/// The games of the `idle` players, those of the leaders first. Of an odd number, the one left out is the last in the
/// standings of those who have been left out least.
pub(super) fn next_games(field: &Field, idle: &[bool]) -> Vec<Pairing> {
    let (points, leads) = (field.points(), field.leads());
    let mut order: Vec<usize> =
        (0..field.len()).filter(|&player| idle[player] && field.is_present(player)).collect();
    order.sort_by_key(|&player| Reverse(points[player]));

    let pair = |resting: Option<usize>| {
        let order: Vec<usize> = order.iter().copied().filter(|&player| Some(player) != resting).collect();
        let is_new = |one, other| field.may_meet(one, other);
        let is_fair = |one: usize, other: usize| {
            is_new(one, other)
                && leads[one].min(leads[other]) < WIDEST_LEAD
                && leads[one].max(leads[other]) > -WIDEST_LEAD
        };
        let cost = |one: usize, other: usize| {
            (points[one].abs_diff(points[other]), (leads[one] + leads[other]).abs())
        };
        // As in the Dutch system: each score group is paired in turn, and whoever is left over floats down to the next.
        let (mut matching, mut bracket) = (Matching::empty(field.len()), Vec::new());
        for group in order.chunk_by(|&one, &other| points[one] == points[other]) {
            bracket.extend(group);
            matching.pair_greedily(&bracket, is_fair, cost);
            matching.complete(&bracket, is_fair);
            bracket.retain(|&player| matching.mate(player).is_none());
        }
        matching.complete(&order, is_fair);
        matching.complete(&order, is_new);
        matching.pairs(&order)
    };
    let mut pairs = pair(None);
    if order.len() % 2 == 1 {
        let mut candidates: Vec<usize> = order.iter().rev().copied().collect();
        // A latecomer has missed enough already.
        candidates
            .sort_by_key(|&player| (field.players[player].byes, Reverse(field.players[player].games.len())));
        let as_many = candidates
            .into_iter()
            .map(|resting| pair(Some(resting)))
            .find(|others| others.len() == pairs.len());
        pairs = as_many.unwrap_or(pairs);
    }
    pairs.into_iter().map(|pair| field.seat(pair)).collect()
}
