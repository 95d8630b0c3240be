//! Merging two copies of a tournament: the later draw, with the results of both.

use super::{Game, Round, Tournament};

impl Tournament {
    pub(in crate::class) fn merge(&mut self, mut other: Tournament) {
        if other.stamp > self.stamp {
            other.number = self.number;
            std::mem::swap(self, &mut other);
        }
        for entrant in other.entrants {
            let has_place = self.groups.get(entrant.group).is_some_and(|group| entrant.pool < group.pools);
            if has_place && self.entrants.iter().all(|known| known.child != entrant.child) {
                self.entrants.push(entrant);
            }
        }
        for (index, round) in other.rounds.into_iter().enumerate() {
            let is_new = index >= self.rounds.len();
            round.games.into_iter().for_each(|game| self.take_result(game, index));
            if let Some(ours) = self.rounds.get_mut(index).filter(|_| is_new) {
                ours.byes = round.byes.into_iter().filter(|&child| !ours.seats(child)).collect();
            }
        }
    }

    /// Keeps the later result of a game of the other copy's round `index`. If it was played and this draw lacks it, it
    /// joins the first round from there in which both its players are free.
    fn take_result(&mut self, game: Game, index: usize) {
        let mut games = self.rounds.iter_mut().flat_map(|round| &mut round.games);
        if let Some(ours) = games.find(|ours| game.players.iter().all(|it| ours.players.contains(it))) {
            if (game.stamp, game.verdict.is_some()) > (ours.stamp, ours.verdict.is_some()) {
                *ours = Game { slot: ours.slot, ..game };
            }
            return;
        }
        let is_entrant = |child| self.entrants.iter().any(|entrant| entrant.child == child);
        if game.verdict.is_none() || !game.players.into_iter().all(is_entrant) {
            return;
        }
        let is_free = |round: &Round| {
            game.players.iter().all(|child| !round.seats(*child) && !round.byes.contains(child))
        };
        let at = (index..self.rounds.len()).find(|&at| is_free(&self.rounds[at])).unwrap_or_else(|| {
            self.rounds.push(Round::default());
            self.rounds.len() - 1
        });
        let games = &mut self.rounds[at].games;
        games.push(Game { slot: games.last().map_or(0, |last| last.slot.saturating_add(1)), ..game });
    }
}
