//! Frontier search from one position, a layer at a time.
//!
//! Each block of the next layer is made from the same block of this one and from what arrives from
//! its neighbours. So blocks are independent tasks, and the result does not depend on the threads.

use std::mem;

use knobel_core::internal::{Memo, share};
use knobel_core::{Budget, Limit, Reservation};

use super::dense_block::DenseBlock;
use super::layer::{Layer, SparseBlock};
use super::layout::{Key, Layout};

/// A thread takes about this many sources at a time.
const BATCH: usize = 256;
/// The effort of visiting a block, where that of a word is 1.
const BLOCK_EFFORT: usize = 8;

/// The closed set: what must not be found again.
enum Closed {
    /// Where moves can be taken back, none leads farther back than the layer before.
    Layer(Layer),
    All(Memo<Key, Box<[u64]>>),
}

/// A block of this layer that leads to the block `key` of the next.
struct Source {
    key: Key,
    block: usize,
    /// The edge that leads there, unless the two keys are the same.
    edge: Option<u8>,
}

pub(super) struct Frontier<'a> {
    layout: &'a Layout,
    closed: Closed,
    pub(super) layer: Layer,
    pub(super) depth: usize,
    /// The work so far, in words.
    pub(super) effort: u64,
}

impl<'a> Frontier<'a> {
    pub(super) fn new(layout: &'a Layout, from: &[u8], is_reversible: bool) -> Self {
        let (key, word) = layout.pack(from);
        let layer =
            Layer { blocks: vec![SparseBlock::new(layout, key, &[word])], memory: Vec::new() };
        let closed = if is_reversible {
            Closed::Layer(Layer::default())
        } else {
            Closed::All(Memo::default())
        };
        Self { layout, closed, layer, depth: 0, effort: 0 }
    }

    pub(super) fn positions(&self) -> impl Iterator<Item = Vec<u8>> {
        self.layer.blocks.iter().flat_map(|block| {
            block.words.iter().flat_map(|&word| self.layout.unpack(block.key, word))
        })
    }

    pub(super) fn advance(&mut self, budget: &Budget) -> Result<(), Limit> {
        let (sources, _memory) = self.sources(budget)?;
        let (mut batches, mut rest) = (Vec::new(), sources.as_slice());
        while let Some(last) = rest[..rest.len().min(BATCH)].last() {
            let batch;
            (batch, rest) = rest.split_at(rest.partition_point(|source| source.key <= last.key));
            batches.push(batch);
        }

        let worth_threads = batches.len() > 2;
        let shares = share(batches.into_iter(), worth_threads, budget, |queue| {
            let (mut dense, mut made) = (DenseBlock::new(self.layout), Vec::new());
            for batch in queue {
                budget.check()?;
                let blocks = self.expand(batch, &mut dense);
                let memory = budget.reserve(blocks.iter().map(SparseBlock::bytes).sum())?;
                made.push((batch[0].key, blocks, memory));
            }
            Ok::<_, Limit>(made)
        })?;
        let mut made: Vec<_> = shares.into_iter().flatten().collect();
        made.sort_unstable_by_key(|&(key, ..)| key);

        let mut next = Layer::default();
        next.blocks.reserve_exact(made.iter().map(|(_, blocks, _)| blocks.len()).sum());
        for (_, blocks, memory) in made {
            next.blocks.extend(blocks);
            next.memory.push(memory);
        }
        self.effort += (self.layer.words() + BLOCK_EFFORT * sources.len()) as u64;
        self.depth += 1;
        let left = mem::replace(&mut self.layer, next);
        self.close(left, budget)
    }

    /// In the order of the blocks that they lead to.
    fn sources(&self, budget: &Budget) -> Result<(Vec<Source>, Reservation), Limit> {
        let blocks = &self.layer.blocks;
        let count: usize = blocks.iter().map(|block| 1 + block.exits.count_ones() as usize).sum();
        let memory = budget.reserve(count.saturating_mul(size_of::<Source>()))?;
        let mut sources = Vec::with_capacity(count);
        for (block, &SparseBlock { key, exits, .. }) in blocks.iter().enumerate() {
            if block % BATCH == 0 {
                budget.check()?;
            }
            sources.push(Source { key, block, edge: None });
            let edges =
                (0_u8..).take(self.layout.edges.len()).filter(|edge| exits >> edge & 1 == 1);
            sources.extend(edges.filter_map(|edge| {
                Some(Source {
                    key: self.layout.block_across(key, edge.into())?,
                    block,
                    edge: Some(edge),
                })
            }));
        }
        sources.sort_unstable_by_key(|source| source.key);
        Ok((sources, memory))
    }

    fn expand(&self, batch: &[Source], dense: &mut DenseBlock<'_>) -> Vec<SparseBlock> {
        let mut blocks = Vec::new();
        for sources in batch.chunk_by(|one, next| one.key == next.key) {
            let (key, mut own) = (sources[0].key, &[][..]);
            for source in sources {
                let words = &*self.layer.blocks[source.block].words;
                match source.edge {
                    Some(edge) => dense.add_arrivals(words, edge.into()),
                    None => own = words,
                }
            }
            dense.add_neighbours(own);
            dense.remove(own);
            match &self.closed {
                Closed::Layer(layer) => dense.remove(layer.block(key)),
                Closed::All(blocks) => {
                    dense.remove_dense(blocks.get(&key).map_or(&[], |seen| seen));
                }
            }
            let words = dense.drain();
            if !words.is_empty() {
                blocks.push(SparseBlock::new(self.layout, key, words));
            }
        }
        blocks
    }

    fn close(&mut self, layer: Layer, budget: &Budget) -> Result<(), Limit> {
        let words = self.layout.block_words();
        match &mut self.closed {
            Closed::Layer(before) => *before = layer,
            Closed::All(blocks) => {
                for block in &layer.blocks {
                    let mark = |seen: &mut [u64]| {
                        block.words.iter().for_each(|it| seen[usize::from(it.index)] |= it.bits);
                    };
                    if let Some(seen) = blocks.get_mut(&block.key) {
                        mark(seen);
                    } else {
                        let mut seen = vec![0; words];
                        mark(&mut seen);
                        blocks.insert(block.key, seen.into(), words * size_of::<u64>(), budget)?;
                    }
                }
            }
        }
        Ok(())
    }
}
