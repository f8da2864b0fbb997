//! A list of moves as pictures: the board before each step, and what the step does there.

use super::MOVES;
use super::history::History;
use super::solve::best_play;
use crate::answer::{Finding, PuzzleSolution};
use crate::model::rules::chains;
use crate::scene::{Gesture, Scene};
use crate::text::counted;
use crate::{Answer, Budget, Error, Playable, Players, Request, Result, Status, verbs};

/// The most steps in a storyboard: about sixty pages of diagrams.
const MAX_STEPS: usize = 2_000;
/// The most cells and pieces in all its scenes.
const MAX_SHAPES: usize = 250_000;

/// Some steps from a position.
#[derive(Clone, Debug)]
pub struct Storyboard {
    /// The position, with the steps as its solution. It is unproved, and may be incomplete.
    pub answer: Answer,
    /// The steps.
    pub panels: Vec<Panel>,
    /// How the game stands after them, for the player to move there.
    pub ending: Status,
}

/// One step of a [`Storyboard`].
#[derive(Clone, Debug)]
pub struct Panel {
    /// The step as it is written.
    pub text: String,
    /// Whether it is part of the same move as the step before.
    pub continues: bool,
    /// How it is made, on the scene before it.
    pub gesture: Gesture,
    /// The position after it.
    pub after: Scene,
}

impl Storyboard {
    /// The most steps that it can have on this board.
    #[must_use]
    pub fn capacity(scene: &Scene) -> usize {
        (MAX_SHAPES / (scene.cells.len() + scene.pieces.len()).max(1)).min(MAX_STEPS)
    }

    /// The refusal of more steps than fit.
    #[must_use]
    pub fn too_long(scene: &Scene, step_noun: &str) -> Error {
        let most = counted(Self::capacity(scene), step_noun);
        Error::input(format!(
            "the solution is too long to print, as a sheet holds {most} on this board; \
             choose a part with `skip` and `take`, such as `take={}`",
            Self::capacity(scene).clamp(1, 100)
        ))
    }
}

/// The request's `moves` from its position. Without them, a game for two is played at its best for
/// as long as there is room.
pub(crate) fn storyboard<G: Playable>(request: &Request, budget: &Budget) -> Result<Storyboard> {
    let (game, start) = G::read(request, budget)?;
    let mut answer = Answer::new(&game, &start, Finding::Report {});
    let Some(first) = answer.presentation.scene.clone() else {
        return Err(Error::input("the board is too large to print"));
    };
    let steps = if G::PLAYERS == Players::Two && request.text(&MOVES).is_none() {
        let mut line = best_play(&game, &start, budget)?;
        line.truncate(Storyboard::capacity(&first));
        line
    } else {
        // Reading is bounded by the text, and a search may have left no time for it.
        let unlimited = Budget::default();
        History::read_legal(&game, start.clone(), request, &MOVES, &unlimited)?.steps.to_vec()
    };
    if steps.len() > Storyboard::capacity(&first) {
        return Err(Storyboard::too_long(&first, G::STEP_NOUN));
    }

    let (mut position, mut panels) = (start.clone(), Vec::<Panel>::new());
    for (index, step) in chains(&game, &steps).flat_map(|chain| chain.iter().enumerate()) {
        let gesture = game.gesture(panels.last().map_or(&first, |it| &it.after), &position, step);
        game.play(&mut position, step)?;
        let mut after = game.scene(&position);
        game.follow(&mut after, &start, &steps[..=panels.len()]);
        panels.push(Panel { text: game.write_move(step), continues: index > 0, gesture, after });
    }
    let ending = verbs::play(&game, &position, &[])?.status;
    let moves: Vec<_> = chains(&game, &steps).map(|chain| game.write_chain(chain)).collect();
    answer.presentation.step_count = G::CHAINS.then_some(steps.len());
    answer.finding = Finding::Solution(PuzzleSolution {
        status: if ending == Status::Solved { ending } else { Status::Incomplete },
        length: Some(moves.len().into()),
        optimal: false,
        lower_bound: None,
        reason: None,
        skip: None,
        truncated: false,
        moves: moves.into(),
        solutions: None,
        steps: Vec::new(),
    });
    Ok(Storyboard { answer, panels, ending })
}
