//! A person's month: the unit that is read, changed, measured and totalled together.

use chrono::NaiveDate;

use crate::{Figures, Month, Person, Punches, Situation, day::measure, is_national_holiday};

/// Where a row came from. Files are numbered in the order of their first load, so a greater origin is a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub file: u32,
    pub line: u32,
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
    /// The days that a file has a row for, in order.
    pub days: Vec<Day>,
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
            Some(held) if held.punches == day.punches => return false,
            Some(held) if held.origin < day.origin => self.superseded.push(std::mem::replace(held, day)),
            Some(_) => {
                self.superseded.push(day);
                return false;
            }
        }
        true
    }

    /// Works out every day's figures from its punches.
    pub fn measure(&mut self) {
        for day in &mut self.days {
            let shift = self.person.on(day.date).schedule.shift(day.date);
            day.figures =
                if day.punches.is_empty() { Figures::default() } else { measure(shift.as_ref(), &day.punches) };
        }
    }

    /// The days with a punch, summed by the team in force on each.
    pub fn totals(&self) -> Vec<TeamTotals<'a>> {
        let mut totals: Vec<TeamTotals> = Vec::new();
        for day in self.days.iter().filter(|day| !day.punches.is_empty()) {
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
        if let Some(day) = self.day(date).filter(|day| !day.punches.is_empty()) {
            return (Situation::Trabalhado, day.figures);
        }
        let shift = self.person.on(date).schedule.shift(date);
        let scheduled = shift.as_ref().map_or(0, |shift| shift.due_minutes());
        let nothing = Figures::default();
        if !self.person.is_employed(date) {
            (Situation::SemDados, nothing)
        } else if is_national_holiday(date) {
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
