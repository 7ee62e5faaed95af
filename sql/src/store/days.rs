//! Timesheets: a person's month of punches and figures.

use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{Correction, Day, Month, Person, PersonKey, Timesheet};
use rusqlite::{Row, params};

use super::{Reader, Result, Writer, packing::*, totals::month_number};

/// SQLite takes many rows in one statement far faster than one in each.
const ROWS_PER_INSERT: usize = 64;
/// How many people a month of keys has room for.
const KEYS_PER_MONTH: i64 = 10_000_000;
const COLUMNS: usize = 4;

static INSERT_ONE: LazyLock<String> = LazyLock::new(|| insert(1));
static INSERT_MANY: LazyLock<String> = LazyLock::new(|| insert(ROWS_PER_INSERT));

fn insert(rows: usize) -> String {
    format!("INSERT OR REPLACE INTO days VALUES {}", vec![format!("({})", ["?"; COLUMNS].join(",")); rows].join(","))
}

pub(super) struct DayRow {
    key: i64,
    origin: i64,
    punches: Packed,
    figures: Packed,
}

/// The key of day 0: the days of the month follow it.
fn first_key(month: Month, person: PersonKey) -> i64 {
    (month_number(month) * KEYS_PER_MONTH + i64::from(person.0)) * 100
}

/// Of the key in a row's first column.
fn date(row: &Row, month: Month) -> rusqlite::Result<NaiveDate> {
    let key: i64 = row.get(0)?;
    month.day((key % 100) as u32).ok_or(rusqlite::Error::IntegralValueOutOfRange(0, key))
}

fn correction(row: &Row, month: Month) -> rusqlite::Result<Correction> {
    let (change, imported) = (unpack_change(row.get(2)?), unpack_punches(row.get_ref(3)?.as_blob()?));
    Ok(Correction { date: date(row, month)?, adjustment: row.get(1)?, change, imported })
}

fn day(row: &Row, month: Month) -> rusqlite::Result<Day> {
    Ok(Day {
        date: date(row, month)?,
        origin: unpack_origin(row.get(1)?),
        punches: unpack_punches(row.get_ref(2)?.as_blob()?),
        figures: unpack_figures(row.get_ref(3)?.as_blob()?),
    })
}

impl Reader<'_> {
    pub fn timesheet<'p>(&self, person: &'p Person, month: Month) -> Result<Timesheet<'p>> {
        let mut sheet = self.stored_month(person, month)?;
        if person.rules.looks_back() {
            sheet.eve = self.stored_month(person, Month(month.0 - 1))?.last_punches();
        }
        Ok(sheet)
    }

    fn stored_month<'p>(&self, person: &'p Person, month: Month) -> Result<Timesheet<'p>> {
        let first = first_key(month, person.key);
        let days =
            self.rows("SELECT * FROM days WHERE key BETWEEN ? AND ?", [first, first + 31], |row| day(row, month))?;
        // A corrected date always has its day, so a first load is spared this query.
        let sql = "SELECT day, adjustment, change, imported FROM corrections WHERE day BETWEEN ? AND ? ORDER BY number";
        let corrections = if days.is_empty() {
            Vec::new()
        } else {
            self.rows(sql, [first, first + 31], |row| correction(row, month))?
        };
        Ok(Timesheet { person, month, days, corrections, eve: Default::default(), superseded: Vec::new() })
    }
}

impl Writer<'_> {
    /// Changes a person's month, measures it again, and stores what differs. Every write of a day goes through here.
    pub fn revise<T>(&mut self, person: &Person, month: Month, change: impl FnOnce(&mut Timesheet) -> T) -> Result<T> {
        let first = first_key(month, person.key);
        let is_theirs = |row: &DayRow| row.key / 100 % KEYS_PER_MONTH == i64::from(person.key.0);
        if self.unwritten_days.iter().any(is_theirs) {
            self.flush_days()?;
        }
        let stored = self.timesheet(person, month)?;
        let mut sheet = stored.clone();
        let outcome = change(&mut sheet);
        sheet.measure();

        let key = |day: &Day| first + i64::from(day.date.day());
        for day in sheet.days.iter().filter(|day| stored.day(day.date) != Some(day)) {
            let row = DayRow {
                key: key(day),
                origin: pack_origin(day.origin),
                punches: pack_punches(&day.punches),
                figures: pack_figures(day.figures),
            };
            self.unwritten_days.push(row);
            if self.unwritten_days.len() == ROWS_PER_INSERT {
                self.flush_days()?;
            }
        }
        for day in &sheet.superseded {
            let row = params![key(day), pack_origin(day.origin), &pack_punches(&day.punches)[..]];
            self.execute("INSERT OR IGNORE INTO superseded_days VALUES (?, ?, ?)", row)?;
        }
        for Correction { adjustment, date, change, imported } in &sheet.corrections[stored.corrections.len()..] {
            let row =
                params![first + i64::from(date.day()), adjustment, pack_change(*change), &pack_punches(imported)[..]];
            self.execute("INSERT INTO corrections (day, adjustment, change, imported) VALUES (?, ?, ?, ?)", row)?;
        }
        self.put_totals(&sheet, !stored.days.is_empty())?;
        // The next month's first day is rested from this one's last.
        let next = Month(month.0 + 1);
        if person.rules.looks_back()
            && sheet.last_punches() != stored.last_punches()
            && !self.stored_month(person, next)?.days.is_empty()
        {
            self.revise(person, next, (|_| ()) as fn(&mut Timesheet))?;
        }
        Ok(outcome)
    }

    pub(super) fn flush_days(&mut self) -> Result<()> {
        let (sql, rows_each) = match self.unwritten_days.len() {
            ROWS_PER_INSERT => (&INSERT_MANY, ROWS_PER_INSERT),
            _ => (&INSERT_ONE, 1),
        };
        let mut insert = self.reader.connection.prepare_cached(sql)?;
        for rows in self.unwritten_days.chunks(rows_each) {
            for (before, row) in (0..).step_by(COLUMNS).zip(rows) {
                insert.raw_bind_parameter(before + 1, row.key)?;
                insert.raw_bind_parameter(before + 2, row.origin)?;
                insert.raw_bind_parameter(before + 3, &row.punches[..])?;
                insert.raw_bind_parameter(before + 4, &row.figures[..])?;
            }
            insert.raw_execute()?;
        }
        self.unwritten_days.clear();
        Ok(())
    }
}
