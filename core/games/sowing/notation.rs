//! Reading and writing positions, moves and pits: `4,4,4,4,4,4/4,4,4,4,4,4 0-0 S`.

use super::{KEYS, MAX_SEEDS, Move, Pit, Pits, Position, Sowing, Way};
use crate::games::notation::{Initials, fields, items, options};
use crate::games::{Family, Kind, Place, Side, Written};
use crate::text::vocabulary::{STORE, SWAP};
use crate::text::{Message, excerpt, fold, msg};

const INITIALS: Initials = Initials(['S', 'N']);

/// What follows a pit that is sown the other way round: a hyphen, or what a word processor makes of one.
const MINUS: [char; 3] = ['-', '–', '−'];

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

        let [first, claimed, round, closed] = options(rest, ["first", "claimed", "round", "closed"])?;
        for letter in first.unwrap_or_default().chars() {
            let side = INITIALS.side(letter).ok_or_else(|| msg!("position-first", letter))?;
            position.unmoved[side] = self.rules().minds_first_moves();
        }
        let rules = self.rules();
        for (word, value, key, is_on) in [
            ("claimed", claimed, KEYS.claim_count, rules.claim_count.is_some()),
            ("round", round, KEYS.rounds, rules.rounds > 1),
            ("closed", closed, KEYS.rounds, rules.rounds > 1),
        ] {
            if value.is_some() && !is_on {
                return Err(msg!("position-needs-key", word, key = key.name));
            }
        }
        if let Some(word) = round {
            let round = word.parse().ok().filter(|round| (1..=rules.rounds).contains(round));
            position.round =
                round.ok_or_else(|| msg!("position-round", word = excerpt(word), rounds = rules.rounds))?;
        }
        let pits = |list: Option<&str>| -> Result<Pits, Message> {
            let letters = list.unwrap_or_default().chars().filter(|&letter| letter != ',');
            letters.map(|letter| self.read_pit(&letter.to_string())).collect()
        };
        self.with_special_pits(&position, pits(claimed)?, pits(closed)?)
    }

    /// The same position with these pits claimed and those closed, if they can be.
    pub fn with_special_pits(
        &self,
        position: &Position,
        claimed: Pits,
        closed: Pits,
    ) -> Result<Position, Message> {
        let counts = Side::BOTH.map(|side| (closed & self.row(side)).len());
        let position = Position { claimed, closed: counts, ..*position };
        let last_pits = Side::BOTH.into_iter().map(|side| self.last_pit(side)).collect();
        let faults = [
            ("last", closed & last_pits),
            ("order", closed - position.closed_pits()),
            ("both", claimed & closed),
            ("filled", position.filled(claimed | closed)),
        ];
        match faults.into_iter().find_map(|(fault, pits)| Some((fault, pits.iter().next()?))) {
            Some((fault, pit)) => Err(msg!("position-special-pit", fault, pit, closed = closed.has(pit))),
            None => Ok(position),
        }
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
        let letters = |pits: Pits| pits.iter().map(|pit| pit.to_string()).collect::<String>();
        let unmoved = Side::BOTH.into_iter().filter(|&side| position.unmoved[side]);
        let words = [
            ("first", unmoved.map(|side| INITIALS.0[side]).collect()),
            ("claimed", letters(position.claimed)),
            ("round", if position.round > 1 { position.round.to_string() } else { String::new() }),
            ("closed", letters(position.closed_pits())),
        ];
        for (word, value) in words.iter().filter(|(_, value)| position.ending.is_none() && !value.is_empty())
        {
            text += &format!(" {word}={value}");
        }
        text
    }

    pub(in crate::games) fn read_moves(&self, text: &str) -> Result<Vec<Written>, Message> {
        let mut moves = Vec::new();
        let way = |item: &str, is_reversed: bool| match is_reversed {
            true if !self.rules().choose_direction => Err(msg!("move-one-way", word = excerpt(item))),
            true => Ok(Way::Reversed),
            false => Ok(Way::Usual),
        };
        for item in items(text) {
            let digits = item.strip_suffix(MINUS).unwrap_or(item);
            if let Ok(number) = digits.parse::<u8>()
                && (1..=self.rules().pits).contains(&number)
                && !item.starts_with('+')
            {
                moves.push(Written::OwnPit(number - 1, way(item, digits != item)?));
            } else if SWAP.has(item) {
                let swap = self.rules().pie.then_some(Written::Exact(Move::SWAP.into()));
                moves.push(swap.ok_or_else(|| msg!("move-no-pie", word = item))?);
            } else if let Some(pit) = self.playstrategy_move(item) {
                moves.push(Written::Named(pit));
            } else {
                let mut letters = item.chars().peekable();
                while let Some(letter) = letters.next() {
                    let pit = self.lettered(letter).ok_or_else(|| self.unknown_pit(item))?;
                    let way = way(item, letters.next_if(|next| MINUS.contains(next)).is_some())?;
                    moves.push(Written::Exact(Move::new(pit, way).into()));
                }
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

    /// Reads a pit's name. Its letter case tells its side. A move such as `C-` names its pit too.
    pub fn read_pit(&self, text: &str) -> Result<Pit, Message> {
        let name = text.trim();
        let name = name.strip_suffix(MINUS).filter(|_| self.rules().choose_direction).unwrap_or(name);
        name.parse().ok().and_then(|letter| self.lettered(letter)).ok_or_else(|| self.unknown_pit(text))
    }

    pub(in crate::games) fn read_place(&self, text: &str, mover: Side) -> Result<Place, Message> {
        if text.len() == 1 {
            return self.read_pit(text).map(Place::Pit);
        }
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
