//! A game and a lesson as a saved session holds them.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::{HeadStart, Host, Opponent, Phase, Table, Tutor};
use crate::games::Side;
use crate::lesson::{Grade, Lesson, Progress};
use crate::play::{Match, Setting};
use crate::record::{self, Record};
use crate::script::read_player;
use crate::search::PlayerName;
use crate::source::{FileKind, Source};
use crate::text::{Lang, Message, Problem, Result, Severity, Text, msg};
use crate::variant::Variant;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    /// In French and in English.
    title: [String; 2],
    pub moves: usize,
    pub is_under_way: bool,
    record: String,
    /// So that a side line that is open does not come back as the main line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ranks: Vec<usize>,
    /// The variant's shipped name, or its file.
    origin: Option<String>,
    /// The computer's level or the player's file, and whether it has the second side.
    opponent: Option<(String, bool)>,
    /// How many seeds, and whether the second side has them.
    head_start: Option<(u8, bool)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedLesson {
    title: [String; 2],
    /// Its shipped name or its file. Exercises have neither.
    origin: Option<String>,
    /// Unless it is shipped: its name and its text, which serve if the file is gone.
    copy: Option<(String, String)>,
    /// For exercises, their variant's shipped name or its file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exercised: Option<String>,
    step: usize,
    grades: Vec<Option<Grade>>,
    /// Those of a game that is being played out in this step.
    moves: Vec<String>,
}

fn in_both_languages(text: &Text) -> [String; 2] {
    [Lang::Fr, Lang::En].map(|lang| text.get(lang).to_owned())
}

/// A name that leads to the same file from any folder.
fn lasting_name(kind: FileKind, name: &str, host: &Host) -> String {
    let path = host.access.files().real_path(Path::new(name)).filter(|_| kind.find_reserved(name).is_none());
    path.map_or_else(|| name.to_owned(), |path| path.display().to_string())
}

fn side(is_second: bool) -> Side {
    if is_second { Side::Second } else { Side::First }
}

impl SavedGame {
    pub(super) fn of(table: &Table, host: &Host) -> Result<SavedGame> {
        let label = table.tree.game().label();
        Ok(SavedGame {
            title: in_both_languages(&label.title()),
            moves: table.tree.depth(),
            is_under_way: table.is_under_way(),
            record: record::write(&table.tree)?,
            ranks: table.tree.ranks(),
            origin: label.origin.as_ref().map(|origin| lasting_name(FileKind::Variant, origin, host)),
            opponent: table.opponent.as_ref().map(|it| {
                let name = match it.player.name() {
                    PlayerName::Level(level) => level.name().to_owned(),
                    PlayerName::Custom(file) => lasting_name(FileKind::Script, &file, host),
                };
                (name, it.side == Side::Second)
            }),
            head_start: table.head_start.map(|it| (it.seeds, it.side == Side::Second)),
        })
    }

    pub(super) fn describe(&self) -> Message {
        msg!("resume-game", title = &Text::both(&self.title[0], &self.title[1]), moves = self.moves)
    }

    pub(super) fn restore(self, host: &Host) -> Result<Table> {
        let mut tree = Record::read(&Source::new("", &self.record))?.tree;
        if let Some(game) = self.origin.and_then(|origin| relabelled(tree.game(), &origin, host)) {
            tree = tree.under(game).0;
        }
        tree.restore_ranks(&self.ranks);
        let opponent = |(name, is_second): (String, _)| {
            // The game is worth more than a player whose file is gone.
            let lost = |problem: Problem| (host.warn)(&problem.with_severity(Severity::Warning));
            Some(Opponent { player: read_player(&name, host).map_err(lost).ok()?, side: side(is_second) })
        };
        Ok(Table {
            head_start: self.head_start.map(|(seeds, is_second)| HeadStart { seeds, side: side(is_second) }),
            is_unsaved: !tree.is_blank(),
            ..Table::new(tree, self.opponent.and_then(opponent))
        })
    }
}

/// A record holds a variant's rules but not its notes, its parent or its file. They come from that file, if it still opens.
fn relabelled(game: &Match, origin: &str, host: &Host) -> Option<Match> {
    let variant =
        Variant::load(origin, &host.access).ok().filter(|variant| variant.rules().kind() == game.kind())?;
    let mut label = variant.label.clone();
    label.change(variant.rules(), &game.rules());
    let mut same = Match::new(Setting { label, ..game.setting() }).ok()?.on(game.board_after(0)).ok()?;
    game.history().iter().all(|&mv| same.play(mv).is_ok()).then_some(same)
}

impl SavedLesson {
    pub(super) fn of(tutor: &Tutor, host: &Host) -> SavedLesson {
        let (lesson, origin) = (&tutor.progress.lesson, tutor.progress.lesson.origin());
        let is_shipped = origin.is_some() && lesson.source().path.is_none();
        let played = tutor.game.history().iter().skip(tutor.scene.game.history().len());
        SavedLesson {
            title: in_both_languages(&lesson.header.heading()),
            copy: (!is_shipped).then(|| (lesson.source().name.clone(), lesson.source().text.clone())),
            origin: origin.map(|name| lasting_name(FileKind::Lesson, &name, host)),
            exercised: lesson.exercised.clone(),
            step: tutor.progress.number(),
            grades: tutor.progress.grades.clone(),
            moves: played
                .filter(|_| matches!(tutor.phase, Phase::Playing(_)))
                .map(ToString::to_string)
                .collect(),
        }
    }

    pub(super) fn describe(&self) -> Message {
        msg!("resume-lesson", title = &Text::both(&self.title[0], &self.title[1]), number = self.step)
    }

    pub(super) fn restore(self, host: &Host) -> Result<Tutor> {
        let reread = self.origin.as_ref().map(|origin| Lesson::load(origin, &host.access));
        let mut lesson = match (reread, &self.copy) {
            (None | Some(Err(_)), Some((name, text))) => Lesson::read(Source::new(name, text), &host.access)?,
            (reread, _) => reread.ok_or_else(|| msg!("no-lesson"))??,
        };
        // In a session that lacks the field, exercises are called by a word and then their variant's name.
        let by_name =
            || Some(lesson.header.name.split_once(' ').filter(|_| self.origin.is_none())?.1.to_owned());
        lesson.exercised = self.exercised.or_else(by_name);
        // Its author may have shortened it since.
        let step = self.step.clamp(1, lesson.steps.len());
        let mut progress = Progress::start(Arc::new(lesson), step, &host.patient())?;
        progress.grades.iter_mut().zip(self.grades).for_each(|(grade, saved)| *grade = saved);
        let scene = progress.scene(&host.patient())?.ok_or_else(|| msg!("no-lesson"))?;
        let (mut game, mut tutor) = (scene.game.clone(), Tutor::new(progress, scene));
        if game.play_all(&self.moves.join(" ")).is_ok() && !game.is_over() {
            tutor.game = game;
        }
        Ok(tutor)
    }
}
