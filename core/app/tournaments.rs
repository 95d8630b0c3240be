//! Planning a tournament for children of the class, and running it.

use rand::seq::SliceRandom;
use serde::Deserialize;

use super::study::SEARCH_TIME;
use super::{App, GameRequest, Host, Work, open};
use crate::class::tournament::{Constraints, Format, GameLength, Verdict};
use crate::class::{Id, Subject};
use crate::games::Chance;
use crate::text::{Result, msg};

/// More than a day's play would only make proposals slow.
const MOST_MINUTES: usize = 600;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TournamentSetup {
    pub game: String,
    pub children: Vec<Id>,
    pub boards: usize,
    pub minutes: usize,
    pub age_groups: usize,
}

/// Each says what the state is to be, so that a request that comes twice does nothing more.
#[derive(Clone, Deserialize)]
#[serde(tag = "do", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TournamentRequest {
    Record {
        players: [Id; 2],
        verdict: Option<Verdict>,
    },
    /// The round of that number, from 1, if it is the next.
    Draw {
        round: usize,
    },
    /// The round of that number, if it is the last.
    TakeBack {
        round: usize,
    },
    Attend {
        child: Id,
        is_present: bool,
    },
    /// Adds latecomers to the class, and to the tournament.
    Welcome {
        list: String,
    },
    Close {
        is_closed: bool,
    },
    /// Seats two players at the screen, with a new game whose end gives their result.
    Play {
        players: [Id; 2],
    },
    Delete,
}

impl App {
    /// What a tournament would have to work with, and how long one of its games takes.
    pub fn tournament_constraints(
        &mut self,
        setup: &TournamentSetup,
        host: &Host,
    ) -> Result<(Constraints, GameLength)> {
        // A paving that is drawn by lot is the same each time, so that the length need not be measured again.
        let game = super::Adjustments::default().open(&setup.game, &Chance::default(), host)?;
        let length = match &self.classroom.timed {
            Some((timed, length)) if timed.is_same_as(&game) => *length,
            _ => GameLength::of(&game, &host.timed(SEARCH_TIME))?,
        };
        self.classroom.timed = Some((game.clone(), length));
        let class = self.class(host)?;
        let constraints = Constraints {
            game: Subject::of(&game),
            children: setup
                .children
                .iter()
                .filter_map(|&id| Some((id, class.children.get(&id)?.age)))
                .collect(),
            boards: setup.boards,
            sittings: setup.minutes.min(MOST_MINUTES) / length.minutes,
            age_groups: setup.age_groups,
        };
        Ok((constraints, length))
    }
}

impl Work<'_> {
    pub(super) fn start_tournament(&mut self, setup: &TournamentSetup, format: Format) -> Result<()> {
        let (mut constraints, _) = self.app.tournament_constraints(setup, self.host)?;
        constraints.children.shuffle(&mut self.host.chance.deal().dice());
        let proposal =
            constraints.proposals()?.into_iter().find(|proposal| proposal.tournament.format == format);
        let mut tournament = proposal.ok_or_else(|| msg!("tournament-no-format"))?.tournament;
        self.change_class(|class| {
            tournament.number =
                class.tournaments.values().map(|other| other.number).max().unwrap_or(0).saturating_add(1);
            tournament.draw_round(class.tick())?;
            class.tournaments.insert(Id::fresh(), tournament);
            Ok(())
        })
    }

    pub(super) fn tournament_request(&mut self, id: Id, request: TournamentRequest) -> Result<()> {
        if let TournamentRequest::Play { players } = request {
            let game = open(&self.app.class(self.host)?.tournament(id)?.game.name.clone(), self.host)?;
            self.seat_children(players.to_vec())?;
            self.game_request(GameRequest::begin(game, None))?;
            self.note_game();
            self.table()?.fixture = Some((id, players));
            return Ok(());
        }
        self.change_class(|class| {
            let (mut tournament, stamp) = (class.tournament(id)?.clone(), class.tick());
            match request {
                TournamentRequest::Record { players, verdict } => {
                    tournament.record(players, verdict, stamp)?
                }
                TournamentRequest::Draw { round } if round == tournament.rounds.len() + 1 => {
                    tournament.draw_round(stamp)?
                }
                TournamentRequest::TakeBack { round } if round == tournament.rounds.len() => {
                    tournament.take_back_round(stamp)
                }
                TournamentRequest::Attend { child, is_present: true } => {
                    tournament.arrive(child, class.child(child)?.age, stamp)?
                }
                TournamentRequest::Attend { child, is_present: false } => tournament.leave(child, stamp),
                TournamentRequest::Welcome { list } => {
                    for child in class.enrol(&list)?.added {
                        tournament.arrive(child, class.child(child)?.age, stamp)?;
                    }
                }
                TournamentRequest::Close { is_closed } => tournament.close(is_closed, stamp),
                TournamentRequest::Delete => {
                    class.remove_tournament(id);
                    return Ok(());
                }
                TournamentRequest::Draw { .. }
                | TournamentRequest::TakeBack { .. }
                | TournamentRequest::Play { .. } => {}
            }
            class.tournaments.insert(id, tournament);
            Ok(())
        })
    }
}
