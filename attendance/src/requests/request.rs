//! What a request asks for, and where it stands.

use chrono::{DateTime, Datelike, NaiveDate, Utc};
use ponto_text::{Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::length;
use crate::{
    company::Half,
    people::{Leave, LeaveKind, PersonKey},
    time::Period,
};

const MAX_DAYS: i32 = 366;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RequestKind {
    Ferias,
    Exterior,
    Parental,
    Remoto,
    Beneficio,
    Viagem,
    Chamado,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RequestStatus {
    Pendente,
    Aprovado,
    Rejeitado,
    Retirado,
    Reservado,
    Aberto,
    EmAndamento,
    Resolvido,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Details {
    pub tipo: RequestKind,
    pub data_inicio: Option<NaiveDate>,
    pub data_fim: Option<NaiveDate>,
    pub meio_periodo: Option<Half>,
    /// Days of leave that are sold with it.
    #[serde(default)]
    pub dias_abono: Option<u8>,
    /// An ISO code.
    pub pais: Option<String>,
    pub destino: Option<String>,
    /// As it was when the request was opened.
    pub tarifa: Option<Fare>,
    pub categoria: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub id: i64,
    pub person: PersonKey,
    /// Nobody, for the local operator.
    pub requester: Option<PersonKey>,
    pub opened_on: NaiveDate,
    pub status: RequestStatus,
    pub details: Details,
    pub reason: String,
    /// Until when a trip's fare may be booked.
    pub held_until: Option<DateTime<Utc>>,
}

impl Details {
    /// The categories of parental leave. Payroll pays each in its own way.
    pub const PARENTAL: [LeaveKind; 2] = [LeaveKind::Maternidade, LeaveKind::Paternidade];

    pub fn period(&self) -> Option<Period> {
        self.data_inicio.map(|first| first..=self.data_fim.unwrap_or(first))
    }

    /// What approving it puts on the person's calendar.
    pub fn leave(&self) -> Option<Leave> {
        let kind = match self.tipo {
            RequestKind::Ferias => LeaveKind::Ferias,
            RequestKind::Exterior => LeaveKind::Exterior,
            RequestKind::Parental => {
                let is_meant = |kind: &LeaveKind| self.categoria.as_deref() == Some(kind.name());
                Self::PARENTAL.into_iter().find(is_meant).unwrap_or(LeaveKind::Licenca)
            }
            _ => return None,
        };
        Some(Leave {
            kind,
            days: self.data_inicio?..=self.data_fim?,
            half: self.meio_periodo,
            country: self.pais.clone(),
            sold: self.dias_abono.unwrap_or(0),
        })
    }

    /// Whether it has what its kind needs, and nothing that it would ignore.
    pub fn check_form(&self) -> Result<(), Text> {
        use RequestKind::{Chamado, Exterior, Ferias, Parental, Viagem};
        let is = |kinds: &[RequestKind]| kinds.contains(&self.tipo);
        // Whether each is given, is allowed, and is needed.
        let fields = [
            (
                "data_inicio",
                self.data_inicio.is_some(),
                !is(&[Chamado]),
                is(&[Ferias, Exterior]) || self.data_fim.is_some(),
            ),
            ("data_fim", self.data_fim.is_some(), is(&[Ferias, Exterior, Parental, Viagem]), is(&[Ferias, Exterior])),
            ("meio_periodo", self.meio_periodo.is_some(), is(&[Ferias]), false),
            ("dias_abono", self.dias_abono.is_some(), is(&[Ferias]), false),
            ("pais", self.pais.is_some(), is(&[Exterior]), false),
            ("destino", self.destino.is_some(), is(&[Viagem]), is(&[Viagem])),
            ("tarifa", self.tarifa.is_some(), is(&[Viagem]), false),
            ("categoria", self.categoria.is_some(), is(&[Chamado, Parental]), is(&[Chamado])),
        ];
        match fields.into_iter().find(|(_, given, allowed, needed)| if *given { !allowed } else { *needed }) {
            Some((name, true, ..)) => return Err(text!(request_form_takes_no, name)),
            Some((name, ..)) => return Err(text!(request_form_needs, name)),
            None => {}
        }
        let Some(period) = self.period() else { return Ok(()) };
        if [period.start(), period.end()].iter().any(|date| !(1950..2100).contains(&date.year())) {
            return Err(text!(request_form_years));
        }
        match length(&period) {
            ..1 => Err(text!(request_form_reversed, first = *period.start(), last = *period.end())),
            2.. if self.meio_periodo.is_some() => Err(text!(request_form_half_day)),
            1..=MAX_DAYS => Ok(()),
            _ => Err(text!(request_form_too_long, most = MAX_DAYS)),
        }
    }
}

impl Request {
    pub fn hold_has_lapsed(&self, now: DateTime<Utc>) -> bool {
        [RequestStatus::Pendente, RequestStatus::Aprovado].contains(&self.status)
            && self.held_until.is_some_and(|until| until <= now)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Fare {
    pub id: String,
    pub origem: String,
    pub destino: String,
    /// To the cent.
    pub valor: f64,
    pub companhia: Option<String>,
    /// With none, it holds on any date.
    pub data: Option<NaiveDate>,
}
