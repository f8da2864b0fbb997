//! The nodes at one depth: a hash table while they arrive, and then a plain list.

use std::hint::black_box;
use std::sync::{Mutex, MutexGuard};

use knobel_core::internal::{Pages, into_inner, lock};
use knobel_core::{Budget, Limit, Reservation};

use super::word::{Node, Word};

/// Each has a lock of its own, and grows alone, which keeps the peak of memory low.
pub(super) const SHARDS: usize = 16;
const HUGE_PAGE: usize = 2 << 20;

/// The shard for a position's hash.
#[expect(clippy::cast_possible_truncation, reason = "the result is below `SHARDS`")]
pub(super) fn shard_of(hash: u64) -> usize {
    (hash >> (u64::BITS - SHARDS.ilog2())) as usize
}

/// A zeroed array that is paid for out of the budget.
enum Words<W> {
    Few { words: Vec<W>, _memory: Reservation },
    Many(Pages),
}

impl<W: Word> Words<W> {
    fn zeroed(length: usize, budget: &Budget) -> Result<Self, Limit> {
        let bytes = length * size_of::<W>();
        Ok(if bytes < HUGE_PAGE {
            Self::Few { _memory: budget.reserve(bytes)?, words: vec![W::default(); length] }
        } else {
            Self::Many(Pages::zeroed(bytes, budget)?)
        })
    }

    fn as_slice(&self) -> &[W] {
        match self {
            Self::Few { words, .. } => words,
            Self::Many(pages) => pages.as_slice(),
        }
    }

    fn as_mut_slice(&mut self) -> &mut [W] {
        match self {
            Self::Few { words, .. } => words,
            Self::Many(pages) => pages.as_mut_slice(),
        }
    }
}

/// Open addressing over a power of two of slots. No position is without pegs, so zero is free.
pub(super) struct Shard<W> {
    slots: Words<W>,
    length: usize,
}

impl<W: Word> Shard<W> {
    /// Keeps the fewest moves for each position.
    pub fn insert(&mut self, nodes: &[Node<W>], budget: &Budget) -> Result<(), Limit> {
        let needed = (self.length + nodes.len()) * 4 / 3 + 1;
        if needed > self.slots.as_slice().len() {
            let mut larger = Words::zeroed(needed.next_power_of_two(), budget)?;
            let slots = larger.as_mut_slice();
            for node in self.nodes() {
                slots[find(slots, node.pegs())] = node.0;
            }
            self.slots = larger;
        }
        let slots = self.slots.as_mut_slice();
        // Loads that no branch waits for fetch their cache lines all at once.
        let first_slots = nodes.iter().map(|node| slots[home(slots, node.pegs())]);
        black_box(first_slots.fold(W::default(), |all, slot| all | slot));
        for node in nodes {
            let slot = &mut slots[find(slots, node.pegs())];
            let is_new = *slot == W::default();
            self.length += usize::from(is_new);
            *slot = if is_new { node.0 } else { node.0.min(*slot) };
        }
        Ok(())
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<W>> {
        self.slots.as_slice().iter().filter(|&&slot| slot != W::default()).map(|&slot| Node(slot))
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the result is below the length")]
fn home<W: Word>(slots: &[W], pegs: W) -> usize {
    ((u128::from(pegs.scrambled() << SHARDS.ilog2()) * slots.len() as u128) >> 64) as usize
}

/// The slot that holds `pegs`, or the free one where they belong.
fn find<W: Word>(slots: &[W], pegs: W) -> usize {
    let mut index = home(slots, pegs);
    while slots[index] != W::default() && Node(slots[index]).pegs() != pegs {
        index = (index + 1) & (slots.len() - 1);
    }
    index
}

/// A layer that nodes may still arrive in.
pub(super) struct Open<W>(Vec<Mutex<Shard<W>>>);

impl<W: Word> Open<W> {
    pub fn new(budget: &Budget) -> Result<Self, Limit> {
        let shard = |_| Ok(Mutex::new(Shard { slots: Words::zeroed(0, budget)?, length: 0 }));
        (0..SHARDS).map(shard).collect::<Result<_, _>>().map(Self)
    }

    pub fn shard(&self, index: usize) -> MutexGuard<'_, Shard<W>> {
        lock(&self.0[index])
    }

    pub fn len(&self) -> usize {
        (0..SHARDS).map(|index| self.shard(index).length).sum()
    }

    /// Packs the nodes, shard by shard.
    pub fn close(self, budget: &Budget) -> Result<Closed<W>, Limit> {
        let pack = |shard: Mutex<Shard<W>>| {
            let shard = into_inner(shard);
            let mut packed = Words::zeroed(shard.length, budget)?;
            let (words, mut filled) = (packed.as_mut_slice(), 0);
            // Writing every slot and moving on only from the full ones spares a branch.
            for &slot in shard.slots.as_slice() {
                let Some(word) = words.get_mut(filled) else { break };
                *word = slot;
                filled += usize::from(slot != W::default());
            }
            Ok(packed)
        };
        self.0.into_iter().map(pack).collect::<Result<_, _>>().map(Closed)
    }

    /// The position in both layers that has the fewest moves in all: its node here, and there.
    pub fn best_meeting(&self, other: &Closed<W>) -> Option<[Node<W>; 2]> {
        let in_shard = |(index, theirs): (usize, &[W])| {
            let shard = self.shard(index);
            let slots = Some(shard.slots.as_slice()).filter(|slots| !slots.is_empty())?;
            let pairs = theirs.iter().map(|&node| [slots[find(slots, Node(node).pegs())], node]);
            let met = pairs.filter(|pair| pair[0] != W::default()).map(|pair| pair.map(Node));
            met.min_by_key(total_moves)
        };
        other.parts().enumerate().filter_map(in_shard).min_by_key(total_moves)
    }
}

pub(super) fn total_moves<W: Word>(meeting: &[Node<W>; 2]) -> usize {
    meeting[0].moves() + meeting[1].moves()
}

/// A layer that is complete. Its order is nearly that of the hashes, so any stretch is a sample.
pub(super) struct Closed<W>(Vec<Words<W>>);

impl<W: Word> Closed<W> {
    /// The words of each shard's nodes.
    pub fn parts(&self) -> impl Iterator<Item = &[W]> {
        self.0.iter().map(Words::as_slice)
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<W>> {
        self.parts().flatten().map(|&word| Node(word))
    }

    pub fn len(&self) -> usize {
        self.parts().map(<[W]>::len).sum()
    }
}
