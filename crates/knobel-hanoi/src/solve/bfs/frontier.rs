//! One breadth-first search, a layer at a time.
//!
//! Each page of the next layer is made from the same page of this one and from what arrives from
//! its neighbours. So pages are independent tasks, and the result does not depend on the threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use knobel_core::{Budget, Limit, Reservation};
use rustc_hash::FxHashMap;

use super::layer::{Layer, Patch};
use super::page::Page;
use super::paging::{Key, Paging};

/// A thread takes about this many sources at a time.
const BATCH: usize = 256;
/// What it costs to visit a page, in the time that a word takes.
const PAGE_EFFORT: usize = 8;

/// What must not be found again.
enum Behind {
    /// Where moves can be taken back, none leads farther back than the layer before.
    Layer(Layer),
    Everything(FxHashMap<Key, Box<[u64]>>, Reservation),
}

/// A patch of this layer that bears on the page `key` of the next.
struct Source {
    key: Key,
    patch: usize,
    /// The link to that page, unless it is the patch's own.
    link: Option<u8>,
}

pub(super) struct Wave<'a> {
    paging: &'a Paging,
    behind: Behind,
    pub(super) front: Layer,
    pub(super) depth: usize,
    /// The work so far, in words.
    pub(super) effort: u64,
}

impl<'a> Wave<'a> {
    pub(super) fn new(
        paging: &'a Paging,
        from: &[u8],
        is_reversible: bool,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let (key, word) = paging.pack(from);
        let front = Layer { patches: vec![Patch::new(paging, key, &[word])], memory: Vec::new() };
        let behind = if is_reversible {
            Behind::Layer(Layer::default())
        } else {
            Behind::Everything(FxHashMap::default(), budget.reserve(0)?)
        };
        Ok(Self { paging, behind, front, depth: 0, effort: 0 })
    }

    pub(super) fn positions(&self) -> impl Iterator<Item = Vec<u8>> {
        self.front.patches.iter().flat_map(|patch| {
            patch.words.iter().flat_map(|&word| self.paging.unpack(patch.key, word))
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

        let taken = AtomicUsize::new(0);
        let work = || {
            let (mut page, mut made) = (Page::new(self.paging), Vec::new());
            while let Some(batch) = batches.get(taken.fetch_add(1, Relaxed)) {
                budget.check()?;
                let patches = self.make(batch, &mut page);
                let memory = budget.reserve(patches.iter().map(Patch::bytes).sum())?;
                made.push((batch[0].key, patches, memory));
            }
            Ok(made)
        };
        let shares = if batches.len() > 2 { budget.in_parallel(work) } else { vec![work()] };
        let shares: Vec<_> = shares.into_iter().collect::<Result<_, Limit>>()?;
        let mut made: Vec<_> = shares.into_iter().flatten().collect();
        made.sort_unstable_by_key(|&(key, ..)| key);

        let mut next = Layer::default();
        next.patches.reserve_exact(made.iter().map(|(_, patches, _)| patches.len()).sum());
        for (_, patches, memory) in made {
            next.patches.extend(patches);
            next.memory.push(memory);
        }
        self.effort += (self.front.words() + PAGE_EFFORT * sources.len()) as u64;
        self.depth += 1;
        let left = std::mem::replace(&mut self.front, next);
        self.leave_behind(left, budget)
    }

    /// In the order of the pages that they bear on.
    fn sources(&self, budget: &Budget) -> Result<(Vec<Source>, Reservation), Limit> {
        let patches = &self.front.patches;
        let most: usize = patches.iter().map(|patch| 1 + patch.exits.count_ones() as usize).sum();
        let memory = budget.reserve(most * size_of::<Source>())?;
        let mut sources = Vec::with_capacity(most);
        for (patch, &Patch { key, exits, .. }) in patches.iter().enumerate() {
            if patch % BATCH == 0 {
                budget.check()?;
            }
            sources.push(Source { key, patch, link: None });
            let links =
                (0_u8..).take(self.paging.links.len()).filter(|link| exits >> link & 1 == 1);
            sources.extend(links.filter_map(|link| {
                Some(Source {
                    key: self.paging.page_across(key, link.into())?,
                    patch,
                    link: Some(link),
                })
            }));
        }
        sources.sort_unstable_by_key(|source| source.key);
        Ok((sources, memory))
    }

    fn make(&self, batch: &[Source], page: &mut Page<'_>) -> Vec<Patch> {
        let mut patches = Vec::new();
        for sources in batch.chunk_by(|one, next| one.key == next.key) {
            let (key, mut own) = (sources[0].key, &[][..]);
            for source in sources {
                let words = &*self.front.patches[source.patch].words;
                match source.link {
                    Some(link) => page.add_arrivals(words, link.into()),
                    None => own = words,
                }
            }
            page.add_neighbours(own);
            page.remove(own);
            match &self.behind {
                Behind::Layer(layer) => page.remove(layer.page(key)),
                Behind::Everything(pages, _) => {
                    page.remove_page(pages.get(&key).map_or(&[], |seen| seen));
                }
            }
            let words = page.drain();
            if !words.is_empty() {
                patches.push(Patch::new(self.paging, key, words));
            }
        }
        patches
    }

    fn leave_behind(&mut self, layer: Layer, budget: &Budget) -> Result<(), Limit> {
        let words = self.paging.page_words();
        match &mut self.behind {
            Behind::Layer(before) => *before = layer,
            Behind::Everything(pages, memory) => {
                for patch in &layer.patches {
                    memory.grow_to((pages.len() + 1) * (words + 16) * size_of::<u64>(), budget)?;
                    let seen = pages.entry(patch.key).or_insert_with(|| vec![0; words].into());
                    patch.words.iter().for_each(|word| seen[usize::from(word.index)] |= word.bits);
                }
            }
        }
        Ok(())
    }
}
