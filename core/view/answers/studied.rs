//! The results that can also be a page with charts, or a spreadsheet.

use super::statistics::{charts, sheet};
use super::{Measured, Ranked, Reviewed, SearchResult, Swept};
use crate::play::{Contrast, Match};
use crate::text::{Arg, Lang, Problem, Result, msg};
use crate::view::report::{Block, Report, Sheet};

pub enum Studied {
    Stats(Match, Measured),
    Comparison(Contrast),
    Review(Reviewed),
    Sweep(Swept),
    League(Ranked),
}

impl Studied {
    pub fn result(&self) -> &dyn SearchResult {
        match self {
            Studied::Stats(_, measured) => measured,
            Studied::Comparison(contrast) => contrast,
            Studied::Review(reviewed) => reviewed,
            Studied::Sweep(swept) => swept,
            Studied::League(ranked) => ranked,
        }
    }

    /// It says which rules were changed and where the games started, and ends with what cut the work short, if anything.
    pub fn report(&self, lang: Lang) -> Result<Report> {
        let (study, game, body) = match self {
            Studied::Stats(game, measured) => {
                let verdict = measured.founded_verdict().map(|verdict| Block::Heading(verdict.into()));
                ("stats", game, verdict.into_iter().chain(charts(&measured.columns())).collect())
            }
            Studied::Comparison(contrast) => ("compare", &contrast.games[0], contrast.blocks(lang)),
            Studied::Review(reviewed) => ("review", &reviewed.game, reviewed.blocks()?),
            Studied::Sweep(swept) => {
                ("sweep", &swept.game, [swept.doubts(lang), swept.blocks(usize::MAX, lang)].concat())
            }
            Studied::League(ranked) => ("league", &ranked.game, ranked.blocks(lang)),
        };
        let subject = match self {
            Studied::Comparison(contrast) => Arg::all(contrast.titles()),
            _ => Arg::from(&game.label().title()),
        };
        let (changes, start) = match self {
            Studied::Sweep(swept) => (swept.changes.clone(), swept.from.clone()),
            _ => {
                let before = game.label().parent.as_ref().filter(|_| game.label().changed);
                let start = if let Studied::Review(_) = self { game.board_after(0) } else { game.board() }
                    .to_string();
                let changes =
                    before.map(|before| game.rules().differences(&before.rules)).unwrap_or_default();
                (changes, Some(start).filter(|start| *start != game.opening().to_string()))
            }
        };
        let changes = Some(changes).filter(|changes| !changes.is_empty()).map(|changes| {
            msg!("report-changes", changes = Swept::label(changes.iter().map(|(key, value)| (*key, value))))
        });
        let setting = changes.into_iter().chain(start.map(|position| msg!("report-from", position)));
        let failure = self.result().failure().map(|problem: Problem| {
            Block::Sentence(msg!("report-incomplete", cause = problem.cause().clone()).into())
        });
        let blocks = setting.map(|words| Block::Sentence(words.into())).chain(body).chain(failure).collect();
        Ok(Report { title: msg!("report-title", study, subject).into(), blocks })
    }

    pub fn sheet(&self, lang: Lang) -> Sheet {
        match self {
            Studied::Stats(game, measured) => sheet(&[(game.label().name.as_str().into(), measured)]),
            Studied::Comparison(contrast) => {
                let ([first, second], [one, other]) = (contrast.titles(), contrast.measured());
                sheet(&[(first.into(), &one), (second.into(), &other)])
            }
            Studied::Review(reviewed) => reviewed.sheet(),
            Studied::Sweep(swept) => swept.sheet(lang),
            Studied::League(ranked) => ranked.sheet(lang),
        }
    }
}
