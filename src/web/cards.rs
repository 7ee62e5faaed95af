//! The page's calls. One that reads is answered; one that writes gives a card, and only the answer to that does it.

use axum::{Extension, Json, extract::Path};
use ponto_attendance::Month;
use ponto_service::actions::{self, Action, Consent, Proposal};
use ponto_text::{Result, Voice, fail};
use rmcp::model::JsonObject;
use serde::Deserialize;
use serde_json::json;
use tokio_util::sync::CancellationToken;

use super::{
    reply::{Reply, Unsaid},
    sign_in::Visitor,
    state::{Pending, State},
};
use crate::mcp::Called;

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

/// What a write would do, with no card to do it by.
pub(super) async fn preview(
    web: State,
    Visitor(caller): Visitor,
    Extension(voice): Extension<Voice>,
    Path(name): Path<String>,
    Json(arguments): Json<JsonObject>,
) -> Reply {
    Ok(Unsaid(match web.hub.call(&caller, voice, &name, arguments, CancellationToken::new()).await? {
        Called::Read(answer) => answer,
        Called::Write(action) => web.hub.propose(&caller, action).await?.fields(),
    }))
}

/// The actions that wait for `ponto confirm`.
pub(super) async fn held(web: State, Visitor(caller): Visitor) -> Reply {
    let held = web.hub.with_service(&caller, |service, caller| actions::held(&service.folder, caller)).await?;
    let listed = |it: Proposal| json!({ "proposer": it.proposer.clone(), "card": web.card_for(&caller, it) });
    Ok(Unsaid(held.into_iter().map(listed).collect()))
}

#[derive(Deserialize)]
pub(super) struct Reopening {
    /// With none, the month is to be closed.
    reason: Option<String>,
}

pub(super) async fn close_or_reopen(
    web: State,
    Visitor(caller): Visitor,
    Path(month): Path<String>,
    Json(Reopening { reason }): Json<Reopening>,
) -> Reply {
    let month = parse_month(&month)?;
    let action =
        reason.map_or(Action::Close { month, site: None }, |reason| Action::Reopen { month, site: None, reason });
    Ok(Unsaid(web.card_for(&caller, web.hub.propose(&caller, action).await?)))
}

pub(super) fn parse_month(text: &str) -> Result<Month> {
    text.parse().map_err(|fault| fail!(InvalidArgument, web_invalid_month, fault))
}

#[derive(Deserialize)]
pub(super) struct Choice {
    confirm: bool,
}

/// Gives the write's result, or null if there is none yet or at all.
pub(super) async fn answer(
    web: State,
    Visitor(caller): Visitor,
    Path(token): Path<String>,
    Json(Choice { confirm }): Json<Choice>,
) -> Reply {
    Ok(Unsaid(match web.cards.take(&caller, &token)? {
        Pending::Question(asker) => json!(asker.send(confirm).map_err(|_| fail!(ConfirmationVoid, action_abandoned))?),
        Pending::Write(proposal, _) if !confirm => {
            json!(web.hub.with_service(&caller, |service, _| actions::drop_held(&service.folder, *proposal)).await?)
        }
        Pending::Write(proposal, None) => json!(web.hub.commit(&caller, *proposal, Consent::Card).await?),
        Pending::Write(proposal, Some(mut upload)) => {
            upload.keep_if_data();
            // In a task of its own, so that the files outlive a browser that goes away.
            let commit = async move { upload.named_as_sent(web.hub.commit(&caller, *proposal, Consent::Card).await) };
            tokio::spawn(commit).await.map_err(ponto_text::Error::internal)??
        }
    }))
}
