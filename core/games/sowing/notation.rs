//! Reading and writing positions, moves and pits: `4,4,4,4,4,4/4,4,4,4,4,4 0-0 S`.

use super::{MAX_SEEDS, Pit, Position, Sowing};
use crate::games::notation::{Initials, fields, items, options};
use crate::games::{Family, Kind, Place, Side, Written};
use crate::text::vocabulary::STORE;
use crate::text::{Message, excerpt, fold, msg};

const INITIALS: Initials = Initials(['S', 'N']);

impl Sowing {
    pub(super) fn read_position(&self, text: &str) -> Result<Position, Message> {
        let fields = fields(text);
        let fields =
            self.community_form(&fields).or_else(|| self.playstrategy_form(&fields)).unwrap_or(fields);
        let malformed = || msg!("position-sowing", text = excerpt(text), example = self.write(&self.start()));
        let [rows, stores, turn, rest @ ..] = &fields[..] else { return Err(malformed()) };
        let (south, north) = rows.split_once('/').ok_or_else(malformed)?;
        let (south_store, north_store) = stores.split_once('-').ok_or_else(malformed)?;
        let (turn, ending) = INITIALS.read_turn(turn, rest)?;

        let rows = [south, north].map(|row| row.split(',').map(count).collect::<Result<Vec<u32>, _>>());
        let [south, north] = rows;
        let mut position =
            self.set_up([&south?, &north?], [count(south_store)?, count(north_store)?], turn)?;
        position.ending = ending;

        let [first] = options(rest, ["first"])?;
        for letter in first.unwrap_or_default().chars() {
            let side = INITIALS.side(letter).ok_or_else(|| msg!("position-first", letter))?;
            position.unmoved[side] = self.rules().last_pit_first_move;
        }
        Ok(position)
    }

    /// A position from its rows, in sowing order, and its stores.
    pub fn set_up(&self, rows: [&[u32]; 2], stores: [u32; 2], turn: Side) -> Result<Position, Message> {
        let pits = self.rules().pits;
        if let Some(side) = Side::BOTH.into_iter().find(|&side| rows[side].len() != usize::from(pits)) {
            return Err(msg!(
                "position-row-length",
                side = Kind::Sowing.side_name(side),
                found = rows[side].len(),
                pits
            ));
        }
        let total: u64 = rows.concat().into_iter().chain(stores).map(u64::from).sum();
        if total > MAX_SEEDS.into() {
            return Err(msg!("position-too-many-seeds", total));
        }
        let mut position = Position::empty(turn);
        for side in Side::BOTH {
            position.stores[side] = stores[side] as u8;
            for (pit, &seeds) in self.row(side).iter().zip(rows[side]) {
                position[pit] = seeds as u8;
            }
        }
        Ok(position)
    }

    /// The same position with other stores, if the seeds are not too many.
    pub fn with_stores(&self, position: &Position, stores: [u32; 2]) -> Result<Position, Message> {
        let row = |side| self.row(side).iter().map(|pit| position[pit].into()).collect::<Vec<u32>>();
        let stores = self.set_up([&row(Side::First), &row(Side::Second)], stores, position.turn)?.stores;
        Ok(Position { stores, ..*position })
    }

    /// Rewrites the Oware community's `4-4-…-4-0-0-S` into the fields of our own form.
    fn community_form(&self, fields: &[String]) -> Option<Vec<String>> {
        let (first, rest) = fields.split_first().filter(|(first, _)| !first.contains('/'))?;
        let parts: Vec<&str> = first.split('-').collect();
        let [pits @ .., south, north, turn] = &parts[..] else { return None };
        let (south_row, north_row) = pits.split_at(pits.len() / 2);
        let rows = format!("{}/{}", south_row.join(","), north_row.join(","));
        Some([&[rows, format!("{south}-{north}"), turn.to_string()], rest].concat())
    }

    /// Rewrites PlayStrategy's `4S,4S,4S,3/1,5S,4 0 0 S 1` likewise. Its rows are as South sees them, North's first,
    /// and a bare number is a run of empty pits. The stores, the side to move and the move's number follow.
    fn playstrategy_form(&self, fields: &[String]) -> Option<Vec<String>> {
        let [rows, south_store, north_store, turn, number @ ..] = fields else { return None };
        let stores = [count(south_store).ok()?, count(north_store).ok()?];
        if number.len() > 1 || number.iter().any(|number| count(number).is_err()) {
            return None;
        }
        let pits = |item: &str| match item.strip_suffix(['S', 's']) {
            Some(seeds) => Some(vec![count(seeds).ok()?]),
            None => item.parse::<u8>().ok().filter(|&run| run > 0).map(|run| vec![0; run.into()]),
        };
        let row =
            |text: &str| text.split(',').map(pits).collect::<Option<Vec<_>>>().map(|runs| runs.concat());
        let (north, south) = rows.split_once('/')?;
        let mut rows = [row(south)?, row(north)?];
        rows[Side::Second].reverse();
        // After the final count, it leaves in the rows the seeds that it has added to the stores.
        if stores[0].checked_add(stores[1]) == Some(self.rules().total()) {
            rows.iter_mut().for_each(|row| row.fill(0));
        }
        let [south, north] = rows.map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
        Some(vec![format!("{south}/{north}"), format!("{south_store}-{north_store}"), turn.clone()])
    }

    pub(super) fn write_position(&self, position: &Position) -> String {
        let row =
            |side| self.row(side).iter().map(|pit| position[pit].to_string()).collect::<Vec<_>>().join(",");
        let [south, north] = position.stores;
        let turn = INITIALS.write_turn(position);
        let mut text = format!("{}/{} {south}-{north} {turn}", row(Side::First), row(Side::Second));
        if position.ending.is_none() && position.unmoved.contains(&true) {
            text.push_str(" first=");
            text.extend(
                Side::BOTH.into_iter().filter(|&side| position.unmoved[side]).map(|side| INITIALS.0[side]),
            );
        }
        text
    }

    pub(in crate::games) fn read_moves(&self, text: &str) -> Result<Vec<Written>, Message> {
        let mut moves = Vec::new();
        for item in items(text) {
            if let Ok(number) = item.parse::<u8>()
                && (1..=self.rules().pits).contains(&number)
                && !item.starts_with('+')
            {
                moves.push(Written::OwnPit(number - 1));
                continue;
            }
            if let Some(pit) = self.playstrategy_move(item) {
                moves.push(Written::Named(pit));
                continue;
            }
            for letter in item.chars() {
                let pit = self.lettered(letter).ok_or_else(|| self.unknown_pit(item))?;
                moves.push(Written::Exact(pit.into()));
            }
        }
        Ok(moves)
    }

    /// PlayStrategy's `c1f2`: the square of the pit played, then that of the last seed. Files run from South's left,
    /// and rank 1 is South's row.
    fn playstrategy_move(&self, word: &str) -> Option<Pit> {
        let square = |file: u8, rank: u8| {
            let below = self.lettered(file.to_ascii_uppercase().into())?;
            match rank {
                b'1' => Some(below),
                b'2' => Some(self.opposite(below)),
                _ => None,
            }
        };
        let &[file, rank, last_file, last_rank] = word.as_bytes() else { return None };
        square(last_file, last_rank).and(square(file, rank))
    }

    /// Reads a pit's name. Its letter case tells its side.
    pub fn read_pit(&self, text: &str) -> Result<Pit, Message> {
        text.trim()
            .parse()
            .ok()
            .and_then(|letter| self.lettered(letter))
            .ok_or_else(|| self.unknown_pit(text))
    }

    pub(in crate::games) fn read_place(&self, text: &str, mover: Side) -> Result<Place, Message> {
        let folded = fold(text);
        let words: Vec<&str> = folded.split(['_', '\'']).collect();
        if !words.iter().any(|word| STORE.has_folded(word)) {
            return self.read_pit(text).map(Place::Pit);
        }
        Ok(Place::Store(words.iter().find_map(|word| Kind::Sowing.read_side(word).ok()).unwrap_or(mover)))
    }

    fn lettered(&self, letter: char) -> Option<Pit> {
        let side = if letter.is_ascii_uppercase() { Side::First } else { Side::Second };
        let rank = u8::try_from(letter.to_ascii_lowercase()).ok()?.checked_sub(b'a')?;
        (rank < self.rules().pits).then(|| Pit::new(side, rank))
    }

    fn unknown_pit(&self, word: &str) -> Message {
        let [south, north] = Side::BOTH.map(|side| self.last_pit(side));
        msg!("pit-unknown", word = excerpt(word), south, north)
    }
}

fn count(word: &str) -> Result<u32, Message> {
    word.parse().map_err(|_| msg!("position-count", word = excerpt(word)))
}
