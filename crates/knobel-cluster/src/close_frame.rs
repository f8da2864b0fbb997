//! The last frame on a connection: how far the sender got, and why it leaves.

use knobel_core::{Error, Limit};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct CloseFrame {
    /// The rounds of exchange that it finished. Its part of those was sent before this.
    pub rounds: u64,
    #[serde(rename = "fault")]
    pub failure: Option<Failure>,
}

impl CloseFrame {
    /// With a failure, and no promise that any round can still be finished.
    pub(crate) fn abrupt(failure: Failure) -> Self {
        Self { rounds: 0, failure: Some(failure) }
    }
}

/// Why the cluster cannot go on. It is passed on unchanged, so that all blame the same process.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Failure {
    /// Names the process.
    pub message: String,
    limit: Option<SharedLimit>,
}

/// A limit that stops one process stops all in the same way, so process 0 prints what is known.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum SharedLimit {
    Time,
    Memory,
    Cancelled,
}

impl Failure {
    pub(crate) fn new(message: String) -> Self {
        Self { message, limit: None }
    }

    /// The process called `name` met `error` itself.
    pub(crate) fn of(name: &str, error: &Error) -> Self {
        let limit = match error {
            Error::Stopped(Limit::Time) => Some(SharedLimit::Time),
            Error::Stopped(Limit::Memory) => Some(SharedLimit::Memory),
            Error::Stopped(Limit::Cancelled) => Some(SharedLimit::Cancelled),
            _ => None,
        };
        Self { message: format!("{name} stopped: {error}"), limit }
    }

    pub(crate) fn error(&self) -> Error {
        match self.limit {
            Some(SharedLimit::Time) => Limit::Time.into(),
            Some(SharedLimit::Memory) => Limit::Memory.into(),
            Some(SharedLimit::Cancelled) => Limit::Cancelled.into(),
            None => Error::Environment(self.message.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_is_fixed() {
        let frame = CloseFrame::abrupt(Failure::of("A", &Limit::Time.into()));
        let expected = r#"{"rounds":0,"fault":{"message":"A stopped: the time limit was reached","limit":"Time"}}"#;
        assert_eq!(serde_json::to_string(&frame).unwrap(), expected);
    }
}
