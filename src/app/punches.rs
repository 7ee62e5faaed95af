//! A person's days: their punches, and what each comes to.

use chrono::{Days, NaiveDate};
use ponto_attendance::{Figures, Month, Situation};
use ponto_error::{Code, Error, Result};
use ponto_sql::Period;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Answer, App, Caller,
    day::{DayResult, Minutes, minute_cells},
    people::Who,
    table::table,
};

pub(crate) const MAX_DAYS: i64 = 366;
/// A period with no start is 31 days long.
const DEFAULT_REACH: Days = Days::new(30);

#[derive(Serialize, JsonSchema)]
pub(crate) struct Punches {
    colaborador: Who,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    totais: Totals,
    /// Every date of the period, in order.
    dias: Vec<DayResult>,
}

#[derive(Serialize, JsonSchema)]
struct Totals {
    dias_trabalhados: usize,
    faltas: usize,
    batidas_incompletas: i32,
    #[serde(flatten)]
    minutes: Minutes,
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
            let person = access.find(wanted)?;
            let (from, to) = period(from, to, self.today(reader)?, reader.period()?)?.into_inner();
            let collected = reader.collected_periods(person.key, &(from..=to))?;
            let mut dias = Vec::new();
            for month in Month::of(from).through(Month::of(to)) {
                let sheet = reader.timesheet(person, month)?;
                let dates = (1..).map_while(|day| month.day(day)).filter(|date| (from..=to).contains(date));
                dias.extend(dates.map(|date| DayResult::new(&sheet, date, &collected)));
            }
            Ok(answer(Who::on(person, to), from, to, dias))
        })
    }
}

fn answer(colaborador: Who, from: NaiveDate, to: NaiveDate, dias: Vec<DayResult>) -> Answer<Punches> {
    let mut sum = Figures::default();
    dias.iter().for_each(|day| sum += day.figures);
    let count = |situation| dias.iter().filter(|day| day.situacao == situation).count();
    let (worked, absent) = (count(Situation::Trabalhado), count(Situation::Falta));

    let rows = dias.iter().map(|day| day.cells(day.data.format("%Y-%m-%d %a").to_string(), ""));
    let total = ["total", "", ""].map(str::to_owned).into_iter().chain(minute_cells(sum, "0")).collect();
    let mut result = format!(
        "{colaborador}, {from} to {to}. Figures are minutes.\n\n{}\n\nDays worked: {worked}. Incomplete: {}. Absences: {absent}.",
        table(&[&["data"][..], &DayResult::HEADINGS].concat(), rows.chain([total])),
        sum.incomplete,
    );
    let others = [
        ("Overtime at the holiday rate", sum.holiday_overtime),
        ("Night", sum.night),
        ("Break not taken", sum.missing_break),
        ("Rest not taken", sum.missing_rest),
    ];
    result.extend(
        others.iter().filter(|(_, minutes)| *minutes > 0).map(|(name, minutes)| format!(" {name}: {minutes}.")),
    );
    for day in dias.iter().filter(|day| !day.ajustes.is_empty()) {
        let requests = day.ajustes.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        let source = if day.conflito { "Conflict: a later file changed it to" } else { "As imported:" };
        result += &format!("\n{} is corrected by request {requests}. {source} {}.", day.data, day.imported());
    }
    let totais =
        Totals { dias_trabalhados: worked, faltas: absent, batidas_incompletas: sum.incomplete, minutes: sum.into() };
    Answer { result, fields: Punches { colaborador, data_inicio: from, data_fim: to, totais, dias } }
}

/// A period with no end runs to the last day with data. One that is too long is first cut to the days with data.
fn period(from: Option<NaiveDate>, to: Option<NaiveDate>, today: NaiveDate, loaded: Option<Period>) -> Result<Period> {
    let (first, last) = loaded.map_or((today, today), Period::into_inner);
    let to = to.unwrap_or(last.min(today).max(first).max(from.unwrap_or(first)));
    let from = from.unwrap_or((to - DEFAULT_REACH).max(first.min(to)));
    if from > to {
        let message = format!("The period starts on {from}, after its end on {to}.");
        return Err(Error::new(Code::InvalidArgument, message, "Give the earlier date first."));
    }
    let fitting = [from..=to, from.max(first)..=to.min(last)];
    fitting.into_iter().find(|days| (0..MAX_DAYS).contains(&(*days.end() - *days.start()).num_days())).ok_or_else(
        || {
            let hint = format!("Ask for a year at a time. The data runs from {first} to {last}.");
            Error::new(Code::InvalidArgument, format!("The period is longer than {MAX_DAYS} days."), hint)
        },
    )
}
