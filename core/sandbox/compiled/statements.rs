//! The compiler, and its half that deals with statements.

use std::ops::ControlFlow;

use rhai::{AST, ASTFlags, BinaryExpr, Expr, FlowControl, ImmutableString, OpAssignment, Position, Stmt};

use super::frame::{Exit, Frame, Node};
use super::value::{Type, Value};
use super::{Body, Program, Uncompiled, operators};
use crate::games::Kind;

/// Rhai counts at most this many operations for a node of its syntax tree.
const OPERATIONS_PER_NODE: u32 = 3;

pub type Compiled<T = Node> = Result<T, Uncompiled>;

pub struct Compiler {
    pub kind: Kind,
    /// Those in scope, as they will stand on the frame's stack.
    pub variables: Vec<Variable>,
    /// The hook's own functions, each with its number of parameters.
    pub functions: Vec<(ImmutableString, usize)>,
    pub words: Vec<String>,
    pub constants: Vec<Value>,
    /// Whether the hook has a board that it can change.
    pub has_hand: bool,
    pub seen: Seen,
}

pub struct Variable {
    name: ImmutableString,
    is_constant: bool,
}

impl Variable {
    pub fn named(name: &str) -> Variable {
        Variable { name: name.into(), is_constant: false }
    }
}

/// What has been compiled so far. The difference between two readings tells what lies between them.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub nodes: u32,
    /// Assignments, `return`, `break` and `continue`.
    pub writes_and_jumps: u32,
    /// Calls that may change the `sow` hook's board.
    pub board_changes: u32,
}

impl Compiler {
    pub fn compile(ast: &AST, variables: &[&str], kind: Kind) -> Compiled<Program> {
        let mut compiler = Compiler {
            kind,
            variables: variables.iter().map(|name| Variable::named(name)).collect(),
            functions: ast
                .iter_fn_def()
                .map(|function| (function.name.clone(), function.params.len()))
                .collect(),
            words: Vec::new(),
            constants: Vec::new(),
            has_hand: variables.contains(&"board"),
            seen: Seen::default(),
        };
        let main = compiler.body(|compiler| compiler.block(ast.statements()))?;
        let mut functions = Vec::new();
        for function in ast.iter_fn_def() {
            // Rhai calls such a function by itself, or on one type only.
            if function.name == "to_string" || function.this_type.is_some() {
                return Err(Uncompiled(function.body.start_position()));
            }
            compiler.variables = function.params.iter().map(|name| Variable::named(name)).collect();
            let statements = statements_of(ast, &function.name, function.params.len());
            functions.push(compiler.body(|compiler| compiler.block(&statements))?);
        }
        Ok(Program { kind, main, functions, words: compiler.words, constants: compiler.constants })
    }

    fn body(&mut self, compile: impl FnOnce(&mut Compiler) -> Compiled) -> Compiled<Body> {
        let before = self.seen.nodes;
        let node = compile(self)?;
        Ok(Body { node, operations: (1 + self.seen.nodes - before).saturating_mul(OPERATIONS_PER_NODE) })
    }

    /// Its value is that of its last statement.
    pub fn block(&mut self, statements: &[Stmt]) -> Compiled {
        let outer = self.variables.len();
        let mut nodes =
            statements.iter().map(|statement| self.statement(statement)).collect::<Compiled<Vec<_>>>()?;
        let declares = self.variables.len() > outer;
        self.variables.truncate(outer);
        let last = nodes.pop().unwrap_or(Node::Constant(Value::UNIT));
        if nodes.is_empty() && !declares {
            return Ok(last);
        }
        // After a jump, it is the loop or the call that drops the variables.
        Ok(Node::new(move |frame| {
            let outer = frame.variables.len();
            for node in &nodes {
                node.run(frame)?;
            }
            let value = last.run(frame);
            frame.variables.truncate(outer);
            value
        }))
    }

    fn statement(&mut self, statement: &Stmt) -> Compiled {
        self.seen.nodes += 1;
        match statement {
            Stmt::Noop(_) => Ok(Node::Constant(Value::UNIT)),
            Stmt::Expr(expression) => self.expression(expression),
            Stmt::FnCall(call, position) => self.function_call(call, *position),
            Stmt::Block(block) => self.block(block.statements()),
            Stmt::Var(declaration, flags, _) => {
                let value = self.expression(&declaration.1)?;
                let is_constant = flags.contains(ASTFlags::CONSTANT);
                self.variables.push(Variable { name: declaration.0.name.clone(), is_constant });
                Ok(Node::new(move |frame| {
                    let value = value.run(frame)?;
                    frame.declare(value).map(|()| Value::UNIT)
                }))
            }
            Stmt::Assignment(assignment) => self.assignment(&assignment.0, &assignment.1),
            Stmt::If(flow, _) => {
                let condition = self.expression(&flow.expr)?;
                let (yes, no) = (self.block(flow.body.statements())?, self.block(flow.branch.statements())?);
                Ok(Node::new(
                    move |frame| if condition.holds(frame)? { yes.run(frame) } else { no.run(frame) },
                ))
            }
            Stmt::While(flow, _) => self.while_loop(flow),
            Stmt::For(header, _) => {
                self.for_loop(&header.0.name, header.1.as_ref().map(|it| it.name.as_str()), &header.2)
            }
            Stmt::BreakLoop(value, flags, _) if flags.contains(ASTFlags::BREAK) => {
                self.jump(value, Exit::Break)
            }
            Stmt::BreakLoop(value, ..) => self.jump(value, |_| Exit::Continue),
            // `throw`.
            Stmt::Return(_, flags, _) if flags.contains(ASTFlags::BREAK) => Ok(Node::new(|_| None)),
            Stmt::Return(value, ..) => self.jump(value, Exit::Return),
            _ => Err(Uncompiled(statement.position())),
        }
    }

    fn jump(&mut self, value: &Option<Box<Expr>>, exit: fn(Value) -> Exit) -> Compiled {
        self.seen.writes_and_jumps += 1;
        let value = value.as_ref().map_or(Ok(Node::Constant(Value::UNIT)), |value| self.expression(value))?;
        Ok(Node::new(move |frame| {
            frame.exit = exit(value.run(frame)?);
            None
        }))
    }

    /// A variable's rank, if `expression` is one that is in scope.
    pub fn rank_of(&self, expression: &Expr) -> Option<usize> {
        let Expr::Variable(variable, ..) = expression else { return None };
        self.variables.iter().rposition(|known| known.name == variable.1).filter(|_| variable.2.is_empty())
    }

    /// The rank of a variable that is about to be changed.
    pub fn target(&mut self, variable: &Expr, at: Position) -> Compiled<usize> {
        self.seen.writes_and_jumps += 1;
        self.rank_of(variable).filter(|&rank| !self.variables[rank].is_constant).ok_or(Uncompiled(at))
    }

    fn assignment(&mut self, operator: &OpAssignment, BinaryExpr { lhs, rhs }: &BinaryExpr) -> Compiled {
        let (value, at) = (self.expression(rhs)?, operator.position());
        let rank = self.target(lhs, at)?;
        self.seen.nodes += 1;
        match operator.get_op_assignment_info() {
            Some((.., sign)) => operators::assignment(sign, rank, value).ok_or(Uncompiled(at)),
            None => Ok(Node::new(move |frame| {
                *frame.variable(rank)? = value.run(frame)?;
                Some(Value::UNIT)
            })),
        }
    }

    fn while_loop(&mut self, flow: &FlowControl) -> Compiled {
        let before = self.seen;
        let condition = match &flow.expr {
            // `loop`.
            Expr::Unit(_) => Node::Constant(true.into()),
            condition => self.expression(condition)?,
        };
        let test_operations = (self.seen.nodes - before.nodes).saturating_mul(OPERATIONS_PER_NODE);
        let body = self.body(|compiler| compiler.block(flow.body.statements()))?;
        Ok(Node::new(move |frame| {
            let outer = frame.variables.len();
            while condition.holds(frame)? {
                frame.count(test_operations)?;
                if let ControlFlow::Break(value) = body.pass(frame, outer)? {
                    return Some(value);
                }
            }
            Some(Value::UNIT)
        }))
    }

    fn for_loop(&mut self, item: &str, counter: Option<&str>, flow: &FlowControl) -> Compiled {
        let (series, outer) = (self.expression(&flow.expr)?, self.variables.len());
        self.variables.extend(counter.into_iter().chain([item]).map(Variable::named));
        let (body, has_counter) =
            (self.body(|compiler| compiler.block(flow.body.statements()))?, counter.is_some());
        self.variables.truncate(outer);
        Ok(Node::new(move |frame| {
            let (series, outer) = (series.run(frame)?, frame.variables.len());
            let range = series.as_span(Type::Range);
            let length =
                range.as_ref().map(|range| range.len()).or_else(|| Some(frame.items(series)?.len()))?;
            for index in 0..length {
                let item = match &range {
                    Some(range) => Value::int(i64::from(range.start) + index as i64),
                    None => frame.items(series)?[index],
                };
                if has_counter {
                    frame.declare(Value::int(index as i64))?;
                }
                frame.declare(item)?;
                if let ControlFlow::Break(value) = body.pass(frame, outer)? {
                    return Some(value);
                }
            }
            Some(Value::UNIT)
        }))
    }
}

impl Body {
    /// Runs a loop's body once, then drops all variables but the `outer` ones.
    #[inline(always)]
    fn pass(&self, frame: &mut Frame, outer: usize) -> Option<ControlFlow<Value>> {
        frame.count(self.operations)?;
        let flow = match self.node.run(frame) {
            Some(_) => ControlFlow::Continue(()),
            None => {
                let flow = match frame.exit {
                    Exit::Continue => ControlFlow::Continue(()),
                    Exit::Break(value) => ControlFlow::Break(value),
                    Exit::GiveUp | Exit::Return(_) => return None,
                };
                frame.exit = Exit::GiveUp;
                flow
            }
        };
        frame.variables.truncate(outer);
        Some(flow)
    }
}

/// A function's statements. Rhai shows them only to a visitor.
fn statements_of(ast: &AST, name: &str, parameters: usize) -> Vec<Stmt> {
    let mut alone = ast.clone_functions_only();
    alone.retain_functions(|_, _, other, count| (other, count) == (name, parameters));
    let mut statements = Vec::new();
    alone.walk(&mut |path: &[rhai::ASTNode]| {
        if let [rhai::ASTNode::Stmt(statement)] = path {
            statements.push((*statement).clone());
        }
        true
    });
    statements
}
