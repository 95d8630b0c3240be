//! `setup`: the questions and the typed answers by which a wooden board is copied.

use super::Dialogue;
use super::questions::read_yes_or_no;
use crate::app::{CopyRequest, Detail, Wanted};
use crate::games::grid::{Squares, join_squares};
use crate::games::{Board, Kind, Side, kulami};
use crate::text::{Arg, Message, Result, excerpt, integers, msg};
use crate::view::{self, Picture};

impl Dialogue<'_> {
    pub(super) fn setup(&mut self) -> Result<()> {
        if self.game()?.kind() != Kind::Kulami || !self.screen.is_interactive {
            return self.copy_board();
        }
        self.screen.print(&Picture::bare(self.game()?.board().reset()).draw_board(self.screen.style()));
        self.confirm(msg!("setup-same-paving"), |this, is_same| {
            if is_same { this.copy_board() } else { this.lay_tiles(|this, ()| this.copy_board()) }
        })
    }

    fn copy_board(&mut self) -> Result<()> {
        self.screen.say(msg!("setup-intro", family = self.game()?.kind().name()));
        self.copy(CopyRequest::Begin)
    }

    /// Makes a request, then asks for what the copy needs next.
    fn copy(&mut self, request: CopyRequest) -> Result<()> {
        let confirms = matches!(request, CopyRequest::Confirm);
        let outcome = self.send(request);
        let Some(wanted) = self.app.wanted().cloned() else {
            return outcome.map(|()| self.screen.say_all(confirms.then(|| msg!("setup-done"))));
        };
        let board = self.game()?.board();
        match (outcome, question(&wanted, board.kind())) {
            (Err(problem), _) => self.screen.report(&problem),
            (Ok(()), Some(question)) => self.screen.say(question),
            (Ok(()), None) if !self.screen.is_interactive => return self.copy(CopyRequest::Confirm),
            (Ok(()), None) => self.screen.say(msg!("ask-yes-or-no", question = msg!("setup-confirm"))),
        }
        self.expect(
            move |line| read(&wanted, &board, line),
            |this, request| this.copy(request.unwrap_or(CopyRequest::Abandon)),
        )
    }
}

/// `None` when all that is left is to confirm.
fn question(wanted: &Wanted, kind: Kind) -> Option<Message> {
    Some(match *wanted {
        Wanted::Row(side, ref pits) => {
            let pits = pits.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
            msg!("setup-row", top = side == Side::Second, pits)
        }
        Wanted::Stores => msg!("setup-stores"),
        Wanted::ClaimedPits => msg!("setup-claimed"),
        Wanted::Round(rounds) => msg!("setup-round", rounds),
        Wanted::ClosedPits => msg!("setup-closed"),
        Wanted::Turn => msg!("setup-turn", sides = sides(kind)),
        Wanted::Pieces(side, _) => msg!("setup-pieces", side = view::side(kind, side), family = kind.name()),
        Wanted::LastMarble(index) => msg!("setup-last-marble", is_last = index == 0),
        Wanted::LastMove => msg!("setup-last-move"),
        Wanted::Replay(side) => {
            msg!("ask-yes-or-no", question = msg!("setup-replay", side = view::side(kind, side)))
        }
        Wanted::AnzenUses => msg!("setup-anzen"),
        Wanted::Confirmation => return None,
    })
}

fn sides(kind: Kind) -> Arg {
    Arg::any(Side::BOTH.map(|side| view::side(kind, side)))
}

fn read(wanted: &Wanted, board: &Board, line: &str) -> Result<CopyRequest> {
    Ok(CopyRequest::Give(match wanted {
        Wanted::AnzenUses if line.is_empty() => Detail::Numbers(vec![0, 0]),
        Wanted::Row(..) | Wanted::Stores | Wanted::AnzenUses => Detail::Numbers(numbers(line)?),
        Wanted::Round(_) if line.is_empty() => Detail::Numbers(vec![1]),
        &Wanted::Round(rounds) => {
            Detail::Numbers(vec![line.parse().map_err(|_| msg!("setup-not-round", rounds))?])
        }
        Wanted::ClaimedPits | Wanted::ClosedPits => {
            let Board::Sowing(sowing, _) = board else { return Err(msg!("setup-unexpected").into()) };
            let letters = words(line).flat_map(str::chars);
            Detail::Pits(
                letters.map(|letter| sowing.read_pit(&letter.to_string())).collect::<Result<_, _>>()?,
            )
        }
        Wanted::Turn => {
            let numbered =
                line.parse::<usize>().ok().and_then(|number| Side::BOTH.get(number.checked_sub(1)?).copied());
            let side = numbered.or_else(|| board.kind().read_side(line).ok());
            Detail::Side(side.ok_or_else(|| msg!("setup-not-a-side", sides = sides(board.kind())))?)
        }
        Wanted::Pieces(_, grid) => Detail::Squares(
            words(&join_squares(line)).map(|word| grid.read(word)).collect::<Result<Squares, _>>()?,
        ),
        Wanted::LastMarble(_) => Detail::Square(kulami::GRID.read(&join_squares(line))?),
        Wanted::LastMove => {
            let last = board.read_moves(line)?.first().map(|written| written.by(Side::First));
            Detail::Journey(
                last.map(|mv| mv.journey().ok_or_else(|| msg!("setup-not-last-move"))).transpose()?,
            )
        }
        Wanted::Replay(_) => Detail::Flag(read_yes_or_no(line)?),
        Wanted::Confirmation => {
            return Ok(if read_yes_or_no(line)? { CopyRequest::Confirm } else { CopyRequest::Begin });
        }
    }))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty())
}

fn numbers(line: &str) -> Result<Vec<u32>> {
    if let Some(negative) = integers(line).into_iter().flatten().find(|&number| number < 0) {
        return Err(msg!("setup-not-number", word = negative.to_string()).into());
    }
    let number = |word: &str| {
        word.parse::<u8>().map(u32::from).map_err(|_| msg!("setup-not-number", word = excerpt(word)).into())
    };
    words(&line.replace('-', " ")).map(number).collect()
}
