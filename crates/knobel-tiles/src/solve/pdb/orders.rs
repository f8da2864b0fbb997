//! Numbers the orders in which a pattern's tiles can be met in reading order.
//!
//! The pattern's tiles are called 0, 1, 2, ... Each pair that is out of order adds the weight of
//! its larger tile to the number. So the goal is order 0, and a tile that passes others changes the
//! number by one term for each tile passed, wherever the rest stand.
//!
//! The weights are the factorials, except that the 120 orders of the first five tiles are given
//! room for 128. A *block* of 128 numbers then shares the places of all the other tiles.

/// The most tiles in a pattern: the number of an order must fit in 16 bits.
pub(super) const MAX_TILES: usize = 8;
/// The tiles whose order among themselves is a number's place in its block.
pub(super) const SMALL_TILES: usize = 5;
pub(super) const BLOCK: usize = 128;

const WEIGHTS: [u16; MAX_TILES + 1] = [1, 1, 2, 6, 24, 128, 6 * 128, 42 * 128, 336 * 128];

/// The blocks that the orders of this many tiles take.
pub(super) fn blocks(tiles: usize) -> usize {
    usize::from(WEIGHTS[tiles]).div_ceil(BLOCK)
}

/// How many numbers of a block stand for an order.
pub(super) fn in_block(tiles: usize) -> usize {
    (1..=tiles.min(SMALL_TILES)).product()
}

/// What is added to an order's number, wrapping, when `tile` moves from before `passed` to after it.
pub(super) fn passing(tile: usize, passed: usize) -> u16 {
    let term = WEIGHTS[tile.max(passed)];
    if tile < passed { term } else { term.wrapping_neg() }
}

/// The number of the order in which each tile stands on its cell in `cells`.
pub(super) fn number(cells: &[usize]) -> u16 {
    let term = |(tile, cell): (usize, &usize)| {
        WEIGHTS[tile] * cells[..tile].iter().map(|other| u16::from(other > cell)).sum::<u16>()
    };
    cells.iter().enumerate().map(term).sum()
}

/// The tiles from first to last in the order that has this number.
pub(super) fn listed(tiles: usize, number: usize) -> Vec<usize> {
    let mut order = Vec::new();
    for tile in 0..tiles {
        let smaller_after = number % usize::from(WEIGHTS[tile + 1]) / usize::from(WEIGHTS[tile]);
        order.insert(tile - smaller_after, tile);
    }
    order
}

/// The number of an order once the tile in place `from` has moved to place `to`.
pub(super) fn rotated(order: &[usize], from: usize, to: usize) -> usize {
    let mut order = order.to_vec();
    let tile = order.remove(from);
    order.insert(to, tile);
    let mut places = [0; MAX_TILES];
    for (place, &tile) in order.iter().enumerate() {
        places[tile] = place;
    }
    number(&places[..order.len()]).into()
}
