//! Rhai's operators and built-in functions, on numbers, strings, ranges and arrays.

use super::frame::Frame;
use super::routine::{Function, Operation};
use super::value::{LONGEST_NAME, Type, Value};

/// A string that may be longer than this makes the code give up, long before Rhai's limit.
const LONGEST_STRING: usize = 4096;

/// The digits and the sign of any whole number.
const LONGEST_NUMBER: usize = 20;

/// Rhai calls `==` for each item that it compares.
const OPERATIONS_PER_ITEM: u32 = 2;

pub fn of_one(name: &str) -> Option<Function> {
    Some(match name {
        "-" => |_, a, _| Value::number(-a.as_int()?),
        "abs" => |_, a, _| Value::number(a.as_int()?.abs()),
        "sign" => |_, a, _| Value::number(a.as_int()?.signum()),
        "print" => |_, a, _| (a.is_exact() || a.is_string()).then_some(Value::UNIT),
        _ => return property(name),
    })
}

/// These are functions too.
pub fn property(name: &str) -> Option<Function> {
    Some(match name {
        "is_zero" => |_, a, _| Some((a.as_int()? == 0).into()),
        "is_even" => |_, a, _| Some((a.as_int()? % 2 == 0).into()),
        "is_odd" => |_, a, _| Some((a.as_int()? % 2 != 0).into()),
        "len" => |frame, a, _| Value::number(length(frame, a)? as i64),
        "is_empty" => |frame, a, _| Some((length(frame, a)? == 0).into()),
        _ => return None,
    })
}

pub fn of_two(name: &str) -> Option<Operation> {
    Some(Operation::Apply(match name {
        "+" => return Some(Operation::Add),
        "-" => return Some(Operation::Subtract),
        "*" => |_, a, b| arithmetic(a, b, i64::checked_mul),
        "/" => |_, a, b| arithmetic(a, b, i64::checked_div),
        "%" => |_, a, b| arithmetic(a, b, i64::checked_rem),
        "**" => |_, a, b| arithmetic(a, b, |a, b| a.checked_pow(b.try_into().ok()?)),
        "min" => |_, a, b| arithmetic(a, b, |a, b| Some(a.min(b))),
        "max" => |_, a, b| arithmetic(a, b, |a, b| Some(a.max(b))),
        "&" => |_, a, b| bitwise(a, b, |a, b| a & b),
        "|" => |_, a, b| bitwise(a, b, |a, b| a | b),
        "^" => |_, a, b| bitwise(a, b, |a, b| a ^ b),
        ".." | "range" => |_, a, b| Value::range(a.as_int()?, b.as_int()?),
        "..=" => |_, a, b| Value::range(a.as_int()?, b.as_int()? + 1),
        "contains" => |frame, whole, part| contains(frame, whole, part).map(Value::from),
        "index_of" => {
            |frame, array, item| Value::number(index_of(frame, array, item)?.map_or(-1, |index| index as i64))
        }
        _ => return None,
    }))
}

/// `variable += value`, and the like.
pub fn assignment(sign: &str) -> Option<Operation> {
    match sign {
        "+" => Some(Operation::Apply(|frame, old, value| {
            let is_push = !old.is(Type::Int) && frame.items(old).is_some() && frame.items(value).is_none();
            if is_push { frame.pushed(old, value) } else { add(frame, old, value) }
        })),
        "-" | "*" | "/" | "%" => of_two(sign),
        _ => None,
    }
}

#[inline]
fn arithmetic(a: Value, b: Value, apply: impl Fn(i64, i64) -> Option<i64>) -> Option<Value> {
    Value::number(apply(a.as_int()?, b.as_int()?)?)
}

/// `&`, `|` and `^`, on two numbers or two booleans.
#[inline]
fn bitwise(a: Value, b: Value, apply: impl Fn(i64, i64) -> i64) -> Option<Value> {
    let ty = [Type::Int, Type::Bool].into_iter().find(|&ty| a.is(ty))?;
    Some(Value::new(ty, apply(a.bits_of(ty)?, b.bits_of(ty)?)))
}

/// `array[index]`, where a negative index counts from the end.
pub fn index(frame: &mut Frame, array: Value, index: Value) -> Option<Value> {
    let (items, index) = (frame.items(array)?, index.as_int()?);
    let index = if index < 0 { index + items.len() as i64 } else { index };
    items.get(usize::try_from(index).ok()?).copied()
}

/// What a `for` loop takes from a range or an array at that index: nothing, once it is past the end.
#[inline(always)]
pub fn item(frame: &Frame, series: Value, index: Value) -> Option<Option<Value>> {
    let index = usize::try_from(index.as_int()?).ok()?;
    Some(match series.as_span(Type::Range) {
        Some(mut range) => range.nth(index).map(Value::int),
        None => frame.items(series)?.get(index).copied(),
    })
}

pub fn push(frame: &mut Frame, array: Value, item: Value) -> Option<Value> {
    frame.pushed(array, item)
}

#[inline(always)]
pub fn add(frame: &mut Frame, a: Value, b: Value) -> Option<Value> {
    match a.as_int().zip(b.as_int()) {
        Some((a, b)) => Value::number(a + b),
        None => concatenate(frame, a, b),
    }
}

#[inline(never)]
fn concatenate(frame: &mut Frame, a: Value, b: Value) -> Option<Value> {
    if a.is_string() || b.is_string() {
        return join(frame, a, b);
    }
    frame.items(a)?;
    (0..frame.items(b)?.len()).try_fold(a, |array, index| frame.pushed(array, frame.items(b)?[index]))
}

/// Two pieces of a string.
pub fn join(frame: &mut Frame, a: Value, b: Value) -> Option<Value> {
    let longest = |piece: Value| match piece.bits_of(Type::OtherWord).or(piece.bits_of(Type::Joined)) {
        Some(length) => Some(length as usize),
        None if piece.is(Type::Word) => frame.text(piece).map(|word| word.len()),
        None if piece.is_string() => Some(LONGEST_NAME),
        None => piece.is_exact().then_some(LONGEST_NUMBER),
    };
    let length = longest(a)? + longest(b)?;
    (length <= LONGEST_STRING).then_some(Value::new(Type::Joined, length as i64))
}

/// `a < b`, of two numbers or of two strings.
#[inline(always)]
pub fn is_less(frame: &Frame, a: Value, b: Value) -> Option<bool> {
    match a.as_int().zip(b.as_int()) {
        Some((a, b)) => Some(a < b),
        None => is_earlier_word(frame, a, b),
    }
}

#[cold]
fn is_earlier_word(frame: &Frame, a: Value, b: Value) -> Option<bool> {
    Some(frame.text(a)? < frame.text(b)?)
}

fn length(frame: &Frame, whole: Value) -> Option<usize> {
    frame.items(whole).map(<[Value]>::len).or_else(|| Some(frame.text(whole)?.chars().count()))
}

#[inline(always)]
pub fn equal(frame: &mut Frame, a: Value, b: Value) -> Option<bool> {
    if a.is_exact() && b.is_exact() { Some(a == b) } else { inexact_equal(frame, a, b) }
}

#[inline(never)]
fn inexact_equal(frame: &mut Frame, a: Value, b: Value) -> Option<bool> {
    if let Some((length, other)) = frame.items(a).zip(frame.items(b)).map(|(a, b)| (a.len(), b.len())) {
        for index in 0..length.min(other) {
            frame.count(OPERATIONS_PER_ITEM)?;
            if !equal(frame, frame.items(a)?[index], frame.items(b)?[index])? {
                return Some(false);
            }
        }
        return Some(length == other);
    }
    let differs = |inexact: Value, other: Value| {
        let is_known =
            [Type::OtherWord, Type::Array, Type::ConstantArray, Type::Bilingual].map(|ty| inexact.is(ty));
        other.is_exact() && (is_known.contains(&true) || (inexact.is(Type::Joined) && !other.is_string()))
    };
    (differs(a, b) || differs(b, a)).then_some(false)
}

fn index_of(frame: &mut Frame, array: Value, item: Value) -> Option<Option<usize>> {
    let length = frame.items(array)?.len();
    frame.count(OPERATIONS_PER_ITEM.saturating_mul(length as u32))?;
    for index in 0..length {
        if equal(frame, frame.items(array)?[index], item)? {
            return Some(Some(index));
        }
    }
    Some(None)
}

fn contains(frame: &mut Frame, whole: Value, part: Value) -> Option<bool> {
    match whole.as_span(Type::Range) {
        Some(range) => Some((i64::from(range.start)..i64::from(range.end)).contains(&part.as_int()?)),
        None if whole.is_string() => Some(frame.text(whole)?.contains(&*frame.text(part)?)),
        None => Some(index_of(frame, whole, part)?.is_some()),
    }
}
