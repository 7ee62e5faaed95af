//! The rows of a `colaboradores` file.

use std::{
    borrow::Cow,
    collections::HashMap,
    hash::{BuildHasher, RandomState},
};

use chrono::NaiveDate;
use ponto_attendance::{DEFAULT_SCHEDULE, Rules, StaffRow, fold};
use ponto_sql::Facts;
use ponto_text::{Result, Text, fail, quoted, text};

use super::{
    Dates, Fault,
    cells::{self, optional_text, required_text},
    dates::out_of_order,
    rows::Rows,
};
use crate::extract::{DateOrder, FileKind, Row};

pub(super) fn people(rows: &mut Rows, rules: &Rules, today: NaiveDate) -> Result<Facts> {
    let columns = rows.input.header.columns.iter().map(|(name, _)| (*name).to_owned()).collect();
    let (mut first_rows, hasher) = (HashMap::new(), RandomState::new());
    let mut rows = rows.read(|row, dates| {
        let (id, staff_row) = person(row, dates, rules)?;
        let digest = hasher.hash_one(&staff_row);
        match first_rows.entry((id.clone(), staff_row.since)).or_insert((row.line, digest)) {
            (line, first) if *first != digest => Err(text!(row_person_repeated, id = quoted(&id), line = *line).into()),
            _ => Ok((id, staff_row)),
        }
    })?;
    spell_teams_alike(&mut rows);
    Ok(Facts::Staff { today, columns, rows })
}

/// As a staff file with one row, and only the columns that `fields` name. `known` is the person's row in force, if they have one.
pub fn typed_staff_row(
    id: &str,
    fields: &[(String, String)],
    known: Option<&StaffRow>,
    (rules, order, today): (&Rules, Option<DateOrder>, NaiveDate),
) -> Result<Facts> {
    let mut given = vec![("id", id)];
    for (heading, value) in fields {
        let column = FileKind::Colaboradores.column(heading).filter(|it| given.iter().all(|(other, _)| other != it));
        let known = || FileKind::Colaboradores.template().replacen("id,", "", 1).replace(',', ", ");
        given.push((
            column
                .ok_or_else(|| fail!(InvalidArgument, staff_no_such_field, field = quoted(heading), known = known()))?,
            value,
        ));
    }
    let columns = given.iter().map(|(name, _)| (*name).to_owned()).collect();
    // A row needs these to be read, and says nothing of them.
    given.extend(known.into_iter().flat_map(|row| [("nome", row.name.as_str()), ("equipe", &row.team)]));
    let indexes: Vec<_> = given.iter().enumerate().map(|(index, (name, _))| (*name, index)).collect();
    let cells: Vec<Cow<str>> = given.iter().map(|(_, value)| (*value).into()).collect();
    match person(Row::typed(&indexes, &cells), &Dates::typed(order), rules) {
        Ok(row) => Ok(Facts::Staff { today, columns, rows: vec![row] }),
        Err(Fault::Row(reason)) => Err(fail!(InvalidArgument, staff_value_refused, reason = *reason)),
        Err(Fault::File(error)) => Err(*error),
    }
}

fn person(row: Row, dates: &Dates, rules: &Rules) -> Result<(String, StaffRow), Fault> {
    let optional_id = |column| Ok::<_, Text>(optional_text(row, column)?.map(|id| cells::id(&id).to_owned()));
    let id = optional_id("id")?.ok_or_else(|| cells::empty("id"))?;
    let staff_row = StaffRow {
        since: dates.optional(row, "vigencia")?,
        name: required_text(row, "nome")?,
        team: required_text(row, "equipe")?,
        title: optional_text(row, "cargo")?,
        manager_id: optional_id("gestor_id")?,
        email: optional_text(row, "email")?,
        cpf: cells::document(row, "cpf")?,
        pis: cells::document(row, "pis")?,
        badge: optional_id("cracha")?,
        schedule: schedule(&cells::text(row, "jornada")?, rules)?,
        hired: dates.optional(row, "admissao")?,
        left: dates.optional(row, "demissao")?,
        contract: optional_text(row, "contrato")?,
        weekly_minutes: optional_text(row, "horas_semanais")?.map(|cell| weekly_minutes(&cell)).transpose()?,
        city: optional_text(row, "cidade")?,
    };
    if let (Some(hired), Some(left)) = (staff_row.hired, staff_row.left)
        && left < hired
    {
        return Err(out_of_order(("admissao", hired), ("demissao", left)));
    }
    Ok((id, staff_row))
}

fn weekly_minutes(cell: &str) -> Result<i32, Text> {
    let minutes = cells::hours(cell).filter(|minutes| (0..=7 * 24 * 60).contains(minutes));
    minutes.ok_or_else(|| text!(row_not_weekly_hours, cell = quoted(cell)))
}

/// Measuring someone against the wrong hours would be worse than not loading them.
fn schedule(name: &str, rules: &Rules) -> Result<String, Text> {
    if name.is_empty() {
        return Ok(DEFAULT_SCHEDULE.to_owned());
    }
    let known = Vec::from_iter(rules.schedule_names());
    match known.iter().find(|known| fold(known) == fold(name)) {
        Some(found) => Ok((*found).to_owned()),
        None if cells::is_blank(name) => Ok(DEFAULT_SCHEDULE.to_owned()),
        None => Err(text!(row_unknown_schedule, cell = quoted(name), known = Text::join(", ", known))),
    }
}

/// "Operações" and "operacoes" are one team.
pub(crate) fn team_key(team: &str) -> String {
    fold(team.trim_end_matches('.'))
}

/// The commonest spelling names a team, and of equals the first.
fn spell_teams_alike(rows: &mut [(String, StaffRow)]) {
    let mut spellings: Vec<(String, String, usize)> = Vec::new();
    let mut indexes: HashMap<String, usize> = HashMap::new();
    for (_, StaffRow { team, .. }) in rows.iter() {
        let index = indexes.get(team).copied().unwrap_or_else(|| {
            indexes.insert(team.clone(), spellings.len());
            spellings.push((team.clone(), team_key(team), 0));
            spellings.len() - 1
        });
        spellings[index].2 += 1;
    }
    let mut commonest: HashMap<&str, (&String, usize)> = HashMap::new();
    for (spelling, key, uses) in &spellings {
        commonest
            .entry(key)
            .and_modify(|best| *best = if *uses > best.1 { (spelling, *uses) } else { *best })
            .or_insert((spelling, *uses));
    }
    for (_, StaffRow { team, .. }) in rows {
        team.clone_from(commonest[spellings[indexes[&*team]].1.as_str()].0);
    }
}
