//! The workbench's actions and its view. Each call names its file, so that two tabs can edit two files.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{Destination, report};
use crate::app::saving::ContentHash;
use crate::app::workbench::{Bench, BenchRequest, READING_TIME, Stage, Task, Template, editable_kind};
use crate::app::{App, Host, Output, is_player};
use crate::games::Rules;
use crate::games::keys::Key;
use crate::play::Match;
use crate::source::{FileKind, Source};
use crate::text::{Arg, Lang, Problem, Result, Severity, excerpt, msg};
use crate::variant::{Observed, Tested, Variant};
use crate::view::{self, Card, Picture, Section, Subject};
use crate::web::actions::Actor;
use crate::web::protocol::{Call, Tapped, Tone, problem_json};
use crate::web::views::{Aids, BoardView, standing, variant_name};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    /// Gives the name and the text of a new file. `taken` are the names of the page's drafts.
    NewFile {
        template: Template,
        taken: Vec<String>,
    },
    /// Gives the file's text, and reads the page's draft of it, or else that text.
    OpenFile {
        draft: Option<String>,
    },
    Edit {
        text: String,
    },
    CheckFile,
    BenchMove {
        tapped: Tapped,
    },
    BenchUndo,
    BenchPosition {
        position: String,
    },
    ShowTest {
        index: Option<usize>,
    },
    AddTest,
    /// Makes the board's game the open one, and gives the name that stands for its rules.
    Adopt,
    RunScript {
        arguments: String,
    },
    SaveFile {
        to: Destination,
    },
}

impl Action {
    pub fn is_interruptible(&self) -> bool {
        matches!(self, Action::CheckFile)
    }
}

impl Actor<'_> {
    pub(super) fn work(&mut self, action: &Action, file: &str) -> Result<()> {
        let result = match action {
            Action::NewFile { template, taken } => {
                let (file, text) = template.draft(taken, self.host)?;
                json!({"file": file, "text": text})
            }
            Action::OpenFile { draft } => {
                editable_kind(file)?;
                let (path, files) = (Path::new(file), self.host.access.files());
                let saved = match Source::read(path, files) {
                    Err(problem) if draft.is_none() => return Err(problem),
                    saved => saved.ok().map(|source| source.text),
                };
                self.task(file, Task::Read(draft.clone().or(saved.clone()).unwrap_or_default()))?;
                json!({"text": saved, "stamp": ContentHash::of(path, files)})
            }
            Action::Edit { text } => return self.task(file, Task::Read(text.clone())),
            Action::CheckFile => return self.task(file, Task::Check),
            Action::BenchMove { tapped } => return self.try_move(file, tapped),
            Action::BenchUndo => return self.task(file, Task::Undo),
            Action::BenchPosition { position } => return self.task(file, Task::SetUp(position.clone())),
            Action::ShowTest { index } => return self.task(file, Task::Show(*index)),
            Action::AddTest => {
                self.task(file, Task::AddTest)?;
                let Some(Output::Text(text)) = self.report.outputs.pop() else { return Ok(()) };
                self.tell(Tone::Right, [msg!("bench-test-added")]);
                json!({"text": text})
            }
            Action::Adopt => {
                self.task(file, Task::Adopt)?;
                json!({"variant": variant_name(self.app.game()?)})
            }
            Action::RunScript { arguments } => {
                return self.task(file, Task::Run(arguments.split_whitespace().map(str::to_owned).collect()));
            }
            Action::SaveFile { to } => {
                let path = editable_kind(file)?.file_named(&to.name)?;
                return self
                    .save(path, to, |this, path, overwrite| this.task(file, Task::Save(path, overwrite)));
            }
        };
        self.report.feedback().result = Some(result);
        Ok(())
    }

    fn task(&mut self, file: &str, task: Task) -> Result<()> {
        self.send(BenchRequest { file: file.to_owned(), task })
    }

    fn try_move(&mut self, file: &str, tapped: &Tapped) -> Result<()> {
        let Some(game) = self.app.bench(file)?.game.clone() else { return Ok(()) };
        let Some(mv) = self.tapped_move(&game, tapped)? else { return Ok(()) };
        self.task(file, Task::Play(mv))?;
        if self.app.bench(file)?.observed() == Observed::Refusal(mv) {
            self.legal_move(&game, tapped)?;
        }
        Ok(())
    }
}

pub fn view(app: &App, host: &Host, call: &Call) -> Result<Json> {
    let (bench, lang) = (app.bench(call.variant.as_deref().unwrap_or_default())?, call.lang());
    // Hooks that are slow but never fail must not hold up the next key either.
    let _enforced = host.limits.within(READING_TIME).enforce();
    let run = bench.run.as_ref().map(|run| {
        let notes = Vec::from_iter(run.was_stopped.then(|| msg!("stop-interrupted").words(lang)));
        let formats = [report::Format::Page, report::Format::Text];
        json!({"report": report::json(&run.report, &run.report.title.words(lang), &formats, host, call), "notes": notes})
    });
    Ok(json!({
        "kind": bench.kind.name(),
        "stage": bench.stage,
        "faults": bench.problems().into_iter().map(|problem| fault(problem, bench, lang)).collect::<Json>(),
        "isCurrent": bench.is_current,
        "table": bench.game.as_ref().and_then(|game| table(game, bench.observed(), call).ok()),
        "rules": bench.game.as_ref().zip(bench.variant.as_ref()).map(|(game, variant)| rules(game, variant, lang)),
        "tests": tests(bench, lang),
        "run": run,
        "isPlayer": bench.kind == FileKind::Script && is_player(&bench.source),
    }))
}

/// Its `line` is given only if it is in the text being edited.
fn fault(problem: &Problem, bench: &Bench, lang: Lang) -> Json {
    let at = problem.location().filter(|at| at.file == bench.source.name);
    let mut json = problem_json(problem, lang);
    json["line"] = json!(at.map(|at| at.line));
    json["column"] = json!(at.map(|at| at.column));
    json["isWarning"] = json!(problem.severity() == Severity::Warning);
    if let Some(at) = at {
        json["place"] = json!(msg!("bench-line", line = at.line).words(lang));
    }
    json
}

fn table(game: &Match, observed: Observed, call: &Call) -> Result<Json> {
    let picture = Picture::of_or_bare(game);
    let aids = Aids { previews: true, tally: game.is_over() };
    let test = match (observed, game.history().last()) {
        (Observed::Refusal(mv), _) => msg!("bench-add-refusal", mv),
        (Observed::LastMove, Some(&mv)) => msg!("bench-add-move", mv),
        _ => msg!("bench-add-position"),
    };
    Ok(json!({
        "board": BoardView::of(game, &picture, aids, call)?,
        "standing": standing(game, None, false, call.lang()).ok(),
        "addTest": test.words(call.lang()),
    }))
}

/// The rule card with the key behind each sentence, what differs from the parent, and every key of the family.
fn rules(game: &Match, variant: &Variant, lang: Lang) -> Json {
    let (card, rules) = (Card::of(game, lang), game.rules());
    let parent = game.label().parent.as_ref();
    let value = |rules: &Rules, key: &str| rules.get(key).map(|it| excerpt(&it.to_string()));
    let sentence = |(subject, words): &(Subject, String)| {
        let key = match subject {
            Subject::Key(key) => Some(key.name),
            Subject::Hook(hook) => Some(hook.name()),
            Subject::IfThen(rule) => Some(rule.effect.hook().name()),
            Subject::Start => Some("start"),
            Subject::Fixed(_) => None,
        };
        let of_key = key.filter(|_| matches!(subject, Subject::Key(_)));
        let now = of_key.and_then(|key| value(&rules, key));
        let before = parent.zip(of_key).and_then(|(parent, key)| value(&parent.rules, key));
        json!({"words": words, "key": key, "value": now, "before": before.filter(|it| Some(it) != now.as_ref())})
    };
    let section = |section: &Section| json!({"heading": section.heading, "sentences": section.sentences.iter().map(sentence).collect::<Json>()});
    let key = |key: &Key| {
        let (label, allowed) = (view::key_label(key, lang), key.allowed().words(lang));
        json!({"name": key.name, "value": value(&rules, key.name), "label": label, "allowed": allowed})
    };
    json!({
        "title": card.title,
        "about": card.about,
        "sections": card.sections.iter().map(section).collect::<Json>(),
        "notes": card.notes,
        "differences": differences(variant, &card, lang).as_ref().map(section),
        "keys": rules.keys().iter().map(key).collect::<Json>(),
    })
}

/// The card's differences are those of keys. The file's own hooks and its start differ too.
fn differences(variant: &Variant, card: &Card, lang: Lang) -> Option<Section> {
    let parent = variant.label.parent.as_ref()?;
    let mut sentences = card.differences.as_ref().map(|it| it.sentences.clone()).unwrap_or_default();
    let all = card.sections.iter().flat_map(|section| &section.sentences);
    let is_own = |(subject, _): &&(Subject, String)| match *subject {
        Subject::Hook(hook) => variant.has_own_hook(hook),
        Subject::IfThen(rule) => variant.has_own_hook(rule.effect.hook()),
        Subject::Start => variant.has_own_start(),
        Subject::Key(_) | Subject::Fixed(_) => false,
    };
    sentences.extend(all.filter(is_own).cloned());
    Some(Section { heading: msg!("card-differences", parent = &parent.title).words(lang), sentences })
}

fn tests(bench: &Bench, lang: Lang) -> Json {
    let (report, failed) =
        (&bench.report, bench.tests.iter().filter(|test| !test.problems.is_empty()).count());
    let test = |(index, test): (usize, &Tested)| {
        let unnamed = || msg!("bench-test-number", number = index + 1).words(lang);
        json!({
            "name": test.name.as_ref().map_or_else(unnamed, |name| name.get(lang).to_owned()),
            "line": test.line,
            "causes": test.problems.iter().map(|problem| problem.cause().words(lang)).collect::<Json>(),
            "hasGame": test.game.is_some(),
        })
    };
    let untested = (!report.untested.is_empty()).then(|| {
        let keys = Arg::all(report.untested.iter().map(|name| format!("`{name}`")));
        msg!("check-untested", count = report.untested.len(), keys)
    });
    let checked = report.summary.clone().filter(|_| report.failures.is_empty());
    let checked = checked.map(|summary| msg!("bench-checked", summary));
    json!({
        "list": bench.tests.iter().enumerate().map(test).collect::<Json>(),
        "summary": msg!("bench-tests", count = bench.tests.len(), failed).words(lang),
        "isCurrent": bench.is_current && bench.stage > Stage::Read,
        "notes": checked.into_iter().chain(untested).map(|note| note.words(lang)).collect::<Json>(),
        "hasFailedGame": bench.failed_game().is_some(),
    })
}
