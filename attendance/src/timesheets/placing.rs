//! Which shift a clock's punch belongs to.

use std::cmp::Reverse;

use chrono::{NaiveDate, TimeDelta};

use crate::{
    company::Shift,
    people::Person,
    time::{Direction, Time, intervals::DAY},
};

/// A shift takes the punches from this many minutes before its start to this many after its end.
const REACH: (i32, i32) = (4 * 60, 8 * 60);
/// Someone who works a day off, on a shift that starts at midnight, punches in on the previous day.
const EARLY_FOR_A_DAY_OFF: i32 = 60;
/// Work may go on for this many minutes after a punch out, and after a punch in.
const LONGEST_BREAK: i32 = 2 * 60;
const LONGEST_STRETCH: i32 = 8 * 60;
/// Someone who is still in at midnight may punch out this long after they last punched in, until dawn.
const LONGEST_OPEN_STRETCH: i32 = 16 * 60;
const DAWN: i32 = 6 * 60;
/// Work at no set hours is not taken to start before this, if the previous day lacks its exit.
const TOO_EARLY_TO_START: i32 = 4 * 60;
/// A punch this near to the scheduled end is the exit, even on a day that lacks another.
const NEAR_THE_END: i32 = 30;

/// Follows a person's punches in order of time. Minutes and days count from the midnight that starts `base`.
pub(crate) struct Placer<'a> {
    person: &'a Person,
    base: NaiveDate,
    /// Those that could take the last punch, each with its day.
    shifts: Vec<(i32, Option<Shift>)>,
    under_way: Option<Work>,
}

/// What the shift that took the last punch has so far.
#[derive(Clone, Copy)]
struct Work {
    day: i32,
    punches: usize,
    last: i32,
}

impl Work {
    fn is_at_work(self) -> bool {
        self.punches % 2 == 1
    }

    fn has_ended(self, shift: &Shift) -> bool {
        let past_the_end = self.last - self.day * DAY - shift.span().1;
        if self.is_at_work() {
            return self.punches < shift.punches() && past_the_end.abs() <= NEAR_THE_END;
        }
        self.punches >= shift.punches() || past_the_end >= -NEAR_THE_END
    }

    /// Work that no scheduled times bound goes on until the next noon: on a day off, with flexible hours, or when called back.
    fn goes_on(self, shift: &Shift, minute: i32) -> bool {
        let is_unbound = !shift.is_due || shift.is_flexible || (self.is_at_work() && self.punches > shift.punches());
        let longest = if self.is_at_work() { LONGEST_STRETCH } else { LONGEST_BREAK };
        is_unbound && minute - self.last <= longest && minute - self.day * DAY < DAY + DAY / 2
    }
}

impl<'a> Placer<'a> {
    pub(crate) fn new(person: &'a Person, base: NaiveDate) -> Self {
        Self { person, base, shifts: Vec::new(), under_way: None }
    }

    /// The day of the shift that takes a punch, or an interval. `next` is the person's punch after it.
    pub(crate) fn place(
        &mut self,
        time: Time,
        end: Option<Time>,
        direction: Option<Direction>,
        next: Option<Time>,
    ) -> i32 {
        let (minute, end, next) = (time.minutes(), end.map(Time::minutes), next.map(Time::minutes));
        let is_followed = end.is_some() || next.is_some_and(|next| next - minute <= LONGEST_STRETCH);
        let today = minute.div_euclid(DAY);
        if self.shifts.first().is_some_and(|(first, _)| *first < today - 2) {
            self.shifts.retain(|(day, _)| *day >= today - 2);
        }
        for day in today - 2 + self.shifts.len() as i32..=today + 1 {
            self.shifts.push((day, self.person.shift(self.date(day))));
        }
        let plainly = match end {
            Some(end) => self.most_overlapped(minute, end),
            None => self.ended_by(minute, direction, next),
        };
        let day = plainly.or_else(|| self.nearest(minute, is_followed)).unwrap_or(today);
        let so_far = self.under_way.filter(|work| work.day == day).unwrap_or(Work { day, punches: 0, last: minute });
        let punches = so_far.punches + if end.is_some() { 2 } else { 1 };
        self.under_way = Some(Work { day, punches, last: end.unwrap_or(minute).max(so_far.last) });
        day
    }

    pub(crate) fn date(&self, day: i32) -> NaiveDate {
        self.base + TimeDelta::days(day.into())
    }

    fn most_overlapped(&self, from: i32, to: i32) -> Option<i32> {
        let overlaps = self.shifts.iter().filter_map(|&(day, shift)| {
            let (start, end) = shift.filter(|shift| shift.is_due && !shift.is_flexible)?.span();
            Some((Reverse(to.min(day * DAY + end) - from.max(day * DAY + start)), day))
        });
        overlaps.min().filter(|(Reverse(minutes), _)| *minutes > 0).map(|(_, day)| day)
    }

    /// The day whose open work this punch of the small hours ends, unless it is likelier to start other work.
    fn ended_by(&self, minute: i32, direction: Option<Direction>, next: Option<i32>) -> Option<i32> {
        let [_, (previous_day, previous_shift), (today, todays_shift), ..] = self.shifts[..] else { return None };
        let is_open =
            |work: &Work| work.is_at_work() && !previous_shift.is_some_and(|it| it.is_due && work.has_ended(&it));
        self.under_way
            .filter(|work| work.day == previous_day && is_open(work) && minute - work.last <= LONGEST_OPEN_STRETCH)?;
        let (of_the_day, shift) = (minute - today * DAY, todays_shift.filter(|it| it.is_due && !it.is_flexible));
        let is_an_exit = match (direction, shift.map(|shift| today * DAY + shift.span().0)) {
            (Some(Direction::Out), _) => of_the_day < DAY / 2,
            _ if of_the_day >= DAWN => false,
            (_, Some(start)) => {
                start - minute > REACH.0 || next.is_some_and(|next| (next - start).abs() < start - minute)
            }
            (_, None) => of_the_day < TOO_EARLY_TO_START || next.is_none_or(|next| next.div_euclid(DAY) > today),
        };
        is_an_exit.then_some(previous_day)
    }

    /// The nearest shift that is due and reaches it. Failing that, work that is under way on another day.
    fn nearest(&self, minute: i32, is_followed: bool) -> Option<i32> {
        let (today, todays_shift) = self.shifts[2];
        let candidates = self.shifts.iter().filter_map(|&(day, shift)| {
            let shift = shift.filter(|_| self.under_way.is_none_or(|work| work.day <= day))?;
            let (before, after) = (day * DAY + shift.span().0 - minute, minute - day * DAY - shift.span().1);
            let work = self.under_way.filter(|work| work.day == day);
            let starts_other_work = || match work {
                Some(work) => work.has_ended(&shift) && minute - work.last > LONGEST_BREAK,
                None => is_followed && todays_shift.is_some_and(|shift| !shift.is_due),
            };
            if day < today && after > LONGEST_BREAK && starts_other_work() {
                return None;
            }
            let is_worked = shift.is_due || work.is_some() || (1..=EARLY_FOR_A_DAY_OFF).contains(&before);
            let reaches = is_worked && before <= REACH.0 && after <= REACH.1;
            let takes = reaches || work.is_some_and(|work| work.goes_on(&shift, minute));
            takes.then_some((!(shift.is_due && reaches), before.max(after).max(0), day))
        });
        candidates.min().map(|(.., day)| day)
    }
}
