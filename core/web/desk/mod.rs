//! The leader's screens: the class, tournaments and printing. They share one screen name, and say which [`Place`] they are.

mod class;
mod printing;
mod tablets;
mod tournament;

use serde::Deserialize;
use serde_json::Value as Json;

pub use class::{fixture, learners, seat};
pub use printing::Order;
pub use tablets::Transfer;

use super::actions::Actor;
use super::protocol::Tone;
use super::views::address_of;
use crate::app::{App, ClassRequest, Host, Output, Response, TournamentRequest, TournamentSetup};
use crate::class::Id;
use crate::text::Result;

#[derive(Deserialize)]
#[serde(tag = "at", rename_all = "camelCase")]
pub enum Place {
    /// Where children tap their names.
    Who,
    Class,
    Child {
        id: Id,
    },
    Tablets,
    Tournaments,
    /// Without a `setup`, there are only the choices. With one, the list of games is not sent again.
    Planning {
        setup: Option<TournamentSetup>,
    },
    /// At the round of that number, or else at the last.
    Tournament {
        id: Id,
        round: Option<usize>,
    },
    Print {
        list: printing::List,
    },
}

pub fn view(app: &mut App, host: &Host, place: &Place) -> Result<Json> {
    let lang = host.style.lang;
    match place {
        Place::Who => Ok(class::who(app.class(host)?)),
        Place::Class => Ok(class::class(app.class(host)?, host)),
        Place::Child { id } => class::child(app.class(host)?, *id, host),
        Place::Tablets => Ok(serde_json::json!({})),
        Place::Tournaments => Ok(tournament::list(app.class(host)?, lang)),
        Place::Planning { setup } => tournament::planning(app, setup.as_ref(), host),
        Place::Tournament { id, round } => tournament::running(app.class(host)?, *id, *round, lang),
        Place::Print { list } => printing::choices(app, *list, host),
    }
}

impl Actor<'_> {
    /// Makes a request about the class, and leads to where it goes on.
    pub(super) fn class(&mut self, request: ClassRequest) -> Result<()> {
        let (founds, plays) = (
            matches!(request, ClassRequest::StartTournament { .. }),
            matches!(request, ClassRequest::Tournament { request: TournamentRequest::Play { .. }, .. }),
        );
        let Response { outputs, outcome } = self.app.handle(request, self.host);
        outcome?;
        self.report.has_acted = true;
        for output in outputs {
            match output {
                Output::Say(sentence) => self.tell(Tone::Right, [sentence]),
                Output::Warning(warning) => (self.host.warn)(&warning),
                _ => {}
            }
        }
        // Its presence tells the page that the request went through.
        self.report.feedback();
        if founds {
            let latest =
                self.app.class(self.host)?.tournaments.iter().max_by_key(|(_, tournament)| tournament.number);
            self.report.address = latest.map(|(id, _)| format!("/tournament/{id}"));
        } else if plays {
            self.report.address = address_of(self.app);
        }
        Ok(())
    }
}
