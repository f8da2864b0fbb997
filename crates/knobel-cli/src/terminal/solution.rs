//! A puzzle's solution in words.

use std::fmt::Arguments;
use std::io::{self, Write};

use knobel::answer::{Presentation, PuzzleSolution};
use knobel::scene::Scene;
use knobel::text::{counted, grouped};
use knobel::{Budget, Limit};

use super::{Palette, Role, board, wrapped};

pub fn write_step(
    out: &mut dyn Write,
    title: Arguments<'_>,
    scene: &Scene,
    palette: Palette,
) -> io::Result<()> {
    writeln!(out, "\n{}\n{}", palette.paint(Role::Strong, title), board::draw(scene, palette))
}

/// Lists the moves, and returns the limit that cut the list short, if one did.
pub fn write_moves(
    out: &mut dyn Write,
    found: &PuzzleSolution,
    presentation: &Presentation,
    palette: Palette,
    budget: &Budget,
) -> io::Result<Option<Limit>> {
    if let Some(solutions) = &found.solutions {
        let listing = solutions
            .each(budget, |number, moves| writeln!(out, "{number}. {}", moves.join(" ")))?;
        let ending = match (listing.limit, listing.more) {
            (None, false) => ", and there are no others",
            (None, true) => ", and there are more",
            _ => "",
        };
        return writeln!(out, "{} listed{ending}.", counted(listing.listed, "solution"))
            .map(|()| listing.limit);
    }
    let skip = found.skip.as_ref().map(|skip| skip.value().clone()).unwrap_or_default();
    let Some(listed) = found.moves.as_slice() else {
        let limit = found.moves.write_within("\n", out, budget)?;
        return writeln!(out).map(|()| limit);
    };
    if found.truncated {
        let part = match listed.len() {
            0 => "No moves are listed".to_owned(),
            count => format!("Moves {} to {}", grouped(&skip + 1_u8), grouped(&skip + count)),
        };
        writeln!(out, "{part} (--skip and --take choose others; --take all lists every one).")?;
    }
    let phrase = |index: usize| presentation.narration.get(index).unwrap_or(&listed[index]);
    if !found.steps.is_empty() {
        let frames: Vec<_> = found.steps.iter().zip(&presentation.frames).collect();
        for (step, scene) in
            frames.chunk_by(|one, next| one.0.number == next.0.number).filter_map(<[_]>::last)
        {
            write_step(
                out,
                format_args!("{}. {}", step.in_solution, phrase(step.number - 1)),
                scene,
                palette,
            )?;
        }
    } else if presentation.narration.iter().any(|phrase| phrase.contains(' ')) {
        let width = (&skip + listed.len()).to_string().len();
        (0..listed.len()).try_for_each(|index| {
            writeln!(out, "{:>width$}. {}", &skip + index + 1_u8, phrase(index))
        })?;
    } else if !listed.is_empty() {
        writeln!(
            out,
            "{}",
            wrapped(
                &(0..listed.len())
                    .map(|index| phrase(index).as_str())
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        )?;
    }
    Ok(None)
}
