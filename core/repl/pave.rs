//! `pave`: Kulami's first phase, at random or tile by tile.

use super::Dialogue;
use super::questions::Then;
use crate::app::LayRequest;
use crate::commands::{Command, Venue};
use crate::games::Kind;
use crate::games::kulami::GRID;
use crate::text::vocabulary::{AT_RANDOM, BY_HAND, CANCEL, UNDO};
use crate::text::{Result, excerpt, msg};

impl Dialogue<'_> {
    /// `pave`, `pave hand`, or `pave LAYOUT`.
    pub(super) fn pave(&mut self, how: &str) -> Result<()> {
        match how {
            // The application says that there is no paving.
            _ if self.game()?.kind() != Kind::Kulami => self.send(LayRequest::Begin),
            _ if how.is_empty() || AT_RANDOM.has(how) => self.send(LayRequest::Random),
            _ if BY_HAND.has(how) => self.lay_tiles(|_, ()| Ok(())),
            _ if how.contains('/') => self.send(LayRequest::Layout(how.to_owned())),
            _ => Err(Command::Pave.misused(Venue::Prompt, self.screen.lang())),
        }
    }

    /// `then` comes once the paving is whole, or given up.
    pub(super) fn lay_tiles(&mut self, then: impl Then<()>) -> Result<()> {
        self.screen.say(msg!("pave-how"));
        self.send(LayRequest::Begin)?;
        self.hear_tile(then)
    }

    fn hear_tile(&mut self, then: impl Then<()>) -> Result<()> {
        if self.app.laying().is_none() {
            return then(self, ());
        }
        self.listen(format!("{}> ", self.screen.style().words(msg!("pave-prompt"))), |this, line| {
            let outcome =
                line.map_or(Ok(LayRequest::Abandon), read_tile).and_then(|request| this.send(request));
            this.settle(outcome);
            this.hear_tile(then)
        })
    }
}

fn read_tile(line: &str) -> Result<LayRequest> {
    let corners: Vec<&str> = line.split([' ', '-', ':', ',']).filter(|word| !word.is_empty()).collect();
    Ok(match corners[..] {
        _ if UNDO.has(line) => LayRequest::TakeBack,
        _ if CANCEL.has(line) => LayRequest::Abandon,
        _ if AT_RANDOM.has(line) => LayRequest::Complete,
        [one, other] => LayRequest::Tile(GRID.read(one)?, GRID.read(other)?),
        _ => return Err(msg!("pave-not-a-tile", text = excerpt(line)).into()),
    })
}
