//! MCP over streamable HTTP, for whoever has a token.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::Request,
    http::header::AUTHORIZATION,
    response::{IntoResponse, Response},
};
use ponto_service::{
    Via,
    admin::{digest, token_holder},
};
use ponto_text::fail;
use reqwest::Url;
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService, session::local::LocalSessionManager,
};
use serde_json::{Value, json};

use super::{
    connections::Connection,
    reply::Reply,
    state::{MAX_BODY_BYTES, State},
};
use crate::mcp::{Lane, Session};

/// What a client's configuration file needs to reach a server at this address.
pub(crate) fn client_config(server: &Url) -> Value {
    let url = format!("{}/mcp", server.origin().ascii_serialization());
    json!({ "mcpServers": { "ponto": { "type": "http", "url": url, "headers": { "Authorization": "Bearer TOKEN" } } } })
}

pub(super) async fn handle(web: State, request: Request) -> Reply<Response> {
    let header = request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let token = digest(
        header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, token)| token.trim()),
    );
    let sought = token.clone();
    let holder = web
        .hub
        .in_lane(Lane::Door, &web.operator, move |service, _| token_holder(&service.folder, &sought, Via::Mcp))
        .await?;
    let (_, caller) = holder.ok_or_else(|| fail!(Unauthorized, mcp_no_token))?;
    request.extensions().get::<Arc<Connection>>().inspect(|connection| connection.note_sign_in());
    let start = || {
        // The guard has checked Host and Origin.
        let config = StreamableHttpServerConfig::default()
            .disable_allowed_hosts()
            .with_max_request_body_bytes(MAX_BODY_BYTES)
            .with_cancellation_token(web.stopping.child_token());
        let (hub, confirm) = (web.hub.clone(), web.confirm);
        let session = move || Ok(Session { hub: hub.clone(), caller: caller.clone(), confirm, voice: None });
        // It would keep every answer for a minute, for a client that comes back; but a call ends with its connection.
        let mut sessions = LocalSessionManager::default();
        sessions.session_config.completed_cache_ttl = Duration::ZERO;
        StreamableHttpService::new(session, Arc::new(sessions), config)
    };
    let service = web.mcp_clients.lock().await.entry(token).or_insert_with(start).clone();
    Ok(service.handle(request).await.into_response())
}
