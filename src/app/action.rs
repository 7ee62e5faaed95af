//! The writes that need a person's yes, and what each must be able to say of itself.

use ponto_attendance::{Month, requests::RequestStatus};
use ponto_error::{Code, Error, Result};
use ponto_governance::Access;
use ponto_sql::{Reader, Writer};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    App,
    audit::Kind,
    corrections::{Request, plan_decision, plan_request},
    requests::{Asked, Decision},
};

const MAX_REASON_CHARS: usize = 500;

/// A write, as its caller put it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Request(Request),
    Decide { id: i64, approve: bool, reason: String },
    Open { asked: Asked, reason: Option<String> },
    Step(Decision),
    Close { month: Month },
    Reopen { month: Month, reason: String },
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    AguardandoConfirmacao,
    #[schemars(skip)]
    Fechado,
    #[schemars(skip)]
    Reaberto,
    #[serde(untagged)]
    Request(RequestStatus),
}

/// An action that has been checked against the store as it is now.
pub(super) trait Plan {
    /// All that it does, as the result's fields. A confirmation holds only while this stays the same.
    fn effect(&self) -> Value;

    /// The result's status, and the audit entry's kind.
    fn outcome(&self) -> (Outcome, Kind);

    /// Whether its audit entry is kept from the person's managers.
    fn is_confidential(&self) -> bool {
        false
    }

    /// The preview; or, once it is done, the result's text.
    fn describe(&self, is_done: bool) -> String;

    fn apply(&mut self, writer: &mut Writer) -> Result<()>;
}

impl App {
    pub(super) fn plan<'a>(&self, action: &Action, reader: &Reader, access: &Access<'a>) -> Result<Box<dyn Plan + 'a>> {
        Ok(match action {
            Action::Request(request) => Box::new(plan_request(request, reader, access, self.today(reader)?)?),
            Action::Decide { id, approve, reason } => Box::new(plan_decision(*id, *approve, reason, reader, access)?),
            Action::Open { asked, reason } => Box::new(self.plan_opening(asked, reason.as_deref(), reader, access)?),
            Action::Step(decision) => Box::new(self.plan_step(decision, reader, access)?),
            Action::Close { month } => Box::new(self.plan_closing(*month, None, reader, access)?),
            Action::Reopen { month, reason } => {
                Box::new(self.plan_closing(*month, Some(checked_reason(reason)?), reader, access)?)
            }
        })
    }
}

/// On one line, so that it cannot pass for part of a preview.
pub(super) fn checked_reason(reason: &str) -> Result<String> {
    if !reason.chars().any(char::is_alphanumeric) {
        return Err(Error::new(
            Code::ReasonRequired,
            "The reason is blank.",
            "Say why in a few words: it is kept in the audit trail.",
        ));
    }
    if reason.chars().count() > MAX_REASON_CHARS {
        return Err(Error::new(
            Code::InvalidArgument,
            format!("The reason is over {MAX_REASON_CHARS} characters."),
            "Shorten it.",
        ));
    }
    let words = reason.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    Ok(words.collect::<Vec<_>>().join(" "))
}

/// A line of a preview that quotes a user.
pub(super) fn own_words(label: &str, text: &str) -> String {
    format!("\n{label}: {}", Value::from(text.chars().take(MAX_REASON_CHARS).collect::<String>()))
}
