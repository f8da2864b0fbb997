//! A list of written moves that may be too long to hold.

use std::collections::HashMap;
use std::sync::Arc;
use std::{fmt, io};

use num_bigint::BigUint;
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::{Budget, Limit, Notation, Route, Run};

/// Text for runs that come again is kept up to this many bytes.
const KEPT_BYTES: usize = 4 << 20;

type Sink<'a> = dyn FnMut(&str) -> io::Result<()> + 'a;

/// Moves in a game's notation.
#[derive(Clone, Debug, Default)]
pub struct MoveList(Source);

#[derive(Clone, Debug)]
enum Source {
    Listed(Vec<String>),
    Streamed(Arc<dyn Stream>),
}

impl Default for Source {
    fn default() -> Self {
        Self::Listed(Vec::new())
    }
}

impl From<Vec<String>> for MoveList {
    fn from(moves: Vec<String>) -> Self {
        Self(Source::Listed(moves))
    }
}

impl MoveList {
    /// Up to `take` moves of `route` after the first `skip`, written out only when asked for.
    pub(crate) fn streamed<G: Notation>(
        game: G,
        route: Arc<dyn Route<G>>,
        skip: BigUint,
        take: usize,
    ) -> Self {
        Self(Source::Streamed(Arc::new(Window { game, route, skip, take })))
    }

    /// The moves, unless they are so many that they are only streamed.
    #[must_use]
    pub fn as_slice(&self) -> Option<&[String]> {
        match &self.0 {
            Source::Listed(moves) => Some(moves),
            Source::Streamed(_) => None,
        }
    }

    /// Writes the moves with `separator` between them, in constant memory. If the budget runs out
    /// it stops after a whole move, never before the first, and returns the limit.
    ///
    /// # Errors
    /// The first that `out` returns.
    pub fn write_within(
        &self,
        separator: &str,
        out: &mut dyn io::Write,
        budget: &Budget,
    ) -> io::Result<Option<Limit>> {
        let (mut started, mut limit) = (false, None);
        let written = self.write_pieces(separator, |piece| {
            limit = budget.check().err().filter(|_| started);
            started = true;
            if limit.is_some() {
                Err(io::ErrorKind::Interrupted.into())
            } else {
                out.write_all(piece.as_bytes())
            }
        });
        if limit.is_some() { Ok(limit) } else { written.map(|()| None) }
    }

    /// Hands `sink` the text of all the moves with `separator` between them, a piece at a time. A
    /// piece holds whole moves, and all but the first start with the separator.
    fn write_pieces(
        &self,
        separator: &str,
        mut sink: impl FnMut(&str) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut lead = separator.len();
        let mut trimmed = |piece: &str| sink(&piece[std::mem::take(&mut lead)..]);
        match &self.0 {
            Source::Listed(moves) => {
                moves.iter().try_for_each(|text| trimmed(&format!("{separator}{text}")))
            }
            Source::Streamed(stream) => stream.write_pieces(separator, &mut trimmed),
        }
    }
}

impl Serialize for MoveList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(self.as_slice().map(<[_]>::len))?;
        let written = self.write_pieces("\n", |piece| {
            let mut moves = piece.lines().filter(|text| !text.is_empty());
            moves
                .try_for_each(|text| list.serialize_element(text))
                .map_err(|error| io::Error::other(error.to_string()))
        });
        written.map_err(S::Error::custom)?;
        list.end()
    }
}

trait Stream: fmt::Debug + Send + Sync {
    /// Writes every move with `lead` before it.
    fn write_pieces(&self, lead: &str, sink: &mut Sink<'_>) -> io::Result<()>;
}

struct Window<G: Notation> {
    game: G,
    route: Arc<dyn Route<G>>,
    skip: BigUint,
    take: usize,
}

impl<G: Notation> Stream for Window<G> {
    fn write_pieces(&self, lead: &str, sink: &mut Sink<'_>) -> io::Result<()> {
        let write = |moves: &[G::Move]| -> String {
            moves.iter().flat_map(|step| [lead.to_owned(), self.game.write_move(step)]).collect()
        };
        // Keyed by address. Each entry holds its run, so the address cannot go to another.
        let mut kept: HashMap<*const G::Move, (Run<G::Move>, String)> = HashMap::new();
        let (mut left, mut kept_bytes) = (self.take, 0);
        for run in self.route.runs(&self.skip).filter(|run| !run.is_empty()) {
            if run.len() >= left {
                return if left == 0 { Ok(()) } else { sink(&write(&run[..left])) };
            }
            left -= run.len();
            if let Some((_, text)) = kept.get(&run.as_ptr()) {
                sink(text)?;
                continue;
            }
            let text = write(&run);
            sink(&text)?;
            let route_keeps_it = Arc::strong_count(&run) > 1;
            if route_keeps_it && kept_bytes < KEPT_BYTES {
                kept_bytes += text.len();
                kept.insert(run.as_ptr(), (run, text));
            }
        }
        Ok(())
    }
}

impl<G: Notation> fmt::Debug for Window<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "up to {} moves after {}", self.take, self.skip)
    }
}
