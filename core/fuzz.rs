//! Feeds arbitrary bytes to each parser written here. Any panic is a fault. `tests/fuzz/run` drives this with
//! libFuzzer, and a property test below with damaged copies of good inputs.

mod json;
mod page;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use json::mutate;

use crate::app::App;
use crate::commands::{Device, Screen};
use crate::games::kulami::Paving;
use crate::games::samourai::Ground;
use crate::games::{Chance, Hook, Hooks, Move, Seed};
use crate::lesson::{self, Lesson, Progress};
use crate::play::{Annotation, Match, Tree};
use crate::record::{self, Record};
use crate::repl::{Dialogue, Input, Prompt};
use crate::sandbox::agreement::assert_agreement;
use crate::sandbox::{Code, RhaiHooks};
use crate::search::Limits;
use crate::source::{Access, Document, Memory, Source, decode, tidy_code};
use crate::text::{Lang, Result};
use crate::variant::{self, Variant};
use crate::view::{self, Card, Style};

/// Long enough to reach a search, not to finish one.
const PATIENCE: Duration = Duration::from_millis(20);

/// `parser` is `position`, `moves`, `layout`, `record`, `yaml`, `variant`, `lesson`, `hook` or `prompt`; or, for
/// JSON, `request`, `class`, `parcel` or `session`.
pub fn feed(parser: &str, bytes: &[u8]) {
    let (text, style) = (decode(bytes), Style::plain(Lang::ALL[bytes.len() % 2]));
    let source = Source::new("input.yaml", &text);
    let outcomes = match parser {
        "position" => each_game(|game| show(&game.at(&text)?, &style)),
        "moves" => each_game(|mut game| game.play_all(&text).and_then(|_| show(&game, &style))),
        "layout" => layout(&text),
        "record" => vec![record(&source, &style)],
        "yaml" => {
            vec![Document::parse(source).map(|document| drop((document.root.location(), tidy_code(&text))))]
        }
        "variant" => vec![variant(source, &style)],
        "lesson" => vec![lesson(source)],
        "hook" => hook(&source),
        "prompt" => prompt(&text),
        "request" => return page::requests(&text),
        "class" => return page::class(&text),
        "parcel" => return page::parcel(&text),
        "session" => return page::session(&text),
        other => panic!("no parser is called {other}"),
    };
    for problem in outcomes.into_iter().filter_map(Result::err) {
        assert!(!style.problem(&problem).contains(|c: char| c.is_control() && c != '\n'));
    }
}

/// A variant whose positions and moves can have every word.
const EVERY_NOTATION: &str = "ayoayo\nrules: {choose_direction: true, pie: true, claim_count: 3, rounds: 4}";

fn each_game(try_on: impl Fn(Match) -> Result<()>) -> Vec<Result<()>> {
    thread_local! {
        static GAMES: [Match; 5] = ["songo", "congklak", "kulami-full", "samourai", EVERY_NOTATION]
            .map(|parent| Variant::read(Source::new("game.yaml", &format!("extends: {parent}")), &Access::default()).and_then(|variant| variant.open(&[], None, &Chance::default())).unwrap());
    }
    GAMES.with(|games| games.iter().cloned().map(try_on).collect())
}

fn show(game: &Match, style: &Style) -> Result<()> {
    let position = game.board().to_string();
    assert_eq!(game.board().read(&position).map(|board| board.to_string()), Ok(position));
    view::draw(game, style).and(view::score_sheet(game, style))?;
    game.options()?.iter().take(4).for_each(|turn| drop(style.say_all(view::narrate(turn))));
    Ok(())
}

fn layout(text: &str) -> Vec<Result<()>> {
    let paving = Paving::read(text).map(|paving| assert_eq!(Paving::read(&paving.to_string()), Ok(paving)));
    let ground = Ground::read(text).map(|ground| assert_eq!(Ground::read(&ground.to_string()), Ok(ground)));
    vec![paving.map_err(Into::into), ground.map_err(Into::into)]
}

fn record(source: &Source, style: &Style) -> Result<()> {
    let tree = Record::read(source)?.tree;
    let (game, text) = (tree.game(), record::write(&tree)?);
    let again = Record::read(&Source::new("again", &decode(text.as_bytes())));
    let again = again.expect("a record that was written reads back").tree;
    assert_eq!(again.game().history(), game.history());
    assert_eq!(again.game().board().to_string(), game.board().to_string());
    assert_eq!((outline(&again), &again.tags), (outline(&tree), &tree.tags), "{text}");
    assert_eq!(record::write(&again)?, text);
    show(game, style)
}

/// Each position's annotation and the moves that leave it, depth first.
fn outline(tree: &Tree) -> Vec<(Annotation, Vec<Move>)> {
    let (mut waiting, mut outline) = (vec![Tree::ROOT], Vec::new());
    while let Some(node) = waiting.pop().map(|id| tree.node(id)) {
        let branches: Vec<_> = node.followed().into_iter().chain(node.alternatives()).collect();
        outline.push((node.annotation.clone(), branches.iter().map(|branch| branch.mv).collect()));
        waiting.extend(branches.iter().map(|branch| branch.node));
    }
    outline
}

fn variant(source: Source, style: &Style) -> Result<()> {
    let variant = Variant::read(source, &Access::default().fenced(None, &[]))?;
    let game = variant.open(&[], None, &Chance::default())?;
    drop(Card::of(&game, style.lang).draw(style));
    let saved = Variant::read(
        Source::new("saved.yaml", &variant::write(&game, "saved", style.lang)),
        &Access::default(),
    );
    assert_eq!(saved.expect("a variant that was written reads back").rules(), &game.rules());
    show(&game, style)?;
    variant::check(&variant, &Limits::default().within(PATIENCE / 4)).map(drop)
}

/// The file's own lines serve as the learner's answers.
fn lesson(source: Source) -> Result<()> {
    let (text, limits) = (source.text.clone(), Limits::default().within(PATIENCE));
    let lesson = Arc::new(Lesson::read(source, &Access::default())?);
    let mut progress = Progress::start(lesson.clone(), 1, &limits)?;
    while let Some(scene) = progress.scene(&limits)? {
        for line in text.lines().filter_map(|line| line.rsplit(':').next()).take(12) {
            progress.attempt(&scene, line)?;
        }
        progress.advance(scene.sequel()?);
    }
    lesson::check(&lesson, &limits).map(drop)
}

/// The same code is tried as each hook, compiled and on Rhai.
fn hook(source: &Source) -> Vec<Result<()>> {
    each_game(|game| {
        for &hook in Hook::ALL {
            let mut hooks = RhaiHooks::default();
            if hooks.set(hook, Code::of_file(source.clone()), game.kind()).is_ok() && hooks.is_compiled(hook)
            {
                assert_agreement(&game, &hooks, &mut Seed(1).dice());
            }
        }
        Ok(())
    })
}

/// Shows nothing.
struct Blind;

impl Device for Blind {
    fn print(&self, _: &str) {}

    fn print_aside(&self, _: &str) {}

    fn open(&self, _: &Path) -> bool {
        false
    }
}

/// The user's files are in memory. Only what would wait, or lift the time limit, is left out.
fn prompt(text: &str) -> Vec<Result<()>> {
    let limits = Limits { memory: 16 << 20, ..Limits::default() };
    let (style, access) = (Style::plain(Lang::Fr), Access::to(Arc::new(Memory::default())));
    let screen =
        &mut Screen::new(Arc::new(Blind), style, Chance::new(Seed(1)), access, limits, Some(PATIENCE));
    let mut dialogue = Dialogue { prompt: &mut Prompt::default(), app: &mut App::default(), screen };
    dialogue.take_commands();
    let lines = text.lines().filter(|line| !line.contains("--timeout") && !line.contains("--watch"));
    ["open kalah-mini"]
        .into_iter()
        .chain(lines)
        .map(|text| dialogue.feed(Input::Line { text, next: None }))
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use crate::games::arbitrary::config;

    const GOOD: [(&str, &str); 12] = [
        ("position", "5,5,5,5,0,6,6/6,6,6,5,5,5,5 0-0 N first=N"),
        ("position", "aab/aac/ddc r.b/.../... R last=A1,C1"),
        ("position", "E11,F6,G11,I11/C1,E1,G1,I1 R last=4 anzen=RB replay"),
        ("moves", "C11-C7 e1b4"),
        ("moves", "A g, 3 F6"),
        (
            "prompt",
            "B {un mot}\nundo\nA!?\ngoto 0\nlines\nline delete 1\nhistory\nmenu\n6\n1\n1\n4 4 4 4 4 4",
        ),
        ("layout", ".X./SAD/.X."),
        ("record", include_str!("../tests/frozen/1/hooks.ogn")),
        ("record", include_str!("../tests/frozen/2/tree.ogn")),
        ("yaml", include_str!("../tests/frozen/1/variant.yaml")),
        ("variant", include_str!("app/starters/variant.fr.yaml")),
        ("lesson", include_str!("app/starters/lesson.fr.yaml")),
    ];

    const DAMAGE: [&str; 24] = [
        "", "", "", " ", "\n", "\t", "0", "99", "é", "\u{a0}", "“", "\"", "'", ":", "- ", "#", "[", "}", ",",
        "/", "|", "\\", "A", "\x1b",
    ];

    proptest! {
        #![proptest_config(config(3000))]

        #[test]
        fn damaged_inputs_are_read_or_refused(
            (parser, good) in select(&GOOD[..]),
            edits in prop::collection::vec((any::<Index>(), 0..3_usize, select(&DAMAGE[..])), 1..4),
        ) {
            let mut text: Vec<char> = good.replace("{name}", "Essai").chars().collect();
            for (at, removed, inserted) in edits {
                let at = at.index(text.len() + 1);
                text.splice(at..text.len().min(at + removed), inserted.chars());
            }
            super::feed(parser, String::from_iter(text).as_bytes());
        }
    }

    fn good_json() -> Vec<(&'static str, &'static str)> {
        let files = [
            ("class", include_str!("../tests/frozen/2/semoir-classe.json")),
            ("parcel", include_str!("../tests/frozen/2/parcel.json")),
            ("session", include_str!("../tests/frozen/2/session.json")),
        ];
        let visits = include_str!("fuzz/requests.txt").split("\n\n");
        visits.map(|visit| ("request", visit)).chain(files.repeat(4)).collect()
    }

    proptest! {
        #![proptest_config(config(60))]

        #[test]
        fn damaged_json_is_read_or_refused(
            (parser, good) in select(good_json()),
            edits in prop::collection::vec((any::<u64>(), select(&DAMAGE[..])), 1..4),
        ) {
            let edit = |bytes: Vec<u8>, (seed, text): (u64, &str)| super::mutate(&bytes, seed, |_| text.to_owned()).unwrap_or(bytes);
            super::feed(parser, &edits.into_iter().fold(good.into(), edit));
        }
    }
}
