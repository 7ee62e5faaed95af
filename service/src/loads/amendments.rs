//! One person's leave or staff row, with no file.

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{Leave, LeaveKind, Period, Person, periods_meet};
use ponto_etl::{Amendment, typed_staff_row};
use ponto_sql::Facts;
use ponto_text::{Code, Result, Text, fail, text};

use super::checked::{Checked, Step};
use crate::{folder::View, people::Who};

pub(super) fn check_dates(dates: &Period) -> Result<()> {
    let (from, to) = dates.clone().into_inner();
    match [from, to].into_iter().find(|date| !(1950..2100).contains(&date.year())) {
        Some(date) => Err(fail!(InvalidArgument, balances_year_out_of_range, date)),
        None if to < from => Err(fail!(InvalidArgument, dates_reversed, from, to)),
        None => Ok(()),
    }
}

fn of_facts(kind: &'static str, id: &str, about: String, facts: Facts, heading: impl Fn(bool) -> Text) -> Checked {
    let amendment = Amendment { kind, about, facts: Some(facts), decisions: Vec::new() };
    Checked { step: Step::Amend(amendment), headings: [false, true].map(heading), subject: Some(id.to_owned()) }
}

fn about_leave(person: &Person, leave: &Leave) -> String {
    format!("{}: {} {}..{}", person.id, leave.kind.name(), leave.days.start(), leave.days.end())
}

pub(super) fn add_leave(
    view: &View,
    wanted: &str,
    kind: LeaveKind,
    dates: &Period,
    (country, sold): (Option<&str>, u8),
) -> Result<Checked> {
    check_dates(dates)?;
    let (person, (from, to)) = (view.access.find(wanted)?, dates.clone().into_inner());
    if sold > 0 && (kind != LeaveKind::Ferias || sold > 10) {
        return Err(fail!(InvalidArgument, leave_cannot_sell));
    }
    let leave = Leave { country: country.map(str::to_owned), sold, ..Leave::new(kind, dates.clone()) };
    if person.leaves.contains(&leave) {
        return Err(fail!(InvalidArgument, leave_is_there, kind, from, to));
    }
    let overlapping = person.leaves.iter().filter(|it| periods_meet(&it.days, dates));
    let others = Text::lines(overlapping.map(|it| {
        let is_replaced = (it.kind, *it.days.start()) == (kind, from);
        text!(leave_meets_another, is_replaced, kind = it.kind, from = *it.days.start(), to = *it.days.end())
    }));
    let (who, sale) = (Who::on(person, from), (sold > 0).then(|| text!(leave_sale, days = i32::from(sold))));
    let heading = |is_done| {
        Text::lines([text!(leave_to_add, is_done, kind, from, to, who = &who), sale.clone().into(), others.clone()])
    };
    Ok(of_facts(
        "afastamento",
        &person.id,
        about_leave(person, &leave),
        Facts::Leaves(vec![(person.id.clone(), leave)]),
        heading,
    ))
}

pub(super) fn remove_leave(view: &View, wanted: &str, kind: Option<LeaveKind>, date: NaiveDate) -> Result<Checked> {
    let person = view.access.find(wanted)?;
    let is_meant = |leave: &&Leave| leave.days.contains(&date) && kind.is_none_or(|kind| kind == leave.kind);
    let loaded = view.reader.loaded_leaves(person.key)?;
    let mut found: Vec<&Leave> = loaded.iter().filter(is_meant).collect();
    if found.iter().any(|leave| *leave.days.start() == date) {
        found.retain(|leave| *leave.days.start() == date);
    }
    let listed = |leaves: &[&Leave]| {
        Text::join(
            "; ",
            leaves.iter().map(|it| text!(leave_in_words, kind = it.kind, from = *it.days.start(), to = *it.days.end())),
        )
    };
    let leave = match found[..] {
        [only] => only,
        [] if person.leaves.iter().any(|leave| is_meant(&leave)) => {
            return Err(fail!(InvalidArgument, leave_is_a_request, date));
        }
        [] => {
            return Err(fail!(
                NotFound,
                leave_not_found,
                date,
                has_any = !loaded.is_empty(),
                leaves = listed(&Vec::from_iter(loaded.iter().rev().take(10)))
            ));
        }
        _ => return Err(fail!(InvalidArgument, terminal_several_leaves, date, leaves = listed(&found))),
    };
    let ((from, to), kind, who) = (leave.days.clone().into_inner(), leave.kind, Who::on(person, date));
    let (facts, heading) = (Facts::LeaveRemoved(person.id.clone(), kind, from), |is_done| {
        text!(leave_to_remove, is_done, kind, from, to, who = &who)
    });
    Ok(of_facts("afastamento_removido", &person.id, about_leave(person, leave), facts, heading))
}

pub(super) fn add_person(view: &View, id: &str, fields: &[(String, String)]) -> Result<Checked> {
    match view.everyone.iter().find(|person| person.id == id.trim() && !person.is_withdrawn) {
        Some(holder) => Err(fail!(InvalidArgument, staff_id_is_taken, who = &Who::on(holder, view.today))),
        None => staff_row(view, None, id, fields),
    }
}

pub(super) fn set_person(view: &View, wanted: &str, fields: &[(String, String)]) -> Result<Checked> {
    let has = |column: &str| fields.iter().any(|(name, _)| name == column);
    let person = match view.access.find(wanted) {
        Err(error) if error.code == Code::NotFound && has("nome") && has("equipe") => None,
        found => Some(found?).filter(|person| !person.is_withdrawn),
    };
    staff_row(view, person, wanted, fields)
}

/// A badge that two people hold is nobody's, so its holder's punches would stop counting.
fn check_badge_is_free(view: &View, id: &str, badge: &str, date: NaiveDate) -> Result<()> {
    let is_it = |other: &str| other.trim_start_matches('0').eq_ignore_ascii_case(badge.trim_start_matches('0'));
    let holds_it =
        |it: &&Person| it.id != id && it.is_employed(date) && it.on(date).badge.as_deref().is_some_and(is_it);
    match view.everyone.iter().find(holds_it) {
        Some(holder) => Err(fail!(InvalidArgument, staff_badge_is_taken, badge, who = &Who::on(holder, date))),
        None => Ok(()),
    }
}

fn staff_row(view: &View, person: Option<&Person>, wanted: &str, fields: &[(String, String)]) -> Result<Checked> {
    let id = person.map_or(wanted.trim(), |person| &person.id);
    let facts =
        typed_staff_row(id, fields, person.map(Person::latest), (&view.rules, view.settings.date_order, view.today))?;
    let Facts::Staff { columns, rows, .. } = &facts else { return Err(ponto_text::Error::internal("no staff row")) };
    let (id, since) = (rows[0].0.clone(), rows[0].1.since);
    if let Some(badge) = rows[0].1.badge.as_deref().filter(|_| columns.iter().any(|it| it == "cracha")) {
        check_badge_is_free(view, &id, badge, since.unwrap_or(view.today))?;
    }
    let values = Text::join(
        ", ",
        fields.iter().filter(|it| it.0 != "vigencia").map(|(name, value)| format!("{name} = {value:?}")),
    );
    let who =
        person.map_or_else(|| text!(staff_someone_new, id = &id), |person| Text::from(&Who::on(person, view.today)));
    let when = match (since, person) {
        (Some(date), _) => text!(staff_from, date),
        (None, Some(person)) => text!(
            staff_with_no_date,
            has_date = person.on(view.today).since.is_some(),
            date = person.on(view.today).since
        ),
        (None, None) => Text::default(),
    };
    // Documents' numbers stay out of the audit trail, so it names only the columns.
    let about =
        format!("{id}: {}", Vec::from_iter(columns.iter().map(String::as_str).filter(|it| *it != "id")).join(", "));
    let heading = |is_done| Text::join(" ", [text!(staff_to_set, is_done, who = &who, values = &values), when.clone()]);
    Ok(of_facts("cadastro", &id, about, facts, heading))
}
