//! Each figure of a day, in a line that starts with its name and its minutes.

use crate::{
    Figures, LeaveKind, Slot,
    balance::Balance,
    clt,
    night::{Length, Night},
    rules::RuleSet,
    schedule::Shift,
    simple,
    spells::{list, time},
    tolerance::Variations,
    workday::{SpecialDay, Workday},
};

/// A figure that is 0 has no line, unless a tolerance made it so. The steps of a sum have lines of their own.
pub(crate) fn explain(day: &Workday, figures: &Figures) -> Vec<String> {
    let mut lines = Lines::default();
    lines.add("trabalhado", figures.worked, || worked(day));
    let Some(shift) = &day.shift else { return lines.0 };
    let flexible = if shift.is_flexible && day.leave.is_none() { "flexible hours, as long as " } else { "" };
    lines.add("previsto", figures.scheduled, || format!("{flexible}{}", list(&shift.spells())));
    lines.0.extend((figures.incomplete > 0).then(|| format!("incompleta: {}", incomplete(day, shift))));
    let is_from_the_bank = shift.is_due && day.leave == Some(LeaveKind::FolgaBanco);
    lines.0.extend(is_from_the_bank.then(|| "folga_banco: what is owed comes out of the hour bank".to_owned()));
    match day.terms.rules {
        _ if day.marks.is_empty() => lines
            .add("devido", figures.owed, || format!("no punch on a scheduled day{}", less_excused(figures.excused))),
        RuleSet::Simple if shift.is_flexible => by_balance(day, shift, &Balance::of(day, shift), figures, &mut lines),
        RuleSet::Simple => by_simple(day, shift, figures, &mut lines),
        RuleSet::Clt => by_clt(day, shift, figures, &mut lines),
    }
    lines.add("abonado", figures.excused, || excused(day, shift, figures));
    lines.0
}

#[derive(Default)]
struct Lines(Vec<String>);

impl Lines {
    fn add(&mut self, figure: &str, minutes: i32, why: impl FnOnce() -> String) {
        self.0.extend((minutes > 0).then(|| format!("{figure} {minutes}: {}", why())));
    }
}

/// "8 early".
fn varies(variation: i32, [under, over]: [&str; 2]) -> String {
    format!("{} {}", variation.abs(), if variation < 0 { under } else { over })
}

fn less_excused(minutes: i32) -> String {
    if minutes > 0 { format!(", less {minutes} excused") } else { String::new() }
}

/// "428 + 428/7 at night".
fn legal(length: Length) -> String {
    match length.reduced {
        0 => length.clock.to_string(),
        night => format!("{} + {night}/7 at night", length.clock),
    }
}

fn excused(day: &Workday, shift: &Shift, figures: &Figures) -> String {
    let hours = day.excused_time(shift);
    match day.leave.filter(|kind| *kind != LeaveKind::FolgaBanco) {
        Some(kind) => {
            format!("the {} excuses the {} scheduled, less {} worked", kind.name(), figures.scheduled, figures.worked)
        }
        None if figures.excused < day.clock.length(&hours) => {
            format!("{} is excused, but the day lacks only {}", list(&hours), figures.excused)
        }
        None => format!("{} is excused", list(&hours)),
    }
}

fn worked(day: &Workday) -> String {
    let on_the_wall: i32 = day.spells.iter().map(|(from, to)| to - from).sum();
    let change = if on_the_wall == day.clock.length(&day.spells) { "" } else { ", across a change of the clocks" };
    let overlap = day.eve.worked_until.filter(|until| day.marks.first().is_some_and(|(first, _)| first < until));
    let overlap = overlap.map(|until| format!("; the day before counts the time until {}", time(until)));
    let meal = day.unpunched_break.map(|meal| format!("; the break of {} is taken off, with no punch", list(&[meal])));
    format!("{}{change}{}{}", list(&day.spells), meal.unwrap_or_default(), overlap.unwrap_or_default())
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
    lines.add("atraso", figures.late, || {
        format!("{} is {} late, over the {allowed} allowed", time(entry), figures.late)
    });
    lines.add("hora_extra", figures.overtime, || format!("{} is {} past {}", time(exit), figures.overtime, time(end)));
    lines.add("devido", figures.owed, || {
        let (inside, hours, less) = (simple::inside(day, shift), list(&[(start, end)]), less_excused(figures.excused));
        format!("{} scheduled, less {inside} worked within {hours}{less}", figures.scheduled)
    });
}

fn by_clt(day: &Workday, shift: &Shift, figures: &Figures, lines: &mut Lines) {
    let (terms, night) = (day.terms, Night::of(day, shift, &day.spells));
    lines.add("noturno", figures.night, || list(&night.within(&day.spells)));
    let balance = shift.is_due.then(|| Balance::of(day, shift));
    match &balance {
        Some(balance) => by_balance(day, shift, balance, figures, lines),
        None => lines.add("hora_extra", figures.overtime, || {
            format!("{} worked, on a day when no work was due", legal(night.length(&day.spells)))
        }),
    }
    lines.add("atraso", figures.late, || {
        let (entry, before) = (time(day.minute_of(Slot::Entrada).unwrap_or(0)), clt::before_entry(day, shift));
        let (missed, limit) = (day.clock.length(&before), format!(", but only {} are owed", figures.owed));
        format!("in at {entry}, having missed {}{}", list(&before), if missed > figures.late { &limit } else { "" })
    });
    lines.add("hora_extra_feriado", figures.holiday_overtime, || {
        let occasion = match day.special_day {
            Some(SpecialDay::Holiday) => "a holiday",
            Some(SpecialDay::Leave) => "a day of ferias",
            _ => "a weekly rest day",
        };
        format!("work on {occasion} has its own rate")
    });
    lines.add("acima_do_limite", figures.over_cap, || {
        let usual = Some(clt::uncapped(day, shift)).filter(|usual| *usual > 0);
        let usual = usual.map(|usual| format!("a usual day of {usual} and ")).unwrap_or_default();
        format!("{} of overtime, less {usual}the cap of {}; all of it counts", figures.overtime, terms.overtime_cap)
    });
    let counted = balance.map_or(figures.overtime, |balance| balance.for_the_break());
    let (due, taken) = (clt::break_due(day, counted), clt::break_taken(day));
    let sum = || format!("{counted} of work call for a break of {due}, and {taken} were taken");
    lines.add("intervalo_faltante", figures.missing_break, sum);
    if taken < due && figures.missing_break == 0 && !day.has_a_loose_punch {
        lines.0.push(format!("intervalo: {}; up to {} may be lacking", sum(), terms.break_tolerance));
    }
    lines.add("descanso_faltante", figures.missing_rest, || {
        let (rest, since) = (clt::rest(day).unwrap_or(0), time(day.eve.last_punch.unwrap_or(0)));
        format!("{rest} of rest since {since}, of the {} due", terms.rest_between_days)
    });
}

/// The tolerance, the legal minutes, and then overtime and time owed.
fn by_balance(day: &Workday, shift: &Shift, balance: &Balance, figures: &Figures, lines: &mut Lines) {
    let Balance { normal, scheduled, whole, inside, excused, .. } = *balance;
    let has_a_sum = figures.overtime + figures.owed > 0;
    match balance.variations {
        Some(variations) if variations.sum() > 0 && (balance.is_tolerated || has_a_sum) => {
            lines.0.push(format!("tolerancia: {}", tolerance(day, variations)))
        }
        None if balance.is_tolerated && balance.beyond_normal() + balance.shortfall() > 0 => lines.0.push(format!(
            "tolerancia: the day is within {} of its length, and counts as exact",
            day.terms.daily_tolerance
        )),
        _ => {}
    }
    let hours = if shift.is_flexible { String::new() } else { format!(" within {}", list(&[shift.span()])) };
    if whole.reduced + scheduled.reduced > 0 && (has_a_sum || figures.missing_break > 0 || !balance.is_tolerated) {
        let limit = if normal < scheduled.legal() { format!(", but at most {normal}") } else { String::new() };
        lines.add("jornada_normal", if scheduled.reduced > 0 { normal } else { 0 }, || {
            format!("the schedule's {}{limit}", legal(scheduled))
        });
        lines.add("minutos_legais", if whole.reduced > 0 { whole.legal() } else { 0 }, || match whole == inside {
            true => legal(whole),
            false if inside.reduced == 0 => format!("{}; of those, {}{hours}", legal(whole), inside.clock),
            false => format!("{}; of those, {}{hours} ({})", legal(whole), inside.legal(), legal(inside)),
        });
    }
    lines.add("hora_extra", figures.overtime, || {
        let outside = (balance.outside_minutes() > 0)
            .then(|| format!("{} outside the schedule ({})", balance.outside_minutes(), list(&balance.outside)));
        let beyond = (balance.beyond_normal() > 0)
            .then(|| format!("{} worked{hours}, less the normal day of {normal}", inside.legal()));
        [outside, beyond].into_iter().flatten().collect::<Vec<_>>().join(", plus ")
    });
    lines.add("devido", figures.owed, || match balance.shortfalls() {
        [legal, clock] if legal < clock => {
            let excused = (inside + excused).legal() - inside.legal();
            format!("the normal day of {normal}, less {} worked{hours}{}", inside.legal(), less_excused(excused))
        }
        [legal, clock] => {
            let unit = if clock < legal { "; in clock minutes, as that is less than in legal ones" } else { "" };
            format!(
                "{} scheduled, less {} worked{hours}{}{unit}",
                scheduled.clock,
                inside.clock,
                less_excused(excused.clock)
            )
        }
    });
}

fn tolerance(day: &Workday, variations: Variations) -> String {
    let each = [
        ("entry", variations.entry, ["early", "late"]),
        ("break", variations.breaks, ["short", "long"]),
        ("exit", variations.exit, ["early", "late"]),
    ];
    let said = each.into_iter().filter_map(|(name, variation, words)| {
        Some(format!("{name} {}", varies(variation.filter(|minutes| *minutes != 0)?, words)))
    });
    let (said, one, all) = (said.collect::<Vec<_>>().join(", "), day.terms.punch_tolerance, day.terms.daily_tolerance);
    if variations.largest() > one.into() {
        format!("{said}; {} is over the {one} allowed, so every minute counts", variations.largest())
    } else if variations.sum() > all.into() {
        format!("{said}; together {} is over the {all} allowed a day, so every minute counts", variations.sum())
    } else {
        format!("{said}; within {one} each and {all} together, so the day counts as scheduled")
    }
}
