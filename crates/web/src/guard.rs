//! Keeps other sites out. Any page that the user visits can send requests to loopback, and a name
//! that its owner points at 127.0.0.1 would even let it read the answers.

use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::error::RequestError;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub(crate) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match check(&request, port) {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn check(request: &Request, port: u16) -> Result<(), RequestError> {
    let values = |name| request.headers().get_all(name).iter().map(|it| it.to_str().unwrap_or(""));
    let target = request.uri().authority().map(|authority| authority.as_str());
    let mut hosts = values(header::HOST).chain(target).peekable();
    if hosts.peek().is_none() || !hosts.all(|host| is_own(host, port)) {
        return Err(RequestError::Foreign("Host"));
    }
    let is_own_origin = |url: &str| url.strip_prefix("http://").is_some_and(|it| is_own(it, port));
    values(header::ORIGIN).all(is_own_origin).then_some(()).ok_or(RequestError::Foreign("Origin"))
}

fn is_own(host: &str, port: u16) -> bool {
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        && named_port.parse() == Ok(port)
}
