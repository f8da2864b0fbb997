//! Standard output: answers and errors, as text or as JSON.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use knobel::answer::Finding;
use knobel::text::counted;
use knobel::view::messages::ErrorInfo;
use knobel::view::{dot, svg};
use knobel::{Answer, Budget, Error, Request};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::exit::Exit;
use crate::terminal::csv::Schema;
use crate::terminal::{self, Palette, progress, report, sequence};
use crate::wording;

pub struct Output {
    stream: BufWriter<Box<dyn Write + Send>>,
    pub palette: Palette,
    pub json: bool,
    /// The verb's `--format`, if it has one.
    format: String,
    /// The columns of the CSV, once its header has been written.
    schema: Option<Schema>,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let coloured = !json && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Plain text bypasses the colour filter, which would slow a stream of moves.
        let stream: Box<dyn Write + Send> =
            if coloured { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        Self {
            stream: BufWriter::with_capacity(1 << 16, stream),
            palette: Palette { coloured },
            json,
            format: String::new(),
            schema: None,
        }
    }

    pub fn set_format(&mut self, format: &str) {
        self.json |= format == "json";
        format.clone_into(&mut self.format);
    }

    /// Writes the header, if the answers are to be CSV.
    pub fn start_csv(&mut self, request: &Request) -> io::Result<()> {
        self.schema = (self.format == "csv" && !self.json).then(|| Schema::of(request));
        self.schema.map_or(Ok(()), |schema| self.write(|out| schema.write_header(out)))
    }

    /// Prints an answer, as records that name its line of the batch if the output is CSV.
    pub fn answer_line(
        &mut self,
        answer: &Answer,
        line: Option<usize>,
        budget: &Budget,
    ) -> io::Result<Exit> {
        let Some(schema) = self.schema else { return self.answer(answer, budget) };
        self.write(|out| schema.write_answer(out, line, answer))?;
        if let (Schema::Layers, Some(limit)) = (schema, answer.limit) {
            terminal::warning(format_args!("the census is cut short: {limit}"));
        }
        Ok(Exit::of_answer(answer))
    }

    /// Whether headings and such may go between answers.
    pub fn is_for_people(&self) -> bool {
        !self.json && matches!(self.format.as_str(), "" | "table" | "text")
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        self.write(|out| writeln!(out, "{text}"))
    }

    /// Writes with the progress line out of the way, and flushes.
    pub fn write<T>(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> io::Result<T> {
        progress::suspend(|| {
            let result = write(&mut self.stream)?;
            self.stream.flush().map(|()| result)
        })
    }

    /// Prints an answer. The budget still counts while a long list of moves is streamed.
    ///
    /// Its `warnings` are a field in JSON and otherwise left out: the listener has printed them.
    pub fn answer(&mut self, answer: &Answer, budget: &Budget) -> io::Result<Exit> {
        let (json, palette, is_svg) = (self.json, self.palette, self.format == "svg");
        let bfile = self.format == "bfile" && !json;
        let cut_short = self.write(|out| match &answer.finding {
            _ if json => answer.write_json(out, budget),
            _ if bfile => {
                let first = answer.sequences.first();
                first.map_or(Ok(None), |terms| sequence::write_bfile(out, terms, budget))
            }
            Finding::Graph(graph) if is_svg => {
                writeln!(out, "{}", svg::graph(graph, &answer.presentation)).map(|()| None)
            }
            Finding::Graph(graph) => {
                writeln!(out, "{}", dot::graph(graph, &answer.presentation.description))
                    .map(|()| None)
            }
            _ => report::write(out, answer, palette, budget),
        })?;
        if let Some(limit) = cut_short {
            terminal::warning(format_args!("the list is cut short: {limit}"));
            return Ok(Exit::Stopped);
        }
        // A list of positions has no room for anything else.
        if let (Finding::Drawn { positions, .. }, Some(limit)) = (&answer.finding, answer.limit) {
            terminal::warning(format_args!(
                "stopped after {}: {limit}",
                counted(positions.len(), "position")
            ));
        }
        if let (true, Some(limit)) = (bfile, answer.limit) {
            terminal::warning(format_args!("the sequence is cut short: {limit}"));
        }
        if let (Finding::Graph(_), Some(limit)) = (&answer.finding, answer.limit) {
            terminal::warning(format_args!(
                "some positions are left out or marked unknown: {limit}"
            ));
        }
        Ok(Exit::of_answer(answer))
    }

    /// Reports an error on standard error, and to a script on standard output too.
    pub fn error(
        &mut self,
        error: &Error,
        line: Option<usize>,
        id: Option<&Json>,
    ) -> io::Result<Exit> {
        let worded = wording::with_flags(&error.to_string());
        let message = match line {
            Some(line) => format!("line {line}: {worded}"),
            None => worded,
        };
        terminal::error(&message);
        if self.json {
            self.line(json_error(&wording::error_info(error, message), id))?;
        } else if let Some(schema) = self.schema {
            self.write(|out| schema.write_error(out, line, id))?;
        }
        Ok(Exit::of_error(error))
    }
}

/// An error as `--json` prints it.
pub fn json_error(error: &ErrorInfo, id: Option<&Json>) -> Json {
    #[derive(Serialize)]
    struct Line<'a> {
        status: &'static str,
        #[serde(flatten)]
        error: &'a ErrorInfo,
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Json>,
    }
    json!(Line { status: "error", error, id })
}
