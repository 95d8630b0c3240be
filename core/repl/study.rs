//! Questions to the engine, at the prompt and on the command line: their answers as text, JSON, CSV or a file.

use std::path::Path;

use super::Dialogue;
use super::files::is_shown;
use crate::app::{self, Document, FileRequest, Output, Question, ScriptRequest, Study};
use crate::commands::Options;
use crate::play::{League, Match, Tree};
use crate::source::{FileKind, Source};
use crate::text::vocabulary::AT_RANDOM;
use crate::text::{Result, msg};
use crate::view::answers::Studied;

/// What `--output` asks for, by the file's extension.
enum Format {
    Page,
    Csv,
    /// The reviewed game's.
    Record(Box<Tree>),
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

impl Format {
    fn of(path: &Path, as_csv: bool, tree: Option<Tree>) -> Result<Format> {
        match tree {
            _ if has_extension(path, &["html", "htm"]) || (is_shown(path) && !as_csv) => Ok(Format::Page),
            Some(tree)
                if FileKind::Record.has_extension(path) && !(as_csv && has_extension(path, &["txt"])) =>
            {
                Ok(Format::Record(Box::new(tree)))
            }
            _ if as_csv || has_extension(path, &["csv"]) => Ok(Format::Csv),
            tree => {
                Err(msg!("study-format", file = path.display().to_string(), is_review = tree.is_some())
                    .into())
            }
        }
    }
}

impl Dialogue<'_> {
    /// Puts a question to the engine, and shows what it finds.
    pub fn study(&mut self, game: Match, question: Question, options: &Options) -> Result<()> {
        let is_dealt = options.from.as_ref().is_some_and(|from| AT_RANDOM.has(from));
        if is_dealt && !matches!(question, Question::Sweep(_)) {
            let dealt = msg!("deal-position", position = game.board_after(0).to_string());
            self.screen.device().print_aside(&self.screen.style().say(dealt));
        }
        self.answer_study(Study { game, question, timeout: options.timeout }, None, options)
    }

    /// With `--from`, both start from that position.
    pub fn compare_with_parent(&mut self, game: Match, options: &Options) -> Result<()> {
        let host = &self.screen.host;
        let mut parent = app::parent(&game, host)?;
        if options.from.is_some() {
            parent = parent.at(&game.board().to_string())?;
        }
        self.study(parent, Question::Compare(game, options.plan(host)?), options)
    }

    pub fn review(&mut self, tree: Tree, options: &Options) -> Result<()> {
        let question = Question::Review(options.level(&self.screen.host)?);
        self.answer_study(
            Study { game: tree.game().clone(), question, timeout: options.timeout },
            Some(tree),
            options,
        )
    }

    /// `game` is the variant as it stands: `--set` and `--from` apply to each combination.
    pub fn sweep(&mut self, game: Match, options: &Options) -> Result<()> {
        app::doubt_file(&game, &self.screen.host);
        self.study(game, Question::Sweep(options.sweep(&self.screen.host)?), options)
    }

    /// At the prompt, the variant may be left out, and so may `--vary` before `KEY=VALUES`.
    pub(super) fn sweep_words(&mut self, options: &Options) -> Result<()> {
        let (varied, name): (Vec<_>, Vec<_>) =
            options.words.iter().cloned().partition(|word| word.contains('='));
        let game = if name.is_empty() {
            self.game()?.clone()
        } else {
            app::open(&name.join(" "), &self.screen.host)?
        };
        let mut options = options.clone();
        options.vary.splice(..0, varied);
        self.sweep(game, &options)
    }

    pub fn league(&mut self, game: Match, players: &[String], options: &Options) -> Result<()> {
        let names = players.iter().flat_map(|word| word.split(',')).filter(|name| !name.trim().is_empty());
        let players = app::league_players(&Vec::from_iter(names), options.timeout, &self.screen.host)?;
        let league = League { players, games: options.games, opening: options.opening.map(usize::from) };
        self.study(game, Question::League(league), options)
    }

    /// Whatever is found is shown and written, even if the work then fails.
    fn answer_study(&mut self, study: Study, tree: Option<Tree>, options: &Options) -> Result<()> {
        if options.json && options.csv {
            return Err(msg!("options-conflict", first = "--json", second = "--csv").into());
        }
        let (as_json, path) = (options.json, options.output.clone());
        let format = path.as_deref().map(|path| Format::of(path, options.csv, tree)).transpose()?;
        let as_csv = options.csv && !matches!(format, Some(Format::Csv));
        let is_silent = path.as_deref().is_some_and(is_shown);
        self.before_writing(path.clone(), options.force, move |this, overwrite| {
            let (lang, mut found) = (this.screen.lang(), None);
            let outcome = this.send_with(study, |screen, output| {
                let Output::Studied(studied) = output else {
                    return if as_json { screen.show_json(output) } else { screen.show(output) };
                };
                found = Some(studied.clone());
                match () {
                    () if is_silent => Ok(()),
                    () if as_csv => screen.show(&Output::Text(studied.sheet(lang).csv(lang))),
                    () if as_json => screen.show_json(output),
                    () => screen.show(output),
                }
            });
            let Some((format, studied)) = format.zip(found) else { return outcome };
            let document = match (format, &*studied) {
                (Format::Csv, _) => Document::Sheet(studied.sheet(lang)),
                (Format::Record(tree), Studied::Review(reviewed)) => {
                    Document::Annotated(Box::new(reviewed.annotate(*tree, lang)?))
                }
                _ => Document::Report(studied.report(lang)?),
            };
            let request = FileRequest { document, path: path.filter(|_| !is_silent), overwrite };
            // A program that reads the output would trip over a sentence.
            let is_quiet = (as_json || as_csv) && !is_silent;
            let written =
                this.send_with(request, |screen, output| if is_quiet { Ok(()) } else { screen.show(output) });
            written.and(outcome)
        })
    }

    /// Runs a script. With `--output`, what it prints also goes to a page, where its tables and charts are drawn.
    pub fn run_script(&mut self, script: Source, arguments: &[String], options: &Options) -> Result<()> {
        let arguments = arguments.to_vec();
        let Some(path) = options.output.clone() else {
            return self.send(ScriptRequest::Run(script, arguments));
        };
        if !has_extension(&path, &["html", "htm"]) {
            return Err(msg!("script-output-format", file = path.display().to_string()).into());
        }
        // If a file is in the way, the script runs only with the next line, which answers the question about it.
        let timeout = options.timeout;
        self.before_writing(Some(path.clone()), options.force, move |this, overwrite| {
            let mut document = None;
            let outcome = this.within(timeout, |this| {
                this.send_with(ScriptRequest::Report(script, arguments), |screen, output| {
                    let Output::Report(report) = output else { return screen.show(output) };
                    document = Some(Document::Report(report.clone()));
                    Ok(())
                })
            });
            document
                .map_or(Ok(()), |document| this.send(FileRequest { document, path: Some(path), overwrite }))
                .and(outcome)
        })
    }
}
