//! MCP over streamable HTTP, for whoever has a token.

use std::{collections::HashMap, sync::Arc};

use axum::{
    extract::Request,
    http::header::AUTHORIZATION,
    response::{IntoResponse, Response},
};
use ponto_error::{Code, Error};
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService, session::local::LocalSessionManager,
};
use tokio::sync::Mutex;

use super::{MAX_BODY_BYTES, State, failure::Reply};
use crate::{
    app::{Via, digest},
    mcp::{Confirm, Server},
};

/// Each token has a service of its own, so that nobody can join another's session by its id.
pub(super) type Clients = Mutex<HashMap<String, StreamableHttpService<Server, LocalSessionManager>>>;

pub(super) async fn handle(web: State, request: Request) -> Reply<Response> {
    let header = request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let token = digest(
        header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, token)| token.trim()),
    );
    let sought = token.clone();
    let holder = web.hub.with_app(&web.operator, move |app, _| app.token_holder(&sought, Via::Mcp)).await?;
    let (_, caller) = holder.ok_or_else(|| {
        let hint = "Send the header Authorization: Bearer TOKEN, with one from `ponto token issue`.";
        Error::new(Code::Unauthorized, "There is no token, or it is not in force.", hint)
    })?;
    let start = || {
        // The guard has checked Host and Origin.
        let config = StreamableHttpServerConfig::default()
            .disable_allowed_hosts()
            .with_max_request_body_bytes(MAX_BODY_BYTES)
            .with_cancellation_token(web.stopping.child_token());
        let hub = web.hub.clone();
        StreamableHttpService::new(move || Ok(hub.server(caller.clone(), Confirm::Ask)), Arc::default(), config)
    };
    let service = web.clients.lock().await.entry(token).or_insert_with(start).clone();
    Ok(service.handle(request).await.into_response())
}
