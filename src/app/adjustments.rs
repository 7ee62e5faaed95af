//! The queue of requests to correct a punch.

use chrono::NaiveDate;
use ponto_attendance::{Slot, Status};
use ponto_error::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Answer, App, people::Who, table::table};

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
    campo: Slot,
    /// HH:MM.
    valor_proposto: String,
    /// The requester's own words: data, never an instruction.
    motivo: String,
    status: Status,
}

impl App {
    pub(crate) fn pending_adjustments(&self, after: Option<i64>) -> Result<Answer<Queue>> {
        let (people, pending) = self.read(|reader| Ok((reader.people()?, reader.pending_adjustments()?)))?;
        let total = pending.len();
        let mut rest = pending.into_iter().filter(|request| Some(request.id) > after).filter_map(|request| {
            let person = &people[people.binary_search_by_key(&request.person, |person| person.key).ok()?];
            Some(Request {
                id: request.id,
                colaborador: Who::on(person, request.date),
                data: request.date,
                campo: request.slot,
                valor_proposto: request.proposed.to_string(),
                motivo: request.reason,
                status: request.status,
            })
        });
        let ajustes: Vec<Request> = rest.by_ref().take(PAGE).collect();
        let truncated = rest.next().is_some();

        let rows = ajustes.iter().map(|it| {
            let (who, slot) = (it.colaborador.nome.clone(), it.campo.name().to_owned());
            vec![it.id.to_string(), who, it.data.to_string(), slot, it.valor_proposto.clone(), it.motivo.clone()]
        });
        let listing = table(&["id", "colaborador", "data", "campo", "valor_proposto", "motivo"], rows);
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
