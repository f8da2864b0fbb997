//! The transposition table: the positions that a search has solved, each in a few bytes.

use knobel_core::internal::Memo;

const SHORT: usize = 23;

/// A list of numbers over 0, in LEB128. Most are short enough to need no allocation.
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

    /// What it holds outside itself, with the allocator's overhead.
    pub fn owned_bytes(&self) -> usize {
        match self {
            Self::Short(_) => 0,
            Self::Long(bytes) => bytes.len() + 24,
        }
    }
}

/// Whether the player to move wins, by position.
pub(super) type TranspositionTable = Memo<Key, bool>;
