//! Copying a wooden board from what its players see on it, one detail after another. `sketch` does it by
//! tapping.

mod plan;
mod sketch;

pub use plan::GroundPlan;
pub use sketch::{Drawing, Sketch, Touch, Touches};

use super::{App, Output, Table, Work};
use crate::games::grid::{Size, Square, Squares};
use crate::games::kulami::{self, Kulami};
use crate::games::samourai::{self, Constraint, Samourai};
use crate::games::sowing::{self, Pit, Pits, Sowing};
use crate::games::{Board, Family, Kind, Side};
use crate::play::{Match, Tree};
use crate::text::{Message, Problem, Result, Severity, msg};

pub enum CopyRequest {
    /// Starts, or starts again, on the open game's empty board.
    Begin,
    /// What [`App::wanted`] asks for.
    Give(Detail),
    /// The copy is right, and becomes the open game.
    Confirm,
    Abandon,
}

/// What the copy needs next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The seeds of a side's pits, which are listed from left to right.
    Row(Side, Vec<Pit>),
    Stores,
    /// Only where pits can be claimed.
    ClaimedPits,
    /// Only in a game of several rounds, with their number.
    Round(u8),
    /// Only after the first round.
    ClosedPits,
    Turn,
    /// A side's marbles or samurai, on a grid of that size.
    Pieces(Side, Size),
    /// The last marble (0), or the one before it (1).
    LastMarble(usize),
    LastMove,
    /// Whether this side, which stopped on Anzen, is to move again.
    Replay(Side),
    AnzenUses,
    Confirmation,
}

pub enum Detail {
    /// For a row; one a side, for the stores and for Anzen; or only one, for the round.
    Numbers(Vec<u32>),
    Pits(Pits),
    Side(Side),
    Squares(Squares),
    Square(Square),
    /// Where the last move started and stopped, if there was one.
    Journey(Option<(Square, Square)>),
    Flag(bool),
}

#[derive(Clone)]
pub(super) struct Copying {
    game: Match,
    board: Board,
    wanted: Wanted,
}

impl App {
    pub fn wanted(&self) -> Option<&Wanted> {
        self.copying.as_ref().map(|copying| &copying.wanted)
    }
}

impl Work<'_> {
    pub(super) fn copy_request(&mut self, request: CopyRequest) -> Result<()> {
        match (request, self.app.copying.clone()) {
            (CopyRequest::Begin, _) => self.app.copying = Some(Copying::new(self.app.game()?.clone())),
            (CopyRequest::Give(detail), Some(mut copying)) => {
                copying.take(detail)?;
                if copying.wanted == Wanted::Confirmation {
                    self.emit(Output::Draft(Box::new(copying.board.clone())));
                    let odd = oddity(&copying.board, &copying.game.opening())
                        .map(|cause| Problem::new(Severity::Warning, cause));
                    self.outputs.extend(odd.map(Output::Warning));
                }
                self.app.copying = Some(copying);
            }
            (CopyRequest::Confirm, Some(Copying { game, board, wanted: Wanted::Confirmation })) => {
                self.app.copying = None;
                // Through the notation, which holds a position to all its rules.
                self.replace_table(Table::new(Tree::of(game.at(&board.to_string())?), None));
                self.go_on()?;
            }
            _ => {
                self.app.copying = None;
                self.emit(msg!("setup-abandoned"));
            }
        }
        Ok(())
    }
}

impl Copying {
    fn new(game: Match) -> Copying {
        let (board, wanted) = match game.board().reset() {
            Board::Sowing(sowing, _) => {
                let wanted = Wanted::Row(Side::Second, sowing.as_seen(Side::Second));
                (sowing.board(&sowing::Position::empty(Side::First)), wanted)
            }
            board @ Board::Kulami(..) => (board, Wanted::Pieces(Side::First, kulami::GRID)),
            Board::Samourai(samourai, start) => {
                (samourai.board(&start), Wanted::Pieces(Side::First, samourai.ground().size()))
            }
        };
        Copying { game, board, wanted }
    }

    fn take(&mut self, detail: Detail) -> Result<(), Message> {
        let asked = (self.wanted.clone(), detail);
        self.wanted = match &mut self.board {
            Board::Sowing(sowing, position) => copy_sowing(sowing, position, asked, &self.game),
            Board::Kulami(kulami, position) => copy_kulami(kulami, position, asked),
            Board::Samourai(samourai, position) => copy_samourai(samourai, position, asked),
        }?;
        Ok(())
    }
}

fn exactly<const N: usize>(numbers: Vec<u32>) -> Result<[u32; N], Message> {
    numbers.try_into().map_err(|given: Vec<u32>| msg!("setup-count", found = given.len(), count = N))
}

fn copy_sowing(
    sowing: &Sowing,
    position: &mut sowing::Position,
    asked: (Wanted, Detail),
    game: &Match,
) -> Result<Wanted, Message> {
    let rules = sowing.rules();
    let round_or_turn = if rules.rounds > 1 { Wanted::Round(rules.rounds) } else { Wanted::Turn };
    Ok(match asked {
        (Wanted::Row(side, pits), Detail::Numbers(seeds)) => {
            if seeds.len() != pits.len() {
                return Err(msg!("setup-count", found = seeds.len(), count = pits.len()));
            }
            for (pit, seeds) in pits.into_iter().zip(seeds) {
                position[pit] = seeds.try_into().map_err(|_| msg!("setup-not-number", word = seeds))?;
            }
            if side == Side::Second { Wanted::Row(!side, sowing.as_seen(!side)) } else { Wanted::Stores }
        }
        (Wanted::Stores, Detail::Numbers(stores)) => {
            *position = sowing.with_stores(position, exactly(stores)?)?;
            if rules.claim_count.is_some() { Wanted::ClaimedPits } else { round_or_turn }
        }
        (Wanted::ClaimedPits, Detail::Pits(claimed)) => {
            *position = sowing.with_special_pits(position, claimed, Pits::NONE)?;
            round_or_turn
        }
        (Wanted::Round(_), Detail::Numbers(numbers)) => {
            let [round] = exactly(numbers)?;
            position.round = checked_round(sowing, round)?;
            if round > 1 { Wanted::ClosedPits } else { Wanted::Turn }
        }
        (Wanted::ClosedPits, Detail::Pits(closed)) => {
            *position = sowing.with_special_pits(position, position.claimed, closed)?;
            Wanted::Turn
        }
        (Wanted::Turn, Detail::Side(side)) => {
            position.turn = side;
            recognise_first_moves(position, game);
            Wanted::Confirmation
        }
        _ => return Err(msg!("setup-unexpected")),
    })
}

fn checked_round(sowing: &Sowing, round: u32) -> Result<u8, Message> {
    let rounds = sowing.rules().rounds;
    let checked = u8::try_from(round).ok().filter(|round| (1..=rounds).contains(round));
    checked.ok_or_else(|| msg!("setup-not-round", rounds))
}

/// Some rules hold only on a side's first move, so a position that early is recognised.
fn recognise_first_moves(position: &mut sowing::Position, game: &Match) {
    let early = game.restarted().into_iter().flat_map(|start| {
        start.options().unwrap_or_default().into_iter().map(|turn| turn.after).chain([start.board()])
    });
    position.unmoved = [false; 2];
    for board in early {
        if let Board::Sowing(_, known) = board
            && (known.rows, known.stores, known.turn) == (position.rows, position.stores, position.turn)
        {
            position.unmoved = known.unmoved;
        }
    }
}

/// Who made the last move, which went `from` one square `to` another, and what it imposes on the next.
fn constraint_after(
    game: &Samourai,
    position: &samourai::Position,
    from: Square,
    to: Square,
) -> Result<(Side, Constraint), Message> {
    let mover = position.samurai_on(to).filter(|_| from != to).ok_or_else(|| msg!("setup-not-last-move"))?;
    let (columns, rows) = (from.column().abs_diff(to.column()), from.row().abs_diff(to.row()));
    if columns != rows && columns.min(rows) > 0 {
        return Err(msg!("sketch-not-straight"));
    }
    Ok((mover, Constraint { distance: samourai::distance(from, to), symbol: game.ground().at(to).symbol() }))
}

/// A side's pieces, if they are all on squares that are `free`.
fn placed(kind: Kind, squares: Squares, free: Squares) -> Result<Squares, Message> {
    (squares & !free)
        .first()
        .map_or(Ok(squares), |square| Err(msg!("setup-not-free", square, family = kind.name())))
}

fn copy_kulami(
    kulami: &Kulami,
    position: &mut kulami::Position,
    asked: (Wanted, Detail),
) -> Result<Wanted, Message> {
    match asked {
        (Wanted::Pieces(side, grid), Detail::Squares(holes)) => {
            position.marbles[side] =
                placed(Kind::Kulami, holes, kulami.paving().holes() & !position.occupied())?;
            if side == Side::First {
                return Ok(Wanted::Pieces(!side, grid));
            }
        }
        (Wanted::LastMarble(index), Detail::Square(hole)) => {
            if position.last[0] == Some(hole) {
                return Err(msg!("position-last-count"));
            }
            let owner = position.marble(hole).ok_or_else(|| msg!("position-last-empty", hole))?;
            mark_last_marble(position, index, hole, owner);
        }
        _ => return Err(msg!("setup-unexpected")),
    }
    Ok(missing_last_marble(position).map_or(Wanted::Confirmation, Wanted::LastMarble))
}

/// Marks the last marble (0) or the one before it (1). The last one's `owner` has just moved.
fn mark_last_marble(position: &mut kulami::Position, rank: usize, hole: Square, owner: Side) {
    position.last[rank] = Some(hole);
    if rank == 0 {
        position.turn = !owner;
    }
}

/// Which of those two has been played, but is not marked yet.
fn missing_last_marble(position: &kulami::Position) -> Option<usize> {
    position.last.iter().take(position.occupied().len() as usize).position(Option::is_none)
}

fn copy_samourai(
    game: &Samourai,
    position: &mut samourai::Position,
    asked: (Wanted, Detail),
) -> Result<Wanted, Message> {
    let (ground, most) = (game.ground(), game.rules().anzen_uses);
    Ok(match asked {
        (Wanted::Pieces(side, grid), Detail::Squares(squares)) => {
            let taken = if side == Side::First { Squares::NONE } else { position.samurai[Side::First] };
            position.samurai[side] = placed(Kind::Samourai, squares, ground.squares() & !taken)?;
            if !(1..=samourai::MAX_SAMURAI).contains(&squares.len()) {
                return Err(msg!("position-samurai-count", found = squares.len()));
            }
            if side == Side::First { Wanted::Pieces(!side, grid) } else { Wanted::LastMove }
        }
        (Wanted::LastMove, Detail::Journey(None)) => Wanted::Confirmation,
        (Wanted::LastMove, Detail::Journey(Some((from, to)))) => {
            let (mover, constraint) = constraint_after(game, position, from, to)?;
            position.last = Some(constraint);
            position.turn = !mover;
            if game.grants_replay(to) { Wanted::Replay(mover) } else { Wanted::AnzenUses }
        }
        (Wanted::Replay(mover), Detail::Flag(replay)) => {
            (position.replay, position.turn) = (replay, if replay { mover } else { !mover });
            Wanted::AnzenUses
        }
        (Wanted::AnzenUses, Detail::Numbers(uses)) => {
            let allowed = |uses: u32| u8::try_from(uses).ok().filter(|&uses| uses <= most);
            let [Some(first), Some(second)] = exactly(uses)?.map(allowed) else {
                return Err(msg!("setup-anzen-uses", most));
            };
            position.anzen = [first, second];
            Wanted::Confirmation
        }
        _ => return Err(msg!("setup-unexpected")),
    })
}

/// What cannot have come about in a game played by the rules from `opening`.
fn oddity(board: &Board, opening: &Board) -> Option<Message> {
    if let Board::Kulami(_, position) = board {
        let [red, black] = position.marbles.map(Squares::len);
        return (red != black + u32::from(position.turn == Side::Second))
            .then(|| msg!("setup-marbles", red, black));
    }
    let (found, expected) = board.stock().zip(opening.stock())?;
    (found != expected).then(|| msg!("setup-total", found, expected, family = board.kind().name()))
}
