//! Work that is not yet in a file, and that goes on beside the open game: a disputed board, a lesson being written, a
//! game being invented.
//!
//! A draft is called by the name of what it started from, and exists from its first change. It is plain data, from which
//! its games are built again when they are needed, so that it can be kept with the session and outlive a restart.

mod dispute;
mod draft_text;
mod invention;
mod saving;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;
mod writing;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use dispute::{Dispute, DisputeRequest};
pub use invention::{InventRequest, Invention};
pub use trial::TrialRequest;
pub use verdict::{Flaw, Verdict};
pub use writing::{WriteRequest, Writing, plain_fault};

use super::{App, Host, Work};
use crate::text::Result;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum DraftRequest {
    Dispute(DisputeRequest),
    Write(WriteRequest),
    Invent(InventRequest),
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Drafts {
    /// The user's folder, to which the names of files belong.
    pub(super) folder: Option<PathBuf>,
    disputes: BTreeMap<String, Dispute>,
    lessons: BTreeMap<String, Writing>,
    inventions: BTreeMap<String, Invention>,
    /// On the game that was last judged, and on what remedies have made of it.
    #[serde(skip)]
    verdicts: Vec<Verdict>,
    /// The file that the last request would have replaced, had the user agreed.
    #[serde(skip)]
    pub clash: Option<PathBuf>,
}

impl Drafts {
    pub(super) fn folder_of(host: &Host) -> Option<PathBuf> {
        host.access.files().real_path(Path::new(""))
    }

    /// Whether a game or a lesson has changes that are in no file.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn has_unsaved(&self) -> bool {
        self.inventions.values().any(|invention| invention.draft_text.is_changed())
            || self.lessons.values().any(|writing| writing.draft_text.is_changed())
    }
}

impl App {
    /// At first, those that the latest run in this folder left.
    pub fn drafts(&mut self, host: &Host) -> &mut Drafts {
        let drafts = self.drafts.take().unwrap_or_else(|| {
            let folder = Drafts::folder_of(host);
            let left = self.drafts_left_behind().into_iter().find(|drafts| drafts.folder == folder);
            left.unwrap_or(Drafts { folder, ..Drafts::default() })
        });
        self.drafts.insert(drafts)
    }
}

impl Work<'_> {
    pub(super) fn draft_request(&mut self, name: &str, request: DraftRequest) -> Result<()> {
        self.drafts().clash = None;
        match request {
            DraftRequest::Dispute(request) => self.dispute_request(name, request),
            DraftRequest::Write(request) => self.write_request(name, request),
            DraftRequest::Invent(request) => self.invent_request(name, request),
        }
    }

    fn drafts(&mut self) -> &mut Drafts {
        self.app.drafts(self.host)
    }
}
