//! The work directory of a census: its lock, its manifest and its files of blocks.
//!
//! Users keep these directories. A change to any format here, to the blocks, to the shards or to
//! a built-in game's ranks needs a new [`FORMAT`], and must still open the old one.

mod directory;
mod file;
mod manifest;

pub(super) use directory::Directory;
pub(super) use file::{Digest, Extent, Reader, Writer};
pub(super) use manifest::{Checkpoint, Job, Purpose};

use std::io;
use std::path::Path;

use crate::Error;

const FORMAT: u64 = 1;

/// Turns a failure to `act` on `path` into an error.
fn failed<'a>(act: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Error + 'a {
    move |error| Error::Environment(format!("cannot {act} {}: {error}", path.display()))
}

fn damaged(path: &Path, symptom: &str) -> Error {
    Error::Environment(format!("{} is damaged: it {symptom}", path.display()))
}
