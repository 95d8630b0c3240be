//! What holds of stills and films, over random games under random rules.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::film::{Act, LONGEST_MS, contents};
use super::*;
use crate::games::arbitrary::{Scale, candidates, config, start};
use crate::games::kulami::STANDARD_SET;
use crate::games::{Chance, Rules, Seed};
use crate::play::tests::{plain, wander};
use crate::play::{Match, Turn};
use crate::source::Access;
use crate::variant::Variant;

/// What follows each `start` in `svg`, up to the next quote or bracket.
fn values<'a>(svg: &'a str, start: &str) -> Vec<&'a str> {
    svg.split(start).skip(1).filter_map(|rest| rest.split(['"', ')', '<']).next()).collect()
}

fn places(svg: &str) -> BTreeSet<String> {
    values(svg, "data-place=\"").into_iter().map(str::to_owned).collect()
}

/// What each place holds: its seeds, or 1 or 2 for a piece of the first or the second side.
fn holdings(board: &Board) -> BTreeMap<String, u8> {
    let pieces = match board {
        Board::Sowing(game, position) => {
            return contents(game, position).map(|(place, seeds)| (place_name(place), seeds)).collect();
        }
        Board::Kulami(_, position) => position.marbles,
        Board::Samourai(_, position) => position.samurai,
    };
    let of = |side: Side| pieces[side].iter().map(move |square| (square.to_string(), side as u8 + 1));
    Side::BOTH.into_iter().flat_map(of).collect()
}

/// Acts the cues out as the page does, checking the counts that each claims to leave.
fn act_out(turn: &Turn, film: &Film) -> BTreeMap<String, u8> {
    let (mut held, mut hand) = (holdings(&turn.before), 0);
    for cue in &film.cues {
        let before = held.clone();
        let take = |place: &String| held.insert(place.clone(), 0).unwrap();
        match cue.act {
            Act::Lift | Act::Relay => {
                let left = cue.counts[&cue.places[0]];
                hand += held.insert(cue.places[0].clone(), left).unwrap() - left;
            }
            Act::Toll => {
                hand -= 1;
                *held.get_mut(cue.to.as_ref().unwrap()).unwrap() += 1;
            }
            Act::Refill => {
                for pit in &cue.places {
                    assert_eq!(held.insert(pit.clone(), cue.counts[pit]), Some(0));
                    *held.get_mut(cue.to.as_ref().unwrap()).unwrap() -= cue.counts[pit];
                }
            }
            Act::Swap => {
                let twin = |place: &str| match place.split_once('_') {
                    Some((side, _)) => format!("{}_store", if side == "south" { "north" } else { "south" }),
                    None if place < "a" => place.to_lowercase(),
                    None => place.to_uppercase(),
                };
                held = before.iter().map(|(place, &seeds)| (twin(place), seeds)).collect();
            }
            Act::Drop | Act::Bank => {
                hand -= 1;
                *held.get_mut(&cue.places[0]).unwrap() += 1;
            }
            Act::Capture | Act::Leftovers => {
                let seeds: u8 = cue.places.iter().map(take).sum();
                *held.get_mut(cue.to.as_ref().unwrap()).unwrap() += seeds;
            }
            Act::Marble => assert_eq!(held.insert(cue.places[0].clone(), film.mover + 1), None),
            _ => {}
        }
        if turn.before.kind() == Kind::Sowing {
            let mut changed = held.clone();
            changed.retain(|place, seeds| before[place] != *seeds);
            assert_eq!((&cue.counts, cue.hand), (&changed, hand), "{cue:?}");
            assert!(cue.caption.is_some());
        }
    }
    let steps: Vec<_> = film.cues.iter().filter(|cue| cue.act == Act::Step).collect();
    assert!(steps.windows(2).all(|pair| pair[0].to.as_ref() == pair[1].places.first()));
    if let Some((first, last)) = steps.first().zip(steps.last()) {
        let samurai = held.remove(&first.places[0]).unwrap();
        held.insert(last.to.clone().unwrap(), samurai);
    }
    assert_eq!(hand, 0);
    held
}

fn assert_self_contained(svg: &str) {
    let ids = values(svg, " id=\"");
    assert_eq!(ids.len(), ids.iter().collect::<BTreeSet<_>>().len());
    for used in [values(svg, "href=\"#"), values(svg, "url(#")].concat() {
        assert!(ids.contains(&used), "{used} is not defined");
    }
    assert!(["style", "<script", "http"].iter().all(|forbidden| !svg.contains(forbidden)));
}

fn game_of(variant: &str, position: &str) -> Match {
    let variant = Variant::load(variant, &Access::default()).unwrap();
    variant.open(&[], None, &Chance::default()).unwrap().at(position).unwrap()
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_film_leads_from_the_position_before_to_the_one_after(board in start(Scale::Full), seed: u64) {
        let turns = wander(&mut plain(board), 120, seed);
        for turn in turns.iter().step_by(5).chain(turns.last()) {
            let (film, preview) = (film(turn, Lang::Fr), preview(turn));
            prop_assert_eq!(act_out(turn, &film), holdings(&turn.after));
            prop_assert!((1..=LONGEST_MS).contains(&film.cues.iter().map(|cue| cue.ms).sum()));
            let drawn = places(&film.before.svg);
            let filmed = film.cues.iter().flat_map(|cue| cue.places.iter().chain(&cue.to));
            let previewed = preview.path.iter().chain(&preview.ends).chain(&preview.takes).chain(&preview.spares);
            prop_assert!(filmed.chain(previewed).all(|place| drawn.contains(place)));
        }
    }

    #[test]
    fn a_still_has_each_place_that_a_move_or_a_refusal_names(
        board in start(Scale::Full), seed: u64, length in 0..60_usize, tally: bool, french: bool,
    ) {
        let mut game = plain(board);
        wander(&mut game, length, seed);
        let (board, lang) = (game.board(), if french { Lang::Fr } else { Lang::En });
        let still = still(&Picture::of(&game).unwrap(), &Options { tally }, lang);
        let drawn = places(&still.svg);
        assert_self_contained(&still.svg);
        prop_assert_eq!(still.moves.len(), game.moves().unwrap().len());
        for taps in &still.moves {
            prop_assert!(taps.places.iter().all(|place| drawn.contains(place)));
            let text = taps.text.replace("pass", "").replace("swap", "");
            prop_assert_eq!(taps.places.join("-"), text.trim_end_matches('-'));
        }
        for name in &drawn {
            prop_assert_eq!(&place_name(board.read_place(name).unwrap()), name);
        }
        for mv in candidates(&board).into_iter().filter(|&mv| names(places_of(mv)).iter().all(|at| drawn.contains(at))) {
            if let Some(why) = game.refusal(mv).unwrap() {
                let shown = refusal(&board, mv, &why);
                prop_assert!(shown.iter().all(|place| drawn.contains(place)));
                prop_assert_eq!(shown.is_empty(), places_of(mv).is_empty());
            }
        }
        if board.kind() == Kind::Sowing {
            prop_assert_eq!(Some(still.svg.matches("class=\"seed hue").count() as u32), board.stock());
        }
    }
}

#[test]
fn a_long_sowing_is_hurried_and_a_short_one_is_not() {
    let drops = |position: &str| {
        let mut game = game_of("awale", position);
        let turn = game.play(game.read_move("A").unwrap()).unwrap();
        let cues = film(&turn, Lang::En).cues;
        (cues.iter().map(|cue| cue.ms).sum::<u32>(), cues.iter().find(|cue| cue.act == Act::Drop).unwrap().ms)
    };
    let (long, short) = (drops("200,1,1,1,1,1/5,5,5,5,5,5 0-0 S"), drops("3,1,1,1,1,1/5,5,5,5,5,5 0-0 S"));
    assert_eq!(long.0, LONGEST_MS);
    assert!(short.0 < LONGEST_MS / 4 && short.1 > 4 * long.1);
}

#[test]
fn a_preview_shows_the_landing_and_the_harvest() {
    let mut game = game_of("awale", "1,1,1,1,1,3/1,2,1,4,4,4 0-0 S");
    let preview = preview(&game.play(game.read_move("F").unwrap()).unwrap());
    assert_eq!(preview.ends.as_deref(), Some("c"));
    assert_eq!([preview.path, preview.takes], [["a", "b", "c"], ["c", "b", "a"]]);
}

#[test]
fn a_bare_picture_gives_no_move_away() {
    let mut game = plain(Rules::default_of(Kind::Kulami).start(&|| Seed(1)).unwrap());
    wander(&mut game, 4, 1);
    let tells = |picture: Picture| {
        let svg = still(&picture, &Options::default(), Lang::En).svg;
        ["class=\"playable\"", ", playable", "class=\"closed\"", "closed tile"].map(|sign| svg.contains(sign))
    };
    assert_eq!(tells(Picture::of(&game).unwrap()), [true; 4]);
    assert_eq!(tells(Picture::bare(game.board())), [false; 4]);
}

#[test]
fn a_refusal_shows_the_samurai_in_the_way() {
    let game = game_of("samourai", "C11,C9,G11,I11/C1,E1,G1,I1 R");
    let mv = game.read_move("C11-C7").unwrap();
    assert_eq!(refusal(&game.board(), mv, &game.refusal(mv).unwrap().unwrap()), ["C7", "C9"]);
}

#[test]
fn icons_share_no_id_and_have_no_button() {
    for &kind in Kind::ALL {
        let board = Rules::default_of(kind).start(&|| Seed(1)).unwrap();
        let both = [icon(&board, Lang::En), icon(&board, Lang::En), tile(STANDARD_SET[0].0)].concat();
        assert_self_contained(&both);
        assert!(!both.contains("tabindex") && !both.contains("data-place"));
    }
}

#[test]
fn every_square_can_be_tapped_while_tiles_are_laid() {
    let mut tiles = Laying::default();
    assert_eq!(places(&laying(&tiles, Lang::Fr).svg).len(), 100);
    assert!(tiles.complete(&mut Seed(1).dice()));
    let svg = laying(&tiles, Lang::En).svg;
    assert_eq!((places(&svg).len(), svg.matches(", free\"").count()), (100, 36));
}

#[test]
fn words_stay_words_in_labels() {
    let (words, area) = ("\"><script>", crate::print::svg::Area::around((0, 0), (100, 100)));
    let mut scene = Scene::new(Kind::Kulami, None, area);
    scene.panel = Some(scene::Panel::new(100, &[crate::text::Message::verbatim(words)], Lang::En));
    let svg = scene.playable(Lang::En);
    assert!(svg.contains("&quot;&gt;&lt;script&gt;") && !svg.contains("<script"));
}
