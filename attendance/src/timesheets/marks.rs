//! Where each of a day's punches came from, and what was made of it.

use chrono::{Datelike, NaiveDate, NaiveTime, TimeDelta};

use super::{
    correction::{Change, Correction},
    gather::on_own_clock,
    imported::Imported,
};
use crate::{
    measure::{Day, Mark, Origin, Recorder, Role},
    people::Person,
    time::{Direction, Punch, Slot, Time, intervals::Interval, local_offset},
};

/// The readings that are more than a file's word, by their second on the person's clock.
pub(super) struct Origins(Vec<(i64, Origin)>);

fn second(date: NaiveDate, time: Time) -> i64 {
    i64::from(date.num_days_from_ce()) * i64::from(Time::DAY) + i64::from(time.0)
}

impl Origins {
    /// `recorders` are by a file's place, less 1.
    pub(super) fn of(person: &Person, days: &[Imported], recorders: &[Option<Recorder>]) -> Self {
        let mut all = Vec::new();
        for day in days.iter().filter(|day| !day.readings.is_empty()) {
            let zone = person.timezone(day.date);
            for reading in &day.readings {
                let recorder = recorders.get((reading.file as usize).wrapping_sub(1)).copied().flatten();
                let origin = match recorder {
                    _ if reading.is_gap() => Origin::Estimated,
                    _ if reading.direction == Some(Direction::Preassigned) => Origin::Preassigned,
                    Some(recorder) => Origin::Clock(recorder),
                    None => continue,
                };
                let times = [reading.time].into_iter().chain(reading.end);
                all.extend(times.map(|time| (second(day.date, on_own_clock(zone, day.date, reading, time)), origin)));
            }
        }
        all.sort_by_key(|(second, _)| *second);
        Self(all)
    }

    fn at(&self, date: NaiveDate, time: Time) -> Origin {
        let found = self.0.binary_search_by_key(&second(date, time), |(second, _)| *second);
        found.map_or(Origin::File, |index| self.0[index].1)
    }

    /// `corrections` are the day's, in the order of their approval.
    pub(super) fn marks(
        &self,
        (person, day): (&Person, &Day),
        repeats: &[Time],
        corrections: &[&Correction],
        unpunched_break: Option<Interval>,
    ) -> Vec<Mark> {
        let latest =
            |is_it: &dyn Fn(Change) -> bool| corrections.iter().rfind(|it| is_it(it.change)).map(|it| it.adjustment);
        let (zone, midnight) = (person.timezone(day.date), day.date.and_time(NaiveTime::MIN));
        let mark = |time: Time, role, origin, adjustment| {
            let utc_offset = zone.map(|zone| local_offset(zone, midnight + TimeDelta::seconds(time.0.into())));
            Mark { time, utc_offset, role, origin, adjustment }
        };
        let is_at = |punch: Punch, time: Time| punch.time.on_the_clock() == time.on_the_clock();
        let (mut left, mut marks) = (Vec::from_iter(day.imported.iter().map(|punch| punch.time)), Vec::new());
        for &Punch { time, slot, .. } in &day.punches {
            let role = if slot.is_some_and(Slot::starts_work) { Role::In } else { Role::Out };
            // A correction may have carried it to the next date.
            marks.push(match left.iter().position(|other| (other.0 - time.0) % Time::DAY == 0) {
                Some(index) => mark(time, role, self.at(day.date, left.remove(index)), None),
                None => {
                    let adjustment = latest(&|change| change.added().iter().any(|punch| is_at(*punch, time)));
                    mark(time, role, Origin::Added, adjustment)
                }
            });
        }
        if let Some((from, to)) = unpunched_break {
            let end = |minute, role| mark(Time::at(0, minute), role, Origin::Preassigned, None);
            let place = marks.iter().rposition(|mark| mark.role == Role::In && mark.time.minutes() <= from);
            let place = place.map_or(0, |entry| entry + 1);
            marks.splice(place..place, [end(from, Role::Out), end(to, Role::In)]);
        }
        for time in left {
            let disregarded = latest(&|change| matches!(change, Change::Disregard(punch) if is_at(punch, time)));
            let is_repeat = repeats.contains(&time) && disregarded.is_none();
            let replaced = || latest(&|change| change.added().iter().any(|punch| punch.slot.is_some()));
            let adjustment = disregarded.or_else(replaced).filter(|_| !is_repeat);
            let role = if adjustment.is_some() { Role::Disregarded } else { Role::Repeated };
            let place = marks.iter().rposition(|mark| mark.time <= time).map_or(0, |before| before + 1);
            marks.insert(place, mark(time, role, self.at(day.date, time), adjustment));
        }
        marks
    }
}
