//! Pictures of positions, solutions and graphs, and the messages of the web page.
//!
//! Nothing here knows a game. A game lays a position out as a [`Scene`](knobel_core::scene::Scene),
//! and an answer carries its scenes in its [`Presentation`](knobel_core::answer::Presentation).
//!
//! | To draw | Call |
//! | --- | --- |
//! | A position | [`svg::scene`] |
//! | A solution that plays itself | [`svg::animation`] |
//! | A solution to print, or a worksheet | [`sheet::Sheet`], [`sheet::Worksheet`] |
//! | The graph of moves | [`svg::graph`], or [`dot::graph`] for Graphviz |
//!
//! ```
//! use knobel::view::svg;
//! use knobel::{Budget, Request};
//!
//! let answer = knobel::run(&Request::new("hanoi", "solve", "3"), &Budget::default())?;
//! let presentation = answer.presentation;
//! let scene = presentation.scene.expect("only a huge board has no scene");
//! let picture = svg::scene(&scene, &presentation.description);
//! assert!(picture.contains("<title>Tower of Hanoi with 3 discs"));
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! [`svg::graph`] and [`svg::animation`] take what a request's answer holds. In scenes made by hand,
//! pegs move only after [`Notation::follow`](knobel_core::Notation::follow).
//!
//! The pictures are for people: their shapes and colours may change with any version.

pub mod dot;
mod labels;
pub mod messages;
pub mod sheet;
pub mod svg;
mod wording;

pub use labels::printable;
