//! Where a census may work beyond this process's memory.
//!
//! These are the caller's to give and no part of a request, so that whoever can send a request
//! cannot make it write files or open connections.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Budget;
use crate::census::Cluster;

#[derive(Clone, Default)]
pub(super) struct Site {
    work_dir: Option<PathBuf>,
    cluster: Option<Arc<dyn Cluster>>,
}

impl Budget {
    /// Lets a census keep its layers in this directory, and go on from those that are there.
    #[must_use]
    pub fn with_work_dir(mut self, path: impl Into<PathBuf>) -> Self {
        self.site.work_dir = Some(path.into());
        self
    }

    /// Makes a census one process of `cluster`. It needs a [work directory](Self::with_work_dir).
    #[must_use]
    pub fn with_cluster(mut self, cluster: Arc<dyn Cluster>) -> Self {
        self.site.cluster = Some(cluster);
        self
    }

    pub(crate) fn work_dir(&self) -> Option<&Path> {
        self.site.work_dir.as_deref()
    }

    pub(crate) fn cluster(&self) -> Option<&dyn Cluster> {
        self.site.cluster.as_deref()
    }
}
