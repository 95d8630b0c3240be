//! The page's requests, and the files that only the page reads. The user's folder is in memory.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::PATIENCE;
use crate::app::{App, Autosave, Host};
use crate::class::{self, Class};
use crate::games::{Chance, Seed};
use crate::search::Limits;
use crate::source::{Access, Files, Memory};
use crate::text::{Lang, Result, msg};
use crate::view::Style;
use crate::web::{Call, Front};

const CLASS: &str = include_str!("../../tests/frozen/2/semoir-classe.json");

const FOLDER: [(&str, &str); 5] = [
    (class::FILE_NAME, CLASS),
    ("variant.yaml", include_str!("../../tests/frozen/2/if-then.yaml")),
    ("lesson.yaml", include_str!("../../tests/frozen/1/lesson.yaml")),
    ("player.rhai", include_str!("../../tests/frozen/2/player.rhai")),
    ("game.ogn", include_str!("../../tests/frozen/2/studied.ogn")),
];

struct Page {
    app: App,
    front: Front,
    files: Arc<Memory>,
    lang: Lang,
}

impl Page {
    fn new(app: App, input: &str) -> Page {
        let files = Arc::new(Memory::default());
        FOLDER.iter().for_each(|(name, text)| files.set(name, Some(text)));
        Page { app, front: Front::new(|_| false), files, lang: Lang::ALL[input.len() % 2] }
    }

    /// The reply, unless the call cannot be read. Its language, its revision and the action `look` are implied.
    fn call(&mut self, mut call: Json) -> Option<Json> {
        let fields = call.as_object_mut()?;
        fields.extend([("lang".to_owned(), json!(self.lang.code())), ("revision".to_owned(), json!(0))]);
        fields.entry("action").or_insert(json!({"kind": "look"}));
        let call: Call = serde_json::from_value(call).ok()?;
        let host = Host {
            style: Style::plain(self.lang),
            chance: Chance::new(Seed(1)),
            access: Access::to(self.files.clone()),
            limits: Limits { memory: 16 << 20, ..Limits::default() }.within(20 * PATIENCE),
            timeout: Some(5 * PATIENCE),
            print: Arc::new(|_| {}),
            warn: Arc::new(|_| {}),
        };
        let reply = self.front.serve(&mut self.app, &host, &call, false).reply;
        // A panic is caught, and becomes this problem.
        let internal = msg!("internal-error", text = "").words(self.lang);
        assert!(!reply.to_string().contains(internal.split('(').next()?), "{reply}");
        Some(reply)
    }

    fn act(&mut self, action: Json) -> Json {
        self.call(json!({"screen": "none", "action": action})).expect("the action is well formed")
    }

    fn look_at(&mut self, place: Json) {
        self.call(json!({"screen": "desk", "desk": place})).expect("the place is well formed");
    }

    fn receive(&mut self, text: &str) {
        self.act(
            json!({"kind": "transfer", "request": {"do": "receive", "name": "in.json", "content": text}}),
        );
    }

    /// Once the page has read it, the class file is sound or has been set aside.
    fn class(&self) -> Option<Class> {
        let text = self.files.get(class::FILE_NAME)?;
        Some(Class::of_text("class", &text).expect("a class that was written reads back"))
    }

    /// Shows and prints all that the class holds.
    fn tour_class(&mut self) {
        for at in ["who", "class", "tournaments"] {
            self.look_at(json!({"at": at}));
        }
        let class = self.class().unwrap_or_default();
        for id in class.children.keys().take(6) {
            self.look_at(json!({"at": "child", "id": id}));
        }
        for id in class.tournaments.keys().take(2) {
            self.look_at(json!({"at": "tournament", "id": id}));
            self.look_at(json!({"at": "tournament", "id": id, "round": 1}));
            self.act(json!({"kind": "print", "order": {"page": "standings", "subject": id}}));
        }
    }
}

/// One call on each line.
pub fn requests(text: &str) {
    let mut page = Page::new(App::default(), text);
    let would_wait = |call: &Json| call.to_string().contains("--watch");
    for call in text.lines().filter_map(|line| serde_json::from_str(line).ok()).filter(|it| !would_wait(it)) {
        page.call(call);
    }
}

/// The class file is shown, merged with another, and its tournaments go on.
pub fn class(text: &str) {
    let mut page = Page::new(App::default(), text);
    page.files.set(class::FILE_NAME, Some(text));
    let Ok(class) = Class::of_text("class", text) else { return page.look_at(json!({"at": "class"})) };
    assert_eq!(Class::of_text("again", &class.text()).as_ref(), Ok(&class));
    page.tour_class();
    for (id, tournament) in class.tournaments.iter().take(2) {
        let (games, round) = (tournament.rounds.iter().flat_map(|it| &it.games), tournament.rounds.len() + 1);
        let results = games
            .filter(|game| game.verdict.is_none())
            .map(|game| json!({"do": "record", "players": game.players, "verdict": "draw"}));
        let comings =
            tournament.entrants.iter().take(3).map(
                |entrant| json!({"do": "attend", "child": entrant.child, "isPresent": !entrant.is_present}),
            );
        let rounds = ["draw", "takeBack", "draw"].map(|verb| json!({"do": verb, "round": round}));
        for request in results.chain(rounds).chain(comings).chain([json!({"do": "welcome", "list": "Ana 8"})])
        {
            page.act(json!({"kind": "class", "request": {"do": "tournament", "id": id, "request": request}}));
            assert!(page.class().is_some(), "a change has damaged the class");
        }
    }
    for child in class.children.keys().take(1) {
        page.act(json!({"kind": "print", "order": {"page": "diploma", "subject": child}}));
        page.act(json!({"kind": "class", "request": {"do": "seat", "children": [child]}}));
        page.call(json!({"screen": "course"}));
        page.act(json!({"kind": "class", "request": {"do": "remove", "child": child}}));
    }
    page.receive(CLASS);
    assert!(page.class().is_some(), "merging has damaged the class");
    page.tour_class();
}

/// A file from another device destroys none, and brings nothing the second time.
pub fn parcel(text: &str) {
    let mut page = Page::new(App::default(), text);
    let content = |files: &Memory| -> Vec<_> {
        // Every merge advances the class's clock.
        let timeless = |text: String| {
            text.split_inclusive('\n').filter(|line| !line.starts_with("\"clock\"")).collect::<String>()
        };
        files.list(Path::new("")).iter().filter_map(|name| files.get(name.to_str()?)).map(timeless).collect()
    };
    page.receive(text);
    let once = content(&page.files);
    assert!(FOLDER[1..].iter().all(|(_, text)| once.iter().any(|kept| kept == text)));
    page.receive(text);
    assert_eq!(content(&page.files), once);
    assert!(page.class().is_some());
    page.tour_class();
    page.act(json!({"kind": "transfer", "request": {"do": "packWork"}}));
}

/// What an earlier run left.
struct Left(String);

impl Autosave for Left {
    fn keep(&mut self, _: &str) -> Result<()> {
        Ok(())
    }

    fn left_behind(&self) -> Vec<(String, Option<String>)> {
        vec![("session.json".to_owned(), Some(self.0.clone()))]
    }

    fn forget(&mut self, _: &str, _: Option<&str>) {}

    fn set_aside(&mut self, _: &str, _: Option<&str>) {}
}

pub fn session(text: &str) {
    let mut page = Page::new(App::with_autosave(Box::new(Left(text.to_owned())), true), text);
    page.call(json!({"screen": "home", "action": {"kind": "resume"}}));
    for (screen, kinds) in [("play", ["look", "undo", "rematch"]), ("lesson", ["look", "reveal", "back"])] {
        for kind in kinds {
            page.call(json!({"screen": screen, "action": {"kind": kind}}));
        }
    }
    for screen in ["invent", "write", "dispute"] {
        page.call(json!({"screen": screen, "variant": "awale"}));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_requests_that_fuzzing_starts_from_are_understood() {
        for visit in include_str!("requests.txt").split("\n\n") {
            let mut page = Page::new(App::default(), "");
            for line in visit.lines() {
                assert!(page.call(serde_json::from_str(line).unwrap()).is_some(), "{line}");
            }
        }
    }
}
