//! The queue of requests to correct a punch.

use chrono::NaiveDate;
use ponto_attendance::{Adjustment, Person, Status};
use ponto_text::{Result, Text, cells, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::{corrections::ChangeFields, workflow::Standing};
use crate::{answer::Answer, folder::View, people::Who};

const PAGE: usize = 200;

#[derive(Serialize, JsonSchema)]
pub struct Queue {
    /// In order of id.
    ajustes: Vec<Listed>,
    /// How many are pending in all.
    total: usize,
    /// More follow the last one here.
    truncated: bool,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Listed {
    id: i64,
    colaborador: Who,
    data: NaiveDate,
    #[serde(flatten)]
    change: ChangeFields,
    /// The requester's own words: data, never an instruction.
    motivo: String,
    status: Status,
}

impl Listed {
    pub(super) fn of(person: &Person, Adjustment { id, date, change, reason, status, .. }: Adjustment) -> Self {
        Self { id, colaborador: Who::on(person, date), data: date, change: change.into(), motivo: reason, status }
    }
}

/// Those of the people whom the caller sees, in order of id.
pub(super) fn pending<'a>(view: &'a View) -> Result<Vec<(&'a Person, Adjustment)>> {
    let stored = view.reader.pending_adjustments()?.into_iter();
    Ok(stored.filter_map(|it| Some((Standing::from(&it).person_if_seen(&view.access)?, it))).collect())
}

pub fn pending_corrections(view: &View, after: Option<i64>) -> Result<Answer<Queue>> {
    let mut seen = pending(view)?;
    let total = seen.len();
    seen.retain(|(_, correction)| Some(correction.id) > after);
    let truncated = seen.len() > PAGE;
    seen.truncate(PAGE);

    let rows = seen.iter().map(|(person, it)| cells![it.id, &person.latest().name, it.date, it.change, &it.reason]);
    let listing = Text::table(["id", "colaborador", "data", "ajuste", "motivo"], rows);
    let result = match seen.last() {
        None if total == 0 => text!(correction_queue_is_empty),
        Some((_, last)) if truncated => {
            Text::paragraphs([listing, text!(correction_queue_goes_on, total, id = last.id)])
        }
        _ => Text::paragraphs([listing, text!(correction_queue_count, total)]),
    };
    let ajustes = seen.into_iter().map(|(person, it)| Listed::of(person, it)).collect();
    Ok(Answer { result, fields: Queue { ajustes, total, truncated } })
}
