//! The players who can meet one another (a pool, an age group or a final), and what has passed between them.

use std::collections::HashMap;

use super::{Entrant, Format, Round, Section, Verdict};
use crate::class::Id;

/// The players of one game, by their index; the first one moves first.
pub type Pairing = [usize; 2];

pub struct Field<'a> {
    pub section: Section,
    pub format: Format,
    pub players: Vec<Player<'a>>,
    has_met: Vec<bool>,
}

pub struct Player<'a> {
    pub entrant: &'a Entrant,
    /// In order.
    pub games: Vec<Encounter>,
    /// The rounds in which they had no opponent, and were given a win.
    pub byes: usize,
}

pub struct Encounter {
    pub opponent: usize,
    pub moved_first: bool,
    /// `None` while the game goes on.
    pub points: Option<usize>,
}

impl<'a> Field<'a> {
    pub fn new(section: Section, format: Format, members: Vec<&'a Entrant>, rounds: &[Round]) -> Field<'a> {
        let count = members.len();
        let indices: HashMap<Id, usize> = members.iter().map(|entrant| entrant.child).zip(0..).collect();
        let players =
            members.into_iter().map(|entrant| Player { entrant, games: Vec::new(), byes: 0 }).collect();
        let mut field = Field { section, format, players, has_met: vec![false; count * count] };
        for game in rounds.iter().flat_map(|round| &round.games) {
            let Some((&first, &second)) = indices.get(&game.players[0]).zip(indices.get(&game.players[1]))
            else {
                continue;
            };
            for (seat, [player, opponent]) in [[first, second], [second, first]].into_iter().enumerate() {
                let points = game.verdict.map(|verdict| Verdict::points(verdict)[seat]);
                field.players[player].games.push(Encounter { opponent, moved_first: seat == 0, points });
                field.has_met[player * count + opponent] = true;
            }
        }
        for &player in rounds.iter().flat_map(|round| &round.byes).filter_map(|child| indices.get(child)) {
            field.players[player].byes += 1;
        }
        field
    }

    pub fn len(&self) -> usize {
        self.players.len()
    }

    pub fn is_present(&self, player: usize) -> bool {
        self.players[player].entrant.is_present
    }

    pub fn have_met(&self, one: usize, other: usize) -> bool {
        self.has_met[one * self.len() + other]
    }

    pub fn may_meet(&self, one: usize, other: usize) -> bool {
        one != other && self.is_present(one) && self.is_present(other) && !self.have_met(one, other)
    }

    pub fn has_games_left(&self) -> bool {
        (0..self.len()).any(|one| (0..one).any(|other| self.may_meet(one, other)))
    }

    /// Whether everybody has been there all along.
    pub fn is_as_planned(&self) -> bool {
        self.players.iter().all(|player| player.entrant.is_present && !player.entrant.has_missed)
    }

    /// How many more times each player has moved first than second.
    pub fn leads(&self) -> Vec<i32> {
        self.players.iter().map(Player::lead).collect()
    }

    /// Puts first the player who has moved first less often, or else less recently.
    pub fn seat(&self, mut pair: [usize; 2]) -> Pairing {
        pair.sort_by_key(|&player| {
            let player = &self.players[player];
            (player.lead(), player.games.iter().rev().map(|game| game.moved_first).collect::<Vec<_>>())
        });
        pair
    }
}

impl Player<'_> {
    fn lead(&self) -> i32 {
        self.games.iter().map(|game| if game.moved_first { 1 } else { -1 }).sum()
    }
}
