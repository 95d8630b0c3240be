//! A rule written as a hook plays exactly like the same rule as a key.

use proptest::prelude::*;

use super::{Code, RhaiHooks};
use crate::games::arbitrary::{Scale, config, start_of};
use crate::games::keys::Value;
use crate::games::{Board, Hook, Kind, Rules, Seed};
use crate::play::tests::{plain, wander};
use crate::play::{Match, Setting, State};
use crate::search::{Limits, Stop};
use crate::source::Source;

/// One rule, in its two forms.
struct Twins {
    kind: Kind,
    /// What both games need for the rule to be the same.
    shared: &'static [(&'static str, &'static str)],
    /// The key, with its value in the game that has no hook, and in the one that has.
    key: (&'static str, &'static str, &'static str),
    hook: Hook,
    code: &'static str,
}

const TWINS: [Twins; 8] = [
    Twins { kind: Kind::Sowing, shared: &[("repetition", "none")], key: ("seeds", "3", "3"), hook: Hook::Sow, code: "board.sow(pit)" },
    Twins {
        kind: Kind::Sowing,
        shared: &[
            ("nda", "none"), ("relay", "false"), ("extra_turn", "false"), ("sow_own_store", "false"), ("skip_origin", "false"),
            ("lone_seed", "sown"), ("capture_in_passing", "none"), ("claim_count", "none"),
        ],
        key: ("leave_one", "true", "false"),
        hook: Hook::Sow,
        code: "let at = pit;
            board.lift(pit, max(1, board.seeds(pit) - 1));
            while board.hand > 0 {
                at = if reversed { board.previous(at) } else { board.next(at) };
                board.drop(at);
            }
            at",
    },
    Twins {
        kind: Kind::Sowing,
        shared: &[
            ("capture_chain", "true"), ("capture_side", "opponent"), ("capture_counts", "2 3"), ("choose_direction", "false"),
            ("capture_stops_relay", "false"), ("capture_in_passing", "none"),
        ],
        key: ("capture", "count", "none"),
        hook: Hook::Capture,
        code: r#"let pits = [];
            while game.owner(pit) != side && game.seeds(pit) in game.rule("capture_counts") {
                pits.push(pit);
                pit = game.previous(pit);
            }
            pits"#,
    },
    Twins {
        kind: Kind::Sowing,
        shared: &[("capture_empty_opposite", "false"), ("capture_after_lap", "false"), ("capture_last_seed", "true"), ("capture_in_passing", "none"), ("capture_stops_relay", "false")],
        key: ("capture", "opposite", "count"),
        hook: Hook::Capture,
        code: "let facing = game.opposite(pit);
            if game.owner(pit) == side && game.seeds(pit) == 1 && game.seeds(facing) > 0 { [pit, facing] } else { [] }",
    },
    Twins {
        kind: Kind::Sowing,
        shared: &[("feeding", "any"), ("last_pit_if_capture", "true"), ("last_pit_first_move", "false"), ("choose_direction", "false")],
        key: ("last_pit_min", "5", "1"),
        hook: Hook::Forbid,
        code: r#"if before.owner(before.next(move)) != side && before.seeds(move) < 5 && captured == 0 { "Too few." }"#,
    },
    Twins { kind: Kind::Sowing, shared: &[], key: ("extra_turn_on_capture", "true", "false"), hook: Hook::Again, code: "if captured > 0 { true }" },
    Twins {
        kind: Kind::Sowing,
        shared: &[("rounds", "1")],
        key: ("tally_below", "2", "none"),
        hook: Hook::Finish,
        code: r#"let seeds = game.row("south") + game.row("north"); if seeds.reduce(|sum, n| sum + n, 0) < 2 { "count" }"#,
    },
    Twins {
        kind: Kind::Kulami,
        shared: &[("chain_length", "2"), ("tiles", "any"), ("marbles", "2"), ("blocked_tiles", "0"), ("layout", "abcd")],
        key: ("chain_bonus", "true", "false"),
        hook: Hook::Bonus,
        code: r#"let lead = 0;
            for pair in [["A1", "B1"], ["B1", "C1"], ["C1", "D1"]] {
                let owner = game.marble(pair[0]);
                if owner != () && owner == game.marble(pair[1]) { lead += if owner == side { 2 } else { -2 } }
            }
            max(lead, 0)"#,
    },
];

impl Twins {
    fn start(&self, board: &Board, value: &str) -> Board {
        let mut rules = board.rules();
        for &(name, value) in self.shared.iter().chain([&(self.key.0, value)]) {
            rules.set(rules.key(name).unwrap(), &Value::word(value)).unwrap();
        }
        rules.start(&Seed::default).unwrap()
    }

    fn assert_alike(&self, board: &Board, seed: u64) {
        let mut keyed = plain(self.start(board, self.key.1));
        let mut hooks = RhaiHooks::default();
        hooks.set(self.hook, Code::of_file(Source::new("hook", self.code)), self.kind).unwrap();
        let setting =
            Setting { hooks: hooks.shared(), opening: self.start(board, self.key.2), ..keyed.setting() };
        let mut hooked = Match::new(setting).unwrap();
        // The ending's name is the one thing that tells a `finish` hook from a key.
        let state = |game: &Match| State {
            end: game.end_name().filter(|_| self.hook != Hook::Finish),
            ..game.state().unwrap()
        };
        for ply in 0..60 {
            assert_eq!(state(&hooked), state(&keyed), "{:?} after {:?}", keyed.rules(), keyed.history());
            let Some(turn) = wander(&mut keyed, 1, seed ^ ply).pop() else { break };
            hooked.try_play(turn.mv).unwrap().unwrap();
        }
    }
}

fn with_hooks(game: &Match, hooks: &RhaiHooks) -> Match {
    Match::new(Setting { hooks: hooks.shared(), ..game.setting() }).unwrap()
}

#[test]
fn an_interrupt_stops_the_hooks_of_its_own_thread_only() {
    let mut hooks = RhaiHooks::default();
    let slow = Code::of_file(Source::new("hook", "let n = 0; for i in 0..15000 { n += 1 }"));
    hooks.set(Hook::Finish, slow, Kind::Sowing).unwrap();
    let game = with_hooks(&plain(Rules::default_of(Kind::Sowing).start(&Seed::default).unwrap()), &hooks);
    let limits = Limits::default();
    limits.interrupt.raise();
    let enforced = limits.enforce();
    let problem = (0..10_000).find_map(|_| game.options().err());
    assert_eq!(problem, Some(Stop::Interrupted.into()));
    assert!(std::thread::scope(|scope| scope.spawn(|| game.options().is_ok()).join().unwrap()));
    drop(enforced);
    assert!(game.options().is_ok());
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_hook_plays_like_its_key(sowing in start_of(Kind::Sowing, Scale::Full), kulami in start_of(Kind::Kulami, Scale::Tiny), seed: u64) {
        for twins in &TWINS {
            twins.assert_alike(if twins.kind == Kind::Sowing { &sowing } else { &kulami }, seed);
        }
    }
}
