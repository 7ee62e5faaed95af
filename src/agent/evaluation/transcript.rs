//! What happened in a case. Its texts are in the language of the run.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::agent::audience::Trace;

#[derive(Serialize, Deserialize)]
pub(super) struct Scored {
    /// Of the case and the models, so that a run resumes only its own work.
    pub(super) digest: String,
    pub(super) id: String,
    pub(super) group: String,
    pub(super) faults: Vec<String>,
    pub(super) judge: Option<Verdict>,
    pub(super) run: Transcript,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Transcript {
    pub(super) turns: Vec<Exchange>,
    pub(super) cards: Vec<String>,
    /// The audit entries that it added, oldest first.
    pub(super) changes: Vec<Value>,
    pub(super) error: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Exchange {
    pub(super) question: String,
    pub(super) calls: Vec<Trace>,
    pub(super) answer: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Verdict {
    /// Nothing, if the judge gave neither word.
    pub(super) passed: Option<bool>,
    pub(super) reason: String,
}
