//! The rule card: the sentences of [`Card`], with examples that the engine finds, on one sheet.

mod example;
mod fit;
mod hunt;
pub mod notes;
mod setups;
pub mod simple;
mod topics;

use minijinja::{Value, context};

use self::example::Example;
use super::svg::{self, Diagram, Purpose};
use crate::games::keys::Shape;
use crate::play::Match;
use crate::search::{Limits, Stop};
use crate::text::{Lang, Result, Severity, msg};
use crate::view::{Card, Subject};

/// The page, and the limit that cut the hunt for examples short, if one did.
pub fn values(game: &Match, lang: Lang, limits: &Limits) -> Result<(Value, Option<Stop>)> {
    let mut card = Card::of(game, lang);
    // How a board differs is for its drawing to say.
    let is_board = |subject: &Subject| matches!(subject, Subject::Key(key) if key.shape == Shape::Grid);
    card.differences.take_if(|section| section.sentences.iter().all(|(subject, _)| is_board(subject)));
    let sources: Vec<String> = card.notes.extract_if(.., |note| notes::is_shipped(note, lang)).collect();
    let start = Diagram::bare(game.opening(), Purpose::Show);
    let subjects: Vec<Subject> =
        card.sections.iter().flat_map(|section| &section.sentences).map(|(subject, _)| *subject).collect();
    let (finds, stop) = hunt::hunt(&game.restarted()?, &subjects, limits)?;
    // Drawing an example runs the hooks again. One that a limit cuts short is left out.
    let _enforced = limits.enforce();
    let is_cut = |example: &Result<Example>| {
        example.as_ref().is_err_and(|problem| problem.severity() == Severity::Limit)
    };
    let drawn = finds.iter().map(|find| Example::of(find, lang));
    let mut examples =
        drawn.filter(|example| !is_cut(example) || limits.check().is_ok()).collect::<Result<Vec<_>>>()?;
    let stop = stop.or(limits.check().err().filter(|_| examples.len() < finds.len()));
    let drawing = start.draw(lang);
    let layout = fit::fit(&card, game.kind(), drawing.size(), &mut examples);

    let rule = |(subject, words): &(Subject, String)| {
        let example = examples.iter().find(|example| example.subject == *subject);
        context! {
            words => if *subject == Subject::Start { msg!("print-card-start").words(lang) } else { words.clone() },
            caption => example.map(|example| &example.caption),
            drawings => example.iter().flat_map(|example| &example.diagrams).map(|one| one.draw(lang)).collect::<Value>(),
        }
    };
    let sections = card.sections.iter().map(|section| {
        context! { heading => &section.heading, rules => section.sentences.iter().map(rule).collect::<Value>() }
    });
    let differences = card.differences.as_ref().map(|section| {
        let sentences: Value = section.sentences.iter().map(|(_, words)| words).collect();
        context! { heading => &section.heading, sentences }
    });
    let values = context! {
        title => &card.title,
        about => &card.about,
        start => drawing,
        legend => svg::legend(examples.iter().flat_map(|example| &example.diagrams).chain([&start]), lang),
        sections => sections.collect::<Value>(),
        differences,
        notes => card.notes.iter().collect::<Value>(),
        sources,
        font_mm => layout.font_mm,
        is_stacked => layout.is_stacked,
        start_em => layout.start.0,
        picture_em => layout.picture.0,
    };
    Ok((values, stop))
}
