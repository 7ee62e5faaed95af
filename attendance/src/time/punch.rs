//! A punch: a time on a day's clock, and which of the day's punches it is.

use ponto_text::{Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::time_of_day::Time;

/// In seconds. Nobody means a stay, or a break, that is shorter.
pub(crate) const SHORTEST_STAY: i32 = 60;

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

impl From<Slot> for Text {
    fn from(slot: Slot) -> Self {
        text!(value_slot, slot = slot.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Direction {
    In,
    Out,
    /// It is an end of a break that another program took from the schedule.
    Preassigned,
}

/// A punch or an interval as a clock or a table gave it, before it belongs to any shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reading {
    /// On its calendar date, as written.
    pub time: Time,
    pub end: Option<Time>,
    /// In minutes, where the file gives one.
    pub utc_offset: Option<i16>,
    /// Of a punch, where the file gives one. An interval that is `Out` is a gap in the others.
    pub direction: Option<Direction>,
    /// The place, in the order of loading, of the latest file that has it.
    #[serde(skip)]
    pub file: u32,
}

impl Reading {
    /// All of it but its file.
    pub fn what(&self) -> (Time, Option<Time>, Option<i16>, Option<Direction>) {
        (self.time, self.end, self.utc_offset, self.direction)
    }

    /// An interval that is no work. Odoo writes one of a second for each absence.
    pub(crate) fn is_instant(&self) -> bool {
        self.end.is_some_and(|end| end.0 - self.time.0 < SHORTEST_STAY)
    }

    /// Time that is taken out of the intervals around it, as a break.
    pub(crate) fn is_gap(&self) -> bool {
        self.end.is_some() && self.direction == Some(Direction::Out)
    }

    /// An interval that was edited and exported again keeps one of its ends.
    pub(crate) fn is_edit_of(&self, other: &Self) -> bool {
        let are_intervals = [self, other].iter().all(|it| it.end.is_some() && !it.is_instant() && !it.is_gap());
        are_intervals && self.file > other.file && (self.time == other.time) != (self.end == other.end)
    }

    /// `all` are those of its date.
    pub(crate) fn counts_among(&self, all: &[Self]) -> bool {
        // A later file that has the work around a gap has its gaps too.
        let restates = |other: &Self| {
            self.is_gap()
                && !other.is_gap()
                && other.file > self.file
                && other.time <= self.time
                && other.end >= self.end
        };
        self.end.is_none() || !(self.is_instant() || all.iter().any(|other| other.is_edit_of(self) || restates(other)))
    }
}

/// A day's punches, in order of time. There may be any number; the usual four need no allocation.
pub type Punches = SmallVec<[Punch; 4]>;
