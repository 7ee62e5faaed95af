//! The rows of `saldos_ferias` and `tarifas` files, which requests are checked against.

use std::collections::HashMap;

use chrono::NaiveDate;
use ponto_attendance::{
    Rules,
    requests::{Fare, LeaveOpening, LeaveUnit},
};
use ponto_sql::Facts;
use ponto_text::{Result, Text, quoted, text};

use super::{
    cells::{self, optional_text, required_text},
    rows::Rows,
};
use crate::{extract::heading_key, notation};

/// A row has a balance in hours, in days, or in both.
pub(super) fn leave_openings(rows: &mut Rows, rules: &Rules, today: NaiveDate) -> Result<Facts> {
    let heading = heading_key(rows.input.header.heading("horas_ferias"));
    let first_unit =
        if heading.contains("dias") || heading.contains("days") { LeaveUnit::Dias } else { LeaveUnit::Horas };
    let mut lines = HashMap::new();
    let rows = rows.read(|row, dates| {
        let (person, date) = (cells::person(row)?, dates.required(row, "data")?);
        let given = [(first_unit, row.cell("horas_ferias")), (LeaveUnit::Dias, row.cell("dias_ferias"))];
        let given = given.into_iter().filter(|(_, cell)| !notation::is_blank(cell));
        let openings = given.map(|(unit, cell)| leave_opening(date, unit, cell)).collect::<Result<Vec<_>, _>>()?;
        check_unit(&openings, &LeaveUnit::in_use_from(rules, date.max(today)))?;
        match lines.entry((person.clone(), date)).or_insert((row.line, openings.clone())) {
            (line, first) if *first != openings => Err(text!(row_leave_balance_repeated, line = *line).into()),
            _ => Ok((person, openings)),
        }
    })?;
    Ok(Facts::LeaveOpenings(rows))
}

fn leave_opening(date: NaiveDate, unit: LeaveUnit, cell: &str) -> Result<LeaveOpening, Text> {
    let amount = match unit {
        LeaveUnit::Horas => notation::hours(cell).ok_or_else(|| text!(row_not_leave_hours, cell = quoted(cell)))?,
        // More than four years' worth is hours, under the wrong heading.
        LeaveUnit::Dias => cells::id(cell)
            .parse()
            .ok()
            .filter(|days| (-120..=120).contains(days))
            .ok_or_else(|| text!(row_not_leave_days, cell = quoted(cell)))?,
    };
    Ok(LeaveOpening { date, unit, amount })
}

/// A balance that the rules would never look at must not pass for loaded.
fn check_unit(openings: &[LeaveOpening], in_use: &[LeaveUnit]) -> Result<(), Text> {
    match openings.first().map(|opening| opening.unit) {
        _ if openings.iter().any(|opening| in_use.contains(&opening.unit)) => Ok(()),
        None => Err(text!(row_leave_balance_empty)),
        Some(LeaveUnit::Horas) => Err(text!(row_leave_must_be_days)),
        Some(LeaveUnit::Dias) => Err(text!(row_leave_must_be_hours)),
    }
}

pub(super) fn fares(rows: &mut Rows) -> Result<Facts> {
    let mut seen = HashMap::new();
    let rows = rows.read(|row, dates| {
        let price = row.cell("valor");
        let fare = Fare {
            id: cells::id(&required_text(row, "id")?).to_owned(),
            origem: required_text(row, "origem")?,
            destino: required_text(row, "destino")?,
            valor: money(price).ok_or_else(|| text!(row_not_a_price, cell = quoted(price)))?,
            companhia: optional_text(row, "companhia")?,
            data: dates.optional(row, "data")?,
        };
        match seen.entry(fare.id.clone()).or_insert((row.line, fare.clone())) {
            (line, first) if *first != fare => Err(text!(row_fare_repeated, line = *line).into()),
            _ => Ok(fare),
        }
    })?;
    Ok(Facts::Fares(rows))
}

/// No price has three decimals, so a mark before three digits sets off thousands.
fn money(cell: &str) -> Option<f64> {
    let number = cell.trim_start_matches("R$").trim();
    let (whole, decimals) =
        number.rsplit_once(['.', ',']).filter(|(_, after)| after.len() != 3).unwrap_or((number, "0"));
    let groups: Vec<&str> = whole.split(['.', ',', ' ', '\u{a0}']).collect();
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = groups.iter().enumerate().all(|(index, it)| is_digits(it) && (index == 0 || it.len() == 3));
    let price: f64 =
        format!("{}.{decimals}", groups.concat()).parse().ok().filter(|_| is_grouped && is_digits(decimals))?;
    (0.01..1e9).contains(&price).then(|| (price * 100.0).round() / 100.0)
}
