//! The Rhai of if-then rules.
//!
//! Each rule stands under a comment that names it, such as `// [makes 4, again]`, and gives its sentence. A hook is taken
//! for if-then rules only while its code is still the one that those comments give.

use super::{Condition, Effect, IfThen};
use crate::games::sowing::Pit;
use crate::games::{Hook, Side};
use crate::text::Lang;

const BANK: &str = "\
let fullest = pit;
let at = board.next(pit);
while at != pit {
    if board.owner(at) == side && board.seeds(at) > board.seeds(fullest) { fullest = at; }
    at = board.next(at);
}
if board.lift(fullest, 1) == 1 { board.drop(board.store(side)); }";

const STEAL: &str = "\
let other = board.owner(board.opposite(pit));
if board.lift(board.store(other), 1) == 1 { board.drop(board.store(side)); }";

/// How the reason for a refusal starts, and then its second line.
const REASON: [&str; 2] = ["#{fr: ", "en: "];

fn test(condition: Condition, hook: Hook) -> String {
    let by_side = |rank, south: Side| {
        let [south, north] = [south, !south].map(|row| Pit::new(row, rank));
        format!(r#"(side == "south" && last == "{south}") || (side == "north" && last == "{north}")"#)
    };
    match condition {
        Condition::Makes(seeds) => format!("seeds == {seeds}"),
        Condition::EmptyPit => "seeds == 1".to_owned(),
        Condition::Pit(pit) => format!(r#"last == "{pit}""#),
        Condition::OwnPit(rank) => by_side(rank, Side::First),
        Condition::OpposingPit(rank) => by_side(rank, Side::Second),
        Condition::Store => r#"last == "store""#.to_owned(),
        Condition::Captures(seeds) if hook == Hook::Sow => format!("board.captured >= {seeds}"),
        Condition::Captures(seeds) => format!("captured >= {seeds}"),
    }
}

fn deed(rule: IfThen) -> String {
    match rule.effect {
        Effect::Again => "true".to_owned(),
        Effect::Capture if rule.condition.is_about_a_pit() => "board.capture(last, side);".to_owned(),
        Effect::Capture => "board.capture(board.opposite(pit), side);".to_owned(),
        Effect::Bank => BANK.to_owned(),
        Effect::Steal => STEAL.to_owned(),
        Effect::Forbid => {
            let [fr, en] = [Lang::Fr, Lang::En].map(|lang| rule.sentence().words(lang));
            format!("{}\"{fr}\",\n  {}\"{en}\"}}", REASON[0], REASON[1])
        }
    }
}

/// The code that plays these rules, which all belong to that hook, with comments in that language.
pub fn hook_source(hook: Hook, rules: &[IfThen], lang: Lang) -> String {
    let (game, mut body) = (if hook == Hook::Sow { "board" } else { "before" }, String::new());
    for (index, &rule) in rules.iter().enumerate() {
        // The other hooks give one answer, so the first rule that holds gives it.
        let opening = if hook == Hook::Sow || index == 0 { "if" } else { "else if" };
        body += &format!(
            "\n// [{}, {}] {}\n{opening} {} {{\n{}\n}}\n",
            rule.condition,
            rule.effect.name(),
            rule.sentence().words(lang),
            test(rule.condition, hook),
            textwrap::indent(&deed(rule), "    "),
        );
    }
    let counts = |rule: &IfThen| matches!(rule.condition, Condition::Makes(_) | Condition::EmptyPit);
    let needs_place = |rule: &IfThen| match rule.condition {
        Condition::Captures(_) => false,
        _ => !counts(rule) || rule.effect == Effect::Capture,
    };
    let mut head = String::new();
    if rules.iter().any(needs_place) {
        head += &format!("let last = {game}.landing(move);\n");
    }
    if rules.iter().any(counts) {
        head += &format!("let seeds = {game}.landing_seeds(move);\n");
    }
    match hook {
        Hook::Sow => format!("{head}let end = board.sow(pit);\nboard.harvest(end);\n{body}\nend\n"),
        _ => format!("{head}{body}").trim_start().to_owned(),
    }
}

/// The rules that a hook's code plays, if it is the code of [`hook_source`]. Its sentences may have been reworded.
pub fn rules_in(hook: Hook, source: &str) -> Vec<IfThen> {
    let named = |line: &str| {
        let (condition, effect) = line.trim().strip_prefix("// [")?.split_once(']')?.0.split_once(", ")?;
        IfThen::read(condition, effect).filter(|rule| rule.effect.hook() == hook)
    };
    let rules: Vec<IfThen> = source.lines().filter_map(named).collect();
    let is_same = !rules.is_empty() && logic(source).eq(logic(&hook_source(hook, &rules, Lang::En)));
    if is_same { rules } else { Vec::new() }
}

/// The lines of code, without their comments and the words of their sentences.
fn logic(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.map(|line| REASON.into_iter().find(|start| line.starts_with(start)).unwrap_or(line))
}
