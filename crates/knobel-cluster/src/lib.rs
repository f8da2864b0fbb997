//! Runs a [knobel](https://docs.rs/knobel) census across machines, on timely dataflow.
//!
//! The census decides what each process owns and sends. This crate brings the processes together,
//! carries their bytes, and notices when one is gone. Traffic is not encrypted.
//!
//! ```
//! use knobel::census::Cluster;
//! use knobel_cluster::TcpCluster;
//!
//! let hosts = "10.0.0.1:7001\n10.0.0.2:7001".parse()?;
//! let cluster = TcpCluster::new(hosts, 1, b"a long random secret")?;
//! assert_eq!(cluster.name(0), "process 0 (10.0.0.1:7001)");
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! # From the socket up
//! | Module | Its job |
//! | --- | --- |
//! | `rendezvous`, `acceptor` | One connection between each two processes, within a deadline |
//! | `handshake` | Proof of the key, and agreement on the job |
//! | `connection` | Frames on a connection: data, heartbeats and a close frame |
//! | `stream_adapter` | A connection as timely wants it: a stream that never fails |
//! | `dataflow`, `fragment` | The timely worker, and what it carries |
//! | `mailbox` | What has arrived, and who has left |
//! | `link` | Rounds of exchange, as the census sees them |

mod acceptor;
mod close_frame;
mod connection;
mod dataflow;
mod fragment;
mod handshake;
mod hosts;
mod link;
mod mailbox;
mod rendezvous;
mod sockets;
mod stream_adapter;
#[cfg(test)]
mod tests;

use std::time::Duration;

use knobel_core::census::{Cluster, Link};
use knobel_core::{Budget, Error, Result};

use crate::handshake::{Credentials, Key, Terms};
pub use crate::hosts::Hosts;
use crate::link::TimelyLink;
use crate::rendezvous::Rendezvous;

/// One process of a cluster whose members reach each other over TCP.
///
/// ```no_run
/// use std::sync::Arc;
///
/// use knobel::{Budget, Request};
/// use knobel_cluster::TcpCluster;
///
/// // The other process does the same, with its own number and directory.
/// let hosts = "127.0.0.1:7001\n127.0.0.1:7002".parse()?;
/// let cluster = TcpCluster::new(hosts, 0, b"a long random secret")?;
/// let budget = Budget::default().with_work_dir("census-0").with_cluster(Arc::new(cluster));
/// let answer = knobel::run(&Request::new("tiles", "census", "3x4"), &budget)?;
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TcpCluster {
    hosts: Hosts,
    process: usize,
    key: Key,
    timeout: Duration,
}

impl TcpCluster {
    /// How long a peer may be silent, unless [`with_timeout`](Self::with_timeout) says otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
    /// Any less would take a peer for frozen when a heartbeat or two came late.
    pub const MIN_TIMEOUT: Duration = Duration::from_secs(1);
    /// The released name of [`MIN_TIMEOUT`](Self::MIN_TIMEOUT).
    #[doc(hidden)]
    pub const LEAST_TIMEOUT: Duration = Self::MIN_TIMEOUT;

    /// The process at index `process` of `hosts`. No socket is opened until a census starts.
    ///
    /// # Errors
    /// If there is no such process, or the key is empty.
    pub fn new(hosts: Hosts, process: usize, key: &[u8]) -> Result<Self> {
        if process >= hosts.len() {
            return Err(Error::input(format!(
                "there is no process {process}: the hosts are numbered from 0 to {}",
                hosts.len() - 1
            )));
        }
        Ok(Self { hosts, process, key: Key::new(key)?, timeout: Self::DEFAULT_TIMEOUT })
    }

    /// Gives up on a peer that is silent for this long, or has not joined in three times as long.
    /// It is raised to [`MIN_TIMEOUT`](Self::MIN_TIMEOUT).
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout.max(Self::MIN_TIMEOUT);
        self
    }
}

impl Cluster for TcpCluster {
    fn process(&self) -> usize {
        self.process
    }

    fn processes(&self) -> usize {
        self.hosts.len()
    }

    fn name(&self, process: usize) -> String {
        self.hosts.name(process)
    }

    fn join(&self, job: &str, budget: &Budget) -> Result<Box<dyn Link>> {
        let terms = Terms::new(self.hosts.len(), job);
        let credentials = Credentials { process: self.process, key: self.key.clone(), terms };
        let connections =
            Rendezvous::new(&self.hosts, self.process, self.timeout, budget).run(credentials)?;
        Ok(Box::new(TimelyLink::start(connections, self.process, self.name(self.process), budget)?))
    }
}
