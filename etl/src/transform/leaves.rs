//! The rows of an `afastamentos` file.

use ponto_attendance::{Leave, LeaveKind, PersonKey};
use ponto_error::{Result, quoted};

use super::{Dates, Fault, Roster, cells, each_row};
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
        let chunk = chunk?;
        let joined = roster.join(&chunk)?;
        each_row(&chunk, set_aside, |row| {
            let person = roster.people[joined.person(row)? as usize].key;
            let (first, last) = (dates.required(row, "inicio")?, dates.required(row, "fim")?);
            if last < first {
                return Err(format!("fim {last} is before inicio {first}.").into());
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

fn kind(cell: &str) -> Result<LeaveKind, String> {
    let found = LeaveKind::ALL.into_iter().find(|kind| heading_key(kind.name()) == heading_key(cell));
    found.ok_or_else(|| {
        format!("tipo {} is not one of: {}.", quoted(cell), LeaveKind::ALL.map(LeaveKind::name).join(", "))
    })
}
