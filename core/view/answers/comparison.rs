//! Two variants side by side: their rules, a game on which they part, and their statistics.

use serde_json::{Map, Value as Json, json};

use super::statistics::{Column, charts, players, table};
use super::{Measured, SearchResult, names};
use crate::games::Hook;
use crate::play::{Contrast, Match};
use crate::search::{Aspect, Comparison, Measure, Stats, Stop, Witness};
use crate::text::{Arg, Lang, Message, Problem, Result, msg};
use crate::view::report::{Block, Table, draw_blocks};
use crate::view::{Picture, Style, judge, narrate, rule_in_effect, side, status};

/// Something that two variants set differently.
struct Difference {
    name: String,
    values: [Json; 2],
    words: [Message; 2],
}

impl Contrast {
    pub(super) fn titles(&self) -> [Message; 2] {
        let [first, second] = self
            .games
            .each_ref()
            .map(|game| msg!("compare-name", name = &game.label().name, changed = game.label().changed));
        if first == second {
            [(1, first), (2, second)].map(|(number, name)| msg!("compare-numbered", name, number))
        } else {
            [first, second]
        }
    }

    fn differences(&self, lang: Lang) -> Vec<Difference> {
        let [first, second] = self.games.each_ref().map(Match::rules);
        if first.kind() != second.kind() {
            let kinds = [first.kind().name(), second.kind().name()];
            return vec![Difference {
                name: "family".to_owned(),
                values: kinds.map(|kind| json!(kind)),
                words: kinds.map(|family| msg!("family", family)),
            }];
        }
        let both = [&first, &second];
        let mut found: Vec<Difference> = (first.differences(&second).into_iter())
            .map(|(key, _)| Difference {
                name: key.name.to_owned(),
                values: both.map(|rules| json!(rules.get(key.name))),
                words: self.games.each_ref().map(|game| rule_in_effect(game, key, lang)),
            })
            .collect();
        for hook in Hook::ALL {
            let sources = self.games.each_ref().map(|game| {
                game.hook_sources().into_iter().find(|(its, _)| its == hook).map(|(_, source)| source)
            });
            if sources[0] != sources[1] {
                let words = sources.map(|source| {
                    source.map_or(msg!("compare-no-hook"), |_| {
                        msg!("card-hook", hook = hook.name(), described = false)
                    })
                });
                found.push(Difference {
                    name: format!("hooks.{}", hook.name()),
                    values: sources.map(|source| json!(source)),
                    words,
                });
            }
        }
        let starts = self.games.each_ref().map(|game| game.opening().to_string());
        if starts[0] != starts[1] && self.games.iter().any(Match::has_own_start) {
            let words = starts.each_ref().map(|position| msg!("card-start", position));
            found.push(Difference {
                name: "start".to_owned(),
                values: starts.map(|start| json!(start)),
                words,
            });
        }
        found
    }

    fn draw_witness(&self, witness: &Witness, style: &Style) -> Result<String> {
        let mut games = self.games.clone();
        let mut stories = [Vec::new(), Vec::new()];
        for (game, story) in games.iter_mut().zip(&mut stories) {
            for &mv in &witness.moves {
                *story = narrate(&game.play(mv)?);
            }
        }
        if witness.aspects == [Aspect::Moves] {
            let (first, second) = (games[0].moves()?, games[1].moves()?);
            let disputed = first.iter().chain(&second).find(|mv| first.contains(mv) != second.contains(mv));
            for (game, story) in games.iter().zip(&mut stories) {
                *story = disputed
                    .map(|&mv| judge(game, mv))
                    .transpose()?
                    .map_or_else(Vec::new, |verdict| verdict.sentences);
            }
        }
        let half = Style { width: (style.width.saturating_sub(2) / 2).max(38), ..*style };
        let mut sides = Vec::new();
        for ((game, story), title) in games.iter().zip(stories).zip(self.titles()) {
            let words = half.say_all(story.into_iter().chain(status(game)?));
            sides.push(format!("{}\n{}\n{words}", half.heading(title), Picture::of(game)?.draw_board(&half)));
        }
        Ok(style.side_by_side(&sides[0], &sides[1]))
    }

    /// The last samples that the two games have between the same players, so that they can be compared.
    fn samples(&self) -> Option<[&Stats; 2]> {
        let [first, second] = &self.reports;
        first.samples.iter().zip(&second.samples).next_back().map(Into::into)
    }

    fn measure_words(&self, measure: Measure) -> Message {
        let row = match measure {
            Measure::Wins(who) => msg!("stats-wins", side = side(self.games[0].kind(), who)),
            Measure::Draws => msg!("stats-draws"),
            Measure::Length => msg!("stats-mean"),
            Measure::Ending(end) => msg!("stats-ending", end = end.name()),
            Measure::Rule(rule) => msg!("stats-rule", rule = rule.name()),
        };
        msg!("compare-row", row)
    }

    /// The measure's path in the JSON of the first game's statistics.
    fn measure_name(&self, measure: Measure) -> String {
        match measure {
            Measure::Wins(who) => format!("wins.{}", self.games[0].kind().side_name(who)),
            Measure::Draws => "draws".to_owned(),
            Measure::Length => "mean_moves".to_owned(),
            Measure::Ending(end) => format!("endings.{}", end.name()),
            Measure::Rule(rule) => format!("rules.{}", rule.name()),
        }
    }

    /// The work that a stop cut short or left out, by its field in JSON and in words.
    fn skipped(&self) -> Vec<(&'static str, Message)> {
        let is_cut = self.comparison.as_ref().is_some_and(|comparison| comparison.stop.is_some());
        let mut skipped = Vec::from_iter(is_cut.then(|| ("witness", msg!("compare-skipped-witness"))));
        for ((report, name), field) in self.reports.iter().zip(self.titles()).zip(["stats.0", "stats.1"]) {
            let words = match report.samples.last() {
                _ if report.stop.is_none() && report.fault.is_none() => continue,
                None => msg!("compare-skipped-all", name),
                Some(last) => {
                    let (games, is_cut) = (last.results.games(), last.stop.is_some() || last.fault.is_some());
                    msg!("compare-skipped-after", name, games, players = players(last), is_cut)
                }
            };
            skipped.push((field, words));
        }
        skipped
    }

    pub(super) fn measured(&self) -> [Measured; 2] {
        [0, 1].map(|index| Measured { kind: self.games[index].kind(), report: self.reports[index].clone() })
    }

    fn rules_block(&self, lang: Lang) -> Block {
        let row = |difference: Difference| {
            [difference.name.into()].into_iter().chain(difference.words.map(Arg::from)).collect()
        };
        let rows: Vec<_> = self.differences(lang).into_iter().map(row).collect();
        let header = [msg!("column-rule")].into_iter().chain(self.titles()).map(Arg::from).collect();
        if rows.is_empty() {
            Block::Sentence(msg!("compare-same-rules").into())
        } else {
            Block::Table(Table { header, rows })
        }
    }

    /// Where the two games part, or that they were not found to.
    fn parting(&self) -> Option<Message> {
        let found = self.comparison.as_ref()?;
        let Some(witness) = &found.witness else {
            let (length, games) = (found.agree_up_to, found.random_games);
            return Some(msg!("compare-no-witness", identical = found.identical, length, games));
        };
        let aspects =
            Arg::all(witness.aspects.iter().map(|aspect| msg!("compare-aspect", aspect = aspect.name())));
        let (count, moves) = (witness.moves.len(), names(&witness.moves).join(" "));
        Some(msg!("compare-witness", count, moves, shortest = witness.shortest, aspects))
    }

    /// The samples that can be compared, and which of their differences are real.
    fn columns(&self) -> Option<([Column<'_>; 2], Message)> {
        let (samples, titles) = (self.samples()?, self.titles());
        let column = |index: usize| {
            let title =
                msg!("compare-column", name = titles[index].clone(), players = players(samples[index]));
            Column { title: title.into(), kind: self.games[index].kind(), stats: samples[index] }
        };
        let measures = samples[0].real_differences(samples[1]);
        let words = Arg::all(measures.iter().map(|&measure| self.measure_words(measure)));
        Some(([0, 1].map(column), msg!("compare-real", count = measures.len(), measures = words)))
    }

    fn verdicts(&self) -> impl Iterator<Item = Message> {
        let named = self.measured().into_iter().zip(self.titles());
        named.filter_map(|(measured, name)| {
            Some(msg!("compare-verdict", name, verdict = measured.founded_verdict()?))
        })
    }

    pub(super) fn blocks(&self, lang: Lang) -> Vec<Block> {
        let (columns, real) = self.columns().unzip();
        let sentences = self.parting().into_iter().chain(self.verdicts()).chain(real);
        let figures = columns.into_iter().flat_map(|columns| charts(&columns));
        let sentences = sentences.map(|sentence| Block::Sentence(sentence.into()));
        [self.rules_block(lang)].into_iter().chain(sentences).chain(figures).collect()
    }
}

impl SearchResult for Contrast {
    fn draw(&self, style: &Style) -> Result<String> {
        let mut parts = vec![self.rules_block(style.lang).draw(style)];
        parts.extend(self.parting().map(|words| style.say(words)));
        if let Some(Comparison { witness: Some(witness), .. }) = &self.comparison {
            parts.push(self.draw_witness(witness, style)?);
        }
        if let Some((columns, real)) = self.columns() {
            parts.extend([draw_blocks(&table(&columns), style), style.say(real)]);
        }
        parts.extend(Some(style.say_all(self.verdicts())).filter(|verdicts| !verdicts.is_empty()));
        let skipped: Vec<Message> = self.skipped().into_iter().map(|(_, words)| words).collect();
        if !skipped.is_empty() {
            let items = skipped.into_iter().map(|words| style.bullet(words));
            parts.push(
                [style.say(msg!("compare-skipped"))].into_iter().chain(items).collect::<Vec<_>>().join("\n"),
            );
        }
        Ok(parts.join("\n\n"))
    }

    fn json(&self, lang: Lang) -> Result<Json> {
        let differences: Map<String, Json> =
            self.differences(lang).into_iter().map(|found| (found.name, json!(found.values))).collect();
        let witness = self.comparison.as_ref().and_then(|comparison| comparison.witness.as_ref());
        let [first, second] = self.measured();
        Ok(json!({
            "differences": differences,
            "witness": witness.map(|witness| names(&witness.moves)),
            "shortest": witness.map(|witness| witness.shortest),
            "aspects": witness.map(|witness| witness.aspects.iter().map(|aspect| aspect.name()).collect::<Vec<_>>()),
            "identical": self.comparison.as_ref().is_some_and(|comparison| comparison.identical),
            "significant": self.samples().map_or_else(Vec::new, |[first, second]| {
                first.real_differences(second).into_iter().map(|measure| self.measure_name(measure)).collect()
            }),
            "skipped": self.skipped().into_iter().map(|(name, _)| name).collect::<Vec<_>>(),
            "stats": [first.json(lang)?, second.json(lang)?],
        }))
    }

    fn stop(&self) -> Option<Stop> {
        self.comparison
            .as_ref()
            .and_then(|comparison| comparison.stop)
            .or(self.reports[0].stop)
            .or(self.reports[1].stop)
    }

    fn fault(&self) -> Option<Problem> {
        self.reports.iter().find_map(|report| report.fault.clone())
    }
}
