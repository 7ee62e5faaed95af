//! The one way to write. An action is proposed, a person says yes to its preview, and only then is it committed.
//!
//! [`App::commit`] takes a [`Confirmed`], which only a [`Proposal`] can become, once. It checks the action again inside
//! its transaction, and goes on only if all is just as the preview showed.

use chrono::{DateTime, Utc};
use ponto_attendance::requests::RequestStatus;
use ponto_error::{Code, Error, Result};
use ponto_sql::Writer;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Answer, App, Caller,
    action::{Action, Outcome, Plan},
    audit::{Kind, event},
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Proposal {
    caller: Caller,
    /// The caller, in words.
    pub(crate) proposer: String,
    action: Action,
    pub(crate) preview: String,
    /// The effect that the preview showed.
    effect: Value,
    kind: Kind,
    pub(crate) expires: DateTime<Utc>,
    /// Its number in the store, if it waits there.
    #[serde(skip)]
    pub(crate) number: Option<i64>,
}

/// How the person said yes.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Consent {
    /// In the MCP client's form.
    Elicitation,
    /// The operator declared that the MCP host asks.
    Client,
    /// On a card of the web page.
    Card,
    Terminal,
    YesFlag,
}

pub(crate) struct Confirmed {
    proposal: Proposal,
    consent: Consent,
    by: Caller,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Written<Effect = Value> {
    status: Outcome,
    /// The number under which `ponto confirm` lists it, while it waits.
    acao_id: Option<i64>,
    #[serde(flatten)]
    effect: Effect,
}

impl Written {
    pub(crate) fn changed_figures(&self) -> bool {
        matches!(self.status, Outcome::Request(RequestStatus::Aprovado | RequestStatus::Retirado) | Outcome::Reaberto)
    }
}

pub(crate) fn not_confirmed(hint: &str) -> Error {
    Error::new(Code::NotConfirmed, "Nobody confirmed it, so nothing was written.", hint)
}

pub(crate) fn void(cause: &str) -> Error {
    Error::new(Code::ConfirmationVoid, format!("Nothing was written: {cause}."), "Start again, for a new preview.")
}

impl Proposal {
    pub(crate) fn is_for(&self, action: &Action) -> bool {
        self.action == *action
    }

    /// The preview as fields: those that the result will have, and under `acao` the kind of its audit entry.
    pub(crate) fn fields(&self) -> Value {
        let mut fields = self.effect.clone();
        fields["acao"] = json!(self.kind);
        fields
    }

    pub(crate) fn has_expired(&self) -> bool {
        Utc::now() >= self.expires
    }

    pub(crate) fn confirmed(self, consent: Consent, by: &Caller) -> Confirmed {
        Confirmed { proposal: self, consent, by: by.clone() }
    }
}

impl App {
    /// Writes nothing.
    pub(crate) fn propose(&self, caller: &Caller, action: Action) -> Result<Proposal> {
        let (caller, proposer, preview, effect, kind) = self.read_as(caller, |reader, access| {
            let plan = self.plan(&action, reader, access)?;
            let proposer = access
                .caller
                .map_or("the local operator".to_owned(), |me| format!("{} (id {})", me.latest().name, me.id));
            Ok((caller.pinned(access), proposer, plan.describe(false), plan.effect(), plan.outcome().1))
        })?;
        let expires = Utc::now() + self.settings.confirmation_expiry;
        Ok(Proposal { caller, proposer, action, preview, effect, kind, expires, number: None })
    }

    /// The write, its day, its month and its audit entry, in one transaction.
    pub(crate) fn commit(&self, Confirmed { proposal, consent, by }: Confirmed) -> Result<Answer<Written>> {
        if proposal.has_expired() {
            return Err(void("the confirmation has expired"));
        }
        // The outer result is the transaction's. A stored action that turns out void is still used up.
        self.write(|writer| {
            if proposal.number.map(|number| writer.remove_pending_action(number)).transpose()? == Some(false) {
                return Err(void("this action has already been confirmed or dropped"));
            }
            let people = self.people(writer)?;
            let access = self.access(writer, &people, &proposal.caller);
            match access.and_then(|access| self.plan(&proposal.action, writer, &access)) {
                Ok(plan) if plan.effect() == proposal.effect => {
                    apply(writer, plan, &proposal.caller, consent, proposal.number.map(|_| by)).map(Ok)
                }
                Ok(_) => Ok(Err(void("what it is about has changed since the preview"))),
                Err(refusal) => Ok(Err(refusal)),
            }
        })?
    }

    /// Stores the proposal for `ponto confirm`, and nothing else. Asking twice leaves one.
    pub(crate) fn hold(&self, proposal: Proposal) -> Result<Answer<Written>> {
        let (number, expires) = self.write(|writer| {
            let is_same = |held: &Proposal| {
                (&held.caller, &held.action, &held.effect) == (&proposal.caller, &proposal.action, &proposal.effect)
            };
            match held_proposals(writer)?.into_iter().find(is_same) {
                Some(held) => Ok((held.number, held.expires)),
                None => Ok((
                    Some(writer.add_pending_action(&json!(proposal).to_string(), proposal.expires, Utc::now())?),
                    proposal.expires,
                )),
            }
        })?;
        let result = format!(
            "Not done yet. A person must run {} before {}; no tool can confirm it.\n\n{}",
            self.command("confirm"),
            expires.with_timezone(&chrono::Local).format("%H:%M"),
            proposal.preview
        );
        Ok(Answer {
            result,
            fields: Written { status: Outcome::AguardandoConfirmacao, acao_id: number, effect: proposal.effect },
        })
    }

    /// The actions that wait for this caller: their own, or all of them for the operator.
    pub(crate) fn held(&self, caller: &Caller) -> Result<Vec<Proposal>> {
        self.read_as(caller, |reader, access| {
            // A preview is not shown again to someone who has since lost sight of its person.
            let still_sees =
                |held: &Proposal| access.visible().iter().any(|person| held.effect["colaborador"]["id"] == person.id);
            let is_theirs = |held: &Proposal| {
                access.caller.is_none_or(|me| held.caller.person.as_ref() == Some(&me.id) && still_sees(held))
            };
            Ok(held_proposals(reader)?.into_iter().filter(is_theirs).collect())
        })
    }

    pub(crate) fn drop_held(&self, proposal: Proposal) -> Result<()> {
        proposal
            .number
            .map_or(Ok(()), |number| self.write(|writer| Ok(writer.remove_pending_action(number).map(drop)?)))
    }
}

fn held_proposals(reader: &ponto_sql::Reader) -> Result<Vec<Proposal>> {
    let read = |(number, stored): (i64, String)| {
        Ok(Proposal { number: Some(number), ..serde_json::from_str(&stored).map_err(Error::internal)? })
    };
    let all: Vec<Proposal> = reader.pending_actions()?.into_iter().map(read).collect::<Result<_>>()?;
    Ok(all.into_iter().filter(|held| !held.has_expired()).collect())
}

/// `outside` is whoever ran `ponto confirm`.
fn apply(
    writer: &mut Writer,
    mut plan: Box<dyn Plan + '_>,
    caller: &Caller,
    consent: Consent,
    outside: Option<Caller>,
) -> Result<Answer<Written>> {
    plan.apply(writer)?;
    let (effect, mut detail) = (plan.effect(), plan.effect());
    let confirmation = match outside {
        Some(by) => {
            detail["confirmado_por"] = json!({ "quem": by.person, "confirmacao": consent });
            json!("outside")
        }
        None => json!(consent),
    };
    let subject = effect["colaborador"]["id"].as_str().filter(|_| !plan.is_confidential()).map(str::to_owned);
    let confirmation = confirmation.as_str().map(str::to_owned);
    writer.audit(&ponto_sql::Event { subject, confirmation, ..event(plan.outcome().1, caller, &detail) })?;
    Ok(Answer { result: plan.describe(true), fields: Written { status: plan.outcome().0, acao_id: None, effect } })
}
