//! Who may ask. Listening on loopback keeps other machines out, but any web page in the user's
//! browser can still send requests there, or have its own name resolve there.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::reply::bad_request;

const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn check_origin(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = if is_from_our_page(request.headers(), port) {
        next.run(request).await
    } else {
        bad_request(
            StatusCode::FORBIDDEN,
            &format!("only the page at http://127.0.0.1:{port}/ is served"),
        )
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn is_from_our_page(headers: &HeaderMap, port: u16) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    let (name, host_port) = host.split_once(':').unwrap_or((host, "80"));
    // A script sends no origin, and a browser always does where it matters.
    let same_origin =
        headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
    matches!(name, "127.0.0.1" | "localhost") && host_port == port.to_string() && same_origin
}
