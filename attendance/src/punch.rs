//! A punch: a time on a day's clock, and which of the day's punches it is.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::repeats::SHORTEST_STAY;

/// Seconds since the midnight that starts a shift's date. Past 24 hours it lies on the next day; below zero, on the eve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.trim().split_once(':').filter(|(hour, minute)| hour.len() <= 2 && minute.len() == 2);
        match parts.map(|(hour, minute)| (hour.parse(), minute.parse())) {
            Some((Ok(hour @ 0..24), Ok(minute @ 0..60))) => Ok(Self::at(hour, minute)),
            _ => Err(format!("{} is not a time in the form HH:MM", ponto_error::quoted(text))),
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
    /// It opens an interval, so it starts work, whichever of the day's punches it is.
    pub opens: bool,
}

impl Punch {
    pub fn new(time: Time, slot: Option<Slot>) -> Self {
        Self { time, slot, opens: false }
    }
}

/// Which way a table says that someone went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    In,
    Out,
}

/// A punch or an interval as a clock or a table gave it, before it belongs to any shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    /// On its calendar date, as written.
    pub time: Time,
    pub end: Option<Time>,
    /// In minutes, where the file gives one.
    pub utc_offset: Option<i16>,
    /// Of a punch, where the file gives one.
    pub direction: Option<Direction>,
    /// The first file that had it; for an interval, the latest.
    pub file: u32,
}

impl Reading {
    /// An interval that is no work. Odoo writes one of a second for each absence.
    pub(crate) fn is_instant(&self) -> bool {
        self.end.is_some_and(|end| end.0 - self.time.0 < SHORTEST_STAY)
    }

    /// An interval that was edited and exported again keeps one of its ends.
    pub fn is_edit_of(&self, other: &Self) -> bool {
        let are_intervals = [self, other].iter().all(|it| it.end.is_some() && !it.is_instant());
        are_intervals && self.file > other.file && (self.time == other.time) != (self.end == other.end)
    }

    /// `all` are those of its date.
    pub(crate) fn counts_among(&self, all: &[Self]) -> bool {
        self.end.is_none() || !(self.is_instant() || all.iter().any(|other| other.is_edit_of(self)))
    }
}

/// A day's punches, in order of time. There may be any number; the usual four need no allocation.
pub type Punches = SmallVec<[Punch; 4]>;
