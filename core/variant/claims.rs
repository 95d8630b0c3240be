//! A rule card states no rule that cannot apply, and `check` warns of a key that is set in vain.
//!
//! The judge is the engine alone: a key's value applies if changing it changes some move, in some position.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::check::doubts;
use crate::games::arbitrary::{Scale, for_each_start};
use crate::games::keys::{Key, Keyed, Setup, Shape, Value};
use crate::games::sowing::{
    self, Capture, GrandSlam, KEYS, Leftovers, LoneSeed, Position, Relay, Sowing, Target,
};
use crate::games::{Board, Dice, End, Engine, Family, FixedRule, Game, Kind, NoHooks, Rules, Seed, Side};
use crate::play::tests::plain;
use crate::text::Lang;
use crate::view::{Card, Subject};

type Plain = Engine<Sowing, NoHooks>;

const CASES: u64 = 600;

/// The positions in which a rule must be seen to apply, and those in which an idle one must not.
const SEARCHED: usize = 60_000;
const SAMPLED: usize = 400;

/// A position with the game's seeds, most of its pits nearly empty so that rare rules come into play.
fn random_position(game: &Plain, with_stores: bool, dice: &mut Dice) -> Position {
    let rules = game.family.rules();
    let (mut position, mut left) = (Position::empty(Side::First), rules.total() as u8);
    let mut pits: Vec<_> = (game.family.row(Side::First) | game.family.row(Side::Second)).iter().collect();
    pits.shuffle(dice);
    let (most, emptiness) =
        ([1, 2, 4, 2 * rules.pits + 2].choose(dice).copied().unwrap(), dice.random_range(0.0..0.7));
    for &pit in &pits {
        let most = if pit == pits[0] && dice.random() { left } else { most.min(left) };
        position[pit] = if dice.random_bool(emptiness) { 0 } else { dice.random_range(0..=most) };
        left -= position[pit];
    }
    if with_stores && dice.random_bool(0.8) {
        let south = dice.random_range(0..=left);
        position.stores = [south, left - south];
    } else {
        position[pits[1]] += left;
    }
    if dice.random_bool(0.2) {
        position.turn = Side::Second;
    }
    position.round = dice.random_range(1..=rules.rounds);
    position
}

/// What becomes of a position when it is set up, and then each legal move's results: in a new position, and in one that
/// has occurred once or twice before.
fn outcomes(game: &Plain, position: Position) -> (Position, Vec<(sowing::Move, [Position; 3])>) {
    let Ok(position) = game.open(position);
    let minds = game.family.rules().minds_first_moves();
    let firsts = [[minds; 2], [false, minds], [false; 2]].map(move |unmoved| {
        let mut first = position;
        first.unmoved = unmoved;
        first
    });
    let of = |position: Position| {
        game.moves(&position).unwrap().into_iter().map(move |pit| {
            let play = |past: &[Position]| game.play(&position, pit, past, &mut |_| {}).unwrap();
            let after = Position { ending: None, ..play(&[]) };
            let results =
                [0, 1, 2].map(|times| Position { unmoved: [false; 2], ..play(&[after; 2][..times]) });
            (pit, results)
        })
    };
    (position, firsts.into_iter().flat_map(of).collect())
}

struct Judge<'a> {
    game: Plain,
    /// Whether a move can put a seed in a store before the end.
    with_stores: bool,
    dice: &'a mut Dice,
}

impl<'a> Judge<'a> {
    fn new(family: Sowing, dice: &'a mut Dice) -> Self {
        let mut judge = Judge { game: Engine { family, hooks: NoHooks }, with_stores: false, dice };
        judge.with_stores = judge.finds(SEARCHED / 10, |game, position| {
            let Ok(position) = game.open(position);
            let banks =
                |&pit| game.family.advance(&NoHooks, &position, pit, &mut |_| {}).unwrap().stores != [0; 2];
            game.moves(&position).unwrap().iter().any(banks)
        });
        judge
    }

    fn finds(&mut self, tries: usize, test: impl Fn(&Plain, Position) -> bool) -> bool {
        let mut positions = (0..tries).map(|_| random_position(&self.game, self.with_stores, self.dice));
        positions.any(|position| test(&self.game, position))
    }

    /// Whether giving `key` one of these values changes a move. A value that conflicts with other keys does.
    fn tells_apart(&mut self, key: &Key, values: &[Value], tries: usize) -> bool {
        let changed = |value| {
            let mut rules = self.game.family.rules().clone();
            rules.set(key, value).unwrap();
            Some(Engine { family: Sowing::new(rules).ok()?, hooks: NoHooks })
        };
        let Some(others) = values.iter().map(changed).collect::<Option<Vec<Plain>>>() else { return true };
        self.finds(tries, |game, position| {
            others.iter().any(|other| outcomes(other, position) != outcomes(game, position))
        })
    }
}

/// The values to set against a key's own: the one that switches its rule off, or else all its words.
fn alternatives(key: &Key, own: &Value) -> Vec<Value> {
    let default = sowing::Rules::default().get(key.name).unwrap();
    let off = if key == KEYS.repetition { Value::word("none") } else { default };
    match key.shape {
        Shape::Flag => vec![Value::Flag(*own == Value::Flag(false))],
        _ if *own != off => vec![off],
        _ => key.words.iter().map(|word| Value::word(word)).collect(),
    }
}

fn family_of(board: &Board) -> Sowing {
    let Board::Sowing(family, _) = board else { unreachable!() };
    family.clone()
}

#[test]
fn a_key_that_is_called_idle_changes_nothing_and_is_warned_of() {
    let mut warned = 0;
    for_each_start(Kind::Sowing, Scale::Tiny, CASES, |board, dice| {
        let (rules, mut judge) = (board.rules(), Judge::new(family_of(&board), dice));
        let doubts = doubts(&plain(board), None);
        for idle in rules.idle_keys(&Setup::default()) {
            // Counts that never come up describe no game: it is `capture` that then plays as `none`.
            let has_equal = idle.key != KEYS.capture_counts || idle.at_any_value;
            let differs =
                has_equal && judge.tells_apart(idle.key, std::slice::from_ref(&idle.plays_as), SAMPLED);
            assert!(!differs, "{idle:?} under {rules:?}");
            if rules.get(idle.key.name) != Some(idle.plays_as) {
                assert!(
                    doubts.iter().any(|doubt| doubt.keys[0] == idle.key.name),
                    "{} under {rules:?}",
                    idle.key.name
                );
                warned += 1;
            }
        }
    });
    assert!(warned >= 3 * CASES, "{warned}");
}

/// The same rules without those that shut others out in more ways than are declared. With them, a card may state a rule
/// that never comes into play. It still leaves out none that does, as the test above holds.
fn without_rare_rules(rules: sowing::Rules) -> sowing::Rules {
    let usual = sowing::Rules::default();
    sowing::Rules {
        relay: if rules.sow_own_store && rules.relay != Relay::NextPit { rules.relay } else { usual.relay },
        capture: match rules.capture {
            Capture::Beyond | Capture::CountOrOpposite => Capture::Count,
            other => other,
        },
        grand_slam: if rules.grand_slam == GrandSlam::FeedAgain {
            usual.grand_slam
        } else {
            rules.grand_slam
        },
        leftovers: if rules.leftovers == Leftovers::Starter { usual.leftovers } else { rules.leftovers },
        choose_direction: false,
        capture_stops_relay: false,
        capture_last_seed: true,
        capture_in_passing: usual.capture_in_passing,
        claim_count: None,
        singles: usual.singles,
        leave_one: false,
        rounds: 1,
        misere: false,
        ..rules
    }
}

/// The boards are of a usual size, and the target a usual one. With two or three pits, or a target that a capture or
/// two reaches, rules shut each other out in more ways than are declared.
#[test]
fn a_card_states_only_rules_that_can_apply() {
    let mut stated = 0;
    let (mut failures, mut stuck) = (Vec::new(), Vec::new());
    for_each_start(Kind::Sowing, Scale::Tiny, CASES, |board, dice| {
        let drawn = without_rare_rules(family_of(&board).rules().clone());
        let target = if drawn.target == Target::None { Target::None } else { Target::Majority };
        let sized = sowing::Rules {
            pits: dice.random_range(4..=6),
            seeds: dice.random_range(4..=5),
            target,
            ..drawn
        };
        // A lone seed that is sown in the store is banked all the same, so the judge may see no change.
        let banks_anyway = sized.sow_own_store && sized.lone_seed == LoneSeed::Banked;
        // So is the capture of a full row, which is a grand slam, void all the same.
        let is_void_anyway = sized.grand_slam == GrandSlam::NoCapture;
        let rules = Rules::Sowing(sized);
        let board = rules.start(&Seed::default).unwrap();
        let (mut judge, idle) = (Judge::new(family_of(&board), dice), rules.idle_keys(&Setup::default()));
        let card = Card::of(&plain(board), Lang::En);
        for (subject, sentence) in card.sections.into_iter().flat_map(|section| section.sentences) {
            let applies = match subject {
                Subject::Key(key) if [KEYS.pits, KEYS.seeds, KEYS.direction].contains(&key) => continue,
                Subject::Key(key) if key == KEYS.lone_seed && banks_anyway => continue,
                Subject::Key(key) if idle.iter().any(|idle| idle.key == key) => {
                    key == KEYS.capture && sentence == "The last seed captures no pit."
                }
                Subject::Key(key) => {
                    let own = rules.get(key.name).unwrap();
                    own == Value::word("none")
                        || judge.tells_apart(key, &alternatives(key, &own), SEARCHED)
                        || (key == KEYS.protect_full_row && is_void_anyway)
                }
                Subject::Fixed(FixedRule::NoMove) => {
                    stuck.push(judge.finds(SEARCHED, |game, position| {
                        game.open(position).unwrap().ending.is_some_and(|ending| ending.end == End::NoMove)
                    }));
                    true
                }
                _ => continue,
            };
            if !applies {
                let keys = rules.differences(&Rules::default_of(Kind::Sowing));
                let keys: Vec<_> = keys.iter().map(|(key, value)| format!("{}={value}", key.name)).collect();
                failures.push(format!("{sentence}\n    {}", keys.join(" ")));
            }
            stated += 1;
        }
    });
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    // Under some rules a side is stuck in one position only, which a random search may miss.
    let missed = stuck.iter().filter(|&&is_found| !is_found).count();
    assert!(missed * 50 <= stuck.len(), "{missed} of {}", stuck.len());
    assert!(stated >= 5 * CASES, "{stated}");
}
