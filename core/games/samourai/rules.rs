//! The keys of Samouraï. `docs/samourai.md` gives their meaning.

use std::sync::Arc;

use super::Ground;
use crate::games::keys::{Conflict, Key, Setting, Setup, Shape, UNBOUNDED, Value, keys};
use crate::games::{Side, grid};
use crate::text::{Arg, Message, msg};

/// The boards of `samourai` and `samourai-4`. They have the published counts of squares, but no picture of
/// the real board has been found.
const STAND_INS: [&str; 2] = [
    "..X.X.X.X../.SSSS.DDDD./.SSSS.DDDD./.SSSS.DDDD./.SSSS.DDDD./.....A...../\
     .SSSS.DDDD./.SSSS.DDDD./.SSSS.DDDD./.SSSS.DDDD./..X.X.X.X..",
    "..X.X.X.X../.SDIK.KIDS./.IKSD.DSKI./.KIDS.SDIK./.DSKI.IKSD./.....A...../\
     .DSKI.IKSD./.KIDS.SDIK./.IKSD.DSKI./.SDIK.KIDS./..X.X.X.X..",
];

keys! {
    pub struct Rules where |rules, setup| {
        Board {
            board: Arc<Ground> = Arc::new(Ground::read(STAND_INS[0]).expect("the default board is valid"));
        }
        Moving {
            opening_max in 1..=10: u8 = 7, easy 1;
            jump: bool = false, easy 2;
            enemy_shiro: bool = false, easy 3;
            anzen_uses in 0..=3: u8 = 1, easy 4,
                needs board => !rules.board.anzen().is_empty(),
                plays_as 0;
        }
        Ending {
            shiro_guard in 1..=6: Option<u32> = Some(3), easy 5,
                value_needs board => rules.shiro_guard.is_none_or(|least| least <= rules.most_on_shiro(setup)),
                plays_as None;
            repetition in 2..=UNBOUNDED: Option<u32> = Some(3);
        }
    }
}

impl Setting for Arc<Ground> {
    const SHAPE: Shape = Shape::Grid;

    fn read(_key: &Key, value: &Value) -> Result<Arc<Ground>, Message> {
        Ground::read(&grid::text_of(value)).map(Arc::new)
    }

    fn value(&self) -> Value {
        Value::Word(self.to_string())
    }
}

impl Ground {
    /// Whether this is one of semoir's own boards, which players must be told is not the one in the box.
    pub fn is_stand_in(&self) -> bool {
        STAND_INS.contains(&self.to_string().as_str())
    }
}

impl Rules {
    /// The most samurai that one side can have on its Shiro.
    fn most_on_shiro(&self, setup: &Setup) -> u32 {
        self.board.shiro(Side::First).len().min(setup.stock.unwrap_or(u32::MAX))
    }

    pub(in crate::games) fn figures(&self) -> Vec<(&'static str, Arg)> {
        let size = self.board.size();
        vec![
            ("columns", size.columns.into()),
            ("rows", size.rows.into()),
            ("samurai", self.board.shiro(Side::First).len().into()),
            ("stand_in", u8::from(self.board.is_stand_in()).into()),
        ]
    }

    pub(in crate::games) fn doubts(&self) -> Vec<Conflict> {
        Vec::from_iter(
            self.repetition.is_none().then(|| Conflict::new(&[KEYS.repetition], msg!("doubt-endless"))),
        )
    }
}
