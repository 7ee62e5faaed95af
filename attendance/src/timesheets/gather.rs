//! From what the files hold for each calendar date to the punches of each shift.

use chrono::{Datelike, NaiveDate, NaiveTime, TimeDelta};
use chrono_tz::Tz;
use smallvec::SmallVec;

use super::{
    imported::Imported,
    placing::Placer,
    repeats::{Moment, mark_repeats},
};
use crate::{
    company::Shift,
    people::Person,
    time::{Direction, Punch, Punches, Reading, SHORTEST_STAY, Slot, Time, intervals::DAY, utc_offset},
};

/// The punches of the shift that starts on a date, before any correction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gathered {
    pub(crate) date: NaiveDate,
    pub(crate) punches: Punches,
    /// Those that only repeat another, or lie within an interval.
    pub(crate) repeats: Vec<Time>,
}

/// A shift's punches, and its intervals with their ends.
type Taken = SmallVec<[(Time, Option<Time>); 4]>;

/// In order of date, with one for each imported date even if all its punches went to another.
pub(crate) fn gather(person: &Person, days: &[Imported]) -> Vec<Gathered> {
    let row = |day: &Imported| {
        let mut punches = Punches::from_slice(&day.row);
        align(&mut punches, || person.shift(day.date));
        Gathered { date: day.date, punches, repeats: Vec::new() }
    };
    let mut shifts: Vec<Gathered> = days.iter().map(row).collect();
    if days.iter().all(|day| day.readings.is_empty()) {
        return shifts;
    }
    let (base, mut taken) = (days[0].date, vec![Taken::new(); shifts.len()]);
    let ((moments, gaps), mut placer) = (moments(person, days, &shifts), Placer::new(person, base));
    // The shift that took the last punch: its index, and its midnight.
    let (mut taker, mut midnight) = (0, 0);
    for (index, &Moment { time, end, direction, is_repeat, .. }) in moments.iter().enumerate() {
        if !is_repeat {
            let next = moments[index + 1..].iter().find(|next| !next.is_repeat);
            let day = placer.place(Time(time), end.map(Time), direction, next.map(|next| Time(next.time)));
            if day * Time::DAY != midnight {
                let date = placer.date(day);
                midnight = day * Time::DAY;
                taker = shifts.binary_search_by_key(&date, |shift| shift.date).unwrap_or_else(|index| {
                    shifts.insert(index, Gathered { date, punches: Punches::new(), repeats: Vec::new() });
                    taken.insert(index, Taken::new());
                    index
                });
            }
        }
        let on_its_date = |time| Time(time - midnight);
        if is_repeat {
            shifts[taker].repeats.push(on_its_date(time));
        } else {
            taken[taker].push((on_its_date(time), end.map(on_its_date)));
        }
    }
    for (shift, taken) in shifts.iter_mut().zip(&mut taken).filter(|(_, taken)| !taken.is_empty()) {
        // Only now, so that both sides of a night's break stay in one shift.
        let on_its_date = |time: &i32| Time(time - seconds_between(base, shift.date));
        gaps.iter().for_each(|(from, to)| cut_out((on_its_date(from), on_its_date(to)), taken));
        shift.punches = merge(&shift.punches, taken, &mut shift.repeats);
    }
    shifts
}

fn seconds_between(first: NaiveDate, last: NaiveDate) -> i32 {
    (last.num_days_from_ce() - first.num_days_from_ce()) * Time::DAY
}

/// The readings that say something which the rows do not, in order; and the gaps in them.
fn moments(person: &Person, days: &[Imported], rows: &[Gathered]) -> (Vec<Moment>, Vec<(i32, i32)>) {
    let start = |date| seconds_between(days[0].date, date);
    let mut in_rows: Vec<i32> =
        rows.iter().flat_map(|day| day.punches.iter().map(|punch| start(day.date) + punch.time.0)).collect();
    in_rows.sort_unstable();
    let mut moments = Vec::with_capacity(days.iter().map(|day| day.readings.len()).sum());
    let mut gaps = Vec::new();
    for day in days {
        let echo = 60 * i32::from(person.terms_on(day.date).repeat_minutes);
        let (near, midnight, zone) = (echo.max(SHORTEST_STAY), start(day.date), person.timezone(day.date));
        let is_in_a_row = |time: i32| {
            in_rows.get(in_rows.partition_point(|other| *other <= time - near)).is_some_and(|it| *it < time + near)
        };
        for reading in day.readings.iter().filter(|it| it.counts_among(&day.readings)) {
            let local = |time| midnight + on_own_clock(zone, day.date, reading, time).0;
            let (time, end) = (local(reading.time), reading.end.map(local));
            if reading.is_gap() {
                gaps.extend(end.map(|end| (time, end)));
            } else if !(is_in_a_row(time) && end.is_none_or(is_in_a_row)) {
                let direction = reading.direction.filter(|it| *it != Direction::Preassigned);
                if direction == reading.direction || !takes_its_own_break(person, day.date, Time(time - midnight)) {
                    moments.push(Moment { time, end, direction, echo, is_repeat: false });
                }
            }
        }
    }
    mark_repeats(&mut moments);
    (moments, gaps)
}

/// Whether the shift that is under way at a time has a break that is not punched. Another program's word for it then adds nothing.
fn takes_its_own_break(person: &Person, date: NaiveDate, time: Time) -> bool {
    let last_night =
        date.pred_opt().and_then(|date| person.shift(date)).filter(|it| DAY + time.minutes() < it.span().1);
    last_night.or_else(|| person.shift(date)).is_some_and(|it| !it.break_is_punched && it.meal().0 < it.meal().1)
}

fn cut_out((from, to): (Time, Time), taken: &mut Taken) {
    let is_cut = |(start, end): &(Time, Option<Time>)| *start < to && *end > Some(from);
    let parts = taken.iter().copied().filter(is_cut).flat_map(|(start, end)| [(start, Some(from)), (to, end)]);
    let parts: Taken = parts.filter(|(start, end)| *end >= Some(Time(start.0 + SHORTEST_STAY))).collect();
    taken.retain(|it| !is_cut(it));
    taken.extend(parts);
    taken.sort_unstable();
}

/// The date of the shift that a lone punch or interval belongs to.
pub(crate) fn shift_date(person: &Person, date: NaiveDate, reading: &Reading) -> NaiveDate {
    if reading.is_instant() {
        return date;
    }
    let local = |time| on_own_clock(person.timezone(date), date, reading, time);
    let mut placer = Placer::new(person, date);
    let day = placer.place(local(reading.time), reading.end.map(local), reading.direction, None);
    placer.date(day)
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
pub(super) fn on_own_clock(zone: Option<Tz>, date: NaiveDate, reading: &Reading, time: Time) -> Time {
    let Some((written, zone)) = reading.utc_offset.map(i32::from).zip(zone) else {
        return time;
    };
    let utc = time.0 - 60 * written;
    Time(utc + 60 * utc_offset(zone, date.and_time(NaiveTime::MIN) + TimeDelta::seconds(utc.into())))
}

/// Intervals stay pairs, and those that touch become one. A row's punches lose their marks among others.
fn merge(row: &[Punch], taken: &Taken, repeats: &mut Vec<Time>) -> Punches {
    let mut punches = Punches::new();
    // A clock's day, as most are.
    if row.is_empty() && taken.iter().all(|(_, end)| end.is_none()) {
        taken.iter().for_each(|(time, _)| punches.push(Punch::new(*time, None)));
        return punches;
    }
    let mut intervals: Vec<(Time, Time)> = taken.iter().filter_map(|&(from, to)| Some((from, to?.max(from)))).collect();
    intervals.dedup_by(|next, kept| {
        let touches = next.0.0 - kept.1.0 < SHORTEST_STAY;
        kept.1 = if touches { kept.1.max(next.1) } else { kept.1 };
        touches
    });
    let lone = taken.iter().copied().filter(|(_, end)| end.is_none()).map(|(time, _)| time);
    for time in lone.chain(row.iter().map(|punch| punch.time)) {
        match intervals.iter().any(|(from, to)| from.0 - SHORTEST_STAY < time.0 && time.0 < to.0 + SHORTEST_STAY) {
            true => repeats.push(time),
            false => punches.push(Punch::new(time, None)),
        }
    }
    let ends = |(from, to)| [Punch { time: from, slot: None, opens: true }, Punch::new(to, None)];
    punches.extend(intervals.into_iter().flat_map(ends));
    punches.sort_by_key(|punch| punch.time);
    punches
}
