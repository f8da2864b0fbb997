//! `knobel tables`: the cache of precomputed tables.

use std::fs;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, Command};
use knobel::text::{counted, in_bytes};
use knobel::view::printable;
use knobel::{Budget, CachedTable, Error, NamedTable, Tables};
use serde_json::json;

use crate::exit::{Exit, Failure};
use crate::limits::Limits;
use crate::output::Output;
use crate::signals::Interruptible;
use crate::terminal::columns;
use crate::terminal::progress::{self, Progress};
use crate::wording::with_flags;

const NAMES: &str = "names";

fn named_tables() -> impl Iterator<Item = &'static NamedTable> {
    knobel::GAMES.iter().flat_map(|game| game.about.tables)
}

pub fn command() -> Command {
    let known = PossibleValuesParser::new(
        named_tables().map(|table| PossibleValue::new(table.name).help(with_flags(table.help))),
    );
    let names = Arg::new(NAMES).value_name("NAME").required(true).num_args(1..).value_parser(known);
    Command::new("tables")
        .about("The cache of precomputed tables")
        .after_help(
            "Solvers build a table by themselves once it would pay. KNOBEL_CACHE moves the cache,\n\
             and KNOBEL_CACHE_LIMIT caps its size (8G by default).\n\n\
             Examples:\n  knobel tables list\n  knobel tables build peg-english",
        )
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            Command::new("list").about("What is in the cache, and what can be built?"),
            Command::new("build").about("Build tables ahead of need").arg(names),
            Command::new("verify")
                .about("Check every table against its checksums, and remove the damaged"),
            Command::new("clear").about("Remove every table"),
        ])
}

pub fn run(matches: &ArgMatches, output: &mut Output) -> Result<Exit, Failure> {
    let limits = Limits::read(matches, output.json)?;
    let tables = limits.shared.tables();
    let no_directory =
        || Error::Environment("there is no cache directory; set KNOBEL_CACHE".to_owned());
    let directory = printable(&tables.directory().ok_or_else(no_directory)?.to_string_lossy());
    let _progress = Progress::start();
    match matches.subcommand() {
        Some(("build", matches)) => {
            let wanted: Vec<&String> = matches.get_many(NAMES).unwrap_or_default().collect();
            build(
                named_tables().filter(|table| wanted.iter().any(|name| *name == table.name)),
                &limits,
            )?;
            list(tables, &directory, None, output)?;
        }
        Some(("verify", _)) => {
            let interruptible = Interruptible::new();
            let budget = limits.start().with_cancel(interruptible.0.clone());
            list(tables, &directory, Some(&budget), output)?;
        }
        Some(("clear", _)) => {
            let removed = tables.clear()?;
            let text = format!("Removed {} from {directory}.", counted(removed, "table"));
            output.line(if output.json {
                json!({"removed": removed}).to_string()
            } else {
                text
            })?;
        }
        _ => {
            list(tables, &directory, None, output)?;
            if !output.json {
                let rows: Vec<_> = named_tables()
                    .map(|table| vec![table.name.to_owned(), with_flags(table.help)])
                    .collect();
                output.line(format_args!(
                    "\nknobel tables build NAME makes these ahead of need:\n{}",
                    columns(&rows)
                ))?;
            }
        }
    }
    Ok(Exit::Answered)
}

fn build<'a>(
    mut wanted: impl Iterator<Item = &'a NamedTable>,
    limits: &Limits,
) -> knobel::Result<()> {
    let interruptible = Interruptible::new();
    let budget =
        limits.start().with_cancel(interruptible.0.clone()).with_listener(progress::listener(None));
    wanted.try_for_each(|table| (table.build)(&budget))?;
    // A search only warns of an unsaved table, but here saving it was the job.
    match budget.tables().unsaved().first() {
        Some(name) => Err(Error::Environment(format!("the table {name} was built but not saved"))),
        None => Ok(()),
    }
}

/// With a budget to `verify` them in, it also checks each table.
fn list(
    tables: &Tables,
    directory: &str,
    verify: Option<&Budget>,
    output: &mut Output,
) -> Result<(), Failure> {
    let cached = tables.list()?;
    let mut rows = Vec::new();
    for table in &cached {
        let state = verify.map(|budget| check(table, budget)).transpose()?;
        if output.json {
            let mut line = json!({"name": table.name, "bytes": table.bytes, "path": table.path.to_string_lossy()});
            if let Some(state) = state {
                line["status"] = json!(state);
            }
            output.line(line)?;
        }
        let remark =
            state.map(|state| if state == "sound" { state } else { "damaged, and now removed" });
        rows.push(vec![
            printable(&table.name),
            in_bytes(table.bytes.into()),
            remark.unwrap_or_default().to_owned(),
        ]);
    }
    if !output.json {
        let total = in_bytes(cached.iter().map(|table| u128::from(table.bytes)).sum());
        output.line(format_args!(
            "{} in {directory}, {total} in all.",
            counted(cached.len(), "table")
        ))?;
        if !rows.is_empty() {
            output.line(columns(&rows))?;
        }
    }
    Ok(())
}

fn check(table: &CachedTable, budget: &Budget) -> knobel::Result<&'static str> {
    if table.is_sound(budget)? {
        return Ok("sound");
    }
    let failed = |error| {
        Error::Environment(format!(
            "{} is damaged and cannot be removed: {error}",
            table.path.display()
        ))
    };
    fs::remove_file(&table.path).map(|()| "damaged").map_err(failed)
}
