//! The payroll periods that have data, and which are closed.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ponto_attendance::{Month, Period};
use ponto_text::{Result, Text, cells, text};
use serde::Serialize;

use super::calendar::{days_of, month_of};
use crate::{answer::Answer, folder::View};

#[derive(Serialize)]
pub struct Months {
    meses: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    mes: String,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    /// For everyone.
    fechado: bool,
    estabelecimentos_fechados: Vec<String>,
}

pub fn months(view: &View) -> Result<Answer<Months>> {
    let closings = view.reader.closings()?;
    let loaded = view.reader.period()?.map(Period::into_inner).into_iter().flat_map(<[NaiveDate; 2]>::from);
    let ends = loaded
        .map(|date| month_of(view, date))
        .chain(closings.keys().copied().map(Ok))
        .collect::<Result<Vec<Month>>>()?;
    let (mut meses, mut rows) = (Vec::new(), Vec::new());
    for month in ends.iter().min().zip(ends.iter().max()).into_iter().flat_map(|(first, last)| first.through(*last)) {
        let ((data_inicio, data_fim), closing) = (days_of(view, month)?.into_inner(), closings.get(&month));
        let fechado = closing.is_some_and(|closing| closing.is_for_all);
        let sites = match closing {
            Some(_) if fechado => view.rules.site_names().map(str::to_owned).collect(),
            Some(closing) => closed_sites(view, month, &closing.days)?,
            None => Vec::new(),
        };
        let state = match closing {
            None => text!(months_open),
            Some(_) if fechado => text!(months_closed),
            Some(_) if sites.is_empty() => text!(months_closed_in_part),
            Some(_) => text!(months_closed_for, sites = Text::join(", ", &sites)),
        };
        rows.push(cells![month, data_inicio, data_fim, state]);
        meses.push(Listed { mes: month.to_string(), data_inicio, data_fim, fechado, estabelecimentos_fechados: sites });
    }
    let result = if rows.is_empty() {
        text!(period_load_punches)
    } else {
        Text::table(["mes", "data_inicio", "data_fim", "situacao"], rows)
    };
    Ok(Answer { result, fields: Months { meses } })
}

/// Those whose people it is all closed for.
fn closed_sites(view: &View, month: Month, days: &Period) -> Result<Vec<String>> {
    let mut sites = BTreeMap::new();
    for person in view.everyone.iter() {
        if let Some(site) = view.reader.paying_site(person, month, days)? {
            *sites.entry(site).or_insert(true) &= view.reader.is_closed_for(person, month)?;
        }
    }
    Ok(sites.into_iter().filter(|(_, is_closed)| *is_closed).map(|(site, _)| site).collect())
}
