//! Telling Rhai that goes on over another line from Rhai that is wrong.

use rhai::{Engine, LexError, OptimizationLevel, ParseErrorType};

/// Whether the code fails only because it stops too soon.
pub fn is_unfinished(code: &str) -> bool {
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(128, 128).set_optimization_level(OptimizationLevel::None);
    // The added line end tells an error after the last word from an error on it.
    let Err(error) = engine.compile(format!("{code}\n")) else { return false };
    match *error.0 {
        ParseErrorType::BadInput(LexError::UnterminatedString) => code.matches('`').count() % 2 == 1,
        ParseErrorType::UnexpectedEOF => true,
        _ => error.1.line().is_some_and(|line| line > code.lines().count()),
    }
}

/// The name that the code starts with, unless it is one of Rhai's own words, and what follows it.
pub fn leading_name(code: &str) -> Option<(&str, &str)> {
    let rest = code.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let name = &code[..code.len() - rest.len()];
    rhai::is_valid_function_name(name).then(|| (name, rest.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::is_unfinished;

    #[test]
    fn only_code_that_can_go_on_is_unfinished() {
        for code in [
            "fn f(x) {",
            "for m in g.moves {\n print(m);",
            "let a = [1,",
            "print(`a",
            "1 +",
            "if x {\n} else",
        ] {
            assert!(is_unfinished(code), "{code}");
        }
        for code in
            ["1 + 1", "let x = \"{\"", "print(\"a", "1 + )", "bonjour tout le monde", "// {", "c'est quoi"]
        {
            assert!(!is_unfinished(code), "{code}");
        }
    }
}
