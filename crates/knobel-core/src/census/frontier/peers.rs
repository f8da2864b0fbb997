//! What the processes of a census say to each other. A process on its own has nothing to say.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::pile::{Parcel, Pile, Piling};
use super::shards::owner;
use crate::census::{Cluster, Link};
use crate::{Budget, Error, Result};

/// The most bytes that a process sends in one round, to all the others together.
const ROUND_BYTES: usize = 1 << 20;
/// What is sent and what arrives, in two rounds. The link reserves its own buffers.
pub(super) const BUFFER_BYTES: usize = 4 * ROUND_BYTES;

pub(super) struct Peers<'a> {
    joined: Option<(&'a dyn Cluster, Box<dyn Link>)>,
    pub process: usize,
    pub processes: usize,
}

impl<'a> Peers<'a> {
    pub fn join(cluster: Option<&'a dyn Cluster>, job: &str, budget: &Budget) -> Result<Self> {
        let (process, processes) = place(cluster);
        let link = cluster.map(|cluster| cluster.join(job, budget)).transpose()?;
        Ok(Self { joined: cluster.zip(link), process, processes })
    }

    pub fn leave(self, error: Option<&Error>) {
        if let Some((_, link)) = self.joined {
            link.leave(error);
        }
    }

    pub fn name(&self, process: usize) -> String {
        self.joined.as_ref().map(|(cluster, _)| cluster.name(process)).unwrap_or_default()
    }

    pub fn owns(&self, shard: u64) -> bool {
        owner(shard, self.processes) == self.process
    }

    pub fn check(&self) -> Result<()> {
        self.joined.as_ref().map_or(Ok(()), |(_, link)| link.check())
    }

    /// What every process has to say, this one included, in their order.
    pub fn gather<T: Serialize + DeserializeOwned>(
        &self,
        own: T,
        budget: &Budget,
    ) -> Result<Vec<T>> {
        let Some((_, link)) = &self.joined else { return Ok(vec![own]) };
        let said = serde_json::to_vec(&own).map_err(|_| self.garbled(self.process))?;
        let heard = link.exchange(vec![said; self.processes], budget)?;
        let read = |(process, bytes): (usize, &Vec<u8>)| {
            serde_json::from_slice(bytes).map_err(|_| self.garbled(process))
        };
        heard.iter().enumerate().map(read).collect()
    }

    /// Sends each parcel of `reached` that is not this process's to its owner, and puts those that
    /// arrive on `received`. It goes in rounds, so that the buffers stay small.
    ///
    /// A message is a byte that says whether its sender has more, and then parcels, each after its
    /// shard (8 bytes) and its length (4 bytes).
    pub fn trade(&self, reached: &Pile, received: &Piling, budget: &Budget) -> Result<()> {
        let Some((_, link)) = &self.joined else { return Ok(()) };
        let bound_for = |process| {
            let is_theirs = move |(shard, _): &&(u64, Parcel)| {
                process != self.process && owner(*shard, self.processes) == process
            };
            reached.parcels().iter().filter(is_theirs).peekable()
        };
        let mut queues: Vec<_> = (0..self.processes).map(bound_for).collect();
        let (share, mut buffer) = (ROUND_BYTES / (self.processes - 1).max(1), Vec::new());
        loop {
            let mut messages = vec![vec![0]; self.processes];
            for (message, queue) in messages.iter_mut().zip(&mut queues) {
                while let Some((shard, parcel)) = queue.next_if(|_| message.len() < share) {
                    let bytes = reached.read(*shard, parcel, &mut buffer)?;
                    message.extend(shard.to_le_bytes());
                    message.extend(u32::try_from(bytes.len()).unwrap_or(u32::MAX).to_le_bytes());
                    message.extend(bytes);
                }
            }
            let has_more = queues.iter_mut().any(|queue| queue.peek().is_some());
            for message in &mut messages {
                message[0] = has_more.into();
            }
            let mut any_has_more = false;
            for (process, message) in link.exchange(messages, budget)?.iter().enumerate() {
                any_has_more |= self.receive(process, message, received)?;
            }
            if !any_has_more {
                return Ok(());
            }
        }
    }

    /// Piles up a message's parcels, and returns whether its sender has more.
    fn receive(&self, process: usize, message: &[u8], received: &Piling) -> Result<bool> {
        let (&has_more, mut rest) = message.split_first().ok_or_else(|| self.garbled(process))?;
        while !rest.is_empty() {
            let next = split_parcel(rest).filter(|&(shard, ..)| self.owns(shard));
            let (shard, parcel, after) = next.ok_or_else(|| self.garbled(process))?;
            received.put(shard, parcel)?;
            rest = after;
        }
        Ok(has_more != 0)
    }

    fn garbled(&self, process: usize) -> Error {
        Error::Environment(format!("{} sent a message that cannot be read", self.name(process)))
    }
}

/// This process's number, and how many there are.
pub(super) fn place(cluster: Option<&dyn Cluster>) -> (usize, usize) {
    cluster.map_or((0, 1), |cluster| (cluster.process(), cluster.processes()))
}

fn split_parcel(bytes: &[u8]) -> Option<(u64, &[u8], &[u8])> {
    let (shard, rest) = bytes.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    let (parcel, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some((u64::from_le_bytes(*shard), parcel, rest))
}
