//! Who is asking, and through what.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caller {
    /// Nobody, for the local operator.
    pub person: Option<String>,
    pub via: Via,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Via {
    Cli,
    Mcp,
    /// Ponto's own assistant.
    Chat,
    Web,
    /// Nobody asked through Ponto: it follows from an edit of ponto.toml, or an upgrade.
    Config,
}

impl Caller {
    pub fn operator(via: Via) -> Self {
        Self { person: None, via }
    }

    pub fn through(&self, via: Via) -> Self {
        Self { person: self.person.clone(), via }
    }
}
