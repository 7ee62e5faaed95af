//! What a schedule asks of one date.

use ponto_text::{SerdeFault, Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::time::{Slot, Time, intervals::Interval};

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

impl Half {
    pub const ALL: [Self; 2] = [Self::Manha, Self::Tarde];

    pub fn name(self) -> &'static str {
        ["manha", "tarde"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Shift {
    pub(crate) hours: Hours,
    /// False on a day off, a holiday or holiday leave, when nobody is expected.
    pub(crate) is_due: bool,
    /// By the schedule or the roster alone, whatever holiday or leave there is.
    pub(crate) is_day_off: bool,
    pub(crate) is_flexible: bool,
    /// Its overtime or debt is settled by the week. It is flexible too.
    pub(crate) is_weekly: bool,
    pub(crate) is_12x36: bool,
    pub(crate) break_is_punched: bool,
    pub(crate) holiday_rate: bool,
    pub(crate) night_extension: bool,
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
