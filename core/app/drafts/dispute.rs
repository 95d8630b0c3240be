//! Settling a dispute: a wooden board is copied, and the move in question is tried on the copy.

use serde::{Deserialize, Serialize};

use super::saving::{Saving, file_for};
use super::trial::{Trial, TrialRequest};
use super::{Drafts, Host, Work};
use crate::app::GameRequest;
use crate::app::copying::{Sketch, Touch, Touches};
use crate::games::{Board, Chance, sowing};
use crate::play::Match;
use crate::text::{Result, msg};
use crate::variant::{self, Variant};

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum DisputeRequest {
    Touch(Touch),
    /// The copy is right: moves can now be tried on it.
    Confirm,
    /// Back to the copy.
    Correct,
    Try(TrialRequest),
    /// The copy, with the moves tried, becomes the open game.
    GoOn,
    /// Saves the tiles or the squares that were drawn, as a variant.
    SaveBoard(Saving),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Dispute {
    #[serde(skip)]
    variant: String,
    touches: Touches,
    /// `None` while the board is being copied.
    trial: Option<Trial>,
}

impl Drafts {
    pub fn dispute(&self, variant: &str) -> Dispute {
        Dispute { variant: variant.to_owned(), ..self.disputes.get(variant).cloned().unwrap_or_default() }
    }
}

impl Dispute {
    /// The variant, with the same paving each time.
    fn start(&self, host: &Host) -> Result<Match> {
        Variant::load(&self.variant, &host.access)?.open(&[], None, &Chance::default())
    }

    /// What the copy starts from. Seeds are quicker to count into empty pits.
    fn blank(&self, host: &Host) -> Result<Sketch> {
        let mut blank = Sketch::of(&self.start(host)?);
        if let Board::Sowing(_, position) = &mut blank.board {
            *position = sowing::Position::empty(position.turn);
        }
        Ok(blank)
    }

    pub fn sketch(&self, host: &Host) -> Result<Sketch> {
        Ok(self.touches.sketch(self.blank(host)?))
    }

    /// The copy with the moves tried on it, once it is confirmed.
    pub fn game(&self, host: &Host) -> Result<Option<Match>> {
        let Some(trial) = &self.trial else { return Ok(None) };
        Ok(self.sketch(host)?.finish().ok().map(|copy| trial.on(copy)))
    }
}

impl Work<'_> {
    pub(super) fn dispute_request(&mut self, name: &str, request: DisputeRequest) -> Result<()> {
        let (host, mut dispute) = (self.host, self.drafts().dispute(name));
        match request {
            DisputeRequest::Touch(touch) => {
                let blank = dispute.blank(host)?;
                dispute.touches.add(touch, blank)?;
                dispute.trial = None;
            }
            DisputeRequest::Confirm => {
                dispute.sketch(host)?.finish()?;
                dispute.trial = Some(Trial::default());
            }
            DisputeRequest::Correct => dispute.trial = None,
            DisputeRequest::Try(request) => {
                let copy = dispute.sketch(host)?.finish()?;
                dispute.trial.get_or_insert_default().handle(&request, copy)?;
            }
            DisputeRequest::GoOn => {
                let game = dispute.game(host)?.ok_or_else(|| msg!("setup-unexpected"))?;
                self.game_request(GameRequest::begin(game, None))?;
                self.drafts().disputes.remove(name);
                return Ok(());
            }
            DisputeRequest::SaveBoard(Saving { title, replaces }) => {
                let (path, game) = (file_for(&title)?, dispute.sketch(host)?.game.restarted()?);
                if self.save_draft(&path, &variant::write(&game, title.trim(), host.style.lang), replaces)? {
                    self.emit(msg!("dispute-board-saved", title = title.trim()));
                }
            }
        }
        self.drafts().disputes.insert(name.to_owned(), dispute);
        Ok(())
    }
}
