//! A period's files: payroll's tables, the timesheets that people sign, and the inspector's AEJ.

use std::path::PathBuf;

use chrono::{NaiveDate, Utc};
use ponto_attendance::{Detail, Month, Person, fold};
use ponto_payroll::{Aej, Espelho, Export, LayoutFile, PayPeriod, Writer, Written};
use ponto_text::{Result, Text, fail, quoted, text};
use serde::Serialize;

use super::{
    calendar::{loaded_period, month_of, people_of, period_in_words},
    statement::statements,
};
use crate::{answer::Answer, folder::View, timesheets::Dates};

/// Which site's files, and where.
#[derive(Default)]
pub struct Wanted {
    /// With none, all.
    pub site: Option<String>,
    pub out: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Exported {
    mes: String,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    /// For all its people.
    fechado: bool,
    colaboradores: usize,
    /// How many days would change if it were reopened.
    dias_retidos: usize,
    pub files: Vec<PathBuf>,
    estabelecimento: Option<String>,
    pub notices: Vec<Text>,
}

/// With a layout, only its file of events.
pub fn export(
    view: &View,
    month: Month,
    layout: Option<&str>,
    Wanted { site, out }: Wanted,
) -> Result<Answer<Exported>> {
    view.access.check_is_hr()?;
    let (period, out) = (loaded_period(view, month, site.as_deref())?, view.settings.or_exports(out));
    let people = people_of(view, view.access.visible(), &period)?;
    let Some(name) = layout else { return hand_over(view, &people, &period, Export::create(&out, &period)?) };
    let layouts = view.settings.layouts(&view.rules)?;
    let layout = layouts.iter().find(|layout| fold(&layout.name) == fold(name)).ok_or_else(|| {
        fail!(
            NotFound,
            layout_unknown,
            name = quoted(name),
            known = Text::join(", ", layouts.iter().map(|it| &it.name))
        )
    })?;
    hand_over(view, &people, &period, LayoutFile::create(&out, layout, &period)?)
}

/// With no person, a page for each one whom the caller sees. With no month, the last with data.
pub fn espelho(
    view: &View,
    wanted: Option<&str>,
    month: Option<Month>,
    is_pdf: bool,
    Wanted { site, out }: Wanted,
) -> Result<Answer<Exported>> {
    let (access, only) = (&view.access, wanted.map(|wanted| view.access.find(wanted)).transpose()?);
    let month = match month {
        Some(month) => month,
        None => month_of(view, *Dates::default().period(view)?.end())?,
    };
    let (period, out) = (loaded_period(view, month, site.as_deref())?, view.settings.or_exports(out));
    let people = people_of(view, only.as_ref().map_or(access.visible(), std::slice::from_ref), &period)?;
    let may_see_cpf = |person: &Person| access.sees_numbers_of(person);
    hand_over(view, &people, &period, Espelho::new((&out, is_pdf), &period, view.today, only, &may_see_cpf))
}

pub fn aej(view: &View, month: Month, Wanted { site, out }: Wanted) -> Result<Answer<Exported>> {
    view.access.check_is_hr()?;
    let (period, out) = (loaded_period(view, month, site.as_deref())?, view.settings.or_exports(out));
    // A file has whoever worked at its site on any day, whichever pays them.
    let mut people = Vec::new();
    for person in view.access.visible() {
        let was_there = period.site.is_none() || person.staff_rows().any(|row| row.site == period.site);
        if was_there || view.reader.paying_site(person, month, &period.days)? == period.site {
            people.push(*person);
        }
    }
    let loaded = view.reader.period()?.unwrap_or(period.days.clone());
    hand_over(view, &people, &period, Aej::new(&out, &period, &view.rules, loaded, Utc::now()))
}

/// Gives a writer each person's statement, and says what came of it.
fn hand_over(view: &View, people: &[&Person], period: &PayPeriod, mut writer: impl Writer) -> Result<Answer<Exported>> {
    const FILES_LISTED: usize = 8;
    let (mut colaboradores, mut closed, mut dias_retidos) = (0, 0, 0);
    for statement in statements(view.reader, people, period, Detail::Particulars) {
        let statement = statement?;
        (colaboradores, closed) = (colaboradores + 1, closed + usize::from(statement.is_closed));
        dias_retidos += statement.days.iter().filter(|day| day.is_held).count();
        writer.add(&statement)?;
    }
    let (Written { files, notices }, PayPeriod { month, days, site }) = (writer.finish()?, period.clone());
    let fechado = closed == colaboradores && view.reader.closings()?.contains_key(&month);
    let state = match closed {
        _ if fechado => text!(export_is_closed, held = dias_retidos),
        0 => text!(export_is_open),
        _ => text!(export_is_partly_closed, open = colaboradores - closed),
    };
    let (from, to) = days.into_inner();
    let heading =
        text!(export_heading, month = period_in_words(month, site.as_deref()), from, to, people = colaboradores, state);
    let wrote = match files.get(FILES_LISTED).and_then(|file| file.parent()) {
        Some(folder) => text!(export_wrote_many, count = files.len(), folder),
        None => Text::lines(files.iter().map(|path| text!(export_wrote, path))),
    };
    let result = Text::lines([heading, wrote, Text::lines(&notices)]);
    let (mes, data_inicio, data_fim, estabelecimento) = (month.to_string(), from, to, site);
    let fields =
        Exported { mes, data_inicio, data_fim, fechado, colaboradores, dias_retidos, files, estabelecimento, notices };
    Ok(Answer { result, fields })
}
