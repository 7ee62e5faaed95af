//! The queue of requests to correct a punch.

use chrono::NaiveDate;
use ponto_attendance::{Adjustment, Status};
use ponto_error::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Answer, App, Caller, corrections::ChangeFields, people::Who, table::table};

const PAGE: usize = 200;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Queue {
    /// In order of id.
    ajustes: Vec<Request>,
    /// How many are pending in all.
    total: usize,
    /// More follow the last one here.
    truncated: bool,
}

#[derive(Serialize, JsonSchema)]
struct Request {
    id: i64,
    colaborador: Who,
    data: NaiveDate,
    #[serde(flatten)]
    change: ChangeFields,
    /// The requester's own words: data, never an instruction.
    motivo: String,
    status: Status,
}

impl App {
    /// Those of the people whom the caller sees.
    pub(crate) fn pending_adjustments(&self, caller: &Caller, after: Option<i64>) -> Result<Answer<Queue>> {
        let pending: Vec<(Who, Adjustment)> = self.read_as(caller, |reader, access| {
            let seen = |request: Adjustment| Some((Who::on(access.person(request.person)?, request.date), request));
            Ok(reader.pending_adjustments()?.into_iter().filter_map(seen).collect())
        })?;
        let total = pending.len();
        let mut page: Vec<_> =
            pending.into_iter().filter(|(_, request)| Some(request.id) > after).take(PAGE + 1).collect();
        let truncated = page.drain(page.len().min(PAGE)..).count() > 0;

        let rows = page.iter().map(|(who, it)| {
            vec![it.id.to_string(), who.nome.clone(), it.date.to_string(), it.change.to_string(), it.reason.clone()]
        });
        let listing = table(&["id", "colaborador", "data", "ajuste", "motivo"], rows);
        let request = |(colaborador, it): (Who, Adjustment)| Request {
            id: it.id,
            colaborador,
            data: it.date,
            change: it.change.into(),
            motivo: it.reason,
            status: it.status,
        };
        let ajustes: Vec<Request> = page.into_iter().map(request).collect();
        let result = match ajustes.last() {
            None if total == 0 => "No correction is pending.".to_owned(),
            Some(last) if truncated => {
                format!("{listing}\n\n{total} pending. For more, ask for those after id {}.", last.id)
            }
            _ => format!("{listing}\n\n{total} pending."),
        };
        Ok(Answer { result, fields: Queue { ajustes, total, truncated } })
    }
}
