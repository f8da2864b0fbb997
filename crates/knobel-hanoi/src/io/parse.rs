//! Reading a position.

use std::str::FromStr;

use knobel_core::internal::{is_among, whole_number};
use knobel_core::text::{Page, Syntax, Word};
use knobel_core::{Budget, Error, Result};

use super::stacks::{self, Stack};
use crate::model::{MAX_DISCS, MAX_PEGS, Position, StackBuilder, peg_of_letter};

impl FromStr for Position {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self> {
        read(written, None, &Budget::default()).map(|(position, _)| position)
    }
}

/// A position, and how many stacks it was written as: none if it was written another way.
pub(super) fn read(written: &str, pegs: Option<u8>, budget: &Budget) -> Result<(Position, u8)> {
    let is_peg = |letter| peg_of_letter(letter).is_some_and(|peg| peg < MAX_PEGS);
    let is_own = |word: &str| stacks::is_nothing(word) || word.chars().all(is_peg);
    let page = Page::read_as(written, Syntax::Numbers(&is_own))?;
    let words: Vec<Word<'_>> = page.words().take(MAX_DISCS + 2 * usize::from(MAX_PEGS)).collect();
    let is_one_row = page.rows().nth(1).is_none() || !page.is_marked_off();
    let is_noun = |word: &Word<'_>| is_among("disc discs disk disks rings", word.text);
    let stacks = match (stacks::labelled(&page)?, &words[..]) {
        (Some(stacks), _) => stacks,
        (_, []) => return Err(Error::input("there must be at least one disc")),
        (_, [count, rest @ ..])
            if is_one_row && rest.iter().all(is_noun) && whole_number(count.text).is_some() =>
        {
            return Ok((Position::tower(count.number(MAX_DISCS)?, 0)?, 0));
        }
        (_, [first, ..])
            if first.text.starts_with(char::is_alphabetic) && !stacks::is_nothing(first.text) =>
        {
            return Ok((from_letters(&words)?, 0));
        }
        _ => stacks::in_order(&page, pegs, budget)?,
    };
    Ok((from_stacks(&stacks)?, u8::try_from(stacks.len()).unwrap_or(MAX_PEGS)))
}

fn from_letters(words: &[Word<'_>]) -> Result<Position> {
    if let Some(second) = words.iter().find(|word| word.row != words[0].row && word.text.len() > 1)
    {
        return Err(second.error("looks like a second position: give a goal with `to`"));
    }
    let mut pegs = Vec::new();
    for word in words {
        for letter in word.text.chars() {
            let disc = pegs.len() + 1;
            let error = || {
                word.error(format_args!(
                    "puts disc {disc} on {letter:?}, but the pegs go from A to H at most"
                ))
            };
            pegs.push(peg_of_letter(letter).filter(|&peg| peg < MAX_PEGS).ok_or_else(error)?);
        }
    }
    Position::new(pegs)
}

fn from_stacks(stacks: &[Stack<'_>]) -> Result<Position> {
    let mut builder = StackBuilder::new(stacks.iter().map(Vec::len).sum())?;
    for (peg, stack) in (0..).zip(stacks) {
        for word in stack {
            builder.put(peg, word.number(MAX_DISCS)?).map_err(|why| word.error(why))?;
        }
    }
    Ok(builder.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(written: &str) -> String {
        written
            .parse::<Position>()
            .map_or_else(|error| error.to_string(), |position| position.to_string())
    }

    #[test]
    fn three_spellings_of_a_position() {
        for written in [
            "BBA",
            "b b a\n",
            "3/2 1/",
            "3/2,1",
            "3\n2 1\n\n\n",
            "# stacks\n3\n2 1 # B\n",
            "[[3],[2,1],[]]",
        ] {
            assert_eq!(read(written), "BBA", "{written:?}");
        }
        assert_eq!(["3", "\n3\n\n", "/1/", "//2 1"].map(read), ["AAA", "AAA", "B", "CC"]);
    }

    #[test]
    fn stacks_count_the_pegs() {
        let stacks = |written| super::read(written, None, &Budget::default()).unwrap().1;
        assert_eq!(
            ["2 1///", "[[2,1],[],[],[],[]]", "2\n-\n-\n1\n\n\n", "AD"].map(stacks),
            [4, 5, 4, 0]
        );
        assert_eq!(read("1////////"), "there are 9 stacks, and at most 8 pegs");
    }

    #[test]
    fn errors_name_their_place() {
        assert_eq!(
            read("1 2/3/"),
            "\"2\" (row 1, column 2) lies on the smaller disc 1; write each stack from the bottom up"
        );
        assert_eq!(read("2/2/1"), "\"2\" (row 2, column 1) appears twice");
        assert_eq!(
            read("4/1/"),
            "\"4\" (row 1, column 1) is no disc: with 2 discs, they are 1 to 2"
        );
        assert_eq!(
            read("ABX"),
            "\"ABX\" (row 1, column 1) puts disc 3 on 'X', but the pegs go from A to H at most"
        );
        assert_eq!(read("0"), "there must be at least one disc");
    }
}
