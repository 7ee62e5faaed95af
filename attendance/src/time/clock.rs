//! Time zones, and nights on which the clocks change.

use chrono::{NaiveDate, NaiveDateTime, NaiveTime, Offset, TimeDelta, TimeZone};
use chrono_tz::Tz;
use ponto_text::{SerdeFault, text};
use serde::{Deserialize, Serialize};

use super::intervals::Interval;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Zone(pub(crate) Tz);

impl TryFrom<String> for Zone {
    type Error = SerdeFault;

    fn try_from(name: String) -> Result<Self, SerdeFault> {
        name.parse().map(Self).map_err(|_| text!(value_not_a_zone, typed = format!("{name:?}")).into())
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.0.name().to_owned()
    }
}

/// In minutes.
pub(crate) fn utc_offset(zone: Tz, utc: NaiveDateTime) -> i32 {
    zone.offset_from_utc_datetime(&utc).fix().local_minus_utc() / 60
}

/// In minutes. A time that the clock repeats is its first; one that it skips is read as before the change.
pub(crate) fn local_offset(zone: Tz, local: NaiveDateTime) -> i32 {
    let known = zone.offset_from_local_datetime(&local).earliest();
    known.map_or_else(|| utc_offset(zone, local - TimeDelta::days(1)), |it| it.fix().local_minus_utc() / 60)
}

/// Tells the minutes that really pass between readings of the wall clock, around one date.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    midnight: NaiveDateTime,
    /// Only if its clocks change within reach of the date.
    changing: Option<Tz>,
}

impl Clock {
    #[inline]
    pub(crate) fn new(date: NaiveDate, zone: Option<Tz>) -> Self {
        let midnight = date.and_time(NaiveTime::MIN);
        let offset = |zone, days| utc_offset(zone, midnight + TimeDelta::days(days));
        Self { midnight, changing: zone.filter(|zone| offset(*zone, -2) != offset(*zone, 4)) }
    }

    #[inline]
    pub(crate) fn length(self, intervals: &[Interval]) -> i32 {
        if self.changing.is_none() {
            return intervals.iter().map(|&(from, to)| (to - from).max(0)).sum();
        }
        intervals.iter().map(|&(from, to)| (to - from - (self.offset(to) - self.offset(from))).max(0)).sum()
    }

    /// The length of what lies within one interval.
    #[inline]
    pub(crate) fn length_within(self, intervals: &[Interval], (start, end): Interval) -> i32 {
        let pieces = intervals.iter().map(|&(from, to)| (from.max(start), to.min(end)));
        pieces.filter(|(from, to)| from < to).map(|piece| self.length(&[piece])).sum()
    }

    fn offset(self, minute: i32) -> i32 {
        self.changing.map_or(0, |zone| local_offset(zone, self.midnight + TimeDelta::minutes(minute.into())))
    }
}
