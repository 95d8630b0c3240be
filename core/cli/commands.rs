//! Each command of the command line, from its words to the request that does it.

use super::{completions, replay};
use crate::app::{self, GameRequest, PageSubject, Printout, Question};
use crate::commands::{self, Command, Options, Screen, Venue};
use crate::games::Written;
use crate::play::Match;
use crate::repl::Dialogue;
use crate::source::FileKind;
use crate::text::{Result, msg};
use crate::view::answers::Counted;
use crate::view::{self, Card};
use crate::{lesson, variant};

pub fn run(options: &Options, dialogue: &mut Dialogue) -> Result<()> {
    let (screen, host) = (&*dialogue.screen, &dialogue.screen.host.clone());
    let lang = screen.lang();
    if options.version {
        screen.print(concat!("semoir ", env!("CARGO_PKG_VERSION")));
        return Ok(());
    }
    if options.help {
        return commands::help(options.words.first().map(String::as_str), Venue::Shell, screen);
    }
    let Some((name, words)) = options.words.split_first() else {
        options.check_for(Command::Menu, &Options::GENERAL)?;
        dialogue.take_commands();
        dialogue.greet();
        dialogue.offer_to_resume();
        return Ok(());
    };
    let command = Command::read(name, Venue::Shell, lang)?;
    options.check_for(command, &Options::GENERAL)?;
    let open = |name: &str| options.open(name, host);
    match (command, words) {
        (Command::Help, [] | [_]) => commands::help(words.first().map(String::as_str), Venue::Shell, screen),
        (Command::List, [] | [_]) => commands::list(words.first().map(String::as_str), options.json, screen),
        (Command::Menu, []) => {
            dialogue.take_commands();
            dialogue.menu()
        }
        (Command::Web, []) => {
            options.check_without_variant()?;
            dialogue.ask_for_page(options)
        }
        (Command::Web, [name]) => {
            dialogue.app.start_saving();
            // Nothing is shown: the page's address must be the first line.
            dialogue.send_with(GameRequest::begin(open(name)?, None), |_, _| Ok(()))?;
            dialogue.ask_for_page(options)
        }
        (Command::Resume, []) => {
            dialogue.take_commands();
            dialogue.resume()
        }
        (Command::Play, [name]) => {
            let (game, level) = (open(name)?, options.opponent(host)?);
            dialogue.take_commands();
            dialogue.send(GameRequest::begin(game, level)).map(|()| dialogue.offer_to_resume())
        }
        (Command::Rules, [name]) => {
            rules(&open(name)?, options, screen);
            Ok(())
        }
        (Command::Replay, [name, moves @ ..]) => replay::replay(name, moves, options, screen),
        (Command::Why, [name, moves @ ..]) if !moves.is_empty() => why(open(name)?, moves, options, screen),
        (Command::Perft, [name, depth]) => {
            dialogue.study(open(name)?, Question::Perft { depth: read_depth(depth)? }, options)
        }
        (Command::Solve, [name, moves @ ..]) => {
            dialogue.study(after(open(name)?, moves)?, Question::Solve { each: options.each }, options)
        }
        (Command::Best, [name, moves @ ..]) => {
            dialogue.study(after(open(name)?, moves)?, Question::Analyse(options.level(host)?), options)
        }
        (Command::Stats, [name]) => {
            dialogue.study(open(name)?, Question::Stats(options.plan(host)?), options)
        }
        (Command::Compare, [name]) => {
            let game = open(name)?;
            dialogue.compare_with_parent(game, options)
        }
        (Command::Compare, [first, second]) => {
            let [first, second] =
                app::open_pair(host, |host| options.open(first, host), |host| options.open(second, host))?;
            dialogue.study(first, Question::Compare(second, options.plan(host)?), options)
        }
        (Command::Review, [record]) => {
            dialogue.review(app::load_record(record, options.game, host)?, options)
        }
        (Command::Sweep, [name]) => dialogue.sweep(app::open(name, host)?, options),
        (Command::League, [name, players @ ..]) if !players.is_empty() => {
            dialogue.league(open(name)?, players, options)
        }
        (Command::Check, paths) => dialogue.check(paths, options),
        (Command::New, [kind, name]) => dialogue.new_file(kind, name, options.force),
        (Command::Run, [script, arguments @ ..]) => {
            let script = FileKind::Script.find(script, &host.access)?;
            if options.interactive {
                dialogue.take_commands();
            }
            dialogue.run_script(script, arguments, options)
        }
        (Command::Lesson, [name]) => dialogue.learn(app::load_lesson(name, host)?, options.step.unwrap_or(1)),
        (Command::Puzzles, [name]) => dialogue.write_exercises(open(name)?, options),
        (Command::Print, [what, subject @ ..]) if !subject.is_empty() => {
            dialogue.publish(options.page(Printout::read(what)?, PageSubject::Words(subject), host)?, options)
        }
        (Command::Schema, [kind]) => {
            let schema = match FileKind::read(kind)? {
                FileKind::Variant => variant::schema::schema(lang),
                FileKind::Lesson => lesson::schema(lang),
                _ => return Err(command.misused(Venue::Shell, lang)),
            };
            screen.print(&format!("{schema:#}"));
            Ok(())
        }
        (Command::Completions, [shell]) => {
            let script =
                completions::script(shell, lang).ok_or_else(|| command.misused(Venue::Shell, lang))?;
            screen.print(script.trim_end());
            Ok(())
        }
        _ => Err(command.misused(Venue::Shell, lang)),
    }
}

fn rules(game: &Match, options: &Options, screen: &Screen) {
    app::doubt_file(game, &screen.host);
    if options.json {
        screen.json(
            &game
                .rules()
                .values()
                .map(|(key, value)| (key.name, serde_json::json!(value)))
                .collect::<serde_json::Value>(),
        );
    } else {
        screen.print(&Card::of(game, screen.lang()).draw(screen.style()));
    }
}

fn read_depth(depth: &str) -> Result<usize> {
    let read = depth.parse().ok().filter(|&depth| depth <= Counted::MAX_DEPTH);
    Ok(read.ok_or_else(|| msg!("perft-depth", depth, max = Counted::MAX_DEPTH))?)
}

fn after(mut game: Match, moves: &[String]) -> Result<Match> {
    game.play_all(&moves.join(" "))?;
    Ok(game)
}

/// The letter case of the judged move always counts, so that `wrong_side` can be asked about.
fn why(game: Match, moves: &[String], options: &Options, screen: &Screen) -> Result<()> {
    let mut list = game.board().read_moves(&moves.join(" "))?;
    let judged = list.pop().ok_or_else(|| Command::Why.misused(Venue::Shell, screen.lang()))?;
    let verdict = view::judge_after(&game, Written::loosen(list), judged)?;
    if options.json {
        screen.json(&verdict.json(screen.lang()));
    } else {
        screen.say_all(verdict.sentences);
    }
    Ok(())
}
