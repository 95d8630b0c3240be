//! The menu's way to invent a game: a few easy rules first, and the others by theme.

use super::Dialogue;
use super::menu::{Entry, Menu};
use crate::app::{GameRequest, Question, parent};
use crate::commands::Options;
use crate::games::keys::Key;
use crate::print::Page;
use crate::text::{Result, msg};
use crate::view::{key_label, rule_sentence, value_words};

const MOST_EASY: usize = 6;

/// What can be done with an invented game.
pub(super) fn entries() -> Vec<Entry> {
    vec![
        (msg!("menu-another-rule"), |this| this.choose_easy_rule()),
        (msg!("menu-try-it"), |this| this.choose_opponent(this.game()?.restarted()?)),
        (msg!("menu-compare"), |this| {
            let invented = this.game()?.restarted()?;
            this.study(
                parent(&invented, &this.screen.host)?,
                Question::CompareAsJudged(invented),
                &Options::default(),
            )
        }),
        (msg!("menu-name-it"), |this| this.name_variant()),
        (msg!("menu-print-card"), |this| {
            this.publish(Page::Rules(this.game()?.clone()), &Options::default())
        }),
        (msg!("menu-print-exercises"), |this| this.print_exercises(this.game()?.clone())),
    ]
}

impl Dialogue<'_> {
    /// Changes a rule and says at once whether it is fair; then the new game can be played, named and printed.
    pub(super) fn invent(&mut self) -> Result<()> {
        self.choose_game(|this, game| {
            this.send(GameRequest::Prepare(game))?;
            this.prompt.menus.push(Menu::Invented);
            this.choose_easy_rule()
        })
    }

    fn name_variant(&mut self) -> Result<()> {
        // What Windows refuses in a file's name.
        let read = |line: &str| Ok(line.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " "));
        self.ask(msg!("menu-ask-name"), read, |this, name: String| {
            if name.trim().is_empty() { Ok(()) } else { this.save_variant(&name, false) }
        })
    }

    fn choose_easy_rule(&mut self) -> Result<()> {
        let (lang, rules, setup) = (self.screen.lang(), self.game()?.rules(), self.game()?.setup());
        let easy = rules.easy_keys(&setup).into_iter().take(MOST_EASY).filter_map(|key| {
            let now = value_words(key, &rules.get(key.name)?);
            Some((msg!("menu-rule", label = key_label(key, lang), now).into(), Some(key)))
        });
        let choices = easy.chain([(msg!("menu-all-rules").into(), None)]);
        self.choose(msg!("menu-which-rule"), choices, |this, key| match key {
            Some(key) => this.change_and_judge(key),
            None => this.choose_theme(),
        })
    }

    fn choose_theme(&mut self) -> Result<()> {
        let themes = self.game()?.rules().sections(&self.game()?.setup());
        let choices = themes.into_iter().map(|theme| (theme.0.heading().into(), theme));
        self.choose_or_not(
            msg!("menu-which-theme"),
            choices,
            |_| None,
            |this, theme| {
                let Some((section, keys)) = theme else { return this.choose_easy_rule() };
                // A short name does not say what these rules are, so each comes with its sentence.
                let (lang, rules) = (this.screen.lang(), this.game()?.rules());
                let entry = |key: &'static Key| {
                    let sentence = rule_sentence(&rules, key);
                    (msg!("menu-rule-explained", label = key_label(key, lang), sentence).into(), key)
                };
                this.choose_or_not(
                    section.heading(),
                    keys.into_iter().map(entry),
                    |_| None,
                    |this, key| match key {
                        Some(key) => this.change_and_judge(key),
                        None => this.choose_easy_rule(),
                    },
                )
            },
        )
    }
}
