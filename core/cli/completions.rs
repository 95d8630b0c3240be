//! Completion scripts for shells.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ValueHint};
use clap_complete::Shell;

use crate::source::FileKind;
use crate::tasks::{Command, Options, Venue};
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
        let file_kind = match command {
            Command::Lesson => Some(FileKind::Lesson),
            Command::Run => Some(FileKind::Script),
            _ => {
                (command != Command::Print && command.options().contains(&"set")).then_some(FileKind::Variant)
            }
        };
        let word = Arg::new("word").num_args(0..).value_hint(ValueHint::AnyPath);
        let word = file_kind.map_or(word.clone(), |file_kind| {
            word.value_parser(PossibleValuesParser::new(file_kind.shipped()))
        });
        let about = command.message().attribute("about", lang).unwrap_or_default();
        clap::Command::new(command.name()).about(about).args(options(command.options())).arg(word)
    };
    let mut tree = clap::Command::new("semoir")
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args(options(&Options::GENERAL).map(|option| option.global(true)))
        .subcommands(Command::all(Venue::Shell).map(subcommand));
    let mut script = Vec::new();
    clap_complete::generate(shell.to_lowercase().parse::<Shell>().ok()?, &mut tree, "semoir", &mut script);
    String::from_utf8(script).ok()
}
