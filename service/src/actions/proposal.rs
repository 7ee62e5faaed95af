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
    folder::View,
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
    let folder = &service.folder;
    let planned = |view: &View| {
        let me = view.access.caller.map(|me| text!(action_proposer, name = &me.latest().name, id = &me.id));
        Ok((view.caller.clone(), me.unwrap_or_else(|| text!(action_operator)), action.plan(view)?))
    };
    let expires = || Utc::now() + service.settings().confirmation_expiry;
    let (caller, proposer, plan) = match &action {
        Action::Files(files) => {
            folder.check_is_hr(caller)?;
            let Answer { result: preview, fields: effect } = files.preview(service, caller, on_progress)?;
            let (caller, proposer, expires) = (caller.clone(), Text::default(), expires());
            return Ok(Proposal {
                caller,
                proposer,
                action,
                preview,
                effect,
                kind: None,
                subject: None,
                expires,
                number: None,
            });
        }
        _ if action.needs_rehearsal() => folder.rehearse(|writer| {
            let (caller, proposer, mut plan) = View::open(&folder.settings, writer, caller, planned)?;
            plan.apply(writer).map(|()| (caller, proposer, plan))
        })?,
        _ => folder.view(caller, planned)?,
    };
    let (kind, subject) = (Some(plan.event_kind()), plan.subject().map(str::to_owned));
    let (preview, effect, expires) = (plan.describe(false), plan.effect(), expires());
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

    /// For a command that was typed with its yes. Nobody would read a preview.
    pub fn agreed(self, by: &Caller) -> Confirmed {
        Confirmed { action: self, author: Author { consent: Some(Consent::YesFlag), ..by.into() }, shown: None }
    }
}
