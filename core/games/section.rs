//! The parts of a rule card, and the rules in them that no key changes.

use crate::text::{Message, msg};

/// A theme of the rules. Each key is declared in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Board,
    Sowing,
    Capturing,
    LegalMoves,
    Placing,
    Moving,
    Ending,
    Scoring,
}

impl Section {
    pub fn heading(self) -> Message {
        match self {
            Section::Board => msg!("section-board"),
            Section::Sowing => msg!("section-sowing"),
            Section::Capturing => msg!("section-capturing"),
            Section::LegalMoves => msg!("section-legal-moves"),
            Section::Placing => msg!("section-placing"),
            Section::Moving => msg!("section-moving"),
            Section::Ending => msg!("section-ending"),
            Section::Scoring => msg!("section-scoring"),
        }
    }
}

/// A rule of a family that no key sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedRule {
    /// A move empties a pit and sows its seeds.
    Sow,
    /// A relay that does not end may not be started.
    Endless,
    /// A side that has seeds and no legal move ends the game.
    NoMove,
    LargerStore,
    /// Which ending holds when several fall on the same move.
    EndingOrder,
    FirstMarble,
    /// A marble goes in the row or the column of the last one.
    InLine,
    /// Kulami ends when the marbles or the legal holes run out.
    LastMarble,
    TileScore,
    HigherScore,
    StraightLine,
    Distance,
    FirstSquare,
    IkiZumari,
}

impl FixedRule {
    pub fn section(self) -> Section {
        use FixedRule::*;
        match self {
            Sow => Section::Sowing,
            Endless => Section::LegalMoves,
            NoMove | LargerStore | EndingOrder | IkiZumari => Section::Ending,
            FirstMarble | InLine => Section::Placing,
            LastMarble | TileScore | HigherScore => Section::Scoring,
            StraightLine | Distance | FirstSquare => Section::Moving,
        }
    }

    /// Whether it is said after the keys of its section, which it sums up, and not before them.
    pub fn comes_last(self) -> bool {
        matches!(self, FixedRule::LargerStore | FixedRule::EndingOrder)
    }
}
