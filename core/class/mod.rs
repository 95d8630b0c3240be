//! The class: its children, what each has done, and its tournaments. It is data and arithmetic, and `file` keeps it.
//!
//! It is laid out so that two copies can be merged, any number of times, with nothing lost or counted twice:
//!
//! - every record has a random [`Id`], and no total is ever stored;
//! - every record has the [`Stamp`] of its last change, so that the later of two versions can be told;
//! - the id of whatever is removed is kept, with nothing else, so that an older copy cannot bring it back.

mod file;
mod idea;
mod merge;
mod names;
mod players;
mod report;
#[cfg(test)]
mod tests;
pub mod tournament;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

pub use file::{ClassFile, NAME as FILE_NAME, set_aside_files};
pub use idea::Idea;
pub use merge::Merged;
pub use names::AGES;
pub use players::{NAME_SEPARATORS, read_players};
pub use report::{Report, Studied, Trouble};
use tournament::Tournament;

use crate::lesson::Grade;
use crate::play::Match;
use crate::text::{Lang, Result, Text, fold, msg};

/// A whole school, several times over.
const MOST_CHILDREN: usize = 2000;

/// It does not follow from the run's seed: two devices must never draw the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id(u64);

impl Id {
    pub fn fresh() -> Id {
        Id(crate::platform::entropy())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Id, Self::Error> {
        u64::from_str_radix(&text, 16).map(Id)
    }
}

/// A Lamport timestamp: it orders changes without a date, which an old laptop often has wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(u64);

/// A title is kept in both languages, because the file that it came from may go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title {
    fr: String,
    en: String,
}

impl Title {
    pub fn of(text: &Text) -> Title {
        Title { fr: text.get(Lang::Fr).to_owned(), en: text.get(Lang::En).to_owned() }
    }

    pub fn text(&self) -> Text {
        Text::both(&self.fr, &self.en)
    }
}

/// A variant or a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    /// Its shipped name, or its file.
    pub name: String,
    pub title: Title,
}

impl Subject {
    pub fn of(game: &Match) -> Subject {
        Subject { name: game.label().reference().to_owned(), title: Title::of(&game.label().title()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Child {
    pub name: String,
    pub age: Option<u8>,
    /// It counts up as children are added. It tells namesakes apart, and chooses the picture beside the name.
    pub badge: u32,
    stamp: Stamp,
}

/// One go at a lesson or at a set of exercises, by a child or a pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub by: Vec<Id>,
    /// `None` for exercises.
    pub lesson: Option<Subject>,
    pub game: Subject,
    /// The step that was reached, from 1, and how many there are.
    pub step: usize,
    pub steps: usize,
    /// From 1 to 3, once the end has been reached.
    pub stars: Option<u8>,
    pub answers: Vec<Answered>,
    pub stamp: Stamp,
}

/// A step's number, what its question is about, and how it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answered(pub usize, pub Idea, pub Grade);

/// A game that was played to its end on the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub by: Vec<Id>,
    pub game: Subject,
    pub stamp: Stamp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    #[serde(rename = "format")]
    _format: file::Format,
    /// The latest stamp that was given.
    clock: Stamp,
    pub children: BTreeMap<Id, Child>,
    pub runs: BTreeMap<Id, Run>,
    pub games: BTreeMap<Id, Played>,
    pub tournaments: BTreeMap<Id, Tournament>,
    removed: BTreeSet<Id>,
}

/// What became of a list of names.
pub struct Enrolment {
    pub added: Vec<Id>,
    /// How many were left out, because the list had been given before.
    pub known: usize,
}

/// What each child is called: namesakes are numbered.
pub struct Roll(BTreeMap<Id, String>);

impl Roll {
    /// `None` for a child who was removed.
    pub fn name(&self, child: Id) -> Option<&str> {
        self.0.get(&child).map(String::as_str)
    }

    /// In alphabetical order.
    pub fn sorted(&self) -> Vec<(Id, &str)> {
        let mut names: Vec<(Id, &str)> = self.0.iter().map(|(&id, name)| (id, name.as_str())).collect();
        names.sort_by_cached_key(|(_, name)| fold(name));
        names
    }
}

impl Class {
    /// The stamp for a change that is being made.
    pub fn tick(&mut self) -> Stamp {
        self.clock = Stamp(self.clock.0.saturating_add(1));
        self.clock
    }

    pub fn child(&self, id: Id) -> Result<&Child> {
        self.children.get(&id).ok_or_else(|| msg!("class-no-child").into())
    }

    pub fn tournament(&self, id: Id) -> Result<&Tournament> {
        self.tournaments.get(&id).ok_or_else(|| msg!("tournament-unknown").into())
    }

    pub fn roll(&self) -> Roll {
        let mut children: Vec<_> = self
            .children
            .iter()
            .map(|(&id, child)| (fold(&child.name), child.badge, id, &child.name))
            .collect();
        children.sort();
        let numbered = children.chunk_by(|one, other| one.0 == other.0).flat_map(|namesakes| {
            (1..).zip(namesakes).map(|(number, &(_, _, id, name))| match namesakes.len() {
                1 => (id, name.clone()),
                _ => (id, format!("{name}\u{a0}({number})")),
            })
        });
        Roll(numbered.collect())
    }

    /// Adds the children of a typed or pasted list. If most of its names are in the class already, it is the class's own
    /// list again, and only the others are added; otherwise a known name is a namesake's.
    pub fn enrol(&mut self, list: &str) -> Result<Enrolment> {
        let listed = names::read(list)?;
        let mut unmatched: BTreeMap<String, usize> = BTreeMap::new();
        self.children.values().for_each(|child| *unmatched.entry(fold(&child.name)).or_default() += 1);
        let mut unknown = listed.clone();
        unknown.retain(|entry| {
            unmatched.get_mut(&fold(&entry.name)).filter(|left| **left > 0).map(|left| *left -= 1).is_none()
        });
        let known = listed.len() - unknown.len();
        let is_repeat = listed.len() > 1 && known > unknown.len();
        let (entries, known) = if is_repeat { (unknown, known) } else { (listed, 0) };
        if self.children.len() + entries.len() > MOST_CHILDREN {
            return Err(msg!("class-too-many", most = MOST_CHILDREN).into());
        }
        let mut badge = self.children.values().map(|child| child.badge).max().unwrap_or(0);
        let (stamp, mut added) = (self.tick(), Vec::new());
        for names::Entry { name, age } in entries {
            let id = Id::fresh();
            badge = badge.saturating_add(1);
            self.children.insert(id, Child { name, age, badge, stamp });
            added.push(id);
        }
        Ok(Enrolment { added, known })
    }

    pub fn describe(&mut self, id: Id, name: &str, age: Option<u8>) -> Result<()> {
        let (name, badge) = (names::tidy(name)?, self.child(id)?.badge);
        let child = Child { name, age: age.filter(|age| AGES.contains(age)), badge, stamp: self.tick() };
        self.children.insert(id, child);
        Ok(())
    }

    /// Removes a child with all that they did. A partner keeps what they did together, and an opponent their points.
    pub fn remove_child(&mut self, id: Id) {
        if self.children.contains_key(&id) {
            self.removed.insert(id);
            self.drop_removed();
        }
    }

    pub fn remove_tournament(&mut self, id: Id) {
        self.removed.extend(self.tournaments.remove(&id).map(|_| id));
    }

    /// Takes every id that is in `removed` out of the records. After a merge, those include the other copy's.
    fn drop_removed(&mut self) {
        let stamp = self.tick();
        let Class { children, runs, games, tournaments, removed, .. } = self;
        children.retain(|id, _| !removed.contains(id));
        let is_left = |by: &mut Vec<Id>| {
            by.retain(|child| !removed.contains(child));
            !by.is_empty()
        };
        runs.retain(|_, run| is_left(&mut run.by));
        games.retain(|_, game| is_left(&mut game.by));
        tournaments.retain(|id, tournament| {
            let present = tournament.entrants.iter().filter(|entrant| entrant.is_present);
            let gone = Vec::from_iter(present.map(|it| it.child).filter(|child| removed.contains(child)));
            gone.into_iter().for_each(|child| tournament.leave(child, stamp));
            !removed.contains(id) && tournament.entrants.iter().any(|it| children.contains_key(&it.child))
        });
    }
}
