//! The server behind the analysis board: an embedded page, and the library's verbs over HTTP.

mod api;
mod guard;
mod page;
mod queue;
mod reply;
mod searches;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router, middleware};
use knobel::view::messages::GameInfo;

use crate::limits::{Limits, heap};

const MAX_REQUEST_BYTES: usize = 2 << 20;

/// Serves until the process ends. One thread does it all, since searches run on their own.
pub fn serve(ipv4: TcpListener, ipv6: Option<TcpListener>, limits: Limits) -> io::Result<()> {
    heap::map_large_blocks();
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().max_blocking_threads(limits.max_requests);
    let routes = Router::new()
        .route("/api/games", get(games))
        .route("/api/run", post(api::run))
        .route("/api/status", get(api::status))
        .fallback(get(page::file))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(middleware::from_fn(guard::check_origin))
        .with_state(Arc::new(searches::Searches::new(limits)));
    runtime.build()?.block_on(async {
        if let Some(ipv6) = ipv6 {
            tokio::spawn(accept(ipv6, routes.clone()));
        }
        accept(ipv4, routes).await
    })
}

async fn accept(listener: TcpListener, routes: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    // A reply comes in pieces, and none should wait for the last to be acknowledged.
    let listener = tokio::net::TcpListener::from_std(listener)?
        .tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, routes).await
}

async fn games() -> Json<Vec<GameInfo>> {
    Json(knobel::page::games())
}
