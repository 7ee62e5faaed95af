//! Holiday leave (férias): the checks that both rule sets share.

use chrono::{Days, NaiveDate};
use ponto_text::{Text, text};

use super::{
    Case, Finding, LeaveBalance, LeaveOpening, LeaveUnit, Verdict, calendar::overlap, clt_leave, days, hours_leave,
    length,
};
use crate::{
    company::RuleSet,
    people::{Leave, LeaveKind, Person},
};

/// How far ahead a start that passes is looked for.
const HORIZON_DAYS: usize = 400;

/// Nothing, where it does not apply.
type Rule = fn(&Case, &Leave) -> Option<Finding>;

impl Case<'_> {
    /// Nothing, if it cannot be known.
    pub fn leave_balance(&self) -> Option<LeaveBalance> {
        if self.is_under_clt(self.today) { clt_leave::summary(self) } else { hours_leave::summary(self) }
    }

    pub(super) fn is_under_clt(&self, date: NaiveDate) -> bool {
        self.person.terms_on(date).rules == RuleSet::Clt
    }

    pub(super) fn opening(&self, unit: LeaveUnit, by: NaiveDate) -> Option<&LeaveOpening> {
        self.openings.iter().rfind(|opening| opening.unit == unit && opening.date <= by)
    }

    fn working_days(&self, leave: &Leave) -> impl Iterator<Item = NaiveDate> + use<'_> {
        days(&leave.days).filter(|day| self.person.working_minutes(*day) > 0)
    }
}

pub(super) fn check(case: &Case, leave: &Leave) -> Vec<Finding> {
    let is_clt = case.is_under_clt(*leave.days.start());
    let own: &[Rule] = if is_clt {
        &[clt_leave::balance, clt_leave::parts, clt_leave::start, clt_leave::sale]
    } else {
        &[hours_leave::balance, clt_leave::sale]
    };
    let shared: [Rule; 4] = [notice, overlap, blackout, team];
    own.iter().chain(&shared).filter_map(|rule| with_what_would_pass(case, leave, *rule, is_clt)).collect()
}

/// The rule is asked again, of shorter and of later leave. Leave is as long as its working days, or under clt its calendar days.
fn with_what_would_pass(case: &Case, leave: &Leave, rule: Rule, is_clt: bool) -> Option<Finding> {
    let mut finding = rule(case, leave)?;
    if !finding.fails() {
        return Some(finding);
    }
    let passes = |days| rule(case, &Leave { days, ..leave.clone() }).is_none_or(|it| it.status == Verdict::Pass);
    let counts = |day: &NaiveDate| is_clt || case.person.working_minutes(*day) > 0;
    let (first, counted): (_, Vec<NaiveDate>) = (*leave.days.start(), days(&leave.days).filter(counts).collect());
    let shorter = (1..length(&leave.days)).rev().map(|count| first..=first + Days::new(count as u64 - 1));
    finding.most_days =
        shorter.filter(|run| days(run).any(|day| counts(&day))).find(|run| passes(run.clone())).map(|run| length(&run));
    let ahead: Vec<NaiveDate> =
        first.iter_days().take(HORIZON_DAYS + length(&leave.days) as usize).filter(counts).collect();
    let mut moved = ahead.windows(counted.len().max(1)).filter(|_| !counted.is_empty());
    finding.earliest_start = moved.find(|run| passes(run[0]..=run[run.len() - 1])).map(|run| run[0]);
    Some(finding)
}

fn notice(case: &Case, leave: &Leave) -> Option<Finding> {
    let working = case.working_days(leave).count() as f64 / if leave.half.is_some() { 2.0 } else { 1.0 };
    let steps = &case.limits.ferias.notice;
    let reach = |step: &&super::limits::Notice| step.up_to.unwrap_or(u16::MAX);
    let step = steps
        .iter()
        .filter(|step| working <= reach(step).into())
        .min_by_key(reach)
        .or(steps.iter().max_by_key(reach))?;
    let (needed, given) = (step.days, (*leave.days.start() - case.asked_on).num_days());
    // Only a whole number can choose a plural.
    let count = if working.fract() == 0.0 { Text::from(working as i64) } else { Text::decimal(working) };
    let detail = match given {
        ..0 => text!(finding_notice_past, asked_on = case.asked_on, working = count, needed),
        _ => text!(finding_notice, given, asked_on = case.asked_on, working = count, needed),
    };
    let numbers = [("notice_days", given as f64), ("required_days", needed.into()), ("working_days", working)];
    let passes = case.asked_on + Days::new(needed.into()) <= *leave.days.start();
    Some(Finding::new("notice", "notice", passes.into(), detail).with(numbers))
}

/// Work abroad is work.
fn absences<'a>(case: &'a Case, person: &'a Person) -> impl Iterator<Item = &'a Leave> + Clone {
    case.leaves_of(person).filter(|leave| leave.kind != LeaveKind::Exterior)
}

fn blackout(case: &Case, leave: &Leave) -> Option<Finding> {
    let blackouts = Some(&case.limits.ferias.blackouts).filter(|all| !all.is_empty())?;
    let hit = days(&leave.days).find_map(|day| Some((day, blackouts.iter().find(|it| it.holds(day))?.ends())));
    let passes = hit.is_none();
    let detail = match hit {
        Some((day, [first, last])) => text!(finding_blackout, day, first, last),
        None => text!(finding_no_blackout),
    };
    Some(Finding::new("blackout", "blackouts", passes.into(), detail))
}

/// It gives counts, and names nobody: the person may not see their colleagues' leave.
fn team(case: &Case, leave: &Leave) -> Option<Finding> {
    let percent = usize::from(case.limits.ferias.team_percent);
    let on = |day: NaiveDate| {
        let is_colleague = |it: &&Person| {
            it.key != case.person.key && it.is_employed(day) && it.on(day).team == case.person.on(day).team
        };
        let that_day = Leave { days: day..=day, ..leave.clone() };
        let colleagues = || case.everyone.iter().filter(is_colleague);
        let away = 1 + colleagues().filter(|it| absences(case, it).any(|other| other.meets(&that_day))).count();
        let size = 1 + colleagues().count();
        (day, away, size, (size * percent / 100).max(1))
    };
    let (day, away, size, allowed) =
        case.working_days(leave).map(on).min_by_key(|(_, away, _, allowed)| *allowed as i64 - *away as i64)?;
    let detail = text!(finding_team, day, away, size, percent, allowed);
    let numbers = [("away", away), ("team_size", size), ("allowed", allowed)].map(|(name, count)| (name, count as f64));
    Some(Finding::new("team", "team_percent", (away <= allowed).into(), detail).with(numbers))
}
