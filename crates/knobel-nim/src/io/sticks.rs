//! Heaps as rows of sticks, and which sticks each move touches.

use knobel_core::scene::{Cell, Gesture, Grip, Guide, Look, Piece, Reach, Scene};

use crate::model::{MAX_HEAPS, Move, Position, Rule};

/// A larger heap is counted, not drawn.
const MAX_DRAWN: usize = 100;

/// `count`, if so many sticks are drawn.
fn drawn(count: u64) -> Option<usize> {
    usize::try_from(count).ok().filter(|&count| count <= MAX_DRAWN)
}

pub(super) fn scene(position: &Position, first_heap: usize) -> Scene {
    let heaps = || position.iter().enumerate();
    let cells = heaps().map(|(index, heap)| {
        Cell::new((index + first_heap).to_string(), index, 0).with_label(heap.to_string())
    });
    let pieces = heaps().flat_map(|(index, heap)| {
        let stick = move |level| Piece::new(index * MAX_DRAWN + level, index).with_level(level);
        (0..drawn(heap.size).unwrap_or(0)).map(stick)
    });
    Scene::new(Look::Sticks, Guide::Names, cells.collect(), pieces.collect())
}

/// Sticks that are split off keep their ids in their new heap.
pub(super) fn follow(scene: &mut Scene, start: &Position, steps: &[Move]) {
    let mut first_ids: Vec<_> = (0..start.heaps().len()).map(|heap| heap * MAX_DRAWN).collect();
    for step in steps {
        if let Move::Split { heap, take, parts: [kept, rest] } = *step {
            let passed = drawn(kept + take + rest).and(drawn(kept + take));
            let unused = first_ids.len() * MAX_DRAWN;
            first_ids.push(passed.map_or(unused, |passed| first_ids[heap] + passed));
        }
    }
    for piece in &mut scene.pieces {
        piece.id = first_ids[piece.cell] + piece.level;
    }
}

pub(super) fn grip(rule: &Rule) -> Grip {
    let ends = Grip::new(Reach::End, false);
    match rule {
        Rule::Code(code) => {
            let (cuts, takes) = code.takes.split_at(code.takes_up_to(0).len());
            let reach = match takes {
                _ if takes.iter().any(|take| take.splits()) => Reach::Run,
                [] if !cuts.is_empty() => Reach::Nothing,
                _ => Reach::End,
            };
            Grip::new(reach, !cuts.is_empty())
        }
        Rule::Wythoff => ends.on_cells(2, true, "+"),
        Rule::Moore(heaps) => ends.on_cells(heaps.get().min(MAX_HEAPS), false, "+"),
        _ => ends,
    }
}

/// The ids of `count` sticks of a heap, after its first `skip`.
fn sticks(scene: &Scene, heap: usize, skip: u64, count: u64) -> impl Iterator<Item = usize> {
    let [skip, count] = [skip, count].map(|it| drawn(it).unwrap_or(MAX_DRAWN));
    let from = &scene.pieces[scene.pieces.partition_point(|piece| piece.cell < heap)..];
    let row = from.iter().take_while(move |piece| piece.cell == heap);
    row.skip(skip).take(count).map(|piece| piece.id)
}

/// A split picks up the sticks between its parts, or the second part if it takes none.
pub(super) fn gesture(scene: &Scene, position: &Position, step: &Move) -> Gesture {
    match *step {
        Move::Split { heap, take: 0, parts: [kept, rest] } => {
            Gesture::cut_off(sticks(scene, heap, kept, rest).collect())
        }
        Move::Split { heap, take, parts: [kept, _] } => {
            Gesture::take(sticks(scene, heap, kept, take).collect())
        }
        _ => {
            let ends = step.takes().flat_map(|(heap, take)| {
                let size = position.heaps().get(heap).copied().unwrap_or(0);
                sticks(scene, heap, size.saturating_sub(take), take)
            });
            Gesture::take(ends.collect())
        }
    }
}

/// A split with its parts exchanged, or where runs are taken, the start of a row for its end.
pub(super) fn mirror(
    rule: &Rule,
    scene: &Scene,
    position: &Position,
    step: &Move,
) -> Option<(Move, Gesture)> {
    match *step {
        Move::Split { heap, take, parts: [one, other] } if one != other => {
            let exchanged = Move::Split { heap, take, parts: [other, one] };
            let gesture = gesture(scene, position, &exchanged);
            Some((exchanged, gesture))
        }
        Move::Take { heap, take }
            if grip(rule).reach == Reach::Run && take < *position.heaps().get(heap)? =>
        {
            Some((step.clone(), Gesture::take(sticks(scene, heap, 0, take).collect())))
        }
        _ => None,
    }
}
