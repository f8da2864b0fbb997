//! `knobel GAME VERB`: one request, a batch of them, or a game at the prompt.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::ArgMatches;
use knobel::{Error, Game};

use super::{animation, batch, census, cluster, play};
use crate::exit::{Exit, Failure};
use crate::limits::Limits;
use crate::output::Output;
use crate::signals::Interruptible;
use crate::terminal::progress::{self, Progress};
use crate::{arguments, flags, input, wording};

pub fn run(game: &Game, matches: &ArgMatches, output: &mut Output) -> Result<Exit, Failure> {
    let chosen = matches
        .subcommand()
        .and_then(|(name, matches)| Some((game.verbs().find(|verb| verb.name == name)?, matches)));
    let (verb, matches) = chosen.ok_or_else(|| Error::input("a verb is missing"))?;
    if let Ok(Some(format)) = matches.try_get_one::<String>(flags::FORMAT) {
        output.set_format(format);
    }
    census::check_format(matches)?;
    let limits = Limits::read(matches, output.json)?;
    let request = arguments::request(game, verb, matches)?;
    if verb.name == "play" && !output.json {
        return play::run(game, &request, matches, &limits, output);
    }

    let prints = cluster::prints_the_result(matches);
    if prints {
        output.start_csv(&request)?;
    }
    if let Ok(Some(path)) = matches.try_get_one::<PathBuf>(flags::BATCH) {
        let is_interactive = input::is_standard_input(path) && io::stdin().is_terminal();
        let lines = input::Lines::open(path)?;
        let _progress = (!is_interactive).then(Progress::start);
        return batch::run(
            game,
            batch::jobs(game, &request, lines, &limits.shared),
            &limits,
            output,
        );
    }
    let _progress = Progress::start();
    if let Some(requests) = game.expand(&request, &limits.shared)? {
        if animation::destination(matches).is_some() {
            return Err(Error::input("--svg draws one solution, but this asks for several").into());
        }
        if census::work_dir(matches).is_some() {
            return Err(
                Error::input("--work-dir holds one census, but this asks for several").into()
            );
        }
        return batch::run(game, requests.into_iter().map(batch::Job::unnumbered), &limits, output);
    }
    let interruptible = Interruptible::new();
    let budget =
        limits.start().with_cancel(interruptible.0.clone()).with_listener(progress::listener(None));
    let budget = census::with_work_dir_and_cluster(budget, matches)?;
    let (answer, drawn) = match animation::destination(matches) {
        Some(path) => animation::answer(game, &request, &budget, path)?,
        None => (wording::run(game, &request, &budget)?, Ok(())),
    };
    let exit = if prints {
        output.answer_line(&answer, None, &budget)?
    } else {
        cluster::exit_without_printing(&answer)
    };
    drawn?;
    Ok(exit)
}
