//! A payroll period's figures, for payroll: a row for each person, for each day and for each team.

use std::{collections::BTreeMap, path::PathBuf};

use chrono::NaiveDate;
use ponto_attendance::{Day, Figures, Month, Period, Person, Situation, TeamTotals};
use ponto_error::Result;
use ponto_sql::Reader;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Answer, App, Caller,
    balances::BankMinutes,
    day::{Minutes, Totals},
    statement::{Statement, statements},
};
use crate::report::{Sheet, Tables, times};

#[derive(Serialize, JsonSchema)]
pub(crate) struct Exported {
    mes: String,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    fechado: bool,
    colaboradores: usize,
    /// How many days would change if it were reopened.
    dias_retidos: usize,
    files: Vec<PathBuf>,
}

impl Exported {
    pub(super) fn new(month: Month, period: &Period, reader: &Reader) -> Result<Self> {
        let (mes, fechado, files) = (month.to_string(), reader.closings()?.contains_key(&month), Vec::new());
        Ok(Self {
            mes,
            data_inicio: *period.start(),
            data_fim: *period.end(),
            fechado,
            colaboradores: 0,
            dias_retidos: 0,
            files,
        })
    }

    pub(super) fn is_closed(&self) -> bool {
        self.fechado
    }

    pub(super) fn count(&mut self, statement: &Statement) {
        self.colaboradores += 1;
        self.dias_retidos += statement.days.iter().filter(|day| day.is_held).count();
    }

    pub(super) fn answer(self, files: Vec<PathBuf>) -> Answer<Self> {
        let Self { mes, data_inicio, data_fim, colaboradores, .. } = &self;
        let state = match (self.fechado, self.dias_retidos) {
            (false, _) => "It is not closed, so its figures may still change.".to_owned(),
            (true, 0) => "It is closed.".to_owned(),
            (true, held) => {
                format!("It is closed. Days with a change that is held, and is not in these figures: {held}.")
            }
        };
        let written: String = files.iter().map(|file| format!("\nWrote {}", file.display())).collect();
        Answer {
            result: format!("{mes}: {data_inicio} to {data_fim}. People: {colaboradores}. {state}{written}"),
            fields: Self { files, ..self },
        }
    }
}

/// The fields of several objects, in turn.
fn row<const N: usize>(parts: [Value; N]) -> Vec<(String, Value)> {
    parts
        .into_iter()
        .filter_map(|part| if let Value::Object(fields) = part { Some(fields) } else { None })
        .flatten()
        .collect()
}

fn person_row(Statement { person, days, bank }: &Statement, exported: &Exported) -> Vec<(String, Value)> {
    let (totals, posting) = (Totals::of(days), person.on(exported.data_fim));
    let team = days.iter().rfind(|day| day.situation != Situation::SemDados).map(|day| &day.team);
    // From the period's sum, so that three times 20 minutes is 1.00.
    let (hours, sum) = (|minutes: i32| (f64::from(minutes) / 0.6).round() / 100.0, totals.figures);
    let bank_minutes = row([json!(BankMinutes::from(bank.unwrap_or_default()))]).into_iter();
    row([
        json!({ "colaborador_id": person.id, "nome": person.latest().name, "equipe": team, "cpf": posting.cpf, "pis": posting.pis }),
        json!(totals),
        json!({
            "trabalhado_horas": hours(sum.worked),
            "hora_extra_horas": hours(sum.overtime),
            "hora_extra_feriado_horas": hours(sum.holiday_overtime),
            "devido_horas": hours(sum.owed),
            "noturno_reduzido_horas": hours(sum.legal_night()),
        }),
        bank_minutes.map(|(name, minutes)| (format!("banco_{name}"), bank.map_or(Value::Null, |_| minutes))).collect(),
        json!({ "data_inicio": exported.data_inicio, "data_fim": exported.data_fim, "fechado": exported.fechado }),
    ])
}

fn day_row(person: &Person, day: &Day) -> Vec<(String, Value)> {
    row([
        json!({
            "colaborador_id": person.id, "nome": person.latest().name, "equipe": day.team, "data": day.date,
            "situacao": day.situation, "batidas": times(&day.punches), "batida_incompleta": day.figures.incomplete,
        }),
        json!(Minutes::from(day.figures)),
        json!({ "batidas_originais": times(&day.imported) }),
    ])
}

impl App {
    pub(super) fn or_exports(&self, out: Option<PathBuf>) -> PathBuf {
        out.unwrap_or_else(|| self.settings.data.join("exports"))
    }

    pub(crate) fn export(&self, caller: &Caller, month: Month, out: Option<PathBuf>) -> Result<Answer<Exported>> {
        self.read_as(caller, |reader, access| {
            access.check_is_hr()?;
            let period = self.loaded_period(reader, month)?;
            let mut exported = Exported::new(month, &period, reader)?;
            let mut tables = Tables::create(&self.or_exports(out), &format!("ponto-{month}"))?;
            let mut teams: BTreeMap<String, (Figures, usize)> = BTreeMap::new();
            for statement in statements(reader, access.visible(), month, &period) {
                let statement = statement?;
                exported.count(&statement);
                tables.add(Sheet::People, person_row(&statement, &exported))?;
                statement.days.iter().try_for_each(|day| tables.add(Sheet::Days, day_row(statement.person, day)))?;
                for total in TeamTotals::of(&statement.days) {
                    let (figures, people) = teams.entry(total.team).or_default();
                    *figures += total.figures;
                    *people += 1;
                }
            }
            for (team, (figures, people)) in teams {
                let totals = json!({
                    "equipe": team, "mes": exported.mes, "total_atraso_minutos": figures.late,
                    "total_hora_extra_minutos": figures.overtime, "batidas_incompletas": figures.incomplete, "colaboradores": people,
                });
                tables.add(Sheet::Teams, row([totals]))?;
            }
            Ok(exported.answer(tables.finish()?))
        })
    }
}
