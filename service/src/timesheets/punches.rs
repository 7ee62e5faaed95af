//! A person's days: their punches, and what each comes to.

use chrono::NaiveDate;
use ponto_attendance::{Detail, FIGURES, Figures, Month, Situation};
use ponto_payroll::{Minutes, Totals};
use ponto_text::{DateForm, Result, Text, cells, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    dates::Dates,
    day::{DayResult, minute_cells},
};
use crate::{answer::Answer, folder::View, people::Who};

/// The text of a period no longer than this explains its figures.
const EXPLAINED_DAYS: usize = 7;
/// The summary of a longer period has no row for each day.
const SUMMARISED_DAYS: usize = 62;
/// The figures that the table has, or that go without saying. The others follow it, where they are not zero.
const IN_THE_TABLE: [&str; 5] =
    ["atraso_minutos", "hora_extra_minutos", "trabalhado_minutos", "devido_minutos", "previsto_minutos"];

#[derive(Serialize, JsonSchema)]
pub struct Punches {
    colaborador: Who,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    totais: Totals,
    /// Every date of the period, in order.
    dias: Vec<DayResult>,
}

pub fn punches(view: &View, wanted: &str, dates: Dates) -> Result<Answer<Punches>> {
    let (person, period) = (view.access.find(wanted)?, dates.period(view)?);
    let (days, (data_inicio, data_fim)) = (view.reader.days(person, &period, Detail::Explained)?, period.into_inner());
    let (totais, dias) = (Totals::of(&days), days.into_iter().map(DayResult::from).collect());
    let fields = Punches { colaborador: Who::on(person, data_fim), data_inicio, data_fim, totais, dias };
    Ok(Answer { result: describe(&fields, false), fields })
}

impl Punches {
    /// A long period has a row for each month.
    pub fn summary(&self) -> Text {
        describe(self, self.dias.len() > SUMMARISED_DAYS)
    }
}

fn month_row(days: &[DayResult]) -> Vec<Text> {
    let sum: Figures = days.iter().map(|day| day.minutes.0).sum();
    let count = |situation| days.iter().filter(|day| day.situacao == situation).count();
    let counts = cells![Month::of(days[0].data), count(Situation::Trabalhado), count(Situation::Falta)];
    counts.into_iter().chain(minute_cells(sum, true)).collect()
}

fn describe(Punches { colaborador, data_inicio, data_fim, totais, dias }: &Punches, by_month: bool) -> Text {
    let Totals { dias_trabalhados: worked, faltas: absences, minutes: Minutes(sum), .. } = *totais;
    let total = cells!["total", "", ""].into_iter().chain(minute_cells(sum, true)).collect();
    let table = if by_month {
        let rows = dias.chunk_by(|a, b| Month::of(a.data) == Month::of(b.data)).map(month_row);
        let headings = ["mes", "dias_trabalhados", "faltas"].into_iter().chain(DayResult::HEADINGS.into_iter().skip(2));
        Text::lines([Text::table(headings, rows.chain([total])), text!(punches_by_month, most = SUMMARISED_DAYS)])
    } else {
        let rows = dias.iter().map(|day| day.cells(Text::date(day.data, DateForm::WithWeekday), false));
        Text::table(["data"].into_iter().chain(DayResult::HEADINGS), rows.chain([total]))
    };
    let others = FIGURES.iter().filter(|figure| !IN_THE_TABLE.contains(&figure.name) && (figure.of)(&sum) > 0);
    let others = others.map(|it| text!(punches_figure, label = (it.label)(), minutes = Text::minutes((it.of)(&sum))));
    let counts = text!(punches_counts, worked, incomplete = sum.incomplete, absences);

    let mut remarks = vec![Text::join(" ", [counts].into_iter().chain(others))];
    for day in dias.iter().filter(|day| !day.ajustes.is_empty()) {
        let requests = Text::join(", ", day.ajustes.iter().copied());
        remarks.push(text!(
            punches_corrected,
            date = day.data,
            requests,
            has_conflict = day.conflito,
            imported = day.imported()
        ));
    }
    remarks.extend(dias.iter().filter(|day| day.retido).map(|day| text!(punches_held, date = day.data)));
    let explained = dias.iter().filter(|day| dias.len() <= EXPLAINED_DAYS && !day.explicacao.is_empty());
    let explanations = explained.map(|day| Text::join("\n  ", [day.data.into()].iter().chain(&day.explicacao)));
    let start =
        [text!(punches_heading, who = colaborador, from = *data_inicio, to = *data_fim), table, Text::lines(remarks)];
    Text::paragraphs(start.into_iter().chain(explanations))
}
