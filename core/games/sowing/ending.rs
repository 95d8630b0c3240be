//! The end of a sowing game, and its count.

use super::{EmptyRow, Event, Leftovers, Position, Sowing};
use crate::games::family::repeats;
use crate::games::{self, End, Ending, Family, Hooks, Outcome, Side};

impl Sowing {
    /// Lets a side with an empty row pass, then ends the game by the first rule that holds.
    #[inline]
    pub(super) fn conclude<H: Hooks>(
        &self,
        hooks: &H,
        position: &mut Position,
        past: &[Position],
        observe: &mut impl FnMut(games::Event),
    ) -> Result<(), H::Error> {
        let rules = self.rules();
        if rules.empty_row == EmptyRow::Passes && position.row_is_empty(position.turn) {
            observe(games::Event::Sowing(Event::Pass(position.turn)));
            position.turn = !position.turn;
        }
        let (turn, stores) = (position.turn, position.stores);
        if rules.target_seeds().is_some_and(|target| u32::from(stores[0].max(stores[1])) >= target) {
            let outcome = self.result(Outcome::of(stores.map(i32::from)));
            position.ending = Some(Ending::outright(outcome, End::Target));
            return Ok(());
        }
        let (starved, other_starved) = (position.row_is_empty(turn), position.row_is_empty(!turn));
        if starved && rules.empty_row == EmptyRow::Loses {
            position.ending = Some(Ending::outright(self.result(Outcome::Win(!turn)), End::EmptyRow));
            return Ok(());
        }
        let repetition =
            self.repetition_limit().filter(|_| !(rules.repetition_waits_for_feeding && other_starved));
        let end = if starved || (other_starved && rules.empty_row == EmptyRow::EndsGame) {
            End::EmptyRow
        } else if rules.tally_below.is_some_and(|least| u32::from(position.in_play()) < least) {
            End::TallyBelow
        } else if repetition.is_some_and(|limit| {
            repeats(position, past, limit, |earlier| self.may_return_to(earlier, position))
        }) {
            End::Repetition
        } else if !self.has_move(hooks, position)? && !self.may_swap(position) {
            End::NoMove
        } else {
            return Ok(());
        };
        *position = self.count_or_go_on(hooks, *position, end, observe)?;
        Ok(())
    }

    /// The outcome of a game that would have this one, but for `misere`.
    #[inline]
    pub(super) fn result(&self, usual: Outcome) -> Outcome {
        match usual {
            Outcome::Win(side) if self.rules().misere => Outcome::Win(!side),
            _ => usual,
        }
    }

    pub(super) fn gather_leftovers(
        &self,
        mut position: Position,
        observe: &mut impl FnMut(games::Event),
    ) -> Position {
        for row in Side::BOTH {
            let store = match self.rules().leftovers {
                Leftovers::Owner => row,
                Leftovers::Opponent => !row,
                Leftovers::Starter => Sowing::starter(position.round),
                Leftovers::Uncounted => break,
            };
            let seeds = position.row_total(row);
            if seeds > 0 {
                let event = Event::Leftovers { row, store, seeds };
                event.apply(&mut position, row);
                observe(games::Event::Sowing(event));
            }
        }
        position
    }

    /// Whether `draw_above` makes a count of this position a draw.
    pub fn both_above_draw(&self, position: &Position) -> bool {
        self.rules()
            .draw_above
            .is_some_and(|limit| position.stores.iter().all(|&store| u32::from(store) > limit))
    }
}
