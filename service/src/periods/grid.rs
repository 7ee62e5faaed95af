//! A payroll period at a glance: people by days, and what stands between now and closing it.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    num::NonZeroUsize,
};

use chrono::{DateTime, NaiveDate, Utc};
use ponto_attendance::{Day, Detail, Exception, LeaveKind, Month, Person, Situation, dates_of};
use ponto_payroll::PayPeriod;
use ponto_text::{Result, Text};
use serde::Serialize;

use super::{
    calendar::days_of,
    closing::{UNRESOLVED, check_has_ended},
    undecided::pending_leave,
};
use crate::{
    answer::Page,
    folder::View,
    people::{Group, Who},
};

const PAGE: usize = 200;

#[derive(Default, Serialize)]
pub struct Grid {
    datas: Vec<NaiveDate>,
    linhas: Vec<Row>,
    /// How many people there are on all pages.
    total: usize,
    truncated: bool,
    /// Of the whole group: how many days have each kind of thing to put right, or are held.
    pendencias: BTreeMap<Exception, usize>,
    ajustes_pendentes: usize,
    solicitacoes_pendentes: usize,
    /// Only for HR.
    crachas_desconhecidos: usize,
    /// Why it cannot be closed yet.
    impedimento: Option<Text>,
    /// How many people the group has, for how many it is closed, and how many of those have seen their timesheet.
    colaboradores: usize,
    fechados: usize,
    cientes: usize,
}

#[derive(Serialize)]
struct Row {
    colaborador: Who,
    dias: Vec<Cell>,
    hora_extra_minutos: i32,
    devido_minutos: i32,
    fechado: bool,
    ciente_em: Option<DateTime<Utc>>,
}

#[derive(Serialize)]
struct Cell {
    situacao: Situation,
    #[serde(skip_serializing_if = "Option::is_none")]
    afastamento: Option<LeaveKind>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ocorrencias: Vec<Exception>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ajuste_pendente: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ajustado: bool,
}

/// Which of a group's people a grid shows.
#[derive(Clone, Copy, Default, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Showing {
    #[default]
    All,
    Unacknowledged,
    #[serde(untagged)]
    With(Exception),
}

pub fn grid(view: &View, month: Month, group: &Group, showing: Showing, page: NonZeroUsize) -> Result<Grid> {
    let (reader, days) = (view.reader, days_of(view, month)?);
    let pending = reader.pending_adjustments()?.into_iter().filter(|it| days.contains(&it.date));
    let pending: Vec<_> = pending.map(|request| (request.person, request.date)).collect();
    let waiting = HashSet::<_>::from_iter(&pending);
    let mut grid = Grid { datas: dates_of(&days).collect(), ..Grid::default() };
    let (people, mut open, mut keys) = (group.among(view, &days)?, Vec::new(), HashSet::new());
    let (first_shown, kinds) =
        ((page.get() - 1).saturating_mul(PAGE), [&UNRESOLVED[..], &[Exception::Retido]].concat());
    for person in people {
        let own = reader.days(person, &days, Detail::Figures)?;
        if own.iter().all(|day| day.situation == Situation::SemDados && !person.is_employed(day.date)) {
            continue;
        }
        let (fechado, ciente_em) = (own.iter().all(|day| day.is_closed), reader.acknowledgement(month, person.key)?);
        let found: Vec<Exception> =
            own.iter().flat_map(|day| exceptions_on(person, day, &kinds, &BTreeSet::new())).collect();
        found.iter().for_each(|kind| *grid.pendencias.entry(*kind).or_default() += 1);
        grid.colaboradores += 1;
        grid.fechados += usize::from(fechado);
        grid.cientes += usize::from(ciente_em.is_some());
        open.extend((!fechado).then_some(person));
        keys.insert(person.key);

        let waits = |day: &Day| waiting.contains(&(person.key, day.date));
        let is_shown = match showing {
            Showing::All => true,
            Showing::Unacknowledged => fechado && ciente_em.is_none(),
            Showing::With(kind) => found.contains(&kind),
        };
        if is_shown && grid.total >= first_shown && grid.linhas.len() < PAGE {
            let worked = reader.worked_dates_around(person, &own)?;
            let cell = |day: &Day| Cell {
                situacao: day.situation,
                afastamento: day.leave,
                ocorrencias: exceptions_on(person, day, &Exception::USUAL, &worked),
                ajuste_pendente: waits(day),
                ajustado: !day.adjustments.is_empty(),
            };
            grid.linhas.push(Row {
                colaborador: Who::on(person, *days.end()),
                dias: own.iter().map(cell).collect(),
                hora_extra_minutos: own.iter().map(|day| day.figures.overtime).sum(),
                devido_minutos: own.iter().map(|day| day.figures.owed).sum(),
                fechado,
                ciente_em,
            });
        }
        grid.total += usize::from(is_shown);
    }
    grid.truncated = Page::new(page, PAGE, grid.total).has_next();
    grid.ajustes_pendentes = pending.iter().filter(|(person, _)| keys.contains(person)).count();
    grid.solicitacoes_pendentes = pending_leave(reader, &days, |person| keys.contains(&person))?.len();
    if view.access.sees_everyone() {
        grid.crachas_desconhecidos = reader.unmatched_badges(&reader.waiting(Some(&days))?)?.len();
    }
    grid.impedimento = check_has_ended(view, &PayPeriod { month, days, site: None }, &open).err().map(|it| it.message);
    Ok(grid)
}

/// A day with no data needs attention only if others have some. A schedule that is too long is no day's fault.
fn exceptions_on(person: &Person, day: &Day, kinds: &[Exception], worked: &BTreeSet<NaiveDate>) -> Vec<Exception> {
    let counts =
        |kind: &Exception| (*kind != Exception::SemDados || day.lacks_data) && *kind != Exception::LimiteSemanal;
    kinds.iter().copied().filter(counts).filter(|kind| kind.on(person, day, worked).is_some()).collect()
}
