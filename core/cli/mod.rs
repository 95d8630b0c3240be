//! The command line: reads the arguments, runs one command, and gives the exit status.

mod commands;
mod completions;
mod replay;
mod session;
mod threads;

use std::ffi::OsString;
use std::process::ExitCode;

use session::Session;

use crate::commands::Options;
use crate::console::{self, Settings, Terminal};
use crate::games::Seed;
use crate::sandbox::catch_panic;
use crate::text::{Lang, Result, Severity, excerpt, msg};

/// Runs semoir as the `semoir` program does, with the arguments that follow its name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    std::thread::scope(|scope| {
        match std::thread::Builder::new()
            .stack_size(threads::main_stack_bytes())
            .spawn_scoped(scope, || status(&arguments))
        {
            Ok(thread) => thread.join().unwrap_or(ExitCode::from(101)),
            Err(_) => status(&arguments),
        }
    })
}

fn status(arguments: &[OsString]) -> ExitCode {
    let options = Options::read(arguments);
    let (terminal, screen) = Terminal::open(settings(options.as_ref().ok(), arguments));
    let mut session = Session::new(terminal, screen);
    let Err(problem) = options.and_then(|options| start(&options, &mut session)) else {
        return ExitCode::SUCCESS;
    };
    session.screen.report(&problem);
    ExitCode::from(match problem.severity() {
        Severity::Warning => 0,
        Severity::Refused => 1,
        Severity::Unusable => 2,
        Severity::Limit => 3,
    })
}

fn start(options: &Options, session: &mut Session) -> Result<()> {
    if let Some(word) = options.lang.as_ref().filter(|word| Lang::read(word).is_none()) {
        return Err(msg!("lang-unknown", word = excerpt(word)).into());
    }
    threads::start_pool(options.threads.map(usize::from));
    console::catch_interrupts(session.screen.host.limits.interrupt.clone());
    let _enforced = session.screen.host.limits.enforce();
    session.run(|dialogue| catch_panic(|| commands::run(options, dialogue)))
}

/// When the options could not be read, `--lang` is looked for all the same, to say so in the right language.
fn settings(options: Option<&Options>, arguments: &[OsString]) -> Settings {
    let typed = || {
        let words: Vec<_> = arguments
            .iter()
            .flat_map(|argument| argument.to_str().unwrap_or_default().splitn(2, '='))
            .collect();
        words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].to_owned())
    };
    let asked = options.map_or_else(typed, |options| options.lang.clone());
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale =
        || ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(sys_locale::get_locale);
    let read = |name: Option<String>| Lang::read(&name?);
    let lang =
        read(asked).or_else(|| read(variable("SEMOIR_LANG"))).or_else(|| read(locale())).unwrap_or_default();
    let Some(options) = options else { return Settings { lang, ..Settings::default() } };
    let memory = options.memory.map(|mebibytes| (mebibytes as usize).saturating_mul(1 << 20));
    Settings { lang, ascii: options.ascii, seed: options.seed.map(Seed), timeout: options.timeout, memory }
}
