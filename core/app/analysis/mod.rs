//! The analysis board: walking and annotating the open game's tree, with the engine's opinion of each move.
//!
//! Unlike at the prompt, visiting a side line leaves the main line as it is. Each search is a request of its own, so
//! that a move is shown before the engine has valued it.

mod exercise;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

pub use exercise::{Exercise, Solving};

use super::opening::warn;
use super::{App, GameRequest, Output, SavedFile, Table, Work};
use crate::games::{Move, Seed};
use crate::play::{Cutting, Mark, Match, NodeId, Tree};
use crate::record::{self, Record};
use crate::search::{Level, Rated, Remark, Review, Stop};
use crate::source::{Overwrite, Source};
use crate::text::{Result, Severity};

/// How long the first look at a position takes, so that values come with the move.
const GLANCE: Duration = Duration::from_millis(80);

/// Past this many positions, the values that have been kept are dropped.
const MOST_RATINGS: usize = 2000;

pub enum AnalysisRequest {
    /// Puts the open game on the analysis board, and makes the line being played its main line. If it is there already,
    /// nothing changes.
    Begin,
    /// Leaves the analysis board. Play goes on from the position shown or, with `is_at_end`, from the end of the main line.
    End {
        is_at_end: bool,
    },
    /// Opens the game of that number, from 1, in a record's text.
    Read(Source, usize),
    /// Opens another game of the same text.
    Choose(usize),
    Visit(NodeId),
    /// Plays a move or, during an exercise, gives it as the answer.
    Play(Move),
    /// Replaces a move's sign and its comment.
    Annotate {
        node: NodeId,
        sign: Option<Mark>,
        comment: String,
    },
    /// Makes the line that leads here the main line.
    Promote,
    /// Drops the last move and all that follows it.
    Cut,
    /// Brings back what was last dropped.
    Graft,
    Run(AnalysisJob),
    /// Asks for a better move at the next turning point.
    Exercise,
    Reveal,
    Save(PathBuf, Overwrite),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum AnalysisJob {
    /// A first look at each move here.
    Glance,
    /// The values that `analyse` gives at level `expert`.
    Rate,
    QuickReview,
    /// The thorough review that the `review` command makes.
    Review,
}

/// The legal moves of a position, the best first.
pub struct Rating {
    pub moves: Vec<Rated>,
    pub is_final: bool,
}

pub struct LineReview {
    moves: Vec<Move>,
    pub review: Review,
    pub is_thorough: bool,
}

/// A record's text that holds several games.
pub struct Collection {
    source: Source,
    pub number: usize,
    pub count: usize,
}

/// What is known of the game that is being analysed.
#[derive(Default)]
pub struct Analyst {
    /// The game that the other fields describe. They are reset when another game is opened.
    subject: Option<Match>,
    /// Counts the games analysed, so that the page can tell a node's id from the same id in an earlier game.
    pub serial: u32,
    has_begun: bool,
    ratings: HashMap<Vec<Move>, Rating>,
    review: Option<LineReview>,
    exercise: Option<Exercise>,
    pub cutting: Option<Cutting>,
    pub collection: Option<Collection>,
}

impl Analyst {
    pub(super) fn forget(&mut self) {
        *self = Analyst { serial: self.serial.wrapping_add(1), ..Analyst::default() };
    }

    fn is_about(&self, game: &Match) -> bool {
        self.subject.as_ref().is_some_and(|subject| subject.shares_start_with(game))
    }

    pub fn rating(&self, tree: &Tree) -> Option<&Rating> {
        self.ratings.get(tree.game().history())
    }

    /// The last review, and how many of its moves the main line still starts with.
    pub fn review(&self, tree: &Tree) -> Option<(&LineReview, usize)> {
        let review = self.review.as_ref()?;
        let shared = tree.main_line().zip(&review.moves).take_while(|(branch, mv)| branch.mv == **mv);
        Some((review, shared.count().min(review.review.remarks.len())))
    }

    /// The turning points of the main line, each with the number of moves before it.
    pub fn turning_points(&self, tree: &Tree) -> Vec<(usize, &Remark)> {
        let remarks = self.review(tree).map_or(&[][..], |(line, shared)| &line.review.remarks[..shared]);
        remarks.iter().enumerate().filter(|(_, remark)| remark.turning_point).collect()
    }

    /// The exercise under way, as long as the board still shows its position.
    pub fn exercise(&self, tree: &Tree) -> Option<&Exercise> {
        self.exercise.as_ref().filter(|exercise| exercise.at == tree.here())
    }

    /// The next search that the page should ask for, the quickest first. `None` when all is known.
    pub fn next_job(&self, tree: &Tree) -> Option<AnalysisJob> {
        let line: Vec<Move> = tree.main_line().map(|branch| branch.mv).collect();
        let is_reviewed = line.is_empty() || self.review.as_ref().is_some_and(|review| review.moves == line);
        let is_final = self.rating(tree).map(|rating| rating.is_final);
        match is_final.or(tree.game().is_over().then_some(true)) {
            None => Some(AnalysisJob::Glance),
            Some(_) if !is_reviewed => Some(AnalysisJob::QuickReview),
            Some(is_final) => (!is_final).then_some(AnalysisJob::Rate),
        }
    }
}

impl App {
    /// The open game, and what is known of it.
    pub fn analysis(&mut self) -> Result<(&Table, &Analyst)> {
        let game = self.game()?.clone();
        if !self.analyst.is_about(&game) {
            self.analyst.forget();
            self.analyst.subject = Some(game);
        }
        Ok((self.table()?, &self.analyst))
    }

    /// Puts a restored game back on the board, without making its open line the main one as a new analysis would.
    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn rejoin_analysis(&mut self) {
        self.analyst.has_begun = self.analysis().is_ok();
        self.now.table.iter_mut().for_each(|table| table.replies_left = 0);
    }

    /// Whether the open game is on the analysis board rather than being played.
    pub fn is_analysing(&self) -> bool {
        self.analyst.has_begun && self.game().is_ok_and(|game| self.analyst.is_about(game))
    }
}

impl Work<'_> {
    pub(super) fn analysis_request(&mut self, request: AnalysisRequest) -> Result<()> {
        if !matches!(request, AnalysisRequest::Read(..)) {
            self.app.analysis()?;
        }
        match request {
            AnalysisRequest::Begin => self.begin_analysis(),
            AnalysisRequest::End { is_at_end } => {
                (self.app.analyst.has_begun, self.app.analyst.exercise) = (false, None);
                let tree = &mut self.table()?.tree;
                if is_at_end {
                    *tree = tree.along_main_line()?;
                }
                Ok(())
            }
            AnalysisRequest::Read(source, number) => self.read_record(source, number),
            AnalysisRequest::Choose(number) => {
                let source = self.app.analyst.collection.as_ref().map(|collection| collection.source.clone());
                source.map_or(Ok(()), |source| self.read_record(source, number))
            }
            AnalysisRequest::Visit(node) => {
                self.app.analyst.exercise = None;
                self.table()?.tree.visit(node)?;
                self.show_position()
            }
            AnalysisRequest::Play(mv) if self.is_asking() => self.guess(mv),
            AnalysisRequest::Play(mv) => self.explore(mv),
            AnalysisRequest::Annotate { node, sign, comment } => self.edit(|tree| {
                tree.annotation_at(node)?.rewrite(sign.filter(|_| node != Tree::ROOT), &comment);
                Ok(())
            }),
            AnalysisRequest::Promote => self.edit(|tree| {
                tree.promote();
                Ok(())
            }),
            AnalysisRequest::Cut => {
                self.app.analyst.cutting = self.edit(|tree| Ok(tree.cut()))?;
                self.show_position()
            }
            AnalysisRequest::Graft => {
                let cutting = self.app.analyst.cutting.take();
                cutting.map_or(Ok(()), |cutting| self.edit(|tree| tree.graft(cutting)))?;
                self.show_position()
            }
            AnalysisRequest::Run(AnalysisJob::Glance) => self.glance(),
            AnalysisRequest::Run(AnalysisJob::Rate) => self.rate().map(drop),
            AnalysisRequest::Run(job) => self.review_main_line(job == AnalysisJob::Review),
            AnalysisRequest::Exercise => self.next_exercise(),
            AnalysisRequest::Reveal => self.reveal_better_move(),
            AnalysisRequest::Save(path, overwrite) => {
                let text = self.app.analysed_record()?;
                self.host.access.files().write(&path, &text, overwrite)?;
                self.table()?.is_unsaved = false;
                self.emit(Output::Saved(SavedFile::Record(path)));
                Ok(())
            }
        }
    }

    fn begin_analysis(&mut self) -> Result<()> {
        self.app.analysis()?;
        self.app.now.is_learning = false;
        if !std::mem::replace(&mut self.app.analyst.has_begun, true) {
            let table = self.table()?;
            table.replies_left = 0;
            table.tree.promote();
        }
        Ok(())
    }

    fn read_record(&mut self, source: Source, number: usize) -> Result<()> {
        let (record, refusal) = Record::read_under(&source, Some(number), Ok)?;
        refusal.map_or(Ok(()), Err)?;
        warn(&record.warnings, self.host);
        self.game_request(GameRequest::Load(record.tree))?;
        self.begin_analysis()?;
        let count = record::count_games(&source);
        self.app.analyst.collection = (count > 1).then_some(Collection { source, number, count });
        Ok(())
    }

    fn show_position(&mut self) -> Result<()> {
        self.emit(Output::Board(self.app.game()?.clone()));
        Ok(())
    }

    /// Plays a move, which starts a side line if it is new.
    fn explore(&mut self, mv: Move) -> Result<()> {
        self.app.analyst.cutting = None;
        let turn = self.edit(|tree| tree.play(mv))?;
        self.emit(turn);
        self.show_position()
    }

    fn glance(&mut self) -> Result<()> {
        let limits = self.host.limits.within(GLANCE);
        let rating = match self.app.game()?.ask().analyse(Level::Expert, Seed::default(), &limits) {
            Ok(analysis) if analysis.stop == Some(Stop::Interrupted) => return Err(Stop::Interrupted.into()),
            Ok(analysis) => Rating { is_final: analysis.stop.is_none(), moves: analysis.moves },
            Err(problem) if problem.severity() == Severity::Limit && problem.location().is_none() => {
                Rating { moves: Vec::new(), is_final: false }
            }
            Err(problem) => return Err(problem),
        };
        self.keep_rating(rating)
    }

    /// The final values of the moves here.
    fn rate(&mut self) -> Result<Vec<Rated>> {
        let tree = &self.app.table()?.tree;
        if let Some(rating) = self.app.analyst.rating(tree).filter(|rating| rating.is_final) {
            return Ok(rating.moves.clone());
        }
        let analysis = tree.game().ask().analyse(Level::Expert, Seed::default(), &self.host.patient())?;
        analysis.stop.map_or(Ok(()), Err)?;
        self.keep_rating(Rating { moves: analysis.moves.clone(), is_final: true })?;
        Ok(analysis.moves)
    }

    fn keep_rating(&mut self, rating: Rating) -> Result<()> {
        let (moves, ratings) = (self.app.game()?.history().to_vec(), &mut self.app.analyst.ratings);
        if ratings.len() >= MOST_RATINGS {
            ratings.clear();
        }
        if ratings.get(&moves).is_none_or(|old| !old.is_final) {
            ratings.insert(moves, rating);
        }
        Ok(())
    }

    /// If it is interrupted, the previous review is kept.
    fn review_main_line(&mut self, is_thorough: bool) -> Result<()> {
        let (tree, limits) = (self.app.table()?.tree.along_main_line()?, self.host.patient());
        let game = tree.game();
        let review = if is_thorough {
            game.ask().review(Level::Expert, &limits)
        } else {
            game.ask().quick_review(&limits)
        }?;
        review.stop.map_or(Ok(()), Err)?;
        self.app.analyst.review = Some(LineReview { moves: game.history().to_vec(), review, is_thorough });
        Ok(())
    }
}

impl App {
    /// The open game as a record whose main line is the analysis board's, wherever that board stands.
    pub fn analysed_record(&self) -> Result<String> {
        record::write(&self.table()?.tree.along_main_line()?)
    }
}
