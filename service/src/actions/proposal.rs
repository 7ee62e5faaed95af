//! What an action would do, and a person's yes to it.

use chrono::{DateTime, Utc};
use ponto_text::{Code, Error, Result, Text, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{action::Action, several::carry_out};
use crate::loads::Mending;
use crate::{
    answer::{Answer, OnProgress},
    caller::Caller,
    events::{Author, Consent, EventKind},
    folder::View,
    live::Service,
};

#[derive(Clone, Serialize, Deserialize)]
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
    /// The ids of the people whom it is about.
    #[serde(default, alias = "subject", deserialize_with = "one_or_several")]
    pub(super) subjects: Vec<String>,
    sentence: Option<Text>,
    /// For files: what the store and the settings were at when they were previewed.
    pub(super) version: Option<String>,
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
    let who = |view: &View| {
        let me = view.access.caller.map(|me| text!(action_proposer, name = &me.latest().name, id = &me.id));
        Ok((view.caller.clone(), me.unwrap_or_else(|| text!(action_operator))))
    };
    let expires = || Utc::now() + service.settings().confirmation_expiry;
    let ((caller, proposer), plan) = match &action {
        Action::Files(files) => {
            folder.check_is_hr(caller)?;
            let version = Some(folder.version()?);
            let Answer { result: preview, fields: effect } = files.preview(service, caller, on_progress)?;
            let (caller, expires) = (caller.clone(), expires());
            let (proposer, kind, subjects, sentence, number) = Default::default();
            return Ok(Proposal {
                caller,
                proposer,
                action,
                preview,
                effect,
                kind,
                subjects,
                sentence,
                version,
                expires,
                number,
            });
        }
        _ if action.needs_rehearsal() => folder.rehearse(|writer| {
            Ok((
                View::open(&folder.settings, writer, caller, who)?,
                carry_out(&folder.settings, writer, caller, &action)?,
            ))
        })?,
        _ => folder.view(caller, |view| Ok((who(view)?, action.plan(view)?)))?,
    };
    let subjects = plan.parts().iter().chain([&plan]).filter_map(|it| it.subject().map(str::to_owned)).collect();
    let (kind, preview, effect, sentence) =
        (Some(plan.event_kind()), plan.describe(false), plan.effect(), plan.sentence());
    let (version, expires, number) = (None, expires(), None);
    Ok(Proposal { caller, proposer, action, preview, effect, kind, subjects, sentence, version, expires, number })
}

/// Format 1 stored one, or none.
fn one_or_several<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let stored = Value::deserialize(deserializer)?;
    Ok(stored
        .as_str()
        .map_or_else(|| serde_json::from_value(stored.clone()).unwrap_or_default(), |id| vec![id.to_owned()]))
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
        // They may have a document's number, and so are no part of the effect, which is audited.
        if let Action::Mend {
            mending: Mending::AddPerson { fields: typed, .. } | Mending::SetPerson { fields: typed, .. },
            ..
        } = &self.action
        {
            fields["campos"] = json!(typed);
        }
        if let Some(sentence) = &self.sentence {
            fields["frase"] = json!(sentence);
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
