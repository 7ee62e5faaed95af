//! A row that cannot be loaded, and why.

use ponto_text::Text;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct BadRow {
    pub line: u32,
    pub reason: Text,
}
