//! Getting a person's yes for a write over MCP. No argument of a tool plays any part in it.

use std::time::Duration;

use chrono::Utc;
use ponto_service::{
    Answer, Caller, Via,
    actions::{Action, Consent, Proposal, hold, not_confirmed},
};
use ponto_text::{Code, Error, Result, Voice, fail, text};
use rmcp::{
    RoleServer,
    model::{
        CallToolRequestParams, ElicitRequest, ElicitRequestParams, ElicitResult, ElicitationAction, InputRequest,
        InputRequiredResult,
    },
    service::RequestContext,
};
use serde_json::{Value, json};

use super::{
    hub::Hub,
    lanes::Lane,
    session::{Confirm, Session},
};

pub(crate) const FIELD: &str = "confirmar";
/// In a form's `_meta`: the preview as fields, for a client that draws its own.
pub(crate) const EFFECT: &str = "ponto/effect";

pub(super) enum Progress {
    Finished(Answer<Value>),
    /// The client is to ask, and to call again with the answer.
    Ask(InputRequiredResult),
}

/// Some hosts accept an empty form without showing it, so the one field is required and has no default.
fn form(proposal: &Proposal, voice: &Voice) -> Result<ElicitRequestParams> {
    let field =
        json!({ "type": "boolean", "title": text!(action_form_title), "description": text!(action_form_description) });
    let schema = json!({ "type": "object", "properties": { FIELD: voice.json(&field) }, "required": [FIELD] });
    Ok(ElicitRequestParams::FormElicitationParams {
        meta: serde_json::from_value(json!({ EFFECT: voice.json(&proposal.fields()) })).map_err(Error::internal)?,
        message: voice.say(&proposal.preview),
        requested_schema: serde_json::from_value(schema).map_err(Error::internal)?,
    })
}

fn check_is_yes(answer: Option<ElicitResult>, via: Via) -> Result<()> {
    let hint = match answer {
        Some(ElicitResult { action: ElicitationAction::Accept, content: Some(form), .. }) if form[FIELD] == true => {
            return Ok(());
        }
        _ if via == Via::Chat => text!(mcp_declined),
        _ => text!(mcp_not_answered),
    };
    Err(not_confirmed(hint))
}

pub(super) async fn write(
    session: &Session,
    action: Action,
    request: CallToolRequestParams,
    context: &RequestContext<RoleServer>,
) -> Result<Progress> {
    let Session { hub, caller, confirm, .. } = session;
    let commit = async |proposal, consent| hub.commit(caller, proposal, consent).await.map(Progress::Finished);
    if request.request_state.is_some() || request.input_responses.is_some() {
        let state = request.request_state.unwrap_or_default();
        let proposal = hub.asked.take(caller, &state)?;
        if !proposal.is_for(&action) {
            return Err(fail!(ConfirmationVoid, action_is_another));
        }
        let answer =
            request.input_responses.and_then(|mut answers| serde_json::from_value(answers.remove(FIELD)?).ok());
        if let Err(no) = check_is_yes(answer, caller.via) {
            hub.drop_held(caller, proposal).await?;
            return Err(no);
        }
        let outcome = commit(proposal.clone(), Consent::Elicitation).await;
        // A busy store has written nothing, so the same answer may be sent again.
        if outcome.as_ref().is_err_and(|error| error.code == Code::StoreFailed) {
            hub.asked.put_under(state, caller, proposal.expires, proposal);
        }
        return outcome;
    }
    let hold = async |mut proposal| {
        hub.in_lane(Lane::Writes, caller, move |service, _| hold(&service.folder, &mut proposal))
            .await
            .map(Progress::Finished)
    };
    // Some hosts declare forms, and never show one. The assistant's own always does.
    let patience = Some(hub.service.latest().settings().form_patience).filter(|_| caller.via != Via::Chat);
    let proposal = hub.propose(caller, action).await?;
    let has_forms =
        context.client_capabilities().and_then(|client| client.elicitation).is_some_and(|it| it.supports_form());
    match confirm {
        Confirm::Client => commit(proposal, Consent::Client).await,
        Confirm::Ask if has_forms && context.protocol_version().is_some_and(|revision| !revision.has_initialize()) => {
            let question = InputRequest::Elicitation(ElicitRequest::new(form(&proposal, &session.voice())?));
            let state = hub.asked.put(caller, proposal.expires, proposal);
            if let Some(patience) = patience {
                tokio::spawn(hold_if_unanswered(hub.clone(), caller.clone(), state.clone(), patience));
            }
            Ok(Progress::Ask(InputRequiredResult::new(Some([(FIELD.to_owned(), question)].into()), Some(state))))
        }
        Confirm::Ask if has_forms => {
            let (form, time_left) = (form(&proposal, &session.voice())?, (proposal.expires - Utc::now()).to_std().ok());
            let asking =
                context.peer.create_elicitation_with_timeout(form, time_left.into_iter().chain(patience).min());
            let answer = context.ct.run_until_cancelled(asking).await.and_then(Result::ok);
            if proposal.has_expired() {
                return Err(fail!(ConfirmationVoid, action_expired));
            }
            if answer.is_none() && patience.is_some() {
                return hold(proposal).await;
            }
            check_is_yes(answer, caller.via)?;
            commit(proposal, Consent::Elicitation).await
        }
        Confirm::Ask | Confirm::Outside => hold(proposal).await,
    }
}

/// A stateless client that shows no form just never calls again. If it does, its answer still counts, and settles the held action.
async fn hold_if_unanswered(hub: Hub, caller: Caller, token: String, patience: Duration) -> Result<()> {
    tokio::time::sleep(patience).await;
    let asked = hub.asked.clone();
    hub.in_lane(Lane::Writes, &caller, move |service, caller| {
        let mut proposal = asked.take(caller, &token)?;
        let held = hold(&service.folder, &mut proposal);
        asked.put_under(token, caller, proposal.expires, proposal);
        held.map(drop)
    })
    .await
}
