//! The parts of a reply that are marked as its answer, or as only its thinking.

use std::borrow::Cow;

use crate::sort::sort_by_key;

const ANSWER_TAGS: [&str; 3] = ["answer", "final_answer", "solution"];
const THINKING_TAGS: [&str; 4] = ["think", "thinking", "reasoning", "scratchpad"];
const BOX: &str = "\\boxed{";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// Tags or a box, which hold the answer and little else.
    Around,
    /// "Final answer", which the answer follows.
    Before,
    None,
}

/// Where to look, in order: each marked part from the last, then all of the reply. Its thinking is
/// searched in the same way, but only after the rest.
pub(super) fn parts(text: &str) -> impl Iterator<Item = (Mark, Cow<'_, str>)> {
    let reply = without_thinking(text);
    let in_reply = reply.into_iter().flat_map(|reply| {
        let owned = |(mark, part): (Mark, &str)| (mark, Cow::Owned(part.to_owned()));
        marked(&reply).into_iter().map(owned).collect::<Vec<_>>()
    });
    in_reply.chain(marked(text).into_iter().map(|(mark, part)| (mark, part.into())))
}

/// `None` if it has no thinking. The opening tag may have been part of the prompt.
fn without_thinking(text: &str) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let closing = THINKING_TAGS.iter().map(|tag| (tag, format!("</{tag}>")));
    let (tag, closing) = closing.into_iter().find(|(_, closing)| lower.contains(closing))?;
    let (mut reply, mut done) = (String::new(), 0);
    for (at, _) in lower.match_indices(&closing) {
        let start = lower[done..at].find(&format!("<{tag}>")).unwrap_or(0);
        reply.extend([&text[done..done + start], "\n\n"]);
        done = at + closing.len();
    }
    Some(reply + &text[done..])
}

fn marked(text: &str) -> Vec<(Mark, &str)> {
    let lower = text.to_ascii_lowercase();
    let mut found = Vec::new();
    // A part ends where the next of its kind starts at the latest, so each kind is one pass.
    let mut add = |opening: &str, mark, length: &dyn Fn(usize, &str) -> Option<usize>| {
        let starts = lower.match_indices(opening).map(|(at, _)| at);
        let ends = starts.clone().skip(1).chain([text.len()]);
        for (at, end) in starts.zip(ends) {
            let start = at + opening.len();
            if let Some(length) = length(at, &lower[start..end]) {
                let skipped = if mark == Mark::Before { length } else { 0 };
                found.push((start + skipped, mark, start + length));
            }
        }
    };
    for tag in ANSWER_TAGS {
        let closing = format!("</{tag}>");
        let length = |_, rest: &str| Some(rest.find(&closing).unwrap_or(rest.len()));
        add(&format!("<{tag}>"), Mark::Around, &length);
    }
    add(BOX, Mark::Around, &|_, rest| Some(braced(rest)));
    let verb = |rest: &str| if rest.starts_with(" is") { " is".len() } else { 0 };
    add("answer", Mark::Before, &|at, rest| announces(&lower[..at], rest).then(|| verb(rest)));
    sort_by_key(&mut found, |&(start, ..)| std::cmp::Reverse(start));
    let mut next_heading = text.len();
    let parts = found.into_iter().map(|(start, mark, end)| match mark {
        Mark::Before => (mark, &text[start..std::mem::replace(&mut next_heading, start)]),
        _ => (mark, &text[start..end]),
    });
    parts.chain([(Mark::None, text)]).collect()
}

/// Whether the word "answer" between these heads the answer, and is not only spoken of.
fn announces(before: &str, after: &str) -> bool {
    let is_decoration = |symbol| " \t*_#\"`".contains(symbol);
    let before = before.trim_end_matches(is_decoration);
    let after = after.trim_start_matches(is_decoration);
    let is_heading = after.starts_with([':', '=', '\n', '\r']);
    match before.strip_suffix("final") {
        Some(before) => {
            let starts_line = before.trim_end_matches(is_decoration).ends_with('\n');
            is_heading || after.starts_with("is") || starts_line && after.starts_with(['(', '-'])
        }
        None => is_heading && (before.is_empty() || before.ends_with(['\n', '\r'])),
    }
}

/// How far it is to the brace that closes one before `text`, or to its end.
fn braced(text: &str) -> usize {
    let mut depth = 1_usize;
    let closes = |symbol| {
        depth = depth + usize::from(symbol == '{') - usize::from(symbol == '}');
        depth == 0
    };
    text.find(closes).unwrap_or(text.len())
}
