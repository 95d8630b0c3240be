//! Asking the user something. A question is left with the prompt, together with what to do with its answer.

use super::Dialogue;
use super::menu::Menu;
use crate::text::vocabulary::{CANCEL, MENU, yes_or_no};
use crate::text::{Arg, Message, Result, msg};

/// What to do with a value once the user has given it.
pub(super) trait Then<T>: FnOnce(&mut Dialogue, T) -> Result<()> + Send + 'static {}

impl<T, F: FnOnce(&mut Dialogue, T) -> Result<()> + Send + 'static> Then<T> for F {}

type Hear = dyn FnOnce(&mut Dialogue, Option<&str>) -> Result<()> + Send;

pub(super) struct Pending {
    pub invitation: String,
    /// It gets `None` for Ctrl-C, and when there is no more input.
    pub hear: Box<Hear>,
}

impl Dialogue<'_> {
    /// Hands the next line to `hear`, as it is.
    pub(super) fn listen(
        &mut self,
        invitation: String,
        hear: impl FnOnce(&mut Dialogue, Option<&str>) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        self.prompt.pending = Some(Pending { invitation, hear: Box::new(hear) });
        Ok(())
    }

    /// Listens until `read` accepts a line. `then` gets `None` if the user gives up.
    pub(super) fn expect<T>(
        &mut self,
        read: impl Fn(&str) -> Result<T> + Send + 'static,
        then: impl Then<Option<T>>,
    ) -> Result<()> {
        self.listen("> ".to_owned(), move |this, line| {
            if line.is_some_and(|line| MENU.has(line)) && this.prompt.takes_commands {
                let outcome = then(this, None);
                (this.prompt.pending, this.prompt.menus) = (None, vec![Menu::Main]);
                return outcome;
            }
            match line.filter(|line| !CANCEL.has(line)).map(|line| read(line.trim())).transpose() {
                Ok(answer) => then(this, answer),
                Err(problem) => {
                    this.screen.report(&problem);
                    this.expect(read, then)
                }
            }
        })
    }

    /// Asks a question. Nothing follows if the user gives up.
    pub(super) fn ask<T>(
        &mut self,
        question: impl Into<Arg>,
        read: impl Fn(&str) -> Result<T> + Send + 'static,
        then: impl Then<T>,
    ) -> Result<()> {
        self.screen.say(question);
        self.expect(read, |this, answer| answer.map_or(Ok(()), |answer| then(this, answer)))
    }

    /// Asks for yes or no. Anything but a yes is a no.
    pub(super) fn confirm(&mut self, question: Message, then: impl Then<bool>) -> Result<()> {
        self.screen.say(msg!("ask-yes-or-no", question));
        self.expect(read_yes_or_no, |this, answer| then(this, answer.unwrap_or(false)))
    }

    /// Offers numbered choices. Nothing follows if the user takes none, with 0 or an empty line.
    pub(super) fn choose<T: Send + 'static>(
        &mut self,
        title: impl Into<Arg>,
        choices: impl IntoIterator<Item = (Arg, T)>,
        then: impl Then<T>,
    ) -> Result<()> {
        self.choose_or_not(
            title,
            choices,
            |_| None,
            |this, chosen| chosen.map_or(Ok(()), |chosen| then(this, chosen)),
        )
    }

    /// The same, where `named` finds the choice that a line stands for when it is neither its number nor its words.
    pub(super) fn choose_or_not<T: Send + 'static>(
        &mut self,
        title: impl Into<Arg>,
        choices: impl IntoIterator<Item = (Arg, T)>,
        named: impl Fn(&str) -> Option<usize> + Send + 'static,
        then: impl Then<Option<T>>,
    ) -> Result<()> {
        let (style, (labels, mut values)): (_, (Vec<Arg>, Vec<T>)) =
            (*self.screen.style(), choices.into_iter().unzip());
        self.screen.print(&format!("\n{}", style.heading(title)));
        for (number, label) in (1..).zip(&labels).chain([(0, &msg!("menu-back").into())]) {
            self.screen.print(&style.wrap(&style.words(label.clone()), &format!("{number:>3}. "), "     "));
        }
        self.screen.say(msg!("menu-ask"));
        let read = move |line: &str| {
            let spelt = || named(line).or_else(|| labels.iter().position(|label| label.is_spelt(line)));
            let number = if line.is_empty() { Some(0) } else { line.trim_end_matches('.').parse().ok() };
            let number = number.or_else(|| Some(spelt()? + 1)).filter(|&number| number <= labels.len());
            Ok(number.ok_or_else(|| msg!("menu-not-a-choice", count = labels.len()))?.checked_sub(1))
        };
        self.expect(read, move |this, index| {
            then(this, index.flatten().map(|index| values.swap_remove(index)))
        })
    }
}

/// An empty line is a no.
pub(super) fn read_yes_or_no(line: &str) -> Result<bool> {
    yes_or_no(line).or(line.is_empty().then_some(false)).ok_or_else(|| msg!("answer-yes-or-no").into())
}
