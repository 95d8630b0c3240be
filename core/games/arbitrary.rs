//! Random rules for property tests, drawn from the declarations of the keys: a new key is covered at once.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::keys::{Key, Shape, Value};
use super::{Board, Dice, Kind, Move, Rules, Seed, Side, kulami, samourai, sowing};

/// Seeded, so that every run tries the same cases.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// How large the boards are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Small enough to search to the end.
    Tiny,
    Full,
}

/// The start of a game of that family, under random valid rules.
pub fn start_of(kind: Kind, scale: Scale) -> impl Strategy<Value = Board> {
    any::<u64>().prop_map(move |seed| draw_start(kind, scale, &mut Seed(seed).dice()))
}

/// The start of a game of any family, under random valid rules.
pub fn start(scale: Scale) -> impl Strategy<Value = Board> {
    prop_oneof![
        3 => start_of(Kind::Sowing, scale),
        1 => start_of(Kind::Kulami, scale),
        1 => start_of(Kind::Samourai, scale),
    ]
}

/// Checks that many random starts, the same on every run. A test that counts its cases uses it in place of `proptest!`.
pub fn for_each_start(kind: Kind, scale: Scale, cases: u64, mut check: impl FnMut(Board, &mut Dice)) {
    for case in 0..cases {
        let dice = &mut Seed(case).dice();
        check(draw_start(kind, scale, dice), dice);
    }
}

/// Every move that can be written for this board, legal or not.
pub fn candidates(board: &Board) -> Vec<Move> {
    match board {
        Board::Sowing(game, _) => {
            let sown = game.moves_of(game.row(Side::First) | game.row(Side::Second));
            sown.iter().chain(game.rules().pie.then_some(sowing::Move::SWAP)).map(Move::from).collect()
        }
        Board::Kulami(..) => kulami::GRID.squares().map(Move::from).collect(),
        Board::Samourai(game, position) => {
            let squares = game.ground().squares();
            let starts = position.occupied().iter().chain(squares.first());
            let moves = starts.flat_map(|from| squares.iter().map(move |to| samourai::Move::Go { from, to }));
            moves.chain([samourai::Move::Pass]).map(Move::from).collect()
        }
    }
}

/// The start of a sowing game that the packed engine serves.
pub fn packed_start(scale: Scale) -> impl Strategy<Value = Board> {
    any::<u64>().prop_map(move |seed| {
        let dice = &mut Seed(seed).dice();
        let mut starts = std::iter::repeat_with(|| draw_start(Kind::Sowing, scale, dice));
        starts.find(|board| matches!(board, Board::Sowing(game, _) if game.packed().is_some() || game.wide().is_some())).unwrap()
    })
}

/// Some games change few keys and some many, so that keys are seen both alone and together.
fn draw_start(kind: Kind, scale: Scale, dice: &mut Dice) -> Board {
    loop {
        let (defaults, density) = (Rules::default_of(kind), dice.random_range(0.25..0.75));
        let mut rules = defaults.clone();
        for key in rules.keys() {
            let sets_size = key.shape == Shape::Grid || ["pits", "seeds", "tiles"].contains(&key.name);
            if sets_size || dice.random_bool(density) {
                let value = draw_value(key, scale, dice);
                rules.set(key, &value).unwrap_or_else(|problem| panic!("{value}: {problem:?}"));
            }
        }
        let seed = Seed(dice.random());
        // One key of each conflict gives way. Drawing afresh would make rare the keys that have many conflicts.
        for _ in 0..if kind == Kind::Sowing { 12 } else { 1 } {
            match rules.start(&|| seed) {
                Ok(board) => return board,
                Err(conflict) => {
                    let key = rules.key(conflict.keys.choose(dice).unwrap()).unwrap();
                    rules.set(key, &defaults.get(key.name).unwrap()).unwrap();
                }
            }
        }
    }
}

fn draw_value(key: &Key, scale: Scale, dice: &mut Dice) -> Value {
    let tiny = scale == Scale::Tiny;
    let (min, max) = key.range;
    let most = match key.name {
        "pits" | "seeds" if tiny => 3,
        "seeds" | "last_pit_min" => 9,
        "repetition" | "rounds" => 3,
        "claim_count" => 4,
        _ if tiny => 8,
        _ => 40,
    };
    match key.shape {
        Shape::Flag => key.choices().unwrap().choose(dice).unwrap().clone(),
        Shape::Numbers if dice.random_bool(0.2) => Value::word(key.words.choose(dice).unwrap()),
        Shape::Numbers => Value::List((0..3).map(|_| Value::Number(dice.random_range(1..=5))).collect()),
        Shape::Grid if key.name == "board" => Value::Word(draw_ground(if tiny { 3 } else { 11 }, dice)),
        Shape::Grid if tiny => {
            Value::word(["aab/aac/ddc", "abb/acc/dd.", "aabb/ccdd", "ab./cbd/eed"].choose(dice).unwrap())
        }
        Shape::Grid => {
            Value::word(["random", "random", "aabbc/aaddc/eeddc/fggg./fggg."].choose(dice).unwrap())
        }
        Shape::Number if key.words.is_empty() || dice.random() => {
            Value::Number(dice.random_range(min..=max.min(most)).into())
        }
        Shape::Number | Shape::Word => Value::word(key.words.choose(dice).unwrap()),
    }
}

fn draw_ground(longest: usize, dice: &mut Dice) -> String {
    let (columns, rows) = (dice.random_range(3..=longest), dice.random_range(3..=longest));
    let mut cells: Vec<char> =
        (0..columns * rows).map(|_| *['.', 'S', 'S', 'D', 'D', 'I', 'K'].choose(dice).unwrap()).collect();
    cells[rows / 2 * columns + columns / 2] = 'A';
    let samurai = dice.random_range(1..=(columns - 1).min(6));
    for row in [0, rows - 1] {
        let row = &mut cells[row * columns..][..columns];
        row[..samurai].fill('X');
        row.shuffle(dice);
    }
    cells.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("/")
}
