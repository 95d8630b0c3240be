//! Rhai's errors in the user's language, and ours carried through Rhai.

use std::cell::RefCell;

use rhai::{Dynamic, EvalAltResult, LexError, ParseErrorType, Position};

use super::{MAX_CALL_DEPTH, MAX_ITEMS};
use crate::text::{Arg, Lang, Message, Problem, Severity, excerpt, msg};

pub type Thrown = Box<EvalAltResult>;

/// The names of the API, for completion and for suggestions.
pub const API: &[&str] = &[
    "game",
    "load",
    "play",
    "undo",
    "at",
    "after",
    "why",
    "events",
    "position",
    "turn",
    "moves",
    "score",
    "winner",
    "end",
    "over",
    "history",
    "score_of",
    "rule",
    "seeds",
    "row",
    "owner",
    "next",
    "previous",
    "opposite",
    "landing",
    "landing_seeds",
    "round",
    "claimed",
    "closed",
    "marble",
    "tile",
    "tiles",
    "square",
    "samurai",
    "best",
    "analyse",
    "solve",
    "perft",
    "review",
    "stats",
    "compare",
    "duel",
    "sweep",
    "league",
    "random",
    "assert",
    "assert_eq",
    "table",
    "chart",
    "csv",
    "tr",
    "print",
    "len",
    "filter",
    "push",
];

thread_local! {
    /// Scripts catch our errors as strings. If one comes back uncaught, this gives its place and severity back.
    static LAST_THROWN: RefCell<Option<(String, Problem)>> = const { RefCell::new(None) };
}

/// What turns a problem into an error for a script in that language.
pub fn thrower(lang: Lang) -> impl Fn(Problem) -> Thrown + Copy + Send + Sync {
    move |problem| {
        if problem.severity() == Severity::Limit {
            return EvalAltResult::ErrorTerminated(stopped(problem), Position::NONE).into();
        }
        let text = problem.words(lang);
        LAST_THROWN.set(Some((text.clone(), problem)));
        text.into()
    }
}

/// A problem as the token that ends a script, which no `catch` can stop.
pub fn stopped(problem: Problem) -> Dynamic {
    Dynamic::from(problem)
}

/// An error's cause, its position, and the imported module that the position is in, if it is in one.
pub fn explain(error: &EvalAltResult) -> (Problem, Position, Option<String>) {
    let (inner, module) = match error {
        EvalAltResult::ErrorInFunctionCall(_, source, inner, _) => {
            (inner, Some(source).filter(|name| !name.is_empty()))
        }
        EvalAltResult::ErrorInModule(name, inner, _) => (inner, Some(name)),
        _ => return (cause(error), error.position(), None),
    };
    match explain(inner) {
        (problem, Position::NONE, _) => (problem, error.position(), None),
        (problem, position, deeper) => (problem, position, deeper.or(module.cloned())),
    }
}

fn cause(error: &EvalAltResult) -> Problem {
    use EvalAltResult::*;
    let limit = |message| Problem::new(Severity::Limit, message);
    match error {
        ErrorParsing(error, _) => parse_problem(error, &[]),
        ErrorTerminated(token, _) => {
            token.clone().try_cast().unwrap_or_else(|| limit(msg!("stop-interrupted")))
        }
        ErrorRuntime(value, _) => {
            let text = value.to_string();
            let ours = LAST_THROWN.take().filter(|(thrown, _)| *thrown == text);
            ours.map_or_else(
                || Problem::new(Severity::Refused, msg!("rhai-thrown", text)),
                |(_, problem)| problem,
            )
        }
        ErrorVariableNotFound(name, _) => msg!("rhai-no-variable", name).into(),
        ErrorFunctionNotFound(signature, _) => {
            let name = signature.split(' ').next().unwrap_or_default();
            let problem = Problem::from(msg!("rhai-no-function", signature = plain_types(signature)));
            if API.contains(&name) {
                problem.note(msg!("rhai-wrong-arguments", name))
            } else {
                problem.suggest(name, API)
            }
        }
        ErrorPropertyNotFound(name, _) => no_property(name),
        ErrorDotExpr(text, _) => no_property(text.split('\'').nth(1).unwrap_or(text)),
        ErrorModuleNotFound(name, _) => msg!("rhai-no-module", name).into(),
        ErrorMismatchDataType(wanted, found, _) | ErrorMismatchOutputType(wanted, found, _) => {
            msg!("rhai-type", wanted, found).into()
        }
        ErrorIndexingType(found, _) => msg!("rhai-not-indexable", found).into(),
        ErrorArrayBounds(length, index, _)
        | ErrorStringBounds(length, index, _)
        | ErrorBitFieldBounds(length, index, _) => {
            msg!("rhai-bounds", length = *length, index = *index).into()
        }
        ErrorFor(_) => msg!("rhai-for").into(),
        ErrorDataRace(..) => msg!("rhai-data-race").into(),
        ErrorNonPureMethodCallOnConstant(name, _) | ErrorAssignmentToConstant(name, _) => {
            msg!("rhai-constant", name).into()
        }
        ErrorArithmetic(text, _) => {
            let kind = [("by zero", "zero"), ("parsing", "parse")]
                .into_iter()
                .find(|(words, _)| text.contains(words));
            msg!(
                "rhai-arithmetic",
                kind = kind.map_or("other", |kind| kind.1),
                word = excerpt(text.split('\'').nth(1).unwrap_or_default())
            )
            .into()
        }
        ErrorStackOverflow(_) => limit(msg!("rhai-too-deep", limit = MAX_CALL_DEPTH)),
        ErrorDataTooLarge(what, _) => limit(too_large(what)),
        ErrorTooManyOperations(_) | ErrorTooManyVariables(_) | ErrorTooManyModules(_) => {
            limit(msg!("rhai-too-many"))
        }
        other => msg!("rhai-other", text = other.to_string()).into(),
    }
}

/// A signature with the names of types that scripts know.
fn plain_types(signature: &str) -> String {
    let names =
        [("&str | ImmutableString | String", "string"), ("i64", "int"), ("f64", "float"), (" (", "(")];
    excerpt(
        &names
            .into_iter()
            .fold(signature.to_owned(), |signature, (rust, rhai)| signature.replace(rust, rhai)),
    )
}

fn no_property(name: &str) -> Problem {
    let problem = Problem::from(msg!("rhai-no-property", name));
    if API.contains(&name) { problem } else { problem.suggest(name, API) }
}

pub(super) fn too_large(what: &str) -> Message {
    msg!("rhai-too-large", string = what.contains("string"), limit = MAX_ITEMS)
}

/// `variables` are those that the code can see, when they are known.
pub(super) fn parse_problem(error: &ParseErrorType, variables: &[&str]) -> Problem {
    use ParseErrorType::*;
    let message = match error {
        UnexpectedEOF => msg!("rhai-unfinished"),
        BadInput(LexError::UnterminatedString) => msg!("rhai-open-string"),
        BadInput(LexError::StringTooLong(_)) => return Problem::new(Severity::Limit, too_large("string")),
        LiteralTooLarge(what, _) => return Problem::new(Severity::Limit, too_large(what)),
        BadInput(LexError::MalformedChar(_)) => msg!("rhai-single-quotes"),
        BadInput(LexError::ImproperSymbol(word, _)) | Reserved(word)
            if word.starts_with(char::is_alphabetic) =>
        {
            msg!("rhai-reserved", word)
        }
        BadInput(LexError::ImproperSymbol(word, _)) if word == "=" => msg!("rhai-single-equals"),
        BadInput(
            LexError::UnexpectedInput(word)
            | LexError::ImproperSymbol(word, _)
            | LexError::MalformedNumber(word),
        )
        | BadInput(LexError::MalformedIdentifier(word) | LexError::MalformedEscapeSequence(word))
        | UnknownOperator(word)
        | Reserved(word) => msg!("rhai-unexpected", word = excerpt(word)),
        MissingToken(token, _) => msg!("rhai-missing", token),
        ExprExpected(_) => msg!("rhai-no-expression"),
        VariableExpected | PropertyExpected | FnMissingName => msg!("rhai-no-name"),
        AssignmentToConstant(name) => msg!("rhai-constant", name),
        AssignmentToInvalidLHS(_) => msg!("rhai-bad-assignment"),
        WrongFnDefinition => msg!("rhai-nested-function"),
        ExprTooDeep => msg!("rhai-nested-too-deep"),
        VariableUndefined(name) => {
            let seen = msg!("rhai-sees", variables = Arg::all(variables.iter().copied()));
            return Problem::from(msg!("rhai-no-variable", name)).suggest(name, variables).note(seen);
        }
        _ => msg!("rhai-syntax"),
    };
    message.into()
}
