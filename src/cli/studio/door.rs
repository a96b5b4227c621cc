//! Decides who gets in, and serves the page.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, FromRequestParts, Request, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderName, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::socket::{self, Visitor};
use super::{MOST_GUESTS, Server, page};
use crate::studio::is_secret;

/// The page states the rest of its policy itself, so that it holds on any host.
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

type Refusal = (StatusCode, String);

pub(super) fn router(server: Arc<Server>) -> Router {
    Router::new().fallback(answer).with_state(server)
}

/// No request has a body that is read.
async fn answer(
    State(server): State<Arc<Server>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let (mut parts, _) = request.into_parts();
    let response = match check_the_site(&parts, server.guests.is_some()) {
        Err(refusal) => Err(refusal),
        Ok(()) if parts.method != Method::GET && parts.method != Method::HEAD => {
            Err((StatusCode::METHOD_NOT_ALLOWED, "The studio takes only GET.".to_owned()))
        }
        Ok(()) if parts.uri.path() == "/socket" => connect(server, peer, &mut parts).await,
        Ok(()) => match page::file(parts.uri.path()) {
            Some((kind, text)) => Ok(([(header::CONTENT_TYPE, kind)], text).into_response()),
            None => Err((StatusCode::NOT_FOUND, "The studio has no such page.".to_owned())),
        },
    };
    (HEADERS, response).into_response()
}

fn forbidden(why: &str) -> Refusal {
    (StatusCode::FORBIDDEN, why.to_owned())
}

/// Refuses other web sites. One can have its own name lead here, so no name but `localhost` is taken.
fn check_the_site(parts: &Parts, is_shared: bool) -> Result<(), Refusal> {
    let host = parts.headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let is_own = host.parse::<Authority>().is_ok_and(|authority| {
        let ip = authority.host().trim_matches(['[', ']']).parse::<IpAddr>();
        !host.contains('@') && ip.map_or(authority.host() == "localhost", |ip| is_shared || ip.is_loopback())
    });
    if !is_own {
        return Err(forbidden("Open the studio by the address that it printed."));
    }
    let is_foreign = |origin: &&_| **origin != format!("http://{host}");
    match parts.headers.get_all(header::ORIGIN).iter().find(is_foreign) {
        Some(_) => Err(forbidden("Other web sites cannot use the studio.")),
        None => Ok(()),
    }
}

/// Opens the socket. A browser is not told why one was refused, so a plain request for it gives the reason.
async fn connect(server: Arc<Server>, peer: SocketAddr, parts: &mut Parts) -> Result<Response, Refusal> {
    let token = parts.uri.query().and_then(|query| query.strip_prefix("token=")).unwrap_or_default();
    let visitor = if is_secret(token, &server.hosts_token) && peer.ip().is_loopback() {
        Visitor::Host
    } else if server.guests.as_ref().is_some_and(|guests| is_secret(token, &guests.token)) {
        let full = format!("Sorry, the studio is full: it has {MOST_GUESTS} guests. You get in as soon as one leaves.");
        let place = Arc::clone(&server.places_for_guests).try_acquire_owned();
        Visitor::Guest { _place: place.map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, full))? }
    } else {
        return Err(forbidden("This address lacks the studio's token, or is from before the studio was last started."));
    };
    let Ok(upgrade) = WebSocketUpgrade::from_request_parts(parts, &()).await else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    let limit = visitor.most_bytes();
    Ok(upgrade.max_message_size(limit).max_frame_size(limit).on_upgrade(|open| socket::serve(open, server, visitor)))
}
