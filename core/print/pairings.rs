//! A round robin: everybody meets everybody once, and moves first as often as second, give or take one.

/// The players of one game, by their index; the first one moves first.
pub type Pairing = [usize; 2];

/// The games in rounds of `boards` games at most, in which nobody plays twice.
pub fn rounds(players: usize, boards: usize) -> Vec<Vec<Pairing>> {
    let (mut waiting, mut rounds) = (games(players), Vec::new());
    while !waiting.is_empty() {
        let mut round: Vec<Pairing> = Vec::new();
        waiting.retain(|game| {
            let is_seated = round.len() < boards && round.iter().flatten().all(|busy| !game.contains(busy));
            round.extend(is_seated.then_some(*game));
            !is_seated
        });
        rounds.push(round);
    }
    rounds
}

/// Berger's order. An odd number of players sit in a circle. Each in turn is the pivot, and those at the same
/// distance on either side of the pivot meet. The pivot rests, or meets the one player left out of the circle.
fn games(players: usize) -> Vec<Pairing> {
    let circle = players - (1 - players % 2);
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
