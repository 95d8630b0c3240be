//! A round robin: everybody meets everybody once, and moves first as often as second, give or take one.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::field::{Field, Pairing};
use super::matching::Matching;

/// The games in rounds of `boards` games at most, in which nobody plays twice.
pub fn rounds(players: usize, boards: usize) -> Vec<Vec<Pairing>> {
    let (mut waiting, mut rounds) = (games(players), Vec::new());
    while !waiting.is_empty() {
        let round = first_fit(&waiting, boards);
        waiting.retain(|game| !round.contains(game));
        rounds.push(round);
    }
    rounds
}

/// The first of the `waiting` games that can be played at once.
fn first_fit(waiting: &[Pairing], boards: usize) -> Vec<Pairing> {
    let mut round: Vec<Pairing> = Vec::new();
    for game in waiting {
        if round.len() < boards && round.iter().flatten().all(|busy| !game.contains(busy)) {
            round.push(*game);
        }
    }
    round
}

/// The games that those present have yet to play.
pub(super) fn waiting(field: &Field) -> Vec<Pairing> {
    games(field.len()).into_iter().filter(|&[one, other]| field.may_meet(one, other)).collect()
}

/// The games that the `idle` players can start now, the most pressing first. They are those of [`rounds`] until somebody
/// comes late or leaves. From then on, those with the most games left are seated first.
pub(super) fn next_games(field: &Field, idle: &[bool]) -> Vec<Pairing> {
    let waiting = waiting(field);
    let is_open = |game: &Pairing| game.iter().all(|&player| idle[player]);
    if field.is_as_planned() {
        return first_fit(&waiting.into_iter().filter(is_open).collect::<Vec<_>>(), field.len());
    }
    let mut left = vec![0_usize; field.len()];
    waiting.iter().flatten().for_each(|&player| left[player] += 1);
    let mut order: Vec<usize> = (0..field.len()).collect();
    order.sort_by_key(|&player| Reverse(left[player]));
    let allowed = |one, other| is_open(&[one, other]) && field.may_meet(one, other);
    let mut matching = Matching::empty(field.len());
    matching.pair_greedily(&order, allowed, |_, other| Reverse(left[other]));
    matching.complete(&order, allowed);

    let mut plan: Vec<Pairing> = matching.pairs(&order).into_iter().map(|pair| field.seat(pair)).collect();
    let now = plan.len();
    plan.extend(waiting.into_iter().filter(|&[one, other]| matching.mate(one) != Some(other)));
    // The games of later rounds give way first.
    for fixed in [now, 0] {
        even_out(&mut plan, fixed, &field.leads());
    }
    plan.truncate(now);
    plan
}

/// Turns games round, but for the first `fixed`, so that all end up having moved first about as often as second. Turning a
/// chain of games round takes a first move from the player at one end, gives one to the other, and changes nobody between.
fn even_out(plan: &mut [Pairing], fixed: usize, leads: &[i32]) {
    let mut leads = leads.to_vec();
    for &[first, second] in &*plan {
        leads[first] += 1;
        leads[second] -= 1;
    }
    while let Some(chain) = (0..leads.len()).find_map(|from| chain_from(from, &plan[fixed..], &leads)) {
        for index in chain {
            let game = &mut plan[fixed + index];
            leads[game[0]] -= 2;
            leads[game[1]] += 2;
            game.reverse();
        }
    }
}

/// By breadth-first search: the games that lead, each from its first player to its second, to somebody who moves first
/// far less often than `from`.
fn chain_from(from: usize, games: &[Pairing], leads: &[i32]) -> Option<Vec<usize>> {
    let is_short = |player: usize| leads[from] - leads[player] > 2;
    (0..leads.len()).find(|&player| is_short(player))?;
    let (mut reached_by, mut queue) = (vec![None; leads.len()], VecDeque::from([from]));
    while let Some(player) = queue.pop_front() {
        if is_short(player) {
            return Some(
                std::iter::successors(reached_by[player], |&index: &usize| reached_by[games[index][0]])
                    .collect(),
            );
        }
        for (index, &[first, second]) in games.iter().enumerate() {
            if first == player && second != from && reached_by[second].is_none() {
                reached_by[second] = Some(index);
                queue.push_back(second);
            }
        }
    }
    None
}

/// Berger's order. An odd number of players sit in a circle. Each in turn is the pivot, and those at the same
/// distance on either side of the pivot meet. The pivot rests, or meets the one player left out of the circle.
fn games(players: usize) -> Vec<Pairing> {
    let circle = players.saturating_sub(1 - players % 2);
    let ordered =
        |[one, other]: Pairing, parity: usize| if parity % 2 == 1 { [one, other] } else { [other, one] };
    let round = |pivot: usize| {
        let outsider = (circle < players).then(|| ordered([circle, pivot], pivot));
        let across = move |gap| ordered([(pivot + gap) % circle, (pivot + circle - gap) % circle], gap);
        outsider.into_iter().chain((1..=circle / 2).map(across))
    };
    (0..circle).flat_map(round).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_tournament_is_complete_fair_and_short() {
        for (players, boards) in (2..=40).flat_map(|players| (1..=21).map(move |boards| (players, boards))) {
            let rounds = rounds(players, boards);
            let (games, wanted) = (rounds.concat(), players * (players - 1) / 2);
            let pairs: BTreeSet<_> =
                games.iter().map(|&[one, other]| (one.min(other), one.max(other))).collect();
            assert_eq!((games.len(), pairs.len()), (wanted, wanted));
            for round in &rounds {
                let seated: BTreeSet<_> = round.iter().flatten().collect();
                assert!(round.len() <= boards && seated.len() == 2 * round.len());
            }
            for player in 0..players {
                let [first, second] =
                    [0, 1].map(|seat| games.iter().filter(|game| game[seat] == player).count());
                assert!(
                    first.abs_diff(second) <= 1 && first + second == players - 1,
                    "{player} of {players}"
                );
            }
            assert_eq!(
                rounds.len(),
                wanted.div_ceil(boards.min(players / 2)),
                "{players} on {boards} boards"
            );
        }
    }
}
