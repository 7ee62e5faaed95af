//! When a person is expected at work.

use chrono::{Datelike, NaiveDate, Weekday};
use ponto_text::{SerdeFault, Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    fold::fold,
    time::{Slot, Time, Zone, intervals::Interval},
};

/// The name of the schedule of someone who has no other, and of someone who does not punch.
pub const DEFAULT_SCHEDULE: &str = "padrao";
pub(crate) const EXEMPT: &str = "isento";

const WEEKDAYS: [Weekday; 5] = [Weekday::Mon, Weekday::Tue, Weekday::Wed, Weekday::Thu, Weekday::Fri];

/// A `[schedules.NAME]` table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    times: Hours,
    /// By default, Monday to Friday.
    days: Option<Vec<Weekday>>,
    cycle: Option<Cycle>,
    /// Working days with other times than `times`.
    #[serde(default)]
    except: Vec<OtherDay>,
    /// The times give only the day's length.
    #[serde(default)]
    flexible: bool,
    /// False where the break is taken but not punched.
    break_punched: Option<bool>,
    /// Both are on, except for 12x36.
    holiday_rate: Option<bool>,
    night_extension: Option<bool>,
    /// For a site in another zone than the company's.
    pub(crate) timezone: Option<Zone>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Cycle {
    on: std::num::NonZeroU16,
    off: u16,
    /// The first day of any run of days on.
    from: NaiveDate,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OtherDay {
    day: Weekday,
    times: Hours,
}

/// The minute of each slot, from the midnight that starts the day. With no break, it starts and ends at mid-shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct Hours(pub(crate) [i32; 4]);

impl TryFrom<Vec<String>> for Hours {
    type Error = SerdeFault;

    fn try_from(written: Vec<String>) -> Result<Self, SerdeFault> {
        let mut last = Time(0);
        let in_turn = written.iter().map(|text| {
            last = text.parse::<Time>()?.following(last);
            Ok(last.minutes())
        });
        match in_turn.collect::<Result<Vec<_>, Text>>()?[..] {
            [start, .., end] if !(1..=24 * 60).contains(&(end - start)) => {
                Err(text!(setting_times_out_of_order).into())
            }
            [start, end] => Ok(Self([start, start.midpoint(end), start.midpoint(end), end])),
            [start, leaves, returns, end] => Ok(Self([start, leaves, returns, end])),
            _ => Err(text!(setting_times_count).into()),
        }
    }
}

/// The first or the last half of a day's scheduled minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Half {
    Manha,
    Tarde,
}

/// What a schedule asks of one date.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    pub(crate) hours: Hours,
    /// False on a day off, a holiday or holiday leave, when nobody is expected.
    pub(crate) is_due: bool,
    pub(crate) is_flexible: bool,
    is_12x36: bool,
    pub(crate) break_is_punched: bool,
    pub(crate) holiday_rate: bool,
    pub(crate) night_extension: bool,
}

impl Schedule {
    /// Eight hours from that one on, with a break from 12:00 to 13:00.
    pub(crate) const fn on_weekdays(starts: i32) -> Self {
        Self {
            times: Hours([starts * 60, 12 * 60, 13 * 60, (starts + 9) * 60]),
            days: None,
            cycle: None,
            except: Vec::new(),
            flexible: false,
            break_punched: None,
            holiday_rate: None,
            night_extension: None,
            timezone: None,
        }
    }

    pub(crate) fn check(&self, name: &str) -> Result<(), Text> {
        if fold(name) == EXEMPT {
            return Err(text!(setting_schedule_name_taken, name));
        }
        if self.cycle.is_some() && (self.days.is_some() || !self.except.is_empty()) {
            return Err(text!(setting_cycle_with_days, name));
        }
        Ok(())
    }

    /// For a cycle, its average week.
    pub(crate) fn weekly_minutes(&self) -> i32 {
        let days = self.cycle.as_ref().map_or(7, |cycle| i32::from(cycle.on.get()) + i32::from(cycle.off));
        let shifts = NaiveDate::default().iter_days().take(days as usize).map(|date| self.shift(date, false));
        shifts.filter(|shift| shift.is_due).map(|shift| shift.minutes()).sum::<i32>() * 7 / days
    }

    /// Without the holiday rate, a holiday is a day like any other.
    pub(crate) fn shift(&self, date: NaiveDate, is_holiday: bool) -> Shift {
        let weekday = date.weekday();
        let other = self.except.iter().find(|other| other.day == weekday);
        let is_rostered = match &self.cycle {
            Some(Cycle { on, off, from }) => {
                (date - *from).num_days().rem_euclid(i64::from(on.get()) + i64::from(*off)) < on.get().into()
            }
            None => other.is_some() || self.days.as_deref().unwrap_or(&WEEKDAYS).contains(&weekday),
        };
        let is_12x36 = self.cycle.as_ref().is_some_and(|cycle| (cycle.on.get(), cycle.off) == (1, 1));
        let (hours, holiday_rate) =
            (other.map_or(self.times, |other| other.times), self.holiday_rate.unwrap_or(!is_12x36));
        Shift {
            hours,
            is_due: is_rostered && !(is_holiday && holiday_rate),
            is_flexible: self.flexible,
            is_12x36,
            break_is_punched: hours.0[1] != hours.0[2] && self.break_punched != Some(false),
            holiday_rate,
            night_extension: self.night_extension.unwrap_or(!is_12x36),
        }
    }
}

impl Shift {
    /// The two stretches of work, around the break.
    pub(crate) fn intervals(&self) -> [Interval; 2] {
        let [start, leaves, returns, end] = self.hours.0;
        [(start, leaves), (returns, end)]
    }

    pub(crate) fn minutes(&self) -> i32 {
        self.intervals().iter().map(|(from, to)| to - from).sum()
    }

    /// The stretch that holds that half of its minutes.
    pub(crate) fn half(&self, half: Half) -> Interval {
        let ([start, leaves, returns, end], length) = (self.hours.0, self.minutes() / 2);
        let middle = start + length + if start + length > leaves { returns - leaves } else { 0 };
        if half == Half::Manha { (start, middle) } else { (middle, end) }
    }

    /// From its start to its end, break and all.
    pub(crate) fn span(&self) -> Interval {
        (self.hours.0[0], self.hours.0[3])
    }

    /// The hours at which work could be missed. Flexible ones may be some hours earlier or later than the schedule's.
    pub(crate) fn excusable(&self) -> [Interval; 2] {
        let ([start, leaves, returns, end], leeway) = (self.hours.0, if self.is_flexible { 5 * 60 } else { 0 });
        [(start - leeway, leaves), (returns, end + leeway)]
    }

    /// The break. Where there is none, it has no length.
    pub(crate) fn meal(&self) -> Interval {
        (self.hours.0[1], self.hours.0[2])
    }

    /// In legal minutes. What the reduced night hour adds past this is overtime, even on a day worked to schedule.
    pub(crate) fn longest_normal_day(&self, clock_minutes: i32) -> i32 {
        if self.is_12x36 { 12 * 60 } else { clock_minutes.max(8 * 60) }
    }

    /// How many a complete day has.
    pub(crate) fn punches(&self) -> usize {
        if self.break_is_punched { 4 } else { 2 }
    }

    /// Whether a complete day has this punch.
    pub(crate) fn has(&self, slot: Slot) -> bool {
        self.break_is_punched || matches!(slot, Slot::Entrada | Slot::Saida)
    }

    /// How late a minute is for a slot; early, if it is negative.
    pub(crate) fn variation(&self, minute: i32, slot: Slot) -> i32 {
        minute - self.hours.0[slot as usize]
    }
}
