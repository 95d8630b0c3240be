//! Random positions with all of a variant's pieces, slanted towards those where the rare rules act.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::hunt::play_at_random;
use crate::games::grid::Squares;
use crate::games::samourai::{self, Constraint, Samourai};
use crate::games::sowing::{self, Sowing};
use crate::games::{Board, Dice, Side};
use crate::play::Match;

/// `None` when this draw gives no playable position. Kulami has no rule that random games miss.
pub fn setup(start: &Match, dice: &mut Dice) -> Option<Match> {
    match start.board() {
        Board::Sowing(game, opening) => {
            let position = sowing(&game, opening.total(), dice)?;
            start.on(Board::Sowing(game, position)).ok()
        }
        Board::Samourai(game, opening) => {
            let position = samourai(&game, opening, dice);
            let mut game = start.on(Board::Samourai(game, position)).ok()?;
            // One move is played, so that what binds the next can be seen on the board.
            play_at_random(&mut game, dice).ok()?.then_some(game)
        }
        Board::Kulami(..) => None,
    }
}

/// North's row is empty, thin or ripe for a capture, and one of South's pits may go round the board.
fn sowing(game: &Sowing, total: u8, dice: &mut Dice) -> Option<sowing::Position> {
    let mut position = sowing::Position::empty(Side::First);
    let ripe: Vec<u8> = game.rules().capture_counts.iter().map(|count| count - 1).collect();
    let fillings: [&[u8]; 5] = [&[0, 0, 0, 1, 2], &[0, 1, 2, 3], &[0, 1, 2, 3, 4, 5], &ripe, &[0]];
    let mut left = total;
    for (side, choices) in [(Side::First, &fillings[..3]), (Side::Second, &fillings[..])] {
        let filling = choices.choose(dice)?;
        let full = game.row(side).iter().choose(dice).filter(|_| side == Side::First && dice.random());
        for pit in game.row(side).iter() {
            let handful = dice.random_range(1..=3 * game.rules().pits);
            position[pit] = if Some(pit) == full { handful } else { *filling.choose(dice)? };
            left = left.checked_sub(position[pit])?;
        }
    }
    let south = dice.random_range(left / 3..=left - left / 3);
    position.stores = [south, left - south];
    Some(position)
}

/// Red is scattered, and most of Black is still at home.
fn samourai(game: &Samourai, opening: samourai::Position, dice: &mut Dice) -> samourai::Position {
    let ground = game.ground();
    let mut samurai = [Squares::NONE; 2];
    let open = ground.squares() & !(ground.shiro(Side::First) | ground.shiro(Side::Second) | ground.anzen());
    for (side, staying) in [(Side::First, 0.1), (Side::Second, 0.75)] {
        for home in ground.shiro(side).iter() {
            let away = (open & !(samurai[0] | samurai[1])).iter().choose(dice);
            samurai[side] |= Squares::only(away.filter(|_| !dice.random_bool(staying)).unwrap_or(home));
        }
    }
    let distance = dice.random_range(1..ground.size().columns.max(ground.size().rows));
    let last = Some(Constraint { distance, symbol: None });
    samourai::Position { samurai, last, turn: Side::Second, replay: false, ..opening }
}
