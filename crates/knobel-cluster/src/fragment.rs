//! What the dataflow carries. A payload is what one process gives another in one round. It travels
//! in fragments, because timely's buffers grow to fit the largest message, and never shrink.

use std::io::Write;

use timely::Accountable;
use timely::bytes::arc::{Bytes, BytesMut};
use timely::communication::Push;
use timely::dataflow::channels::pushers::exchange::Distributor;
use timely::dataflow::channels::{ContainerBytes, Message, Stamp};

const MAX_BYTES: usize = 120 << 10;
/// The sender, the receiver, and how many bytes of the payload are still to come.
const HEADER_BYTES: usize = 3 * size_of::<u64>();

#[derive(Clone, Default)]
pub(crate) struct Fragment {
    pub from: usize,
    to: usize,
    pub remaining: usize,
    /// `None` in the empty container that timely leaves where it takes a full one.
    bytes: Option<Bytes>,
}

impl Fragment {
    /// Cuts up a payload without copying it. Even an empty one makes a fragment.
    pub(crate) fn split(from: usize, to: usize, payload: Vec<u8>) -> impl Iterator<Item = Self> {
        let mut rest = BytesMut::from(payload).freeze();
        (0..rest.len().div_ceil(MAX_BYTES).max(1)).map(move |_| {
            let bytes = Some(rest.extract_to(rest.len().min(MAX_BYTES)));
            Self { from, to, remaining: rest.len(), bytes }
        })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or_default()
    }
}

impl Accountable for Fragment {
    fn record_count(&self) -> i64 {
        self.bytes.is_some().into()
    }
}

impl ContainerBytes for Fragment {
    fn from_bytes(mut bytes: Bytes) -> Self {
        let header = bytes.extract_to(HEADER_BYTES);
        let [from, to, remaining] = std::array::from_fn(|index| {
            let word = u64::from_le_bytes(header.as_chunks().0[index]);
            usize::try_from(word).expect("a payload fits in memory")
        });
        Self { from, to, remaining, bytes: Some(bytes) }
    }

    fn length_in_bytes(&self) -> usize {
        HEADER_BYTES + self.bytes().len()
    }

    fn into_bytes<W: Write>(&self, writer: &mut W) {
        let header = [self.from, self.to, self.remaining].map(|word| (word as u64).to_le_bytes());
        for part in [header.as_flattened(), self.bytes()] {
            writer.write_all(part).expect("timely has made room");
        }
    }
}

/// Sends each fragment to its receiver at once.
pub(crate) struct ToReceiver;

impl Distributor<Fragment> for ToReceiver {
    fn partition<T: Clone, P: Push<Message<T, Fragment>>>(
        &mut self,
        fragment: &mut Fragment,
        stamp: &Stamp<T>,
        workers: &mut [P],
    ) {
        let worker = &mut workers[fragment.to];
        Message::push_at(fragment, stamp.clone(), worker);
    }

    fn flush<T: Clone, P: Push<Message<T, Fragment>>>(&mut self, _: &Stamp<T>, _: &mut [P]) {}
}
