//! An educational rules explorer for Kalah, Awalé, Congklak, Songo, Kulami and Samouraï.

pub mod games;
pub mod play;
pub mod search;
pub mod source;
pub mod text;
pub mod view;
