//! The two passes over piles that make a layer: expanding one, and combining several.

use std::sync::Mutex;

use super::outbox::Outbox;
use super::peers::Peers;
use super::pile::{Pile, Piling};
use super::shards::Shards;
use super::window::Window;
use super::{outbox, parcel};
use crate::census::layers::Survey;
use crate::census::tasks::Queue;
use crate::census::{Space, Word, tasks};
use crate::runtime::sync::lock;
use crate::{Budget, Limit, Reservation, Result};

/// The words expanded at a time. They and their children stay in the processor's cache.
const BATCH: usize = 256;
const BYTES_WORTH_THREADS: u64 = 1 << 15;
const BYTES_WORTH_PROGRESS: u64 = 1 << 27;
/// A thread's outbox, and its buffers for a parcel, its words and their children.
const BUFFER_BYTES: usize = outbox::ALLOWANCE + (1 << 19);

/// What one thread works with, kept from layer to layer.
struct Bench {
    window: Window,
    buffer: Vec<u8>,
    _reservation: Reservation,
}

pub(super) struct Passes<'a> {
    space: &'a dyn Space,
    shards: Shards,
    peers: &'a Peers<'a>,
    budget: &'a Budget,
    benches: Mutex<Vec<Bench>>,
    /// What progress reports begin with. A large layer takes hours, so each pass adds how far it is.
    pub status: String,
}

/// The memory that one thread needs.
pub(in crate::census) fn bytes_a_thread(shards: Shards) -> usize {
    Window::bytes(shards.size()) + BUFFER_BYTES
}

impl<'a> Passes<'a> {
    /// Equips as many threads as fit in a third of the memory, and at least one.
    pub fn new(space: &'a dyn Space, peers: &'a Peers, budget: &'a Budget) -> Result<Self, Limit> {
        let shards = Shards::of(space.words());
        let threads =
            (budget.free_memory() / 3 / bytes_a_thread(shards)).clamp(1, budget.threads());
        let bench = |_| {
            let window = Window::new(shards.size(), budget)?;
            Ok(Bench { window, buffer: Vec::new(), _reservation: budget.reserve(BUFFER_BYTES)? })
        };
        let benches = Mutex::new((0..threads).map(bench).collect::<Result<_, Limit>>()?);
        Ok(Self { space, shards, peers, budget, benches, status: String::new() })
    }

    /// Puts all that one move leads to from `layer` on `reached`.
    pub fn expand(&self, layer: &Pile, reached: &Piling) -> Result<()> {
        self.each_shard(
            "expanded",
            &[layer],
            reached,
            |shard, Bench { window, buffer, .. }, outbox, _| {
                let (mut words, mut children) = (Vec::new(), Vec::new());
                for parcel in layer.parcels_of(shard) {
                    self.check()?;
                    words.clear();
                    let bytes = layer.read(shard, parcel, buffer)?;
                    parcel::unpack(bytes, self.shards.places(shard), |place, bits| {
                        words.push(self.shards.word(shard, place, bits));
                    })
                    .map_err(|_| layer.malformed())?;
                    for batch in words.chunks(BATCH) {
                        children.clear();
                        self.space.expand(batch, &mut children);
                        self.deliver(&children, shard, window, outbox)?;
                    }
                }
                window.drain(|words| outbox.add(shard, words))
            },
        )
        .map(drop)
    }

    /// Most moves stay within their shard, where the window merges them before they are packed.
    fn deliver(
        &self,
        children: &[Word],
        shard: u64,
        window: &mut Window,
        outbox: &mut Outbox,
    ) -> Result<()> {
        for &child in children {
            let (target, place) = self.shards.locate(child);
            if target == shard {
                window.add(place, child.bits);
            } else if child.bits != 0 {
                outbox.add(target, &[(place, child.bits)])?;
            }
        }
        Ok(())
    }

    /// Puts on `result` the positions that are in one of `added` and in none of `removed`.
    pub fn combine(&self, added: &[&Pile], removed: &[&Pile], result: &Piling) -> Result<Survey> {
        self.each_shard(
            "merged",
            added,
            result,
            |shard, Bench { window, buffer, .. }, outbox, survey| {
                for pile in added {
                    self.each_word(pile, shard, buffer, |place, bits| window.add(place, bits))?;
                }
                for pile in removed {
                    self.each_word(pile, shard, buffer, |place, bits| window.remove(place, bits))?;
                }
                let mut words = Vec::new();
                window.drain(|found| {
                    words.clear();
                    words.extend(found.iter().map(|&(at, bits)| self.shards.word(shard, at, bits)));
                    survey.add(self.space, &words);
                    outbox.add(shard, found)
                })?;
                outbox.flush()
            },
        )
    }

    #[inline]
    fn each_word(
        &self,
        pile: &Pile,
        shard: u64,
        buffer: &mut Vec<u8>,
        mut visit: impl FnMut(u32, u64),
    ) -> Result<()> {
        for parcel in pile.parcels_of(shard) {
            self.check()?;
            let bytes = pile.read(shard, parcel, buffer)?;
            parcel::unpack(bytes, self.shards.places(shard), &mut visit)
                .map_err(|_| pile.malformed())?;
        }
        Ok(())
    }

    /// Shares out the shards of `sources` that this process owns.
    fn each_shard(
        &self,
        done: &str,
        sources: &[&Pile],
        result: &Piling,
        work: impl Fn(u64, &mut Bench, &mut Outbox, &mut Survey) -> Result<()> + Sync,
    ) -> Result<Survey> {
        let shards = sources.iter().flat_map(|pile| pile.shards());
        let mut shards: Vec<u64> = shards.filter(|&shard| self.peers.owns(shard)).collect();
        shards.sort_unstable();
        shards.dedup();
        let bytes: u64 = sources.iter().map(|pile| pile.bytes()).sum();
        let thread = |queue: &Queue<'_, u64>| {
            let mut survey = Survey::default();
            let Some(mut bench) = lock(&self.benches).pop() else { return Ok(survey) };
            let mut outbox = Outbox::new(result);
            while let Some(&[shard]) = queue.take(1) {
                work(shard, &mut bench, &mut outbox, &mut survey)?;
                if bytes >= BYTES_WORTH_PROGRESS {
                    let percent = 100 * shards.partition_point(|&it| it < shard) / shards.len();
                    self.budget.progress(format_args!("{}; {percent}% {done}", self.status));
                }
            }
            lock(&self.benches).push(bench);
            outbox.flush().map(|()| survey)
        };
        tasks::share(&shards, bytes >= BYTES_WORTH_THREADS, self.budget, thread)
            .map(Survey::of_parts)
    }

    fn check(&self) -> Result<()> {
        self.budget.check()?;
        self.peers.check()
    }
}
