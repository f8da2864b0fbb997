//! The game as its users see it.

mod aims;
mod data;
mod requests;
mod solver;

use knobel_core::{Budget, Request, Rng};
use serde_json::{Value as Json, json};

use crate::{GAME, Goal, Position, Shape, Tile, Tiles};

fn shape(rows: usize, columns: usize) -> Shape {
    Shape::new(rows, columns).unwrap()
}

/// The rules with the blank-last goal.
fn in_order(rows: usize, columns: usize) -> Tiles {
    Tiles::new(Goal::BlankLast.on(shape(rows, columns)))
}

/// Any position, solvable or not.
fn any_position(shape: Shape, rng: &mut Rng) -> Position {
    let mut tiles: Vec<Tile> = (0..=Tile::MAX).take(shape.cells()).collect();
    rng.shuffle(&mut tiles);
    Position::from_tiles(shape, tiles).unwrap()
}

/// The answer to a request, or the message of its error.
fn ask(verb: &str, position: &str, settings: &[(&str, &str)]) -> Result<Json, String> {
    let mut request = Request::new("tiles", verb, position);
    for &(name, value) in settings {
        request = request.with(name, value);
    }
    let answer = GAME.run(&request, &Budget::default());
    answer.map(|answer| json!(answer)).map_err(|error| error.to_string())
}
