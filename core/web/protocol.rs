//! What the page sends, and what is gathered for its reply. `page/types.js` describes the same for JavaScript.
//! Both ends ship together, so this may change freely.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::desk;
use super::study;
use super::views::Shot;
use crate::app::drafts::DraftRequest;
use crate::app::{ClassRequest, Host, Output};
use crate::games::Score;
use crate::text::{Lang, Problem, Severity, msg, printable};

#[derive(Deserialize)]
pub struct Call {
    lang: String,
    /// The session's revision when the page last saw it.
    pub revision: u64,
    pub(super) screen: ScreenName,
    /// For the screen that sets a game up; at the workbench, the file.
    pub(super) variant: Option<String>,
    /// What the page's board shows, so that the moves played since can be shown one by one.
    pub(super) shown: Option<Shown>,
    /// Whether Kulami's board shows the score of each tile.
    #[serde(default)]
    pub(super) tally: bool,
    /// What charts are laid out for, in their own units.
    pub(super) width: Option<i32>,
    /// Which of the leader's screens it is.
    pub(super) desk: Option<desk::Place>,
    pub(super) action: Action,
}

impl Call {
    pub(super) fn lang(&self) -> Lang {
        Lang::read(&self.lang).unwrap_or_default()
    }

    /// Whether it is thinking that the user did not ask for or would not wait for, which a tap may cut short.
    pub fn is_interruptible(&self) -> bool {
        if let Action::Study(action) = &self.action {
            return action.is_interruptible();
        }
        matches!(self.action, Action::Reply | Action::Hint)
    }

    /// Whether the user should not have to wait for such thinking to end.
    pub fn is_urgent(&self) -> bool {
        use Action::*;
        if let Study(action) = &self.action {
            return !action.is_interruptible();
        }
        matches!(self.action, Undo | Rematch | Begin(_) | Lesson { .. } | Exercises { .. } | Next | Back)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ScreenName {
    None,
    Home,
    Setup,
    Play,
    Pave,
    Rules,
    Course,
    Desk,
    Lesson,
    Dispute,
    Write,
    Invent,
    #[serde(untagged)]
    Study(study::Screen),
}

#[derive(Deserialize)]
pub struct Shown {
    pub moves: usize,
    pub position: String,
}

/// A move as it is tapped: one place, or a samurai and its goal; or else the text of a button such as `pass`.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Tapped {
    Places(Vec<String>),
    Text(String),
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    Look,
    /// Shows a game of this variant: the open one if it is, or else an earlier one on the way back, or else a new one.
    Open {
        variant: String,
        is_return: bool,
    },
    Begin(NewGame),
    Resume,
    Move {
        tapped: Tapped,
    },
    Reply,
    Undo,
    Hint,
    Rematch,
    /// Shows the last move again.
    Again,
    /// Starts laying tiles for a game of this variant, unless that is under way.
    BeginLaying {
        variant: String,
    },
    Lay {
        corners: [String; 2],
    },
    TakeBackTile,
    CompletePaving,
    /// Goes on with this lesson if it is the one under way, or else starts it at that step.
    Lesson {
        name: String,
        step: usize,
        is_return: bool,
    },
    Exercises {
        variant: String,
        /// With none, they are on all that the rules allow.
        #[serde(default)]
        themes: Vec<String>,
        is_return: bool,
    },
    Answer {
        answer: Given,
    },
    Class {
        request: ClassRequest,
    },
    Print {
        order: desk::Order,
    },
    Transfer {
        request: desk::Transfer,
    },
    Reveal,
    Next,
    Back,
    /// About the draft that the call names.
    Draft {
        request: DraftRequest,
    },
    /// Lines typed in the console, which is that many characters wide.
    Console {
        text: String,
        columns: usize,
    },
    #[serde(untagged)]
    Study(study::Action),
}

impl Action {
    /// Whether it means what it does only on the view that it was made from.
    pub fn depends_on_view(&self) -> bool {
        use Action::*;
        if let Study(action) = self {
            return action.depends_on_view();
        }
        matches!(
            self,
            Move { .. } | Undo | Rematch | Lay { .. } | TakeBackTile | Answer { .. } | Reveal | Next | Back
        ) || matches!(self, Draft { .. })
    }

    /// Whether its screen has nothing to show if it fails.
    pub fn opens(&self) -> bool {
        if let Action::Study(action) = self {
            return action.opens();
        }
        matches!(
            self,
            Action::Open { .. }
                | Action::BeginLaying { .. }
                | Action::Lesson { .. }
                | Action::Exercises { .. }
        )
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NewGame {
    pub variant: String,
    /// The computer's level, if it plays, and its side: 0 or 1.
    pub computer: Option<(String, u8)>,
    /// How many seeds, and for which side.
    pub head_start: Option<(u8, u8)>,
    pub paving: Paving,
}

/// Where the tiles of a game of Kulami come from.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Paving {
    Ready,
    Random,
    ByHand,
}

/// An answer, as it is given on the board.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Given {
    Place(String),
    Number(u32),
    /// The seeds of each pit.
    Counts(BTreeMap<String, u32>),
    Moves(Vec<Tapped>),
    Score(Score),
    Choice(usize),
}

/// What an action has to say and to show, beyond the view that follows it.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Feedback {
    pub tone: Tone,
    pub heading: Option<String>,
    pub sentences: Vec<String>,
    /// Moves to play out on the board, which then goes back to the view's position.
    pub shots: Vec<Shot>,
    /// The place that is refused, then those that show why.
    pub refused: Vec<String>,
    pub pointed: Vec<String>,
    /// What the action was asked to give back, such as the text of a file.
    pub result: Option<Json>,
    /// A classroom page that was asked for.
    pub sheet: Option<Json>,
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    #[default]
    Plain,
    Right,
    Wrong,
    Refused,
    Hint,
}

#[derive(Default)]
pub struct Report {
    pub feedback: Option<Feedback>,
    pub console: Option<Json>,
    /// Where the page should go now.
    pub address: Option<String>,
    /// The language that the console has switched to.
    pub lang: Option<Lang>,
    pub outputs: Vec<Output>,
    pub has_acted: bool,
}

#[derive(Clone, Default)]
pub struct Warnings(Arc<Mutex<Vec<Problem>>>);

impl Warnings {
    pub fn take(&self) -> Vec<Problem> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Report {
    pub fn feedback(&mut self) -> &mut Feedback {
        self.feedback.get_or_insert_default()
    }

    /// From now on, what the host is warned of is kept for the reply.
    pub fn collect_warnings(&self, host: &mut Host) -> Warnings {
        let warnings = Warnings::default();
        let kept = warnings.clone();
        host.warn = Arc::new(move |problem| {
            kept.0.lock().unwrap_or_else(PoisonError::into_inner).push(problem.clone())
        });
        warnings
    }
}

/// The cause, and for a fault in a file its place and its remedy. Other advice is about commands, and is left out.
pub fn problem_json(problem: &Problem, lang: Lang) -> Json {
    let at = problem.location();
    json!({
        "cause": problem.cause().words(lang),
        "isStop": problem.severity() == Severity::Limit && at.is_none(),
        "place": at.map(|at| msg!("web-problem-place", file = &at.file, line = at.line).words(lang)),
        "quote": at.map(|at| printable(at.quote.trim())),
        "advice": at.map(|_| problem.advice(lang)).unwrap_or_default(),
    })
}
