//! Compiled code, which is bytecode for a register machine, and the assembler that writes it.

use super::frame::Frame;
use super::value::Value;

/// A hook or a function that needs more is not compiled.
pub const MAX_REGISTERS: usize = 256;

/// Every routine has at least this many. Most need no more, and an array of a known size is quicker to set up.
pub const FEWEST_REGISTERS: usize = 16;

/// Holds a variable, a constant or an intermediate result. Each call of a routine has its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Register(pub u32);

/// A place in the code, which may not be written yet.
#[derive(Clone, Copy)]
pub struct Label(u32);

/// A built-in function of one or two arguments, and one of three. `None` gives up.
pub type Function = fn(&mut Frame, Value, Value) -> Option<Value>;
pub type FunctionOfThree = fn(&mut Frame, [Value; 3]) -> Option<Value>;

/// What an instruction does with its two operands.
pub enum Operation {
    Copy,
    Add,
    Subtract,
    /// `board.hand`, `next` and `drop`, which a `sow` hook calls for every seed.
    Hand,
    Next,
    Drop,
    Apply(Function),
    ApplyWith(FunctionOfThree, Register),
    /// Calls one of the hook's own functions, by its index, with these arguments.
    Call(Box<(usize, Vec<Register>)>),
    /// Gives the item of an array or a range at an index, or jumps if there is none.
    Item,
    Jump,
    /// Jumps back to the start of a loop, and counts that many of Rhai's operations.
    Repeat(u32),
    /// These jump if the first operand, `a == b` or `a < b` has that value.
    JumpIf(bool),
    JumpIfEqual(bool),
    JumpIfLess(bool),
    Return,
    GiveUp,
}

pub struct Instruction {
    pub operation: Operation,
    pub operands: [Register; 2],
    pub result: Register,
    /// Where it jumps: a label while the routine is written, and then the index of an instruction.
    pub target: u32,
}

/// The code of a hook or of one of its functions.
pub struct Routine {
    pub instructions: Vec<Instruction>,
    /// What the registers hold at the start. The arguments go in the first ones.
    pub registers: Vec<Value>,
    /// At least as many operations as Rhai counts, if no loop repeats.
    pub operations: u32,
}

/// Where the value of some code goes. It is put there last, so the code may read the register that it replaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Register(Register),
    Caller,
    Nowhere,
}

#[derive(Default)]
pub struct Assembler {
    instructions: Vec<Instruction>,
    registers: Vec<Value>,
    /// The registers that hold no constant. They are used as a stack, of which `in_use` is the height.
    temporaries: Vec<Register>,
    pub in_use: usize,
    /// The instruction that each label stands for.
    labels: Vec<u32>,
}

impl Assembler {
    /// A register that is free until `in_use` is set back.
    pub fn temporary(&mut self) -> Register {
        if self.in_use == self.temporaries.len() {
            let register = self.new_register(Value::UNIT);
            self.temporaries.push(register);
        }
        self.in_use += 1;
        self.temporaries[self.in_use - 1]
    }

    pub fn constant(&mut self, value: Value) -> Register {
        let holders = (0..).zip(&self.registers).filter(|&(_, &held)| held == value);
        let known = holders.map(|(index, _)| Register(index)).find(|it| !self.temporaries.contains(it));
        known.unwrap_or_else(|| self.new_register(value))
    }

    fn new_register(&mut self, value: Value) -> Register {
        self.registers.push(value);
        Register(self.registers.len() as u32 - 1)
    }

    pub fn is_full(&self) -> bool {
        self.registers.len() > MAX_REGISTERS
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as u32 - 1)
    }

    /// Makes the label stand for the next instruction.
    pub fn place(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.instructions.len() as u32;
    }

    /// Every instruction reads two registers, so any register stands in for the operands that it lacks.
    pub fn emit(
        &mut self,
        operation: Operation,
        given: &[Register],
        result: Option<Register>,
        to: Option<Label>,
    ) {
        let operands = [0, 1].map(|index| given.get(index).copied().unwrap_or(Register(0)));
        let (result, target) = (result.unwrap_or(Register(0)), to.map_or(0, |label| label.0));
        self.instructions.push(Instruction { operation, operands, result, target });
    }

    pub fn jump(&mut self, operation: Operation, operands: &[Register], label: Label) {
        self.emit(operation, operands, None, Some(label));
    }

    pub fn compute(&mut self, operation: Operation, operands: &[Register], to: Destination) {
        let result = if let Destination::Register(register) = to { register } else { self.temporary() };
        self.emit(operation, operands, Some(result), None);
        self.deliver(result, to);
    }

    pub fn deliver(&mut self, value: Register, to: Destination) {
        match to {
            Destination::Register(to) if to != value => self.emit(Operation::Copy, &[value], Some(to), None),
            Destination::Caller => self.emit(Operation::Return, &[value], None, None),
            Destination::Register(_) | Destination::Nowhere => {}
        }
    }

    pub fn deliver_constant(&mut self, value: Value, to: Destination) {
        if to != Destination::Nowhere {
            let register = self.constant(value);
            self.deliver(register, to);
        }
    }

    pub fn finish(mut self, operations: u32) -> Routine {
        self.registers.resize(self.registers.len().max(FEWEST_REGISTERS), Value::UNIT);
        for instruction in &mut self.instructions {
            instruction.target = self.labels.get(instruction.target as usize).copied().unwrap_or(0);
        }
        Routine { instructions: self.instructions, registers: self.registers, operations }
    }
}
