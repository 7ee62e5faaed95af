//! What stands between a browser's other sites and this one.

use std::net::IpAddr;

use axum::{
    extract::Request,
    http::{HeaderValue, Method, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};
use ponto_text::{Result, fail};

use super::{
    reply::Failure,
    state::{State, Web},
};

/// The page sends it with every call. Another site's form cannot, and its script may not.
const PAGE_HEADER: &str = "x-ponto";
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
        form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) async fn guard(web: State, request: Request, next: Next) -> Response {
    let mut response = match check(&web, &request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => Failure(refusal).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn check(web: &Web, request: &Request) -> Result<()> {
    let text = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST.as_str()).unwrap_or_default();
    // Only a name can be rebound to this address by another site.
    let is_ours = |name: &str| {
        let own = ["localhost"].into_iter().chain(web.url.as_ref().and_then(|url| url.host_str()));
        own.into_iter().any(|own| name.eq_ignore_ascii_case(own))
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback() || !web.is_local)
    };
    if !host.parse::<Authority>().is_ok_and(|authority| is_ours(authority.host())) {
        return Err(fail!(Forbidden, terminal_unknown_host));
    }
    let is_own_origin = |origin: &str| {
        origin.strip_prefix("http://") == Some(host)
            || web.url.as_ref().is_some_and(|url| url.origin().ascii_serialization() == origin)
    };
    if !text(header::ORIGIN.as_str()).is_none_or(is_own_origin) {
        return Err(fail!(Forbidden, terminal_other_site));
    }
    if request.method() != Method::GET && request.uri().path().starts_with("/api/") && text(PAGE_HEADER).is_none() {
        return Err(fail!(Forbidden, web_not_the_page));
    }
    Ok(())
}
