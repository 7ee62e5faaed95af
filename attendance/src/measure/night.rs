//! Work at night (CLT art. 73), where an hour lasts 52 and a half minutes.

use std::ops::Add;

use super::workday::Workday;
use crate::{
    company::Shift,
    time::intervals::{DAY, Interval, Intervals, common, daily},
};

/// How long some work is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Length {
    pub(crate) clock: i32,
    /// Those of its minutes that are in a reduced night hour.
    pub(crate) reduced: i32,
}

impl Length {
    /// The clock's minutes and a seventh of the night's, to the nearest one.
    pub(crate) fn legal(self) -> i32 {
        self.clock + (self.reduced + 3) / 7
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { clock: self.clock + other.clock, reduced: self.reduced + other.reduced }
    }
}

/// The hours that are night for one day's work.
pub(crate) struct Night<'a> {
    day: &'a Workday<'a>,
    hours: [Interval; 4],
}

impl<'a> Night<'a> {
    /// Night runs on past its end where it had most of the work. Overtime does not count against that, or staying longer
    /// could lose hours that were already earned.
    pub(crate) fn of(day: &'a Workday, shift: &Shift, work: &[Interval]) -> Self {
        let (starts, ends) = (day.terms.night_starts, day.terms.night_ends);
        let mut hours = daily((starts.minutes(), ends.following(starts).minutes()));
        let at_night = day.clock.length(&within(work, &hours));
        if shift.night_extension && 2 * at_night > day.clock.length(work).min(shift.minutes()) {
            let last_worked = hours.iter_mut().rfind(|night| !common(work, &[**night]).is_empty());
            last_worked.into_iter().for_each(|night| night.1 = night.0 + DAY);
        }
        Self { day, hours }
    }

    pub(crate) fn within(&self, work: &[Interval]) -> Intervals {
        within(work, &self.hours)
    }

    pub(crate) fn length(&self, work: &[Interval]) -> Length {
        let Workday { terms, clock, .. } = self.day;
        let reduced = if terms.reduces_night_hour() { clock.length(&self.within(work)) } else { 0 };
        Length { clock: clock.length(work), reduced }
    }
}

#[inline]
fn within(work: &[Interval], nights: &[Interval; 4]) -> Intervals {
    // Most work lies between the first two.
    let is_by_day = work.iter().all(|&(from, to)| nights[0].1 <= from && to <= nights[1].0);
    if is_by_day { Intervals::new() } else { common(work, nights) }
}
