//! A person's days: their punches, and what each comes to.

use chrono::{Days, NaiveDate};
use ponto_attendance::{Figures, Month, Punch, Situation, Slot, find_person};
use ponto_error::{Code, Error, Result};
use ponto_sql::Period;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Answer, App, people::Who, table::table};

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
struct DayResult {
    data: NaiveDate,
    /// HH:MM, in order. A time earlier than the one before it is on the next day.
    batidas: Vec<String>,
    situacao: Situation,
    /// A scheduled punch is missing.
    batida_incompleta: bool,
    #[serde(flatten)]
    minutes: Minutes,
}

#[derive(Serialize, JsonSchema)]
struct Totals {
    dias_trabalhados: usize,
    faltas: usize,
    batidas_incompletas: i32,
    #[serde(flatten)]
    minutes: Minutes,
}

#[derive(Default, Serialize, JsonSchema)]
struct Minutes {
    atraso_minutos: i32,
    hora_extra_minutos: i32,
    hora_extra_feriado_minutos: i32,
    trabalhado_minutos: i32,
    previsto_minutos: i32,
    devido_minutos: i32,
    noturno_minutos: i32,
    intervalo_faltante_minutos: i32,
    descanso_faltante_minutos: i32,
}

/// The `simple` rules define no holiday rate, night, break or rest: those stay 0.
impl From<Figures> for Minutes {
    fn from(figures: Figures) -> Self {
        Self {
            atraso_minutos: figures.late,
            hora_extra_minutos: figures.overtime,
            trabalhado_minutos: figures.worked,
            previsto_minutos: figures.scheduled,
            devido_minutos: figures.owed,
            ..Self::default()
        }
    }
}

impl App {
    pub(crate) fn punches(
        &self,
        wanted: &str,
        from: Option<NaiveDate>,
        to: Option<NaiveDate>,
    ) -> Result<Answer<Punches>> {
        self.read(|reader| {
            let people = reader.people()?;
            let person = find_person(&people.iter().collect::<Vec<_>>(), wanted)?;
            let (from, to) = period(from, to, self.today(reader)?, reader.period()?)?.into_inner();
            let collected = reader.collected_periods(person.key)?;

            let (mut dias, mut rows, mut sum) = (Vec::new(), Vec::new(), Figures::default());
            for month in Month::of(from).through(Month::of(to)) {
                let sheet = reader.timesheet(person, month)?;
                for date in (1..).map_while(|day| month.day(day)).filter(|date| (from..=to).contains(date)) {
                    let (situacao, figures) = sheet.situation(date, collected.iter().any(|period| period.contains(&date)));
                    let punches = sheet.day(date).map_or(&[][..], |day| &day.punches);
                    let label = if figures.incomplete > 0 { "incompleta" } else { situacao.name() };
                    rows.push(row(date.format("%Y-%m-%d %a").to_string(), show_punches(punches), label, figures));
                    let batidas = punches.iter().map(|punch| punch.time.to_string()).collect();
                    dias.push(DayResult { data: date, batidas, situacao, batida_incompleta: figures.incomplete > 0, minutes: figures.into() });
                    sum += figures;
                }
            }
            rows.push(row("total".to_owned(), String::new(), "", sum));

            let count = |situation| dias.iter().filter(|day| day.situacao == situation).count();
            let (worked, absent) = (count(Situation::Trabalhado), count(Situation::Falta));
            let colaborador = Who::on(person, to);
            let result = format!(
                "{colaborador}, {from} to {to}. Figures are minutes.\n\n{}\n\nDays worked: {worked}. Incomplete: {}. Absences: {absent}.",
                table(&["data", "batidas", "situacao", "atraso", "hora_extra", "trabalhado", "devido"], rows),
                sum.incomplete,
            );
            let totais = Totals { dias_trabalhados: worked, faltas: absent, batidas_incompletas: sum.incomplete, minutes: sum.into() };
            Ok(Answer { result, fields: Punches { colaborador, data_inicio: from, data_fim: to, totais, dias } })
        })
    }
}

fn row(day: String, punches: String, situation: &str, figures: Figures) -> Vec<String> {
    let shown = |minutes: i32| if minutes == 0 && day != "total" { String::new() } else { minutes.to_string() };
    let minutes = [figures.late, figures.overtime, figures.worked, figures.owed].map(shown);
    [day, punches, situation.to_owned()].into_iter().chain(minutes).collect()
}

/// Marked punches keep their places, so that a gap shows which one is missing.
pub(super) fn show_punches(punches: &[Punch]) -> String {
    let time_of = |slot| {
        punches.iter().find(|punch| punch.slot == Some(slot)).map_or("--:--".to_owned(), |punch| punch.time.to_string())
    };
    match !punches.is_empty() && punches.iter().all(|punch| punch.slot.is_some()) {
        true => Slot::ALL.map(time_of).join(" "),
        false => punches.iter().map(|punch| punch.time.to_string()).collect::<Vec<_>>().join(" "),
    }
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
