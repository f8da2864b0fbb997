//! Messages for a reader who cannot give settings, such as the web page's.
//!
//! The library's messages state the fact in their first clause. Advice on a setting follows in a
//! clause of its own, or in brackets, so that the message still reads well without it.

use std::ops::Range;

use super::quotes::outside_quotes;
use super::{Mention, Place};

const SEPARATORS: [&str; 7] = [". ", ".\n", "? ", "; ", ": ", ", or ", ", as "];

/// `text` without its advice on settings. What it quotes from the user is left as it is.
#[must_use]
pub fn without_advice(text: &str) -> String {
    without_clauses(&without_asides(text), |clause| Mention::all_in(clause).next().is_some())
}

/// Leaves out each mention in brackets, and the request to choose among them.
fn without_asides(text: &str) -> String {
    let (mut kept, mut done) = (String::new(), 0);
    for (Range { start, end }, _) in Mention::all_in(text) {
        if text[..start].ends_with(" (") && text[end..].starts_with(')') {
            kept += &text[done..start - 2];
            done = end + 1;
        }
    }
    let rest = &text[done..];
    kept + rest.strip_suffix(": say which").filter(|_| done > 0).unwrap_or(rest)
}

/// `text` without those of its clauses, after the first, that are `unwanted`.
pub fn without_clauses(text: &str, unwanted: impl Fn(&str) -> bool) -> String {
    let (mut kept, mut pending) = (String::new(), None);
    for (separator, clause) in clauses(text) {
        // A clause that stays is joined as the strongest of the separators before it would be.
        let separator = pending.take().filter(|_| !ends_sentence(separator)).unwrap_or(separator);
        if !kept.is_empty() && unwanted(clause) {
            pending = Some(separator);
        } else {
            kept.extend([separator, clause]);
        }
    }
    match pending {
        Some(separator) if ends_sentence(separator) => kept + &separator[..1],
        Some(_) if text.starts_with(char::is_uppercase) && text.contains(". ") => kept + ".",
        _ => kept,
    }
}

fn ends_sentence(separator: &str) -> bool {
    separator.starts_with(['.', '?'])
}

/// Each clause, with the separator before it.
fn clauses(text: &str) -> Vec<(&'static str, &str)> {
    let (mut clauses, mut before) = (Vec::new(), "");
    // Where the clause starts, where it goes on after its labels, and where a mention ends.
    let (mut start, mut unlabelled, mut done) = (0, 0, 0);
    for (at, _) in outside_quotes(text) {
        if at < done {
            continue;
        }
        if let Some((_, rest)) = Mention::split(&text[at..]) {
            done = text.len() - rest.len();
        } else if let Some(separator) = SEPARATORS.iter().find(|it| text[at..].starts_with(**it)) {
            done = at + separator.len();
            if *separator != ": " || !is_label(&text[unlabelled..at]) {
                clauses.push((before, &text[start..at]));
                (before, start) = (separator, done);
            }
            unlabelled = done;
        }
    }
    clauses.push((before, &text[start..]));
    clauses
}

/// Whether these words before a colon only introduce a clause: "Try", "the goal", a setting or a place.
fn is_label(words: &str) -> bool {
    words.split(' ').count() <= 2
        || Place::first_in(words).is_some_and(|place| place.to_string() == words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fact_stays_and_the_advice_goes() {
        for (text, expected) in [
            ("It ends in c1.\nTry: `position=a` `finish=c1`", "It ends in c1."),
            ("Odd. It works for a spiral: try `goal=spiral`", "Odd. It works for a spiral."),
            ("from 0 or from 1? Say `notation=from0`", "from 0 or from 1?"),
            ("line 2 is blank: give `pegs`, or write -", "line 2 is blank: write -"),
            ("it is no square: end each row, or give `size`", "it is no square: end each row"),
            ("it may be A (`symbols=. o`) or B (`layout=goal`): say which", "it may be A or B"),
            ("it is odd; say `symbols=. o`. That is all.", "it is odd. That is all."),
        ] {
            assert_eq!(without_advice(text), expected);
        }
    }

    #[test]
    fn a_complaint_about_a_setting_and_the_users_words_stay() {
        for text in [
            "`goal`: row 2, column 3: the position is 3x3, but `size` says 4x4",
            "the goal: give `vacate` or `occupied`, not both",
            "\"a; try `b` (`c`)\" is no move",
            "it may be this or that: say which",
        ] {
            assert_eq!(without_advice(text), text);
        }
    }
}
