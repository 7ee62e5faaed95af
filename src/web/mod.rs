//! The team's server: the page, the routes behind it, and MCP over HTTP.

mod assets;
mod cards;
mod chat;
mod failure;
mod files;
mod guard;
mod mcp;
mod peer;
mod sign_in;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::DefaultBodyLimit,
    middleware,
    routing::{any, get, post},
};
use ponto_error::{Code, Error, Result};
use reqwest::Url;
use serde_json::json;
use tokio::{net::TcpListener, signal};
use tokio_util::sync::CancellationToken;

use crate::{
    agent::Agent,
    app::{App, Caller, digest},
    mcp::{Hub, Waiting},
};

const MAX_BODY_BYTES: usize = 1 << 20;
const MAX_UPLOAD_BYTES: usize = 256 << 20;
/// For the requests under way, after a signal to stop.
const GRACE: Duration = Duration::from_secs(20);

struct Web {
    hub: Hub,
    /// Whom the password signs in.
    operator: Caller,
    /// Its digest.
    password: Option<String>,
    /// Whether only this machine can reach the server.
    is_local: bool,
    url: Option<Url>,
    agent: Result<Agent>,
    sessions: sign_in::Sessions,
    cards: Waiting<cards::Pending>,
    clients: mcp::Clients,
    stopping: CancellationToken,
}

type State = axum::extract::State<Arc<Web>>;

pub(crate) fn serve(app: App, operator: Caller, listen: SocketAddr, url: Option<Url>) -> Result<()> {
    let (password, is_local) =
        (app.settings.password().map(|it| digest(&it)), listen.ip().is_loopback() && url.is_none());
    let has_sign_in = password.is_some() || app.has_tokens()?;
    if !is_local && !has_sign_in {
        let message = "Ponto will not serve other machines with nobody to sign in.";
        return Err(Error::new(Code::InvalidConfig, message, "Set APP_PASSWORD, or run `ponto token issue PERSON`."));
    }
    Hub::run(app, async |hub| {
        let unusable = |cause| {
            Error::new(Code::IoFailed, format!("Cannot listen on {listen}: {cause}."), "Give another with --listen.")
        };
        let listener = TcpListener::bind(listen).await.map_err(unusable)?;
        let (address, stopping) = (listener.local_addr().map_err(unusable)?, stop_on_signal()?);
        let agent = hub.app.latest().settings.provider().and_then(|provider| Agent::new(&hub, provider));
        eprintln!(
            "Ponto is at {}http://{address}",
            url.as_ref().map(|url| format!("{url}, by way of ")).unwrap_or_default()
        );
        if !has_sign_in {
            let who = if cfg!(target_os = "linux") { "Only your user" } else { "Anyone" };
            eprintln!(
                "{who} on this machine may use it, with no sign-in, until APP_PASSWORD is set or a token is issued."
            );
        }
        if !address.ip().is_loopback() && url.as_ref().is_none_or(|url| url.scheme() != "https") {
            eprintln!("warning: Nothing is encrypted. Put it behind TLS, and give that address with --url.");
        }
        eprintln!(
            "{}",
            agent
                .as_ref()
                .map_or_else(|off| off.message.clone(), |it| format!("The assistant uses {}.", it.describe()))
        );
        let (sessions, cards, clients) = Default::default();
        let web =
            Web { hub, operator, password, is_local, url, agent, sessions, cards, clients, stopping: stopping.clone() };
        let serving = axum::serve(listener, routes(Arc::new(web)).into_make_service_with_connect_info::<SocketAddr>())
            .with_graceful_shutdown(stopping.clone().cancelled_owned());
        tokio::select! {
            served = serving => served.map_err(Error::internal),
            () = async { stopping.cancelled().await; tokio::time::sleep(GRACE).await } => Ok(()),
        }
    })
}

/// Each route under /api takes a [`sign_in::Visitor`], and so cannot be reached without one.
fn routes(web: Arc<Web>) -> Router {
    Router::new()
        .route("/login", post(sign_in::sign_in))
        .route("/logout", post(sign_in::sign_out))
        .route("/mcp", any(mcp::handle))
        .route("/api/me", get(sign_in::me))
        .route("/api/tools/{name}", post(cards::call_tool))
        .route("/api/previews/{name}", post(cards::preview))
        .route("/api/held", get(cards::held))
        .route("/api/months/{month}", post(cards::close_or_reopen).get(files::export))
        .route("/api/cards/{token}", post(cards::answer))
        .route("/api/chat", post(chat::ask))
        .route("/api/timesheet", get(files::timesheet))
        .route("/api/uploads/{kind}", post(files::upload).layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES)))
        .fallback(get(assets::asset))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&web), guard::guard))
        // A load balancer asks by whatever name it likes.
        .route("/health", get(async || Json(json!({ "status": "ok" }))))
        .with_state(web)
}

fn stop_on_signal() -> Result<CancellationToken> {
    let stopping = CancellationToken::new();
    for kind in [signal::unix::SignalKind::interrupt(), signal::unix::SignalKind::terminate()] {
        let (mut signals, stopping) = (signal::unix::signal(kind).map_err(Error::internal)?, stopping.clone());
        tokio::spawn(async move { signals.recv().await.inspect(|()| stopping.cancel()) });
    }
    Ok(stopping)
}
