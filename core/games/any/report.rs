//! What an engine of any family reports: events and refusals.

use crate::games::keys::words;
use crate::games::{Ending, kulami, samourai, sowing};
use crate::text::Text;

/// Something that happened during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Sowing(sowing::Event),
    Kulami(kulami::Event),
    Samourai(samourai::Event),
    Ended(Ending),
}

impl Event {
    pub fn sowing(&self) -> Option<sowing::Event> {
        if let Event::Sowing(event) = self { Some(*event) } else { None }
    }

    /// The seeds that this event takes: stores sown and the final count are no capture.
    #[inline]
    pub fn captured(&self) -> u32 {
        self.sowing().map_or(0, sowing::Event::captured)
    }
}

/// Why a move is not legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// The `forbid` hook, with its reason.
    Forbid(Text),
    Sowing(sowing::Refusal),
    Kulami(kulami::Refusal),
    Samourai(samourai::Refusal),
}

impl Refusal {
    pub fn reason(&self) -> Reason {
        match self {
            Refusal::GameOver => Reason::GameOver,
            Refusal::Forbid(_) => Reason::Forbid,
            Refusal::Sowing(refusal) => refusal.reason(),
            Refusal::Kulami(refusal) => refusal.reason(),
            Refusal::Samourai(refusal) => refusal.reason(),
        }
    }
}

words! {
    /// The name of the rule behind a refusal.
    pub enum Reason {
        GameOver = "game_over",
        Forbid = "forbid",
        WrongSide = "wrong_side",
        EmptyPit = "empty_pit",
        Feeding = "feeding",
        LoneSeed = "lone_seed",
        GrandSlam = "grand_slam",
        LastPitMin = "last_pit_min",
        Endless = "endless",
        Singles = "singles",
        Pie = "pie",
        NoHole = "no_hole",
        Occupied = "occupied",
        Line = "line",
        BlockedTiles = "blocked_tiles",
        NoReplay = "no_replay",
        NoSamurai = "no_samurai",
        OpeningMax = "opening_max",
        Distance = "distance",
        FirstSquare = "first_square",
        EnemyShiro = "enemy_shiro",
        AnzenUses = "anzen_uses",
        ShiroGuard = "shiro_guard",
    }
}
