//! Where the network's threads leave what has arrived, and which peers have left.

use std::collections::HashMap;
use std::sync::{Condvar, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use knobel_core::internal::lock;
use knobel_core::{Budget, Result};

use crate::close_frame::{CloseFrame, Failure};
use crate::fragment::Fragment;

/// A budget cannot wake a thread, so one that waits looks at it this often.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

pub(crate) struct Mailbox {
    processes: usize,
    contents: Mutex<Contents>,
    changed: Condvar,
    /// The first that was reported. Later ones mostly follow from it.
    pub failure: OnceLock<Failure>,
    pub own_close_frame: OnceLock<CloseFrame>,
}

#[derive(Default)]
struct Contents {
    /// A quick peer's next round arrives before a slow peer's last.
    rounds: HashMap<u64, Arrivals>,
    /// Of the peers that have left, the one that finished the fewest rounds, and how many.
    first_gone: Option<(u64, String)>,
}

struct Arrivals {
    payloads: Vec<Vec<u8>>,
    missing: usize,
}

impl Mailbox {
    pub(crate) fn new(processes: usize) -> Self {
        Self {
            processes,
            contents: Mutex::default(),
            changed: Condvar::new(),
            failure: OnceLock::new(),
            own_close_frame: OnceLock::new(),
        }
    }

    pub(crate) fn deliver(&self, round: u64, fragment: &Fragment) {
        let mut contents = lock(&self.contents);
        let arrivals = self.arrivals(&mut contents, round);
        let payload = &mut arrivals.payloads[fragment.from];
        payload.reserve_exact(fragment.bytes().len() + fragment.remaining);
        payload.extend_from_slice(fragment.bytes());
        arrivals.missing -= usize::from(fragment.remaining == 0);
        if arrivals.missing == 0 {
            drop(contents);
            self.changed.notify_all();
        }
    }

    pub(crate) fn peer_closed(&self, peer: &str, close_frame: CloseFrame) {
        if let Some(failure) = close_frame.failure {
            let _ = self.failure.set(failure);
        }
        let mut contents = lock(&self.contents);
        if contents.first_gone.as_ref().is_none_or(|(rounds, _)| close_frame.rounds < *rounds) {
            contents.first_gone = Some((close_frame.rounds, peer.to_owned()));
        }
        self.changed.notify_all();
    }

    /// Waits for a payload from each peer. Counting them ends a round a trip over the network sooner
    /// than timely's frontier would.
    pub(crate) fn collect(&self, round: u64, budget: &Budget) -> Result<Vec<Vec<u8>>> {
        let mut contents = lock(&self.contents);
        while self.arrivals(&mut contents, round).missing > 0 {
            if let Some((rounds, peer)) = &contents.first_gone
                && *rounds <= round
            {
                let early = || Failure::new(format!("{peer} left before the census was over"));
                return Err(self.failure.get_or_init(early).error());
            }
            budget.check()?;
            let woken = self.changed.wait_timeout(contents, POLL_INTERVAL);
            contents = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
        Ok(contents.rounds.remove(&round).map(|arrivals| arrivals.payloads).unwrap_or_default())
    }

    fn arrivals<'a>(&self, contents: &'a mut Contents, round: u64) -> &'a mut Arrivals {
        contents.rounds.entry(round).or_insert_with(|| Arrivals {
            payloads: vec![Vec::new(); self.processes],
            missing: self.processes - 1,
        })
    }
}
