//! The actions of the screens on which a draft is made.

use super::actions::Actor;
use super::protocol::{Action, Call, ScreenName, Tone};
use super::views::address_of;
use crate::app::drafts::{DisputeRequest, DraftRequest, InventRequest, TrialRequest};
use crate::app::{Output, Request, Response, SavedFile};
use crate::play::Match;
use crate::source::FileKind;
use crate::text::{Result, Severity};

impl ScreenName {
    pub fn shows_draft(self) -> bool {
        matches!(self, ScreenName::Dispute | ScreenName::Write | ScreenName::Invent)
    }
}

impl Actor<'_> {
    pub(super) fn draft(&mut self, call: &Call) -> Result<()> {
        let name = call.variant.as_deref().unwrap_or_default();
        if let Action::Draft { request } = &call.action {
            return self.change_draft(name, request.clone());
        }
        let Some(game) = self.tried_game(call.screen, name)? else { return Ok(()) };
        match &call.action {
            Action::Again => self.show_again(&game),
            Action::Move { tapped } => {
                let Some(mv) = self.legal_move(&game, tapped)? else { return Ok(()) };
                let play = TrialRequest::Play(mv.to_string());
                let request = match call.screen {
                    ScreenName::Invent => DraftRequest::Invent(InventRequest::Try(play)),
                    _ => DraftRequest::Dispute(DisputeRequest::Try(play)),
                };
                self.change_draft(name, request)
            }
            _ => Ok(()),
        }
    }

    /// The game on which the screen's moves are tried, if it shows one.
    fn tried_game(&mut self, screen: ScreenName, name: &str) -> Result<Option<Match>> {
        let drafts = self.app.drafts(self.host);
        match screen {
            ScreenName::Dispute => drafts.dispute(name).game(self.host),
            ScreenName::Invent => {
                let invention = drafts.invention(name);
                Ok(Some(invention.game(&invention.blueprint(self.host)?)))
            }
            _ => Ok(None),
        }
    }

    /// What the draft refuses is said beside the board. Only a fault in a file is a problem for the whole page.
    fn change_draft(&mut self, name: &str, request: DraftRequest) -> Result<()> {
        let Response { outputs, outcome } =
            self.app.handle(Request::Draft(name.to_owned(), request), self.host);
        self.report.has_acted = true;
        for output in outputs {
            match output {
                Output::Say(sentence) => self.tell(Tone::Plain, [sentence]),
                Output::Warning(warning) => (self.host.warn)(&warning),
                Output::Opened(_) => {
                    self.report.address = address_of(self.app);
                    self.report.outputs.push(output);
                }
                // From now on, the draft goes by the name of its file.
                Output::Saved(SavedFile::Draft(kind, file)) => {
                    let screen = if kind == FileKind::Lesson { "write" } else { "invent" };
                    self.report.address = Some(format!("/{screen}/{}", file.display()));
                }
                _ => {}
            }
        }
        match outcome {
            Err(problem) if problem.location().is_none() && problem.severity() != Severity::Limit => {
                self.tell(Tone::Refused, [problem.cause().clone()]);
                Ok(())
            }
            other => other,
        }
    }
}
