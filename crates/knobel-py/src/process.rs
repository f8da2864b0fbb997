//! What all the calls of one process share: the memory limit, the threads and the tables.

use std::ffi::OsString;
use std::sync::{Arc, Mutex};
use std::{env, mem, process};

use knobel::{Budget, Request};
use knobel_core::internal::{Numbers, State, lock};
use pyo3::prelude::*;

use crate::errors::raised;

/// The rules that are kept. Each may hold a table of up to 32 MB.
const MAX_RULES: usize = 8;

/// Locked only with the GIL held, and never across a call to Python, so no fork finds it locked.
static CURRENT: Mutex<Option<Arc<Process>>> = Mutex::new(None);

pub struct Process {
    id: u32,
    cache: Option<OsString>,
    pub budget: Budget,
    /// The latest last.
    rules: Mutex<Vec<Rules>>,
}

/// A position whose rules serve for all numbers of its shape, under the same request.
struct Rules {
    request: Request,
    rows: Vec<usize>,
    like: Arc<dyn State>,
}

impl Process {
    /// It starts afresh when `KNOBEL_CACHE` changes, and after a fork: the parent's other threads
    /// do not exist in the child, and would never give back their locks and their memory.
    pub fn current(py: Python<'_>) -> PyResult<Arc<Self>> {
        Self::shared().map_err(|error| raised(py, &error))
    }

    fn shared() -> knobel::Result<Arc<Self>> {
        let (id, cache) = (process::id(), env::var_os("KNOBEL_CACHE"));
        let mut current = lock(&CURRENT);
        mem::forget(current.take_if(|it| it.id != id));
        if let Some(process) = current.as_ref().filter(|it| it.cache == cache) {
            return Ok(Arc::clone(process));
        }
        let budget = knobel_cli::embedded::default_budget()?;
        let fresh = Self { id, cache, budget, rules: Mutex::default() };
        Ok(Arc::clone(current.insert(Arc::new(fresh))))
    }

    /// The position, if it needs no reading.
    pub fn known(&self, request: &Request, numbers: &Numbers) -> Option<Box<dyn State>> {
        let rules = lock(&self.rules);
        let mut alike =
            rules.iter().rev().filter(|it| it.rows == numbers.rows && it.request == *request);
        alike.find_map(|it| it.like.with(numbers))
    }

    /// Keeps the rules of `state`, which was read from `numbers`, if they can serve again.
    pub fn keep(&self, request: &Request, numbers: &Numbers, state: &Arc<dyn State>) {
        if state.is(numbers) {
            let mut rules = lock(&self.rules);
            if rules.len() == MAX_RULES {
                rules.remove(0);
            }
            let (request, rows) = (request.clone(), numbers.rows.clone());
            rules.push(Rules { request, rows, like: Arc::clone(state) });
        }
    }
}
