//! Rhai within limits: the engine, the read-only view of a game, and a variant's hooks.

#[cfg(any(test, fuzzing))]
pub mod agreement;
mod bounded;
mod code;
mod compiled;
mod errors;
mod function;
mod game;
mod hand;
mod hooks;
mod meter;
mod panics;
mod places;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod timestamps;
mod values;

pub use bounded::bound_maps;
pub use code::Code;
pub use errors::{API, Thrown, explain, stopped, thrower};
pub use game::moves_text;
pub use hooks::{GoalScript, RhaiHooks};
pub use meter::Meter;
pub use panics::catch_panic;
use rhai::module_resolvers::DummyModuleResolver;
use rhai::{Engine, OptimizationLevel};
pub use values::{from_dynamic, to_dynamic};

use crate::play::Match;
use crate::view::Style;

/// The longest string, in bytes.
const MAX_STRING: usize = 1 << 20;
/// The most items in an array or a map, those of nested ones included.
const MAX_ITEMS: usize = 100_000;
const MAX_CALL_DEPTH: usize = 64;

/// An engine that can read games and has no way to the outside. Its caller adds a [`Meter`].
pub fn engine(style: Style) -> Engine {
    let mut engine = Engine::new();
    engine
        // `Code::compile` optimizes what it safely can.
        .set_optimization_level(OptimizationLevel::None)
        .set_max_string_size(MAX_STRING)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ITEMS)
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(128, 128)
        .set_max_variables(10_000)
        .set_max_functions(10_000)
        .set_max_modules(1_000)
        .set_module_resolver(DummyModuleResolver::new())
        .on_print(|_| {})
        .on_debug(|_, _, _| {})
        .disable_symbol("eval");
    bounded::register(&mut engine, style.lang);
    #[cfg(target_family = "wasm")]
    timestamps::register(&mut engine);
    engine.register_type_with_name::<Match>("game");
    register_reading::<Match>(&mut engine, style);
    engine
}

/// All that can be asked of a game, for a type that stands for one.
fn register_reading<T: game::Viewed>(engine: &mut Engine, style: Style) {
    game::register::<T>(engine, style);
    places::register::<T>(engine, style.lang);
}
