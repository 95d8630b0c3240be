//! A game's evaluation curve: a disc where the value is proved, a ring where it is estimated.

use super::ink::{self, Anchor, LINE, Stroke};
use crate::print::svg::{Point, Svg};
use crate::text::{Lang, msg};
use crate::view::report::Curve;

const HEIGHT: i32 = 200;

/// Returns the height.
pub fn draw(svg: &mut Svg, curve: &Curve, lang: Lang, width: i32) -> i32 {
    let names = [msg!("curve-proved"), msg!("curve-estimated"), msg!("curve-turning-point")];
    let sample = |svg: &mut Svg, (x, y): Point, index| match index {
        2 => ink::stroke(svg, Stroke::Reference, &[(x, y - 8), (x, y + 8)]),
        _ => ink::dot(svg, (x, y), index, 3),
    };
    let labels_top = ink::legend(svg, &names.map(|name| name.words(lang)), width, sample);
    let levels = curve.levels.each_ref().map(|level| ink::fitted(&level.words(lang), width / 6));
    let left = levels.iter().flatten().map(|line| ink::width_of(line)).max().unwrap_or(0) + 10;
    let (right, last) = (width - 10, curve.points.len().max(2) - 1);
    let x_of = |index: usize| left + ((right - left) as usize * index / last) as i32;

    // Each turning point's move goes on the first line above the curve that has room for it.
    let (mut line_ends, mut turning_points) = (Vec::new(), Vec::new());
    for index in (0..curve.points.len()).filter(|&index| curve.points[index].is_turning_point) {
        let label = format!("{index}. {}", curve.moves[index]);
        let half = ink::width_of(&label) / 2;
        let x = x_of(index).min(width - half);
        let line = line_ends.iter().position(|&end| end < x - half).unwrap_or(line_ends.len());
        line_ends.resize(line_ends.len().max(line + 1), 0);
        line_ends[line] = x + half + 4;
        ink::write(svg, (x, labels_top + line as i32 * LINE + LINE / 2), Anchor::Middle, &[label]);
        turning_points.push(x_of(index));
    }
    let top = labels_top + line_ends.len() as i32 * LINE + LINE / 2;
    let (middle, bottom) = (top + HEIGHT / 2, top + HEIGHT);
    for (y, label) in [top, middle, bottom].into_iter().zip(&levels) {
        let stroke = if y == middle { Stroke::Axis } else { Stroke::Graduation };
        ink::stroke(svg, stroke, &[(left, y), (right, y)]);
        ink::write(svg, (left - 8, y), Anchor::End, label);
    }
    let mut free_from = 0;
    for index in 1..curve.points.len() {
        let (x, number) = (x_of(index), index.to_string());
        if x >= free_from {
            free_from = x + ink::width_of(&number) + 18;
            ink::stroke(svg, Stroke::Graduation, &[(x, top), (x, bottom + 6)]);
            ink::write(svg, (x, bottom + LINE), Anchor::Middle, &[number]);
        }
    }
    ink::write(
        svg,
        ((left + right) / 2, bottom + 2 * LINE),
        Anchor::Middle,
        &[msg!("curve-moves").words(lang)],
    );

    let y_of = |height: f64| bottom - (height * f64::from(HEIGHT)).round() as i32;
    let points: Vec<Point> =
        curve.points.iter().enumerate().map(|(at, it)| (x_of(at), y_of(it.height))).collect();
    let outline = ink::coordinates(&[&[(left, middle)], &points[..], &[(right, middle)]].concat());
    svg.element("polygon", &[("class", &"lead"), ("points", &outline), ("fill-opacity", &0.14)], |_| {});
    ink::stroke(svg, Stroke::Series(0), &points);
    for x in turning_points {
        ink::stroke(svg, Stroke::Reference, &[(x, top - LINE / 2), (x, bottom)]);
    }
    let radius = if (right - left) as usize / last < 7 { 2 } else { 3 };
    for (point, at) in curve.points.iter().zip(points) {
        ink::dot(svg, at, usize::from(point.value.proved().is_none()), radius);
    }
    bottom + 2 * LINE + LINE / 2 + 2
}
