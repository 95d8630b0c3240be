//! A tournament in words, for the screen and for paper alike.

use super::proposal::pool_sizes;
use super::{Format, Game, Group, Proposal, Round, Section, Standing, TieBreak, Tournament};
use crate::class::{Id, Roll};
use crate::text::{Arg, Message, msg};

impl Format {
    pub fn label(self) -> Message {
        match self {
            Format::RoundRobin => msg!("tournament-round-robin"),
            Format::Pools => msg!("tournament-pools"),
            Format::Swiss => msg!("tournament-swiss"),
        }
    }
}

impl Group {
    fn heading(&self) -> Option<Message> {
        self.ages
            .map(|[youngest, oldest]| msg!("tournament-ages", youngest, oldest, same = youngest == oldest))
    }
}

impl Roll {
    /// A name for a child who may have been removed since they played.
    pub fn player(&self, child: Id) -> Arg {
        self.name(child).map_or_else(|| msg!("tournament-removed").into(), Arg::from)
    }
}

impl Proposal {
    /// How it goes, and what each child gets to play.
    pub fn describe(&self) -> Vec<Message> {
        let (tournament, [fewest, most]) = (&self.tournament, self.games_each);
        let how = match tournament.format {
            Format::RoundRobin => msg!("tournament-round-robin-about", grouped = tournament.groups.len() > 1),
            Format::Pools => {
                msg!(
                    "tournament-pools-about",
                    pools = pool_sizes(tournament).len(),
                    has_final = tournament.has_final
                )
            }
            Format::Swiss => msg!("tournament-swiss-about"),
        };
        let rounds = tournament.planned_rounds;
        vec![how, msg!("tournament-games-each", rounds, fewest, most, same = fewest == most)]
    }

    /// The age groups and their sizes, if there are any.
    pub fn age_groups(&self, is_age_unknown: bool) -> Option<Message> {
        let Tournament { groups, entrants, .. } = &self.tournament;
        let sized = |(index, group): (usize, &Group)| {
            let count = entrants.iter().filter(|entrant| entrant.group == index).count();
            Some(msg!("tournament-group-size", ages = group.heading()?, count))
        };
        let groups: Vec<Message> = groups.iter().enumerate().map(sized).collect::<Option<_>>()?;
        Some(msg!("tournament-groups", groups = Arg::all(groups), is_age_unknown))
    }
}

impl Tournament {
    pub fn title(&self) -> Message {
        msg!("tournament-title", number = self.number, game = &self.game.title.text())
    }

    /// The round that it has reached, or that it is over.
    pub fn status(&self) -> Message {
        let round = if self.is_over() { None } else { self.round_headings().pop() };
        round.unwrap_or_else(|| msg!("tournament-over"))
    }

    /// How many rounds it should have. Once players have come or gone, those of a round robin are counted again.
    fn expected_rounds(&self) -> Option<usize> {
        /// Counting more would slow every screen down, and no class plays that many.
        const MOST_COUNTED: usize = 200;
        if self.format == Format::Swiss || self.entrants.iter().all(|entrant| !entrant.has_missed) {
            return Some(self.planned_rounds.max(self.rounds.len()));
        }
        (self.planned_rounds <= MOST_COUNTED).then(|| self.rounds_if_played_out())
    }

    /// One for each round drawn so far.
    pub fn round_headings(&self) -> Vec<Message> {
        let expected = self.expected_rounds();
        let pool_of =
            |child| self.entrants.iter().find(|entrant| entrant.child == child).map(|entrant| entrant.pool);
        let is_of_final = |game: &Game| pool_of(game.players[0]) != pool_of(game.players[1]);
        let heading = |(number, round): (usize, &Round)| match expected {
            _ if round.games.first().is_some_and(is_of_final) => msg!("tournament-final-round", number),
            Some(rounds) => msg!("tournament-round-of", number, rounds),
            None => msg!("print-round", number),
        };
        (1..).zip(&self.rounds).map(heading).collect()
    }

    /// The board of a game, from 1, and whether the game waits for another to end there.
    pub fn board_of(&self, game: &Game) -> (usize, bool) {
        (game.slot % self.boards + 1, game.slot >= self.boards)
    }

    /// Who has no game in the round at that index.
    pub fn sitting_out(&self, index: usize, roll: &Roll) -> Vec<Message> {
        /// More would push the games off the screen.
        const MOST_NAMED: usize = 12;
        let names = |children: &[Id]| Arg::all(children.iter().map(|&child| roll.player(child)));
        let (byes, resting) =
            (self.rounds.get(index).map_or(&[][..], |round| &round.byes), self.resting(index));
        let rests = match resting.len() {
            0 => None,
            1..=MOST_NAMED => Some(msg!("print-resting", names = names(&resting))),
            count => Some(msg!("tournament-many-resting", count)),
        };
        (!byes.is_empty())
            .then(|| msg!("tournament-byes", names = names(byes)))
            .into_iter()
            .chain(rests)
            .collect()
    }

    /// `None` where the tournament has no other section.
    pub fn section_heading(&self, Section { group, pool }: Section) -> Option<Arg> {
        let group = self.groups.get(group)?;
        let stage = match pool {
            None => Some(msg!("tournament-final")),
            Some(pool) => (group.pools > 1).then(|| msg!("tournament-pool", number = pool + 1)),
        };
        let parts: Vec<Message> = group.heading().into_iter().chain(stage).collect();
        (!parts.is_empty()).then(|| Arg::commas(parts))
    }

    /// How points are counted, and how ties are broken.
    pub fn scoring(&self) -> Vec<Message> {
        let [first, second] = TieBreak::of(self.format).map(TieBreak::meaning);
        let has_leaver = self.entrants.iter().any(|entrant| !entrant.is_present);
        let sentences = [
            Some(msg!("tournament-points")),
            Some(msg!("tournament-ties", first, second)),
            (has_leaver && self.format != Format::Swiss).then(|| msg!("tournament-forfeits")),
            self.has_final.then(|| msg!("tournament-qualifying")),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// The standings without the children who were removed.
    pub fn tables(&self, roll: &Roll) -> Vec<(Section, Vec<Standing>)> {
        let mut tables = self.standings(|child| roll.name(child).is_some());
        tables.retain(|(_, table)| !table.is_empty());
        tables
    }

    /// How each child who played did, in the last section that they reached. A diploma gives only a place on the podium:
    /// of the others, it says how many games they played.
    pub fn placings(&self, roll: &Roll, is_for_diploma: bool) -> Vec<(Id, Message)> {
        const PODIUM: usize = 3;
        let (mut placings, is_over) = (Vec::<(Id, Message)>::new(), self.is_over());
        for (section, table) in self.tables(roll) {
            let event = Arg::commas([self.title().into()].into_iter().chain(self.section_heading(section)));
            let finalists = placings.len();
            for &Standing { child, rank, points, games, .. } in
                table.iter().filter(|standing| standing.games > 0)
            {
                if !self.has_final || placings[..finalists].iter().all(|(other, _)| *other != child) {
                    let (event, players) = (event.clone(), table.len());
                    let words = if is_for_diploma && rank > PODIUM {
                        msg!("tournament-took-part", event = self.title(), games)
                    } else {
                        msg!("tournament-placing", event, rank, players, points, is_over)
                    };
                    placings.push((child, words));
                }
            }
        }
        placings
    }
}
