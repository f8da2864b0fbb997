//! How the command ends.

use std::io;

use knobel::answer::Finding;
use knobel::{Answer, Error, Status};

use crate::terminal;

/// An exit status. A batch ends with the greatest that any of its lines earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Answered,
    /// `verify` found the moves illegal or incomplete.
    Rejected,
    Stopped,
    BadInput,
    Environment,
}

impl Exit {
    pub fn of_answer(answer: &Answer) -> Self {
        let verified = matches!(answer.finding, Finding::Verification(_));
        if answer.limit.is_some() {
            Self::Stopped
        } else if verified && answer.status() != Some(Status::Solved) {
            Self::Rejected
        } else {
            Self::Answered
        }
    }

    pub fn of_error(error: &Error) -> Self {
        match error {
            Error::Input(_) | Error::Illegal(_) => Self::BadInput,
            Error::Stopped(_) => Self::Stopped,
            _ => Self::Environment,
        }
    }

    /// A reader that has seen enough and closed the pipe is no failure.
    pub fn after_failed_output(error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::Answered;
        }
        terminal::error(format_args!("cannot write the output: {error}"));
        Self::Environment
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::Rejected => 1,
            Self::BadInput => 2,
            Self::Stopped => 3,
            Self::Environment => 4,
        }
    }
}

/// Why a command ended early.
#[derive(Debug)]
pub enum Failure {
    /// Something to tell the user.
    Error(Error),
    /// Standard output cannot be written.
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
