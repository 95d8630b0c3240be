//! From the children, the boards and the time there is, to a tournament that fits.

use std::collections::BTreeSet;

use super::{Entrant, Format, Group, Tournament, Verdict, swiss};
use crate::class::{Id, Stamp, Subject};
use crate::text::{Result, msg};

const MOST_AGE_GROUPS: usize = 3;

/// In an age group or a pool.
const FEWEST_PLAYERS: usize = 3;
const LARGEST_POOL: usize = 40;

/// The winners of more pools than this would need too long a final.
const MOST_FINALISTS: usize = 4;

/// What a tournament has to make do with.
#[derive(Debug)]
pub struct Constraints {
    pub game: Subject,
    /// With their ages, in an order that was drawn by lot.
    pub children: Vec<(Id, Option<u8>)>,
    pub boards: usize,
    /// How many games can follow one another on a board.
    pub sittings: usize,
    pub age_groups: usize,
}

pub struct Proposal {
    /// Before its first round.
    pub tournament: Tournament,
    /// How many games follow one another on the busiest board.
    pub sittings: usize,
    /// The fewest and the most games of one child, a final aside.
    pub games_each: [usize; 2],
}

impl Constraints {
    /// The numbers of age groups that these children can make, 1 included.
    pub fn possible_age_groups(&self) -> Vec<usize> {
        (1..=MOST_AGE_GROUPS).filter(|&count| count == 1 || self.age_bands(count).is_some()).collect()
    }

    /// The youngest and oldest of each of `count` groups, as equal in size as whole years allow.
    fn age_bands(&self, count: usize) -> Option<Vec<[u8; 2]>> {
        fn best(ages: &[u8], count: usize) -> Option<Vec<&[u8]>> {
            if count == 1 {
                return (ages.len() >= FEWEST_PLAYERS).then(|| vec![ages]);
            }
            let cuts = (FEWEST_PLAYERS..ages.len()).filter(|&cut| ages[cut - 1] != ages[cut]);
            let splits =
                cuts.filter_map(|cut| Some([vec![&ages[..cut]], best(&ages[cut..], count - 1)?].concat()));
            splits.min_by_key(|bands| bands.iter().map(|band| band.len().pow(2)).sum::<usize>())
        }
        let mut ages: Vec<u8> = self.children.iter().filter_map(|&(_, age)| age).collect();
        ages.sort_unstable();
        let bands = best(&ages, count).filter(|_| count <= MOST_AGE_GROUPS)?;
        Some(bands.into_iter().map(|band| [band[0], band[band.len() - 1]]).collect())
    }

    /// One proposal for each format that makes sense, the best first. It may be that none fits the time.
    pub fn proposals(&self) -> Result<Vec<Proposal>> {
        if self.children.iter().map(|(child, _)| child).collect::<BTreeSet<_>>().len()
            < self.children.len().max(2)
        {
            return Err(msg!("tournament-too-few").into());
        }
        if self.boards == 0 {
            return Err(msg!("print-no-board").into());
        }
        let whole = self.undivided();
        let largest = pool_sizes(&whole).into_iter().max().unwrap_or(0);
        let round_robin = (largest <= LARGEST_POOL).then(|| self.timed(whole.clone()));
        let mut proposals: Vec<Proposal> =
            round_robin.into_iter().chain(self.pools(&whole, largest)).collect();
        // A few children who have the time to all meet need nothing else.
        if largest > FEWEST_PLAYERS || proposals.iter().all(|proposal| proposal.sittings > self.sittings) {
            proposals.push(self.swiss(whole));
        }
        // Of those that fit, the one that lets children play most. A round robin is easier to follow, which is worth a game.
        proposals.sort_by_key(|proposal| {
            let worth = proposal.games_each[0] + usize::from(proposal.tournament.format != Format::Swiss);
            (proposal.sittings.saturating_sub(self.sittings), std::cmp::Reverse(worth))
        });
        Ok(proposals)
    }

    /// A round robin in each age group.
    fn undivided(&self) -> Tournament {
        let groups: Vec<Group> =
            match Some(self.age_groups).filter(|&count| count > 1).and_then(|count| self.age_bands(count)) {
                Some(bands) => bands.into_iter().map(|ages| Group { ages: Some(ages), pools: 1 }).collect(),
                None => vec![Group { ages: None, pools: 1 }],
            };
        // Children whose age is not known come last, to fill the smallest groups.
        let mut children = self.children.clone();
        children.sort_by_key(|(_, age)| groups.len() > 1 && age.is_none());
        let mut entrants = Vec::new();
        for (child, age) in children {
            let (group, pool) = place_for(age, &groups, &entrants);
            entrants.push(Entrant {
                child,
                group,
                pool,
                is_present: true,
                has_missed: false,
                is_finalist: false,
            });
        }
        Tournament {
            number: 0,
            game: self.game.clone(),
            format: Format::RoundRobin,
            boards: self.boards,
            planned_rounds: 0,
            has_final: false,
            groups,
            entrants,
            rounds: Vec::new(),
            is_closed: false,
            stamp: Stamp::default(),
        }
    }

    /// The largest pools that fit with a final; or else without one; or else the smallest there can be.
    fn pools(&self, whole: &Tournament, largest: usize) -> Option<Proposal> {
        let sizes = pool_sizes(whole);
        let divided = |size: usize, has_final: bool| {
            let mut tournament = Tournament { format: Format::Pools, has_final, ..whole.clone() };
            for (index, (group, players)) in tournament.groups.iter_mut().zip(&sizes).enumerate() {
                group.pools = players.div_ceil(size).min(players / FEWEST_PLAYERS).max(1);
                let members = tournament.entrants.iter_mut().filter(|entrant| entrant.group == index);
                members.zip((0..group.pools).cycle()).for_each(|(entrant, pool)| entrant.pool = pool);
            }
            let most = tournament.groups.iter().map(|group| group.pools).max()?;
            (most > 1 && (!has_final || most <= MOST_FINALISTS)).then_some(tournament)
        };
        let choices = [true, false].into_iter().flat_map(|has_final| {
            (FEWEST_PLAYERS..largest.min(LARGEST_POOL + 1))
                .rev()
                .filter_map(move |size| divided(size, has_final))
        });
        let fitting = choices
            .map(|tournament| self.timed(tournament))
            .find(|proposal| proposal.sittings <= self.sittings);
        fitting.or_else(|| Some(self.timed(divided(FEWEST_PLAYERS, false)?)))
    }

    /// Counts the rounds of a round robin or of pools by drawing them all, unless there are plainly too many.
    fn timed(&self, mut tournament: Tournament) -> Proposal {
        let sizes = pool_sizes(&tournament);
        let finals: Vec<usize> =
            tournament.groups.iter().map(|group| group.pools).filter(|_| tournament.has_final).collect();
        let mut sittings = fewest_rounds(&sizes, self.boards) + fewest_rounds(&finals, self.boards);
        if sittings <= self.sittings {
            sittings = tournament.rounds_if_played_out();
        }
        tournament.planned_rounds = sittings;
        let games_each = [sizes.iter().min(), sizes.iter().max()].map(|size| size.map_or(0, |size| size - 1));
        Proposal { tournament, sittings, games_each }
    }

    fn swiss(&self, whole: Tournament) -> Proposal {
        let sizes = pool_sizes(&whole);
        let per_round = sizes.iter().map(|size| size / 2).sum::<usize>().div_ceil(self.boards);
        let most = sizes.iter().map(|&size| swiss::most_rounds(size)).min().unwrap_or(1);
        let rounds = (self.sittings / per_round).clamp(1, most);
        let has_bye = sizes.iter().any(|size| size % 2 == 1);
        Proposal {
            tournament: Tournament { format: Format::Swiss, planned_rounds: rounds, ..whole },
            sittings: rounds * per_round,
            games_each: [rounds - usize::from(has_bye), rounds],
        }
    }
}

impl Tournament {
    /// How many rounds a round robin or pools will have in all if nobody else comes or goes. It draws them on a copy.
    pub(super) fn rounds_if_played_out(&self) -> usize {
        let mut copy = self.clone();
        loop {
            for game in copy.rounds.last_mut().into_iter().flat_map(|round| &mut round.games) {
                game.verdict.get_or_insert(Verdict::Draw);
            }
            if copy.is_closed || copy.draw_round(Stamp::default()).is_err() {
                return copy.rounds.len();
            }
        }
    }
}

pub(super) fn pool_sizes(tournament: &Tournament) -> Vec<usize> {
    let pools = tournament
        .groups
        .iter()
        .enumerate()
        .flat_map(|(index, group)| (0..group.pools).map(move |pool| (index, pool)));
    let size =
        |place| tournament.entrants.iter().filter(|entrant| (entrant.group, entrant.pool) == place).count();
    pools.map(size).collect()
}

/// No order of play gets round robins of these sizes done in fewer rounds.
fn fewest_rounds(sizes: &[usize], boards: usize) -> usize {
    let games = |size: &usize| size * size.saturating_sub(1) / 2;
    let alone = sizes.iter().map(|size| games(size).div_ceil((size / 2).max(1)));
    alone.fold(sizes.iter().map(games).sum::<usize>().div_ceil(boards), usize::max)
}

/// The group and the pool for one more child: the group nearest in age, and of equals the one with the fewest players.
pub(super) fn place_for(age: Option<u8>, groups: &[Group], entrants: &[Entrant]) -> (usize, usize) {
    let present =
        |group: usize| entrants.iter().filter(move |entrant| entrant.is_present && entrant.group == group);
    let gap = |group: usize| match age.zip(groups[group].ages) {
        Some((age, [youngest, oldest])) => youngest.saturating_sub(age).max(age.saturating_sub(oldest)),
        None => 0,
    };
    let group = (0..groups.len()).min_by_key(|&group| (gap(group), present(group).count())).unwrap_or(0);
    let pools = 0..groups.get(group).map_or(0, |group| group.pools);
    (
        group,
        pools.min_by_key(|&pool| present(group).filter(|entrant| entrant.pool == pool).count()).unwrap_or(0),
    )
}
