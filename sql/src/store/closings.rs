//! Closed payroll periods. Closing one keeps what each of its days came to, and those figures stand until it is reopened.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ponto_attendance::{BankTerms, Day, Month, Movements, Period, Person, PersonKey, RULES_VERSION, Situation};
use ponto_text::Text;
use rusqlite::{Row, params};

use super::{
    Reader, Result, Writer, cached, damaged,
    days::{date, key},
    named,
    packing::*,
};

pub(super) type Closings = BTreeMap<Month, Period>;

pub(super) fn closed_day(row: &Row) -> rusqlite::Result<Day> {
    let terms = |months| -> rusqlite::Result<_> {
        let factor = Some(row.get(9)?).filter(|factor| *factor >= 100).ok_or_else(damaged)?;
        Ok(BankTerms { months, factor, cap: row.get(10)?, takes_absences: row.get(11)?, pays_out: row.get(12)? })
    };
    Ok(Day {
        situation: named(row, 2, &Situation::ALL, Situation::name)?,
        punches: unpack_punches(row.get_ref(3)?.as_blob()?),
        imported: unpack_punches(row.get_ref(4)?.as_blob()?),
        figures: unpack_figures(row.get_ref(5)?.as_blob()?),
        explanation: row.get_ref(6)?.as_str()?.lines().map(Text::packed).collect(),
        has_conflict: row.get(7)?,
        bank: row.get::<_, Option<u8>>(8)?.map(terms).transpose()?,
        ..Day::with_no_data(date(row)?, row.get_ref(1)?.as_str()?)
    })
}

impl Reader<'_> {
    /// Each under the month in which it ends.
    pub fn closings(&self) -> Result<&Closings> {
        let sql = "SELECT substr(month, 1, 4) * 12 + substr(month, 6) - 1, first_day, last_day FROM closings";
        cached(&self.closings, || {
            Ok(self.rows(sql, [], |row| Ok((Month(row.get(0)?), row.get(1)?..=row.get(2)?)))?.into_iter().collect())
        })
    }

    pub(super) fn closed_under_older_rules(&self) -> Result<Vec<Period>> {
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

    /// Those of a calendar month.
    pub(super) fn closed_days(&self, person: &Person, month: Month) -> Result<Vec<Day>> {
        let (first, last) = month.period(1).into_inner();
        let periods = self.closings()?.values().map(|period| (first.max(*period.start()), last.min(*period.end())));
        let mut days = Vec::new();
        for (first, last) in periods.filter(|(first, last)| first <= last) {
            let keys = [key(person.key, first), key(person.key, last)];
            let kept = self.rows("SELECT * FROM closed_days WHERE key BETWEEN ? AND ?", keys, closed_day)?;
            let mut kept = kept.into_iter().peekable();
            days.extend(first.iter_days().take_while(|date| *date <= last).map(|date| {
                let day = kept.next_if(|day| day.date == date);
                Day { is_closed: true, ..day.unwrap_or_else(|| Day::with_no_data(date, &person.on(date).team)) }
            }));
        }
        Ok(days)
    }
}

impl Writer<'_> {
    /// Keeps one person's part of a period that is about to be closed.
    pub fn keep_as_closed(&self, month: Month, person: PersonKey, days: &[Day], bank: Option<Movements>) -> Result<()> {
        for Day { date, team, situation, punches, imported, figures, explanation, bank, has_conflict, .. } in days {
            let row = params![
                key(person, *date),
                team,
                situation.name(),
                pack_punches(punches),
                pack_punches(imported),
                pack_figures(*figures),
                explanation.iter().map(Text::pack).collect::<Vec<_>>().join("\n"),
                has_conflict,
                bank.map(|terms| terms.months),
                bank.map(|terms| terms.factor),
                bank.and_then(|terms| terms.cap),
                bank.map(|terms| terms.takes_absences),
                bank.is_some_and(|terms| terms.pays_out),
            ];
            self.execute("INSERT INTO closed_days VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
        }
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

    /// All that was held for it now counts.
    pub fn reopen(&mut self, month: Month, period: &Period, people: &[&Person]) -> Result<()> {
        self.execute("DELETE FROM closings WHERE month = ?", [month.to_string()])?;
        self.reader.closings.take();
        for month in Month::of(*period.start()).through(Month::of(*period.end())) {
            let (first, last) = month.period(1).into_inner();
            for person in people {
                let keys = [first.max(*period.start()), last.min(*period.end())].map(|date| key(person.key, date));
                self.execute("DELETE FROM closed_days WHERE key BETWEEN ? AND ?", keys)?;
                self.revise(person, month, |_| ())?;
            }
        }
        Ok(())
    }
}
