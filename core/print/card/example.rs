//! An example as the card shows it: one or two diagrams, and the engine's own account of them.

use super::hunt::Find;
use super::topics::Sought;
use crate::games::grid::Squares;
use crate::games::kulami::KEYS;
use crate::games::sowing::Event;
use crate::games::{Board, Hook, Kind, Place, Side};
use crate::print::caption::{self, paragraph};
use crate::print::svg::{Diagram, Purpose};
use crate::text::{Lang, Message, Result, msg};
use crate::view::{self, Picture, Subject};

/// In characters. A longer narration gives way to its gist.
const LONGEST_CAPTION: usize = 480;

pub struct Example {
    pub subject: Subject,
    pub diagrams: Vec<Diagram>,
    pub caption: String,
}

impl Example {
    pub fn of(find: &Find, lang: Lang) -> Result<Example> {
        let Find { subject, sought, ref game, mv } = *find;
        let mut after = game.clone();
        let (diagrams, caption) = match sought {
            Sought::Refusal(_) | Sought::Forbidden(_) => {
                let turn = msg!("status-turn", side = view::side(game.kind(), game.board().turn()));
                let refusal = view::judge(game, mv)?.sentences.into_iter().take(1);
                let diagram = Diagram { picture: Picture::of(game)?, purpose: Purpose::Refuse(mv) };
                (vec![diagram], paragraph([turn].into_iter().chain(refusal), lang))
            }
            Sought::Move(_) | Sought::IfThen(_) => {
                let turn = after.play(mv)?;
                let mut before = Diagram::before(&turn);
                if game.kind() == Kind::Kulami {
                    before.picture.legal = game.moves()?;
                }
                let mut caption = caption::story(&turn, LONGEST_CAPTION, lang);
                if turn.sowing_events().iter().any(|event| matches!(event, Event::Void { .. })) {
                    caption = format!("{caption} {}", msg!("print-card-void").words(lang));
                }
                if subject == Subject::Hook(Hook::Bonus) {
                    caption = format!("{caption} {}", paragraph(view::score(&turn.after, turn.score), lang));
                }
                // On a grid, one drawing shows the whole move, and can be twice as large as two.
                let diagrams = match game.kind() {
                    Kind::Sowing => vec![before, Diagram::after(&turn)],
                    _ if after.is_over() => vec![Diagram::after(&turn)],
                    _ => vec![before],
                };
                (diagrams, caption)
            }
            Sought::Count(_) => {
                let turn = after.play(mv)?;
                let end = Picture::bare(turn.after);
                if let Some((marks, sentences)) = bonus(&end.board, subject) {
                    (
                        vec![Diagram { picture: Picture { marks, ..end }, purpose: Purpose::Spotlight }],
                        paragraph(sentences, lang),
                    )
                } else {
                    let (tally, sentences) = caption::tally(&after)?;
                    (vec![tally], paragraph(sentences, lang))
                }
            }
        };
        Ok(Example { subject, diagrams, caption })
    }
}

/// The marbles that count for one of Kulami's bonuses, and what they earn.
fn bonus(board: &Board, subject: Subject) -> Option<(Vec<Place>, [Message; 2])> {
    let Board::Kulami(game, position) = board else { return None };
    let (bonus, groups, won): (_, [Vec<Squares>; 2], _) = match subject {
        Subject::Key(key) if key == KEYS.area_bonus => {
            ("area", Side::BOTH.map(|side| vec![position.area(side)]), game.area_bonus(position))
        }
        Subject::Key(key) if key == KEYS.chain_bonus => (
            "chain",
            Side::BOTH.map(|side| game.chains(position, side).collect()),
            game.chain_bonus(position),
        ),
        _ => return None,
    };
    let (winner, points) = won?;
    let [red, black] = groups.each_ref().map(|groups| groups.iter().map(|group| group.len()).sum::<u32>());
    let sentences = [
        msg!("print-bonus-marbles", bonus, red, black),
        msg!("sheet-bonus", side = view::side(Kind::Kulami, winner), points),
    ];
    Some((groups.concat().into_iter().flat_map(Squares::iter).map(Place::Square).collect(), sentences))
}
