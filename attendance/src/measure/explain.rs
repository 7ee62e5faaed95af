//! Each figure of a day, in a line that starts with its name and its minutes.
//!
//! Closed days store these lines. So a message's key and variables never change, and a clause that few days need is a message of
//! its own.

use ponto_text::{Text, text};

use super::{
    balance::Balance,
    clt,
    figures::Figures,
    night::{Length, Night},
    simple,
    tolerance::Variations,
    workday::{SpecialDay, Workday},
};
use crate::{
    company::{RuleSet, Shift},
    people::LeaveKind,
    time::{
        Slot,
        intervals::{list, time},
    },
};

/// A figure that is 0 has no line, unless a tolerance made it so. The steps of a sum have lines of their own.
pub(crate) fn explain(day: &Workday, figures: &Figures) -> Vec<Text> {
    let mut lines = Lines::default();
    lines.add(figures.worked, |n| worked(day, n));
    let Some(shift) = &day.shift else { return lines.0 };
    lines.add(figures.scheduled, |n| {
        let hours = list(&shift.intervals());
        if shift.is_flexible && day.leave.is_none() {
            text!(explain_flexible, n, hours)
        } else {
            text!(explain_scheduled, n, hours)
        }
    });
    if figures.incomplete > 0 {
        lines.0.push(incomplete(day, shift));
    }
    if shift.is_due && day.leave == Some(LeaveKind::FolgaBanco) {
        lines.0.push(text!(explain_bank_day));
    }
    match day.terms.rules {
        _ if day.marks.is_empty() => {
            lines.add(figures.owed, |n| less_excused(text!(explain_absent, n), figures.excused))
        }
        RuleSet::Simple if shift.is_flexible => by_balance(day, shift, &Balance::of(day, shift), figures, &mut lines),
        RuleSet::Simple => by_simple(day, shift, figures, &mut lines),
        RuleSet::Clt => by_clt(day, shift, figures, &mut lines),
    }
    lines.add(figures.excused, |n| excused(day, shift, figures, n));
    lines.0
}

#[derive(Default)]
struct Lines(Vec<Text>);

impl Lines {
    /// `line` is given the figure, which every message calls `n`.
    fn add(&mut self, figure: i32, line: impl FnOnce(Text) -> Text) {
        if figure > 0 {
            self.0.push(line(minutes(figure)));
        }
    }
}

fn minutes(length: impl Into<i32>) -> Text {
    Text::minutes(length.into())
}

fn less_excused(line: Text, excused: i32) -> Text {
    if excused > 0 { Text::join(", ", [line, text!(explain_less_excused, n = minutes(excused))]) } else { line }
}

/// "428 + 428/7 at night".
fn legal(length: Length) -> Text {
    match length.reduced {
        0 => minutes(length.clock),
        night => text!(explain_with_night, clock = minutes(length.clock), night = minutes(night)),
    }
}

/// "472 worked within 08:00-17:00". With flexible hours, all work is within the schedule.
fn work_inside(shift: &Shift, length: i32) -> Text {
    if shift.is_flexible {
        text!(explain_work, n = minutes(length))
    } else {
        text!(explain_work_within, n = minutes(length), hours = list(&[shift.span()]))
    }
}

fn excused(day: &Workday, shift: &Shift, figures: &Figures, n: Text) -> Text {
    let hours = day.excused_time(shift);
    match day.leave.filter(|kind| *kind != LeaveKind::FolgaBanco) {
        Some(leave) => {
            text!(explain_excused_leave, n, leave, due = minutes(figures.scheduled), work = minutes(figures.worked))
        }
        None if figures.excused < day.clock.length(&hours) => text!(explain_excused_part, n, hours = list(&hours)),
        None => text!(explain_excused, n, hours = list(&hours)),
    }
}

fn worked(day: &Workday, n: Text) -> Text {
    let mut line = text!(explain_worked, n, hours = list(&day.intervals));
    let on_the_wall: i32 = day.intervals.iter().map(|(from, to)| to - from).sum();
    if on_the_wall != day.clock.length(&day.intervals) {
        line = Text::join(", ", [line, text!(explain_clock_change)]);
    }
    if let Some(meal) = day.unpunched_break {
        line = Text::join("; ", [line, text!(explain_unpunched_break, hours = list(&[meal]))]);
    }
    if let Some(until) = day.previous_day.worked_until
        && day.marks.first().is_some_and(|(first, _)| *first < until)
    {
        line = Text::join("; ", [line, text!(explain_counted_before, until = time(until))]);
    }
    line
}

fn incomplete(day: &Workday, shift: &Shift) -> Text {
    let missing: Vec<Slot> = day.missing_slots(shift).collect();
    if !day.has_a_loose_punch {
        text!(explain_few_punches, made = day.marks.len(), due = day.marks.len() + missing.len())
    } else if missing.is_empty() {
        text!(explain_unpaired)
    } else {
        text!(explain_missing_punch, slots = Text::join(", ", missing))
    }
}

fn by_simple(day: &Workday, shift: &Shift, figures: &Figures, lines: &mut Lines) {
    let time_of = |slot| time(day.minute_of(slot).unwrap_or(0));
    lines.add(figures.late, |n| {
        text!(explain_late_entry, n, entry = time_of(Slot::Entrada), limit = minutes(day.terms.lateness_tolerance))
    });
    lines.add(figures.overtime, |n| {
        text!(explain_late_exit, n, exit = time_of(Slot::Saida), end = time(shift.span().1))
    });
    lines.add(figures.owed, |n| {
        let work = work_inside(shift, simple::inside(day, shift));
        less_excused(text!(explain_owed, n, due = minutes(figures.scheduled), work), figures.excused)
    });
}

fn by_clt(day: &Workday, shift: &Shift, figures: &Figures, lines: &mut Lines) {
    let (terms, night) = (day.terms, Night::of(day, shift, &day.intervals));
    lines.add(figures.night, |n| text!(explain_night, n, hours = list(&night.within(&day.intervals))));
    let balance = shift.is_due.then(|| Balance::of(day, shift));
    match &balance {
        Some(balance) => by_balance(day, shift, balance, figures, lines),
        None => lines.add(figures.overtime, |n| text!(explain_day_off, n, work = legal(night.length(&day.intervals)))),
    }
    lines.add(figures.late, |n| {
        let (entry, missed) = (time(day.minute_of(Slot::Entrada).unwrap_or(0)), clt::before_entry(day, shift));
        if day.clock.length(&missed) > figures.late {
            text!(explain_late_part, n, entry, hours = list(&missed), owed = minutes(figures.owed))
        } else {
            text!(explain_late, n, entry, hours = list(&missed))
        }
    });
    lines.add(figures.holiday_overtime, |n| match day.special_day {
        Some(SpecialDay::Holiday) => text!(explain_on_holiday, n),
        Some(SpecialDay::Leave) => text!(explain_on_leave, n),
        Some(SpecialDay::Rest) | None => text!(explain_on_rest_day, n),
    });
    lines.add(figures.over_cap, |n| {
        let (usual, cap) = (clt::uncapped(day, shift), minutes(terms.overtime_cap));
        let overtime = minutes(figures.over_cap + usual + i32::from(terms.overtime_cap));
        match usual {
            1.. => text!(explain_over_cap_off, n, overtime, usual = minutes(usual), cap),
            _ => text!(explain_over_cap, n, overtime, cap),
        }
    });
    let counted = balance.map_or_else(|| night.length(&day.intervals).legal(), |balance| balance.for_the_break());
    let (due, taken) = (clt::break_due(day, counted), clt::break_taken(day));
    let is_tolerated = taken < due && figures.missing_break == 0 && !day.has_a_loose_punch;
    let [work, due, taken] = [counted, due, taken].map(minutes);
    if is_tolerated {
        lines.0.push(text!(explain_break_tolerated, work, due, taken, limit = minutes(terms.break_tolerance)));
    } else {
        lines.add(figures.missing_break, |n| text!(explain_break, n, work, due, taken));
    }
    lines.add(figures.missing_rest, |n| {
        let (rest, since) = (minutes(clt::rest(day).unwrap_or(0)), time(day.previous_day.last_punch.unwrap_or(0)));
        text!(explain_rest, n, rest, since, due = minutes(terms.rest_between_days))
    });
}

/// The tolerance, the legal minutes, and then overtime and time owed.
fn by_balance(day: &Workday, shift: &Shift, balance: &Balance, figures: &Figures, lines: &mut Lines) {
    let Balance { normal, scheduled, whole, inside, excused, .. } = *balance;
    let has_a_sum = figures.overtime + figures.owed > 0;
    match balance.variations {
        Some(variations) if variations.sum() > 0 && (balance.is_tolerated || has_a_sum) => {
            lines.0.push(tolerance(day, variations));
        }
        None if balance.is_tolerated && balance.beyond_normal() + balance.shortfall() > 0 => {
            lines.0.push(text!(explain_tolerated_length, limit = minutes(day.terms.daily_tolerance)));
        }
        _ => {}
    }
    if has_a_sum || figures.missing_break > 0 || !balance.is_tolerated {
        if scheduled.reduced > 0 {
            lines.add(normal, |n| normal_day(balance, n));
        }
        if whole.reduced > 0 {
            lines.add(whole.legal(), |n| legal_minutes(shift, balance, n));
        }
    }
    lines.add(figures.overtime, |n| overtime(shift, balance, n));
    lines.add(figures.owed, |n| {
        let [in_legal, on_the_clock] = balance.shortfalls();
        if in_legal < on_the_clock {
            let line =
                text!(explain_owed_legal, n, normal = minutes(normal), work = work_inside(shift, inside.legal()));
            return less_excused(line, (inside + excused).legal() - inside.legal());
        }
        let line = text!(explain_owed, n, due = minutes(scheduled.clock), work = work_inside(shift, inside.clock));
        let line = less_excused(line, excused.clock);
        if on_the_clock < in_legal { Text::join("; ", [line, text!(explain_by_the_clock)]) } else { line }
    });
}

fn normal_day(balance: &Balance, n: Text) -> Text {
    let sum = legal(balance.scheduled);
    if balance.normal < balance.scheduled.legal() {
        text!(explain_normal_capped, n, sum)
    } else {
        text!(explain_normal, n, sum)
    }
}

fn legal_minutes(shift: &Shift, &Balance { whole, inside, .. }: &Balance, n: Text) -> Text {
    let sum = legal(whole);
    if whole == inside {
        return text!(explain_legal, n, sum);
    }
    let (part, hours) = (minutes(inside.legal()), list(&[shift.span()]));
    match inside.reduced {
        0 => text!(explain_legal_part, n, sum, part, hours),
        _ => text!(explain_legal_night_part, n, sum, part, hours, part_sum = legal(inside)),
    }
}

fn overtime(shift: &Shift, balance: &Balance, n: Text) -> Text {
    if balance.beyond_normal() == 0 {
        return text!(explain_outside, n, hours = list(&balance.outside));
    }
    let (work, normal) = (work_inside(shift, balance.inside.legal()), minutes(balance.normal));
    match balance.outside_minutes() {
        0 => text!(explain_beyond, n, work, normal),
        outside => {
            text!(explain_outside_beyond, n, outside = minutes(outside), hours = list(&balance.outside), work, normal)
        }
    }
}

fn tolerance(day: &Workday, variations: Variations) -> Text {
    let said = |variation: Option<i32>, under: fn(Text) -> Text, over: fn(Text) -> Text| match variation {
        Some(less @ ..=-1) => Some(under(minutes(-less))),
        Some(more @ 1..) => Some(over(minutes(more))),
        _ => None,
    };
    let entry = said(variations.entry, |n| text!(explain_in_early, n), |n| text!(explain_in_late, n));
    let breaks = said(variations.breaks, |n| text!(explain_break_short, n), |n| text!(explain_break_long, n));
    let exit = said(variations.exit, |n| text!(explain_out_early, n), |n| text!(explain_out_late, n));
    let list = Text::join(", ", [entry, breaks, exit]);
    let (each, daily) = (day.terms.punch_tolerance, day.terms.daily_tolerance);
    if variations.largest() > each.into() {
        text!(explain_over_each, list, n = minutes(variations.largest()), limit = minutes(each))
    } else if variations.sum() > daily.into() {
        text!(explain_over_daily, list, n = minutes(variations.sum()), limit = minutes(daily))
    } else {
        text!(explain_tolerated, list, each = minutes(each), daily = minutes(daily))
    }
}
