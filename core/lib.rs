//! An educational rules explorer for Kalah, Awalé, Congklak, Songo, Kulami and Samouraï.

pub mod games;
pub mod lesson;
pub mod play;
pub mod print;
pub mod record;
pub mod sandbox;
pub mod script;
pub mod search;
pub mod source;
pub mod text;
pub mod variant;
pub mod view;
