//! The lines of a list of moves, without titles, comments, bullets and line numbers.

use super::tokens::{Token, tokens};
use crate::text::numbers::is_number;
use crate::text::plain::lines;
use crate::text::row::is_among;
use crate::text::syntax::{Syntax, is_fence};

const DIRECTIONS: &str = "up down left right blank";

/// The number of each line that has moves, and what is left of it.
pub(super) fn of<'a>(
    text: &'a str,
    is_move: &dyn Fn(&str) -> bool,
) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
    let bare = (1..).zip(lines(text)).filter(|(_, line)| !is_fence(line));
    let bare = bare.map(|(number, line)| (number, without_margins(line)));
    let mut bare = bare.filter(|(_, line)| !line.is_empty()).peekable();
    let first = bare
        .next()
        .map(|(number, first)| (number, without_title(first, bare.peek().is_some(), is_move)));
    let all = first.filter(|(_, first)| !first.is_empty()).into_iter().chain(bare);

    // A number before each move counts the moves if it runs on; otherwise it may be the piece.
    let mut numbers = all.clone().map(|(_, line)| numbered(line).map(|(number, _)| number));
    let start = numbers.next().flatten().filter(|&start| start <= 1);
    let is_counted =
        start.is_some_and(|start| numbers.zip(start + 1..).all(|(n, at)| n == Some(at)));
    all.map(move |(number, line)| {
        (number, numbered(line).filter(|_| is_counted).map_or(line, |(_, rest)| rest))
    })
}

pub(super) fn uncommented(line: &str) -> &str {
    // `#1` is a number here, and no comment.
    let is_sign = |&at: &usize| line[at + 1..].starts_with(|it: char| it.is_ascii_digit());
    let signs = line.match_indices('#').map(|(at, _)| at).take_while(is_sign);
    let from = signs.last().map_or(0, |at| at + 1);
    &line[..from + Syntax::NUMBERS.uncommented(&line[from..]).len()]
}

fn without_margins(line: &str) -> &str {
    let line = uncommented(line).trim();
    let is_border = Syntax::NUMBERS.is_border(line, true);
    let bulleted = line.strip_prefix(['-', '*', '•', '>']).filter(|rest| rest.starts_with(' '));
    if is_border { "" } else { bulleted.unwrap_or(line).trim_start() }
}

/// Drops `Solution:` from the head of the first line, or all of a line of words that name no move.
fn without_title<'a>(line: &'a str, has_more: bool, is_move: &dyn Fn(&str) -> bool) -> &'a str {
    let is_prose = |token: Token<'_>| match token {
        Token::Name(word) => {
            word.len() > 2
                && word.chars().all(char::is_alphabetic)
                && !is_among(DIRECTIONS, word)
                && !word.chars().all(|letter| "udlr".contains(letter.to_ascii_lowercase()))
        }
        _ => false,
    };
    let is_play = |token| match token {
        Token::Name(word) => is_among(DIRECTIONS, word) || (!is_number(word) && is_move(word)),
        other => matches!(other, Token::Connector(_) | Token::Open),
    };
    let is_heading = |head| {
        !tokens(head).any(|it| matches!(it, Token::Name(_))) && head.contains(char::is_alphabetic)
            || tokens(head).any(is_prose) && !tokens(head).any(is_play)
    };
    match line.split_once([':', '=']) {
        Some((head, rest))
            if !head.contains(['{', '"']) && (is_heading(head) || head.ends_with(" moves")) =>
        {
            rest.trim_start()
        }
        // One odd word on its own is more likely a slip in the first move.
        _ if has_more
            && is_heading(line)
            && (line.contains([' ', ',']) || is_among("solution moves", line)) =>
        {
            ""
        }
        _ => line,
    }
}

/// Reads `3: A-B`, `Move 3: A-B`, `(3) A-B` and `3 A-B`.
fn numbered(line: &str) -> Option<(usize, &str)> {
    let (word, rest) = line.split_at(line.find(|it: char| !it.is_alphabetic()).unwrap_or(0));
    let rest = rest.trim_start_matches([' ', '(', '|', '#']);
    let (digits, rest) = rest.split_at(rest.find(|symbol: char| !symbol.is_ascii_digit())?);
    let moves = match rest.strip_prefix([':', ')']) {
        Some(moves) if moves.starts_with([' ', '\t']) || moves.starts_with(char::is_alphabetic) => {
            moves
        }
        Some(_) => return None,
        None if rest.strip_prefix(" - ").is_some_and(|it| it.starts_with(char::is_alphabetic)) => {
            &rest[3..]
        }
        None => {
            let mut ahead = tokens(rest).filter(|token| *token != Token::Comma);
            let is_joined =
                matches!((ahead.next()?, ahead.next()?), (Token::Name(_), Token::Connector(_)));
            Some(rest).filter(|_| is_joined && !line.starts_with('('))?
        }
    };
    let counts = is_number(digits) && (word.is_empty() || is_among("move step", word));
    Some((digits.parse().ok().filter(|_| counts)?, moves))
}
