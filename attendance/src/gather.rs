//! From what the files hold for each calendar date to the punches of each shift.

use chrono::{Datelike, NaiveDate, NaiveTime, TimeDelta};
use smallvec::SmallVec;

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
type Moments = SmallVec<[Moment; 4]>;

/// In order of date, with one for each imported date even if all its punches went to another.
pub(crate) fn gather(person: &Person, days: &[Imported]) -> Vec<Gathered> {
    let row = |day: &Imported| {
        let mut punches = day.row.clone();
        align(&mut punches, || person.shift(day.date));
        Gathered { date: day.date, punches, repeats: Vec::new() }
    };
    let mut shifts: Vec<Gathered> = days.iter().map(row).collect();
    if days.iter().all(|day| day.readings.is_empty()) {
        return shifts;
    }
    let first = days[0].date.num_days_from_ce();
    let start = |date: NaiveDate| (date.num_days_from_ce() - first) * Time::DAY;
    let mut in_rows: Vec<i32> =
        shifts.iter().flat_map(|day| day.punches.iter().map(|punch| start(day.date) + punch.time.0)).collect();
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

    let mut kept = vec![Moments::new(); shifts.len()];
    let mut roster = Roster { person, base: days[0].date, shifts: Vec::new() };
    let (mut last_date, mut last_kept, mut goes_on_until) = (None, None, None);
    for (time, end) in moments {
        let repeats = end.is_none() && last_kept.is_some_and(|kept| time - kept < REPEAT);
        let date = last_date.filter(|_| repeats).unwrap_or_else(|| roster.date_of(time, last_date.zip(goes_on_until)));
        let place = shifts.binary_search_by_key(&date, |shift| shift.date).unwrap_or_else(|place| {
            shifts.insert(place, Gathered { date, punches: Punches::new(), repeats: Vec::new() });
            kept.insert(place, Moments::new());
            place
        });
        let midnight = start(date);
        if repeats {
            shifts[place].repeats.push(Time(time - midnight));
        } else {
            kept[place].push((time - midnight, end.map(|end| end - midnight)));
            (last_date, last_kept) = (Some(date), if end.is_none() { Some(time) } else { last_kept });
            let is_in = kept[place].iter().filter(|(_, end)| end.is_none()).count() % 2;
            goes_on_until = Some(end.unwrap_or(time) + 60 * GOES_ON[is_in]);
        }
    }
    for (shift, moments) in shifts.iter_mut().zip(kept).filter(|(_, moments)| !moments.is_empty()) {
        shift.punches = merge(&shift.punches, moments, &mut shift.repeats);
    }
    shifts
}

/// The date of the shift that a lone punch belongs to.
pub fn shift_date(person: &Person, date: NaiveDate, reading: &Reading) -> NaiveDate {
    let time = on_own_clock(person, date, reading, reading.time);
    Roster { person, base: date, shifts: Vec::new() }.date_of(time.0, None)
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
fn merge(row: &[Punch], mut moments: Moments, repeats: &mut Vec<Time>) -> Punches {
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

/// A person's shifts, for times that are asked about in order.
struct Roster<'a> {
    person: &'a Person,
    base: NaiveDate,
    /// Those that could take the last time, each with its number of days from `base`.
    shifts: Vec<(i32, NaiveDate, Option<Shift>)>,
}

impl Roster<'_> {
    /// The nearest shift that is due and reaches it. Failing that, work that began on a day off goes on past midnight.
    /// `last` is where the punch before it went, and until when that work may go on.
    fn date_of(&mut self, time: i32, last: Option<(NaiveDate, i32)>) -> NaiveDate {
        let (minute, today) = (Time(time).minutes(), time.div_euclid(Time::DAY));
        self.shifts.retain(|(day, ..)| *day >= today - 2);
        for day in today - 2 + self.shifts.len() as i32..=today + 1 {
            let date = self.base + TimeDelta::days(day.into());
            self.shifts.push((day, date, self.person.shift(date)));
        }
        let reaching = self.shifts.iter().filter_map(|&(day, date, shift)| {
            let shift = shift?;
            let (before, after) = (day * DAY + shift.span().0 - minute, minute - day * DAY - shift.span().1);
            let until = last.filter(|(its, _)| *its == date).map(|(_, until)| until);
            let is_worked = shift.is_due || until.is_some() || (1..=EARLY_FOR_A_DAY_OFF).contains(&before);
            let goes_on = !shift.is_due && Some(time) <= until && minute - day * DAY < DAY + DAY / 2;
            (goes_on || is_worked && before <= REACH.0 && after <= REACH.1).then_some((
                !shift.is_due,
                before.max(after).max(0),
                date,
            ))
        });
        let (_, todays_date, _) = self.shifts[2];
        reaching.min().map_or(todays_date, |(.., date)| date)
    }
}
