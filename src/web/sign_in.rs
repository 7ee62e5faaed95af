//! Who a visitor is.

use std::{sync::Arc, time::Duration};

use axum::{
    Form,
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use ponto_service::{
    Caller, Service, Via,
    admin::{digest, has_tokens, log_sign_in, token_holder},
    people::{Contents, contents},
    periods::{Choices, choices},
};
use ponto_text::{Code, Error, Text, fail, text};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    connections::Connection,
    peer::is_the_owner,
    reply::{Failure, Reply, Unsaid},
    sessions::{Credential, LIFETIME},
    state::{State, Web},
};
use crate::mcp::Lane;

const COOKIE: &str = "ponto_session";

fn session_id(headers: &HeaderMap) -> Option<&str> {
    let cookies = headers.get_all(header::COOKIE).iter().filter_map(|value| value.to_str().ok());
    cookies.flat_map(|all| all.split(';')).find_map(|cookie| cookie.trim().strip_prefix(COOKIE)?.strip_prefix('='))
}

pub(super) struct Visitor(pub(super) Caller);

impl FromRequestParts<Arc<Web>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, web: &Arc<Web>) -> Reply<Self> {
        let credential = session_id(&request.headers).and_then(|id| web.sessions.find(id));
        let connection = request.extensions.get::<Arc<Connection>>();
        let peer = connection.map(|connection| connection.peer);
        let may_be_open = web.is_local && web.password.is_none();
        let visitor = web.hub.in_lane(Lane::Door, &web.operator, move |service, operator| {
            Ok(match credential {
                Some(Credential::Token(token)) => {
                    token_holder(&service.folder, &token, Via::Web)?.map(|(_, holder)| holder)
                }
                Some(Credential::Password) => Some(operator.clone()),
                None => (may_be_open && !has_tokens(&service.folder)? && peer.is_some_and(is_the_owner))
                    .then(|| operator.clone()),
            })
        });
        let visitor = visitor.await?.ok_or_else(|| fail!(Unauthorized, web_not_signed_in))?;
        connection.inspect(|connection| connection.note_sign_in());
        Ok(Self(visitor))
    }
}

#[derive(Deserialize)]
pub(super) struct Credentials {
    /// APP_PASSWORD, or a token.
    #[serde(default, alias = "token")]
    password: String,
}

/// A token cannot be guessed, so one that is right never waits, and wrong passwords lock out only the password.
pub(super) async fn sign_in(web: State, Form(Credentials { password }): Form<Credentials>) -> Reply<Response> {
    let given = digest(password.trim());
    let sought = given.clone();
    let holder = web
        .hub
        .in_lane(Lane::Door, &web.operator, move |service, _| token_holder(&service.folder, &sought, Via::Web))
        .await?;
    if holder.is_none() {
        // Digests are compared, so the time that it takes tells nothing of the password.
        let is_right = web.password.as_ref() == Some(&given);
        if let Err(seconds) = web.sessions.count_try(is_right) {
            let error = fail!(LimitReached, web_too_many_sign_ins, seconds);
            return Ok(([(header::RETRY_AFTER, seconds)], Failure(error)).into_response());
        }
        if !is_right {
            return Err(fail!(Unauthorized, web_wrong_password).into());
        }
    }
    let (token_id, caller) = holder.map_or((None, web.operator.clone()), |(id, caller)| (Some(id), caller));
    web.hub.with_service(&caller, move |service, caller| log_sign_in(&service.folder, caller, token_id)).await?;
    let id = web.sessions.start(token_id.map_or(Credential::Password, |_| Credential::Token(given)));
    Ok(to_page(&web, &id, LIFETIME))
}

pub(super) async fn sign_out(web: State, headers: HeaderMap) -> Response {
    session_id(&headers).inspect(|id| web.sessions.end(id));
    to_page(&web, "", Duration::ZERO)
}

fn to_page(web: &Web, session: &str, lifetime: Duration) -> Response {
    let secure = if web.url.as_ref().is_some_and(|url| url.scheme() == "https") { "; Secure" } else { "" };
    let cookie =
        format!("{COOKIE}={session}; Path=/; HttpOnly; SameSite=Strict; Max-Age={}{secure}", lifetime.as_secs());
    ([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response()
}

#[derive(Serialize)]
struct Outline {
    #[serde(flatten)]
    contents: Contents,
    #[serde(flatten)]
    choices: Choices,
}

/// What the page needs to lay itself out. `contents` is null while nothing is loaded.
pub(super) async fn me(web: State, Visitor(caller): Visitor, headers: HeaderMap) -> Reply {
    let both = |service: &Service, caller: &Caller| {
        service.folder.view(caller, |view| Ok(Outline { contents: contents(view)?, choices: choices(view)? }))
    };
    let contents = match web.hub.with_service(&caller, both).await {
        Err(error) if error.code == Code::NoData => None,
        found => Some(found?),
    };
    let is_hr = contents.as_ref().map_or(caller.person.is_none(), |it| it.contents.is_hr);
    let fault = web.hub.service.fault().filter(|_| is_hr);
    Ok(Unsaid(json!({
        "settings_fault": fault.map(|it| Text::join(" ", [text!(server_settings_kept), it.message])),
        "company": web.hub.service.latest().settings().company_name,
        "contents": contents,
        "can_pull_model": is_hr && web.hub.service.latest().model.can_be_pulled(),
        "is_signed_in": session_id(&headers).is_some_and(|id| web.sessions.find(id).is_some()),
        "address": web.url.as_ref().map(|url| url.origin().ascii_serialization()),
        "model": web.agent.as_ref().ok().map(|agent| agent.describe()),
        "no_model": web.agent.as_ref().err().map(Error::text),
    })))
}
