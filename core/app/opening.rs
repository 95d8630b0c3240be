//! From a name to a game, a record or a lesson. Whatever their files deserve a warning for goes to the host.

use super::Host;
use crate::games::Chance;
use crate::lesson::Lesson;
use crate::play::{Label, Match, Setting, Tree};
use crate::record::Record;
use crate::source::FileKind;
use crate::text::{Problem, Result, msg};
use crate::variant::{Change, Variant, change_rules, is_drawn_by_chance, rule_warnings};

/// What is changed in a variant before a game of it starts.
#[derive(Clone, Default)]
pub struct Adjustments {
    pub changes: Vec<Change>,
    /// The position to start from.
    pub from: Option<String>,
}

impl Adjustments {
    /// A game that exists already, with these changes.
    pub fn apply(&self, game: Match, host: &Host) -> Result<Match> {
        let game =
            if self.changes.is_empty() { game } else { change_rules(&game, &self.changes, &host.chance)?.0 };
        self.doubt(&game, host);
        self.from.as_ref().map_or(Ok(game.clone()), |position| game.starting_from(position, &host.chance))
    }

    /// Warns of the changes that `check` would warn of in a file.
    fn doubt(&self, game: &Match, host: &Host) {
        if !self.changes.is_empty() {
            warn(&rule_warnings(game), host);
        }
    }

    /// A new game, which draws from `chance` if its paving is random.
    pub fn open(&self, name: &str, chance: &Chance, host: &Host) -> Result<Match> {
        let variant = Variant::load(name, &host.access)?;
        warn(&variant.warnings, host);
        variant.open(&self.changes, self.from.as_deref(), chance).inspect(|game| self.doubt(game, host))
    }
}

/// A new game of a shipped variant or of a file.
pub fn open(name: &str, host: &Host) -> Result<Match> {
    Adjustments::default().open(name, &host.chance, host)
}

/// Opens two games to be compared. Each is lent the same chance, so that both draw the same paving or the same deal.
pub fn open_pair(
    host: &Host,
    first: impl FnOnce(&Host) -> Result<Match>,
    second: impl FnOnce(&Host) -> Result<Match>,
) -> Result<[Match; 2]> {
    let shared = host.chance.deal();
    let lent = || Host { chance: Chance::new(shared), ..host.clone() };
    Ok([first(&lent())?, second(&lent())?])
}

/// The game that `game` is told apart from: its variant before a rule was changed, or the one that it extends.
pub fn parent(game: &Match, host: &Host) -> Result<Match> {
    let mut setting = game.setting();
    let parent =
        setting.label.parent.take().ok_or_else(|| msg!("compare-no-parent", name = &setting.label.name))?;
    if !setting.label.changed && FileKind::Variant.find_reserved(&parent.name).is_some() {
        let opened = open(&parent.name, host)?;
        // Where both draw their paving, the parent takes the one that was drawn already.
        let both_draw = is_drawn_by_chance(&opened.rules()) && is_drawn_by_chance(&game.rules());
        return if both_draw { opened.at(&game.opening().reset().to_string()) } else { Ok(opened) };
    }
    let changes = Change::between(&game.rules(), &parent.rules);
    let restored = change_rules(&game.rewound(0), &changes, &host.chance)?.0;
    let label = Label { name: parent.name, title: Some(parent.title), ..Label::default() };
    Match::new(Setting { label, ..restored.setting() })?.on(restored.board())
}

/// Warns of what `check` would doubt in the user's file that a game comes from.
pub fn doubt_file(game: &Match, host: &Host) {
    let origin = game.label().origin.as_ref().filter(|_| !game.label().changed);
    let variant = origin.and_then(|origin| Variant::load(origin, &host.access).ok());
    if let Some(variant) = variant.filter(|variant| !variant.files.is_empty()) {
        warn(&variant.doubts(game), host);
    }
}

/// `number` chooses among the games of the file, from 1.
pub fn load_record(path: &str, number: Option<usize>, host: &Host) -> Result<Tree> {
    let record = Record::load(path, number, &host.access)?;
    warn(&record.warnings, host);
    Ok(record.tree)
}

pub fn load_lesson(name: &str, host: &Host) -> Result<Lesson> {
    Lesson::load(name, &host.access).inspect(|lesson| warn(&lesson.warnings, host))
}

pub(super) fn warn(warnings: &[Problem], host: &Host) {
    warnings.iter().for_each(|warning| (host.warn)(warning));
}
