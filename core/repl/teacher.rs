//! A lesson at the terminal: shows each step, and reads the learner's answers and commands.

use super::Session;
use super::moves::{reply, show_slowly};
use super::orders::{self, Order};
use crate::console::{Console, Line, Vocabulary};
use crate::games::Outcome;
use crate::lesson::{Attempt, Expected, Lesson, Progress, Question, Scene, Show};
use crate::play::Match;
use crate::script::Interpreter;
use crate::search::Level;
use crate::tasks::{self, Command};
use crate::text::{Arg, Message, Problem, Result, msg};
use crate::view::{self, Card, Ink, narrate};

/// Where a step leads.
enum Way {
    On(Match),
    Back,
    Stop,
}

/// A line that the current step must deal with.
enum Heard {
    Text(String),
    Hint,
    Answer,
    Next,
    Leave(Way),
}

struct Teacher<'c> {
    progress: Progress,
    console: &'c mut Console,
    /// What the learner defined in Rhai while exploring.
    interpreter: Interpreter,
}

/// Runs a lesson from the step of that number to its end, or until the learner stops.
pub fn teach(lesson: Lesson, first: usize, console: &mut Console) -> Result<()> {
    let lesson = std::sync::Arc::new(lesson);
    let progress = Progress::start(lesson.clone(), first, &console.host.patient())?;
    console.print(&console.style().heading(&lesson.header.title));
    lesson.header.about.iter().for_each(|about| console.say(about));
    let mut teacher = Teacher { progress, console, interpreter: Interpreter::default() };
    teacher.console.aside(msg!("lesson-help"));
    let mut needs_board = true;
    let heading = loop {
        let Some(scene) = teacher.progress.scene(&teacher.console.host.patient())? else {
            break msg!("lesson-end");
        };
        let number = teacher.progress.number();
        teacher.title(msg!("lesson-step", number, count = lesson.steps.len()));
        teacher.present(&scene, needs_board && (number > 1 || lesson.steps.len() == 1))?;
        needs_board = false;
        match teacher.follow(&scene)? {
            Way::On(game) => teacher.progress.advance(game),
            Way::Back => needs_board = teacher.progress.back(),
            Way::Stop => break msg!("lesson-stopped", number),
        }
    };
    teacher.title(heading);
    teacher.console.say_all(teacher.progress.summary());
    if let Some((name, title)) =
        teacher.progress.sequel()?.filter(|_| teacher.progress.number() > lesson.steps.len())
    {
        teacher.console.say(msg!("lesson-next", name, title));
    }
    let (number, name) = (teacher.progress.number(), lesson.origin());
    if let Some(name) = name.filter(|_| number <= lesson.steps.len()) {
        teacher.console.say(msg!("lesson-resume"));
        teacher.console.suggest(
            &Command::Lesson.names(teacher.console.lang())[0],
            &name,
            &format!(" --step {number}"),
        );
    }
    Ok(())
}

impl Teacher<'_> {
    fn title(&self, title: Message) {
        let style = self.console.style();
        self.console
            .print(&format!("\n{}", style.paint(Ink::Strong, &format!("── {} ──", style.words(title)))));
    }

    fn colored(&self, ink: Ink, message: Message) {
        let style = self.console.style();
        self.console.print(&style.paint(ink, &style.say(message)));
    }

    fn present(&self, scene: &Scene, needs_board: bool) -> Result<()> {
        let (console, style, step) = (&*self.console, self.console.style(), &scene.step);
        step.say.iter().for_each(|text| console.say(text));
        if let Some(first) = scene.turns.first().filter(|_| step.resets() && step.show != Some(Show::Slow)) {
            console.print(&view::Picture::bare(first.before.clone()).draw_board(style));
        }
        for turn in &scene.turns {
            if step.show == Some(Show::Slow) {
                show_slowly(turn, console)
            } else {
                console.say_all(narrate(turn))
            }
        }
        if needs_board || scene.shows_board() {
            console.print(&scene.picture()?.draw(style));
            if scene.question.is_none() && scene.game.is_over() && step.show != Some(Show::Score) {
                console.say_all(view::status(&scene.game)?);
            }
        }
        match step.show {
            Some(Show::Moves) => console.print(&view::moves_table(&scene.game, style)?),
            Some(Show::Score) => console.print(&view::score_sheet(&scene.game, style)?),
            Some(Show::Rules) => console.print(&Card::of(&scene.game, style.lang).draw(style)),
            Some(Show::Board | Show::Slow) | None => {}
        }
        scene.question.iter().for_each(|question| self.put(question));
        Ok(())
    }

    fn put(&self, question: &Question) {
        let style = self.console.style();
        if let Expected::Choice { options, .. } = &question.expected {
            for (number, option) in (1..).zip(options) {
                self.console.print(&style.wrap(&style.words(option), &format!("  {number}. "), "     "));
            }
        }
        self.colored(Ink::Strong, question.prompt());
        if matches!(question.expected, Expected::Board(_)) {
            self.console.say(msg!("ask-board-north"));
        }
    }

    fn follow(&mut self, scene: &Scene) -> Result<Way> {
        match &scene.question {
            Some(Question { expected: Expected::Game(level), .. }) => self.play_out(scene, *level),
            Some(question) => self.quiz(scene, question),
            None if self.console.is_interactive() => self.pause(scene, scene.game.clone()),
            None => Ok(Way::On(scene.game.clone())),
        }
    }

    /// Leaves time to read.
    fn pause(&mut self, scene: &Scene, game: Match) -> Result<Way> {
        while self.console.is_interactive() {
            match self.listen(
                scene,
                &game,
                format!("{} ", self.console.style().words(msg!("lesson-continue"))),
            )? {
                Heard::Leave(way) => return Ok(way),
                Heard::Hint | Heard::Answer => self.console.aside(msg!("lesson-no-question")),
                Heard::Text(_) | Heard::Next => break,
            }
        }
        Ok(Way::On(game))
    }

    /// Reads a line, and deals with the commands that are the same at every step.
    fn listen(&mut self, scene: &Scene, game: &Match, prompt: String) -> Result<Heard> {
        loop {
            let Line::Text(line) = self.console.read_line(&prompt, Vocabulary::default()) else {
                return Ok(Heard::Leave(Way::Stop));
            };
            let Some(order) = Order::read(&line) else { return Ok(Heard::Text(line)) };
            match order {
                Order::Hint => return Ok(Heard::Hint),
                Order::Answer => return Ok(Heard::Answer),
                Order::Next => return Ok(Heard::Next),
                Order::Quit => return Ok(Heard::Leave(Way::Stop)),
                Order::Back if self.progress.number() == 1 => self.console.say(msg!("lesson-first-step")),
                Order::Back => return Ok(Heard::Leave(Way::Back)),
                Order::Help => self.console.say(msg!("lesson-help")),
                Order::Explore | Order::Board => {
                    if order == Order::Explore {
                        self.console.say(msg!("lesson-explore"));
                        let interpreter = std::mem::take(&mut self.interpreter);
                        let mut session = Session {
                            game: Some(game.clone()),
                            interpreter,
                            is_exploring: true,
                            ..Session::new(self.console)
                        };
                        session.read_lines();
                        self.interpreter = session.interpreter;
                    }
                    let is_as_posed = game.history() == scene.game.history();
                    self.console.print(
                        &if is_as_posed { scene.picture()? } else { view::Picture::of(game)? }
                            .draw(self.console.style()),
                    );
                    scene.question.iter().filter(|_| is_as_posed).for_each(|question| self.put(question));
                }
            }
        }
    }

    fn answer_prompt(&self) -> String {
        format!("{}> ", self.console.style().words(msg!("lesson-prompt")))
    }

    /// Answers a line that is neither an answer nor a command.
    fn help_with(&self, line: &str, problem: &Problem) {
        if let Some(advice) = orders::advice(line) {
            return self.console.say(advice);
        }
        self.console.say(problem.words(self.console.lang()));
        self.console.aside(msg!("lesson-help"));
    }

    fn quiz(&mut self, scene: &Scene, question: &Question) -> Result<Way> {
        let (game, turn) = loop {
            match self.listen(scene, &scene.game, self.answer_prompt())? {
                Heard::Leave(way) => return Ok(way),
                Heard::Hint => {
                    let hint = self.progress.hint(scene);
                    self.console.say(hint.unwrap_or_else(|| msg!("lesson-no-hint")));
                }
                Heard::Next => {
                    self.progress.give_up();
                    return scene.sequel().map(Way::On);
                }
                Heard::Answer => {
                    self.progress.give_up();
                    self.console.say(msg!("lesson-answer", answer = question.spelt_out()));
                    let mut game = scene.game.clone();
                    let turn = scene.model_move().map(|mv| game.play(mv)).transpose()?;
                    break (game, turn);
                }
                Heard::Text(line) if line.trim().is_empty() => {}
                Heard::Text(line) => match self.progress.attempt(scene, &line)? {
                    Attempt::Partial(question) => self.console.say(question),
                    Attempt::Unreadable(problem) => {
                        self.console.say(msg!("lesson-unreadable"));
                        self.help_with(&line, &problem);
                    }
                    Attempt::Wrong(reasons) => {
                        self.colored(Ink::Bad, msg!("lesson-wrong"));
                        self.console.say_all(reasons.reasons.into_iter().chain([msg!("lesson-try-again")]));
                    }
                    Attempt::Right(game, turn) => {
                        self.colored(Ink::Good, msg!("lesson-right"));
                        break (game, turn);
                    }
                },
            }
        };
        self.console.say_all(question.confirmation()?);
        if let Some(turn) = turn {
            const FEW: usize = 4;
            self.console.say_all(narrate(&turn));
            self.console.print(&view::draw(&game, self.console.style())?);
            let others: Vec<_> = question.right_moves().iter().copied().filter(|&mv| mv != turn.mv).collect();
            self.console.say_all(
                (1..=FEW).contains(&others.len()).then(|| msg!("lesson-also", moves = Arg::any(others))),
            );
        }
        scene.step.then.iter().for_each(|text| self.console.say(text));
        self.pause(scene, game)
    }

    /// `ask: game`: the learner has the side to move, against the computer.
    fn play_out(&mut self, scene: &Scene, level: Level) -> Result<Way> {
        let (mut game, learner) = (scene.game.clone(), scene.game.board().turn());
        let mut hints_left = scene.step.hints.len();
        let outcome = loop {
            if let Some(ending) = game.board().ending() {
                break ending.outcome;
            }
            let played = match self.listen(scene, &game, self.answer_prompt())? {
                Heard::Leave(way) => return Ok(way),
                Heard::Next => return Ok(Way::On(game)),
                Heard::Hint if hints_left > 0 => {
                    hints_left -= 1;
                    let hint = self.progress.hint(scene);
                    self.console.say_all(hint);
                    continue;
                }
                Heard::Hint | Heard::Answer => {
                    self.console.say_all(tasks::hint(&game, self.console)?);
                    continue;
                }
                Heard::Text(line) if line.trim().is_empty() => continue,
                Heard::Text(line) => match game.read_move(orders::announced_move(&line).unwrap_or(&line)) {
                    Ok(mv) => game.play(mv),
                    Err(problem) => {
                        self.help_with(&line, &problem);
                        continue;
                    }
                },
            };
            match played {
                Ok(turn) => self.console.say_all(narrate(&turn)),
                Err(problem) => {
                    self.console.say(problem.words(self.console.lang()));
                    continue;
                }
            }
            reply(&mut game, (level, !learner), self.console)?;
            self.console.print(&tasks::show(&game, self.console.style())?);
        };
        let result = match outcome {
            Outcome::Win(side) if side == learner => "won",
            Outcome::Win(_) => "lost",
            Outcome::Draw => "drawn",
        };
        self.colored(Ink::Strong, msg!("lesson-game-result", result));
        scene.step.then.iter().for_each(|text| self.console.say(text));
        self.pause(scene, game)
    }
}
