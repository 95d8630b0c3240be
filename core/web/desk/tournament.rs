//! The screens of tournaments: their list, planning one, and running it.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde_json::{Value as Json, json};

use super::class::tags;
use super::printing::games;
use crate::app::{App, Host, TournamentSetup};
use crate::class::tournament::{Format, Game, Proposal, Section, Standing, TieBreak, Tournament};
use crate::class::{Class, Id};
use crate::text::{Lang, Message, Result, msg};
use crate::web::views::words;

pub fn list(class: &Class, lang: Lang) -> Json {
    let mut tournaments: Vec<(&Id, &Tournament)> = class.tournaments.iter().collect();
    tournaments.sort_by_key(|(_, tournament)| Reverse(tournament.number));
    let entry = |(id, tournament): (&Id, &Tournament)| json!({"id": id, "title": tournament.title().words(lang), "status": tournament.status().words(lang)});
    json!({"tournaments": tournaments.into_iter().map(entry).collect::<Json>(), "children": class.children.len()})
}

pub fn planning(app: &mut App, setup: Option<&TournamentSetup>, host: &Host) -> Result<Json> {
    let class = app.class(host)?;
    let children: Json = tags(class, &class.roll()).into_iter().map(|(_, tag)| tag).collect();
    // Whatever is wrong with the settings, they must stay on the screen, to be changed.
    let plan = setup.map(|setup| {
        plan(app, setup, host).unwrap_or_else(|problem| {
            json!({"sentences": [problem.cause().words(host.style.lang)], "ageGroups": [1], "proposals": []})
        })
    });
    let games = if setup.is_none() { games(host, |_| true)? } else { Vec::new() };
    Ok(json!({"children": children, "games": games, "plan": plan}))
}

fn plan(app: &mut App, setup: &TournamentSetup, host: &Host) -> Result<Json> {
    let (lang, (constraints, length)) = (host.style.lang, app.tournament_constraints(setup, host)?);
    let proposals = constraints.proposals()?;
    let fits = |proposal: &Proposal| proposal.sittings <= constraints.sittings;
    let describe = |proposal: &Proposal| {
        let minutes = proposal.sittings * length.minutes;
        json!({
            "format": proposal.tournament.format,
            "label": proposal.tournament.format.label().words(lang),
            "about": words(proposal.describe(), lang).join(" "),
            "duration": msg!("tournament-duration", minutes, fits = fits(proposal)).words(lang),
            "fits": fits(proposal),
        })
    };
    let is_age_unknown = constraints.children.iter().any(|(_, age)| age.is_none());
    let mut sentences: Vec<Message> =
        vec![msg!("tournament-length", moves = length.moves, minutes = length.minutes)];
    sentences.extend(proposals.first().and_then(|proposal| proposal.age_groups(is_age_unknown)));
    sentences.extend((!proposals.iter().any(fits)).then(|| msg!("tournament-nothing-fits")));
    Ok(json!({
        "sentences": words(sentences, lang),
        "ageGroups": constraints.possible_age_groups(),
        "proposals": proposals.iter().map(describe).collect::<Json>(),
    }))
}

pub fn running(class: &Class, id: Id, round: Option<usize>, lang: Lang) -> Result<Json> {
    let (tournament, roll) = (class.tournament(id)?, class.roll());
    let count = tournament.rounds.len();
    let number = round.unwrap_or(count).clamp(1, count);
    let tag = |child: Id| {
        let badge = class.children.get(&child).map(|child| child.badge);
        json!({"id": child, "name": roll.player(child).words(lang), "badge": badge})
    };
    let game = |game: &Game| {
        let (board, waits) = tournament.board_of(game);
        json!({
            "board": board,
            "label": msg!("tournament-board", board, waits).words(lang),
            "waits": waits,
            "players": game.players.map(tag),
            "verdict": game.verdict,
        })
    };
    let line = |&Standing { child, rank, points, games, tie_breaks, is_present }: &Standing| json!({"child": tag(child), "rank": rank, "points": points, "games": games, "ties": tie_breaks, "isPresent": is_present});
    let table = |(section, standings): (Section, Vec<Standing>)| {
        json!({
            "heading": tournament.section_heading(section).map(|heading| heading.words(lang)),
            "lines": standings.iter().map(line).collect::<Json>(),
        })
    };
    let present: HashMap<Id, bool> =
        tournament.entrants.iter().map(|entrant| (entrant.child, entrant.is_present)).collect();
    let attendance = tags(class, &roll).into_iter().map(|(child, mut tag)| {
        tag["isPresent"] = json!(present.get(&child) == Some(&true));
        tag
    });
    let (is_over, has_games_left) = (tournament.is_over(), tournament.has_games_left());
    Ok(json!({
        "title": tournament.title().words(lang),
        "round": number,
        "rounds": count,
        "heading": tournament.round_headings()[number - 1].words(lang),
        "games": tournament.rounds[number - 1].games.iter().map(game).collect::<Json>(),
        "sittingOut": words(tournament.sitting_out(number - 1, &roll), lang),
        "tables": tournament.tables(&roll).into_iter().map(table).collect::<Json>(),
        "ties": words(TieBreak::headings(), lang),
        "scoring": words(tournament.scoring(), lang),
        "attendance": attendance.collect::<Json>(),
        "isOver": is_over,
        "isClosed": tournament.is_closed,
        "isComplete": tournament.is_round_complete(),
        "canExtend": is_over && !tournament.is_closed && tournament.format == Format::Swiss && has_games_left,
        "canTakeBack": tournament.can_take_back(),
    }))
}
