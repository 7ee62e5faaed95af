//! The rows of a `colaboradores` file.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
    hash::{BuildHasher, RandomState},
};

use chrono::NaiveDate;
use ponto_attendance::{DEFAULT_SCHEDULE, Rules, StaffRow, fold};
use ponto_sql::{Facts, Records};
use ponto_text::{Result, Text, fail, quoted, text};

use super::{
    Dates, Fault,
    cells::{self, optional_text, required_text},
    dates::out_of_order,
    managers::set_managers,
    rows::Rows,
};
use crate::{
    extract::{DateOrder, FileKind, Row, staff_column},
    naming::naming,
    notation,
};

/// Of someone whose row names none.
const NO_TEAM: &str = "sem equipe";

pub(super) fn people(rows: &mut Rows, rules: &Rules, known: &Records, today: NaiveDate) -> Result<Facts> {
    let header = &rows.input.header;
    let mut columns: Vec<String> = header.columns.iter().map(|(name, _)| (*name).to_owned()).collect();
    // Under such a heading, most lists have the hours in words.
    let names_a_schedule = |index| {
        header.table.samples_of(index).any(|it| rules.schedule_names().iter().any(|name| fold(name) == fold(it)))
    };
    let mut schedule_column = "jornada";
    if let Some(index) = header.index_of("horario") {
        if header.index_of("jornada").is_none() && names_a_schedule(index) {
            schedule_column = "horario";
            columns.push("jornada".to_owned());
        } else {
            rows.remarks.push(text!(file_not_schedules, column = quoted(header.heading("horario"))));
        }
    }
    let (mut first_rows, hasher) = (HashMap::new(), RandomState::new());
    let (mut vague_hires, mut first_vague, mut managers) = (BTreeSet::new(), None, Vec::new());
    let mut read = rows.read(|row, dates| {
        let (hired, doubt) = match dates.optional(row, "admissao") {
            Err(Fault::Row(reason)) => (None, Some(*reason)),
            hired => (hired?, None),
        };
        let (id, staff_row) = person(row, dates, rules, hired, schedule_column)?;
        let digest = hasher.hash_one(&staff_row);
        match first_rows.entry((id.clone(), staff_row.since)).or_insert((row.line, digest)) {
            (line, first) if *first != digest => {
                return Err(text!(row_person_repeated, id = quoted(&id), line = *line).into());
            }
            _ => {}
        }
        if let Some(reason) = doubt {
            vague_hires.insert(id.clone());
            first_vague.get_or_insert((row.line, reason));
        }
        managers.push(optional_text(row, "gestor").ok().flatten().unwrap_or_default());
        Ok((id, staff_row))
    })?;
    if header.index_of("gestor").is_some() && header.index_of("gestor_id").is_none() {
        let column = quoted(header.heading("gestor"));
        match set_managers(&mut read, &managers, known) {
            Some(unknown) => {
                columns.push("gestor_id".to_owned());
                rows.remarks.extend(naming(unknown, |names| text!(file_unknown_managers, column, names)));
            }
            None => rows.remarks.push(text!(file_not_managers, column)),
        }
    }
    let teamless = read.iter().filter(|(_, row)| row.team == NO_TEAM && header.index_of("equipe").is_some()).count();
    rows.remarks
        .extend(first_vague.map(|(line, reason)| text!(file_vague_hires, count = vague_hires.len(), line, reason)));
    rows.remarks.extend((teamless > 0).then(|| text!(file_teamless, count = teamless, team = NO_TEAM)));
    let undefined = [
        ("estabelecimento", rules.site_names().count() == 0 && read.iter().any(|(_, row)| row.site.is_some())),
        ("acordo", rules.agreement_names().count() == 0 && read.iter().any(|(_, row)| row.agreement.is_some())),
    ];
    rows.remarks.extend(undefined.into_iter().filter(|it| it.1).map(|(column, _)| text!(file_not_defined, column)));
    spell_teams_alike(&mut read);
    Ok(Facts::Staff { today, columns, rows: read, vague_hires })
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
        let column = staff_column(heading).filter(|it| given.iter().all(|(other, _)| other != it));
        let known = || FileKind::Colaboradores.template().replacen("id,", "", 1).replace(',', ", ");
        given.push((
            column
                .ok_or_else(|| fail!(InvalidArgument, staff_no_such_field, field = quoted(heading), known = known()))?,
            value,
        ));
    }
    // A row that gives its id brings its person in, if they are not there.
    let columns = given[usize::from(known.is_some())..].iter().map(|(name, _)| (*name).to_owned()).collect();
    // A row needs these to be read, and says nothing of them.
    given.extend(known.into_iter().flat_map(|row| [("nome", row.name.as_str()), ("equipe", &row.team)]));
    let indexes: Vec<_> = given.iter().enumerate().map(|(index, (name, _))| (*name, index)).collect();
    let cells: Vec<Cow<str>> = given.iter().map(|(_, value)| (*value).into()).collect();
    let (row, dates) = (Row::typed(&indexes, &cells), Dates::typed(order));
    match dates.optional(row, "admissao").and_then(|hired| person(row, &dates, rules, hired, "jornada")) {
        Ok(row) => Ok(Facts::Staff { today, columns, rows: vec![row], vague_hires: BTreeSet::new() }),
        Err(Fault::Row(reason)) => Err(fail!(InvalidArgument, staff_value_refused, reason = *reason)),
        Err(Fault::File(error)) => Err(*error),
    }
}

fn person(
    row: Row,
    dates: &Dates,
    rules: &Rules,
    hired: Option<NaiveDate>,
    schedule_column: &str,
) -> Result<(String, StaffRow), Fault> {
    let optional_id = |column| Ok::<_, Text>(optional_text(row, column)?.map(|id| cells::id(&id).to_owned()));
    let id = optional_id("id")?.ok_or_else(|| cells::empty("id"))?;
    let staff_row = StaffRow {
        since: dates.optional(row, "vigencia")?,
        name: whole_name(row)?,
        team: Some(cells::text(row, "equipe")?).filter(|it| !it.is_empty()).unwrap_or_else(|| NO_TEAM.to_owned()),
        title: optional_text(row, "cargo")?,
        manager_id: optional_id("gestor_id")?,
        email: optional_text(row, "email")?,
        cpf: cells::document(row, "cpf")?,
        pis: cells::document(row, "pis")?,
        badge: optional_id("cracha")?,
        schedule: schedule(&cells::text(row, schedule_column)?, rules)?,
        hired,
        left: if is_placeholder(row.cell("demissao")) { None } else { dates.optional(row, "demissao")? },
        contract: optional_text(row, "contrato")?,
        weekly_minutes: optional_text(row, "horas_semanais")?.map(|cell| weekly_minutes(&cell)).transpose()?,
        city: optional_text(row, "cidade")?,
        site: defined(row, "estabelecimento", rules.site_names().count(), |typed| rules.site_named(typed))?,
        agreement: defined(row, "acordo", rules.agreement_names().count(), |typed| rules.agreement_named(typed))?,
    };
    if let (Some(hired), Some(left)) = (staff_row.hired, staff_row.left)
        && left < hired
    {
        return Err(out_of_order(("admissao", hired), ("demissao", left)));
    }
    Ok((id, staff_row))
}

/// Most staff lists have a site, whether or not the rules differ by it. So until the settings define any, it is only kept.
fn defined<'a>(
    row: Row,
    column: &str,
    count: usize,
    find: impl Fn(&str) -> Result<&'a str, Text>,
) -> Result<Option<String>, Text> {
    match optional_text(row, column)?.map(|cell| cells::id(&cell).to_owned()) {
        Some(typed) if count > 0 => {
            find(&typed).map(|name| Some(name.to_owned())).map_err(|fault| text!(row_not_defined, column, fault))
        }
        typed => Ok(typed),
    }
}

/// A list may have the rest of it in other columns, or repeat it there.
fn whole_name(row: Row) -> Result<String, Text> {
    let mut name = required_text(row, "nome")?;
    for cell in row.cells_of("sobrenome").filter(|cell| !notation::is_blank(cell)) {
        let part = cells::tidy(cell, "sobrenome")?;
        if !format!("{} ", fold(&name)).contains(&format!(" {} ", fold(&part))) {
            name = format!("{name} {part}");
        }
    }
    Ok(name)
}

/// What databases hold for a date that has not come.
fn is_placeholder(cell: &str) -> bool {
    let digits: String = notation::date_and_time(cell).0.chars().filter(char::is_ascii_digit).collect();
    ["00000000", "000000", "31129999", "12319999", "99991231", "30121899", "18991230", "01011900", "19000101"]
        .contains(&digits.as_str())
}

fn weekly_minutes(cell: &str) -> Result<i32, Text> {
    let minutes = notation::hours(cell).filter(|minutes| (0..=7 * 24 * 60).contains(minutes));
    minutes.ok_or_else(|| text!(row_not_weekly_hours, cell = quoted(cell)))
}

/// Measuring someone against the wrong hours would be worse than not loading them.
fn schedule(name: &str, rules: &Rules) -> Result<String, Text> {
    if name.is_empty() {
        return Ok(DEFAULT_SCHEDULE.to_owned());
    }
    match rules.schedule_named(name) {
        Ok(found) => Ok(found.to_owned()),
        Err(_) if notation::is_blank(name) => Ok(DEFAULT_SCHEDULE.to_owned()),
        Err(_) => {
            Err(text!(row_unknown_schedule, cell = quoted(name), known = Text::join(", ", rules.schedule_names())))
        }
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
