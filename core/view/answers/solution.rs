//! The result of perfect play, and counts of move sequences.

use serde_json::{Value as Json, json};

use super::{SearchResult, names, proved_words};
use crate::games::{Kind, Outcome, Side};
use crate::search::{Bounds, Perft, Proved, Solution, Stop};
use crate::text::{Arg, Lang, Message, Result, msg};
use crate::view::Style;

pub struct Solved {
    pub kind: Kind,
    pub solution: Solution,
    /// Whether each move's value was asked for.
    pub each: bool,
}

impl Solved {
    pub(super) fn bounds_words(&self, bounds: Bounds) -> Message {
        let [least, most] = [bounds.least, bounds.most].map(|bound| proved_words(self.kind, bound));
        let is_open = bounds.least.margin.or(bounds.most.margin).is_none()
            && (bounds.least.outcome, bounds.most.outcome)
                == (Outcome::Win(Side::Second), Outcome::Win(Side::First));
        match bounds.exact() {
            Some(_) => least,
            None if least == most => msg!("solve-margin-unknown", result = least),
            None if is_open => msg!("solve-unknown"),
            None => msg!("solve-between", least, most),
        }
    }
}

impl SearchResult for Solved {
    fn draw(&self, style: &Style) -> Result<String> {
        let Solution { value, moves, line, .. } = &self.solution;
        let mut parts = vec![style.heading(msg!(
            "solve-result",
            exact = value.exact().is_some(),
            result = self.bounds_words(*value)
        ))];
        if !moves.is_empty() {
            let rows = moves.iter().map(|&(mv, bounds)| vec![mv.into(), self.bounds_words(bounds).into()]);
            parts.push(style.table([msg!("column-move"), msg!("column-perfect")].map(Arg::from), rows));
        }
        parts
            .extend((!line.is_empty()).then(|| style.say(msg!("solve-line", moves = names(line).join(" ")))));
        Ok(parts.join("\n"))
    }

    fn json(&self, _: Lang) -> Result<Json> {
        let Solution { value, moves, line, .. } = &self.solution;
        let winner = |proved: Proved| self.kind.outcome_name(proved.outcome);
        let exact = value.exact();
        let mut json = json!({"winner": exact.map(winner), "margin": exact.and_then(|proved| proved.margin), "line": names(line)});
        if self.each {
            let brief =
                |proved: Proved| proved.margin.map_or_else(|| json!(winner(proved)), |margin| json!(margin));
            json["moves"] =
                moves.iter().map(|(mv, bounds)| (mv.to_string(), json!(bounds.exact().map(brief)))).collect();
        }
        if exact.is_none() {
            let bound = |proved: Proved| json!({"winner": winner(proved), "margin": proved.margin});
            json["bounds"] = json!({"least": bound(value.least), "most": bound(value.most)});
        }
        Ok(json)
    }

    fn stop(&self) -> Option<Stop> {
        self.solution.stop
    }
}

pub struct Counted(pub Perft);

impl Counted {
    /// The longest sequences that can be asked for.
    pub const MAX_DEPTH: usize = 1000;
}

impl SearchResult for Counted {
    fn draw(&self, style: &Style) -> Result<String> {
        let rows = self
            .0
            .counts
            .iter()
            .enumerate()
            .map(|(index, count)| vec![(index + 1).into(), count.to_string().into()]);
        Ok(style.table([msg!("column-length"), msg!("column-sequences")].map(Arg::from), rows))
    }

    fn json(&self, _: Lang) -> Result<Json> {
        Ok(json!({"counts": self.0.counts}))
    }

    fn stop(&self) -> Option<Stop> {
        self.0.stop
    }
}
