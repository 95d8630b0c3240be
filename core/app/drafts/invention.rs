//! Inventing a game: its rules, its if-then rules and its start are changed in a variant's file, and tried at once.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::draft_text::DraftText;
use super::trial::{Trial, TrialRequest};
use super::verdict::Verdict;
use super::{Drafts, Host, Work};
use crate::app::copying::{Sketch, Touch, Touches};
use crate::games::keys::Value;
use crate::games::{Rules, sowing};
use crate::play::Match;
use crate::play::if_then::{Condition, IfThen};
use crate::source::{FileKind, Source, to_yaml};
use crate::text::{Lang, Message, Result, msg};
use crate::variant::{Blueprint, Change};

/// More would not fit on a rule card, nor in a child's head.
const MOST_IF_THEN: usize = 12;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum InventRequest {
    /// A key, and its value as it would be typed.
    Set(String, String),
    /// Replaces or removes the if-then rule of that index, or adds one past the last: a condition and an effect, as
    /// [`IfThen::read`] takes them.
    IfThen(usize, Option<[String; 2]>),
    /// The same for a rule in the team's own words. An empty one is removed.
    Unchecked(usize, String),
    Name(String),
    /// Starts setting the start by hand.
    SetBoard,
    Touch(Touch),
    KeepBoard,
    DropBoard,
    /// Goes back to the start that the keys give.
    UsualStart,
    Try(TrialRequest),
    /// A first verdict, which comes at once.
    Glance,
    Judge,
    /// Adopts the verdict's remedy of that index.
    Remedy(usize),
    Undo,
    Discard,
    /// With whether the user has agreed to replace a file.
    Save(bool),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Invention {
    /// A shipped variant to start from, or the file of one to change.
    #[serde(skip)]
    name: String,
    #[serde(rename = "manuscript")]
    pub draft_text: DraftText,
    trial: Trial,
    /// While the start is being set.
    touches: Option<Touches>,
}

impl Drafts {
    pub fn invention(&self, name: &str) -> Invention {
        Invention { name: name.to_owned(), ..self.inventions.get(name).cloned().unwrap_or_default() }
    }

    /// The name and the title of each game that has unsaved changes.
    pub fn unsaved_inventions(&self, lang: Lang) -> Vec<(&str, String)> {
        DraftText::unsaved(
            self.inventions.iter().map(|(name, it)| (name, &it.draft_text)),
            FileKind::Variant,
            lang,
        )
    }

    /// The verdict on a game, if it has been judged under these very rules.
    pub fn verdict(&self, game: &Match) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| verdict.game.is_same_as(game))
    }
}

impl Invention {
    fn original(&self, host: &Host) -> Result<Source> {
        let source = FileKind::Variant.find(&self.name, &host.access)?;
        if source.path.is_some() {
            return Ok(source);
        }
        Ok(Source::new("", &to_yaml(&json!({"format": 1, "extends": source.stem()}))))
    }

    pub fn blueprint(&self, host: &Host) -> Result<Blueprint> {
        Blueprint::read(self.draft_text.source(|| self.original(host))?, &host.access)
    }

    pub fn sketch(&self, blueprint: &Blueprint) -> Option<Sketch> {
        Some(self.touches.as_ref()?.sketch(Sketch::of(&blueprint.game)))
    }

    /// The game with the moves that have been tried in it.
    pub fn game(&self, blueprint: &Blueprint) -> Match {
        self.trial.on(blueprint.game.clone())
    }
}

impl Work<'_> {
    pub(super) fn invent_request(&mut self, name: &str, request: InventRequest) -> Result<()> {
        let (host, lang) = (self.host, self.host.style.lang);
        let mut invention = self.drafts().invention(name);
        let old = invention.blueprint(host)?;
        let (mut new, mut notes) = (old.clone(), Vec::new());
        match request {
            InventRequest::Set(key, value) => {
                notes = new.set_rule(old.game.rules().key(&key)?, &Change::parse_value(&value))?;
            }
            InventRequest::IfThen(index, rule) => notes = put_if_then(&mut new, index, rule, lang)?,
            InventRequest::Unchecked(index, words) => {
                let mut rules = old.game.label().unchecked(lang);
                splice(&mut rules, index, Some(words));
                new.set_unchecked(&rules, lang)?;
            }
            InventRequest::Name(words) => new.set_name(&words, lang)?,
            InventRequest::SetBoard => invention.touches = Some(Touches::default()),
            InventRequest::Touch(touch) => {
                invention.touches.get_or_insert_default().add(touch, Sketch::of(&old.game))?;
            }
            InventRequest::KeepBoard => {
                if let Some(sketch) = invention.sketch(&old).filter(|sketch| sketch.can_undo) {
                    new.set_start(Some(&sketch.finish_as_opening()?))?;
                }
                invention.touches = None;
            }
            InventRequest::DropBoard => invention.touches = None,
            InventRequest::UsualStart => new.set_start(None)?,
            InventRequest::Try(request) => invention.trial.handle(&request, old.game.clone())?,
            InventRequest::Glance => {
                self.drafts().verdicts = vec![Verdict::at_a_glance(&old.game, &host.patient())?]
            }
            InventRequest::Judge => {
                let verdict = Verdict::of(&old, &host.patient())?;
                self.drafts().verdicts = vec![verdict];
            }
            InventRequest::Remedy(index) => {
                let remedy =
                    self.drafts().verdict(&old.game).and_then(|verdict| verdict.remedies.get(index)).cloned();
                let Some(remedy) = remedy else { return Ok(()) };
                notes = remedy.change.apply(&mut new)?;
                self.drafts().verdicts.push(remedy.verdict);
            }
            InventRequest::Undo => invention.draft_text.undo(),
            InventRequest::Discard => invention.draft_text.discard(),
            InventRequest::Save(replaces) => return self.save_invention(name, &old, replaces),
        }
        invention.draft_text.write(&old.source, &new.source.text);
        if !invention.blueprint(host).is_ok_and(|now| now.game.is_same_as(&old.game)) {
            invention.trial = Trial::default();
        }
        self.say_all(notes);
        self.drafts().inventions.insert(name.to_owned(), invention);
        Ok(())
    }

    fn save_invention(&mut self, name: &str, blueprint: &Blueprint, replaces: bool) -> Result<()> {
        let Blueprint { source, variant, .. } = blueprint;
        if self.save_draft_text(FileKind::Variant, source, &variant.files, replaces)?.is_some() {
            self.drafts().inventions.remove(name);
        }
        Ok(())
    }
}

/// Replaces or removes an item, or adds one if `index` is past the end.
fn splice<T>(items: &mut Vec<T>, index: usize, item: Option<T>) {
    let index = index.min(items.len());
    items.splice(index..items.len().min(index + 1), item);
}

fn put_if_then(
    blueprint: &mut Blueprint,
    index: usize,
    rule: Option<[String; 2]>,
    lang: Lang,
) -> Result<Vec<Message>> {
    let (mut rules, Rules::Sowing(keys)) = (blueprint.game.if_then(), blueprint.game.rules()) else {
        return Err(msg!("invent-only-sowing").into());
    };
    let read = |[condition, effect]: [String; 2]| {
        IfThen::read(&condition, &effect).ok_or_else(|| msg!("setup-unexpected"))
    };
    let rule = rule.map(read).transpose()?;
    splice(&mut rules, index, rule);
    if rules.iter().filter(|&&other| Some(other) == rule).count() > 1 {
        return Err(msg!("invent-rule-twice").into());
    }
    if rules.len() > MOST_IF_THEN {
        return Err(msg!("invent-too-many-rules", most = MOST_IF_THEN).into());
    }
    let mut notes = Vec::new();
    // A rule about the store would never serve in a game that does not sow it.
    if rule.is_some_and(|rule| rule.condition == Condition::Store) && !keys.sow_own_store {
        let key = sowing::KEYS.sow_own_store;
        notes = blueprint.set_rule(key, &Value::Flag(true))?;
        let sentence = crate::view::rule_sentence(&blueprint.game.rules(), key);
        notes.insert(0, msg!("invent-concession", sentence));
    }
    blueprint.set_if_then(&rules, lang)?;
    Ok(notes)
}
