//! Samouraï, as players see it.

mod board;

use super::family::Shown;
use super::{Picture, Style};
use crate::games::grid::Square;
use crate::games::samourai::{self, Hindrance, Position, Samourai, Terrain};
use crate::games::{End, Ending, Event, Kind, Side};
use crate::play::{Turn, terrain_words as terrain};
use crate::text::{Arg, Message, msg};

pub(super) struct View<'a> {
    pub game: &'a Samourai,
    pub position: &'a Position,
}

fn side(side: Side) -> Message {
    super::side(Kind::Samourai, side)
}

/// As players say it: « 4 en Soleil », « 4 HO BO ».
pub fn announcement(distance: u8, stop: Terrain) -> Message {
    msg!("samourai-call", distance, mekura = stop == Terrain::Mekura, terrain = terrain(stop))
}

impl View<'_> {
    fn distances(&self) -> Arg {
        let (least, most) = self.game.distances(self.position);
        Arg::any(least..=most)
    }

    /// Why a samurai of the stuck side cannot move.
    fn why_stuck(&self, square: Square) -> Message {
        match self.game.hindrance(self.position, square) {
            Hindrance::NoSymbol(symbol) => {
                msg!("stuck-no-symbol", square, terrain = terrain(Terrain::Symbol(symbol)))
            }
            Hindrance::NoRoom => msg!("stuck-no-room", square, least = self.game.distances(self.position).0),
            Hindrance::Obstacles(refusals) => {
                let obstacle = |refusal| match refusal {
                    samourai::Refusal::Occupied { square } => msg!("obstacle-samurai", square),
                    samourai::Refusal::EnemyShiro => msg!("obstacle-shiro"),
                    _ => msg!("obstacle-anzen"),
                };
                msg!("stuck-obstacles", square, obstacles = Arg::all(refusals.into_iter().map(obstacle)))
            }
        }
    }
}

impl Shown for View<'_> {
    fn draw(&self, picture: &Picture, style: &Style) -> (String, Vec<Message>) {
        self.draw_board(picture, style)
    }

    fn narrate(&self, turn: &Turn) -> Vec<Message> {
        let side = side(self.position.turn);
        match turn.events.first() {
            Some(&Event::Samourai(samourai::Event::Go { from, to, distance, terrain })) => {
                let go = msg!(
                    "samourai-go",
                    side = side.clone(),
                    from,
                    to,
                    call = announcement(distance, terrain)
                );
                [go].into_iter().chain(replays(turn, terrain).then(|| msg!("samourai-anzen", side))).collect()
            }
            _ => vec![msg!("samourai-pass", side)],
        }
    }

    fn summary(&self, turn: &Turn) -> Vec<Message> {
        match turn.events.first() {
            Some(&Event::Samourai(samourai::Event::Go { distance, terrain, .. })) => {
                [msg!("gist-call", call = announcement(distance, terrain))]
                    .into_iter()
                    .chain(replays(turn, terrain).then(|| msg!("gist-again")))
                    .collect()
            }
            _ => vec![msg!("gist-pass")],
        }
    }

    fn ending(&self, ending: Ending, _events: &[Event]) -> Vec<Message> {
        let (position, side) = (self.position, side(self.position.turn));
        let verdict = match ending.end {
            End::Repetition => {
                return self
                    .game
                    .rules()
                    .repetition
                    .map(|times| msg!("end-repetition-draw", times))
                    .into_iter()
                    .collect();
            }
            End::IkiZumari => msg!("end-iki-zumari", side = side.clone()),
            End::ShiroGuard => msg!(
                "end-shiro-guard",
                side = side.clone(),
                home = self.game.at_home(position, position.turn)
            ),
            _ => return Vec::new(),
        };
        let each = position.samurai[position.turn].iter().map(|square| self.why_stuck(square));
        [msg!("stuck", side, distances = self.distances())].into_iter().chain(each).chain([verdict]).collect()
    }

    fn hindrance(&self, square: Square) -> Option<Message> {
        self.position.samurai[self.position.turn]
            .has(square)
            .then(|| msg!("samourai-stuck", why = self.why_stuck(square)))
    }

    fn constraint(&self) -> Vec<Message> {
        let position = self.position;
        let sentence = match position.last.map(|last| last.symbol) {
            _ if position.ending.is_some() => return Vec::new(),
            None => msg!("constraint-opening", most = self.game.rules().opening_max),
            Some(None) => msg!("constraint-free", distances = self.distances(), replay = position.replay),
            Some(Some(symbol)) => msg!(
                "constraint-symbol",
                distances = self.distances(),
                terrain = terrain(Terrain::Symbol(symbol))
            ),
        };
        let stops = position.anzen[position.turn];
        let used = (stops > 0 && !position.replay)
            .then(|| msg!("constraint-anzen", side = side(position.turn), stops));
        [sentence].into_iter().chain(used).collect()
    }
}

/// Whether a move that stops on that terrain is followed by another of the same side.
fn replays(turn: &Turn, terrain: Terrain) -> bool {
    terrain == Terrain::Anzen && turn.after.ending().is_none()
}
