//! Stretches of time, and the arithmetic of lists of them.

use smallvec::SmallVec;

use super::time_of_day::Time;

pub(crate) const DAY: i32 = 24 * 60;

/// From one minute on the clock to a later one, counted from a date's midnight.
pub(crate) type Interval = (i32, i32);

/// In order, and not overlapping.
pub(crate) type Intervals = SmallVec<[Interval; 3]>;

/// What lies in both.
#[inline]
pub(crate) fn common(these: &[Interval], those: &[Interval]) -> Intervals {
    let mut both = Intervals::new();
    for this in these {
        for that in those.iter().filter(|that| this.0.max(that.0) < this.1.min(that.1)) {
            both.push((this.0.max(that.0), this.1.min(that.1)));
        }
    }
    both
}

/// What lies in `these` alone.
#[inline]
pub(crate) fn without(these: &[Interval], those: &[Interval]) -> Intervals {
    let mut rest = Intervals::new();
    for &(from, to) in these {
        let mut gap_starts = i32::MIN;
        for &(gap_ends, next_starts) in those.iter().chain(&[(i32::MAX, i32::MAX)]) {
            if from.max(gap_starts) < to.min(gap_ends) {
                rest.push((from.max(gap_starts), to.min(gap_ends)));
            }
            gap_starts = next_starts;
        }
    }
    rest
}

/// Those that touch or overlap become one.
pub(crate) fn joined(intervals: impl IntoIterator<Item = Interval>) -> Intervals {
    let mut intervals: Intervals = intervals.into_iter().collect();
    intervals.sort_unstable();
    intervals.dedup_by(|next, kept| {
        let touches = next.0 <= kept.1;
        kept.1 = if touches { kept.1.max(next.1) } else { kept.1 };
        touches
    });
    intervals
}

/// The same hours on the previous day, the day and the two after it.
pub(crate) fn daily((from, to): Interval) -> [Interval; 4] {
    [-DAY, 0, DAY, 2 * DAY].map(|offset| (from + offset, to + offset))
}

pub(crate) fn time(minute: i32) -> Time {
    Time::at(0, minute)
}

/// "08:00-12:00, 13:00-17:00".
pub(crate) fn list(intervals: &[Interval]) -> String {
    joined(intervals.iter().copied())
        .iter()
        .map(|(from, to)| format!("{}-{}", time(*from), time(*to)))
        .collect::<Vec<_>>()
        .join(", ")
}
