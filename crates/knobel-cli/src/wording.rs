//! The library's settings, as the command line calls them.

use knobel::{Answer, Budget, Example, Game, Mention, Request};

/// A setting as a flag, with its value as a shell would take it.
pub fn flag(mention: Mention<'_>) -> String {
    written(mention.name, mention.value)
}

/// `text` with its settings as flags.
pub fn with_flags(text: &str) -> String {
    Mention::reword(text, &flag)
}

/// Answers a request in the command line's words. Another position to try becomes a whole command.
pub fn run(game: &Game, request: &Request, budget: &Budget) -> knobel::Result<Answer> {
    let wording = |mention: Mention<'_>| match (mention.name, mention.value) {
        ("position", Some(position)) => {
            format!("knobel {} solve {}", game.about.name, for_shell(position))
        }
        _ => flag(mention),
    };
    Ok(game.run(request, budget)?.worded(&wording))
}

/// An example from its verb on.
pub fn example(example: &Example) -> String {
    let position = Some(example.position).filter(|it| !it.is_empty()).map(for_shell);
    let flags = example.settings.iter();
    let flags = flags.map(|&(name, value)| written(name, Some(value).filter(|&it| it != "true")));
    [example.verb.to_owned()].into_iter().chain(position).chain(flags).collect::<Vec<_>>().join(" ")
}

fn written(name: &str, value: Option<&str>) -> String {
    let flag = format!("--{}", name.replace('_', "-"));
    value.map_or_else(|| flag.clone(), |value| format!("{flag} {}", for_shell(value)))
}

fn for_shell(word: &str) -> String {
    let is_plain = word.chars().all(|it| it.is_ascii_alphanumeric() || "-.,:@".contains(it));
    if is_plain { word.to_owned() } else { format!("'{word}'") }
}
