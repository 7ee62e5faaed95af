//! When a person is expected at work.

use std::num::NonZeroU16;

use chrono::{Datelike, NaiveDate, Weekday};
use ponto_text::{SerdeFault, Text, text};
use serde::{Deserialize, Serialize};

use super::{
    shift::{Hours, Shift},
    site::SpecialDay,
};
use crate::{fold::fold, time::Zone};

/// The name of the schedule of someone who has no other, and of someone who does not punch.
pub const DEFAULT_SCHEDULE: &str = "padrao";
pub(super) const EXEMPT: &str = "isento";
/// What a rotation, a special day or a roster has in place of a schedule. Only a roster has the second.
pub const DAY_OFF: &str = "folga";
pub const DAY_OFF_FOR_A_HOLIDAY: &str = "folga_feriado";

const WEEKDAYS: [Weekday; 5] = [Weekday::Mon, Weekday::Tue, Weekday::Wed, Weekday::Thu, Weekday::Fri];

/// A `[schedules.NAME]` table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Schedule {
    /// Only a rotation has none.
    times: Option<Hours>,
    /// By default, Monday to Friday.
    days: Option<Vec<Weekday>>,
    cycle: Option<Cycle>,
    /// Working days with other times than `times`.
    #[serde(default)]
    except: Vec<OtherDay>,
    flexible: Option<Flexible>,
    /// False where the break is taken but not punched.
    break_punched: Option<bool>,
    /// Both are on, except for 12x36.
    holiday_rate: Option<bool>,
    night_extension: Option<bool>,
    /// By default, that of the person's site.
    pub(super) timezone: Option<Zone>,
    #[serde(default)]
    pub(super) special_days: Vec<SpecialDay>,
}

/// So many days on and so many off; or a rotation, with a schedule's name for each of its days.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Cycle {
    on: Option<NonZeroU16>,
    off: Option<u16>,
    /// Any date that is its first day.
    from: NaiveDate,
    #[serde(default)]
    pattern: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OtherDay {
    day: Weekday,
    times: Hours,
}

/// What the times give only the length of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "toml::Value")]
enum Flexible {
    Nothing,
    Day,
    Week,
}

impl TryFrom<toml::Value> for Flexible {
    type Error = SerdeFault;

    fn try_from(value: toml::Value) -> Result<Self, SerdeFault> {
        match (value.as_bool(), value.as_str()) {
            (Some(false), _) => Ok(Self::Nothing),
            (Some(true), _) | (_, Some("day")) => Ok(Self::Day),
            (_, Some("week")) => Ok(Self::Week),
            _ => Err(text!(setting_flexible).into()),
        }
    }
}

impl Cycle {
    fn length(&self) -> usize {
        self.on.map_or(self.pattern.len(), |on| usize::from(on.get()) + usize::from(self.off.unwrap_or(0)))
    }

    fn day_of(&self, date: NaiveDate) -> usize {
        (date - self.from).num_days().rem_euclid(self.length() as i64) as usize
    }

    fn is_on(&self, day: usize) -> bool {
        self.on.map_or_else(|| self.pattern[day] != DAY_OFF, |on| day < on.get().into())
    }
}

impl Schedule {
    /// Eight hours from that one on, with a break from 12:00 to 13:00.
    pub(super) const fn on_weekdays(starts: i32) -> Self {
        Self {
            times: Some(Hours([starts * 60, 12 * 60, 13 * 60, (starts + 9) * 60])),
            days: None,
            cycle: None,
            except: Vec::new(),
            flexible: None,
            break_punched: None,
            holiday_rate: None,
            night_extension: None,
            timezone: None,
            special_days: Vec::new(),
        }
    }

    pub(super) fn check(&self, name: &str) -> Result<(), Text> {
        if fold(name) == EXEMPT {
            return Err(text!(setting_schedule_name_taken, name));
        }
        if self.cycle.is_some() && (self.days.is_some() || !self.except.is_empty()) {
            return Err(text!(setting_cycle_with_days, name));
        }
        let is_whole = |cycle: &Cycle| match (cycle.on, cycle.off) {
            (Some(_), Some(_)) => cycle.pattern.is_empty(),
            (None, None) => cycle.pattern.iter().any(|turn| turn != DAY_OFF),
            _ => false,
        };
        if !self.cycle.as_ref().is_none_or(is_whole) {
            return Err(text!(setting_cycle_form, name));
        }
        if self.times.is_some() != self.pattern().is_empty() {
            return Err(text!(setting_times_or_pattern, name));
        }
        Ok(())
    }

    /// Empty, unless it is a rotation.
    pub(super) fn pattern(&self) -> &[String] {
        self.cycle.as_ref().map_or(&[], |cycle| &cycle.pattern)
    }

    pub(super) fn pattern_mut(&mut self) -> &mut [String] {
        self.cycle.as_mut().map_or(&mut [], |cycle| &mut cycle.pattern)
    }

    /// After how many days it repeats, if it does not go by the week.
    pub(super) fn cycle_length(&self) -> Option<usize> {
        self.cycle.as_ref().map(Cycle::length)
    }

    pub(super) fn is_weekly(&self) -> bool {
        self.flexible == Some(Flexible::Week)
    }

    /// The schedule that a rotation has on a date. On a day off, the last one that was worked.
    pub(super) fn turn_on(&self, date: NaiveDate) -> Option<&str> {
        let cycle = self.cycle.as_ref().filter(|cycle| !cycle.pattern.is_empty())?;
        let (so_far, rest) = cycle.pattern.split_at(cycle.day_of(date) + 1);
        rest.iter().chain(so_far).rfind(|turn| *turn != DAY_OFF).map(String::as_str)
    }

    /// Whatever holiday there is. `turn` is the schedule that a rotation has on the date, or else this one: it gives the hours, and
    /// all that this one leaves unsaid.
    #[inline]
    pub(super) fn shift(&self, date: NaiveDate, turn: &Self) -> Shift {
        let weekday = date.weekday();
        let other = turn.except.iter().find(|other| other.day == weekday);
        let is_due = match &self.cycle {
            Some(cycle) => cycle.is_on(cycle.day_of(date)),
            None => other.is_some() || self.days.as_deref().unwrap_or(&WEEKDAYS).contains(&weekday),
        };
        let is_every_other_day = |cycle: &Cycle| cycle.length() == 2 && cycle.is_on(0) != cycle.is_on(1);
        let is_12x36 = self.cycle.iter().chain(&turn.cycle).any(is_every_other_day);
        let hours = other.map(|other| other.times).or(turn.times).unwrap_or(Hours([0; 4]));
        let flexible = self.flexible.or(turn.flexible).unwrap_or(Flexible::Nothing);
        Shift {
            hours,
            is_due,
            is_day_off: !is_due,
            is_flexible: flexible != Flexible::Nothing,
            is_weekly: flexible == Flexible::Week,
            is_12x36,
            break_is_punched: hours.0[1] != hours.0[2] && self.break_punched.or(turn.break_punched) != Some(false),
            holiday_rate: self.holiday_rate.or(turn.holiday_rate).unwrap_or(!is_12x36),
            night_extension: self.night_extension.or(turn.night_extension).unwrap_or(!is_12x36),
        }
    }
}
