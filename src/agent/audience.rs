//! What a conversation shows to its user.

use std::sync::Arc;

use ponto_text::{Text, Voice};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::oneshot;

use super::history::History;

/// Whoever shows a conversation to its user.
#[derive(Clone)]
pub(crate) struct Audience {
    pub(crate) on_event: Arc<dyn Fn(Event) + Send + Sync>,
    /// If not, no card is shown, and a write waits for `ponto confirm`.
    pub(crate) can_ask: bool,
    pub(crate) voice: Voice,
}

pub(crate) enum Event {
    /// The next piece of the model's words.
    Text(String),
    Calling(String),
    Called(Trace),
    Card(Card),
    /// What to remember if the user stops the turn from here on, so that no write is forgotten.
    Checkpoint(History),
    /// Ponto's own words.
    Notice(Text),
}

/// The server's preview of a write. To drop it is to say no.
pub(crate) struct Card {
    pub(crate) preview: String,
    pub(crate) effect: Value,
    pub(crate) answer: oneshot::Sender<bool>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Turn {
    /// The one that answered.
    pub(super) model: String,
    pub(super) calls: Vec<Trace>,
    pub(crate) cached: bool,
}

impl Audience {
    pub(super) fn tell(&self, event: Event) {
        (self.on_event)(event);
    }
}

/// One call to a tool, as the user is shown it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Trace {
    pub(crate) tool: String,
    /// As the model wrote them, if they are not JSON.
    pub(crate) arguments: Value,
    /// The tool's structured content, which has `error` if it failed.
    pub(crate) result: Value,
    pub(crate) milliseconds: u64,
}

impl Trace {
    /// Only a write's result has `acao_id`, which is null unless it still waits.
    pub(super) fn has_written(&self) -> bool {
        self.result.get("acao_id").is_some_and(Value::is_null)
    }
}
