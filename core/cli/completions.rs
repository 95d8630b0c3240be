//! Completion scripts for shells.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ValueHint};
use clap_complete::Shell;

use crate::commands::{Command, Options, Venue};
use crate::source::FileKind;
use crate::text::{Lang, msg};

/// `None` for a shell that clap does not know.
pub fn script(shell: &str, lang: Lang) -> Option<String> {
    let options = |names: &'static [&str]| {
        let described = move |option: Arg| {
            option.clone().help(msg!("option", option = option.get_id().as_str()).words(lang))
        };
        Options::declared()
            .into_iter()
            .filter(move |option| names.contains(&option.get_id().as_str()))
            .map(described)
    };
    let subcommand = |command: Command| {
        let word = Arg::new("word").num_args(0..).value_hint(ValueHint::AnyPath);
        let word = shipped_names(command)
            .map_or(word.clone(), |names| word.value_parser(PossibleValuesParser::new(names)));
        let about = command.message().attribute("about", lang).unwrap_or_default();
        clap::Command::new(command.name()).about(about).args(options(command.options())).arg(word)
    };
    let mut tree = clap::Command::new("semoir")
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args(options(&Options::GENERAL).map(|option| option.global(true)))
        .subcommands(Command::all(Venue::Shell).map(subcommand));
    let mut script = Vec::new();
    let shell = shell.to_lowercase().parse::<Shell>().ok()?;
    clap_complete::generate(shell, &mut tree, "semoir", &mut script);
    let script = String::from_utf8(script).ok()?;
    // A word is a shipped name or a file. clap offers only the names in zsh, and only the files in fish.
    let named =
        Command::all(Venue::Shell).filter_map(|command| Some((command, shipped_names(command)?.join(" "))));
    Some(named.fold(script, |script, (command, names)| match shell {
        Shell::Zsh => {
            script.replace(&format!("word:({names})"), &format!("word:{{compadd {names}; _files}}"))
        }
        Shell::Fish => {
            let condition = format!("__fish_semoir_using_subcommand {}", command.name());
            format!("{script}complete -c semoir -n \"{condition}\" -a \"{names}\"\n")
        }
        _ => script,
    }))
}

/// The shipped files that a command takes by name, if it takes any.
fn shipped_names(command: Command) -> Option<Vec<String>> {
    match command {
        Command::Lesson => Some(FileKind::Lesson.shipped()),
        Command::Run => Some(FileKind::Script.shipped()),
        Command::Print => None,
        _ => command.options().contains(&"set").then(|| FileKind::Variant.shipped()),
    }
}
