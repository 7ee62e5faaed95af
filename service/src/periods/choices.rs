//! What the page's forms let a caller choose from.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use ponto_attendance::{Month, dates_of};
use ponto_text::Result;
use serde::Serialize;

use super::calendar::{days_of, month_of};
use crate::{approvals::request_settings, folder::View};

/// Leave and rosters are planned ahead.
const MONTHS_AHEAD: i32 = 12;

#[derive(Serialize)]
pub struct Choices {
    /// In order.
    periodos: Vec<PayrollPeriod>,
    /// That of the last day with data, or else today's.
    mes: String,
    /// The latest closed months that the caller has yet to acknowledge.
    a_dar_ciencia: Vec<String>,
    equipes: BTreeSet<String>,
    estabelecimentos: Vec<String>,
    acordos: Vec<String>,
    jornadas: Vec<String>,
    layouts: Vec<String>,
    categorias: Vec<String>,
    /// Whether the caller may approve a correction that they ask for, for someone else.
    corrige_direto: bool,
}

#[derive(Serialize)]
struct PayrollPeriod {
    mes: String,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
}

pub fn choices(view @ View { reader, settings, rules, access, today, .. }: &View) -> Result<Choices> {
    let (first, last) = reader.period()?.map_or((*today, *today), |loaded| loaded.into_inner());
    let (closings, mut periodos) = (reader.closings()?, Vec::new());
    let first = closings.keys().copied().fold(month_of(view, first.min(*today))?, Month::min);
    for month in first.through(Month(month_of(view, last.max(*today))?.0 + MONTHS_AHEAD)) {
        let (data_inicio, data_fim) = days_of(view, month)?.into_inner();
        periodos.push(PayrollPeriod { mes: month.to_string(), data_inicio, data_fim });
    }
    let mut a_dar_ciencia = Vec::new();
    for (month, closing) in closings.iter().rev().take(3) {
        if let Some(me) = access.caller.filter(|me| dates_of(&closing.days).any(|date| me.is_employed(date)))
            && reader.is_closed_for(me, *month)?
            && reader.acknowledgement(*month, me.key)?.is_none()
        {
            a_dar_ciencia.push(month.to_string());
        }
    }
    let rows = access.visible().iter().flat_map(|person| person.staff_rows());
    Ok(Choices {
        periodos,
        a_dar_ciencia,
        mes: month_of(view, last)?.to_string(),
        equipes: rows.map(|row| &row.team).collect::<BTreeSet<_>>().into_iter().cloned().collect(),
        estabelecimentos: rules.site_names().map(str::to_owned).collect(),
        acordos: rules.agreement_names().map(str::to_owned).collect(),
        jornadas: rules.schedule_names().into_iter().map(str::to_owned).collect(),
        // A fault in one of these is for the screen that uses it to tell.
        layouts: settings.layouts(rules).unwrap_or_default().into_iter().map(|layout| layout.name).collect(),
        categorias: request_settings(view).map(|it| it.limits.chamado.categories).unwrap_or_default(),
        corrige_direto: access.caller.is_none() || access.sees_everyone() && !settings.needs_a_second_approver,
    })
}
