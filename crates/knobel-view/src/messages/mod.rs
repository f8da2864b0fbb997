//! What the web page is told, whichever transport carries it: the catalog of games, and the reply
//! to a request.
//!
//! The page's users type no flags. So advice on settings is left out, and where a message is about
//! a setting it names it in plain words: `` `max_depth=9` `` reads *max depth “9”*. The problems to
//! try in place of an impossible one come as [`Presentation::suggestions`].
//!
//! ```
//! use knobel::view::messages::Message;
//! use knobel::{Budget, Request};
//!
//! let request = Request::new("hanoi", "solve", "3").with("skip", "many");
//! let reply = Message::reply(knobel::game("hanoi")?, request, &Budget::default());
//! let json = serde_json::json!(reply);
//! assert_eq!([&json["type"], &json["kind"], &json["setting"]], ["error", "input", "skip"]);
//! # Ok::<(), knobel::Error>(())
//! ```

mod catalog;
mod error;
#[cfg(test)]
mod typings;

use std::borrow::Cow;
use std::fmt::Display;

pub use catalog::GameInfo;
pub use error::ErrorInfo;
use knobel_core::answer::{Finding, Presentation};
use knobel_core::internal::big_number;
use knobel_core::{Answer, Budget, Error, Game, Players, Request, Setting, Takes};
use serde::Serialize;

use crate::sheet::Sheet;
use crate::svg;
use crate::wording::{self, worded};

/// The most moves or solutions in one reply.
const MAX_TAKEN: u64 = 10_000;

/// One line of the reply to a request. Progress and warnings come first, and one of the others last.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Message {
    /// The work goes on.
    #[non_exhaustive]
    Progress {
        /// What it is doing now.
        message: String,
    },
    /// Something to know, though the work goes on.
    #[non_exhaustive]
    Warning {
        /// What it is.
        message: String,
    },
    /// Why there is no answer.
    Error(ErrorInfo),
    /// The answer.
    #[non_exhaustive]
    Answer {
        /// What was found.
        #[cfg_attr(test, ts(type = "Record<string, JsonValue>"))]
        answer: Box<Answer>,
        /// How to show it.
        #[cfg_attr(test, ts(type = "Presentation"))]
        presentation: Box<Presentation>,
        /// A graph as SVG.
        picture: Option<String>,
        /// The printable page that the verb `sheet` asks for.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        sheet: Option<Box<Sheet>>,
    },
}

impl Message {
    /// Runs `request`, and returns the last message of its reply. That lists at most 10,000 moves
    /// or solutions, since it is sent whole.
    ///
    /// Besides the game's verbs there is `sheet`, which is `solve` with a [`Sheet`] in the reply.
    #[must_use]
    pub fn reply(game: &Game, mut request: Request, budget: &Budget) -> Self {
        if let Cow::Owned(unwrapped) = game.unwrapped(&request) {
            request = unwrapped;
        }
        if request.verb == "solve" && game.players == Players::One && takes_too_many(&request) {
            request = request.with("take", MAX_TAKEN);
        }
        let found = match request.verb.as_str() {
            "sheet" => Sheet::requested(game, &request, budget).map(|it| (it.0, Some(it.1.into()))),
            _ => game.run(&request, budget).map(|answer| (answer, None)),
        };
        match found {
            Ok((answer, sheet)) => Self::answer(wording::answer(answer), sheet),
            Err(Error::Input(text)) if text.ends_with(game.about.position_help) => {
                let text = text.replace(game.about.position_help, &wording::position_help(game));
                Self::error_in(&request, &Error::Input(text))
            }
            Err(error) => Self::error_in(&request, &error),
        }
    }

    fn answer(mut answer: Answer, sheet: Option<Box<Sheet>>) -> Self {
        let presentation = std::mem::take(&mut answer.presentation);
        let mut picture = None;
        if let Finding::Graph(graph) = &answer.finding {
            picture = Some(svg::graph(graph, &presentation));
        }
        Self::Answer { answer: answer.into(), presentation: presentation.into(), picture, sheet }
    }

    /// The message for what a budget's listener heard as progress.
    pub fn progress(text: impl Display) -> Self {
        Self::Progress { message: worded(&text.to_string()) }
    }

    /// The message for what a budget's listener heard as a warning.
    pub fn warning(text: impl Display) -> Self {
        Self::Warning { message: worded(&text.to_string()) }
    }

    /// The message for an error.
    #[must_use]
    pub fn error(error: &Error) -> Self {
        Self::Error(ErrorInfo::new(error, worded(&error.to_string())))
    }

    /// The same with the `id` and the `extra` of the request that has the error.
    #[must_use]
    pub fn error_in(request: &Request, error: &Error) -> Self {
        Self::Error(ErrorInfo::new(error, worded(&error.to_string())).in_reply_to(request))
    }

    /// The message as a line of JSON, with its line ending.
    #[must_use]
    pub fn line(&self) -> String {
        match serde_json::to_string(self) {
            Ok(json) => json + "\n",
            Err(error) => Self::error(&Error::Environment(error.to_string())).line(),
        }
    }
}

/// A `take` that cannot be read is left to get its error.
fn takes_too_many(request: &Request) -> bool {
    request.text(&Setting::new("take", Takes::Value("M"), "")).is_none_or(|take| {
        take.trim().eq_ignore_ascii_case("all")
            || big_number(&take).is_ok_and(|take| take > MAX_TAKEN.into())
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn settings_are_named_in_plain_words_and_advice_on_them_is_left_out() {
        assert_eq!(
            json!(Message::warning("`max_depth=9` is too deep; give a larger `memory_limit`"))["message"],
            "max depth “9” is too deep"
        );
    }

    #[test]
    fn an_error_says_where_it_lies_if_that_is_known() {
        let error = Error::input("no tile").within("row 2, column 3").in_setting("goal");
        assert_eq!(
            json!(Message::error(&error)),
            json!({
                "type": "error",
                "message": "“goal”: row 2, column 3: no tile",
                "kind": "input",
                "setting": "goal",
                "place": {"row": 2, "column": 3},
            })
        );
        assert_eq!(
            Message::error(&Error::Environment("no disk".into())).line(),
            "{\"type\":\"error\",\"message\":\"no disk\",\"kind\":\"environment\"}\n"
        );
    }
}
