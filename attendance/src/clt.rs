//! The `clt` rule set, after Brazil's labour code: tolerance (art. 58), overtime (59), rest (66), breaks (71), night (73).

use crate::{
    Figures, Slot,
    day::{Spell, Workday},
    schedule::Shift,
};

const DAY: i32 = 24 * 60;

/// `last_exit` is the minute at which the day before ended, from that day's own midnight.
pub(crate) fn measure(day: &Workday, shift: &Shift, last_exit: Option<i32>) -> Figures {
    let worked = day.worked();
    let incomplete = if shift.is_due { day.lacks_a_punch(shift) } else { day.has_a_loose_punch() };
    let mut figures = Figures {
        worked,
        scheduled: day.scheduled(shift),
        incomplete: incomplete.into(),
        night: night(day, shift, worked),
        missing_break: if incomplete { 0 } else { missing_break(day, worked) },
        missing_rest: last_exit.zip(day.minute_of(Slot::Entrada)).map_or(0, |(exit, entry)| {
            (i32::from(day.terms.rest_between_days) - day.elapsed((exit - DAY, entry))).max(0)
        }),
        ..Figures::default()
    };
    if !shift.is_due {
        (figures.overtime, figures.holiday_overtime) = (worked, if shift.holiday_rate { worked } else { 0 });
    } else if !is_within_tolerance(day, shift) {
        let on_schedule = day.overlap(&day.spells, &shift.spells());
        figures.overtime = worked - on_schedule;
        if !incomplete {
            figures.owed = (figures.scheduled - on_schedule).max(0);
            figures.late = day.minute_of(Slot::Entrada).map_or(0, |entry| day.overlap(&[(0, entry)], &shift.spells()));
        }
    }
    figures
}

/// Past either limit, every variation counts. A punch that the schedule does not have is past them.
fn is_within_tolerance(day: &Workday, shift: &Shift) -> bool {
    let variations = || day.marks.iter().map(|(minute, slot)| (minute - shift.hours.0[*slot as usize]).abs());
    day.marks.len() <= Slot::ALL.len()
        && variations().all(|variation| variation <= day.terms.punch_tolerance.into())
        && variations().sum::<i32>() <= day.terms.daily_tolerance.into()
}

/// In clock minutes. The legal night hour is shorter, but converting each day would lose minutes to rounding.
fn night(day: &Workday, shift: &Shift, worked: i32) -> i32 {
    let (starts, ends) =
        (day.terms.night_starts.minutes(), day.terms.night_ends.following(day.terms.night_starts).minutes());
    let nights: [Spell; 3] = [-DAY, 0, DAY].map(|offset| (starts + offset, ends + offset));
    let at_night = day.overlap(&day.spells, &nights);
    let last_worked = nights.into_iter().rfind(|night| day.overlap(&day.spells, &[*night]) > 0);
    let extension = last_worked.filter(|_| shift.night_extension && 2 * at_night > worked);
    at_night + extension.map_or(0, |(_, dawn)| day.overlap(&day.spells, &[(dawn, dawn + DAY)]))
}

fn missing_break(day: &Workday, worked: i32) -> i32 {
    let terms = day.terms;
    let steps = [(terms.long_break_after, terms.long_break), (terms.short_break_after, terms.short_break)];
    let due = steps.into_iter().find(|(after, _)| worked > (*after).into()).map_or(0, |(_, length)| length);
    let taken: i32 = day.spells.windows(2).map(|pair| day.elapsed((pair[0].1, pair[1].0))).sum();
    (i32::from(due) - taken).max(0)
}
