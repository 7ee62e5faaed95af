//! A person's days: their punches, and what each comes to.

use chrono::NaiveDate;
use ponto_error::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Answer, App, Caller,
    day::{DayResult, Totals, minute_cells},
    people::Who,
    table::table,
};

/// The text of a period no longer than this explains its figures.
const EXPLAINED_DAYS: usize = 7;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Punches {
    colaborador: Who,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    totais: Totals,
    /// Every date of the period, in order.
    dias: Vec<DayResult>,
}

impl App {
    pub(crate) fn punches(
        &self,
        caller: &Caller,
        wanted: &str,
        from: Option<NaiveDate>,
        to: Option<NaiveDate>,
    ) -> Result<Answer<Punches>> {
        self.read_as(caller, |reader, access| {
            let (person, period) = (access.find(wanted)?, self.period(reader, from, to)?);
            let (days, (data_inicio, data_fim)) = (reader.days(person, &period)?, period.into_inner());
            let (totais, dias) = (Totals::of(&days), days.into_iter().map(DayResult::from).collect());
            let fields = Punches { colaborador: Who::on(person, data_fim), data_inicio, data_fim, totais, dias };
            Ok(Answer { result: describe(&fields), fields })
        })
    }
}

fn describe(Punches { colaborador, data_inicio: from, data_fim: to, totais, dias }: &Punches) -> String {
    let Totals { dias_trabalhados: worked, faltas: absent, figures: sum, .. } = *totais;
    let rows = dias.iter().map(|day| day.cells(day.data.format("%Y-%m-%d %a").to_string(), ""));
    let total = ["total", "", ""].map(str::to_owned).into_iter().chain(minute_cells(sum, "0")).collect();
    let mut text = format!(
        "{colaborador}, {from} to {to}. Figures are minutes.\n\n{}\n\nDays worked: {worked}. Incomplete: {}. Absences: {absent}.",
        table(&[&["data"][..], &DayResult::HEADINGS].concat(), rows.chain([total])),
        sum.incomplete,
    );
    let others = [
        ("Overtime at the holiday rate", sum.holiday_overtime),
        ("Over the cap", sum.over_cap),
        ("Night", sum.night),
        ("Break not taken", sum.missing_break),
        ("Rest not taken", sum.missing_rest),
        ("Excused", sum.excused),
    ];
    text.extend(
        others.iter().filter(|(_, minutes)| *minutes > 0).map(|(name, minutes)| format!(" {name}: {minutes}.")),
    );
    for day in dias.iter().filter(|day| !day.ajustes.is_empty()) {
        let requests = day.ajustes.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        let source = if day.conflito { "Conflict: a later file changed it to" } else { "As imported:" };
        text += &format!("\n{} is corrected by request {requests}. {source} {}.", day.data, day.imported());
    }
    let held = dias.iter().filter(|day| day.retido);
    text.extend(
        held.map(|day| format!("\n{} is closed, and a change to it is held until its month is reopened.", day.data)),
    );
    let explained = dias.iter().filter(|day| dias.len() <= EXPLAINED_DAYS && !day.explicacao.is_empty());
    text.extend(explained.map(|day| format!("\n\n{}\n  {}", day.data, day.explicacao.join("\n  "))));
    text
}
