//! A time on a day's clock.

use std::fmt;

use ponto_text::{Text, quoted, text};
use serde::{Deserialize, Serialize};

/// Seconds since the midnight that starts a shift's date. Past 24 hours it lies on the next day; below zero, on the previous day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Time(pub i32);

impl Time {
    pub const DAY: i32 = 24 * 60 * 60;

    pub const fn at(hour: i32, minute: i32) -> Self {
        Self((hour * 60 + minute) * 60)
    }

    /// The rules count whole minutes: seconds are dropped.
    pub fn minutes(self) -> i32 {
        self.0.div_euclid(60)
    }

    /// Without its date and its seconds.
    pub fn on_the_clock(self) -> Self {
        Self(self.0.rem_euclid(Self::DAY) / 60 * 60)
    }

    /// The first moment, from `earlier` on, at which a clock shows this time.
    pub fn following(self, earlier: Self) -> Self {
        if self >= earlier { self } else { Self(earlier.0 + (self.0 - earlier.0).rem_euclid(Self::DAY)) }
    }
}

/// `HH:MM`, as a setting, a flag or a tool's argument gives it.
impl std::str::FromStr for Time {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let parts = text.trim().split_once(':').filter(|(hour, minute)| hour.len() <= 2 && minute.len() == 2);
        match parts.map(|(hour, minute)| (hour.parse(), minute.parse())) {
            Some((Ok(hour @ 0..24), Ok(minute @ 0..60))) => Ok(Self::at(hour, minute)),
            _ => Err(text!(value_not_a_time, typed = quoted(text))),
        }
    }
}

/// As a clock shows it: `HH:MM`.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.on_the_clock().minutes();
        write!(f, "{:02}:{:02}", minutes / 60, minutes % 60)
    }
}

impl From<Time> for Text {
    fn from(time: Time) -> Self {
        time.to_string().into()
    }
}
