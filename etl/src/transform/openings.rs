//! The rows of a `saldos` file.

use std::collections::HashMap;

use ponto_attendance::{Opening, Person};
use ponto_text::{Result, quoted, text};

use super::{Dates, Fault, Roster, cells, dates::out_of_order, each_row};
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
        each_row(&chunk?, set_aside, |row| {
            let (person, cell) = (roster.find_by_id(row)?, row.cell("saldo"));
            // A bare number could as well be hours.
            let whole = cells::id(cell)
                .parse::<i32>()
                .ok()
                .filter(|it| (is_in_minutes || *it == 0) && it.unsigned_abs() < 6_000_000);
            let minutes = whole
                .or(cells::length_of_time(cell))
                .ok_or_else(|| text!(row_not_a_bank_balance, cell = quoted(cell)))?;
            let opening =
                Opening { date: dates.required(row, "data")?, minutes, expires: dates.optional(row, "vencimento")? };
            if let Some(expires) = opening.expires.filter(|expires| *expires < opening.date) {
                return Err(out_of_order(("data", opening.date), ("vencimento", expires)));
            }
            match *lines.entry((person.key, opening.date, opening.expires)).or_insert((row.line(), minutes)) {
                (line, first) if first != minutes => Err(text!(row_bank_balance_repeated, line).into()),
                _ => take(person, opening, row.line()),
            }
        })?;
    }
    Ok(())
}
