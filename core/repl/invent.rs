//! The menu's way to invent a game: a few easy rules first, and the others by theme.

use super::Session;
use super::menu::Entry;
use crate::games::Rules;
use crate::games::keys::{Key, Setup};
use crate::tasks::Command;
use crate::text::{Arg, Result, msg};
use crate::view::{key_label, rule_sentence, value_words};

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
        let key = self.choose_easy_rule(&self.game()?.rules(), &self.game()?.setup());
        key.map_or(Ok(()), |key| self.change_and_judge(key))
    }

    fn choose_easy_rule(&mut self, rules: &Rules, setup: &Setup) -> Option<&'static Key> {
        let lang = self.console.lang();
        let easy = rules.easy_keys(setup).into_iter().filter_map(|key| Some((key, rules.get(key.name)?)));
        let easy: Vec<_> = easy.take(MOST_EASY).collect();
        let entries = easy.iter().map(|(key, value)| {
            msg!("menu-rule", label = key_label(key, lang), now = value_words(key, value))
        });
        let choices: Vec<Arg> = entries.chain([msg!("menu-all-rules")]).map(Arg::from).collect();
        loop {
            let index = self.console.choose(msg!("menu-which-rule"), &choices)?;
            let chosen =
                easy.get(index).map(|&(key, _)| key).or_else(|| self.choose_rule_by_theme(rules, setup));
            if chosen.is_some() {
                return chosen;
            }
        }
    }

    /// A short name does not say what these rules are, so each comes with its sentence.
    fn choose_rule_by_theme(&mut self, rules: &Rules, setup: &Setup) -> Option<&'static Key> {
        let lang = self.console.lang();
        let themes = rules.sections(setup);
        let headings: Vec<Arg> = themes.iter().map(|(section, _)| section.heading().into()).collect();
        let (section, keys) = &themes[self.console.choose(msg!("menu-which-theme"), &headings)?];
        let entry = |key: &&Key| {
            msg!("menu-rule-explained", label = key_label(key, lang), sentence = rule_sentence(rules, key))
                .into()
        };
        self.console
            .choose(section.heading(), &keys.iter().map(entry).collect::<Vec<Arg>>())
            .map(|index| keys[index])
    }
}
