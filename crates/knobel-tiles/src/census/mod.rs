//! Sliding tiles for the census, 60 positions to a word: [`ranks`] numbers them, and [`space`]
//! moves them.

pub(crate) mod lehmer;
mod ranks;
mod space;
mod symmetry;
mod tail;

use knobel_core::census::{Kind, Method};

use self::ranks::Ranks;
use self::space::TileSpace;
use crate::model::{Position, Tiles};

/// Ranked positions where 64 bits can rank them, and otherwise a list.
pub(crate) fn method(tiles: &Tiles, start: &Position) -> Method<Position> {
    match Ranks::new(start) {
        Some(ranks) => Method::numbered(TileSpace::new(ranks, tiles.metric)),
        None => Method::listed(Kind::Reversible),
    }
}
