//! Whose months a change can move.

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate, Weekday};
use ponto_attendance::{
    Month, Period, Person, PersonKey,
    collection::{Claim, DateSet, TagKey},
};

use super::{Account, Basis};
use crate::store::files::{FileInForce, Files};

/// The first, and the last.
type Months = (Month, Month);

pub(super) fn joined(these: Months, those: Months) -> Months {
    (these.0.min(those.0), these.1.max(those.1))
}

/// Those whose timesheets may reach the dates. A date's week may be settled in the next month.
pub(super) fn months_around(dates: &Period) -> Months {
    let sunday = (*dates.end() + Days::new(3)).week(Weekday::Mon).last_day();
    (Month::of(*dates.start() - Days::new(3)), Month::of(sunday))
}

pub(super) struct Reach {
    pub(super) people: BTreeMap<PersonKey, Months>,
    /// The last month in which anybody could have a figure.
    pub(super) last: Option<Month>,
    /// The first in which any day may now read otherwise, even if no stored figure moves.
    pub(super) first_changed: Option<Month>,
}

impl Reach {
    pub(super) fn of_people(people: &[Person], months: Option<Months>, all: Option<Months>) -> Self {
        let people = months.into_iter().flat_map(|months| people.iter().map(move |person| (person.key, months)));
        Self { people: people.collect(), last: all.map(|all| all.1), first_changed: None }
    }

    pub(super) fn of_change(before: &Basis, after: &Basis, account: Account, all: Option<Months>) -> Self {
        let mut reach = Self::of_people(&[], None, all);
        let Some(all) = all else { return Self { first_changed: Some(Month(0)), ..reach } };
        let (old, new) = (&before.collection, &after.collection);
        let mut by_tag: Vec<Option<Months>> = Vec::new();
        for file in moved_files(&old.files, &new.files).chain(moved_files(&new.files, &old.files)) {
            let Some(months) = file.dates.span().as_ref().map(months_around) else { continue };
            by_tag.resize(by_tag.len().max(file.tags.0.len() * 8), None);
            for tag in file.tags.iter() {
                by_tag[tag as usize] = Some(by_tag[tag as usize].map_or(months, |others| joined(others, months)));
            }
        }

        // Which dates were collected moves no stored figure, unless absences are taken from the bank, or from a week's hours.
        let counts_absences = account == Account::DaysAndFigures
            || after.rules.banks().any(|terms| terms.takes_absences)
            || after.rules.has_weekly_hours();
        let collected = collected_otherwise(&old.files, &new.files, all);
        let mut for_everyone = collected.filter(|_| counts_absences);
        let starts = [&old.files, &new.files].map(|files| files.period.as_ref().map(|dates| months_around(dates).0));
        if starts[0] != starts[1] && after.rules.banks().next().is_some() {
            for_everyone = Some(all);
        }

        let moved = by_tag.iter().flatten().chain(&collected).chain(&for_everyone);
        let mut unchanged_until = moved.map(|months| months.0).min().unwrap_or(Month(all.1.0 + 1));
        let find = |basis: &Basis, key| basis.people.binary_search_by_key(&key, |person| person.key).ok();
        let gone = before.people.iter().filter(|person| find(after, person.key).is_none());
        for person in after.people.iter().chain(gone) {
            let [then, now] = [before, after].map(|basis| find(basis, person.key).map(|index| &basis.people[index]));
            let claims = new.holders.of_person(person.key);
            let is_same_person = then.zip(now).is_some_and(|(then, now)| std::ptr::eq(then, now) || then == now);
            let is_assigned_alike =
                old.files.sources.assignments_of(person) == new.files.sources.assignments_of(person);
            let old_claims = old.holders.of_person(person.key);
            // A tag that no file had until now brings nothing to the earlier months.
            let is_news =
                |tag| !old.holders.of_tag(tag).is_empty() || old.files.in_force.iter().any(|it| it.tags.contains(tag));
            let has_other_tags = claims != old_claims
                && (old_claims.iter().any(|it| !claims.contains(it))
                    || claims.iter().any(|it| !old_claims.contains(it) && is_news(it.tag)));
            let is_only_hired = then.is_none() && claims.is_empty() && account == Account::Days;
            let months = if is_only_hired {
                None
            } else if !is_same_person || !is_assigned_alike || has_other_tags {
                Some(all)
            } else {
                claims.iter().filter_map(|claim| *by_tag.get(claim.tag as usize)?).chain(for_everyone).reduce(joined)
            };
            reach.people.extend(months.map(|months| (person.key, months)));

            let differs_by = |month: Month| {
                // A day may take punches from the next ones, and its week ends later.
                let known = NaiveDate::default() - Days::new(36_500)..=*month.period(1).end() + Days::new(10);
                let is_hired = |person: &Person| person.staff_rows().any(|row| row.hired <= Some(*known.end()));
                !is_assigned_alike
                    || (has_other_tags && claims_on(claims, &known) != claims_on(old_claims, &known))
                    || match then.zip(now) {
                        Some((then, now)) => {
                            !is_same_person && then.known_by(*known.end()) != now.known_by(*known.end())
                        }
                        None => is_hired(person),
                    }
            };
            while unchanged_until > all.0 && differs_by(Month(unchanged_until.0 - 1)) {
                unchanged_until.0 -= 1;
            }
        }
        Self { first_changed: Some(unchanged_until), ..reach }
    }
}

/// Each claim's tag, with its end if that comes within these dates.
fn claims_on(claims: &[Claim], dates: &Period) -> Vec<(TagKey, i32, Option<i32>)> {
    let after = *dates.end() + Days::new(1);
    let end = |claim: &Claim| Some(claim.minutes.end).filter(|_| !claim.meets(&(after..=after)));
    claims.iter().filter(|claim| claim.meets(dates)).map(|claim| (claim.tag, claim.minutes.start, end(claim))).collect()
}

/// Those of `these` that `those` lack, or have in another place.
fn moved_files<'a>(these: &'a Files, those: &'a Files) -> impl Iterator<Item = &'a FileInForce> {
    these.in_force.iter().filter(|file| those.with_id(file.id).is_none_or(|same| same.load != file.load))
}

/// The months in which a date may have been collected for other people than before.
pub(super) fn collected_otherwise(old: &Files, new: &Files, all: Months) -> Option<Months> {
    let covered = |files: &Files, name: &str| {
        files
            .sources
            .all
            .iter()
            .find(|source| source.name == name)
            .map(|source| source.covered.clone())
            .unwrap_or_default()
    };
    let names = old.sources.all.iter().chain(&new.sources.all).map(|source| &source.name);
    let changed =
        names.map(|name| covered(old, name).differences(&covered(new, name))).filter_map(|it: DateSet| it.span());
    let source = |file: &FileInForce| file.placement.as_ref().map(|placement| placement.source.clone());
    // Its people now belong to another source, from then on.
    let resourced =
        old.in_force.iter().filter(|file| new.with_id(file.id).is_some_and(|same| source(same) != source(file)));
    let resourced = resourced.filter_map(|file| Some((months_around(&file.dates.span()?).0, all.1)));
    changed
        .map(|dates| (Month::of(*dates.start()), Month::of(dates.end().week(Weekday::Mon).last_day())))
        .chain(resourced)
        .reduce(joined)
}
