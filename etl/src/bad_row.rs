//! A row that cannot be loaded, and why.

use ponto_text::Text;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct BadRow {
    pub line: u32,
    pub reason: Text,
    #[serde(skip)]
    pub(crate) text: String,
}

impl BadRow {
    pub(crate) fn new(line: u32, reason: Text, text: &[u8]) -> Self {
        Self { line, reason, text: String::from_utf8_lossy(text).trim_end_matches(['\r', '\n']).to_owned() }
    }
}
