//! Measures one person's months in turn, on any core, and notes how they differ from before.

use chrono::Datelike;
use ponto_attendance::{
    Bank, Collected, Day, Detail, Imported, LastPunch, Month, Person, PersonKey, Situation, TeamTotals, Timesheet,
    collection::TagKey,
};
use rusqlite::params;

use super::{Account, Basis, ChangedDay, MonthSums, PersonSettled};
use crate::store::{
    Result, Writer,
    carry::StoredPunch,
    error::Damage,
    packing::{month_key, month_number, pack_bank},
    timesheets::MonthRows,
};

/// An audit entry is read whole.
const MOST_DAYS_LISTED: usize = 31;

pub(super) struct Sides<'a> {
    /// Nothing, where nobody asks what changed.
    pub(super) before: Option<&'a Basis>,
    pub(super) after: &'a Basis,
    pub(super) account: Account,
}

impl Sides<'_> {
    pub(super) fn tags_of(&self, person: PersonKey) -> Vec<TagKey> {
        let claims = self.before.into_iter().chain([self.after]).flat_map(|it| it.collection.holders.of_person(person));
        claims.map(|claim| claim.tag).collect()
    }
}

/// A person on one side of the change, and what their months so far leave to the next.
struct Side<'a> {
    basis: &'a Basis,
    person: &'a Person,
    last_punch: Option<LastPunch>,
    /// Nothing, under rules that have none.
    bank: Option<Bank>,
}

impl<'a> Side<'a> {
    fn of(key: PersonKey, basis: &'a Basis) -> Option<Self> {
        let person = &basis.people[basis.people.binary_search_by_key(&key, |person| person.key).ok()?];
        Some(Self { basis, person, last_punch: None, bank: None })
    }

    fn timesheet(&self, rows: &MonthRows) -> Result<Timesheet<'a>, Damage> {
        rows.timesheet(&self.basis.collection, self.person, self.last_punch)
    }

    /// Goes through the month, and gives its days.
    fn measure(&mut self, sheet: &Timesheet) -> (Vec<Day>, MonthSums) {
        let days = sheet.days(self.basis.collection.by_source(self.person), Detail::Figures);
        let bank = self.bank.as_mut().and_then(|bank| bank.run(&self.person.openings, &days));
        let mut sums = MonthSums { bank: bank.map_or(0, |moved| moved.end), ..MonthSums::default() };
        for day in &days {
            sums.worked_days += i32::from(day.situation == Situation::Trabalhado);
            sums.absences += i32::from(day.situation == Situation::Falta);
            sums.days_of_leave += i32::from(day.situation == Situation::Afastado);
            sums.days_lacking_data += i32::from(day.lacks_data);
            sums.figures += day.figures;
        }
        (days, sums)
    }

    /// Gives the month's own last punch, which later months then go by.
    fn carry_on(&mut self, sheet: &Timesheet) -> Option<LastPunch> {
        let dates = sheet.month.period(1);
        let last = sheet.last_punch(*dates.end()).filter(|last| dates.contains(&last.date));
        self.last_punch = last.or(self.last_punch);
        last
    }
}

pub(super) struct Job<'a> {
    pub(super) key: PersonKey,
    /// The first, and the last.
    pub(super) months: (Month, Month),
    before: Option<Side<'a>>,
    after: Option<Side<'a>>,
    settled: PersonSettled,
}

/// A person's rows of `person_months`.
pub(super) struct Measured {
    person: PersonKey,
    totals: Vec<TeamTotals>,
    last_punch: Option<StoredPunch>,
    bank: Option<Vec<u8>>,
}

impl<'a> Job<'a> {
    pub(super) fn new(key: PersonKey, months: (Month, Month), sides: &Sides<'a>) -> Self {
        let (before, after) = (sides.before.and_then(|basis| Side::of(key, basis)), Side::of(key, sides.after));
        Self { key, months, before, after, settled: PersonSettled::default() }
    }

    pub(super) fn person(&self) -> Option<&'a Person> {
        self.after.as_ref().or(self.before.as_ref()).map(|side| side.person)
    }

    pub(super) fn start_banks(&mut self, bank: Bank) {
        self.before.iter_mut().chain(&mut self.after).for_each(|side| side.bank = Some(bank.clone()));
    }

    pub(super) fn start_punches(&mut self, stored: Option<StoredPunch>) {
        for side in self.before.iter_mut().chain(&mut self.after) {
            side.last_punch = stored.and_then(|punch| punch.among(&side.basis.collection.files));
        }
    }

    pub(super) fn measure(&mut self, rows: &MonthRows, sides: &Sides) -> Result<Measured, Damage> {
        let (month, wants_figures) = (rows.month, sides.account == Account::DaysAndFigures);
        let mut measured = Measured { person: self.key, totals: Vec::new(), last_punch: None, bank: None };
        let [old, new] =
            [&self.before, &self.after].map(|side| side.as_ref().map(|side| side.timesheet(rows)).transpose());
        let (old, new, mut sums) = (old?, new?, [MonthSums::default(); 2]);
        // Its bank moves too, but a closed period's account stands, and the next open one shows the difference.
        let is_closed = new.as_ref().is_some_and(|sheet| sheet.closed.len() == month.period(1).end().day() as usize);
        if let Some(old) = &old {
            self.note_changes(old, new.as_ref());
        }
        if let Some((side, sheet)) = self.before.as_mut().zip(old) {
            if wants_figures {
                sums[0] = side.measure(&sheet).1;
            }
            side.carry_on(&sheet);
        }
        if let Some((side, sheet)) = self.after.as_mut().zip(new) {
            if wants_figures || side.bank.is_some() || !sheet.closed.is_empty() || sides.after.rules.has_weekly_hours()
            {
                let days;
                (days, sums[1]) = side.measure(&sheet);
                self.settled.held.extend(days.iter().filter(|day| day.is_held).map(|day| day.date));
                measured.totals = TeamTotals::of(&days);
            } else {
                measured.totals = sheet.totals();
            }
            if !measured.totals.is_empty() {
                let files = &sides.after.collection.files;
                measured.last_punch =
                    side.carry_on(&sheet).map(|last| StoredPunch { date: last.date, file: files.at(last.file).id });
                measured.bank = side.bank.as_ref().map(|bank| pack_bank(month_key(month, self.key.0), bank));
            }
        }
        if wants_figures && !is_closed && sums[0] != sums[1] {
            self.settled.moves.push((month, sums));
        }
        Ok(measured)
    }

    fn note_changes(&mut self, old: &Timesheet, new: Option<&Timesheet>) {
        let (Some(side), dates) = (&self.before, old.month.period(1)) else { return };
        let own = |sheet: &'_ Timesheet| -> [Option<usize>; 31] {
            let mut indexes = [None; 31];
            let days = sheet.imported.iter().enumerate().filter(|(_, day)| dates.contains(&day.date));
            days.for_each(|(index, day)| indexes[day.date.day0() as usize] = Some(index));
            indexes
        };
        let by_source = side.basis.collection.by_source(side.person);
        for (then, now) in own(old).into_iter().zip(new.map_or([None; 31], own)) {
            let (then, now) =
                (then.map(|index| &old.imported[index]), now.zip(new).map(|(index, new)| &new.imported[index]));
            let Some(&Imported { date, .. }) = then.or(now) else { continue };
            let is_first_data = then.is_none() && old.collected(date, &by_source) != Collected::Yes;
            if is_first_data || then.zip(now).is_some_and(|(then, now)| then.is_like(now)) {
                continue;
            }
            let [before, after] = [then, now].map(|day| day.map(Imported::times).unwrap_or_default());
            if before != after {
                self.settled.total_changed_days += 1;
                if self.settled.changed_days.len() < MOST_DAYS_LISTED {
                    self.settled.changed_days.push(ChangedDay { date, before, after });
                }
            }
        }
        let (earlier, now) = (old.conflicts(), new.map(Timesheet::conflicts).unwrap_or_default());
        let news = now.into_iter().filter(|conflict| dates.contains(&conflict.0) && !earlier.contains(conflict));
        self.settled.conflicts.extend(news.map(|(date, _)| date));
    }

    /// Nothing, if there is nothing to tell.
    pub(super) fn finish(self) -> Option<PersonSettled> {
        let (person, it) = (self.person()?, self.settled);
        let is_quiet =
            it.total_changed_days == 0 && it.conflicts.is_empty() && it.held.is_empty() && it.moves.is_empty();
        (!is_quiet).then(|| PersonSettled { id: person.id.clone(), name: person.latest().name.clone(), ..it })
    }
}

impl Writer<'_> {
    /// Says whether the month has, or had, any totals of these people.
    pub(super) fn put_months(&self, month: Month, all: &[Measured]) -> Result<bool> {
        let (number, had_totals) = (month_number(month), self.months()?.contains(&month));
        let mut delete = self.connection.prepare_cached("DELETE FROM person_months WHERE month = ? AND person = ?")?;
        let mut insert =
            self.connection.prepare_cached("INSERT INTO person_months VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
        let mut is_changed = false;
        for Measured { person, totals, last_punch, bank } in all {
            is_changed |= (had_totals && delete.execute(params![number, person.0])? > 0) || !totals.is_empty();
            let (day, file) = last_punch.map(|punch| (punch.date.day(), punch.file)).unzip();
            for TeamTotals { team, figures } in totals {
                insert.execute(params![
                    number,
                    person.0,
                    team,
                    figures.late,
                    figures.overtime,
                    figures.incomplete,
                    day,
                    file,
                    bank
                ])?;
            }
        }
        Ok(is_changed)
    }
}
