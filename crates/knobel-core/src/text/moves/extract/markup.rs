//! Markdown, LaTeX and tags undone.

use crate::text::moves::vocabulary::{DIRECTIONS, with_words_apart};
use crate::text::moves::{Game, columns, with_direction_letters};
use crate::text::plain::lines;
use crate::text::row::is_among;

/// No tag is longer, so a `<` in prose costs little.
const MAX_TAG: usize = 40;

/// `text` with plain arrows and line ends, and a phrase for each object that is a move.
pub(super) fn removed(text: &str, game: Game<'_>) -> String {
    let has_directions = game("R").is_some() && text.contains(['←', '↑', '↓', '→']);
    let is_all_arrows = text.contains(['←', '↑', '↓']) || !text.contains(char::is_alphanumeric);
    let mut plain = String::with_capacity(text.len());
    for line in lines(text) {
        let start = plain.len();
        push_line(line, &mut plain);
        // Between words and numbers an arrow joins, and elsewhere it is a direction.
        let mut words = plain[start..].split(|symbol: char| !symbol.is_alphabetic());
        if has_directions
            && (is_all_arrows || line.contains("→→") || line.contains("→ →"))
            && !words.any(|word| is_among(DIRECTIONS, word))
        {
            let lettered = with_direction_letters(&plain[start..]);
            plain.replace_range(start.., &lettered);
        }
        plain.push('\n');
    }
    with_words_apart(&columns::without_objects(&plain), game).into_owned()
}

fn push_line(line: &str, plain: &mut String) {
    let mut rest = line.trim_start();
    plain.push_str(&line[..line.len() - rest.len()]);
    if let Some(after) = rest.strip_prefix("```") {
        // A fence that closes on its own line is only a span of code.
        let is_span = after.contains("```");
        plain.push_str(if is_span { "" } else { "```\n" });
        let is_language = !is_span && after.trim().chars().all(char::is_alphanumeric);
        rest = if is_language { "" } else { after };
    } else if let Some(after) = rest.strip_prefix("* ") {
        plain.push_str("- ");
        rest = after;
    }
    // The braces that belong to commands, and so are dropped.
    let mut open = 0_usize;
    while let Some(at) = rest.find(['*', '`', '$', '\\', '<', '&', '…', '⋮', '}']) {
        plain.push_str(&rest[..at]);
        let mut symbols = rest[at..].chars();
        let symbol = symbols.next();
        rest = symbols.as_str();
        let (text, length) = match symbol {
            Some('…' | '⋮') => ("...", 0),
            Some('\\') => command(rest),
            Some('<') => tag(rest).unwrap_or(("<", 0)),
            Some('&') if rest.starts_with("gt;") => (">", 3),
            Some('&') => (" ", 0),
            Some('}') if open == 0 => ("}", 0),
            _ => ("", 0),
        };
        open += usize::from(symbol == Some('\\') && rest[..length].ends_with('{'));
        open = open.saturating_sub((symbol == Some('}')).into());
        plain.push_str(text);
        rest = &rest[length..];
    }
    plain.push_str(rest);
}

/// What stands for the command after a backslash, and how long that command is.
fn command(text: &str) -> (&'static str, usize) {
    let name = &text[..text.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(text.len())];
    let after = &text[name.len()..];
    let plain = match name {
        "" if after.starts_with('\\') => return ("\n", 1),
        "" if after.starts_with(['(', ')', '[', ']', ',', ';', '!', '{', '}']) => return (" ", 1),
        "" => "",
        // A line end in a string that was never unescaped.
        _ if name == "n" || name.starts_with('n') && name[1..].starts_with(char::is_uppercase) => {
            return ("\n", 1);
        }
        "begin" | "end" => {
            let group = |text: &str| {
                text.strip_prefix('{')?.bytes().take(MAX_TAG).position(|it| it == b'}')
            };
            let first = group(after).map_or(0, |end| end + 2);
            let second =
                group(&after[first..]).filter(|_| name == "begin").map_or(0, |end| end + 2);
            return ("\n", name.len() + first + second);
        }
        "uparrow" => " up ",
        "downarrow" => " down ",
        "leftarrow" => " left ",
        _ if is_among("to rightarrow longrightarrow mapsto", name) => "->",
        _ if name.ends_with("dots") => " ... ",
        _ if after.starts_with('{') => return ("", name.len() + 1),
        _ => " ",
    };
    (plain, name.len())
}

/// The same for what follows a `<`, if it is a tag.
fn tag(text: &str) -> Option<(&'static str, usize)> {
    let end = text.bytes().take(MAX_TAG).position(|byte| byte == b'>')?;
    let name = text[..end].trim_matches(['/', ' ']);
    // A model's special token, such as `<|im_end|>`.
    if name.len() > 2 && name.starts_with('|') && name.ends_with('|') && !name.contains(' ') {
        return Some(("\n", end + 1));
    }
    let is_name = name.starts_with(|it: char| it.is_ascii_lowercase())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    is_name.then(|| (if is_among("b i em strong code", name) { "" } else { "\n" }, end + 1))
}
