//! What is said when the command line cannot be read.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use knobel::view::messages::ErrorInfo;
use knobel::view::printable;
use knobel::{Error, GAMES, Game, Verb};

use crate::exit::Exit;
use crate::output::{Output, json_error};

/// Prints the help, the version or a usage error. A script that asked for JSON gets that too.
pub fn explain(mut usage: clap::Error, words: &[OsString]) -> Exit {
    if let Some(advice) = belongs_elsewhere(&usage) {
        usage.remove(ContextKind::SuggestedSubcommand);
        usage.remove(ContextKind::SuggestedArg);
        usage.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![advice.into()]));
    }
    if !usage.use_stderr() {
        let printed = usage.print();
        return printed.map_or_else(|error| Exit::after_failed_output(&error), |()| Exit::Answered);
    }
    // The message quotes the arguments as they are.
    let is_plain = |argument: &str| printable(argument) == argument;
    if words.iter().all(|it| is_plain(&it.to_string_lossy())) {
        let _ = usage.print();
    } else {
        let lines: Vec<_> = usage.to_string().lines().map(printable).collect();
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    }
    if words.iter().any(|argument| argument == "--json") {
        let _ = Output::new(true).line(json_error(&error_info(&usage)));
    }
    Exit::BadInput
}

fn error_info(usage: &clap::Error) -> ErrorInfo {
    let rendered = usage.to_string();
    let message = rendered.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    let error = match flag_with_bad_value(usage) {
        Some(flag) => Error::input("").in_setting(&flag.replace('-', "_")),
        None => Error::input(""),
    };
    ErrorInfo::new(&error, message.to_owned())
}

fn flag_with_bad_value(usage: &clap::Error) -> Option<String> {
    if !matches!(usage.kind(), ErrorKind::InvalidValue | ErrorKind::ValueValidation) {
        return None;
    }
    // Such as `--threads <N>`.
    let argument = usage.get(ContextKind::InvalidArg)?.to_string();
    Some(argument.strip_prefix("--")?.split(' ').next()?.to_owned())
}

/// Where a verb or a flag does work, if it is real but misplaced. That beats a guess at its spelling.
fn belongs_elsewhere(usage: &clap::Error) -> Option<String> {
    let (context, is_flag) = match usage.kind() {
        ErrorKind::InvalidSubcommand => (ContextKind::InvalidSubcommand, false),
        ErrorKind::UnknownArgument => (ContextKind::InvalidArg, true),
        _ => return None,
    };
    let word = usage.get(context)?.to_string();
    let has_word = |game: &Game, verb: &'static Verb| {
        let is_named = |flag: String| word.strip_prefix("--") == Some(&flag);
        if is_flag { game.settings(verb).any(|it| is_named(it.flag())) } else { verb.name == word }
    };
    let place = |game: &Game| {
        let verbs: Vec<_> =
            game.verbs().filter(|verb| has_word(game, verb)).map(|it| it.name).collect();
        let verbs =
            if verbs.len() == game.verbs().count() { "VERB".to_owned() } else { verbs.join("|") };
        (!verbs.is_empty()).then(|| format!("knobel {} {verbs}", game.about.name))
    };
    let places: Vec<String> = GAMES.iter().filter_map(place).collect();
    (!places.is_empty()).then(|| format!("'{word}' goes with: {}", places.join(", ")))
}
