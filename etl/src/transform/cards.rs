//! The times of a row that has a whole day: by slot in a batidas file, and any number of them on a time card.

use ponto_attendance::{Entry, Reading, Slot, Time};
use ponto_text::{Text, text};

use super::cells;
use crate::notation::{date_and_time, is_day_off, split_times};

/// Two punches so close are a second tap, unless the card has them as out and in.
const SECOND_TAP: i32 = 3 * 60;

/// Follows a row's times. One earlier than the one before it is on the next day.
#[derive(Default)]
struct Day {
    first: Option<Time>,
    last: Option<Time>,
}

impl Day {
    #[inline]
    fn next(&mut self, cell: &str, column: &str) -> Result<Option<Time>, Text> {
        let Some(on_the_clock) = cells::time(cell, column)? else { return Ok(None) };
        if on_the_clock == Time(0) && self.last.is_some_and(|last| last.on_the_clock() == Time(0)) {
            return Err(text!(row_two_midnights));
        }
        let time = on_the_clock.following(self.last.unwrap_or(Time(0)));
        if time.0 - self.first.get_or_insert(time).0 > Time::DAY {
            return Err(text!(row_times_out_of_order, column, time));
        }
        self.last = Some(time);
        Ok(self.last)
    }
}

#[inline]
pub(super) fn by_slot(written: [&str; 4]) -> Result<Entry, Text> {
    let (mut times, mut day) = ([None; 4], Day::default());
    for ((time, cell), slot) in times.iter_mut().zip(written).zip(Slot::ALL) {
        *time = day.next(cell, slot.name())?;
    }
    Ok(if day.first.is_none() && written.into_iter().any(is_day_off) { Entry::DayOff } else { Entry::Row(times) })
}

/// `cells` are in the order of the day, each with its heading. Gives at least one entry.
pub(super) fn card(cells: &[(&str, &str)]) -> Result<Vec<Entry>, Text> {
    let (mut times, mut day) = (Vec::new(), Day::default());
    // Some cards fill the pairs that a day does not need with zeros.
    let is_filler = |pair: &[(&str, &str)]| pair.iter().all(|(cell, _)| ["00:00", "0:00", "00:00:00"].contains(cell));
    for (cell, heading) in cells.chunks(2).filter(|pair| pair.len() < 2 || !is_filler(pair)).flatten() {
        let (date, time) = date_and_time(cell);
        for time in split_times(if date.len() > 7 && !time.is_empty() { time } else { cell }) {
            times.push(day.next(time, heading)?);
        }
    }
    let given: Vec<Time> = times.iter().flatten().copied().collect();
    if given.is_empty() {
        let is_off = cells.iter().any(|(cell, _)| is_day_off(cell));
        return Ok(vec![if is_off { Entry::DayOff } else { Entry::Card([None; 4]) }]);
    }
    let is_odd = given.len() % 2 == 1;
    let is_a_second_tap =
        |(index, two): (usize, &[Time])| two[1].0 - two[0].0 <= SECOND_TAP && (is_odd || index % 2 == 0);
    // Nobody has made pairs of these: they are as the clock took them.
    if cells.len() == 1 || given.windows(2).enumerate().any(is_a_second_tap) {
        let reading = |time| Entry::Reading(Reading { time, end: None, utc_offset: None, direction: None, file: 0 });
        return Ok(given.into_iter().map(reading).collect());
    }
    // Software fills the columns from the left, whichever punch was missed.
    if is_odd && times[..given.len()].iter().all(Option::is_some) {
        times = given.into_iter().flat_map(|time| [Some(time), None]).collect();
    }
    let pieces = times.chunks(4).filter(|piece| piece.iter().any(Option::is_some));
    Ok(pieces.map(|piece| Entry::Card(std::array::from_fn(|index| piece.get(index).copied().flatten()))).collect())
}
