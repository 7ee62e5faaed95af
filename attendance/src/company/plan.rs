//! What is planned for a date: a roster comes first, then a special day, then a holiday, and then the usual schedule.

use chrono::{Datelike, NaiveDate, Weekday};
use chrono_tz::Tz;

use super::{
    rules::Rules,
    schedule::{DAY_OFF, DAY_OFF_FOR_A_HOLIDAY, Schedule},
    shift::Shift,
    site::{Site, SpecialDay},
    terms::Terms,
};
use crate::time::Zone;

/// The site and the terms that hold for someone on a date.
#[derive(Clone, Copy)]
pub(crate) struct Posting<'a> {
    rules: &'a Rules,
    date: NaiveDate,
    pub(crate) site: &'a Site,
    pub(crate) terms: &'a Terms,
}

#[derive(Clone, Copy)]
pub(crate) struct Planned<'a> {
    /// The name of the schedule whose hours it has.
    pub(crate) schedule: &'a str,
    pub(crate) shift: Shift,
    zone: Option<Zone>,
}

impl Rules {
    /// With no agreement of their own, they have their site's.
    #[inline]
    pub(crate) fn posting(&self, site: Option<&str>, agreement: Option<&str>, date: NaiveDate) -> Posting<'_> {
        let site = self.site(site);
        let agreement = agreement.into_iter().chain(site.agreement.as_deref()).find_map(|it| self.agreements.get(it));
        Posting { rules: self, date, site, terms: agreement.unwrap_or(&self.own_agreement).on(date) }
    }
}

impl<'a> Posting<'a> {
    /// For someone whose schedule is `usual`, and to whom a roster may give another. Nothing, if they do not punch.
    #[inline]
    pub(crate) fn plan(self, usual: &'a str, rostered: Option<&'a str>) -> Option<Planned<'a>> {
        let schedule = self.rules.schedule(usual, self.terms);
        let planned = schedule.map(|schedule| self.by(usual, schedule));
        if let Some(name) = rostered {
            return self.instead(planned, name, true);
        }
        let (schedule, mut planned) = schedule.zip(planned)?;
        if let Some(special) = self.special_day(schedule, &planned.shift) {
            // A day off that is given to all is nobody's weekly rest.
            return self.instead(Some(planned), &special.schedule, planned.shift.is_day_off);
        }
        // Without the holiday rate, a holiday is a day like any other.
        planned.shift.is_due &= !(planned.shift.holiday_rate && self.site.is_holiday(self.date));
        Some(planned)
    }

    #[inline]
    fn by(self, name: &'a str, schedule: &'a Schedule) -> Planned<'a> {
        let turn = schedule.turn_on(self.date).and_then(|turn| Some((turn, self.rules.schedule(turn, self.terms)?)));
        let (name, turn) = turn.unwrap_or((name, schedule));
        Planned { schedule: name, shift: schedule.shift(self.date, turn), zone: schedule.timezone.or(turn.timezone) }
    }

    /// A day off keeps the usual hours, as those say most of any punches on it.
    fn instead(self, usual: Option<Planned<'a>>, name: &'a str, is_day_off: bool) -> Option<Planned<'a>> {
        if [DAY_OFF, DAY_OFF_FOR_A_HOLIDAY].contains(&name) && !self.rules.schedules.contains_key(name) {
            let is_day_off = is_day_off && name == DAY_OFF;
            return usual.map(|it| Planned { shift: Shift { is_due: false, is_day_off, ..it.shift }, ..it });
        }
        let schedule = self.rules.schedule(name, self.terms)?;
        let mut planned = self.by(name, schedule);
        if schedule.pattern().is_empty() {
            (planned.shift.is_due, planned.shift.is_day_off) = (true, false);
        }
        Some(Planned { zone: planned.zone.or(usual.and_then(|usual| usual.zone)), ..planned })
    }

    /// The site's are not for those who work through holidays. Nor do they call anyone in on a day off, but on a weekend: that is
    /// what a special day on a weekend is for.
    #[inline]
    fn special_day(self, schedule: &'a Schedule, usual: &Shift) -> Option<&'a SpecialDay> {
        let is_today = |day: &&SpecialDay| day.date == self.date;
        let is_for_them = |_: &&SpecialDay| {
            let is_weekend = matches!(self.date.weekday(), Weekday::Sat | Weekday::Sun);
            usual.holiday_rate && (usual.is_due || (is_weekend && schedule.cycle_length().is_none()))
        };
        let of_the_site = || self.site.special_days.iter().find(is_today).filter(is_for_them);
        schedule.special_days.iter().find(is_today).or_else(of_the_site)
    }

    #[inline]
    pub(crate) fn zone(self, planned: Option<&Planned>) -> Option<Tz> {
        planned.and_then(|planned| planned.zone).or(self.site.timezone).map(|zone| zone.0)
    }

    /// Of a schedule. For a cycle, its average week.
    pub(crate) fn weekly_minutes(self, name: &'a str) -> Option<i32> {
        let schedule = self.rules.schedule(name, self.terms)?;
        let length = schedule.cycle_length().unwrap_or(7);
        // A rotation's schedules may differ by the day of the week, so it takes whole weeks to go round.
        let days = if schedule.pattern().is_empty() || length % 7 == 0 { length } else { 7 * length };
        let shifts = self.date.iter_days().take(days).map(|date| Self { date, ..self }.by(name, schedule).shift);
        Some(shifts.filter(|shift| shift.is_due).map(|shift| shift.minutes()).sum::<i32>() * 7 / days as i32)
    }
}
