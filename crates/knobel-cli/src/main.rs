//! The `knobel` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    knobel_cli::run(&std::env::args_os().collect::<Vec<_>>()).into()
}
