//! Comparisons and censuses as CSV, for a spreadsheet or a plot.

use std::io::{self, Write};

use csv::{ErrorKind, WriterBuilder};
use knobel::answer::{Comparison, Expansion, Finding, SearchRow, Sequence};
use knobel::view::printable;
use knobel::{Answer, Request};
use serde_json::{Value as Json, json};

/// What a record stands for, which decides the columns. A whole batch has one header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schema {
    Searches,
    Expansions,
    Layers,
}

const OF_ANSWER: &[&str] = &["line", "id", "position"];
const OF_METHOD: &[&str] = &["search", "heuristic", "weight", "status"];
const OF_LAYER: &[&str] = &["distance", "positions", "up_to_symmetry"];
const OF_SEARCH: &[&str] =
    &["limit", "length", "depth", "optimal", "expanded", "generated", "peak_frontier", "seconds"];
const OF_EXPANSION: &[&str] =
    &["expansion", "node", "node_position", "g", "h", "f", "side", "bound", "added"];

impl Schema {
    /// The schema that the flags of the command ask for.
    pub fn of(request: &Request) -> Self {
        let traced =
            ["trace", "trace_limit"].iter().any(|&flag| request.settings.contains_key(flag));
        match (request.verb.as_str(), traced) {
            ("census", _) => Self::Layers,
            (_, true) => Self::Expansions,
            (_, false) => Self::Searches,
        }
    }

    fn columns(self) -> Vec<&'static str> {
        match self {
            Self::Searches => [OF_ANSWER, OF_METHOD, OF_SEARCH].concat(),
            Self::Expansions => [OF_ANSWER, OF_METHOD, OF_EXPANSION].concat(),
            Self::Layers => [OF_ANSWER, OF_LAYER].concat(),
        }
    }

    pub fn write_header(self, out: &mut dyn Write) -> io::Result<()> {
        write_records(out, |writer| writer.write_record(self.columns()))
    }

    /// Writes the records of one answer, from this line of a batch.
    pub fn write_answer(
        self,
        out: &mut dyn Write,
        line: Option<usize>,
        answer: &Answer,
    ) -> io::Result<()> {
        let key = fields(&json!([line, answer.id, answer.position]));
        write_records(out, |writer| match &answer.finding {
            Finding::Comparison(found) => self.write_searches(writer, &key, found),
            _ => write_layers(writer, &key, &answer.sequences),
        })
    }

    /// Writes the record of a line that has no answer.
    pub fn write_error(
        self,
        out: &mut dyn Write,
        line: Option<usize>,
        id: Option<&Json>,
    ) -> io::Result<()> {
        let value = |column| match column {
            "line" => json!(line),
            "id" => json!(id),
            "status" => json!("error"),
            _ => Json::Null,
        };
        let record = fields(&self.columns().into_iter().map(value).collect());
        write_records(out, |writer| writer.write_record(record))
    }

    fn write_searches(
        self,
        writer: &mut Writer<'_>,
        key: &[String],
        found: &Comparison,
    ) -> csv::Result<()> {
        for row in &found.searches {
            let method = fields(&json!([row.search, row.heuristic, row.weight, row.status]));
            let mut write =
                |rest: Vec<String>| writer.write_record(key.iter().chain(&method).chain(&rest));
            if self == Self::Searches {
                write(search_fields(row))?;
            } else if let Some(trace) = &row.trace {
                for (number, expansion) in (1..).zip(&trace.expansions) {
                    write(expansion_fields(number, expansion))?;
                }
            }
        }
        Ok(())
    }
}

type Writer<'a> = csv::Writer<&'a mut dyn Write>;

fn write_records(
    out: &mut dyn Write,
    write: impl FnOnce(&mut Writer<'_>) -> csv::Result<()>,
) -> io::Result<()> {
    // Many spreadsheets split at semicolons too. The writer quotes a field that holds its comment
    // character anywhere.
    let mut writer = WriterBuilder::new().comment(Some(b';')).from_writer(out);
    // The crate's own conversion would lose the kind, which tells a closed pipe from a full disk.
    write(&mut writer).map_err(|error| match error.into_kind() {
        ErrorKind::Io(error) => error,
        kind => io::Error::other(format!("{kind:?}")),
    })?;
    writer.flush()
}

fn write_layers(writer: &mut Writer<'_>, key: &[String], sizes: &[Sequence]) -> csv::Result<()> {
    let mut up_to_symmetry = sizes.iter().skip(1).flat_map(Sequence::numbered);
    for (distance, size) in sizes.iter().take(1).flat_map(Sequence::numbered) {
        let classes = up_to_symmetry.next().map(|(_, size)| size.to_string()).unwrap_or_default();
        writer.write_record(key.iter().chain(&[
            distance.to_string(),
            size.to_string(),
            classes,
        ]))?;
    }
    Ok(())
}

fn search_fields(row: &SearchRow) -> Vec<String> {
    let SearchRow { limit, length, depth, optimal, expanded, generated, peak_frontier, .. } = row;
    let seconds = format!("{:.6}", row.seconds);
    fields(&json!([limit, length, depth, optimal, expanded, generated, peak_frontier, seconds]))
}

fn expansion_fields(number: usize, expansion: &Expansion) -> Vec<String> {
    let Expansion { node, bound, children, .. } = expansion;
    let (g, h, f, added) = (node.g, node.h, node.f, children.len());
    fields(&json!([number, node.id, node.position, g, h, f, node.side, bound, added]))
}

/// The items of a JSON list as the fields of a record.
fn fields(values: &Json) -> Vec<String> {
    let field = |value: &Json| match value {
        Json::Null => String::new(),
        Json::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        Json::String(text) => as_text(text),
        other => as_text(&other.to_string()),
    };
    values.as_array().into_iter().flatten().map(field).collect()
}

/// `text`, after an apostrophe where a spreadsheet would see a formula.
fn as_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", printable(text))
}
