//! Many requests: answered side by side, printed in order, in memory that does not grow with
//! their number.

mod jobs;

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex};

pub use jobs::{Job, jobs};
use knobel::view::printable;
use knobel::{Answer, Cancel, Game};
use knobel_core::internal::{into_inner, lock};
use serde_json::Value as Json;

use crate::exit::{Exit, Failure};
use crate::limits::Limits;
use crate::output::Output;
use crate::signals::Interruptible;
use crate::terminal::{Role, progress};
use crate::wording;

/// How far the threads may run ahead of a slow line.
const MAX_WAITING: usize = 256;

struct Done {
    line: Option<usize>,
    id: Option<Json>,
    answer: knobel::Result<Answer>,
    /// Keeps Ctrl-C from ending the process before this is printed.
    interruptible: Interruptible,
}

struct Printer<'a> {
    output: &'a mut Output,
    limits: &'a Limits,
    waiting: BTreeMap<usize, Done>,
    printed: usize,
    exit: io::Result<Exit>,
}

pub fn run(
    game: &Game,
    jobs: impl Iterator<Item = Job> + Send,
    limits: &Limits,
    output: &mut Output,
) -> Result<Exit, Failure> {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let printer = Mutex::new(Printer {
        output,
        limits,
        waiting: BTreeMap::new(),
        printed: 0,
        exit: Ok(Exit::Answered),
    });
    let (room, ended) = (Condvar::new(), Cancel::default());
    let next_job = || {
        let mut jobs = lock(&jobs);
        if ended.is_cancelled() { None } else { jobs.next() }
    };
    limits.shared.in_parallel(|| {
        while let Some((index, job)) = next_job() {
            let done = answer(game, job, limits);
            let cancel = done.interruptible.0.clone();
            let mut printer = lock(&printer);
            printer.accept(index, done);
            if printer.exit.is_err() {
                cancel.cancel();
            }
            if cancel.is_cancelled() {
                ended.cancel();
            }
            room.notify_all();
            if printer.waiting.len() >= MAX_WAITING {
                let full = |printer: &mut Printer<'_>| printer.waiting.len() >= MAX_WAITING;
                limits.shared.while_idle(|| drop(room.wait_while(printer, full)));
            }
        }
    });
    let exit = into_inner(printer).exit?;
    Ok(if ended.is_cancelled() { exit.max(Exit::Stopped) } else { exit })
}

fn answer(game: &Game, Job { line, request }: Job, limits: &Limits) -> Done {
    let interruptible = Interruptible::new();
    let budget =
        limits.start().with_cancel(interruptible.0.clone()).with_listener(progress::listener(line));
    budget.progress(format_args!("working"));
    let id = request.as_ref().ok().and_then(|request| request.id.clone());
    Done {
        line,
        id,
        answer: request.and_then(|request| wording::run(game, &request, &budget)),
        interruptible,
    }
}

impl Printer<'_> {
    fn accept(&mut self, index: usize, done: Done) {
        self.waiting.insert(index, done);
        while let Some(done) = self.waiting.remove(&self.printed) {
            if let Ok(so_far) = self.exit {
                self.exit = self.print(&done).map(|exit| exit.max(so_far));
            }
            self.printed += 1;
        }
    }

    fn print(&mut self, done: &Done) -> io::Result<Exit> {
        let answer = match &done.answer {
            Ok(answer) => answer,
            Err(error) => return self.output.error(error, done.line, done.id.as_ref()),
        };
        if self.output.is_for_people() {
            let line = done.line.map(|line| format!("line {line}"));
            let id = done
                .id
                .as_ref()
                .map(|id| id.as_str().map_or_else(|| printable(&id.to_string()), printable));
            let title = line.into_iter().chain(id).collect::<Vec<_>>().join(": ");
            let gap = if self.printed > 0 { "\n" } else { "" };
            let rule =
                self.output.palette.paint(Role::Faint, format!("{:-<60}", format!("-- {title} ")));
            self.output.line(format_args!("{gap}{rule}"))?;
        }
        self.output.answer_line(
            answer,
            done.line,
            &self.limits.start().with_cancel(done.interruptible.0.clone()),
        )
    }
}
