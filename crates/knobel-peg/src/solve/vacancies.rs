//! The problems that start with one empty hole.

use knobel_core::Budget;

use super::search::first_easy;
use crate::model::board::{Board, Hole};
use crate::model::class;
use crate::model::class::Colouring;
use crate::model::position::Position;

/// Beyond this, trying a start takes too long for a default or a suggestion.
pub(crate) const MAX_HOLES_TO_TRY: usize = 128;

/// One hole from each set that the symmetries keeping `finish` exchange, in reading order.
pub(crate) fn distinct(board: &Board, finish: Option<Hole>) -> impl Iterator<Item = Hole> {
    let turns: Vec<_> =
        board.symmetries().iter().filter(|turn| turn.keeps(finish.as_slice())).collect();
    board.holes().filter(move |&hole| turns.iter().all(|turn| turn.image(hole) >= hole))
}

/// The [`distinct`] vacancies that pass the class test for `finish`.
pub(crate) fn hopeful(board: &Board, finish: Option<Hole>) -> impl Iterator<Item = Hole> {
    let full = Position::vacating(board, []);
    let colourings = Colouring::all_on(board.lattice()).iter();
    let counted: Vec<_> =
        colourings.map(|&colouring| (colouring, colouring.counts(board, &full))).collect();
    distinct(board, finish).filter(move |&vacancy| {
        counted.iter().copied().all(|(colouring, mut counts)| {
            let colour = |hole| colouring.colour(board.place(hole));
            counts[usize::from(colour(vacancy))] -= 1;
            class::odd_one_out(counts)
                .is_some_and(|last| finish.is_none_or(|hole| colour(hole) == last))
        })
    })
}

/// One of `vacancies` from which a quick search reaches `finish`.
pub(crate) fn easy_among(
    board: &Board,
    vacancies: &[Hole],
    finish: Option<Hole>,
    budget: &Budget,
) -> Option<Hole> {
    let starts: Vec<_> = vacancies.iter().map(|&hole| Position::vacating(board, [hole])).collect();
    let finishes = finish.map_or_else(|| board.holes().collect(), |hole| vec![hole]);
    first_easy(board, &starts, &finishes, budget).map(|index| vacancies[index])
}

/// The hole to leave empty when only the board is named: the first that a quick search solves or,
/// failing that, the first that passes the class test. A lone hole keeps its peg.
pub(crate) fn default_for(board: &Board) -> Option<Hole> {
    let mut hopeful: Vec<_> = hopeful(board, None).take(MAX_HOLES_TO_TRY).collect();
    if board.size() > MAX_HOLES_TO_TRY {
        // A long single row cannot be solved from its very end.
        hopeful.retain(|&hole| board.neighbours(hole).count() > 1);
    } else if let Some(easy) = easy_among(board, &hopeful, None, &Budget::default()) {
        return Some(easy);
    }
    hopeful.first().copied().or((board.size() > 1).then_some(Hole::new(0)))
}
