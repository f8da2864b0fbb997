//! Standard output: answers and errors, as text or as JSON.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use knobel::answer::Finding;
use knobel::{Answer, Budget, Error, Request};
use serde_json::{Value as Json, json};

use crate::exit::Exit;
use crate::picture;
use crate::terminal::csv::Sheet;
use crate::terminal::{self, Palette, progress, report, sequence};

pub struct Output {
    stream: BufWriter<Box<dyn Write + Send>>,
    pub palette: Palette,
    pub json: bool,
    /// The verb's `--format`, if it has one.
    format: String,
    /// The CSV sheet whose header has been written.
    sheet: Option<Sheet>,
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
            sheet: None,
        }
    }

    pub fn set_format(&mut self, format: &str) {
        self.json |= format == "json";
        format.clone_into(&mut self.format);
    }

    /// Writes the header, if the answers are to be CSV.
    pub fn start_sheet(&mut self, request: &Request) -> io::Result<()> {
        self.sheet = (self.format == "csv" && !self.json).then(|| Sheet::of(request));
        self.sheet.map_or(Ok(()), |sheet| self.line(sheet.header()))
    }

    /// Prints an answer, as records that name its line of the batch if a sheet has been started.
    pub fn answer_line(
        &mut self,
        answer: &Answer,
        line: Option<usize>,
        budget: &Budget,
    ) -> io::Result<Exit> {
        let Some(sheet) = self.sheet else { return self.answer(answer, budget) };
        self.write(|out| sheet.write(out, line, answer))?;
        if let (Sheet::Layers, Some(limit)) = (sheet, answer.limit) {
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
    pub fn answer(&mut self, answer: &Answer, budget: &Budget) -> io::Result<Exit> {
        let (json, palette, svg) = (self.json, self.palette, self.format == "svg");
        let bfile = self.format == "bfile" && !json;
        let cut_short = self.write(|out| match &answer.finding {
            _ if json => answer.write_json(out, budget),
            _ if bfile => {
                let first = answer.sequences.first();
                first.map_or(Ok(None), |terms| sequence::write_bfile(out, terms, budget))
            }
            Finding::Graph(graph) if svg => {
                writeln!(out, "{}", picture::graph::draw(graph, &answer.presentation))
                    .map(|()| None)
            }
            Finding::Graph(graph) => {
                writeln!(out, "{}", picture::dot::draw(graph, &answer.presentation.description))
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
                knobel::text::counted(positions.len(), "position")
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
        let worded = error.clone().worded(&crate::wording::flag);
        let message =
            line.map_or_else(|| worded.to_string(), |line| format!("line {line}: {worded}"));
        terminal::error(&message);
        if self.json {
            let mut object = json!({"status": "error", "message": message});
            if let Some(id) = id {
                object["id"] = id.clone();
            }
            self.line(object)?;
        } else if let Some(sheet) = self.sheet {
            self.line(sheet.error(line, id))?;
        }
        Ok(Exit::of_error(error))
    }
}
