//! What each write that is checked against the store must be able to say of itself.

use ponto_attendance::{Month, requests::RequestStatus};
use ponto_sql::{Reader, Writer};
use ponto_text::{Result, Text, fail};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::events::EventKind;

const MAX_REASON_CHARS: usize = 500;

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    AguardandoConfirmacao,
    #[schemars(skip)]
    Fechado,
    #[schemars(skip)]
    Reaberto,
    #[schemars(skip)]
    Gravado,
    #[schemars(skip)]
    Ciente,
    Desfeita,
    #[serde(untagged)]
    Request(RequestStatus),
}

/// An action that has been checked against the store as it is now.
pub(crate) trait Plan {
    /// All that it does, as the result's fields. A confirmation holds only while this stays the same.
    fn effect(&self) -> Value;

    /// The preview; or, once it is done, the result's text.
    fn describe(&self, is_done: bool) -> Text;

    /// What it is among several, in a line.
    fn line(&self) -> Text {
        self.describe(false)
    }

    /// What it does, in a sentence that a card can show beside the effect's fields.
    fn sentence(&self) -> Option<Text> {
        None
    }

    /// The plans that it is made of, each of which has its own audit entry.
    fn parts(&self) -> &[Box<dyn Plan>] {
        &[]
    }

    /// Does what it can of `apply` before the store is locked. Gives the last month on whose days, with the staff, it then depends.
    fn work_ahead(&mut self, _: &Reader) -> Result<Option<Month>> {
        Ok(None)
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()>;

    fn event_kind(&self) -> EventKind;

    /// The result's `status`, if it has one.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    /// The id of the person whom it is about.
    fn subject(&self) -> Option<&str> {
        None
    }

    /// Whether its audit entry is kept from that person's managers.
    fn is_confidential(&self) -> bool {
        false
    }

    /// What the audit trail keeps of it.
    fn audited(&self) -> Value {
        self.effect()
    }

    /// More entries, each under the id of the person whom it is about.
    fn audited_for_people(&self) -> Vec<(&str, Value)> {
        Vec::new()
    }
}

/// On one line, so that it cannot pass for part of a preview.
pub(crate) fn checked_reason(reason: &str) -> Result<String> {
    if !reason.chars().any(char::is_alphanumeric) {
        return Err(fail!(ReasonRequired, reason_blank));
    }
    if reason.chars().count() > MAX_REASON_CHARS {
        return Err(fail!(InvalidArgument, reason_too_long, most = MAX_REASON_CHARS));
    }
    let words = reason.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    Ok(words.collect::<Vec<_>>().join(" "))
}

/// A user's own words, as a preview quotes them.
pub(crate) fn own_words(text: &str) -> String {
    Value::from(text.chars().take(MAX_REASON_CHARS).collect::<String>()).to_string()
}
