//! A day's overtime, by the rate that each of its minutes has.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    balance::Balance,
    figures::Figures,
    night::{Length, Night},
    workday::Workday,
};
use crate::{
    company::{RuleSet, Terms},
    time::intervals::{Interval, common, without},
};

/// Some of a day's overtime. It is all at one rate, and all by day or all at night. The store keeps its fields in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overtime {
    /// In percent.
    pub rate: u16,
    /// Legal ones.
    pub minutes: i32,
    /// The same on the clock, at night; by day, 0.
    pub night: i32,
    /// It has the rate of a rest day, and so is never banked.
    pub is_on_rest_day: bool,
}

/// In order of time. Their minutes add up to the day's overtime.
pub(crate) type Overtimes = SmallVec<[Overtime; 2]>;

/// Work that is all by day or all at night.
#[derive(Clone, Copy)]
struct Stretch {
    start: i32,
    legal: i32,
    night: i32,
}

impl Stretch {
    fn by_day(legal: i32) -> Self {
        Self { start: 0, legal, night: 0 }
    }

    /// Takes up to so many legal minutes out of it.
    fn take(&mut self, most: i32) -> Self {
        let legal = most.min(self.legal);
        let night = (2 * self.night * legal + self.legal) / (2 * self.legal.max(1));
        (self.legal, self.night) = (self.legal - legal, self.night - night);
        Self { legal, night, ..*self }
    }
}

/// In order. Each is rounded as part of the whole, which starts with `before`, so that they add up to its legal length.
fn stretches(day: &Workday, night: &Night, work: &[Interval], mut before: Length) -> Vec<Stretch> {
    let at_night = night.within(work);
    let mut all = without(work, &at_night);
    all.extend_from_slice(&at_night);
    all.sort_unstable();
    let stretch = |interval: Interval| {
        let (length, so_far) = (night.length(&[interval]), before.legal());
        before = before + length;
        let is_night = at_night.contains(&interval);
        let night = if is_night { day.clock.length(&[interval]) } else { 0 };
        Stretch { start: interval.0, legal: before.legal() - so_far, night }
    };
    all.into_iter().map(stretch).collect()
}

impl Workday<'_> {
    pub(super) fn overtime_by_rate(&self, figures: &Figures) -> Overtimes {
        let Some(shift) = self.shift.filter(|_| figures.overtime > 0 && self.terms.rules == RuleSet::Clt) else {
            return Overtime::of_figures(figures, self.terms);
        };
        let mut all;
        if shift.is_due {
            let balance = Balance::of(self, &shift);
            let (night, mut beyond) = (Night::of(self, &shift, &balance.work), balance.beyond_normal());
            all = stretches(self, &night, &balance.outside, balance.inside);
            // What is beyond the normal day is its last minutes.
            let inside = common(&balance.work, &[Balance::hours(&shift)]);
            for mut stretch in stretches(self, &night, &inside, Length::default()).into_iter().rev() {
                all.push(stretch.take(beyond));
                beyond -= all[all.len() - 1].legal;
            }
            all.sort_by_key(|stretch| stretch.start);
        } else {
            all = stretches(self, &Night::of(self, &shift, &self.intervals), &self.intervals, Length::default());
        }
        at_their_rates(all, self.terms, figures.holiday_overtime > 0, 1)
    }
}

impl Overtime {
    /// Where only a day's figures are known, none of it is at night.
    pub(crate) fn of_figures(figures: &Figures, terms: &Terms) -> Overtimes {
        at_their_rates([Stretch::by_day(figures.overtime)], terms, figures.holiday_overtime > 0, 1)
    }

    /// A week's fills each band once for each day that was worked.
    pub(crate) fn of_week(minutes: i32, days: i32, terms: &Terms) -> Overtimes {
        at_their_rates([Stretch::by_day(minutes)], terms, false, days)
    }
}

fn at_their_rates(all: impl IntoIterator<Item = Stretch>, terms: &Terms, is_on_rest_day: bool, days: i32) -> Overtimes {
    let (mut parts, mut so_far) = (Overtimes::new(), 0);
    let bands = terms.overtime_bands.iter().map(|it| (it.up_to.map_or(i32::MAX, |end| days * i32::from(end)), it.rate));
    for mut stretch in all {
        while stretch.legal > 0 {
            let band = bands.clone().find(|(end, _)| so_far < *end).filter(|_| !is_on_rest_day);
            let (end, rate) = band.unwrap_or((i32::MAX, terms.rest_day_rate));
            let is_night = stretch.night > 0;
            let Stretch { legal: minutes, night, .. } = stretch.take(end - so_far);
            so_far += minutes;
            match parts.last_mut().filter(|last| (last.rate, last.night > 0) == (rate, is_night)) {
                Some(last) => (last.minutes, last.night) = (last.minutes + minutes, last.night + night),
                None => parts.push(Overtime { rate, minutes, night, is_on_rest_day }),
            }
        }
    }
    parts
}
