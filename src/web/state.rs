//! What the routes share.

use std::{collections::HashMap, sync::Arc};

use chrono::Utc;
use ponto_service::{Caller, actions::Proposal};
use ponto_text::Result;
use reqwest::Url;
use rmcp::transport::streamable_http_server::{StreamableHttpService, session::local::LocalSessionManager};
use serde_json::{Value, json};
use tokio::sync::{Mutex, oneshot};
use tokio_util::sync::CancellationToken;

use super::{sessions::Sessions, upload::Upload};
use crate::{
    agent::Agent,
    mcp::{Confirm, Hub, Session, Waiting},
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
    pub(super) cards: Waiting<Pending>,
    /// Each token has a service of its own, so that nobody can join another's session by its id.
    pub(super) mcp_clients: Mutex<HashMap<String, StreamableHttpService<Session, LocalSessionManager>>>,
    pub(super) stopping: CancellationToken,
}

/// What a card waits to do.
pub(super) enum Pending {
    /// With the files that it is about, if they came from a browser.
    Write(Box<Proposal>, Option<Upload>),
    /// The assistant's call, which goes on by itself.
    Question(oneshot::Sender<bool>),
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
