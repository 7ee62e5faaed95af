//! Who a visitor is. Sessions are in memory, so a restart signs everyone out.

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::{
    Form, Json,
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use ponto_error::{Code, Error};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    State, Web,
    failure::{Failure, Reply},
    peer::is_the_owner,
};
use crate::app::{Caller, Via, digest, secret};

const COOKIE: &str = "ponto_session";
const LIFETIME: Duration = Duration::from_secs(12 * 3600);
const FREE_FAILURES: u32 = 5;
const LONGEST_PAUSE: u64 = 60;

#[derive(Default)]
pub(super) struct Sessions {
    open: Mutex<HashMap<String, Session>>,
    /// How many sign-ins in a row have failed, and when the last did. Behind a proxy all come from one address, so they count together.
    failures: Mutex<Option<(u32, Instant)>>,
}

#[derive(Clone)]
struct Session {
    /// Its digest; nothing for the password.
    token: Option<String>,
    started: Instant,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn session_id(headers: &HeaderMap) -> Option<&str> {
    let cookies = headers.get_all(header::COOKIE).iter().filter_map(|value| value.to_str().ok());
    cookies.flat_map(|all| all.split(';')).find_map(|cookie| cookie.trim().strip_prefix(COOKIE)?.strip_prefix('='))
}

pub(super) struct Visitor(pub(super) Caller);

impl FromRequestParts<Arc<Web>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, web: &Arc<Web>) -> Reply<Self> {
        let session = session_id(&request.headers).and_then(|id| locked(&web.sessions.open).get(id).cloned());
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().map(|ConnectInfo(peer)| *peer);
        let may_be_open = web.is_local && web.password.is_none();
        let visitor = web.hub.with_app(&web.operator, move |app, operator| {
            Ok(match session.filter(|it| it.started.elapsed() < LIFETIME).map(|it| it.token) {
                Some(Some(token)) => app.token_holder(&token, Via::Web)?.map(|(_, holder)| holder),
                Some(None) => Some(operator.clone()),
                None => (may_be_open && !app.has_tokens()? && peer.is_some_and(is_the_owner)).then(|| operator.clone()),
            })
        });
        Ok(Self(visitor.await?.ok_or_else(|| Error::new(Code::Unauthorized, "You are not signed in.", "Sign in."))?))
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
    let holder = web.hub.with_app(&web.operator, move |app, _| app.token_holder(&sought, Via::Web)).await?;
    if holder.is_none() {
        let mut failures = locked(&web.sessions.failures);
        let recent = failures.filter(|(_, last)| last.elapsed().as_secs() < 15 * LONGEST_PAUSE);
        let pause = |count: u32| count.checked_sub(FREE_FAILURES).map_or(0, |over| LONGEST_PAUSE.min(2 << over.min(5)));
        if let Some(seconds @ 1..) = recent.map(|(count, last)| pause(count).saturating_sub(last.elapsed().as_secs())) {
            let error =
                Error::new(Code::LimitReached, "Too many sign-ins have failed.", format!("Try again in {seconds} s."));
            return Ok(([(header::RETRY_AFTER, seconds)], Failure(error)).into_response());
        }
        // Digests are compared, so the time that it takes tells nothing of the password.
        *failures =
            (web.password.as_ref() != Some(&given)).then(|| (recent.map_or(1, |(count, _)| count + 1), Instant::now()));
        if failures.is_some() {
            return Err(Error::new(
                Code::Unauthorized,
                "That is not the password, or a token in force.",
                "Try again, or ask HR for a token.",
            )
            .into());
        }
    }
    let (token_id, caller) = holder.map_or((None, web.operator.clone()), |(id, caller)| (Some(id), caller));
    web.hub.with_app(&caller, move |app, caller| app.log_sign_in(caller, token_id)).await?;
    let (id, mut open) = (secret(), locked(&web.sessions.open));
    open.retain(|_, session| session.started.elapsed() < LIFETIME);
    open.insert(id.clone(), Session { token: token_id.map(|_| given), started: Instant::now() });
    Ok(to_page(&web, &id, LIFETIME))
}

pub(super) async fn sign_out(web: State, headers: HeaderMap) -> Response {
    session_id(&headers).and_then(|id| locked(&web.sessions.open).remove(id));
    to_page(&web, "", Duration::ZERO)
}

fn to_page(web: &Web, session: &str, lifetime: Duration) -> Response {
    let secure = if web.url.as_ref().is_some_and(|url| url.scheme() == "https") { "; Secure" } else { "" };
    let cookie =
        format!("{COOKIE}={session}; Path=/; HttpOnly; SameSite=Strict; Max-Age={}{secure}", lifetime.as_secs());
    ([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response()
}

/// What the page needs to lay itself out. `contents` is null while nothing is loaded.
pub(super) async fn me(web: State, Visitor(caller): Visitor, headers: HeaderMap) -> Reply<Json<Value>> {
    let contents = match web.hub.with_app(&caller, |app, caller| app.contents(caller)).await {
        Err(error) if error.code == Code::NoData => None,
        found => Some(found?),
    };
    Ok(Json(json!({
        "company": web.hub.app.latest().settings.company_name,
        "contents": contents,
        "is_signed_in": session_id(&headers).is_some_and(|id| locked(&web.sessions.open).contains_key(id)),
        "model": web.agent.as_ref().ok().map(|agent| agent.describe()),
        "no_model": web.agent.as_ref().err().map(ToString::to_string),
    })))
}
