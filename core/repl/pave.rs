//! `pave`: Kulami's first phase, at random or tile by tile.

use super::Session;
use crate::console::{Line, Vocabulary};
use crate::games::Kind;
use crate::games::keys::Value;
use crate::games::kulami::{GRID, Laying};
use crate::text::{Arg, Result, excerpt, fold, msg};
use crate::variant::Change;
use crate::view::draw_paving;

const AT_RANDOM: [&str; 3] = ["random", "hasard", "au_hasard"];

impl Session<'_> {
    /// `pave`, `pave hand`, or `pave LAYOUT`.
    pub(super) fn pave(&mut self, how: &str) -> Result<()> {
        if self.game()?.kind() != Kind::Kulami {
            return Err(msg!("pave-not-kulami").into());
        }
        let layout = match fold(how).as_str() {
            word if word.is_empty() || AT_RANDOM.contains(&word) => {
                Some(Laying::random(&mut self.console.host.chance.deal().dice()).to_string())
            }
            "hand" | "by_hand" | "manual" | "tiles" | "main" | "a_la_main" | "manuel" | "pieces" => {
                self.lay_tiles()
            }
            _ if how.contains('/') => Some(how.to_owned()),
            _ => {
                return Err(
                    crate::tasks::Command::Pave.misused(crate::tasks::Venue::Prompt, self.console.lang())
                );
            }
        };
        let Some(layout) = layout else {
            self.console.say(msg!("pave-abandoned"));
            return Ok(());
        };
        let changed = crate::variant::change_rules(
            self.game()?,
            &[Change::new("layout", Value::Word(layout))],
            &self.console.host.chance,
        )?;
        self.console.say(msg!("pave-done"));
        self.replace(changed.0)
    }

    /// The layout that the players build; `None` if they give up.
    fn lay_tiles(&mut self) -> Option<String> {
        let mut laying = Laying::default();
        self.console.say(msg!("pave-how"));
        let mut has_changed = true;
        while !laying.left().is_empty() {
            if has_changed {
                self.console.print(&draw_paving(&laying.sketch(), self.console.style()));
                let left = laying.left().into_iter().map(|(shape, count)| msg!("pave-stock", shape, count));
                self.console.say(msg!("pave-left", left = Arg::all(left)));
            }
            let prompt = format!("{}> ", self.console.style().words(msg!("pave-prompt")));
            let Line::Text(line) = self.console.read_line(&prompt, Vocabulary::default()) else {
                return None;
            };
            let outcome = match fold(&line).as_str() {
                "quit" | "quitter" | "cancel" | "back" | "retour" => return None,
                "undo" | "annuler" => laying.undo().then_some(()).ok_or(msg!("pave-nothing-to-undo")),
                word if AT_RANDOM.contains(&word) => laying
                    .complete(&mut self.console.host.chance.deal().dice())
                    .then_some(())
                    .ok_or(msg!("pave-no-room")),
                _ => {
                    match line.split([' ', '-', ':', ',']).filter(|word| !word.is_empty()).collect::<Vec<_>>()
                        [..]
                    {
                        [one, other] => GRID.read(one).and_then(|one| laying.lay(one, GRID.read(other)?)),
                        _ => Err(msg!("pave-not-a-tile", text = excerpt(&line))),
                    }
                }
            };
            has_changed = outcome.is_ok();
            self.settle(outcome.map_err(Into::into));
        }
        Some(laying.layout())
    }
}
