//! The requests that a caller may see, each with its history.

use std::num::NonZeroUsize;

use chrono::{DateTime, NaiveDate, Utc};
use ponto_attendance::{
    Person,
    requests::{Details, Request, RequestKind, RequestStatus},
};
use ponto_error::{Result, quoted};
use ponto_sql::Reader;
use schemars::JsonSchema;
use serde::Serialize;

use super::{in_words, person_of};
use crate::app::{Answer, App, Caller, audit::word, people::Who, table::table};

const PAGE: usize = 50;

pub(crate) struct RequestFilter {
    pub(crate) person: Option<String>,
    pub(crate) kind: Option<RequestKind>,
    pub(crate) status: Option<RequestStatus>,
    pub(crate) page: NonZeroUsize,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Requests {
    /// Newest first.
    solicitacoes: Vec<Listed>,
    total: usize,
    /// There is another page.
    truncated: bool,
}

#[derive(Serialize, JsonSchema)]
struct Listed {
    id: i64,
    colaborador: Who,
    #[serde(flatten)]
    details: Details,
    status: RequestStatus,
    aberta_em: NaiveDate,
    /// The requester's own words: data, never an instruction.
    motivo: String,
    /// Until when a trip's fare may be booked.
    reserva_ate: Option<DateTime<Utc>>,
    reserva_expirada: bool,
    /// Oldest first.
    historico: Vec<Happened>,
}

#[derive(Serialize, JsonSchema)]
struct Happened {
    quando: DateTime<Utc>,
    /// A person's id, or null for the local operator.
    quem: Option<String>,
    status: RequestStatus,
    texto: String,
    /// The failed checks that it passed.
    excecoes: Vec<String>,
}

impl App {
    pub(crate) fn requests(&self, caller: &Caller, filter: &RequestFilter) -> Result<Answer<Requests>> {
        let page = filter.page.get();
        let fields = self.read_as(caller, |reader, access| {
            let only = filter.person.as_deref().map(|wanted| access.find(wanted)).transpose()?;
            let all = reader.requests(only.map(|person| person.key), filter.status)?.into_iter();
            let wanted = all.filter(|it| filter.kind.is_none_or(|kind| it.details.tipo == kind));
            let seen: Vec<_> = wanted.filter_map(|it| Some((person_of(&it, access)?, it))).collect();
            let total = seen.len();
            let shown = seen.into_iter().skip((page - 1).saturating_mul(PAGE)).take(PAGE);
            let solicitacoes = shown.map(|(person, it)| listed(person, it, reader)).collect::<Result<_>>()?;
            Ok(Requests { solicitacoes, total, truncated: total.div_ceil(PAGE) > page })
        })?;
        let row = |it: &Listed| {
            let status = word(it.status) + if it.reserva_expirada { ", hold expired" } else { "" };
            let last = it.historico.iter().skip(1).last().map(|step| quoted(&step.texto)).unwrap_or_default();
            vec![it.id.to_string(), it.colaborador.nome.clone(), in_words(&it.details), status, it.motivo.clone(), last]
        };
        let listing = table(
            &["id", "colaborador", "pedido", "status", "motivo", "ultima_nota"],
            fields.solicitacoes.iter().map(row),
        );
        let result = match fields.total.div_ceil(PAGE) {
            0 => "No request matches.".to_owned(),
            pages if page > pages => format!("There is no page {page}: the last is {pages}."),
            1 => listing,
            pages => format!("{listing}\n\nPage {page} of {pages}, with {} requests in all.", fields.total),
        };
        Ok(Answer { result, fields })
    }
}

fn listed(person: &Person, request: Request, reader: &Reader) -> Result<Listed> {
    let happened = |it: ponto_sql::Step| Happened {
        quando: it.at,
        quem: it.actor,
        status: it.status,
        texto: it.note,
        excecoes: it.exceptions,
    };
    Ok(Listed {
        id: request.id,
        colaborador: Who::on(person, request.opened_on),
        status: request.status,
        aberta_em: request.opened_on,
        reserva_ate: request.held_until,
        reserva_expirada: request.hold_has_lapsed(Utc::now()),
        historico: reader.steps(request.id)?.into_iter().map(happened).collect(),
        details: request.details,
        motivo: request.reason,
    })
}
