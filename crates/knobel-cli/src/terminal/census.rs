//! A census as a table with a bar chart.

use std::io::{self, Write};

use knobel::Answer;
use knobel::answer::{CensusSummary, Sequence};
use knobel::text::{counted, grouped};

use super::{Palette, Role, WIDTH, board, wrapped};

const HEADINGS: [&str; 3] = ["distance", "positions", "up to symmetry"];
/// A cell of a bar, filled by one to eight eighths.
const EIGHTHS: [char; 8] = ['▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];

pub fn write(
    out: &mut dyn Write,
    answer: &Answer,
    found: &CensusSummary,
    palette: Palette,
) -> io::Result<()> {
    let Some(widest) = found.widest else { return writeln!(out, "No layer was counted.") };
    let mut columns: Vec<_> = answer.sequences.iter().map(Sequence::numbered).collect();
    let last = columns.iter().map(|column| column.size_hint().0).max().unwrap_or(1) - 1;
    let longest = [last as u64, widest.positions, widest.positions].map(|it| grouped(it).len());
    let widths: Vec<usize> =
        (0..=columns.len()).map(|at| 2 + longest[at].max(HEADINGS[at].len())).collect();
    let row = |cells: &mut dyn Iterator<Item = String>| -> String {
        cells
            .zip(&widths)
            .fold(String::new(), |row, (cell, width)| row + &format!("{cell:>width$}"))
    };
    let room = WIDTH.saturating_sub(widths.iter().sum::<usize>() + 2).max(10);

    let heading = row(&mut HEADINGS.into_iter().map(str::to_owned));
    writeln!(out, "{}", palette.paint(Role::Faint, heading))?;
    // Row by row, since a puzzle can have millions of layers.
    for distance in 0..=last as u64 {
        let sizes: Vec<u64> = columns.iter_mut().filter_map(|it| Some(it.next()?.1)).collect();
        let cells = row(&mut [distance].iter().chain(&sizes).map(grouped));
        let bar = bar(sizes[0], widest.positions, room);
        writeln!(out, "{cells}  {}", palette.paint(Role::Piece, bar))?;
    }

    let classes = found.total_up_to_symmetry.map(|it| format!(" ({} up to symmetry)", grouped(it)));
    let total = counted(found.total, "position") + &classes.unwrap_or_default();
    let reach = counted(last, answer.presentation.step_noun);
    let headline = if found.complete {
        format!("{total} can be reached. The radius is {reach}.")
    } else {
        format!("{total} within {reach}. There may be more beyond.")
    };
    writeln!(out, "\n{}", palette.paint(Role::Good, wrapped(&headline)))?;
    let (size, distance) = (counted(widest.positions, "position"), grouped(widest.distance));
    writeln!(out, "The widest layer has {size}, at distance {distance}.")?;
    if let (Some(scene), true) = (answer.presentation.frames.first(), last > 0) {
        writeln!(
            out,
            "\nAt distance {}, for example:\n\n{}",
            grouped(last),
            board::draw(scene, palette)
        )?;
        for (at, other) in found.farthest.iter().enumerate().skip(1) {
            writeln!(out, "{}  {other}", if at == 1 { "\nAnd:\n" } else { "" })?;
        }
    }
    Ok(())
}

/// A bar for `size`, where `widest` fills `room` cells. No layer is so small as to have none.
fn bar(size: u64, widest: u64, room: usize) -> String {
    let eighths = (u128::from(size) * 8 * room as u128).div_ceil(widest.max(1).into());
    let eighths = usize::try_from(eighths).unwrap_or(0);
    let part = (eighths % 8).checked_sub(1).map(|at| EIGHTHS[at]);
    std::iter::repeat_n(EIGHTHS[7], eighths / 8).chain(part).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn bars_are_in_proportion_and_never_empty() {
        assert_eq!([1, 500, 1000].map(|size| super::bar(size, 1000, 3)), ["▏", "█▌", "███"]);
    }
}
