//! The `knobel` command. It holds no rules: it turns arguments into requests for the library, and
//! answers into text or JSON.
//!
//! It is a library only so that the Python package can hold it too, and promises no API.
#![doc(hidden)]

mod arguments;
mod commands;
mod dashes;
pub mod embedded;
mod examples;
mod exit;
mod files;
mod flags;
mod input;
mod limits;
mod output;
mod server;
mod signals;
mod terminal;
mod usage;
mod wording;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::ArgMatches;

use crate::exit::{Exit, Failure};
use crate::output::Output;

/// Runs a command line, whose first word is the program's name, and returns the exit status.
#[must_use]
pub fn run(words: &[OsString]) -> u8 {
    #[cfg(unix)]
    signals::block_file_size_signal();
    let exit = answer(words);
    // Only a Rust program does this by itself as it ends.
    let _ = io::stdout().flush();
    exit.code()
}

fn answer(words: &[OsString]) -> Exit {
    let grammar = arguments::command();
    let protected = dashes::protected(&grammar, words.to_vec());
    let matches = match grammar.try_get_matches_from(protected) {
        Ok(matches) => matches,
        Err(error) => return usage::explain(error, words),
    };
    wording::keep_verbatim(arguments::paths(&matches).chain(limits::cache_directory()));
    let mut output = Output::new(matches.get_flag(flags::JSON));
    let exit = dispatch(&matches, &mut output).or_else(|failure| match failure {
        Failure::Error(error) => output.error(&error, None),
        Failure::Output(error) => Err(error),
    });
    let exit = exit.and_then(|exit| output.finish().map(|()| exit));
    exit.unwrap_or_else(|error| Exit::after_failed_output(&error))
}

fn dispatch(matches: &ArgMatches, output: &mut Output) -> Result<Exit, Failure> {
    match matches.subcommand() {
        Some(("serve", matches)) => commands::serve::run(matches, output),
        Some(("tables", matches)) => commands::tables::run(matches, output),
        Some(("completions", matches)) => {
            commands::completions::run(arguments::command(), matches, output)
        }
        Some((game, matches)) => commands::game::run(knobel::game(game)?, matches, output),
        None => commands::welcome(output),
    }
}
