//! A person's month, put together from their tags' punches, their corrections and their closed days.

use std::{collections::BTreeSet, sync::Arc};

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{
    Collected, Correction, Day, Detail, Imported, LastPunch, Month, Period, Person, PersonKey, Timesheet,
    collection::{Holders, TagKey},
};

use super::{
    Reader, Result, cached,
    closed_days::ClosedMonth,
    damaged,
    error::Damage,
    files::Files,
    packing::{month_number, month_of_number, unpack_change, unpack_punches},
    punches::MonthOfPunches,
};

/// How many people a month of days' keys has room for.
const PEOPLE_PER_MONTH: i64 = 10_000_000;

/// Its digits are month, person and day: 202606 0000009 24.
pub(super) fn day_key(person: PersonKey, date: NaiveDate) -> i64 {
    (month_number(Month::of(date)) * PEOPLE_PER_MONTH + i64::from(person.0)) * 100 + i64::from(date.day())
}

/// The date is nothing for a day 0, as in a month's own key.
pub(super) fn of_day_key(key: i64) -> (PersonKey, Month, Option<NaiveDate>) {
    let month = month_of_number(key / 100 / PEOPLE_PER_MONTH);
    (PersonKey((key / 100 % PEOPLE_PER_MONTH) as u32), month, month.day((key % 100) as u32))
}

/// What decides which punches are whose, and which dates were collected.
#[derive(Clone)]
pub struct Collection {
    pub holders: Arc<Holders>,
    pub files: Arc<Files>,
}

impl Collection {
    /// For [`Timesheet::days`].
    pub fn by_source<'a>(&'a self, person: &'a Person) -> impl Fn(NaiveDate, Option<LastPunch>) -> Collected + 'a {
        move |date, last| self.files.sources.collected(person, self.holders.of_person(person.key), date, last)
    }
}

/// All that some people's timesheets for one month are made from.
pub(super) struct MonthRows {
    pub(super) month: Month,
    /// With the month before and the month after.
    punches: [Arc<MonthOfPunches>; 3],
    /// In order of person, then of approval.
    corrections: Vec<(PersonKey, Correction)>,
    closed: ClosedMonth,
}

impl MonthRows {
    pub(super) fn timesheet<'p>(
        &self,
        Collection { holders, files }: &Collection,
        person: &'p Person,
        earlier_punch: Option<LastPunch>,
    ) -> Result<Timesheet<'p>, Damage> {
        let (reach, mut imported) = (Timesheet::reach(self.month, &person.rules), Vec::new());
        for claim in holders.of_person(person.key).iter().filter(|claim| claim.meets(&reach)) {
            imported.reserve(37);
            let takes_all = claim.takes_all(&reach);
            for punches in &self.punches {
                punches.unpack(
                    claim.tag,
                    files,
                    &reach,
                    |date, entry| takes_all || claim.takes(date, entry),
                    &mut imported,
                )?;
            }
        }
        let own = &self.corrections[self.corrections.partition_point(|(whose, _)| *whose < person.key)..];
        let own = own.iter().take_while(|(whose, _)| *whose == person.key).map(|(_, correction)| correction);
        let corrections: Vec<Correction> = own.filter(|it| reach.contains(&it.date)).cloned().collect();
        for correction in &corrections {
            Imported::on(&mut imported, correction.date);
        }
        let (closed, under_older_rules) = (self.closed.days_of(person)?, self.closed.under_older_rules.clone());
        let (month, recorders) = (self.month, Arc::clone(&files.recorders));
        Ok(Timesheet { person, month, imported, corrections, closed, under_older_rules, earlier_punch, recorders })
    }
}

impl Reader<'_> {
    pub fn collection(&self) -> Result<Collection> {
        Ok(Collection { holders: Arc::clone(self.holders()?), files: Arc::clone(self.files()?) })
    }

    /// `people` are in order.
    pub(super) fn month_rows(
        &self,
        punches: [Arc<MonthOfPunches>; 3],
        people: &[u32],
        detail: Detail,
    ) -> Result<MonthRows> {
        let (month, mut corrections) = (punches[1].month, Vec::new());
        let has_corrections =
            cached(&self.has_corrections, || self.value("SELECT EXISTS (SELECT 1 FROM corrections)", []))?;
        if let Some((first, last)) = people.first().zip(people.last()).filter(|_| *has_corrections) {
            let sql = "SELECT number, day, adjustment, change, imported FROM corrections WHERE day BETWEEN ? AND ?";
            for (start, end) in punches.iter().map(|it| it.month.period(1).into_inner()) {
                corrections.extend(self.rows(
                    sql,
                    [day_key(PersonKey(*first), start), day_key(PersonKey(*last), end)],
                    |row| {
                        let ((person, _, date), imported) =
                            (of_day_key(row.get(1)?), unpack_punches(row.get_ref(4)?.as_blob()?));
                        let (date, change) = (date.ok_or_else(damaged)?, unpack_change(row.get(3)?));
                        Ok((
                            person,
                            row.get::<_, i64>(0)?,
                            Correction { date, adjustment: row.get(2)?, change, imported },
                        ))
                    },
                )?);
            }
        }
        corrections.sort_by_key(|(person, number, _)| (*person, *number));
        let corrections = corrections.into_iter().map(|(person, _, correction)| (person, correction)).collect();
        Ok(MonthRows { month, punches, corrections, closed: self.closed_month(month, people, detail)? })
    }

    pub fn timesheet<'p>(&self, person: &'p Person, month: Month, detail: Detail) -> Result<Timesheet<'p>> {
        let collection = self.collection()?;
        let mut tags: Vec<TagKey> = collection.holders.of_person(person.key).iter().map(|claim| claim.tag).collect();
        tags.dedup();
        let rows = self.month_rows(self.punches_around(month, &tags)?, &[person.key.0], detail)?;
        let is_employed = (1..).map_while(|day| month.day(day)).any(|date| person.is_employed(date));
        let earlier = if is_employed && !tags.is_empty() { self.last_punch_before(person.key, month)? } else { None };
        Ok(rows.timesheet(&collection, person, earlier.and_then(|it| it.among(&collection.files)))?)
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
                dates.extend(self.timesheet(person, month, Detail::Figures)?.worked_dates());
            }
        }
        Ok(dates)
    }

    /// Those within these dates, in order.
    pub fn unpaid_absences(&self, person: &Person, dates: Period) -> Result<Vec<NaiveDate>> {
        let loaded = self.period()?.map(|it| *it.start().max(dates.start())..=*it.end().min(dates.end()));
        let Some(dates) = loaded.filter(|dates| !dates.is_empty()) else { return Ok(Vec::new()) };
        Ok(self
            .days(person, &dates, Detail::Figures)?
            .iter()
            .filter(|day| day.is_unpaid_absence())
            .map(|day| day.date)
            .collect())
    }

    /// Every date of the period, in order.
    pub fn days(&self, person: &Person, period: &Period, detail: Detail) -> Result<Vec<Day>> {
        let (collection, mut days) = (self.collection()?, Vec::new());
        for month in Month::of(*period.start()).through(Month::of(*period.end())) {
            let mut of_month = self.timesheet(person, month, detail)?.days(collection.by_source(person), detail);
            of_month.retain(|day| period.contains(&day.date));
            if days.is_empty() { days = of_month } else { days.extend(of_month) }
        }
        Ok(days)
    }
}
