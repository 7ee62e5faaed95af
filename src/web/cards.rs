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

use super::{
    pending::{Pending, Stage},
    reply::{Reply, Unsaid},
    sign_in::Visitor,
    state::State,
    upload::Upload,
};
use crate::mcp::{Called, Hub};

pub(super) async fn call_tool(
    web: State,
    Visitor(caller): Visitor,
    Extension(voice): Extension<Voice>,
    Path(name): Path<String>,
    Json(arguments): Json<JsonObject>,
) -> Reply {
    Ok(Unsaid(match web.hub.call(&caller, voice, &name, arguments).await? {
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
        match web.hub.call(&caller, voice.clone(), &tool, arguments).await? {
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
        let taken = std::mem::replace(&mut *stage, Stage::Over(Err(fail!(ConfirmationVoid, web_card_unknown))));
        let (outcome, left) = match taken {
            Stage::Waits(pending) => settle(&web.hub, &caller, pending, confirm).await,
            Stage::Over(outcome) => (outcome, None),
        };
        *stage = left.map_or_else(|| Stage::Over(outcome.clone()), Stage::Waits);
        outcome
    });
    match settled.await.map_err(Error::internal)? {
        Err(_) if !confirm => Ok(Unsaid(Value::Null)),
        outcome => Ok(Unsaid(outcome?)),
    }
}

/// Gives the card back if the store was too busy, or too full, to take its write.
async fn settle(hub: &Hub, caller: &Caller, pending: Pending, confirm: bool) -> (Result<Value>, Option<Pending>) {
    let cancelled = || fail!(ConfirmationVoid, web_card_cancelled);
    let outcome = match pending {
        Pending::Question(asker) => match asker.send(confirm) {
            Ok(()) if confirm => Ok(json!(true)),
            Ok(()) => Err(cancelled()),
            Err(_) => Err(fail!(ConfirmationVoid, action_abandoned)),
        },
        Pending::Write(proposal, _) if !confirm => hub.drop_held(caller, *proposal).await.and(Err(cancelled())),
        Pending::Write(proposal, mut upload) => {
            let outcome = hub.commit(caller, Proposal::clone(&proposal), Consent::Card).await;
            let code = outcome.as_ref().err().map(|error| error.code);
            let outcome = match &upload {
                Some(upload) => upload.named_as_sent(outcome),
                None => outcome.map(|answer| json!(answer)),
            };
            match code {
                Some(Code::StoreFailed | Code::LimitReached) => {
                    return (outcome, Some(Pending::Write(proposal, upload)));
                }
                Some(Code::ConfirmationVoid) => {}
                _ => upload.iter_mut().for_each(Upload::keep_if_data),
            }
            outcome
        }
    };
    (outcome, None)
}
