//! Starts the server, and routes its requests.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::DefaultBodyLimit,
    middleware,
    routing::{any, get, post},
};
use ponto_service::{
    Caller, Service,
    admin::{digest, has_tokens},
};
use ponto_text::{Error, Front, Result, Text, Voice, fail, text};
use reqwest::Url;
use serde_json::{Value, json};
use tokio::{net::TcpListener, signal};
use tokio_util::sync::CancellationToken;

use super::{
    assets, calls, cards, chat, connections, files, guard, mcp, reply, sign_in,
    state::{MAX_BODY_BYTES, State, Web},
    upload::MAX_UPLOAD_BYTES,
};
use crate::{
    agent::Agent,
    mcp::{Confirm, Hub, Lane},
};

/// For the requests under way, after a signal to stop.
const GRACE: Duration = Duration::from_secs(20);

pub(crate) fn serve(
    service: Service,
    operator: Caller,
    listen: SocketAddr,
    url: Option<Url>,
    confirm: Confirm,
) -> Result<()> {
    let (password, is_local) =
        (service.settings().password().map(|it| digest(&it)), listen.ip().is_loopback() && url.is_none());
    let has_sign_in = password.is_some() || has_tokens(&service.folder)?;
    if !is_local && !has_sign_in {
        return Err(fail!(InvalidConfig, terminal_nobody_signs_in));
    }
    let (voice, provider) = (service.settings().voice(Front::Terminal), service.settings().provider());
    Hub::run(service, async |hub| {
        let unusable = |cause| {
            fail!(IoFailed, terminal_cannot_listen, address = listen.to_string(), reason = &cause).caused_by(cause)
        };
        let listener = TcpListener::bind(listen).await.map_err(unusable)?;
        let (address, stopping) = (listener.local_addr().map_err(unusable)?, stop_on_signal()?);
        let (sessions, cards, mcp_clients) = Default::default();
        let agent = provider.and_then(|provider| Agent::new(&hub, provider));
        let web = Web {
            hub,
            operator,
            password,
            is_local,
            url,
            confirm,
            agent,
            sessions,
            cards,
            mcp_clients,
            stopping: stopping.clone(),
        };
        eprintln!("{}", voice.say(&opening(&web, address, has_sign_in)));
        tokio::select! {
            () = connections::serve(listener, routes(Arc::new(web)), &stopping) => Ok(()),
            () = async { stopping.cancelled().await; tokio::time::sleep(GRACE).await } => Ok(()),
        }
    })
}

/// What the operator is told at the start.
fn opening(Web { url, agent, .. }: &Web, socket: SocketAddr, has_sign_in: bool) -> Text {
    let is_in_the_clear = !socket.ip().is_loopback() && url.as_ref().is_none_or(|url| url.scheme() != "https");
    let address = &socket.to_string();
    Text::lines([
        url.as_ref().map_or(text!(terminal_serving, address), |url| {
            text!(terminal_serving_by_proxy, url = url.as_str(), address)
        }),
        (!has_sign_in).then(|| text!(terminal_no_sign_in, is_for_the_owner = cfg!(target_os = "linux"))).into(),
        is_in_the_clear.then(|| text!(terminal_warning, warning = text!(terminal_not_encrypted))).into(),
        agent
            .as_ref()
            .map_or_else(|off| off.message.clone(), |it| text!(terminal_assistant_uses, model = it.describe())),
    ])
}

/// Each route under /api takes a [`sign_in::Visitor`], and so cannot be reached without one.
fn routes(web: Arc<Web>) -> Router {
    Router::new()
        .route("/login", post(sign_in::sign_in))
        .route("/logout", post(sign_in::sign_out))
        .route("/mcp", any(mcp::handle))
        .route("/api/me", get(sign_in::me))
        .route("/api/tools/{name}", post(cards::call_tool))
        .route("/api/several", post(cards::call_several))
        .route("/api/read", post(calls::read))
        .route("/api/write", post(calls::write))
        .route("/api/model", post(calls::pull_model))
        .route("/api/held", get(cards::held))
        .route("/api/months/{month}/{kind}", get(files::download))
        .route("/api/cards/{token}", post(cards::answer))
        .route("/api/chat", post(chat::ask))
        .route("/api/uploads/{kind}", post(files::upload).layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES)))
        .route("/words/{file}", get(assets::words))
        .fallback(get(assets::asset))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&web), guard::guard))
        .layer(middleware::from_fn_with_state(web.hub.clone(), reply::speak))
        // A load balancer asks by whatever name it likes.
        .route("/health", get(health))
        .with_state(web)
}

/// Anyone may ask, so the fault itself is only in the log.
async fn health(web: State) -> Json<Value> {
    let _ = web.hub.in_lane(Lane::Door, &web.operator, |_, _| Ok(())).await;
    Json(match web.hub.service.fault() {
        None => json!({ "status": "ok" }),
        Some(_) => json!({ "status": "degraded", "fault": Voice::default().say(&text!(server_settings_kept)) }),
    })
}

fn stop_on_signal() -> Result<CancellationToken> {
    let stopping = CancellationToken::new();
    for kind in [signal::unix::SignalKind::interrupt(), signal::unix::SignalKind::terminate()] {
        let (mut signals, stopping) = (signal::unix::signal(kind).map_err(Error::internal)?, stopping.clone());
        tokio::spawn(async move { signals.recv().await.inspect(|()| stopping.cancel()) });
    }
    Ok(stopping)
}
