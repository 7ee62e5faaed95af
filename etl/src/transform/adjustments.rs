//! The rows of an `ajustes` file.

use ponto_attendance::{Adjustment, Change, Punch, Slot, Status};
use ponto_sql::{Facts, FileAdjustment};
use ponto_text::{Result, Text, quoted, text};

use super::{cells, rows::Rows};
use crate::{
    extract::{Row, heading_key},
    notation,
};

pub(super) fn adjustments(rows: &mut Rows) -> Result<Facts> {
    let has_reasons = rows.input.header.index_of("motivo").is_some();
    let rows = rows.read(|row, dates| {
        let proposed =
            cells::time(row.cell("valor_proposto"), "valor_proposto")?.ok_or_else(|| cells::empty("valor_proposto"))?;
        let id = id(row)?;
        let adjustment = FileAdjustment {
            person: cells::person(row)?,
            date: dates.required(row, "data")?,
            change: Change::Add(Punch::new(proposed.on_the_clock(), Some(slot(row.cell("campo"))?))),
            reason: cells::text(row, "motivo")?,
            status: status(row.cell("status"))?,
        };
        Ok((id, adjustment))
    })?;
    Ok(Facts::Adjustments { has_reasons, rows })
}

fn id(row: Row) -> Result<i64, Text> {
    // JSON readers keep whole numbers exact only this far.
    const GREATEST: i64 = (1 << 53) - 1;
    match cells::id(row.cell("id")).parse() {
        Ok(id) if Adjustment::OWN_IDS.contains(&id) => {
            let (first, last) = Adjustment::OWN_IDS.into_inner();
            Err(text!(row_id_reserved, id, first, last))
        }
        Ok(id @ 0..=GREATEST) => Ok(id),
        _ => Err(text!(row_id_not_a_number, cell = quoted(row.cell("id")))),
    }
}

fn slot(cell: &str) -> Result<Slot, Text> {
    let found = Slot::ALL.into_iter().find(|slot| heading_key(slot.name()) == heading_key(cell));
    found.ok_or_else(|| cells::not_one_of("campo", cell, Slot::ALL.map(Slot::name)))
}

fn status(cell: &str) -> Result<Status, Text> {
    match heading_key(cell).as_str() {
        "pendente" | "pending" => Ok(Status::Pendente),
        "aprovado" | "aprovada" | "approved" => Ok(Status::Aprovado),
        "rejeitado" | "rejeitada" | "recusado" | "recusada" | "reprovado" | "reprovada" | "rejected" => {
            Ok(Status::Rejeitado)
        }
        _ if notation::is_blank(cell) => Ok(Status::Pendente),
        _ => Err(cells::not_one_of(
            "status",
            cell,
            [Status::Pendente, Status::Aprovado, Status::Rejeitado].map(Status::name),
        )),
    }
}
