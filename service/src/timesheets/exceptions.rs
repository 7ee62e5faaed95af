//! Who was absent, late, incomplete, over the cap or short of rest.

use std::{cmp::Reverse, collections::BTreeSet, num::NonZeroUsize};

use chrono::NaiveDate;
use ponto_attendance::{Day, Detail, Exception, Person, fold};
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

pub(crate) fn rank(rows: &mut [Ranked]) {
    rows.sort_by_cached_key(|row| {
        (row.tipo, Reverse((row.minutos, row.dias)), fold(&row.colaborador.nome), row.colaborador.id.clone())
    });
}

pub(crate) fn listing(rows: &[Ranked]) -> Text {
    const DATES_SHOWN: usize = 5;
    let row = |Ranked { tipo, colaborador: who, dias, minutos, datas }: &Ranked| {
        let mut dates: Vec<Text> =
            datas.iter().take(DATES_SHOWN).map(|date| Text::date(*date, DateForm::Short)).collect();
        if *dias > DATES_SHOWN {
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
    let mut rows = Vec::new();
    for person in only.as_ref().map_or(access.visible(), std::slice::from_ref) {
        let is_wanted = |kind, day: &Day| {
            (kind != Exception::SemDados || day.lacks_data || filter.kind.is_some())
                && team.as_ref().is_none_or(|team| day.team == *team)
        };
        rows.extend(rows_of(reader, person, &reader.days(person, &period, Detail::Figures)?, kinds, is_wanted)?);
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
