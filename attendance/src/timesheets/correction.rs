//! Corrections. Each adds or disregards one punch, fills a missed day, or excuses some hours; the imported punches stay as they were.

use chrono::NaiveDate;
use ponto_text::{Text, text};
use serde::{Deserialize, Serialize};

use super::gather::align;
use crate::{
    company::Shift,
    measure::{Slots, Workday, choices, distance, nearest, slots},
    people::Person,
    time::{
        Punch, Punches, Slot, Span, Time,
        intervals::{common, daily},
    },
};

/// A correction may carry a day past midnight only if it is then no longer than this. An exit at 08:00 after an entry at
/// 09:00 is a slip of the finger, not 23 hours of work.
const LONGEST_OVERNIGHT: i32 = Time::at(18, 0).0;

/// Its times are as a clock shows them: which date they are on follows from the day's shift and its other punches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// With a slot, it stands in for any punch that is known to be in the same one.
    Add(Punch),
    Disregard(Punch),
    /// Hours that are not owed. With none, the day's earlier excuses are withdrawn.
    Excuse(Option<Span>),
    /// All the punches of a day that has none: from start to end, and its break.
    Fill(Span, Option<Span>),
}

/// An approved change to a day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub adjustment: i64,
    pub date: NaiveDate,
    pub change: Change,
    /// The day's imported punches when it was approved.
    pub imported: Punches,
}

/// A day's punches and excuses, with each of its corrections made in turn.
pub(crate) fn corrected<'a>(
    imported: &[Punch],
    corrections: impl Iterator<Item = &'a Correction>,
    person: &Person,
) -> (Punches, Vec<Span>) {
    let (mut punches, mut excuses) = (Punches::from_slice(imported), Vec::new());
    for correction in corrections {
        correction.change.apply(&mut punches, &mut excuses, person, correction.date);
    }
    (punches, excuses)
}

impl Change {
    /// From two times, or four.
    pub fn filling(times: &[Time]) -> Option<Self> {
        match *times {
            [start, end] => Some(Self::Fill(Span(start, end), None)),
            [start, leaves, returns, end] => Some(Self::Fill(Span(start, end), Some(Span(leaves, returns)))),
            _ => None,
        }
    }

    /// The punches that it adds, in order.
    pub fn added(self) -> Punches {
        match self {
            Self::Add(punch) => Punches::from_slice(&[punch]),
            Self::Fill(Span(start, end), rest) => {
                let times = [Some(start), rest.map(|it| it.0), rest.map(|it| it.1), Some(end)];
                times
                    .into_iter()
                    .zip(Slot::ALL)
                    .filter_map(|(time, slot)| Some(Punch::new(time?, Some(slot))))
                    .collect()
            }
            Self::Disregard(_) | Self::Excuse(_) => Punches::new(),
        }
    }

    /// Makes the change, and says whether it fits the day: the punch to disregard is there, the new one is in order, or the
    /// hours are scheduled. One that does not fit is still made, as a decision outlives a later file that it no longer fits.
    pub(crate) fn apply(
        self,
        punches: &mut Punches,
        excuses: &mut Vec<Span>,
        person: &Person,
        date: NaiveDate,
    ) -> bool {
        let shift = person.shift(date);
        match self {
            Self::Fill(..) => {
                let mut fits = punches.is_empty();
                for punch in self.added() {
                    fits &= Self::Add(punch).apply(punches, excuses, person, date);
                }
                fits
            }
            Self::Excuse(None) => !std::mem::take(excuses).is_empty(),
            Self::Excuse(Some(span)) => {
                excuses.push(span);
                shift.is_some_and(|shift| {
                    // Hours that pass midnight to reach both ends of a shift were typed in the wrong order.
                    let is_reversed = span.1 < span.0 && common(&daily(span.minutes()), &[shift.span()]).len() > 1;
                    shift.is_due && !is_reversed && !common(&daily(span.minutes()), &shift.excusable()).is_empty()
                })
            }
            Self::Disregard(gone) => {
                let is_it = |punch: &Punch| {
                    punch.time.on_the_clock() == gone.time && punch.slot.zip(gone.slot).is_none_or(|(a, b)| a == b)
                };
                punches.iter().position(is_it).map(|index| punches.remove(index)).is_some()
            }
            Self::Add(new) if new.slot.is_some() && punches.len() <= Slot::ALL.len() => {
                let day = Workday::new(person, date, punches, excuses, Default::default());
                let is_incomplete =
                    day.has_a_loose_punch || shift.is_some_and(|it| it.is_due && day.is_incomplete(&it));
                let has_guesses = punches.iter().any(|punch| punch.slot.is_none());
                let is_open = has_guesses && (is_incomplete || punches.iter().any(|punch| punch.slot.is_some()));
                let fits = if is_open && let Some(day) = add_beside_guesses(new, punches, shift) {
                    *punches = day;
                    true
                } else {
                    mark(punches, shift.as_ref());
                    add_in_its_slot(new, punches, shift) && !is_open
                };
                align(punches, || shift);
                fits
            }
            Self::Add(new) => add_among_many(new, punches, shift.as_ref()),
        }
    }
}

/// A clock does not say which punch is which, so on a day that lacked one they make room: they are read again, around the new
/// punch. Only where there are more punches than slots does one go. Nothing, if no reading is in order.
fn add_beside_guesses(new: Punch, punches: &Punches, shift: Option<Shift>) -> Option<Punches> {
    let (known, guessed): (Punches, Punches) = punches.iter().copied().partition(|punch| punch.slot.is_some());
    let is_an_end = |slot| matches!(slot, Slot::Entrada | Slot::Saida);
    // With no break to punch, a lone punch is the other end of the work.
    let only_ends = punches.len() == 1
        && new.slot.is_some_and(is_an_end)
        && !shift.is_some_and(|shift| shift.is_due && shift.break_is_punched);
    let is_free = |slot: &Slot| known.iter().chain([&new]).all(|punch| punch.slot != Some(*slot));
    let free: Slots = Slot::ALL.into_iter().filter(is_free).filter(|slot| !only_ends || is_an_end(*slot)).collect();
    let count = guessed.len().min(free.len());

    let mut readings = Vec::new();
    for (kept, slots) in
        choices(&guessed, count).flat_map(|kept| choices(&free, count).map(move |it| (kept.clone(), it)))
    {
        let read = kept.iter().zip(&slots).map(|(punch, slot)| Punch { slot: Some(*slot), ..*punch });
        let mut day: Punches = read.chain(known.iter().copied()).collect();
        day.sort_by_key(|punch| punch.time);
        // A clock's punch has its date, and must not be carried to another.
        if add_in_its_slot(new, &mut day, shift) && kept.iter().all(|it| day.iter().any(|punch| punch.time == it.time))
        {
            readings.push((day, slots));
        }
    }
    let from_schedule =
        |day: &[Punch]| shift.map(|it| distance(&it, day.iter().filter_map(|at| Some((at.time, at.slot?)))));
    let (mut day, guesses) = readings.into_iter().min_by_key(|(day, _)| from_schedule(day))?;
    day.iter_mut().for_each(|punch| punch.slot = punch.slot.filter(|slot| !guesses.contains(slot)));
    Some(day)
}

/// So that a clock's punches take a correction as a row's would.
fn mark(punches: &mut Punches, shift: Option<&Shift>) {
    if punches.iter().any(|punch| punch.slot.is_none()) {
        let read = shift.and_then(|shift| nearest(shift, punches)).unwrap_or_else(|| slots(shift, punches));
        punches.iter_mut().zip(read).for_each(|(punch, slot)| punch.slot = Some(slot));
    }
}

fn add_in_its_slot(mut new: Punch, punches: &mut Punches, shift: Option<Shift>) -> bool {
    let before = punches.clone();
    punches.retain(|punch| punch.slot != new.slot);
    if punches.first().is_some_and(|first| first.time.0 >= Time::DAY + new.time.0) {
        // Where all the others are past midnight, so is one that the clock puts just before them.
        new.time.0 += Time::DAY;
    } else if new.slot == Some(Slot::Entrada) && shift.is_some_and(|it| new.time.minutes() - it.span().0 >= 20 * 60) {
        // Early for a shift that starts in the small hours.
        new.time.0 -= Time::DAY;
    }
    let is_new = punches.iter().all(|punch| punch.time.on_the_clock() != new.time.on_the_clock());
    punches.push(new);
    let in_slot_order = Some(in_slot_order(punches)).filter(|day| is_new && !runs_too_long(day, &before));
    punches.sort_by_key(|punch| (punch.time, punch.slot));
    in_slot_order.map(|day| *punches = day).is_some()
}

/// For a day that four slots cannot describe. The punch goes on the date that puts it nearest to the others.
fn add_among_many(new: Punch, punches: &mut Punches, shift: Option<&Shift>) -> bool {
    let scheduled = shift.map(|shift| (shift.span().0 * 60, shift.span().1 * 60)).unwrap_or((0, Time::DAY));
    let (first, last) =
        punches.first().zip(punches.last()).map_or(scheduled, |(first, last)| (first.time.0, last.time.0));
    let is_day_off = shift.is_some_and(|shift| !shift.is_due);
    let (first, last) = if is_day_off { (first, last) } else { (first.min(scheduled.0), last.max(scheduled.1)) };
    let dates = [0, Time::DAY, -Time::DAY].map(|offset| Time(new.time.0 + offset));
    let time = dates.into_iter().min_by_key(|time| (first - time.0).max(time.0 - last).max(0)).unwrap_or(new.time);
    // A day with an odd number lacks a punch, so there none stands in for another.
    let replaces = punches.len().is_multiple_of(2);
    let holders = slots(shift, punches).into_iter().enumerate().filter(|(_, slot)| replaces && Some(*slot) == new.slot);
    if let Some((index, _)) = holders.min_by_key(|(index, _)| (punches[*index].time.0 - time.0).abs()) {
        punches.remove(index);
    }
    let is_new = punches.iter().all(|punch| punch.time.minutes() != time.minutes());
    let index = punches.partition_point(|punch| punch.time < time);
    if is_new {
        punches.insert(index, Punch::new(time, None));
        punches.iter_mut().for_each(|punch| punch.slot = None);
    }
    is_new && new.slot.is_none_or(|slot| slots(shift, punches)[index] == slot)
}

/// What it does, as a phrase: "set entrada to 09:00".
impl From<Change> for Text {
    fn from(change: Change) -> Self {
        match change {
            Change::Add(Punch { time, slot: Some(slot), .. }) => text!(change_set, slot, time),
            Change::Add(Punch { time, .. }) => text!(change_add, time),
            Change::Disregard(Punch { time, .. }) => text!(change_disregard, time),
            Change::Excuse(Some(span)) => text!(change_excuse, span),
            Change::Excuse(None) => text!(change_withdraw_excuses),
            Change::Fill(..) => {
                text!(change_fill, times = Self::join(" ", change.added().iter().map(|punch| punch.time)))
            }
        }
    }
}

/// Each time earlier than the one before it moves to the next day, as in a file's row.
fn in_slot_order(punches: &Punches) -> Punches {
    let mut day = punches.clone();
    day.sort_by_key(|punch| punch.slot);
    let mut last = Time(-Time::DAY);
    for punch in &mut day {
        last = punch.time.following(last);
        punch.time = last;
    }
    day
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
    use crate::Slot::{Entrada, Saida, SaidaAlmoco, VoltaAlmoco};

    fn punch(slot: Slot, hhmm: i32) -> Punch {
        Punch::new(Time::at(hhmm / 100, hhmm % 100), Some(slot))
    }

    /// Times are written as HHMM, past 2400 for the next day, and 0 for a missing punch.
    fn day(times: [i32; 4]) -> Punches {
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
            let fits = add_in_its_slot(punch(slot, time), &mut punches, None);
            assert_eq!(fits.then_some(punches), after.map(day), "{before:?} with {time}");
        }
    }
}
