//! A person's month: the unit that is read, changed, measured and totalled together.

use std::borrow::Cow;

use chrono::{Datelike, NaiveDate};

use crate::{
    Adjustment, Correction, Figures, Month, Person, Punch, Punches, Situation,
    day::{measure, scheduled},
};

/// Where a row came from. Files are numbered in the order of their first load, so a greater origin is a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub file: u32,
    pub line: u32,
}

impl Origin {
    /// Of a day that only a correction has made.
    const NO_FILE: Self = Self { file: 0, line: 0 };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: NaiveDate,
    pub origin: Origin,
    /// As imported.
    pub punches: Punches,
    pub figures: Figures,
}

/// What one person adds to one team's month.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamTotals<'a> {
    pub team: &'a str,
    pub figures: Figures,
}

#[derive(Clone, Debug)]
pub struct Timesheet<'a> {
    pub person: &'a Person,
    pub month: Month,
    /// The days that have a row in a file, or a correction, in order.
    pub days: Vec<Day>,
    /// In the order of their approval.
    pub corrections: Vec<Correction>,
    /// The punches that count on the day before the month, where the rules look back.
    pub eve: Punches,
    /// The rows that have given way to later ones since the sheet was read.
    pub superseded: Vec<Day>,
}

impl<'a> Timesheet<'a> {
    pub fn day(&self, date: NaiveDate) -> Option<&Day> {
        self.days.iter().find(|day| day.date == date)
    }

    /// Takes in a file's row for a day, and says whether that changed the day. Of two rows that differ the later holds,
    /// whichever is read first.
    pub fn import(&mut self, day: Day) -> bool {
        let place = self.days.partition_point(|other| other.date < day.date);
        match self.days.get_mut(place).filter(|held| held.date == day.date) {
            None => self.days.insert(place, day),
            Some(held) if held.origin == Origin::NO_FILE => *held = day,
            Some(held) if held.punches == day.punches => return false,
            Some(held) if held.origin < day.origin => self.superseded.push(std::mem::replace(held, day)),
            Some(_) => {
                self.superseded.push(day);
                return false;
            }
        }
        true
    }

    /// Takes in an approved request, and says whether it fits the day as it stands.
    pub fn correct(&mut self, request: &Adjustment) -> bool {
        let Adjustment { id, date, change, .. } = *request;
        let fits = change.apply(&mut self.punches(date));
        if self.day(date).is_none() {
            self.import(Day { date, origin: Origin::NO_FILE, punches: Punches::new(), figures: Figures::default() });
        }
        let imported = self.day(date).map(|day| day.punches.clone()).unwrap_or_default();
        self.corrections.push(Correction { adjustment: id, date, change, imported });
        fits
    }

    pub fn corrections_of(&self, date: NaiveDate) -> impl Iterator<Item = &Correction> {
        self.corrections.iter().filter(move |correction| correction.date == date)
    }

    /// The punches that count: the imported ones, with each correction made in turn.
    pub fn punches(&self, date: NaiveDate) -> Punches {
        self.corrected(date, self.day(date).map_or(&[], |day| &day.punches))
    }

    fn corrected(&self, date: NaiveDate, imported: &[Punch]) -> Punches {
        let mut punches = Punches::from_slice(imported);
        for correction in self.corrections_of(date) {
            correction.change.apply(&mut punches);
        }
        punches
    }

    /// As `punches`, with no copy in the usual month.
    fn counted<'d>(&self, day: &'d Day) -> Cow<'d, [Punch]> {
        if self.corrections.is_empty() {
            Cow::Borrowed(&day.punches)
        } else {
            Cow::Owned(self.punches(day.date).into_vec())
        }
    }

    /// Whether a file has changed the day since its last correction, to anything but what the corrections made of it.
    pub fn has_conflict(&self, date: NaiveDate) -> bool {
        let Some(last) = self.corrections_of(date).last() else { return false };
        let to_the_minute = |punch: &Punch| (punch.time.minutes(), punch.slot);
        let imported = self.day(date).map_or(&[][..], |day| &day.punches);
        let differs_from = |other: &[Punch]| imported.iter().map(to_the_minute).ne(other.iter().map(to_the_minute));
        differs_from(&last.imported) && differs_from(&self.corrected(date, &last.imported))
    }

    /// The punches that count on the month's last day: the next month's `eve`.
    pub fn last_punches(&self) -> Punches {
        (28..=31).rev().find_map(|day| self.month.day(day)).map(|date| self.punches(date)).unwrap_or_default()
    }

    /// Works out every day's figures from the punches that count.
    pub fn measure(&mut self) {
        for place in 0..self.days.len() {
            let (day, before) = (&self.days[place], place.checked_sub(1).map(|before| &self.days[before]));
            let eve = match before.filter(|before| before.date.day() + 1 == day.date.day()) {
                Some(before) => self.counted(before),
                None => Cow::Borrowed(if day.date.day() == 1 { &self.eve[..] } else { &[] }),
            };
            self.days[place].figures = match &*self.counted(day) {
                [] => Figures::default(),
                punches => measure(&self.person.rules, day.date, self.person.shift(day.date).as_ref(), punches, &eve),
            };
        }
    }

    /// The days with a punch, summed by the team in force on each.
    pub fn totals(&self) -> Vec<TeamTotals<'a>> {
        let mut totals: Vec<TeamTotals> = Vec::new();
        for day in self.days.iter().filter(|day| !self.counted(day).is_empty()) {
            let team = self.person.on(day.date).team.as_str();
            match totals.iter_mut().find(|total| total.team == team) {
                Some(total) => total.figures += day.figures,
                None => totals.push(TeamTotals { team, figures: day.figures }),
            }
        }
        totals
    }

    /// What any date of the month comes to. `was_collected` says whether a punch on it would have reached the store.
    pub fn situation(&self, date: NaiveDate, was_collected: bool) -> (Situation, Figures) {
        if let Some(day) = self.day(date).filter(|day| !self.counted(day).is_empty()) {
            return (Situation::Trabalhado, day.figures);
        }
        let shift = self.person.shift(date);
        let scheduled = shift.as_ref().map_or(0, |shift| scheduled(&self.person.rules, date, shift));
        let nothing = Figures::default();
        if !self.person.is_employed(date) {
            (Situation::SemDados, nothing)
        } else if self.person.is_on_leave(date) {
            (Situation::Afastado, nothing)
        } else if scheduled == 0 && self.person.rules.is_holiday(date) {
            (Situation::Feriado, nothing)
        } else if scheduled == 0 {
            (Situation::Folga, nothing)
        } else if was_collected {
            (Situation::Falta, Figures { scheduled, owed: scheduled, ..nothing })
        } else {
            (Situation::SemDados, nothing)
        }
    }
}
