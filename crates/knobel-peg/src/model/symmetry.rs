//! The turns and reflections of a board.

use super::board::{Board, Hole};
use super::lattice::{Place, place};

/// A turn or reflection that maps a board onto itself, and so solutions onto solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    images: Vec<Hole>,
}

impl Symmetry {
    /// Those of the lattice's 8 or 12 symmetries that `board` has, the identity first.
    pub fn all_of(board: &Board) -> Vec<Self> {
        let lattice = board.lattice();
        let mut turned = board.places().to_vec();
        let mut found = Vec::new();
        for _ in lattice.steps() {
            let mirrored: Vec<_> = turned.iter().map(|at| place(at.column, at.row)).collect();
            for symmetry in [&turned, &mirrored].into_iter().filter_map(|to| Self::onto(board, to))
            {
                // On a single line of holes, two symmetries of the lattice act alike.
                if !found.contains(&symmetry) {
                    found.push(symmetry);
                }
            }
            turned = turned.into_iter().map(|at| lattice.turn(at)).collect();
        }
        found
    }

    /// Sends each hole to its entry in `moved`, if sliding those places lays them on the board.
    fn onto(board: &Board, moved: &[Place]) -> Option<Self> {
        let slide = Place::corner_of(board.places()) - Place::corner_of(moved);
        let images = moved.iter().map(|&at| board.hole_at(at + slide)).collect::<Option<_>>()?;
        Some(Self { images })
    }

    pub fn image(&self, hole: Hole) -> Hole {
        self.images[hole.index()]
    }

    /// Whether the symmetry maps the sorted `holes` onto themselves.
    pub fn keeps(&self, holes: &[Hole]) -> bool {
        holes.iter().all(|&hole| holes.binary_search(&self.image(hole)).is_ok())
    }
}
