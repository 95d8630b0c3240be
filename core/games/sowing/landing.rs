//! Where a move's last seed falls, by the keys alone.

use super::sow::Sown;
use super::{Event, Move, Position, Sowing};
use crate::games::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub place: Place,
    /// The seeds that it makes in its pit, before any capture; 0 in a store or a claimed pit.
    pub seeds: u8,
}

impl Sowing {
    /// `None` for a move that sows nothing: `swap`, an empty pit, or a pit of the side that is not to move.
    pub fn landing(&self, position: &Position, mv: Move) -> Option<Landing> {
        let pit = mv.pit().filter(|&pit| pit.side() == position.turn && position[pit] > 0)?;
        let (mover, mut now, mut landing) = (position.turn, *position, None);
        self.sow_by_keys(&mut Sown::new(*position, mv.way()), pit, &mut |event| {
            event.apply(&mut now, mover);
            if let Some(place) = Event::landing(&[event], mover) {
                let seeds = if let Place::Pit(pit) = place { now[pit] } else { 0 };
                landing = Some(Landing { place, seeds });
            }
        });
        landing
    }
}
