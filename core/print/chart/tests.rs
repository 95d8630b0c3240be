//! Charts of any figures stay inside their frame, and say what they were given.

use proptest::prelude::*;

use super::*;
use crate::games::arbitrary::config;
use crate::view::Style;
use crate::view::report::{Figure, Plotted, Series};

fn numbers_after<'a>(svg: &'a str, attribute: &'a str) -> impl Iterator<Item = f64> {
    let values = svg.split(attribute).skip(1).filter_map(|rest| rest.split('"').next());
    values.flat_map(|value| value.split([' ', ','])).map(|number| number.parse().unwrap())
}

fn figure() -> impl Strategy<Value = Option<Figure>> {
    let number = || prop_oneof![Just(0.0), -1.0..1.0, 0.0..100.0, -1e12..1e12, Just(1e12)];
    let figure = (number(), proptest::option::of(number().prop_map(f64::abs)));
    proptest::option::of(figure.prop_map(|(value, error)| Figure { value, error }))
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_chart_keeps_to_its_frame_and_to_the_pages_policy(
        table in (0..6usize).prop_flat_map(|n| prop::collection::vec(prop::collection::vec(figure(), n), 1..=4)),
        label in "[<>&\"é a-z\n]{0,90}",
        width in 0..900,
    ) {
        let labels = vec![format!("<script>{label}").into(); table[0].len()];
        let series = table.into_iter().map(|figures| Series { name: label.as_str().into(), figures }).collect();
        let plotted = Plotted { labels, series, reference: None, is_percent: false };
        for plot in [Plot::Bars(plotted.clone()), Plot::Dots(plotted.clone()), Plot::Lines("x".into(), plotted)] {
            let chart = Chart { title: "\"><script>".into(), plot };
            chart.draw(&Style { width: 20 + width as usize / 10, ..Style::plain(Lang::Fr) });
            let svg = svg(&chart, Lang::Fr, width);
            prop_assert!(!svg.contains("<script") && !svg.contains("style=") && !svg.contains("NaN"));
            let frame: Vec<f64> = numbers_after(&svg, "viewBox=\"").collect();
            let points: Vec<f64> = numbers_after(&svg, "points=\"").collect();
            let is_inside = |at: &[f64]| (0.0..=frame[2]).contains(&at[0]) && (0.0..=frame[3]).contains(&at[1]);
            prop_assert!(points.chunks(2).all(is_inside), "{}", svg);
        }
    }
}

#[test]
fn bars_and_margins_are_to_scale() {
    let figures =
        [(10.0, None), (35.0, Some(5.0))].map(|(value, error)| ("a".into(), Some(Figure { value, error })));
    let svg = svg(&Chart { title: "".into(), plot: Plot::Bars(Plotted::of(figures, None)) }, Lang::En, 680);
    let bars: Vec<f64> = numbers_after(&svg, " width=\"").collect();
    let margin: Vec<f64> = numbers_after(&svg, "class=\"margin\" points=\"").step_by(2).collect();
    assert!((bars[1] / bars[0] - 3.5).abs() < 0.05, "{bars:?}");
    assert!((margin[7] - margin[0] - bars[0]).abs() <= 1.0 && svg.contains(">35 ± 5<"), "{svg}");
}
