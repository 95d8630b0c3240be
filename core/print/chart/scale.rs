//! An axis of numbers: where a value falls on it, and its round graduations.

use crate::text::Lang;
use crate::view::report::decimal;

pub struct Scale {
    /// The first and the last graduation, in steps from zero.
    steps: [i64; 2],
    step: f64,
    /// Where those two are drawn.
    ends: [i32; 2],
}

impl Scale {
    /// It covers a range that is not empty in about `count` steps of 1, 2 or 5 times a power of ten.
    pub fn covering([least, most]: [f64; 2], count: i32, ends: [i32; 2]) -> Scale {
        let rough = (most - least) / f64::from(count.max(2));
        let power = 10f64.powi(rough.log10().floor() as i32);
        let step = [1.0, 2.0, 5.0].map(|first| first * power).into_iter().find(|&step| step >= rough);
        let step = step.unwrap_or(10.0 * power);
        Scale { steps: [(least / step).floor() as i64, (most / step).ceil() as i64], step, ends }
    }

    /// A value beyond the axis falls on its end.
    pub fn place(&self, value: f64) -> i32 {
        let ([first, last], [from, to]) = (self.steps, self.ends);
        let part = ((value / self.step - first as f64) / (last - first) as f64).clamp(0.0, 1.0);
        from + (part * f64::from(to - from)).round() as i32
    }

    /// The place and the words of each graduation.
    pub fn graduations(&self, lang: Lang) -> impl Iterator<Item = (i32, String)> {
        let decimals = (-self.step.log10().floor()).max(0.0) as usize;
        let values = (self.steps[0]..=self.steps[1]).map(|steps| steps as f64 * self.step);
        values.map(move |value| (self.place(value), decimal(value, Some(decimals), lang)))
    }
}
