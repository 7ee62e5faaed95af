//! Every write, as its caller put it.

use std::path::PathBuf;

use ponto_attendance::Month;
use ponto_text::{Error, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    admin::{Edit, TokenPlan, configure, preview_configuration},
    answer::{Answer, OnProgress},
    approvals::{Asked, AskedCorrection, CorrectionPlan, Decision, RequestPlan, Step},
    caller::Caller,
    events::Author,
    folder::View,
    live::Service,
    loads::{Load, Mending, MendingPlan, load, preview_load},
    periods::{AcknowledgementPlan, ClosingPlan},
    plan::Plan,
    policies::{add_documents, preview_documents, preview_removal, remove_document},
};

/// One that waits for `ponto confirm` is stored, so these names are part of the store's format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Request(AskedCorrection),
    Decide {
        id: i64,
        approve: bool,
        reason: String,
    },
    Withdraw {
        id: i64,
        reason: String,
    },
    /// Corrections, which are all written or none.
    Several(Vec<Action>),
    RequestForTeam {
        team: String,
        asked: AskedCorrection,
    },
    /// The caller has seen their own timesheet of a closed period.
    Acknowledge(Month),
    Open {
        asked: Asked,
        reason: Option<String>,
    },
    Step(Decision),
    /// Both are about all sites, unless one is named.
    Close {
        month: Month,
        site: Option<String>,
    },
    Reopen {
        month: Month,
        site: Option<String>,
        reason: String,
    },
    Mend {
        mending: Mending,
        reason: Option<String>,
    },
    IssueToken {
        person: String,
    },
    RevokeToken {
        id: i64,
    },
    /// These are for HR, and need no staff to be loaded. They are previewed again only if the store or the settings have changed.
    #[serde(untagged)]
    Files(FileAction),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileAction {
    Load(Load),
    AddDocuments(Vec<PathBuf>),
    RemoveDocument(String),
    Configure(Vec<Edit>),
}

impl Action {
    /// One alone keeps its own preview and result.
    pub fn all(mut actions: Vec<Self>) -> Self {
        if actions.len() == 1 { actions.remove(0) } else { Self::Several(actions) }
    }

    /// With a team, for each of its people in place of the one who is named.
    pub fn requesting(team: Option<String>, asked: AskedCorrection) -> Self {
        match team {
            Some(team) => Self::RequestForTeam { team, asked },
            None => Self::Request(asked),
        }
    }

    pub(super) fn plan(&self, view: &View) -> Result<Box<dyn Plan>> {
        Ok(match self {
            Self::Request(asked) => Box::new(CorrectionPlan::to_open(view, asked)?),
            Self::Decide { id, approve, reason } => {
                let step = if *approve { Step::Aprovar } else { Step::Rejeitar };
                Box::new(CorrectionPlan::to_decide(view, *id, step, reason)?)
            }
            Self::Withdraw { id, reason } => Box::new(CorrectionPlan::to_decide(view, *id, Step::Retirar, reason)?),
            Self::Acknowledge(month) => Box::new(AcknowledgementPlan::new(view, *month)?),
            Self::Open { asked, reason } => Box::new(RequestPlan::to_open(view, asked, reason.as_deref())?),
            Self::Step(decision) => Box::new(RequestPlan::to_step(view, decision)?),
            Self::Close { month, site } => Box::new(ClosingPlan::to_close(view, *month, site.as_deref())?),
            Self::Reopen { month, site, reason } => {
                Box::new(ClosingPlan::to_reopen(view, *month, site.as_deref(), reason)?)
            }
            Self::Mend { mending, reason } => Box::new(MendingPlan::new(view, mending, reason.as_deref())?),
            Self::IssueToken { person } => Box::new(TokenPlan::to_issue(view, person)?),
            Self::RevokeToken { id } => {
                Box::new(view.access.check_is_hr().and_then(|()| TokenPlan::to_revoke(view.reader, *id))?)
            }
            Self::Files(_) | Self::Several(_) | Self::RequestForTeam { .. } => {
                return Err(Error::internal("that write has no plan of its own"));
            }
        })
    }

    /// Whether its effect is known only once it has been applied. Its preview is then of a write to a copy of the store.
    pub fn needs_rehearsal(&self) -> bool {
        matches!(self, Self::Mend { .. } | Self::Several(_) | Self::RequestForTeam { .. })
    }

    /// Whether planning it takes long enough to keep other writes waiting.
    pub(super) fn is_planned_ahead(&self) -> bool {
        matches!(self, Self::Close { .. } | Self::Reopen { .. })
    }

    /// Whether it may be done with no preview.
    pub(super) fn can_be_ordered(&self) -> bool {
        matches!(self, Self::Files(_) | Self::IssueToken { .. } | Self::RevokeToken { .. })
    }
}

impl FileAction {
    pub(super) fn preview(
        &self,
        Service { folder, .. }: &Service,
        caller: &Caller,
        on_progress: OnProgress,
    ) -> Result<Answer<Value>> {
        match self {
            Self::Load(files) => preview_load(folder, caller, files, on_progress).map(Answer::untyped),
            Self::AddDocuments(paths) => preview_documents(folder, paths, on_progress).map(Answer::untyped),
            Self::RemoveDocument(name) => preview_removal(folder, name).map(Answer::untyped),
            Self::Configure(edits) => preview_configuration(folder, edits).map(Answer::untyped),
        }
    }

    pub(super) fn apply(
        &self,
        Service { folder, warehouses, model }: &Service,
        author: &Author,
        on_progress: OnProgress,
    ) -> Result<Answer<Value>> {
        match self {
            Self::Load(files) => load(folder, (warehouses, model), author, files, on_progress).map(Answer::untyped),
            Self::AddDocuments(paths) => add_documents(folder, model, author, paths, on_progress).map(Answer::untyped),
            Self::RemoveDocument(name) => remove_document(folder, author, name).map(Answer::untyped),
            Self::Configure(edits) => configure(folder, author, edits).map(Answer::untyped),
        }
    }
}
