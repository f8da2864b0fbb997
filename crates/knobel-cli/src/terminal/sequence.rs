//! A sequence as text: in rows for people, or as an OEIS b-file.

use std::io::{self, Write};

use knobel::answer::Sequence;
use knobel::{Budget, Limit};

use super::WIDTH;

/// Text is written in chunks of about this size, since a sequence may have 10^9 terms.
const CHUNK_BYTES: usize = 1 << 16;

/// The limit that cut the terms short, if one did.
type Written = io::Result<Option<Limit>>;

/// One line for each term: its index, a space and its value.
pub fn write_bfile(out: &mut dyn Write, sequence: &Sequence, budget: &Budget) -> Written {
    write_terms(out, sequence, budget, |text, index, term| {
        push_number(text, index, 0);
        text.push(b' ');
        push_number(text, term, 0);
        text.push(b'\n');
    })
}

/// Rows of a round number of terms, each after the index of its first.
pub fn write_rows(out: &mut dyn Write, sequence: &Sequence, budget: &Budget) -> Written {
    let Some((last, _)) = sequence.numbered().next_back() else { return Ok(None) };
    let mut largest = 0;
    sequence.each_within(budget, |_, term| {
        largest = largest.max(term);
        Ok(())
    })?;
    let (margin, column) = (2 + last.to_string().len(), 1 + largest.to_string().len());
    let fitting = [20, 10, 5, 2].into_iter().find(|terms| margin + 1 + terms * column <= WIDTH);
    let (in_row, mut left) = (fitting.unwrap_or(1), 0);
    let limit = write_terms(out, sequence, budget, |text, index, term| {
        if left == 0 {
            push_number(text, index, margin);
            text.push(b':');
            left = in_row;
        }
        push_number(text, term, column);
        left -= 1;
        if left == 0 {
            text.push(b'\n');
        }
    })?;
    if left > 0 {
        writeln!(out)?;
    }
    Ok(limit)
}

fn write_terms(
    out: &mut dyn Write,
    sequence: &Sequence,
    budget: &Budget,
    mut push: impl FnMut(&mut Vec<u8>, u64, u64),
) -> Written {
    let mut text = Vec::new();
    let limit = sequence.each_within(budget, |index, term| {
        push(&mut text, index, term);
        if text.len() >= CHUNK_BYTES {
            out.write_all(&text)?;
            text.clear();
        }
        Ok(())
    })?;
    out.write_all(&text).map(|()| limit)
}

/// Sets `number` to the right in `width` columns.
fn push_number(text: &mut Vec<u8>, number: u64, width: usize) {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number);
    text.resize(text.len() + width.saturating_sub(digits.len()), b' ');
    text.extend_from_slice(digits.as_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(
        write: fn(&mut dyn Write, &Sequence, &Budget) -> Written,
        terms: Vec<u64>,
    ) -> String {
        let mut text = Vec::new();
        write(&mut text, &Sequence::listed("terms", 9, terms), &Budget::default()).unwrap();
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn a_bfile_numbers_every_line() {
        assert_eq!(written(write_bfile, vec![0, u64::MAX]), "9 0\n10 18446744073709551615\n");
    }

    #[test]
    fn rows_line_up_and_fit_the_screen() {
        assert_eq!(written(write_rows, vec![]), "");
        assert_eq!(
            written(write_rows, vec![1, 10_u64.pow(15), 3]),
            "   9:                1 1000000000000000\n  11:                3\n"
        );
    }
}
