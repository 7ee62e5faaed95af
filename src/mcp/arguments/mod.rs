//! Each tool's arguments, and the use case behind it. The comments on the fields are what a model reads.

pub(super) mod policies;
pub(super) mod requests;

use std::num::NonZeroUsize;

use chrono::{DateTime, Utc};
use ponto_attendance::{Exception, Slot};
use ponto_error::{Code, Error, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use crate::{
    app::{
        Action, Answer, App, Balances, Caller, Effect, Exceptions, Filter, Kind, Punches, QueryRows, Queue, Request,
        Search, Trail,
    },
    settings::parse_date,
};

pub(super) struct Call<'a> {
    pub(super) app: &'a App,
    pub(super) caller: &'a Caller,
    pub(super) cancel: &'a CancellationToken,
}

pub(super) trait Reads: DeserializeOwned + JsonSchema {
    type Fields: Serialize + JsonSchema;

    fn read(self, call: Call) -> Result<Answer<Self::Fields>>;
}

pub(super) trait Writes: DeserializeOwned + JsonSchema {
    type Effect: JsonSchema;

    fn action(self) -> Result<Action>;
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Analytics {
    /// One GoogleSQL SELECT, with no WITH, comment or semicolon.
    consulta_sql: String,
}

impl Reads for Analytics {
    type Fields = QueryRows;

    fn read(self, call: Call) -> Result<Answer<QueryRows>> {
        call.app.query(call.caller, &self.consulta_sql, call.cancel)
    }
}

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
    type Fields = Punches;

    fn read(self, call: Call) -> Result<Answer<Punches>> {
        let (from, to) =
            (optional(self.data_inicio, "data_inicio", parse_date)?, optional(self.data_fim, "data_fim", parse_date)?);
        call.app.punches(call.caller, &self.nome_colaborador, from, to)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ListExceptions {
    /// By default, all but devido and sem_dados.
    tipo: Option<Exception>,
    /// Only the days spent in this team.
    equipe: Option<String>,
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
    type Fields = Exceptions;

    fn read(self, call: Call) -> Result<Answer<Exceptions>> {
        let filter = Filter {
            kind: self.tipo,
            team: given(self.equipe),
            person: given(self.nome_colaborador),
            from: optional(self.data_inicio, "data_inicio", parse_date)?,
            to: optional(self.data_fim, "data_fim", parse_date)?,
            page: self.pagina.unwrap_or(NonZeroUsize::MIN),
        };
        call.app.exceptions(call.caller, filter)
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
    type Fields = Balances;

    fn read(self, call: Call) -> Result<Answer<Balances>> {
        call.app.balances(call.caller, &self.nome_colaborador, optional(self.data, "data", parse_date)?)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ListPending {
    /// For the next page: the last id of the page before.
    apos_id: Option<i64>,
}

impl Reads for ListPending {
    type Fields = Queue;

    fn read(self, call: Call) -> Result<Answer<Queue>> {
        call.app.pending_adjustments(call.caller, self.apos_id)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct AskCorrection {
    /// Part of a name, an e-mail or an id.
    nome_colaborador: String,
    /// The day on which the shift starts, as YYYY-MM-DD.
    data: String,
    /// Which punch to add. Leave it out only to add one more to a day with several breaks.
    campo: Option<Slot>,
    /// The time to give it, as HH:MM. It stands in for any punch already in that campo.
    valor_proposto: Option<String>,
    /// In place of those two: the time of a punch that should not count, as HH:MM.
    desconsiderar: Option<String>,
    /// In place of all three: the hours that should not be owed, as HH:MM-HH:MM; or none, to withdraw the day's excuses.
    abono: Option<String>,
    /// Why, in the user's words.
    motivo: String,
}

impl Writes for AskCorrection {
    type Effect = Effect;

    fn action(self) -> Result<Action> {
        Ok(Action::Request(Request {
            person: self.nome_colaborador,
            date: required(&self.data, "data", parse_date)?,
            slot: self.campo,
            add: optional(self.valor_proposto, "valor_proposto", str::parse)?,
            disregard: optional(self.desconsiderar, "desconsiderar", str::parse)?,
            excuse: given(self.abono),
            reason: self.motivo,
        }))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Decide<const APPROVE: bool> {
    /// As listar_ajustes_pendentes gives it.
    #[serde(deserialize_with = "number_or_its_text")]
    ajuste_id: i64,
    /// Why, in the user's words. It is kept in the audit trail.
    justificativa: String,
}

impl<const APPROVE: bool> Writes for Decide<APPROVE> {
    type Effect = Effect;

    fn action(self) -> Result<Action> {
        Ok(Action::Decide { id: self.ajuste_id, approve: APPROVE, reason: self.justificativa })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ConsultAudit {
    /// Only entries by or about this person: part of a name, an e-mail or an id.
    nome_colaborador: Option<String>,
    tipo: Option<Kind>,
    /// The first day, as YYYY-MM-DD.
    data_inicio: Option<String>,
    /// The last day, as YYYY-MM-DD.
    data_fim: Option<String>,
    /// For the next page: `quando` of the oldest entry shown.
    antes_de: Option<DateTime<Utc>>,
}

impl Reads for ConsultAudit {
    type Fields = Trail;

    fn read(self, call: Call) -> Result<Answer<Trail>> {
        let search = Search {
            person: given(self.nome_colaborador),
            kind: self.tipo,
            from: optional(self.data_inicio, "data_inicio", parse_date)?,
            to: optional(self.data_fim, "data_fim", parse_date)?,
            before: self.antes_de,
        };
        call.app.audit(call.caller, search)
    }
}

fn required<T>(text: &str, argument: &str, parse: fn(&str) -> Result<T, String>) -> Result<T> {
    parse(text).map_err(|cause| {
        Error::new(Code::InvalidArgument, format!("{argument} {cause}."), "Send it again in that form.")
    })
}

/// Models send an empty text for an argument that they mean to leave out.
fn given(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.trim().is_empty())
}

fn optional<T>(text: Option<String>, argument: &str, parse: fn(&str) -> Result<T, String>) -> Result<Option<T>> {
    given(text).map(|text| required(&text, argument, parse)).transpose()
}

/// hr-agent-mcp takes "1" for 1, and agents written for it may send that.
fn number_or_its_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    let value = Value::deserialize(deserializer)?;
    let number = value.as_i64().or_else(|| value.as_str()?.trim().parse().ok());
    number.ok_or_else(|| serde::de::Error::custom("the id is not a whole number"))
}
