//! A conversation's messages, in the endpoint's own form.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::reply::ToolCall;

/// About 40,000 tokens. A model with less room says so, and is sent fewer turns.
const MAX_BYTES: usize = 150_000;
const MAX_RESULT_BYTES: usize = 30_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct History(Vec<Value>);

impl History {
    /// The page keeps the history, so it may hold anything. It never speaks for Ponto.
    pub(super) fn messages(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().filter(|message| ["user", "assistant", "tool"].iter().any(|role| message["role"] == *role))
    }

    pub(super) fn questions(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|message| message["role"] == "user").filter_map(|message| message["content"].as_str())
    }

    pub(super) fn push(&mut self, message: Value) {
        self.0.push(message);
    }

    pub(super) fn push_result(&mut self, call_id: &str, text: &str) {
        let kept = &text[..text.floor_char_boundary(MAX_RESULT_BYTES)];
        let note = if kept.len() < text.len() { "\n[Cut here. Ask for less to see the rest.]" } else { "" };
        self.push(json!({ "role": "tool", "tool_call_id": call_id, "content": format!("{kept}{note}") }));
    }

    fn starts(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|place| self.0[*place]["role"] == "user").collect()
    }

    pub(super) fn last_turn(&self) -> Self {
        Self(self.0[self.starts().pop().unwrap_or(0)..].to_vec())
    }

    /// Drops the older half of the earlier turns, each whole. False, if there are none.
    pub(super) fn shorten(&mut self) -> bool {
        let starts = self.starts();
        starts.len() > 1 && self.0.drain(..starts[starts.len() / 2]).count() > 0
    }

    pub(super) fn is_too_long(&self) -> bool {
        json!(self).to_string().len() > MAX_BYTES
    }

    /// What to go on from, if the turn goes no further.
    pub(super) fn as_if_stopped(&self, unanswered: &[ToolCall]) -> Self {
        let mut history = self.clone();
        for call in unanswered {
            history.push_result(&call.id, "[Stopped before its result came. Check before you repeat it.]");
        }
        history.abandon_turn("The user stopped it.");
        history
    }

    /// After a failure: a question that got nowhere is forgotten, but calls that were made are not.
    pub(super) fn abandon_turn(&mut self, why: &str) {
        if self.0.pop_if(|last| last["role"] == "user").is_none() {
            self.push(json!({ "role": "assistant", "content": format!("[Stopped: {why}]") }));
        }
    }
}
