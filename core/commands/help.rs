//! Help, for the prompt and for the command line.

use super::{Command, Options, Screen};
use crate::games::keys::words;
use crate::text::vocabulary::SCRIPTING;
use crate::text::{Arg, Result, msg};
use crate::view::Style;

words! {
    /// Where a command is typed.
    pub enum Venue {
        Prompt = "prompt",
        Shell = "shell",
    }
}

/// All the commands, one of them, or the script API.
pub fn help(topic: Option<&str>, venue: Venue, screen: &Screen) -> Result<()> {
    let style = screen.style();
    let about = |command: Command| command.message().attribute("about", style.lang).unwrap_or_default();
    let Some(topic) = topic else {
        screen.say(msg!("help-intro", venue = venue.name()));
        let name = |command: Command| {
            if venue == Venue::Shell {
                command.name().to_owned()
            } else {
                command.names(style.lang).swap_remove(0)
            }
        };
        screen.print(&entries(Command::all(venue).map(|command| (name(command), about(command))), style));
        if venue == Venue::Shell {
            screen.print(&options(&Options::GENERAL, style));
        }
        screen.print("");
        screen.say(msg!("help-outro", venue = venue.name()));
        return Ok(());
    };
    if SCRIPTING.has(topic) {
        screen.say(msg!("help-rhai"));
        return Ok(());
    }
    let known_in =
        [venue, Venue::Prompt, Venue::Shell].into_iter().find(|&venue| Command::find(topic, venue).is_some());
    let venue = known_in.unwrap_or(venue);
    let command = Command::read(topic, venue, style.lang)?;
    screen.print(&style.heading(command.synopsis(venue, style.lang)));
    screen.say(about(command));
    command.message().attribute("details", style.lang).into_iter().for_each(|details| screen.say(details));
    if venue == Venue::Prompt {
        let mut names = crate::text::Lang::ALL.map(|lang| command.names(lang)).concat();
        names.sort();
        names.dedup();
        screen.say(msg!("help-names", names = Arg::commas(names)));
    }
    if !command.options().is_empty() {
        screen.print(&options(command.options(), style));
    }
    Ok(())
}

fn options(names: &[&str], style: &Style) -> String {
    let entry = |option: clap::Arg| {
        let short = option.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
        let value = option
            .get_value_names()
            .filter(|_| option.get_action().takes_values())
            .map(|names| format!(" {}", names[0]));
        (
            format!("{short}--{}{}", option.get_id(), value.unwrap_or_default()),
            style.words(msg!("option", option = option.get_id().as_str())),
        )
    };
    entries(
        Options::declared().into_iter().filter(|option| names.contains(&option.get_id().as_str())).map(entry),
        style,
    )
}

/// Names with their meanings beside them.
fn entries(entries: impl Iterator<Item = (String, String)>, style: &Style) -> String {
    let entries: Vec<_> = entries.collect();
    let width = entries.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let line = |(name, meaning): &(String, String)| {
        style.wrap(&style.glyphs(meaning), &format!("  {name:width$}  "), &" ".repeat(width + 4))
    };
    format!("\n{}", entries.iter().map(line).collect::<Vec<_>>().join("\n"))
}
