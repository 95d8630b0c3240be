//! The `board` of the `sow` hook: it answers what a game answers, and it can be changed.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rhai::{Dynamic, Engine, INT};

use super::game::Viewed;
use super::thrower;
use crate::games::sowing::{Hand, Pit};
use crate::games::{Board, Kind, Place};
use crate::play::Match;
use crate::text::{Lang, Result, msg};
use crate::view::Style;

/// Rhai copies a value that is passed to a function; every copy of this one is the same board.
#[derive(Clone)]
pub(super) struct SharedHand(Arc<Mutex<Hand<'static>>>);

impl SharedHand {
    pub fn new(hand: Hand<'static>) -> SharedHand {
        SharedHand(Arc::new(Mutex::new(hand)))
    }

    pub fn hand(&self) -> MutexGuard<'_, Hand<'static>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn place(&self, name: &str) -> Result<Place> {
        Ok(self.board().read_place(name)?)
    }

    fn pit(&self, name: &str) -> Result<Pit> {
        match self.place(name)? {
            Place::Pit(pit) => Ok(pit),
            _ => Err(msg!("hook-sow-not-a-pit").into()),
        }
    }

    fn lift(&self, place: &str, most: INT) -> Result<INT> {
        let most = u8::try_from(most.min(u8::MAX.into())).map_err(|_| msg!("hook-sow-negative", most))?;
        let place = self.place(place)?;
        Ok(self.hand().lift(place, most).into())
    }

    fn drop(&self, place: &str) -> Result<()> {
        let place = self.place(place)?;
        Ok(Hand::drop(&mut self.hand(), place)?)
    }

    fn capture(&self, pit: &str, side: &str) -> Result<INT> {
        let (pit, side) = (self.pit(pit)?, Kind::Sowing.read_side(side)?);
        Ok(self.hand().capture(pit, side).into())
    }

    fn sow(&self, pit: &str) -> Result<Dynamic> {
        let pit = self.pit(pit)?;
        Ok(self.hand().sow(pit)?.map_or(Dynamic::UNIT, |place| place.full_name().into()))
    }

    fn harvest(&self, place: &str) -> Result<INT> {
        let place = self.place(place)?;
        Ok(self.hand().harvest(Some(place)).into())
    }

    fn would_capture(&self, place: &str) -> Result<INT> {
        let place = self.place(place)?;
        Ok(self.hand().would_capture(place).into())
    }
}

impl Viewed for SharedHand {
    fn game(&self) -> Cow<'_, Match> {
        Cow::Owned(Match::bare(self.board()))
    }

    fn board(&self) -> Board {
        self.hand().board().to_board()
    }
}

pub(super) fn register(engine: &mut Engine) {
    type This = SharedHand;
    let throw = thrower(Lang::default());
    super::register_reading::<This>(engine, Style::plain(Lang::default()));
    let store = |side: &str| Ok(Place::Store(Kind::Sowing.read_side(side)?).full_name());
    engine
        .register_type_with_name::<This>("board")
        .register_get("hand", |board: &mut This| INT::from(board.hand().seeds()))
        .register_fn("store", move |_: &mut This, side: &str| store(side).map_err(throw))
        .register_fn("lift", move |board: &mut This, place: &str| board.lift(place, INT::MAX).map_err(throw))
        .register_fn("lift", move |board: &mut This, place: &str, most: INT| {
            board.lift(place, most).map_err(throw)
        })
        .register_fn("drop", move |board: &mut This, place: &str| This::drop(board, place).map_err(throw))
        .register_fn("capture", move |board: &mut This, pit: &str, side: &str| {
            board.capture(pit, side).map_err(throw)
        })
        .register_fn("sow", move |board: &mut This, pit: &str| board.sow(pit).map_err(throw))
        .register_fn("would_capture", move |board: &mut This, place: &str| {
            board.would_capture(place).map_err(throw)
        })
        .register_fn("harvest", move |board: &mut This, place: &str| board.harvest(place).map_err(throw))
        .register_get("captured", |board: &mut This| INT::from(board.hand().captured()))
        // `board.sow` gives nothing when no capture can follow.
        .register_fn("harvest", |board: &mut This, (): ()| INT::from(board.hand().harvest(None)))
        .register_fn("would_capture", |_: &mut This, (): ()| INT::default());
}
