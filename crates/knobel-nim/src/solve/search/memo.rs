//! The positions that a search has settled, each in a few bytes.

use knobel_core::{Budget, Limit, Reservation};
use rustc_hash::FxHashMap;

const SHORT: usize = 23;

/// A list of numbers over 0, at seven bits to a byte. Most are short enough to need no allocation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Key {
    /// Filled up with zeros, which no number's bytes include.
    Short([u8; SHORT]),
    Long(Box<[u8]>),
}

impl Key {
    /// The empty list.
    pub const NONE: Self = Self::Short([0; SHORT]);

    pub fn of(numbers: impl Iterator<Item = u64>, bytes: &mut Vec<u8>) -> Self {
        bytes.clear();
        for mut number in numbers {
            while number > 0 {
                bytes.push(number.to_le_bytes()[0] & 0x7f | u8::from(number > 0x7f) << 7);
                number >>= 7;
            }
        }
        bytes.resize(bytes.len().max(SHORT), 0);
        bytes[..].try_into().map_or_else(|_| Self::Long(bytes[..].into()), Self::Short)
    }

    pub fn numbers(&self) -> Vec<u64> {
        let bytes = match self {
            Self::Short(bytes) => &bytes[..],
            Self::Long(bytes) => bytes,
        };
        let number =
            |bytes: &[u8]| bytes.iter().rfold(0, |high, byte| high << 7 | u64::from(byte & 0x7f));
        bytes
            .split_inclusive(|&byte| byte <= 0x7f)
            .map(number)
            .take_while(|&number| number > 0)
            .collect()
    }

    /// What it holds outside itself, with the allocator's share.
    pub fn owned_bytes(&self) -> usize {
        match self {
            Self::Short(_) => 0,
            Self::Long(bytes) => bytes.len() + 24,
        }
    }
}

/// Whether the player to move wins, by position.
#[derive(Debug)]
pub(super) struct Memo {
    wins: FxHashMap<Key, bool>,
    owned_bytes: usize,
    memory: Reservation,
}

impl Memo {
    pub fn new(budget: &Budget) -> Result<Self, Limit> {
        Ok(Self { wins: FxHashMap::default(), owned_bytes: 0, memory: budget.reserve(0)? })
    }

    pub fn len(&self) -> usize {
        self.wins.len()
    }

    pub fn get(&self, key: &Key) -> Option<bool> {
        self.wins.get(key).copied()
    }

    pub fn insert(&mut self, key: Key, wins: bool, budget: &Budget) -> Result<(), Limit> {
        // A full table is copied into one twice as large.
        let copies = if self.wins.len() == self.wins.capacity() { 3 } else { 1 };
        let table = copies * self.wins.capacity() * (size_of::<(Key, bool)>() + 1) * 8 / 7;
        self.memory.grow_to(table + self.owned_bytes + key.owned_bytes(), budget)?;
        self.owned_bytes += key.owned_bytes();
        self.wins.insert(key, wins);
        Ok(())
    }
}
