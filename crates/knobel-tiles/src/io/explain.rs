//! Shows why a position cannot be solved, and what could be.

use knobel_core::answer::Note;
use knobel_core::internal::list;
use knobel_core::{Notation, Outcome};

use crate::model::{BLANK, Goal, Instance, Obstacle, Position, Tiles, solvability};

/// The most cells for which the proof is drawn. A larger picture would be unreadable.
const MAX_DRAWN: usize = 100;

/// The verdict, with its proof in words and in a picture, and the named goals that are in reach.
pub(crate) fn unsolvable(tiles: &Tiles, position: &Position, obstacle: Obstacle) -> Outcome<Tiles> {
    let is_reachable =
        |goal: &Goal| solvability::obstacle(position, &goal.on(position.shape())).is_none();
    let others: Vec<&str> = Goal::ALL.into_iter().filter(is_reachable).map(Goal::name).collect();
    let advice = match &others[..] {
        [] => String::new(),
        [first, ..] => {
            format!(" It can be solved if the goal is {}: try `goal={first}`", list(&others, "or"))
        }
    };
    let mut outcome =
        Outcome::unsolvable(format!("{obstacle}{advice}")).with_field("reachable_goals", others);
    if position.shape().cells() <= MAX_DRAWN {
        let [figure, caption] = figure(tiles, position, obstacle);
        outcome = outcome.with_note(figure).with_note(caption);
    }
    outcome
}

/// The board with the tiles of the proof marked, and its caption.
fn figure(tiles: &Tiles, position: &Position, obstacle: Obstacle) -> [Note; 2] {
    let (marked, caption) = match obstacle {
        Obstacle::Order(ahead, behind) => (
            vec![[ahead, behind].map(|tile| position.cells()[usize::from(tile)]).to_vec()],
            "The two marked tiles would have to pass each other.",
        ),
        Obstacle::Parity { .. } => (
            cycles(&Instance::new(position, &tiles.goal).homes),
            "Tiles with the same letter stand in each other's places, and k of them take k - 1 swaps.",
        ),
    };
    let mut scene = tiles.scene(position);
    for (shade, cells) in (0_u8..).zip(marked) {
        // A hundred cells hold fifty cycles at most.
        let letter = char::from(if shade < 26 { b'a' + shade } else { b'A' + shade - 26 });
        for cell in cells {
            let tile = position.tiles()[cell];
            let label = if tile == BLANK { letter.to_string() } else { format!("{tile}{letter}") };
            (scene.cells[cell].shade, scene.cells[cell].label) = (Some(shade), Some(label));
        }
    }
    [Note::Figure(scene), caption.into()]
}

/// The cells of each cycle of misplaced tiles.
fn cycles(homes: &[usize]) -> Vec<Vec<usize>> {
    let from = |first: usize| {
        let next = |&cell: &usize| Some(homes[cell]).filter(|&home| home != first);
        std::iter::successors(Some(first), next).collect::<Vec<_>>()
    };
    let starts_at_its_min = |cycle: &Vec<usize>| cycle.iter().min() == cycle.first();
    (0..homes.len()).map(from).filter(|cycle| cycle.len() > 1).filter(starts_at_its_min).collect()
}
