//! Who leads, and what parts those who are level.

use std::cmp::Reverse;

use super::field::Field;
use super::{Format, Verdict};
use crate::class::Id;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The points won against those who have the same total.
    DirectEncounter,
    /// The totals of the opponents that were beaten: Sonneborn-Berger, without its halves for draws.
    BeatenOpponents,
    /// The totals of all opponents.
    Buchholz,
}

impl TieBreak {
    /// In the order in which they apply.
    pub fn of(format: Format) -> [TieBreak; 2] {
        match format {
            Format::Swiss => [TieBreak::Buchholz, TieBreak::BeatenOpponents],
            Format::RoundRobin | Format::Pools => [TieBreak::DirectEncounter, TieBreak::BeatenOpponents],
        }
    }

    fn name(self) -> &'static str {
        match self {
            TieBreak::DirectEncounter => "direct",
            TieBreak::BeatenOpponents => "beaten",
            TieBreak::Buchholz => "all",
        }
    }

    /// Of the standings' two columns. [`Tournament::scoring`](super::Tournament::scoring) says what each counts.
    pub fn headings() -> [Message; 2] {
        [1, 2].map(|rank: u8| msg!("tournament-tie-heading", rank))
    }

    pub fn meaning(self) -> Message {
        msg!("tournament-tie-meaning", tie = self.name())
    }
}

/// A player's line in the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub child: Id,
    /// From 1. Those whom nothing parts share it.
    pub rank: usize,
    pub points: usize,
    /// The games that were played to a result.
    pub games: usize,
    pub tie_breaks: [usize; 2],
    pub is_present: bool,
}

impl Field<'_> {
    /// Whether somebody left without having played, and so counts for nothing.
    fn never_came(&self, player: usize) -> bool {
        !self.is_present(player) && self.players[player].games.is_empty()
    }

    /// The opponents that count, with the points won against each. In a round robin, a player who has left loses the
    /// games that they had yet to play, so that having met them is no advantage.
    fn results(&self, player: usize) -> impl Iterator<Item = (usize, usize)> {
        let played = self.players[player].games.iter().filter_map(|game| Some((game.opponent, game.points?)));
        let gets_forfeits = self.format != Format::Swiss && self.is_present(player);
        let forfeited = (0..if gets_forfeits { self.len() } else { 0 }).filter(move |&other| {
            !self.is_present(other) && !self.never_came(other) && !self.have_met(player, other)
        });
        played.chain(forfeited.map(|other| (other, Verdict::WIN)))
    }

    pub fn points(&self) -> Vec<usize> {
        let total = |player| {
            self.results(player).map(|(_, points)| points).sum::<usize>()
                + Verdict::WIN * self.players[player].byes
        };
        (0..self.len()).map(total).collect()
    }

    /// Those of equal rank stay in the order that was drawn by lot. Only the children who are `listed` take a rank.
    pub fn standings(&self, listed: impl Fn(Id) -> bool) -> Vec<Standing> {
        let points = self.points();
        let tie_break = |player: usize, tie_break: TieBreak| {
            let worth = |(opponent, won): (usize, usize)| match tie_break {
                TieBreak::DirectEncounter if points[opponent] == points[player] => won,
                TieBreak::BeatenOpponents if won == Verdict::WIN => points[opponent],
                TieBreak::Buchholz => points[opponent],
                _ => 0,
            };
            self.results(player).map(worth).sum()
        };
        let standing = |player: usize| Standing {
            child: self.players[player].entrant.child,
            rank: 0,
            points: points[player],
            games: self.players[player].games.iter().filter(|game| game.points.is_some()).count(),
            tie_breaks: TieBreak::of(self.format).map(|each| tie_break(player, each)),
            is_present: self.is_present(player),
        };
        let players = (0..self.len()).filter(|&player| !self.never_came(player));
        let mut table: Vec<Standing> =
            players.map(standing).filter(|standing| listed(standing.child)).collect();
        let merit = |standing: &Standing| (standing.points, standing.tie_breaks);
        table.sort_by_key(|standing| Reverse(merit(standing)));
        let mut ahead = 0;
        for level in table.chunk_by_mut(|one, other| merit(one) == merit(other)) {
            level.iter_mut().for_each(|standing| standing.rank = ahead + 1);
            ahead += level.len();
        }
        table
    }
}
