//! The program's side of `semoir.html`: what `server` is to the served page, in a Worker of the browser.
//!
//! Its files are in memory. With each call, the page gives those that another tab has changed, and gets back those
//! to store. The session is one of them, so a reload, a second tab and a Worker that had to be ended all find it.
//!
//! `page/` is the other side of this line, and `pack/` builds the file.

#[cfg(target_family = "wasm")]
mod exports;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::app::{App, Autosave, ClassRequest, Host};
use crate::games::{Chance, Seed};
use crate::search::Limits;
use crate::source::{Access, Changes, Memory};
use crate::text::{Lang, Result};
use crate::view::Style;
use crate::web::{self, Call, Front};

/// Hidden files: the session, in the state folder's format, and the children who are at the screen.
const SESSION: &str = ".session.json";
const SEATED: &str = ".seated.json";

/// For the tables of a search. A tablet has less to spare than a laptop, and a module never gives memory back.
const MEMORY: usize = 256 << 20;

/// The files that the console has asked to open. The page hands them to the browser.
static OPENED: Mutex<Vec<String>> = Mutex::new(Vec::new());

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Order {
    /// With the languages that the user prefers, in order.
    Start {
        langs: Vec<String>,
        seed: Option<u64>,
    },
    Call {
        call: Box<Call>,
        is_stale: bool,
        changes: Changes,
    },
}

struct Tablet {
    app: App,
    front: Front,
    host: Host,
    files: Arc<Memory>,
}

impl Tablet {
    fn new(limits: Limits) -> Tablet {
        let files = Arc::new(Memory::default());
        let host = Host {
            style: Style::plain(Lang::default()),
            chance: Chance::unforeseen(|_| {}),
            access: Access::to(files.clone()),
            limits: Limits { memory: MEMORY, ..limits },
            timeout: None,
            print: Arc::new(|_| {}),
            warn: Arc::new(|_| {}),
        };
        let open = |path: &Path| {
            OPENED.lock().unwrap_or_else(PoisonError::into_inner).push(path.display().to_string());
            true
        };
        let app = Stored::restore(&files, &host);
        Tablet { app, front: Front::new(open), host, files }
    }

    /// Null if the order cannot be read.
    fn obey(&mut self, order: &[u8]) -> Json {
        match serde_json::from_slice(order) {
            Ok(Order::Start { langs, seed }) => {
                self.host.chance = seed.map_or(self.host.chance.clone(), |seed| Chance::new(Seed(seed)));
                let lang =
                    langs.iter().find_map(|tag| Lang::read(&tag.replace('-', "_"))).unwrap_or_default();
                json!({"lang": lang.code(), "labels": web::labels()})
            }
            Ok(Order::Call { call, is_stale, changes }) => self.call(&call, is_stale, &changes),
            Err(_) => Json::Null,
        }
    }

    fn call(&mut self, call: &Call, is_stale: bool, changes: &Changes) -> Json {
        self.host.limits.interrupt.lower();
        self.take_in(changes);
        let served = self.front.serve(&mut self.app, &self.host, call, is_stale);
        if served.has_acted {
            self.files.set(SEATED, Some(&json!(self.app.seated()).to_string()));
        }
        json!({
            "reply": served.reply,
            "hasActed": served.has_acted,
            "changes": self.files.take_changes(),
            "opened": std::mem::take(&mut *OPENED.lock().unwrap_or_else(PoisonError::into_inner)),
        })
    }

    /// Catches up with what is stored.
    fn take_in(&mut self, changes: &Changes) {
        changes.iter().for_each(|(name, text)| self.files.set(name, text.as_deref()));
        if changes.contains_key(SESSION) {
            self.app = Stored::restore(&self.files, &self.host);
        }
        if changes.contains_key(SESSION) || changes.contains_key(SEATED) {
            let children = self.files.get(SEATED).and_then(|text| serde_json::from_str(&text).ok());
            // If they have left the class since, nobody is seated.
            let _ =
                self.app.handle(ClassRequest::Seat { children: children.unwrap_or_default() }, &self.host);
        }
        // Restoring writes the session again. Two tabs that stored that would restore each other's without end.
        self.files.take_changes();
    }
}

/// Keeps the session in its file. What was there before is offered only until it has been resumed.
struct Stored {
    files: Arc<Memory>,
    earlier: Option<String>,
}

impl Stored {
    fn restore(files: &Arc<Memory>, host: &Host) -> App {
        App::restored(Box::new(Stored { files: files.clone(), earlier: files.get(SESSION) }), host)
    }
}

impl Autosave for Stored {
    fn keep(&mut self, text: &str) -> Result<()> {
        self.files.set(SESSION, Some(text));
        Ok(())
    }

    fn left_behind(&self) -> Vec<(String, Option<String>)> {
        Vec::from_iter(self.earlier.clone().map(|text| (SESSION.to_owned(), Some(text))))
    }

    fn forget(&mut self, _: &str, remainder: Option<&str>) {
        self.earlier = remainder.map(str::to_owned);
    }

    fn set_aside(&mut self, name: &str, remainder: Option<&str>) {
        self.forget(name, remainder);
    }
}
