//! What a real clock's file has and a tidy table does not: moved lunches, double taps, flexible hours, a Saturday, a sick note
//! and a leaver. Who has which goes by id, so that every seed has them all.

use chrono::{Datelike, NaiveDate, Weekday};
use ponto_attendance::{Period, Slot, Time};

use crate::{Company, dice::Dice, employee::Employee, plan::in_third_week, workday::Workday};

/// Added to a date's number, for streams that leave the tidy day's own as it is.
const HABITS: u32 = 1 << 30;
const TAPS: u32 = 1 << 31;

/// It starts on a day when they go home early.
pub(crate) fn sick_note(person: &Employee, company: &Company) -> Option<Period> {
    let days = in_third_week(company, Weekday::Tue)?..=in_third_week(company, Weekday::Wed)?;
    person.is_one_of(25, 3).then_some(days)
}

pub(crate) fn last_day(person: &Employee, company: &Company) -> Option<NaiveDate> {
    in_third_week(company, Weekday::Fri).filter(|last| person.is_one_of(25, 12) && *last >= company.from)
}

/// What becomes of a tidy day, or of a date that had none.
pub(crate) fn day(tidy: Option<Workday>, person: &Employee, company: &Company, date: NaiveDate) -> Option<Workday> {
    let mut dice = Dice::new(company.seed, person.id, HABITS + date.num_days_from_ce() as u32);
    let mut from_nine_until = |hour| {
        let [entry, exit] = [9, hour].map(|hour| Time::at(hour, dice.around(-6, 6)));
        Workday::with_no_break(date, entry, exit)
    };
    if last_day(person, company).is_some_and(|last| date > last) {
        return None;
    }
    if let Some(days) = sick_note(person, company).filter(|days| days.contains(&date)) {
        return tidy.filter(|_| date == *days.start()).map(|_| from_nine_until(11));
    }
    if person.is_one_of(25, 6) && Some(date) == in_third_week(company, Weekday::Sat) {
        return Some(from_nine_until(13));
    }
    let whole_day = if person.has_flexible_hours() { dice.around(-120, 90) } else { 0 };
    let lunch = if dice.percent(35) { dice.between(-30, 90) } else { 0 };
    let mut day = tidy?;
    for (time, minutes) in day.times.iter_mut().zip([0, lunch, lunch, 0]) {
        time.0 += 60 * (whole_day + minutes);
    }
    Some(day)
}

/// The day's punches, some of them made twice.
pub(crate) fn taps(day: &Workday, person: &Employee, company: &Company) -> Vec<Time> {
    let mut dice = Dice::new(company.seed, person.id, TAPS + day.date.num_days_from_ce() as u32);
    let with_repeat = |time: Time| [Some(time), dice.percent(2).then(|| Time(time.0 + 60 * dice.between(1, 2)))];
    Slot::ALL.into_iter().filter_map(|slot| day.punched(slot)).flat_map(with_repeat).flatten().collect()
}
