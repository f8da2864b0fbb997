//! The words of a sentence, and what those around a move say of it.

use crate::text::moves::Game;
use crate::text::moves::tokens::{Token, tokens};
use crate::text::moves::vocabulary::{DIRECTIONS, LISTS, PIECES, is_role};
use crate::text::numbers::is_number;
use crate::text::row::is_among;

const VERBS: &str = "move moves moving moved slide slides sliding jump jumps take put place shift \
                     transfer carry push swap go goes play action direction";
/// These may stand within a move, and say nothing.
const PADDING: &str = "it back directly straight again smallest smaller small medium largest larger \
                       large big biggest topmost at marble";
/// These say that a move follows the one before.
const LINKS: &str = "then next now finally lastly followed afterwards after second third continue \
                     continuing continued remaining";
/// These may open a sentence that is a move.
const OPENERS: &str =
    "first we i you let's let me will can so just and the by with start begin that";
/// These take back what came before.
const DOUBTS: &str = "wait actually instead however alternatively alternative wrong mistake error \
                      oops sorry hmm try retry redo restart attempt draft correction corrected \
                      revised better shorter rather or but fails illegal invalid verify \
                      verification check recap summary";
/// A move after one of these is not made.
const DENIALS: &str = "not can't cannot don't never if";
/// A move after one of these is only an aim, unless it is linked to the one before.
const AIMS: &str = "need needs must want goal would could";
/// What moves after one of these is several pieces.
const SEVERAL: &str = "discs disks rings all them both everything tower stack n-1 solution puzzle";

/// Stands for "put" and "place" in a move, after which "on" means "to".
pub(super) const PLACE: &str = "place";

pub(super) fn is_ellipsis(text: &str) -> bool {
    text.starts_with("...")
}

/// `word` without the punctuation around it.
pub(super) fn core(word: &str) -> &str {
    word.trim_matches(|symbol: char| !symbol.is_alphanumeric())
}

pub(super) fn is_verb(word: &str) -> bool {
    is_among(VERBS, core(word))
}

pub(super) fn has_name(word: &str) -> bool {
    tokens(word).any(|token| matches!(token, Token::Name(_) | Token::Ordinal(_)))
}

/// Whether all of `word` could be part of a move.
pub(super) fn is_notation(word: &str, game: Game<'_>) -> bool {
    tokens(word.trim_end_matches(['?', '!'])).all(|token| match token {
        Token::Name(name) => {
            let letters = name.trim_end_matches(|it: char| it.is_ascii_digit());
            letters.len() < 2 && letters.bytes().all(|it| it.is_ascii_alphabetic())
                || is_among(DIRECTIONS, name)
                || is_role(name)
                || game(name).is_some()
        }
        _ => true,
    })
}

/// `line` without the brackets that remark on a move or show a position.
pub(super) fn without_asides(line: &str, game: Game<'_>) -> String {
    let (mut kept, mut done, mut start, mut depth) = (String::new(), 0, 0, 0_usize);
    for (at, bracket) in line.match_indices(['(', '[', ')', ']']) {
        if matches!(bracket, "(" | "[") {
            start = if depth == 0 { at } else { start };
            depth += 1;
        } else if depth > 1 {
            depth -= 1;
        } else if std::mem::take(&mut depth) == 1 {
            let before =
                line[..start].trim_end().rsplit([' ', ')', ']']).next().unwrap_or_default();
            let is_attached = line[..start].ends_with(char::is_alphanumeric) && !is_verb(before);
            let follows_move = before.ends_with(char::is_alphanumeric)
                && has_name(before)
                && is_notation(before, game);
            let has_prose = line[start..=at].split_whitespace().any(|it| !is_notation(it, game));
            let inside = line[start + 1..at].trim();
            let follows_tuple = bracket == ")" && line[..start].trim_end().ends_with(']');
            // `Disc 1 (A to C)`
            let is_named = || {
                line[done..start]
                    .split_whitespace()
                    .rev()
                    .nth(1)
                    .is_some_and(|it| is_among(PIECES, it) || is_among("move", it))
            };
            if !has_prose
                && is_number(before)
                && tokens(inside).any(|it| matches!(it, Token::Connector(_)))
                && is_named()
            {
                kept.extend([line[done..start].trim_end(), ": ", inside]);
                done = at + 1;
            } else if has_prose
                || follows_move
                || follows_tuple
                || inside.contains('=')
                || is_attached && has_name(before)
            {
                kept.push_str(line[done..start].trim_end());
                kept.push_str(if is_ellipsis(inside) { " ..." } else { "" });
                done = at + 1;
            }
        }
    }
    kept + &line[done..]
}

/// What the reader of moves should get for `word`, or `None` if it is prose. `so_far` are the words
/// of the move that it would go on, and `next` is the word after it.
pub(super) fn in_move<'a>(
    word: &'a str,
    so_far: &[&str],
    next: &str,
    game: Game<'_>,
) -> Option<&'a str> {
    let (bare, is_open) = (core(word), word.ends_with(char::is_alphanumeric));
    let is = |known| is_among(known, bare);
    let precedes = |known| is_open && is_among(known, core(next));
    let phrase = so_far.iter().rev().take_while(|it| !is_among("to onto", it)).take(8);
    let is_after = |known| so_far.last().is_some_and(|last| is_among(known, last));
    // A tile can only go "into the blank".
    let is_target = so_far
        .iter()
        .rev()
        .take(2)
        .find(|it| **it != "the")
        .is_some_and(|it| is_among("to into onto", it));
    Some(match bare {
        "I" => return None,
        "a" if is_open && !is_notation(next, game) || precedes("spare helper") && bare == "a" => {
            return None;
        }
        _ if is_number(bare)
            && precedes("moves steps discs disks rings tiles pegs")
            && !is_after(PIECES) =>
        {
            return None;
        }
        _ if is("tower stack") && precedes("from of") => return None,
        _ if is("to onto") && (is_verb(next) || precedes(PIECES)) => return None,
        _ if is("takes") || is("blank empty") && is_target => return None,
        // "Lands on" is "to", and so is "to land in".
        _ if is("land lands landing") && precedes("on in at") => {
            if is_after("to") {
                ""
            } else {
                "to"
            }
        }
        _ if is("on in") && so_far.iter().rfind(|it| !it.is_empty()) == Some(&"to") => "",
        _ if is("empty") && precedes("space tile cell square slot spot") => "blank",
        _ if is("space tile cell square slot spot") && is_after("blank") => "",

        _ if is("on")
            && phrase.clone().any(|it| is_among("from put place", it))
            && !precedes("top") =>
        {
            "to"
        }
        _ if is_notation(word, game) => word.trim_end_matches(['?', '!']),
        _ if is(VERBS) => {
            if is("put place") {
                PLACE
            } else {
                "move"
            }
        }
        _ if is(PADDING) || bare.is_empty() && !word.contains(['?', '/']) => "",
        _ => return None,
    })
}

/// What the words of a sentence have said so far.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent findings about some words")]
pub(super) struct Sentence {
    /// It has more than words that open a move.
    pub(super) has_prose: bool,
    pub(super) words: usize,
    pub(super) has_link: bool,
    pub(super) has_verb: bool,
    pub(super) has_doubt: bool,
    pub(super) is_denial: bool,
    pub(super) is_aim: bool,
    pub(super) has_several: bool,
    /// It says what a move is, and does not tell it to be made.
    pub(super) describes: bool,
    /// It speaks of a list, as "The solution is" does.
    pub(super) names_list: bool,
    /// Its last word that matters does.
    pub(super) heads_list: bool,
    /// It speaks of the first few moves, or of the last few.
    pub(super) excerpt: Option<Excerpt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Excerpt {
    Head,
    Tail,
}

impl Sentence {
    /// Whether it links the move after it to the one before. A long sentence is about something else.
    pub(super) fn links(self) -> bool {
        self.has_link && self.words <= 12
    }

    pub(super) fn add(&mut self, word: &str, next: &str) {
        let bare = core(word);
        let is = |known| is_among(known, bare);
        let is_no = is("no") && !word.ends_with(char::is_alphabetic);
        self.has_prose |= !(bare.is_empty() || is(LINKS) || is(OPENERS) || is(VERBS));
        self.has_link |= is(LINKS) && !(is("after") && is_among("move step", core(next)));
        self.has_verb |= is(VERBS) && !is("moves");
        self.has_doubt |= is(DOUBTS) || is_no || word.ends_with('?');
        self.is_denial |= is(DENIALS);
        self.words += 1;
        self.describes |= is("is was");
        self.is_aim |= is(AIMS);
        self.has_several |= is(SEVERAL);
        self.names_list |= is(LISTS) || is("list here");
        if !bare.is_empty() && !is("is are the be to move slide") {
            self.heads_list = is(LISTS) || is("tiles order");
        }
        if is_number(core(next))
            || is_among("few several", core(next))
            || is("first last") && is_among("moves steps", core(next))
        {
            let found = [("first", Excerpt::Head), ("last final", Excerpt::Tail)];
            self.excerpt = self.excerpt.or(found.iter().find(|it| is(it.0)).map(|it| it.1));
        }
    }
}
