//! From what the files hold for each calendar date to the punches of each shift.

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveTime, TimeDelta};

use crate::{Imported, Person, Punch, Punches, Reading, Slot, Time, clock::utc_offset, schedule::Shift, spells::DAY};

/// A shift takes the punches from this many minutes before its start to this many after its end.
const REACH: (i32, i32) = (4 * 60, 8 * 60);
/// Someone who works a day off, on a shift that starts at midnight, punches in on the eve.
const EARLY_FOR_A_DAY_OFF: i32 = 60;
/// Work on a day off goes on past midnight for this many minutes after a punch out, and after a punch in.
const GOES_ON: [i32; 2] = [2 * 60, 8 * 60];
/// In seconds. Nobody means two punches this close together.
const REPEAT: i32 = 60;

/// The punches of the shift that starts on a date, before any correction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gathered {
    pub(crate) date: NaiveDate,
    pub(crate) punches: Punches,
    /// Those that only repeat another, or lie within an interval.
    pub(crate) repeats: Vec<Time>,
}

/// A punch or an interval, in seconds from the midnight of the first imported date.
type Moment = (i32, Option<i32>);

/// In order of date, with one for each imported date even if all its punches went to another.
pub(crate) fn gather(person: &Person, days: &[Imported]) -> Vec<Gathered> {
    let row = |day: &Imported| {
        let mut punches = day.row.clone();
        align(&mut punches, || person.shift(day.date));
        Gathered { date: day.date, punches, repeats: Vec::new() }
    };
    let rows: Vec<Gathered> = days.iter().map(row).collect();
    if days.iter().all(|day| day.readings.is_empty()) {
        return rows;
    }
    let start = |date: NaiveDate| (date - days[0].date).num_days() as i32 * Time::DAY;
    let mut in_rows: Vec<i32> =
        rows.iter().flat_map(|day| day.punches.iter().map(|punch| start(day.date) + punch.time.0)).collect();
    in_rows.sort_unstable();
    let is_in_a_row = |time: i32| {
        in_rows.get(in_rows.partition_point(|other| *other <= time - REPEAT)).is_some_and(|near| *near < time + REPEAT)
    };
    let mut moments: Vec<Moment> = Vec::new();
    for day in days {
        let local = |reading: &Reading, time| start(day.date) + on_own_clock(person, day.date, reading, time).0;
        moments.extend(day.readings.iter().map(|it| (local(it, it.time), it.end.map(|end| local(it, end)))));
    }
    moments.retain(|(time, end)| !(is_in_a_row(*time) && end.is_none_or(is_in_a_row)));
    moments.sort_unstable();
    moments.dedup();

    let mut shifts: BTreeMap<NaiveDate, (Punches, Vec<Moment>, Vec<Time>)> =
        rows.into_iter().map(|day| (day.date, (day.punches, Vec::new(), Vec::new()))).collect();
    let mut roster = Roster { person, base: days[0].date, shifts: BTreeMap::new() };
    let (mut last_date, mut last_kept, mut goes_on_until) = (None, None, None);
    for (time, end) in moments {
        let repeats = end.is_none() && last_kept.is_some_and(|kept| time - kept < REPEAT);
        let date = last_date.filter(|_| repeats).unwrap_or_else(|| roster.date_of(time, last_date.zip(goes_on_until)));
        let (_, kept, repeated) = shifts.entry(date).or_default();
        if repeats {
            repeated.push(Time(time - start(date)));
        } else {
            kept.push((time - start(date), end.map(|end| end - start(date))));
            (last_date, last_kept) = (Some(date), if end.is_none() { Some(time) } else { last_kept });
            let is_in = kept.iter().filter(|(_, end)| end.is_none()).count() % 2;
            goes_on_until = Some(end.unwrap_or(time) + 60 * GOES_ON[is_in]);
        }
    }
    let merged = |(date, (row, moments, mut repeats)): (_, (Punches, Vec<Moment>, _))| Gathered {
        date,
        punches: if moments.is_empty() { row } else { merge(&row, moments, &mut repeats) },
        repeats,
    };
    shifts.into_iter().map(merged).collect()
}

/// The date of the shift that a lone punch belongs to.
pub fn shift_date(person: &Person, date: NaiveDate, reading: &Reading) -> NaiveDate {
    let time = on_own_clock(person, date, reading, reading.time);
    Roster { person, base: date, shifts: BTreeMap::new() }.date_of(time.0, None)
}

/// A row of a night shift that lacks its entry starts after midnight, though nothing in it says so.
pub(crate) fn align(punches: &mut Punches, shift: impl FnOnce() -> Option<Shift>) {
    let Some(&Punch { time, slot: Some(slot), .. }) = punches.first().filter(|it| it.slot != Some(Slot::Entrada))
    else {
        return;
    };
    if shift().is_some_and(|shift| shift.span().1 >= DAY && shift.variation(time.minutes(), slot) < -DAY / 2) {
        punches.iter_mut().for_each(|punch| punch.time.0 += Time::DAY);
    }
}

/// With no zone to go by, a time is as it was written.
fn on_own_clock(person: &Person, date: NaiveDate, reading: &Reading, time: Time) -> Time {
    let Some((written, zone)) = reading.utc_offset.and_then(|it| Some((i32::from(it), person.timezone(date)?))) else {
        return time;
    };
    let utc = time.0 - 60 * written;
    Time(utc + 60 * utc_offset(zone, date.and_time(NaiveTime::MIN) + TimeDelta::seconds(utc.into())))
}

/// Intervals stay pairs, and those that touch become one. A row's punches lose their marks among others.
fn merge(row: &[Punch], mut moments: Vec<Moment>, repeats: &mut Vec<Time>) -> Punches {
    let mut intervals: Vec<(Time, Time)> =
        moments.iter().filter_map(|&(from, to)| Some((Time(from), Time(to?.max(from))))).collect();
    intervals.dedup_by(|next, kept| {
        let touches = next.0.0 - kept.1.0 < REPEAT;
        kept.1 = if touches { kept.1.max(next.1) } else { kept.1 };
        touches
    });
    moments.extend(row.iter().map(|punch| (punch.time.0, None)));
    let mut punches = Punches::new();
    for (time, _) in moments.into_iter().filter(|(_, end)| end.is_none()) {
        match intervals.iter().any(|(from, to)| from.0 - REPEAT < time && time < to.0 + REPEAT) {
            true => repeats.push(Time(time)),
            false => punches.push(Punch::new(Time(time), None)),
        }
    }
    let ends = |(from, to)| [Punch { time: from, slot: None, opens: true }, Punch::new(to, None)];
    punches.extend(intervals.into_iter().flat_map(ends));
    punches.sort_by_key(|punch| punch.time);
    punches
}

/// A person's shifts, by the number of days from `base`.
struct Roster<'a> {
    person: &'a Person,
    base: NaiveDate,
    shifts: BTreeMap<i32, Option<Shift>>,
}

impl Roster<'_> {
    /// The nearest shift that is due and reaches it. Failing that, work that began on a day off goes on past midnight.
    /// `last` is where the punch before it went, and until when that work may go on.
    fn date_of(&mut self, time: i32, last: Option<(NaiveDate, i32)>) -> NaiveDate {
        let (minute, today) = (Time(time).minutes(), time.div_euclid(Time::DAY));
        let date = |day: i32| self.base + TimeDelta::days(day.into());
        let reaching = (today - 2..=today + 1).filter_map(|day| {
            let shift = (*self.shifts.entry(day).or_insert_with(|| self.person.shift(date(day))))?;
            let (before, after) = (day * DAY + shift.span().0 - minute, minute - day * DAY - shift.span().1);
            let until = last.filter(|(its, _)| *its == date(day)).map(|(_, until)| until);
            let is_worked = shift.is_due || until.is_some() || (1..=EARLY_FOR_A_DAY_OFF).contains(&before);
            let goes_on = !shift.is_due && Some(time) <= until && minute - day * DAY < DAY + DAY / 2;
            (goes_on || is_worked && before <= REACH.0 && after <= REACH.1).then_some((
                !shift.is_due,
                before.max(after).max(0),
                day,
            ))
        });
        date(reaching.min().map_or(today, |(.., day)| day))
    }
}
