//! A model's reply, put together from its streamed pieces.

use ponto_text::{Text, text};
use rmcp::model::JsonObject;
use serde_json::{Value, json};

const MAX_BYTES: usize = 200_000;
const MAX_CALLS: usize = 20;

#[derive(Default)]
pub(super) struct Reply {
    pub(super) text: String,
    pub(super) calls: Vec<ToolCall>,
    /// DeepSeek refuses a message that comes back without it.
    reasoning: Option<String>,
    finish_reason: Option<String>,
}

#[derive(Default)]
pub(super) struct ToolCall {
    index: Option<u64>,
    pub(super) id: String,
    pub(super) name: String,
    pub(super) arguments: String,
    /// Gemini refuses a call that comes back without it.
    extra_content: Option<Value>,
}

impl ToolCall {
    /// Nothing, if they are not a JSON object.
    pub(super) fn parsed(&self) -> Option<JsonObject> {
        match self.arguments.trim() {
            "" | "null" => Some(JsonObject::new()),
            text => serde_json::from_str(text).ok(),
        }
    }
}

impl Reply {
    /// `choice` is null for a chunk that only counts tokens.
    pub(super) fn add(&mut self, choice: &Value, on_text: impl Fn(&str)) -> Result<(), Text> {
        if let Some(text) = choice["delta"]["content"].as_str().filter(|text| !text.is_empty()) {
            self.text += text;
            on_text(text);
        }
        if let Some(thought) = choice["delta"]["reasoning_content"].as_str() {
            self.reasoning.get_or_insert_default().push_str(thought);
        }
        choice["delta"]["tool_calls"].as_array().into_iter().flatten().for_each(|piece| self.add_to_call(piece));
        self.finish_reason = choice["finish_reason"].as_str().map(str::to_owned).or(self.finish_reason.take());
        let texts = [&self.text].into_iter().chain(&self.reasoning).chain(self.calls.iter().map(|it| &it.arguments));
        let bytes: usize = texts.map(String::len).sum();
        match bytes > MAX_BYTES || self.calls.len() > MAX_CALLS {
            true => Err(text!(assistant_reply_too_large, bytes = MAX_BYTES, calls = MAX_CALLS)),
            false => Ok(()),
        }
    }

    /// Only a call's first piece has its id and name. Some servers number no call, or give each the number 0.
    fn add_to_call(&mut self, piece: &Value) {
        let (index, id) = (piece["index"].as_u64(), piece["id"].as_str().unwrap_or_default());
        let known = self.calls.iter().rposition(|call| call.index == index && (id.is_empty() || call.id == id));
        let place = known.unwrap_or_else(|| {
            let id = if id.is_empty() { uuid::Uuid::new_v4().simple().to_string() } else { id.to_owned() };
            self.calls.push(ToolCall { index, id, ..ToolCall::default() });
            self.calls.len() - 1
        });
        let call = &mut self.calls[place];
        if call.name.is_empty() {
            call.name += piece["function"]["name"].as_str().unwrap_or_default();
        }
        if !piece["extra_content"].is_null() {
            call.extra_content = Some(piece["extra_content"].clone());
        }
        match &piece["function"]["arguments"] {
            Value::Null => {}
            Value::String(text) => call.arguments += text,
            whole => call.arguments += &whole.to_string(),
        }
    }

    pub(super) fn finished(self) -> Option<Self> {
        self.finish_reason.is_some().then_some(self)
    }

    pub(super) fn ran_out_of_room(&self) -> bool {
        self.finish_reason.as_deref() == Some("length")
    }

    /// For the history. Arguments that are not JSON are left out of it, as a server fails on reading them back.
    pub(super) fn message(&self) -> Value {
        let mut message = json!({ "role": "assistant", "content": self.text });
        if let Some(reasoning) = &self.reasoning {
            message["reasoning_content"] = json!(reasoning);
        }
        if !self.calls.is_empty() {
            let call = |call: &ToolCall| {
                let arguments = json!(call.parsed().unwrap_or_default()).to_string();
                let function = json!({ "name": call.name, "arguments": arguments });
                let mut sent = json!({ "id": call.id, "type": "function", "function": function });
                if let Some(extra) = &call.extra_content {
                    sent["extra_content"] = extra.clone();
                }
                sent
            };
            message["tool_calls"] = self.calls.iter().map(call).collect();
        }
        message
    }
}
