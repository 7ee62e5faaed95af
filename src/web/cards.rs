//! The page's calls. One that reads is answered; one that writes gives a card, and only the answer to that does it.

use axum::{Json, extract::Path};
use chrono::Utc;
use ponto_attendance::Month;
use ponto_error::{Code, Error, Result};
use rmcp::model::JsonObject;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::{State, Web, failure::Reply, files::Upload, sign_in::Visitor};
use crate::{
    app::{Action, Caller, Consent, Proposal, void},
    mcp::Called,
};

pub(super) enum Pending {
    Write(Box<Proposal>),
    Load(Upload),
    /// The assistant's call, which goes on by itself.
    Question(oneshot::Sender<bool>),
}

impl Web {
    pub(super) fn card(&self, owner: &Caller, preview: &str, effect: &Value, pending: Pending) -> Value {
        let token = self.cards.put(owner, Utc::now() + self.hub.app.latest().settings.confirmation_expiry, pending);
        json!({ "token": token, "preview": preview, "effect": effect })
    }

    fn card_for(&self, owner: &Caller, proposal: Proposal) -> Value {
        self.card(owner, &proposal.preview.clone(), &proposal.fields(), Pending::Write(Box::new(proposal)))
    }

    async fn propose(&self, caller: &Caller, action: Action) -> Result<Proposal> {
        self.hub.with_app(caller, move |app, caller| app.propose(caller, action)).await
    }
}

pub(super) async fn call_tool(
    web: State,
    Visitor(caller): Visitor,
    Path(name): Path<String>,
    Json(arguments): Json<JsonObject>,
) -> Reply<Json<Value>> {
    let cancel = CancellationToken::new();
    // A query stops when its page is closed.
    let _guard = cancel.drop_guard_ref();
    Ok(Json(match web.hub.call(&caller, &name, arguments, cancel.clone()).await? {
        Called::Read(answer) => answer,
        Called::Write(action) => web.card_for(&caller, web.propose(&caller, action).await?),
    }))
}

/// What a write would do, with no card to do it by.
pub(super) async fn preview(
    web: State,
    Visitor(caller): Visitor,
    Path(name): Path<String>,
    Json(arguments): Json<JsonObject>,
) -> Reply<Json<Value>> {
    Ok(Json(match web.hub.call(&caller, &name, arguments, CancellationToken::new()).await? {
        Called::Read(answer) => answer,
        Called::Write(action) => web.propose(&caller, action).await?.fields(),
    }))
}

/// The actions that wait for `ponto confirm`.
pub(super) async fn held(web: State, Visitor(caller): Visitor) -> Reply<Json<Value>> {
    let held = web.hub.with_app(&caller, |app, caller| app.held(caller)).await?;
    let listed = |it: Proposal| json!({ "proposer": it.proposer.clone(), "card": web.card_for(&caller, it) });
    Ok(Json(held.into_iter().map(listed).collect()))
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
) -> Reply<Json<Value>> {
    let month = parse_month(&month)?;
    let action = reason.map_or(Action::Close { month }, |reason| Action::Reopen { month, reason });
    Ok(Json(web.card_for(&caller, web.propose(&caller, action).await?)))
}

pub(super) fn parse_month(text: &str) -> Result<Month> {
    text.parse().map_err(|cause| Error::new(Code::InvalidArgument, format!("{cause}."), "Correct the month."))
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
) -> Reply<Json<Value>> {
    Ok(Json(match (web.cards.take(&caller, &token)?, confirm) {
        (Pending::Question(asker), _) => {
            json!(asker.send(confirm).map_err(|_| void("the assistant no longer waits for it"))?)
        }
        (Pending::Write(proposal), true) => json!(web.hub.commit(&caller, *proposal, Consent::Card).await?),
        (Pending::Write(proposal), false) => json!(web.hub.with_app(&caller, |app, _| app.drop_held(*proposal)).await?),
        (Pending::Load(upload), true) => web.hub.with_app(&caller, |app, caller| upload.load(app, caller)).await?,
        (Pending::Load(_), false) => Value::Null,
    }))
}
