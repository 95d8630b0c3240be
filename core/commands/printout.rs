//! The options of `print`, of which each printout has a use for only some.

use super::Options;
use crate::app::{Adjustments, Host, PageOptions, PageSubject, Printout};
use crate::print::Page;
use crate::text::{Problem, Result, Severity, msg};

/// The first release let `print` ignore these, so a command line that has them must still succeed.
const ONLY_WARNED_OF: [&str; 6] = ["set", "from", "hole", "boards", "output", "force"];

/// The options that make a difference to that page.
fn options_used(printout: Printout, subject: PageSubject) -> Vec<&'static str> {
    let is_named = matches!(subject, PageSubject::Words(_));
    let (own, is_of_a_variant): (&[&str], _) = match printout {
        Printout::Rules => (&["simple"], true),
        Printout::Board => (&[], true),
        Printout::Tiles => (&["hole"], true),
        Printout::Worksheet => (&["draw"], !is_named),
        Printout::Slides => (&[], !is_named),
        Printout::Game if is_named => (&["game"], false),
        Printout::Game => (&[], true),
        Printout::Tournament => (&["boards"], false),
    };
    [own, if is_of_a_variant { &["set", "from"] } else { &[] }, &["output", "force"]].concat()
}

impl Options {
    /// The page that `print` asks for.
    pub fn page(&self, printout: Printout, subject: PageSubject, host: &Host) -> Result<Page> {
        let used = options_used(printout, subject);
        self.check_for_printing(&used, host)?;
        let options = PageOptions {
            adjustments: if used.contains(&"set") { self.adjustments()? } else { Adjustments::default() },
            is_simple: self.simple,
            draws: self.draw,
            themes: Vec::new(),
            hole_mm: self.hole,
            boards: self.boards,
            game_number: self.game,
        };
        printout.page(subject, &options, host)
    }

    /// Refuses, or only warns of, each option that is given and is not `used`.
    pub fn check_for_printing(&self, used: &[&str], host: &Host) -> Result<()> {
        let unused = self.given().filter(|name| !Options::GENERAL.contains(name) && !used.contains(name));
        let (warned, refused): (Vec<_>, Vec<_>) = unused.partition(|name| ONLY_WARNED_OF.contains(name));
        let cause = |option: &str| msg!("print-option-unused", option);
        if let Some(option) = refused.first() {
            return Err(cause(option).into());
        }
        warned.into_iter().for_each(|option| (host.warn)(&Problem::new(Severity::Warning, cause(option))));
        Ok(())
    }
}
