//! Replacements for the built-in functions that get round the limits.

use rhai::{
    Array, Blob, Dynamic, Engine, EvalAltResult, FLOAT, FnPtr, FuncRegistration, INT, ImmutableString, Map,
    NativeCallContext, Position,
};

use super::errors::too_large;
use super::{MAX_CALL_DEPTH, MAX_ITEMS, MAX_STRING, Thrown, thrower};
use crate::play::Match;
use crate::text::{Lang, Problem, Severity, msg};

/// The bytes that one call of `pad` may add to an array, and that one call of `to_json` may go through.
const MAX_PADDING: usize = 64 << 20;
const MAX_JSON_INPUT: usize = 16 << 20;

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
    // The built-in one does not count what games, the keys of maps and `curry` hold, and copies it all in one go.
    let pad = move |array: &mut Array, length: INT, item: Dynamic| {
        let missing = usize::try_from(length).unwrap_or(0).saturating_sub(array.len());
        let Some(room) = MAX_PADDING.checked_div(missing) else { return Ok(()) };
        if array.len().saturating_add(missing) > MAX_ITEMS {
            return Err(throw(Problem::new(Severity::Limit, too_large("array"))));
        }
        if room_after(&item, room, None).is_none() {
            return Err(throw(Problem::new(
                Severity::Limit,
                msg!("rhai-pad", mebibytes = MAX_PADDING >> 20),
            )));
        }
        array.resize(array.len() + missing, item);
        Ok(())
    };
    FuncRegistration::new("pad").with_purity(false).register_into_engine(engine, pad);
    // The built-in one panics, or never ends, on a map that holds a closure that holds the map.
    engine.register_fn("to_json", move |map: &mut Map| {
        let fits = |room, value| room_after(value, room, Some(MAX_CALL_DEPTH));
        match map.values().try_fold(MAX_JSON_INPUT, fits) {
            Some(_) => Ok(rhai::format_map_as_json(map)),
            None => Err(throw(msg!("rhai-json").into())),
        }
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

/// What is left of `room` once the bytes of a value are taken from it, roughly; `None` if it does not fit.
///
/// A closure shares the variables that it captures, so a copy costs nothing for them. They are counted only if `depth`
/// is given, through that many closures within closures.
fn room_after(value: &Dynamic, room: usize, depth: Option<usize>) -> Option<usize> {
    const BYTES_PER_POSITION: usize = 128;
    let room = room.checked_sub(size_of::<Dynamic>())?;
    let item = |room, value: &Dynamic| room_after(value, room, depth);
    if value.is_shared() {
        let Some(depth) = depth else { return Some(room) };
        room_after(&*value.read_lock::<Dynamic>()?, room, Some(depth.checked_sub(1)?))
    } else if let Some(array) = value.read_lock::<Array>() {
        array.iter().try_fold(room, item)
    } else if let Some(map) = value.read_lock::<Map>() {
        map.iter().try_fold(room, |room, (key, value)| item(room.checked_sub(key.len())?, value))
    } else if let Some(function) = value.read_lock::<FnPtr>() {
        function.iter_curry().try_fold(room, item)
    } else if let Some(game) = value.read_lock::<Match>() {
        room.checked_sub((game.history().len() + 1) * BYTES_PER_POSITION)
    } else if let Some(blob) = value.read_lock::<Blob>() {
        room.checked_sub(blob.len())
    } else {
        room.checked_sub(value.read_lock::<ImmutableString>().map_or(0, |text| text.len()))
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
