//! The loop that runs compiled code.

use arrayvec::ArrayVec;

use super::frame::Frame;
use super::operators::{add, equal, is_less, item};
use super::routine::{FEWEST_REGISTERS, Instruction, MAX_REGISTERS, Operation, Register, Routine};
use super::value::Value;

/// Past this depth of calls the code gives up, far below Rhai's own limit.
const MAX_CALLS: u32 = 16;

impl Frame<'_, '_> {
    /// Runs the hook, with these values for its variables.
    #[inline(always)]
    pub fn run<const N: usize>(&mut self, values: [Value; N]) -> Option<Value> {
        let main = &self.program.main;
        let mut registers = *main.registers.first_chunk::<FEWEST_REGISTERS>()?;
        // One by one: a wide copy of values that were just written stalls the processor.
        for (register, value) in registers.iter_mut().zip(values) {
            *register = value;
        }
        if main.registers.len() > FEWEST_REGISTERS {
            return self.enter(main, &registers[..N]);
        }
        self.execute(main, &mut registers)
    }

    /// Runs a routine that has any number of registers.
    #[inline(never)]
    fn enter(&mut self, routine: &Routine, arguments: &[Value]) -> Option<Value> {
        let mut registers = ArrayVec::<Value, MAX_REGISTERS>::new();
        registers.try_extend_from_slice(&routine.registers).ok()?;
        registers.get_mut(..arguments.len())?.copy_from_slice(arguments);
        self.execute(routine, &mut registers)
    }

    #[inline(never)]
    fn call(&mut self, function: usize, arguments: &[Register], registers: &[Value]) -> Option<Value> {
        if self.calls == MAX_CALLS {
            return None;
        }
        self.calls += 1;
        let mut values = ArrayVec::<Value, MAX_REGISTERS>::new();
        for argument in arguments {
            values.try_push(registers[argument.0 as usize]).ok()?;
        }
        let value = self.enter(&self.program.functions[function], &values);
        self.calls -= 1;
        value
    }

    fn execute(&mut self, routine: &Routine, registers: &mut [Value]) -> Option<Value> {
        self.count(routine.operations)?;
        let code = &routine.instructions[..];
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
                Operation::Hand => self.seeds_in_hand(a)?,
                Operation::Next => self.next(a, b)?,
                Operation::Drop => self.drop(a, b)?,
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
