//! The kit for the tablets, and the files that come back.

use serde::Deserialize;
use serde_json::json;

use crate::app::{Output, ParcelFile, Request};
use crate::text::Result;
use crate::web::actions::Actor;
use crate::web::protocol::Tone;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Transfer {
    PackKit,
    PackWork,
    Receive { name: String, content: Content },
}

/// A file of the device: its text if that is UTF-8, or else its bytes.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

impl Actor<'_> {
    pub(in crate::web) fn transfer(&mut self, transfer: &Transfer) -> Result<()> {
        let ParcelFile { text, sentences } = match transfer {
            Transfer::PackKit => self.app.pack_kit(self.host)?,
            Transfer::PackWork => self.app.pack_work(self.host)?,
            Transfer::Receive { name, content } => return self.receive(name, content),
        };
        self.tell(Tone::Right, sentences);
        self.report.feedback().result = Some(json!(text));
        Ok(())
    }

    fn receive(&mut self, name: &str, content: &Content) -> Result<()> {
        let bytes = match content {
            Content::Text(text) => text.as_bytes(),
            Content::Bytes(bytes) => bytes,
        };
        let outcome = self.send(Request::Receive(name.to_owned(), bytes.to_vec()));
        for output in std::mem::take(&mut self.report.outputs) {
            if let Output::Say(sentence) = output {
                self.tell(Tone::Right, [sentence]);
            }
        }
        outcome
    }
}
