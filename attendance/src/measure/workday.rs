//! One day's punches read against its shift: what both rule sets measure.

use chrono::NaiveDate;
use smallvec::SmallVec;

use super::slots::slots;
use crate::{
    company::{Half, Shift, Terms},
    people::{Calendar, LeaveKind, Person},
    time::{
        Clock, Punch, Slot, Span,
        intervals::{DAY, Interval, Intervals, common, daily, joined, without},
    },
};

/// What the earlier days leave to this one, in minutes from its midnight.
#[derive(Clone, Copy, Default)]
pub(crate) struct PreviousDay {
    pub(crate) last_punch: Option<i32>,
    /// The end of the last time that counted as worked.
    pub(crate) worked_until: Option<i32>,
}

impl PreviousDay {
    pub(crate) fn days_later(self, days: i32) -> Self {
        let later = |minute: Option<i32>| minute.map(|minute| minute - days * DAY);
        Self { last_punch: later(self.last_punch), worked_until: later(self.worked_until) }
    }
}

/// Why work on a day has the holiday rate.
#[derive(Clone, Copy)]
pub(crate) enum SpecialDay {
    Holiday,
    Rest,
    Leave,
}

pub(crate) struct Workday<'a> {
    pub(crate) terms: &'a Terms,
    pub(crate) clock: Clock,
    /// Nothing, for someone who does not punch.
    pub(crate) shift: Option<Shift>,
    /// The name of the one whose hours it has.
    pub(crate) schedule: &'a str,
    pub(crate) previous_day: PreviousDay,
    /// Each punch's minute and slot.
    pub(crate) marks: SmallVec<[(i32, Slot); 4]>,
    /// The time worked: the whole pairs, less a break that is not punched, and less what the previous day has counted.
    pub(crate) intervals: Intervals,
    pub(crate) unpunched_break: Option<Interval>,
    pub(crate) leave: Option<LeaveKind>,
    /// Only of a day with punches. Work can be due on it only if it is a holiday.
    pub(crate) special_day: Option<SpecialDay>,
    /// With any half day of leave, or a sick note's whole day. An excuse that reaches the break takes it in.
    pub(crate) excuses: Intervals,
    /// Whether some punch is in no pair of in and out.
    pub(crate) has_a_loose_punch: bool,
}

impl<'a> Workday<'a> {
    #[inline]
    pub(crate) fn new(
        person: &'a Person,
        date: NaiveDate,
        punches: &[Punch],
        excuses: &[Span],
        previous_day: PreviousDay,
    ) -> Self {
        let Calendar { mut shift, schedule, terms, zone, leave } = person.calendar(date);
        let (mut marks, mut intervals) = (SmallVec::<[_; 4]>::new(), Intervals::new());
        punches.iter().filter_map(|punch| Some((punch.time.minutes(), punch.slot?))).for_each(|mark| marks.push(mark));
        if marks.len() < punches.len() {
            marks.clear();
            punches
                .iter()
                .zip(&slots(shift.as_ref(), punches))
                .for_each(|(punch, slot)| marks.push((punch.time.minutes(), *slot)));
        }
        marks.windows(2).filter(|two| is_pair(two)).for_each(|two| intervals.push((two[0].0, two[1].0)));
        let unpunched_break =
            shift.filter(|_| marks.len() == 2 * intervals.len()).and_then(|it| unpunched_break(&it, &intervals));
        if let Some(meal) = unpunched_break {
            intervals = without(&intervals, &[meal]);
        }
        if let Some(until) =
            previous_day.worked_until.filter(|until| intervals.first().is_some_and(|first| first.0 < *until))
        {
            intervals = common(&intervals, &[(until, i32::MAX)]);
        }
        // Only a later file, under a correction that it no longer fits, leaves marked punches out of order.
        let has_a_loose_punch =
            !punches.iter().filter_map(|punch| punch.slot).is_sorted() || !marks.chunks(2).all(is_pair);
        let mut halves = SmallVec::<[Half; 2]>::new();
        person.halves_off(date).for_each(|half| halves.push(half));
        if let (Some(shift @ Shift { is_due: true, .. }), true) =
            (&mut shift, leave.is_some_and(LeaveKind::excuses_the_day))
        {
            // No hour of the day was due, so whatever was worked counts towards its length, and the rest is excused.
            (shift.is_flexible, halves) = (true, [Half::Manha, Half::Tarde].into());
        }
        let special_day =
            shift.filter(|it| !marks.is_empty() && it.holiday_rate).and_then(|it| special_day(person, date, &it));
        let excused = shift.filter(|_| !excuses.is_empty() || !halves.is_empty());
        let excuses = excused.map(|it| excused_hours(&it, excuses, &halves)).unwrap_or_default();
        Self {
            terms,
            clock: Clock::new(date, zone),
            shift,
            schedule,
            previous_day,
            marks,
            intervals,
            unpunched_break,
            leave,
            special_day,
            excuses,
            has_a_loose_punch,
        }
    }

    /// What this day leaves to the later ones.
    pub(crate) fn as_previous_day(&self) -> PreviousDay {
        PreviousDay {
            last_punch: self.marks.last().map(|(minute, _)| *minute).max(self.previous_day.last_punch),
            worked_until: self.intervals.last().map(|(_, end)| *end).max(self.previous_day.worked_until),
        }
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = &[(i32, Slot)]> {
        self.marks.windows(2).filter(|two| is_pair(two))
    }

    /// The gaps in the time worked.
    pub(crate) fn breaks(&self) -> impl Iterator<Item = Interval> {
        self.intervals.windows(2).map(|two| (two[0].1, two[1].0))
    }

    /// Time taken from the bank may be taken at any hour, as flexible hours may be worked.
    pub(crate) fn can_be_late(&self, shift: &Shift) -> bool {
        !shift.is_flexible && self.leave != Some(LeaveKind::FolgaBanco)
    }

    pub(crate) fn minute_of(&self, wanted: Slot) -> Option<i32> {
        self.marks.iter().find(|(_, slot)| *slot == wanted).map(|(minute, _)| *minute)
    }

    /// The scheduled time within the excuses that was not worked. With flexible hours, only its length matters.
    pub(crate) fn excused_time(&self, shift: &Shift) -> Intervals {
        if !shift.is_due || self.has_a_loose_punch {
            return Intervals::new();
        }
        let excused = common(&shift.excusable(), &self.excuses);
        if shift.is_flexible { excused } else { without(&excused, &self.intervals) }
    }

    /// The punches that the schedule has and the day lacks. Someone excused up to the break has none to punch.
    pub(crate) fn missing_slots(&self, shift: &Shift) -> impl Iterator<Item = Slot> {
        let (leaves, returns) = shift.meal();
        let is_let_off = (shift.is_due && self.leave == Some(LeaveKind::FolgaBanco))
            || self.excuses.iter().any(|it| it.0 <= leaves && returns <= it.1);
        let skips_break = is_let_off && !self.has_a_loose_punch;
        Slot::ALL.into_iter().filter(move |slot| !skips_break && shift.has(*slot) && self.minute_of(*slot).is_none())
    }

    pub(crate) fn is_incomplete(&self, shift: &Shift) -> bool {
        self.has_a_loose_punch || self.missing_slots(shift).next().is_some()
    }

    /// As [`Shift::variation`], less the minutes of it that are excused.
    pub(crate) fn variation(&self, shift: &Shift, minute: i32, slot: Slot) -> i32 {
        let variation = shift.variation(minute, slot);
        if self.excuses.is_empty() {
            return variation;
        }
        let between = (minute.min(minute - variation), minute.max(minute - variation));
        variation.signum() * without(&[between], &self.excuses).iter().map(|(from, to)| to - from).sum::<i32>()
    }
}

fn is_pair(two: &[(i32, Slot)]) -> bool {
    matches!(two, [from, to] if from.1.starts_work() && !to.1.starts_work())
}

/// The break to take off, where the schedule has one that is not punched, and no punched one can be it.
fn unpunched_break(shift: &Shift, work: &[Interval]) -> Option<Interval> {
    /// On a day off, only what is worked past this can have had a break in it.
    const LONGEST_WITH_NO_BREAK: i32 = 6 * 60;
    let (entry, exit) = (work.first().filter(|_| !shift.break_is_punched)?.0, work.last()?.1);
    // With flexible hours, it comes as long after the entry as the schedule has it.
    let moved = if shift.is_flexible { shift.variation(entry, Slot::Entrada) } else { 0 };
    let (from, length) = (shift.meal().0 + moved, shift.meal().1 - shift.meal().0);
    let meal = (from, from + if shift.is_due { length } else { length.min(exit - entry - LONGEST_WITH_NO_BREAK) });
    let could_be_it =
        |two: &[Interval]| 2 * (two[1].0 - two[0].1) >= length || (two[0].1 < meal.1 && meal.0 < two[1].0);
    common(work, &[meal]).first().copied().filter(|_| !work.windows(2).any(could_be_it))
}

fn special_day(person: &Person, date: NaiveDate, shift: &Shift) -> Option<SpecialDay> {
    if person.is_holiday(date) {
        Some(SpecialDay::Holiday)
    } else if shift.is_due {
        None
    } else if person.leave_on(date) == Some(LeaveKind::Ferias) {
        Some(SpecialDay::Leave)
    } else {
        person.is_rest_day(date).then_some(SpecialDay::Rest)
    }
}

fn excused_hours(shift: &Shift, excuses: &[Span], halves: &[Half]) -> Intervals {
    let spans =
        excuses.iter().flat_map(|span| daily(span.minutes())).chain(halves.iter().map(|half| shift.half(*half)));
    let hours = common(&joined(spans), &[(shift.excusable()[0].0, shift.excusable()[1].1)]);
    let meal = shift.meal();
    let reaches_meal = hours.iter().any(|(from, to)| *from <= meal.1 && meal.0 <= *to);
    joined(hours.into_iter().chain(reaches_meal.then_some(meal)))
}
