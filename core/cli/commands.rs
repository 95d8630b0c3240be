//! Each command of the command line, from its words to the task that does it.

use super::{completions, replay};
use crate::console::Console;
use crate::games::{Chance, Written};
use crate::play::Match;
use crate::repl::{self, Session};
use crate::source::{Access, FileKind};
use crate::tasks::{self, Command, Options, Printout, Venue};
use crate::text::Result;
use crate::view::answers::read_level;
use crate::view::{self, Card};
use crate::{lesson, variant};

pub fn run(options: &Options, console: &mut Console) -> Result<()> {
    let lang = console.lang();
    if options.version {
        console.print(concat!("semoir ", env!("CARGO_PKG_VERSION")));
        return Ok(());
    }
    if options.help {
        return tasks::help(options.words.first().map(String::as_str), Venue::Shell, console);
    }
    let Some((name, words)) = options.words.split_first() else {
        options.check_for(Command::Menu, &Options::GENERAL)?;
        Session::new(console).converse();
        return Ok(());
    };
    let command = Command::read(name, Venue::Shell, lang)?;
    options.check_for(command, &Options::GENERAL)?;
    let open = |name: &str, console: &Console| tasks::open(name, options, console);
    match (command, words) {
        (Command::Help, [] | [_]) => tasks::help(words.first().map(String::as_str), Venue::Shell, console),
        (Command::List, [] | [_]) => tasks::list(words.first().map(String::as_str), options.json, console),
        (Command::Menu, []) => Session::new(console).start_with(Session::menu),
        (Command::Play, [name]) => {
            let (game, level) = (open(name, console)?, options.vs.as_deref().map(read_level).transpose()?);
            Session::new(console).start_with(|session| session.begin(game, level))
        }
        (Command::Rules, [name]) => {
            rules(&open(name, console)?, options, console);
            Ok(())
        }
        (Command::Replay, [name, moves @ ..]) => replay::replay(name, moves, options, console),
        (Command::Why, [name, moves @ ..]) if !moves.is_empty() => {
            why(open(name, console)?, moves, options, console)
        }
        (Command::Perft, [name, depth]) => tasks::perft(&open(name, console)?, depth, options, console),
        (Command::Solve, [name, moves @ ..]) => {
            tasks::solve(&after(open(name, console)?, moves)?, options.each, options, console)
        }
        (Command::Best, [name, moves @ ..]) => {
            tasks::analyse(&after(open(name, console)?, moves)?, options.level()?, options, console)
        }
        (Command::Stats, [name]) => tasks::stats(&open(name, console)?, options, console),
        (Command::Compare, [name]) => {
            let game = open(name, console)?;
            tasks::compare(&tasks::parent(&game, console)?, &game, options, console)
        }
        (Command::Compare, [first, second]) => {
            // Both games draw the same paving, if they draw one.
            let shared = console.host.chance.deal();
            let [first, second] =
                [first, second].map(|name| tasks::open_with(name, options, &Chance::new(shared), console));
            tasks::compare(&first?, &second?, options, console)
        }
        (Command::Review, [record]) => {
            tasks::review(&tasks::load_record(record, console)?.game, options, console)
        }
        (Command::Check, paths) => tasks::check(paths, options, console),
        (Command::New, [kind, name]) => tasks::new(kind, name, options.force, console),
        (Command::Run, [script, arguments @ ..]) => {
            let (script, mut session) =
                (FileKind::Script.find(script, &Access::default())?, Session::new(console));
            let run = |session: &mut Session| session.run_script(script, arguments);
            if options.interactive { session.start_with(run) } else { run(&mut session) }
        }
        (Command::Lesson, [name]) => {
            repl::teach(tasks::load_lesson(name, console)?, options.step.unwrap_or(1), console)
        }
        (Command::Puzzles, [name]) => tasks::puzzles(&open(name, console)?, options, console),
        (Command::Print, [what, subject @ ..]) if !subject.is_empty() => {
            tasks::print(&Printout::read(what)?.page(subject, options, console)?, options, console).map(drop)
        }
        (Command::Schema, [kind]) => {
            let schema = match FileKind::read(kind)? {
                FileKind::Variant => variant::schema::schema(lang),
                FileKind::Lesson => lesson::schema(lang),
                _ => return Err(command.misused(Venue::Shell, lang)),
            };
            console.print(&format!("{schema:#}"));
            Ok(())
        }
        (Command::Completions, [shell]) => {
            let script =
                completions::script(shell, lang).ok_or_else(|| command.misused(Venue::Shell, lang))?;
            console.print(script.trim_end());
            Ok(())
        }
        _ => Err(command.misused(Venue::Shell, lang)),
    }
}

fn rules(game: &Match, options: &Options, console: &Console) {
    if options.json {
        console.json(
            &game
                .rules()
                .values()
                .map(|(key, value)| (key.name, serde_json::json!(value)))
                .collect::<serde_json::Value>(),
        );
    } else {
        console.print(&Card::of(game, console.lang()).draw(console.style()));
    }
}

fn after(mut game: Match, moves: &[String]) -> Result<Match> {
    game.play_all(&moves.join(" "))?;
    Ok(game)
}

/// The letter case of the judged move always counts, so that `wrong_side` can be asked about.
fn why(game: Match, moves: &[String], options: &Options, console: &Console) -> Result<()> {
    let mut list = game.board().read_moves(&moves.join(" "))?;
    let judged = list.pop().ok_or_else(|| Command::Why.misused(Venue::Shell, console.lang()))?;
    let verdict = view::judge_after(&game, Written::loosen(list), judged)?;
    if options.json {
        console.json(&verdict.json(console.lang()));
    } else {
        console.say_all(verdict.sentences);
    }
    Ok(())
}
