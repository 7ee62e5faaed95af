//! Who was absent, late, incomplete, over the cap or short of rest.

use std::{cmp::Reverse, collections::BTreeSet, num::NonZeroUsize};

use chrono::NaiveDate;
use ponto_attendance::{Day, Period, Person, Situation, fold};
use ponto_error::{Code, Error, Result, quoted};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Answer, App, Caller, audit::word, people::Who, table::table};

pub(super) const PAGE: usize = 50;

/// In the order in which they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exception {
    Retido,
    Conflito,
    Falta,
    Incompleta,
    Atraso,
    AcimaDoLimite,
    DescansoFaltante,
    IntervaloFaltante,
    LimiteSemanal,
    Devido,
    SemDados,
}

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

impl Exception {
    /// All but those that most people have in any month.
    const USUAL: [Self; 9] = [
        Self::Retido,
        Self::Conflito,
        Self::Falta,
        Self::Incompleta,
        Self::Atraso,
        Self::AcimaDoLimite,
        Self::DescansoFaltante,
        Self::IntervaloFaltante,
        Self::LimiteSemanal,
    ];

    /// Its minutes, if the day has it.
    fn on(self, person: &Person, day: &Day) -> Option<i32> {
        let (figures, some) = (day.figures, |minutes: i32| (minutes > 0).then_some(minutes));
        match self {
            Self::Retido => day.is_held.then_some(0),
            Self::Conflito => day.has_conflict.then_some(0),
            Self::Falta => (day.situation == Situation::Falta).then_some(figures.owed),
            Self::Incompleta => (figures.incomplete > 0).then_some(0),
            Self::Atraso => some(figures.late),
            Self::AcimaDoLimite => some(figures.over_cap),
            Self::DescansoFaltante => some(figures.missing_rest),
            Self::IntervaloFaltante => some(figures.missing_break),
            Self::LimiteSemanal => (figures.scheduled > 0).then(|| person.over_weekly_limit(day.date)).and_then(some),
            Self::Devido => some(figures.owed).filter(|_| day.situation == Situation::Trabalhado),
            Self::SemDados => (day.situation == Situation::SemDados && person.is_employed(day.date)).then_some(0),
        }
    }
}

/// A row for each of the kinds that these days of one person have.
pub(super) fn rows_of(person: &Person, days: &[Day], kinds: &[Exception]) -> Vec<Ranked> {
    let row = |&tipo: &Exception| {
        let (datas, minutes): (Vec<_>, Vec<_>) =
            days.iter().filter_map(|day| Some((day.date, tipo.on(person, day)?))).unzip();
        let minutos =
            if tipo == Exception::LimiteSemanal { minutes.into_iter().max()? } else { minutes.into_iter().sum() };
        Some(Ranked { tipo, colaborador: Who::on(person, *datas.last()?), dias: datas.len(), minutos, datas })
    };
    kinds.iter().filter_map(row).collect()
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
                let mut days = reader.days(person, &period)?;
                days.retain(|day| team.as_ref().is_none_or(|team| day.team == *team));
                rows.extend(rows_of(person, &days, kinds));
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
