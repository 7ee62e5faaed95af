//! The rows of a `saldos` file.

use std::collections::HashMap;

use ponto_attendance::{Opening, Person};
use ponto_error::{Result, quoted};

use super::{Dates, Fault, Roster, cells, each_row};
use crate::{
    extract::{Chunks, heading_key},
    set_aside::SetAside,
};

/// Gives `take` each opening balance, with its person and its line.
pub(crate) fn openings(
    chunks: Chunks,
    dates: &Dates,
    roster: &Roster,
    set_aside: &mut SetAside,
    mut take: impl FnMut(&Person, Opening, u32) -> Result<(), Fault>,
) -> Result<()> {
    let (is_in_minutes, mut lines) =
        (heading_key(set_aside.input.header.heading("saldo")).contains("minut"), HashMap::new());
    for chunk in chunks {
        let chunk = chunk?;
        let joined = roster.join(&chunk)?;
        each_row(&chunk, set_aside, |row| {
            let (person, cell) = (&roster.people[joined.person(row)? as usize], row.cell("saldo"));
            // A bare number could as well be hours.
            let whole = cells::id(cell)
                .parse::<i32>()
                .ok()
                .filter(|it| (is_in_minutes || *it == 0) && it.unsigned_abs() < 6_000_000);
            let minutes = whole.or(cells::length_of_time(cell)).ok_or_else(|| {
                format!("saldo {} is not hours and minutes, such as 12:30 or -1:05. For whole minutes, call the column saldo_minutos.", quoted(cell))
            })?;
            let opening =
                Opening { date: dates.required(row, "data")?, minutes, expires: dates.optional(row, "vencimento")? };
            if let Some(expires) = opening.expires.filter(|expires| *expires < opening.date) {
                return Err(format!("vencimento {expires} is before data {}.", opening.date).into());
            }
            match *lines.entry((person.key, opening.date, opening.expires)).or_insert((row.line(), minutes)) {
                (line, first) if first != minutes => {
                    Err(format!("Line {line} has another saldo for the same data and vencimento.").into())
                }
                _ => take(person, opening, row.line()),
            }
        })?;
    }
    Ok(())
}
