//! The library's texts in Python's words: `` `goal=spiral` `` becomes `goal="spiral"`.

use knobel::{Answer, GAMES, Game, Mention, Setting, Takes};
use serde_json::json;

/// `text` with its settings as keywords.
pub fn text(text: &str) -> String {
    Mention::reword(text, &keyword)
}

/// `answer` with keywords in its texts. Another position to try becomes a whole call.
pub fn answer(game: &Game, answer: Answer) -> Answer {
    answer.worded(&|mention| match (mention.name, mention.value) {
        ("position", Some(it)) => format!("knobel.{}.solve({})", game.about.name, json!(it)),
        _ => keyword(mention),
    })
}

/// What the command prints, with the keyword for each flag that it names.
pub fn report(report: String) -> String {
    let with_keyword = |report: String, setting: &Setting| {
        report.replace(&format!("--{} ", setting.flag()), &format!("`{}` ", setting.name))
    };
    if report.contains(" --") { settings().fold(report, with_keyword) } else { report }
}

fn keyword(mention: Mention<'_>) -> String {
    let name = mention.name;
    let is_flag = || settings().any(|it| it.name == name && !takes_value(it));
    match mention.value {
        // `symbols=01.` and `rule=0.77` are no numbers.
        Some(value) if value.parse::<u64>().is_ok_and(|it| it.to_string() == value) => {
            format!("{name}={value}")
        }
        Some(value) => format!("{name}={}", json!(value)),
        None if name == "batch" => "layout=\"batch\"".to_owned(),
        None if is_flag() => format!("{name}=True"),
        None => mention.to_string(),
    }
}

/// Whether it is more than on or off.
pub fn takes_value(setting: &Setting) -> bool {
    !matches!(setting.takes, Takes::Nothing | Takes::OppositeOf(_))
}

fn settings() -> impl Iterator<Item = &'static Setting> {
    GAMES.iter().flat_map(|game| game.verbs().flat_map(|verb| game.settings(verb)))
}
