//! The sowing games: Kalah, Awalé, Congklak, Songo and the others are sets of values for the same keys.

mod capture;
mod effects;
mod ending;
mod event;
mod hand;
mod landing;
mod legal;
mod moves;
mod notation;
pub mod packed;
mod pit;
mod position;
mod rounds;
mod rules;
mod sow;
mod turn;
mod unseen;
mod values;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub use event::{Again, Event, Guard, Miss, Taken, Unclaimable};
pub use hand::Hand;
pub use landing::Landing;
pub use legal::Refusal;
pub use moves::{Move, MoveList, Moves, Way};
use packed::{AnyLaps, Packed};
pub use pit::{MAX_PITS, Pit, Pits};
pub use position::Position;
pub use rules::*;
pub use sow::MAX_HANDFULS;
pub use values::*;

use super::keys::Conflict;
use super::{BoardRef, End, Family, Hook, Hooks, Outcome, Place, RuleSet, Score, Side};
use crate::games;
use crate::text::Message;

/// The sowing engine, under rules that go together.
#[derive(Clone)]
pub struct Sowing {
    shared: Arc<Shared>,
    /// Whether a `sow` hook plays with it. That may take seeds anywhere, even out of a store.
    is_scripted: bool,
}

/// The rules, and the tuned engines for them. Their tables are made at first use.
struct Shared {
    rules: Rules,
    packed: OnceLock<Option<Packed>>,
    wide: OnceLock<Option<Packed<u128>>>,
    laps: OnceLock<Option<AnyLaps>>,
}

impl fmt::Debug for Sowing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rules().fmt(f)
    }
}

impl Sowing {
    pub fn new(rules: Rules) -> Result<Sowing, Conflict> {
        rules.check()?;
        Ok(Sowing::under(rules))
    }

    fn under(rules: Rules) -> Sowing {
        let shared = Shared { rules, packed: OnceLock::new(), wide: OnceLock::new(), laps: OnceLock::new() };
        Sowing { shared: Arc::new(shared), is_scripted: false }
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.shared.rules
    }

    /// The tuned engine for these rules, if there is one.
    #[inline]
    pub fn packed(&self) -> Option<&Packed> {
        self.shared.packed.get_or_init(|| Packed::new(self.rules())).as_ref()
    }

    /// The same for rows that are too long for that one.
    #[inline]
    pub fn wide(&self) -> Option<&Packed<u128>> {
        let is_wide = self.rules().pits > packed::Rows::LONGEST;
        self.shared.wide.get_or_init(|| is_wide.then(|| Packed::new(self.rules()))?).as_ref()
    }

    /// The slower tuned engine, which serves more rules.
    #[inline]
    pub fn laps(&self) -> Option<&AnyLaps> {
        self.shared.laps.get_or_init(|| AnyLaps::new(self.rules())).as_ref()
    }

    /// A side's pits, in sowing order.
    #[inline]
    pub fn row(&self, side: Side) -> Pits {
        Pits::row(side, self.rules().pits)
    }

    #[inline]
    pub fn last_pit(&self, side: Side) -> Pit {
        Pit::new(side, self.rules().pits - 1)
    }

    /// A side's pits from left to right, as South sees the board.
    pub fn as_seen(&self, side: Side) -> Vec<Pit> {
        let mut pits: Vec<Pit> = self.row(side).iter().collect();
        if self.stores_as_seen()[0] == side {
            pits.reverse();
        }
        pits
    }

    /// Whose store is on South's left, and whose on the right. A side sows towards its store.
    pub fn stores_as_seen(&self) -> [Side; 2] {
        match self.rules().direction {
            Direction::Counterclockwise => [Side::Second, Side::First],
            Direction::Clockwise => [Side::First, Side::Second],
        }
    }

    /// The next open pit that way, stores aside.
    #[inline]
    pub fn following(&self, position: &Position, pit: Pit, way: Way) -> Pit {
        let (side, rank, closed) = (pit.side(), pit.rank(), position.closed);
        match way {
            Way::Usual if pit == self.last_pit(side) => Pit::new(!side, closed[!side]),
            Way::Usual => Pit::new(side, closed[side].max(rank + 1)),
            Way::Reversed if rank <= closed[side] => self.last_pit(!side),
            Way::Reversed => Pit::new(side, rank - 1),
        }
    }

    /// The same from a pit or a store, which lies just after its side's last pit.
    #[inline]
    pub fn neighbour(&self, position: &Position, place: Place, way: Way) -> Option<Pit> {
        match place {
            Place::Pit(pit) => Some(self.following(position, pit, way)),
            Place::Store(side) if way == Way::Reversed => Some(self.last_pit(side)),
            Place::Store(side) => Some(self.following(position, self.last_pit(side), way)),
            Place::Square(_) => None,
        }
    }

    #[inline]
    pub fn opposite(&self, pit: Pit) -> Pit {
        Pit::new(!pit.side(), self.rules().pits - 1 - pit.rank())
    }

    #[inline]
    pub fn positions_can_repeat(&self) -> bool {
        self.rules().positions_can_repeat() || self.is_scripted
    }

    /// The occurrences of a position that lead to a count, in a game in which that can happen.
    #[inline]
    pub fn repetition_limit(&self) -> Option<u32> {
        self.rules().repetition.filter(|_| self.positions_can_repeat())
    }

    /// Whether a seed that is in a store stays in one until the round is over. If so, no position can come back once a
    /// store has changed.
    #[inline]
    pub fn stores_keep_seeds(&self) -> bool {
        !self.is_scripted
    }

    /// Whether the stores let play that has reached `now` come back to `earlier`.
    #[inline]
    pub fn may_return_to(&self, earlier: &Position, now: &Position) -> bool {
        earlier.stores == now.stores || !self.stores_keep_seeds()
    }

    /// Whether each side's final score is at least its store in this position.
    #[inline]
    pub fn stores_only_grow(&self, position: &Position) -> bool {
        self.stores_keep_seeds() && position.round == self.rules().rounds && !self.swap_is_ahead(position)
    }

    /// Whether North may yet take South's side.
    #[inline]
    pub fn swap_is_ahead(&self, position: &Position) -> bool {
        self.rules().pie && position.unmoved[Side::Second]
    }
}

impl Family for Sowing {
    type Position = Position;
    type Move = Move;
    type Moves = MoveList;

    fn under_hooks(self, hooks: &impl Hooks) -> Sowing {
        Sowing { is_scripted: hooks.has(Hook::Sow), ..self }
    }

    #[inline]
    fn is_beyond_hooks(mv: Move) -> bool {
        mv == Move::SWAP
    }

    fn start(&self) -> Position {
        let mut position = Position::empty(Side::First);
        for pit in (self.row(Side::First) | self.row(Side::Second)).iter() {
            position[pit] = self.rules().seeds;
        }
        position.unmoved = [self.rules().minds_first_moves(); 2];
        position
    }

    #[inline]
    fn moves<H: Hooks>(&self, hooks: &H, position: &Position) -> Result<Self::Moves, H::Error> {
        Ok(self
            .filter_moves(hooks, position, |_, _| {})?
            .with_swap_if(self.may_swap(position))
            .iter()
            .collect())
    }

    fn refusal<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        mv: Move,
    ) -> Result<Option<games::Refusal>, H::Error> {
        let Some(pit) = mv.pit() else {
            return Ok((!self.may_swap(position)).then_some(games::Refusal::Sowing(Refusal::Pie)));
        };
        let mut found = (pit.side() != position.turn).then_some(Refusal::WrongSide);
        self.filter_moves(hooks, position, |removed, refusal| {
            if removed.has(mv) {
                found = Some(match refusal {
                    _ if position.is_closed(pit) => Refusal::ClosedPit,
                    _ if position.claimed.has(pit) => Refusal::ClaimedPit,
                    _ => refusal,
                });
            }
        })?;
        Ok(found.map(games::Refusal::Sowing))
    }

    #[inline]
    fn advance<H: Hooks>(
        &self,
        hooks: &H,
        before: &Position,
        mv: Move,
        observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        let observe = &mut |event| observe(games::Event::Sowing(event));
        if mv == Move::SWAP {
            return Ok(Sowing::swapped(before, observe));
        }
        let mut sown = self.sow(hooks, before, mv, observe)?;
        self.hand_on(hooks, before, mv, &mut sown, observe)?;
        Ok(sown.position)
    }

    #[inline(always)]
    fn advance_unseen<H: Hooks>(
        &self,
        hooks: &H,
        before: &Position,
        mv: Move,
        rules: &mut RuleSet,
    ) -> Result<(Position, u32), H::Error> {
        if mv == Move::SWAP {
            return Ok((Sowing::swapped(before, &mut unseen::noting(rules)), 0));
        }
        let mut sown = self.sow_unseen(hooks, before, mv, rules)?;
        self.hand_on(hooks, before, mv, &mut sown, &mut unseen::noting(rules))?;
        Ok((sown.position, sown.captured))
    }

    #[inline]
    fn settle<H: Hooks>(
        &self,
        hooks: &H,
        mut position: Position,
        past: &[Position],
        observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        self.conclude(hooks, &mut position, past, observe)?;
        Ok(position)
    }

    #[inline]
    fn score(&self, position: &Position) -> Option<Score> {
        Some(position.stores.map(i32::from))
    }

    fn gather(&self, position: Position, observe: &mut impl FnMut(games::Event)) -> Position {
        self.gather_leftovers(position, observe)
    }

    fn decide(&self, position: &Position, score: Score) -> Outcome {
        if self.both_above_draw(position) { Outcome::Draw } else { self.result(Outcome::of(score)) }
    }

    #[inline]
    fn count_or_go_on<H: Hooks>(
        &self,
        hooks: &H,
        position: Position,
        end: End,
        observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        if self.has_next_round(&position) {
            return self.start_next_round(hooks, position, end, observe);
        }
        Ok(self.count(position, end, observe))
    }

    fn read(&self, text: &str) -> Result<(Sowing, Position), Message> {
        Ok((self.clone(), self.read_position(text)?))
    }

    fn write(&self, position: &Position) -> String {
        self.write_position(position)
    }

    #[inline]
    fn view<'a>(&'a self, position: &'a Position) -> BoardRef<'a> {
        BoardRef::Sowing(self, position)
    }
}
