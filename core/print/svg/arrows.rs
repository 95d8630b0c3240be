//! A sowing move in one picture, for those who cannot read: a hop for each seed, and an arrow from each captured pit.

use super::canvas::{Point, Svg};
use super::{Diagram, Purpose, sowing};
use crate::games::sowing::Event;
use crate::games::{Board, Place};
use crate::play::Turn;
use crate::text::Lang;
use crate::view::Picture;

/// The board as it stands when the first capture is about to be made, or else when the sowing ends. `None` in another family.
pub fn sowing_move(turn: &Turn, lang: Lang) -> Option<Svg> {
    let Board::Sowing(game, mut position) = turn.before.clone() else { return None };
    let (events, mover) = (turn.sowing_events(), turn.mover());
    let capture = |event: &Event| match *event {
        Event::Capture { pit, .. } => Some((pit, mover)),
        _ => None,
    };
    let is_count = |event: &Event| matches!(event, Event::Leftovers { .. });
    let sown =
        events.iter().position(|event| capture(event).is_some() || is_count(event)).unwrap_or(events.len());
    let captures: Vec<_> = events[sown..].iter().map_while(capture).collect();

    let (mut hops, mut hand) = (Vec::new(), None);
    for &event in &events[..sown] {
        event.apply(&mut position, mover);
        let reached = match event {
            Event::Lift { pit, .. } | Event::Relay { pit, .. } => {
                hand = Some(Place::Pit(pit));
                continue;
            }
            _ => Event::landing(&[event], mover),
        };
        hops.extend(hand.zip(reached).filter(|hop| hop.0 != hop.1 && !hops.contains(hop)));
        hand = reached.or(hand);
    }
    let marks = captures.iter().map(|&(pit, _)| Place::Pit(pit)).chain(hand).collect();
    let picture = Picture { marks, ..Picture::bare(Board::Sowing(game.clone(), position)) };
    let mut svg = Diagram { picture, purpose: Purpose::Announce(turn.mv) }.draw(lang);

    let (width, height) = svg.size();
    let centre = |place| sowing::centre(&game, place, height);
    for (from, to) in hops {
        // Along a row, it arches over the rim of the board. Between the rows or to a store, it bends towards the nearer end.
        let ((x0, y0), (x1, y1)) = (centre(from), centre(to));
        let outward = |y: i32| (y - height / 2).signum();
        let endward = (x0 + x1 - width).signum();
        let curve = match (from, to) {
            _ if y0 == y1 && outward(y0) != 0 => {
                let (along, y) = ((x1 - x0).signum(), y0 + 36 * outward(y0));
                [(x0 + 16 * along, y), ((x0 + x1) / 2, y + 62 * outward(y0)), (x1 - 16 * along, y)]
            }
            (Place::Store(_), _) | (_, Place::Store(_)) => {
                let y = if outward(y0) == 0 { y1 } else { y0 };
                let (along, y) = ((x1 - x0).signum(), y + 30 * outward(y));
                [(x0 + 16 * along, y), ((x0 + x1) / 2, y + 62 * outward(y)), (x1 - 16 * along, y)]
            }
            _ => {
                let side = if endward == 0 { 1 } else { endward };
                let [start, end] = [(x0, y0), (x1, y1)].map(|(x, y)| (x + 34 * side, y - 30 * outward(y)));
                [start, ((x0 + x1) / 2 + 78 * side, height / 2), end]
            }
        };
        arrow(&mut svg, "hop", curve);
    }
    // One arrow stands for a chain of captures, from the pit nearest the store.
    let store = captures.first().map(|&(_, side)| centre(Place::Store(side)));
    let nearest = store.and_then(|store| {
        captures.iter().map(|&(pit, _)| centre(Place::Pit(pit))).min_by_key(|pit| (pit.0 - store.0).abs())
    });
    if let Some(((x0, y0), (x1, y1))) = nearest.zip(store) {
        let (along, down) = ((x1 - x0).signum(), (y1 - y0).signum());
        arrow(
            &mut svg,
            "haul",
            [(x0 + 32 * along, y0 + 32 * down), (x0 + 55 * along, y1), (x1 - 14 * along, y1)],
        );
    }
    Some(svg)
}

/// Along a quadratic Bézier curve.
fn arrow(svg: &mut Svg, class: &'static str, [from, via, to]: [Point; 3]) {
    let path = format!("M{} {}Q{} {} {} {}", from.0, from.1, via.0, via.1, to.0, to.1);
    svg.element("path", &[("class", &class), ("d", &path)], |_| {});
}
