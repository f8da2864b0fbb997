//! Printable pages in black and white: a solution as numbered diagrams, or a worksheet and its key.
//!
//! ```
//! use knobel::view::sheet::Sheet;
//! use knobel::{Budget, Request};
//!
//! let (hanoi, budget) = (knobel::game("hanoi")?, Budget::default());
//! let answer = hanoi.run(&Request::new("hanoi", "solve", "3"), &budget)?;
//! let page = Sheet::of(hanoi, &answer, &budget)?.html();
//! assert!(page.contains("Solved in 7 moves, the fewest possible."));
//! assert_eq!(page.matches(r#"class="arrow""#).count(), 7);
//! # Ok::<(), knobel::Error>(())
//! ```

mod parts;
mod solution;
mod worksheet;

use knobel_core::Game;
use serde::Serialize;
pub use worksheet::Worksheet;

use crate::svg::escaped;

const STYLE: &str = include_str!("sheet.css");

/// A printable page. Its style is kept apart, for a web page that allows none inline.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    title: String,
    /// One HTML element.
    body: String,
    style: &'static str,
}

impl Sheet {
    fn new(title: String, content: &str) -> Self {
        let body =
            format!("<article class=\"sheet\">\n<h1>{}</h1>\n{content}</article>", escaped(&title));
        Self { title, body, style: STYLE }
    }

    /// A whole document, with no script and nothing to load.
    #[must_use]
    pub fn html(&self) -> String {
        let Self { title, body, style } = self;
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{}</title>\n<style>\n@page {{ margin: 14mm; }}\nbody {{ margin: 0; }}\n{style}</style>\n\
             </head>\n<body>\n{body}\n</body>\n</html>\n",
            escaped(title)
        )
    }
}

/// The game's name for people, with which its summary starts.
fn name_of(game: &Game) -> &'static str {
    game.about.summary.split(':').next().unwrap_or_default()
}
