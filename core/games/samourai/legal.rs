//! Which moves are legal, and why the others are not.
//!
//! Moves are listed with bit sets and judged one by one along their path; a property test holds the two equal.

use super::{Move, Position, Samourai, Symbol, Terrain, rays};
use crate::games::grid::{Square, Squares};
use crate::games::{Family, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoReplay,
    NoSamurai,
    Line,
    OpeningMax {
        distance: u8,
    },
    Distance {
        distance: u8,
    },
    /// The first square entered is `first`, which does not bear `wanted`.
    FirstSquare {
        first: Square,
        wanted: Symbol,
    },
    Occupied {
        square: Square,
    },
    EnemyShiro,
    AnzenUses,
    /// The move would leave a guarded opponent stuck, and another move would not.
    ShiroGuard,
}

impl Refusal {
    pub fn reason(self) -> Reason {
        match self {
            Refusal::NoReplay => Reason::NoReplay,
            Refusal::NoSamurai => Reason::NoSamurai,
            Refusal::Line => Reason::Line,
            Refusal::OpeningMax { .. } => Reason::OpeningMax,
            Refusal::Distance { .. } => Reason::Distance,
            Refusal::FirstSquare { .. } => Reason::FirstSquare,
            Refusal::Occupied { .. } => Reason::Occupied,
            Refusal::EnemyShiro => Reason::EnemyShiro,
            Refusal::AnzenUses => Reason::AnzenUses,
            Refusal::ShiroGuard => Reason::ShiroGuard,
        }
    }
}

/// Why one samurai of a stuck side cannot move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// No neighbouring square bears the symbol.
    NoSymbol(Symbol),
    /// In each direction allowed, the edge of the board is nearer than the distance.
    NoRoom,
    /// Each move that fits on the board is refused for one of these reasons.
    Obstacles(Vec<Refusal>),
}

impl Samourai {
    /// The shortest and longest move allowed.
    #[inline]
    pub fn distances(&self, position: &Position) -> (u8, u8) {
        position
            .last
            .map_or((1, self.rules().opening_max), |last| ((last.distance - 1).max(1), last.distance + 1))
    }

    /// The squares of the board at an allowed distance and in an allowed direction, not hidden by `blockers`.
    #[inline]
    fn reach(&self, position: &Position, from: Square, blockers: Squares) -> Squares {
        let (least, most) = self.distances(position);
        let exits = self.ground().exits(from, position.last.and_then(|last| last.symbol));
        rays::sight(from, exits, blockers) & rays::ring(from, least, most) & self.ground().squares()
    }

    /// Where the mover's samurai on `from` can stop, `shiro_guard` aside.
    #[inline]
    pub fn targets(&self, position: &Position, from: Square) -> Squares {
        let (rules, mover) = (self.rules(), position.turn);
        let mut barred = position.occupied();
        let blockers = if rules.jump { Squares::NONE } else { barred };
        if !rules.enemy_shiro {
            barred |= self.ground().shiro(!mover);
        }
        if position.anzen[mover] >= rules.anzen_uses {
            barred |= self.ground().anzen();
        }
        self.reach(position, from, blockers) & !barred
    }

    #[inline]
    pub(super) fn is_stuck(&self, position: &Position) -> bool {
        !position.replay
            && position.samurai[position.turn].iter().all(|from| self.targets(position, from).is_empty())
    }

    #[inline]
    pub(super) fn legal(&self, position: &Position) -> <Self as Family>::Moves {
        let mut moves = <Self as Family>::Moves::new();
        for from in position.samurai[position.turn].iter() {
            moves.extend(self.targets(position, from).iter().map(|to| Move::Go { from, to }));
        }
        if position.replay {
            moves.push(Move::Pass);
        }
        let smothers = |mv: Move| self.is_stuck(&self.moved(position, mv).0);
        if self.is_guarded(position, !position.turn) && !moves.iter().all(|&mv| smothers(mv)) {
            moves.retain(|mv| !smothers(*mv));
        }
        moves
    }

    pub(super) fn judge(&self, position: &Position, mv: Move) -> Result<(), Refusal> {
        match mv {
            Move::Pass if !position.replay => return Err(Refusal::NoReplay),
            Move::Pass => {}
            Move::Go { from, to } => self.judge_path(position, from, to)?,
        }
        let guarded = self.is_guarded(position, !position.turn);
        if guarded && self.is_stuck(&self.moved(position, mv).0) && !self.legal(position).contains(&mv) {
            return Err(Refusal::ShiroGuard);
        }
        Ok(())
    }

    fn judge_path(&self, position: &Position, from: Square, to: Square) -> Result<(), Refusal> {
        let (rules, ground, mover) = (self.rules(), self.ground(), position.turn);
        if !position.samurai[mover].has(from) {
            return Err(Refusal::NoSamurai);
        }
        let path = rays::path(from, to);
        let &first = path.first().ok_or(Refusal::Line)?;
        let (distance, (least, most)) = (rays::distance(from, to), self.distances(position));
        if !(least..=most).contains(&distance) {
            return Err(if position.last.is_none() {
                Refusal::OpeningMax { distance }
            } else {
                Refusal::Distance { distance }
            });
        }
        if let Some(wanted) = position.last.and_then(|last| last.symbol)
            && ground.at(first) != Terrain::Symbol(wanted)
        {
            return Err(Refusal::FirstSquare { first, wanted });
        }
        if let Some(square) =
            path.into_iter().find(|&at| position.occupied().has(at) && (at == to || !rules.jump))
        {
            return Err(Refusal::Occupied { square });
        }
        if !rules.enemy_shiro && ground.shiro(!mover).has(to) {
            return Err(Refusal::EnemyShiro);
        }
        if ground.anzen().has(to) && position.anzen[mover] >= rules.anzen_uses {
            return Err(Refusal::AnzenUses);
        }
        Ok(())
    }

    /// Why the mover's samurai on `from`, which has no move, has none.
    pub fn hindrance(&self, position: &Position, from: Square) -> Hindrance {
        if let Some(symbol) = position.last.and_then(|last| last.symbol)
            && self.ground().exits(from, Some(symbol)) == 0
        {
            return Hindrance::NoSymbol(symbol);
        }
        let mut obstacles = Vec::new();
        for to in self.reach(position, from, Squares::NONE).iter() {
            obstacles.extend(
                self.judge_path(position, from, to).err().filter(|refusal| !obstacles.contains(refusal)),
            );
        }
        if obstacles.is_empty() { Hindrance::NoRoom } else { Hindrance::Obstacles(obstacles) }
    }
}
