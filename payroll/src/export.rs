//! A payroll period's tables: a row for each person, for each day, for each team and for each event.

use std::{collections::BTreeMap, path::Path};

use ponto_attendance::{Day, Figures, Person, Punch, Situation, TeamTotals, events};
use ponto_text::Result;
use serde_json::{Value, json};

use crate::{
    statement::{PayPeriod, Statement, Writer, Written},
    tables::{Row, Sheet, Tables},
    totals::{BankMinutes, Minutes, Totals},
};

pub struct Export {
    period: PayPeriod,
    tables: Tables,
    /// Each with how many people it has.
    teams: BTreeMap<String, (Figures, usize)>,
}

impl Export {
    /// `out` is one .xlsx or .csv file, or else a folder for both.
    pub fn create(out: &Path, period: &PayPeriod) -> Result<Self> {
        let tables = Tables::create(out, &format!("ponto-{}", period.name()))?;
        Ok(Self { period: period.clone(), tables, teams: BTreeMap::new() })
    }
}

impl Writer for Export {
    fn add(&mut self, statement: &Statement) -> Result<()> {
        self.tables.add(Sheet::People, person_row(statement, &self.period))?;
        self.tables.keep_together(Sheet::Days, statement.days.len() as u32)?;
        for day in &statement.days {
            self.tables.add(Sheet::Days, day_row(statement.person, day))?;
        }
        let Statement { person, site, days, bank, .. } = statement;
        for (event, amount) in events(days, *bank) {
            let quantity = if amount.fract() == 0.0 { json!(amount as i64) } else { json!(amount) };
            let cells = json!({
                "colaborador_id": person.id, "nome": person.latest().name, "estabelecimento": site, "evento": event.to_string(),
                "quantidade": quantity, "unidade": if event.is_in_minutes() { "minutos" } else { "dias" },
            });
            self.tables.add(Sheet::Events, row([cells]))?;
        }
        for total in TeamTotals::of(&statement.days) {
            let (figures, people) = self.teams.entry(total.team).or_default();
            *figures += total.figures;
            *people += 1;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Written> {
        for (team, (figures, people)) in self.teams {
            let totals = json!({
                "equipe": team, "mes": self.period.month.to_string(), "total_atraso_minutos": figures.late,
                "total_hora_extra_minutos": figures.overtime, "batidas_incompletas": figures.incomplete, "colaboradores": people,
            });
            self.tables.add(Sheet::Teams, row([totals]))?;
        }
        self.tables.finish().map(Written::from)
    }
}

/// The fields of several objects, in turn.
fn row<const N: usize>(parts: [Value; N]) -> Row {
    parts
        .into_iter()
        .filter_map(|part| if let Value::Object(fields) = part { Some(fields) } else { None })
        .flatten()
        .collect()
}

fn person_row(Statement { person, site, is_closed, days, bank, .. }: &Statement, period: &PayPeriod) -> Row {
    let (totals, staff_row) = (Totals::of(days), person.on(*period.days.end()));
    let team = days.iter().rfind(|day| day.situation != Situation::SemDados).map(|day| &day.team);
    // From the period's sum, so that three times 20 minutes is 1.00.
    let (hours, Minutes(sum)) = (|minutes: i32| (f64::from(minutes) / 0.6).round() / 100.0, totals.minutes);
    let bank_minutes = row([json!(BankMinutes::from(bank.unwrap_or_default()))]).into_iter();
    row([
        json!({ "colaborador_id": person.id, "nome": person.latest().name, "equipe": team, "cpf": staff_row.cpf, "pis": staff_row.pis }),
        json!(totals),
        json!({
            "trabalhado_horas": hours(sum.worked),
            "hora_extra_horas": hours(sum.overtime),
            "hora_extra_feriado_horas": hours(sum.holiday_overtime),
            "devido_horas": hours(sum.owed),
            "noturno_reduzido_horas": hours(sum.legal_night()),
        }),
        bank_minutes.map(|(name, minutes)| (format!("banco_{name}"), bank.map_or(Value::Null, |_| minutes))).collect(),
        json!({ "data_inicio": period.days.start(), "data_fim": period.days.end(), "fechado": is_closed }),
        json!({ "dias_sem_dados": days.iter().filter(|day| day.lacks_data).count(), "estabelecimento": site }),
    ])
}

fn day_row(person: &Person, day: &Day) -> Row {
    let times = |punches: &[Punch]| punches.iter().map(|punch| punch.time.to_string()).collect::<Vec<_>>().join(" ");
    row([
        json!({
            "colaborador_id": person.id, "nome": person.latest().name, "equipe": day.team, "data": day.date,
            "situacao": day.situation, "batidas": times(&day.punches), "batida_incompleta": day.figures.incomplete,
        }),
        json!(Minutes(day.figures)),
        json!({ "batidas_originais": times(&day.imported), "tipo_afastamento": day.leave, "estabelecimento": day.site }),
    ])
}
