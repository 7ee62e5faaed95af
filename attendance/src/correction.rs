//! Corrections. Each adds or disregards one punch; the imported ones stay as they were.

use crate::{Punch, Punches, Time};

/// A correction may carry a day past midnight only if it is then no longer than this. An exit at 08:00 after an entry at
/// 09:00 is a slip of the finger, not 23 hours of work.
const LONGEST_OVERNIGHT: u32 = Time::at(18, 0).0;

/// Its time is as a clock shows it: which date that is on follows from the day's other punches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It stands in for any punch in the same slot.
    Add(Punch),
    Disregard(Punch),
}

/// An approved change to a day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub adjustment: i64,
    pub date: chrono::NaiveDate,
    pub change: Change,
    /// The day's imported punches when it was approved.
    pub imported: Punches,
}

impl Change {
    pub fn punch(self) -> Punch {
        let (Self::Add(punch) | Self::Disregard(punch)) = self;
        punch
    }

    /// Makes the change, and says whether it fits the day: the punch to disregard is there, or the new one is in order.
    /// One that does not fit is still made, as a decision outlives a later file that it no longer fits.
    pub(crate) fn apply(self, punches: &mut Punches) -> bool {
        let before = punches.clone();
        match self {
            Self::Disregard(gone) => {
                punches
                    .retain(|punch| punch.slot != gone.slot || punch.time.on_the_clock() != gone.time.on_the_clock());
                punches.len() < before.len()
            }
            Self::Add(new) => {
                punches.retain(|punch| punch.slot.is_none() || punch.slot != new.slot);
                // Where all the others are past midnight, so is one that the clock puts just before them.
                let is_after_midnight = punches.first().is_some_and(|first| first.time.0 >= Time::DAY + new.time.0);
                punches.push(Punch { time: Time(new.time.0 + if is_after_midnight { Time::DAY } else { 0 }), ..new });
                let in_slot_order = in_slot_order(punches).filter(|day| !runs_too_long(day, &before));
                punches.sort_by_key(|punch| (punch.time, punch.slot));
                in_slot_order.map(|day| *punches = day).is_some()
            }
        }
    }
}

/// What it does, as a phrase: "set entrada to 09:00".
impl std::fmt::Display for Change {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Add(Punch { time, slot: Some(slot) }) => write!(f, "set {} to {time}", slot.name()),
            Self::Add(Punch { time, slot: None }) => write!(f, "add a punch at {time}"),
            Self::Disregard(Punch { time, .. }) => write!(f, "disregard the punch at {time}"),
        }
    }
}

/// Each time earlier than the one before it moves to the next day, as in a file's row. Nothing, for unmarked punches.
fn in_slot_order(punches: &Punches) -> Option<Punches> {
    let mut day = punches.iter().all(|punch| punch.slot.is_some()).then(|| punches.clone())?;
    day.sort_by_key(|punch| punch.slot);
    let mut last = Time(0);
    for punch in &mut day {
        last = punch.time.following(last);
        punch.time = last;
    }
    Some(day)
}

/// Whether a day's punches run on past the first of the next day's, so that some minutes would count twice.
pub fn overlap(day: &[Punch], next_day: &[Punch]) -> bool {
    day.last().zip(next_day.first()).is_some_and(|(last, first)| last.time.0 > Time::DAY + first.time.0)
}

fn runs_too_long(day: &[Punch], before: &[Punch]) -> bool {
    let is_overnight = |punches: &[Punch]| punches.last().is_some_and(|last| last.time.0 >= Time::DAY);
    let length =
        |punches: &[Punch]| punches.first().zip(punches.last()).map_or(0, |(first, last)| last.time.0 - first.time.0);
    is_overnight(day) && length(day) > LONGEST_OVERNIGHT.max(length(before))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Slot::{self, Entrada, Saida, SaidaAlmoco, VoltaAlmoco};

    fn punch(slot: Slot, hhmm: u32) -> Punch {
        Punch { time: Time::at(hhmm / 100, hhmm % 100), slot: Some(slot) }
    }

    /// Times are written as HHMM, past 2400 for the next day, and 0 for a missing punch.
    fn day(times: [u32; 4]) -> Punches {
        Slot::ALL.into_iter().zip(times).filter(|(_, time)| *time > 0).map(|(slot, time)| punch(slot, time)).collect()
    }

    #[test]
    fn an_added_punch_takes_its_slot_and_its_date_from_the_others() {
        for (before, slot, time, after) in [
            ([0, 1203, 1314, 1800], Entrada, 900, Some([900, 1203, 1314, 1800])),
            ([940, 1200, 1300, 1800], Entrada, 900, Some([900, 1200, 1300, 1800])),
            ([900, 1200, 1300, 0], Saida, 30, Some([900, 1200, 1300, 2430])),
            ([900, 1200, 1300, 2430], Saida, 1800, Some([900, 1200, 1300, 1800])),
            ([0, 100, 200, 700], Entrada, 1900, Some([1900, 2500, 2600, 3100])),
            ([0, 2600, 2700, 3000], Entrada, 100, Some([2500, 2600, 2700, 3000])),
            ([0, 2600, 2700, 3000], Entrada, 2200, Some([2200, 2600, 2700, 3000])),
            ([0, 1200, 1300, 2300], Entrada, 400, Some([400, 1200, 1300, 2300])),
            ([700, 0, 1300, 2900], SaidaAlmoco, 1200, Some([700, 1200, 1300, 2900])),
            ([0, 0, 0, 0], Saida, 1800, Some([0, 0, 0, 1800])),
            ([0, 1200, 1300, 1800], Entrada, 1230, None),
            ([0, 1200, 1300, 1800], Entrada, 1900, None),
            ([900, 1200, 1300, 0], Saida, 800, None),
            ([900, 1200, 0, 1800], VoltaAlmoco, 1100, None),
        ] {
            let mut punches = day(before);
            let fits = Change::Add(punch(slot, time)).apply(&mut punches);
            assert_eq!(fits.then_some(punches), after.map(day), "{before:?} with {time}");
        }
    }
}
