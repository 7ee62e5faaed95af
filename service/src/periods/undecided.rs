//! What waits for a decision in a period, and could not be approved once that is closed.

use ponto_attendance::{LeaveKind, Period, Person, PersonKey, periods_meet, requests::RequestStatus};
use ponto_sql::Reader;
use ponto_text::{Result, Text, text};
use serde::Serialize;

use crate::timesheets::PAGE;

/// The ids of corrections, and of requests for leave.
#[derive(Serialize)]
pub(super) struct Undecided {
    ajustes_pendentes: Vec<i64>,
    solicitacoes_pendentes: Vec<i64>,
}

impl Undecided {
    /// `people` are in order of key.
    pub(super) fn of(reader: &Reader, days: &Period, people: &[&Person]) -> Result<Self> {
        let is_theirs = |key: PersonKey| people.binary_search_by_key(&key, |person| person.key).is_ok();
        let corrections = reader.pending_adjustments()?.into_iter();
        let corrections = corrections.filter(|it| days.contains(&it.date) && is_theirs(it.person));
        Ok(Self {
            ajustes_pendentes: corrections.map(|it| it.id).collect(),
            solicitacoes_pendentes: pending_leave(reader, days, is_theirs)?,
        })
    }

    pub(super) fn describe(&self, step: &str) -> Text {
        let line = |(is_leave, all): (bool, &Vec<i64>)| {
            let ids = all.iter().take(PAGE).map(|id| Text::from(*id)).chain(all.get(PAGE).map(|_| "…".into()));
            (!all.is_empty()).then(|| text!(closing_pending, is_leave, step, ids = Text::join(", ", ids)))
        };
        Text::lines([(false, &self.ajustes_pendentes), (true, &self.solicitacoes_pendentes)].map(line))
    }
}

/// The ids of the requests, oldest first.
pub(super) fn pending_leave(reader: &Reader, days: &Period, is_theirs: impl Fn(PersonKey) -> bool) -> Result<Vec<i64>> {
    let mut requests = reader.requests(None, Some(RequestStatus::Pendente))?;
    requests.retain(|it| {
        let away = it.details.leave().filter(|leave| leave.kind != LeaveKind::Exterior);
        away.is_some_and(|away| periods_meet(&away.days, days)) && is_theirs(it.person)
    });
    Ok(requests.iter().rev().map(|it| it.id).collect())
}
