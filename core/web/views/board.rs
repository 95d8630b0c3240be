//! A game's board for the page: its drawing, what can be tapped, and the moves that the page has not shown yet.

use std::collections::BTreeMap;

use serde::Serialize;

use super::words;
use crate::games::sowing::{self, Way};
use crate::games::{Board, Move, Place};
use crate::play::{Match, Turn};
use crate::stage::{self, Film, Options, Preview, Still};
use crate::text::{Arg, Lang, Result, msg};
use crate::view::{self, Picture};
use crate::web::protocol::Call;

/// When more moves than this have been played, the board jumps to the result.
pub const MOST_SHOWN: usize = 8;

/// One move, to be played out.
#[derive(Serialize)]
pub struct Shot {
    film: Film,
    after: Still,
    story: Vec<String>,
}

impl Shot {
    pub fn of(turn: &Turn, lang: Lang) -> Shot {
        Shot {
            film: stage::film(turn, lang),
            after: stage::still(&Picture::after(turn), &Options::default(), lang),
            story: words(view::narrate(turn), lang),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    still: Still,
    /// How many moves have been played.
    moves: usize,
    shots: Vec<Shot>,
    /// The narration of the last move, and of the one before.
    story: Vec<String>,
    earlier: Vec<String>,
    /// What binds the next move.
    constraint: Vec<String>,
    /// The pieces that a move starts by tapping, where it takes two taps.
    pieces: Vec<String>,
    /// The legal moves that no tap on the board names.
    buttons: Vec<Button>,
    /// By pit, where a tap on it leaves the way round to be chosen.
    ways: BTreeMap<String, Vec<WayButton>>,
    /// By the text of each legal move.
    previews: BTreeMap<String, Preview>,
}

#[derive(Serialize)]
struct Button {
    text: String,
    label: String,
}

#[derive(Serialize)]
struct WayButton {
    text: String,
    label: String,
    /// The pit that the move sows first.
    towards: String,
}

/// Both ways are offered even if one is refused, so that a tap on it can say why.
fn ways(board: &Board, lang: Lang) -> BTreeMap<String, Vec<WayButton>> {
    let mut ways = BTreeMap::<_, Vec<_>>::new();
    if let Board::Sowing(game, position) = board
        && game.rules().choose_direction
        && position.ending.is_none()
    {
        for pit in position.filled(game.row(position.turn)).iter() {
            let button = |way| {
                let towards = game.following(position, pit, way);
                let (text, label) =
                    (sowing::Move::new(pit, way).to_string(), msg!("stage-way", pit, towards));
                WayButton { text, label: label.words(lang), towards: towards.to_string() }
            };
            ways.insert(pit.to_string(), [Way::Usual, Way::Reversed].map(button).into());
        }
    }
    ways
}

/// What a board shows besides its position. Either could give an answer away.
#[derive(Clone, Copy)]
pub struct Aids {
    pub previews: bool,
    /// Kulami's score, tile by tile.
    pub tally: bool,
}

impl BoardView {
    pub fn of(game: &Match, picture: &Picture, aids: Aids, call: &Call) -> Result<BoardView> {
        let (lang, history) = (call.lang(), game.history());
        let unseen = call.shown.as_ref().filter(|shown| {
            (history.len().saturating_sub(MOST_SHOWN)..history.len()).contains(&shown.moves)
                && game.board_after(shown.moves).to_string() == shown.position
        });
        let unseen =
            unseen.map(|shown| game.rewound(shown.moves).turns(&history[shown.moves..])).transpose()?;
        // A hook that fails on some move says so when that move is played, not while the board is looked at.
        let options = if aids.previews { game.options().unwrap_or_default() } else { Vec::new() };
        let pieces = match &picture.board {
            Board::Samourai(_, position) if !game.is_over() => {
                position.samurai[position.turn].iter().collect()
            }
            _ => Vec::new(),
        };
        let untappable =
            game.moves().unwrap_or_default().into_iter().filter(|&mv| stage::taps(mv).is_empty());
        let button = |mv: Move| Button { text: mv.to_string(), label: Arg::from(mv).words(lang) };
        Ok(BoardView {
            still: stage::still(picture, &Options { tally: aids.tally }, lang),
            moves: history.len(),
            shots: unseen.iter().flatten().map(|turn| Shot::of(turn, lang)).collect(),
            story: words(game.last_turn()?.iter().flat_map(view::narrate), lang),
            earlier: words(
                game.rewound(history.len().saturating_sub(1)).last_turn()?.iter().flat_map(view::narrate),
                lang,
            ),
            constraint: words(picture.constraint(), lang),
            pieces: pieces.into_iter().map(|square| stage::place_name(Place::Square(square))).collect(),
            buttons: untappable.map(button).collect(),
            ways: ways(&picture.board, lang),
            previews: options.iter().map(|turn| (turn.mv.to_string(), stage::preview(turn))).collect(),
        })
    }
}
