//! The compiler's part that deals with conditions. Each becomes jumps, so that no boolean is made only to be tested.

use rhai::{Expr, FnCallExpr, Position};

use super::Uncompiled;
use super::routine::{Destination, Label, Operation};
use super::statements::{Compiled, Compiler};

/// Whether a call is one of the operators that are compiled here.
pub fn is_test(call: &FnCallExpr) -> bool {
    matches!((call.name.as_str(), call.args.len()), ("!", 1) | ("==" | "!=" | "<" | "<=" | ">" | ">=", 2))
}

impl Compiler {
    /// Jumps if the condition has that value, and otherwise goes on.
    pub fn jump_if(&mut self, condition: &Expr, value: bool, label: Label) -> Compiled {
        self.seen.nodes += 1;
        self.scoped(|compiler| match condition {
            Expr::And(operands, _) => compiler.short_circuit(operands, false, value, label),
            Expr::Or(operands, _) => compiler.short_circuit(operands, true, value, label),
            Expr::FnCall(call, at) if is_test(call) => compiler.test(call, *at, value, label),
            _ => {
                let register = compiler.operand(condition)?;
                compiler.code.jump(Operation::JumpIf(value), &[register], label);
                Ok(())
            }
        })
    }

    /// `&&` and `||`, which stop at the first operand that is `decisive`.
    fn short_circuit(&mut self, operands: &[Expr], decisive: bool, value: bool, label: Label) -> Compiled {
        let (end, last) = (self.code.label(), operands.len().saturating_sub(1));
        for (index, operand) in operands.iter().enumerate() {
            if index == last || decisive == value {
                self.jump_if(operand, value, label)?;
            } else {
                self.jump_if(operand, decisive, end)?;
            }
        }
        self.code.place(end);
        Ok(())
    }

    /// The same as [`jump_if`](Compiler::jump_if), for a call that [is a test](is_test).
    pub fn test(&mut self, call: &FnCallExpr, at: Position, value: bool, label: Label) -> Compiled {
        if let [negated] = &call.args[..] {
            return self.jump_if(negated, !value, label);
        }
        let [a, b] = self.operands(&call.args, at)?[..] else { return Err(Uncompiled(at)) };
        let (operation, operands) = match call.name.as_str() {
            "==" => (Operation::JumpIfEqual(value), [a, b]),
            "!=" => (Operation::JumpIfEqual(!value), [a, b]),
            "<" => (Operation::JumpIfLess(value), [a, b]),
            ">" => (Operation::JumpIfLess(value), [b, a]),
            ">=" => (Operation::JumpIfLess(!value), [a, b]),
            _ => (Operation::JumpIfLess(!value), [b, a]),
        };
        self.code.jump(operation, &operands, label);
        Ok(())
    }

    /// A condition as a value. `jump_if_false` compiles it.
    pub fn boolean(
        &mut self,
        jump_if_false: impl FnOnce(&mut Compiler, Label) -> Compiled,
        to: Destination,
    ) -> Compiled {
        let (is_false, end) = (self.code.label(), self.code.label());
        jump_if_false(self, is_false)?;
        self.code.deliver_constant(true.into(), to);
        self.code.jump(Operation::Jump, &[], end);
        self.code.place(is_false);
        self.code.deliver_constant(false.into(), to);
        self.code.place(end);
        Ok(())
    }
}
