//! The `simple` rule set: lateness at the entry, overtime at the exit, and plain sums.

use super::{balance::Balance, figures::Figures, workday::Workday};
use crate::{company::Shift, time::Slot};

/// Punches on a day off are measured against the usual times too.
pub(crate) fn measure(day: &Workday, shift: &Shift, plain: Figures) -> Figures {
    let variation = |slot| day.minute_of(slot).map_or(0, |minute| day.variation(shift, minute, slot));
    let (overtime, owed) = if shift.is_flexible {
        let balance = Balance::of(day, shift);
        (balance.overtime(), balance.owed())
    } else {
        // Overtime is counted in full, so it must not also pay off what is owed.
        (variation(Slot::Saida).max(0), plain.scheduled - inside(day, shift) - plain.excused)
    };
    let late = variation(Slot::Entrada);
    Figures {
        late: if late > day.terms.lateness_tolerance.into() && day.can_be_late(shift) { late } else { 0 },
        overtime,
        owed: if day.has_a_loose_punch || !shift.is_due { 0 } else { owed.max(0) },
        incomplete: day.is_incomplete(shift).into(),
        ..plain
    }
}

/// The work between the schedule's start and end.
pub(crate) fn inside(day: &Workday, shift: &Shift) -> i32 {
    day.clock.length_within(&day.intervals, shift.span())
}
