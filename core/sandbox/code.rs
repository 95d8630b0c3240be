//! Rhai source that knows where it was written.

use std::sync::Arc;

use rhai::{AST, Dynamic, Engine, OptimizationLevel, Position, Scope};

use super::errors::parse_problem;
use crate::source::{Node, Source, tidy_code};
use crate::text::{Location, Problem, Result};

#[derive(Clone, Debug)]
pub struct Code {
    text: String,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    File(Arc<Source>),
    /// A value in a YAML file.
    Yaml(Node),
    /// One line of a file, such as a record's tag.
    Line(Location),
}

impl Code {
    pub fn of_file(source: Source) -> Code {
        Code { text: tidy_code(&source.text), origin: Origin::File(Arc::new(source)) }
    }

    pub fn of_node(node: &Node) -> Result<Code> {
        Ok(Code { text: tidy_code(node.string()?), origin: Origin::Yaml(node.clone()) })
    }

    pub fn on_line(text: &str, location: Location) -> Code {
        Code { text: tidy_code(text), origin: Origin::Line(location) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Compiles the code. A strict engine knows only the `variables`.
    pub fn compile(&self, engine: &Engine, variables: &[&'static str]) -> Result<AST> {
        let scope = scope_of(variables);
        let ast = engine
            .compile_with_scope(&scope, &self.text)
            .map_err(|error| self.place(parse_problem(&error.0, variables), error.1))?;
        // The optimizer copies each constant into the next without any limit, so a few lines could fill the memory.
        let has_constants = self.text.contains("const");
        Ok(if has_constants { ast } else { engine.optimize_ast(&scope, ast, OptimizationLevel::Simple) })
    }

    pub fn parses(&self, engine: &Engine, variables: &[&'static str]) -> bool {
        engine.compile_with_scope(&scope_of(variables), &self.text).is_ok()
    }

    /// Places a problem at a position in this code, or at its start.
    pub fn place(&self, problem: Problem, position: Position) -> Problem {
        let line = position.line().unwrap_or(1).min(self.text.lines().count().max(1));
        let column = position.position().unwrap_or(1);
        match &self.origin {
            Origin::File(_) if position.is_none() => problem,
            Origin::File(source) => problem.at(source.location(line, column)),
            Origin::Yaml(node) => problem.at(node.location_within(line, column)),
            Origin::Line(location) => problem.at(location.clone()),
        }
    }
}

fn scope_of(variables: &[&'static str]) -> Scope<'static> {
    variables.iter().map(|&name| (name.to_owned(), Dynamic::UNIT)).collect()
}
