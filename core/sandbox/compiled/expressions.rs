//! The compiler's half that deals with expressions.
//!
//! Rhai does not always evaluate operands from left to right: it takes a method's arguments before its object, and all
//! those of a chain before its first call. Code in which that order could show is not compiled.

use std::ops::{Range, RangeInclusive};

use rhai::{ASTFlags, Array, BinaryExpr, Dynamic, Expr, FnCallExpr, INT, Map, Position};

use super::frame::Node;
use super::statements::{Compiled, Compiler, Variable};
use super::value::{Type, Value};
use super::{Uncompiled, operators, reading};

/// One step of a chain such as `game.row(side)[0]`.
enum Link<'a> {
    Property(&'a str, Position),
    Method(&'a FnCallExpr, Position),
    Index(&'a Expr),
}

impl Compiler {
    pub fn expression(&mut self, expression: &Expr) -> Compiled {
        self.seen.nodes += 1;
        let refusal = Uncompiled(expression.position());
        match expression {
            Expr::Variable(..) => self.rank_of(expression).map(Node::Variable).ok_or(refusal),
            Expr::Stmt(block) => self.block(block.statements()),
            Expr::FnCall(call, position) => self.function_call(call, *position),
            Expr::Dot(..) | Expr::Index(..) => self.chain(expression),
            Expr::And(operands, _) => self.short_circuit(operands, false),
            Expr::Or(operands, _) => self.short_circuit(operands, true),
            Expr::Coalesce(operands, _) => {
                let operands = self.each(operands.iter())?;
                Ok(Node::new(move |frame| {
                    let mut values = operands.iter().map(|operand| operand.run(frame));
                    values.find(|&value| value != Some(Value::UNIT)).unwrap_or(Some(Value::UNIT))
                }))
            }
            Expr::InterpolatedString(pieces, _) => Ok(operators::joined(self.each(pieces.iter())?)),
            Expr::Map(map, _) if !expression.is_constant() => {
                if !["fr", "en"].iter().all(|lang| map.1.contains_key(*lang)) {
                    return Err(refusal);
                }
                let texts = self.each(map.0.iter().map(|(_, text)| text))?;
                Ok(Node::new(move |frame| {
                    texts.iter().try_for_each(|text| text.run(frame)?.is_string().then_some(()))?;
                    Some(Value::new(Type::Bilingual, 0))
                }))
            }
            Expr::Array(items, _) if !expression.is_constant() => {
                let items = self.each(items.iter())?;
                Ok(Node::new(move |frame| {
                    items.iter().try_fold(Value::span(Type::Array, 0..0), |array, item| {
                        let item = item.run(frame)?;
                        frame.pushed(array, item)
                    })
                }))
            }
            _ => {
                let literal = expression.get_literal_value(None).ok_or(refusal)?;
                self.constant(&literal).map(Node::Constant).ok_or(refusal)
            }
        }
    }

    fn each<'a>(&mut self, expressions: impl Iterator<Item = &'a Expr>) -> Compiled<Vec<Node>> {
        expressions.map(|expression| self.expression(expression)).collect()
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
            let number = literal.as_int().ok().map(Value::int);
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

    /// `&&` and `||`, which stop at the first operand that is `decisive`.
    fn short_circuit(&mut self, operands: &[Expr], decisive: bool) -> Compiled {
        let operands = self.each(operands.iter())?;
        Ok(Node::new(move |frame| {
            for operand in &operands {
                if operand.holds(frame)? == decisive {
                    return Some(decisive.into());
                }
            }
            Some((!decisive).into())
        }))
    }

    /// Compiles operands that neither assign nor jump.
    fn operands(
        &mut self,
        at: Position,
        compile: impl FnOnce(&mut Compiler) -> Compiled<Vec<Node>>,
    ) -> Compiled<Vec<Node>> {
        let before = self.seen.writes_and_jumps;
        let operands = compile(self)?;
        if self.seen.writes_and_jumps == before { Ok(operands) } else { Err(Uncompiled(at)) }
    }

    /// An operator, or a call written `f(a, b)`.
    pub fn function_call(&mut self, call: &FnCallExpr, at: Position) -> Compiled {
        if call.is_qualified() || call.capture_parent_scope {
            return Err(Uncompiled(at));
        }
        if let Some(function) = self.own_function(call) {
            return self.own_call(function, &call.args, at);
        }
        if let ("push", [array, item]) = (call.name.as_str(), &call.args[..]) {
            return self.push(array, item, at);
        }
        let arguments = self.operands(at, |compiler| compiler.each(call.args.iter()))?;
        self.built_in(&call.name, arguments, at)
    }

    fn own_function(&self, call: &FnCallExpr) -> Option<usize> {
        self.functions
            .iter()
            .position(|(name, parameters)| *name == call.name && *parameters == call.args.len())
    }

    /// Each argument goes on the stack at once, where it will be the function's variable.
    fn own_call(&mut self, function: usize, arguments: &[Expr], at: Position) -> Compiled {
        let outer = self.variables.len();
        let arguments = self.operands(at, |compiler| {
            let stacked = |argument| {
                let node = compiler.expression(argument);
                compiler.variables.push(Variable::named(""));
                node
            };
            arguments.iter().map(stacked).collect()
        })?;
        self.variables.truncate(outer);
        self.seen.board_changes += u32::from(self.has_hand);
        Ok(Node::new(move |frame| {
            let base = frame.variables.len();
            for argument in &arguments {
                let value = argument.run(frame)?;
                frame.declare(value)?;
            }
            frame.call(function, base)
        }))
    }

    fn built_in(&mut self, name: &str, arguments: Vec<Node>, at: Position) -> Compiled {
        self.seen.board_changes += u32::from(reading::changes_the_board(name));
        let node = operators::call(name, arguments).or_else(|arguments| reading::call(name, arguments));
        node.map_err(|_| Uncompiled(at))
    }

    fn push(&mut self, array: &Expr, item: &Expr, at: Position) -> Compiled {
        let item = self.operands(at, |compiler| compiler.each([item].into_iter()))?.remove(0);
        let rank = self.target(array, at)?;
        self.seen.nodes += 1;
        Ok(Node::new(move |frame| {
            let (item, array) = (item.run(frame)?, *frame.variable(rank)?);
            *frame.variable(rank)? = frame.pushed(array, item)?;
            Some(Value::UNIT)
        }))
    }

    fn chain(&mut self, chain: &Expr) -> Compiled {
        let (at, before) = (chain.position(), self.seen);
        let (object, links) = links_of(chain).ok_or(Uncompiled(at))?;
        if let [Link::Method(call, at)] = links[..]
            && let ("push", [item], None) = (call.name.as_str(), &call.args[..], self.own_function(call))
        {
            return self.push(object, item, at);
        }
        let mut node = self.expression(object)?;
        for link in &links {
            self.seen.nodes += 1;
            node = match *link {
                Link::Property(name, at) => {
                    let property =
                        operators::property(name, node).or_else(|object| reading::property(name, object));
                    property.map_err(|_| Uncompiled(at))?
                }
                // The hook's own function would be given the object as `this`.
                Link::Method(call, at) if self.own_function(call).is_some() => return Err(Uncompiled(at)),
                Link::Method(call, at) => {
                    let arguments = [node].into_iter().chain(self.each(call.args.iter())?).collect();
                    self.built_in(&call.name, arguments, at)?
                }
                Link::Index(index) => operators::index(node, self.expression(index)?),
            };
        }
        let is_in_order = links.len() == 1 && self.rank_of(object).is_some();
        let changes_the_board = self.seen.board_changes != before.board_changes;
        if self.seen.writes_and_jumps != before.writes_and_jumps || (changes_the_board && !is_in_order) {
            return Err(Uncompiled(at));
        }
        Ok(node)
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
