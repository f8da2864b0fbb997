//! Reading files and standard input, within a size limit.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use knobel::{Error, Result, text};

/// The most that a position, a list of moves or one line of a batch may take.
const MAX_BYTES: u64 = 64 << 20;

type Source = Box<dyn BufRead + Send>;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// All of a file as text.
pub fn read(path: &Path) -> Result<String> {
    read_all(open(path)?).map_err(|error| error.within(name(path)))
}

fn read_all(source: Source) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Error::input)?;
    within_limit(&bytes)
}

fn within_limit(bytes: &[u8]) -> Result<String> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::input(format!("it is over the limit of {} MiB", MAX_BYTES >> 20)));
    }
    text::decode(bytes)
}

fn open(path: &Path) -> Result<Source> {
    static STANDARD_INPUT_TAKEN: AtomicBool = AtomicBool::new(false);
    if !is_standard_input(path) {
        let file = File::open(path)
            .map_err(|error| Error::input(format!("cannot read {}: {error}", name(path))))?;
        return Ok(Box::new(BufReader::new(file)));
    }
    if STANDARD_INPUT_TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Error::input("only one option can read standard input"));
    }
    Ok(Box::new(BufReader::new(io::stdin())))
}

pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The lines of a batch, read one at a time. A line that is no text is an error of its own.
pub struct Lines {
    source: Option<Source>,
    after_return: bool,
}

impl Lines {
    pub fn open(path: &Path) -> Result<Self> {
        let mut source = open(path)?;
        let start = source.fill_buf().map_err(|error| Error::input(error).within(name(path)))?;
        // In UTF-16 a line does not end at a byte, so such a file is decoded first.
        if text::is_utf16(start) {
            source =
                Box::new(Cursor::new(read_all(source).map_err(|error| error.within(name(path)))?));
        }
        Ok(Self { source: Some(source), after_return: false })
    }
}

impl Iterator for Lines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = read_line(self.source.as_mut()?, &mut self.after_return);
        // After an error or an endless line, there is no telling where the next line starts.
        if !read
            .as_ref()
            .is_ok_and(|line| line.as_ref().is_some_and(|it| it.len() as u64 <= MAX_BYTES))
        {
            self.source = None;
        }
        match read {
            Ok(line) => Some(within_limit(&line?)),
            Err(error) => Some(Err(Error::Environment(format!("cannot read the batch: {error}")))),
        }
    }
}

/// Reads up to any of the three line endings. It does not wait to see what follows a carriage
/// return, since the writer may be waiting for an answer.
fn read_line(source: &mut Source, after_return: &mut bool) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    while line.len() as u64 <= MAX_BYTES {
        let bytes = match source.fill_buf() {
            Ok([]) => return Ok(Some(line).filter(|line| !line.is_empty())),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            bytes => bytes?,
        };
        if std::mem::take(after_return) && bytes[0] == b'\n' {
            source.consume(1);
            continue;
        }
        let end = bytes.iter().position(|byte| b"\r\n".contains(byte));
        line.extend(&bytes[..end.unwrap_or(bytes.len())]);
        *after_return = end.is_some_and(|end| bytes[end] == b'\r');
        let used = end.map_or(bytes.len(), |end| end + 1);
        source.consume(used);
        if end.is_some() {
            break;
        }
    }
    Ok(Some(line))
}
