//! An `escalas` file: who has which schedule on which date.

use std::collections::HashMap;

use chrono::NaiveDate;
use ponto_attendance::{DAY_OFF, DAY_OFF_FOR_A_HOLIDAY, LeaveKind, Rules, fold};
use ponto_sql::{Facts, Records, RosterRow};
use ponto_text::{Result, Text, fail, quoted, text};

use super::{cells, leaves::kind_named, rows::Rows};
use crate::{
    extract::{Input, heading_key},
    notation::is_blank,
};

/// Reads the cells of one roster, whichever its shape.
pub(super) struct RosterReader<'a> {
    pub(super) input: &'a Input,
    rules: &'a Rules,
    records: &'a Records,
    /// Each person's id, and the words of their name.
    names: Vec<(&'a str, Vec<String>)>,
    /// What each way to write a cell means.
    cells: HashMap<String, Option<String>>,
    /// By person and date, what the file has said, and on which line.
    said: HashMap<(String, NaiveDate), (String, u32)>,
    /// The first line with leave in place of a schedule.
    leave_line: Option<u32>,
}

fn words(name: &str) -> Vec<String> {
    fold(name).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

impl<'a> RosterReader<'a> {
    pub(super) fn new(input: &'a Input, rules: &'a Rules, records: &'a Records) -> Self {
        Self { input, rules, records, names: Vec::new(), cells: HashMap::new(), said: HashMap::new(), leave_line: None }
    }

    pub(super) fn has_id(&self, id: &str) -> bool {
        self.records.people.get(id).is_some_and(|person| !person.staff_rows.is_empty())
    }

    /// By id, by whole name, or by a first name and any more of it. Of several, those who had left by the date are passed over.
    pub(super) fn person(&mut self, cell: &str, date: NaiveDate) -> Result<String, Text> {
        if self.has_id(cells::id(cell)) {
            return Ok(cells::id(cell).to_owned());
        }
        if self.names.is_empty() {
            let people = self.records.people.iter();
            self.names.extend(people.filter_map(|(id, it)| Some((id.as_str(), words(&it.staff_rows.last()?.name)))));
        }
        let typed = words(cell);
        let is_theirs = |name: &[String]| {
            let mut rest = name.iter().skip(1);
            !typed.is_empty()
                && name.first() == typed.first()
                && typed[1..].iter().all(|word| rest.any(|own| own.starts_with(word)))
        };
        let mut found: Vec<_> = self.names.iter().filter(|(_, name)| is_theirs(name)).collect();
        if found.iter().any(|(_, name)| *name == typed) {
            found.retain(|(_, name)| *name == typed);
        }
        if found.len() > 1 {
            let left = |id: &str| self.records.people[id].staff_rows.last().and_then(|row| row.left);
            found.retain(|(id, _)| left(id).is_none_or(|left| date <= left));
        }
        match found[..] {
            [(id, _)] => Ok((*id).to_owned()),
            [] => Err(text!(row_roster_nobody, cell = quoted(cell))),
            _ => Err(text!(
                row_roster_several,
                cell = quoted(cell),
                ids = Text::join(", ", found.iter().take(10).map(|it| it.0))
            )),
        }
    }

    /// A schedule's name, or that of a day off; nothing, for a cell that leaves the date to their usual schedule. A schedule that
    /// is called F is no day off.
    pub(super) fn meaning(&self, cell: &str) -> Result<Option<String>, Text> {
        let name = match (self.rules.schedule_named(cells::id(cell)), heading_key(cell).as_str()) {
            (Ok(name), _) => name,
            (_, "f" | "folga" | "dsr" | "descanso" | "off" | "dayoff") => DAY_OFF,
            (_, "fc" | "folgaferiado" | "folgacompensatoria") => DAY_OFF_FOR_A_HOLIDAY,
            _ if is_blank(cell) || is_leave(cell) => return Ok(None),
            (Err(fault), _) => return Err(fault),
        };
        Ok(Some(name.to_owned()))
    }

    /// A cell that names no schedule stops the load: half a roster would leave people absent on their days off.
    pub(super) fn cell(&mut self, cell: &str, line: u32, (id, date): (&str, NaiveDate)) -> Result<Option<String>> {
        if !self.cells.contains_key(cell) {
            let path = &self.input.path;
            let name = self
                .meaning(cell)
                .map_err(|fault| fail!(InvalidFile, file_roster_cell, path, line, id, date, fault))?;
            self.leave_line = self.leave_line.or(Some(line).filter(|_| name.is_none() && is_leave(cell)));
            self.cells.insert(cell.to_owned(), name);
        }
        Ok(self.cells[cell].clone())
    }

    /// Someone may be on two of a file's rows, as for two counters. An empty cell on one then leaves what the other says.
    pub(super) fn row(
        &mut self,
        id: String,
        mut days: Vec<(NaiveDate, Option<String>)>,
        line: u32,
    ) -> Result<RosterRow, Text> {
        for (date, name) in &mut days {
            match (self.said.get(&(id.clone(), *date)), &name) {
                (Some((other, line)), Some(own)) if own != other => {
                    return Err(text!(row_roster_twice, id = quoted(&id), date = *date, line = *line));
                }
                (Some((other, _)), _) => *name = Some(other.clone()),
                (None, _) => {}
            }
        }
        self.said.extend(days.iter().filter_map(|(date, name)| Some(((id.clone(), *date), (name.clone()?, line)))));
        Ok(RosterRow { person: id, days })
    }

    pub(super) fn finish(self, rows: Vec<RosterRow>, remarks: &mut Vec<Text>) -> Facts {
        let dates = || rows.iter().flat_map(|row| &row.days).map(|(date, _)| *date);
        remarks.extend(dates().min().zip(dates().max()).map(|(from, to)| text!(file_roster_dates, from, to)));
        remarks.extend(self.leave_line.map(|line| text!(file_roster_has_leave, line)));
        Facts::Rosters(rows)
    }
}

fn is_leave(cell: &str) -> bool {
    kind_named(cell).is_some_and(|kind| kind != LeaveKind::Exterior)
}

/// A row for each person and date.
pub(super) fn rosters(rows: &mut Rows, mut reader: RosterReader) -> Result<Facts> {
    let is_by_id = heading_key(rows.input.header.heading("colaborador_id")) == "colaboradorid";
    let read = rows.read(|row, dates| {
        let (typed, date) = (cells::person(row)?, dates.required(row, "data")?);
        let id = if is_by_id { typed } else { reader.person(&typed, date)? };
        let name = reader.cell(row.cell("jornada"), row.line, (&id, date))?;
        Ok(reader.row(id, vec![(date, name)], row.line)?)
    })?;
    Ok(reader.finish(read, &mut rows.remarks))
}
