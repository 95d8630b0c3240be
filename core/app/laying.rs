//! Kulami's first phase: a new paving, at random or tile by tile.

use super::{App, Output, Work};
use crate::games::Kind;
use crate::games::grid::Square;
use crate::games::keys::Value;
use crate::games::kulami::Laying;
use crate::text::{Result, msg};
use crate::variant::{Change, change_rules};

pub enum LayRequest {
    /// A whole paving at random.
    Random,
    /// A whole paving, in the notation of `layout`.
    Layout(String),
    /// Starts laying by hand. With the last tile, the paving replaces the open game's.
    Begin,
    /// The tile that has these opposite corners.
    Tile(Square, Square),
    TakeBack,
    /// Lays the remaining tiles at random.
    Complete,
    Abandon,
}

impl App {
    /// The tiles laid so far, while they are being laid by hand.
    pub fn laying(&self) -> Option<&Laying> {
        self.laying.as_ref()
    }
}

impl Work<'_> {
    pub(super) fn lay_request(&mut self, request: LayRequest) -> Result<()> {
        if self.app.game()?.kind() != Kind::Kulami {
            self.app.laying = None;
            return Err(msg!("pave-not-kulami").into());
        }
        let (mut laying, dice) =
            (self.app.laying.clone().unwrap_or_default(), || self.host.chance.deal().dice());
        match request {
            LayRequest::Random => return self.pave(Laying::random(&mut dice()).to_string()),
            LayRequest::Layout(layout) => return self.pave(layout),
            LayRequest::Begin => laying = Laying::default(),
            LayRequest::Tile(one, other) => laying.lay(one, other)?,
            LayRequest::TakeBack => {
                laying.undo().then_some(()).ok_or_else(|| msg!("pave-nothing-to-undo"))?
            }
            LayRequest::Complete => {
                laying.complete(&mut dice()).then_some(()).ok_or_else(|| msg!("pave-no-room"))?
            }
            LayRequest::Abandon => {
                self.app.laying = None;
                self.emit(msg!("pave-abandoned"));
                return Ok(());
            }
        }
        if laying.left().is_empty() {
            return self.pave(laying.layout());
        }
        self.emit(Output::Laying(laying.clone()));
        self.app.laying = Some(laying);
        Ok(())
    }

    fn pave(&mut self, layout: String) -> Result<()> {
        self.app.laying = None;
        let (game, _) =
            change_rules(self.app.game()?, &[Change::new("layout", Value::Word(layout))], &self.host.chance)?;
        self.emit(msg!("pave-done"));
        self.replace(game)
    }
}
