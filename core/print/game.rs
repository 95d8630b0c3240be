//! A game in diagrams: how it ended, its turning points, then move after move.

use minijinja::{Value, context};

use super::caption::{self, paragraph};
use super::svg::{self, Diagram, Purpose};
use crate::games::Kind;
use crate::play::{Match, Tree, Turn};
use crate::search::{Limits, Remark, Review, Stop};
use crate::text::{Arg, Lang, Result, msg};
use crate::view::{
    self, Picture,
    answers::{remark_sentences, review_summary},
};

/// A longer game gets a diagram for each run of moves.
const MOST_DIAGRAMS: usize = 120;

/// The page, and the limit that cut its review short, if one did.
pub fn values(tree: &Tree, lang: Lang, limits: &Limits) -> Result<(Value, Option<Stop>)> {
    let game = tree.game();
    let turns = game.rewound(0).turns(game.history())?;
    let review = game.ask().quick_review(limits)?;
    if let Some(stop @ Stop::Interrupted) = review.stop {
        return Err(stop.into());
    }
    let turning = review.remarks.iter().enumerate().filter(|(_, remark)| remark.turning_point);
    let points = turning.map(|(index, remark)| turning_point(&game.rewound(index), remark, lang));
    let points = points.collect::<Result<Vec<Value>>>()?;

    let start = Diagram::bare(game.board_after(0), Purpose::Show);
    let (end, score) = caption::tally(game)?;
    let last_move = turns.last().filter(|_| game.is_over()).map(view::narrate).unwrap_or_default();
    let score = if game.kind() == Kind::Samourai { Vec::new() } else { score };
    let stride = turns.len().div_ceil(MOST_DIAGRAMS).max(1);
    let runs = turns.chunks(stride).zip((0..).step_by(stride));
    let drawn: Vec<Diagram> =
        turns.iter().take(2).flat_map(|turn| [Diagram::before(turn), Diagram::after(turn)]).collect();
    let values = context! {
        title => msg!("print-game-title", title = caption::title(game)).words(lang),
        family => game.kind().name(),
        length => msg!("print-game-length", moves = turns.len()).words(lang),
        result => paragraph(caption::situation(&game.board()), lang),
        story => paragraph([last_move, score].concat(), lang),
        legend => svg::legend(drawn.iter().chain([&start]), lang),
        start => start.draw(lang),
        end => end.draw(lang),
        verdict => verdict(&review, turns.len(), points.len(), lang),
        preface => tree.node(Tree::ROOT).annotation.comments().to_vec(),
        souvenir => super::souvenir::values(tree, &turns, &review, lang, limits)?,
        points,
        moves => runs.map(|(run, played)| moves(run, played, &review, tree, lang)).collect::<Value>(),
    };
    Ok((values, review.stop))
}

fn verdict(review: &Review, moves: usize, points: usize, lang: Lang) -> String {
    let reviewed = review.remarks.len();
    let stopped = (reviewed < moves).then(|| msg!("print-review-stopped", reviewed, moves));
    let summary = (reviewed > 0).then(|| review_summary(reviewed, points));
    paragraph(summary.into_iter().chain(stopped).chain([msg!("print-review-quick")]), lang)
}

fn turning_point(before: &Match, remark: &Remark, lang: Lang) -> Result<Value> {
    let (side, mv) = (view::side(before.kind(), remark.side), remark.played.mv);
    let last = before.history().last().copied();
    let figure = |mv, id| {
        let picture = Picture { last, ..Picture::bare(before.board()) };
        let diagram = Diagram { picture, purpose: Purpose::Announce(mv) };
        context! { drawing => diagram.draw(lang), caption => msg!(id, mv).words(lang) }
    };
    let better = remark.better.as_ref().map(|better| figure(better.mv, "print-game-better"));
    Ok(context! {
        heading => msg!("review-heading", number = before.history().len() + 1, side, mv).words(lang),
        figures => [figure(mv, "print-game-played")].into_iter().chain(better).collect::<Value>(),
        sentences => remark_sentences(before, remark)?.iter().map(|sentence| sentence.words(lang)).collect::<Value>(),
    })
}

/// The board after a run of moves, which comes after `played` others.
fn moves(run: &[Turn], played: usize, review: &Review, tree: &Tree, lang: Lang) -> Option<Value> {
    let (first, last) = (played + 1, played + run.len());
    let (number, words) = match run {
        [turn] => (first.to_string(), caption::gist(turn).words(lang)),
        _ => (format!("{first}–{last}"), Arg::commas(run.iter().map(|turn| turn.mv)).words(lang)),
    };
    let mut diagram = Diagram::after(run.last()?);
    if diagram.picture.board.kind() == Kind::Sowing {
        diagram.purpose = Purpose::Announce(run.last()?.mv);
    }
    let is_turning_point = review.remarks.iter().take(last).skip(played).any(|remark| remark.turning_point);
    let note = |(number, turn): (usize, &Turn)| {
        let annotation = &tree.node(tree.path()[number]).annotation;
        let mv = msg!("move-marked", mv = turn.mv, marks = annotation.suffix()).words(lang);
        (!annotation.is_empty()).then(|| context! { number, mv, comments => annotation.comments().to_vec() })
    };
    let notes: Vec<Value> = (first..).zip(run).filter_map(note).collect();
    Some(context! { number, words, is_turning_point, notes, drawing => diagram.draw(lang) })
}
