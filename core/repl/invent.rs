//! The menu's way to invent a game: a few easy rules first, and the others by theme.

use super::Session;
use super::menu::Entry;
use crate::games::Rules;
use crate::games::keys::Key;
use crate::tasks::Command;
use crate::text::{Arg, Lang, Result, msg};
use crate::view::{key_label, rule_sentence, value_words};

/// The rules whose effect a child can foresee, the plainest of each family first.
const EASY: [&str; 16] = [
    "pits",
    "seeds",
    "direction",
    "capture_counts",
    "extra_turn",
    "relay",
    "extra_turn_on_capture",
    "marbles",
    "blocked_tiles",
    "area_bonus",
    "chain_bonus",
    "opening_max",
    "jump",
    "enemy_shiro",
    "anzen_uses",
    "shiro_guard",
];
const MOST_EASY: usize = 6;

impl<'a> Session<'a> {
    /// Changes a rule and says at once whether it is fair; then the new game can be played, named and printed.
    pub(super) fn invent(&mut self) -> Result<bool> {
        let Some(game) = self.choose_game()? else { return Ok(false) };
        self.replace_quietly(game);
        self.opponent = None;
        let changed = self.invent_rule();
        self.settle(changed);
        let entries: [Entry<'a>; 6] = [
            (msg!("menu-another-rule"), |session| session.invent_rule().map(|()| false)),
            (msg!("menu-try-it"), |session| session.choose_opponent(session.game()?.restarted()?)),
            (msg!("menu-compare"), |session| session.obey(Command::Compare, "").map(|()| false)),
            (msg!("menu-name-it"), Session::name_variant),
            (msg!("menu-print-card"), |session| session.print_card(session.game()?.clone()).map(|()| false)),
            (msg!("menu-print-exercises"), |session| {
                session.print_exercises(&session.game()?.clone()).map(|()| false)
            }),
        ];
        Ok(self.offer(msg!("menu-invented"), &entries))
    }

    fn name_variant(&mut self) -> Result<bool> {
        let name = self.console.ask(msg!("menu-ask-name"), |line| Ok(line.to_owned()));
        // What Windows refuses in a file's name.
        let name = name
            .map(|name| name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " "))
            .filter(|name| !name.trim().is_empty());
        name.map_or(Ok(()), |name| self.save_variant(&name, false)).map(|()| false)
    }

    fn invent_rule(&mut self) -> Result<()> {
        let key = self.choose_easy_rule(&self.game()?.rules());
        key.map_or(Ok(()), |key| self.change_and_judge(key))
    }

    fn choose_easy_rule(&mut self, rules: &Rules) -> Option<&'static Key> {
        let lang = self.console.lang();
        let easy = EASY.iter().filter_map(|name| rules.values().find(|(key, _)| key.name == *name));
        let easy: Vec<_> = easy.filter(|(key, _)| has_effect(rules, key)).take(MOST_EASY).collect();
        let entries = easy.iter().map(|(key, value)| {
            msg!("menu-rule", label = key_label(key, lang), now = value_words(key, value))
        });
        let choices: Vec<Arg> = entries.chain([msg!("menu-all-rules")]).map(Arg::from).collect();
        loop {
            let index = self.console.choose(msg!("menu-which-rule"), &choices)?;
            let chosen = easy.get(index).map(|&(key, _)| key).or_else(|| self.choose_rule_by_theme(rules));
            if chosen.is_some() {
                return chosen;
            }
        }
    }

    /// A short name does not say what these rules are, so each comes with its sentence.
    fn choose_rule_by_theme(&mut self, rules: &Rules) -> Option<&'static Key> {
        let lang = self.console.lang();
        let themes = themes(rules, lang);
        let headings: Vec<Arg> = themes.iter().map(|(heading, _)| heading.into()).collect();
        let (heading, keys) = &themes[self.console.choose(msg!("menu-which-theme"), &headings)?];
        let entry = |key: &&Key| {
            msg!("menu-rule-explained", label = key_label(key, lang), sentence = rule_sentence(rules, key))
                .into()
        };
        self.console.choose(heading, &keys.iter().map(entry).collect::<Vec<Arg>>()).map(|index| keys[index])
    }
}

fn has_effect(rules: &Rules, key: &Key) -> bool {
    rules.idle_keys().iter().all(|(idle, _)| *idle != key.name)
}

/// The keys that have an effect, under the headings of the rule card.
fn themes(rules: &Rules, lang: Lang) -> Vec<(String, Vec<&'static Key>)> {
    let mut themes: Vec<(String, Vec<&Key>)> = Vec::new();
    for key in rules.keys() {
        let heading = rule_sentence(rules, key).attribute("heading", lang);
        themes.extend(heading.map(|heading| (heading, Vec::new())));
        if let Some((_, keys)) = themes.last_mut().filter(|_| has_effect(rules, key)) {
            keys.push(key);
        }
    }
    themes.retain(|(_, keys)| !keys.is_empty());
    themes
}
