//! Running requests. Each starts at once on a thread of its own, so a quick one never queues behind
//! a long one. Only when it has lasted a while must it get one of the few permits for long work.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use knobel::view::messages::Message;
use knobel::{Budget, Cancel, Event, Request};
use knobel_core::internal::lock;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

use super::reply::{bad_request, failure, too_many_requests};
use crate::limits::Limits;

const MAX_LONG: usize = 3;
const LONG: Duration = Duration::from_secs(1);
/// How often progress is sent, which is also how soon a caller who has left is missed.
const TICK: Duration = Duration::from_millis(150);

pub struct Searches {
    limits: Limits,
    running: Arc<Semaphore>,
    long: Semaphore,
}

impl Searches {
    pub fn new(limits: Limits) -> Self {
        Self {
            running: Arc::new(Semaphore::new(limits.max_requests)),
            long: Semaphore::new(MAX_LONG),
            limits,
        }
    }
}

#[derive(Deserialize)]
pub struct Options {
    /// A time limit, which can only shorten the server's own.
    seconds: Option<u32>,
}

pub async fn status(State(searches): State<Arc<Searches>>) -> Response {
    let running = searches.limits.max_requests - searches.running.available_permits();
    Json(json!({"running": running})).into_response()
}

pub async fn run(
    State(searches): State<Arc<Searches>>,
    options: Result<Query<Options>, QueryRejection>,
    request: Result<Json<Request>, JsonRejection>,
) -> Response {
    let (options, request) = match (options, request) {
        (Ok(Query(options)), Ok(Json(request))) => (options, request),
        (Err(error), _) => return bad_request(error.status(), &error.body_text()),
        (_, Err(error)) => return bad_request(error.status(), &error.body_text()),
    };
    let Ok(permit) = Arc::clone(&searches.running).try_acquire_owned() else {
        return too_many_requests();
    };
    let (lines, reply) = mpsc::channel(16);
    let budget = searches
        .limits
        .start_within(options.seconds.map(|seconds| Duration::from_secs(seconds.into())));
    tokio::spawn(supervise(searches, request, budget, permit, lines));
    let body = Body::from_stream(ReceiverStream::new(reply).map(Ok::<String, Infallible>));
    ([(header::CONTENT_TYPE, "application/x-ndjson")], body).into_response()
}

async fn supervise(
    searches: Arc<Searches>,
    request: Request,
    budget: Budget,
    permit: OwnedSemaphorePermit,
    lines: mpsc::Sender<String>,
) {
    let (cancel, progress) = (Cancel::default(), Arc::new(Mutex::new(String::new())));
    let budget = budget
        .with_cancel(cancel.clone())
        .with_listener(listener(Arc::clone(&progress), lines.downgrade()));
    let mut work = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        match knobel::game(&request.game) {
            Ok(game) => Message::reply(game, request, &budget).line(),
            Err(error) => Message::error(&error).line(),
        }
    });
    let (began, mut long_permit) = (Instant::now(), None);
    let last = loop {
        if let Ok(finished) = tokio::time::timeout(TICK, &mut work).await {
            break finished.unwrap_or_else(|error| failure(error.to_string()).line());
        }
        if began.elapsed() > LONG && long_permit.is_none() {
            long_permit = searches.long.try_acquire().ok();
            if long_permit.is_none() {
                let busy =
                    format!("{MAX_LONG} long searches are running already; stop one and try again");
                break failure(busy).line();
            }
        }
        if lines.is_closed() {
            break String::new();
        }
        let _ = lines.try_send(Message::progress(lock(&progress)).line());
    };
    cancel.cancel();
    drop(long_permit);
    let _ = lines.send(last).await;
}

/// Keeps the latest progress for the next tick, and passes warnings on. It must not keep the reply
/// open, since a table or an answer may hold the budget for longer.
fn listener(
    progress: Arc<Mutex<String>>,
    lines: mpsc::WeakSender<String>,
) -> impl Fn(Event<'_>) + Send + Sync {
    move |event| match (event, lines.upgrade()) {
        (Event::Progress(now), _) => {
            *lock(&progress) = now.to_string();
        }
        (Event::Warning(warning), Some(lines)) => {
            drop(lines.try_send(Message::warning(warning).line()));
        }
        _ => {}
    }
}
