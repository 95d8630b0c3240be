//! Changing a lesson's file one detail at a time. The engine writes the answers, and the rest of the file stays as typed.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::read::{KEYS, STEP_KEYS};
use super::{Ask, Criterion, Expected, Lesson, Question, Scene, Step};
use crate::games::keys::words;
use crate::games::{Kind, Move};
use crate::play::Match;
use crate::search::{Goal, Limits, Theme};
use crate::source::{Access, Entries, Source, patch, reworded};
use crate::text::{Lang, Message, Problem, Result, Severity, msg};

/// The keys of a step, as a reader expects them.
const STEP_ORDER: &[&str] = &STEP_KEYS;

words! {
    /// What a step asks: its `ask`, with its `goal` if it has one.
    pub enum Task {
        Nothing = "nothing",
        Landing = "landing",
        Harvest = "harvest",
        Board = "board",
        Legal = "legal",
        Score = "score",
        AnyMove = "any_move",
        MostCaptured = "most_captured",
        ExtraTurn = "extra_turn",
        Safest = "safest",
        Best = "best",
        WinInOne = "win_in_one",
        WinInTwo = "win_in_two",
        Choice = "choice",
        Game = "game",
    }
}

impl Task {
    /// `None` for a goal that only a file can state.
    pub fn of(step: &Step) -> Option<Task> {
        let Some(ask) = &step.ask else { return Some(Task::Nothing) };
        Some(match ask {
            Ask::Landing(_) => Task::Landing,
            Ask::Harvest(_) => Task::Harvest,
            Ask::Board(_) => Task::Board,
            Ask::Legal => Task::Legal,
            Ask::Score => Task::Score,
            Ask::Choice(..) => Task::Choice,
            Ask::Game(_) => Task::Game,
            Ask::Move(Criterion::Legal) => Task::AnyMove,
            Ask::Move(Criterion::Searched(goal)) => {
                return Task::ALL.iter().copied().find(|task| task.goal() == Some(*goal));
            }
            Ask::Move(Criterion::Script(_)) => return None,
        })
    }

    fn goal(self) -> Option<Goal> {
        match self {
            Task::MostCaptured => Some(Goal::MostCaptured),
            Task::ExtraTurn => Some(Goal::ExtraTurn),
            Task::Safest => Some(Goal::Safest),
            Task::Best => Some(Goal::Best),
            Task::WinInOne => Some(Goal::WinIn(1)),
            Task::WinInTwo => Some(Goal::WinIn(2)),
            _ => None,
        }
    }

    /// Whether its author chooses a move that it is about.
    pub fn is_about_a_move(self) -> bool {
        matches!(self, Task::Landing | Task::Harvest | Task::Board)
    }

    /// Whether it can be asked under the rules of that game.
    pub fn suits(self, game: &Match) -> bool {
        match self {
            _ if self.is_about_a_move() => game.kind() == Kind::Sowing,
            Task::Score | Task::MostCaptured => game.kind() != Kind::Samourai,
            Task::ExtraTurn => game.ask().themes().contains(&Theme::ExtraTurn),
            _ => true,
        }
    }
}

/// A change to one step. An empty text removes what it replaces, and a text one past the end of a list is added to it.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Title(String),
    Say(String),
    Then(String),
    Hint(usize, String),
    Option(usize, String),
    RightOption(usize),
    /// The name of a [`Task`].
    Ask(String),
    /// The move that the question is about.
    Move(String),
    Position(String),
    /// A new step after this one, on the same board.
    Add,
    Remove,
    /// Exchanges the step with the next one.
    Postpone,
}

impl Lesson {
    /// The game that a step is met in, along the model answers. Steps that are at fault are passed over.
    fn game_before(&self, index: usize, limits: &Limits) -> Match {
        // Only the steps since the board was last set need their answers worked out.
        let last_reset = self.steps[..=index].iter().rposition(|step| step.resets()).unwrap_or(0);
        self.steps[..index].iter().enumerate().fold(self.start.clone(), |game, (at, step)| {
            let played =
                (at >= last_reset).then(|| step.scene(&game, limits).and_then(|scene| scene.sequel()).ok());
            played.flatten().or_else(|| step.setting(&game).ok()).unwrap_or(game)
        })
    }

    /// The board that a step starts on.
    pub fn board_of(&self, index: usize, limits: &Limits) -> Match {
        let before = self.game_before(index, limits);
        self.steps[index].setting(&before).unwrap_or(before)
    }

    pub fn scene_of(&self, index: usize, limits: &Limits) -> Result<Scene> {
        self.steps[index].scene(&self.game_before(index, limits), limits)
    }

    /// The step that a problem points into.
    pub fn step_at_fault(&self, problem: &Problem) -> Option<usize> {
        let line = problem.location()?.line;
        self.steps.partition_point(|step| step.node.location().line <= line).checked_sub(1)
    }
}

impl Step {
    /// Whether it has something that only a file can state.
    pub fn has_handwork(&self) -> bool {
        self.changes_rules()
            || self.play.is_some()
            || self.mark.is_some()
            || self.show.is_some()
            || !self.wrong.is_empty()
    }

    fn changes_rules(&self) -> bool {
        self.variant.is_some() || !self.rules.is_empty()
    }
}

/// A lesson while it is being changed.
pub struct Editor<'a> {
    pub lesson: Lesson,
    /// What was removed because it no longer held.
    pub notes: Vec<Message>,
    pub lang: Lang,
    pub access: &'a Access,
    pub limits: &'a Limits,
}

impl Editor<'_> {
    pub fn change(&mut self, index: usize, change: &Change) -> Result<()> {
        let (lang, count) = (self.lang, self.lesson.steps.len());
        let is_fixed = |index: usize| self.lesson.steps[index].changes_rules();
        match change {
            Change::Title(text) => self.rewrite(|data| put_text(data, "title", text, lang, &KEYS)),
            Change::Say(text) => {
                if text.trim().is_empty() && self.lesson.steps[index].node.entries()?.len() == 1 {
                    self.pin(index)?;
                }
                self.rewrite_step(index, |step| put_text(step, "say", text, lang, STEP_ORDER))
            }
            Change::Then(text) => {
                self.rewrite_step(index, |step| put_text(step, "then", text, lang, STEP_ORDER))
            }
            Change::Hint(rank, text) => {
                self.rewrite_step(index, |step| put_item(step, "hints", *rank, text, lang))
            }
            Change::Option(rank, text) => self.change_option(index, *rank, text),
            Change::RightOption(rank) => {
                self.rewrite_step(index, |step| {
                    step.put("answer", json!(rank.saturating_add(1)), STEP_ORDER)
                })?;
                self.write_answer(index)
            }
            Change::Ask(name) => self.ask(index, Task::named(name).ok_or_else(|| msg!("setup-unexpected"))?),
            Change::Move(text) => {
                let mut game = self.staged(index)?;
                let mv = game.play(game.read_exact_move(text)?)?.mv;
                self.rewrite_step(index, |step| step.put("move", json!(mv.to_string()), STEP_ORDER))?;
                self.write_answer(index)
            }
            Change::Position(text) => self.set_position(index, text),
            Change::Add => {
                let position = self.lesson.board_of(index, self.limits).board().to_string();
                self.pin(index + 1)?;
                self.rewrite_steps(|steps| steps.insert(index + 1, json!({"position": position})))
            }
            Change::Remove if count == 1 => Err(msg!("write-only-step").into()),
            Change::Remove if is_fixed(index) && index + 1 < count => Err(msg!("write-fixed-step").into()),
            Change::Remove => {
                self.pin(index + 1)?;
                self.rewrite_steps(|steps| drop(steps.remove(index)))
            }
            Change::Postpone if index + 1 == count => Ok(()),
            Change::Postpone if is_fixed(index) || is_fixed(index + 1) => {
                Err(msg!("write-fixed-step").into())
            }
            Change::Postpone => {
                (index..index + 3).try_for_each(|index| self.pin(index))?;
                self.rewrite_steps(|steps| steps.swap(index, index + 1))
            }
        }
    }

    fn rewrite(&mut self, change: impl FnOnce(&mut Json)) -> Result<()> {
        let (mut data, mut source): (Json, Source) =
            (self.lesson.root.to_json(), self.lesson.source().clone());
        change(&mut data);
        source.text = patch(&source, &data)?;
        self.lesson = Lesson::read(source, self.access)?;
        Ok(())
    }

    fn rewrite_steps(&mut self, change: impl FnOnce(&mut Vec<Json>)) -> Result<()> {
        self.rewrite(|data| {
            let mut steps = items(data, "steps");
            change(&mut steps);
            data.put("steps", steps.into(), &KEYS);
        })
    }

    fn rewrite_step(&mut self, index: usize, change: impl FnOnce(&mut Json)) -> Result<()> {
        self.rewrite_steps(|steps| change(&mut steps[index]))
    }

    /// Gives a step the board that it now has as its own, so that it does not change with the steps before it.
    fn pin(&mut self, index: usize) -> Result<()> {
        if self.lesson.steps.get(index).is_none_or(|step| step.resets()) {
            return Ok(());
        }
        let position = self.lesson.board_of(index, self.limits).board().to_string();
        self.rewrite_step(index, |step| step.put("position", json!(position), STEP_ORDER))
    }

    /// The game that a step's question is about: its board, after the moves that it shows.
    fn staged(&self, index: usize) -> Result<Match> {
        let mut game = self.lesson.board_of(index, self.limits);
        if let Some(moves) = &self.lesson.steps[index].play {
            game.play_all(&moves.joined()?)?;
        }
        Ok(game)
    }

    /// The move that `step` is about if it is legal, and otherwise the first that is.
    fn legal_subject(&self, index: usize) -> Result<Move> {
        let (game, written) = (self.staged(index)?, self.lesson.steps[index].node.peek("move"));
        let (moves, written) = (game.moves()?, written.and_then(|node| game.read_move(node.scalar()?).ok()));
        let subject = written.filter(|mv| moves.contains(mv)).or(moves.first().copied());
        subject.ok_or_else(|| msg!("lesson-game-over").into())
    }

    fn ask(&mut self, index: usize, task: Task) -> Result<()> {
        let (old, lang) = (self.lesson.steps[index].clone(), self.lang);
        if Task::of(&old) == Some(task) {
            return Ok(());
        }
        let subject = task.is_about_a_move().then(|| self.legal_subject(index)).transpose()?;
        let moves_on = |task: Task| task.goal().is_some() || matches!(task, Task::AnyMove | Task::Game);
        if moves_on(task) || Task::of(&old).is_none_or(moves_on) {
            self.pin(index + 1)?;
        }
        let mut stray = vec!["ask", "move", "goal", "options", "level", "answer", "wrong"];
        if task == Task::Nothing {
            self.pin(index)?;
            stray.extend(["hints", "then"]);
        }
        let had_texts =
            |key: &&str| ["options", "wrong", "hints", "then"].contains(key) && old.node.peek(key).is_some();
        self.notes.extend(stray.iter().any(had_texts).then(|| msg!("write-texts-removed")));
        let asked = match (task, task.goal(), subject) {
            (Task::Nothing, ..) => json!({}),
            (Task::AnyMove, ..) => json!({"ask": "move"}),
            (Task::Choice, ..) => {
                let options = [msg!("page-yes"), msg!("page-no")].map(|option| option.words(lang));
                json!({"ask": "choice", "options": options, "answer": 1})
            }
            (_, Some(goal), _) => json!({"ask": "move", "goal": super::puzzles::goal_json(goal)}),
            (_, _, Some(mv)) => json!({"ask": task.name(), "move": mv.to_string()}),
            _ => json!({"ask": task.name()}),
        };
        self.rewrite_step(index, |step| {
            for key in stray {
                match asked.get(key) {
                    Some(value) => step.put(key, value.clone(), STEP_ORDER),
                    None => drop(step.remove_field(key)),
                }
            }
        })?;
        self.write_answer(index)
    }

    fn set_position(&mut self, index: usize, position: &str) -> Result<()> {
        if self.lesson.board_of(index, self.limits).board().to_string() == position {
            return Ok(());
        }
        self.pin(index + 1)?;
        self.rewrite_step(index, |step| step.put("position", json!(position), STEP_ORDER))?;
        if self.staged(index).is_err() {
            self.notes.push(msg!("write-moves-removed"));
            self.rewrite_step(index, |step| drop(step.remove_field("play")))?;
        }
        if Task::of(&self.lesson.steps[index]).is_some_and(Task::is_about_a_move) {
            let mv = self.legal_subject(index)?;
            self.rewrite_step(index, |step| step.put("move", json!(mv.to_string()), STEP_ORDER))?;
        }
        self.write_answer(index)
    }

    fn change_option(&mut self, index: usize, rank: usize, text: &str) -> Result<()> {
        let (step, lang) = (self.lesson.steps[index].clone(), self.lang);
        let Some(Ask::Choice(options, right)) = &step.ask else { return Ok(()) };
        let is_removed = text.trim().is_empty() && rank < options.len();
        if is_removed && (options.len() == 2 || rank == *right) {
            return Err(msg!("write-option-needed").into());
        }
        self.notes.extend((is_removed && !step.wrong.is_empty()).then(|| msg!("write-texts-removed")));
        self.rewrite_step(index, |step| {
            put_item(step, "options", rank, text, lang);
            if is_removed {
                // The notes on wrong answers go by rank, and would now fall on other options.
                step.remove_field("wrong");
                step.put("answer", json!(right + usize::from(rank > *right)), STEP_ORDER);
            }
        })?;
        self.write_answer(index)
    }

    /// Writes the engine's answer, and removes the notes on answers that are no longer wrong.
    fn write_answer(&mut self, index: usize) -> Result<()> {
        let question = match self.lesson.scene_of(index, self.limits) {
            Err(problem) if problem.severity() == Severity::Limit => return Err(problem),
            // The step shows what is wrong with it, and is given its answer once that is put right.
            Err(_) => return Ok(()),
            Ok(scene) => scene.question,
        };
        let Some((question, answer)) =
            question.and_then(|question| written(&question).map(|text| (question, text)))
        else {
            return Ok(());
        };
        let is_wrong = |text: &str| question.read(text).is_ok_and(|given| !question.is_right(&given));
        let mut has_lost_notes = false;
        self.rewrite_step(index, |step| {
            step.put("answer", json!(answer), STEP_ORDER);
            if let Some(mut notes) = step.field("wrong").and_then(Json::as_object).cloned() {
                has_lost_notes = !notes.keys().all(|text| is_wrong(text));
                notes.retain(|text, _| is_wrong(text));
                if notes.is_empty() {
                    drop(step.remove_field("wrong"))
                } else {
                    step.put("wrong", notes.into(), STEP_ORDER)
                }
            }
        })?;
        self.notes.extend(has_lost_notes.then(|| msg!("write-texts-removed")));
        Ok(())
    }
}

/// The right answer as `answer` takes it; `None` for a game, which has none.
fn written(question: &Question) -> Option<String> {
    Some(match &question.expected {
        Expected::Game(_) => return None,
        Expected::Legal(moves) | Expected::Move(moves) => {
            moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
        }
        Expected::Board(_) => question.turn.as_ref()?.after.to_string().split(' ').next()?.to_owned(),
        _ => question.solution().words(Lang::En),
    })
}

/// A list, which a file may have as a lone value.
fn items(map: &Json, key: &str) -> Vec<Json> {
    match map.field(key) {
        Some(Json::Array(items)) => items.clone(),
        other => other.into_iter().cloned().collect(),
    }
}

fn put_text(map: &mut Json, key: &str, words: &str, lang: Lang, order: &[&str]) {
    if words.trim().is_empty() {
        map.remove_field(key);
    } else {
        map.put(key, reworded(map.field(key), words, lang), order);
    }
}

fn put_item(step: &mut Json, key: &str, rank: usize, words: &str, lang: Lang) {
    let mut list = items(step, key);
    let text = (!words.trim().is_empty()).then(|| reworded(list.get(rank), words, lang));
    let rank = rank.min(list.len());
    list.splice(rank..list.len().min(rank + 1), text);
    if list.is_empty() { drop(step.remove_field(key)) } else { step.put(key, list.into(), STEP_ORDER) }
}
