//! `solve --svg FILE`: the solution as an animated picture, beside the usual answer.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};
use knobel::answer::{Finding, Presentation};
use knobel::view::svg;
use knobel::{Answer, Budget, Game, Request, Status};

use crate::{files, flags, terminal, wording};

const SVG: &str = "svg";

pub fn argument() -> Arg {
    let path = Arg::new(SVG).long(SVG).value_name("FILE").value_parser(value_parser!(PathBuf));
    path.conflicts_with(flags::BATCH).help("Also write the solution as an animated SVG")
}

pub fn destination(matches: &ArgMatches) -> knobel::Result<Option<&Path>> {
    files::destination(matches, SVG)
}

/// Answers `request` and draws the answer. If the file cannot be written, the answer is not lost:
/// it comes back with the error.
pub fn answer(
    game: &Game,
    request: &Request,
    budget: &Budget,
    path: &Path,
) -> knobel::Result<(Answer, knobel::Result<()>)> {
    let mut answer = wording::unworded(game, &request.clone().with("steps", true), budget)?;
    let mut written = Ok(());
    match (&answer.presentation.scene, answer.status()) {
        (Some(start), Some(Status::Solved | Status::Win | Status::Loss)) => {
            let Presentation { frames, description, .. } = &answer.presentation;
            written = files::replace(path, &svg::animation(start, frames, description));
        }
        (None, _) => terminal::warning(format_args!(
            "{} is not written: the board is too large to draw",
            path.display()
        )),
        _ => terminal::warning(format_args!(
            "{} is not written: there is no solution to draw",
            path.display()
        )),
    }
    if !request.settings.contains_key("steps") {
        match &mut answer.finding {
            Finding::Solution(found) => found.steps.clear(),
            Finding::Decision(found) => found.steps.clear(),
            _ => {}
        }
    }
    Ok((answer, written))
}
