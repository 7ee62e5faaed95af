//! Corrections with all that has happened to them, and what the caller may do next.

use std::num::NonZeroUsize;

use chrono::{DateTime, Utc};
use ponto_attendance::{Adjustment, Person, Status};
use ponto_text::{Result, Text};
use serde::Serialize;

use super::{
    corrections::{ChangeFields, CorrectionEffect, CorrectionPlan},
    queue::{Listed, pending},
    workflow::{Standing, Step},
};
use crate::{answer::Page, folder::View};

const PAGE: usize = 50;

#[derive(Serialize)]
pub struct Told {
    #[serde(flatten)]
    listed: Listed,
    /// Nothing, for one from a file.
    pedido: Option<Act>,
    decisao: Option<Act>,
    justificativa: Option<String>,
    /// The steps that the caller can take.
    passos: Vec<Step>,
    /// What approving it would do; or, if it waits and cannot be approved as things are, why not.
    previa: Option<CorrectionEffect>,
    impedimento: Option<Text>,
    /// The other requests that wait for the same day.
    rivais: Vec<Rival>,
}

#[derive(Serialize)]
struct Act {
    /// A name; nothing for the local operator.
    quem: Option<String>,
    quando: DateTime<Utc>,
}

#[derive(Serialize)]
struct Rival {
    id: i64,
    #[serde(flatten)]
    change: ChangeFields,
}

#[derive(Serialize)]
pub struct Waiting {
    ajustes: Vec<Told>,
    total: usize,
    /// The last one, if a later one was asked for.
    pagina: NonZeroUsize,
    truncated: bool,
}

/// In order of id, so that those of a page stay on it.
pub fn waiting_corrections(view: &View, page: NonZeroUsize) -> Result<Waiting> {
    let seen = pending(view)?;
    let pagina = NonZeroUsize::new(seen.len().div_ceil(PAGE)).map_or(NonZeroUsize::MIN, |last| last.min(page));
    let page = Page::new(pagina, PAGE, seen.len());
    let ajustes = page.of(seen).map(|(person, request)| tell(view, person, request)).collect::<Result<_>>()?;
    Ok(Waiting { ajustes, total: page.total, pagina, truncated: page.has_next() })
}

pub(crate) fn tell(view: &View, person: &Person, request: Adjustment) -> Result<Told> {
    let Adjustment { id, date, .. } = request;
    let (history, standing) = (view.reader.adjustment_history(id)?, Standing::from(&request));
    let mut passos = Vec::from([Step::Aprovar, Step::Rejeitar, Step::Retirar]);
    passos.retain(|step| standing.take(*step, view).is_ok());
    let approval = passos.contains(&Step::Aprovar).then(|| CorrectionPlan::to_decide(view, id, Step::Aprovar, "0"));
    let (previa, impedimento) = match approval {
        Some(Ok(plan)) => (Some(plan.effect), None),
        Some(Err(refusal)) => (None, Some(refusal.text())),
        None => (None, None),
    };
    passos.retain(|step| *step != Step::Aprovar || previa.is_some());

    let mut others = view.reader.adjustments_of(person.key, &(date..=date))?;
    others.retain(|other| other.id != id && [other.status, request.status] == [Status::Pendente; 2]);
    let requester = view.everyone.iter().find(|it| Some(it.key) == request.requester);
    let act = |quem, at: Option<_>| at.map(|quando| Act { quem, quando });
    let (pedido, decisao) = history.as_ref().map_or((None, None), |it| {
        let asked = act(requester.map(|it| it.latest().name.clone()), it.asked_at);
        (asked, act(it.decider.as_deref().map(|id| view.name_of(id)), it.decided_at))
    });
    Ok(Told {
        listed: Listed::of(person, request),
        pedido,
        decisao,
        justificativa: history.and_then(|it| it.justification),
        passos,
        previa,
        impedimento,
        rivais: others.into_iter().map(|other| Rival { id: other.id, change: other.change.into() }).collect(),
    })
}
