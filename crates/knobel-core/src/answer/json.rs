//! An answer as lines of JSON.

use std::io::{self, Write};

use serde_json::{Value as Json, json};

use super::{Answer, Fields, Finding, MoveList, Sequence, SolutionList};
use crate::{Budget, Limit};

impl Answer {
    /// Writes one object on one line for each position. A stream of moves or solutions takes
    /// constant memory, and if the budget runs out in the middle, the line still ends as valid
    /// JSON and the limit is returned.
    ///
    /// # Errors
    /// The first that `out` returns.
    pub fn write_json(&self, out: &mut dyn Write, budget: &Budget) -> io::Result<Option<Limit>> {
        match &self.finding {
            Finding::Drawn { positions } => {
                for drawn in positions {
                    let mut line = fields(drawn)?;
                    line.extend(self.settings.clone());
                    writeln!(out, "{}", Json::Object(line))?;
                }
            }
            Finding::Solution(found)
                if found.solutions.is_some() || found.moves.as_slice().is_none() =>
            {
                let mut rest = found.clone();
                let solutions = rest.solutions.take();
                if solutions.is_none() {
                    rest.moves = MoveList::default();
                }
                let head = fields(&Self { finding: Finding::Solution(rest), ..self.clone() })?;
                return match solutions {
                    Some(solutions) => write_solutions(head, &solutions, out, budget),
                    None => write_moves(head, &found.moves, out, budget),
                };
            }
            _ if matches!(&self.sequences[..], [only] if only.is_stream()) => {
                let head = fields(&Self { sequences: Vec::new(), ..self.clone() })?;
                return write_terms(head, &self.sequences[0], out, budget);
            }
            _ => {
                serde_json::to_writer(&mut *out, self)?;
                writeln!(out)?;
            }
        }
        Ok(None)
    }
}

fn write_moves(
    head: Fields,
    moves: &MoveList,
    out: &mut dyn Write,
    budget: &Budget,
) -> io::Result<Option<Limit>> {
    let mut tail = open_list(head, "moves", out)?;
    // No game's moves hold a character that JSON would have to escape.
    write!(out, "\"")?;
    let limit = moves.write_within("\",\"", out, budget)?;
    write!(out, "\"")?;
    tail.extend(limit.map(|_| ("truncated".to_owned(), json!(true))));
    close_list(tail, limit, out)
}

fn write_terms(
    head: Fields,
    terms: &Sequence,
    out: &mut dyn Write,
    budget: &Budget,
) -> io::Result<Option<Limit>> {
    let mut tail = open_list(head, terms.name, out)?;
    let (mut buffered, mut comma) = (io::BufWriter::new(&mut *out), "");
    let limit = terms.each_within(budget, |_, term| {
        buffered.write_all(std::mem::replace(&mut comma, ",").as_bytes())?;
        Ok(serde_json::to_writer(&mut buffered, &terms.in_json(term))?)
    })?;
    buffered.into_inner()?;
    tail.extend(limit.map(|_| ("truncated".to_owned(), json!(true))));
    close_list(tail, limit, out)
}

fn write_solutions(
    head: Fields,
    solutions: &SolutionList,
    out: &mut dyn Write,
    budget: &Budget,
) -> io::Result<Option<Limit>> {
    let mut tail = open_list(head, "solutions", out)?;
    let listing = solutions.each(budget, |number, moves| {
        write!(out, "{}{}", if number > 1 { "," } else { "" }, json!(moves))
    })?;
    tail.extend(listing.more.then(|| ("more_solutions".to_owned(), json!(true))));
    close_list(tail, listing.limit, out)
}

/// Writes the object up to the first item of the list `name`. Returns the fields that must wait
/// until it is known whether the list was cut short.
fn open_list(mut head: Fields, name: &str, out: &mut dyn Write) -> io::Result<Fields> {
    let late = |name: &str| Some((name.to_owned(), head.shift_remove(name)?));
    let tail = ["truncated", "limit"].into_iter().filter_map(late).collect();
    head.shift_remove(name);
    let head = Json::Object(head).to_string();
    write!(out, "{},\"{name}\":[", &head[..head.len() - 1]).map(|()| tail)
}

fn close_list(
    mut tail: Fields,
    limit: Option<Limit>,
    out: &mut dyn Write,
) -> io::Result<Option<Limit>> {
    tail.extend(limit.map(|limit| ("limit".to_owned(), json!(limit))));
    let comma = if tail.is_empty() { "" } else { "," };
    writeln!(out, "]{comma}{}", &Json::Object(tail).to_string()[1..]).map(|()| limit)
}

fn fields(value: &impl serde::Serialize) -> io::Result<Fields> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}
