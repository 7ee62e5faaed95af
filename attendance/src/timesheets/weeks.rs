//! What a whole week decides: the overtime or debt of weekly hours, and the rest days that an absence costs.

use chrono::{Datelike, NaiveDate, Weekday};
use ponto_text::{Text, text};

use crate::{
    company::RuleSet,
    measure::{Day, Detail, Overtime, Situation},
    people::Person,
};

pub fn monday_of(date: NaiveDate) -> NaiveDate {
    date.week(Weekday::Mon).first_day()
}

/// Puts what each week's days came to on its Sunday, or on a leaver's last day. `days` start on a Monday, and leave no date out.
pub(super) fn settle_weeks(person: &Person, days: &mut [Day], detail: Detail) {
    for week in days.chunks_mut(7) {
        let is_the_last = |day: &Day| day.date.succ_opt().is_some_and(|next| !person.is_employed(next));
        let last = week.iter().rposition(|day| person.is_employed(day.date) || day.towards_week.is_some());
        let Some(last) = last.filter(|last| *last == 6 || is_the_last(&week[*last])) else { continue };
        let sum: i32 = week.iter().filter_map(|day| day.towards_week).sum();
        let worked = week.iter().filter(|day| day.situation == Situation::Trabalhado).count() as i32;
        let (from, day) = (week[0].date, &mut week[last]);
        let terms = person.terms_on(day.date);
        if sum == 0 {
            continue;
        }
        let is_tolerated = sum.abs() <= terms.daily_tolerance.into();
        if !is_tolerated {
            day.figures.overtime += sum.max(0);
            day.figures.owed += (-sum).max(0);
            day.overtime
                .extend(Overtime::of_week(sum, worked.max(1), terms).into_iter().filter(|_| detail >= Detail::Rates));
        }
        if detail == Detail::Explained {
            let n = Text::minutes(sum.abs());
            day.explanation.push(match sum {
                _ if is_tolerated => {
                    text!(explain_week_tolerated, n, limit = Text::minutes(terms.daily_tolerance.into()))
                }
                1.. => text!(explain_week_over, n, from),
                _ => text!(explain_week_short, n, from),
            });
        }
    }
}

/// A week with an absence loses its paid rest (Lei 605 art. 6). `earlier` are the days of the first week that `days` lack.
pub fn lose_rest_days(person: &Person, earlier: &[Day], days: &mut [Day]) {
    let mut has_an_absence = earlier.iter().any(Day::costs_the_weeks_rest);
    for day in days {
        has_an_absence |= day.costs_the_weeks_rest();
        if day.date.weekday() == Weekday::Sun {
            let terms = person.terms_on(day.date);
            let is_lost =
                std::mem::take(&mut has_an_absence) && terms.rules == RuleSet::Clt && person.is_employed(day.date);
            if let Some(particulars) = &mut day.particulars {
                particulars.rest_days_lost.get_or_insert(if is_lost { terms.dsr_lost_per_week } else { 0 });
            }
        }
    }
}
