//! The loop that runs compiled code.

use arrayvec::ArrayVec;

use super::frame::Frame;
use super::operators::{add, equal, is_less, item};
use super::routine::{Instruction, MAX_REGISTERS, Operation, Register, Routine};
use super::value::Value;

/// Past this depth of calls the code gives up, far below Rhai's own limit.
const MAX_CALLS: u32 = 16;

impl Frame<'_, '_> {
    /// Runs the hook, with these values for its variables.
    #[inline(always)]
    pub fn run<const N: usize>(&mut self, values: [Value; N]) -> Option<Value> {
        self.enter(&self.program.main, values)
    }

    #[inline(always)]
    fn enter(&mut self, routine: &Routine, arguments: impl IntoIterator<Item = Value>) -> Option<Value> {
        let mut registers = ArrayVec::<Value, MAX_REGISTERS>::new();
        registers.try_extend_from_slice(&routine.registers).ok()?;
        for (index, argument) in arguments.into_iter().enumerate() {
            *registers.get_mut(index)? = argument;
        }
        self.count(routine.operations)?;
        self.execute(&routine.instructions, &mut registers)
    }

    #[inline(never)]
    fn call(&mut self, function: usize, arguments: &[Register], registers: &[Value]) -> Option<Value> {
        if self.calls == MAX_CALLS {
            return None;
        }
        self.calls += 1;
        let arguments = arguments.iter().map(|argument| registers[argument.0 as usize]);
        let value = self.enter(&self.program.functions[function], arguments);
        self.calls -= 1;
        value
    }

    fn execute(&mut self, code: &[Instruction], registers: &mut [Value]) -> Option<Value> {
        let mut ahead = code.iter();
        loop {
            let Instruction { operation, operands, result, target } = ahead.next()?;
            let (a, b) = (*registers.get(operands[0].0 as usize)?, *registers.get(operands[1].0 as usize)?);
            macro_rules! jump_if {
                ($condition:expr) => {{
                    if $condition {
                        ahead = code.get(*target as usize..)?.iter();
                    }
                    continue;
                }};
            }
            let value = match operation {
                Operation::Copy => a,
                Operation::Add => add(self, a, b)?,
                Operation::Subtract => Value::number(a.as_int()? - b.as_int()?)?,
                Operation::Apply(function) => function(self, a, b)?,
                Operation::ApplyWith(function, c) => function(self, [a, b, registers[c.0 as usize]])?,
                Operation::Call(call) => self.call(call.0, &call.1, registers)?,
                Operation::Item => match item(self, a, b)? {
                    Some(item) => item,
                    None => jump_if!(true),
                },
                Operation::Jump => jump_if!(true),
                Operation::Repeat(operations) => jump_if!(self.count(*operations).map(|()| true)?),
                Operation::JumpIf(flag) => jump_if!(a.as_bool()? == *flag),
                Operation::JumpIfEqual(flag) => jump_if!(equal(self, a, b)? == *flag),
                Operation::JumpIfLess(flag) => jump_if!(is_less(self, a, b)? == *flag),
                Operation::Return => return Some(a),
                Operation::GiveUp => return None,
            };
            *registers.get_mut(result.0 as usize)? = value;
        }
    }
}
