//! Exact solvers for Nim, peg solitaire, the Tower of Hanoi and sliding tiles.
//!
//! Give a game a position, and it says whether that can be won, the shortest way, or why not.
//! "Unsolvable" and "shortest" come only from a proof; a search that is stopped says "unknown".
//!
//! # Typed calls
//! Each game is a module with a type for its [`Rules`] and one for its positions. The rules are
//! also its [`Solver`]. A [`Budget`] says what a search may spend; the default starts no thread and
//! touches no disk.
//!
//! ```
//! use knobel::hanoi::{Hanoi, Position};
//! use knobel::{Budget, Notation, Solver};
//!
//! let start: Position = "BBA".parse()?;
//! let hanoi = Hanoi::new("AAB".parse()?);
//! let outcome = hanoi.solve(&start, &Budget::default())?;
//! let moves: Vec<String> = outcome.solution().unwrap().iter().map(|step| hanoi.write_move(&step)).collect();
//! assert_eq!(moves, ["A-C", "B-C", "B-A", "C-A", "C-B"]);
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
//! # Games for two
//! [`nim`] has Nim and its family of heap games. The same [`Solver`] says who wins, and how.
//!
//! ```
//! use knobel::nim::{Convention, Nim};
//! use knobel::{Budget, Notation, Solver};
//!
//! let (wythoff, heaps) = (Nim::new("wythoff".parse()?, Convention::Normal), "3 9".parse()?);
//! assert!(wythoff.value(&heaps, &Budget::default())?.wins);
//! let best = wythoff.hint(&heaps, &Budget::default())?.unwrap();
//! assert_eq!(wythoff.write_move(&best), "2:4");
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! # Limits, threads and tables
//! A budget can allow threads and a directory of [`Tables`], and can end a search by time, by memory
//! or from another thread. The answer then holds what was found, and names the [`Limit`].
//!
//! ```
//! use knobel::{Budget, Cancel, Limit, Request, Status, Tables};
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
//! let hard = "14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13";
//! let answer = knobel::run(&Request::new("tiles", "solve", hard), &budget)?;
//! assert_eq!(answer.limit, Some(Limit::Cancelled));
//! assert_ne!(answer.status(), Some(Status::Unsolvable));
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! # Counting positions
//! A [`census`] counts every position by its distance from a start. It runs in memory, on disk if
//! the budget has a work directory, and across machines with the `knobel-cluster` crate.
//!
//! ```
//! use knobel::answer::Finding;
//! use knobel::{Budget, Request};
//!
//! let answer = knobel::run(&Request::new("tiles", "census", "3x3"), &Budget::default())?;
//! let Finding::Census(census) = answer.finding else { unreachable!() };
//! assert_eq!((census.total, census.radius), (181_440, Some(31)));
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! # Reading what people paste
//! Every game reads its positions through a [`text::Page`], which drops titles, comments and
//! borders. What cannot be read is an [`Error`] that names the cause and the place.
//!
//! ```
//! use knobel::tiles::Position;
//!
//! let pasted: Position = "Exercise 2\r\n| 1 | 2 |\r\n| 3 | _ |\r\n".parse()?;
//! assert_eq!(pasted, "1 2/3 0".parse()?);
//! let error = "1 2 3/4 5 5/7 8 0".parse::<Position>().unwrap_err();
//! assert!(error.to_string().contains("tile 5 appears twice"));
//! # Ok::<(), knobel::Error>(())
//! ```
//!
//! # A game of your own
//! | Implement | To get |
//! | --- | --- |
//! | [`Rules`] | The textbook searches in [`search`], and with an empty `impl`, a [`Solver`] |
//! | [`Puzzle`] | Searches that run backwards from the goals |
//! | [`census::Ranking`] | A census on disk or across machines |
//! | [`Notation`], [`Sampler`] and [`Playable`] | Every verb, through [`run_as`] |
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

pub use catalog::{GAMES, game, run};
pub use knobel_core::{
    About, Answer, BigUint, Budget, CachedTable, Cancel, Count, Distances, Error, ErrorKind, Event,
    Example, Game, Grade, Limit, Mention, NamedTable, Notation, Opening, Outcome, Place, Playable,
    Players, Puzzle, Request, Reservation, Result, Rng, Route, Rules, Run, Sample, Sampler,
    Setting, Solution, Solver, Status, Tables, Takes, Value, Verb, Verdict, run_as,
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
