//! `setup`: copying a wooden board, from what its players see on it.

use super::Session;
use crate::console::Console;
use crate::games::grid::{Size, Square, Squares, join_squares};
use crate::games::kulami::{self, Kulami};
use crate::games::samourai::{self, Constraint, Samourai};
use crate::games::sowing::Sowing;
use crate::games::{Board, Family, Kind, Side};
use crate::play::Match;
use crate::text::{Arg, Message, Problem, Result, Severity, excerpt, integers, msg};
use crate::view::{self, Picture};

impl Session<'_> {
    pub(super) fn setup(&mut self) -> Result<()> {
        if self.game()?.kind() == Kind::Kulami && self.console.is_interactive() {
            self.console.print(&Picture::bare(self.game()?.board().reset()).draw_board(self.console.style()));
            if !self.console.confirm(msg!("setup-same-paving")) {
                self.pave("hand")?;
            }
        }
        let game = self.game()?.clone();
        self.console.say(msg!("setup-intro", family = game.kind().name()));
        loop {
            let copied = match game.board() {
                Board::Sowing(sowing, _) => copy_sowing(&sowing, &game, self.console),
                Board::Kulami(kulami, _) => copy_kulami(&kulami, self.console),
                Board::Samourai(samourai, _) => copy_samourai(&samourai, self.console),
            };
            let Some(board) = copied else {
                self.console.say(msg!("setup-abandoned"));
                return Ok(());
            };
            // Through the notation, which holds a position to all its rules.
            let copy = game.at(&board.to_string())?;
            self.console.print(&Picture::bare(board.clone()).draw(self.console.style()));
            oddity(&board)
                .into_iter()
                .for_each(|cause| self.console.report(&Problem::new(Severity::Warning, cause)));
            if !self.console.is_interactive() || self.console.confirm(msg!("setup-confirm")) {
                self.opponent = None;
                self.replace(copy)?;
                self.console.say(msg!("setup-done"));
                return Ok(());
            }
        }
    }
}

/// What cannot have come about in a game played by the rules.
fn oddity(board: &Board) -> Option<Message> {
    if let Board::Kulami(_, position) = board {
        let [red, black] = position.marbles.map(Squares::len);
        return (red != black + u32::from(position.turn == Side::Second))
            .then(|| msg!("setup-marbles", red, black));
    }
    let (found, expected) = board.stock().zip(board.reset().stock())?;
    (found != expected).then(|| msg!("setup-total", found, expected, family = board.kind().name()))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty())
}

fn numbers(line: &str, count: usize) -> Result<Vec<u32>> {
    if let Some(negative) = integers(line).into_iter().flatten().find(|&number| number < 0) {
        return Err(msg!("setup-not-number", word = negative.to_string()).into());
    }
    let number = |word: &str| {
        word.parse::<u8>().map(u32::from).map_err(|_| msg!("setup-not-number", word = excerpt(word)))
    };
    let numbers = words(&line.replace('-', " ")).map(number).collect::<Result<Vec<_>, _>>()?;
    if numbers.len() == count {
        Ok(numbers)
    } else {
        Err(msg!("setup-count", found = numbers.len(), count).into())
    }
}

fn ask_turn(kind: Kind, console: &mut Console) -> Option<Side> {
    let sides = Arg::any(Side::BOTH.map(|side| view::side(kind, side)));
    console.ask(msg!("setup-turn", sides), |line| Ok(kind.read_side(line)?))
}

fn copy_sowing(sowing: &Sowing, game: &Match, console: &mut Console) -> Option<Board> {
    let mut rows = [Vec::new(), Vec::new()];
    for side in [Side::Second, Side::First] {
        let pits = sowing.as_seen(side);
        let question = msg!(
            "setup-row",
            top = side == Side::Second,
            pits = pits.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
        );
        let mut seen: Vec<_> =
            pits.iter().zip(console.ask(question, |line| numbers(line, pits.len()))?).collect();
        seen.sort();
        rows[side] = seen.into_iter().map(|(_, seeds)| seeds).collect();
    }
    let set_up = |line: &str| {
        let stores = numbers(line, 2)?;
        Ok(sowing.set_up([&rows[0], &rows[1]], [stores[0], stores[1]], Side::First)?)
    };
    let mut position = console.ask(msg!("setup-stores"), set_up)?;
    position.turn = ask_turn(Kind::Sowing, console)?;
    // The last pit is free on a side's first move: a position that early is recognised.
    let start = game.restarted().ok()?;
    let early = start.options().unwrap_or_default().into_iter().map(|turn| turn.after).chain([start.board()]);
    for board in early {
        if let Board::Sowing(_, known) = board
            && (known.rows, known.stores, known.turn) == (position.rows, position.stores, position.turn)
        {
            position.unmoved = known.unmoved;
        }
    }
    Some(sowing.board(&position))
}

/// Each side's pieces, on the `free` squares of a grid.
fn ask_pieces(kind: Kind, grid: Size, mut free: Squares, console: &mut Console) -> Option<[Squares; 2]> {
    let mut pieces = [Squares::NONE; 2];
    for side in Side::BOTH {
        let read = |line: &str| {
            let squares: Squares =
                words(&join_squares(line)).map(|word| grid.read(word)).collect::<Result<_, _>>()?;
            match (squares & !free).first() {
                Some(square) => Err(msg!("setup-not-free", square, family = kind.name()).into()),
                None if kind == Kind::Samourai && !(1..=samourai::MAX_SAMURAI).contains(&squares.len()) => {
                    Err(msg!("position-samurai-count", found = squares.len()).into())
                }
                None => Ok(squares),
            }
        };
        pieces[side] =
            console.ask(msg!("setup-pieces", side = view::side(kind, side), family = kind.name()), read)?;
        free = free & !pieces[side];
    }
    Some(pieces)
}

fn copy_kulami(kulami: &Kulami, console: &mut Console) -> Option<Board> {
    let mut position = kulami.start();
    position.marbles = ask_pieces(Kind::Kulami, kulami::GRID, kulami.paving().holes(), console)?;
    for index in 0..position.occupied().len().min(2) as usize {
        let read = |line: &str| match kulami::GRID.read(&join_squares(line))? {
            hole if position.last[0] == Some(hole) => Err(msg!("position-last-count").into()),
            hole if position.occupied().has(hole) => Ok(hole),
            hole => Err(msg!("position-last-empty", hole).into()),
        };
        let hole: Square = console.ask(msg!("setup-last-marble", is_last = index == 0), read)?;
        position.last[index] = Some(hole);
    }
    position.turn = position.last[0].and_then(|hole| position.marble(hole)).map_or(Side::First, |side| !side);
    Some(kulami.board(&position))
}

fn copy_samourai(game: &Samourai, console: &mut Console) -> Option<Board> {
    let (ground, mut position) = (game.ground(), game.start());
    position.samurai = ask_pieces(Kind::Samourai, ground.size(), ground.squares(), console)?;
    let read = |line: &str| {
        let moves = game.board(&position).read_moves(line)?;
        match moves.first().map(|written| written.by(Side::First).journey()) {
            None => Ok(None),
            Some(Some((from, to))) if from != to && position.occupied().has(to) => Ok(Some((from, to))),
            Some(_) => Err(msg!("setup-not-last-move").into()),
        }
    };
    if let Some((from, to)) = console.ask(msg!("setup-last-move"), read)? {
        let mover = position.samurai_on(to)?;
        position.last =
            Some(Constraint { distance: samourai::distance(from, to), symbol: ground.at(to).symbol() });
        position.replay = ground.anzen().has(to)
            && console.confirm(msg!("setup-replay", side = view::side(Kind::Samourai, mover)));
        position.turn = if position.replay { mover } else { !mover };
        let read = |line: &str| {
            let uses = if line.is_empty() { vec![0, 0] } else { numbers(line, 2)? };
            if uses.iter().all(|&uses| uses <= game.rules().anzen_uses.into()) {
                Ok([uses[0] as u8, uses[1] as u8])
            } else {
                Err(msg!("setup-anzen-uses", most = game.rules().anzen_uses).into())
            }
        };
        position.anzen = console.ask(msg!("setup-anzen"), read)?;
    }
    Some(game.board(&position))
}
