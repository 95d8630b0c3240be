//! The check that tests and the fuzzer make of the hook compiler.

use rand::seq::IndexedRandom;

use super::RhaiHooks;
use crate::games::{Dice, Hook};
use crate::play::{Match, Scripted, Setting};
use crate::text::{Problem, Severity};

const MOVES: usize = 8;

/// Plays the same random moves with these hooks as they are, and with Rhai alone. Panics if anything differs.
pub fn assert_agreement(game: &Match, hooks: &RhaiHooks, dice: &mut Dice) {
    let code: Vec<_> = Hook::ALL.iter().filter_map(|&hook| hooks.source(hook)).collect();
    let trace = |hooks: &RhaiHooks, mut dice: Dice, trace: &mut Vec<String>| {
        let mut game = Match::new(Setting { hooks: hooks.shared(), ..game.setting() })?;
        for _ in 0..MOVES {
            trace.push(format!("{:?}", game.state()?));
            let Some(&mv) = game.moves()?.choose(&mut dice) else { break };
            trace.push(format!("{:?}", game.play(mv)?.events));
        }
        Ok::<_, Problem>(())
    };
    let [compiled, interpreted] = [hooks, &hooks.uncompiled()].map(|hooks| {
        let mut steps = Vec::new();
        // Where a limit of time strikes depends on the machine.
        let error = trace(hooks, dice.clone(), &mut steps).err();
        (steps, error.map(|problem| (problem.severity() != Severity::Limit).then_some(problem)))
    });
    assert_eq!(compiled, interpreted, "{}\n{:?}", code.join("\n"), game.rules());
}
