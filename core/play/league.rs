//! A round robin: each player meets each other in a duel.

use std::sync::Arc;

use super::{Match, Player};
use crate::games::Seed;
use crate::search::{Level, Limits, Meeting, PlayerName, Progress, Share, Stop, Terms, ratings};
use crate::text::{Problem, Result, msg};

const MOST_PLAYERS: usize = 32;

/// The games of a pair, unless the user says otherwise. The expert takes seconds over each.
const USUAL_GAMES: u64 = 100;
const GAMES_WITH_EXPERT: u64 = 10;

/// Without some random moves first, two players who leave nothing to chance would play the same game again and again.
const USUAL_OPENING: usize = 2;

#[derive(Clone, Default)]
pub struct League<'a> {
    pub players: Vec<Player<'a>>,
    /// For each pair.
    pub games: Option<u64>,
    /// The random moves that open each game.
    pub opening: Option<usize>,
}

/// What a league has shown. Players are given by their index in the league.
#[derive(Clone, Debug)]
pub struct Standings {
    pub players: Vec<PlayerName>,
    pub opening: usize,
    pub meetings: Vec<Meeting>,
    pub ratings: Vec<Option<Share>>,
    /// Those who failed to give a legal move, and why. They played no more, and their finished games count.
    pub faults: Vec<(usize, Problem)>,
    pub stop: Option<Stop>,
}

impl Match {
    pub fn league(&self, league: &League, seed: Seed, limits: &Limits) -> Result<Standings> {
        let (players, count) = (&league.players, league.players.len());
        if !(2..=MOST_PLAYERS).contains(&count) {
            return Err(msg!("league-size", count, most = MOST_PLAYERS).into());
        }
        let games_of = |pair: &[usize; 2]| {
            let is_slow = pair.iter().any(|&index| matches!(players[index], Player::Level(Level::Expert)));
            league.games.unwrap_or(if is_slow { GAMES_WITH_EXPERT } else { USUAL_GAMES })
        };
        // Neighbours in the list meet first, so that a league that is stopped early can rate everybody.
        let pairs: Vec<[usize; 2]> =
            (1..count).flat_map(|gap| (0..count - gap).map(move |first| [first, first + gap])).collect();
        let (opening, total) = (league.opening.unwrap_or(USUAL_OPENING), pairs.iter().map(games_of).sum());
        let (mut meetings, mut faults, mut stop, mut before) = (Vec::new(), Vec::new(), None, 0);
        for (pair, number) in pairs.into_iter().zip(0..) {
            let terms = Terms { games: games_of(&pair), opening };
            if stop.is_none() && !faults.iter().any(|(player, _)| pair.contains(player)) {
                let limits = counting_from(before, total, limits);
                let duel =
                    self.duel(pair.map(|index| &players[index]), terms, seed.branch(number), &limits)?;
                meetings.push(Meeting { players: pair, results: duel.results });
                faults.extend(duel.fault.map(|(seat, problem)| (pair[seat], problem)));
                stop = duel.stop;
            }
            before += terms.games;
        }
        meetings.retain(|meeting| meeting.results.games() > 0);
        let (players, ratings) = (players.iter().map(Player::name).collect(), ratings(count, &meetings));
        Ok(Standings { players, opening, meetings, ratings, faults, stop })
    }
}

/// Limits that report a duel's games as a part of the whole league's.
fn counting_from(before: u64, total: u64, limits: &Limits) -> Limits {
    let whole = limits.clone();
    let report = move |progress| {
        if let Progress::Games { done, .. } = progress {
            whole.report(Progress::Games { done: before + done, total });
        }
    };
    Limits { on_progress: Some(Arc::new(report)), ..limits.clone() }
}
