//! Frontier search with delayed duplicate detection: the census that keeps only its last layers.
//!
//! A layer is a [`Pile`] of packed words, cut into shards. To make the next one:
//!
//! 1. **Expand** each shard, and sort what is reached by its shard, duplicates and all.
//! 2. **Trade** parcels, so that each process has all that fell in its own shards.
//! 3. **Combine** each shard's parcels in a window, and remove the layers that moves can lead back to.
//! 4. **Commit** the new layer to the manifest, and drop the ones that are no longer needed.
//!
//! Without a work directory the piles stay in memory, and without a cluster step 2 does nothing.

mod outbox;
mod parcel;
mod passes;
mod peers;
mod pile;
mod resume;
mod shards;
mod window;

pub(super) use passes::bytes_a_thread;
pub(super) use shards::Shards;

use self::passes::Passes;
use self::peers::Peers;
use self::pile::{Pile, Piling};
use super::disk::{Checkpoint, Directory, Job, Purpose};
use super::layers::{Record, Survey};
use super::space::{Kind, Space, Word};
use crate::text::grouped;
use crate::{Budget, Error, Result};

/// More memory for parcels on their way saves little: the system caches the file anyway.
const MAX_HELD: usize = 1 << 30;

/// Counts in memory, and stops early once the layers have come to `most_bytes` in all.
pub(super) fn count_in_memory(
    space: &dyn Space,
    most_bytes: u64,
    record: &mut Record<u64>,
    budget: &Budget,
) -> Result<()> {
    let peers = Peers::join(None, "", budget)?;
    Frontier::new(space, None, &peers, budget)?.count(most_bytes, record)
}

/// Counts in `path`, from where an earlier run left off, and with the budget's cluster if it has one.
pub(super) fn count_on_disk(
    space: &dyn Space,
    path: &std::path::Path,
    max_depth: Option<usize>,
    record: &mut Record<u64>,
    budget: &Budget,
) -> Result<()> {
    let cluster = budget.cluster();
    let job = Job::new(space, peers::place(cluster));
    let mut directory = Directory::open(path, &job)?;
    let _buffers = budget.reserve(cluster.map_or(0, |_| peers::BUFFER_BYTES))?;
    let depth = max_depth.map(|depth| format!(", to depth {depth}")).unwrap_or_default();
    let peers = Peers::join(cluster, &format!("{}{depth}", job.puzzle), budget)?;

    let ended = resume::agree(&mut directory, &peers, budget).and_then(|()| {
        let farthest = directory.checkpoint().map(|last| last.farthest.clone());
        record.resume(directory.tallies().to_vec(), farthest.unwrap_or_default());
        if !record.wants_more() {
            return Ok(());
        }
        Frontier::new(space, Some(&mut directory), &peers, budget)?.count(u64::MAX, record)
    });
    peers.leave(ended.as_ref().err());
    ended.map_err(|error| match (error, directory.tallies().len().checked_sub(1)) {
        (Error::Environment(error), Some(depth)) => Error::Environment(format!(
            "{error}. The counts to distance {} are safe in {}: `max_depth={depth}` prints them, \
             and the same command goes on from there once this is mended",
            grouped(depth),
            path.display()
        )),
        (error, _) => error,
    })
}

struct Frontier<'a> {
    space: &'a dyn Space,
    directory: Option<&'a mut Directory>,
    peers: &'a Peers<'a>,
    budget: &'a Budget,
    passes: Passes<'a>,
    layer: Pile,
    /// The earlier positions that a move from `layer` can lead to.
    behind: Pile,
}

impl<'a> Frontier<'a> {
    fn new(
        space: &'a dyn Space,
        directory: Option<&'a mut Directory>,
        peers: &'a Peers<'a>,
        budget: &'a Budget,
    ) -> Result<Self> {
        let passes = Passes::new(space, peers, budget)?;
        let [layer, behind] = match directory.as_ref().and_then(|it| Some((it, it.checkpoint()?))) {
            Some((directory, last)) => [&last.layer, &last.behind]
                .map(|seal| Pile::open(directory.path(), seal.as_ref(), budget)),
            None => [Pile::empty(budget), Pile::empty(budget)],
        };
        Ok(Self { space, directory, peers, budget, passes, layer: layer?, behind: behind? })
    }

    fn count(&mut self, most_bytes: u64, record: &mut Record<u64>) -> Result<()> {
        let mut bytes = 0;
        while record.wants_more() && bytes < most_bytes {
            self.budget.check()?;
            self.passes.status = record.status();
            let own = self.advance(record.tallies().len())?;
            let Survey { tally, lowest } = Survey::of_parts(self.peers.gather(own, self.budget)?);
            record.push(tally, lowest)?;
            self.commit(record)?;
            bytes += self.layer.bytes();
        }
        Ok(())
    }

    /// Makes the layer at `depth`, and surveys this process's part of it.
    fn advance(&mut self, depth: usize) -> Result<Survey> {
        let reached = self.piling(Purpose::Reached, depth)?;
        if depth > 0 {
            self.passes.expand(&self.layer, &reached)?;
        } else if self.peers.process == 0 {
            let start = Word::of_rank(self.space.start());
            let (shard, place) = Shards::of(self.space.words()).locate(start);
            reached.put(shard, parcel::of_word(place, start).bytes())?;
        }
        let reached = reached.finish()?;

        let received = self.piling(Purpose::Received, depth)?;
        self.peers.trade(&reached, &received, self.budget)?;
        let received = received.finish()?;

        let (kind, earlier) = (self.space.kind(), [&self.layer, &self.behind]);
        let removed = if kind == Kind::Graded { &[] } else { earlier.as_slice() };
        let next = self.piling(Purpose::Layer, depth)?;
        let survey = self.passes.combine(&[&reached, &received], removed, &next)?;
        drop((reached, received));

        let seen = self.piling(Purpose::Seen, depth)?;
        if kind == Kind::Directed {
            self.passes.combine(&earlier, &[], &seen)?;
        }
        let (seen, next) = (seen.finish_durably()?, next.finish_durably()?);
        let last = std::mem::replace(&mut self.layer, next);
        self.behind = if kind == Kind::Reversible { last } else { seen };
        Ok(survey)
    }

    fn piling(&self, purpose: Purpose, depth: usize) -> Result<Piling<'a>> {
        let held = match purpose {
            Purpose::Reached | Purpose::Received => (self.budget.free_memory() / 3).min(MAX_HELD),
            _ => 0,
        };
        let overflow = self.directory.as_ref().map(|it| (held, it.file(purpose, depth)));
        Piling::new(overflow, self.budget)
    }

    fn commit(&mut self, record: &Record<u64>) -> Result<()> {
        let Some(directory) = &mut self.directory else { return Ok(()) };
        let seal = |pile: &Pile| pile.seal.clone().filter(|_| !record.is_complete());
        let checkpoint = Checkpoint {
            layer: seal(&self.layer),
            behind: seal(&self.behind),
            farthest: record.farthest().to_vec(),
        };
        directory.commit(record.tallies(), checkpoint)?;
        // Until every process has committed too, a restart may need the layer before.
        self.peers.gather((), self.budget)?;
        directory.drop_older();
        Ok(())
    }
}
