//! The rows of a `saldos` file.

use std::collections::HashMap;

use ponto_attendance::Opening;
use ponto_sql::Facts;
use ponto_text::{Result, quoted, text};

use super::{cells, dates::out_of_order, rows::Rows};
use crate::{extract::heading_key, notation};

pub(super) fn openings(rows: &mut Rows) -> Result<Facts> {
    let (is_in_minutes, mut lines) =
        (heading_key(rows.input.header.heading("saldo")).contains("minut"), HashMap::new());
    let rows = rows.read(|row, dates| {
        let (person, cell) = (cells::person(row)?, row.cell("saldo"));
        // A bare number could as well be hours.
        let whole = cells::id(cell)
            .parse::<i32>()
            .ok()
            .filter(|it| (is_in_minutes || *it == 0) && it.unsigned_abs() < 6_000_000);
        let minutes = whole
            .or(notation::length_of_time(cell))
            .ok_or_else(|| text!(row_not_a_bank_balance, cell = quoted(cell)))?;
        let opening =
            Opening { date: dates.required(row, "data")?, minutes, expires: dates.optional(row, "vencimento")? };
        if let Some(expires) = opening.expires.filter(|expires| *expires < opening.date) {
            return Err(out_of_order(("data", opening.date), ("vencimento", expires)));
        }
        match *lines.entry((person.clone(), opening.date, opening.expires)).or_insert((row.line, minutes)) {
            (line, first) if first != minutes => Err(text!(row_bank_balance_repeated, line).into()),
            _ => Ok((person, opening)),
        }
    })?;
    Ok(Facts::Openings(rows))
}
