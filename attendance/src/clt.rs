//! The `clt` rule set, after Brazil's labour code: tolerance (art. 58), overtime (59), rest (66), breaks (71), night (73).

use crate::{
    Figures, Slot,
    schedule::Shift,
    spells::{DAY, Spells, common, daily, without},
    workday::Workday,
};

/// Why a day's variations count. Past any limit, all of them do.
pub(crate) enum Excess {
    /// A punch's minute, and its variation.
    Punch(i32, i32),
    /// The sum of the variations.
    Day(i32),
    /// There are more punches than the schedule has, or a whole pair fewer.
    OtherPunches,
}

pub(crate) fn measure(day: &Workday, shift: &Shift, plain: Figures) -> Figures {
    let length = |spells: &[_]| day.clock.length(spells);
    let mut figures = Figures {
        incomplete: if shift.is_due { day.is_incomplete(shift) } else { day.has_a_loose_punch }.into(),
        night: length(&night(day, shift, plain.worked)),
        missing_break: if day.has_a_loose_punch { 0 } else { break_due(day, plain.worked) - break_taken(day) }.max(0),
        missing_rest: rest(day).map_or(0, |rest| (i32::from(day.terms.rest_between_days) - rest).max(0)),
        ..plain
    };
    if !shift.is_due {
        (figures.overtime, figures.holiday_overtime) =
            (plain.worked, if shift.holiday_rate { plain.worked } else { 0 });
    } else if excess(day, shift).is_some() {
        figures.overtime = length(&without(&day.spells, &shift.spells()));
        if !day.has_a_loose_punch {
            let (missed, entry) = (day.missed(shift), day.minute_of(Slot::Entrada).unwrap_or(i32::MIN));
            figures.owed = length(&missed);
            figures.late = length(&without(&common(&missed, &[(i32::MIN, entry)]), &day.excuses));
        }
    }
    // On a day off, the cap is on what goes beyond a usual day.
    let usual = if shift.is_due { 0 } else { length(&shift.spells()) };
    Figures { over_cap: (figures.overtime - usual - i32::from(day.terms.overtime_cap)).max(0), ..figures }
}

/// Nothing, if the day is within the tolerance.
pub(crate) fn excess(day: &Workday, shift: &Shift) -> Option<Excess> {
    if day.marks.len() > Slot::ALL.len() || (!day.has_a_loose_punch && day.is_incomplete(shift)) {
        return Some(Excess::OtherPunches);
    }
    let variations = || day.marks.iter().map(|&(minute, slot)| (minute, day.variation(shift, minute, slot)));
    let sum = variations().map(|(_, variation)| variation.abs()).sum::<i32>();
    let too_far = variations().find(|(_, variation)| variation.abs() > day.terms.punch_tolerance.into());
    let too_far = too_far.map(|(minute, variation)| Excess::Punch(minute, variation));
    too_far.or((sum > day.terms.daily_tolerance.into()).then_some(Excess::Day(sum)))
}

/// Work at night; and, when that was most of it, the work that follows.
pub(crate) fn night(day: &Workday, shift: &Shift, worked: i32) -> Spells {
    let (starts, ends) = (day.terms.night_starts, day.terms.night_ends);
    let mut nights = daily((starts.minutes(), ends.following(starts).minutes()));
    if shift.night_extension && 2 * day.clock.length(&common(&day.spells, &nights)) > worked {
        let last_worked = nights.iter_mut().rfind(|night| !common(&day.spells, &[**night]).is_empty());
        last_worked.into_iter().for_each(|night| night.1 = night.0 + DAY);
    }
    common(&day.spells, &nights)
}

pub(crate) fn break_due(day: &Workday, worked: i32) -> i32 {
    let terms = day.terms;
    let steps = [(terms.long_break_after, terms.long_break), (terms.short_break_after, terms.short_break)];
    steps.into_iter().find(|(after, _)| worked > (*after).into()).map_or(0, |(_, length)| length.into())
}

pub(crate) fn break_taken(day: &Workday) -> i32 {
    day.spells.windows(2).map(|pair| day.clock.length(&[(pair[0].1, pair[1].0)])).sum()
}

/// Since the last punch of an earlier day.
pub(crate) fn rest(day: &Workday) -> Option<i32> {
    Some(day.clock.length(&[(day.eve.last_punch?, day.minute_of(Slot::Entrada)?)]))
}
