//! The `clt` rule set, after Brazil's labour code: overtime (art. 59), rest (66), breaks (71) and night (73).

use super::{balance::Balance, figures::Figures, night::Night, workday::Workday};
use crate::{
    company::Shift,
    time::{
        Slot,
        intervals::{Intervals, common, without},
    },
};

pub(crate) fn measure(day: &Workday, shift: &Shift, plain: Figures) -> Figures {
    let (terms, night) = (day.terms, Night::of(day, shift, &day.intervals));
    let mut figures = Figures {
        incomplete: if shift.is_due { day.is_incomplete(shift) } else { day.has_a_loose_punch }.into(),
        night: day.clock.length(&night.within(&day.intervals)),
        missing_rest: rest(day).map_or(0, |rest| (i32::from(terms.rest_between_days) - rest).max(0)),
        ..plain
    };
    figures.unreduced_night = if terms.reduces_night_hour() { 0 } else { figures.night };
    let for_the_break = if shift.is_due {
        let balance = Balance::of(day, shift);
        figures.overtime = balance.overtime();
        figures.owed = if day.has_a_loose_punch { 0 } else { balance.owed() };
        figures.late = if figures.owed > 0 { day.clock.length(&before_entry(day, shift)).min(figures.owed) } else { 0 };
        balance.for_the_break()
    } else {
        figures.overtime = night.length(&day.intervals).legal();
        figures.overtime
    };
    figures.holiday_overtime = if day.special_day.is_some() { figures.overtime } else { 0 };
    let lacking = break_due(day, for_the_break) - break_taken(day);
    figures.missing_break = if day.has_a_loose_punch || lacking <= terms.break_tolerance.into() { 0 } else { lacking };
    figures.over_cap = (figures.overtime - uncapped(day, shift) - i32::from(terms.overtime_cap)).max(0);
    figures
}

/// The scheduled time before the entry that is not excused.
pub(crate) fn before_entry(day: &Workday, shift: &Shift) -> Intervals {
    let entry = day.minute_of(Slot::Entrada).filter(|_| day.can_be_late(shift));
    entry.map(|entry| without(&common(&shift.intervals(), &[(i32::MIN, entry)]), &day.excuses)).unwrap_or_default()
}

/// On a day off, the cap is on what goes beyond a usual day.
pub(crate) fn uncapped(day: &Workday, shift: &Shift) -> i32 {
    if shift.is_due { 0 } else { Balance::of(day, shift).normal }
}

pub(crate) fn break_due(day: &Workday, legal_minutes: i32) -> i32 {
    let terms = day.terms;
    let steps = [(terms.long_break_after, terms.long_break), (terms.short_break_after, terms.short_break)];
    steps.into_iter().find(|(after, _)| legal_minutes > (*after).into()).map_or(0, |(_, length)| length.into())
}

pub(crate) fn break_taken(day: &Workday) -> i32 {
    day.breaks().map(|gap| day.clock.length(&[gap])).sum()
}

/// Since the last punch of an earlier day.
pub(crate) fn rest(day: &Workday) -> Option<i32> {
    Some(day.clock.length(&[(day.previous_day.last_punch?, day.minute_of(Slot::Entrada)?)]))
}
