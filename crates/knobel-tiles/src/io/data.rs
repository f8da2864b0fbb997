//! Positions and moves as numbers, for the oracle.

use knobel_core::internal::{Array, Data, DistanceTable, Numbers};
use serde_json::{Value as Json, json};

use crate::model::{Direction, Metric, Move, Position, Tile, Tiles};
use crate::solve::distances::TileDistances;

impl Data for Tiles {
    fn lists(&self, position: &Position) -> Json {
        position.rows().map(|row| json!(row)).collect()
    }

    fn array(&self, position: &Position) -> Option<Array> {
        let (shape, tiles) = (position.shape(), position.tiles());
        Some(Array {
            shape: vec![shape.rows, shape.columns],
            items: tiles.iter().map(|&tile| tile.into()).collect(),
            range: 0..=i64::from(*tiles.iter().max()?),
        })
    }

    fn read_numbers(&self, numbers: &Numbers) -> Option<Position> {
        let (shape, items) = (self.goal.shape(), &numbers.items);
        // Beyond a word of bits, the reader takes no time beside the search.
        let every_tile = u128::MAX >> u128::BITS.checked_sub(shape.cells().try_into().ok()?)?;
        let (mut seen, mut tiles) = (0, Vec::with_capacity(items.len()));
        for &item in items {
            let tile = Tile::try_from(item).ok()?;
            seen |= 1_u128.checked_shl(tile.into())?;
            tiles.push(tile);
        }
        (tiles.len() == shape.cells() && seen == every_tile)
            .then(|| Position::new_unchecked(shape, tiles))
    }

    /// The way that the blank goes and, in the multi-tile metric, how far.
    fn actions(&self) -> Vec<String> {
        let shape = self.goal.shape();
        let farthest = if self.metric == Metric::Multi { shape.rows.max(shape.columns) } else { 0 };
        let longer = (2..farthest).map(|cells| format!(" {cells}"));
        let ways = |far: String| Direction::ALL.map(|way| format!("blank {}{far}", way.name()));
        [String::new()].into_iter().chain(longer).flat_map(ways).collect()
    }

    fn action(&self, step: &Move) -> Option<usize> {
        Some(usize::from(step.count - 1) * Direction::ALL.len() + step.blank as usize)
    }

    fn distance_table(&self) -> Option<Box<dyn DistanceTable<Position>>> {
        Some(Box::new(TileDistances::new(self)?))
    }
}
