//! Which payroll periods are closed, and for whom. A closed period's figures stand until it is reopened.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use ponto_attendance::{Day, Month, Movements, Period, Person, PersonKey, RULES_VERSION, periods_meet};
use rusqlite::params;

use super::{
    Reader, Result, Writer, cached,
    error::Damage,
    packing::{month_key, pack_days, pack_explanations, pack_particulars},
};

pub(super) type Closings = BTreeMap<Month, Closing>;

/// A period that is closed for some site, or for all. Its dates are the same for every site.
#[derive(Clone, Debug, PartialEq)]
pub struct Closing {
    pub days: Period,
    /// Otherwise it is closed for just those whose days were kept. So someone who then moves to a closed site is still paid.
    pub is_for_all: bool,
}

/// One person's part of a period that is about to be closed.
pub struct KeptPeriod {
    month: Month,
    person: PersonKey,
    site: String,
    /// Its days, their particulars and their explanations.
    packed: [Vec<u8>; 3],
    bank: Option<Movements>,
}

impl KeptPeriod {
    pub fn new(month: Month, (person, site): (PersonKey, Option<&str>), days: &[Day], bank: Option<Movements>) -> Self {
        let packed = [pack_days(month_key(month, person.0), days), pack_particulars(days), pack_explanations(days)];
        Self { month, person, site: site.unwrap_or_default().to_owned(), packed, bank }
    }
}

impl Reader<'_> {
    /// Each under the month in which it ends.
    pub fn closings(&self) -> Result<&Closings> {
        let sql =
            "SELECT substr(month, 1, 4) * 12 + substr(month, 6) - 1, first_day, last_day, is_for_all FROM closings";
        let read = |row: &rusqlite::Row| {
            Ok((Month(row.get(0)?), Closing { days: row.get(1)?..=row.get(2)?, is_for_all: row.get(3)? }))
        };
        cached(&self.closings, || Ok(self.rows(sql, [], read)?.into_iter().collect()))
    }

    /// As it was closed; or else as `starts` says, but meeting any closed neighbour, so that a change of that setting leaves no day
    /// out and none in two periods.
    pub fn payroll_period(&self, month: Month, starts: u32) -> Result<Period> {
        let (closings, usual) = (self.closings()?, month.period(starts));
        let first = closings.get(&Month(month.0 - 1)).and_then(|before| before.days.end().succ_opt());
        let last = closings.get(&Month(month.0 + 1)).and_then(|after| after.days.start().pred_opt());
        let own = closings.get(&month).map(|closing| closing.days.clone());
        Ok(own.unwrap_or(first.unwrap_or(*usual.start())..=last.unwrap_or(*usual.end())))
    }

    pub(super) fn closed_under_older_rules(&self) -> Result<Vec<Period>> {
        let sql = "SELECT first_day, last_day FROM closings WHERE rules_version < ?";
        self.rows(sql, [RULES_VERSION], |row| Ok(row.get(0)?..=row.get(1)?))
    }

    /// The month under which the date is closed, if it is for anybody.
    pub fn closing_of(&self, date: NaiveDate) -> Result<Option<Month>> {
        Ok(self.closings()?.iter().find(|(_, closing)| closing.days.contains(&date)).map(|(month, _)| *month))
    }

    /// The first month under which any of these dates is closed for the person.
    pub fn closing_for(&self, person: &Person, dates: &Period) -> Result<Option<Month>> {
        for (month, Closing { days, .. }) in self.closings()? {
            if periods_meet(days, dates) && self.is_closed_for(person, *month)? {
                return Ok(Some(*month));
            }
        }
        Ok(None)
    }

    /// Nothing, unless the person's period was kept. One that was kept with no site has an empty one.
    pub(super) fn kept_site(&self, person: &Person, month: Month) -> Result<Option<String>> {
        let sql = "SELECT site FROM closed_periods WHERE key = ?";
        Ok(self.rows(sql, [month_key(month, person.key.0)], |row| row.get(0))?.pop())
    }

    pub fn is_closed_for(&self, person: &Person, month: Month) -> Result<bool> {
        let Some(closing) = self.closings()?.get(&month) else { return Ok(false) };
        Ok(closing.is_for_all || self.kept_site(person, month)?.is_some())
    }

    /// The site that pays someone for a period: as it was closed, or else their last in it.
    pub fn paying_site(&self, person: &Person, month: Month, days: &Period) -> Result<Option<String>> {
        let may_be_kept = person.rules.site_names().next().is_some() && self.closings()?.contains_key(&month);
        let kept = if may_be_kept { self.kept_site(person, month)? } else { None };
        Ok(kept.filter(|site| person.rules.has_site(site)).or_else(|| person.site_in(days).map(str::to_owned)))
    }

    /// When the person said that they had seen their timesheet.
    pub fn acknowledgement(&self, month: Month, person: PersonKey) -> Result<Option<DateTime<Utc>>> {
        Ok(self
            .rows("SELECT at FROM acknowledgements WHERE key = ?", [month_key(month, person.0)], |row| row.get(0))?
            .pop())
    }

    pub fn closed_bank(&self, month: Month, person: PersonKey) -> Result<Option<Movements>> {
        let sql = "SELECT starting, reset, credited, debited, expired, to_pay, ending, \
            checksum = starting + reset + credited + debited + expired + to_pay + ending \
            FROM closed_banks WHERE month = ? AND person = ?";
        let mut found = self.rows(sql, params![month.to_string(), person.0], |row| {
            if !row.get::<_, bool>(7)? {
                return Ok(None);
            }
            let (start, reset, credited, debited, expired, to_pay, end) = row.try_into()?;
            Ok(Some(Movements { start, reset, credited, debited, expired, to_pay, end }))
        })?;
        let damage = Damage { table: "closed_banks", key: month_key(month, person.0) };
        Ok(found.pop().map(|bank| bank.ok_or(damage)).transpose()?)
    }

    /// The balance that the closed periods just before this month leave. Someone who had left is in none of the latest.
    pub fn closed_balance_before(&self, month: Month, person: &Person) -> Result<Option<i32>> {
        let mut earlier = Month(month.0 - 1);
        while self.is_closed_for(person, earlier)? {
            if let Some(bank) = self.closed_bank(earlier, person.key)? {
                return Ok(Some(bank.end));
            }
            earlier.0 -= 1;
        }
        Ok(None)
    }
}

impl Writer<'_> {
    pub fn keep_as_closed(&self, KeptPeriod { month, person, site, packed, bank }: &KeptPeriod) -> Result<()> {
        let row = params![month_key(*month, person.0), packed[0], packed[1], packed[2], site];
        self.execute("INSERT INTO closed_periods VALUES (?, ?, ?, ?, ?)", row)?;
        let Some(Movements { start, reset, credited, debited, expired, to_pay, end }) = bank else { return Ok(()) };
        let row = params![month.to_string(), person.0, start, reset, credited, debited, expired, to_pay, end];
        self.execute(
            "INSERT INTO closed_banks VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?3 + ?4 + ?5 + ?6 + ?7 + ?8 + ?9)",
            row,
        )
        .map(drop)
    }

    /// From now on, the days of those for whom it is closed are the ones that were kept. Unless that is everyone, `people` are among
    /// them, even with no days.
    pub fn put_closing(
        &mut self,
        month: Month,
        Closing { days, is_for_all }: &Closing,
        people: &[Person],
    ) -> Result<()> {
        for person in people.iter().filter(|_| !is_for_all) {
            if self.kept_site(person, month)?.is_none() {
                self.keep_as_closed(&KeptPeriod::new(month, (person.key, person.site_in(days)), &[], None))?;
            }
        }
        self.reader.closings.take();
        self.outdate_from(Month::of(*days.start()))?;
        let row = params![month.to_string(), days.start(), days.end(), RULES_VERSION, is_for_all];
        self.execute("INSERT INTO closings VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET is_for_all = ?5", row)
            .map(drop)
    }

    pub fn acknowledge(&self, month: Month, person: PersonKey) -> Result<()> {
        self.execute("INSERT INTO acknowledgements VALUES (?, ?)", params![month_key(month, person.0), Utc::now()])
            .map(drop)
    }

    /// All that was held for `people`, who are in order of key, now counts. It stays closed for `others`.
    pub fn reopen(&mut self, month: Month, days: &Period, people: &[Person], others: &[Person]) -> Result<()> {
        for person in people {
            self.execute("DELETE FROM acknowledgements WHERE key = ?", [month_key(month, person.key.0)])?;
        }
        if others.is_empty() {
            let keys = [month_key(month, 0), month_key(month, u32::MAX)];
            self.execute("DELETE FROM closed_periods WHERE key BETWEEN ? AND ?", keys)?;
            self.execute("DELETE FROM closings WHERE month = ?", [month.to_string()])?;
            self.reader.closings.take();
        } else {
            for PersonKey(key) in people.iter().map(|person| person.key) {
                self.execute("DELETE FROM closed_periods WHERE key = ?", [month_key(month, key)])?;
                self.execute(
                    "DELETE FROM closed_banks WHERE month = ? AND person = ?",
                    params![month.to_string(), key],
                )?;
            }
            self.put_closing(month, &Closing { days: days.clone(), is_for_all: false }, others)?;
        }
        self.measure_dates(people, days)
    }
}
