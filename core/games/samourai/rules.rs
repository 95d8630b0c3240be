//! The keys of Samouraï. `docs/samourai.md` gives their meaning.

use std::sync::Arc;

use super::Ground;
use crate::games::keys::{Conflict, Key, Setting, Shape, UNBOUNDED, Value, keys};
use crate::games::{Side, grid};
use crate::text::{Message, msg};

/// The boards of `samourai` and `samourai-4`. They have the published counts of squares, but no picture of
/// the real board has been found.
const STAND_INS: [&str; 2] = [
    "..X.X.X.X../.SSSS.DDDD./.SSSS.DDDD./.SSSS.DDDD./.SSSS.DDDD./.....A...../\
     .SSSS.DDDD./.SSSS.DDDD./.SSSS.DDDD./.SSSS.DDDD./..X.X.X.X..",
    "..X.X.X.X../.SDIK.KIDS./.IKSD.DSKI./.KIDS.SDIK./.DSKI.IKSD./.....A...../\
     .DSKI.IKSD./.KIDS.SDIK./.IKSD.DSKI./.SDIK.KIDS./..X.X.X.X..",
];

keys! {
    pub struct Rules {
        board: Arc<Ground> = Arc::new(Ground::read(STAND_INS[0]).expect("the default board is valid"));
        opening_max in 1..=10: u8 = 7;
        jump: bool = false;
        enemy_shiro: bool = false;
        anzen_uses in 0..=3: u8 = 1;
        shiro_guard in 1..=6: Option<u32> = Some(3);
        repetition in 2..=UNBOUNDED: Option<u32> = Some(3);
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
    pub(in crate::games) fn figures(&self) -> Vec<(&'static str, u32)> {
        let size = self.board.size();
        vec![
            ("columns", size.columns.into()),
            ("rows", size.rows.into()),
            ("samurai", self.board.shiro(Side::First).len()),
            ("stand_in", self.board.is_stand_in().into()),
        ]
    }

    pub(in crate::games) fn idle_keys(&self) -> Vec<(&'static str, &'static str)> {
        let samurai = self.board.shiro(Side::First).len();
        let idle = [
            ("anzen_uses", self.board.anzen().is_empty()),
            ("shiro_guard", self.shiro_guard.is_some_and(|least| least > samurai)),
        ];
        idle.into_iter().filter(|&(_, idle)| idle).map(|(key, _)| (key, "board")).collect()
    }

    pub(in crate::games) fn doubts(&self) -> Vec<Conflict> {
        self.repetition
            .is_none()
            .then(|| Conflict::new(&["repetition"], msg!("doubt-endless")))
            .into_iter()
            .collect()
    }
}
