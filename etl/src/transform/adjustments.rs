//! The rows of an `ajustes` file.

use ponto_attendance::{Adjustment, Change, Punch, Slot, Status};
use ponto_text::{Result, Text, quoted, text};

use super::{Dates, Fault, Roster, cells, each_row};
use crate::{
    extract::{Chunks, Row, heading_key},
    set_aside::SetAside,
};

/// Gives `take` each request with its line.
pub(crate) fn adjustments(
    chunks: Chunks,
    dates: &Dates,
    roster: &Roster,
    set_aside: &mut SetAside,
    mut take: impl FnMut(Adjustment, u32) -> Result<(), Fault>,
) -> Result<()> {
    for chunk in chunks {
        each_row(&chunk?, set_aside, |row| {
            let proposed = cells::time(row.cell("valor_proposto"), "valor_proposto")?
                .ok_or_else(|| cells::empty("valor_proposto"))?;
            let adjustment = Adjustment {
                id: id(row)?,
                person: roster.find_by_id(row)?.key,
                date: dates.required(row, "data")?,
                change: Change::Add(Punch::new(proposed.on_the_clock(), Some(slot(row.cell("campo"))?))),
                reason: cells::text(row, "motivo")?,
                status: status(row.cell("status"))?,
                requester: None,
            };
            take(adjustment, row.line())
        })?;
    }
    Ok(())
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
        _ if cells::is_blank(cell) => Ok(Status::Pendente),
        _ => Err(cells::not_one_of("status", cell, Status::ALL.map(Status::name))),
    }
}
