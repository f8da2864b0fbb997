//! The game as a whole, through requests.

mod certificates;
mod requests;
