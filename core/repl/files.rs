//! The prompt's commands that read or write files, and those that run scripts.

use super::Session;
use crate::lesson::Lesson;
use crate::play::Match;
use crate::record;
use crate::script::{Host, Interpreter};
use crate::source::{Access, FileKind, Source};
use crate::tasks::{self, Options};
use crate::text::{Result, msg};
use crate::variant::{self, Change, Variant};

impl Session<'_> {
    /// `save FILE` or `save variant NAME`.
    pub(super) fn save(&mut self, words: &[String], force: bool) -> Result<()> {
        if let [kind, name @ ..] = words
            && FileKind::read(kind) == Ok(FileKind::Variant)
        {
            return self.save_variant(&name.join(" "), force);
        }
        let (text, path) = (record::write(self.game()?)?, FileKind::Record.file_named(&words.join(" "))?);
        self.console.save(&path, &text, force)?;
        self.console.say(msg!("saved-game", file = path.display().to_string()));
        Ok(())
    }

    /// Writes the open game's rules as a variant, which the game then goes on in.
    pub(super) fn save_variant(&mut self, name: &str, force: bool) -> Result<()> {
        let path = FileKind::Variant.file_named(name)?;
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let text = variant::text_to_save(
            &path,
            self.game()?,
            &title,
            self.console.lang(),
            &self.console.host.access,
        )?;
        self.console.save(&path, &text, force)?;
        let file = path.display().to_string();
        self.console.say(msg!("saved-variant", file = &file));
        let saved = Variant::load(&file, &Access::default())?.open(&[], None, &self.console.host.chance)?;
        self.game = Some(variant::transfer(self.game()?, saved)?.0);
        Ok(())
    }

    /// Reads the variant's file again, and keeps the position and the rules changed at the prompt.
    pub(super) fn reload(&mut self) -> Result<()> {
        let game = self.game()?;
        let label = game.label();
        let variant =
            Variant::load(label.origin.as_ref().ok_or_else(|| msg!("reload-no-file"))?, &Access::default())?;
        variant.warnings.iter().for_each(|warning| self.console.report(warning));
        let changed = label
            .parent
            .iter()
            .filter(|_| label.changed)
            .flat_map(|before| game.rules().differences(&before.rules));
        let changes: Vec<Change> = changed.map(|(key, value)| Change::new(key.name, value)).collect();
        let reloaded = variant::transfer(game, variant.open(&changes, None, &self.console.host.chance)?)?;
        self.console.say(msg!("reloaded", name = &label.name));
        self.adopt(reloaded)
    }

    /// Checks the paths given, or else the open game's variant, or else all that is shipped.
    pub(super) fn check(&self, paths: &[String], options: &Options) -> Result<()> {
        let open = Vec::from_iter(self.game.as_ref().and_then(|game| game.label().origin.clone()));
        tasks::check(if paths.is_empty() { &open } else { paths }, options, self.console)
    }

    /// Fresh exercises, as a lesson that is in no file.
    pub(super) fn exercises(&self, game: &Match, options: &Options) -> Result<Lesson> {
        let name = self.console.style().words(msg!("exercises-name", name = &game.label().name));
        Lesson::read(
            Source::new(&format!("{name}.yaml"), &tasks::exercises(game, options, self.console)?),
            &Access::default(),
        )
    }

    pub(super) fn run_named(&mut self, name: &str, arguments: &[String]) -> Result<()> {
        self.run_script(FileKind::Script.find(name, &Access::default())?, arguments)
    }

    /// Runs a script. Its variables and functions stay.
    pub fn run_script(&mut self, script: Source, arguments: &[String]) -> Result<()> {
        self.scripted(|interpreter, game, host| interpreter.run(script, arguments, game, host))
    }

    /// Lends the open game to Rhai, and takes what it has become.
    pub(super) fn scripted<T>(
        &mut self,
        run: impl FnOnce(&mut Interpreter, &mut Option<Match>, &Host) -> Result<T>,
    ) -> Result<T> {
        let before = self.game.clone();
        let outcome = run(&mut self.interpreter, &mut self.game, &self.console.host);
        if !before.zip(self.game.as_ref()).is_some_and(|(before, after)| before.is_same_as(after)) {
            self.undone.clear();
        }
        outcome
    }
}
