//! How the library's messages name a setting without knowing who will show them.

use std::fmt;
use std::ops::Range;

use super::quotes::outside_quotes;

/// A setting that a message, a note or a help text names, written `` `goal` `` or, with a value to
/// try, `` `goal=spiral` ``. A front end words it as its users would type it.
///
/// Besides the settings of games and verbs, the names are `position`, `batch`, `work_dir` and
/// `memory_limit`.
///
/// ```
/// use knobel::Mention;
///
/// let keyword = |it: Mention<'_>| format!("{}={:?}", it.name, it.value.unwrap_or("..."));
/// assert_eq!(Mention::reword("Try `goal=spiral`.", &keyword), "Try goal=\"spiral\".");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mention<'a> {
    /// The setting's name in JSON.
    pub name: &'a str,
    /// The value that is suggested for it.
    pub value: Option<&'a str>,
}

impl<'a> Mention<'a> {
    /// `text` with each mention replaced by its `wording`. What the text quotes from the user is
    /// left as it is.
    #[must_use]
    pub fn reword(text: &str, wording: &dyn Fn(Mention<'_>) -> String) -> String {
        let (mut worded, mut done) = (String::new(), 0);
        for (span, mention) in Mention::all_in(text) {
            worded += &text[done..span.start];
            worded += &wording(mention);
            done = span.end;
        }
        worded + &text[done..]
    }

    /// Each mention in `text`, and where it stands.
    pub(crate) fn all_in(text: &'a str) -> impl Iterator<Item = (Range<usize>, Self)> {
        let mut done = 0;
        outside_quotes(text).filter_map(move |(start, _)| {
            let (mention, rest) = Mention::split(&text[start..]).filter(|_| start >= done)?;
            done = text.len() - rest.len();
            Some((start..done, mention))
        })
    }

    /// The mention that `text` starts with, and the rest.
    pub(crate) fn split(text: &'a str) -> Option<(Self, &'a str)> {
        let (inside, rest) = text.strip_prefix('`')?.split_once('`')?;
        let (name, value) = inside.split_once('=').map_or((inside, None), |(n, v)| (n, Some(v)));
        let is_name = name.starts_with(|it: char| it.is_ascii_lowercase())
            && name.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '_');
        is_name.then_some((Self { name, value }, rest))
    }
}

impl fmt::Display for Mention<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value {
            Some(value) => write!(f, "`{}={value}`", self.name),
            None => write!(f, "`{}`", self.name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::quoted;

    #[test]
    fn only_the_librarys_own_words_are_reworded() {
        let shout = |it: Mention<'_>| format!("<{} {}>", it.name, it.value.unwrap_or("-"));
        let message =
            format!("{} is no `node_limit`; try `symbols=o.#`, ` or `X`", quoted("\"`to`"));
        assert_eq!(
            Mention::reword(&message, &shout),
            r#""\"`to`" is no <node_limit ->; try <symbols o.#>, ` or `X`"#
        );
    }
}
