//! A person's hour bank and leave.

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{Detail, Half, Month, Person, requests::LeaveBalance};
use ponto_payroll::{BankMinutes, hours_and_minutes};
use ponto_text::{Result, Text, cells, fail, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    calendar::{days_of, month_of},
    statement::run_month,
};
use crate::{
    answer::{Answer, code_of},
    approvals::leave_balance,
    folder::View,
    people::Who,
};

const MONTHS_SHOWN: i32 = 12;

#[derive(Serialize, JsonSchema)]
pub struct Balances {
    colaborador: Who,
    data: NaiveDate,
    /// Null, where the rules have no hour bank.
    banco_de_horas: Option<HourBank>,
    /// Null, where it cannot be known.
    ferias: Option<LeaveBalance>,
    /// The leave and work abroad on record that has not ended, soonest first.
    afastamentos: Vec<Away>,
}

#[derive(Serialize, JsonSchema)]
struct Away {
    tipo: &'static str,
    inicio: NaiveDate,
    fim: NaiveDate,
    meio_periodo: Option<Half>,
}

#[derive(Serialize, JsonSchema)]
struct HourBank {
    /// At the end of the day. Below zero, it is owed.
    saldo_minutos: i32,
    /// What expires unless it is used first, soonest first.
    vencimentos: Vec<Expiry>,
    /// The last twelve payroll periods at most, oldest first.
    meses: Vec<BankMonth>,
}

#[derive(Serialize, JsonSchema)]
struct Expiry {
    data: NaiveDate,
    minutos: i32,
}

#[derive(Serialize, JsonSchema)]
struct BankMonth {
    mes: String,
    #[serde(skip)]
    month: Month,
    #[serde(flatten)]
    minutes: BankMinutes,
}

pub fn balances(view: &View, wanted: &str, date: Option<NaiveDate>) -> Result<Answer<Balances>> {
    let (person, date) = (view.access.find(wanted)?, date.unwrap_or(view.today));
    if !(1950..2100).contains(&date.year()) {
        return Err(fail!(InvalidArgument, balances_year_out_of_range, date));
    }
    let mut ahead: Vec<_> = person.leaves.iter().filter(|leave| *leave.days.end() >= date).collect();
    ahead.dedup_by_key(|leave| (leave.kind, leave.days.clone(), leave.half));
    let away = ahead.into_iter().map(|it| Away {
        tipo: it.kind.name(),
        inicio: *it.days.start(),
        fim: *it.days.end(),
        meio_periodo: it.half,
    });
    let fields = Balances {
        colaborador: Who::on(person, date),
        data: date,
        banco_de_horas: hour_bank(view, person, date)?,
        ferias: leave_balance(view, person, date)?,
        afastamentos: away.collect(),
    };
    Ok(Answer { result: Text::paragraphs([describe_bank(&fields), describe_leave(&fields)]), fields })
}

fn hour_bank(view: &View, person: &Person, date: NaiveDate) -> Result<Option<HourBank>> {
    let (reader, last) = (view.reader, month_of(view, date)?);
    let starts = [reader.period()?.map(|loaded| *loaded.start()), person.openings.first().map(|opening| opening.date)];
    let first = month_of(view, starts.into_iter().flatten().min().unwrap_or(date))?
        .clamp(Month(last.0 + 1 - MONTHS_SHOWN), last);
    let (mut bank, mut meses) = (reader.bank_before(person, *days_of(view, first)?.start())?, Vec::new());
    for month in first.through(last) {
        let (start, end) = days_of(view, month)?.into_inner();
        let days = reader.days(person, &(start..=end.min(date)), Detail::Figures)?;
        if let Some(moved) = run_month(&mut bank, reader, person, month, &days)? {
            meses.push(BankMonth { mes: month.to_string(), month, minutes: moved.into() });
        }
    }
    let vencimentos = bank.expiries().into_iter().map(|(data, minutos)| Expiry { data, minutos }).collect();
    let balance = meses.last().map(|last| last.minutes.saldo_final_minutos);
    Ok(balance.map(|saldo_minutos| HourBank { saldo_minutos, vencimentos, meses }))
}

fn describe_leave(Balances { ferias, afastamentos, .. }: &Balances) -> Text {
    let balance = match *ferias {
        None => text!(balances_leave_unknown),
        Some(LeaveBalance { unidade, saldo, aprovado, pendente, disponivel, .. }) => text!(
            balances_leave,
            unit = code_of(unidade),
            available = disponivel,
            balance = saldo,
            approved = aprovado,
            pending = pendente,
            counts_an_anniversary = disponivel > saldo - aprovado - pendente + 0.5,
        ),
    };
    let since = ferias.and_then(|it| it.counted_from).map(|since| text!(balances_leave_since, since));
    let balance = Text::join(" ", [Some(balance), since]);
    if afastamentos.is_empty() {
        return balance;
    }
    let rows = afastamentos.iter().map(|it| cells![it.tipo, it.inicio, it.fim, code_of(it.meio_periodo)]);
    Text::paragraphs([balance, Text::table(["afastamento", "inicio", "fim", "meio_periodo"], rows)])
}

fn describe_bank(Balances { colaborador: who, data, banco_de_horas, .. }: &Balances) -> Text {
    const EXPIRIES_SHOWN: usize = 10;
    let Some(HourBank { saldo_minutos, vencimentos, meses }) = banco_de_horas else {
        return text!(balances_no_bank, who);
    };
    let row = |BankMonth { month, minutes: it, .. }: &BankMonth| {
        let minutes = [
            it.saldo_inicial_minutos,
            it.abertura_minutos,
            it.credito_minutos,
            it.debito_minutos,
            it.vencido_minutos,
            it.saldo_final_minutos,
            it.a_pagar_minutos,
        ];
        [Text::from(*month)].into_iter().chain(minutes.map(Text::minutes)).collect()
    };
    let headings = ["mes", "saldo_inicial", "abertura", "credito", "debito", "vencido", "saldo_final", "a_pagar"];
    let (minutes, english) = (Text::minutes(*saldo_minutos), hours_and_minutes(*saldo_minutos));
    let mut parts =
        vec![text!(balances_bank, who, minutes, english, date = *data), Text::table(headings, meses.iter().map(row))];

    let (soonest, later) = vencimentos.split_at(vencimentos.len().min(EXPIRIES_SHOWN));
    let mut rows: Vec<_> = soonest.iter().map(|it| cells![it.data, Text::minutes(it.minutos)]).collect();
    if let Some(last) = later.last() {
        rows.push(cells![text!(balances_by, date = last.data), Text::minutes(later.iter().map(|it| it.minutos).sum())]);
    }
    if !rows.is_empty() {
        parts.push(Text::lines([text!(balances_expiring), Text::table(cells!["data", text!(list_minutes)], rows)]));
    }
    Text::paragraphs(parts)
}
