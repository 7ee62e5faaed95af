//! A punch: a time on a day's clock, and which of the day's punches it is.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Seconds since the midnight that starts a shift's date. Past 24 hours, it lies on the next day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u32);

impl Time {
    pub const DAY: u32 = 24 * 60 * 60;

    pub const fn at(hour: u32, minute: u32) -> Self {
        Self((hour * 60 + minute) * 60)
    }

    /// The rules count whole minutes: seconds are dropped.
    pub fn minutes(self) -> i32 {
        (self.0 / 60) as i32
    }

    /// Without its date and its seconds.
    pub fn on_the_clock(self) -> Self {
        Self(self.0 % Self::DAY / 60 * 60)
    }

    /// The first moment, from `earlier` on, at which a clock shows this time.
    pub fn following(self, earlier: Self) -> Self {
        Self(self.0 + earlier.0.saturating_sub(self.0).div_ceil(Self::DAY) * Self::DAY)
    }
}

/// `HH:MM`, as a setting, a flag or a tool's argument gives it.
impl std::str::FromStr for Time {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.trim().split_once(':').filter(|(hour, minute)| hour.len() <= 2 && minute.len() == 2);
        match parts.map(|(hour, minute)| (hour.parse(), minute.parse())) {
            Some((Ok(hour @ ..24), Ok(minute @ ..60))) => Ok(Self::at(hour, minute)),
            _ => Err(format!("{} is not a time in the form HH:MM", ponto_error::quoted(text))),
        }
    }
}

/// As a clock shows it: `HH:MM`.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 3600 % 24, self.0 / 60 % 60)
    }
}

/// The four punches of a day with one break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Entrada,
    SaidaAlmoco,
    VoltaAlmoco,
    Saida,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Entrada, Self::SaidaAlmoco, Self::VoltaAlmoco, Self::Saida];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Entrada => "entrada",
            Self::SaidaAlmoco => "saida_almoco",
            Self::VoltaAlmoco => "volta_almoco",
            Self::Saida => "saida",
        }
    }

    pub(crate) fn starts_work(self) -> bool {
        matches!(self, Self::Entrada | Self::VoltaAlmoco)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Punch {
    pub time: Time,
    /// Known only where the file says which punch this is.
    pub slot: Option<Slot>,
}

/// A day's punches, in order of time. There may be any number; the usual four need no allocation.
pub type Punches = SmallVec<[Punch; 4]>;
