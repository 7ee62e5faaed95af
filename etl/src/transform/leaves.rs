//! The rows of an `afastamentos` file.

use ponto_attendance::{Leave, LeaveKind, PersonKey};
use ponto_text::{Result, Text};

use super::{Dates, Fault, Roster, cells, dates::out_of_order, each_row};
use crate::{
    extract::{Chunks, heading_key},
    set_aside::SetAside,
};

/// Gives `take` each leave, with its person and its line.
pub(crate) fn leaves(
    chunks: Chunks,
    dates: &Dates,
    roster: &Roster,
    set_aside: &mut SetAside,
    mut take: impl FnMut(PersonKey, Leave, u32) -> Result<(), Fault>,
) -> Result<()> {
    for chunk in chunks {
        each_row(&chunk?, set_aside, |row| {
            let person = roster.find_by_id(row)?.key;
            let (first, last) = (dates.required(row, "inicio")?, dates.required(row, "fim")?);
            if last < first {
                return Err(out_of_order(("inicio", first), ("fim", last)));
            }
            let leave = Leave {
                kind: kind(row.cell("tipo"))?,
                days: first..=last,
                half: None,
                country: cells::optional_text(row, "pais")?,
            };
            take(person, leave, row.line())
        })?;
    }
    Ok(())
}

fn kind(cell: &str) -> Result<LeaveKind, Text> {
    let found = LeaveKind::ALL.into_iter().find(|kind| heading_key(kind.name()) == heading_key(cell));
    found.ok_or_else(|| cells::not_one_of("tipo", cell, LeaveKind::ALL.map(LeaveKind::name)))
}
