//! Hands a day to the rule set that is in force on it.

use super::{clt, figures::Figures, simple, workday::Workday};
use crate::{company::RuleSet, people::LeaveKind};

impl Workday<'_> {
    /// With no shift there is nothing to be late for: only time worked counts. With no punch, the day is an absence.
    pub(crate) fn figures(&self) -> Figures {
        let worked = self.clock.length(&self.intervals);
        let Some(shift) = &self.shift else { return Figures { worked, ..Figures::default() } };
        let scheduled = if shift.is_due { self.clock.length(&shift.intervals()) } else { 0 };
        let mut plain = Figures { worked, scheduled, ..Figures::default() };
        if !self.excuses.is_empty() {
            // Work in the break, or at other hours, may have made up for some of it.
            let made = if shift.is_flexible { worked } else { simple::inside(self, shift) };
            plain.excused = self.clock.length(&self.excused_time(shift)).min(scheduled - made).max(0);
        }
        match self.terms.rules {
            _ if self.marks.is_empty() => Figures { owed: scheduled - plain.excused, ..plain },
            RuleSet::Simple => simple::measure(self, shift, plain),
            RuleSet::Clt => clt::measure(self, shift, plain),
        }
    }

    /// With weekly hours, takes the day's overtime and debt out of its figures, and gives what they add to its week. Work at the
    /// holiday rate, and the bank's day off, stay on their day.
    pub(crate) fn leave_to_the_week(&self, figures: &mut Figures) -> Option<i32> {
        let stays = figures.holiday_overtime > 0 || self.leave == Some(LeaveKind::FolgaBanco);
        let shift = self.shift.filter(|shift| shift.is_weekly && !stays)?;
        let (overtime, owed) = (std::mem::take(&mut figures.overtime), std::mem::take(&mut figures.owed));
        Some(if shift.is_due { overtime - owed } else { overtime.max(figures.worked) })
    }
}
