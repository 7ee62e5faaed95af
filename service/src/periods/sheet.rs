//! One person's payroll period, with all that someone needs to mend a day of it.

use chrono::{DateTime, NaiveDate, Utc};
use ponto_attendance::{Day, Detail, Half, Month, Slot};
use ponto_payroll::Totals;
use ponto_text::Result;
use serde::Serialize;

use super::{
    balances::{Balances, balances},
    calendar::days_of,
};
use crate::{
    approvals::{Told, tell},
    folder::View,
    people::Who,
    timesheets::DayResult,
};

#[derive(Serialize)]
pub struct Sheet {
    colaborador: Who,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    totais: Totals,
    dias: Vec<SheetDay>,
    /// Whatever became of them.
    ajustes: Vec<Told>,
    /// At its end; or today, if that is sooner.
    saldos: Balances,
    fechado: bool,
    ciente_em: Option<DateTime<Utc>>,
}

#[derive(Serialize)]
struct SheetDay {
    #[serde(flatten)]
    day: DayResult,
    /// What each of its punches was read as.
    campos: Vec<Option<Slot>>,
    /// The times at which they were to punch.
    previsto: Vec<String>,
    meio_periodo: Vec<Half>,
    empregado: bool,
    feriado: bool,
}

pub fn sheet(view: &View, wanted: &str, month: Month) -> Result<Sheet> {
    let (reader, person, dates) = (view.reader, view.access.find(wanted)?, days_of(view, month)?);
    let (days, requests) =
        (reader.days(person, &dates, Detail::Explained)?, reader.adjustments_of(person.key, &dates)?);
    let (data_inicio, data_fim) = dates.into_inner();
    let of_day = |day: Day| SheetDay {
        campos: day.punches.iter().map(|punch| punch.slot).collect(),
        previsto: person.scheduled_times(day.date).iter().map(ToString::to_string).collect(),
        meio_periodo: person.halves_off(day.date).collect(),
        empregado: person.is_employed(day.date),
        feriado: person.is_holiday(day.date),
        day: day.into(),
    };
    Ok(Sheet {
        colaborador: Who::on(person, data_fim),
        data_inicio,
        data_fim,
        totais: Totals::of(&days),
        ajustes: requests.into_iter().map(|request| tell(view, person, request)).collect::<Result<_>>()?,
        saldos: balances(view, &person.id, Some(data_fim.min(view.today)))?.fields,
        fechado: reader.is_closed_for(person, month)?,
        ciente_em: reader.acknowledgement(month, person.key)?,
        dias: days.into_iter().map(of_day).collect(),
    })
}
