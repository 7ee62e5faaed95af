//! Timesheets: a person's month of punches and corrections.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{Correction, Day, Month, Period, Person, PersonKey, Timesheet};
use rusqlite::{Row, params};

use super::{Reader, Result, Writer, cached, damaged, packing::*, totals::month_number};

/// How many people a month of keys has room for.
const KEYS_PER_MONTH: i64 = 10_000_000;

fn month_key(person: PersonKey, month: Month) -> i64 {
    month_number(month) * KEYS_PER_MONTH + i64::from(person.0)
}

pub(super) fn month_of(month_key: i64) -> Month {
    let number = (month_key / KEYS_PER_MONTH) as i32;
    Month(number / 100 * 12 + number % 100 - 1)
}

pub(super) fn key(person: PersonKey, date: NaiveDate) -> i64 {
    month_key(person, Month::of(date)) * 100 + i64::from(date.day())
}

/// Of the key in a row's first column.
pub(super) fn date(row: &Row) -> rusqlite::Result<NaiveDate> {
    let key: i64 = row.get(0)?;
    month_of(key / 100).day((key % 100) as u32).ok_or(rusqlite::Error::IntegralValueOutOfRange(0, key))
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

impl Reader<'_> {
    pub fn timesheet<'p>(&self, person: &'p Person, month: Month) -> Result<Timesheet<'p>> {
        let (reach, mut imported) = (Timesheet::reach(month), Vec::new());
        let keys = [-1, 0, 1].map(|step| month_key(person.key, Month(month.0 + step)));
        self.rows(include_str!("../../queries/days.sql"), keys, |row| {
            unpack_days(row.get_ref(1)?.as_blob()?, month_of(row.get(0)?), &reach, &mut imported).ok_or_else(damaged)
        })?;
        let corrections = match cached(&self.has_corrections, || {
            self.value("SELECT EXISTS (SELECT 1 FROM corrections)", [])
        })? {
            true => self.rows(include_str!("../../queries/corrections.sql"), ranges(person.key, month), correction)?,
            false => Vec::new(),
        };
        let closed = self.closed_days(person, month)?;
        let under_older_rules = if closed.is_empty() { Vec::new() } else { self.closed_under_older_rules()? };
        Ok(Timesheet { person, month, imported, corrections, closed, under_older_rules, superseded: Vec::new() })
    }

    /// The dates that decide whether these days lack their weekly rest, and on which the person has a punch.
    pub fn worked_dates_around(&self, person: &Person, days: &[Day]) -> Result<BTreeSet<NaiveDate>> {
        let mut dates: BTreeSet<_> = days.iter().filter(|day| !day.punches.is_empty()).map(|day| day.date).collect();
        let (Some(first), Some(last)) = (days.first(), days.last()) else { return Ok(dates) };
        let Some(reach) = person.weekly_rest_reach(&(first.date..=last.date)) else { return Ok(dates) };
        for month in Month::of(*reach.start()).through(Month::of(*reach.end())) {
            let (start, end) = month.period(1).into_inner();
            let is_known = first.date <= start.max(*reach.start()) && end.min(*reach.end()) <= last.date;
            if !is_known {
                dates.extend(self.timesheet(person, month)?.worked_dates());
            }
        }
        Ok(dates)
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
        let mut stored = self.timesheet(person, month)?;
        let mut sheet = stored.clone();
        let outcome = change(&mut sheet);
        let is_changed = self.put_changes(&stored, &sheet)?;
        let (totals, neighbours) = sheet.totals();
        self.put_totals(person.key, month, totals)?;
        if !sheet.closed.is_empty() {
            let held = sheet.days(&[]).into_iter().filter(|day| day.is_held);
            self.held_days.extend(held.map(|day| (person.key, day.date)));
        }
        if !is_changed {
            return Ok(outcome);
        }

        let others = [Month(month.0 - 1), Month(month.0 + 1)];
        let reaches = others.map(Timesheet::reach);
        stored.imported.retain(|day| reaches.iter().any(|reach| reach.contains(&day.date)));
        let (_, neighbours_before) = stored.totals();
        for other in others {
            let is_in_it = |(date, _): &&(NaiveDate, _)| Month::of(*date) == other;
            if neighbours.iter().filter(is_in_it).ne(neighbours_before.iter().filter(is_in_it)) {
                self.revise(person, other, (|_| ()) as fn(&mut Timesheet))?;
            }
        }
        Ok(outcome)
    }

    /// Says whether there are any that could move a figure.
    fn put_changes(&mut self, stored: &Timesheet, sheet: &Timesheet) -> Result<bool> {
        let (person, month) = (sheet.person.key, sheet.month);
        let has_new_days = sheet.imported != stored.imported;
        if has_new_days {
            let days = pack_days(sheet.imported.iter().filter(|day| Month::of(day.date) == month));
            self.execute("INSERT OR REPLACE INTO timesheets VALUES (?, ?)", params![month_key(person, month), days])?;
        }
        for day in &sheet.superseded {
            let row = params![key(person, day.date), pack_origin(day.origin), pack_punches(&day.row)];
            self.execute("INSERT OR IGNORE INTO superseded_days VALUES (?, ?, ?)", row)?;
        }
        let new_corrections = &sheet.corrections[stored.corrections.len()..];
        for Correction { adjustment, date, change, imported } in new_corrections {
            let row = params![key(person, *date), adjustment, pack_change(*change), pack_punches(imported)];
            self.execute("INSERT INTO corrections (day, adjustment, change, imported) VALUES (?, ?, ?, ?)", row)?;
            self.reader.has_corrections.take();
        }
        Ok(has_new_days || !new_corrections.is_empty())
    }
}
