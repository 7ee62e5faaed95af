//! Reads a file of staff, leave, rosters, balances, fares or requests whole.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ponto_attendance::Rules;
use ponto_sql::{Facts, Records};
use ponto_text::{Result, Text};

use super::{
    Dates, adjustments, allowances,
    grid::grid,
    leaves, openings, people,
    rosters::{RosterReader, rosters},
    rows::Rows,
};
use crate::extract::{FileKind, Input};

pub(crate) struct ReadRecords {
    pub(crate) facts: Facts,
    /// Of each of its rows.
    pub(crate) lines: Vec<u32>,
    /// By line.
    pub(crate) faults: BTreeMap<u32, Text>,
    pub(crate) remarks: Vec<Text>,
}

/// Nothing, for a file of punches. `known` are what the earlier files came to.
pub(crate) fn read_records(
    input: &Input,
    dates: &Dates,
    rules: &Rules,
    known: &Records,
    today: NaiveDate,
) -> Result<Option<ReadRecords>> {
    let mut rows = Rows { input, dates, lines: Vec::new(), faults: BTreeMap::new(), remarks: Vec::new() };
    let facts = match input.header.kind {
        FileKind::Colaboradores => people::people(&mut rows, rules, known, today)?,
        FileKind::Afastamentos => leaves::leaves(&mut rows)?,
        FileKind::Escalas if input.header.is_a_grid() => {
            grid(&mut rows, RosterReader::new(input, rules, known), today)?
        }
        FileKind::Escalas => rosters(&mut rows, RosterReader::new(input, rules, known))?,
        FileKind::Saldos => openings::openings(&mut rows)?,
        FileKind::SaldosFerias => allowances::leave_openings(&mut rows, rules, today)?,
        FileKind::Tarifas => allowances::fares(&mut rows)?,
        FileKind::Ajustes => adjustments::adjustments(&mut rows)?,
        FileKind::Batidas | FileKind::Afd | FileKind::Afdt | FileKind::Aej | FileKind::Attlog | FileKind::Marcacoes => {
            return Ok(None);
        }
    };
    Ok(Some(ReadRecords { facts, lines: rows.lines, faults: rows.faults, remarks: rows.remarks }))
}
