//! Who was absent, late, incomplete, over the cap or short of rest.

use std::{cmp::Reverse, collections::BTreeSet, num::NonZeroUsize};

use chrono::NaiveDate;
use ponto_attendance::{Day, Detail, Exception, LeaveKind, Person, fold, requests::LeaveYears};
use ponto_sql::Reader;
use ponto_text::{DateForm, Result, Text, cells, fail, quoted, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::dates::Dates;
use crate::{
    answer::{Answer, Page, code_of},
    folder::View,
    people::Who,
};

pub(crate) const PAGE: usize = 50;

pub struct ExceptionFilter {
    pub kind: Option<Exception>,
    pub team: Option<String>,
    pub site: Option<String>,
    pub person: Option<String>,
    pub dates: Dates,
    pub page: NonZeroUsize,
}

#[derive(Serialize, JsonSchema)]
pub struct Exceptions {
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    /// By tipo; within one, by minutes and then by days, most first.
    ocorrencias: Vec<Ranked>,
    /// How many rows there are on all pages.
    total: usize,
    /// There is a next page.
    truncated: bool,
}

/// One person's days of one kind.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Ranked {
    pub(crate) tipo: Exception,
    colaborador: Who,
    /// For ferias_a_vencer, the days of leave at risk; its datas are the last on which they can be taken.
    dias: usize,
    /// Their sum. For limite_semanal, the excess of one week.
    minutos: i32,
    datas: Vec<NaiveDate>,
}

/// A row for each of the kinds that these days of one person have. `days` leave no date out, but only `is_wanted` count.
pub(crate) fn rows_of(
    reader: &Reader,
    person: &Person,
    days: &[Day],
    kinds: &[Exception],
    is_wanted: impl Fn(Exception, &Day) -> bool,
) -> Result<Vec<Ranked>> {
    let needs_the_week = kinds.contains(&Exception::DescansoSemanal);
    let worked = if needs_the_week { reader.worked_dates_around(person, days)? } else { BTreeSet::new() };
    let row = |&tipo: &Exception| {
        let (datas, minutes): (Vec<_>, Vec<_>) = days
            .iter()
            .filter(|day| is_wanted(tipo, day))
            .filter_map(|day| Some((day.date, tipo.on(person, day, &worked)?)))
            .unzip();
        let minutos =
            if tipo == Exception::LimiteSemanal { minutes.into_iter().max()? } else { minutes.into_iter().sum() };
        Some(Ranked { tipo, colaborador: Who::on(person, *datas.last()?), dias: datas.len(), minutos, datas })
    };
    Ok(kinds.iter().filter_map(row).collect())
}

/// As it stands on a date.
fn leave_falling_due(reader: &Reader, person: &Person, date: NaiveDate) -> Result<Option<Ranked>> {
    if !LeaveYears::hold_for(person, date) {
        return Ok(None);
    }
    let (openings, history) = (reader.leave_openings(person.key)?, reader.requests(Some(person.key), None)?);
    let taken = person.leaves.iter().filter(|leave| leave.kind == LeaveKind::Ferias).map(|leave| *leave.days.start());
    let known_from = taken.chain(reader.period()?.map(|loaded| *loaded.start())).fold(date, NaiveDate::min);
    let years = LeaveYears::of(person, &openings, &history, date).map(|years| years.back_to(known_from));
    // Absences only lessen it, and are dear to count.
    let years = years.filter(|years| !years.falling_due(person, date).is_empty());
    let Some(years) = years else { return Ok(None) };
    let absences =
        years.worked_for(date).map(|dates| reader.unpaid_absences(person, dates)).transpose()?.unwrap_or_default();
    let (datas, days): (Vec<_>, Vec<i32>) = years.with(&absences).falling_due(person, date).into_iter().unzip();
    let (tipo, dias) = (Exception::FeriasAVencer, days.iter().sum::<i32>() as usize);
    Ok((dias > 0).then(|| Ranked { tipo, colaborador: Who::on(person, date), dias, minutos: 0, datas }))
}

pub(crate) fn rank(rows: &mut [Ranked]) {
    rows.sort_by_cached_key(|row| {
        (row.tipo, Reverse((row.minutos, row.dias)), fold(&row.colaborador.nome), row.colaborador.id.clone())
    });
}

pub(crate) fn listing(rows: &[Ranked]) -> Text {
    const DATES_SHOWN: usize = 5;
    let row = |Ranked { tipo, colaborador: who, dias, minutos, datas }: &Ranked| {
        // A deadline may be in another year.
        let shown = |date: &NaiveDate| {
            if *tipo == Exception::FeriasAVencer { Text::from(*date) } else { Text::date(*date, DateForm::Short) }
        };
        let mut dates: Vec<Text> = datas.iter().take(DATES_SHOWN).map(shown).collect();
        if datas.len() > DATES_SHOWN {
            dates.push("…".into());
        }
        let minutes = Some(*minutos).filter(|minutes| *minutes > 0).map(Text::minutes);
        cells![code_of(tipo), &who.nome, &who.id, &who.equipe, *dias, minutes, Text::join(" ", dates)]
    };
    Text::table(
        cells!["tipo", "colaborador", "id", "equipe", "dias", text!(list_minutes), "datas"],
        rows.iter().map(row),
    )
}

/// Among the people whom the caller sees.
pub fn exceptions(view: &View, filter: ExceptionFilter) -> Result<Answer<Exceptions>> {
    let (View { reader, access, .. }, period) = (view, filter.dates.period(view)?);
    let kinds = filter.kind.as_ref().map_or(&Exception::USUAL[..], std::slice::from_ref);
    let team = filter.team.as_deref().map(|wanted| find_team(access.visible(), wanted)).transpose()?;
    let only = filter.person.as_deref().map(|wanted| access.find(wanted)).transpose()?;
    let (site, mut rows) = (filter.site.as_deref().map(|site| view.site_named(site)).transpose()?, Vec::new());
    for person in only.as_ref().map_or(access.visible(), std::slice::from_ref) {
        let is_wanted = |kind, day: &Day| {
            (kind != Exception::SemDados || day.lacks_data || filter.kind.is_some())
                && team.as_ref().is_none_or(|team| day.team == *team)
                && (site.is_none() || day.site == site)
        };
        let days = reader.days(person, &period, Detail::Figures)?;
        rows.extend(rows_of(reader, person, &days, kinds, is_wanted)?);
        if let Some(last) = days
            .last()
            .filter(|day| kinds.contains(&Exception::FeriasAVencer) && is_wanted(Exception::FeriasAVencer, day))
        {
            rows.extend(leave_falling_due(reader, person, last.date)?);
        }
    }
    rank(&mut rows);
    let (page, (from, to)) = (Page::new(filter.page, PAGE, rows.len()), period.into_inner());
    let ocorrencias: Vec<Ranked> = page.of(rows).collect();
    let result = match page.total {
        0 => text!(exceptions_none, from, to),
        _ => page.around(Text::paragraphs([text!(exceptions_heading, from, to), listing(&ocorrencias)]), "rows"),
    };
    let fields =
        Exceptions { data_inicio: from, data_fim: to, ocorrencias, total: page.total, truncated: page.has_next() };
    Ok(Answer { result, fields })
}

fn find_team(people: &[&Person], wanted: &str) -> Result<String> {
    const MOST_LISTED: usize = 40;
    let teams: BTreeSet<String> =
        people.iter().flat_map(|person| person.staff_rows()).map(|row| row.team.clone()).collect();
    teams.iter().find(|team| fold(team) == fold(wanted)).cloned().ok_or_else(|| {
        fail!(
            NotFound,
            exceptions_no_such_team,
            team = quoted(wanted),
            teams = Text::join(", ", teams.iter().take(MOST_LISTED))
        )
    })
}
