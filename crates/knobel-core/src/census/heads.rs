//! Symmetry that leaves words whole.
//!
//! To keep only the least image of each position would scatter a word's 64 positions after every
//! move. So only a small part of a position decides, its *head*: the largest discs, say. A position
//! is kept if its head is the least of that head's images. Most moves leave the head alone and pay
//! nothing; the few that change it may *cross* to a head that is not kept, and are turned back.

/// The heads that are kept, each with a number.
pub struct Heads {
    kept: Vec<usize>,
    /// For every head: the number of its kept image, and all the symmetries that give that image.
    homes: Vec<(usize, Vec<usize>)>,
    symmetries: usize,
}

/// A way in which a move that changes the head arrives.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// The number of the kept head.
    pub head: usize,
    /// What to apply to the position after the move. Symmetry 0 is the identity.
    pub symmetry: usize,
}

impl Heads {
    /// Sorts the heads `0..count` under a group of `symmetries`. `source(symmetry, head)` is the
    /// head that the symmetry sends to `head`.
    pub fn new(count: usize, symmetries: usize, source: impl Fn(usize, usize) -> usize) -> Self {
        let (mut kept, mut homes) = (Vec::new(), vec![(0, Vec::new()); count]);
        for head in 0..count {
            if homes[head].1.is_empty() {
                for symmetry in 0..symmetries {
                    let (number, ways) = &mut homes[source(symmetry, head)];
                    *number = kept.len();
                    ways.push(symmetry);
                }
                kept.push(head);
            }
        }
        Self { kept, homes, symmetries }
    }

    /// The kept heads, by their numbers.
    pub fn kept(&self) -> &[usize] {
        &self.kept
    }

    /// The number of a head's kept image.
    pub fn number(&self, head: usize) -> usize {
        self.homes[head].0
    }

    /// The symmetries that keep the head of this number as it is, the identity first.
    pub fn stabiliser(&self, number: usize) -> &[usize] {
        &self.homes[self.kept[number]].1
    }

    /// How many heads the one of this number stands for.
    pub fn weight(&self, number: usize) -> u64 {
        (self.symmetries / self.stabiliser(number).len()) as u64
    }

    /// Where a move from a kept head to the head `to` arrives. `image_of_source` applies a symmetry
    /// to the head that the move leaves.
    ///
    /// Under a symmetric head all images of a position are kept, so there may be several arrivals.
    /// Of symmetries that agree on the old head one is enough: the other's arrival comes from an
    /// image of the old position, which is in the same layer.
    pub fn crossings(&self, to: usize, image_of_source: impl Fn(usize) -> usize) -> Vec<Crossing> {
        let (head, ways) = &self.homes[to];
        let mut images = Vec::new();
        let is_needed = |&&symmetry: &&usize| {
            let image = image_of_source(symmetry);
            let is_new = !images.contains(&image);
            images.extend(is_new.then_some(image));
            is_new
        };
        ways.iter().filter(is_needed).map(|&symmetry| Crossing { head: *head, symmetry }).collect()
    }
}
