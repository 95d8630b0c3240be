//! The calls that read a game, and those that change the `sow` hook's board.

use super::frame::{Frame, Node};
use super::operators::{Lookup, binary, unary};
use super::value::Value;
use crate::games::grid::{Size, Square};
use crate::games::kulami::GRID;
use crate::games::sowing::{Hand, Pit, Position, Sowing, Way};
use crate::games::{BoardRef, Outcome, Place, Side, keys};

/// Each of these reads a name at once, and parses any other spelling as Rhai's functions do.
impl<'game> Frame<'_, 'game> {
    #[inline(always)]
    pub fn pit(&self, game: BoardRef, name: Value) -> Option<Pit> {
        let BoardRef::Sowing(game, _) = game else { return None };
        match name.as_pit() {
            Some(pit) => (pit.rank() < game.rules().pits).then_some(pit),
            None => self.pit_spelt_otherwise(game, name),
        }
    }

    #[inline(never)]
    fn pit_spelt_otherwise(&self, game: &Sowing, name: Value) -> Option<Pit> {
        match name.as_move().and_then(|mv| mv.pit()) {
            Some(pit) => (game.rules().choose_direction && pit.rank() < game.rules().pits).then_some(pit),
            None => game.read_pit(&self.text(name)?).ok(),
        }
    }

    #[inline(always)]
    pub fn place(&self, game: BoardRef, name: Value) -> Option<Place> {
        match name.as_store() {
            _ if name.as_move().is_some() => self.pit(game, name).map(Place::Pit),
            Some(side) => Some(Place::Store(side)),
            None if name == Value::MOVERS_STORE => Some(Place::Store(game.turn())),
            None => game.read_place(&self.text(name)?).ok(),
        }
    }

    #[inline(always)]
    fn side(&self, name: Value) -> Option<Side> {
        name.as_side().or_else(|| self.program.kind.read_side(&self.text(name)?).ok())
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

    fn of_key(&mut self, value: &keys::Value) -> Option<Value> {
        Some(match value {
            keys::Value::Flag(flag) => (*flag).into(),
            keys::Value::Number(number) => Value::int(*number),
            keys::Value::Word(word) => self.string(word),
            keys::Value::List(items) => {
                let items = items.iter().map(|item| self.of_key(item)).collect::<Option<Vec<_>>>()?;
                self.array(items)?
            }
        })
    }
}

pub fn property(name: &str, game: Node) -> Lookup<Node> {
    Ok(match name {
        "over" => unary(game, |frame, game| Some(frame.game(game)?.ending().is_some().into())),
        "turn" => unary(game, |frame, game| {
            let game = frame.game(game)?;
            Some(game.ending().is_none().then(|| game.turn()).into())
        }),
        "winner" => unary(game, |frame, game| {
            Some(match frame.game(game)?.ending().map(|ending| ending.outcome) {
                Some(Outcome::Win(side)) => side.into(),
                outcome => outcome.map(|draw| frame.string(frame.program.kind.outcome_name(draw))).into(),
            })
        }),
        "end" => unary(game, |frame, game| {
            Some(frame.game(game)?.ending().map(|ending| frame.string(ending.end.name())).into())
        }),
        "score" => unary(game, |frame, game| match frame.game(game)?.score() {
            Some(score) => frame.array(score.map(Value::int)),
            None => Some(Value::UNIT),
        }),
        "moves" => unary(game, |frame, game| frame.array(frame.game(game)?.moves())),
        "round" => unary(game, |frame, game| Some(Value::int(frame.sowing(game)?.1.round))),
        "claimed" => unary(game, |frame, game| frame.array(frame.sowing(game)?.1.claimed.iter())),
        "closed" => unary(game, |frame, game| frame.array(frame.sowing(game)?.1.closed_pits().iter())),
        "tiles" => unary(game, |frame, game| {
            let BoardRef::Kulami(kulami, _) = frame.game(game)? else { return None };
            let tiles: Vec<_> = kulami.paving().tiles().iter().map(|tile| tile.holes).collect();
            let tiles =
                tiles.into_iter().map(|holes| frame.array(holes.iter())).collect::<Option<Vec<_>>>()?;
            frame.array(tiles)
        }),
        "hand" => unary(game, |frame, board| Some(Value::int(frame.hand_of(board)?.seeds()))),
        "captured" => unary(game, |frame, board| Some(Value::int(frame.hand_of(board)?.captured()))),
        _ => return Err(game),
    })
}

pub fn changes_the_board(name: &str) -> bool {
    matches!(name, "lift" | "drop" | "capture" | "sow" | "harvest")
}

pub fn call(name: &str, arguments: Vec<Node>) -> Lookup<Vec<Node>> {
    match <[Node; 2]>::try_from(arguments).map_err(<[Node; 3]>::try_from) {
        Ok(arguments) => on_a_game(name, arguments).or_else(|it| on_the_hand(name, it)).map_err(Vec::from),
        Err(Ok(arguments)) => with_two_arguments(name, arguments).map_err(Vec::from),
        Err(Err(arguments)) => Err(arguments),
    }
}

fn on_a_game(name: &str, arguments: [Node; 2]) -> Lookup<[Node; 2]> {
    #[inline(always)]
    fn neighbour(frame: &Frame, game: Value, place: Value, way: Way) -> Option<Value> {
        let (sowing, position) = frame.sowing(game)?;
        Some(sowing.neighbour(position, frame.place(BoardRef::Sowing(sowing, position), place)?, way)?.into())
    }
    let landing = |frame: &Frame, game, mv: Value| {
        let ((sowing, position), mv) = (frame.sowing(game)?, mv.as_move()?);
        let is_known = mv.pit()?.rank() < sowing.rules().pits
            && (mv.way() == Way::Usual || sowing.rules().choose_direction);
        is_known.then(|| sowing.landing(position, mv))
    };
    Ok(match name {
        "score_of" => binary(arguments, |frame, game, side| {
            let side = frame.side(side)?;
            Some(match frame.game(game)? {
                BoardRef::Sowing(_, position) => Value::int(position.stores[side]),
                game => game.score().map(|score| Value::int(score[side])).into(),
            })
        }),
        "rule" => binary(arguments, |frame, game, key| {
            let (rules, key) = (frame.game(game)?.rules(), frame.text(key)?);
            frame.of_key(&rules.get(&key).or_else(|| rules.get(rules.key(&key).ok()?.name))?)
        }),
        "seeds" => binary(arguments, |frame, game, place| {
            let (sowing, position) = frame.sowing(game)?;
            Some(Value::int(position.seeds_in(frame.place(BoardRef::Sowing(sowing, position), place)?)))
        }),
        "row" => binary(arguments, |frame, game, side| {
            let (sowing, position) = frame.sowing(game)?;
            let (row, pits) = (position.rows[frame.side(side)?], sowing.rules().pits);
            frame.array(row.into_iter().take(pits.into()).map(Value::int))
        }),
        "owner" => binary(arguments, |frame, game, pit| Some(frame.pit_in(game, pit)?.side().into())),
        "opposite" => binary(arguments, |frame, game, pit| {
            Some(frame.sowing(game)?.0.opposite(frame.pit_in(game, pit)?).into())
        }),
        "next" => binary(arguments, |frame, game, place| neighbour(frame, game, place, Way::Usual)),
        "previous" => binary(arguments, |frame, game, place| neighbour(frame, game, place, Way::Reversed)),
        "landing" => binary(arguments, move |frame, game, mv| {
            Some(match landing(frame, game, mv)?.map(|landing| landing.place) {
                Some(Place::Store(_)) => Value::MOVERS_STORE,
                pit => pit.into(),
            })
        }),
        "landing_seeds" => binary(arguments, move |frame, game, mv| {
            Some(Value::int(landing(frame, game, mv)?.map_or(0, |landing| landing.seeds)))
        }),
        "marble" => binary(arguments, |frame, game, hole| {
            let BoardRef::Kulami(_, position) = frame.game(game)? else { return None };
            Some(position.marble(frame.square(GRID, hole)?).into())
        }),
        "tile" => binary(arguments, |frame, game, hole| {
            let BoardRef::Kulami(kulami, _) = frame.game(game)? else { return None };
            frame.array(kulami.paving().tile_around(frame.square(GRID, hole)?).iter())
        }),
        "square" => binary(arguments, |frame, game, square| {
            let BoardRef::Samourai(samourai, _) = frame.game(game)? else { return None };
            Some(frame.string(samourai.ground().at(frame.square(samourai.ground().size(), square)?).name()))
        }),
        "samurai" => binary(arguments, |frame, game, side| {
            let BoardRef::Samourai(_, position) = frame.game(game)? else { return None };
            frame.array(position.samurai[frame.side(side)?].iter())
        }),
        _ => return Err(arguments),
    })
}

fn on_the_hand(name: &str, arguments: [Node; 2]) -> Lookup<[Node; 2]> {
    Ok(match name {
        "store" => binary(arguments, |frame, board, side| {
            frame.hand_of(board)?;
            Some(Place::Store(frame.side(side)?).into())
        }),
        "lift" => binary(arguments, |frame, board, place| {
            let place = frame.place_in(board, place)?;
            Some(Value::int(frame.hand_of(board)?.lift(place, u8::MAX)))
        }),
        "drop" => binary(arguments, |frame, board, place| {
            let place = frame.place_in(board, place)?;
            frame.hand_of(board)?.drop(place).ok().map(|()| Value::UNIT)
        }),
        "sow" => binary(arguments, |frame, board, pit| {
            let pit = frame.pit_among_places(board, pit)?;
            frame.hand_of(board)?.sow(pit).ok().map(Value::from)
        }),
        "would_capture" => binary(arguments, |frame, board, place| {
            let place = place.unless_unit(|place| frame.place_in(board, place))?;
            let hand = frame.hand_of(board)?;
            Some(Value::int(place.map_or(0, |place| hand.would_capture(place))))
        }),
        "harvest" => binary(arguments, |frame, board, place| {
            let place = place.unless_unit(|place| frame.place_in(board, place))?;
            Some(Value::int(frame.hand_of(board)?.harvest(place)))
        }),
        _ => return Err(arguments),
    })
}

fn with_two_arguments(name: &str, arguments: [Node; 3]) -> Lookup<[Node; 3]> {
    let apply: fn(&mut Frame, [Value; 3]) -> Option<u8> = match name {
        "lift" => |frame, [board, place, most]| {
            let (place, most) = (frame.place_in(board, place)?, most.as_int()?.min(u8::MAX.into()));
            Some(frame.hand_of(board)?.lift(place, most.try_into().ok()?))
        },
        "capture" => |frame, [board, pit, side]| {
            let (pit, side) = (frame.pit_among_places(board, pit)?, frame.side(side)?);
            Some(frame.hand_of(board)?.capture(pit, side))
        },
        _ => return Err(arguments),
    };
    let [a, b, c] = arguments;
    Ok(Node::new(move |frame| {
        let values = [a.run(frame)?, b.run(frame)?, c.run(frame)?];
        apply(frame, values).map(Value::int)
    }))
}
