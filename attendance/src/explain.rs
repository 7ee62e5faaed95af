//! Each figure of a day, in a line that starts with its name and its minutes.

use crate::{
    Figures, Slot,
    clt::{self, Excess},
    rules::RuleSet,
    schedule::Shift,
    spells::{common, list, time, without},
    workday::Workday,
};

/// A figure that is 0 has no line, unless a tolerance made it so.
pub(crate) fn explain(day: &Workday, figures: &Figures) -> Vec<String> {
    let mut lines = Lines::default();
    lines.add("trabalhado", figures.worked, || worked(day));
    let Some(shift) = &day.shift else { return lines.0 };
    lines.add("previsto", figures.scheduled, || list(&shift.spells()));
    lines.0.extend((figures.incomplete > 0).then(|| format!("incompleta: {}", incomplete(day, shift))));
    match day.terms.rules {
        _ if day.marks.is_empty() => lines.add("devido", figures.owed, || "no punch on a scheduled day".to_owned()),
        RuleSet::Simple => by_simple(day, shift, figures, &mut lines),
        RuleSet::Clt => by_clt(day, shift, figures, &mut lines),
    }
    lines.add("abonado", figures.excused, || format!("{} is excused", list(&common(&day.missed(shift), &day.excuses))));
    lines.0
}

#[derive(Default)]
struct Lines(Vec<String>);

impl Lines {
    fn add(&mut self, figure: &str, minutes: i32, why: impl FnOnce() -> String) {
        self.0.extend((minutes > 0).then(|| format!("{figure} {minutes}: {}", why())));
    }
}

/// "07:52 is 8 early".
fn varies(minute: i32, variation: i32) -> String {
    format!("{} is {} {}", time(minute), variation.abs(), if variation < 0 { "early" } else { "late" })
}

fn worked(day: &Workday) -> String {
    let on_the_wall: i32 = day.spells.iter().map(|(from, to)| to - from).sum();
    let change = if on_the_wall == day.clock.length(&day.spells) { "" } else { ", across a change of the clocks" };
    let overlap = day.eve.worked_until.filter(|until| day.marks.first().is_some_and(|(first, _)| first < until));
    let overlap = overlap.map(|until| format!("; the day before counts the time until {}", time(until)));
    format!("{}{change}{}", list(&day.spells), overlap.unwrap_or_default())
}

fn incomplete(day: &Workday, shift: &Shift) -> String {
    let missing: Vec<&str> = day.missing_slots(shift).map(Slot::name).collect();
    if !day.has_a_loose_punch {
        return format!("{} punches, of the {} scheduled", day.marks.len(), day.marks.len() + missing.len());
    }
    let fault =
        if missing.is_empty() { "a punch has no pair".to_owned() } else { format!("no {}", missing.join(", ")) };
    fault + "; only whole pairs count, and nothing is owed until it is corrected"
}

fn by_simple(day: &Workday, shift: &Shift, figures: &Figures, lines: &mut Lines) {
    let (entry, exit) = (day.minute_of(Slot::Entrada).unwrap_or(0), day.minute_of(Slot::Saida).unwrap_or(0));
    let (start, end) = shift.span();
    let allowed = day.terms.lateness_tolerance;
    lines.add("atraso", figures.late, || format!("{}, over the {allowed} allowed", varies(entry, figures.late)));
    lines.add("hora_extra", figures.overtime, || format!("{} is {} past {}", time(exit), figures.overtime, time(end)));
    lines.add("devido", figures.owed, || {
        let inside = day.clock.length(&common(&day.spells, &[(start, end)]));
        format!("{inside} of the {} scheduled were worked within {}", figures.scheduled, list(&[(start, end)]))
    });
}

fn by_clt(day: &Workday, shift: &Shift, figures: &Figures, lines: &mut Lines) {
    let (terms, excess) = (day.terms, clt::excess(day, shift));
    let why = || match excess {
        _ if !shift.is_due => "no work was due on this day".to_owned(),
        Some(Excess::Punch(minute, variation)) => {
            format!("{}, over the {} allowed", varies(minute, variation), terms.punch_tolerance)
        }
        Some(Excess::Day(sum)) => {
            format!("the variations come to {sum}, over the {} allowed a day", terms.daily_tolerance)
        }
        _ => "the punches are not the scheduled ones, so no tolerance applies".to_owned(),
    };
    let varied = day.marks.iter().any(|&(minute, slot)| day.variation(shift, minute, slot) != 0);
    lines.0.extend((shift.is_due && excess.is_none() && varied).then(|| {
        format!(
            "tolerancia: variations of up to {} a punch and {} a day count for nothing",
            terms.punch_tolerance, terms.daily_tolerance
        )
    }));
    lines.add("atraso", figures.late, || {
        format!("in at {}, for {}", time(day.minute_of(Slot::Entrada).unwrap_or(0)), time(shift.span().0))
    });
    lines.add("devido", figures.owed, || {
        format!("{} not worked; {}", list(&without(&day.missed(shift), &day.excuses)), why())
    });
    lines.add("hora_extra", figures.overtime, || {
        let extra = if shift.is_due { without(&day.spells, &shift.spells()) } else { day.spells.clone() };
        format!("{} worked; {}", list(&extra), why())
    });
    lines.add("hora_extra_feriado", figures.holiday_overtime, || "a holiday or a day off has its own rate".to_owned());
    lines.add("acima_do_limite", figures.over_cap, || {
        format!("overtime is capped at {} a day; all of it counts", terms.overtime_cap)
    });
    lines.add("noturno", figures.night, || list(&clt::night(day, shift, figures.worked)));
    lines.add("intervalo_faltante", figures.missing_break, || {
        let (due, taken) = (clt::break_due(day, figures.worked), clt::break_taken(day));
        format!("{} worked call for a break of {due}, and {taken} were taken", figures.worked)
    });
    lines.add("descanso_faltante", figures.missing_rest, || {
        let (rest, since) = (clt::rest(day).unwrap_or(0), time(day.eve.last_punch.unwrap_or(0)));
        format!("{rest} of rest since {since}, of the {} due", terms.rest_between_days)
    });
}
