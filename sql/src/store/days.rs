//! Timesheets: a person's month of punches and corrections.

use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{Correction, Day, Imported, Month, Period, Person, PersonKey, Timesheet};
use rusqlite::{Row, params};

use super::{Reader, Result, Writer, cached, packing::*, totals::month_number};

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
    readings: Vec<u8>,
}

pub(super) fn key(person: PersonKey, date: NaiveDate) -> i64 {
    (month_number(Month::of(date)) * KEYS_PER_MONTH + i64::from(person.0)) * 100 + i64::from(date.day())
}

/// Of the key in a row's first column.
pub(super) fn date(row: &Row) -> rusqlite::Result<NaiveDate> {
    let key: i64 = row.get(0)?;
    let month = key / 100 / KEYS_PER_MONTH;
    let date = NaiveDate::from_ymd_opt((month / 100) as i32, (month % 100) as u32, (key % 100) as u32);
    date.ok_or(rusqlite::Error::IntegralValueOutOfRange(0, key))
}

/// The first and last keys, in each of three months, of what a timesheet reaches.
fn ranges(person: PersonKey, month: Month) -> [i64; 6] {
    let (reach, own) = (Timesheet::reach(month), month.period(1));
    let [before, first, last, after] =
        [reach.start(), own.start(), own.end(), reach.end()].map(|date| key(person, *date));
    [before, before / 100 * 100 + 31, first, last, after / 100 * 100, after]
}

fn correction(row: &Row) -> rusqlite::Result<Correction> {
    let (change, imported) = (unpack_change(row.get(2)?), unpack_punches(row.get_ref(3)?.as_blob()?));
    Ok(Correction { date: date(row)?, adjustment: row.get(1)?, change, imported })
}

fn imported(row: &Row) -> rusqlite::Result<Imported> {
    Ok(Imported {
        date: date(row)?,
        origin: unpack_origin(row.get(1)?),
        row: unpack_punches(row.get_ref(2)?.as_blob()?),
        readings: unpack_readings(row.get_ref(3)?.as_blob()?),
    })
}

impl Reader<'_> {
    pub fn timesheet<'p>(&self, person: &'p Person, month: Month) -> Result<Timesheet<'p>> {
        let keys = ranges(person.key, month);
        let imported = self.rows(include_str!("../../queries/days.sql"), keys, imported)?;
        let corrections =
            match cached(&self.has_corrections, || self.value("SELECT EXISTS (SELECT 1 FROM corrections)", []))? {
                true => self.rows(include_str!("../../queries/corrections.sql"), keys, correction)?,
                false => Vec::new(),
            };
        Ok(Timesheet {
            person,
            month,
            imported,
            corrections,
            closed: self.closed_days(person, month)?,
            superseded: Vec::new(),
        })
    }

    /// Every date of the period, in order.
    pub fn days(&self, person: &Person, period: &Period) -> Result<Vec<Day>> {
        let (collected, mut days) = (self.collected_periods(person.key, period)?, Vec::new());
        for month in Month::of(*period.start()).through(Month::of(*period.end())) {
            days.extend(
                self.timesheet(person, month)?.days(&collected).into_iter().filter(|day| period.contains(&day.date)),
            );
        }
        Ok(days)
    }
}

impl Writer<'_> {
    /// Changes the dates of a person's month, and stores what differs, with the month's totals. Every write of a day goes
    /// through here.
    pub fn revise<T>(&mut self, person: &Person, month: Month, change: impl FnOnce(&mut Timesheet) -> T) -> Result<T> {
        if self.unwritten_days.iter().any(|row| row.key / 100 % KEYS_PER_MONTH == i64::from(person.key.0)) {
            self.flush_days()?;
        }
        let stored = self.timesheet(person, month)?;
        let mut sheet = stored.clone();
        let outcome = change(&mut sheet);
        self.put_changes(&stored, &sheet)?;

        let ((totals, neighbours), (had, neighbours_before)) = (sheet.totals(), stored.totals());
        // Under new rules, a month that has no totals now may have had some.
        self.put_totals(person.key, month, totals, !had.is_empty() || sheet.imported == stored.imported)?;
        if !sheet.closed.is_empty() {
            let held = sheet.days(&[]).into_iter().filter(|day| day.is_held);
            self.held_days.extend(held.map(|day| (person.key, day.date)));
        }
        for other in [Month(month.0 - 1), Month(month.0 + 1)] {
            let is_in_it = |(date, _): &&(NaiveDate, _)| Month::of(*date) == other;
            if neighbours.iter().filter(is_in_it).ne(neighbours_before.iter().filter(is_in_it)) {
                self.revise(person, other, (|_| ()) as fn(&mut Timesheet))?;
            }
        }
        Ok(outcome)
    }

    fn put_changes(&mut self, stored: &Timesheet, sheet: &Timesheet) -> Result<()> {
        let key = |date| key(sheet.person.key, date);
        for day in sheet.imported.iter().filter(|day| !stored.imported.contains(day)) {
            let (punches, readings) = (pack_punches(&day.row), pack_readings(&day.readings));
            self.unwritten_days.push(DayRow { key: key(day.date), origin: pack_origin(day.origin), punches, readings });
            if self.unwritten_days.len() == ROWS_PER_INSERT {
                self.flush_days()?;
            }
        }
        for day in &sheet.superseded {
            let row = params![key(day.date), pack_origin(day.origin), &pack_punches(&day.row)[..]];
            self.execute("INSERT OR IGNORE INTO superseded_days VALUES (?, ?, ?)", row)?;
        }
        for Correction { adjustment, date, change, imported } in &sheet.corrections[stored.corrections.len()..] {
            let row = params![key(*date), adjustment, pack_change(*change), &pack_punches(imported)[..]];
            self.execute("INSERT INTO corrections (day, adjustment, change, imported) VALUES (?, ?, ?, ?)", row)?;
            self.reader.has_corrections.take();
        }
        Ok(())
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
                insert.raw_bind_parameter(before + 4, &row.readings[..])?;
            }
            insert.raw_execute()?;
        }
        self.unwritten_days.clear();
        Ok(())
    }
}
