//! Copying a board by tapping: its details come in any order, and it need not be a position until it is finished.

use serde::{Deserialize, Serialize};

use super::plan::GroundPlan;
use super::{
    checked_round, constraint_after, mark_last_marble, missing_last_marble, oddity, recognise_first_moves,
};
use crate::games::grid::{Size, Square, Squares};
use crate::games::keys::{Key, Value};
use crate::games::kulami::{self, Kulami, Laying};
use crate::games::samourai::{self, Samourai};
use crate::games::sowing::{self, MAX_SEEDS, Pits, Sowing};
use crate::games::{Board, Chance, Move, Place, Side};
use crate::play::Match;
use crate::text::{Message, Result, msg};
use crate::variant::{Change, change_rules};
use crate::view::Picture;

/// One change to a sketch. Places have the names that [`Board::read_place`] reads, and sides are 0 and 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Touch {
    Seeds(String, u32),
    /// Adds seeds to a pit or a store, or takes some away.
    AddSeeds(String, i32),
    /// Empties a pit and marks it as claimed, or removes that mark.
    Claim(String),
    /// A side, and how many of its first pits are closed.
    Closed(u8, u8),
    Round(u8),
    /// Puts a side's marble or samurai on a square, or removes it if it is there already.
    Piece(String, u8),
    /// Marks the last marble (0) or the one before it (1), or removes that mark.
    LastMarble(String, u8),
    /// Where the last move of Samouraï started and stopped, if there was one.
    Journey(Option<[String; 2]>),
    AnzenUses(u8, u8),
    Turn(u8),
    /// Removes every seed, marble or samurai.
    Clear,
    /// Sets the board as the game starts.
    Reset,
    /// Starts laying Kulami's tiles, or drawing the squares of Samouraï.
    Redraw,
    /// The tile that has these opposite corners. The last one ends the drawing.
    Tile([String; 2]),
    /// A square, and the name of what it bears.
    Terrain(String, String),
    /// Columns, then rows.
    Resize(u8, u8),
    KeepDrawing,
    DropDrawing,
    Undo,
}

/// The touches that make a sketch. It is they that are kept, so that any can be taken back, even after a restart.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Touches(Vec<Touch>);

impl Touches {
    /// What they make of a sketch. One that no longer applies, because its file has changed, is passed over.
    pub fn sketch(&self, mut sketch: Sketch) -> Sketch {
        sketch.can_undo = !self.0.is_empty();
        self.0.iter().for_each(|touch| drop(sketch.apply(touch)));
        sketch
    }

    /// Adds a touch, unless the board refuses it.
    pub fn add(&mut self, touch: Touch, start: Sketch) -> Result<()> {
        if matches!(touch, Touch::Undo) {
            self.0.pop();
        } else {
            self.sketch(start).apply(&touch)?;
            self.0.push(touch);
        }
        Ok(())
    }
}

/// The board itself, while it is being made.
#[derive(Clone)]
pub enum Drawing {
    Tiles(Laying),
    Ground(GroundPlan),
}

#[derive(Clone)]
pub struct Sketch {
    /// The variant, on the tiles or squares that have been drawn.
    pub game: Match,
    pub board: Board,
    pub drawing: Option<Drawing>,
    pub can_undo: bool,
    /// In Samouraï, where the last move started and stopped.
    journey: Option<(Square, Square)>,
}

fn side(index: u8) -> Side {
    Side::BOTH[usize::from(index.min(1))]
}

impl Sketch {
    pub fn of(game: &Match) -> Sketch {
        let mut board = game.board();
        match &mut board {
            Board::Sowing(_, position) => position.ending = None,
            Board::Kulami(_, position) => position.ending = None,
            Board::Samourai(_, position) => position.ending = None,
        }
        Sketch { game: game.clone(), board, drawing: None, can_undo: false, journey: None }
    }

    /// A failure changes nothing.
    fn apply(&mut self, touch: &Touch) -> Result<()> {
        if let Some(drawing) = self.drawing.clone() {
            return self.draw(drawing, touch);
        }
        match (touch, &mut self.board) {
            (Touch::Reset, board) => (*board, self.journey) = (board.reset(), None),
            (Touch::Redraw, Board::Kulami(..)) => self.drawing = Some(Drawing::Tiles(Laying::default())),
            (Touch::Redraw, Board::Samourai(game, _)) => {
                self.drawing = Some(Drawing::Ground(GroundPlan::of(game.ground())));
            }
            (_, Board::Sowing(game, position)) => touch_sowing(game, position, touch)?,
            (_, Board::Kulami(game, position)) => touch_kulami(game, position, touch)?,
            (_, Board::Samourai(game, position)) => touch_samourai(game, position, &mut self.journey, touch)?,
        }
        Ok(())
    }

    fn draw(&mut self, mut drawing: Drawing, touch: &Touch) -> Result<()> {
        match (touch, &mut drawing) {
            (Touch::DropDrawing, _) => {
                self.drawing = None;
                return Ok(());
            }
            (Touch::Tile([one, other]), Drawing::Tiles(laying)) => {
                laying.lay(kulami::GRID.read(one)?, kulami::GRID.read(other)?)?;
                if laying.left().is_empty() {
                    return self.adopt(kulami::KEYS.layout, laying.layout());
                }
            }
            (Touch::Terrain(square, terrain), Drawing::Ground(plan)) => plan.paint(square, terrain)?,
            (&Touch::Resize(columns, rows), Drawing::Ground(plan)) => plan.resize(Size { columns, rows })?,
            (Touch::Clear, Drawing::Ground(plan)) => plan.clear(),
            (Touch::KeepDrawing, Drawing::Ground(plan)) => {
                return self.adopt(samourai::KEYS.board, plan.ground()?.to_string());
            }
            _ => return Err(msg!("setup-unexpected").into()),
        }
        self.drawing = Some(drawing);
        Ok(())
    }

    fn adopt(&mut self, key: &Key, grid: String) -> Result<()> {
        let change = Change::new(key.name, Value::Word(grid));
        let (game, _) = change_rules(&self.game, &[change], &Chance::default())?;
        *self = Sketch { can_undo: self.can_undo, ..Sketch::of(&game) };
        Ok(())
    }

    pub fn picture(&self) -> Picture {
        let last = self.journey.map(|(from, to)| Move::from(samourai::Move::Go { from, to }));
        Picture { last, ..Picture::bare(self.board.clone()) }
    }

    /// What cannot have come about in a game played by the rules.
    pub fn doubt(&self) -> Option<Message> {
        match &self.board {
            Board::Kulami(_, position) => {
                missing_last_marble(position).map(|rank| msg!("sketch-last-missing", is_last = rank == 0))
            }
            _ => None,
        }
        .or_else(|| oddity(&self.board, &self.game.opening()))
    }

    /// The game in the position that is sketched, if that is one.
    pub fn finish(&self) -> Result<Match> {
        let mut board = self.board.clone();
        match &mut board {
            Board::Sowing(_, position) => recognise_first_moves(position, &self.game),
            Board::Kulami(_, position) if position.last[0].is_none() => position.last = [None; 2],
            _ => {}
        }
        self.read(&board)
    }

    /// The same as the position from which games start: nobody has moved yet.
    pub fn finish_as_opening(&self) -> Result<Match> {
        match (self.board.clone(), self.board.reset()) {
            (Board::Sowing(game, position), Board::Sowing(_, start)) => {
                self.read(&Board::Sowing(game, sowing::Position { unmoved: start.unmoved, ..position }))
            }
            _ => self.finish(),
        }
    }

    /// Through the notation, which holds a position to all its rules.
    fn read(&self, board: &Board) -> Result<Match> {
        match board {
            _ if self.drawing.is_some() => Err(msg!("setup-unexpected").into()),
            Board::Sowing(_, position) if position.total() == 0 => Err(msg!("sketch-no-seeds").into()),
            Board::Samourai(_, position) if position.samurai.contains(&Squares::NONE) => {
                Err(msg!("sketch-no-samurai").into())
            }
            _ => self.game.at(&board.to_string()),
        }
    }
}

fn touch_sowing(game: &Sowing, position: &mut sowing::Position, touch: &Touch) -> Result<(), Message> {
    let (rules, mut new) = (game.rules(), *position);
    match touch {
        Touch::Seeds(place, seeds) => change_seeds(game, &mut new, place, |_| *seeds)?,
        Touch::AddSeeds(place, more) => {
            change_seeds(game, &mut new, place, |seeds| seeds.saturating_add_signed(*more))?
        }
        Touch::Claim(name) if rules.claim_count.is_some() => {
            let pit = game.read_pit(name)?;
            new.claimed = if new.claimed.has(pit) {
                new.claimed - Pits::only(pit)
            } else {
                new.claimed | Pits::only(pit)
            };
            new[pit] = 0;
        }
        &Touch::Closed(index, count) if rules.rounds > 1 => {
            new.closed[side(index)] = count.min(rules.pits - 1);
            new.closed_pits().iter().for_each(|pit| new[pit] = 0);
            // No pit is closed in the first round.
            new.round = new.round.max(if count > 0 { 2 } else { 1 });
        }
        &Touch::Round(round) => {
            new.round = checked_round(game, round.into())?;
            new.closed = if round > 1 { new.closed } else { [0; 2] };
        }
        &Touch::Turn(index) => new.turn = side(index),
        Touch::Clear => new = sowing::Position::empty(new.turn),
        _ => return Err(msg!("setup-unexpected")),
    }
    // A pit that is given seeds is no longer claimed.
    *position = game.with_special_pits(&new, new.claimed - new.filled(new.claimed), new.closed_pits())?;
    Ok(())
}

fn change_seeds(
    game: &Sowing,
    position: &mut sowing::Position,
    place: &str,
    count: impl FnOnce(u32) -> u32,
) -> Result<(), Message> {
    let total = u32::from(position.total());
    let seeds = match Board::Sowing(game.clone(), *position).read_place(place)? {
        Place::Pit(pit) => &mut position[pit],
        Place::Store(side) => &mut position.stores[side],
        Place::Square(_) => return Err(msg!("setup-unexpected")),
    };
    let (old, new) = (u32::from(*seeds), count(u32::from(*seeds)));
    let fits = u8::try_from(new).ok().filter(|_| total - old + new <= MAX_SEEDS);
    *seeds = fits.ok_or_else(|| msg!("sketch-too-many-seeds", most = MAX_SEEDS))?;
    Ok(())
}

/// Gives a square to a side, or takes it back if that side has it.
fn toggle(mut pieces: [Squares; 2], square: Square, side: Side) -> [Squares; 2] {
    let (had, others) = (pieces[side].has(square), !Squares::only(square));
    pieces = pieces.map(|squares| squares & others);
    if !had {
        pieces[side] |= Squares::only(square);
    }
    pieces
}

fn touch_kulami(game: &Kulami, position: &mut kulami::Position, touch: &Touch) -> Result<(), Message> {
    let old = *position;
    match touch {
        Touch::Piece(name, index) => {
            let hole = kulami::GRID.read(name)?;
            if !game.paving().holes().has(hole) {
                return Err(msg!("position-marble-no-hole", hole));
            }
            position.marbles = toggle(old.marbles, hole, side(*index));
            position.last = old.last.map(|last| last.filter(|&last| last != hole));
        }
        Touch::LastMarble(name, rank) => {
            let (hole, rank) = (kulami::GRID.read(name)?, usize::from(*rank).min(1));
            let owner = old.marble(hole).ok_or_else(|| msg!("sketch-no-marble", hole))?;
            position.last = old.last.map(|last| last.filter(|&last| last != hole));
            if old.last[rank] != Some(hole) {
                mark_last_marble(position, rank, hole, owner);
            }
        }
        &Touch::Turn(index) => position.turn = side(index),
        Touch::Clear => (position.marbles, position.last) = Default::default(),
        _ => return Err(msg!("setup-unexpected")),
    }
    Ok(())
}

fn touch_samourai(
    game: &Samourai,
    position: &mut samourai::Position,
    journey: &mut Option<(Square, Square)>,
    touch: &Touch,
) -> Result<(), Message> {
    let ground = game.ground();
    match touch {
        Touch::Piece(name, index) => {
            let square = ground.size().read(name)?;
            let samurai = toggle(position.samurai, square, side(*index));
            if samurai[side(*index)].len() > samourai::MAX_SAMURAI {
                return Err(msg!("sketch-too-many-samurai", most = samourai::MAX_SAMURAI));
            }
            position.samurai = samurai;
            if journey.take_if(|(_, to)| *to == square).is_some() {
                position.last = None;
            }
        }
        Touch::Journey(Some([from, to])) => {
            let (from, to) = (ground.size().read(from)?, ground.size().read(to)?);
            let (mover, constraint) = constraint_after(game, position, from, to)?;
            let is_on_anzen = game.grants_replay(to);
            position.anzen[mover] = position.anzen[mover].max(is_on_anzen.into());
            position.turn = if is_on_anzen { mover } else { !mover };
            (position.last, *journey) = (Some(constraint), Some((from, to)));
        }
        Touch::Journey(None) => (position.last, *journey) = (None, None),
        &Touch::AnzenUses(index, uses) => position.anzen[side(index)] = uses.min(game.anzen_stops()),
        &Touch::Turn(index) => position.turn = side(index),
        Touch::Clear => {
            (position.samurai, position.anzen, position.last, *journey) = Default::default();
        }
        _ => return Err(msg!("setup-unexpected")),
    }
    // The side to move plays again if it has just stopped on Anzen.
    let has_just_stopped = journey.map_or(position.replay, |(_, to)| game.grants_replay(to));
    let stands_there = !(position.samurai[position.turn] & ground.anzen()).is_empty();
    position.replay = has_just_stopped && stands_there && position.last.is_some();
    Ok(())
}
