//! One solution, with a diagram for each step.

use knobel_core::answer::{Finding, PuzzleSolution};
use knobel_core::internal::{Panel, Storyboard, big_number};
use knobel_core::scene::Look;
use knobel_core::text::{counted, grouped, is_number};
use knobel_core::{
    Answer, BigUint, Budget, Error, Game, Players, Request, Result, Setting, Status, Takes,
};

use super::parts::{self, paragraph};
use super::{Sheet, name_of};
use crate::svg::{diagram, escaped, legend};
use crate::wording;

const MOVES: Setting = Setting::new("moves", Takes::Moves, "");
const LOWER_BOUND: Setting = Setting::new("lower_bound", Takes::Value("N"), "");
/// How much larger a board is drawn when no steps follow it.
const ALONE: f64 = 1.6;

impl Sheet {
    /// An `answer` to `solve`, with a diagram for each step of the moves that it lists. A game for
    /// two gets a line of best play, which is searched within `budget`.
    ///
    /// # Errors
    /// [`Error::Input`] if the steps are too many or the board too large to print.
    pub fn of(game: &Game, answer: &Answer, budget: &Budget) -> Result<Self> {
        let mut request = restated(game, answer);
        let steps = match &answer.finding {
            Finding::Solution(found) => match listed(found, answer)? {
                [] => parts::window(found, 0),
                moves => {
                    let mut skipped = BigUint::ZERO;
                    if let Some(resumed) = answer.presentation.resumed.clone() {
                        (request.position, skipped) = resumed;
                    }
                    let story = game.storyboard(&request.with(MOVES.name, moves), budget)?;
                    parts::window(found, moves.len()) + &steps(game, &story, &skipped)?
                }
            },
            Finding::Decision(found) if found.status != Status::Unknown => {
                line_of_play(game, &game.storyboard(&request, budget)?, "Best play")
            }
            _ => String::new(),
        };
        Ok(Self::around(game, answer, &steps))
    }

    /// The answer and the sheet for a request with the settings of `solve`. Of a long solution it
    /// has as much as fits.
    ///
    /// Any `moves` are printed in place of a solution, since another search may find another. They
    /// are called shortest only if they are no longer than the `lower_bound` of an earlier answer.
    pub(crate) fn requested(
        game: &Game,
        request: &Request,
        budget: &Budget,
    ) -> Result<(Answer, Self)> {
        let mut solve = request.clone();
        "solve".clone_into(&mut solve.verb);
        if request.text(&MOVES).is_none() {
            let scene = game
                .storyboard(&solve.clone().with(MOVES.name, ""), budget)?
                .answer
                .presentation
                .scene;
            if let Some(scene) = scene.filter(|_| game.players == Players::One) {
                solve = solve.with("take", Storyboard::capacity(&scene));
            }
            let answer = game.run(&solve, budget)?;
            let sheet = Self::of(game, &answer, budget)?;
            return Ok((answer, sheet));
        }
        let story = game.storyboard(&solve, budget)?;
        let (mut answer, steps) = match game.players {
            Players::One => (story.answer.clone(), steps(game, &story, &BigUint::ZERO)?),
            Players::Two => {
                (game.run(&solve, budget)?, line_of_play(game, &story, "A game from here"))
            }
        };
        if let Finding::Solution(found) = &mut answer.finding
            && found.status == Status::Solved
            && let Some(bound) = request.read(&LOWER_BOUND, big_number)?
        {
            found.optimal = found.length.as_ref().is_some_and(|it| *it.value() == bound);
            found.lower_bound = (!found.optimal).then(|| bound.into());
        }
        let sheet = Self::around(game, &answer, &steps);
        Ok((answer, sheet))
    }

    fn around(game: &Game, answer: &Answer, steps: &str) -> Self {
        let answer = wording::answer(answer.clone());
        let zoom = if steps.is_empty() { ALONE } else { 1.0 };
        let content = [
            &paragraph(&answer.presentation.description),
            &parts::rules(game),
            &parts::start_and_goal(&answer, zoom),
            &parts::verdict(&answer),
            &parts::notes(&answer.presentation.notes, ALONE),
            steps,
        ];
        Self::new(name_of(game).to_owned(), &content.concat())
    }
}

/// The problem that `answer` is about.
fn restated(game: &Game, answer: &Answer) -> Request {
    Request::new(game.about.name, "solve", &answer.position).overlaid(answer.settings.clone())
}

/// The moves to print. Far too many are refused before any is read.
fn listed<'a>(found: &'a PuzzleSolution, answer: &Answer) -> Result<&'a [String]> {
    match (found.moves.as_slice(), &answer.presentation.scene) {
        (Some([]), _) => Ok(&[]),
        (_, None) => Err(too_large()),
        (Some(moves), Some(scene)) if moves.len() <= Storyboard::capacity(scene) => Ok(moves),
        (_, Some(scene)) => Err(Storyboard::too_long(scene, answer.presentation.step_noun)),
    }
}

fn too_large() -> Error {
    Error::input("the board is too large to print")
}

fn line_of_play(game: &Game, story: &Storyboard, heading: &str) -> String {
    if story.panels.is_empty() {
        return String::new();
    }
    let ending = match story.ending {
        Status::Win | Status::Loss => {
            let winner = story.panels.len() + usize::from(story.ending == Status::Loss);
            format!("The {} player wins it.", player(winner).to_lowercase())
        }
        _ => format!("It goes on after these {}.", counted(story.panels.len(), "move")),
    };
    // The winning moves are worth printing even so.
    let steps = steps(game, story, &BigUint::ZERO)
        .unwrap_or_else(|_| paragraph("Its boards are too large to print."));
    format!("<h2>{heading}</h2>\n{}{steps}", paragraph(&ending))
}

/// Who makes the step with this index.
fn player(index: usize) -> &'static str {
    ["First", "Second"][index % 2]
}

/// The board before each step with the step drawn on it, and then the board after the last.
fn steps(game: &Game, story: &Storyboard, skipped: &BigUint) -> Result<String> {
    let presentation = &story.answer.presentation;
    let mut scene = presentation.scene.as_ref().ok_or_else(too_large)?;
    let mut figures = Vec::new();
    for (index, panel) in story.panels.iter().enumerate() {
        let (number, text) = (grouped(skipped + index + 1_u8), caption(game, index, panel));
        let picture = diagram(scene, Some(panel), 1.0, &text).ok_or_else(too_large)?;
        figures.push(format!(
            "<figure class=\"step\"><figcaption><b>{number}</b> {}</figcaption>{picture}</figure>",
            escaped(&text)
        ));
        scene = &panel.after;
    }
    let is_over = story.ending != Status::Incomplete;
    figures.extend(parts::figure(scene, if is_over { "End" } else { "Then" }, 1.0));
    let noun = presentation.step_noun;
    let key = format!("Each diagram shows the board before its {noun}. {}", legend(scene.look));
    Ok(paragraph(&key) + &parts::diagrams("steps", &figures))
}

fn caption(game: &Game, index: usize, Panel { text, continues, after, .. }: &Panel) -> String {
    match game.players {
        Players::Two => format!("{}: {text}", player(index)),
        // A bare number would run into the step's.
        Players::One if after.look == Look::Tiles && is_number(text) => format!("tile {text}"),
        Players::One if *continues => format!("then {text}"),
        Players::One => text.clone(),
    }
}
