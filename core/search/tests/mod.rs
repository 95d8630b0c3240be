//! Tests of search, and what they share: games under given or random rules, with or without hooks.

mod claims;
mod exercises;
mod fitting;
mod games;
mod solver;
mod tuned;

use std::convert::Infallible;

use rand::seq::IndexedRandom;

use super::evaluation::Searchable;
use super::table::PositionHash;
use crate::games::keys::Value;
use crate::games::sowing::{Hand, Pit, Pits, Sowing};
use crate::games::{
    Attempt, Board, BoardRef, Engine, Finish, Game, Hook, Hooks, Kind, NoHooks, Outcome, Place, PositionOf,
    Rules, Seed, Side,
};
use crate::text::Text;

pub(super) const KALAH: &str =
    "sow_own_store=true extra_turn=true capture=opposite empty_row=ends_game repetition=none";
pub(super) const AWALE: &str =
    "skip_origin=true capture=count grand_slam=no_capture feeding=any target=majority";

pub(super) type Plain = Engine<Sowing, NoHooks>;

/// The start of a game, from words such as `pits=4`.
fn board(kind: Kind, keys: &str) -> Board {
    let mut rules = Rules::default_of(kind);
    for (key, value) in keys.split_whitespace().filter_map(|word| word.split_once('=')) {
        rules.set(rules.key(key).unwrap(), &Value::word(value)).unwrap();
    }
    rules.start(&Seed::default).unwrap()
}

/// A sowing game and its past, from a position or else from the start.
pub(super) fn sowing(keys: &[&str], from: Option<&str>) -> (Plain, Vec<PositionOf<Plain>>) {
    let start = board(Kind::Sowing, &keys.join(" "));
    let Board::Sowing(family, position) = from.map_or(start.clone(), |text| start.read(text).unwrap()) else {
        unreachable!()
    };
    let game = Engine { family, hooks: NoHooks };
    let Ok(position) = game.open(position);
    (game, vec![position])
}

/// Evaluates `$body` with the game of a board, under those hooks, and its past.
macro_rules! with_game {
    ($board:expr, $hooks:expr, |$game:ident, $past:ident| $body:expr) => {
        with_game!($board, $hooks, $game, $past, $body, Sowing Kulami Samourai)
    };
    ($board:expr, $hooks:expr, $game:ident, $past:ident, $body:expr, $($family:ident)+) => {
        match $board {
            $($crate::games::Board::$family(family, position) => {
                let $game = &$crate::games::Engine::new(family, $hooks);
                let $past = vec![$crate::games::Game::open($game, position).unwrap()];
                $body
            })+
        }
    };
}
use with_game;

/// Adds up to `moves` random moves to `past`, short of the game's end.
pub(super) fn wander<G: Searchable<Error = Infallible>>(
    game: &G,
    mut past: Vec<PositionOf<G>>,
    moves: usize,
    seed: Seed,
) -> Vec<PositionOf<G>> {
    let dice = &mut seed.dice();
    for _ in 0..moves {
        let position = past[past.len() - 1];
        let Some(&mv) = game.moves(&position).unwrap().choose(dice) else { break };
        let Ok(after) = game.play(&position, mv, &past, &mut |_| {});
        if game.moves(&after).unwrap().is_empty() {
            break;
        }
        past.push(after);
    }
    past
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

/// One hook at most, whose answers follow no pattern that search could rely on.
#[derive(Clone, Copy, Debug)]
struct ArbitraryHook(Option<Hook>);

/// A number below `bound` that depends on the position alone.
fn draw(board: BoardRef, bound: u32) -> u32 {
    let key = match board {
        BoardRef::Sowing(_, position) => PositionHash::of(&(position.rows, position.stores)),
        BoardRef::Kulami(_, position) => PositionHash::of(&position.marbles),
        BoardRef::Samourai(_, position) => PositionHash::of(&position.samurai),
    };
    key.bits() % bound
}

impl Hooks for ArbitraryHook {
    type Error = Infallible;

    fn has(&self, hook: Hook) -> bool {
        self.0 == Some(hook)
    }

    /// Now and then, a seed goes back from a store to the pit that was played.
    fn sow(&self, _: BoardRef, hand: &mut Hand) -> Result<(), Infallible> {
        let (pit, choice) = (hand.played().pit().unwrap(), draw(hand.board(), 5));
        let landing = hand.sow(pit).unwrap();
        if let Some(&store) = Side::BOTH.get(choice as usize)
            && hand.lift(Place::Store(store), 1) == 1
        {
            hand.drop(Place::Pit(pit)).unwrap();
        }
        hand.finish(landing).unwrap();
        Ok(())
    }

    fn capture(&self, game: BoardRef, pit: Pit) -> Result<Option<Pits>, Infallible> {
        Ok((draw(game, 4) == 0).then_some(Pits::only(pit)))
    }

    fn forbid(&self, attempt: &Attempt) -> Result<Option<Text>, Infallible> {
        Ok((draw(attempt.after.unwrap(), 3) == 0).then(|| Text::plain("no")))
    }

    fn again(&self, attempt: &Attempt) -> Result<Option<bool>, Infallible> {
        Ok([Some(true), Some(false), None, None][draw(attempt.after.unwrap(), 4) as usize])
    }

    fn bonus(&self, game: BoardRef, side: Side) -> Result<i32, Infallible> {
        Ok(draw(game, [40, 41][side]) as i32)
    }

    fn finish(&self, game: BoardRef) -> Result<Option<Finish>, Infallible> {
        let [first, second] = Side::BOTH.map(|side| Finish::Outright(Outcome::Win(side)));
        Ok([first, second, Finish::Count].get(draw(game, 15) as usize).copied())
    }
}
