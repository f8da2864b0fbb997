//! Exact solvers for Nim, peg solitaire, the Tower of Hanoi and sliding tiles.
//!
//! Give a game a position, and it says whether that can be won, the shortest way, or why not.
//! "Unsolvable" and "shortest" come only from a proof; a search that is stopped says "unknown".
//!
//! ```
//! use knobel::tiles::{self, Position};
//!
//! let position = Position::from_rows([[1, 2, 3], [0, 4, 6], [7, 5, 8]])?;
//! let moves: Vec<String> = tiles::solve(&position)?.steps().map(|it| it.to_string()).collect();
//! assert_eq!(moves, ["4", "5", "8"]);
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! Each game is a module with a `solve`, behind a feature of the same name: `nim`, `peg`, `hanoi`
//! and `tiles`. The feature `view` draws them. All are on by default.
//!
//! # Verbs
//! A game's [`Rules`] are a value that holds its board, goal and variant. The functions in
//! [`verbs`] ask any game any question, and answer in its own positions and moves.
//!
//! ```
//! use knobel::hanoi::{Hanoi, Position};
//! use knobel::{Budget, Value, verbs};
//!
//! let hanoi = Hanoi::new("AAB".parse()?);
//! let start: Position = "BBA".parse()?;
//! let best = &verbs::analyze(&hanoi, &start, &Budget::default())?.grades[0];
//! assert_eq!((best.step.to_string(), &best.value), ("A-C".into(), &Ok(Value::solved_in(4))));
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! # Limits, threads and tables
//! A [`Budget`] says what a search may spend. The default starts no thread and touches no disk. It
//! can allow threads and a directory of [`Tables`], and can end a search by time, by memory or from
//! another thread. The result then holds what was found, and names the [`Limit`].
//!
//! ```
//! use knobel::tiles::{Position, Tiles};
//! use knobel::{Budget, Cancel, Limit, Tables, verbs};
//!
//! # let cache = tempfile::tempdir().unwrap();
//! let cancel = Cancel::default();
//! let budget = Budget::default()
//!     .with_threads(2)
//!     .with_memory_limit(1 << 30)
//!     .with_tables(Tables::in_directory(cache.path()))
//!     .with_cancel(cancel.clone());
//!
//! cancel.cancel();
//! let hard: Position = "14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13".parse()?;
//! let outcome = verbs::solve(&Tiles::for_position(&hard), &hard, &budget)?;
//! assert_eq!(outcome.limit, Some(Limit::Cancelled));
//! assert!(!outcome.is_optimal());
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! # Requests
//! [`run`] takes the same [`Request`] that the command line and a batch line make, and returns an
//! [`Answer`] that is the same for every game.
//!
//! ```
//! use knobel::{Budget, Request};
//!
//! let answer = knobel::run(&Request::new("hanoi", "solve", "64"), &Budget::default())?;
//! assert_eq!(serde_json::json!(answer)["length"], "18446744073709551615");
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! # Reading what people paste
//! Every game parses its positions through a [`text::Page`], which drops titles, comments and
//! borders. What cannot be read is an [`Error`] that has the cause and the [`Place`].
//!
//! ```
//! use knobel::Place;
//! use knobel::tiles::Position;
//!
//! let pasted: Position = "Exercise 2\r\n| 1 | 2 |\r\n| 3 | _ |\r\n".parse()?;
//! assert_eq!(pasted, "1 2/3 0".parse()?);
//! let error = "1 2 3/4 5 5/7 8 0".parse::<Position>().unwrap_err();
//! assert!(error.to_string().contains("tile 5 appears twice"));
//! assert_eq!(error.place(), Some(Place::Cell { row: 2, column: 2 }));
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! # A game of your own
//! | Implement | To get |
//! | --- | --- |
//! | [`Rules`] | The textbook searches in [`search`], and with an empty [`Solver`], most [`verbs`] |
//! | [`Puzzle`] | Searches that run backwards from the goals |
//! | [`census::Ranking`] | A census on disk or across machines |
//! | [`Notation`], [`Sampler`] and [`Playable`] | The other verbs, and requests through [`run_as`] |
//!
//! `examples/jugs.rs` does all of it for a new puzzle. `examples/heuristic.rs` gives A* a heuristic
//! of its own, and checks that it is admissible.
//!
//! # What may change
//! Types marked `#[non_exhaustive]` may gain fields or variants, and traits may gain methods that
//! have defaults. Answers may gain fields in JSON too; the package's `answers.d.ts` has their
//! TypeScript types. Messages and notes are for people, and may be reworded. Types of `num-bigint`,
//! `serde` and `serde_json` are part of the API.

mod catalog;
#[cfg(feature = "view")]
#[doc(hidden)]
pub mod page;

#[doc(hidden)]
pub use catalog::ORACLES;
pub use catalog::{GAMES, game, run};
pub use knobel_core::{
    About, Answer, BigUint, Budget, CachedTable, Cancel, Count, Distances, Error, ErrorKind, Event,
    Example, Game, Grade, Limit, Mention, NamedTable, Notation, Opening, Outcome, Place, Playable,
    Players, Puzzle, Request, Reservation, Result, Rng, Route, RuleFamily, RuleParameter, Rules,
    Run, Sample, Sampler, Setting, Solution, Solver, Status, Tables, Takes, Value, Verb, Verdict,
    run_as,
};
#[doc(inline)]
pub use knobel_core::{answer, census, scene, search, text, verbs};
#[cfg(feature = "hanoi")]
#[doc(inline)]
pub use knobel_hanoi as hanoi;
#[cfg(feature = "nim")]
#[doc(inline)]
pub use knobel_nim as nim;
#[cfg(feature = "peg")]
#[doc(inline)]
pub use knobel_peg as peg;
#[cfg(feature = "tiles")]
#[doc(inline)]
pub use knobel_tiles as tiles;
#[cfg(feature = "view")]
#[doc(inline)]
pub use knobel_view as view;

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
