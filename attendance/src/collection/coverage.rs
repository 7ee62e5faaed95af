//! Which dates a file shows to have been collected.

use chrono::{Datelike, Days, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use crate::time::{Period, is_national_holiday};

/// In days between two dates. Everyone may be away for a working week with its weekends; and for longer in a sketchy file, or in
/// one whose dates are far apart as a rule.
const LONGEST_GAP: i64 = 10;
const LONGEST_GAP_IF_SKETCHY: i64 = 31;
const LONGEST_GAP_OF_ALL: i64 = 62;
/// A file with fewer people's days than this shows no habit, unless most of its people are on most of its dates.
const ENOUGH_TO_JUDGE: u32 = 20;
/// If so many people have no punch on a working day, it was the clock that was off.
const NEVER_ALL_ABSENT: u32 = 5;
/// A weekend and a holiday.
const USUAL_GAP: i64 = 4;
/// So many people's days, or a hundredth of the file's, may be slips.
const FEW: u32 = 3;

/// Dates, as periods in order that do not touch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DateSet(Vec<Period>);

impl DateSet {
    pub fn periods(&self) -> &[Period] {
        &self.0
    }

    pub fn contains(&self, date: NaiveDate) -> bool {
        self.meets(&(date..=date))
    }

    pub fn meets(&self, dates: &Period) -> bool {
        self.0.get(self.0.partition_point(|it| it.end() < dates.start())).is_some_and(|it| it.start() <= dates.end())
    }

    /// From its first date to its last.
    pub fn span(&self) -> Option<Period> {
        Some(*self.0.first()?.start()..=*self.0.last()?.end())
    }

    pub fn add(&mut self, dates: Period) {
        if dates.is_empty() {
            return;
        }
        let from = self.0.partition_point(|it| (*dates.start() - *it.end()).num_days() > 1);
        let to = self.0.partition_point(|it| (*it.start() - *dates.end()).num_days() <= 1);
        let joined =
            self.0[from..to].iter().fold(dates, |all, it| *all.start().min(it.start())..=*all.end().max(it.end()));
        self.0.splice(from..to, [joined]);
    }

    pub fn remove(&mut self, dates: &Period) {
        let (before, after) = (*dates.start() - Days::new(1), *dates.end() + Days::new(1));
        let rest =
            self.0.iter().flat_map(|it| [*it.start()..=before.min(*it.end()), after.max(*it.start())..=*it.end()]);
        self.0 = rest.filter(|it| !it.is_empty()).collect();
    }

    /// The dates that only one of the two has.
    pub fn differences(&self, other: &Self) -> Self {
        let only = |these: &Self, those: &Self| {
            let mut rest = these.clone();
            those.0.iter().for_each(|dates| rest.remove(dates));
            rest.0
        };
        only(self, other).into_iter().chain(only(other, self)).collect()
    }
}

impl FromIterator<Period> for DateSet {
    fn from_iter<I: IntoIterator<Item = Period>>(periods: I) -> Self {
        let mut set = Self::default();
        periods.into_iter().for_each(|dates| set.add(dates));
        set
    }
}

/// A date of a file, and how many people it has on it.
#[derive(Clone, Copy, Debug)]
pub struct DateCount {
    pub date: NaiveDate,
    pub people: u32,
}

#[derive(Debug, Default)]
pub struct Coverage {
    pub covered: DateSet,
    /// The dates that have rows, but too few and too far from the rest to show that anyone else was absent.
    pub strays: Vec<NaiveDate>,
    /// The working days between its dates on which nobody punched, where so many are never all absent.
    pub silent: Vec<NaiveDate>,
    /// On a date.
    pub usual_people: u32,
}

pub(super) fn is_usually_off(date: NaiveDate) -> bool {
    matches!(date.weekday(), Weekday::Sat | Weekday::Sun) || is_national_holiday(date)
}

fn gap(one: &DateCount, other: &DateCount) -> i64 {
    (one.date - other.date).num_days().abs()
}

fn people_in(dates: &[DateCount]) -> u32 {
    dates.iter().map(|it| it.people).sum()
}

/// Those of the date that the middle row is on, by size: no number of thin dates can move it.
fn usual_people(dates: &[DateCount]) -> u32 {
    let (mut by_size, total, mut so_far) = (Vec::from_iter(dates.iter().map(|it| it.people)), people_in(dates), 0);
    by_size.sort_unstable();
    let is_the_middle = |people: &u32| {
        so_far += people;
        2 * so_far >= total
    };
    by_size.into_iter().find(is_the_middle).unwrap_or(0)
}

impl Coverage {
    /// From the first date to the last, less long gaps and stray rows. `dates` are in order, and the file has so many `people`.
    pub fn of(dates: &[DateCount], people: u32) -> Self {
        let (total, usual_people) = (people_in(dates), usual_people(dates));
        let mut gaps = Vec::from_iter(dates.windows(2).map(|two| gap(&two[0], &two[1])));
        gaps.sort_unstable();
        let usual_gap = gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(1);
        let is_sketchy = total < ENOUGH_TO_JUDGE && (dates.len() < 4 || 2 * usual_people < people);
        let longest_gap =
            (3 * usual_gap).clamp(if is_sketchy { LONGEST_GAP_IF_SKETCHY } else { LONGEST_GAP }, LONGEST_GAP_OF_ALL);
        let runs: Vec<&[DateCount]> = dates.chunk_by(|a, b| gap(a, b) <= longest_gap).collect();
        let few = FEW.max(total / 100).min(runs.iter().map(|run| people_in(run)).max().unwrap_or(0) / 4);
        let ends = Ends { few, usual_people };
        let is_thin = |run: &[DateCount]| run.iter().all(|it| 2 * it.people <= ends.usual_people.max(2));
        let kept = runs.into_iter().filter(|run| people_in(run) > few || !is_thin(run)).map(|run| {
            let run = &run[ends.strays(run.iter())..];
            run[0].date..=run[run.len() - 1 - ends.strays(run.iter().rev())].date
        });
        let (mut covered, mut silent): (DateSet, _) = (kept.collect(), Vec::new());
        let strays = dates.iter().map(|it| it.date).filter(|date| !covered.contains(*date)).collect();
        for two in dates.windows(2).filter(|two| usual_people >= NEVER_ALL_ABSENT && gap(&two[0], &two[1]) > 1) {
            let between = two[0].date + Days::new(1)..=two[1].date - Days::new(1);
            let working =
                between.start().iter_days().take_while(|day| day <= between.end()).filter(|day| !is_usually_off(*day));
            let before = silent.len();
            silent.extend(working.filter(|day| covered.contains(*day)));
            if silent.len() > before {
                covered.remove(&between);
            }
        }
        Self { covered, strays, silent, usual_people }
    }
}

struct Ends {
    few: u32,
    usual_people: u32,
}

impl Ends {
    /// How many of the first dates are stray: nearly empty, or half empty and apart from the rest.
    fn strays<'a>(&self, inwards: impl Iterator<Item = &'a DateCount> + Clone) -> usize {
        let (mut strays, mut people, mut most) = (0, 0, 0);
        for (index, (outer, inner)) in inwards.clone().zip(inwards.skip(1)).enumerate() {
            (people, most) = (people + outer.people, most.max(outer.people));
            if people > self.few || 2 * most > self.usual_people {
                break;
            }
            // Few people work on a weekend, and those who do can be absent.
            let is_weekend_work = is_usually_off(outer.date) && gap(outer, inner) <= 2;
            if gap(outer, inner) > USUAL_GAP || (5 * most <= self.usual_people && !is_weekend_work) {
                strays = index + 1;
            }
        }
        strays
    }
}
