//! Compiled hooks, against Rhai.

mod generator;

use generator::Generator;
use proptest::prelude::*;
use rand::seq::IndexedRandom;

use crate::games::arbitrary::{Scale, config, start_of};
use crate::games::sowing::MAX_PITS;
use crate::games::{Board, Hook, Hooks, Kind, Rules, Seed};
use crate::play::if_then::{Condition, Effect, IfThen, hook_source};
use crate::play::tests::plain;
use crate::sandbox::agreement::assert_agreement;
use crate::sandbox::{Code, RhaiHooks};
use crate::source::Source;
use crate::text::Lang;

fn hooks(hook: Hook, code: &str, kind: Kind) -> Option<RhaiHooks> {
    let mut hooks = RhaiHooks::default();
    hooks.set(hook, Code::of_file(Source::new("hook", code)), kind).ok().map(|()| hooks)
}

fn opening() -> Board {
    Rules::default_of(Kind::Sowing).start(&Seed::default).unwrap()
}

/// Whether the compiled code of a `finish` hook gives an answer of its own.
fn answers(hooks: &RhaiHooks, board: &Board) -> bool {
    hooks.get(Hook::Finish).unwrap().quickly(|program| program.finish(board.view())).is_some()
}

fn any_start() -> impl Strategy<Value = Board> {
    prop_oneof![
        3 => start_of(Kind::Sowing, Scale::Tiny),
        3 => start_of(Kind::Sowing, Scale::Full),
        1 => start_of(Kind::Kulami, Scale::Tiny),
        1 => start_of(Kind::Samourai, Scale::Tiny),
    ]
}

proptest! {
    #![proptest_config(config(800))]

    #[test]
    fn generated_hooks_give_the_results_and_errors_of_rhai(board in any_start(), seed: u64) {
        let (dice, kind) = (&mut Seed(seed).dice(), board.kind());
        let fitting: Vec<Hook> = Hook::ALL.iter().copied().filter(|&hook| hooks(hook, "()", kind).is_some()).collect();
        let hook = *fitting.choose(dice).unwrap();
        // Rhai's parser refuses some of the values that have the wrong type.
        if let Some(hooks) = hooks(hook, &Generator { hook, kind, dice }.hook(), kind) {
            assert_agreement(&plain(board), &hooks, dice);
        }
    }
}

/// Or else the property above would hold of a compiler that always gave up.
#[test]
fn compiled_code_answers_most_generated_hooks_that_rhai_answers() {
    let (board, dice) = (opening(), &mut Seed(1).dice());
    let mut generator = Generator { hook: Hook::Finish, kind: Kind::Sowing, dice };
    let all = (0..300).filter_map(|_| hooks(Hook::Finish, &generator.hook(), Kind::Sowing));
    let sound: Vec<_> = all.filter(|hooks| hooks.uncompiled().finish(board.view()).is_ok()).collect();
    let answered = sound.iter().filter(|hooks| answers(hooks, &board)).count();
    assert!(sound.len() > 200 && answered * 10 > sound.len() * 9, "{answered} of {}", sound.len());
}

#[test]
fn compiled_code_gives_up_before_rhai_s_limit_on_operations() {
    let (board, dice) = (opening(), &mut Seed(2).dice());
    let mut generator = Generator { hook: Hook::Finish, kind: Kind::Sowing, dice };
    let mut long_loops = 0;
    for _ in 0..40 {
        let code = generator.long_loop();
        let repeated =
            |times: u32| hooks(Hook::Finish, &code.replace("TIMES", &times.to_string()), Kind::Sowing);
        let counts: Vec<u32> = (0..200).map(|step| step * 200).collect();
        let answered =
            counts.partition_point(|&times| repeated(times).is_some_and(|hooks| answers(&hooks, &board)));
        if let Some(&most) = counts[..answered].last() {
            assert_eq!(repeated(most).unwrap().uncompiled().finish(board.view()), Ok(None), "{code}");
            long_loops += usize::from(most > 0);
        }
    }
    assert!(long_loops >= 25, "{long_loops}");
}

#[test]
fn what_passes_a_limit_of_rhai_is_still_an_error() {
    for code in [
        "loop {}",
        "fn deep(n) { if n > 0 { deep(n - 1) } } deep(100)",
        r#"let text = "ab"; for i in 0..30 { text += text }"#,
        "let list = [1]; for i in 0..30 { list = [list, list] }",
        "let list = [1]; for i in 0..30 { list += list }",
        "let n = 3; for i in 0..70 { n *= 2 }",
    ] {
        let hooks = hooks(Hook::Finish, code, Kind::Sowing).unwrap();
        assert!(hooks.is_compiled(Hook::Finish), "{code}");
        assert!(hooks.finish(opening().view()).is_err(), "{code}");
    }
}

#[test]
fn every_if_then_rule_compiles() {
    let conditions = Condition::offered(MAX_PITS).concat();
    for hook in IfThen::HOOKS {
        let effects = Effect::ALL.iter().copied().filter(|effect| effect.hook() == hook);
        let rules: Vec<_> = effects
            .flat_map(|effect| conditions.iter().map(move |&condition| IfThen { condition, effect }))
            .collect();
        for rules in rules.chunks(1).chain(rules.chunks(12)) {
            let code = hook_source(hook, rules, Lang::Fr);
            assert!(hooks(hook, &code, Kind::Sowing).unwrap().is_compiled(hook), "{code}");
        }
    }
}

#[test]
fn a_hook_that_is_not_compiled_is_told_where() {
    for uncompiled in [
        r#"game.after("A").over;"#,
        "let half = 0.5 * n;",
        "game.row(`south`).filter(|seeds| seeds > 2);",
        "n + { n = 2; n };",
        "[n].own();",
    ] {
        let code = format!("fn own() {{ 1 }} let n = game.round;\n{uncompiled}\n()");
        let hooks = hooks(Hook::Finish, &code, Kind::Sowing).unwrap();
        let [warning] = &hooks.doubts(&[Hook::Finish])[..] else { panic!("{code}") };
        assert_eq!(warning.location().map(|place| place.line), Some(2), "{code}");
        assert_eq!(hooks.finish(opening().view()), Ok(None), "{code}");
    }
}
