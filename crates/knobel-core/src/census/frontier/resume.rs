//! Agreeing on the layer to go on from.
//!
//! Each process commits a layer on its own, so a kill can leave some one layer ahead of the rest.
//! Those keep the layer before until all have committed, and step back to it here.

use twox_hash::XxHash3_64;

use super::peers::Peers;
use crate::census::Tally;
use crate::census::disk::Directory;
use crate::text::counted;
use crate::{Budget, Error, Result};

/// Brings `directory` to the last layer that every process has.
pub(super) fn agree(directory: &mut Directory, peers: &Peers, budget: &Budget) -> Result<()> {
    let counts = peers.gather(directory.tallies().len(), budget)?;
    let (laggard, &min) =
        counts.iter().enumerate().min_by_key(|(_, count)| **count).unwrap_or((0, &0));
    let max = counts.iter().copied().max().unwrap_or(0);
    let fingerprints = peers.gather(directory.back_to(min).map(fingerprint), budget)?;
    if fingerprints.contains(&None) {
        return Err(Error::input(format!(
            "the work directory of {} holds {}, but another holds {max}: give each process the \
             directory that it had before, or start them all in empty ones",
            peers.name(laggard),
            counted(min, "layer")
        )));
    }
    if let Some(odd) = fingerprints.iter().position(|other| *other != fingerprints[0]) {
        return Err(Error::input(format!(
            "the work directories of {} and {} hold different counts",
            peers.name(0),
            peers.name(odd)
        )));
    }
    directory.step_back_to(min)
}

fn fingerprint(tallies: &[Tally]) -> u64 {
    let bytes = tallies.iter().flat_map(|tally| tally.positions.to_le_bytes());
    XxHash3_64::oneshot(&bytes.collect::<Vec<_>>())
}
