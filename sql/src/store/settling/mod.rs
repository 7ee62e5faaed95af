//! Brings all that is derived level with the facts, after any change to them. Every write that can move a figure ends here.

mod month;
mod reach;

use std::{
    collections::{BTreeMap, btree_map},
    sync::Arc,
};

use chrono::NaiveDate;
use ponto_attendance::{
    Adjustment, Correction, Detail, Figures, Month, Period, Person, PersonKey, Rules, Time, collection::TagKey,
};
use rayon::prelude::*;
use rusqlite::params;

use self::{
    month::{Job, Measured, Sides},
    reach::Reach,
};
use super::{
    People, Reader, Result, Writer,
    error::Damage,
    packing::{pack_change, pack_punches},
    pipeline::in_turns,
    punches::MonthOfPunches,
    timesheets::{Collection, MonthRows, day_key},
};

/// All that a person's days depend on, at one moment, besides the rows that only grow.
#[derive(Clone)]
pub struct Basis {
    pub rules: Arc<Rules>,
    pub people: People,
    pub collection: Collection,
}

/// What a change did to one person's days. A list of them is in order of key.
#[derive(Default)]
pub struct PersonSettled {
    pub id: String,
    pub name: String,
    /// The first of the dates whose punches changed. A date that gets its first data is no change.
    pub changed_days: Vec<ChangedDay>,
    pub total_changed_days: u32,
    /// The corrected days whose punches changed.
    pub conflicts: Vec<NaiveDate>,
    /// The closed days, in the months that were measured, that would change if they were open.
    pub held: Vec<NaiveDate>,
    /// Each month that differs, before and after. Only if they were asked for.
    pub moves: Vec<(Month, [MonthSums; 2])>,
}

pub struct ChangedDay {
    pub date: NaiveDate,
    pub before: Vec<Time>,
    pub after: Vec<Time>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MonthSums {
    pub worked_days: i32,
    pub absences: i32,
    pub days_of_leave: i32,
    pub days_lacking_data: i32,
    pub figures: Figures,
    /// At its end.
    pub bank: i32,
}

/// How much a caller wants to know of a change.
#[derive(Clone, Copy, PartialEq)]
pub enum Account {
    Days,
    /// This measures every day twice.
    DaysAndFigures,
}

impl Reader<'_> {
    pub fn basis(&self, rules: &Arc<Rules>) -> Result<Basis> {
        Ok(Basis { rules: Arc::clone(rules), people: self.people(rules)?, collection: self.collection()? })
    }
}

impl Writer<'_> {
    /// After a change to loads, staff or holders, and once [`Self::find_holders`] has had its turn. `on_progress` is told what part
    /// is done.
    pub fn settle(
        &mut self,
        before: &Basis,
        account: Account,
        on_progress: impl Fn(f64),
    ) -> Result<Vec<PersonSettled>> {
        self.place_files(&self.people(&before.rules)?)?;
        let after = self.basis(&before.rules)?;
        let reach = Reach::of_change(before, &after, account, self.all_months(&[before, &after])?);
        reach.first_changed.iter().try_for_each(|month| self.outdate_from(*month))?;
        self.measure(Sides { before: Some(before), after: &after, account }, reach, on_progress)
    }

    /// After a change to the rules that touches these dates. With `before`, it measures them twice, and tells what moved.
    pub fn measure_again(
        &mut self,
        before: Option<&Basis>,
        rules: &Arc<Rules>,
        dates: &Period,
    ) -> Result<Vec<PersonSettled>> {
        let (people, files) = (self.people(rules)?, Arc::clone(self.files()?));
        self.find_holders(&people)?;
        self.place_files(&people)?;
        let after = self.basis(rules)?;
        let all = self.all_months(&Vec::from_iter(before.into_iter().chain([&after])))?;
        // A holiday may close a gap between two files, or open one.
        let collected = all.and_then(|all| reach::collected_otherwise(&files, &after.collection.files, all));
        let (first, last) = collected.into_iter().fold(reach::months_around(dates), reach::joined);
        self.outdate_from(first)?;
        let months = all.map(|all| (all.0.max(first), all.1.min(last))).filter(|(first, last)| first <= last);
        let account = if before.is_some() { Account::DaysAndFigures } else { Account::Days };
        self.measure(Sides { before, after: &after, account }, Reach::of_people(&people, months, all), |_| ())
    }

    /// Makes an approved request's change to its day.
    pub fn correct(&mut self, person: &Person, request: &Adjustment) -> Result<()> {
        let mut sheet = self.timesheet(person, Month::of(request.date), Detail::Figures)?;
        sheet.correct(request);
        if let Some(Correction { adjustment, date, change, imported }) = sheet.corrections.last() {
            let row = params![day_key(person.key, *date), adjustment, pack_change(*change), pack_punches(imported)];
            self.execute("INSERT INTO corrections (day, adjustment, change, imported) VALUES (?, ?, ?, ?)", row)?;
            self.reader.has_corrections.take();
        }
        self.measure_dates(std::slice::from_ref(person), &(request.date..=request.date))
    }

    /// After a change to these people's days that no [`Basis`] shows. They are in order of key.
    pub(super) fn measure_dates(&mut self, people: &[Person], dates: &Period) -> Result<()> {
        let Some(first) = people.first() else { return Ok(()) };
        let (after, months) = (&self.basis(&first.rules)?, reach::months_around(dates));
        let reach = Reach::of_people(people, Some(months), self.all_months(&[after])?);
        self.outdate_from(months.0)?;
        self.measure(Sides { before: None, after, account: Account::Days }, reach, |_| ()).map(drop)
    }

    /// From the first month in which anybody could have a figure to the last.
    fn all_months(&self, bases: &[&Basis]) -> Result<Option<(Month, Month)>> {
        let files = bases.iter().flat_map(|basis| &basis.collection.files.in_force);
        let periods = bases.iter().filter_map(|basis| basis.collection.files.period.clone());
        let loaded =
            files.filter_map(|file| file.dates.span()).chain(periods).map(|dates| reach::months_around(&dates));
        Ok(loaded.chain(self.months()?.iter().map(|month| (*month, *month))).reduce(reach::joined))
    }

    fn measure(&mut self, sides: Sides, reach: Reach, on_progress: impl Fn(f64)) -> Result<Vec<PersonSettled>> {
        let mut jobs = self.jobs(&sides, reach)?;
        let Some((first, last)) = jobs.iter().map(|job| job.months).reduce(reach::joined) else {
            return Ok(Vec::new());
        };
        let plan: Vec<_> = jobs.iter().map(|job| (job.key, job.months, sides.tags_of(job.key))).collect();
        let mut read_months: BTreeMap<Month, Arc<MonthOfPunches>> = BTreeMap::new();
        let mut punches = |month: Month| -> Result<_> {
            read_months.retain(|read, _| read.0 >= month.0 - 2);
            if let btree_map::Entry::Vacant(unread) = read_months.entry(month) {
                let near = plan.iter().filter(|(_, (first, last), _)| (first.0 - 1..=last.0 + 1).contains(&month.0));
                let mut tags: Vec<TagKey> = near.flat_map(|(.., tags)| tags).copied().collect();
                tags.sort_unstable();
                unread.insert(Arc::new(self.month_of_punches(month, &tags)?));
            }
            Ok(Arc::clone(&read_months[&month]))
        };
        let batches = first.through(last).map(|month| {
            let due = plan.iter().filter(|(_, (first, last), _)| (first..=last).contains(&&month));
            let people: Vec<u32> = due.map(|(key, ..)| key.0).collect();
            self.month_rows(
                [punches(Month(month.0 - 1))?, punches(month)?, punches(Month(month.0 + 1))?],
                &people,
                Detail::Figures,
            )
        });
        let work = |rows: MonthRows| {
            let due =
                jobs.par_iter_mut().with_min_len(64).filter(|job| (job.months.0..=job.months.1).contains(&rows.month));
            (rows.month, due.map(|job| job.measure(&rows, &sides)).collect::<Result<Vec<Measured>, Damage>>())
        };
        let mut is_changed = false;
        in_turns(batches, work, |(month, measured)| {
            // Summing again would hide it.
            self.check_totals(month)?;
            if self.put_months(month, &measured?)? {
                self.total_month(month)?;
                is_changed = true;
            }
            on_progress(f64::from(month.0 - first.0 + 1) / f64::from(last.0 - first.0 + 1));
            Ok(())
        })?;
        if is_changed {
            self.note_new_totals()?;
        }
        Ok(jobs.into_iter().filter_map(Job::finish).collect())
    }

    fn jobs<'a>(&self, sides: &Sides<'a>, reach: Reach) -> Result<Vec<Job<'a>>> {
        let has_a_bank = sides.after.rules.banks().next().is_some();
        let job = |(key, (first, last)): (PersonKey, (Month, Month))| {
            let mut job = Job::new(key, (first, last), sides);
            // A bank carries a change on to every later month.
            if let Some(person) = job.person().filter(|_| has_a_bank) {
                let (since, bank) = self.known_bank(person, first)?;
                job.months = (since, reach.last.map_or(last, |end| end.max(last)));
                job.start_banks(bank);
            }
            job.start_punches(self.last_punch_before(key, job.months.0)?);
            Ok(job)
        };
        reach.people.iter().map(|(key, months)| job((*key, *months))).collect()
    }
}
