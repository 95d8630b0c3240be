//! Running the `tests:` of a variant file.

use super::Variant;
use crate::games::keys::Setting as _;
use crate::games::{End, Reason};
use crate::play::{Match, State};
use crate::search::Limits;
use crate::source::{Fields, Node};
use crate::text::vocabulary::NONE;
use crate::text::{Problem, Result, Severity, Text, integers, msg};

pub(super) const KEYS: [&str; 5] = ["name", "from", "play", "expect", "refused"];

/// Something that is not as it should be, and the game in which it shows.
pub struct Failure {
    pub problem: Problem,
    pub game: Option<Match>,
}

/// What a test found wrong. It is placed only when it is reported, since that takes time.
pub(super) struct Mismatch<'a> {
    test: &'a Node,
    node: &'a Node,
    problem: Problem,
    game: Match,
}

impl Mismatch<'_> {
    pub fn into_failure(self) -> Failure {
        let name = self.test.peek("name").and_then(|name| name.text().ok());
        let problem = self.node.blame(self.problem.with_severity(Severity::Refused));
        let problem =
            name.into_iter().fold(problem, |problem, name| problem.note(msg!("test-named", name = &name)));
        Failure { problem, game: Some(self.game) }
    }
}

/// How one of a variant's tests went.
pub struct Tested {
    pub name: Option<Text>,
    /// Where it starts in its file.
    pub line: usize,
    /// None if it passes.
    pub problems: Vec<Problem>,
    /// After its moves, as far as they go.
    pub game: Option<Match>,
}

/// Runs each of a variant's own tests from `start`. One that cannot be read fails, and does not stop the others.
pub fn run_tests(variant: &Variant, start: &Match, limits: &Limits) -> Result<Vec<Tested>> {
    let _enforced = limits.enforce();
    let tested = |test: &Node| {
        let placed = |found: Mismatch| found.node.blame(found.problem.with_severity(Severity::Refused));
        let problems = run(test, start)
            .map_or_else(|problem| vec![problem], |found| found.into_iter().map(placed).collect());
        let game = test.fields(&KEYS).and_then(|fields| Ok(set_up(&fields, start)?.0)).ok();
        // A hook that was stopped is not at fault.
        limits.check()?;
        let name = test.peek("name").and_then(|name| name.text().ok());
        Ok(Tested { name, line: test.location().line, problems, game })
    };
    variant.own.tests.iter().map(tested).collect()
}

/// A test's game after its moves; and, if one of them cannot be played, why.
fn set_up<'a>(fields: &Fields<'a>, start: &Match) -> Result<(Match, Option<(&'a Node, Problem)>)> {
    let mut game =
        fields.get("from").map_or_else(|| Ok(start.clone()), |from| from.parse(|text| start.at(text)))?;
    if let Some(node) = fields.get("play") {
        for written in game.read_moves(&node.joined()?).map_err(|problem| node.blame(problem))? {
            if let Err(problem) = game.play(game.resolve(written)) {
                return Ok((game, Some((node, problem))));
            }
        }
    }
    Ok((game, None))
}

/// Runs one test from `start`. The error is for a test that cannot be read.
pub(super) fn run<'a>(test: &'a Node, start: &Match) -> Result<Vec<Mismatch<'a>>> {
    let fields = test.fields(&KEYS)?;
    fields.text("name")?;
    let (game, refusal) = set_up(&fields, start)?;
    if let Some((node, problem)) = refusal {
        return Ok(vec![Mismatch { test, node, problem, game }]);
    }
    if ["play", "expect", "refused"].iter().all(|key| {
        fields.get(key).is_none_or(|node| node.is_map() && node.entries().is_ok_and(<[_]>::is_empty))
    }) {
        return Err(test.blame(msg!("test-empty")));
    }

    let mut found = Vec::new();
    if let Some(expect) = fields.get("expect") {
        let state = game.state()?;
        for (field, node) in expect.fields(&State::FIELDS)?.iter() {
            let (expected, actual) =
                (expected(&game, field, node).map_err(|problem| node.blame(problem))?, actual(&state, field));
            if expected != actual {
                found.push((node, msg!("test-mismatch", field, expected, actual)));
            }
        }
    }
    for (mv, node) in fields.entries("refused")? {
        let expected = if is_null(node) { None } else { Reason::named(node.word(Reason::WORDS)?) };
        let mv = mv.parse(|text| game.read_exact_move(text))?;
        let actual = game.refusal(mv)?.map(|refusal| refusal.reason());
        if expected != actual {
            let [expected, actual] = [expected, actual]
                .map(|reason| msg!("test-reason", reason = reason.map_or("legal", Reason::name)));
            found.push((node, msg!("test-refusal", mv, expected, actual)));
        }
    }
    Ok(found
        .into_iter()
        .map(|(node, cause)| Mismatch { test, node, problem: cause.into(), game: game.clone() })
        .collect())
}

const NULL: &str = "null";

fn is_null(node: &Node) -> bool {
    node.is_empty() || node.scalar().is_some_and(|word| NONE.has(word))
}

fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

fn actual(state: &State, field: &str) -> String {
    let text = match field {
        "position" => Some(state.position.clone()),
        "moves" => Some(list(&state.moves)),
        "score" => state.score.map(list),
        "turn" => state.turn.map(str::to_owned),
        "winner" => state.winner.map(str::to_owned),
        _ => state.end.map(str::to_owned),
    };
    text.unwrap_or_else(|| NULL.to_owned())
}

/// The author's value, written as [`actual`] would write it.
fn expected(game: &Match, field: &str, node: &Node) -> Result<String> {
    let kind = game.kind();
    Ok(match field {
        "moves" => {
            let mut moves: Vec<_> = game
                .board()
                .read_moves(&node.joined()?)?
                .into_iter()
                .map(|written| game.resolve(written))
                .collect();
            moves.sort();
            list(moves)
        }
        _ if is_null(node) => NULL.to_owned(),
        "position" => game.board().read(node.string()?)?.to_string(),
        "score" => list(read_score(&node.joined()?).ok_or_else(|| msg!("test-score"))?),
        "turn" => kind.side_name(kind.read_side(node.string()?)?).to_owned(),
        "winner" => kind.outcome_name(kind.read_outcome(node.string()?)?).to_owned(),
        _ => node.word(End::WORDS)?.to_owned(),
    })
}

/// Two scores, however they are separated: `23 19`, `23-19`, `23 à 19`. A bonus can make one negative.
pub fn read_score(text: &str) -> Option<[i32; 2]> {
    integers(text)?.try_into().ok()
}
