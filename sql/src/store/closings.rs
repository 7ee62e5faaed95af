//! Closed payroll periods. Closing one keeps what each of its days came to, and those figures stand until it is reopened.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ponto_attendance::{Day, Detail, Month, Movements, Period, Person, PersonKey, RULES_VERSION};
use rusqlite::params;

use super::{
    Reader, Result, Writer, cached,
    error::Damage,
    packing::{month_key, pack_days, pack_explanations, unpack_days, unpack_explanations},
};

pub(super) type Closings = BTreeMap<Month, Period>;

/// Some people's closed days in one calendar month, still packed.
#[derive(Default)]
pub(super) struct ClosedMonth {
    /// For each period that has some of it.
    parts: Vec<ClosedPart>,
    /// Those that were closed under an earlier version of the rules.
    pub(super) under_older_rules: Vec<Period>,
}

struct ClosedPart {
    closing: Month,
    dates: Period,
    /// Each person's days, and their explanations if those are wanted.
    rows: BTreeMap<u32, (Vec<u8>, Option<Vec<u8>>)>,
}

pub(super) fn closed_days(key: i64, days: &[u8], explanations: Option<&[u8]>) -> Result<Vec<Day>, Damage> {
    let explained =
        |mut days: Vec<Day>| explanations.map_or(Some(()), |it| unpack_explanations(it, &mut days)).map(|()| days);
    unpack_days(key, days).and_then(explained).ok_or(Damage { table: "closed_periods", key })
}

impl ClosedMonth {
    pub(super) fn days_of(&self, person: &Person) -> Result<Vec<Day>, Damage> {
        let mut days = Vec::new();
        for ClosedPart { closing, dates, rows } in &self.parts {
            let unpack = |(days, words): &(Vec<u8>, Option<Vec<u8>>)| {
                closed_days(month_key(*closing, person.key.0), days, words.as_deref())
            };
            let kept = rows.get(&person.key.0).map(unpack).transpose()?.unwrap_or_default();
            let mut kept = kept.into_iter().skip_while(|day| day.date < *dates.start()).peekable();
            days.extend(dates.start().iter_days().take_while(|date| date <= dates.end()).map(|date| {
                let day = kept.next_if(|day| day.date == date);
                Day { is_closed: true, ..day.unwrap_or_else(|| Day::with_no_data(date, &person.on(date).team)) }
            }));
        }
        Ok(days)
    }
}

impl Reader<'_> {
    /// Each under the month in which it ends.
    pub fn closings(&self) -> Result<&Closings> {
        let sql = "SELECT substr(month, 1, 4) * 12 + substr(month, 6) - 1, first_day, last_day FROM closings";
        cached(&self.closings, || {
            Ok(self.rows(sql, [], |row| Ok((Month(row.get(0)?), row.get(1)?..=row.get(2)?)))?.into_iter().collect())
        })
    }

    fn closed_under_older_rules(&self) -> Result<Vec<Period>> {
        let sql = "SELECT first_day, last_day FROM closings WHERE rules_version < ?";
        self.rows(sql, [RULES_VERSION], |row| Ok(row.get(0)?..=row.get(1)?))
    }

    /// The month under which the date is closed, if it is.
    pub fn closing_of(&self, date: NaiveDate) -> Result<Option<Month>> {
        Ok(self.closings()?.iter().find(|(_, period)| period.contains(&date)).map(|(month, _)| *month))
    }

    pub fn closed_bank(&self, month: Month, person: PersonKey) -> Result<Option<Movements>> {
        let sql = "SELECT starting, reset, credited, debited, expired, to_pay, ending FROM closed_banks WHERE month = ? AND person = ?";
        let mut found = self.rows(sql, params![month.to_string(), person.0], |row| {
            let (start, reset, credited, debited, expired, to_pay, end) = row.try_into()?;
            Ok(Movements { start, reset, credited, debited, expired, to_pay, end })
        })?;
        Ok(found.pop())
    }

    /// The balance that the closed periods just before this month leave. Someone who had left is in none of the latest.
    pub fn closed_balance_before(&self, month: Month, person: PersonKey) -> Result<Option<i32>> {
        let closings = self.closings()?;
        let closed = (1..).map(|back| Month(month.0 - back)).take_while(|month| closings.contains_key(month));
        let latest = closed.filter_map(|month| self.closed_bank(month, person).transpose()).next().transpose()?;
        Ok(latest.map(|bank| bank.end))
    }

    /// `people` are in order.
    pub(super) fn closed_month(&self, month: Month, people: &[u32], detail: Detail) -> Result<ClosedMonth> {
        let ((first, last), mut closed) = (month.period(1).into_inner(), ClosedMonth::default());
        let select = match detail {
            Detail::Figures => "SELECT key, days, NULL FROM closed_periods WHERE key BETWEEN ? AND ?",
            Detail::Explained => "SELECT key, days, explanations FROM closed_periods WHERE key BETWEEN ? AND ?",
        };
        for (closing, period) in self.closings()?.iter().filter(|(_, it)| *it.start() <= last && first <= *it.end()) {
            let mut rows = BTreeMap::new();
            self.rows_by_key(select, *closing, people, |person, row| {
                rows.insert(person, (row.get(1)?, row.get(2)?));
                Ok(())
            })?;
            closed.parts.push(ClosedPart {
                closing: *closing,
                dates: first.max(*period.start())..=last.min(*period.end()),
                rows,
            });
        }
        if !closed.parts.is_empty() {
            closed.under_older_rules = self.closed_under_older_rules()?;
        }
        Ok(closed)
    }
}

impl Writer<'_> {
    /// Keeps one person's part of a period that is about to be closed.
    pub fn keep_as_closed(&self, month: Month, person: PersonKey, days: &[Day], bank: Option<Movements>) -> Result<()> {
        let key = month_key(month, person.0);
        self.execute(
            "INSERT INTO closed_periods VALUES (?, ?, ?)",
            params![key, pack_days(key, days), pack_explanations(days)],
        )?;
        let Some(Movements { start, reset, credited, debited, expired, to_pay, end }) = bank else { return Ok(()) };
        let row = params![month.to_string(), person.0, start, reset, credited, debited, expired, to_pay, end];
        self.execute("INSERT INTO closed_banks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row).map(drop)
    }

    /// From now on, its days are those that were kept.
    pub fn close(&mut self, month: Month, period: &Period) -> Result<()> {
        self.reader.closings.take();
        let row = params![month.to_string(), period.start(), period.end(), RULES_VERSION];
        self.execute("INSERT INTO closings VALUES (?, ?, ?, ?)", row).map(drop)
    }

    /// All that was held for it now counts. `people` are everyone.
    pub fn reopen(&mut self, month: Month, period: &Period, people: &[Person]) -> Result<()> {
        self.execute("DELETE FROM closings WHERE month = ?", [month.to_string()])?;
        self.execute(
            "DELETE FROM closed_periods WHERE key BETWEEN ? AND ?",
            [month_key(month, 0), month_key(month, u32::MAX)],
        )?;
        self.reader.closings.take();
        self.measure_dates(people, period)
    }
}
