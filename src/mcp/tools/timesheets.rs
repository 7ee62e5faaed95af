//! The tools about people's days and balances.

use std::num::NonZeroUsize;

use ponto_attendance::Exception;
use ponto_service::{
    Answer, parse_date,
    people::Contents,
    periods::{Balances, balances},
    settings::Settings,
    timesheets::{ExceptionFilter, Exceptions, MAX_DAYS, Punches, exceptions, punches},
};
use ponto_text::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    arguments::{dates, given, optional},
    tool::{Call, Reads},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ConsultPunches {
    /// Part of a name, an e-mail or an id. Case and accents do not matter.
    nome_colaborador: String,
    /// The first day, as YYYY-MM-DD. By default, 30 days before the last.
    data_inicio: Option<String>,
    /// The last day, as YYYY-MM-DD. By default, the last day with data.
    data_fim: Option<String>,
}

impl Reads for ConsultPunches {
    const NAME: &str = "consultar_batidas";
    const TITLE: &str = "A person's punches";
    const LIST: Option<&str> = Some("dias");
    type Fields = Punches;

    fn describe(_: &Settings, loaded: Option<&Contents>) -> String {
        let text = format!(
            "Gives one person's punches for each day of a period (up to {MAX_DAYS} days), with lateness, overtime, time worked and \
        time owed in minutes, and their totals. A day's situacao is trabalhado (worked), falta (absent), folga (day off), \
        feriado (holiday), afastado (on leave) or sem_dados (no data, which is not an absence). If several people match, the error lists them: \
        ask the user which one is meant. A corrected day also shows its punches as imported. \
        To learn why a figure is what it is, ask for a week or less."
        );
        text + &reach(loaded)
    }

    fn read(self, call: Call) -> Result<Answer<Punches>> {
        let dates = dates(self.data_inicio, self.data_fim)?;
        let answer = call.view(|view| punches(view, &self.nome_colaborador, dates))?;
        Ok(if call.is_summary { Answer { result: answer.fields.summary(), ..answer } } else { answer })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ListExceptions {
    /// By default, all but devido; and sem_dados only on dates that were collected for other people.
    tipo: Option<Exception>,
    /// Only the days spent in this team.
    equipe: Option<String>,
    /// Only the days at this site.
    estabelecimento: Option<String>,
    /// Only this person: part of a name, an e-mail or an id.
    nome_colaborador: Option<String>,
    /// The first day, as YYYY-MM-DD. By default, 30 days before the last.
    data_inicio: Option<String>,
    /// The last day, as YYYY-MM-DD. By default, the last day with data.
    data_fim: Option<String>,
    /// Which page of 50 rows, from 1.
    pagina: Option<NonZeroUsize>,
}

impl Reads for ListExceptions {
    const NAME: &str = "listar_ocorrencias";
    const TITLE: &str = "Absences, lateness and other exceptions";
    const LIST: Option<&str> = Some("ocorrencias");
    type Fields = Exceptions;

    fn describe(_: &Settings, loaded: Option<&Contents>) -> String {
        "Ranks people by what needs attention in a period. A row is one person and one tipo, with its days, minutes and dates; \
    within a tipo, most minutes come first. The types: falta (absent), incompleta (a punch is missing), suspeita (breaks so \
    long that the punches may have paired wrongly), trabalho_no_afastamento (work during ferias), atraso (late), \
    acima_do_limite (overtime past the daily cap), descanso_faltante (too little rest between days), descanso_semanal (work \
    on a day that the week needed for rest), intervalo_faltante (too \
    short a break), limite_semanal (a schedule over the weekly limit), ferias_a_vencer (leave soon due double), \
    falta_na_semana (weekly hours a whole day short), \
    conflito (a file changed a corrected day), retido (a \
    change waits for a closed month), devido (time owed on a day worked), sem_dados (a working day with no data). \
    For who was late most in June, give tipo atraso and June's first and last dates."
        .to_owned()
        + &reach(loaded)
    }

    fn read(self, call: Call) -> Result<Answer<Exceptions>> {
        let filter = ExceptionFilter {
            kind: self.tipo,
            team: given(self.equipe),
            site: given(self.estabelecimento),
            person: given(self.nome_colaborador),
            dates: dates(self.data_inicio, self.data_fim)?,
            page: self.pagina.unwrap_or(NonZeroUsize::MIN),
        };
        call.view(|view| exceptions(view, filter))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ConsultBalances {
    /// Part of a name, an e-mail or an id.
    nome_colaborador: String,
    /// As at the end of this day, YYYY-MM-DD. By default, today.
    data: Option<String>,
}

impl Reads for ConsultBalances {
    const NAME: &str = "consultar_saldos";
    const TITLE: &str = "A person's hour bank and leave";
    type Fields = Balances;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        "Gives one person's hour bank (banco de horas) in minutes: the balance, which credits expire when, and for each month \
    what was credited, debited, expired, or is to be paid for being over the cap or on leaving. Also gives their leave \
    balance (ferias), less what is approved and pending, and their coming leave."
        .to_owned()
    }

    fn read(self, call: Call) -> Result<Answer<Balances>> {
        let date = optional(self.data, "data", parse_date)?;
        call.view(|view| balances(view, &self.nome_colaborador, date))
    }
}

fn reach(loaded: Option<&Contents>) -> String {
    let Some(Contents { people, period: Some(period), today, .. }) = loaded else { return String::new() };
    format!(
        " People whom this user may see: {people}, with data from {} to {}. Today is {today}.",
        period.start(),
        period.end()
    )
}
