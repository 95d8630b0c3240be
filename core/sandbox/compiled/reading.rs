//! The calls that read a game, and those that change the `sow` hook's board.

use super::frame::Frame;
use super::routine::{Function, FunctionOfThree, Operation};
use super::value::Value;
use crate::games::grid::{Size, Square};
use crate::games::kulami::GRID;
use crate::games::sowing::{Hand, Landing, Pit, Position, Sowing, Way};
use crate::games::{BoardRef, Outcome, Place, Side, keys};

/// Each of these reads a name at once, and parses any other spelling as Rhai's functions do.
impl<'game> Frame<'_, 'game> {
    /// A pit of the board, by its usual name.
    #[inline(always)]
    fn plain_pit(&self, name: Value) -> Option<Pit> {
        name.as_pit().filter(|pit| pit.rank() < self.pits)
    }

    #[inline(always)]
    pub fn pit(&self, game: BoardRef, name: Value) -> Option<Pit> {
        self.plain_pit(name).or_else(|| self.other_pit(game, name))
    }

    #[inline(never)]
    fn other_pit(&self, game: BoardRef, name: Value) -> Option<Pit> {
        let BoardRef::Sowing(game, _) = game else { return None };
        match name.as_move().and_then(|mv| mv.pit()) {
            Some(pit) => (game.rules().choose_direction && pit.rank() < self.pits).then_some(pit),
            None => game.read_pit(&self.text(name)?).ok(),
        }
    }

    #[inline(always)]
    pub fn place(&self, game: BoardRef, name: Value) -> Option<Place> {
        self.plain_pit(name).map(Place::Pit).or_else(|| self.other_place(game, name))
    }

    /// Reads a place of that game, and acts on it. The code for a pit, which is nearly always what it is, stands apart.
    #[inline(always)]
    fn at_place(
        &mut self,
        game: Value,
        name: Value,
        act: impl Fn(&mut Frame, Value, Place) -> Option<Value>,
    ) -> Option<Value> {
        match self.plain_pit(name) {
            Some(pit) => act(self, game, Place::Pit(pit)),
            None => self.at_other_place(game, name, act),
        }
    }

    #[inline(never)]
    fn at_other_place(
        &mut self,
        game: Value,
        name: Value,
        act: impl Fn(&mut Frame, Value, Place) -> Option<Value>,
    ) -> Option<Value> {
        let place = self.place_in(game, name)?;
        act(self, game, place)
    }

    #[inline(never)]
    fn other_place(&self, game: BoardRef, name: Value) -> Option<Place> {
        match name.as_store() {
            _ if name.as_move().is_some() => self.pit(game, name).map(Place::Pit),
            Some(side) => Some(Place::Store(side)),
            None if name == Value::MOVERS_STORE => Some(Place::Store(game.turn())),
            None => game.read_place(&self.text(name)?).ok(),
        }
    }

    #[inline(always)]
    fn side(&self, name: Value) -> Option<Side> {
        name.as_side().or_else(|| self.side_spelt_otherwise(name))
    }

    #[cold]
    fn side_spelt_otherwise(&self, name: Value) -> Option<Side> {
        self.program.kind.read_side(&self.text(name)?).ok()
    }

    #[inline]
    fn square(&self, size: Size, name: Value) -> Option<Square> {
        match name.as_square() {
            Some(square) => (square.column() < size.columns && square.row() < size.rows).then_some(square),
            None => size.read(&self.text(name)?).ok(),
        }
    }

    #[inline(always)]
    fn sowing(&self, game: Value) -> Option<(&Sowing, &Position)> {
        if let BoardRef::Sowing(game, position) = self.game(game)? { Some((game, position)) } else { None }
    }

    #[inline(always)]
    fn place_in(&self, game: Value, name: Value) -> Option<Place> {
        self.place(self.game(game)?, name)
    }

    #[inline(always)]
    fn pit_in(&self, game: Value, name: Value) -> Option<Pit> {
        self.pit(self.game(game)?, name)
    }

    /// The same for the `sow` hook's calls, which read a pit as they do a place.
    #[inline(always)]
    fn pit_among_places(&self, game: Value, name: Value) -> Option<Pit> {
        if let Place::Pit(pit) = self.place_in(game, name)? { Some(pit) } else { None }
    }

    #[inline(always)]
    fn hand_of(&mut self, board: Value) -> Option<&mut Hand<'game>> {
        self.hand.as_deref_mut().filter(|_| board == Value::HAND)
    }

    #[inline(always)]
    pub fn seeds_in_hand(&mut self, board: Value) -> Option<Value> {
        Some(Value::int(self.hand_of(board)?.seeds()))
    }

    #[inline(always)]
    pub fn next(&mut self, game: Value, place: Value) -> Option<Value> {
        self.at_place(game, place, neighbour::<false>)
    }

    #[inline(always)]
    pub fn drop(&mut self, board: Value, place: Value) -> Option<Value> {
        self.at_place(
            board,
            place,
            #[inline(always)]
            |frame, board, place| frame.hand_of(board)?.drop(place).ok().map(|()| Value::UNIT),
        )
    }

    fn of_key(&mut self, value: &keys::Value) -> Option<Value> {
        Some(match value {
            keys::Value::Flag(flag) => (*flag).into(),
            keys::Value::Number(number) => Value::number(*number)?,
            keys::Value::Word(word) => self.string(word),
            keys::Value::List(items) => {
                let items = items.iter().map(|item| self.of_key(item)).collect::<Option<Vec<_>>>()?;
                self.array(items)?
            }
        })
    }
}

#[inline(always)]
fn neighbour<const IS_REVERSED: bool>(frame: &mut Frame, game: Value, place: Place) -> Option<Value> {
    let ((sowing, position), way) =
        (frame.sowing(game)?, if IS_REVERSED { Way::Reversed } else { Way::Usual });
    Some(sowing.neighbour(position, place, way)?.into())
}

pub fn property(name: &str) -> Option<Operation> {
    Some(Operation::Apply(match name {
        "over" => |frame, game, _| Some(frame.game(game)?.ending().is_some().into()),
        "turn" => |frame, game, _| {
            let game = frame.game(game)?;
            Some(game.ending().is_none().then(|| game.turn()).into())
        },
        "winner" => |frame, game, _| {
            Some(match frame.game(game)?.ending().map(|ending| ending.outcome) {
                Some(Outcome::Win(side)) => side.into(),
                outcome => outcome.map(|draw| frame.string(frame.program.kind.outcome_name(draw))).into(),
            })
        },
        "end" => |frame, game, _| {
            Some(frame.game(game)?.ending().map(|ending| frame.string(ending.end.name())).into())
        },
        "score" => |frame, game, _| match frame.game(game)?.score() {
            Some(score) => frame.array(score.map(Value::int)),
            None => Some(Value::UNIT),
        },
        "moves" => |frame, game, _| frame.array(&frame.game(game)?.moves()),
        "round" => |frame, game, _| Some(Value::int(frame.sowing(game)?.1.round)),
        "claimed" => |frame, game, _| frame.array(frame.sowing(game)?.1.claimed.iter()),
        "closed" => |frame, game, _| frame.array(frame.sowing(game)?.1.closed_pits().iter()),
        "tiles" => |frame, game, _| {
            let BoardRef::Kulami(kulami, _) = frame.game(game)? else { return None };
            let tiles: Vec<_> = kulami.paving().tiles().iter().map(|tile| tile.holes).collect();
            let tiles =
                tiles.into_iter().map(|holes| frame.array(holes.iter())).collect::<Option<Vec<_>>>()?;
            frame.array(tiles)
        },
        "hand" => return Some(Operation::Hand),
        "captured" => |frame, board, _| Some(Value::int(frame.hand_of(board)?.captured())),
        _ => return None,
    }))
}

pub fn changes_the_board(name: &str) -> bool {
    matches!(name, "lift" | "drop" | "capture" | "sow" | "harvest")
}

pub fn of_two(name: &str) -> Option<Operation> {
    match name {
        "next" => Some(Operation::Next),
        "drop" => Some(Operation::Drop),
        _ => on_a_game(name).or_else(|| on_the_hand(name)).map(Operation::Apply),
    }
}

fn on_a_game(name: &str) -> Option<Function> {
    #[inline(always)]
    fn seeds(frame: &mut Frame, game: Value, place: Place) -> Option<Value> {
        Some(Value::int(frame.sowing(game)?.1.seeds_in(place)))
    }
    fn landing(frame: &Frame, game: Value, mv: Value) -> Option<Option<Landing>> {
        let ((sowing, position), mv) = (frame.sowing(game)?, mv.as_move()?);
        let is_known = mv.pit()?.rank() < sowing.rules().pits
            && (mv.way() == Way::Usual || sowing.rules().choose_direction);
        is_known.then(|| sowing.landing(position, mv))
    }
    Some(match name {
        "score_of" => |frame, game, side| {
            let side = frame.side(side)?;
            Some(match frame.game(game)? {
                BoardRef::Sowing(_, position) => Value::int(position.stores[side]),
                game => game.score().map(|score| Value::int(score[side])).into(),
            })
        },
        "rule" => |frame, game, key| {
            let (rules, key) = (frame.game(game)?.rules(), frame.text(key)?);
            frame.of_key(&rules.get(&key).or_else(|| rules.get(rules.key(&key).ok()?.name))?)
        },
        "seeds" => |frame, game, place| frame.at_place(game, place, seeds),
        "row" => |frame, game, side| {
            let (sowing, position) = frame.sowing(game)?;
            let (row, pits) = (position.rows[frame.side(side)?], sowing.rules().pits);
            frame.array(row.into_iter().take(pits.into()).map(Value::int))
        },
        "owner" => |frame, game, pit| Some(frame.pit_in(game, pit)?.side().into()),
        "opposite" => {
            |frame, game, pit| Some(frame.sowing(game)?.0.opposite(frame.pit_in(game, pit)?).into())
        }
        "previous" => |frame, game, place| frame.at_place(game, place, neighbour::<true>),
        "landing" => |frame, game, mv| {
            Some(match landing(frame, game, mv)?.map(|landing| landing.place) {
                Some(Place::Store(_)) => Value::MOVERS_STORE,
                pit => pit.into(),
            })
        },
        "landing_seeds" => {
            |frame, game, mv| Some(Value::int(landing(frame, game, mv)?.map_or(0, |landing| landing.seeds)))
        }
        "marble" => |frame, game, hole| {
            let BoardRef::Kulami(_, position) = frame.game(game)? else { return None };
            Some(position.marble(frame.square(GRID, hole)?).into())
        },
        "tile" => |frame, game, hole| {
            let BoardRef::Kulami(kulami, _) = frame.game(game)? else { return None };
            frame.array(kulami.paving().tile_around(frame.square(GRID, hole)?).iter())
        },
        "square" => |frame, game, square| {
            let BoardRef::Samourai(samourai, _) = frame.game(game)? else { return None };
            Some(frame.string(samourai.ground().at(frame.square(samourai.ground().size(), square)?).name()))
        },
        "samurai" => |frame, game, side| {
            let BoardRef::Samourai(_, position) = frame.game(game)? else { return None };
            frame.array(position.samurai[frame.side(side)?].iter())
        },
        _ => return None,
    })
}

fn on_the_hand(name: &str) -> Option<Function> {
    #[inline(always)]
    fn lift(frame: &mut Frame, board: Value, place: Place) -> Option<Value> {
        Some(Value::int(frame.hand_of(board)?.lift(place, u8::MAX)))
    }
    Some(match name {
        "store" => |frame, board, side| {
            frame.hand_of(board)?;
            Some(Place::Store(frame.side(side)?).into())
        },
        "lift" => |frame, board, place| frame.at_place(board, place, lift),
        "sow" => |frame, board, pit| {
            let pit = frame.pit_among_places(board, pit)?;
            frame.hand_of(board)?.sow(pit).ok().map(Value::from)
        },
        "would_capture" => |frame, board, place| {
            let place = place.unless_unit(|place| frame.place_in(board, place))?;
            let hand = frame.hand_of(board)?;
            Some(Value::int(place.map_or(0, |place| hand.would_capture(place))))
        },
        "harvest" => |frame, board, place| {
            let place = place.unless_unit(|place| frame.place_in(board, place))?;
            Some(Value::int(frame.hand_of(board)?.harvest(place)))
        },
        _ => return None,
    })
}

pub fn of_three(name: &str) -> Option<FunctionOfThree> {
    Some(match name {
        "lift" => |frame, [board, place, most]| {
            let (place, most) = (frame.place_in(board, place)?, most.as_int()?.min(u8::MAX.into()));
            Some(Value::int(frame.hand_of(board)?.lift(place, most.try_into().ok()?)))
        },
        "capture" => |frame, [board, pit, side]| {
            let (pit, side) = (frame.pit_among_places(board, pit)?, frame.side(side)?);
            Some(Value::int(frame.hand_of(board)?.capture(pit, side)))
        },
        _ => return None,
    })
}
