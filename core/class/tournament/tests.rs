//! Whole tournaments, with random results, and with children who come and go.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::class::Title;
use crate::games::arbitrary::config;
use crate::games::{Dice, Seed};
use crate::text::{Lang, Text};

const STAMP: Stamp = Stamp(1);

fn constraints(ages: &[Option<u8>], boards: usize, sittings: usize, age_groups: usize) -> Constraints {
    let game = Subject { name: "awale".into(), title: Title::of(&Text::plain("Awalé")) };
    Constraints {
        game,
        children: (0..).map(Id).zip(ages.iter().copied()).collect(),
        boards,
        sittings,
        age_groups,
    }
}

fn started(players: usize, format: Format, sittings: usize) -> Tournament {
    let proposals = constraints(&vec![None; players], players, sittings, 1).proposals().unwrap();
    let mut tournament =
        proposals.into_iter().map(|it| it.tournament).find(|it| it.format == format).unwrap();
    tournament.draw_round(STAMP).unwrap();
    tournament
}

fn decide(tournament: &mut Tournament, mut verdict: impl FnMut([Id; 2]) -> Verdict) {
    for game in tournament.rounds.last().unwrap().games.clone() {
        tournament.record(game.players, Some(verdict(game.players)), STAMP).unwrap();
    }
}

fn play_out(tournament: &mut Tournament, mut verdict: impl FnMut([Id; 2]) -> Verdict) {
    decide(tournament, &mut verdict);
    while !tournament.is_over() {
        tournament.draw_round(STAMP).unwrap();
        decide(tournament, &mut verdict);
    }
}

fn any_verdict(dice: &mut Dice) -> Verdict {
    *[Verdict::First, Verdict::Second, Verdict::First, Verdict::Second, Verdict::Draw].choose(dice).unwrap()
}

fn lower_id_wins([first, second]: [Id; 2]) -> Verdict {
    if first < second { Verdict::First } else { Verdict::Second }
}

/// For each child: their games, and how many more of them they began than not.
fn tallies(tournament: &Tournament) -> BTreeMap<Id, (usize, i32)> {
    let mut tallies: BTreeMap<Id, (usize, i32)> =
        tournament.entrants.iter().map(|it| (it.child, (0, 0))).collect();
    for game in tournament.rounds.iter().flat_map(|round| &round.games) {
        for (child, lead) in game.players.iter().zip([1, -1]) {
            let tally = tallies.get_mut(child).unwrap();
            *tally = (tally.0 + 1, tally.1 + lead);
        }
    }
    tallies
}

/// What holds whatever happens: no pair twice, nobody at two boards, no board with two games, and age groups apart.
fn assert_sound(tournament: &Tournament) {
    assert!(tournament.is_sound());
    let group = |child| tournament.entrants.iter().find(|entrant| entrant.child == child).unwrap().group;
    let mut pairs = BTreeSet::new();
    for round in &tournament.rounds {
        let (mut seated, mut slots) = (BTreeSet::from_iter(round.byes.iter().copied()), BTreeSet::new());
        assert_eq!(seated.len(), round.byes.len());
        for &Game { players: [one, other], slot, .. } in &round.games {
            assert!(pairs.insert((one.min(other), one.max(other))), "{one} meets {other} again");
            assert!(seated.insert(one) && seated.insert(other) && slots.insert(slot));
            assert!(
                group(one) == group(other)
                    && (slot < tournament.boards || tournament.format == Format::Swiss)
            );
        }
    }
}

fn any_constraints() -> impl Strategy<Value = Constraints> {
    let ages = prop::collection::vec(prop::option::weighted(0.9, 6..=12_u8), 2..=26);
    (ages, 1..=13_usize, 0..=14_usize, 1..=3_usize)
        .prop_map(|(ages, boards, sittings, groups)| constraints(&ages, boards, sittings, groups))
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn pairings_are_fair_never_repeat_and_take_the_time_foreseen(constraints in any_constraints(), seed: u64) {
        let (dice, proposals) = (&mut Seed(seed).dice(), constraints.proposals().unwrap());
        let fits = |proposal: &Proposal| proposal.sittings <= constraints.sittings;
        prop_assert_eq!(fits(&proposals[0]), proposals.iter().any(fits));
        for proposal in proposals {
            let (is_fitting, mut tournament) = (fits(&proposal), proposal.tournament);
            tournament.draw_round(STAMP).unwrap();
            play_out(&mut tournament, |_| any_verdict(dice));
            assert_sound(&tournament);
            let sittings: usize = tournament.rounds.iter().map(|round| round.games.len().div_ceil(tournament.boards)).sum();
            let foreseen = if is_fitting { sittings == proposal.sittings } else { sittings >= proposal.sittings };
            prop_assert!(foreseen);

            let [fewest, most] = proposal.games_each;
            for entrant in tournament.entrants.iter().filter(|entrant| !entrant.is_finalist) {
                let (games, lead) = tallies(&tournament)[&entrant.child];
                let byes = tournament.rounds.iter().filter(|round| round.byes.contains(&entrant.child)).count();
                prop_assert!((fewest..=most).contains(&games), "{games} games");
                if tournament.format == Format::Swiss {
                    prop_assert!(lead.abs() <= 2 && byes <= 1 && games + byes == tournament.rounds.len());
                } else {
                    let mates = tournament.entrants.iter().filter(|it| (it.group, it.pool) == (entrant.group, entrant.pool));
                    prop_assert!(lead.abs() <= 1 && byes == 0 && games + 1 == mates.count());
                }
            }
        }
    }

    #[test]
    fn pairings_stay_fair_while_children_come_and_go(constraints in any_constraints(), seed: u64) {
        let dice = &mut Seed(seed).dice();
        for Proposal { mut tournament, .. } in constraints.proposals().unwrap() {
            tournament.draw_round(STAMP).unwrap();
            let mut changes = 0;
            loop {
                while changes < 4 && dice.random_bool(0.35) {
                    let known = tournament.entrants.choose(dice).unwrap().clone();
                    changes += 1;
                    match dice.random_range(0..3) {
                        0 => drop(tournament.arrive(Id(100 + changes), Some(8), STAMP)),
                        _ if known.is_present => tournament.leave(known.child, STAMP),
                        _ => drop(tournament.arrive(known.child, None, STAMP)),
                    }
                    assert_sound(&tournament);
                }
                let is_present = |child: &Id| tournament.entrants.iter().any(|it| it.child == *child && it.is_present);
                prop_assert!(tournament.rounds.last().unwrap().games.iter().flat_map(|game| &game.players).all(is_present));
                decide(&mut tournament, |_| any_verdict(dice));
                if tournament.is_over() {
                    break;
                }
                tournament.draw_round(STAMP).unwrap();
                prop_assert!(!tournament.rounds.last().unwrap().games.is_empty());
            }
            assert_sound(&tournament);
            if tournament.format != Format::Swiss {
                prop_assert!(tournament.open_fields().iter().all(|field| !field.has_games_left()));
            }
            for entrant in tournament.entrants.iter().filter(|entrant| entrant.is_present && !entrant.is_finalist) {
                let (_, lead) = tallies(&tournament)[&entrant.child];
                prop_assert!(lead.abs() <= 3, "{} begins {lead} more games", entrant.child);
            }
        }
    }
}

#[test]
fn the_format_follows_from_the_time_there_is() {
    let advised = |players, boards, sittings| {
        let proposal = constraints(&vec![None; players], boards, sittings, 1).proposals().unwrap().remove(0);
        (proposal.tournament.format, proposal.sittings)
    };
    assert_eq!(advised(12, 6, 11), (Format::RoundRobin, 11));
    assert_eq!(advised(12, 6, 7), (Format::Pools, 6));
    assert_eq!(advised(13, 6, 2), (Format::Swiss, 2));
    assert_eq!(advised(300, 150, 8), (Format::Swiss, 8));
    assert_eq!(advised(2, 1, 0), (Format::RoundRobin, 1));
    assert!(
        constraints(&[None], 1, 5, 1).proposals().is_err()
            && constraints(&[None; 4], 0, 5, 1).proposals().is_err()
    );
}

#[test]
fn age_groups_part_between_years_and_take_in_those_of_no_age() {
    let ages = [Some(6), Some(7), Some(7), Some(7), Some(9), Some(10), Some(12), None];
    let constraints = constraints(&ages, 4, 9, 2);
    assert_eq!(constraints.possible_age_groups(), [1, 2]);
    let mut tournament = constraints.proposals().unwrap().remove(0).tournament;
    assert_eq!(
        tournament.groups.iter().map(|group| group.ages).collect::<Vec<_>>(),
        [Some([6, 7]), Some([9, 12])]
    );
    tournament.arrive(Id(50), Some(5), STAMP).unwrap();
    assert_eq!(
        tournament.entrants.iter().map(|it| it.group).collect::<Vec<_>>(),
        [0, 0, 0, 0, 1, 1, 1, 1, 0]
    );
}

#[test]
fn ties_are_broken_as_stated() {
    let table = |wins: &[(u64, u64)], players| {
        let mut tournament = started(players, Format::RoundRobin, 9);
        play_out(&mut tournament, |[Id(first), Id(second)]| {
            match (wins.contains(&(first, second)), wins.contains(&(second, first))) {
                (true, _) => Verdict::First,
                (_, true) => Verdict::Second,
                _ => Verdict::Draw,
            }
        });
        let (_, table) = tournament.standings(|_| true).remove(0);
        table
            .into_iter()
            .map(|line| (line.child.0, line.rank, line.points, line.tie_breaks))
            .collect::<Vec<_>>()
    };
    // 1 beat 0, and 3 beat 2.
    let direct = table(&[(1, 0), (0, 2), (0, 3), (1, 3), (2, 1), (3, 2)], 4);
    assert_eq!(direct, [(1, 1, 4, [2, 6]), (0, 2, 4, [0, 4]), (3, 3, 2, [2, 2]), (2, 4, 2, [0, 4])]);
    // 0 and 1 drew, and it is 1 who beat the leader.
    let beaten = table(&[(2, 0), (1, 2), (0, 3), (3, 1), (2, 3)], 4);
    assert_eq!(beaten, [(2, 1, 4, [0, 5]), (1, 2, 3, [1, 4]), (0, 3, 3, [1, 2]), (3, 4, 2, [0, 3])]);
    assert!(table(&[(0, 1), (1, 2), (2, 0)], 3).iter().all(|&(_, rank, points, _)| (rank, points) == (1, 2)));
}

#[test]
fn the_swiss_system_pairs_equals_and_finds_the_strongest() {
    let mut tournament = started(16, Format::Swiss, 4);
    // Half of the first round's winners move first. If all did, sharing out the first move would have to part equals.
    let stronger_wins = |players: [Id; 2]| lower_id_wins(players.map(|Id(id)| Id(id ^ (id >> 1 & 1))));
    for _ in 0..3 {
        decide(&mut tournament, stronger_wins);
        let points: BTreeMap<Id, usize> =
            tournament.standings(|_| true)[0].1.iter().map(|it| (it.child, it.points)).collect();
        tournament.draw_round(STAMP).unwrap();
        assert!(
            tournament
                .rounds
                .last()
                .unwrap()
                .games
                .iter()
                .all(|game| points[&game.players[0]] == points[&game.players[1]])
        );
    }
    decide(&mut tournament, stronger_wins);
    let best = tournament.standings(|_| true).remove(0).1.remove(0);
    assert!(tournament.is_over() && (best.child, best.points) == (Id(0), 8));
}

#[test]
fn a_latecomer_meets_whoever_rests_and_a_leaver_forfeits() {
    let mut tournament = started(5, Format::RoundRobin, 9);
    let resting = tournament.resting(0)[0];
    tournament.arrive(Id(9), None, STAMP).unwrap();
    assert!(
        tournament.rounds[0]
            .games
            .iter()
            .any(|game| game.players.contains(&resting) && game.players.contains(&Id(9)))
    );
    decide(&mut tournament, lower_id_wins);
    tournament.leave(Id(0), STAMP);
    play_out(&mut tournament, lower_id_wins);
    let table = tournament.standings(|_| true).remove(0).1;
    // Each of the six has five results; the leaver keeps the one win, and nobody else has lost anything by it.
    assert_eq!(table.iter().map(|line| line.points).sum::<usize>(), 2 * 15);
    assert_eq!(
        table.iter().find(|line| !line.is_present).map(|line| (line.child, line.points)),
        Some((Id(0), 2))
    );
}

#[test]
fn the_winners_of_pools_play_a_final_that_a_corrected_result_can_change() {
    let mut tournament = started(8, Format::Pools, 4);
    while !tournament.is_in_final() {
        decide(&mut tournament, lower_id_wins);
        tournament.draw_round(STAMP).unwrap();
    }
    let finalists = |tournament: &Tournament| BTreeSet::from(tournament.rounds[3].games[0].players);
    assert_eq!(finalists(&tournament), [Id(0), Id(1)].into());
    assert!(tournament.arrive(Id(9), None, STAMP).is_err() && tournament.draw_round(STAMP).is_err());

    let mut games = tournament.rounds.iter().flat_map(|round| &round.games);
    let players = games.find(|game| BTreeSet::from(game.players) == [Id(0), Id(2)].into()).unwrap().players;
    tournament.record(players, Some(lower_id_wins([players[1], players[0]])), STAMP).unwrap();
    tournament.take_back_round(STAMP);
    tournament.draw_round(STAMP).unwrap();
    assert_eq!(finalists(&tournament), [Id(1), Id(2)].into());
}

#[test]
fn the_number_of_rounds_is_counted_again_when_somebody_comes_or_goes() {
    for (players, format, sittings) in [(4, Format::RoundRobin, 9), (12, Format::Pools, 6)] {
        let mut tournament = started(players, format, sittings);
        for has_come in [true, false] {
            if has_come {
                tournament.arrive(Id(99), None, STAMP).unwrap();
            } else {
                tournament.leave(Id(0), STAMP);
            }
            let mut played = tournament.clone();
            play_out(&mut played, lower_id_wins);
            assert_eq!(tournament.status().words(Lang::En), format!("Round 1 of {}", played.rounds.len()));
        }
    }
}

#[test]
fn the_tie_break_columns_are_explained_under_their_own_names() {
    let scoring = started(4, Format::RoundRobin, 9).scoring()[1].words(Lang::En).to_lowercase();
    for heading in TieBreak::headings() {
        assert!(scoring.contains(&heading.words(Lang::En).to_lowercase()), "{scoring}");
    }
}
