//! A league's standings: ratings, then each pair's results.

use serde_json::{Value as Json, json};

use super::statistics::{percent_with_error, results_so_far, rounded};
use super::{SearchResult, player_words};
use crate::play::{Match, Standings};
use crate::search::{MEAN_RATING, Meeting, Results, Stop};
use crate::text::{Arg, Lang, Message, Problem, Result, msg};
use crate::view::Style;
use crate::view::report::{Block, Cell, Chart, Figure, Plot, Plotted, Sheet, Table, draw_blocks};

/// A larger league's table of pairs would not fit on a screen.
const MOST_CROSSED: usize = 6;

pub struct Ranked {
    pub game: Match,
    pub standings: Standings,
}

impl Ranked {
    /// The players' indices, the best rated first.
    pub fn order(&self) -> Vec<usize> {
        let ratings = &self.standings.ratings;
        let mut order: Vec<usize> = (0..ratings.len()).collect();
        order.sort_by_key(|&player| {
            std::cmp::Reverse(ratings[player].map(|rating| rating.value.round() as i64))
        });
        order
    }

    /// Equal ratings share a rank. A player who has not played has none.
    fn rank(&self, player: usize) -> Option<usize> {
        let own = self.rating(player)?.value;
        let ratings = (0..self.standings.players.len()).filter_map(|other| self.rating(other));
        Some(1 + ratings.filter(|other| other.value > own).count())
    }

    /// In whole points.
    fn rating(&self, player: usize) -> Option<Figure> {
        self.standings.ratings[player]
            .map(|it| Figure { value: it.value.round(), error: Some(it.error.round()) })
    }

    /// What follows the name of a player who was entered more than once.
    fn suffix(&self, player: usize) -> String {
        let players = &self.standings.players;
        let earlier = players[..player].iter().filter(|&other| *other == players[player]).count();
        if earlier > 0 { format!(" ({})", earlier + 1) } else { String::new() }
    }

    fn name(&self, player: usize) -> Arg {
        msg!(
            "league-name",
            name = player_words(&self.standings.players[player]),
            suffix = self.suffix(player)
        )
        .into()
    }

    /// A player's games against one other, or against all. Its own wins come first.
    fn results(&self, player: usize, against: Option<usize>) -> Results {
        let mut total = Results::default();
        for &Meeting { players, results } in &self.standings.meetings {
            let Some(seat) = players.iter().position(|&one| one == player) else { continue };
            if against.is_none_or(|other| players[1 - seat] == other) {
                total.wins = [total.wins[0] + results.wins[seat], total.wins[1] + results.wins[1 - seat]];
                total.draws += results.draws;
                total.unfinished += results.unfinished;
            }
        }
        total
    }

    fn fault_of(&self, player: usize) -> Option<&Problem> {
        self.standings.faults.iter().find(|(faulty, _)| *faulty == player).map(|(_, problem)| problem)
    }

    /// For an error that takes the place of the standings.
    pub fn results_so_far(&self) -> impl Iterator<Item = Message> {
        let name = |player| Message::verbatim(self.name(player));
        self.standings
            .meetings
            .iter()
            .map(move |meeting| results_so_far(&meeting.results, meeting.players.map(name)))
    }

    fn table(&self, lang: Lang) -> Table {
        let row = |player: usize| {
            let results = self.results(player, None);
            let or_dash = |words: Option<Arg>| words.unwrap_or_else(|| "–".into());
            vec![
                or_dash(self.rank(player).map(Arg::from)),
                self.name(player),
                or_dash(self.rating(player).map(|rating| rating.words(0, lang).into())),
                results.games().into(),
                record(results).into(),
                or_dash((results.games() > 0).then(|| percent_with_error(results.first_score()))),
            ]
        };
        let titles = [
            msg!("league-rank"),
            msg!("league-player"),
            msg!("league-rating"),
            msg!("league-games"),
            msg!("league-record"),
            msg!("league-points"),
        ];
        Table { header: titles.map(Arg::from).into(), rows: self.order().into_iter().map(row).collect() }
    }

    /// Among those who have played, if they are more than a pair and few enough.
    fn pairs(&self) -> Option<Table> {
        let order: Vec<usize> =
            self.order().into_iter().filter(|&player| self.rank(player).is_some()).collect();
        let row = |&player: &usize| {
            let against =
                |&other: &usize| Some(self.results(player, Some(other))).filter(|it| it.games() > 0);
            let cells = order.iter().map(|other| against(other).map(record).unwrap_or_default().into());
            [self.name(player)].into_iter().chain(cells).collect()
        };
        let names = order.iter().map(|&player| self.name(player));
        (3..=MOST_CROSSED).contains(&order.len()).then(|| Table {
            header: [msg!("league-against").into()].into_iter().chain(names).collect(),
            rows: order.iter().map(row).collect(),
        })
    }

    pub(super) fn blocks(&self, lang: Lang) -> Vec<Block> {
        let Standings { opening, meetings, faults, stop, .. } = &self.standings;
        let mut blocks = vec![Block::Table(self.table(lang))];
        if !meetings.is_empty() {
            blocks.extend(self.pairs().map(Block::Table));
            blocks.push(Block::Note(
                msg!("league-legend", mean = MEAN_RATING as i64, opening = *opening).into(),
            ));
            let dots = self.order().into_iter().map(|player| (self.name(player), self.rating(player)));
            let plot = Plot::Dots(Plotted::of(dots, None));
            blocks.push(Block::Chart(Chart { title: msg!("league-chart").into(), plot }));
        }
        let withdrawn = faults.iter().map(|(player, _)| {
            msg!("league-withdrawn", name = self.name(*player), games = self.results(*player, None).games())
        });
        let sentences = withdrawn.chain(stop.map(|_| msg!("league-unfinished")));
        blocks.into_iter().chain(sentences.map(|sentence| Block::Sentence(sentence.into()))).collect()
    }

    pub(super) fn sheet(&self, lang: Lang) -> Sheet {
        let order = self.order();
        let percent =
            |results: Results| (results.games() > 0).then(|| Figure::percent(results.first_score()));
        let row = |&player: &usize| {
            let results = self.results(player, None);
            let counts =
                [results.games(), results.wins[0], results.draws + results.unfinished, results.wins[1]];
            let against = order.iter().map(|&other| percent(self.results(player, Some(other))));
            [self.rank(player).map(Cell::count).into(), Cell::Text(self.name(player))]
                .into_iter()
                .chain(Cell::figure(self.rating(player)))
                .chain(counts.map(Cell::count))
                .chain(Cell::figure(percent(results)))
                .chain(against.map(|figure| figure.map(|figure| Cell::rounded(figure.value)).into()))
                .chain([self.fault_of(player).map(|problem| Cell::text(problem.words(lang))).into()])
                .collect()
        };
        let points = msg!("sheet-percent", what = msg!("league-points"));
        let titles = [
            msg!("league-rank"),
            msg!("league-player"),
            msg!("league-rating"),
            msg!("sheet-error", what = msg!("league-rating")),
            msg!("league-games"),
            msg!("sheet-wins"),
            msg!("sheet-draws"),
            msg!("sheet-losses"),
            points.clone(),
            msg!("sheet-error", what = points),
        ];
        let against = order.iter().map(|&other| msg!("sheet-against", name = self.name(other)));
        let header =
            titles.into_iter().chain(against).chain([msg!("sheet-problem")]).map(Arg::from).collect();
        Sheet { header, rows: order.iter().map(row).collect() }
    }
}

/// Wins, games without a winner, and losses.
fn record(results: Results) -> String {
    format!("{}–{}–{}", results.wins[0], results.draws + results.unfinished, results.wins[1])
}

impl SearchResult for Ranked {
    fn draw(&self, style: &Style) -> Result<String> {
        Ok(draw_blocks(&self.blocks(style.lang), style))
    }

    fn json(&self, lang: Lang) -> Result<Json> {
        let name =
            |player: usize| format!("{}{}", self.standings.players[player].as_str(), self.suffix(player));
        let add_results = |mut object: Json, results: Results| {
            let Results { wins: [wins, losses], draws, unfinished } = results;
            let counts = [results.games(), wins, draws, losses, unfinished];
            for (field, count) in ["games", "wins", "draws", "losses", "unfinished"].into_iter().zip(counts) {
                object[field] = json!(count);
            }
            object["score"] = json!((results.games() > 0).then(|| rounded(results.first_score().value)));
            object
        };
        let object = |player: usize| {
            let rating = self.rating(player);
            let [value, error] =
                [rating.map(|it| it.value), rating.and_then(|it| it.error)].map(|it| it.map(|it| it as i64));
            let head =
                json!({"player": name(player), "rank": self.rank(player), "rating": value, "error": error});
            let mut object = add_results(head, self.results(player, None));
            let others = self.order().into_iter().filter(|&other| other != player);
            object["against"] = others
                .map(|other| (name(other), add_results(json!({}), self.results(player, Some(other)))))
                .collect();
            object["fault"] = json!(self.fault_of(player).map(|problem| problem.words(lang)));
            object
        };
        Ok(self.order().into_iter().map(object).collect())
    }

    fn stop(&self) -> Option<Stop> {
        self.standings.stop
    }

    /// The last player's. The standings hold them all.
    fn fault(&self) -> Option<Problem> {
        self.standings.faults.last().map(|(_, problem)| problem.clone())
    }
}
