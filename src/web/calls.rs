//! The page's own reads and writes, which are no tools. They may change with the page.

use std::num::NonZeroUsize;

use axum::Json;
use ponto_attendance::{Month, requests::RequestStatus};
use ponto_service::{
    Caller, Service,
    actions::{Action, FileAction},
    admin::{AccessChange, Edit, configuration, template, would_lock_hr_out},
    approvals::{RequestFilter, requests, waiting_corrections, with_next_steps},
    loads::{Mending, badges, roster, set_aside_rows, sources},
    people::{Group, record},
    periods::{Showing, grid, sheet},
    policies,
};
use ponto_text::{Code, Result, fail};
use rmcp::model::JsonObject;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    reply::{Reply, Unsaid},
    sign_in::Visitor,
    state::State,
};
use crate::mcp::{Lane, check_lengths, parse};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Read {
    Grid { month: String, group: Group, showing: Option<Showing>, page: NonZeroUsize },
    Sheet { month: String, person: String },
    Roster { month: String, group: Group, page: NonZeroUsize },
    Corrections { page: NonZeroUsize },
    Requests { status: Option<RequestStatus>, page: NonZeroUsize },
    Record { person: String },
    Badges { page: NonZeroUsize },
    Sources {},
    SetAside { sha256: String },
    Template { kind: String },
    Settings {},
}

/// None names a file of the server's.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Write {
    Close { month: String, site: Option<String> },
    Reopen { month: String, site: Option<String>, reason: String },
    Acknowledge { month: String },
    Mend { mending: Mending, reason: Option<String> },
    IssueToken { person: String },
    RevokeToken { id: i64 },
    RemoveDocument { name: String },
    Configure { edits: Vec<Edit> },
}

pub(super) fn parse_month(text: &str) -> Result<Month> {
    text.parse().map_err(|fault| fail!(InvalidArgument, web_invalid_month, fault))
}

fn answer(Service { folder, .. }: &Service, caller: &Caller, read: Read) -> Result<Value> {
    match read {
        // These two serve an empty folder too.
        Read::Settings {} => configuration(folder, caller),
        Read::Template { kind } => Ok(json!(template(&kind))),
        Read::Grid { month, group, showing, page } => folder.view(caller, |view| {
            Ok(json!(grid(view, parse_month(&month)?, &group, showing.unwrap_or_default(), page)?))
        }),
        Read::Sheet { month, person } => {
            folder.view(caller, |view| Ok(json!(sheet(view, &person, parse_month(&month)?)?)))
        }
        Read::Roster { month, group, page } => {
            folder.view(caller, |view| Ok(json!(roster(view, parse_month(&month)?, &group, page)?)))
        }
        Read::Corrections { page } => folder.view(caller, |view| Ok(json!(waiting_corrections(view, page)?))),
        Read::Requests { status, page } => folder.view(caller, |view| {
            let listed = requests(view, &RequestFilter { person: None, kind: None, status, page })?;
            Ok(json!(with_next_steps(view, listed.fields)?))
        }),
        Read::Record { person } => folder.view(caller, |view| Ok(json!(record(view, &person)?))),
        Read::Badges { page } => folder.view(caller, |view| Ok(json!(badges(view, page)?.fields))),
        Read::Sources {} => folder.view(caller, |view| Ok(json!(sources(view)?.fields))),
        Read::SetAside { sha256 } => folder.view(caller, |view| Ok(json!(set_aside_rows(view, &sha256)?))),
    }
}

pub(super) async fn read(web: State, Visitor(caller): Visitor, Json(body): Json<JsonObject>) -> Reply {
    let read = check_lengths(&body).and_then(|()| parse(body))?;
    Ok(Unsaid(web.hub.with_service(&caller, |service, caller| answer(service, caller, read)).await?))
}

/// It changes none of the company's data, so it has no card.
pub(super) async fn pull_model(web: State, Visitor(caller): Visitor) -> Reply {
    let pull = |Service { folder, model, .. }: &Service, caller: &Caller| {
        folder.check_is_hr(caller)?;
        policies::pull_model(folder, model, &|_, _, _| {}).map(drop)
    };
    web.hub.in_lane(Lane::Writes, &caller, pull).await?;
    Ok(Unsaid(json!(true)))
}

/// Gives its card.
pub(super) async fn write(web: State, Visitor(caller): Visitor, Json(body): Json<JsonObject>) -> Reply {
    let action = match check_lengths(&body).and_then(|()| parse(body))? {
        Write::Close { month, site } => Action::Close { month: parse_month(&month)?, site },
        Write::Reopen { month, site, reason } => Action::Reopen { month: parse_month(&month)?, site, reason },
        Write::Acknowledge { month } => Action::Acknowledge(parse_month(&month)?),
        Write::Mend { mending, reason } => Action::Mend { mending, reason },
        Write::IssueToken { person } => Action::IssueToken { person },
        Write::RevokeToken { id } => Action::RevokeToken { id },
        Write::RemoveDocument { name } => Action::Files(FileAction::RemoveDocument(name)),
        Write::Configure { edits } => Action::Files(FileAction::Configure(edits)),
    };
    let change = access_change(&action).filter(|_| web.password.is_none());
    let proposal = web.hub.propose(&caller, action).await?;
    // The first token ends the page's being open to the operator.
    if let Some(change) = change {
        let is_a_link = matches!(change, AccessChange::Issue(_));
        let locks_out = move |service: &Service, caller: &Caller| match service
            .folder
            .view(caller, |view| would_lock_hr_out(view, &change))
        {
            Err(error) if error.code == Code::NoData => Ok(false),
            found => found,
        };
        match web.hub.with_service(&caller, locks_out).await? {
            true if is_a_link => return Err(fail!(InvalidArgument, web_would_lock_hr_out).into()),
            true => return Err(fail!(InvalidArgument, web_last_of_hr).into()),
            false => {}
        }
    }
    Ok(Unsaid(web.card_for(&caller, proposal)))
}

fn access_change(action: &Action) -> Option<AccessChange> {
    match action {
        Action::IssueToken { person } => Some(AccessChange::Issue(person.clone())),
        Action::RevokeToken { id } => Some(AccessChange::Revoke(*id)),
        Action::Files(FileAction::Configure(edits)) => {
            let edit = edits.iter().rfind(|edit| edit.path == ["roles", "hr"])?;
            Some(AccessChange::Hr(serde_json::from_value(edit.value.clone()).unwrap_or_default()))
        }
        _ => None,
    }
}
