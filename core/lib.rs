//! An educational rules explorer for Kalah, Awalé, Congklak, Songo, Kulami and Samouraï.

pub mod games;
pub mod search;
pub mod text;
