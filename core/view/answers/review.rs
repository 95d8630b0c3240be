//! A game's evaluation curve and its turning points.

use serde_json::{Value as Json, json};

use super::{SearchResult, line_words, names, value_json, value_words};
use crate::games::{Move, Outcome, Seed, Side};
use crate::play::{Mark, Match, Player, Tree};
use crate::search::{Limits, MOST_TURNING_POINTS, POINT, PlayerName, Rated, Remark, Review, Stop, Value};
use crate::text::{Arg, Lang, Message, Problem, Result, msg};
use crate::view::report::{Block, Cell, Chart, Curve, Plot, Sheet, Table};
use crate::view::{Picture, Style, outcome, side};

pub struct Reviewed {
    pub game: Match,
    pub review: Review,
    pub player: PlayerName,
    /// For the user's own player: what it would have played at each move, as far as it got.
    pub choices: Vec<Move>,
    pub fault: Option<Problem>,
}

/// How many moves of a line are shown.
const SHOWN: usize = 3;

/// What was played from `before`, what was better, and whether that is proved. Nothing for a best move.
pub fn remark_sentences(before: &Match, remark: &Remark) -> Result<Vec<Message>> {
    let Some(better) = &remark.better else { return Ok(Vec::new()) };
    let sentence = |id, rated: &Rated| {
        let line = line_words(before, &rated.line[..rated.line.len().min(SHOWN)])?;
        Ok(msg!(id, line, proved = remark.is_proved, value = value_words(before.kind(), rated.value)))
    };
    [
        sentence("review-played", &remark.played),
        sentence("review-better", better),
        Ok(msg!("review-certainty", proved = remark.is_proved)),
    ]
    .into_iter()
    .collect()
}

/// How many moves were reviewed, and how many turning `points` are told.
pub fn review_summary(moves: usize, points: usize) -> Message {
    msg!("review-summary", moves, points, capped = points == MOST_TURNING_POINTS)
}

impl Reviewed {
    /// A level values the moves itself. The user's player only says what it would have played: the expert values them.
    pub fn of(game: Match, player: &Player, seed: impl Fn() -> Seed, limits: &Limits) -> Result<Reviewed> {
        let (mut choices, mut fault) = (Vec::new(), None);
        if let Player::Own(_) = player {
            let mut replayed = game.rewound(0);
            for &mv in game.history() {
                match player.choose(&replayed, seed(), &limits.quiet()) {
                    Ok(choice) => choices.extend(choice),
                    Err(problem) => {
                        fault = Some(problem);
                        break;
                    }
                }
                replayed.play(mv)?;
            }
        }
        let review = game.ask().review(player.judge(), limits)?;
        Ok(Reviewed { game, review, player: player.name(), choices, fault })
    }

    /// `None` when no move was reviewed.
    pub fn chart(&self) -> Option<Chart> {
        let [first, second] = Side::BOTH.map(|who| outcome(self.game.kind(), Outcome::Win(who)).into());
        let moves = self.game.history().iter().map(Move::to_string);
        let curve = Curve {
            levels: [first, msg!("curve-even").into(), second],
            points: self.review.curve(),
            moves: [String::new()].into_iter().chain(moves).collect(),
        };
        (!curve.points.is_empty())
            .then(|| Chart { title: msg!("curve-title").into(), plot: Plot::Curve(Box::new(curve)) })
    }

    fn turning_points(&self) -> impl Iterator<Item = (Match, Message, &Remark)> {
        let turning = self.review.remarks.iter().enumerate().filter(|(_, remark)| remark.turning_point);
        turning.map(|(index, remark)| {
            let (number, side) = (index + 1, side(self.game.kind(), remark.side));
            (self.game.rewound(index), msg!("review-heading", number, side, mv = remark.played.mv), remark)
        })
    }

    /// What the user's player would have played after that many moves, if it was asked.
    fn choice_words(&self, moves: usize) -> Option<Message> {
        self.choices.get(moves).map(|&mv| msg!("review-choice", name = self.player.as_str(), mv))
    }

    fn sentences(&self, before: &Match, remark: &Remark) -> Result<Vec<Message>> {
        Ok(remark_sentences(before, remark)?
            .into_iter()
            .chain(self.choice_words(before.history().len()))
            .collect())
    }

    fn summary(&self) -> Vec<Message> {
        let points = self.review.remarks.iter().filter(|remark| remark.turning_point).count();
        let same = self.choices.iter().zip(self.game.history()).filter(|(choice, mv)| choice == mv).count();
        let agreement = (!self.choices.is_empty())
            .then(|| msg!("review-agreement", name = self.player.as_str(), same, moves = self.choices.len()));
        [review_summary(self.review.remarks.len(), points)].into_iter().chain(agreement).collect()
    }

    /// The tree of this game with the review added: a turning point gets a mark unless it has one, a comment, and the
    /// better line as a variation. Reviewing it again adds nothing.
    pub fn annotate(&self, mut tree: Tree, lang: Lang) -> Result<Tree> {
        const MISTAKE: Mark = Mark(2);
        const DOUBTFUL: Mark = Mark(6);
        let comment = |tree: &mut Tree, sentences: Vec<Message>| {
            let text = sentences.iter().map(|sentence| sentence.words(lang)).collect::<Vec<_>>().join(" ");
            let is_same = |old: &String| old.split_whitespace().eq(text.split_whitespace());
            if !tree.annotation().comments().iter().any(is_same) {
                tree.annotation().comment(&text);
            }
        };
        tree.rewind(0);
        comment(&mut tree, self.summary());
        for (index, &mv) in self.game.history().iter().enumerate() {
            let Some(remark) = self.review.remarks.get(index).filter(|remark| remark.turning_point) else {
                tree.play(mv)?;
                continue;
            };
            let before = tree.game().clone();
            let line = remark.better.as_ref().map_or(&[][..], |better| &better.line);
            for turn in before.turns(&line[..line.len().min(SHOWN)])? {
                tree.play(turn.mv)?;
            }
            tree.rewind(index);
            tree.play(mv)?;
            if !tree.annotation().suffix().starts_with(['!', '?']) {
                tree.annotation().mark(if remark.is_proved { MISTAKE } else { DOUBTFUL });
            }
            comment(&mut tree, self.sentences(&before, remark)?);
        }
        Ok(tree)
    }

    pub(super) fn blocks(&self) -> Result<Vec<Block>> {
        let mut blocks = Vec::from_iter(self.chart().map(Block::Chart));
        blocks.extend(self.summary().into_iter().map(|words| Block::Sentence(words.into())));
        for (before, heading, remark) in self.turning_points() {
            blocks.push(Block::Heading(heading.into()));
            blocks.extend(self.sentences(&before, remark)?.into_iter().map(|it| Block::Sentence(it.into())));
        }
        let kind = self.game.kind();
        let row = |(index, remark): (usize, &Remark)| {
            let better = remark.better.as_ref().map_or("".into(), |better| {
                msg!("review-instead", mv = better.mv, value = value_words(kind, better.value)).into()
            });
            let cells = [(index + 1).into(), side(kind, remark.side).into(), remark.played.mv.into()];
            let values = [value_words(kind, remark.played.value).into(), better];
            cells.into_iter().chain(values).chain(self.choices.get(index).map(|&mv| mv.into())).collect()
        };
        let rows: Vec<_> = self.review.remarks.iter().enumerate().map(row).collect();
        let header = self.header([msg!("column-value"), msg!("review-column-better")]);
        blocks.extend((!rows.is_empty()).then_some(Block::Table(Table { header, rows })));
        Ok(blocks)
    }

    /// The titles that name a move, then `others`, then the user's player if it was asked.
    fn header(&self, others: impl IntoIterator<Item = Message>) -> Vec<Arg> {
        let titles = [msg!("review-column-number"), msg!("review-column-side"), msg!("column-move")];
        let player = (!self.choices.is_empty()).then(|| self.player.as_str().into());
        titles.into_iter().chain(others).map(Arg::from).chain(player).collect()
    }

    pub(super) fn sheet(&self) -> Sheet {
        let (kind, curve) = (self.game.kind(), self.review.curve());
        let value_cells = |value: Option<Value>| {
            let lead = value.and_then(|value| match value {
                Value::Estimate(lead) => Some(Cell::rounded(f64::from(lead) / f64::from(POINT))),
                Value::Proved(proved) => proved.margin.map(Cell::count),
            });
            let result =
                value.and_then(Value::proved).map(|proved| Cell::text(outcome(kind, proved.outcome)));
            [lead.into(), result.into()]
        };
        let row = |(index, remark): (usize, &Remark)| {
            let better = remark.better.as_ref();
            [Cell::count(index + 1), Cell::text(side(kind, remark.side)), Cell::text(remark.played.mv)]
                .into_iter()
                .chain(value_cells(Some(remark.played.value)))
                .chain([better.map(|better| Cell::text(better.mv)).into()])
                .chain(value_cells(better.map(|better| better.value)))
                .chain([Cell::Number(curve[index + 1].height), Cell::count(u8::from(remark.turning_point))])
                .chain(self.choices.get(index).map(|&mv| Cell::text(mv)))
                .collect()
        };
        let values = [msg!("sheet-margin", side = side(kind, Side::First)), msg!("sheet-proved")];
        let others = [msg!("review-column-better")]
            .into_iter()
            .chain(values.clone().map(|what| msg!("sheet-of-better", what)))
            .chain([msg!("sheet-curve"), msg!("sheet-turning-point")]);
        let rows = self.review.remarks.iter().enumerate().map(row).collect();
        Sheet { header: self.header(values.into_iter().chain(others)), rows }
    }
}

impl SearchResult for Reviewed {
    fn draw(&self, style: &Style) -> Result<String> {
        let mut parts = Vec::new();
        for (before, heading, remark) in self.turning_points() {
            let (board, mut words) =
                (Picture::of(&before)?.draw_board(style), self.sentences(&before, remark)?);
            words.push(msg!("review-goto", moves = before.history().len()));
            parts.push(format!("{}\n{board}\n{}", style.heading(heading), style.say_all(words)));
        }
        parts.extend(self.chart().map(|chart| chart.draw(style)));
        parts.push(style.say_all(self.summary()));
        Ok(parts.join("\n\n"))
    }

    fn json(&self, _: Lang) -> Result<Json> {
        let (kind, curve) = (self.game.kind(), self.review.curve());
        let object = |(index, remark): (usize, &Remark)| {
            let better = remark.better.as_ref();
            json!({
                "number": index + 1,
                "side": kind.side_name(remark.side),
                "move": remark.played.mv.to_string(),
                "value": value_json(kind, remark.played.value),
                "better": better.map(|rated| rated.mv.to_string()),
                "better_value": better.map(|rated| value_json(kind, rated.value)),
                "line": better.map(|rated| names(&rated.line)),
                "proved": remark.is_proved,
                "turning_point": remark.turning_point,
                "curve": curve[index + 1].height,
                "choice": self.choices.get(index).map(Move::to_string),
            })
        };
        Ok(self.review.remarks.iter().enumerate().map(object).collect())
    }

    fn stop(&self) -> Option<Stop> {
        self.review.stop
    }

    fn fault(&self) -> Option<Problem> {
        self.fault.clone()
    }
}
