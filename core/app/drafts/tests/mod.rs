//! Drafts through requests alone, written as the page sends them.

mod dispute;
mod invention;
mod writing;

use std::sync::{Arc, Mutex};

use serde_json::Value as Json;

use crate::app::tests::host;
use crate::app::{App, Autosave, Host, Output, Request, Response};
use crate::text::{Lang, Result};

/// A state folder that outlives its runs.
#[derive(Clone, Default)]
struct Kept {
    left: Option<String>,
    own: Arc<Mutex<Option<String>>>,
}

impl Autosave for Kept {
    fn keep(&mut self, text: &str) -> Result<()> {
        *self.own.lock().unwrap() = Some(text.to_owned());
        Ok(())
    }

    fn left_behind(&self) -> Vec<(String, Option<String>)> {
        self.left.iter().map(|text| ("earlier".to_owned(), Some(text.clone()))).collect()
    }

    fn forget(&mut self, _name: &str, remainder: Option<&str>) {
        self.left = remainder.map(str::to_owned);
    }

    fn set_aside(&mut self, name: &str, remainder: Option<&str>) {
        self.forget(name, remainder);
    }
}

/// A user at work on one draft.
struct Bench {
    app: App,
    host: Host,
    kept: Kept,
    /// The kind of draft, as requests name it, and the draft's name.
    kind: &'static str,
    name: String,
}

impl Bench {
    fn new(kind: &'static str, name: &str) -> Bench {
        let kept = Kept::default();
        let app = App::with_autosave(Box::new(kept.clone()), true);
        Bench { app, host: host(), kept, kind, name: name.to_owned() }
    }

    fn restart(&mut self) {
        let left = self.kept.own.lock().unwrap().clone();
        self.kept = Kept { left, ..Kept::default() };
        self.app = App::with_autosave(Box::new(self.kept.clone()), true);
    }

    /// What the request says, or why it is refused.
    fn attempt(&mut self, request: Json) -> Result<String, String> {
        let request = serde_json::from_value(Json::from_iter([(self.kind, request)])).unwrap();
        let Response { outputs, outcome } =
            self.app.handle(Request::Draft(self.name.clone(), request), &self.host);
        outcome.map_err(|problem| problem.cause().words(Lang::En))?;
        let said = outputs.into_iter().filter_map(|output| match output {
            Output::Say(sentence) => Some(sentence.words(Lang::En)),
            _ => None,
        });
        Ok(said.collect::<Vec<_>>().join(" "))
    }

    fn ask(&mut self, request: Json) -> String {
        self.attempt(request).unwrap()
    }

    fn touch(&mut self, touches: Json) {
        for touch in touches.as_array().unwrap() {
            self.ask(Json::from_iter([("touch", touch.clone())]));
        }
    }

    fn read(&self, file: &str) -> String {
        String::from_utf8(self.host.access.files().read(file.as_ref(), usize::MAX).unwrap()).unwrap()
    }
}
