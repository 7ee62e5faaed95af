//! Who was absent, late, incomplete, over the cap or short of rest.

use std::{cmp::Reverse, collections::BTreeSet, num::NonZeroUsize};

use chrono::NaiveDate;
use ponto_attendance::{Day, Exception, Period, Person, fold};
use ponto_error::{Code, Error, Result, quoted};
use ponto_sql::Reader;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Answer, App, Caller, audit::word, people::Who, table::table};

pub(super) const PAGE: usize = 50;

pub(crate) struct Filter {
    pub(crate) kind: Option<Exception>,
    pub(crate) team: Option<String>,
    pub(crate) person: Option<String>,
    pub(crate) from: Option<NaiveDate>,
    pub(crate) to: Option<NaiveDate>,
    pub(crate) page: NonZeroUsize,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Exceptions {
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
pub(super) struct Ranked {
    pub(super) tipo: Exception,
    colaborador: Who,
    dias: usize,
    /// Their sum. For limite_semanal, the excess of one week.
    minutos: i32,
    datas: Vec<NaiveDate>,
}

/// A row for each of the kinds that these days of one person have. `days` leave no date out, but only `is_wanted` count.
pub(super) fn rows_of(
    reader: &Reader,
    person: &Person,
    days: &[Day],
    kinds: &[Exception],
    is_wanted: impl Fn(&Day) -> bool,
) -> Result<Vec<Ranked>> {
    let needs_the_week = kinds.contains(&Exception::DescansoSemanal);
    let worked = if needs_the_week { reader.worked_dates_around(person, days)? } else { BTreeSet::new() };
    let row = |&tipo: &Exception| {
        let (datas, minutes): (Vec<_>, Vec<_>) = days
            .iter()
            .filter(|day| is_wanted(day))
            .filter_map(|day| Some((day.date, tipo.on(person, day, &worked)?)))
            .unzip();
        let minutos =
            if tipo == Exception::LimiteSemanal { minutes.into_iter().max()? } else { minutes.into_iter().sum() };
        Some(Ranked { tipo, colaborador: Who::on(person, *datas.last()?), dias: datas.len(), minutos, datas })
    };
    Ok(kinds.iter().filter_map(row).collect())
}

pub(super) fn rank(rows: &mut [Ranked]) {
    rows.sort_by_cached_key(|row| (row.tipo, Reverse((row.minutos, row.dias)), fold(&row.colaborador.nome)));
}

pub(super) fn listing(rows: &[Ranked]) -> String {
    const DATES_SHOWN: usize = 5;
    let cells = |Ranked { tipo, colaborador: who, dias, minutos, datas }: &Ranked| {
        let dates = datas.iter().take(DATES_SHOWN).map(|date| date.format("%m-%d").to_string());
        let dates = dates.chain((*dias > DATES_SHOWN).then(|| "…".to_owned())).collect::<Vec<_>>().join(" ");
        let minutes = if *minutos > 0 { minutos.to_string() } else { String::new() };
        vec![word(tipo), who.nome.clone(), who.id.clone(), who.equipe.clone(), dias.to_string(), minutes, dates]
    };
    table(&["tipo", "colaborador", "id", "equipe", "dias", "minutos", "datas"], rows.iter().map(cells))
}

impl App {
    /// Among the people whom the caller sees.
    pub(crate) fn exceptions(&self, caller: &Caller, filter: Filter) -> Result<Answer<Exceptions>> {
        let kinds = filter.kind.as_ref().map_or(&Exception::USUAL[..], std::slice::from_ref);
        let (period, mut rows): (Period, Vec<Ranked>) = self.read_as(caller, |reader, access| {
            let period = self.period(reader, filter.from, filter.to)?;
            let team = filter.team.as_deref().map(|wanted| find_team(access.visible(), wanted)).transpose()?;
            let only = filter.person.as_deref().map(|wanted| access.find(wanted)).transpose()?;
            let mut rows = Vec::new();
            for person in only.as_ref().map_or(access.visible(), std::slice::from_ref) {
                let is_in_team = |day: &Day| team.as_ref().is_none_or(|team| day.team == *team);
                rows.extend(rows_of(reader, person, &reader.days(person, &period)?, kinds, is_in_team)?);
            }
            Ok((period, rows))
        })?;
        rank(&mut rows);
        let (total, page, (data_inicio, data_fim)) = (rows.len(), filter.page.get(), period.into_inner());
        let ocorrencias: Vec<Ranked> = rows.into_iter().skip((page - 1).saturating_mul(PAGE)).take(PAGE).collect();
        let pages = total.div_ceil(PAGE);
        let result = match pages {
            0 => format!("No exception from {data_inicio} to {data_fim}."),
            _ if page > pages => format!("There is no page {page}: the last is {pages}."),
            1 => format!("{data_inicio} to {data_fim}.\n\n{}", listing(&ocorrencias)),
            _ => format!(
                "{data_inicio} to {data_fim}.\n\n{}\n\nPage {page} of {pages}, with {total} rows in all.",
                listing(&ocorrencias)
            ),
        };
        Ok(Answer { result, fields: Exceptions { data_inicio, data_fim, ocorrencias, total, truncated: page < pages } })
    }
}

fn find_team(people: &[&Person], wanted: &str) -> Result<String> {
    const MOST_LISTED: usize = 40;
    let teams: BTreeSet<String> =
        people.iter().flat_map(|person| person.postings()).map(|posting| posting.team).collect();
    teams.iter().find(|team| fold(team) == fold(wanted)).cloned().ok_or_else(|| {
        let hint = format!("The teams are: {}.", teams.into_iter().take(MOST_LISTED).collect::<Vec<_>>().join(", "));
        Error::new(Code::NotFound, format!("No team that you may see is called {}.", quoted(wanted)), hint)
    })
}
