//! Getting a person's yes for a write over MCP. No argument of a tool plays any part in it.

use chrono::Utc;
use clap::ValueEnum;
use ponto_error::{Error, Result};
use rmcp::{
    RoleServer,
    model::{
        CallToolRequestParams, ElicitRequest, ElicitRequestParams, ElicitResult, ElicitationAction, InputRequest,
        InputRequiredResult,
    },
    service::RequestContext,
};
use serde_json::json;

use super::Server;
use crate::app::{Action, Answer, Consent, Proposal, Via, Written, not_confirmed, void};

pub(crate) const FIELD: &str = "confirmar";
/// In a form's `_meta`: the preview as fields, for a client that draws its own.
pub(crate) const EFFECT: &str = "ponto/effect";

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub(crate) enum Confirm {
    /// Through the client's own form; with a client that has none, as `outside`
    #[default]
    Ask,
    /// Someone runs `ponto confirm`
    Outside,
    /// You declare that the host asks before every write, and the audit trail says so
    Client,
}

pub(super) enum Step {
    Finished(Answer<Written>),
    /// The client is to ask, and to call again with the answer.
    Ask(InputRequiredResult),
}

/// Some hosts accept an empty form without showing it, so the one field is required and has no default.
fn form(proposal: &Proposal) -> Result<ElicitRequestParams> {
    let field = json!({ "type": "boolean", "title": "Confirm", "description": "Yes, write exactly this." });
    let schema =
        serde_json::from_value(json!({ "type": "object", "properties": { FIELD: field }, "required": [FIELD] }));
    Ok(ElicitRequestParams::FormElicitationParams {
        meta: serde_json::from_value(json!({ EFFECT: proposal.fields() })).map_err(Error::internal)?,
        message: proposal.preview.clone(),
        requested_schema: schema.map_err(Error::internal)?,
    })
}

fn check_is_yes(answer: Option<ElicitResult>, via: Via) -> Result<()> {
    match answer {
        Some(ElicitResult { action: ElicitationAction::Accept, content: Some(form), .. }) if form[FIELD] == true => {
            Ok(())
        }
        _ if via == Via::Chat => Err(not_confirmed("The user declined. Do not try again unless they ask.")),
        _ => Err(not_confirmed(
            "Do not try again unless the user asks. If they were shown no form, the server can be started with --confirm outside.",
        )),
    }
}

impl Server {
    pub(super) async fn write(
        &self,
        action: Action,
        request: CallToolRequestParams,
        context: &RequestContext<RoleServer>,
    ) -> Result<Step> {
        if request.request_state.is_some() || request.input_responses.is_some() {
            let proposal = self.hub.asked.take(&self.caller, &request.request_state.unwrap_or_default())?;
            if !proposal.is_for(&action) {
                return Err(void("the confirmation is for another change"));
            }
            check_is_yes(
                request.input_responses.and_then(|mut answers| serde_json::from_value(answers.remove(FIELD)?).ok()),
                self.caller.via,
            )?;
            return self.commit(proposal, Consent::Elicitation).await;
        }
        let proposal = self.with_app(move |app, caller| app.propose(caller, action)).await?;
        let has_forms =
            context.client_capabilities().and_then(|client| client.elicitation).is_some_and(|it| it.supports_form());
        match self.confirm {
            Confirm::Client => self.commit(proposal, Consent::Client).await,
            Confirm::Ask
                if has_forms && context.protocol_version().is_some_and(|revision| !revision.has_initialize()) =>
            {
                let question = InputRequest::Elicitation(ElicitRequest::new(form(&proposal)?));
                Ok(Step::Ask(InputRequiredResult::new(
                    Some([(FIELD.to_owned(), question)].into()),
                    Some(self.hub.asked.put(&self.caller, proposal.expires, proposal)),
                )))
            }
            Confirm::Ask if has_forms => {
                let asking = context
                    .peer
                    .create_elicitation_with_timeout(form(&proposal)?, (proposal.expires - Utc::now()).to_std().ok());
                let answer = context.ct.run_until_cancelled(asking).await.and_then(Result::ok);
                if proposal.has_expired() {
                    return Err(void("the confirmation has expired"));
                }
                check_is_yes(answer, self.caller.via)?;
                self.commit(proposal, Consent::Elicitation).await
            }
            Confirm::Ask | Confirm::Outside => {
                self.with_app(move |app, _| app.hold(proposal)).await.map(Step::Finished)
            }
        }
    }

    async fn commit(&self, proposal: Proposal, consent: Consent) -> Result<Step> {
        self.hub.commit(&self.caller, proposal, consent).await.map(Step::Finished)
    }
}
