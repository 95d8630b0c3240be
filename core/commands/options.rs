//! Options, which go anywhere on a line. clap reads them; their errors and their help are in Fluent.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, value_parser};

use super::Command;
use crate::app::{Adjustments, Exercises, Host, read_player};
use crate::lesson::read_theme;
use crate::play::{Match, Plan, Player};
use crate::search::Level;
use crate::text::{Problem, Result, excerpt, msg};
use crate::variant::{Change, Method, Sweep, Variation};

#[derive(Clone, Debug, Default, Parser)]
#[command(
    name = "semoir",
    no_binary_name = true,
    disable_help_flag = true,
    args_override_self = true,
    allow_negative_numbers = true
)]
pub struct Options {
    pub words: Vec<String>,

    #[arg(long, value_name = "fr|en")]
    pub lang: Option<String>,
    #[arg(long)]
    pub json: bool,
    #[arg(long)]
    pub ascii: bool,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1 << 20))]
    pub memory: Option<u32>,
    #[arg(long, short)]
    pub help: bool,
    #[arg(long, short = 'V')]
    pub version: bool,

    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    pub from: Option<String>,
    #[arg(long, value_name = "PLAYER")]
    pub vs: Option<String>,
    #[arg(long, value_name = "PLAYER")]
    pub level: Option<String>,
    #[arg(long)]
    pub each: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    pub games: Option<u64>,
    #[arg(long, value_name = "A,B")]
    pub players: Option<String>,
    #[arg(long, value_name = "KEY=VALUES")]
    pub vary: Vec<String>,
    #[arg(long)]
    pub solve: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=1000))]
    pub opening: Option<u16>,
    #[arg(long)]
    pub csv: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=500))]
    pub count: Option<u16>,
    #[arg(long, value_name = "THEME")]
    pub theme: Option<String>,
    #[arg(long, value_name = "N")]
    pub step: Option<usize>,
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    #[arg(long, value_name = "MM", value_parser = decimal)]
    pub hole: Option<f64>,
    #[arg(long, value_name = "N")]
    pub boards: Option<usize>,
    #[arg(long)]
    pub simple: bool,
    #[arg(long)]
    pub draw: bool,
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    #[arg(long, id = "no-open")]
    pub no_open: bool,
    #[arg(long)]
    pub watch: bool,
    #[arg(long, short)]
    pub interactive: bool,

    /// The long names of the options that were given.
    #[arg(skip)]
    given: Vec<String>,
}

/// With a point or, as in French, a comma.
fn decimal(text: &str) -> Result<f64, std::num::ParseFloatError> {
    text.replace(',', ".").parse()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    decimal(text)
        .ok()
        .filter(|&seconds| seconds > 0.0)
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("")
}

impl Options {
    /// Those that hold for a whole run, whatever the command.
    pub const GENERAL: [&'static str; 9] =
        ["lang", "json", "ascii", "seed", "threads", "timeout", "memory", "help", "version"];

    pub fn read(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> Result<Options> {
        let matches = Options::command().try_get_matches_from(arguments).map_err(translate)?;
        let options = Options::from_arg_matches(&matches).map_err(translate)?;
        let typed = |name: &String| matches.value_source(name) == Some(ValueSource::CommandLine);
        Ok(Options {
            given: Options::declared()
                .into_iter()
                .map(|option| option.get_id().to_string())
                .filter(typed)
                .collect(),
            ..options
        })
    }

    pub fn declared() -> Vec<clap::Arg> {
        Options::command().get_arguments().filter(|argument| !argument.is_positional()).cloned().collect()
    }

    /// The long names of the options that were given.
    pub(super) fn given(&self) -> impl Iterator<Item = &str> {
        self.given.iter().map(String::as_str)
    }

    /// Refuses `--set` and `--from` where no variant is named for them to change.
    pub fn check_without_variant(&self) -> Result<()> {
        let misplaced = self.given().find(|name| ["set", "from"].contains(name));
        misplaced.map_or(Ok(()), |option| Err(msg!("option-needs-variant", option).into()))
    }

    /// Refuses an option that would be ignored. `general` are those that any command takes here.
    pub fn check_for(&self, command: Command, general: &[&str]) -> Result<()> {
        match self
            .given
            .iter()
            .find(|name| !general.contains(&name.as_str()) && !command.options().contains(&name.as_str()))
        {
            Some(option) => Err(msg!("option-misplaced", option, command = command.name()).into()),
            None => Ok(()),
        }
    }

    /// `--set` and `--from`.
    pub fn adjustments(&self) -> Result<Adjustments> {
        let changes = self.set.iter().map(|text| Change::parse(text)).collect::<Result<_>>()?;
        Ok(Adjustments { changes, from: self.from.clone() })
    }

    /// A new game of a variant, with `--set` and `--from`.
    pub fn open(&self, name: &str, host: &Host) -> Result<Match> {
        self.adjustments()?.open(name, &host.chance, host)
    }

    pub fn exercises(&self, game: Match) -> Result<Exercises> {
        let theme = self.theme.as_deref().map(read_theme).transpose()?;
        Ok(Exercises { game, themes: Vec::from_iter(theme), count: self.count.map(usize::from) })
    }

    /// A level or a player's file, whose time for a move is this command's `--timeout` if it has one.
    pub fn player(&self, word: &str, host: &Host) -> Result<Player<'static>> {
        read_player(word, &Host { timeout: self.timeout.or(host.timeout), ..host.clone() })
    }

    pub fn level(&self, host: &Host) -> Result<Player<'static>> {
        self.level.as_deref().map_or(Ok(Level::Expert.into()), |word| self.player(word, host))
    }

    pub fn opponent(&self, host: &Host) -> Result<Option<Player<'static>>> {
        self.vs.as_deref().map(|word| self.player(word, host)).transpose()
    }

    pub fn plan(&self, host: &Host) -> Result<Plan<'static>> {
        let players = |text: &str| {
            let (first, second) = text.split_once(',').unwrap_or((text, text));
            Ok::<_, Problem>([self.player(first, host)?, self.player(second, host)?])
        };
        Ok(Plan { players: self.players.as_deref().map(players).transpose()?, games: self.games })
    }

    pub fn sweep(&self, host: &Host) -> Result<Sweep<'static>> {
        let variations = self.vary.iter().map(|text| Variation::parse(text)).collect::<Result<_>>()?;
        let Adjustments { changes, from } = self.adjustments()?;
        Ok(Sweep { variations, changes, from, method: Method::new(self.plan(host)?, self.solve)? })
    }
}

fn translate(error: clap::Error) -> Problem {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), excerpt(&context(ContextKind::InvalidValue)));
    let option = argument.split([' ', '=']).next().unwrap_or_default();
    let name = option.trim_start_matches('-');
    match error.kind() {
        ErrorKind::UnknownArgument => {
            let known = Options::declared().into_iter().map(|option| format!("--{}", option.get_id()));
            Problem::from(msg!("option-unknown", option = excerpt(option))).suggest(option, known)
        }
        ErrorKind::InvalidUtf8 => msg!("option-not-text").into(),
        _ => allowed_range(&error).into_iter().fold(
            msg!(
                "option-bad-value",
                option,
                missing = value.is_empty(),
                value,
                meaning = msg!("option", option = name)
            )
            .into(),
            Problem::note,
        ),
    }
}

/// The range that a number was outside of, which clap gives only in its English sentence.
fn allowed_range(error: &clap::Error) -> Option<crate::text::Message> {
    let cause = std::error::Error::source(error)?.to_string();
    let (min, max) = cause.split_once(" is not in ")?.1.split_once("..")?;
    let max = max
        .strip_prefix('=')
        .map_or_else(|| max.parse::<u64>().ok()?.checked_sub(1), |max| max.parse().ok())?;
    Some(msg!("node-not-number", min, max))
}
