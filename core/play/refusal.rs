//! Why a move is refused, in words and with its numbers.

use crate::games::grid::Square;
use crate::games::kulami;
use crate::games::samourai::{self, Samourai, Terrain};
use crate::games::sowing::{self, Sowing};
use crate::games::{Board, Kind, Move, Refusal, Side};
use crate::text::{Arg, Message, msg};

/// A side's name.
pub fn side_words(kind: Kind, side: Side) -> Message {
    msg!("side", side = kind.side_name(side))
}

pub fn terrain_words(terrain: Terrain) -> Message {
    msg!("terrain", terrain = terrain.name())
}

pub fn explain(board: &Board, mv: Move, refusal: &Refusal) -> Message {
    let by_family = match (board, mv, refusal) {
        (_, _, Refusal::Forbid(reason)) => Some(msg!("refusal-forbid", mv, reason)),
        (Board::Sowing(game, position), Move::Sowing(mv), &Refusal::Sowing(refusal)) => {
            Some(of_sowing(game, position, mv, refusal))
        }
        (_, _, &Refusal::Kulami(refusal)) => Some(of_hole(mv, refusal)),
        (Board::Samourai(game, position), _, &Refusal::Samourai(refusal)) => {
            of_samurai(game, position, mv, refusal)
        }
        _ => None,
    };
    by_family.unwrap_or_else(|| msg!("refusal-game-over", mv))
}

fn of_sowing(
    game: &Sowing,
    position: &sowing::Position,
    mv: sowing::Move,
    refusal: sowing::Refusal,
) -> Message {
    let Some(pit) = mv.pit() else { return msg!("refusal-pie", is_early = game.swap_is_ahead(position)) };
    let (rules, mover, seeds) = (game.rules(), position.turn, position[pit]);
    let side = |side| side_words(Kind::Sowing, side);
    let other = side(!mover);
    match refusal {
        sowing::Refusal::WrongSide => msg!("refusal-wrong-side", pit, other, side = side(mover)),
        sowing::Refusal::EmptyPit | sowing::Refusal::Pie => msg!("refusal-empty-pit", pit),
        sowing::Refusal::ClosedPit => msg!("refusal-closed-pit", pit, side = side(mover)),
        sowing::Refusal::ClaimedPit => msg!("refusal-claimed-pit", pit, other),
        sowing::Refusal::Endless => msg!("refusal-endless", mv, handfuls = sowing::MAX_HANDFULS),
        sowing::Refusal::Single => msg!("refusal-single", pit, rule = rules.singles.name()),
        sowing::Refusal::DoesNotFeed => match game.seeds_to_feed(position, pit, mv.way()) {
            Some(needed) if needed > seeds => msg!("refusal-does-not-feed", pit = mv, seeds, other, needed),
            _ => msg!("refusal-sows-none-there", mv, other),
        },
        sowing::Refusal::LoneSeed => msg!("refusal-lone-seed", pit),
        sowing::Refusal::GrandSlam => {
            msg!("refusal-grand-slam", pit = mv, other, rule = rules.grand_slam.name())
        }
        sowing::Refusal::LastPitMin => {
            msg!(
                "refusal-last-pit-min",
                pit,
                seeds,
                needed = rules.last_pit_min,
                capture = rules.last_pit_if_capture
            )
        }
        sowing::Refusal::NotFullest { best } => msg!("refusal-not-fullest", pit, seeds, other, best),
        sowing::Refusal::NotMost { fed, best } => msg!("refusal-not-most", pit = mv, other, fed, best),
    }
}

fn of_hole(mv: Move, refusal: kulami::Refusal) -> Message {
    match refusal {
        kulami::Refusal::NoHole => msg!("refusal-no-hole", mv),
        kulami::Refusal::Occupied(owner) => {
            msg!("refusal-hole-taken", mv, side = side_words(Kind::Kulami, owner))
        }
        kulami::Refusal::Line { last } => {
            msg!(
                "refusal-out-of-line",
                mv,
                last,
                column = Square::column_letter(last.column()),
                row = last.row() + 1
            )
        }
        kulami::Refusal::Closed { by, is_last } => msg!("refusal-closed-tile", mv, by, is_last),
    }
}

fn of_samurai(
    game: &Samourai,
    position: &samourai::Position,
    mv: Move,
    refusal: samourai::Refusal,
) -> Option<Message> {
    let (squares, rules) = (mv.journey(), game.rules());
    let [side, other] = [position.turn, !position.turn].map(|side| side_words(Kind::Samourai, side));
    let (least, most) = game.distances(position);
    Some(match refusal {
        samourai::Refusal::NoReplay => msg!("refusal-no-replay"),
        samourai::Refusal::NoSamurai => msg!(
            "refusal-no-samurai",
            from = squares?.0,
            side,
            squares = Arg::all(position.samurai[position.turn].iter())
        ),
        samourai::Refusal::Line => msg!("refusal-not-straight", from = squares?.0, to = squares?.1),
        samourai::Refusal::OpeningMax { distance } => {
            msg!("refusal-opening-max", mv, distance, most = rules.opening_max)
        }
        samourai::Refusal::Distance { distance } => {
            msg!(
                "refusal-distance",
                mv,
                distance,
                last = position.last?.distance,
                distances = Arg::any(least..=most)
            )
        }
        samourai::Refusal::FirstSquare { first, wanted } => {
            let (found, wanted) =
                (terrain_words(game.ground().at(first)), terrain_words(Terrain::Symbol(wanted)));
            msg!("refusal-first-square", mv, first, found, wanted)
        }
        samourai::Refusal::Occupied { square } => {
            msg!("refusal-samurai-in-the-way", mv, square, at_end = square == squares?.1)
        }
        samourai::Refusal::EnemyShiro => msg!("refusal-enemy-shiro", to = squares?.1, other),
        samourai::Refusal::AnzenUses => msg!("refusal-anzen-uses", side, uses = rules.anzen_uses),
        samourai::Refusal::ShiroGuard => {
            msg!("refusal-shiro-guard", mv, other, home = game.at_home(position, !position.turn))
        }
    })
}
