//! Pairing as many players as possible, when some may not meet: a greedy choice, completed by Edmonds's blossom
//! algorithm ("Paths, trees, and flowers", 1965).

use std::collections::VecDeque;

/// Each player's partner.
pub struct Matching(Vec<Option<usize>>);

impl Matching {
    pub fn empty(players: usize) -> Matching {
        Matching(vec![None; players])
    }

    /// Each free player in `order` takes the free partner that costs least; of equals, the earliest.
    pub fn pair_greedily<Cost: Ord>(
        &mut self,
        order: &[usize],
        allowed: impl Fn(usize, usize) -> bool,
        cost: impl Fn(usize, usize) -> Cost,
    ) {
        let mates = &mut self.0;
        for (rank, &player) in order.iter().enumerate() {
            let free = order[rank + 1..]
                .iter()
                .copied()
                .filter(|&other| mates[other].is_none() && allowed(player, other));
            if mates[player].is_none()
                && let Some(other) = free.min_by_key(|&other| cost(player, other))
            {
                (mates[player], mates[other]) = (Some(other), Some(player));
            }
        }
    }

    pub fn mate(&self, player: usize) -> Option<usize> {
        self.0[player]
    }

    /// Each pair once, in the order of its earlier player, who comes first in it.
    pub fn pairs(&self, order: &[usize]) -> Vec<[usize; 2]> {
        let mut is_listed = vec![false; self.0.len()];
        let pair = |&player: &usize| {
            is_listed[player] = true;
            self.mate(player).filter(|&mate| !is_listed[mate]).map(|mate| [player, mate])
        };
        order.iter().filter_map(pair).collect()
    }

    /// Pairs as many players of `order` as can be. Whoever has a partner keeps having one, though maybe another.
    pub fn complete(&mut self, order: &[usize], allowed: impl Fn(usize, usize) -> bool) {
        // Searching from the end changes the last pairs rather than the first.
        let reversed: Vec<usize> = order.iter().rev().copied().collect();
        for &root in order {
            if self.0[root].is_none() {
                Tree::rooted_at(root, self.0.len()).augment(&mut self.0, &reversed, &allowed);
            }
        }
    }
}

/// The alternating paths from one unpaired player.
struct Tree {
    root: usize,
    /// The player from which each was reached by a pair that is not in the matching.
    parent: Vec<Option<usize>>,
    /// An odd cycle, or blossom, acts as one player: its base.
    base: Vec<usize>,
    /// Whether a player is at an even distance from the root.
    is_outer: Vec<bool>,
    queue: VecDeque<usize>,
}

impl Tree {
    fn rooted_at(root: usize, players: usize) -> Tree {
        let is_outer = (0..players).map(|player| player == root).collect();
        Tree {
            root,
            parent: vec![None; players],
            base: (0..players).collect(),
            is_outer,
            queue: [root].into(),
        }
    }

    /// Looks for a path to another unpaired player, and swaps the pairs along it.
    fn augment(
        mut self,
        mates: &mut [Option<usize>],
        players: &[usize],
        allowed: impl Fn(usize, usize) -> bool,
    ) {
        while let Some(from) = self.queue.pop_front() {
            for &to in players {
                if self.base[from] == self.base[to] || mates[from] == Some(to) || !allowed(from, to) {
                    continue;
                }
                if to == self.root || mates[to].is_some_and(|mate| self.parent[mate].is_some()) {
                    self.contract([from, to], mates);
                } else if self.parent[to].is_none() {
                    self.parent[to] = Some(from);
                    let Some(mate) = mates[to] else { return self.swap_from(to, mates) };
                    self.reach(mate);
                }
            }
        }
    }

    fn reach(&mut self, player: usize) {
        if !std::mem::replace(&mut self.is_outer[player], true) {
            self.queue.push_back(player);
        }
    }

    fn swap_from(&self, end: usize, mates: &mut [Option<usize>]) {
        let mut next = Some(end);
        while let Some((player, parent)) = next.and_then(|player| Some((player, self.parent[player]?))) {
            next = mates[parent];
            (mates[player], mates[parent]) = (Some(parent), Some(player));
        }
    }

    /// Makes one blossom of the cycle that a pair of outer players closes.
    fn contract(&mut self, ends: [usize; 2], mates: &[Option<usize>]) {
        let [one, other] = ends.map(|end| {
            let up = |&base: &usize| Some(self.base[self.parent[mates[base]?]?]);
            std::iter::successors(Some(self.base[end]), up).collect::<Vec<usize>>()
        });
        let base = one.into_iter().find(|base| other.contains(base)).unwrap_or(self.root);
        let mut is_inside = vec![false; mates.len()];
        for [mut player, mut child] in [ends, [ends[1], ends[0]]] {
            while let Some(mate) = mates[player].filter(|_| self.base[player] != base) {
                (is_inside[self.base[player]], is_inside[self.base[mate]]) = (true, true);
                self.parent[player] = Some(child);
                (child, player) = (mate, self.parent[mate].unwrap_or(base));
            }
        }
        for player in 0..mates.len() {
            if is_inside[self.base[player]] {
                self.base[player] = base;
                self.reach(player);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::games::Seed;

    fn most_pairs(players: &[usize], allowed: &impl Fn(usize, usize) -> bool) -> usize {
        let Some((&first, rest)) = players.split_first() else { return 0 };
        let with = |&mate: &usize| {
            1 + most_pairs(&rest.iter().copied().filter(|&other| other != mate).collect::<Vec<_>>(), allowed)
        };
        rest.iter()
            .filter(|&&other| allowed(first, other))
            .map(with)
            .fold(most_pairs(rest, allowed), usize::max)
    }

    #[test]
    fn as_many_are_paired_as_by_trying_every_way() {
        for seed in 0..1500 {
            let dice = &mut Seed(seed).dice();
            let (players, density) = (dice.random_range(2..=11), dice.random_range(0.15..0.5));
            let edges: Vec<bool> = (0..players * players).map(|_| dice.random_bool(density)).collect();
            let allowed =
                |one: usize, other: usize| one != other && edges[one.min(other) * players + one.max(other)];
            let order: Vec<usize> = (0..players).collect();
            let mut matching = Matching::empty(players);
            matching.pair_greedily(&order, allowed, |_, _| 0);
            matching.complete(&order, allowed);
            let pairs = matching.pairs(&order);
            assert!(
                pairs.iter().all(|&[one, other]| allowed(one, other) && matching.mate(other) == Some(one))
            );
            assert_eq!(pairs.len(), most_pairs(&order, &allowed), "seed {seed}");
        }
    }
}
