//! A person's hour bank and leave.

use chrono::NaiveDate;
use ponto_attendance::{Half, Month, Movements, Period, requests::LeaveBalance};
use ponto_error::{Code, Error, Result};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Answer, App, Caller,
    audit::word,
    people::Who,
    statement::{bank_before, run_month},
    table::table,
};

use crate::report::hours_and_minutes;

const MONTHS_SHOWN: i32 = 12;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Balances {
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
    meses: Vec<Statement>,
}

#[derive(Serialize, JsonSchema)]
struct Expiry {
    data: NaiveDate,
    minutos: i32,
}

#[derive(Serialize, JsonSchema)]
struct Statement {
    mes: String,
    #[serde(flatten)]
    minutes: BankMinutes,
}

#[derive(Clone, Copy, Default, Serialize, JsonSchema)]
pub(super) struct BankMinutes {
    saldo_inicial_minutos: i32,
    /// By how much a saldos file moved it, or a change before a month that is closed.
    abertura_minutos: i32,
    credito_minutos: i32,
    /// With what was paid out on leaving.
    debito_minutos: i32,
    vencido_minutos: i32,
    saldo_final_minutos: i32,
    /// In clock minutes: overtime that the cap kept out of the bank, and what was left in it on leaving.
    a_pagar_minutos: i32,
}

impl From<Movements> for BankMinutes {
    fn from(it: Movements) -> Self {
        Self {
            saldo_inicial_minutos: it.start,
            abertura_minutos: it.reset,
            credito_minutos: it.credited,
            debito_minutos: it.debited,
            vencido_minutos: it.expired,
            saldo_final_minutos: it.end,
            a_pagar_minutos: it.to_pay,
        }
    }
}

impl App {
    pub(crate) fn balances(&self, caller: &Caller, wanted: &str, date: Option<NaiveDate>) -> Result<Answer<Balances>> {
        self.read_as(caller, |reader, access| {
            let (person, data) = (access.find(wanted)?, date.map_or_else(|| self.today(reader), Ok)?);
            if data.format("%Y-%m").to_string().parse::<Month>().is_err() {
                return Err(Error::new(
                    Code::InvalidArgument,
                    format!("{data} is not in the years 1950 to 2099."),
                    "Check the date.",
                ));
            }
            let last = self.payroll_month(reader, data)?;
            let earliest = reader
                .period()?
                .map(|it| *it.start())
                .into_iter()
                .chain(person.openings.first().map(|it| it.date))
                .min();
            let first =
                self.payroll_month(reader, earliest.unwrap_or(data))?.clamp(Month(last.0 + 1 - MONTHS_SHOWN), last);
            let mut bank = bank_before(reader, person, *self.payroll_period(reader, first)?.start())?;
            let mut meses = Vec::new();
            for month in first.through(last) {
                let (start, end) = self.payroll_period(reader, month)?.into_inner();
                let days = reader.days(person, &Period::new(start, end.min(data)))?;
                meses.extend(
                    run_month(&mut bank, reader, person, month, &days)?
                        .map(|it| Statement { mes: month.to_string(), minutes: it.into() }),
                );
            }
            let vencimentos = bank.expiries().into_iter().map(|(data, minutos)| Expiry { data, minutos }).collect();
            let banco_de_horas = meses.last().map(|it| it.minutes.saldo_final_minutos).map(|saldo_minutos| HourBank {
                saldo_minutos,
                vencimentos,
                meses,
            });
            let mut ahead: Vec<_> = person.leaves.iter().filter(|leave| *leave.days.end() >= data).collect();
            ahead.dedup_by_key(|it| (it.kind, it.days.clone(), it.half));
            let afastamentos = ahead
                .into_iter()
                .map(|it| Away {
                    tipo: it.kind.name(),
                    inicio: *it.days.start(),
                    fim: *it.days.end(),
                    meio_periodo: it.half,
                })
                .collect();
            let ferias = self.leave_balance(person, data, reader)?;
            let fields = Balances { colaborador: Who::on(person, data), data, banco_de_horas, ferias, afastamentos };
            Ok(Answer { result: format!("{}\n\n{}", describe_bank(&fields), describe_leave(&fields)), fields })
        })
    }
}

fn describe_leave(Balances { ferias, afastamentos, .. }: &Balances) -> String {
    let balance = ferias.map_or("Their leave balance is unknown: it takes a saldos_ferias file, in days under clt and in hours under simple.".to_owned(), |it| {
        let LeaveBalance { unidade, saldo, aprovado, pendente, disponivel } = it;
        format!(
            "Leave, in {}: {disponivel} available. That is {saldo}, less {aprovado} approved and {pendente} pending{}.",
            word(unidade),
            if disponivel > saldo - aprovado - pendente + 0.5 {
                ", which a coming anniversary helps to pay for"
            } else {
                ""
            }
        )
    });
    let row = |it: &Away| vec![it.tipo.to_owned(), it.inicio.to_string(), it.fim.to_string(), word(it.meio_periodo)];
    match afastamentos.is_empty() {
        true => balance,
        false => format!(
            "{balance}\n\n{}",
            table(&["afastamento", "inicio", "fim", "meio_periodo"], afastamentos.iter().map(row))
        ),
    }
}

fn describe_bank(Balances { colaborador, data, banco_de_horas, .. }: &Balances) -> String {
    const EXPIRIES_SHOWN: usize = 10;
    let Some(HourBank { saldo_minutos, vencimentos, meses }) = banco_de_horas else {
        return format!(
            "{colaborador} has no hour bank: that takes rules = \"clt\" in ponto.toml, and bank_months over 0."
        );
    };
    let month = |Statement { mes, minutes: it }: &Statement| {
        let minutes = [
            it.saldo_inicial_minutos,
            it.abertura_minutos,
            it.credito_minutos,
            it.debito_minutos,
            it.vencido_minutos,
            it.saldo_final_minutos,
            it.a_pagar_minutos,
        ];
        [mes.clone()].into_iter().chain(minutes.map(|it| it.to_string())).collect()
    };
    let headings = ["mes", "saldo_inicial", "abertura", "credito", "debito", "vencido", "saldo_final", "a_pagar"];
    let mut text = format!(
        "{colaborador} has {saldo_minutos} minutes ({}) in the hour bank at the end of {data}.\n\n{}",
        hours_and_minutes(*saldo_minutos),
        table(&headings, meses.iter().map(month))
    );
    let (soonest, later) = vencimentos.split_at(vencimentos.len().min(EXPIRIES_SHOWN));
    if !soonest.is_empty() {
        let rows = soonest.iter().map(|it| vec![it.data.to_string(), it.minutos.to_string()]);
        let rest = later
            .last()
            .map(|last| vec![format!("by {}", last.data), later.iter().map(|it| it.minutos).sum::<i32>().to_string()]);
        text += &format!(
            "\n\nUnless they are used first, these expire:\n{}",
            table(&["data", "minutos"], rows.chain(rest))
        );
    }
    text
}
