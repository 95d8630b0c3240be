//! A running tournament on paper: its standings, then its rounds with the results known so far.

use minijinja::{Value, context};

use super::caption::paragraph;
use super::tournament::name;
use crate::class::Roll;
use crate::class::tournament::{Game, Round, Section, Standing, TieBreak, Tournament, Verdict};
use crate::text::{Lang, msg};

pub fn values(tournament: &Tournament, roll: &Roll, lang: Lang) -> Value {
    let player = |child| name(&roll.player(child).words(lang));
    let line = |&Standing { child, rank, points, games, tie_breaks, is_present }: &Standing| {
        context! { rank, name => roll.player(child).words(lang), points, games, ties => Value::from_iter(tie_breaks), is_present }
    };
    let table = |(section, standings): (Section, Vec<Standing>)| {
        context! {
            heading => tournament.section_heading(section).map(|heading| heading.words(lang)),
            lines => standings.iter().map(line).collect::<Value>(),
        }
    };
    let game = |game: &Game| {
        context! {
            board => tournament.board_of(game).0,
            players => game.players.into_iter().map(player).collect::<Value>(),
            points => game.verdict.map(Verdict::points).map(Value::from_iter),
        }
    };
    let headings = tournament.round_headings();
    let round = |(index, round): (usize, &Round)| {
        context! {
            heading => headings[index].words(lang),
            games => round.games.iter().map(game).collect::<Value>(),
            resting => paragraph(tournament.sitting_out(index, roll), lang),
        }
    };
    context! {
        title => tournament.title().words(lang),
        status => tournament.status().words(lang),
        scoring => paragraph(tournament.scoring(), lang),
        reading => msg!("tournament-sheet-reading").words(lang),
        ties => TieBreak::headings().iter().map(|heading| heading.words(lang)).collect::<Value>(),
        tables => tournament.tables(roll).into_iter().map(table).collect::<Value>(),
        rounds => tournament.rounds.iter().enumerate().map(round).collect::<Value>(),
    }
}
