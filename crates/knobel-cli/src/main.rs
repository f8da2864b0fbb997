//! The `knobel` command. It holds no rules: it turns arguments into requests for the library, and
//! answers into text or JSON.

mod arguments;
mod commands;
mod dashes;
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

use std::process::ExitCode;

use clap::ArgMatches;

use crate::exit::{Exit, Failure};
use crate::output::Output;

fn main() -> ExitCode {
    #[cfg(unix)]
    signals::block_file_size_signal();
    let grammar = arguments::command();
    let words = dashes::protected(&grammar, std::env::args_os().collect());
    let matches = match grammar.try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) => return usage::explain(error).into(),
    };
    wording::keep_verbatim(arguments::paths(&matches).chain(limits::cache_directory()));
    let mut output = Output::new(matches.get_flag(flags::JSON));
    let exit = dispatch(&matches, &mut output).or_else(|failure| match failure {
        Failure::Error(error) => output.error(&error, None),
        Failure::Output(error) => Err(error),
    });
    let exit = exit.and_then(|exit| output.finish().map(|()| exit));
    exit.unwrap_or_else(|error| Exit::after_failed_output(&error)).into()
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
