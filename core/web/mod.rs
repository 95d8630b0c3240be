//! The browser page's front end: the page's actions become requests to the application, and the session becomes the
//! views that the page shows. Nothing here knows how the two reach each other; `server` carries them over HTTP.
//!
//! The page itself is in `page/`. It holds no rule, no answer and no sentence: those all come from here.

mod actions;
mod console;
mod desk;
mod drafts;
mod lessons;
mod protocol;
mod study;
mod views;

use std::borrow::Cow;
use std::path::Path;

use rust_embed::Embed;
use serde_json::{Value as Json, json};

pub use protocol::Call;
use protocol::{Report, ScreenName};
pub use views::address_of;

use crate::app::{App, Host, Output};
use crate::sandbox::catch_panic;
use crate::text::{Lang, Message, ids_with_prefix};

#[derive(Embed)]
#[folder = "core/web/page"]
struct PageFiles;

/// One of the page's files, and its media type.
pub fn file(name: &str) -> Option<(Cow<'static, [u8]>, &'static str)> {
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let data = if name == "slides.js" { crate::print::slides_script()? } else { PageFiles::get(name)?.data };
    Some((data, media_type))
}

/// The labels of the page, in both languages: every message whose id starts with `page-`.
pub fn labels() -> Json {
    let ids = ids_with_prefix("page-");
    let of = |lang| Json::from_iter(ids.iter().map(|id| (id.clone(), Message::new(id.clone()).words(lang))));
    Json::from_iter(Lang::ALL.map(|lang| (lang.code(), of(lang))))
}

/// What the page's side keeps between two calls.
pub struct Front {
    console: console::Console,
}

/// What a call did, besides its reply.
pub struct Served {
    pub reply: Json,
    /// What the application said, for another front end that follows the game.
    pub outputs: Vec<Output>,
    /// Whether the session may have changed.
    pub has_acted: bool,
}

impl Front {
    /// `open` opens a file as a double click would.
    pub fn new(open: fn(&Path) -> bool) -> Front {
        Front { console: console::Console::new(open) }
    }

    /// `is_stale` when the session has changed since the view that the call was made from: a tap on a board that is
    /// no longer there must not be played on another.
    pub fn serve(&mut self, app: &mut App, host: &Host, call: &Call, is_stale: bool) -> Served {
        let (mut host, mut report) = (host.clone(), Report::default());
        host.style.lang = call.lang();
        let warnings = report.collect_warnings(&mut host);
        let _enforced = host.limits.enforce();
        let mut actor = actions::Actor { app, host: &host, report: &mut report, console: &mut self.console };
        let is_ignored = is_stale && call.action.depends_on_view();
        let outcome = if is_ignored { Ok(()) } else { catch_panic(|| actor.act(call)) };
        // What was stopped is over, and the view must still be drawn.
        host.limits.interrupt.lower();
        let lang = report.lang.unwrap_or(host.style.lang);
        let screen = if outcome.is_err() && call.action.opens() { ScreenName::None } else { call.screen };
        let view = catch_panic(|| views::view(app, &host, screen, call));
        let problem = outcome.as_ref().err().or(view.as_ref().err());
        let reply = json!({
            "view": view.as_ref().ok(),
            "problem": problem.map(|problem| protocol::problem_json(problem, lang)),
            "warnings": warnings.take().iter().map(|warning| protocol::problem_json(warning, lang)).collect::<Json>(),
            "feedback": report.feedback,
            "console": report.console,
            "address": report.address,
            "lang": lang.code(),
        });
        Served { reply, outputs: report.outputs, has_acted: report.has_acted }
    }
}
