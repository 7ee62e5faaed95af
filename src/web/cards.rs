//! The page's calls. One that reads is answered; one that writes gives a card, and only the answer to that does it.

use axum::{Extension, Json, extract::Path};
use ponto_service::{
    Caller,
    actions::{self, Action, Consent, Proposal},
};
use ponto_text::{Code, Error, Result, Voice, fail};
use rmcp::model::JsonObject;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{
    pending::{Pending, Stage},
    reply::{Reply, Unsaid},
    sign_in::Visitor,
    state::State,
};
use crate::mcp::{Called, Hub};

pub(super) async fn call_tool(
    web: State,
    Visitor(caller): Visitor,
    Extension(voice): Extension<Voice>,
    Path(name): Path<String>,
    Json(arguments): Json<JsonObject>,
) -> Reply {
    let cancel = CancellationToken::new();
    // A query stops when its page is closed.
    let _guard = cancel.drop_guard_ref();
    Ok(Unsaid(match web.hub.call(&caller, voice, &name, arguments, cancel.clone()).await? {
        Called::Read(answer) => answer,
        Called::Write(action) => web.card_for(&caller, web.hub.propose(&caller, action).await?),
    }))
}

#[derive(Deserialize)]
pub(super) struct Several {
    tool: String,
    /// The arguments of each call.
    calls: Vec<JsonObject>,
}

/// Gives one card for them all.
pub(super) async fn call_several(
    web: State,
    Visitor(caller): Visitor,
    Extension(voice): Extension<Voice>,
    Json(Several { tool, calls }): Json<Several>,
) -> Reply {
    let mut actions = Vec::new();
    for arguments in calls {
        match web.hub.call(&caller, voice.clone(), &tool, arguments, CancellationToken::new()).await? {
            Called::Write(action) => actions.push(action),
            Called::Read(_) => break,
        }
    }
    Ok(Unsaid(web.card_for(&caller, web.hub.propose(&caller, Action::all(actions)).await?)))
}

/// The actions that wait for `ponto confirm`.
pub(super) async fn held(web: State, Visitor(caller): Visitor) -> Reply {
    let held = web.hub.with_service(&caller, |service, caller| actions::held(&service.folder, caller)).await?;
    let listed = |it: Proposal| json!({ "proposer": it.proposer.clone(), "card": web.card_for(&caller, it) });
    Ok(Unsaid(held.into_iter().map(listed).collect()))
}

#[derive(Deserialize)]
pub(super) struct Choice {
    confirm: bool,
}

/// Gives the write's result, even to a no that comes after a yes; or null, to a no, if nothing was written. For the assistant's
/// card it gives only true, as the outcome comes with the conversation.
pub(super) async fn answer(
    web: State,
    Visitor(caller): Visitor,
    Path(token): Path<String>,
    Json(Choice { confirm }): Json<Choice>,
) -> Reply {
    let card = web.cards.get(&caller, &token)?;
    // In a task of its own, so that the outcome is kept though the browser has gone.
    let settled = tokio::spawn(async move {
        let mut stage = card.lock().await;
        let outcome = match std::mem::replace(&mut *stage, Stage::Over(Err(fail!(ConfirmationVoid, web_card_unknown))))
        {
            Stage::Waits(pending) => settle(&web.hub, &caller, pending, confirm).await,
            Stage::Over(outcome) => outcome,
        };
        *stage = Stage::Over(outcome.clone());
        outcome
    });
    match settled.await.map_err(Error::internal)? {
        Err(_) if !confirm => Ok(Unsaid(Value::Null)),
        outcome => Ok(Unsaid(outcome?)),
    }
}

async fn settle(hub: &Hub, caller: &Caller, pending: Pending, confirm: bool) -> Result<Value> {
    let cancelled = || fail!(ConfirmationVoid, web_card_cancelled);
    match pending {
        Pending::Question(asker) => {
            asker.send(confirm).map_err(|_| fail!(ConfirmationVoid, action_abandoned))?;
            if confirm { Ok(json!(true)) } else { Err(cancelled()) }
        }
        Pending::Write(proposal, _) if !confirm => {
            hub.with_service(caller, |service, _| actions::drop_held(&service.folder, *proposal)).await?;
            Err(cancelled())
        }
        Pending::Write(proposal, None) => Ok(json!(hub.commit(caller, *proposal, Consent::Card).await?)),
        Pending::Write(proposal, Some(mut upload)) => {
            let outcome = hub.commit(caller, *proposal, Consent::Card).await;
            if !outcome.as_ref().is_err_and(|error| error.code == Code::ConfirmationVoid) {
                upload.keep_if_data();
            }
            upload.named_as_sent(outcome)
        }
    }
}
