//! Replacements for the built-in functions that get round the limits.

use rhai::{
    Array, Dynamic, Engine, EvalAltResult, FLOAT, FnPtr, INT, ImmutableString, Map, NativeCallContext,
    Position,
};

use super::errors::too_large;
use super::{MAX_ITEMS, MAX_STRING, Thrown, thrower};
use crate::text::{Lang, Problem, Severity, msg};

pub fn register(engine: &mut Engine, lang: Lang) {
    let throw = thrower(lang);
    let unavailable = move |name| Err::<(), _>(throw(msg!("rhai-unavailable", name).into()));
    engine.register_fn("sleep", move |_: INT| unavailable("sleep"));
    engine.register_fn("sleep", move |_: FLOAT| unavailable("sleep"));

    let fits = move |bytes: usize| match bytes {
        0..=MAX_STRING => Ok(()),
        _ => Err(throw(Problem::new(Severity::Limit, too_large("string")))),
    };
    // The built-in one never ends when the padding is empty.
    engine.register_fn("pad", move |text: &mut ImmutableString, length: INT, padding: &str| {
        let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
        fits(missing).map(|()| text.make_mut().extend(padding.chars().cycle().take(missing)))
    });
    // The built-in ones make the whole result before its size is checked.
    let replace = move |text: &mut ImmutableString, old: &str, new: &str| {
        let count = text.matches(old).count();
        fits((text.len() - count * old.len()).saturating_add(count.saturating_mul(new.len())))?;
        *text = text.replace(old, new).into();
        Ok::<_, Thrown>(())
    };
    engine.register_fn("replace", replace);
    engine.register_fn("replace", move |text: &mut ImmutableString, old: char, new: &str| {
        replace(text, &old.to_string(), new)
    });

    // The built-in ones swallow the comparer's errors, a timeout included, and panic on an inconsistent order.
    for name in ["sort", "sort_by"] {
        engine.register_fn(name, |context: NativeCallContext, array: &mut Array, comparer: FnPtr| {
            sorted(&context, array, &comparer).map(|sorted| *array = sorted)
        });
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: NativeCallContext, array: &mut Array, comparer: FnPtr| {
            sorted(&context, array, &comparer)
        });
    }
}

/// Rhai does not check a map that grows by `map[key] = value`, so this checks a variable each time that it is used.
/// Hooks do without: their count of operations stops them first.
pub fn bound_maps(engine: &mut Engine) {
    // Rhai marks this callback deprecated to say that it may change.
    #[allow(deprecated)]
    engine.on_var(|name, _, context| {
        let value = context.scope().get(name).filter(|value| !value.is_shared());
        match value.and_then(|value| value.read_lock::<Map>()) {
            Some(map) if map.len() > MAX_ITEMS => {
                Err(EvalAltResult::ErrorDataTooLarge("map".to_owned(), Position::NONE).into())
            }
            _ => Ok(None),
        }
    });
}

/// A stable merge sort whose comparer may fail. As in Rhai, it returns a number, or true for "in order".
fn sorted(context: &NativeCallContext, items: &[Dynamic], comparer: &FnPtr) -> Result<Array, Thrown> {
    if items.len() <= 1 {
        return Ok(items.to_vec());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let mut left = sorted(context, left, comparer)?.into_iter().peekable();
    let mut right = sorted(context, right, comparer)?.into_iter().peekable();
    let mut merged = Array::with_capacity(items.len());
    while let (Some(first), Some(second)) = (left.peek(), right.peek()) {
        let order: Dynamic = comparer.call_within_context(context, (first.clone(), second.clone()))?;
        let swapped = order.as_bool() == Ok(false)
            || order.as_int().is_ok_and(|n| n > 0)
            || order.as_float().is_ok_and(|x| x > 0.0);
        merged.extend(if swapped { right.next() } else { left.next() });
    }
    Ok(merged.into_iter().chain(left).chain(right).collect())
}
