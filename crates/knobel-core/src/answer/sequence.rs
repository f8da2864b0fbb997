//! A numbered sequence of whole numbers, which may be too long to hold as JSON values.

use std::sync::Arc;
use std::{fmt, io};

use serde::{Serialize, Serializer};

use crate::model::count::LARGEST_EXACT;
use crate::{Budget, Limit};

/// A stream asks its budget once in this many terms.
const BATCH: u64 = 1 << 16;

/// Terms with consecutive indices. In JSON it is one field, a list, written a term at a time.
///
/// ```
/// use knobel::answer::Sequence;
///
/// let squares = Sequence::computed("squares", 2, 3, |index| index * index);
/// assert_eq!(squares.numbered().collect::<Vec<_>>(), [(2, 4), (3, 9), (4, 16)]);
/// let layers = Sequence::listed("layers", 0, vec![1, u64::MAX]);
/// assert_eq!(serde_json::json!(layers).to_string(), r#"[1,"18446744073709551615"]"#);
/// assert_eq!(serde_json::json!(squares.in_strings()).to_string(), r#"["4","9","16"]"#);
/// ```
#[derive(Clone)]
pub struct Sequence {
    /// Its field in JSON.
    pub name: &'static str,
    /// What text for people calls it. Without a caption, such text leaves it to the notes.
    pub caption: Option<String>,
    first: u64,
    count: u64,
    in_strings: bool,
    is_stream: bool,
    term: Arc<dyn Fn(u64) -> u64 + Send + Sync>,
}

impl Sequence {
    /// The `terms`, numbered from `first`.
    #[must_use]
    pub fn listed(name: &'static str, first: u64, terms: Vec<u64>) -> Self {
        let place = move |index| usize::try_from(index - first).unwrap_or(usize::MAX);
        Self::computed(name, first, terms.len() as u64, move |index| terms[place(index)])
    }

    /// `count` terms from the index `first` on, which `term` makes as they are written. So the
    /// owner may keep them in any form.
    pub fn computed(
        name: &'static str,
        first: u64,
        count: u64,
        term: impl Fn(u64) -> u64 + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            caption: None,
            first,
            count,
            in_strings: false,
            is_stream: false,
            term: Arc::new(term),
        }
    }

    /// Has JSON write every term as a decimal string, and not only those past 2^53. A list whose
    /// terms can grow that large then keeps one type.
    #[must_use]
    pub fn in_strings(self) -> Self {
        Self { in_strings: true, ..self }
    }

    /// Lets a budget cut it short as it is written. That suits terms that took no work to find, and
    /// so may be billions.
    #[doc(hidden)]
    #[must_use]
    pub fn into_stream(self) -> Self {
        Self { is_stream: self.count > BATCH, ..self }
    }

    pub(super) fn is_stream(&self) -> bool {
        self.is_stream
    }

    /// Hands `visit` each index and term. Returns the limit that cut a stream short, if one did.
    ///
    /// # Errors
    /// The first that `visit` returns.
    pub fn each_within(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(u64, u64) -> io::Result<()>,
    ) -> io::Result<Option<Limit>> {
        for (offset, (index, term)) in (1..).zip(self.numbered()) {
            visit(index, term)?;
            if self.is_stream
                && offset % BATCH == 0
                && offset < self.count
                && let Err(limit) = budget.check()
            {
                return Ok(Some(limit));
            }
        }
        Ok(None)
    }

    /// A term as JSON writes it.
    pub(super) fn in_json(&self, term: u64) -> impl Serialize + use<> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Term {
            Number(u64),
            Decimal(String),
        }
        if self.in_strings || term > LARGEST_EXACT {
            Term::Decimal(term.to_string())
        } else {
            Term::Number(term)
        }
    }

    /// Has text for people show the terms, under this heading.
    #[must_use]
    pub fn with_caption(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    /// How many terms it has.
    #[doc(hidden)]
    #[must_use]
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The terms after the first `skip`.
    #[doc(hidden)]
    pub fn terms_from(&self, skip: u64) -> impl Iterator<Item = u64> {
        (skip..self.count).map(|offset| (self.term)(self.first + offset))
    }

    /// Each term after its index.
    #[must_use]
    pub fn numbered(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        (0..self.count).map(|offset| (self.first + offset, (self.term)(self.first + offset)))
    }
}

impl Serialize for Sequence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.numbered().map(|(_, term)| self.in_json(term)))
    }
}

/// Writes each sequence as a field.
pub(super) fn as_fields<S: Serializer>(all: &[Sequence], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(all.iter().map(|sequence| (sequence.name, sequence)))
}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} terms from index {}", self.name, self.count, self.first)
    }
}
