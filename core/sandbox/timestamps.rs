//! Rhai's `timestamp`, for WebAssembly. Rhai's own needs the glue of wasm-bindgen there, so it is built without it.

use std::sync::LazyLock;

use rhai::{Engine, FLOAT, INT};

use crate::platform::Instant;

/// In seconds, from the first one that was taken.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Timestamp(FLOAT);

pub fn register(engine: &mut Engine) {
    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    let now = || ORIGIN.elapsed().as_secs_f64();
    let elapsed = move |since: Timestamp| now() - since.0;
    engine
        .register_type_with_name::<Timestamp>("timestamp")
        .register_fn("timestamp", move || Timestamp(now()))
        .register_fn("elapsed", elapsed)
        .register_get("elapsed", move |since: &mut Timestamp| elapsed(*since))
        .register_fn("-", |one: Timestamp, other: Timestamp| one.0 - other.0);
    for (operator, sign) in [("+", 1.0), ("-", -1.0)] {
        engine
            .register_fn(operator, move |at: Timestamp, seconds: FLOAT| Timestamp(at.0 + sign * seconds))
            .register_fn(operator, move |at: Timestamp, seconds: INT| {
                Timestamp(at.0 + sign * seconds as FLOAT)
            });
    }
    type Comparison = fn(&Timestamp, &Timestamp) -> bool;
    let comparisons: [(&str, Comparison); 6] = [
        ("==", Timestamp::eq),
        ("!=", Timestamp::ne),
        ("<", Timestamp::lt),
        ("<=", Timestamp::le),
        (">", Timestamp::gt),
        (">=", Timestamp::ge),
    ];
    for (operator, compare) in comparisons {
        engine.register_fn(operator, move |one: Timestamp, other: Timestamp| compare(&one, &other));
    }
}
