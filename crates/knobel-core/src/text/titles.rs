//! Where the titles end and the position begins.

use super::row::words;
use super::syntax::Syntax;
use super::{labels, lists};

/// How many lines come before the position: titles, and the blank lines around them. The last line
/// that has anything is never one.
pub(super) fn count(lines: &[(usize, &str)], syntax: Syntax<'_>) -> usize {
    let filled = |(_, (_, line)): &(usize, &(usize, &str))| {
        words(line).next().is_some() || line.contains(lists::OPENING)
    };
    let mut filled = lines.iter().enumerate().filter(filled).peekable();
    let mut count = 0;
    while let (Some((at, &(_, line))), Some(&(next, &(_, next_line)))) =
        (filled.next(), filled.peek())
    {
        let is_title = match (labels::split(line), labels::split(next_line)) {
            (Some((label, _)), Some((other, _))) if labels::are_alike(&label, &other) => false,
            (Some((_, rest)), _) if rest.trim_start().starts_with(lists::OPENING) => false,
            // Beside `Size: 4` stands a position; beside `Left: 3` another stack.
            (Some((label, rest)), next) if syntax.has_prose(&label) => {
                let own = syntax.count_own(&rest);
                own == 0 || syntax.is_title(&rest) || (own == 1 && next.is_none())
            }
            _ if line.trim_end().ends_with(lists::OPENING) => false,
            // A line that stands apart needs less prose.
            _ => {
                syntax.is_title(line)
                    || (next > at + 1 && words(line).take(1).any(|it| syntax.has_prose(it)))
            }
        };
        if !is_title {
            break;
        }
        count = next;
    }
    count
}
