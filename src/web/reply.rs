//! A route's answer or failure, as HTTP, in the visitor's language. The body is the one that a tool or `--json` gives.

use std::time::Instant;

use axum::{
    Json,
    extract::{MatchedPath, Request, State},
    http::{
        HeaderValue, StatusCode,
        header::{ACCEPT_LANGUAGE, WWW_AUTHENTICATE},
    },
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use ponto_service::Answer;
use ponto_text::{Code, Error, Front, Language};
use serde_json::Value;

use crate::{log, mcp::Hub};

pub(super) type Reply<T = Unsaid> = Result<T, Failure>;

/// JSON with texts in it, which [`speak`] turns into words.
#[derive(Clone)]
pub(super) struct Unsaid(pub(super) Value);

#[derive(Clone)]
pub(super) struct Failure(pub(super) Error);

/// Gives each route the visitor's voice as an extension, and says its answer in that.
pub(super) async fn speak(State(hub): State<Hub>, mut request: Request, next: Next) -> Response {
    let (started, mut voice) = (Instant::now(), hub.service.latest().settings().voice(Front::Page));
    voice.language = asked_language(&request).unwrap_or(voice.language);
    // Its pattern, as the path itself may hold a card's token.
    let route = request.extensions().get::<MatchedPath>().cloned();
    request.extensions_mut().insert(voice.clone());
    let is_a_link = request.headers().get("sec-fetch-mode").is_some_and(|mode| mode == "navigate");
    let (mut head, body) = next.run(request).await.into_parts();
    let failure = head.extensions.remove().map(|Failure(error)| error);
    log::request("web", route.as_ref().map_or("/", MatchedPath::as_str), started, failure.as_ref());
    if is_a_link && head.status == StatusCode::UNAUTHORIZED {
        return Redirect::to("/").into_response();
    }
    let answer = head.extensions.remove().map(|Unsaid(answer)| voice.json(&answer));
    match answer.or_else(|| Some(voice.json(&Answer::from(failure?)))) {
        Some(said) => (head, Json(said)).into_response(),
        None => Response::from_parts(head, body),
    }
}

/// A plain link can send no header of its own, so it has `lang`.
fn asked_language(request: &Request) -> Option<Language> {
    let in_link = request.uri().query().and_then(|query| query.split('&').find_map(|pair| pair.strip_prefix("lang=")));
    let accepted = request.headers().get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    in_link.or(accepted)?.split([',', ';']).find_map(Language::of_tag)
}

impl IntoResponse for Unsaid {
    fn into_response(self) -> Response {
        axum::Extension(self).into_response()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            Code::Unauthorized => StatusCode::UNAUTHORIZED,
            Code::Forbidden => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::LimitReached => StatusCode::TOO_MANY_REQUESTS,
            Code::ModelUnavailable | Code::WarehouseUnavailable => StatusCode::SERVICE_UNAVAILABLE,
            Code::Internal | Code::InvalidConfig | Code::IoFailed | Code::StoreFailed => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
            _ => StatusCode::BAD_REQUEST,
        };
        let mut response = (status, axum::Extension(self)).into_response();
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
