//! The rows of a `colaboradores` file.

use std::collections::HashMap;

use ponto_attendance::{DEFAULT_SCHEDULE, Rules, StaffRow, fold};
use ponto_text::{Result, Text, quoted, text};

use super::{
    Dates, Fault,
    cells::{self, optional_text, required_text},
    dates::out_of_order,
    each_row,
};
use crate::{
    extract::{Chunks, Row},
    set_aside::SetAside,
};

pub(crate) struct PersonRow {
    line: u32,
    pub(crate) id: String,
    pub(crate) staff_row: StaffRow,
}

/// The whole file at once: the staff is held in memory in any case.
pub(crate) fn people(chunks: Chunks, dates: &Dates, rules: &Rules, set_aside: &mut SetAside) -> Result<Vec<PersonRow>> {
    let (mut rows, mut first_rows): (Vec<PersonRow>, _) = (Vec::new(), HashMap::new());
    for chunk in chunks {
        each_row(&chunk?, set_aside, |row| {
            let person = person(row, dates, rules)?;
            let index = *first_rows.entry((person.id.clone(), person.staff_row.since)).or_insert(rows.len());
            if let Some(first) = rows.get(index).filter(|first| first.staff_row != person.staff_row) {
                return Err(text!(row_person_repeated, id = quoted(&person.id), line = first.line).into());
            }
            rows.push(person);
            Ok(())
        })?;
    }
    spell_teams_alike(&mut rows);
    Ok(rows)
}

fn person(row: Row, dates: &Dates, rules: &Rules) -> Result<PersonRow, Fault> {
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
        schedule: optional_text(row, "jornada")?
            .map_or(Ok(DEFAULT_SCHEDULE.to_owned()), |name| schedule(&name, rules))?,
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
    Ok(PersonRow { line: row.line(), id, staff_row })
}

fn weekly_minutes(cell: &str) -> Result<i32, Text> {
    let minutes = cells::hours(cell).filter(|minutes| (0..=7 * 24 * 60).contains(minutes));
    minutes.ok_or_else(|| text!(row_not_weekly_hours, cell = quoted(cell)))
}

/// Measuring someone against the wrong hours would be worse than not loading them.
fn schedule(name: &str, rules: &Rules) -> Result<String, Text> {
    let known = Vec::from_iter(rules.schedule_names());
    match known.iter().find(|known| fold(known) == fold(name)) {
        Some(found) => Ok((*found).to_owned()),
        None => Err(text!(row_unknown_schedule, cell = quoted(name), known = Text::join(", ", known))),
    }
}

/// "Operações" and "operacoes" are one team.
pub(crate) fn team_key(team: &str) -> String {
    fold(team.trim_end_matches('.'))
}

/// The commonest spelling names a team, and of equals the first.
fn spell_teams_alike(rows: &mut [PersonRow]) {
    let mut teams: HashMap<String, Vec<(String, usize)>> = HashMap::new();
    for PersonRow { staff_row, .. } in rows.iter() {
        let spellings = teams.entry(team_key(&staff_row.team)).or_default();
        match spellings.iter_mut().find(|(spelling, _)| *spelling == staff_row.team) {
            Some((_, uses)) => *uses += 1,
            None => spellings.push((staff_row.team.clone(), 1)),
        }
    }
    for PersonRow { staff_row, .. } in rows {
        if let Some((commonest, _)) = teams[&team_key(&staff_row.team)].iter().rev().max_by_key(|(_, uses)| *uses) {
            staff_row.team.clone_from(commonest);
        }
    }
}
