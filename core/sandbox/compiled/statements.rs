//! The compiler, and its part that deals with statements.

use rhai::{AST, ASTFlags, BinaryExpr, Expr, FlowControl, ImmutableString, OpAssignment, Position, Stmt};

use super::routine::{Assembler, Destination, Label, Operation, Register, Routine};
use super::value::Value;
use super::{Program, Uncompiled, operators};
use crate::games::Kind;

/// Rhai counts at most this many operations for a node of its syntax tree.
const OPERATIONS_PER_NODE: u32 = 3;

pub type Compiled<T = ()> = Result<T, Uncompiled>;

pub struct Compiler {
    pub kind: Kind,
    pub code: Assembler,
    /// Those in scope, the latest last.
    variables: Vec<Variable>,
    /// Those around the code being compiled, the innermost last.
    loops: Vec<Loop>,
    /// The hook's own functions, each with its number of parameters.
    pub functions: Vec<(ImmutableString, usize)>,
    pub words: Vec<String>,
    pub constants: Vec<Value>,
    /// Whether the hook has a board that it can change.
    pub has_hand: bool,
    pub seen: Seen,
}

struct Variable {
    name: ImmutableString,
    register: Register,
    is_constant: bool,
}

#[derive(Clone, Copy)]
struct Loop {
    /// Where `continue` and `break` lead.
    next: Label,
    end: Label,
    /// That of the value of `break`.
    to: Destination,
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
            code: Assembler::default(),
            variables: Vec::new(),
            loops: Vec::new(),
            functions: ast
                .iter_fn_def()
                .map(|function| (function.name.clone(), function.params.len()))
                .collect(),
            words: Vec::new(),
            constants: Vec::new(),
            has_hand: variables.contains(&"board"),
            seen: Seen::default(),
        };
        let main = compiler.routine(variables, ast.statements())?;
        let mut functions = Vec::new();
        for function in ast.iter_fn_def() {
            // Rhai calls such a function by itself, or on one type only.
            if function.name == "to_string" || function.this_type.is_some() {
                return Err(Uncompiled(function.body.start_position()));
            }
            let parameters: Vec<_> = function.params.iter().map(ImmutableString::as_str).collect();
            functions
                .push(compiler.routine(&parameters, &statements_of(ast, &function.name, parameters.len()))?);
        }
        Ok(Program { kind, main, functions, words: compiler.words, constants: compiler.constants })
    }

    fn routine(&mut self, parameters: &[&str], statements: &[Stmt]) -> Compiled<Routine> {
        let before = self.seen.nodes;
        self.variables.clear();
        parameters.iter().for_each(|name| _ = self.declare(name));
        self.block(statements, Destination::Caller)?;
        Ok(std::mem::take(&mut self.code).finish(self.operations_since(before)))
    }

    fn operations_since(&self, nodes: u32) -> u32 {
        (1 + self.seen.nodes - nodes).saturating_mul(OPERATIONS_PER_NODE)
    }

    fn declare(&mut self, name: &str) -> Register {
        let register = self.code.temporary();
        self.variables.push(Variable { name: name.into(), register, is_constant: false });
        register
    }

    /// Compiles some code, then frees the variables and the registers that it took.
    pub fn scoped(&mut self, compile: impl FnOnce(&mut Compiler) -> Compiled) -> Compiled {
        let (variables, in_use) = (self.variables.len(), self.code.in_use);
        compile(self)?;
        self.variables.truncate(variables);
        self.code.in_use = in_use;
        Ok(())
    }

    /// Its value is that of its last statement.
    pub fn block(&mut self, statements: &[Stmt], to: Destination) -> Compiled {
        let Some((last, others)) = statements.split_last() else {
            self.code.deliver_constant(Value::UNIT, to);
            return Ok(());
        };
        self.scoped(|compiler| {
            others.iter().try_for_each(|statement| compiler.statement(statement, Destination::Nowhere))?;
            compiler.statement(last, to)
        })
    }

    fn statement(&mut self, statement: &Stmt, to: Destination) -> Compiled {
        self.seen.nodes += 1;
        if let Stmt::Var(declaration, flags, _) = statement {
            let (register, is_constant) = (self.code.temporary(), flags.contains(ASTFlags::CONSTANT));
            self.expression(&declaration.1, Destination::Register(register))?;
            self.variables.push(Variable { name: declaration.0.name.clone(), register, is_constant });
            self.code.deliver_constant(Value::UNIT, to);
        } else {
            self.scoped(|compiler| compiler.other_statement(statement, to))?;
        }
        if self.code.is_full() { Err(Uncompiled(statement.position())) } else { Ok(()) }
    }

    /// Any statement but a declaration.
    fn other_statement(&mut self, statement: &Stmt, to: Destination) -> Compiled {
        match statement {
            Stmt::Noop(_) => self.block(&[], to),
            Stmt::Expr(expression) => self.expression(expression, to),
            Stmt::FnCall(call, position) => self.function_call(call, *position, to),
            Stmt::Block(block) => self.block(block.statements(), to),
            Stmt::Assignment(assignment) => {
                self.assignment(&assignment.0, &assignment.1)?;
                self.block(&[], to)
            }
            Stmt::If(flow, _) => self.if_else(flow, to),
            Stmt::While(flow, _) => self.while_loop(flow, to),
            Stmt::For(header, _) => {
                self.for_loop(&header.0.name, header.1.as_ref().map(|it| it.name.as_str()), &header.2, to)
            }
            Stmt::BreakLoop(value, flags, at) => {
                let Loop { next, end, to } = *self.loops.last().ok_or(Uncompiled(*at))?;
                let breaks = flags.contains(ASTFlags::BREAK);
                self.leave_with(value, if breaks { to } else { Destination::Nowhere })?;
                self.code.jump(Operation::Jump, &[], if breaks { end } else { next });
                Ok(())
            }
            // `throw`.
            Stmt::Return(_, flags, _) if flags.contains(ASTFlags::BREAK) => {
                self.code.emit(Operation::GiveUp, &[], None, None);
                Ok(())
            }
            Stmt::Return(value, ..) => self.leave_with(value, Destination::Caller),
            _ => Err(Uncompiled(statement.position())),
        }
    }

    /// The value of a `return`, a `break` or a `continue`.
    fn leave_with(&mut self, value: &Option<Box<Expr>>, to: Destination) -> Compiled {
        self.seen.writes_and_jumps += 1;
        match value {
            Some(value) => self.expression(value, to),
            None => self.block(&[], to),
        }
    }

    fn variable(&self, expression: &Expr) -> Option<&Variable> {
        let Expr::Variable(variable, ..) = expression else { return None };
        self.variables.iter().rfind(|known| known.name == variable.1).filter(|_| variable.2.is_empty())
    }

    /// A variable's register, if `expression` is one that is in scope.
    pub fn register_of(&self, expression: &Expr) -> Option<Register> {
        self.variable(expression).map(|variable| variable.register)
    }

    /// The register of a variable that is about to be changed.
    pub fn target(&mut self, variable: &Expr, at: Position) -> Compiled<Register> {
        self.seen.writes_and_jumps += 1;
        self.seen.nodes += 1;
        self.variable(variable).filter(|it| !it.is_constant).map(|it| it.register).ok_or(Uncompiled(at))
    }

    /// As in Rhai, the value is computed before the variable is read.
    fn assignment(&mut self, operator: &OpAssignment, BinaryExpr { lhs, rhs }: &BinaryExpr) -> Compiled {
        let at = operator.position();
        let variable = self.target(lhs, at)?;
        let to = Destination::Register(variable);
        let Some((.., sign)) = operator.get_op_assignment_info() else { return self.expression(rhs, to) };
        let value = self.operand(rhs)?;
        self.code.compute(operators::assignment(sign).ok_or(Uncompiled(at))?, &[variable, value], to);
        Ok(())
    }

    fn if_else(&mut self, flow: &FlowControl, to: Destination) -> Compiled {
        let (otherwise, end) = (self.code.label(), self.code.label());
        self.jump_if(&flow.expr, false, otherwise)?;
        self.block(flow.body.statements(), to)?;
        if to != Destination::Nowhere || !flow.branch.is_empty() {
            self.code.jump(Operation::Jump, &[], end);
        }
        self.code.place(otherwise);
        self.block(flow.branch.statements(), to)?;
        self.code.place(end);
        Ok(())
    }

    fn while_loop(&mut self, flow: &FlowControl, to: Destination) -> Compiled {
        let test = |compiler: &mut Compiler, done| match &flow.expr {
            // `loop`.
            Expr::Unit(_) => Ok(()),
            condition => compiler.jump_if(condition, false, done),
        };
        self.repeat(test, flow.body.statements(), to)
    }

    fn for_loop(
        &mut self,
        item: &str,
        counter: Option<&str>,
        flow: &FlowControl,
        to: Destination,
    ) -> Compiled {
        let (series, index) = (self.code.temporary(), self.code.temporary());
        self.expression(&flow.expr, Destination::Register(series))?;
        self.code.deliver_constant(Value::int(0), Destination::Register(index));
        let next_item = |compiler: &mut Compiler, done| {
            if let Some(counter) = counter.map(|name| compiler.declare(name)) {
                compiler.code.deliver(index, Destination::Register(counter));
            }
            let (item, one) = (compiler.declare(item), compiler.code.constant(Value::int(1)));
            compiler.code.emit(Operation::Item, &[series, index], Some(item), Some(done));
            compiler.code.compute(Operation::Add, &[index, one], Destination::Register(index));
            Ok(())
        };
        self.repeat(next_item, flow.body.statements(), to)
    }

    /// A loop. Each pass begins with `header`, which jumps to the label that it is given once the loop is done.
    fn repeat(
        &mut self,
        header: impl FnOnce(&mut Compiler, Label) -> Compiled,
        body: &[Stmt],
        to: Destination,
    ) -> Compiled {
        let ([start, next, done, end], before) = ([(); 4].map(|()| self.code.label()), self.seen.nodes);
        self.code.place(start);
        header(self, done)?;
        self.loops.push(Loop { next, end, to });
        self.block(body, Destination::Nowhere)?;
        self.loops.pop();
        self.code.place(next);
        self.code.jump(Operation::Repeat(self.operations_since(before)), &[], start);
        self.code.place(done);
        self.code.deliver_constant(Value::UNIT, to);
        self.code.place(end);
        Ok(())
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
