//! What the routes share.

use std::{collections::HashMap, sync::Arc};

use chrono::Utc;
use ponto_service::{Caller, actions::Proposal};
use ponto_text::Result;
use reqwest::Url;
use rmcp::transport::streamable_http_server::{StreamableHttpService, session::local::LocalSessionManager};
use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use super::{
    pending::{Cards, Pending},
    sessions::Sessions,
};
use crate::{
    agent::Agent,
    mcp::{Confirm, Hub, Session},
};

pub(super) const MAX_BODY_BYTES: usize = 1 << 20;

pub(super) type State = axum::extract::State<Arc<Web>>;

pub(super) struct Web {
    pub(super) hub: Hub,
    /// Whom the password signs in.
    pub(super) operator: Caller,
    /// Its digest.
    pub(super) password: Option<String>,
    /// Whether only this machine can reach the server.
    pub(super) is_local: bool,
    pub(super) url: Option<Url>,
    /// For MCP clients.
    pub(super) confirm: Confirm,
    pub(super) agent: Result<Agent>,
    pub(super) sessions: Sessions,
    pub(super) cards: Cards,
    /// Each token has a service of its own, so that nobody can join another's session by its id.
    pub(super) mcp_clients: Mutex<HashMap<String, StreamableHttpService<Session, LocalSessionManager>>>,
    pub(super) stopping: CancellationToken,
}

impl Web {
    /// Gives the token of its card.
    pub(super) fn keep(&self, owner: &Caller, pending: Pending) -> String {
        self.cards.put(owner, Utc::now() + self.hub.service.latest().settings().confirmation_expiry, pending)
    }

    pub(super) fn card_for(&self, owner: &Caller, proposal: Proposal) -> Value {
        let (preview, effect) = (proposal.preview.clone(), proposal.fields());
        json!({ "token": self.keep(owner, Pending::Write(Box::new(proposal), None)), "preview": preview, "effect": effect })
    }
}
