//! Shows why a position cannot be solved, and what could be.

use knobel_core::answer::{Note, Suggestion};
use knobel_core::internal::{is_drawn, list};
use knobel_core::{Notation, Outcome};

use crate::model::{BLANK, Goal, Instance, Obstacle, Position, Tiles, solvability};

/// The most cells for which the proof is drawn. A larger picture would be unreadable.
const MAX_DRAWN: usize = 100;

/// The verdict, with its proof in words and in a picture, and the named goals that are in reach.
pub(crate) fn unsolvable(tiles: &Tiles, position: &Position, obstacle: Obstacle) -> Outcome<Tiles> {
    let is_reachable =
        |goal: &Goal| solvability::obstacle(position, &goal.on(position.shape())).is_none();
    let reachable: Vec<Goal> = Goal::ALL.into_iter().filter(is_reachable).collect();
    let others: Vec<&str> = reachable.iter().copied().map(Goal::name).collect();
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
    if is_drawn(tiles) {
        outcome.suggestions.extend(other_start(tiles, position, obstacle));
        outcome
            .suggestions
            .extend(reachable.iter().filter_map(|&it| with_goal(tiles, position, it)));
    }
    outcome
}

/// A start that differs little and has no obstacle. It is never the goal, which would be no game.
fn other_start(tiles: &Tiles, position: &Position, obstacle: Obstacle) -> Option<Suggestion> {
    let filled: Vec<usize> =
        (0..position.shape().cells()).filter(|&cell| cell != position.blank()).collect();
    let suggest = |label: String, arranged| {
        let start = Position::new_unchecked(position.shape(), arranged);
        (start != tiles.goal).then(|| Suggestion::new(label, tiles, &start))
    };
    let mut arranged = position.tiles().to_vec();
    match obstacle {
        Obstacle::Order(..) => {
            let in_order = tiles.goal.tiles().iter().filter(|&&tile| tile != BLANK);
            for (&cell, &tile) in filled.iter().zip(in_order) {
                arranged[cell] = tile;
            }
            suggest("Put the tiles in the goal's order".to_owned(), arranged)
        }
        Obstacle::Parity { .. } => filled.windows(2).rev().find_map(|pair| {
            let label = format!("Swap tiles {} and {}", arranged[pair[0]], arranged[pair[1]]);
            let mut swapped = arranged.clone();
            swapped.swap(pair[0], pair[1]);
            suggest(label, swapped)
        }),
    }
}

/// The same start with a `goal` that is in reach, unless it is there already.
fn with_goal(tiles: &Tiles, position: &Position, goal: Goal) -> Option<Suggestion> {
    let other = Tiles { goal: goal.on(position.shape()), ..tiles.clone() };
    let label = format!("Make the goal {goal}");
    // On a narrow board two names may mean one goal, which goes by the first.
    let is_new = other.goal != *position && other.named_goal() == Some(goal);
    is_new.then(|| Suggestion::new(label, &other, position))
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
