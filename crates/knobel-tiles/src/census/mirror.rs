//! The one symmetry of a square board whose blank starts on the main diagonal.
//!
//! Flip the board about that diagonal, and rename each tile to the one that starts on the mirror
//! image of its starting cell. That keeps the start, so it keeps every distance.

use super::lehmer;
use super::lehmer::Order;

pub(super) struct Mirror {
    /// The image of each cell.
    images: Vec<usize>,
    /// For each cell of the blank: the place in an order that each place of its image comes from.
    sources: Vec<Vec<u8>>,
    start: usize,
}

impl Mirror {
    #[expect(clippy::cast_possible_truncation, reason = "a square here has 16 cells at most")]
    pub fn new(side: usize, start: usize) -> Self {
        let images: Vec<_> = (0..side * side).map(|it| it % side * side + it / side).collect();
        let sources_for = |blank: usize| {
            let place = |cell: usize| (cell - usize::from(cell > blank)) as u8;
            images.iter().copied().filter(|&cell| cell != blank).map(place).collect()
        };
        Self { sources: (0..images.len()).map(sources_for).collect(), images, start }
    }

    pub fn flip(&self, cell: usize) -> usize {
        self.images[cell]
    }

    /// The rank of the image of an order, given the cell of its blank.
    pub fn rank_of_image(&self, order: &Order, blank: usize) -> u64 {
        // A tile is named by its place at the start, so it is renamed as that place moves.
        let (sources, names) = (&self.sources[blank], &self.sources[self.start]);
        let mut image = Order::default();
        for (tile, &source) in image.iter_mut().zip(sources) {
            *tile = names[usize::from(order[usize::from(source)])];
        }
        lehmer::rank(&image[..sources.len()])
    }
}
