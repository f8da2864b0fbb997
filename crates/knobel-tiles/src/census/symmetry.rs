//! The one symmetry of a square board whose blank starts on the main diagonal.
//!
//! Reflect the board in that diagonal, and rename each tile to the one that starts on the mirror
//! image of its starting cell. That keeps the start, so it keeps every distance.

use super::lehmer::{self, Permutation};

/// The reflection, as it acts on cells and on permutations.
pub(super) struct Reflection {
    /// The image of each cell.
    images: Vec<usize>,
    /// For each cell of the blank: the index in a permutation that each index of its image comes
    /// from.
    sources: Vec<Vec<u8>>,
    start: usize,
}

impl Reflection {
    #[expect(clippy::cast_possible_truncation, reason = "a square here has 16 cells at most")]
    pub fn new(side: usize, start: usize) -> Self {
        let images: Vec<_> = (0..side * side).map(|it| it % side * side + it / side).collect();
        let sources_for = |blank: usize| {
            let place = |cell: usize| (cell - usize::from(cell > blank)) as u8;
            images.iter().copied().filter(|&cell| cell != blank).map(place).collect()
        };
        Self { sources: (0..images.len()).map(sources_for).collect(), images, start }
    }

    pub fn image(&self, cell: usize) -> usize {
        self.images[cell]
    }

    /// The rank of the image of a permutation, given the cell of its blank.
    pub fn rank_of_image(&self, permutation: &Permutation, blank: usize) -> u64 {
        // A tile is named by its place at the start, so it is renamed as that place moves.
        let (sources, labels) = (&self.sources[blank], &self.sources[self.start]);
        let mut image = Permutation::default();
        for (tile, &source) in image.iter_mut().zip(sources) {
            *tile = labels[usize::from(permutation[usize::from(source)])];
        }
        lehmer::rank(&image[..sources.len()])
    }
}
