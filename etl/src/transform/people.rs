//! The rows of a `colaboradores` file.

use std::collections::HashMap;

use ponto_attendance::{DEFAULT_SCHEDULE, Posting, Rules, fold};
use ponto_error::{Result, quoted};

use super::{
    Dates, Fault,
    cells::{self, optional_text, required_text},
    each_row,
};
use crate::{
    extract::{Chunks, Row},
    set_aside::SetAside,
};

pub(crate) struct PersonRow {
    line: u32,
    pub(crate) id: String,
    pub(crate) posting: Posting,
}

/// The whole file at once: the staff is held in memory in any case.
pub(crate) fn people(chunks: Chunks, dates: &Dates, rules: &Rules, set_aside: &mut SetAside) -> Result<Vec<PersonRow>> {
    let (mut rows, mut first_rows): (Vec<PersonRow>, _) = (Vec::new(), HashMap::new());
    for chunk in chunks {
        each_row(&chunk?, set_aside, |row| {
            let person = person(row, dates, rules)?;
            let place = *first_rows.entry((person.id.clone(), person.posting.since)).or_insert(rows.len());
            if let Some(first) = rows.get(place).filter(|first| first.posting != person.posting) {
                let (id, line) = (quoted(&person.id), first.line);
                return Err(format!(
                    "id {id} is already on line {line}. For a change of team, give this row a vigencia."
                )
                .into());
            }
            rows.push(person);
            Ok(())
        })?;
    }
    spell_teams_alike(&mut rows);
    Ok(rows)
}

fn person(row: Row, dates: &Dates, rules: &Rules) -> Result<PersonRow, Fault> {
    let optional_id = |column| Ok::<_, String>(optional_text(row, column)?.map(|id| cells::id(&id).to_owned()));
    let id = optional_id("id")?.ok_or_else(|| cells::empty("id"))?;
    let posting = Posting {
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
    if let (Some(hired), Some(left)) = (posting.hired, posting.left)
        && left < hired
    {
        return Err(format!("demissao {left} is before admissao {hired}.").into());
    }
    Ok(PersonRow { line: row.line(), id, posting })
}

fn weekly_minutes(cell: &str) -> Result<i32, String> {
    let minutes = cells::hours(cell).filter(|minutes| (0..=7 * 24 * 60).contains(minutes));
    minutes.ok_or_else(|| format!("horas_semanais {} is not the hours of a week, such as 40 or 37:30.", quoted(cell)))
}

/// Measuring someone against the wrong hours would be worse than not loading them.
fn schedule(name: &str, rules: &Rules) -> Result<String, String> {
    let known = Vec::from_iter(rules.schedule_names());
    known.iter().find(|known| fold(known) == fold(name)).map(|known| (*known).to_owned()).ok_or_else(|| {
        format!(
            "jornada {} is not one of: {}. Define it under [schedules] in ponto.toml.",
            quoted(name),
            known.join(", ")
        )
    })
}

/// "Operações" and "operacoes" are one team.
pub(crate) fn team_key(team: &str) -> String {
    fold(team.trim_end_matches('.'))
}

/// The commonest spelling names a team, and of equals the first.
fn spell_teams_alike(rows: &mut [PersonRow]) {
    let mut teams: HashMap<String, Vec<(String, usize)>> = HashMap::new();
    for PersonRow { posting, .. } in rows.iter() {
        let spellings = teams.entry(team_key(&posting.team)).or_default();
        match spellings.iter_mut().find(|(spelling, _)| *spelling == posting.team) {
            Some((_, uses)) => *uses += 1,
            None => spellings.push((posting.team.clone(), 1)),
        }
    }
    for PersonRow { posting, .. } in rows {
        if let Some((commonest, _)) = teams[&team_key(&posting.team)].iter().rev().max_by_key(|(_, uses)| *uses) {
            posting.team.clone_from(commonest);
        }
    }
}
