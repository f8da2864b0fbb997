//! What can go wrong.

pub(crate) mod advice;
mod limit;
mod mention;
mod place;
mod quotes;

use std::fmt::Display;

pub use limit::Limit;
pub use mention::Mention;
pub use place::Place;
pub(crate) use quotes::outside_quotes;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer.
///
/// A program asks for its [`kind`](Self::kind), [`place`](Self::place) and
/// [`setting`](Self::setting). A person reads its message, once a front end has
/// [`worded`](Self::worded) the settings in it.
///
/// ```
/// use knobel::{Budget, ErrorKind, Place, Request};
///
/// let request = Request::new("tiles", "solve", "1 2/3 0").with("goal", "1 2/x 0");
/// let error = knobel::run(&request, &Budget::default()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Input);
/// assert_eq!(error.setting(), Some("goal"));
/// assert_eq!(error.place(), Some(Place::Cell { row: 2, column: 1 }));
///
/// let for_a_form = error.worded(&|setting| format!("the field {}", setting.name));
/// assert!(for_a_form.to_string().starts_with("the field goal: "));
/// ```
// Programs make and match `Input(String)`, so a variant cannot gain fields. The setting and the
// place travel in the message instead, in the spellings that `Mention` and `Place` write and read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong or ambiguous. The message names the cause and the place.
    #[error("{0}")]
    Input(String),
    /// A move breaks the rules, or is no move at all.
    #[error("{0}")]
    Illegal(String),
    /// The budget ran out before anything was known.
    #[error("{0}")]
    Stopped(#[from] Limit),
    /// The machine failed us: a full disk, say.
    #[error("{0}")]
    Environment(String),
    /// A cached table failed its checksum. Solvers rebuild it rather than pass this on.
    #[error("the table {0} is damaged")]
    Damaged(String),
}

/// What sort of [`Error`] it is, without its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong or ambiguous.
    Input,
    /// A move breaks the rules, or is no move at all.
    Illegal,
    /// The budget ran out.
    Stopped,
    /// The machine failed: a full disk, a lost peer or a damaged table.
    Environment,
}

impl Error {
    /// Bad input.
    pub fn input(message: impl Display) -> Self {
        Self::Input(message.to_string())
    }

    /// An illegal or unreadable move.
    pub fn illegal(message: impl Display) -> Self {
        Self::Illegal(message.to_string())
    }

    /// Says which part of the input it lies in, such as a [`Place`]: "row 2: tile 5 appears twice".
    #[must_use]
    pub fn within(self, part: impl Display) -> Self {
        match self {
            Self::Input(message) => Self::Input(format!("{part}: {message}")),
            Self::Illegal(message) => Self::Illegal(format!("{part}: {message}")),
            other => other,
        }
    }

    /// Says that it lies in the value of the setting with this name.
    #[must_use]
    pub fn in_setting(self, name: &str) -> Self {
        self.within(Mention { name, value: None })
    }

    /// What sort of error it is.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Input(_) => ErrorKind::Input,
            Self::Illegal(_) => ErrorKind::Illegal,
            Self::Stopped(_) => ErrorKind::Stopped,
            Self::Environment(_) | Self::Damaged(_) => ErrorKind::Environment,
        }
    }

    /// The setting whose value is wrong, or `None` if the error lies in the position or in no one
    /// setting.
    #[must_use]
    pub fn setting(&self) -> Option<&str> {
        let (mention, rest) = Mention::split(self.complaint()?)?;
        rest.starts_with(": ").then_some(mention.name)
    }

    /// Where it lies: in the [`setting`](Self::setting) if there is one, and otherwise in the
    /// position or the list of moves.
    #[must_use]
    pub fn place(&self) -> Option<Place> {
        Place::first_in(self.complaint()?)
    }

    /// The same error with each [`Mention`] of a setting in a front end's words. Ask for the
    /// [`setting`](Self::setting) first.
    #[must_use]
    pub fn worded(mut self, wording: &dyn Fn(Mention<'_>) -> String) -> Self {
        if let Self::Input(message) | Self::Illegal(message) | Self::Environment(message) =
            &mut self
        {
            *message = Mention::reword(message, wording);
        }
        self
    }

    fn complaint(&self) -> Option<&str> {
        match self {
            Self::Input(message) | Self::Illegal(message) => Some(message),
            _ => None,
        }
    }
}

/// Sets a spent budget apart from real failures, for callers that go on with what they know.
///
/// # Errors
/// Any but [`Error::Stopped`].
pub fn or_limit<T>(result: Result<T>) -> Result<Result<T, Limit>> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(Error::Stopped(limit)) => Ok(Err(limit)),
        Err(other) => Err(other),
    }
}
