//! A period's files: payroll's tables, and the timesheets that people sign.

use std::path::PathBuf;

use chrono::NaiveDate;
use ponto_attendance::{Detail, Month, Person, fold};
use ponto_payroll::{Espelho, Export, PayPeriod, Statement, destination};
use ponto_text::{Result, Text, fail, text};
use serde::Serialize;

use super::{
    calendar::{loaded_period, month_of},
    statement::statements,
};
use crate::{answer::Answer, folder::View, timesheets::Dates};

#[derive(Serialize)]
pub struct Exported {
    mes: String,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    fechado: bool,
    colaboradores: usize,
    /// How many days would change if it were reopened.
    dias_retidos: usize,
    files: Vec<PathBuf>,
}

pub fn export(view: &View, month: Month, out: Option<PathBuf>) -> Result<Answer<Exported>> {
    view.access.check_is_hr()?;
    let period = loaded_period(view, month)?;
    let mut export = Export::create(&view.settings.or_exports(out), &period)?;
    let exported = hand_over(view, view.access.visible(), &period, |statement| export.add(statement))?;
    Ok(exported.answer(month, export.finish()?))
}

/// With no person, a page for each one whom the caller sees. With no month, the last with data.
pub fn espelho(
    view: &View,
    wanted: Option<&str>,
    month: Option<Month>,
    out: Option<PathBuf>,
) -> Result<Answer<Exported>> {
    let only = wanted.map(|wanted| view.access.find(wanted)).transpose()?;
    let month = match month {
        Some(month) => month,
        None => month_of(view, *Dates::default().period(view)?.end())?,
    };
    let period = loaded_period(view, month)?;
    let mut espelho = Espelho::new(view.settings.company_name.as_deref(), &period);
    let people = only.as_ref().map_or(view.access.visible(), std::slice::from_ref);
    let exported = hand_over(view, people, &period, |statement| {
        let ids = statement.days.iter().flat_map(|day| &day.adjustments);
        let corrections =
            ids.filter_map(|id| view.reader.adjustment(*id).transpose()).collect::<Result<Vec<_>, _>>()?;
        espelho.add(statement, &corrections);
        Ok(())
    })?;
    if exported.colaboradores == 0 {
        return Err(fail!(NoData, period_has_no_day_of_theirs, month));
    }
    let whose = only.map(|person| format!("-{}", fit_for_a_file_name(&person.id))).unwrap_or_default();
    let path = destination(view.settings.or_exports(out), &format!("espelho-{month}{whose}.html"))?;
    espelho.write(&path)?;
    Ok(exported.answer(month, vec![path]))
}

/// An id is any text, and must not name another folder.
fn fit_for_a_file_name(id: &str) -> String {
    fold(id).chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).take(60).collect()
}

/// Gives a writer each person's statement, and counts them.
fn hand_over(
    view: &View,
    people: &[&Person],
    period: &PayPeriod,
    mut write: impl FnMut(&Statement) -> Result<()>,
) -> Result<Exported> {
    let (mut colaboradores, mut dias_retidos) = (0, 0);
    for statement in statements(view.reader, people, period.month, &period.days, Detail::Figures) {
        let statement = statement?;
        colaboradores += 1;
        dias_retidos += statement.days.iter().filter(|day| day.is_held).count();
        write(&statement)?;
    }
    let (mes, fechado, (data_inicio, data_fim)) =
        (period.month.to_string(), period.is_closed, period.days.clone().into_inner());
    Ok(Exported { mes, data_inicio, data_fim, fechado, colaboradores, dias_retidos, files: Vec::new() })
}

impl Exported {
    fn answer(self, month: Month, files: Vec<PathBuf>) -> Answer<Self> {
        let state =
            if self.fechado { text!(export_is_closed, held = self.dias_retidos) } else { text!(export_is_open) };
        let heading = text!(
            export_heading,
            month,
            from = self.data_inicio,
            to = self.data_fim,
            people = self.colaboradores,
            state
        );
        let result = Text::lines([heading].into_iter().chain(files.iter().map(|path| text!(export_wrote, path))));
        Answer { result, fields: Self { files, ..self } }
    }
}
