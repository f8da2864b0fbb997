//! A pile: a set of positions as parcels, in memory, in a file, or partly in each.

use std::path::PathBuf;
use std::sync::Mutex;

use crate::census::disk::{Extent, Reader, Seal, Writer};
use crate::runtime::sync::{into_inner, lock};
use crate::{Budget, Error, Reservation, Result};

/// What the allocator adds to a parcel held in memory.
const HEADER_BYTES: usize = 16;

pub(super) enum Parcel {
    Held(Box<[u8]>),
    Filed(Extent),
}

/// A pile that threads are adding to.
pub(super) struct Piling<'a> {
    budget: &'a Budget,
    /// The most bytes to hold in memory, and the file for the rest.
    overflow: Option<(usize, PathBuf)>,
    state: Mutex<State>,
}

struct State {
    parcels: Vec<(u64, Parcel)>,
    held: usize,
    writer: Option<Writer>,
    reservation: Reservation,
}

impl<'a> Piling<'a> {
    pub fn new(overflow: Option<(usize, PathBuf)>, budget: &'a Budget) -> Result<Self> {
        let reservation = budget.reserve(0)?;
        let state = State { parcels: Vec::new(), held: 0, writer: None, reservation };
        Ok(Self { budget, overflow, state: Mutex::new(state) })
    }

    pub fn put(&self, shard: u64, bytes: &[u8]) -> Result<()> {
        let state = &mut *lock(&self.state);
        let held = state.held + bytes.len() + HEADER_BYTES;
        let path = self.overflow.as_ref().filter(|(most, _)| held > *most).map(|(_, path)| path);
        if path.is_none() {
            state.held = held;
        }
        let list = list_bytes((state.parcels.len() + 1).next_power_of_two());
        state.reservation.grow_to(state.held + list, self.budget)?;
        let parcel = match (path, &mut state.writer) {
            (None, _) => Parcel::Held(bytes.into()),
            (_, Some(writer)) => Parcel::Filed(writer.append(shard, bytes)?),
            (Some(path), writer) => {
                Parcel::Filed(writer.insert(Writer::create(path)?).append(shard, bytes)?)
            }
        };
        state.parcels.push((shard, parcel));
        Ok(())
    }

    /// Ends the adding. The file, if any, goes when the pile does.
    pub fn finish(self) -> Result<Pile> {
        let State { parcels, writer, reservation, .. } = self.into_sorted();
        let file = writer.map(Writer::into_scratch).transpose()?;
        Ok(Pile { parcels, file, seal: None, _reservation: reservation })
    }

    /// Ends the adding, and makes the file last. No parcel may have been held back from it.
    pub fn finish_durably(self) -> Result<Pile> {
        let State { parcels, writer, reservation, .. } = self.into_sorted();
        let extents = parcels.iter().filter_map(|(shard, parcel)| match parcel {
            Parcel::Filed(extent) => Some((*shard, *extent)),
            Parcel::Held(_) => None,
        });
        let (file, seal) = writer.map(|writer| writer.seal(extents)).transpose()?.unzip();
        Ok(Pile { parcels, file, seal, _reservation: reservation })
    }

    fn into_sorted(self) -> State {
        let mut state = into_inner(self.state);
        state.parcels.sort_unstable_by_key(|(shard, _)| *shard);
        state
    }
}

/// The list of parcels, and the list of shards that is made from it.
fn list_bytes(parcels: usize) -> usize {
    parcels * (size_of::<(u64, Parcel)>() + size_of::<u64>())
}

/// A pile that threads can read, shard by shard.
pub(super) struct Pile {
    /// In order of shard.
    parcels: Vec<(u64, Parcel)>,
    file: Option<Reader>,
    /// What a manifest must note to open the file again.
    pub seal: Option<Seal>,
    _reservation: Reservation,
}

impl Pile {
    pub fn empty(budget: &Budget) -> Result<Self> {
        Piling::new(None, budget)?.finish()
    }

    /// The pile that an earlier run sealed in `directory`. Without a seal, it is empty.
    pub fn open(directory: &std::path::Path, seal: Option<&Seal>, budget: &Budget) -> Result<Self> {
        let reservation = budget.reserve(list_bytes(seal.map_or(0, |seal| seal.parcels)))?;
        let mut parcels = Vec::with_capacity(seal.map_or(0, |seal| seal.parcels));
        let mut note = |shard, extent| parcels.push((shard, Parcel::Filed(extent)));
        let file = seal.map(|seal| Reader::open(directory, seal, &mut note)).transpose()?;
        Ok(Self { parcels, file, seal: seal.cloned(), _reservation: reservation })
    }

    pub fn parcels(&self) -> &[(u64, Parcel)] {
        &self.parcels
    }

    /// The shards that it has words in, in order.
    pub fn shards(&self) -> impl Iterator<Item = u64> {
        self.parcels.chunk_by(|a, b| a.0 == b.0).map(|parcels| parcels[0].0)
    }

    pub fn parcels_of(&self, shard: u64) -> impl Iterator<Item = &Parcel> {
        let onwards = &self.parcels[self.parcels.partition_point(|(of, _)| *of < shard)..];
        onwards.iter().take_while(move |(of, _)| *of == shard).map(|(_, parcel)| parcel)
    }

    pub fn bytes(&self) -> u64 {
        let length = |(_, parcel): &(u64, Parcel)| match parcel {
            Parcel::Held(bytes) => bytes.len() as u64,
            Parcel::Filed(extent) => extent.length.into(),
        };
        self.parcels.iter().map(length).sum()
    }

    /// The bytes of one of its parcels, read through `buffer` if need be.
    pub fn read<'a>(
        &self,
        shard: u64,
        parcel: &'a Parcel,
        buffer: &'a mut Vec<u8>,
    ) -> Result<&'a [u8]> {
        match (parcel, &self.file) {
            (Parcel::Held(bytes), _) => Ok(bytes),
            (Parcel::Filed(extent), Some(file)) => file.read(shard, *extent, buffer),
            (Parcel::Filed(_), None) => Err(self.malformed()),
        }
    }

    /// The error for a parcel that passed its checksum, yet is none.
    pub fn malformed(&self) -> Error {
        const FAULT: &str = "holds words that cannot be read";
        match &self.file {
            Some(file) => file.damaged(FAULT),
            None => Error::Environment(format!("a parcel {FAULT}")),
        }
    }
}
