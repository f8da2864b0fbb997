//! How the processes of one census reach each other. The `knobel-cluster` crate does it over TCP.

use super::Budget;
use crate::{Error, Result};

/// Processes that share a census, as one of them sees the others.
pub trait Cluster: Send + Sync {
    /// This process's number, from 0.
    fn process(&self) -> usize;

    /// How many there are.
    fn processes(&self) -> usize;

    /// What messages call a process.
    fn name(&self, process: usize) -> String {
        format!("process {process}")
    }

    /// Waits for the others, who must all describe their `job` in the same words.
    ///
    /// # Errors
    /// If one is absent, cannot prove that it belongs, or has another job.
    fn join(&self, job: &str, budget: &Budget) -> Result<Box<dyn Link>>;
}

/// The connections of a [`Cluster`] whose processes have all joined.
pub trait Link: Send + Sync {
    /// Gives `outgoing[p]` to process `p`, and returns what each process gave this one.
    ///
    /// All processes make the same sequence of calls, so each call is also a barrier.
    ///
    /// # Errors
    /// As for [`check`](Self::check), or a spent budget.
    fn exchange(&self, outgoing: Vec<Vec<u8>>, budget: &Budget) -> Result<Vec<Vec<u8>>>;

    /// Whether all the others are still there. It is cheap, and is called often during work.
    ///
    /// # Errors
    /// Names the process that was lost, or that left with an error.
    fn check(&self) -> Result<()>;

    /// Ends the link, and tells the others of the `error` that made this process give up.
    fn leave(self: Box<Self>, error: Option<&Error>);
}
