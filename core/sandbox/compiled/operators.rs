//! Rhai's operators and built-in functions, on numbers, strings, ranges and arrays.

use std::cmp::Ordering;

use super::frame::{Frame, Node};
use super::value::{LONGEST_NAME, Type, Value};

/// A string that may be longer than this makes the code give up, long before Rhai's limit.
const LONGEST_STRING: usize = 4096;

/// The digits and the sign of any whole number.
const LONGEST_NUMBER: usize = 20;

/// Rhai calls `==` for each item that it compares.
const OPERATIONS_PER_ITEM: u32 = 2;

/// Code for a function that is known here, and otherwise its arguments again.
pub type Lookup<Arguments> = Result<Node, Arguments>;

pub fn unary(a: Node, apply: impl Fn(&mut Frame, Value) -> Option<Value> + Send + Sync + 'static) -> Node {
    Node::new(move |frame| {
        let a = a.run(frame)?;
        apply(frame, a)
    })
}

pub fn binary(
    [a, b]: [Node; 2],
    apply: impl Fn(&mut Frame, Value, Value) -> Option<Value> + Send + Sync + 'static,
) -> Node {
    Node::new(move |frame| {
        let (a, b) = (a.run(frame)?, b.run(frame)?);
        apply(frame, a, b)
    })
}

fn arithmetic(operands: [Node; 2], apply: impl Fn(i64, i64) -> Option<i64> + Send + Sync + 'static) -> Node {
    binary(operands, move |_, a, b| apply(a.as_int()?, b.as_int()?).map(Value::int))
}

fn comparison(operands: [Node; 2], holds: impl Fn(Ordering) -> bool + Send + Sync + 'static) -> Node {
    binary(operands, move |frame, a, b| {
        let order = match a.as_int().zip(b.as_int()) {
            Some((a, b)) => a.cmp(&b),
            None => frame.text(a)?.cmp(&frame.text(b)?),
        };
        Some(holds(order).into())
    })
}

/// `&`, `|` and `^`, on two numbers or two booleans.
fn bitwise(operands: [Node; 2], apply: fn(i64, i64) -> i64) -> Node {
    binary(operands, move |_, a, b| {
        let ty = Some(a.ty()).filter(|ty| matches!(ty, Type::Int | Type::Bool))?;
        Some(Value::new(ty, apply(a.bits_of(ty)?, b.bits_of(ty)?)))
    })
}

pub fn call(name: &str, arguments: Vec<Node>) -> Lookup<Vec<Node>> {
    match <[Node; 2]>::try_from(arguments).map_err(<[Node; 1]>::try_from) {
        Ok(operands) => of_two(name, operands).map_err(Vec::from),
        Err(Ok([operand])) => of_one(name, operand).map_err(|operand| vec![operand]),
        Err(Err(arguments)) => Err(arguments),
    }
}

fn of_one(name: &str, a: Node) -> Lookup<Node> {
    Ok(match name {
        "!" => unary(a, |_, a| Some((!a.as_bool()?).into())),
        "-" => unary(a, |_, a| a.as_int()?.checked_neg().map(Value::int)),
        "abs" => unary(a, |_, a| a.as_int()?.checked_abs().map(Value::int)),
        "sign" => unary(a, |_, a| Some(Value::int(a.as_int()?.signum()))),
        "print" => {
            unary(a, |_, a| a.is_exact().then_some(Value::UNIT).or(a.is_string().then_some(Value::UNIT)))
        }
        _ => return property(name, a),
    })
}

/// These are functions too.
pub fn property(name: &str, a: Node) -> Lookup<Node> {
    Ok(match name {
        "is_zero" => unary(a, |_, a| Some((a.as_int()? == 0).into())),
        "is_even" => unary(a, |_, a| Some((a.as_int()? % 2 == 0).into())),
        "is_odd" => unary(a, |_, a| Some((a.as_int()? % 2 != 0).into())),
        "len" => unary(a, |frame, a| Some(Value::int(length(frame, a)? as i64))),
        "is_empty" => unary(a, |frame, a| Some((length(frame, a)? == 0).into())),
        _ => return Err(a),
    })
}

fn of_two(name: &str, operands: [Node; 2]) -> Lookup<[Node; 2]> {
    Ok(match name {
        "+" => binary(operands, add),
        "-" => arithmetic(operands, i64::checked_sub),
        "*" => arithmetic(operands, i64::checked_mul),
        "/" => arithmetic(operands, i64::checked_div),
        "%" => arithmetic(operands, i64::checked_rem),
        "**" => arithmetic(operands, |a, b| a.checked_pow(b.try_into().ok()?)),
        "min" => arithmetic(operands, |a, b| Some(a.min(b))),
        "max" => arithmetic(operands, |a, b| Some(a.max(b))),
        "&" => bitwise(operands, |a, b| a & b),
        "|" => bitwise(operands, |a, b| a | b),
        "^" => bitwise(operands, |a, b| a ^ b),
        "==" => binary(operands, |frame, a, b| equal(frame, a, b).map(Value::from)),
        "!=" => binary(operands, |frame, a, b| equal(frame, a, b).map(|same| (!same).into())),
        "<" => comparison(operands, Ordering::is_lt),
        "<=" => comparison(operands, Ordering::is_le),
        ">" => comparison(operands, Ordering::is_gt),
        ">=" => comparison(operands, Ordering::is_ge),
        ".." | "range" => binary(operands, |_, a, b| Value::range(a.as_int()?, b.as_int()?)),
        "..=" => binary(operands, |_, a, b| Value::range(a.as_int()?, b.as_int()?.checked_add(1)?)),
        "contains" => binary(operands, |frame, whole, part| contains(frame, whole, part).map(Value::from)),
        "index_of" => binary(operands, |frame, array, item| {
            Some(Value::int(index_of(frame, array, item)?.map_or(-1, |index| index as i64)))
        }),
        _ => return Err(operands),
    })
}

/// `variable += value`, and the like. As in Rhai, the value is computed before the variable is read.
pub fn assignment(sign: &str, rank: usize, value: Node) -> Option<Node> {
    fn update(
        rank: usize,
        value: Node,
        apply: impl Fn(&mut Frame, Value, Value) -> Option<Value> + Send + Sync + 'static,
    ) -> Node {
        binary([value, Node::Variable(rank)], move |frame, value, old| {
            *frame.variable(rank)? = apply(frame, old, value)?;
            Some(Value::UNIT)
        })
    }
    let apply = match sign {
        "+" => {
            return Some(update(rank, value, |frame, old, value| {
                let is_push = frame.items(old).is_some() && frame.items(value).is_none();
                if is_push { frame.pushed(old, value) } else { add(frame, old, value) }
            }));
        }
        "-" => i64::checked_sub,
        "*" => i64::checked_mul,
        "/" => i64::checked_div,
        "%" => i64::checked_rem,
        _ => return None,
    };
    Some(update(rank, value, move |_, old, value| apply(old.as_int()?, value.as_int()?).map(Value::int)))
}

/// `array[index]`, where a negative index counts from the end.
pub fn index(array: Node, index: Node) -> Node {
    binary([array, index], |frame, array, index| {
        let (items, index) = (frame.items(array)?, index.as_int()?);
        let index = if index < 0 { index + items.len() as i64 } else { index };
        items.get(usize::try_from(index).ok()?).copied()
    })
}

/// A string between backticks.
pub fn joined(pieces: Vec<Node>) -> Node {
    Node::new(move |frame| {
        pieces.iter().try_fold(Value::new(Type::Joined, 0), |whole, piece| {
            let piece = piece.run(frame)?;
            join(frame, whole, piece)
        })
    })
}

#[inline]
fn add(frame: &mut Frame, a: Value, b: Value) -> Option<Value> {
    match a.as_int().zip(b.as_int()) {
        Some((a, b)) => a.checked_add(b).map(Value::int),
        None if a.is_string() || b.is_string() => join(frame, a, b),
        None => {
            frame.items(a)?;
            (0..frame.items(b)?.len()).try_fold(a, |array, index| frame.pushed(array, frame.items(b)?[index]))
        }
    }
}

fn join(frame: &Frame, a: Value, b: Value) -> Option<Value> {
    let longest = |piece: Value| match piece.ty() {
        Type::Unit | Type::Bool | Type::Int => Some(LONGEST_NUMBER),
        Type::Word => frame.text(piece).map(|word| word.len()),
        ty @ (Type::OtherWord | Type::Joined) => piece.bits_of(ty).map(|length| length as usize),
        _ => piece.is_string().then_some(LONGEST_NAME),
    };
    let length = longest(a)? + longest(b)?;
    (length <= LONGEST_STRING).then_some(Value::new(Type::Joined, length as i64))
}

fn length(frame: &Frame, whole: Value) -> Option<usize> {
    frame.items(whole).map(<[Value]>::len).or_else(|| Some(frame.text(whole)?.chars().count()))
}

#[inline(always)]
fn equal(frame: &mut Frame, a: Value, b: Value) -> Option<bool> {
    if a.is_exact() && b.is_exact() { Some(a == b) } else { inexact_equal(frame, a, b) }
}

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
    let differs = |inexact: Value, other: Value| match inexact.ty() {
        Type::OtherWord | Type::Array | Type::ConstantArray | Type::Bilingual => other.is_exact(),
        Type::Joined => other.is_exact() && !other.is_string(),
        _ => false,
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
