//! The compiler's part that deals with expressions.
//!
//! Rhai does not always evaluate operands from left to right: it takes a method's arguments before its object, and all
//! those of a chain before its first call. Code in which that order could show is not compiled.

use std::ops::{Range, RangeInclusive};

use rhai::{ASTFlags, Array, BinaryExpr, Dynamic, Expr, FnCallExpr, INT, Map, Position};

use super::routine::{Destination, Function, Operation, Register};
use super::statements::{Compiled, Compiler};
use super::value::{Type, Value};
use super::{Uncompiled, conditions, operators, reading};

/// One step of a chain such as `game.row(side)[0]`.
enum Link<'a> {
    Property(&'a str, Position),
    Method(&'a FnCallExpr, Position),
    Index(&'a Expr),
}

impl Compiler {
    pub fn expression(&mut self, expression: &Expr, to: Destination) -> Compiled {
        if let Some(register) = self.ready(expression)? {
            self.code.deliver(register, to);
            return Ok(());
        }
        self.seen.nodes += 1;
        self.scoped(|compiler| match expression {
            Expr::Stmt(block) => compiler.block(block.statements(), to),
            Expr::FnCall(call, position) => compiler.function_call(call, *position, to),
            Expr::Dot(..) | Expr::Index(..) => compiler.chain(expression, to),
            Expr::And(..) | Expr::Or(..) => {
                compiler.boolean(|compiler, label| compiler.jump_if(expression, false, label), to)
            }
            Expr::Coalesce(operands, _) => compiler.first_value(operands, to),
            Expr::InterpolatedString(pieces, _) => {
                compiler.fold(Value::new(Type::Joined, 0), pieces.iter(), operators::join, to)
            }
            Expr::Map(map, _) if ["fr", "en"].iter().all(|lang| map.1.contains_key(*lang)) => {
                let texts = map.0.iter().map(|(_, text)| text);
                compiler.fold(
                    Value::new(Type::Bilingual, 0),
                    texts,
                    |_, map, text| text.is_string().then_some(map),
                    to,
                )
            }
            Expr::Array(items, _) => {
                compiler.fold(Value::span(Type::Array, 0..0), items.iter(), operators::push, to)
            }
            _ => Err(Uncompiled(expression.position())),
        })
    }

    /// The register of a variable or a literal, which need no code.
    fn ready(&mut self, expression: &Expr) -> Compiled<Option<Register>> {
        let register = match expression {
            Expr::Variable(..) => self.register_of(expression),
            Expr::InterpolatedString(..) | Expr::FnCall(..) => return Ok(None),
            _ => {
                let Some(literal) = expression.get_literal_value(None) else { return Ok(None) };
                self.constant(&literal).map(|value| self.code.constant(value))
            }
        };
        self.seen.nodes += 1;
        register.map(Some).ok_or(Uncompiled(expression.position()))
    }

    /// A register that will hold the value of an expression.
    pub fn operand(&mut self, expression: &Expr) -> Compiled<Register> {
        if let Some(register) = self.ready(expression)? {
            return Ok(register);
        }
        let register = self.code.temporary();
        self.expression(expression, Destination::Register(register))?;
        Ok(register)
    }

    /// The same for operands that neither assign nor jump.
    pub fn operands(&mut self, expressions: &[Expr], at: Position) -> Compiled<Vec<Register>> {
        let before = self.seen.writes_and_jumps;
        let operands = expressions.iter().map(|operand| self.operand(operand)).collect::<Compiled<_>>()?;
        if self.seen.writes_and_jumps == before { Ok(operands) } else { Err(Uncompiled(at)) }
    }

    /// Builds a string, a map or an array from `empty`, adding one part at a time.
    fn fold<'a>(
        &mut self,
        empty: Value,
        parts: impl Iterator<Item = &'a Expr>,
        add: Function,
        to: Destination,
    ) -> Compiled {
        let (whole, mut so_far) = (self.code.temporary(), self.code.constant(empty));
        for part in parts {
            self.scoped(|compiler| {
                let part = compiler.operand(part)?;
                compiler.code.compute(Operation::Apply(add), &[so_far, part], Destination::Register(whole));
                Ok(())
            })?;
            so_far = whole;
        }
        self.code.deliver(so_far, to);
        Ok(())
    }

    /// `a ?? b`: the first operand that is not `()`.
    fn first_value(&mut self, operands: &[Expr], to: Destination) -> Compiled {
        let (value, unit, end) = (self.code.temporary(), self.code.constant(Value::UNIT), self.code.label());
        for operand in operands {
            self.expression(operand, Destination::Register(value))?;
            self.code.jump(Operation::JumpIfEqual(false), &[value, unit], end);
        }
        self.code.place(end);
        self.code.deliver(value, to);
        Ok(())
    }

    fn constant(&mut self, literal: &Dynamic) -> Option<Value> {
        self.seen.nodes += 1;
        if let Ok(text) = literal.as_immutable_string_ref() {
            Some(Value::name(&text, self.kind).unwrap_or_else(|| self.word(&text)))
        } else if let Some(array) = literal.read_lock::<Array>() {
            let items = array.iter().map(|item| self.constant(item)).collect::<Option<Vec<_>>>()?;
            let start = self.constants.len().try_into().ok()?;
            self.constants.extend(items);
            Some(Value::span(Type::ConstantArray, start..self.constants.len().try_into().ok()?))
        } else if let Some(map) = literal.read_lock::<Map>() {
            let is_bilingual = map.len() == 2
                && ["fr", "en"].iter().all(|&lang| map.get(lang).is_some_and(Dynamic::is_string));
            self.seen.nodes += 2;
            is_bilingual.then_some(Value::new(Type::Bilingual, 0))
        } else if let Some(range) = literal.read_lock::<Range<INT>>() {
            Value::range(range.start, range.end)
        } else if let Some(range) = literal.read_lock::<RangeInclusive<INT>>() {
            Value::range(*range.start(), range.end().checked_add(1)?)
        } else {
            let number = literal.as_int().ok().and_then(Value::number);
            number.or(literal.as_bool().ok().map(Value::from)).or(literal.is_unit().then_some(Value::UNIT))
        }
    }

    fn word(&mut self, text: &str) -> Value {
        let index = self.words.iter().position(|word| word == text).unwrap_or_else(|| {
            self.words.push(text.to_owned());
            self.words.len() - 1
        });
        Value::new(Type::Word, index as i64)
    }

    /// An operator, or a call written `f(a, b)`.
    pub fn function_call(&mut self, call: &FnCallExpr, at: Position, to: Destination) -> Compiled {
        if call.is_qualified() || call.capture_parent_scope {
            return Err(Uncompiled(at));
        }
        if conditions::is_test(call) {
            return self.boolean(|compiler, label| compiler.test(call, at, false, label), to);
        }
        if let Some(function) = self.own_function(call) {
            let arguments = self.operands(&call.args, at)?;
            self.seen.board_changes += u32::from(self.has_hand);
            self.code.compute(Operation::Call(Box::new((function, arguments))), &[], to);
            return Ok(());
        }
        if let ("push", [array, item]) = (call.name.as_str(), &call.args[..]) {
            return self.push(array, item, at, to);
        }
        let arguments = self.operands(&call.args, at)?;
        self.built_in(&call.name, &arguments, at, to)
    }

    fn own_function(&self, call: &FnCallExpr) -> Option<usize> {
        self.functions
            .iter()
            .position(|(name, parameters)| *name == call.name && *parameters == call.args.len())
    }

    fn built_in(&mut self, name: &str, arguments: &[Register], at: Position, to: Destination) -> Compiled {
        self.seen.board_changes += u32::from(reading::changes_the_board(name));
        let operation = match *arguments {
            [_] => operators::of_one(name).map(Operation::Apply),
            [_, _] => operators::of_two(name).or_else(|| reading::of_two(name)),
            [_, _, third] => reading::of_three(name).map(|function| Operation::ApplyWith(function, third)),
            _ => None,
        };
        self.code.compute(operation.ok_or(Uncompiled(at))?, arguments, to);
        Ok(())
    }

    fn push(&mut self, array: &Expr, item: &Expr, at: Position, to: Destination) -> Compiled {
        let item = self.operands(std::slice::from_ref(item), at)?[0];
        let array = self.target(array, at)?;
        self.code.compute(Operation::Apply(operators::push), &[array, item], Destination::Register(array));
        self.block(&[], to)
    }

    fn chain(&mut self, chain: &Expr, to: Destination) -> Compiled {
        let (at, before) = (chain.position(), self.seen);
        let (first, links) = links_of(chain).ok_or(Uncompiled(at))?;
        if let [Link::Method(call, at)] = links[..]
            && let ("push", [item], None) = (call.name.as_str(), &call.args[..], self.own_function(call))
        {
            return self.push(first, item, at, to);
        }
        let mut object = self.operand(first)?;
        let (last, others) = links.split_last().ok_or(Uncompiled(at))?;
        for link in others {
            let result = self.code.temporary();
            self.link(object, link, Destination::Register(result))?;
            object = result;
        }
        self.link(object, last, to)?;
        let is_in_order = others.is_empty() && self.register_of(first).is_some();
        let changes_the_board = self.seen.board_changes != before.board_changes;
        if self.seen.writes_and_jumps != before.writes_and_jumps || (changes_the_board && !is_in_order) {
            return Err(Uncompiled(at));
        }
        Ok(())
    }

    fn link(&mut self, object: Register, link: &Link, to: Destination) -> Compiled {
        self.seen.nodes += 1;
        match *link {
            Link::Property(name, at) => {
                let getter =
                    operators::property(name).map(Operation::Apply).or_else(|| reading::property(name));
                self.code.compute(getter.ok_or(Uncompiled(at))?, &[object], to);
            }
            // The hook's own function would be given the object as `this`.
            Link::Method(call, at) if self.own_function(call).is_some() => return Err(Uncompiled(at)),
            Link::Method(call, at) => {
                let arguments = [vec![object], self.operands(&call.args, at)?].concat();
                self.built_in(&call.name, &arguments, at, to)?;
            }
            Link::Index(index) => {
                let index = self.operand(index)?;
                self.code.compute(Operation::Apply(operators::index), &[object, index], to);
            }
        }
        Ok(())
    }
}

/// A chain's first object and its steps, which Rhai nests to the right. `None` if one of them is `?.` or `?[`.
fn links_of(mut chain: &Expr) -> Option<(&Expr, Vec<Link<'_>>)> {
    let (Expr::Dot(first, ..) | Expr::Index(first, ..)) = chain else { return None };
    let mut links = Vec::new();
    loop {
        let (Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _)) = chain else { return None };
        let (BinaryExpr { rhs: rest, .. }, is_dot) = (&**pair, matches!(chain, Expr::Dot(..)));
        if flags.contains(ASTFlags::NEGATED) {
            return None;
        }
        let (step, goes_on) = match rest {
            // The flag marks an index that is itself a chain, as in `a[b.c]`.
            Expr::Dot(next, ..) | Expr::Index(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                (&next.lhs, true)
            }
            last => (last, false),
        };
        links.push(match step {
            _ if !is_dot => Link::Index(step),
            Expr::Property(property, at) => Link::Property(&property.2, *at),
            Expr::MethodCall(call, at) => Link::Method(call, *at),
            _ => return None,
        });
        if !goes_on {
            return Some((&first.lhs, links));
        }
        chain = rest;
    }
}
