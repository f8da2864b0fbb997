//! The library's texts for people who type no flags: on the web page, and on paper.

use knobel_core::internal::{without_advice, without_clauses};
use knobel_core::{Answer, Game, Mention};

/// A message without its advice on settings, and with those that it is about in plain words.
pub fn worded(text: &str) -> String {
    in_words(&without_advice(text))
}

/// The same for each text of an answer.
pub fn answer(answer: Answer) -> Answer {
    answer.without_advice().worded(&plain_name)
}

/// `text` with each setting named in plain words.
pub fn in_words(text: &str) -> String {
    Mention::reword(text, &plain_name)
}

/// How to write a position, less what holds only for some verbs.
pub fn position_help(game: &Game) -> String {
    let is_verb = |word: &str| game.verbs().any(|verb| verb.name == word);
    worded(&without_clauses(game.about.position_help, |clause| clause.split(' ').any(is_verb)))
}

fn plain_name(mention: Mention<'_>) -> String {
    let name = mention.name.replace('_', " ");
    match mention.value {
        Some(value) => format!("{name} “{value}”"),
        None => format!("“{name}”"),
    }
}
