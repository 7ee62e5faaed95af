//! The rows of an `afastamentos` file.

use ponto_attendance::{Leave, LeaveKind};
use ponto_sql::Facts;
use ponto_text::{Result, Text};

use super::{cells, dates::out_of_order, rows::Rows};
use crate::extract::heading_key;

pub(super) fn leaves(rows: &mut Rows) -> Result<Facts> {
    let rows = rows.read(|row, dates| {
        let person = cells::person(row)?;
        let (first, last) = (dates.required(row, "inicio")?, dates.required(row, "fim")?);
        if last < first {
            return Err(out_of_order(("inicio", first), ("fim", last)));
        }
        let (kind, country) = (kind(row.cell("tipo"))?, cells::optional_text(row, "pais")?);
        Ok((person, Leave { kind, days: first..=last, half: None, country }))
    })?;
    Ok(Facts::Leaves(rows))
}

fn kind(cell: &str) -> Result<LeaveKind, Text> {
    let found = LeaveKind::ALL.into_iter().find(|kind| heading_key(kind.name()) == heading_key(cell));
    found.ok_or_else(|| cells::not_one_of("tipo", cell, LeaveKind::ALL.map(LeaveKind::name)))
}
