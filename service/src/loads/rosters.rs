//! A month's roster as a grid, and changes to its cells with no file.

use std::{collections::BTreeMap, num::NonZeroUsize};

use chrono::NaiveDate;
use ponto_attendance::{DAY_OFF, DAY_OFF_FOR_A_HOLIDAY, LeaveKind, Month, Person, dates_of};
use ponto_etl::{Amendment, Rostered};
use ponto_sql::{Facts, RosterRow};
use ponto_text::{Result, fail, text};
use serde::{Deserialize, Serialize};

use super::{
    amendments::check_dates,
    checked::{Checked, Step},
};
use crate::{
    answer::Page,
    folder::View,
    people::{Group, Who},
};

const PAGE: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RosterCell {
    /// An id.
    person: String,
    date: NaiveDate,
    /// With none, the date goes back to their usual schedule.
    schedule: Option<String>,
}

#[derive(Serialize)]
pub struct RosterGrid {
    datas: Vec<NaiveDate>,
    linhas: Vec<Row>,
    truncated: bool,
}

#[derive(Serialize)]
struct Row {
    colaborador: Who,
    /// Null on a date on which they are not employed.
    dias: Vec<Option<Planned>>,
}

#[derive(Serialize)]
struct Planned {
    /// What the roster says, if anything.
    escala: Option<String>,
    /// What they work. Nothing, on a day off.
    jornada: Option<String>,
    afastamento: Option<LeaveKind>,
}

/// Of a calendar month.
pub fn roster(view: &View, month: Month, group: &Group, page: NonZeroUsize) -> Result<RosterGrid> {
    let dates = month.period(1);
    let mut people = group.among(view, &dates)?;
    people.retain(|person| dates_of(&dates).any(|date| person.is_employed(date)));
    let row = |person: &Person| {
        let planned = |date| Planned {
            escala: person.roster.on(date).map(str::to_owned),
            jornada: person.schedule_on(date).map(str::to_owned),
            afastamento: person.leave_on(date),
        };
        let dias = dates_of(&dates).map(|date| person.is_employed(date).then(|| planned(date))).collect();
        Row { colaborador: Who::on(person, *dates.end()), dias }
    };
    let page = Page::new(page, PAGE, people.len());
    Ok(RosterGrid {
        datas: dates_of(&dates).collect(),
        linhas: page.of(people).map(row).collect(),
        truncated: page.has_next(),
    })
}

pub(super) fn set(view: &View, cells: &[RosterCell]) -> Result<Checked> {
    let mut by_person: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for RosterCell { person, date, schedule } in cells {
        check_dates(&(*date..=*date))?;
        let name = match schedule.as_deref() {
            Some(name) if ![DAY_OFF, DAY_OFF_FOR_A_HOLIDAY].contains(&name) => Some(
                view.rules
                    .schedule_named(name)
                    .map_err(|fault| fail!(InvalidArgument, configuration_refused, fault))?,
            ),
            other => other,
        };
        by_person.entry(person).or_default().push((*date, name.map(str::to_owned)));
    }
    let dates = || cells.iter().map(|cell| cell.date);
    let (from, to) = dates().min().zip(dates().max()).ok_or_else(|| fail!(InvalidArgument, configuration_unchanged))?;
    let row = |(id, days)| Ok(RosterRow { person: view.access.find(id)?.id.clone(), days });
    let rows = by_person.into_iter().map(row).collect::<Result<Vec<_>>>()?;
    let headings =
        [false, true].map(|is_done| text!(roster_to_set, is_done, days = cells.len(), people = rows.len(), from, to));
    let amendment = Amendment {
        kind: "escalas",
        about: format!("{from}..{to}"),
        facts: Some(Facts::Rosters(rows)),
        decisions: Vec::new(),
    };
    Ok(Checked { step: Step::Amend(amendment), headings, subject: None })
}

/// Nothing, unless it sets a roster.
pub(super) fn dates_in(step: &Step) -> Option<Rostered> {
    let Step::Amend(Amendment { facts: Some(Facts::Rosters(rows)), .. }) = step else { return None };
    Some(rows.iter().map(|row| (row.person.clone(), row.days.iter().map(|(date, _)| *date).collect())).collect())
}
