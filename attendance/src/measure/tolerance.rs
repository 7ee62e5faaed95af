//! The small variations that count for nothing (CLT art. 58).

use super::workday::Workday;
use crate::{
    company::{Shift, Terms},
    time::{
        Slot,
        intervals::{Interval, without},
    },
};

/// How far a day is from its schedule, in minutes that are not excused. A missing punch leaves some unknown.
#[derive(Clone, Copy)]
pub(crate) struct Variations {
    /// Both are late if positive.
    pub(crate) entry: Option<i32>,
    pub(crate) exit: Option<i32>,
    /// Of all its breaks together, wherever they were taken. They are long if it is positive.
    pub(crate) breaks: Option<i32>,
}

impl Variations {
    pub(crate) fn of(day: &Workday, shift: &Shift) -> Self {
        let at_an_end = |mark: Option<(i32, Slot)>, end: Slot| {
            let (minute, _) = mark.filter(|(_, slot)| *slot == end || !day.has_a_loose_punch)?;
            Some(day.variation(shift, minute, end))
        };
        let entry = at_an_end(day.pairs().next().map(|pair| pair[0]), Slot::Entrada);
        let exit = at_an_end(day.pairs().last().map(|pair| pair[1]), Slot::Saida);
        let unexcused = |interval: Interval| day.clock.length(&without(&[interval], &day.excuses));
        let breaks = entry.and(exit).map(|_| day.breaks().map(unexcused).sum::<i32>() - unexcused(shift.meal()));
        Self { entry, exit, breaks }
    }

    fn sizes(self) -> impl Iterator<Item = i32> {
        [self.entry, self.exit, self.breaks].into_iter().flatten().map(i32::abs)
    }

    pub(crate) fn largest(self) -> i32 {
        self.sizes().max().unwrap_or(0)
    }

    pub(crate) fn sum(self) -> i32 {
        self.sizes().sum()
    }

    /// Past either limit, all of them count.
    pub(crate) fn are_within(self, terms: &Terms) -> bool {
        self.largest() <= terms.punch_tolerance.into() && self.sum() <= terms.daily_tolerance.into()
    }
}
