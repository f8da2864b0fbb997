//! The page's files, which are part of the binary.

use std::path::Path;

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::reply::bad_request;

/// A debug build reads them from the checkout, so that a reload shows an edit.
#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Files;

pub async fn file(uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/'))
        .filter(|name| !name.is_empty())
        .unwrap_or("index.html");
    match media_type(name).zip(Files::get(name)) {
        Some((media_type, file)) => {
            ([(header::CONTENT_TYPE, media_type)], file.data).into_response()
        }
        None => bad_request(StatusCode::NOT_FOUND, "there is no such page"),
    }
}

fn media_type(name: &str) -> Option<&'static str> {
    match Path::new(name).extension()?.to_str()? {
        "html" => Some("text/html; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
