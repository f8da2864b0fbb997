//! knobel as a WebAssembly module: a request goes in as JSON, and its answer comes out as JSON.
//!
//! `package/runtime/` runs it in workers, for the npm package around it and the static site in
//! `site/`. `build/` makes those two. For any other target the crate is empty.
#![cfg(target_family = "wasm")]

mod host;
mod output;
#[cfg(feature = "probes")]
mod probes;

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use js_sys::{JSON, Object};
use knobel::view::messages::{ErrorInfo, Message};
use knobel::{Budget, Error, Limit, Request, Tables, page};
use serde_json::json;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::host::{Host, HostBlobs};
use crate::output::Output;

/// Answers requests one after another, and keeps the tables that they build.
#[wasm_bindgen]
pub struct Session {
    budget: Budget,
}

#[wasm_bindgen]
impl Session {
    /// A session whose searches and tables together stay within `memory_limit` bytes, 2 GiB at most.
    #[wasm_bindgen(constructor)]
    #[must_use]
    pub fn new(memory_limit: u32, host: Host) -> Self {
        let budget = Budget::default()
            .with_memory_limit(memory_limit.into())
            .with_tables(Tables::in_blobs(HostBlobs(AssertUnwindSafe(host.clone()))))
            .with_listener(move |event| host.notify(event));
        Self { budget }
    }

    /// What `knobel --json` prints for this request: one object on one line for each position.
    ///
    /// # Errors
    /// Bad input, or a spent budget where nothing can be said: an `Error` with the fields of an
    /// [`ErrorInfo`].
    pub fn run(&self, request: &str, seconds: Option<f64>) -> Result<String, JsValue> {
        self.lines(request, seconds).or_else(|error| {
            let message = error.to_string();
            let thrown = js_sys::Error::new(&message);
            let fields = JSON::parse(&json!(ErrorInfo::new(&error, message)).to_string())?;
            Err(Object::assign(&Object::from(thrown), &fields.into()).into())
        })
    }

    /// The first answer or error that `knobel serve` sends for this request, as a line of JSON.
    #[must_use]
    pub fn reply(&self, request: &str, seconds: Option<f64>) -> String {
        self.first_reply(request, seconds).unwrap_or_else(|error| Message::error(&error)).line()
    }

    /// The games, as `knobel serve` lists them.
    #[must_use]
    pub fn games(&self) -> String {
        json!(page::games()).to_string()
    }

    /// The bytes of the memory limit that the kept tables leave free.
    #[wasm_bindgen(getter, js_name = freeMemory)]
    #[must_use]
    pub fn free_memory(&self) -> usize {
        self.budget.free_memory()
    }
}

impl Session {
    fn within(&self, seconds: Option<f64>) -> knobel::Result<Budget> {
        let Some(seconds) = seconds else { return Ok(self.budget.clone()) };
        let limit = Duration::try_from_secs_f64(seconds)
            .map_err(|_| Error::input("the time limit is not a number of seconds"))?;
        Ok(self.budget.clone().with_time_limit(limit))
    }

    fn lines(&self, request: &str, seconds: Option<f64>) -> knobel::Result<String> {
        let budget = self.within(seconds)?;
        let mut output = Output::new(&budget)?;
        for request in Request::from_json(request)? {
            let game = knobel::game(&request.game)?;
            for request in game.expand(&request, &budget)?.unwrap_or_else(|| vec![request]) {
                // Writing to memory fails only for want of it.
                let answer = game.run(&request, &budget)?;
                answer.write_json(&mut output, &budget).or(Err(Limit::Memory))?;
            }
        }
        String::from_utf8(output.into_bytes()).map_err(|it| Error::Environment(it.to_string()))
    }

    fn first_reply(&self, request: &str, seconds: Option<f64>) -> knobel::Result<Message> {
        let budget = self.within(seconds)?;
        let request = Request::from_json(request)?.into_iter().next().unwrap_or_default();
        let several = page::expand(&request, &budget).unwrap_or_default();
        Ok(page::reply(several.first().unwrap_or(&request), &budget))
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn console_error(message: &str);
}

/// A panic is a trap here, which would not say what went wrong or where.
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| console_error(&panic.to_string())));
}
