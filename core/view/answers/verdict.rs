//! The verdict on a game's balance: with what it rests on, or in a child's words.

use super::proved_words;
use super::statistics::{Measured, players};
use crate::games::{Outcome, Side};
use crate::search::{PlayerName, Proved, TOO_LONG, Verdict};
use crate::text::{Arg, Message, msg};
use crate::view::side;

/// Under this percentage of the points, an advantage is given with a decimal, so that it does not read as 50%.
const SMALL_ADVANTAGE: f64 = 55.0;

impl Measured {
    /// A verdict that a non-specialist can trust: it says what it rests on.
    pub fn verdict(&self) -> Message {
        let solved = |proved: Proved| {
            msg!(
                "verdict-solved",
                result = proved_words(self.kind, proved),
                even = proved.outcome == Outcome::Draw
            )
        };
        match (self.report.verdict, self.report.solved) {
            (Verdict::Solved(proved), _) => solved(proved),
            (_, Some(proved)) => {
                msg!("verdict-both", first = self.sampled_verdict(), second = solved(proved))
            }
            (_, None) => self.sampled_verdict(),
        }
    }

    /// `None` when there is nothing to go by: the error or the limit that prevented it then says why.
    pub(super) fn founded_verdict(&self) -> Option<Message> {
        (!self.report.samples.is_empty() || self.report.solved.is_some()).then(|| self.verdict())
    }

    fn sampled_verdict(&self) -> Message {
        let (last, leader) = (self.report.samples.last(), self.leader());
        let first = last.map_or(0.5, |stats| stats.results.first_score().value);
        let percent = 100.0 * [first, 1.0 - first][leader];
        let is_small = percent < SMALL_ADVANTAGE;
        let points = if is_small { Arg::tenths(percent) } else { (percent.round() as i64).into() };
        let levels = match last.map(|stats| &stats.players) {
            Some([PlayerName::Custom(_), _] | [_, PlayerName::Custom(_)]) => "own",
            Some([first, second]) if first != second => "unequal",
            Some([player, _]) => player.as_str(),
            None => "none",
        };
        let (verdict, players) =
            (verdict_name(self.report.verdict), last.map_or(Message::verbatim(""), players));
        msg!(
            "verdict",
            verdict,
            side = side(self.kind, leader),
            points,
            is_small,
            players,
            levels,
            long = TOO_LONG
        )
    }

    /// The same verdict for a child, then how long a game lasts: no level, margin of error or key is named.
    pub fn plain_verdict(&self) -> Vec<Message> {
        let Some(stats) = self.report.samples.last() else { return vec![self.verdict()] };
        let (leader, verdict) = (self.leader(), self.report.verdict);
        let [side, other] = [leader, !leader].map(|who| side(self.kind, who));
        let [wins, losses] = [leader, !leader].map(|who| stats.results.wins[who]);
        let sentence = match verdict {
            Verdict::Solved(Proved { outcome, .. }) => {
                msg!("plain-solved", even = outcome == Outcome::Draw, side)
            }
            _ => msg!("plain-verdict", verdict = verdict_name(verdict), side, other, wins, losses),
        };
        let length =
            (verdict != Verdict::Endless).then(|| msg!("plain-length", moves = stats.median_moves()));
        [sentence].into_iter().chain(length).collect()
    }

    /// The side that the verdict favours; the first if it favours neither.
    fn leader(&self) -> Side {
        match self.report.verdict {
            Verdict::ClearAdvantage(side)
            | Verdict::SlightAdvantage(side)
            | Verdict::Solved(Proved { outcome: Outcome::Win(side), .. }) => side,
            _ => Side::First,
        }
    }
}

pub(super) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Solved(_) => "solved",
        Verdict::Endless => "endless",
        Verdict::Drawish => "drawish",
        Verdict::ClearAdvantage(_) => "clear_advantage",
        Verdict::SlightAdvantage(_) => "slight_advantage",
        Verdict::Balanced => "balanced",
        Verdict::Unclear => "unclear",
    }
}
