//! What an action would do, and a person's yes to it.

use chrono::{DateTime, Utc};
use ponto_text::{Code, Error, Result, Text, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::action::Action;
use crate::{
    answer::{Answer, OnProgress},
    caller::Caller,
    events::{Author, Consent, EventKind},
    live::Service,
};

#[derive(Serialize, Deserialize)]
pub struct Proposal {
    pub(super) caller: Caller,
    /// The caller, in words.
    pub proposer: Text,
    pub(super) action: Action,
    pub preview: Text,
    /// The preview as the fields that the result will have.
    pub(super) effect: Value,
    /// Nothing, for files.
    kind: Option<EventKind>,
    /// The id of the person whom it is about.
    #[serde(default)]
    pub(super) subject: Option<String>,
    pub expires: DateTime<Utc>,
    /// Its number in the store, if it waits there.
    #[serde(skip)]
    pub number: Option<i64>,
}

pub struct Confirmed {
    pub(super) action: Action,
    pub(super) author: Author,
    /// Nothing, for one that was ordered.
    pub(super) shown: Option<Proposal>,
}

/// Nobody said yes. What to do about that depends on the front.
pub fn not_confirmed(hint: Text) -> Error {
    Error::new(Code::NotConfirmed, text!(action_not_confirmed), hint)
}

/// Writes nothing.
pub fn propose(service: &Service, caller: &Caller, action: Action, on_progress: OnProgress) -> Result<Proposal> {
    let (caller, proposer, Answer { result: preview, fields: effect }, kind, subject) = match &action {
        Action::Files(files) => {
            service.folder.check_is_hr(caller)?;
            (caller.clone(), Text::default(), files.preview(service, on_progress)?, None, None)
        }
        planned => service.folder.view(caller, |view| {
            let plan = planned.plan(view)?;
            let me = view.access.caller.map(|me| text!(action_proposer, name = &me.latest().name, id = &me.id));
            let preview = Answer { result: plan.describe(false), fields: plan.effect() };
            Ok((
                view.pinned(caller),
                me.unwrap_or_else(|| text!(action_operator)),
                preview,
                Some(plan.event_kind()),
                plan.subject().map(str::to_owned),
            ))
        })?,
    };
    let expires = Utc::now() + service.settings().confirmation_expiry;
    Ok(Proposal { caller, proposer, action, preview, effect, kind, subject, expires, number: None })
}

impl Proposal {
    pub fn is_for(&self, action: &Action) -> bool {
        self.action == *action
    }

    /// The preview as fields: those that the result will have, and under `acao` the kind of its audit entry.
    pub fn fields(&self) -> Value {
        let mut fields = self.effect.clone();
        if let Some(kind) = self.kind {
            fields["acao"] = json!(kind);
        }
        fields
    }

    pub fn has_expired(&self) -> bool {
        Utc::now() >= self.expires
    }

    pub fn confirmed(self, consent: Consent, by: &Caller) -> Confirmed {
        let author =
            Author { caller: self.caller.clone(), consent: Some(consent), confirmer: self.number.map(|_| by.clone()) };
        Confirmed { action: self.action.clone(), author, shown: Some(self) }
    }
}

impl Action {
    /// For a command that a person typed, and that has never asked again: a load, a policy or a token.
    pub fn ordered(self, by: &Caller) -> Result<Confirmed> {
        if !self.can_be_ordered() {
            return Err(Error::internal("that write needs a preview"));
        }
        Ok(Confirmed { action: self, author: by.into(), shown: None })
    }
}
