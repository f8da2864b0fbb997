//! Running requests. Each starts at once on a thread of its own, so a quick one never queues behind
//! a long one. Only when it has lasted a while must it find one of the few places for long work.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use knobel::answer::Finding;
use knobel::{Budget, Cancel, Event, Request};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

use super::messages::{Message, refusal};
use crate::limits::Limits;
use crate::picture;
use crate::sync::lock;

const MAX_RUNNING: usize = 32;
const MAX_LONG: usize = 3;
const LONG: Duration = Duration::from_secs(1);
/// How often progress is sent, which is also how soon a caller who has left is missed.
const TICK: Duration = Duration::from_millis(150);
/// The most moves or solutions in one reply.
const MAX_TAKEN: u64 = 10_000;

pub struct Searches {
    limits: Limits,
    running: Arc<Semaphore>,
    long: Semaphore,
}

impl Searches {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            running: Arc::new(Semaphore::new(MAX_RUNNING)),
            long: Semaphore::new(MAX_LONG),
        }
    }
}

#[derive(Deserialize)]
pub struct Options {
    /// A time limit, which can only shorten the server's own.
    seconds: Option<u32>,
}

pub async fn status(State(searches): State<Arc<Searches>>) -> Response {
    Json(json!({"running": MAX_RUNNING - searches.running.available_permits()})).into_response()
}

pub async fn run(
    State(searches): State<Arc<Searches>>,
    options: Result<Query<Options>, QueryRejection>,
    request: Result<Json<Request>, JsonRejection>,
) -> Response {
    let (options, request) = match (options, request) {
        (Ok(Query(options)), Ok(Json(request))) => (options, request),
        (Err(error), _) => return refusal(error.status(), &error.body_text()),
        (_, Err(error)) => return refusal(error.status(), &error.body_text()),
    };
    let Ok(place) = Arc::clone(&searches.running).try_acquire_owned() else {
        return refusal(
            StatusCode::TOO_MANY_REQUESTS,
            "too many requests are running; try again in a moment",
        );
    };
    let (lines, reply) = mpsc::channel(16);
    let budget = searches
        .limits
        .start_within(options.seconds.map(|seconds| Duration::from_secs(seconds.into())));
    tokio::spawn(supervise(searches, request, budget, place, lines));
    let body = Body::from_stream(ReceiverStream::new(reply).map(Ok::<String, Infallible>));
    ([(header::CONTENT_TYPE, "application/x-ndjson")], body).into_response()
}

async fn supervise(
    searches: Arc<Searches>,
    request: Request,
    budget: Budget,
    place: OwnedSemaphorePermit,
    lines: mpsc::Sender<String>,
) {
    let (cancel, doing) = (Cancel::default(), Arc::new(Mutex::new(String::new())));
    let budget = budget
        .with_cancel(cancel.clone())
        .with_listener(listener(Arc::clone(&doing), lines.downgrade()));
    let mut work = tokio::task::spawn_blocking(move || {
        let _place = place;
        answer(request, &budget)
            .unwrap_or_else(|error| Message::Error { message: error.to_string() })
            .line()
    });
    let (began, mut long_place) = (Instant::now(), None);
    let last = loop {
        if let Ok(finished) = tokio::time::timeout(TICK, &mut work).await {
            break finished
                .unwrap_or_else(|error| Message::Error { message: error.to_string() }.line());
        }
        if began.elapsed() > LONG && long_place.is_none() {
            long_place = searches.long.try_acquire().ok();
            if long_place.is_none() {
                break Message::Error {
                    message: format!(
                        "{MAX_LONG} long searches are running already; stop one and try again"
                    ),
                }
                .line();
            }
        }
        if lines.is_closed() {
            break String::new();
        }
        let message = lock(&doing).clone();
        let _ = lines.try_send(Message::Progress { message }.line());
    };
    cancel.cancel();
    drop(long_place);
    let _ = lines.send(last).await;
}

/// Keeps the latest progress for the next tick, and passes warnings on. It must not keep the reply
/// open, since a table or an answer may hold the budget for longer.
fn listener(
    doing: Arc<Mutex<String>>,
    lines: mpsc::WeakSender<String>,
) -> impl Fn(Event<'_>) + Send + Sync {
    move |event| match (event, lines.upgrade()) {
        (Event::Progress(now), _) => {
            *lock(&doing) = now.to_string();
        }
        (Event::Warning(warning), Some(lines)) => {
            drop(lines.try_send(Message::Warning { message: warning.to_string() }.line()));
        }
        _ => {}
    }
}

fn answer(mut request: Request, budget: &Budget) -> knobel::Result<Message> {
    if request.verb == "solve" && knobel::game(&request.game)?.players == knobel::Players::One {
        let asked = request
            .settings
            .get("take")
            .and_then(|take| take.as_u64().or_else(|| take.as_str()?.parse().ok()));
        request = request.with("take", asked.unwrap_or(MAX_TAKEN).min(MAX_TAKEN));
    }
    let mut answer = knobel::run(&request, budget)?;
    let mut presentation = std::mem::take(&mut answer.presentation);
    let mut picture = None;
    if let Finding::Graph(graph) = &answer.finding {
        picture = Some(picture::graph::draw(graph, &presentation));
        presentation.frames.clear();
    }
    Ok(Message::Answer { answer: answer.into(), presentation: presentation.into(), picture })
}
