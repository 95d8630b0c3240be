//! The application's outputs, as text.

use std::path::Path;

use super::{Command, Screen};
use crate::app::{Checked, LessonEvent, Output, SavedFile};
use crate::lesson::{Expected, Progress, Question, Scene, Show};
use crate::play::{Match, Turn};
use crate::source::FileKind;
use crate::text::{Arg, Message, Problem, Result, msg};
use crate::view::answers::SearchResult;
use crate::view::{self, Card, Ink, Picture, Style, narrate};

/// A game's board, and the score explained where the game is over and the board does not show it.
pub fn board_text(game: &Match, style: &Style) -> Result<String> {
    let sheet = if game.is_over() { view::score_details(game, style) } else { None };
    let Some(sheet) = sheet else { return view::draw(game, style) };
    Ok(format!("{}\n{sheet}\n{}", Picture::of(game)?.draw(style), style.say_all(view::status(game)?)))
}

impl Screen {
    pub fn show(&self, output: &Output) -> Result<()> {
        let style = self.style();
        match output {
            Output::Say(message) => self.say(message.clone()),
            Output::Heading(message) => self.say_in(Ink::Strong, message.clone()),
            Output::Warning(problem) => self.report(problem),
            Output::Opened(game) => self.introduce(game)?,
            Output::Board(game) => self.print(&board_text(game, style)?),
            Output::Turn(turn) => self.say_all(narrate(turn)),
            Output::Hint(_, sentences) => self.say_all(sentences.iter().cloned()),
            Output::Finding(finding) => self.print(&finding.draw(style)?),
            Output::Studied(studied) => {
                let text = studied.result().draw(style)?;
                if !text.is_empty() {
                    self.print(&text);
                }
            }
            // The script has printed it already.
            Output::Report(_) => {}
            Output::Checked(checked) => self.checked(checked),
            Output::Saved(saved) => self.saved(saved),
            Output::Text(text) => self.print(text),
            Output::Draft(board) => self.print(&Picture::bare((**board).clone()).draw(style)),
            Output::Laying(laying) => {
                self.print(&view::draw_paving(&laying.sketch(), style));
                let left = laying.left().into_iter().map(|(shape, count)| msg!("pave-stock", shape, count));
                self.say(msg!("pave-left", left = Arg::all(left)));
            }
            Output::Lesson(event) => self.lesson_event(event)?,
        }
        Ok(())
    }

    /// For `--json`: one object a line, and no sentence.
    pub fn show_json(&self, output: &Output) -> Result<()> {
        match output {
            Output::Finding(finding) => self.finding_json(&**finding)?,
            Output::Studied(studied) => self.finding_json(studied.result())?,
            Output::Checked(checked) => self.checked_json(checked),
            Output::Say(_) => {}
            other => self.show(other)?,
        }
        Ok(())
    }

    /// Shows a move seed by seed.
    pub fn show_slowly(&self, turn: &Turn) {
        let style = self.style();
        let frame = |(sentence, picture): (_, Picture)| {
            format!("{}\n{}", picture.draw_board(style), style.say(sentence))
        };
        let frames: Vec<String> = view::narrate_slowly(turn).into_iter().map(frame).collect();
        self.device().animate(&frames, style, &self.host.limits.interrupt);
        self.say_all(narrate(turn));
    }

    fn introduce(&self, game: &Match) -> Result<()> {
        let (label, picture) = (game.label(), board_text(game, self.style())?);
        self.say_in(Ink::Strong, &label.title());
        label.about.iter().filter(|_| !label.changed).for_each(|about| self.say(about));
        self.print(&picture);
        if let Some(mv) = game.moves()?.first().filter(|_| self.is_interactive) {
            self.aside(msg!("how-to-play", mv = *mv));
        }
        Ok(())
    }

    fn finding_json(&self, finding: &dyn SearchResult) -> Result<()> {
        match finding.json(self.lang())? {
            serde_json::Value::Array(objects) => objects.iter().for_each(|object| self.json(object)),
            object => self.json(&object),
        }
        Ok(())
    }

    fn saved(&self, saved: &SavedFile) {
        let name = |path: &Path| path.display().to_string();
        match saved {
            SavedFile::Record(path) => self.say(msg!("saved-game", file = name(path))),
            SavedFile::Sheet(path) => self.say(msg!("saved-sheet", file = name(path))),
            SavedFile::Variant(path) => self.say(msg!("saved-variant", file = name(path))),
            SavedFile::Draft(kind, path) => {
                let command = match kind {
                    FileKind::Variant => Command::Play,
                    FileKind::Lesson => Command::Lesson,
                    FileKind::Script | FileKind::Record => Command::Run,
                };
                self.say(msg!("new-written", file = name(path)));
                self.suggest(&command.names(self.lang())[0], &name(path), "");
            }
            SavedFile::Page(path) => {
                self.say(msg!("print-saved"));
                let whole = crate::platform::absolute(path).unwrap_or_else(|_| path.clone());
                self.print(&self.style().words(name(&whole)));
            }
        }
    }

    fn checked(&self, checked @ Checked { name, report, .. }: &Checked) {
        let (style, passed) = (self.style(), report.failures.is_empty());
        let verdict = format!("{:6}", style.words(msg!("check-verdict", passed)));
        let line = report
            .summary
            .clone()
            .map_or_else(|| name.into(), |summary| Arg::from(msg!("check-line", name, summary)));
        self.print(&format!(
            "{} {}",
            style.paint(if passed { Ink::Good } else { Ink::Bad }, &verdict),
            style.words(line)
        ));
        if !report.untested.is_empty() {
            let keys = Arg::all(report.untested.iter().map(|name| format!("`{name}`")));
            let untested = style.words(msg!("check-untested", count = report.untested.len(), keys));
            self.print(&style.wrap(&untested, "       ", "       "));
        }
        self.faults(checked);
    }

    fn checked_json(&self, checked @ Checked { name, report, .. }: &Checked) {
        let place = |problem: &Problem| {
            let at = problem.location();
            serde_json::json!({"file": at.map(|at| &at.file), "line": at.map(|at| at.line), "text": problem.words(self.lang())})
        };
        let failures: Vec<_> = report.failures.iter().map(|failure| place(&failure.problem)).collect();
        let warnings: Vec<_> = report.warnings.iter().map(place).collect();
        self.json(&serde_json::json!({
            "name": name, "ok": failures.is_empty(), "failures": failures, "untested": report.untested, "warnings": warnings,
        }));
        self.faults(checked);
    }

    fn faults(&self, Checked { report, .. }: &Checked) {
        let style = self.style();
        for failure in &report.failures {
            self.report(&failure.problem);
            // A hook that failed may well fail again in listing the moves.
            let board =
                |game| view::draw(game, style).unwrap_or_else(|_| Picture::bare(game.board()).draw(style));
            failure.game.iter().for_each(|game| self.device().print_aside(&format!("{}\n", board(game))));
        }
        report.warnings.iter().for_each(|warning| self.report(warning));
    }

    fn lesson_event(&self, event: &LessonEvent) -> Result<()> {
        match event {
            LessonEvent::Began(lesson) => {
                self.say_in(Ink::Strong, &lesson.header.title);
                lesson.header.about.iter().for_each(|about| self.say(about));
                self.aside(msg!("lesson-help"));
            }
            LessonEvent::Step { number, count, scene, is_sudden } => {
                self.title(msg!("lesson-step", number = *number, count = *count));
                self.present(scene, *is_sudden)?;
            }
            LessonEvent::Partial(question) => self.say(question.clone()),
            LessonEvent::Unreadable(problem) => {
                self.say(problem.words(self.lang()));
                self.aside(msg!("lesson-help"));
            }
            LessonEvent::Wrong(mistake) => {
                self.say_in(Ink::Bad, msg!("lesson-wrong"));
                self.say_all(mistake.reasons.iter().cloned().chain([msg!("lesson-try-again")]));
            }
            LessonEvent::Right => self.say_in(Ink::Good, msg!("lesson-right")),
            LessonEvent::Revealed(scene) => self.say_all(
                scene.question.iter().map(|question| msg!("lesson-answer", answer = question.spelt_out())),
            ),
            LessonEvent::Ended(progress) => self.sum_up(progress)?,
        }
        Ok(())
    }

    fn title(&self, title: Message) {
        let style = self.style();
        self.print(&format!("\n{}", style.paint(Ink::Strong, &format!("── {} ──", style.words(title)))));
    }

    fn present(&self, scene: &Scene, is_sudden: bool) -> Result<()> {
        let (style, step) = (self.style(), &scene.step);
        step.say.iter().for_each(|text| self.say(text));
        if let Some(first) = scene.turns.first().filter(|_| step.resets() && step.show != Some(Show::Slow)) {
            self.print(&Picture::bare(first.before.clone()).draw_board(style));
        }
        for turn in &scene.turns {
            if step.show == Some(Show::Slow) { self.show_slowly(turn) } else { self.say_all(narrate(turn)) }
        }
        if is_sudden || scene.shows_board() {
            self.print(&scene.picture()?.draw(style));
            if scene.question.is_none() && scene.game.is_over() && step.show != Some(Show::Score) {
                self.say_all(view::status(&scene.game)?);
            }
        }
        match step.show {
            Some(Show::Moves) => self.print(&view::moves_table(&scene.game, style)?),
            Some(Show::Score) => self.print(&view::score_sheet(&scene.game, style)?),
            Some(Show::Rules) => self.print(&Card::of(&scene.game, style.lang).draw(style)),
            Some(Show::Board | Show::Slow) | None => {}
        }
        scene.question.iter().for_each(|question| self.put(question));
        Ok(())
    }

    /// Puts a lesson's question, with its options if it has any.
    pub fn put(&self, question: &Question) {
        let style = self.style();
        if let Expected::Choice { options, .. } = &question.expected {
            for (number, option) in (1..).zip(options) {
                self.print(&style.wrap(&style.words(option), &format!("  {number}. "), "     "));
            }
        }
        self.say_in(Ink::Strong, question.prompt());
        if matches!(question.expected, Expected::Board(_)) {
            self.say(msg!("ask-board-north"));
        }
    }

    fn sum_up(&self, progress: &Progress) -> Result<()> {
        let number = progress.number();
        self.title(if progress.is_finished() { msg!("lesson-end") } else { msg!("lesson-stopped", number) });
        self.say_all(progress.summary());
        if progress.is_finished() {
            self.say_all(progress.sequel()?.map(|(name, title)| msg!("lesson-next", name, title)));
        } else if self.is_plain() {
            self.say(msg!("lesson-resume-by-menu"));
        } else if let Some(name) = progress.lesson.origin() {
            self.say(msg!("lesson-resume"));
            self.suggest(&Command::Lesson.names(self.lang())[0], &name, &format!(" --step {number}"));
        }
        Ok(())
    }
}
