//! A variant's rules in plain sentences: one Fluent message a key, `rule-KEY`, which sees every key.
//!
//! Its attributes are `label` (the key's short name), `alias` (another name that may be typed) and `unused` (the
//! value, if any, that means "this variant does not have the rule"). The card states only the rules that can come into
//! play.

use super::{Ink, Picture, Style};
use crate::games::keys::{Idle, Key, Setup, Shape, Value};
use crate::games::sowing::{KEYS, MAX_HANDFULS, Position};
use crate::games::{Board, FixedRule, Hook, Rules, Seed, Side};
use crate::play::if_then::{Effect, IfThen};
use crate::play::{Label, Match};
use crate::text::{Arg, Lang, Message, Text, msg};

/// What a key's value means under these rules.
pub fn rule_sentence(rules: &Rules, key: &Key) -> Message {
    with_rules(Message::new(format!("rule-{}", key.name)), rules)
}

/// Gives a message the family, every key and the figures that follow from them.
pub fn with_rules(sentence: Message, rules: &Rules) -> Message {
    let mut sentence = sentence.with("family", rules.kind().name());
    for (key, value) in rules.values() {
        let arg = match value {
            Value::Flag(flag) => flag.into(),
            Value::Number(number) => number.into(),
            Value::Word(word) => word.into(),
            Value::List(items) => Arg::any(items.iter().map(Value::to_string)),
        };
        sentence = sentence.with(key.name, arg);
    }
    rules.figures().into_iter().fold(sentence, |sentence, (name, figure)| sentence.with(name, figure))
}

/// The same, or else that the key has no effect in this game, and why.
pub fn rule_in_effect(game: &Match, key: &Key, lang: Lang) -> Message {
    let rules = game.rules();
    match rules.idle_keys(&game.setup()).iter().find(|idle| idle.key == key) {
        Some(idle) => {
            msg!("card-idle", label = key_label(key, lang), because = key_label(idle.because, lang))
        }
        None => rule_sentence(&rules, key),
    }
}

fn fixed_sentence(rule: FixedRule, rules: &Rules, setup: &Setup) -> Message {
    let is_on = |key: &Key| rules.get(key.name) == Some(Value::Flag(true));
    match rule {
        FixedRule::Sow => {
            msg!("fixed-sow", leave_one = is_on(KEYS.leave_one), scripted = setup.has(Hook::Sow))
        }
        FixedRule::Endless => msg!("fixed-endless", handfuls = MAX_HANDFULS),
        FixedRule::NoMove => msg!("fixed-no-move"),
        FixedRule::LargerStore => {
            let rounds = rules.get(KEYS.rounds.name) != Some(Value::Number(1));
            msg!("fixed-larger-store", rounds, misere = is_on(KEYS.misere), bonus = setup.has(Hook::Bonus))
        }
        FixedRule::EndingOrder => {
            let endings =
                if let Rules::Sowing(rules) = rules { rules.rival_endings(setup) } else { Vec::new() };
            let endings = endings.into_iter().map(|end| msg!("fixed-ending", end = end.name()));
            msg!("fixed-ending-order", endings = Arg::commas(endings))
        }
        FixedRule::FirstMarble => msg!("fixed-first-marble"),
        FixedRule::InLine => msg!("fixed-in-line"),
        FixedRule::LastMarble => msg!("fixed-last-marble"),
        FixedRule::TileScore => msg!("fixed-tile-score"),
        FixedRule::HigherScore => msg!("fixed-higher-score"),
        FixedRule::StraightLine => msg!("fixed-straight-line"),
        FixedRule::Distance => msg!("fixed-distance"),
        FixedRule::FirstSquare => msg!("fixed-first-square"),
        FixedRule::IkiZumari => msg!("fixed-iki-zumari"),
    }
}

/// The rules as they are really played: a value that cannot apply gives way to the one that describes the game.
fn as_played(rules: &Rules, idle: &[Idle]) -> Rules {
    let mut played = rules.clone();
    for idle in idle {
        let set = played.set(idle.key, &idle.plays_as);
        debug_assert!(set.is_ok(), "{idle:?}");
    }
    played
}

/// The card's sections, and the labels of the rules that the variant does not have.
fn sections(game: &Match, lang: Lang) -> (Vec<Section>, Vec<String>) {
    let (rules, setup) = (game.rules(), game.setup());
    let (idle, fixed) = (rules.idle_keys(&setup), rules.fixed_rules(&setup));
    // If-then rules leave the sowing as it is, and only add to what follows it.
    let mut worded = setup.clone();
    worded.hooks.retain(|&hook| hook != Hook::Sow || game.if_then_of(hook).is_empty());
    let played = as_played(&rules, &idle);
    let is_left_out = |key: &Key| {
        // Some keys give a number, and no number describes a rule that cannot apply.
        let is_dead =
            |idle: &Idle| idle.at_any_value || idle.plays_as.number().is_some_and(|number| number > 1);
        key.is_implied
            || (key == KEYS.seeds && game.has_own_start())
            || idle.iter().any(|idle| idle.key == key && is_dead(idle))
    };
    let (mut sections, mut unused) = (Vec::new(), Vec::new());
    for keys in rules.keys().chunk_by(|a, b| a.section == b.section) {
        let section = keys[0].section;
        let fixed = |last: bool| {
            let here =
                fixed.iter().filter(move |rule| rule.section() == section && rule.comes_last() == last);
            here.map(|&rule| {
                (
                    Subject::Fixed(rule),
                    fixed_sentence(rule, &rules, if rule == FixedRule::Sow { &worded } else { &setup })
                        .words(lang),
                )
            })
        };
        let mut sentences: Vec<_> = fixed(false).collect();
        for key in keys.iter().filter(|key| !is_left_out(key)) {
            let sentence = rule_sentence(&played, key);
            if sentence.attribute("unused", lang) == played.get(key.name).map(|value| value.to_string()) {
                unused.push(key_label(key, lang));
            } else {
                sentences.push((Subject::Key(key), sentence.words(lang)));
            }
        }
        sentences.extend(fixed(true));
        if !sentences.is_empty() {
            sections.push(Section { heading: section.heading().words(lang), sentences });
        }
    }
    (sections, unused)
}

/// A key's name for players.
pub fn key_label(key: &Key, lang: Lang) -> String {
    Message::new(format!("rule-{}", key.name)).attribute("label", lang).unwrap_or_else(|| key.name.to_owned())
}

/// All that a key can be called when it is typed.
pub fn key_names(key: &Key, lang: Lang) -> Vec<String> {
    let alias = Message::new(format!("rule-{}", key.name)).attribute("alias", lang);
    [key_label(key, lang)].into_iter().chain(alias).collect()
}

/// A value for players.
pub fn value_words(key: &Key, value: &Value) -> Arg {
    match value {
        Value::Flag(flag) => msg!("value-flag", flag = *flag).into(),
        Value::Word(word) if key.words.contains(&word.as_str()) => {
            Message::new(format!("value-{word}")).with("key", key.name).into()
        }
        Value::Word(grid) if key.shape == Shape::Grid => grid.replace('/', "\n").into(),
        Value::List(items) => Arg::commas(items.iter().map(Value::to_string)),
        other => other.to_string().into(),
    }
}

/// The key that draws the board as a grid, and that board. There is none in a sowing game, or where chance paves it.
fn grid(rules: &Rules) -> Option<(&'static Key, Picture)> {
    let (key, value) = rules.values().find(|(key, _)| key.shape == Shape::Grid)?;
    if key.words.iter().any(|word| value == Value::word(word)) {
        return None;
    }
    Some((key, Picture::bare(rules.start(&Seed::default).ok()?)))
}

/// The sentences of a hook's if-then rules, or else only what such a hook can do.
fn hook_sentences(game: &Match, hook: Hook) -> Vec<(Subject, Message)> {
    match game.if_then_of(hook)[..] {
        [] => vec![(
            Subject::Hook(hook),
            msg!("card-hook", hook = hook.name(), described = game.label().about.is_some()),
        )],
        // Whatever the hook refuses is then an example of that rule.
        [rule] if rule.effect == Effect::Forbid => vec![(Subject::Hook(hook), rule.sentence())],
        ref rules => rules.iter().map(|&rule| (Subject::IfThen(rule), rule.sentence())).collect(),
    }
}

/// A few if-then rules, to stand at the head of a card that would otherwise give them last.
fn invented_rules(game: &Match) -> Option<Message> {
    const MOST: usize = 3;
    let rules: Vec<_> = Hook::ALL.iter().flat_map(|&hook| game.if_then_of(hook)).collect();
    let lead = msg!("card-invented", count = rules.len());
    let sentences = rules.iter().map(|rule| rule.sentence());
    (1..=MOST)
        .contains(&rules.len())
        .then(|| sentences.fold(lead, |lead, rule| msg!("card-invented-rule", lead, rule)))
}

/// The notes, but for those that only repeat the if-then rules.
fn notes(game: &Match, lang: Lang) -> Vec<String> {
    let is_repeat = |subject: &str, note: &Text| {
        Hook::named(subject)
            .is_some_and(|hook| IfThen::note(&game.if_then_of(hook)).get(lang) == note.get(lang))
    };
    let notes = game
        .label()
        .notes
        .iter()
        .filter(|(subject, note)| *subject != Label::UNCHECKED && !is_repeat(subject, note));
    let unchecked =
        game.label().unchecked(lang).into_iter().map(|rule| msg!("card-unchecked", rule).words(lang));
    unchecked.chain(notes.map(|(_, note)| note.get(lang).to_owned())).collect()
}

/// A start that is the usual one but for the seeds in one store.
fn head_start(game: &Match) -> Option<Message> {
    let (Board::Sowing(sowing, own), Board::Sowing(_, usual)) = (game.opening(), game.opening().reset())
    else {
        return None;
    };
    let (side, seeds) = match own.stores {
        [seeds, 0] => (Side::First, seeds),
        [0, seeds] => (Side::Second, seeds),
        _ => return None,
    };
    (Position { stores: usual.stores, ..own } == usual).then(|| {
        msg!("card-head-start", side = super::side(game.kind(), side), seeds, misere = sowing.rules().misere)
    })
}

/// A variant's own start, for those who cannot read a position's text.
pub fn start_sentence(game: &Match) -> Message {
    head_start(game).unwrap_or_else(|| msg!("card-own-start"))
}

/// What a sentence is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Key(&'static Key),
    Fixed(FixedRule),
    Hook(Hook),
    IfThen(IfThen),
    /// An opening other than the one that the keys give.
    Start,
}

pub struct Section {
    pub heading: String,
    pub sentences: Vec<(Subject, String)>,
}

/// All that there is to say about a variant, in one language.
pub struct Card {
    pub title: String,
    pub about: Option<String>,
    pub sections: Vec<Section>,
    /// The labels of the rules that the variant does not have.
    pub unused: Vec<String>,
    pub notes: Vec<String>,
    /// What differs from the parent variant, under a heading that names it.
    pub differences: Option<Section>,
    /// The board, where a key draws it.
    grid: Option<(&'static Key, Picture)>,
    /// The parent's board, when it is another.
    parent_grid: Option<Picture>,
}

impl Card {
    pub fn of(game: &Match, lang: Lang) -> Card {
        let (rules, label, hooks) = (game.rules(), game.label(), game.hook_sources());
        let words = |text: &Text| text.get(lang).to_owned();
        let (mut sections, unused) = sections(game, lang);

        let mut extras: Vec<_> = hooks.iter().flat_map(|&(hook, _)| hook_sentences(game, hook)).collect();
        if game.has_own_start() {
            let written = || msg!("card-start", position = game.opening().to_string());
            extras.push((Subject::Start, head_start(game).unwrap_or_else(written)));
        }
        if !extras.is_empty() {
            let sentences = extras.iter().map(|(subject, extra)| (*subject, extra.words(lang))).collect();
            sections.push(Section { heading: msg!("card-extras").words(lang), sentences });
        }

        let parent_grid = label.parent.as_ref().and_then(|parent| {
            let (key, picture) = grid(&parent.rules)?;
            (parent.rules.get(key.name) != rules.get(key.name)).then_some(picture)
        });
        let grid = grid(&rules);
        let differences = label.parent.as_ref().map(|parent| {
            let differs = |(key, _): (&'static Key, _)| {
                // A grid's sentence may well be true of the parent's too.
                let sentence = if key.shape == Shape::Grid && grid.is_some() && parent_grid.is_some() {
                    msg!("card-other-grid", family = rules.kind().name())
                } else {
                    rule_in_effect(game, key, lang)
                };
                (Subject::Key(key), sentence.words(lang))
            };
            let sentences = rules.differences(&parent.rules).into_iter().map(differs).collect();
            Section { heading: msg!("card-differences", parent = &parent.title).words(lang), sentences }
        });
        // After a change, `about` may be untrue; but it is all that can be said of a hook.
        let about = label.about.as_ref().filter(|_| !label.changed || !hooks.is_empty()).map(words);
        Card {
            title: msg!("card-title", title = &label.title(), changed = label.changed).words(lang),
            about: about.or_else(|| invented_rules(game).map(|rules| rules.words(lang))),
            sections,
            unused,
            notes: notes(game, lang),
            differences: differences.filter(|section| !section.sentences.is_empty()),
            grid,
            parent_grid,
        }
    }

    pub fn draw(&self, style: &Style) -> String {
        let list = |heading: Arg, items: Vec<&String>| {
            [style.heading(heading)]
                .into_iter()
                .chain(items.into_iter().map(|item| style.bullet(item)))
                .collect::<Vec<_>>()
                .join("\n")
        };
        let section = |section: &Section| {
            list((&section.heading).into(), section.sentences.iter().map(|(_, words)| words).collect())
        };
        let mut parts = vec![style.heading(&self.title)];
        parts.extend(self.about.iter().map(|about| style.say(about)));
        for one in &self.sections {
            parts.push(section(one));
            let is_here =
                |key: &'static Key| one.sentences.iter().any(|(subject, _)| *subject == Subject::Key(key));
            let grid = self.grid.iter().filter(|(key, _)| is_here(key));
            parts.extend(grid.map(|(_, picture)| picture.draw_with_legend(style)));
        }
        if !self.notes.is_empty() {
            parts.push(list(msg!("card-notes").into(), self.notes.iter().collect()));
        }
        parts.extend(self.differences.iter().map(section));
        if let (Some(before), Some((_, now))) = (&self.parent_grid, &self.grid) {
            let captioned =
                |caption, picture: &Picture| format!("{}\n{}", style.say(caption), picture.draw_board(style));
            parts.push(style.side_by_side(
                &captioned(msg!("card-grid-before"), before),
                &captioned(msg!("card-grid-now"), now),
            ));
        }
        if !self.unused.is_empty() {
            parts.push(
                style.paint(Ink::Faint, &style.say(msg!("card-unused", rules = Arg::commas(&self.unused)))),
            );
        }
        parts.join("\n\n")
    }
}
