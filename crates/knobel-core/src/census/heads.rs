//! Symmetry reduction that leaves words whole.
//!
//! To keep only the canonical form of each position would scatter a word's 64 positions after every
//! move. So only a small part of a position is made canonical, its *head*: the largest discs, say.
//! A position is kept if its head is the smallest in its orbit. Most moves leave the head alone and
//! pay nothing. The few that change it may *cross* to a head that is not canonical, and a symmetry
//! is then applied to the whole position.

/// The orbits of the heads under a group of symmetries, numbered from 0.
#[derive(Debug)]
pub struct Heads {
    /// For every orbit: its canonical head.
    kept: Vec<usize>,
    /// For every head: its orbit, and all the symmetries that make it canonical.
    orbits: Vec<(usize, Vec<usize>)>,
    symmetries: usize,
}

/// Where a move that changes the head arrives.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// The number of the new head's orbit.
    pub head: usize,
    /// What to apply to the position after the move. Symmetry 0 is the identity.
    pub symmetry: usize,
}

impl Heads {
    /// Sorts the heads `0..count` under a group of `symmetries`. `source(symmetry, head)` is the
    /// head that the symmetry sends to `head`.
    pub fn new(count: usize, symmetries: usize, source: impl Fn(usize, usize) -> usize) -> Self {
        let (mut kept, mut orbits) = (Vec::new(), vec![(0, Vec::new()); count]);
        for head in 0..count {
            if orbits[head].1.is_empty() {
                for symmetry in 0..symmetries {
                    let (number, to_canonical) = &mut orbits[source(symmetry, head)];
                    *number = kept.len();
                    to_canonical.push(symmetry);
                }
                kept.push(head);
            }
        }
        Self { kept, orbits, symmetries }
    }

    /// The canonical heads, by the numbers of their orbits.
    #[must_use]
    #[inline]
    pub fn kept(&self) -> &[usize] {
        &self.kept
    }

    /// The number of a head's orbit.
    #[must_use]
    #[inline]
    pub fn number(&self, head: usize) -> usize {
        self.orbits[head].0
    }

    /// The symmetries that fix the canonical head of an orbit, the identity first.
    #[must_use]
    #[inline]
    pub fn stabiliser(&self, number: usize) -> &[usize] {
        &self.orbits[self.kept[number]].1
    }

    /// How many heads an orbit has.
    #[must_use]
    #[inline]
    pub fn weight(&self, number: usize) -> u64 {
        (self.symmetries / self.stabiliser(number).len()) as u64
    }

    /// Where a move from a canonical head to the head `to` arrives. `image_of_source` applies a
    /// symmetry to the head that the move leaves.
    ///
    /// Under a symmetric head all images of a position are kept, so there may be several arrivals.
    /// Of symmetries that agree on the old head one is enough: the other's arrival comes from an
    /// image of the old position, which is in the same layer.
    pub fn crossings(&self, to: usize, image_of_source: impl Fn(usize) -> usize) -> Vec<Crossing> {
        let (head, to_canonical) = &self.orbits[to];
        let mut images = Vec::new();
        let is_needed = |&&symmetry: &&usize| {
            let image = image_of_source(symmetry);
            let is_new = !images.contains(&image);
            images.extend(is_new.then_some(image));
            is_new
        };
        to_canonical
            .iter()
            .filter(is_needed)
            .map(|&symmetry| Crossing { head: *head, symmetry })
            .collect()
    }
}
