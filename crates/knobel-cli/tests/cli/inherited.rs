//! What a process inherits on Unix: the limits of `ulimit`, and signals that are ignored.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::sys::signal::{SigHandler, Signal, kill, signal};
use nix::unistd::Pid;
use serde_json::json;

use crate::errors::HARD;
use crate::{Ran, command};

/// Sets how `command` starts out on Ctrl-C. Otherwise it would be as for the tests themselves,
/// which ignore it when they are a background job.
pub fn set_sigint(command: &mut Command, handler: SigHandler) {
    // SAFETY: `signal` may be called between fork and exec, and the tests pass only `SigDfl` and
    // `SigIgn`, which run no code.
    unsafe { command.pre_exec(move || Ok(signal(Signal::SIGINT, handler).map(drop)?)) };
}

/// `command` after `ulimit` with these arguments.
pub fn with_ulimit(limit: &str, command: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"ulimit -c 0 && ulimit {limit} && exec "$@""#), "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell
}

fn interrupted(handler: SigHandler, seconds: u32) -> Ran {
    let cache = tempfile::tempdir().unwrap();
    let arguments = format!("tiles solve --batch - --json --threads 1 --time-limit {seconds}");
    let mut command = command(&arguments, cache.path());
    set_sigint(&mut command, handler);
    let mut child = command.spawn().unwrap();
    // The warning about the stray field shows that the work has begun.
    let line = json!({"position": HARD, "stray": 1}).to_string();
    child.stdin.take().unwrap().write_all(line.as_bytes()).unwrap();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    kill(Pid::from_raw(child.id().cast_signed()), Signal::SIGINT).unwrap();
    Ran::of(child.wait_with_output().unwrap())
}

#[test]
fn ctrl_c_stops_a_search_and_keeps_its_answer() {
    let ran = interrupted(SigHandler::SigDfl, 120);
    assert_eq!((ran.code, ran.field("limit")), (3, json!(["cancelled"])));
}

#[test]
fn an_ignored_ctrl_c_stays_ignored() {
    let ran = interrupted(SigHandler::SigIgn, 1);
    assert_eq!((ran.code, ran.field("limit")), (3, json!(["time"])));
}

#[test]
fn output_beyond_the_file_size_limit_is_an_error() {
    let scratch = tempfile::tempdir().unwrap();
    for arguments in [
        "hanoi solve 12",
        "hanoi solve 12 --json",
        "hanoi census 9 --format csv",
        "hanoi solve --help",
        "completions bash",
    ] {
        let mut limited = with_ulimit("-f 1", &command(arguments, scratch.path()));
        let output = limited.stdout(File::create(scratch.path().join("out")).unwrap()).output();
        Ran::of(output.unwrap()).assert_ends(4, "cannot write the output");
    }
}

#[test]
fn a_picture_beyond_the_file_size_limit_does_not_cost_the_answer() {
    let scratch = tempfile::tempdir().unwrap();
    let mut limited = with_ulimit("-f 1", &command("hanoi solve 2 --svg a.svg", scratch.path()));
    let ran = Ran::of(limited.current_dir(scratch.path()).output().unwrap());
    ran.assert_ends(4, "cannot write a.svg");
    assert!(ran.out.contains("A-B A-C B-C"));
}

#[cfg(target_os = "linux")]
#[test]
fn work_that_outgrows_the_address_space_ends_with_what_is_known() {
    let cache = tempfile::tempdir().unwrap();
    for (limit, flags) in [
        ("-v 90000", "--threads 1"),
        ("-v 90000", "--threads 64 --memory-limit 8G"),
        ("-d 40000", "--threads 64"),
        ("-d 40000", "--threads 1 --memory-limit 8G"),
    ] {
        for work in ["peg count wiegleb --no-tables", "hanoi census 40 --pegs 8"] {
            let command = command(&format!("{work} {flags} --json"), cache.path());
            let ran = Ran::of(with_ulimit(limit, &command).output().unwrap());
            let case = format!("ulimit {limit}; {work} {flags}: {}", ran.err);
            assert_eq!((ran.code, ran.field("limit")), (3, json!(["memory"])), "{case}");
            assert_eq!(ran.err.contains("is lowered to"), flags.contains("8G"), "{case}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_that_finds_no_room_is_an_error_and_no_abort() {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("heaps"), "1 ".repeat(10 << 20)).unwrap();
    let mut limited =
        with_ulimit("-d 16000", &command("nim solve --file heaps --json", scratch.path()));
    let ran = Ran::of(limited.current_dir(scratch.path()).output().unwrap());
    ran.assert_ends(3, "the memory that ulimit allows is used up");
    assert_eq!((ran.field("status"), ran.field("kind")), (json!(["error"]), json!(["stopped"])));
}
