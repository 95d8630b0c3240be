//! Saving a game's rules over the file that they came from: only what changed is changed.

use std::path::Path;

use super::Variant;
use super::write::{comment, is_drawn_by_chance, write};
use crate::games::keys::{Key, Shape};
use crate::games::{Chance, Rules};
use crate::play::Match;
use crate::source::{Access, Edit, FileKind, Source, as_saved_before};
use crate::text::{Lang, Result, msg};
use crate::view::rule_sentence;

/// A new `rules` or `start` goes after these keys, and so before the hooks and the tests.
const HEAD: &[&str] = &["format", "extends", "family", "name", "about", "rules"];

/// What `save variant` writes at `path`: the game's own file [rewritten](rewrite), or else a new one of that `title`.
/// It fails rather than lose what the game's own file holds.
pub fn text_to_save(path: &Path, game: &Match, title: &str, lang: Lang, access: &Access) -> Result<String> {
    if !is_file_of(game, path, access) {
        return Ok(write(game, title, lang));
    }
    let existing = Source::read(path, access.files())?;
    let text = rewrite(&existing, game, access)?
        .ok_or_else(|| msg!("variant-not-rewritable", file = &existing.name))?;
    Ok(as_saved_before(&text, path, access.files()))
}

/// Whether the game's variant was read from this file, by whatever path.
fn is_file_of(game: &Match, path: &Path, access: &Access) -> bool {
    let real = |path: &Path| access.files().real_path(path);
    let origin =
        game.label().origin.as_deref().filter(|origin| FileKind::Variant.find_shipped(origin).is_none());
    origin.and_then(|origin| real(Path::new(origin))).is_some_and(|origin| real(path) == Some(origin))
}

/// The text of `existing` with the game's rules and start. Its other lines stay as they are, comments included.
///
/// `None` if that is not [the game's own file](is_file_of), or if no such edit gives the game's variant back: its
/// hooks have been rewritten since it was opened, say. An error means that the file no longer reads.
pub fn rewrite(existing: &Source, game: &Match, access: &Access) -> Result<Option<String>> {
    if !existing.path.as_deref().is_some_and(|path| is_file_of(game, path, access)) {
        return Ok(None);
    }
    let old = Variant::read(existing.clone(), access)?;
    if old.rules.kind() != game.kind() {
        return Ok(None);
    }
    let gives_the_game = |file: &Source| {
        let Ok(variant) = Variant::read(file.clone(), access) else { return false };
        let Ok(opened) = variant.open(&[], None, &Chance::default()) else { return false };
        let has_any_opening = variant.start.is_none() && is_drawn_by_chance(&variant.rules);
        opened.rules() == game.rules()
            && opened.hook_sources() == game.hook_sources()
            && (has_any_opening || opened.opening().to_string() == game.opening().to_string())
    };
    let start = Edit {
        section: None,
        key: "start",
        value: format!("\"{}\"", game.opening()),
        rows: None,
        comment: String::new(),
        after: HEAD,
    };
    let edited = with_rules(existing, &old.rules, &game.rules());
    let finished = |file: Source| {
        if gives_the_game(&file) { Some(file) } else { start.apply(&file).filter(gives_the_game) }
    };
    Ok(edited.and_then(finished).map(|file| file.text))
}

/// The language of the comments, in a file that [`write`] made.
pub(super) fn language_of_sentences(file: &Source) -> Option<Lang> {
    Lang::ALL
        .into_iter()
        .find(|&lang| file.text.starts_with(&comment(&msg!("variant-saved-header").words(lang), "")))
}

fn sentence(rules: &Rules, key: &Key, lang: Lang) -> String {
    comment(&rule_sentence(rules, key).words(lang), "  ")
}

/// In a file that [`write`] made, each rule stands under its sentence, which must stay true.
pub(super) fn with_true_sentences(existing: &Source, old: &Rules, new: &Rules) -> Source {
    let mut file = existing.clone();
    let is_there = |key: &&Key| existing.text.contains(&format!("\n  {}:", key.name));
    for (key, lang) in new.keys().iter().filter(is_there).flat_map(|key| Lang::ALL.map(|lang| (key, lang))) {
        let [before, now] =
            [old, new].map(|rules| format!("\n{}  {}:", sentence(rules, key, lang), key.name));
        file.text = file.text.replacen(&before, &now, 1);
    }
    file
}

fn with_rules(existing: &Source, old: &Rules, new: &Rules) -> Option<Source> {
    let (file, written_in) = (with_true_sentences(existing, old, new), language_of_sentences(existing));
    new.differences(old).into_iter().try_fold(file, |file, (key, value)| {
        let value = value.to_string();
        let edit = Edit {
            section: Some("rules"),
            key: key.name,
            rows: (key.shape == Shape::Grid && value.contains('/'))
                .then(|| value.split('/').map(str::to_owned).collect()),
            value,
            comment: written_in.map(|lang| textwrap::dedent(&sentence(new, key, lang))).unwrap_or_default(),
            after: HEAD,
        };
        edit.apply(&file)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::Kind;
    use crate::games::arbitrary::{Scale, config, start_of};
    use crate::variant::{Change, change_rules};

    /// A variant file in a folder of its own, and its game with some rules changed.
    fn changed(text: &str, changes: &[Change]) -> (tempfile::TempDir, Source, Match) {
        let (folder, access, chance) = (tempfile::tempdir().unwrap(), Access::default(), Chance::default());
        let path = folder.path().join("mine.yaml");
        std::fs::write(&path, text).unwrap();
        let source = FileKind::Variant.find(path.to_str().unwrap(), &access).unwrap();
        let game = Variant::read(source.clone(), &access).unwrap().open(&[], None, &chance).unwrap();
        (folder, source, change_rules(&game, changes, &chance).unwrap().0)
    }

    fn rewritten(text: &str, changes: &[&str]) -> Option<String> {
        let changes: Vec<Change> = changes.iter().map(|change| Change::parse(change).unwrap()).collect();
        let (_folder, source, game) = changed(text, &changes);
        rewrite(&source, &game, &Access::default()).unwrap()
    }

    #[test]
    fn only_what_changed_changes() {
        let cases: [(&str, &[&str], &str); 12] = [
            ("extends: awale\n", &[], "extends: awale\n"),
            (
                "# Mine\nextends: awale\nrules :\n\tSeeds :  3 # few\n\n# End\ntests:\n- play: A\n",
                &["seeds=5", "pits=4"],
                "# Mine\nextends: awale\nrules :\n\tSeeds :  5 # few\n\tpits: 4\n\n# End\ntests:\n- play: A\n",
            ),
            (
                "extends: awale\nabout: |\n  rules:\n    seeds: 1\n\ntests: []",
                &["seeds=5"],
                "extends: awale\nabout: |\n  rules:\n    seeds: 1\nrules:\n  seeds: 5\n\ntests: []",
            ),
            ("extends: awale\nrules: # none\n", &["seeds=5"], "extends: awale\nrules: # none\n  seeds: 5\n"),
            ("extends: awale\nrules: {}\n", &["seeds=5"], "extends: awale\nrules: {seeds: 5}\n"),
            (
                "extends: awale\nrules: {seeds: 3}\n",
                &["seeds=5", "pits=4"],
                "extends: awale\nrules: {seeds: 5, pits: 4}\n",
            ),
            ("{\"extends\": \"awale\"}", &["seeds=5"], "{\"extends\": \"awale\", rules: {seeds: 5}}"),
            (
                "extends: awale\nrules:\n  capture_counts:\n  - 2 # two\n  # three\n  - 3\n  pits: 4\n",
                &["capture_counts=[4]"],
                "extends: awale\nrules:\n  # two\n  # three\n  capture_counts: [4]\n  pits: 4\n",
            ),
            (
                "extends: kulami-mini\nrules:\n  layout: |\n     aabb\n     ccdd\n\nname: x\n",
                &["layout=abcd/abcd"],
                "extends: kulami-mini\nrules:\n  layout: |\n     abcd\n     abcd\n\nname: x\n",
            ),
            (
                "extends: awale\nnotes:\n  seeds: Ours.\nrules:\n  seeds: 3\n",
                &["seeds=4"],
                "extends: awale\nnotes:\n  seeds: Ours.\nrules:\n  seeds: 4\n",
            ),
            (
                "extends: kalah\nstart: 4,4,4,4,4,4/4,4,4,4,4,4 0-6 S\n",
                &["extra_turn=false"],
                "extends: kalah\nrules:\n  extra_turn: false\nstart: 4,4,4,4,4,4/4,4,4,4,4,4 0-6 S\n",
            ),
            (
                "extends: kalah\nstart: 4,4,4,4,4,4/4,4,4,4,4,4 0-6 S\n",
                &["pits=2"],
                "extends: kalah\nrules:\n  pits: 2\nstart: \"4,4/4,4 0-0 S\"\n",
            ),
        ];
        for (before, changes, after) in cases {
            assert_eq!(rewritten(before, changes).as_deref(), Some(after));
        }
    }

    #[test]
    fn what_cannot_be_kept_is_not_rewritten() {
        assert_eq!(rewritten("extends: awale\nrules:\n  seeds: &n 5\n  pits: *n\n", &["seeds=3"]), None);
        let (folder, _, game) = changed("extends: awale\n", &[]);
        for (name, text) in
            [("other.yaml", "extends: awale"), ("mine.yaml", "extends: awale\nhooks: {again: 'true'}")]
        {
            let (path, access) = (folder.path().join(name), Access::default());
            std::fs::write(&path, text).unwrap();
            assert_eq!(rewrite(&Source::read(&path, access.files()).unwrap(), &game, &access), Ok(None));
        }
    }

    #[test]
    fn the_sentences_of_a_saved_file_stay_true() {
        let saved = |changes: &[&str]| {
            let changes: Vec<Change> = changes.iter().map(|change| Change::parse(change).unwrap()).collect();
            let game =
                Variant::load("awale", &Access::default()).unwrap().open(&changes, None, &Chance::default());
            write(&game.unwrap(), "mine", Lang::Fr)
        };
        let changes = ["seeds=5", "capture_counts=[4]"];
        assert_eq!(rewritten(&saved(&["seeds=3"]), &changes), Some(saved(&changes)));
    }

    proptest! {
        #![proptest_config(config(20))]

        /// Each shipped sowing variant, taken to random rules.
        #[test]
        fn any_rules_can_be_saved_over_a_file(board in start_of(Kind::Sowing, Scale::Full), name in prop::sample::select(&["awale", "songo", "kalah-four", "awale-tug"][..])) {
            let text = FileKind::Variant.find_shipped(name).unwrap().text;
            let changes: Vec<Change> = board.rules().values().map(|(key, value)| Change::new(key.name, value)).collect();
            let (_folder, source, game) = changed(&text, &changes);
            let new = rewrite(&source, &game, &Access::default())?.unwrap();
            prop_assert_eq!(Variant::read(Source::new("new", &new), &Access::default())?.rules, board.rules());
            let is_rule = |line: &&str| board.rules().keys().iter().any(|key| line.starts_with(&format!("  {}: ", key.name)));
            let others = |text: &str| text.lines().filter(|line| !is_rule(line) && *line != "rules:").collect::<Vec<_>>().join("\n");
            prop_assert_eq!(others(&new), others(&text));
        }
    }
}
