//! A working day set against its normal length: the sum that gives overtime and time owed.

use super::{
    night::{Length, Night},
    tolerance::Variations,
    workday::Workday,
};
use crate::{
    company::Shift,
    time::intervals::{Interval, Intervals, common, joined, without},
};

/// Every step is kept, so that the explanation shows the very sum that was made.
pub(crate) struct Balance {
    /// Nothing, with flexible hours.
    pub(crate) variations: Option<Variations>,
    /// It is so near its schedule that it counts as that.
    pub(crate) is_tolerated: bool,
    pub(crate) scheduled: Length,
    /// In legal minutes.
    pub(crate) normal: i32,
    /// The work that counts, and the part of it between the schedule's start and end. With flexible hours that is all.
    pub(crate) whole: Length,
    pub(crate) inside: Length,
    pub(crate) work: Intervals,
    pub(crate) outside: Intervals,
    /// The excused time that stands in for work.
    pub(crate) excused: Length,
}

impl Balance {
    pub(crate) fn of(day: &Workday, shift: &Shift) -> Self {
        let schedule_night = Night::of(day, shift, &shift.intervals());
        let scheduled = schedule_night.length(&shift.intervals());
        let variations = (!shift.is_flexible).then(|| Variations::of(day, shift));
        let tolerated = variations.filter(|variations| variations.are_within(day.terms));
        let work = match tolerated {
            None => Intervals::from_slice(&day.intervals),
            // A punch is missing, so there is no telling that the whole schedule was worked.
            Some(Variations { breaks: None, .. }) => common(&day.intervals, &[shift.span()]),
            Some(_) if day.excuses.is_empty() => joined(shift.intervals()),
            Some(_) => joined(
                without(&shift.intervals(), &day.excuses).into_iter().chain(common(&day.intervals, &day.excuses)),
            ),
        };
        let hours = [Self::hours(shift)];
        let night = Night::of(day, shift, &work);
        let mut balance = Self {
            variations,
            is_tolerated: tolerated.is_some(),
            scheduled,
            normal: scheduled.legal().min(shift.longest_normal_day(scheduled.clock)),
            whole: night.length(&work),
            inside: night.length(&common(&work, &hours)),
            outside: without(&work, &hours),
            excused: schedule_night.length(&day.excused_time(shift)),
            work,
        };
        // Weekly hours have their tolerance on the week.
        balance.is_tolerated |= shift.is_flexible
            && !shift.is_weekly
            && balance.beyond_normal().max(balance.shortfall()) <= day.terms.daily_tolerance.into();
        balance
    }

    /// Those within which work counts towards the normal day.
    pub(crate) fn hours(shift: &Shift) -> Interval {
        if shift.is_flexible { (i32::MIN, i32::MAX) } else { shift.span() }
    }

    pub(crate) fn outside_minutes(&self) -> i32 {
        self.whole.legal() - self.inside.legal()
    }

    pub(crate) fn beyond_normal(&self) -> i32 {
        (self.inside.legal() - self.normal).max(0)
    }

    /// What the day lacks in legal minutes, and on the clock.
    pub(crate) fn shortfalls(&self) -> [i32; 2] {
        let made = self.inside + self.excused;
        [self.normal - made.legal(), self.scheduled.clock - made.clock]
    }

    pub(crate) fn shortfall(&self) -> i32 {
        let [legal, clock] = self.shortfalls();
        legal.min(clock).max(0)
    }

    fn is_exact_length(&self) -> bool {
        self.is_tolerated && self.variations.is_none()
    }

    pub(crate) fn overtime(&self) -> i32 {
        if self.is_exact_length() { 0 } else { self.outside_minutes() + self.beyond_normal() }
    }

    pub(crate) fn owed(&self) -> i32 {
        if self.is_tolerated { 0 } else { self.shortfall() }
    }

    /// The legal minutes that decide which break is due.
    pub(crate) fn for_the_break(&self) -> i32 {
        if self.is_exact_length() { self.whole.legal().min(self.normal) } else { self.whole.legal() }
    }
}
